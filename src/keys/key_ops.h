/* The operations on private keys that each family of schemes supplies. The calls of <ecc99/keys.h>
 * check the arguments, draw random bytes and wipe secrets, so these operations need not. */
#ifndef ECC99_KEYS_KEY_OPS_H
#define ECC99_KEYS_KEY_OPS_H

#include "keys/blinding.h"

typedef struct {
    /* The length of a private key in bytes, as import and export see it. */
    size_t (*size)(const ecc99_curve *curve);

    /* Import reads that many bytes into key, which is zero but for its curve and algorithm, or
     * returns why the bytes are no valid key. It does not compute the public key. Export writes
     * them back. */
    ecc99_status (*import_key)(ecc99_private_key *key, const uint8_t *bytes);
    ecc99_status (*export_key)(uint8_t *bytes, const ecc99_private_key *key);

    /* 1 if the bytes are a number below the group's order; 0 if any string of that length is a
     * key. */
    uint8_t is_number;
} ecc99_key_ops;

/* Deriving the public key is separate from ecc99_key_ops, because it links a scalar multiplication
 * that a program which only imports keys may not need. */
typedef struct {
    /* Computes the point of the public key. point is that member of a zeroed ecc99_public_key. */
    void (*derive)(ecc99_affine *point, const ecc99_private_key *key, ecc99_blinder *blinder);
} ecc99_derive_ops;

/* Most schemes have a "number key": a big-endian number d in [1, n), whose public key is d * G. A
 * family may use some of the operations below, or all of them through ECC99_DEFINE_NUMBER_KEYS. */

static inline size_t ecc99_number_key_size(const ecc99_curve *curve)
{
    return ecc99_modulus_size(&curve->n);
}

/* Branching on whether the key is zero or too large is safe: the status reveals their outcome
 * anyway, and a refused key is never used. */
static inline ecc99_status ecc99_number_key_import(ecc99_private_key *key, const uint8_t *bytes)
{
    if (!ecc99_reveal(ecc99_scalar_decode(&key->scalar, bytes, key->curve)))
        return ECC99_ERR_KEY_RANGE;
    if (ecc99_reveal(ecc99_scalar_zero_mask(&key->scalar, key->curve)))
        return ECC99_ERR_KEY_ZERO;
    return ECC99_OK;
}

static inline ecc99_status ecc99_number_key_export(uint8_t *bytes, const ecc99_private_key *key)
{
    ecc99_scalar_encode(bytes, &key->scalar, key->curve);
    return ECC99_OK;
}

static inline void ecc99_number_key_derive(ecc99_affine *point, const ecc99_private_key *key,
                                           ecc99_blinder *blinder)
{
    ecc99_blinded_mul(point, &key->scalar, NULL, blinder, key->curve);
}

#define ECC99_NUMBER_KEY_OPS                                                                       \
    {ecc99_number_key_size, ecc99_number_key_import, ecc99_number_key_export, 1}

#define ECC99_DEFINE_NUMBER_KEYS(family)                                                           \
    const ecc99_key_ops ecc99_##family##_key_ops = ECC99_NUMBER_KEY_OPS;                           \
    const ecc99_derive_ops ecc99_##family##_derive_ops = {ecc99_number_key_derive}

#if ECC99_ONLY_NUMBER_KEYS
/* Every scheme in this build has number keys. No table is needed, and the compiler can call each
 * operation directly. */
static ECC99_INLINE const ecc99_key_ops *ecc99_key_ops_of(ecc99_algorithm algorithm)
{
    static const ecc99_key_ops ops = ECC99_NUMBER_KEY_OPS;

    (void)algorithm;
    return &ops;
}

static ECC99_INLINE const ecc99_derive_ops *ecc99_derive_ops_of(ecc99_algorithm algorithm)
{
    static const ecc99_derive_ops ops = {ecc99_number_key_derive};

    (void)algorithm;
    return &ops;
}
#else
const ecc99_key_ops *ecc99_key_ops_of(ecc99_algorithm algorithm);
const ecc99_derive_ops *ecc99_derive_ops_of(ecc99_algorithm algorithm);
#endif

/* Helpers of ECC99_SIGNATURE_SCHEME and ECC99_AGREEMENT_SCHEME. */
#define ECC99_DECLARE_KEY_OPS(family)                                                              \
    extern const ecc99_key_ops ecc99_##family##_key_ops;                                           \
    extern const ecc99_derive_ops ecc99_##family##_derive_ops;
#define ECC99_KEY_OPS_OF_FAMILY(family) &ecc99_##family##_key_ops, &ecc99_##family##_derive_ops

/* The last step of every import. If the scheme keeps the public key inside the private key, this
 * computes key->public_half and stores the key's checksum. Fails with ECC99_ERR_RANDOM. */
ecc99_status ecc99_private_key_complete(ecc99_private_key *key);

/* Clamps a little-endian scalar, as RFC 7748 section 5 and RFC 8032 do: clears its lowest bits so
 * that it is a multiple of the cofactor, and sets and clears its highest so that it is exactly as
 * long as p. */
void ecc99_clamp(uint8_t *scalar, size_t len, const ecc99_curve *curve);

#endif
