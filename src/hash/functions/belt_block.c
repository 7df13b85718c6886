/* belt-block (STB 34.101.31 section 6.1.3), in constant time.
 *
 * The usual implementation looks its S-box up in a table, which leaks the key through the cache.
 * This one computes the S-box, for the four bytes of a word at once. Let T be one step of the
 * 8-bit shift register in next_state. With y = x - 11 modulo 256, the S-box maps x to 0 if y is
 * 255, and otherwise to T^(116 y) applied to the byte 0x8e. Split y into its nibbles, 16 h + l:
 *
 *     S(x) = T^(116 * 16 h) (T^(116 l) (0x8e))
 *
 * The inner byte is one of 16 constants. T is linear, so each power of T is a polynomial in T of
 * degree below 8, and the outer map is one of 16 such polynomials. Both are chosen with masks. */
#include "hash/functions/belt_block.h"

#include "words/masks.h"

#if ECC99_ANY_BELT

#include "hash/generated/belt_block_constants.h"

#define EACH_BYTE(value) (UINT32_C(0x01010101) * (value))

/* In each byte of the word, T(t) = t >> 1 | parity(t & 0x63) << 7. */
static ECC99_INLINE uint32_t next_state(uint32_t t)
{
    uint32_t pairs = t ^ t >> 1;

    return (t >> 1 & EACH_BYTE(0x7f)) | ((pairs << 7 ^ pairs << 2) & EACH_BYTE(0x80));
}

/* Each byte of the result is the entry that the low nibble of the same byte of indices selects.
 * An entry holds its value in all four bytes, and all 16 entries are read. */
static ECC99_INLINE uint32_t select_by_nibble(const uint32_t *entries, uint32_t indices)
{
    uint32_t kept[8];
    const uint32_t *from = entries;

    ECC99_UNROLL
    for (unsigned bit = 4; bit-- != 0; from = kept) {
        const unsigned half = 1u << bit;
        const uint32_t mask = ecc99_byte_masks_from_bit(indices, bit);

        ECC99_UNROLL
        for (unsigned i = 0; i < half; i++)
            kept[i] = from[i] ^ (mask & (from[i] ^ from[half + i]));
    }
    return kept[0];
}

/* Puts each byte of x through the S-box. */
static ECC99_NOINLINE uint32_t substitute(uint32_t x)
{
    /* Adds 256 - 11 to each byte. The top bits are added apart, so that no carry leaves a byte. */
    const uint32_t y = ((x & EACH_BYTE(0x7f)) + EACH_BYTE(0x75)) ^ (~x & EACH_BYTE(0x80));
    const uint32_t is_255 =
        ecc99_byte_masks_from_bit(y & ((y & EACH_BYTE(0x7f)) + EACH_BYTE(1)), 7);
    const uint32_t state = select_by_nibble(low_nibble_states, y);
    const uint32_t polynomial = select_by_nibble(high_nibble_polynomials, y >> 4);
    uint32_t result = 0;

    /* Horner's rule */
    ECC99_UNROLL
    for (unsigned degree = 8; degree-- != 0;)
        result = next_state(result) ^ (state & ecc99_byte_masks_from_bit(polynomial, degree));
    return result & ~is_255;
}

/* The standard's G_r. */
static ECC99_INLINE uint32_t g(uint32_t x, unsigned r)
{
    return rotate_left32(substitute(x), r);
}

ECC99_NOINLINE void ecc99_belt_encrypt(uint32_t *block, const uint32_t *key)
{
    uint32_t a = block[0], b = block[1], c = block[2], d = block[3];
    unsigned next = 0; /* the key's words are used in turn, seven in each round */

    for (unsigned round = 1; round <= 8; round++) {
        uint32_t e, old_a;

        ECC99_FEED_WATCHDOG();
        b ^= g(a + key[next++ % 8], 5);
        c ^= g(d + key[next++ % 8], 21);
        a -= g(b + key[next++ % 8], 13);
        e = g(b + c + key[next++ % 8], 21) ^ round;
        b += e;
        c -= e;
        d += g(c + key[next++ % 8], 13);
        b ^= g(a + key[next++ % 8], 21);
        c ^= g(d + key[next++ % 8], 5);

        old_a = a;
        a = b;
        b = d;
        d = c;
        c = old_a;
    }
    block[0] = b;
    block[1] = d;
    block[2] = a;
    block[3] = c;
}

#endif
