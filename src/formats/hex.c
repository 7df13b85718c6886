/* Hexadecimal text, in constant time. */
#include "formats/digits.h"

#include <ecc99/hex.h>

static char hex_character(ecc99_word value)
{
    return (char)(ecc99_map_run(value, 0, 9, '0') | ecc99_map_run(value, 10, 15, 'a'));
}

static ecc99_word hex_digit(char character)
{
    ecc99_word code = (uint8_t)character;

    return ecc99_map_run(code, '0', '9', ECC99_IS_DIGIT) |
           ecc99_map_run(code, 'a', 'f', ECC99_IS_DIGIT + 10) |
           ecc99_map_run(code, 'A', 'F', ECC99_IS_DIGIT + 10);
}

ecc99_status ecc99_hex_encode(char *text, size_t text_size, size_t *text_len, const uint8_t *bytes,
                              size_t len)
{
    if (ecc99_clear_output((uint8_t *)text, text_size, text_len) != ECC99_OK || bytes == NULL)
        return ECC99_ERR_ARGUMENT;
    if (len > text_size / 2)
        return ECC99_ERR_BUFFER;

    for (size_t i = 0; i < len; i++) {
        text[2 * i] = hex_character(bytes[i] >> 4);
        text[2 * i + 1] = hex_character(bytes[i] & 0xf);
    }
    *text_len = 2 * len;
    return ECC99_OK;
}

ecc99_status ecc99_hex_decode(uint8_t *bytes, size_t bytes_size, size_t *bytes_len,
                              const char *text, size_t text_len)
{
    ecc99_word all_digits = ECC99_IS_DIGIT;
    size_t len = text_len / 2;

    if (ecc99_clear_output(bytes, bytes_size, bytes_len) != ECC99_OK || text == NULL)
        return ECC99_ERR_ARGUMENT;
    if (text_len % 2 != 0)
        return ECC99_ERR_ENCODING;
    if (len > bytes_size)
        return ECC99_ERR_BUFFER;

    for (size_t i = 0; i < len; i++) {
        ecc99_word high = hex_digit(text[2 * i]), low = hex_digit(text[2 * i + 1]);

        all_digits &= high & low;
        bytes[i] = (uint8_t)(high << 4 | (low & 0xf));
    }
    /* The status tells this anyway. */
    if (ecc99_reveal(ecc99_mask_if_zero(all_digits))) {
        ecc99_wipe(bytes, len);
        return ECC99_ERR_ENCODING;
    }
    *bytes_len = len;
    return ECC99_OK;
}
