/* Natural numbers as arrays of len words, least significant first.
 *
 * Time depends on lengths, positions and counts only, except in the _var functions. An output may
 * be the same array as an input unless a contract says otherwise. */
#ifndef ECC99_NN_NATURAL_H
#define ECC99_NN_NATURAL_H

#include "words/arith.h"

#include <ecc99/nn.h>

void ecc99_words_set(ecc99_word *r, ecc99_word value, size_t len);
void ecc99_words_copy(ecc99_word *r, const ecc99_word *a, size_t len);
void ecc99_words_move_if(ecc99_word *r, const ecc99_word *a, ecc99_mask mask, size_t len);

/* r = a + (b & mask) and r = a - b. They return the carry or borrow, 0 or 1. The subtraction
 * takes a null r if only the borrow is wanted. */
ecc99_word ecc99_words_add_if(ecc99_word *r, const ecc99_word *a, const ecc99_word *b,
                              ecc99_mask mask, size_t len);
ecc99_word ecc99_words_sub(ecc99_word *r, const ecc99_word *a, const ecc99_word *b, size_t len);

static ECC99_INLINE ecc99_word ecc99_words_add(ecc99_word *r, const ecc99_word *a,
                                               const ecc99_word *b, size_t len)
{
    return ecc99_words_add_if(r, a, b, ecc99_mask_not(0), len);
}

/* r = (high, a) mod m by one conditional subtraction. high is an extra bit above a's top word, and
 * the whole number must be below 2m. */
void ecc99_words_reduce_once(ecc99_word *r, const ecc99_word *a, ecc99_word high,
                             const ecc99_word *m, size_t len);

ecc99_mask ecc99_words_is_zero(const ecc99_word *a, size_t len);
ecc99_mask ecc99_words_equal(const ecc99_word *a, const ecc99_word *b, size_t len);

static ECC99_INLINE ecc99_mask ecc99_words_less(const ecc99_word *a, const ecc99_word *b,
                                                size_t len)
{
    return ecc99_mask_from_bit(ecc99_words_sub(NULL, a, b, len));
}

/* Returns the bit of a at position, which must lie within a. */
static ECC99_INLINE int ecc99_words_bit(const ecc99_word *a, size_t position)
{
    return (int)(a[position / ECC99_WORD_BITS] >> position % ECC99_WORD_BITS & 1u);
}

/* Returns count bits of a, starting at position, for 0 < count < ECC99_WORD_BITS. Bits beyond the
 * end of a read as 0. */
ecc99_word ecc99_words_bits(const ecc99_word *a, size_t len, size_t position, unsigned count);

size_t ecc99_words_bit_length(const ecc99_word *a, size_t len);

/* The length of a public number without its leading zeros, in words and in bits. */
size_t ecc99_words_length_var(const ecc99_word *a, size_t len);
size_t ecc99_words_bit_length_var(const ecc99_word *a, size_t len);

/* Bits shifted out are lost. count may be of any size. */
void ecc99_words_shift_left(ecc99_word *r, const ecc99_word *a, size_t count, size_t len);
void ecc99_words_shift_right(ecc99_word *r, const ecc99_word *a, size_t count, size_t len);

/* Convert from and to big-endian bytes. bytes_len must not exceed the size of the words. */
void ecc99_words_from_bytes(ecc99_word *r, size_t len, const uint8_t *bytes, size_t bytes_len);
void ecc99_words_to_bytes(uint8_t *bytes, size_t bytes_len, const ecc99_word *a);

/* r has a_len + b_len words and overlaps neither input. */
void ecc99_words_mul(ecc99_word *r, const ecc99_word *a, size_t a_len, const ecc99_word *b,
                     size_t b_len);

/* Divides a, of at most 2 * ECC99_NN_WORDS words, by b, which has exactly b_bits > 0 bits and no
 * more words than a. quotient has a_len words and remainder as many as b; either may be null. */
void ecc99_words_divide(ecc99_word *quotient, ecc99_word *remainder, const ecc99_word *a,
                        size_t a_len, const ecc99_word *b, size_t b_bits);

/* 1 / odd modulo 2^ECC99_WORD_BITS. */
ecc99_word ecc99_word_inverse(ecc99_word odd);

#define ECC99_INVERT_RADIX (ECC99_LIMB_BITS - 2)
#define ECC99_INVERT_LIMBS(bits) (5 * ((bits) / ECC99_INVERT_RADIX + 1))

/* Whether a function must take constant time, or may go faster because its input is public. */
typedef enum {
    ECC99_SECRET_INPUT,
    ECC99_PUBLIC_INPUT
} ecc99_secrecy;

/* r = 1 / a mod m, for an odd m > 1 of the given bits and a < m. Returns whether the inverse
 * exists. If it does not, r is meaningless, except that a = 0 gives r = 0. work is scratch space of
 * ECC99_INVERT_LIMBS(bits) limbs. */
ecc99_mask ecc99_words_invert_as(ecc99_word *r, const ecc99_word *a, const ecc99_word *m,
                                 size_t bits, ecc99_limb *work, ecc99_secrecy secrecy);
#define ecc99_words_invert(r, a, m, bits, work)                                                    \
    ecc99_words_invert_as(r, a, m, bits, work, ECC99_SECRET_INPUT)

/* Shows a as 0x... through ecc99_ext_print, in variable time. */
void ecc99_words_print(const ecc99_word *a, size_t len);

#endif
