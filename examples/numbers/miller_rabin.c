/* The Miller-Rabin test, for public numbers. */
#include "numbers.h"

#define ROUNDS 32 /* a composite passes each with probability at most 1/4 */

/* One round, for an odd n > 1. Write n - 1 = d * 2^s with d odd. If n is prime, then either
 * base^d = 1, or base^d reaches -1 after at most s - 1 squarings. */
static ecc99_status try_random_base(int *passes, const ecc99_nn *n)
{
    ecc99_nn minus_one, d, x;
    size_t s = 0;
    ecc99_status status = ecc99_nn_sub_word(&minus_one, n, 1);

    if (status != ECC99_OK)
        return status;
    while (!ecc99_nn_get_bit(&minus_one, s))
        s++;
    ecc99_nn_shift_right(&d, &minus_one, s);

    status = ecc99_nn_random_below(&x, &minus_one);
    if (status == ECC99_OK)
        status = ecc99_nn_add_word(&x, &x, 1);
    if (status == ECC99_OK)
        status = ecc99_nn_mod_pow(&x, &x, &d, n);
    *passes = ecc99_nn_compare_word(&x, 1) == 0;
    for (; s > 0 && status == ECC99_OK && !*passes; s--) {
        *passes = ecc99_nn_compare(&x, &minus_one) == 0;
        status = ecc99_nn_mod_mul_var(&x, &x, &x, n);
    }
    return status;
}

ecc99_status test_primality(int *prime, const ecc99_nn *n)
{
    ecc99_status status = ECC99_OK;

    if (!ecc99_nn_get_bit(n, 0)) {
        *prime = ecc99_nn_compare_word(n, 2) == 0;
        return ECC99_OK;
    }
    *prime = ecc99_nn_compare_word(n, 1) > 0;
    for (int round = 0; round < ROUNDS && *prime && status == ECC99_OK; round++)
        status = try_random_base(prime, n);
    return status;
}
