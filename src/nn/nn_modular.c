/* The modular arithmetic of <ecc99/nn.h>, for any modulus. For a prime, <ecc99/fp.h> is faster. */
#include "nn/nn_public.h"

#if !ECC99_VERIFY_ONLY

#define WORDS ECC99_NN_WORDS

/* r = a * b mod m. a and b have len words; m has the given number of bits, and at most len words.
 * Only as many words of r are written as m has. */
static void mul_mod(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b, size_t len,
                    const ecc99_nn *m, size_t bits)
{
    ecc99_word product[2 * WORDS];

    ecc99_words_mul(product, a->word, len, b->word, len);
    ecc99_words_divide(NULL, r->word, product, 2 * len, m->word, bits);
    ecc99_wipe(product, sizeof product);
}

/* r = a mod m, where m has the given number of bits. r must not be m. */
static void reduce(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *m, size_t bits)
{
    size_t len = ECC99_WORDS_FOR(bits);

    ecc99_words_divide(NULL, r->word, a->word, WORDS, m->word, bits);
    ecc99_words_set(r->word + len, 0, WORDS - len);
}

static ecc99_status add_or_subtract(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b,
                                    const ecc99_nn *m, int subtract)
{
    struct {
        ecc99_nn a, b;
    } s;
    size_t bits, len;

    if (r == NULL || a == NULL || b == NULL || m == NULL)
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    bits = ecc99_nn_public_bits(m);
    if (bits == 0)
        return ecc99_nn_fail(r, ECC99_ERR_DIVIDE_BY_ZERO);

    len = ECC99_WORDS_FOR(bits);
    reduce(&s.a, a, m, bits);
    reduce(&s.b, b, m, bits);
    if (subtract) /* m - b is at most m, so the sum is still below 2m */
        ecc99_words_sub(s.b.word, m->word, s.b.word, len);
    ecc99_words_reduce_once(s.a.word, s.a.word, ecc99_words_add(s.a.word, s.a.word, s.b.word, len),
                            m->word, len);
    *r = s.a;
    ecc99_wipe(&s, sizeof s);
    return ECC99_OK;
}

ecc99_status ecc99_nn_mod_add(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b, const ecc99_nn *m)
{
    return add_or_subtract(r, a, b, m, 0);
}

ecc99_status ecc99_nn_mod_sub(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b, const ecc99_nn *m)
{
    return add_or_subtract(r, a, b, m, 1);
}

static ECC99_INLINE ecc99_status mod_mul_as(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b,
                                            const ecc99_nn *m, ecc99_secrecy secrecy)
{
    size_t bits, len, operand_len;

    if (r == NULL || a == NULL || b == NULL || m == NULL)
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    bits = ecc99_nn_divisor_bits(m, secrecy);
    if (bits == 0)
        return ecc99_nn_fail(r, ECC99_ERR_DIVIDE_BY_ZERO);

    len = ECC99_WORDS_FOR(bits);
    operand_len = ecc99_nn_operand_words(a, ecc99_nn_operand_words(b, len, secrecy), secrecy);
    mul_mod(r, a, b, operand_len, m, bits);
    ecc99_words_set(r->word + len, 0, WORDS - len);
    return ECC99_OK;
}

ecc99_status ecc99_nn_mod_mul(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b, const ecc99_nn *m)
{
    return mod_mul_as(r, a, b, m, ECC99_SECRET_INPUT);
}

ecc99_status ecc99_nn_mod_mul_var(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b,
                                  const ecc99_nn *m)
{
    return mod_mul_as(r, a, b, m, ECC99_PUBLIC_INPUT);
}

ecc99_status ecc99_nn_mod_pow(ecc99_nn *r, const ecc99_nn *base, const ecc99_nn *exponent,
                              const ecc99_nn *m)
{
    struct {
        ecc99_nn base, power, product;
    } s;
    size_t bits, len;

    if (r == NULL || base == NULL || exponent == NULL || m == NULL)
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    bits = ecc99_nn_public_bits(m);
    if (bits == 0)
        return ecc99_nn_fail(r, ECC99_ERR_DIVIDE_BY_ZERO);

    len = ECC99_WORDS_FOR(bits);
    reduce(&s.base, base, m, bits);
    ecc99_nn_set(&s.power, 1);
    for (size_t i = ecc99_nn_exponent_bits(exponent, bits); i-- != 0;) {
        ecc99_word bit = ecc99_words_bits(exponent->word, WORDS, i, 1);

        mul_mod(&s.power, &s.power, &s.power, len, m, bits);
        mul_mod(&s.product, &s.power, &s.base, len, m, bits);
        ecc99_words_move_if(s.power.word, s.product.word, ecc99_mask_from_bit(bit), len);
    }
    *r = s.power;
    ecc99_wipe(&s, sizeof s);
    return ECC99_OK;
}

/* r = 1 / a mod m for an even m. Divsteps need an odd modulus, but an invertible a is odd, so the
 * roles are swapped. With y = 1 / m mod a, the number (m * y - 1) / a is an integer, and equals
 * -1 / a modulo m.
 *
 * The length of a is secret, and the time of ecc99_words_divide depends on the divisor's length. So
 * both m mod a and the exact division by a are done bit by bit, over the length of m. */
static ecc99_mask invert_modulo_even(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *m, size_t bits,
                                     ecc99_limb *work)
{
    struct {
        ecc99_word odd[WORDS], y[WORDS], one[WORDS], product[2 * WORDS];
    } s;
    size_t len = ECC99_WORDS_FOR(bits);
    ecc99_mask invertible = ecc99_mask_from_bit(a->word[0] & 1u), a_is_one;

    ecc99_words_copy(s.odd, a->word, WORDS);
    s.odd[0] |= 1u;
    ecc99_words_set(s.one, 1, WORDS);
    a_is_one = ecc99_words_equal(s.odd, s.one, len);

    ecc99_words_set(s.y, 0, WORDS);
    for (size_t i = bits; i-- != 0;) {
        ecc99_word high = ecc99_words_add(s.y, s.y, s.y, len);

        ECC99_FEED_WATCHDOG();
        s.y[0] |= ecc99_words_bits(m->word, WORDS, i, 1);
        ecc99_words_reduce_once(s.y, s.y, high, s.odd, len);
    }
    invertible &= ecc99_words_invert(s.y, s.y, s.odd, bits, work) | a_is_one;

    ecc99_words_mul(s.product, m->word, len, s.y, len);
    ecc99_words_sub(s.product, s.product, s.one, len);
    ecc99_words_set(s.y, 0, WORDS);
    for (size_t i = 0; i < bits; i++) {
        ecc99_word bit = s.product[0] & 1u;

        ECC99_FEED_WATCHDOG();
        s.y[i / ECC99_WORD_BITS] |= (ecc99_word)(bit << (i % ECC99_WORD_BITS));
        ecc99_words_sub(s.product + len, s.product, s.odd, len);
        ecc99_words_move_if(s.product, s.product + len, ecc99_mask_from_bit(bit), len);
        ecc99_words_shift_right(s.product, s.product, 1, len);
    }
    ecc99_words_sub(r->word, m->word, s.y, len);
    ecc99_words_move_if(r->word, s.one, a_is_one, len);
    ecc99_wipe(&s, sizeof s);
    return invertible;
}

ecc99_status ecc99_nn_mod_invert(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *m)
{
    ecc99_limb work[ECC99_INVERT_LIMBS(ECC99_NN_BITS)];
    ecc99_nn value;
    ecc99_mask invertible;
    size_t bits;

    if (r == NULL || a == NULL || m == NULL)
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    bits = ecc99_nn_public_bits(m);
    if (bits == 0)
        return ecc99_nn_fail(r, ECC99_ERR_DIVIDE_BY_ZERO);

    reduce(&value, a, m, bits);
    if (bits == 1) /* modulo 1, zero is its own inverse */
        invertible = ecc99_mask_not(0);
    else if (ecc99_reveal(ecc99_mask_from_bit(m->word[0] & 1u))) /* m's parity is public */
        invertible = ecc99_words_invert(value.word, value.word, m->word, bits, work);
    else
        invertible = invert_modulo_even(&value, &value, m, bits, work);
    *r = value;
    ecc99_wipe(&value, sizeof value);
    /* The returned status makes it public whether an inverse exists. */
    return ecc99_reveal(invertible) ? ECC99_OK : ecc99_nn_fail(r, ECC99_ERR_NOT_INVERTIBLE);
}

#endif
