/* A checksum of everything in a private key that signing reads.
 *
 * Some schemes keep the public key, and EdDSA also a nonce prefix, beside the secret scalar. If
 * these parts do not belong together, signing can reveal the scalar: EdDSA would repeat a nonce
 * under a second public key. An import or a copy that another task interrupts leaves such a key. So
 * the last step of an import stores the checksum in the key, and signing compares with it. */
#ifndef ECC99_KEYS_KEY_CHECKSUM_H
#define ECC99_KEYS_KEY_CHECKSUM_H

#include "keys/scheme.h"
#include "words/fault_checks.h"

/* The result is secret. It starts from 1, so that a key of zeros does not match a stored zero. The
 * curve and the algorithm are arguments because the key's own pointers may have been wiped. */
static inline uint32_t ecc99_private_key_checksum(const ecc99_private_key *key,
                                                  const ecc99_curve *curve,
                                                  ecc99_algorithm algorithm)
{
    uint32_t sum = ecc99_checksum(1, &key->scalar, (size_t)curve->n.words * ECC99_WORD_BYTES);

    if (!ECC99_ANY_KEEPS_PUBLIC_KEY || !algorithm->keeps_public_key)
        return sum;
#if ECC99_ANY_KEEPS_PUBLIC_KEY
    sum = ecc99_checksum(sum, ECC99_KEY_VALUE(&key->public_half), ECC99_KEY_VALUE_SIZE);
#endif
#if ECC99_MAX_EDDSA_SIZE != 0
    sum = ecc99_checksum(sum, key->expanded, sizeof key->expanded);
#endif
    return sum;
}

#endif
