/* The operations of GT that a pairing itself does not need. */

static void op_gt_mul(ecc99_gt *r, const ecc99_gt *a, const ecc99_gt *b,
                      const ecc99_pairing *pairing)
{
    fq6 factor;

    fq6_load(&factor, b, FIELD_OF(pairing));
    store_product(r, a, &factor, pairing);
}

/* r = a^k in constant time, by fixed windows of two bits. Each step reads all of a, a^2 and a^3, so
 * that memory accesses do not reveal the digit. */
static void op_gt_pow(ecc99_gt *r, const ecc99_gt *a, const ecc99_word *k,
                      const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing), *n = &pairing->twist.n;
    struct {
        fq6 power[3], factor, result;
    } s;

    fq6_load(&s.power[0], a, f);
    for (size_t i = 1; i < 3; i++) {
        s.power[i] = s.power[i - 1];
        fq6_mul(&s.power[i], &s.power[0], pairing);
    }
    fq6_set_one(&s.result, f);
    for (size_t pair = ((size_t)n->bits + 1) / 2; pair-- != 0;) {
        ecc99_word digit = ecc99_words_bits(k, n->words, 2 * pair, 2);

        fq6_set_one(&s.factor, f);
        for (size_t i = 0; i < 3; i++)
            for (size_t j = 0; j < 6; j++)
                fq_move_if(coefficient(&s.factor, j), coefficient(&s.power[i], j),
                           ecc99_mask_if_zero((ecc99_word)(digit ^ (i + 1))), f);
        fq6_cyclotomic_square(&s.result, pairing);
        fq6_cyclotomic_square(&s.result, pairing);
        fq6_mul(&s.result, &s.factor, pairing);
    }
    fq6_store(r, &s.result, f);
    ecc99_wipe(&s, sizeof s);
}

/* Tests a^(q^2 - q + 1) = 1 in the form a^(q^2) * a = a^q, which needs no inversion. */
static int op_is_cyclotomic(const ecc99_gt *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq6 value, left;
    ecc99_mask equal = ecc99_mask_not(0);

    fq6_load(&value, a, f);
    left = value;
    fq6_frobenius_times(&left, (size_t)2 * FQ_DEGREE, pairing);
    fq6_mul(&left, &value, pairing);
    fq6_frobenius_times(&value, FQ_DEGREE, pairing);
    for (size_t i = 0; i < 6; i++)
        equal &= fq_equal(coefficient(&left, i), coefficient(&value, i), f);
    return (int)(equal & 1u);
}
