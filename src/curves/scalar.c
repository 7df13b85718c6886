/* Scalars: numbers modulo the group's order n, stored in plain form rather than Montgomery form. */
#include "curves/curve_internal.h"

const uint8_t ECC99_CONFIG_TAG(curves) = 0;

ecc99_status ecc99_scalar_import(ecc99_scalar *r, const uint8_t *bytes, size_t len,
                                 const ecc99_curve *curve)
{
    ecc99_scalar value; /* r may overlap bytes */
    ecc99_mask in_range;

    if (r == NULL || bytes == NULL || curve == NULL)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_ARGUMENT);
    if (len != ecc99_modulus_size(&curve->n))
        return ecc99_fail(r, sizeof *r, ECC99_ERR_LENGTH);
    in_range = ecc99_scalar_decode(&value, bytes, curve);
    *r = value;
    ecc99_wipe(&value, sizeof value);
    /* The returned status makes it public whether the number is in range. */
    return ecc99_reveal(in_range) ? ECC99_OK : ecc99_fail(r, sizeof *r, ECC99_ERR_RANGE);
}

ecc99_status ecc99_scalar_export(uint8_t *out, size_t out_size, size_t *out_len,
                                 const ecc99_scalar *a, const ecc99_curve *curve)
{
    uint8_t bytes[ECC99_MAX_CURVE_SIZE];

    if (a == NULL || curve == NULL)
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_ARGUMENT);
    if (!ecc99_scalar_fits(a, curve))
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_NO_VALUE);
    ecc99_scalar_encode(bytes, a, curve);
    return ecc99_deliver(out, out_size, out_len, bytes, ecc99_modulus_size(&curve->n), ECC99_OK);
}

void ecc99_scalar_reduce(ecc99_scalar *r, const uint8_t *bytes, size_t len,
                         const ecc99_curve *curve)
{
    ecc99_scalar value; /* r may overlap bytes */

    ecc99_words_set(value.word, 0, ECC99_SCALAR_WORDS);
    ecc99_mod_reduce(value.word, bytes, len, &curve->n);
    ecc99_words_copy(r->word, value.word, ECC99_SCALAR_WORDS);
    ecc99_wipe(&value, sizeof value);
}

void ecc99_scalar_from_any_x(ecc99_scalar *r, const ecc99_affine *a, const ecc99_curve *curve)
{
    const ecc99_modulus *n = &curve->n;

    if (ecc99_has_cofactor(curve)) {
        uint8_t x[ECC99_MAX_CURVE_SIZE];

        ecc99_coordinate_encode(x, a->x, curve);
        ecc99_scalar_reduce(r, x, ecc99_modulus_size(&curve->p), curve);
    } else {
        /* With cofactor 1, Hasse's bound gives p < 2n, so one conditional subtraction reduces x.
         * Either of p and n may be a word longer than the other. */
        ecc99_word high = curve->p.words > n->words ? a->x[n->words] : 0;

        for (size_t i = 0; i < n->words; i++)
            r->word[i] = i < curve->p.words ? a->x[i] : 0;
        ecc99_words_reduce_once(r->word, r->word, high, n->value, n->words);
    }
}

#if !ECC99_SMALL
void ecc99_x_candidates_var(ecc99_x_candidates *candidates, const ecc99_scalar *r,
                            const ecc99_curve *curve)
{
    ecc99_word room[ECC99_CURVE_WORDS], *first = candidates->x[0], *second = candidates->x[1];

    /* Either of p and n may be a word longer than the other. The test of r + n < p is written as
     * n < p - r, because the sum may overflow. */
    ecc99_widen(room, curve->p.value, curve->p.words);
    ecc99_widen(first, r->word, curve->n.words);
    ecc99_widen(second, curve->n.value, curve->n.words);
    candidates->count = 0;
    if (ecc99_words_less(first, room, ECC99_CURVE_WORDS)) {
        ecc99_words_sub(room, room, first, ECC99_CURVE_WORDS);
        candidates->count = ecc99_words_less(second, room, ECC99_CURVE_WORDS) ? 2 : 1;
        ecc99_words_add(second, second, first, ECC99_CURVE_WORDS);
    }
}
#endif

int ecc99_scalar_is_zero(const ecc99_scalar *a, const ecc99_curve *curve)
{
    return (int)(ecc99_scalar_zero_mask(a, curve) & 1u);
}

void ecc99_scalar_add(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b,
                      const ecc99_curve *curve)
{
    ecc99_mod_add(r->word, a->word, b->word, &curve->n);
}

void ecc99_scalar_sub(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b,
                      const ecc99_curve *curve)
{
    ecc99_mod_sub(r->word, a->word, b->word, &curve->n);
}

void ecc99_scalar_negate(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_curve *curve)
{
    ecc99_words_copy(r->word, a->word, curve->n.words);
    ecc99_mod_negate_if(r->word, ecc99_mask_not(0), &curve->n);
}

void ecc99_scalar_mul(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b,
                      const ecc99_curve *curve)
{
    ecc99_mont_mul(r->word, a->word, b->word, &curve->n);
    ecc99_mont_enter(r->word, r->word, &curve->n);
}

void ecc99_scalar_invert(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_curve *curve)
{
    ecc99_mod_invert(r->word, a->word, &curve->n);
}
