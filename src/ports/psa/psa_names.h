/* Translating between PSA's names for curves, hashes, algorithms and failures, and the library's.
 */
#ifndef ECC99_PORTS_PSA_NAMES_H
#define ECC99_PORTS_PSA_NAMES_H

#include "ecc99_psa_driver.h"

#include <ecc99/algorithm.h>

#if ECC99_VERIFY_ONLY
#error "ecc99: the PSA driver signs and makes keys, so it cannot use a VERIFY_ONLY build"
#endif

typedef struct {
    psa_ecc_family_t family;
    uint16_t bits;
    uint8_t key_size; /* of a private key or a shared secret; a signature has twice as much */
    const ecc99_curve *curve;
} ecc99_psa_curve;

/* The length of a key of this type, which is a key pair or a public key. */
size_t ecc99_psa_key_length(const ecc99_psa_curve *curve, psa_key_type_t type);

/* The curve that the attributes name, or null if the build lacks it or the key is no elliptic-curve
 * key. If they give 0 bits, it is the curve of their family whose keys have key_length bytes. */
const ecc99_psa_curve *ecc99_psa_find_curve(const psa_key_attributes_t *attributes,
                                            size_t key_length);

/* The scheme that performs alg on the curve, or null if the curve is null or the build has none. */
ecc99_algorithm ecc99_psa_scheme(const ecc99_psa_curve *curve, psa_algorithm_t alg);

/* A scheme to bind a key to, when it is only to be checked, generated or exported. Null as above.
 */
ecc99_algorithm ecc99_psa_any_scheme(const ecc99_psa_curve *curve);

/* The hash of a signature algorithm, and some hash with a digest of at least this size. Each is
 * null if the build has none. */
const ecc99_hash *ecc99_psa_hash_of(psa_algorithm_t alg);
const ecc99_hash *ecc99_psa_hash_at_least(size_t digest_size);

psa_status_t ecc99_psa_status(ecc99_status status);

#endif
