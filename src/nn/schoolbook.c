/* Schoolbook multiplication of word arrays. */
#include "nn/natural.h"
#include "words/carries.h"

void ecc99_words_mul(ecc99_word *r, const ecc99_word *a, size_t a_len, const ecc99_word *b,
                     size_t b_len)
{
    ecc99_words_set(r, 0, a_len);
    for (size_t i = 0; i < b_len; i++) {
        ecc99_word carry = 0;

        ECC99_FEED_WATCHDOG();
        for (size_t j = 0; j < a_len; j++)
            r[i + j] = ecc99_mul_add(a[j], b[i], r[i + j], &carry);
        r[i + a_len] = carry;
    }
}
