/* Reading a point of G1 or G2 that is a secret, in constant time. group is 1 or 2. */
#include "pairing/pairing_internal.h"
#include "words/stack.h"

#if !ECC99_VERIFY_ONLY

/* Whether n * a is infinity, by the complete addition. The back ends' own subgroup checks take
 * variable time, and their secret multiplications are right only within the subgroup. */
static ECC99_NOINLINE int has_order_n(const ecc99_group_point *a, size_t group,
                                      const ecc99_pairing *pairing)
{
    const ecc99_modulus *n = &pairing->curve->n;
    ecc99_group_point sum;
    int is_infinity;

    sum = *a;
    for (size_t bit = n->bits - 1u; bit-- != 0;) {
        ecc99_group_add(&sum, &sum, group, pairing);
        if (ecc99_words_bits(n->value, n->words, bit, 1))
            ecc99_group_add(&sum, a, group, pairing);
    }
    is_infinity = group == 1 ? ecc99_point_is_infinity(&sum.g1, pairing->curve)
                             : ecc99_g2_is_infinity(&sum.g2, pairing);
    ecc99_wipe(&sum, sizeof sum);
    return ecc99_reveal(ecc99_mask_from_bit((ecc99_word)is_infinity)); /* as the status does */
}

/* The decoder branches on the flags, of which the sign of y is secret. So it is given the point
 * with the smaller y, which is then negated under a mask. */
static ecc99_status decompress(ecc99_group_point *r, const uint8_t *bytes, size_t len, size_t group,
                               const ecc99_pairing *pairing)
{
    uint8_t copy[ECC99_MAX_G2_SIZE], form;
    ecc99_mask larger;
    ecc99_status status;

    if (len != ecc99_compressed_size(group, pairing))
        return ECC99_ERR_LENGTH;
    ecc99_copy(copy, bytes, len);
    form = copy[0] & (ECC99_FLAG_COMPRESSED | ECC99_FLAG_INFINITY);
    ECC99_DECLASSIFY(&form, 1); /* it is the same for every point that is accepted */
    larger = ecc99_mask_not(ecc99_mask_if_zero(copy[0] & ECC99_FLAG_LARGER_Y));
    copy[0] = (uint8_t)((copy[0] & ~ECC99_FLAGS) | form);
    status = ecc99_decode_any_subgroup(r, copy, len, group, pairing);
    ecc99_wipe(copy, sizeof copy);
    if (status != ECC99_OK)
        return status;
    if (form & ECC99_FLAG_INFINITY)
        return ECC99_ERR_POINT_INFINITY;
    ecc99_parts_negate_if(group == 1 ? r->g1.y : r->g2.y, ecc99_group_degree(group, pairing),
                          larger, &pairing->twist.p);
    return ECC99_OK;
}

/* r is a point of that group, and has this size. */
static ECC99_NOINLINE ecc99_status import(void *r, size_t size, const uint8_t *bytes, size_t len,
                                          size_t group, const ecc99_pairing *pairing)
{
    ecc99_group_point point; /* r may overlap bytes */
    ecc99_status status = ECC99_ERR_ARGUMENT;

    ecc99_wipe(&point, sizeof point);
    if (r != NULL && bytes != NULL && pairing != NULL)
        status = decompress(&point, bytes, len, group, pairing);
    if (status == ECC99_OK && !has_order_n(&point, group, pairing))
        status = ECC99_ERR_POINT_SUBGROUP;
    if (status == ECC99_OK)
        ecc99_copy(r, &point, size);
    ecc99_wipe(&point, sizeof point);
    return ecc99_zero_if_failed(r, size, status);
}

static void wipe_import_stack(void);
ECC99_DEFINE_WIPER(wipe_import_stack, ECC99_SECRET_IMPORT_DEPTH)

ecc99_status ecc99_g1_import_secret(ecc99_point *r, const uint8_t *bytes, size_t len,
                                    const ecc99_pairing *pairing)
{
    ecc99_status status = import(r, sizeof *r, bytes, len, 1, pairing);

    wipe_import_stack();
    return status;
}

ecc99_status ecc99_g2_import_secret(ecc99_g2 *r, const uint8_t *bytes, size_t len,
                                    const ecc99_pairing *pairing)
{
    ecc99_status status = import(r, sizeof *r, bytes, len, 2, pairing);

    wipe_import_stack();
    return status;
}

#endif
