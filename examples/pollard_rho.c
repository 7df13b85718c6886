/* Arithmetic: factors the decimal numbers of the command line, by Pollard's rho method.
 *
 *     pollard_rho 18446744073709551617
 *     18446744073709551617 = 274177 * 67280421310721
 *
 * Finding a prime factor p takes about sqrt(p) steps, so a number whose two largest factors both
 * have more than about 20 digits keeps the program busy for hours. The _var calls reveal their
 * operands through their timing, so this is for public numbers only. */
#include "numbers/numbers.h"

#include <stdio.h>

/* x = x^2 + c, congruent modulo n. The next step's product reduces the sum. */
static ecc99_status advance(ecc99_nn *x, uint64_t c, const ecc99_nn *n)
{
    ecc99_status status = ecc99_nn_mod_mul_var(x, x, x, n);

    return status == ECC99_OK ? ecc99_nn_add_word(x, x, c) : status;
}

/* Two walkers follow the map x^2 + c, one twice as fast as the other. Modulo a prime factor p the
 * map has only p values, so the walkers soon meet, and p then divides the distance between them.
 * Sets divisor to a divisor of n above 1. It is n itself if they met modulo all of n at once. */
static ecc99_status walk_until_they_meet(ecc99_nn *divisor, uint64_t c, const ecc99_nn *n)
{
    ecc99_nn slow, fast, distance;
    ecc99_status status;

    ecc99_nn_set(&slow, 0);
    fast = slow;
    do {
        status = advance(&slow, c, n);
        for (int i = 0; i < 2 && status == ECC99_OK; i++)
            status = advance(&fast, c, n);
        if (status == ECC99_OK)
            status = ecc99_nn_compare(&fast, &slow) > 0 ? ecc99_nn_sub(&distance, &fast, &slow)
                                                        : ecc99_nn_sub(&distance, &slow, &fast);
        if (status != ECC99_OK)
            return status;
        ecc99_nn_gcd_var(divisor, &distance, n);
    } while (ecc99_nn_compare_word(divisor, 1) == 0);
    return ECC99_OK;
}

/* Some prime factor of n > 1. A composite divisor is split again, and a walk that fails to split it
 * is repeated with another map. */
static ecc99_status find_prime_factor(ecc99_nn *factor, const ecc99_nn *n)
{
    if (!ecc99_nn_get_bit(n, 0)) { /* no walk splits 4 */
        ecc99_nn_set(factor, 2);
        return ECC99_OK;
    }
    *factor = *n;
    for (uint64_t c = 1;; c++) {
        ecc99_nn composite = *factor;
        int prime;
        ecc99_status status = test_primality(&prime, factor);

        if (status != ECC99_OK || prime)
            return status;
        status = walk_until_they_meet(factor, c, &composite);
        if (status != ECC99_OK)
            return status;
    }
}

/* Prints the prime factors in the order in which they are found. */
static ecc99_status print_factors(const char *text)
{
    const char *separator = " = ";
    ecc99_nn rest, factor;
    ecc99_status status = parse_decimal(&rest, text);

    if (status != ECC99_OK)
        return status;
    if (ecc99_nn_compare_word(&rest, 2) < 0) {
        printf("%s has no factorisation\n", text);
        return ECC99_OK;
    }

    (void)fputs(text, stdout);
    while (status == ECC99_OK && ecc99_nn_compare_word(&rest, 1) > 0) {
        (void)fputs(separator, stdout);
        (void)fflush(stdout); /* the next factor may take long */
        separator = " * ";
        status = find_prime_factor(&factor, &rest);
        if (status == ECC99_OK)
            status = print_decimal(&factor);
        if (status == ECC99_OK)
            status = ecc99_nn_divide_var(&rest, NULL, &rest, &factor);
    }
    (void)putchar('\n');
    return status;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        (void)fputs("usage: pollard_rho NUMBER ...\n", stderr);
        return 2;
    }
    for (int i = 1; i < argc; i++) {
        ecc99_status status = print_factors(argv[i]);

        if (status != ECC99_OK) {
            (void)fprintf(stderr, "pollard_rho: '%s': %s\n", argv[i], ecc99_status_text(status));
            return 2;
        }
    }
    return 0;
}
