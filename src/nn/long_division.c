/* Long division of word arrays, in constant time. No divide instruction is used, because its time
 * depends on its operands. Below, B is 2^ECC99_WORD_BITS.
 *
 * Each digit of the quotient comes from estimate_digit, which divides the two-word number
 * (high, low) by a divisor whose top bit is set, for high <= divisor. A quotient that does not fit
 * a word gives the largest word. Its last argument is reciprocal_of(divisor). */
#include "nn/natural.h"
#include "words/carries.h"

#if ECC99_SMALL || ECC99_SOFTWARE_MULTIPLY

/* Dividing bit by bit takes the least code, and it is also the faster way on a processor that
 * multiplies bit by bit. It needs no reciprocal. */
#define reciprocal_of(divisor) 0

static ecc99_word estimate_digit(ecc99_word high, ecc99_word low, ecc99_word divisor,
                                 ecc99_word reciprocal)
{
    ecc99_mask capped = ecc99_mask_if_zero(high ^ divisor);

    (void)reciprocal;
    for (unsigned i = 0; i < ECC99_WORD_BITS; i++) {
        ecc99_word spilled = ecc99_top_bit(high), borrow = 0;
        ecc99_word shifted = (ecc99_word)(high << 1 | ecc99_top_bit(low));
        ecc99_word reduced = ecc99_sub_borrow(shifted, divisor, &borrow);
        ecc99_word fits = spilled | (borrow ^ 1u);

        high = ecc99_select(ecc99_mask_from_bit(fits), reduced, shifted);
        low = (ecc99_word)(low << 1 | fits);
    }
    return low | capped;
}

#else

static ECC99_INLINE ecc99_mask word_is_less(ecc99_word a, ecc99_word b)
{
    ecc99_word borrow = 0;

    (void)ecc99_sub_borrow(a, b, &borrow);
    return ecc99_mask_from_bit(borrow);
}

/* Returns the low word of the shortfall B^2 - 1 - (B + v) * divisor, and sets its high word. */
static ECC99_INLINE ecc99_word shortfall(ecc99_word *high, ecc99_word v, ecc99_word divisor)
{
    ecc99_word carry = 0, low = ecc99_mul_add(v, divisor, 0, &carry);

    *high = (ecc99_word) ~(carry + divisor);
    return (ecc99_word)~low;
}

/* floor((B^2 - 1) / divisor) - B, by Newton's iteration from v = 0.
 *
 * Each round adds (B + v) * shortfall / B^2 to v, rounded down, and so never overshoots. It takes a
 * shortfall of s - 1 to less than s^2 / B^2 + B + divisor, where the last two terms come from
 * rounding. s starts at no more than B^2 / 2, so one round for each doubling of the word's bits
 * brings it below 4B, and one more below B + divisor + 16. That is less than 4 * divisor, so the
 * result is at most 3 too small. */
static ecc99_word reciprocal_of(ecc99_word divisor)
{
    ecc99_word v = 0, high, low;

    for (unsigned bits = 1; bits <= ECC99_WORD_BITS; bits *= 2) {
        ecc99_word product_high = 0;

        (void)shortfall(&high, v, divisor);
        (void)ecc99_mul_add(high, v, 0, &product_high);
        v = (ecc99_word)(v + high + product_high);
    }

    /* Add 1 for each further divisor that fits in the shortfall. Once one does not fit, the
     * shortfall stays negative. */
    low = shortfall(&high, v, divisor);
    for (int round = 0; round < 3; round++) {
        ecc99_word borrow = 0;

        low = ecc99_sub_borrow(low, divisor, &borrow);
        high = (ecc99_word)(high - borrow);
        v = (ecc99_word)(v + (ecc99_top_bit(high) ^ 1u));
    }
    return v;
}

/* Algorithm 4 of Moller and Granlund, "Improved division by invariant integers" (2011), with masks
 * for its two corrections. A mask is -1, so adding one takes 1 from the digit. */
static ecc99_word estimate_digit(ecc99_word high, ecc99_word low, ecc99_word divisor,
                                 ecc99_word reciprocal)
{
    ecc99_word digit = 0, fraction = ecc99_mul_add(reciprocal, high, low, &digit), rest;
    ecc99_mask too_large, too_small;

    digit = (ecc99_word)(digit + high + 1u);
    rest = (ecc99_word)(low - ecc99_mul_low(digit, divisor));
    too_large = word_is_less(fraction, rest);
    rest = (ecc99_word)(rest + (divisor & too_large));
    too_small = ecc99_mask_not(word_is_less(rest, divisor));
    return (ecc99_word)(digit + too_large - too_small) | ecc99_mask_if_zero(high ^ divisor);
}

#endif

/* One step of long division. Divides the len + 1 words of part by the divisor, whose top bit is
 * set; leaves the remainder in part and returns the quotient digit. The estimated digit is at most
 * 2 too large (Knuth, TAOCP 4.3.1, theorem B), so two masked corrections are enough. */
static ecc99_word divide_step(ecc99_word *part, const ecc99_word *divisor, ecc99_word reciprocal,
                              size_t len)
{
    ecc99_word digit = estimate_digit(part[len], part[len - 1], divisor[len - 1], reciprocal);
    ecc99_word carry = 0, borrow = 0;

    ECC99_FEED_WATCHDOG();
    for (size_t i = 0; i < len; i++)
        part[i] = ecc99_sub_borrow(part[i], ecc99_mul_add(digit, divisor[i], 0, &carry), &borrow);
    part[len] = ecc99_sub_borrow(part[len], carry, &borrow);

    for (int round = 0; round < 2; round++) {
        ecc99_mask negative = ecc99_mask_if_negative(part[len]);

        carry = ecc99_words_add_if(part, part, divisor, negative, len);
        part[len] = (ecc99_word)(part[len] + carry);
        digit = (ecc99_word)(digit + negative);
    }
    return digit;
}

void ecc99_words_divide(ecc99_word *quotient, ecc99_word *remainder, const ecc99_word *a,
                        size_t a_len, const ecc99_word *b, size_t b_bits)
{
    ecc99_word rest[2 * ECC99_NN_WORDS + 1], divisor[ECC99_NN_WORDS], reciprocal;
    size_t b_len = ECC99_WORDS_FOR(b_bits), shift = b_len * ECC99_WORD_BITS - b_bits;

    ECC99_ASSERT(b_len != 0 && b_len <= a_len && a_len < ECC99_COUNT(rest));
    ecc99_words_copy(rest, a, a_len);
    rest[a_len] = 0;
    ecc99_words_shift_left(rest, rest, shift, a_len + 1);
    ecc99_words_shift_left(divisor, b, shift, b_len);
    reciprocal = reciprocal_of(divisor[b_len - 1]);

    for (size_t i = a_len; i-- != 0;) {
        ecc99_word digit =
            i + b_len <= a_len ? divide_step(rest + i, divisor, reciprocal, b_len) : 0;

        if (quotient != NULL)
            quotient[i] = digit;
    }
    if (remainder != NULL)
        ecc99_words_shift_right(remainder, rest, shift, b_len);
    ecc99_wipe(rest, sizeof rest);
    ecc99_wipe(divisor, sizeof divisor);
}
