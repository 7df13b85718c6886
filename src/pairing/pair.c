/* Pairings and their products. */
#include "pairing/pairing_internal.h"

size_t ecc99_g2_lines_size(const ecc99_pairing *pairing)
{
    if (pairing == NULL)
        return 0;
    return (size_t)pairing->line_count * ecc99_line_numbers(pairing) *
           ecc99_modulus_size(&pairing->twist.p);
}

static ecc99_status check_lines_request(size_t out_size, const ecc99_g2 *q,
                                        const ecc99_pairing *pairing)
{
    if (q == NULL || pairing == NULL)
        return ECC99_ERR_ARGUMENT;
    if (!ecc99_g2_belongs(q, pairing))
        return ECC99_ERR_NO_VALUE;
    if (out_size < ecc99_g2_lines_size(pairing))
        return ECC99_ERR_BUFFER;
    return ecc99_g2_is_infinite_public(q, pairing) ? ECC99_ERR_POINT_INFINITY : ECC99_OK;
}

ecc99_status ecc99_g2_lines(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_g2 *q,
                            const ecc99_pairing *pairing)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;
    ecc99_g2_affine affine;

    if (out != NULL && out_len != NULL)
        status = check_lines_request(out_size, q, pairing);
    if (status != ECC99_OK)
        return ecc99_fail_output(out, out_size, out_len, status);
    pairing->g2_group_ops->to_affine(&affine, q, &pairing->twist);
    ecc99_wipe(out, out_size);
    ecc99_gt_ops_of(pairing)->write_lines(out, &affine, pairing);
    ecc99_wipe(&affine, sizeof affine);
    *out_len = ecc99_g2_lines_size(pairing);
    return ECC99_OK;
}

/* Checks the length and range of stored lines, and refuses a line that is all zeros, as erased
 * memory would be. Such a line reads as y = 0, which passes through no point of G2. Its value lies
 * in a subfield that the final exponentiation maps to 1, so zeroed lines would make every pairing
 * 1. */
static ecc99_status check_lines(const uint8_t *lines, size_t len, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    ecc99_word number[ECC99_PAIRING_WORDS];
    ecc99_mask in_range = ecc99_mask_not(0), any_zeroed = 0;

    if (len != ecc99_g2_lines_size(pairing))
        return ECC99_ERR_LENGTH;
    for (size_t line = 0; line < pairing->line_count; line++) {
        ecc99_mask zeroed = ecc99_mask_not(0);

        for (size_t i = 0; i < ecc99_line_numbers(pairing); i++, lines += ecc99_modulus_size(f)) {
            in_range &= ecc99_part_decode(number, lines, f);
            zeroed &= ecc99_words_is_zero(number, f->words);
        }
        any_zeroed |= zeroed;
    }
    /* The returned status makes both results public. */
    if (!ecc99_reveal(in_range))
        return ECC99_ERR_RANGE;
    return ecc99_reveal(any_zeroed) ? ECC99_ERR_NO_VALUE : ECC99_OK;
}

static ecc99_status check_term(const ecc99_pair_term *term, const ecc99_pairing *pairing)
{
    if (term->p == NULL || (term->q == NULL && term->lines == NULL))
        return ECC99_ERR_ARGUMENT;
    if (!ecc99_point_belongs(term->p, pairing->curve))
        return ECC99_ERR_NO_VALUE;
    if (term->q == NULL)
        return check_lines(term->lines, term->lines_len, pairing);
    return ecc99_g2_belongs(term->q, pairing) ? ECC99_OK : ECC99_ERR_NO_VALUE;
}

/* Converts a term that has passed check_term to affine coordinates. Returns 0 if either point is
 * infinity: that pairing is 1, and is skipped. */
static int prepare(ecc99_miller_term *r, const ecc99_pair_term *term, const ecc99_pairing *pairing)
{
    if (ecc99_point_to_affine(&r->p, term->p, pairing->curve) != ECC99_OK)
        return 0;
    r->lines = term->q == NULL ? term->lines : NULL;
    if (term->q == NULL)
        return 1;
    pairing->g2_group_ops->to_affine(&r->q, term->q, &pairing->twist);
    return !ecc99_g2_is_infinite_public(term->q, pairing);
}

void ecc99_pair_product_init(ecc99_pair_product *product, const ecc99_pairing *pairing)
{
    ecc99_gt_one(&product->value, pairing);
}

ecc99_status ecc99_pair_product_add(ecc99_pair_product *product, const ecc99_pair_term *terms,
                                    size_t count, const ecc99_pairing *pairing)
{
    ecc99_miller_term batch[ECC99_MILLER_TERMS];
    size_t ready = 0;

    if (product == NULL || pairing == NULL || (terms == NULL && count != 0))
        return ecc99_fail(product, sizeof *product, ECC99_ERR_ARGUMENT);
    if (!ecc99_gt_belongs(&product->value, pairing))
        return ecc99_fail(product, sizeof *product, ECC99_ERR_NO_VALUE);
    for (size_t i = 0; i < count; i++) {
        ecc99_status status = check_term(&terms[i], pairing);

        if (status != ECC99_OK)
            return ecc99_fail(product, sizeof *product, status);
    }
    for (size_t i = 0; i < count; i++) {
        if (prepare(&batch[ready], &terms[i], pairing))
            ready++;
        if (ready == ECC99_MILLER_TERMS || (ready != 0 && i == count - 1)) {
            pairing->ops->miller(&product->value, batch, ready, pairing);
            ready = 0;
        }
    }
    ecc99_wipe(batch, sizeof batch);
    return ECC99_OK;
}

void ecc99_pair_product_final(ecc99_gt *r, const ecc99_pair_product *product,
                              const ecc99_pairing *pairing)
{
    if (!ecc99_gt_belongs(&product->value, pairing)) {
        ecc99_wipe(r, sizeof *r);
        return;
    }
    pairing->ops->final_exponentiation(r, &product->value, pairing);
    r->pairing = pairing;
}

void ECC99_UNBLINDED(ecc99_pair)(ecc99_gt *r, const ecc99_point *p, const ecc99_g2 *q,
                                 const ecc99_pairing *pairing)
{
    ecc99_pair_term term = {NULL, NULL, NULL, 0};
    ecc99_miller_term ready;
    int finite;

    if (!ecc99_g2_belongs(q, pairing) || !ecc99_point_belongs(p, pairing->curve)) {
        ecc99_wipe(r, sizeof *r);
        return;
    }
    term.p = p;
    term.q = q;
    finite = prepare(&ready, &term, pairing);
    ecc99_gt_one(r, pairing);
    if (finite) {
        pairing->ops->miller(r, &ready, 1, pairing);
        pairing->ops->final_exponentiation(r, r, pairing);
    }
    ecc99_wipe(&ready, sizeof ready);
}
