/* The G2 arithmetic of <ecc99/pairing.h>: checks the operands, and calls the pairing's back end. */
#include "pairing/pairing_internal.h"

static size_t coordinate_words(const ecc99_pairing *pairing)
{
    return ecc99_twist_degree(pairing) * ecc99_padded_words(&pairing->twist.p);
}

static void set_point(ecc99_g2 *r, const ecc99_word *x, const ecc99_word *y, ecc99_mask infinite,
                      const ecc99_pairing *pairing)
{
    ecc99_words_copy(r->x, x, coordinate_words(pairing));
    ecc99_words_copy(r->y, y, coordinate_words(pairing));
    ecc99_words_set(r->z, ecc99_mask_not(infinite) & 1u, coordinate_words(pairing));
    r->pairing = pairing;
}

/* If an operand is invalid, zeroes r so that it has no value, and returns 1. */
static int refused(ecc99_g2 *r, int operands_are_valid)
{
    if (!operands_are_valid)
        ecc99_wipe(r, sizeof *r);
    return !operands_are_valid;
}

void ecc99_g2_from_affine(ecc99_g2 *r, const ecc99_g2_affine *a, ecc99_mask infinite,
                          const ecc99_pairing *pairing)
{
    set_point(r, a->x, a->y, infinite, pairing);
}

void ecc99_g2_generator(ecc99_g2 *r, const ecc99_pairing *pairing)
{
    if (!refused(r, pairing != NULL))
        set_point(r, pairing->twist.gx, pairing->twist.gy, 0, pairing);
}

void ecc99_g2_infinity(ecc99_g2 *r, const ecc99_pairing *pairing)
{
    if (!refused(r, pairing != NULL))
        set_point(r, pairing->twist.gx, pairing->twist.gy, ecc99_mask_not(0), pairing);
}

int ecc99_g2_is_infinity(const ecc99_g2 *a, const ecc99_pairing *pairing)
{
    if (!ecc99_g2_belongs(a, pairing))
        return 0;
    return (int)(ecc99_words_is_zero(a->z, coordinate_words(pairing)) & 1u);
}

int ecc99_g2_equal(const ecc99_g2 *a, const ecc99_g2 *b, const ecc99_pairing *pairing)
{
    ecc99_g2 gap;
    int equal;

    ecc99_g2_negate(&gap, b, pairing);
    ecc99_g2_add(&gap, &gap, a, pairing);
    equal = ecc99_g2_is_infinity(&gap, pairing);
    ecc99_wipe(&gap, sizeof gap);
    return equal;
}

void ecc99_g2_negate(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_pairing *pairing)
{
    if (refused(r, ecc99_g2_belongs(a, pairing)))
        return;
    ecc99_copy(r, a, sizeof *r);
    ecc99_parts_negate_if(r->y, ecc99_twist_degree(pairing), ecc99_mask_not(0), &pairing->twist.p);
}

void ecc99_g2_add(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_g2 *b, const ecc99_pairing *pairing)
{
    if (refused(r, ecc99_g2_belongs(a, pairing) && ecc99_g2_belongs(b, pairing)))
        return;
    pairing->g2_group_ops->add(r, a, b, &pairing->twist);
    r->pairing = pairing;
}

void ecc99_g2_double(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_pairing *pairing)
{
    if (refused(r, ecc99_g2_belongs(a, pairing)))
        return;
    pairing->g2_group_ops->twice(r, a, &pairing->twist);
    r->pairing = pairing;
}

#if !ECC99_VERIFY_ONLY
void ECC99_UNBLINDED(ecc99_g2_mul)(ecc99_g2 *r, const ecc99_scalar *k, const ecc99_g2 *a,
                                   const ecc99_pairing *pairing)
{
    ecc99_g2_affine value;
    ecc99_mask infinite;

    if (refused(r, ecc99_g2_belongs(a, pairing) && ecc99_scalar_fits(k, pairing->curve)))
        return;
    infinite = ecc99_scalar_zero_mask(k, pairing->curve) |
               ecc99_words_is_zero(a->z, coordinate_words(pairing));
    pairing->g2_group_ops->to_affine(&value, a, &pairing->twist);
    ecc99_g2_secret_ops_of(pairing)->mul(&value, k, &value, NULL, &pairing->twist);
    ecc99_g2_from_affine(r, &value, infinite, pairing);
    ecc99_wipe(&value, sizeof value);
}
#endif
