/* Operations on secrets, randomised against power analysis. blinding.h explains their use. */
#include "keys/blinding.h"

#if ECC99_BLINDING && !ECC99_VERIFY_ONLY

/* Reducing the random words modulo m leaves a small bias. That does no harm, because each factor is
 * used once and never revealed. A zero is replaced by 1. */
const ecc99_word *ecc99_blinder_factor(ecc99_word *r, ecc99_blinder *blinder,
                                       const ecc99_modulus *m)
{
    ecc99_drbg_fill((uint8_t *)r, (size_t)m->words * ECC99_WORD_BYTES, &blinder->drbg);
    ecc99_mont_enter(r, r, m);
    r[0] |= ecc99_words_is_zero(r, m->words) & 1u;
    return r;
}

typedef ecc99_affine affine;
typedef ecc99_point projective;
typedef ecc99_affine result;
typedef ecc99_curve group;

static ECC99_INLINE void lift(projective *r, const affine *a, const ecc99_scalar *share,
                              const ecc99_curve *curve)
{
    ecc99_point_from_trusted(r, a, curve);
    r->z[0] &= ecc99_mask_not(ecc99_scalar_zero_mask(share, curve));
}

static ECC99_INLINE void add_parts(result *r, projective *a, const projective *b,
                                   const ecc99_curve *curve)
{
    ecc99_point_add(a, a, b, curve);
    ecc99_group_ops_of(curve)->to_affine(r, a, curve);
}

#define COORDINATE_WORDS ECC99_CURVE_WORDS
#define OVER_EXTENSION_FIELD 0
#define secret_mul ecc99_secret_mul
#include "keys/mul_by_shares.h"

void ecc99_blinded_mul(ecc99_affine *r, const ecc99_scalar *k, const ecc99_affine *a,
                       ecc99_blinder *blinder, const ecc99_curve *curve)
{
    mul_by_shares(r, k, a, blinder, curve, curve);
}

void ecc99_blind(ecc99_scalar *a, const ecc99_blinder *blinder, const ecc99_curve *curve)
{
    ecc99_scalar_mul(a, a, &blinder->b, curve);
}

void ecc99_unblind(ecc99_scalar *a, const ecc99_blinder *blinder, const ecc99_curve *curve)
{
    ecc99_scalar inverse;

    ecc99_scalar_invert(&inverse, &blinder->b, curve);
    ecc99_scalar_mul(a, a, &inverse, curve);
    ecc99_wipe(&inverse, sizeof inverse);
}

#endif
