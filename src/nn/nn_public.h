/* Helpers for the public calls of <ecc99/nn.h> and <ecc99/fp.h>. */
#ifndef ECC99_NN_NN_PUBLIC_H
#define ECC99_NN_NN_PUBLIC_H

#include "nn/natural.h"

/* Zeroes r, unless it is null, and returns status. */
static ECC99_INLINE ecc99_status ecc99_nn_fail(ecc99_nn *r, ecc99_status status)
{
    return ecc99_fail(r, sizeof *r, status);
}

/* Returns ECC99_OK if the result fits, and otherwise zeroes r and fails. The status is public, so
 * whether the result overflowed becomes public too. */
static inline ecc99_status ecc99_nn_unless_overflow(ecc99_nn *r, ecc99_mask fits)
{
    if (ecc99_reveal(fits)) /* public status */
        return ECC99_OK;
    return ecc99_nn_fail(r, ECC99_ERR_OVERFLOW);
}

/* The bit length of a modulus, divisor or bound. <ecc99/nn.h> states that this length is public. */
static inline size_t ecc99_nn_public_bits(const ecc99_nn *a)
{
    size_t bits = ecc99_nn_bit_length(a);

    ECC99_DECLASSIFY(&bits, sizeof bits);
    return bits;
}

/* The same for a call that has a _var form, which finds the length sooner. */
static ECC99_INLINE size_t ecc99_nn_divisor_bits(const ecc99_nn *a, ecc99_secrecy secrecy)
{
    return secrecy == ECC99_PUBLIC_INPUT ? ecc99_words_bit_length_var(a->word, ECC99_NN_WORDS)
                                         : ecc99_nn_public_bits(a);
}

/* How many words of an operand a call processes. For a secret that is all of them. Otherwise it is
 * those up to the highest that is not zero, and no fewer than least. */
static ECC99_INLINE size_t ecc99_nn_operand_words(const ecc99_nn *a, size_t least,
                                                  ecc99_secrecy secrecy)
{
    if (secrecy == ECC99_SECRET_INPUT)
        return ECC99_NN_WORDS;
    return least + ecc99_words_length_var(a->word + least, ECC99_NN_WORDS - least);
}

/* How many exponent bits an exponentiation processes: the modulus's bit length, or the exponent's
 * own if that is greater. */
static inline size_t ecc99_nn_exponent_bits(const ecc99_nn *exponent, size_t modulus_bits)
{
    ecc99_word own = (ecc99_word)ecc99_nn_bit_length(exponent), least = (ecc99_word)modulus_bits;
    size_t bits = (size_t)ecc99_select(ecc99_words_less(&own, &least, 1), least, own);

    /* The public headers state that an exponent's length is revealed if it exceeds the
     * modulus's. */
    ECC99_DECLASSIFY(&bits, sizeof bits);
    return bits;
}

#endif
