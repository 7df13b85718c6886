/* The field of GT for a quadratic twist: Fqk = Fq[z] / (z^2 - xi). Include Fq first, and define
 * fq_mul_by_xi. Nothing here tracks magnitudes, so Fq must lie over the generic field. */

typedef struct {
    fq c0, c1;
} fqk;

static void fqk_load(fqk *r, const ecc99_gt *a, const ecc99_modulus *f)
{
    fq_from_words(&r->c0, a->word, f);
    fq_from_words(&r->c1, a->word + FQ_DEGREE * ecc99_padded_words(f), f);
}

static void fqk_store(ecc99_gt *r, const fqk *a, const ecc99_modulus *f)
{
    fq_to_words(r->word, &a->c0, f);
    fq_to_words(r->word + FQ_DEGREE * ecc99_padded_words(f), &a->c1, f);
}

static void fqk_set_one(fqk *r, const ecc99_modulus *f)
{
    fq_set_one(&r->c0, f);
    fq_set_zero(&r->c1, f);
}

static void fqk_move_if(fqk *r, const fqk *a, ecc99_mask mask, const ecc99_modulus *f)
{
    fq_move_if(&r->c0, &a->c0, mask, f);
    fq_move_if(&r->c1, &a->c1, mask, f);
}

/* r = r^q, which is 1 / r if r has norm 1. */
static void fqk_conjugate(fqk *r, const ecc99_modulus *f)
{
    fq_negate_if(&r->c1, ecc99_mask_not(0), f);
}

/* r = r * a by Karatsuba's method, in three multiplications. */
static ECC99_NOINLINE void fqk_mul(fqk *r, const fqk *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    fq low, high, sum;

    fq_mul(&low, &r->c0, &a->c0, f);
    fq_mul(&high, &r->c1, &a->c1, f);
    fq_add(&sum, &a->c0, &a->c1, f);
    fq_add(&r->c1, &r->c0, &r->c1, f);
    fq_mul(&r->c1, &r->c1, &sum, f);
    fq_sub(&r->c1, &r->c1, &low, f);
    fq_sub(&r->c1, &r->c1, &high, f);
    fq_mul_by_xi(&high, &high, pairing);
    fq_add(&r->c0, &low, &high, f);
}

/* r = r^2 by the "complex" method, in two multiplications. With t = c0 * c1:
 *     r^2 = ((c0 + c1) * (c0 + xi * c1) - t - xi * t) + 2 * t * z
 * The shorter formula for elements of norm 1 is no faster in the generic field. It would also take
 * zero to -1, and so let a Miller loop that gave zero pass for 1. */
static ECC99_NOINLINE void fqk_square(fqk *r, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    fq t, factor;

    fq_mul(&t, &r->c0, &r->c1, f);
    fq_mul_by_xi(&factor, &r->c1, pairing);
    fq_add(&factor, &factor, &r->c0, f);
    fq_add(&r->c0, &r->c0, &r->c1, f);
    fq_mul(&r->c0, &r->c0, &factor, f);
    fq_add(&r->c1, &t, &t, f);
    fq_sub(&r->c0, &r->c0, &t, f);
    fq_mul_by_xi(&t, &t, pairing);
    fq_sub(&r->c0, &r->c0, &t, f);
}
#define fqk_square_in_gt fqk_square

/* r = r^(q - 1) = conj(r)^2 / (r * conj(r)), which has norm 1. Zero gives zero. */
static void fqk_conjugate_over_self(fqk *r, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    fqk norm;

    norm = *r;
    fqk_conjugate(r, f);
    fqk_mul(&norm, r, pairing);
    fq_invert(&norm.c0, &norm.c0, f);
    fqk_square(r, pairing);
    fqk_mul(r, &norm, pairing);
    ecc99_wipe(&norm, sizeof norm);
}

/* r = r^k, for an r of norm 1 or zero, and a public k. */
static void fqk_pow_digits(fqk *r, const ecc99_digits *k, const ecc99_pairing *pairing)
{
    fqk base[2]; /* r, and its inverse */

    base[0] = base[1] = *r;
    fqk_conjugate(&base[1], &pairing->twist.p);
    *r = base[k->digit[0] < 0];
    for (size_t i = 1; i < k->count; i++) {
        fqk_square(r, pairing);
        if (k->digit[i] != 0)
            fqk_mul(r, &base[k->digit[i] < 0], pairing);
    }
    ecc99_wipe(base, sizeof base);
}
