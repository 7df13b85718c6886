/* Multiplying a point of G2 by a BLS private key, with BLINDING=1. */
#include "sig/bls/bls_internal.h"

#if ECC99_ANY_BLS && ECC99_BLINDING && !ECC99_VERIFY_ONLY

typedef ecc99_g2_affine affine;
typedef ecc99_g2 projective;
typedef ecc99_g2 result;
typedef ecc99_pairing group;

static ECC99_INLINE void secret_mul(affine *r, const ecc99_scalar *k, const affine *a,
                                    const ecc99_word *blind, const ecc99_pairing *pairing)
{
    ecc99_g2_secret_ops_of(pairing)->mul(r, k, a, blind, &pairing->twist);
}

static ECC99_INLINE void lift(projective *r, const affine *a, const ecc99_scalar *share,
                              const ecc99_pairing *pairing)
{
    ecc99_g2_from_affine(r, a, ecc99_scalar_zero_mask(share, &pairing->twist), pairing);
}

#define COORDINATE_WORDS ECC99_TWIST_WORDS
#define OVER_EXTENSION_FIELD 1
#define add_parts ecc99_g2_add
#include "keys/mul_by_shares.h"

void ecc99_bls_blinded_g2_mul(ecc99_g2 *p, const ecc99_scalar *k, ecc99_blinder *blinder,
                              const ecc99_pairing *pairing)
{
    affine base; /* the generator or a hashed message, so it is no secret */

    pairing->g2_group_ops->to_affine(&base, p, &pairing->twist);
    mul_by_shares(p, k, &base, blinder, pairing, &pairing->twist);
}

#endif
