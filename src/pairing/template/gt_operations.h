/* Products and powers in GT, whatever the shape of its field. Define miller_loop first, and that
 * field: the type fqk, with fqk_load, _store, _set_one, _move_if and _mul, and fqk_square_in_gt,
 * which need only be correct for the elements that pass the back end's is_cyclotomic. */

/* r = a * b. b is destroyed. */
static ECC99_NOINLINE void store_product(ecc99_gt *r, const ecc99_gt *a, fqk *b,
                                         const ecc99_pairing *pairing)
{
    fqk factor;

    fqk_load(&factor, a, &pairing->twist.p);
    fqk_mul(b, &factor, pairing);
    fqk_store(r, b, &pairing->twist.p);
    ecc99_wipe(&factor, sizeof factor);
    ecc99_wipe(b, sizeof *b);
}

static void op_miller(ecc99_gt *product, const ecc99_miller_term *terms, size_t count,
                      const ecc99_pairing *pairing)
{
    fqk value;

    miller_loop(&value, terms, count, pairing);
    store_product(product, product, &value, pairing);
}

static void op_gt_mul(ecc99_gt *r, const ecc99_gt *a, const ecc99_gt *b,
                      const ecc99_pairing *pairing)
{
    fqk factor;

    fqk_load(&factor, b, &pairing->twist.p);
    store_product(r, a, &factor, pairing);
}

/* r = a^k in constant time, by fixed windows of two bits. Each step reads all of a, a^2 and a^3, so
 * that memory accesses do not reveal the digit. */
static void op_gt_pow(ecc99_gt *r, const ecc99_gt *a, const ecc99_word *k,
                      const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p, *n = &pairing->twist.n;
    struct {
        fqk power[3], factor, result;
    } s;

    fqk_load(&s.power[0], a, f);
    for (size_t i = 1; i < 3; i++) {
        s.power[i] = s.power[i - 1];
        fqk_mul(&s.power[i], &s.power[0], pairing);
    }
    fqk_set_one(&s.result, f);
    for (size_t pair = ((size_t)n->bits + 1) / 2; pair-- != 0;) {
        ecc99_word digit = ecc99_words_bits(k, n->words, 2 * pair, 2);

        fqk_set_one(&s.factor, f);
        for (size_t i = 0; i < 3; i++)
            fqk_move_if(&s.factor, &s.power[i], ecc99_mask_if_zero((ecc99_word)(digit ^ (i + 1))),
                        f);
        fqk_square_in_gt(&s.result, pairing);
        fqk_square_in_gt(&s.result, pairing);
        fqk_mul(&s.result, &s.factor, pairing);
    }
    fqk_store(r, &s.result, f);
    ecc99_wipe(&s, sizeof s);
}
