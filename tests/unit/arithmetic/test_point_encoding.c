/* Points as bytes. A public key must be refused wherever a bare point is, and for the same cause.
 */
#include "../helpers/fixtures.h"

#define CHECK_FULL_REFUSED(data, len, status)                                                      \
    do {                                                                                           \
        CHECK_REFUSED(point, ecc99_point_import(&point, data, len, curve), status);                \
        CHECK_REFUSED(affine, ecc99_affine_import(&affine, data, len, curve), status);             \
        CHECK_REFUSED(key, ecc99_public_key_import(&key, curve, any_algorithm(), data, len),       \
                      status);                                                                     \
    } while (0)

#define CHECK_COMPRESSED_REFUSED(data, len, status)                                                \
    do {                                                                                           \
        CHECK_REFUSED(affine, ecc99_affine_import_compressed(&affine, data, len, curve), status);  \
        CHECK_REFUSED(key,                                                                         \
                      ecc99_public_key_import_compressed(&key, curve, any_algorithm(), data, len), \
                      status);                                                                     \
    } while (0)

static ecc99_affine affine;
static ecc99_point point;
static ecc99_public_key key;
static buffer full, compressed;

/* Sets full and compressed to the generator, or to its negative. */
static void encode_generator(int negated, const ecc99_curve *curve)
{
    ecc99_point g;

    ecc99_point_generator(&g, curve);
    if (negated)
        ecc99_point_negate(&g, &g, curve);
    CHECK_OK(ecc99_point_to_affine(&affine, &g, curve));
    CHECK_OK(ecc99_affine_export(OUT(full), &affine, curve));
    CHECK_OK(ecc99_affine_export_compressed(OUT(compressed), &affine, curve));
}

static int affine_is_the_encoded_point(const ecc99_curve *curve)
{
    buffer out;

    CHECK_OK(ecc99_affine_export(OUT(out), &affine, curve));
    SOIL(affine);
    return same_bytes(&out, &full);
}

static void every_form_gives_the_point_back(const ecc99_curve *curve)
{
    size_t size = ecc99_curve_field_size(curve);

    for (int negated = 0; negated < 2; negated++) {
        encode_generator(negated, curve);
        CHECK(full.len == 1 + 2 * size && full.data[0] == 4);
        CHECK(compressed.len == 1 + size && compressed.data[0] == 2 + full.data[2 * size] % 2);
        CHECK(memcmp(compressed.data + 1, full.data + 1, size) == 0);
        CHECK_OK(ecc99_affine_import(&affine, IN(full), curve));
        CHECK(affine_is_the_encoded_point(curve));
        CHECK_OK(ecc99_affine_import(&affine, full.data + 1, 2 * size, curve));
        CHECK(affine_is_the_encoded_point(curve));
        CHECK_OK(ecc99_affine_import_compressed(&affine, IN(compressed), curve));
        CHECK(affine_is_the_encoded_point(curve));
    }
}

static void a_point_off_the_curve_is_refused(const ecc99_curve *curve)
{
    encode_generator(0, curve);
    full.data[full.len - 1] ^= 1;
    CHECK_FULL_REFUSED(full.data, full.len, ECC99_ERR_POINT_NOT_ON_CURVE);
    CHECK_FULL_REFUSED(full.data + 1, full.len - 1, ECC99_ERR_POINT_NOT_ON_CURVE);
}

static void an_x_without_a_y_is_refused(const ecc99_curve *curve)
{
    int tries = 64; /* about half of all x have none */

    encode_generator(0, curve);
    memset(compressed.data + 1, 0, compressed.len - 1);
    while (tries-- != 0 && ecc99_affine_import_compressed(&affine, IN(compressed), curve) !=
                               ECC99_ERR_POINT_NOT_ON_CURVE)
        compressed.data[compressed.len - 1]++;
    CHECK_COMPRESSED_REFUSED(compressed.data, compressed.len, ECC99_ERR_POINT_NOT_ON_CURVE);
}

static void infinity_is_refused(const ecc99_curve *curve)
{
    static const uint8_t zeros[2 * ECC99_MAX_CURVE_SIZE] = {0};

    CHECK_FULL_REFUSED(zeros, 1, ECC99_ERR_POINT_INFINITY);
    CHECK_COMPRESSED_REFUSED(zeros, 1, ECC99_ERR_POINT_INFINITY);
    /* Some libraries write infinity as (0, 0). */
    CHECK(ecc99_affine_import(&affine, zeros, 2 * ecc99_curve_field_size(curve), curve) !=
          ECC99_OK);
}

static void a_coordinate_not_below_p_is_refused(const ecc99_curve *curve)
{
    size_t size = ecc99_curve_field_size(curve);
    uint8_t too_large[2][ECC99_MAX_CURVE_SIZE];
    ecc99_nn p;

    ecc99_curve_prime(&p, curve);
    CHECK_OK(ecc99_nn_export(too_large[0], size, &p));
    memset(too_large[1], 0xff, size);
    for (size_t i = 0; i < 2; i++) {
        for (size_t coordinate = 0; coordinate < 2; coordinate++) {
            encode_generator(0, curve);
            memcpy(full.data + 1 + coordinate * size, too_large[i], size);
            CHECK_FULL_REFUSED(full.data, full.len, ECC99_ERR_POINT_RANGE);
        }
        memcpy(compressed.data + 1, too_large[i], size);
        CHECK_COMPRESSED_REFUSED(compressed.data, compressed.len, ECC99_ERR_POINT_RANGE);
    }
}

static void a_wrong_length_is_refused(const ecc99_curve *curve)
{
    encode_generator(0, curve);
    for (size_t len = 0; len <= full.len + 1; len++) {
        if (len != full.len && len != full.len - 1)
            CHECK_FULL_REFUSED(full.data, len, ECC99_ERR_LENGTH);
        if (len != compressed.len)
            CHECK_COMPRESSED_REFUSED(compressed.data, len, ECC99_ERR_LENGTH);
    }
}

static void a_wrong_first_byte_is_refused(const ecc99_curve *curve)
{
    encode_generator(0, curve);
    for (unsigned first = 0; first < 256; first++) {
        full.data[0] = compressed.data[0] = (uint8_t)first;
        if (first != 4)
            CHECK_FULL_REFUSED(full.data, full.len, ECC99_ERR_ENCODING);
        if (first != 2 && first != 3)
            CHECK_COMPRESSED_REFUSED(compressed.data, compressed.len, ECC99_ERR_ENCODING);
    }
}

static void a_projective_point_has_the_same_bytes(const ecc99_curve *curve)
{
    ecc99_point g;
    buffer out;

    encode_generator(0, curve);
    ecc99_point_generator(&g, curve);
    CHECK_OK(ecc99_point_import(&point, IN(full), curve));
    CHECK(ecc99_point_equal(&point, &g, curve));

    ecc99_point_double(&point, &g, curve);
    ecc99_point_negate(&g, &g, curve);
    ecc99_point_add(&point, &point, &g, curve);
    CHECK_OK(ecc99_point_export(OUT(out), &point, curve));
    CHECK(same_bytes(&out, &full));
    CHECK_NO_OUTPUT_SIZED(out, full.len - 1,
                          ecc99_point_export(OUT_SIZED(out, full.len - 1), &point, curve),
                          ECC99_ERR_BUFFER);
    ecc99_point_add(&point, &point, &g, curve);
    CHECK_NO_OUTPUT(out, ecc99_point_export(OUT(out), &point, curve), ECC99_ERR_POINT_INFINITY);
    ecc99_wipe(&point, sizeof point);
    CHECK_NO_OUTPUT(out, ecc99_point_export(OUT(out), &point, curve), ECC99_ERR_NO_VALUE);
}

static void a_short_buffer_is_refused(const ecc99_curve *curve)
{
    buffer out;
    size_t size;

    encode_generator(0, curve);
    size = full.len - 1;
    CHECK_NO_OUTPUT_SIZED(out, size, ecc99_affine_export(OUT_SIZED(out, size), &affine, curve),
                          ECC99_ERR_BUFFER);
    size = compressed.len - 1;
    CHECK_NO_OUTPUT_SIZED(out, size,
                          ecc99_affine_export_compressed(OUT_SIZED(out, size), &affine, curve),
                          ECC99_ERR_BUFFER);
}

int main(void)
{
    if (any_algorithm() == NULL) {
        skip_tests("the build has no scheme for Weierstrass keys");
        return test_result();
    }
    RUN_ON_EACH_WEIERSTRASS(every_form_gives_the_point_back);
    RUN_ON_EACH_WEIERSTRASS(a_point_off_the_curve_is_refused);
    RUN_ON_EACH_WEIERSTRASS(an_x_without_a_y_is_refused);
    RUN_ON_EACH_WEIERSTRASS(infinity_is_refused);
    RUN_ON_EACH_WEIERSTRASS(a_coordinate_not_below_p_is_refused);
    RUN_ON_EACH_WEIERSTRASS(a_wrong_length_is_refused);
    RUN_ON_EACH_WEIERSTRASS(a_wrong_first_byte_is_refused);
    RUN_ON_EACH_WEIERSTRASS(a_projective_point_has_the_same_bytes);
    RUN_ON_EACH_WEIERSTRASS(a_short_buffer_is_refused);
    return test_result();
}
