/* The lengths of public numbers. */
#include "nn/natural.h"

size_t ecc99_words_length_var(const ecc99_word *a, size_t len)
{
    while (len != 0 && a[len - 1] == 0)
        len--;
    return len;
}

size_t ecc99_words_bit_length_var(const ecc99_word *a, size_t len)
{
    size_t used = ecc99_words_length_var(a, len), bits;
    ecc99_word top;

    if (used == 0)
        return 0;
    top = a[used - 1];
    bits = (used - 1) * ECC99_WORD_BITS + 1;
    ECC99_UNROLL
    for (unsigned step = ECC99_WORD_BITS / 2; step != 0; step /= 2) {
        if (top >> step != 0) {
            top = (ecc99_word)(top >> step);
            bits += step;
        }
    }
    return bits;
}
