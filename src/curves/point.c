/* The point arithmetic of <ecc99/curve.h>: checks the operands, and calls the curve's back end. */
#include "curves/affine.h"

/* r = (x, y, 1), or the neutral point if the mask says so. */
static void set_point(ecc99_point *r, const ecc99_word *x, const ecc99_word *y, ecc99_mask neutral,
                      const ecc99_curve *curve)
{
    ecc99_words_copy(r->x, x, curve->p.words);
    ecc99_words_copy(r->y, y, curve->p.words);
    ecc99_words_set(r->z, ecc99_mask_not(neutral) & 1u, curve->p.words);
    r->curve = curve;
}

/* Handles the two cases in which a call computes nothing, and returns 1 if one applies. If an
 * operand is invalid, r is zeroed and so has no value. On a Montgomery curve, which has no point
 * arithmetic, r becomes the neutral point. */
static int settled(ecc99_point *r, int operands_are_valid, const ecc99_curve *curve)
{
    if (!operands_are_valid)
        ecc99_wipe(r, sizeof *r);
    else if (ecc99_is_montgomery(curve))
        set_point(r, curve->gx, curve->gy, ecc99_mask_not(0), curve);
    else
        return 0;
    return 1;
}

static ecc99_mask neutral_mask(const ecc99_point *a, const ecc99_curve *curve)
{
    return ecc99_words_is_zero(a->z, curve->p.words);
}

void ecc99_point_generator(ecc99_point *r, const ecc99_curve *curve)
{
    if (!settled(r, curve != NULL, curve))
        set_point(r, curve->gx, curve->gy, 0, curve);
}

void ecc99_point_infinity(ecc99_point *r, const ecc99_curve *curve)
{
    if (!settled(r, curve != NULL, curve))
        set_point(r, curve->gx, curve->gy, ecc99_mask_not(0), curve);
}

void ecc99_point_from_trusted(ecc99_point *r, const ecc99_affine *a, const ecc99_curve *curve)
{
    set_point(r, a->x, a->y, 0, curve);
}

void ecc99_point_from_affine(ecc99_point *r, const ecc99_affine *a, const ecc99_curve *curve)
{
    ecc99_affine value; /* r may overlap a */

    if (settled(r, curve != NULL && ecc99_affine_belongs(a, curve), curve))
        return;
    value = *a;
    ecc99_point_from_trusted(r, &value, curve);
    ecc99_wipe(&value, sizeof value);
}

ecc99_status ecc99_point_to_affine(ecc99_affine *r, const ecc99_point *a, const ecc99_curve *curve)
{
    ecc99_affine value; /* r may overlap a */

    if (r == NULL || a == NULL || curve == NULL)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_ARGUMENT);
    if (!ecc99_point_belongs(a, curve))
        return ecc99_fail(r, sizeof *r, ECC99_ERR_NO_VALUE);
    if (ecc99_reveal(neutral_mask(a, curve))) /* the returned status makes this public */
        return ecc99_fail(r, sizeof *r, ECC99_ERR_POINT_INFINITY);
    ecc99_wipe(&value, sizeof value);
    ecc99_group_ops_of(curve)->to_affine(&value, a, curve);
    *r = value;
    ecc99_wipe(&value, sizeof value);
    return ECC99_OK;
}

int ecc99_point_is_infinity(const ecc99_point *a, const ecc99_curve *curve)
{
    if (!ecc99_point_belongs(a, curve))
        return 0;
    return (int)(neutral_mask(a, curve) & 1u);
}

int ecc99_has_small_order(ecc99_point *a, const ecc99_curve *curve)
{
    for (unsigned h = ecc99_has_cofactor(curve) ? curve->cofactor[0] : 1; h > 1; h /= 2)
        ecc99_point_double(a, a, curve);
    return ecc99_point_is_infinity(a, curve);
}

int ecc99_point_equal(const ecc99_point *a, const ecc99_point *b, const ecc99_curve *curve)
{
    ecc99_point difference;
    int equal;

    ecc99_point_negate(&difference, b, curve);
    ecc99_point_add(&difference, &difference, a, curve);
    equal = ecc99_point_is_infinity(&difference, curve);
    ecc99_wipe(&difference, sizeof difference);
    return equal;
}

void ecc99_point_negate(ecc99_point *r, const ecc99_point *a, const ecc99_curve *curve)
{
    if (!ecc99_point_belongs(a, curve)) {
        ecc99_wipe(r, sizeof *r);
        return;
    }
    ecc99_copy(r, a, sizeof *r);
    ecc99_mod_negate_if(ECC99_SIGNED_COORDINATE(r, curve), ecc99_mask_not(0), &curve->p);
}

void ecc99_point_add(ecc99_point *r, const ecc99_point *a, const ecc99_point *b,
                     const ecc99_curve *curve)
{
    if (settled(r, ecc99_point_belongs(a, curve) && ecc99_point_belongs(b, curve), curve))
        return;
    ecc99_group_ops_of(curve)->add(r, a, b, curve);
    r->curve = curve;
}

void ecc99_point_double(ecc99_point *r, const ecc99_point *a, const ecc99_curve *curve)
{
    if (settled(r, ecc99_point_belongs(a, curve), curve))
        return;
    ecc99_group_ops_of(curve)->twice(r, a, curve);
    r->curve = curve;
}

#if !ECC99_VERIFY_ONLY
void ECC99_UNBLINDED(ecc99_point_mul)(ecc99_point *r, const ecc99_scalar *k, const ecc99_point *a,
                                      const ecc99_curve *curve)
{
    ecc99_affine value;
    ecc99_mask neutral;

    if (settled(r, ecc99_point_belongs(a, curve) && ecc99_scalar_fits(k, curve), curve))
        return;
    neutral = ecc99_scalar_zero_mask(k, curve) | neutral_mask(a, curve);
    ecc99_group_ops_of(curve)->to_affine(&value, a, curve);
    ecc99_secret_ops_of(curve)->mul(&value, k, &value, NULL, curve);
    set_point(r, value.x, value.y, neutral, curve);
    ecc99_wipe(&value, sizeof value);
}

void ECC99_UNBLINDED(ecc99_point_mul_base)(ecc99_point *r, const ecc99_scalar *k,
                                           const ecc99_curve *curve)
{
    ecc99_affine value;

    if (settled(r, curve != NULL && ecc99_scalar_fits(k, curve), curve))
        return;
    ecc99_secret_ops_of(curve)->mul_base(&value, k, NULL, curve);
    set_point(r, value.x, value.y, ecc99_scalar_zero_mask(k, curve), curve);
    ecc99_wipe(&value, sizeof value);
}
#endif

void ecc99_point_mul2_var(ecc99_point *r, const ecc99_scalar *u, const ecc99_scalar *v,
                          const ecc99_point *a, const ecc99_curve *curve)
{
    static const ecc99_scalar zero = {{0}};
    int valid =
        ecc99_point_belongs(a, curve) && ecc99_scalar_fits(u, curve) && ecc99_scalar_fits(v, curve);
    ecc99_affine value;

    if (settled(r, valid, curve))
        return;
    if (ecc99_point_to_affine(&value, a, curve) != ECC99_OK) {
        /* a is neutral, which has no affine form. The sum is then u * G + 0 * G. */
        ecc99_affine_generator(&value, curve);
        v = &zero;
    }
    if (curve->ops->mul2(&value, u, v, &value, curve))
        ecc99_point_from_trusted(r, &value, curve);
    else
        ecc99_point_infinity(r, curve);
}

void ecc99_point_mul_var(ecc99_point *r, const ecc99_scalar *k, const ecc99_point *a,
                         const ecc99_curve *curve)
{
    static const ecc99_scalar zero = {{0}};

    ecc99_point_mul2_var(r, &zero, k, a, curve);
}
