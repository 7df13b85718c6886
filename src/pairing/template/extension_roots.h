/* Square roots in the fields of extension.h, in constant time. */

/* Whether a is a square or zero, which it is exactly if its norm is one in Fp. That test is far
 * cheaper than a square root in Fq. */
static ECC99_NOINLINE ecc99_mask fq_is_square(const fq *a, const ecc99_modulus *f)
{
    struct {
        fq others;
        fe norm;
    } s;
    ecc99_mask is_square;

    fq_norm(&s.norm, &s.others, a, f);
    is_square = fe_sqrt(&s.norm, &s.norm, pairing_of_field(f)->curve->root_of_unity, f);
    ecc99_wipe(&s, sizeof s);
    return is_square;
}
#define FQ_HAS_IS_SQUARE

/* r = r * a^(e >> shift), for the public number e of the given bits. a must not be r. */
static ECC99_NOINLINE void fq_mul_by_power(fq *r, const fq *a, const ecc99_word *e, size_t bits,
                                           size_t shift, const ecc99_modulus *f)
{
    fq power;

    power = *a;
    for (size_t at = shift; at < bits; at++) {
        if (ecc99_words_bit(e, at))
            fq_mul(r, r, &power, f);
        fq_square(&power, &power, f);
    }
    ecc99_wipe(&power, sizeof power);
}

/* r = a^(q >> shift), for a shift of at most 8, with one power as long as p instead of FQ_DEGREE of
 * them. r must not be a. Long division of p^j by 2^shift leaves rest = p^j mod 2^shift, and with
 * low = p mod 2^shift the next quotient is
 *     p^(j + 1) >> shift = (p^j >> shift) * p + rest * (p >> shift) + (rest * low >> shift) */
static ECC99_NOINLINE void fq_pow_shifted_order(fq *r, const fq *a, unsigned shift,
                                                const ecc99_modulus *f)
{
    const ecc99_word mask = (ecc99_word)((1u << shift) - 1), low = f->value[0] & mask;
    ecc99_word rest = low;
    fq first;

    fq_set_one(r, f);
    fq_mul_by_power(r, a, f->value, f->bits, shift, f);
    first = *r;
    for (size_t j = 1; j < FQ_DEGREE; j++) {
        fq_frobenius(r, f);
        fq_mul_by_power(r, &first, &rest, shift, 0, f);
        rest = (ecc99_word)(rest * low);
        fq_mul_by_power(r, a, &rest, (size_t)2 * shift, shift, f);
        rest &= mask;
    }
    ecc99_wipe(&first, sizeof first);
}

/* As fe_sqrt. Let q - 1 = 2^s * odd, where s is the pairing's two_adicity and is below 8. For a
 * square a, a^((odd + 1) / 2) differs from a root by a power of root_of_unity, whose order is 2^s.
 * Up to sign there are only 2^(s - 1) such powers, so all are tried. */
static ECC99_NOINLINE ecc99_mask fq_sqrt(fq *r, const fq *a, const ecc99_word *root_of_unity,
                                         const ecc99_modulus *f)
{
    unsigned two_adicity = pairing_of_field(f)->two_adicity;
    struct {
        fq candidate, unit, square, root;
    } s;
    ecc99_mask is_square = 0;

    fq_pow_shifted_order(&s.candidate, a, two_adicity + 1, f);
    fq_mul(&s.candidate, &s.candidate, a, f);
    fq_from_words(&s.unit, root_of_unity, f);
    s.root = s.candidate;
    for (unsigned left = 1u << (two_adicity - 1); left != 0; left--) {
        ecc99_mask found;

        fq_square(&s.square, &s.candidate, f);
        found = fq_equal(&s.square, a, f);
        fq_move_if(&s.root, &s.candidate, found, f);
        is_square |= found;
        fq_mul(&s.candidate, &s.candidate, &s.unit, f);
    }
    *r = s.root;
    ecc99_wipe(&s, sizeof s);
    return is_square;
}
