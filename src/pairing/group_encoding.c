/* Encodes points of G1 and G2 in the format that is usual for BLS12-381, extended to every pairing
 * curve (see <ecc99/pairing.h>). degree is the number of Fp components in a coordinate: 1 in G1,
 * and the degree of the twist's field in G2. */
#include "pairing/pairing_internal.h"

#define COMPRESSED ECC99_FLAG_COMPRESSED
#define INFINITE ECC99_FLAG_INFINITY
#define LARGER_Y ECC99_FLAG_LARGER_Y
#define FLAGS ECC99_FLAGS

/* 1 if p leaves fewer than three unused bits in its top byte, so that the flags need a byte of
 * their own; otherwise 0. */
static size_t flag_bytes(const ecc99_modulus *f)
{
    return 8 * ecc99_modulus_size(f) - f->bits < 3;
}

static size_t encoded_size(size_t numbers, const ecc99_modulus *f)
{
    return flag_bytes(f) + numbers * ecc99_modulus_size(f);
}

size_t ecc99_compressed_size(size_t group, const ecc99_pairing *pairing)
{
    return encoded_size(ecc99_group_degree(group, pairing), &pairing->twist.p);
}

/* The offset in words, within its coordinate, of the index-th number of an encoding. Encodings put
 * the highest coefficient first, and memory the lowest. */
static size_t part_offset(size_t index, size_t degree, const ecc99_modulus *f)
{
    return ((index < degree ? degree : 2 * degree) - 1 - index) * ecc99_padded_words(f);
}

/* Whether y is larger than -y, that is, whether its highest non-zero component exceeds (p - 1) /
 * 2. */
static ecc99_mask is_larger(const ecc99_word *y, size_t degree, const ecc99_modulus *f)
{
    ecc99_word half[ECC99_PAIRING_WORDS];
    ecc99_mask larger = 0;

    ecc99_words_shift_right(half, f->value, 1, f->words);
    for (size_t i = 0; i < degree; i++, y += ecc99_padded_words(f))
        larger = ecc99_select(ecc99_words_is_zero(y, f->words), larger,
                              ecc99_words_less(half, y, f->words));
    return larger;
}

/* x is null for infinity. Neither coordinate overlaps out. */
static ecc99_status encode(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_word *x,
                           const ecc99_word *y, size_t degree, unsigned flags,
                           const ecc99_modulus *f)
{
    size_t numbers = flags & COMPRESSED ? degree : 2 * degree;

    if (ecc99_clear_output(out, out_size, out_len) != ECC99_OK)
        return ECC99_ERR_ARGUMENT;
    if (out_size < encoded_size(numbers, f))
        return ECC99_ERR_BUFFER;
    for (size_t i = 0; x != NULL && i < numbers; i++)
        ecc99_mod_encode(out + encoded_size(i, f), (i < degree ? x : y) + part_offset(i, degree, f),
                         f);
    if (x == NULL)
        flags |= INFINITE;
    else if (flags & COMPRESSED)
        flags |= (unsigned)(is_larger(y, degree, f) & LARGER_Y);
    out[0] = (uint8_t)(out[0] | flags);
    *out_len = encoded_size(numbers, f);
    return ECC99_OK;
}

/* Reads the flags and the coordinates. The caller has zeroed x and y. For a compressed point y is
 * left for the caller to compute. */
static ecc99_status decode(ecc99_word *x, ecc99_word *y, unsigned *flags, const uint8_t *bytes,
                           size_t len, size_t degree, const ecc99_modulus *f)
{
    uint8_t copy[ECC99_MAX_G2_SIZE], any = 0;
    size_t numbers = len == encoded_size(degree, f) ? degree : 2 * degree;

    if (len != encoded_size(numbers, f))
        return ECC99_ERR_LENGTH;
    ecc99_copy(copy, bytes, len);
    *flags = copy[0] & FLAGS;
    copy[0] &= (uint8_t)~FLAGS;
    for (size_t i = 0; i < len; i++)
        any |= copy[i];
    if (((*flags & COMPRESSED) != 0) != (numbers == degree) || (flag_bytes(f) && copy[0] != 0) ||
        (*flags & LARGER_Y && *flags != (COMPRESSED | LARGER_Y)) || (*flags & INFINITE && any != 0))
        return ECC99_ERR_ENCODING;

    for (size_t i = 0; i < numbers; i++) {
        ecc99_word *part = (i < degree ? x : y) + part_offset(i, degree, f);

        if (!ecc99_reveal(ecc99_part_decode(part, copy + encoded_size(i, f), f)))
            return ECC99_ERR_POINT_RANGE;
    }
    return ECC99_OK;
}

/* Replaces y by -y if the LARGER_Y flag asks for that root. The two always differ, because no point
 * of G1 or G2 has y = 0. */
static void choose_y(ecc99_word *y, unsigned flags, size_t degree, const ecc99_modulus *f)
{
    ecc99_mask wanted = ecc99_mask_not(ecc99_mask_if_zero(flags & LARGER_Y));

    ecc99_parts_negate_if(y, degree, is_larger(y, degree, f) ^ wanted, f);
}

static ecc99_status import_g1(ecc99_point *r, const uint8_t *bytes, size_t len, int trusted,
                              const ecc99_curve *curve)
{
    ecc99_affine a;
    unsigned flags;
    ecc99_status status;

    ecc99_wipe(&a, sizeof a);
    status = decode(a.x, a.y, &flags, bytes, len, 1, &curve->p);
    ecc99_point_infinity(r, curve);
    if (status != ECC99_OK || flags & INFINITE)
        return status;
    if (flags & COMPRESSED) {
        if (!ecc99_reveal(ecc99_group_ops_of(curve)->solve(&a, curve)))
            return ECC99_ERR_POINT_NOT_ON_CURVE;
        choose_y(a.y, flags, 1, &curve->p);
    }
    ecc99_point_from_trusted(r, &a, curve);
    return trusted ? ECC99_OK : curve->ops->validate(&a, curve);
}

static ecc99_status import_g2(ecc99_g2 *r, const uint8_t *bytes, size_t len, int trusted,
                              const ecc99_pairing *pairing)
{
    const ecc99_curve *twist = &pairing->twist;
    ecc99_g2_affine a;
    unsigned flags;
    ecc99_status status;

    ecc99_wipe(&a, sizeof a);
    status = decode(a.x, a.y, &flags, bytes, len, ecc99_twist_degree(pairing), &twist->p);
    ecc99_g2_infinity(r, pairing);
    if (status != ECC99_OK || flags & INFINITE)
        return status;
    if (flags & COMPRESSED) {
        if (!ecc99_reveal(pairing->g2_group_ops->solve(&a, twist)))
            return ECC99_ERR_POINT_NOT_ON_CURVE;
        choose_y(a.y, flags, ecc99_twist_degree(pairing), &twist->p);
    }
    ecc99_g2_from_affine(r, &a, 0, pairing);
    return trusted ? ECC99_OK : pairing->g2_public_ops->validate(&a, twist);
}

ecc99_status ecc99_g1_import(ecc99_point *r, const uint8_t *bytes, size_t len,
                             const ecc99_pairing *pairing)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (r != NULL && bytes != NULL && pairing != NULL)
        status = import_g1(r, bytes, len, 0, pairing->curve);
    return ecc99_zero_if_failed(r, sizeof *r, status);
}

ecc99_status ecc99_g2_import(ecc99_g2 *r, const uint8_t *bytes, size_t len,
                             const ecc99_pairing *pairing)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (r != NULL && bytes != NULL && pairing != NULL)
        status = import_g2(r, bytes, len, 0, pairing);
    return ecc99_zero_if_failed(r, sizeof *r, status);
}

void ecc99_g2_import_trusted(ecc99_g2 *r, const uint8_t *compressed, const ecc99_pairing *pairing)
{
    ecc99_status status = import_g2(r, compressed, ecc99_compressed_size(2, pairing), 1, pairing);

    (void)ecc99_zero_if_failed(r, sizeof *r, status);
}

#if !ECC99_VERIFY_ONLY
ecc99_status ecc99_decode_any_subgroup(ecc99_group_point *r, const uint8_t *bytes, size_t len,
                                       size_t group, const ecc99_pairing *pairing)
{
    return group == 1 ? import_g1(&r->g1, bytes, len, 1, pairing->curve)
                      : import_g2(&r->g2, bytes, len, 1, pairing);
}
#endif

static ecc99_status export_g1(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_point *a,
                              unsigned flags, const ecc99_pairing *pairing)
{
    ecc99_affine affine;
    ecc99_status status;

    if (a == NULL || pairing == NULL)
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_ARGUMENT);
    if (!ecc99_point_belongs(a, pairing->curve))
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_NO_VALUE);
    status = ecc99_point_to_affine(&affine, a, pairing->curve);
    status = encode(out, out_size, out_len, status == ECC99_OK ? affine.x : NULL, affine.y, 1,
                    flags, &pairing->twist.p);
    ecc99_wipe(&affine, sizeof affine);
    return status;
}

static ecc99_status export_g2(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_g2 *a,
                              unsigned flags, const ecc99_pairing *pairing)
{
    ecc99_g2_affine affine;
    ecc99_status status;

    if (a == NULL || pairing == NULL)
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_ARGUMENT);
    if (!ecc99_g2_belongs(a, pairing))
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_NO_VALUE);
    pairing->g2_group_ops->to_affine(&affine, a, &pairing->twist);
    status =
        encode(out, out_size, out_len, ecc99_g2_is_infinite_public(a, pairing) ? NULL : affine.x,
               affine.y, ecc99_twist_degree(pairing), flags, &pairing->twist.p);
    ecc99_wipe(&affine, sizeof affine);
    return status;
}

ecc99_status ecc99_g1_export(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_point *a,
                             const ecc99_pairing *pairing)
{
    return export_g1(out, out_size, out_len, a, 0, pairing);
}

ecc99_status ecc99_g1_export_compressed(uint8_t *out, size_t out_size, size_t *out_len,
                                        const ecc99_point *a, const ecc99_pairing *pairing)
{
    return export_g1(out, out_size, out_len, a, COMPRESSED, pairing);
}

ecc99_status ecc99_g2_export(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_g2 *a,
                             const ecc99_pairing *pairing)
{
    return export_g2(out, out_size, out_len, a, 0, pairing);
}

ecc99_status ecc99_g2_export_compressed(uint8_t *out, size_t out_size, size_t *out_len,
                                        const ecc99_g2 *a, const ecc99_pairing *pairing)
{
    return export_g2(out, out_size, out_len, a, COMPRESSED, pairing);
}
