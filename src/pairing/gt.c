/* The public arithmetic and encoding of GT. */
#include "pairing/pairing_internal.h"
#include "words/stack.h"

/* The address of the index-th number of Fp in a. */
#define NUMBER(a, index, f) ((a)->word + (index) * ecc99_padded_words(f))

void ecc99_gt_one(ecc99_gt *r, const ecc99_pairing *pairing)
{
    ecc99_wipe(r, sizeof *r);
    r->word[0] = pairing != NULL;
    r->pairing = pairing;
}

int ecc99_gt_is_one(const ecc99_gt *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f;
    ecc99_mask is_one;

    if (!ecc99_gt_belongs(a, pairing))
        return 0;
    f = &pairing->twist.p;
    is_one = ecc99_mask_if_zero(a->word[0] ^ 1u);
    is_one &= ecc99_words_is_zero(a->word + 1, f->words - 1u);
    for (size_t i = 1; i < ecc99_embedding_degree(pairing); i++)
        is_one &= ecc99_words_is_zero(NUMBER(a, i, f), f->words);
    return (int)(is_one & 1u);
}

int ecc99_gt_equal(const ecc99_gt *a, const ecc99_gt *b, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f;
    ecc99_mask equal = ecc99_mask_not(0);

    if (!ecc99_gt_belongs(a, pairing) || !ecc99_gt_belongs(b, pairing))
        return 0;
    f = &pairing->twist.p;
    for (size_t i = 0; i < ecc99_embedding_degree(pairing); i++)
        equal &= ecc99_words_equal(NUMBER(a, i, f), NUMBER(b, i, f), f->words);
    return (int)(equal & 1u);
}

void ecc99_gt_mul(ecc99_gt *r, const ecc99_gt *a, const ecc99_gt *b, const ecc99_pairing *pairing)
{
    if (!ecc99_gt_belongs(a, pairing) || !ecc99_gt_belongs(b, pairing)) {
        ecc99_wipe(r, sizeof *r);
        return;
    }
    ecc99_gt_ops_of(pairing)->mul(r, a, b, pairing);
    r->pairing = pairing;
}

/* In GT the inverse is the conjugate over the subfield of degree k / 2: the upper half of the
 * numbers is negated. */
void ecc99_gt_invert(ecc99_gt *r, const ecc99_gt *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f;
    size_t half;

    if (!ecc99_gt_belongs(a, pairing)) {
        ecc99_wipe(r, sizeof *r);
        return;
    }
    f = &pairing->twist.p;
    half = ecc99_embedding_degree(pairing) / 2;
    ecc99_copy(r, a, sizeof *r);
    ecc99_parts_negate_if(NUMBER(r, half, f), half, ecc99_mask_not(0), f);
}

#if !ECC99_VERIFY_ONLY
static void wipe_power_stack(void);
ECC99_DEFINE_WIPER(wipe_power_stack, ECC99_GT_POWER_DEPTH)

void ECC99_UNBLINDED(ecc99_gt_pow)(ecc99_gt *r, const ecc99_gt *a, const ecc99_scalar *k,
                                   const ecc99_pairing *pairing)
{
    if (!ecc99_gt_belongs(a, pairing) || !ecc99_scalar_fits(k, pairing->curve)) {
        ecc99_wipe(r, sizeof *r);
        return;
    }
    ecc99_gt_ops_of(pairing)->pow(r, a, k->word, pairing);
    wipe_power_stack();
    r->pairing = pairing;
}
#endif

int ecc99_gt_is_in_subgroup(const ecc99_gt *a, const ecc99_pairing *pairing)
{
    const ecc99_gt_ops *ops = ecc99_gt_ops_of(pairing);
    ecc99_gt power;

    if (!ops->is_cyclotomic(a, pairing))
        return 0;
    ops->pow(&power, a, pairing->twist.n.value, pairing);
    power.pairing = pairing;
    return ecc99_gt_is_one(&power, pairing);
}

static ECC99_NOINLINE ecc99_status decode(ecc99_gt *r, const uint8_t *bytes, size_t len,
                                          const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    ecc99_gt value; /* r may overlap bytes */

    if (len != ecc99_embedding_degree(pairing) * ecc99_modulus_size(f))
        return ECC99_ERR_LENGTH;
    ecc99_gt_one(&value, pairing);
    for (size_t i = 0; i < ecc99_embedding_degree(pairing); i++)
        if (!ecc99_part_decode(NUMBER(&value, i, f), bytes + i * ecc99_modulus_size(f), f))
            return ECC99_ERR_RANGE;
    *r = value;
    return ECC99_OK;
}

ecc99_status ecc99_gt_import(ecc99_gt *r, const uint8_t *bytes, size_t len,
                             const ecc99_pairing *pairing)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (r != NULL && bytes != NULL && pairing != NULL)
        status = decode(r, bytes, len, pairing);
    if (status == ECC99_OK && !ecc99_gt_is_in_subgroup(r, pairing))
        status = ECC99_ERR_POINT_SUBGROUP;
    return ecc99_zero_if_failed(r, sizeof *r, status);
}

ecc99_status ecc99_gt_export(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_gt *a,
                             const ecc99_pairing *pairing)
{
    uint8_t bytes[ECC99_MAX_GT_SIZE];
    const ecc99_modulus *f;

    if (a == NULL || pairing == NULL)
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_ARGUMENT);
    if (!ecc99_gt_belongs(a, pairing))
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_NO_VALUE);
    f = &pairing->twist.p;
    for (size_t i = 0; i < ecc99_embedding_degree(pairing); i++)
        ecc99_mod_encode(bytes + i * ecc99_modulus_size(f), NUMBER(a, i, f), f);
    return ecc99_deliver(out, out_size, out_len, bytes,
                         ecc99_embedding_degree(pairing) * ecc99_modulus_size(f), ECC99_OK);
}
