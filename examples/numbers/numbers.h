/* What the examples primality and pollard_rho share. */
#ifndef EXAMPLE_NUMBERS_H
#define EXAMPLE_NUMBERS_H

#include <ecc99/nn.h>

/* Fails with ECC99_ERR_ENCODING unless text is one or more digits, or with ECC99_ERR_OVERFLOW. */
ecc99_status parse_decimal(ecc99_nn *n, const char *text);

/* Prints to standard output. */
ecc99_status print_decimal(const ecc99_nn *n);

/* Sets *prime to 1 or 0. A composite number is called prime with probability at most 2^-64. */
ecc99_status test_primality(int *prime, const ecc99_nn *n);

#endif
