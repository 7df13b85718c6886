/* What the calls of <ecc99/bls_threshold.h> share. A verifier needs none of them, so a VERIFY_ONLY
 * build leaves them all out. */
#ifndef ECC99_SIG_THRESHOLD_THRESHOLD_H
#define ECC99_SIG_THRESHOLD_THRESHOLD_H

#include "sig/bls/bls_internal.h"

#include <ecc99/bls_threshold.h>

/* As ecc99_bls_check_suite, and refuses the _AUG schemes. */
ecc99_status ecc99_threshold_check_suite(const ecc99_curve *curve, ecc99_algorithm algorithm);

/* A share's index as a number modulo n. Every pairing curve has n > 2^32, so distinct indexes give
 * distinct scalars. */
void ecc99_threshold_index(ecc99_scalar *x, uint32_t index, const ecc99_curve *curve);

#endif
