/* Converting EdDSA public keys to and from the form in libecc's files. All values here are public.
 *
 * libecc stores the key as a point (X, Y) on a Weierstrass curve, WEI25519 or WEI448. Substituting
 * (u, v) = (X - A / 3, Y) gives a point on the Montgomery curve v^2 = u^3 + A * u^2 + u, which RFC
 * 7748 section 4 maps to the Edwards curve. The three curves share one field, so the build needs
 * only the Edwards curve. */
#include "formats/keys/libecc/libecc_key.h"

#define A_25519 UINT32_C(486662)
#define A_448 UINT32_C(156326)

/* The factor sqrt(-(A + 2)) in the map for Curve25519. Of the two square roots, this is the one
 * that maps base point to base point. */
static const uint8_t scale_25519[] = {
    0x70, 0xd9, 0x12, 0x0b, 0x9f, 0x5f, 0xf9, 0x44, 0x2d, 0x84, 0xf7, 0x23, 0xfc, 0x03, 0xb0, 0x81,
    0x3a, 0x5e, 0x2c, 0x2e, 0xb4, 0x82, 0xe5, 0x7d, 0x33, 0x91, 0xfb, 0x55, 0x00, 0xba, 0x81, 0xe7};

/* A, A / 3 and the map's factor, as ordinary integers (not in Montgomery form). */
typedef struct {
    ecc99_word a[ECC99_CURVE_WORDS], a_third[ECC99_CURVE_WORDS], scale[ECC99_CURVE_WORDS];
} constants;

static void load_constants(constants *c, const ecc99_curve *curve)
{
    const ecc99_modulus *p = &curve->p;
    ecc99_nn a;

    ecc99_nn_set(&a, ecc99_is_448(curve) ? A_448 : A_25519);
    ecc99_words_copy(c->a, a.word, p->words);
    ecc99_words_set(c->a_third, 3, p->words);
    ecc99_mod_invert(c->a_third, c->a_third, p);
    ecc99_mont_enter(c->a_third, c->a_third, p);
    ecc99_mont_mul(c->a_third, c->a_third, c->a, p);
    ecc99_words_from_bytes(c->scale, p->words, scale_25519, sizeof scale_25519);
}

static int is_on_montgomery_curve(const ecc99_affine *point, const ecc99_word *plain_a,
                                  const ecc99_modulus *p)
{
    ecc99_word a[ECC99_CURVE_WORDS], t[ECC99_CURVE_WORDS], right[ECC99_CURVE_WORDS];

    ecc99_mont_enter(a, plain_a, p);
    ecc99_mont_enter(t, point->x, p);
    ecc99_montgomery_right_side(right, t, a, p);
    ecc99_mont_enter(t, point->y, p);
    ecc99_mont_mul(t, t, t, p);
    return ecc99_words_equal(t, right, p->words) != 0;
}

/* Ed448's curve and Curve448 are related by 4-isogenies, so mapping there and back multiplies a
 * point by 4. Multiplying by 1/4 mod n before the map to Curve448 makes that map the inverse of the
 * other. */
static void divide_by_four(ecc99_affine *point, const ecc99_curve *curve)
{
    ecc99_scalar zero, quarter;

    ecc99_words_set(zero.word, 0, ECC99_SCALAR_WORDS);
    ecc99_words_set(quarter.word, 4, ECC99_SCALAR_WORDS);
    ecc99_scalar_invert(&quarter, &quarter, curve);
    (void)curve->ops->mul2(point, &zero, &quarter, point, curve);
}

ecc99_status ecc99_libecc_from_edwards(ecc99_affine *point, const ecc99_curve *curve)
{
    constants c;

    if (curve->ops->validate(point, curve) != ECC99_OK)
        return ECC99_ERR_POINT_SUBGROUP;
    if (ecc99_is_448(curve))
        divide_by_four(point, curve);
    load_constants(&c, curve);
    ecc99_edwards_to_montgomery(point->x, point->y, c.scale, curve);
    ecc99_mod_add(point->x, point->x, c.a_third, &curve->p);
    return ECC99_OK;
}

ecc99_status ecc99_libecc_to_edwards(ecc99_affine *point, const ecc99_curve *curve)
{
    ecc99_affine stored, back;
    constants c;

    stored = *point; /* SDCC cannot initialise a struct from another */
    load_constants(&c, curve);
    ecc99_mod_sub(point->x, point->x, c.a_third, &curve->p);
    if (!is_on_montgomery_curve(point, c.a, &curve->p))
        return ECC99_ERR_POINT_NOT_ON_CURVE;
    ecc99_montgomery_to_edwards(point->x, point->y, c.scale, curve);

    /* Ed448's map sends points of small order to the identity, so its result cannot show whether
     * the stored point was in the prime-order group. Only a point of that group survives the round
     * trip. */
    back = *point;
    if (ecc99_libecc_from_edwards(&back, curve) != ECC99_OK ||
        !ecc99_affine_equal(&back, &stored, curve))
        return ECC99_ERR_POINT_SUBGROUP;
    return ECC99_OK;
}
