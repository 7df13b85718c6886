/* The only place where a sign, a carry or a comparison that may be secret is turned into a mask.
 *
 * If an optimiser can tell that a value has only two cases, it may choose between them with a
 * branch, as Clang does for Cortex-M0. So each function here passes both its operand and its result
 * through the barrier ecc99_opaque. Do not make a mask anywhere else, whether by shifting a sign
 * bit, negating a bit or using C's comparison operators. */
#ifndef ECC99_WORDS_MASKS_H
#define ECC99_WORDS_MASKS_H

#include "words/extensions.h"

/* A condition that may be secret: all bits set for true, and zero for false. */
typedef ecc99_word ecc99_mask;

/* The sign of a two's complement number, as 0 or 1. */
static ECC99_INLINE ecc99_word ecc99_top_bit(ecc99_word a)
{
    return ecc99_opaque((ecc99_word)(ecc99_opaque(a) >> (ECC99_WORD_BITS - 1)));
}

/* bit is 0 or 1. */
static ECC99_INLINE ecc99_mask ecc99_mask_from_bit(ecc99_word bit)
{
    return ecc99_opaque((ecc99_word)(0u - ecc99_opaque(bit)));
}

/* Whether a is negative as a two's complement number. */
static ECC99_INLINE ecc99_mask ecc99_mask_if_negative(ecc99_word a)
{
    return ecc99_opaque((ecc99_word)(0u - (ecc99_opaque(a) >> (ECC99_WORD_BITS - 1))));
}

static ECC99_INLINE ecc99_mask ecc99_mask_if_zero(ecc99_word a)
{
    return ecc99_mask_if_negative((ecc99_word)(~a & (a - 1u)));
}

/* Four masks of one byte each: a byte of the result is ff if that byte of x has the given bit, from
 * 0 to 7, and otherwise 0. The result has 16 cases, so it needs no barrier. It is not written as
 * 255 times each bit, which a compiler may turn into a call of its multiply routine. */
static ECC99_INLINE uint32_t ecc99_byte_masks_from_bit(uint32_t x, unsigned bit)
{
    const uint32_t top_bits = x << (7 - bit) & UINT32_C(0x80808080);

    return top_bits | (top_bits - (top_bits >> 7));
}

static ECC99_INLINE ecc99_mask ecc99_mask_not(ecc99_mask mask)
{
    return (ecc99_mask)~mask;
}

/* mask ? a : b */
static ECC99_INLINE ecc99_word ecc99_select(ecc99_mask mask, ecc99_word a, ecc99_word b)
{
    return (ecc99_word)(b ^ (mask & (a ^ b)));
}

#endif
