/* Numbers as decimal text. */
#include "numbers.h"

#include <stdio.h>

ecc99_status parse_decimal(ecc99_nn *n, const char *text)
{
    ecc99_status status;

    ecc99_nn_set(n, 0);
    do {
        if (*text < '0' || *text > '9')
            return ECC99_ERR_ENCODING;
        status = ecc99_nn_mul_word(n, n, 10);
        if (status == ECC99_OK)
            status = ecc99_nn_add_word(n, n, (uint64_t)(*text - '0'));
    } while (status == ECC99_OK && *++text != '\0');
    return status;
}

ecc99_status print_decimal(const ecc99_nn *n)
{
    char text[ECC99_NN_BITS / 3 + 2]; /* a digit holds more than 3 bits */
    char *first = text + sizeof text - 1;
    ecc99_nn rest = *n;

    *first = '\0';
    do {
        uint64_t digit;
        ecc99_status status = ecc99_nn_divide_word(&rest, &digit, &rest, 10);

        if (status != ECC99_OK)
            return status;
        *--first = (char)('0' + digit);
    } while (!ecc99_nn_is_zero(&rest));
    (void)fputs(first, stdout);
    return ECC99_OK;
}
