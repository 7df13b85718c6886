/* Reading and writing the little-endian numbers of GOST's and BIGN's key files. */
#include "formats/keys/little_endian_key.h"

#include "curves/point_encoding.h"

#if !ECC99_VERIFY_ONLY
ecc99_status ecc99_little_endian_import_secret(ecc99_private_key *key, const ecc99_curve *curve,
                                               ecc99_algorithm algorithm,
                                               const ecc99_key_parts *parts)
{
    uint8_t secret[ECC99_MAX_CURVE_SIZE];
    ecc99_status status;

    ecc99_reverse(secret, parts->secret.at, parts->secret.len);
    status = ecc99_private_key_import(key, curve, algorithm, secret, parts->secret.len);
    ecc99_wipe(secret, sizeof secret);
    return status;
}
#endif

ecc99_status ecc99_little_endian_import_point(ecc99_public_key *key, const ecc99_curve *curve,
                                              ecc99_algorithm algorithm, const ecc99_span *point)
{
    uint8_t x_and_y[2 * ECC99_MAX_CURVE_SIZE];
    size_t size = point->len / 2;

    ecc99_reverse(x_and_y, point->at, size);
    ecc99_reverse(x_and_y + size, point->at + size, size);
    return ecc99_public_key_import(key, curve, algorithm, x_and_y, point->len);
}

static int is_coordinate(const uint8_t *little_endian, const ecc99_word *value,
                         const ecc99_curve *curve)
{
    uint8_t expected[ECC99_MAX_CURVE_SIZE];
    size_t size = ecc99_curve_field_size(curve);

    ecc99_coordinate_encode(expected, value, curve);
    for (size_t i = 0; i < size; i++) {
        if (little_endian[i] != expected[size - 1 - i])
            return 0;
    }
    return 1;
}

int ecc99_little_endian_encodes_point(const ecc99_span *encoded, const ecc99_affine *point,
                                      const ecc99_curve *curve)
{
    return is_coordinate(encoded->at, point->x, curve) &&
           is_coordinate(encoded->at + encoded->len / 2, point->y, curve);
}

void ecc99_put_reversed(ecc99_writer *writer, const uint8_t *bytes, size_t len)
{
    while (len != 0)
        ecc99_put_byte(writer, bytes[--len]);
}

void ecc99_little_endian_put_secret(ecc99_writer *writer, const ecc99_span *secret)
{
    size_t start = ecc99_der_begin(writer, ECC99_DER_OCTET_STRING);

    ecc99_put_reversed(writer, secret->at, secret->len);
    ecc99_der_end(writer, start);
}
