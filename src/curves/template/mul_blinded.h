/* r = k * a with BLINDING=1, in a group of order n, where both k and a may be secret. Define first:
 *
 *     element, group                 the type of an element, and of the object that names its group
 *     add(r, a, b, g)                r = a + b
 *     mul_unblinded(r, k, a, g)      r = k * a
 *     mul_generator(r, k, g)         r = k * G, for any fixed generator G
 *
 * With new random scalars b and m, and k' = k / b:
 *
 *     k * a = b * (k' * (a + m * G) - (k' * m) * G)
 *
 * No multiplication is given k or a: each has a uniformly random scalar, and either G or a
 * uniformly random element. The three functions turn an operand with no value into a result with no
 * value, so only k needs a check here. */
#include "curves/curve_internal.h"
#include "words/stack.h"

/* Draws b, and sets quotient = k / b. Returns 0 if the curve is null, k is not below n, or the
 * random source fails. */
static int split_scalar(ecc99_scalar *quotient, ecc99_scalar *b, const ecc99_scalar *k,
                        const ecc99_curve *curve)
{
    if (curve == NULL || !ecc99_scalar_fits(k, curve) || ecc99_scalar_random(b, curve) != ECC99_OK)
        return 0;
    ecc99_scalar_invert(quotient, b, curve);
    ecc99_scalar_mul(quotient, quotient, k, curve);
    return 1;
}

/* curve supplies n. If the random source fails, r has no value. */
static ECC99_NOINLINE void mul_blinded(element *r, const ecc99_scalar *k, const element *a,
                                       const group *g, const ecc99_curve *curve)
{
    struct {
        ecc99_scalar b, m, quotient;
        element mask, sum;
    } s;

    if (split_scalar(&s.quotient, &s.b, k, curve) && ecc99_scalar_random(&s.m, curve) == ECC99_OK) {
        mul_generator(&s.mask, &s.m, g);
        add(&s.sum, a, &s.mask, g);
        mul_unblinded(&s.sum, &s.quotient, &s.sum, g);

        ecc99_scalar_mul(&s.m, &s.m, &s.quotient, curve);
        ecc99_scalar_negate(&s.m, &s.m, curve);
        mul_generator(&s.mask, &s.m, g);
        add(&s.sum, &s.sum, &s.mask, g);
        mul_unblinded(r, &s.b, &s.sum, g);
    } else {
        ecc99_wipe(r, sizeof *r);
    }
    ecc99_wipe(&s, sizeof s);
}

static void wipe_blinded_stack(void);
ECC99_DEFINE_WIPER(wipe_blinded_stack, ECC99_BLINDED_DEPTH(element))
