/* Arithmetic: the Miller-Rabin test, on the decimal numbers of the command line.
 *
 *     primality 561 170141183460469231731687303715884105727 */
#include "numbers/numbers.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc < 2) {
        (void)fputs("usage: primality NUMBER ...\n", stderr);
        return 2;
    }
    for (int i = 1; i < argc; i++) {
        ecc99_nn n;
        ecc99_status status = parse_decimal(&n, argv[i]);
        int prime = 0;

        if (status == ECC99_OK)
            status = test_primality(&prime, &n);
        if (status != ECC99_OK) {
            (void)fprintf(stderr, "primality: '%s': %s\n", argv[i], ecc99_status_text(status));
            return 2;
        }
        printf("%s is %s\n", argv[i], prime ? "probably prime" : "not prime");
    }
    return 0;
}
