/* What the calls of <ecc99/ecdsa_recovery.h> share. */
#ifndef ECC99_SIG_ECDSA_ECDSA_RECOVERABLE_H
#define ECC99_SIG_ECDSA_ECDSA_RECOVERABLE_H

#include "sig/parts.h"

#include <ecc99/ecdsa_recovery.h>

/* Whether every recovery id fits a byte. If p has at most 6 bits more than n, then p < 128 * n. */
static ECC99_INLINE int ecc99_has_recovery_ids(const ecc99_curve *curve)
{
    return curve->p.bits <= curve->n.bits + 6;
}

/* As ecc99_ecdsa_sign_digest_with, for a recoverable signature. */
ecc99_status ecc99_ecdsa_sign_recoverable_with(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                               const ecc99_private_key *key, const ecc99_hash *hash,
                                               const uint8_t *digest, size_t digest_len,
                                               const uint8_t *fresh);

#endif
