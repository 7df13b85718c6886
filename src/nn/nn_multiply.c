/* The products and quotients of <ecc99/nn.h>. A call and its _var form share their code, and differ
 * only in whether they skip an operand's leading zero words. */
#include "nn/nn_public.h"

#if !ECC99_VERIFY_ONLY

#define WORDS ECC99_NN_WORDS

static ECC99_INLINE ecc99_status multiply_as(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b,
                                             ecc99_secrecy secrecy)
{
    ecc99_word product[2 * WORDS];
    ecc99_mask fits;

    if (r == NULL || a == NULL || b == NULL)
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    if (secrecy == ECC99_PUBLIC_INPUT)
        ecc99_wipe(product, sizeof product); /* a short product leaves the top words unwritten */
    ecc99_words_mul(product, a->word, ecc99_nn_operand_words(a, 0, secrecy), b->word,
                    ecc99_nn_operand_words(b, 0, secrecy));
    ecc99_words_copy(r->word, product, WORDS);
    fits = ecc99_words_is_zero(product + WORDS, WORDS);
    ecc99_wipe(product, sizeof product);
    return ecc99_nn_unless_overflow(r, fits);
}

ecc99_status ecc99_nn_mul(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b)
{
    return multiply_as(r, a, b, ECC99_SECRET_INPUT);
}

ecc99_status ecc99_nn_mul_var(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b)
{
    return multiply_as(r, a, b, ECC99_PUBLIC_INPUT);
}

static ECC99_INLINE ecc99_status divide_as(ecc99_nn *quotient, ecc99_nn *remainder,
                                           const ecc99_nn *a, const ecc99_nn *b,
                                           ecc99_secrecy secrecy)
{
    size_t bits, a_len, b_len;

    if (ecc99_overlap(quotient, sizeof *quotient, remainder, sizeof *remainder))
        return ECC99_ERR_OVERLAP;
    if (a == NULL || b == NULL)
        return ecc99_nn_fail(quotient, ecc99_nn_fail(remainder, ECC99_ERR_ARGUMENT));
    bits = ecc99_nn_divisor_bits(b, secrecy);
    if (bits == 0)
        return ecc99_nn_fail(quotient, ecc99_nn_fail(remainder, ECC99_ERR_DIVIDE_BY_ZERO));

    b_len = ECC99_WORDS_FOR(bits);
    a_len = ecc99_nn_operand_words(a, b_len, secrecy);
    ecc99_words_divide(quotient != NULL ? quotient->word : NULL,
                       remainder != NULL ? remainder->word : NULL, a->word, a_len, b->word, bits);
    if (quotient != NULL && a_len != WORDS)
        ecc99_words_set(quotient->word + a_len, 0, WORDS - a_len);
    if (remainder != NULL)
        ecc99_words_set(remainder->word + b_len, 0, WORDS - b_len);
    return ECC99_OK;
}

ecc99_status ecc99_nn_divide(ecc99_nn *quotient, ecc99_nn *remainder, const ecc99_nn *a,
                             const ecc99_nn *b)
{
    return divide_as(quotient, remainder, a, b, ECC99_SECRET_INPUT);
}

ecc99_status ecc99_nn_divide_var(ecc99_nn *quotient, ecc99_nn *remainder, const ecc99_nn *a,
                                 const ecc99_nn *b)
{
    return divide_as(quotient, remainder, a, b, ECC99_PUBLIC_INPUT);
}

#endif
