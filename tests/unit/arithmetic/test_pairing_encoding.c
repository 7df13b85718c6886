/* The bytes of G1, G2 and GT. */
#include "../helpers/each_pairing.h"

static const ecc99_pairing *current;
static size_t current_group;
static ecc99_point p;
static ecc99_g2 q;
static buffer out;

/* Imports into p for G1, or into q for G2. */
static ecc99_status import(const uint8_t *bytes, size_t len)
{
    return current_group == 1 ? ecc99_g1_import(&p, bytes, len, current)
                              : ecc99_g2_import(&q, bytes, len, current);
}

static ecc99_status export_as(int compressed, uint8_t *bytes, size_t size, size_t *len)
{
    if (current_group == 1)
        return (compressed ? ecc99_g1_export_compressed : ecc99_g1_export)(bytes, size, len, &p,
                                                                           current);
    return (compressed ? ecc99_g2_export_compressed : ecc99_g2_export)(bytes, size, len, &q,
                                                                       current);
}

static void check_is_refused(const buffer *bytes, ecc99_status status)
{
    if (current_group == 1)
        CHECK_REFUSED(p, import(IN(*bytes)), status);
    else
        CHECK_REFUSED(q, import(IN(*bytes)), status);
}

static void choose(size_t group, const ecc99_curve *curve)
{
    current_group = group;
    current = ecc99_pairing_of(curve);
    ecc99_point_generator(&p, curve);
    ecc99_g2_generator(&q, current);
}

/* Checks that importing either form and exporting the other agree. Returns the compressed form. */
static buffer round_trip(const ecc99_curve *curve)
{
    size_t y_size = coordinate_numbers(current_group, curve) * ecc99_curve_field_size(curve);
    buffer forms[2];

    for (int i = 0; i < 2; i++) {
        size_t size = compressed_size(current_group, curve) + (i ? 0 : y_size);

        CHECK(size <= (current_group == 1 ? ECC99_MAX_G1_SIZE : ECC99_MAX_G2_SIZE));
        CHECK_OK(export_as(i, OUT_SIZED(forms[i], size)));
        CHECK(forms[i].len == size);
        CHECK_NO_OUTPUT_SIZED(out, size - 1, export_as(i, OUT_SIZED(out, size - 1)),
                              ECC99_ERR_BUFFER);
    }
    for (int i = 0; i < 2; i++) {
        memset(&p, DIRT, current_group == 1 ? sizeof p : 0);
        memset(&q, DIRT, current_group == 2 ? sizeof q : 0);
        CHECK_OK(import(IN(forms[i])));
        CHECK_OK(export_as(!i, OUT(out)));
        CHECK(same_bytes(&out, &forms[!i]));
    }
    return forms[1];
}

static void points_survive_both_forms(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    for (size_t group = 1; group <= 2; group++) {
        buffer plus, minus, infinity = compressed_infinity(group, curve);

        choose(group, curve);
        plus = round_trip(curve);
        ecc99_point_negate(&p, &p, curve);
        ecc99_g2_negate(&q, &q, pairing);
        minus = round_trip(curve);
        minus.data[0] ^= FLAG_LARGER_Y;
        CHECK(same_bytes(&plus, &minus));
        ecc99_point_infinity(&p, curve);
        ecc99_g2_infinity(&q, pairing);
        plus = round_trip(curve);
        CHECK(same_bytes(&plus, &infinity));
    }
}

/* Such a curve has b = 0, and so the point (0, 0), of order 2. */
static int is_supersingular(const ecc99_curve *curve)
{
    return has_pairing(curve) && strcmp(ecc99_curve_describe(curve)->name, "SS_P1536") == 0;
}

static void check_bad_whole_points(const ecc99_curve *curve)
{
    size_t size = ecc99_curve_field_size(curve);
    buffer good, bytes;
    ecc99_nn prime;

    CHECK_OK(export_as(0, OUT(good)));
    for (unsigned flags = FLAG_LARGER_Y; flags <= 0xff; flags += FLAG_LARGER_Y) {
        bytes = good;
        bytes.data[0] |= (uint8_t)flags;
        check_is_refused(&bytes, ECC99_ERR_ENCODING);
    }
    bytes = good;
    bytes.data[bytes.len - 1] ^= 2;
    check_is_refused(&bytes, ECC99_ERR_POINT_NOT_ON_CURVE);
    ecc99_curve_prime(&prime, curve);
    CHECK_OK(ecc99_nn_export(bytes.data + bytes.len - size, size, &prime));
    check_is_refused(&bytes, ECC99_ERR_POINT_RANGE);
    memset(bytes.data, 0, bytes.len);
    check_is_refused(&bytes, is_supersingular(curve) ? ECC99_ERR_POINT_SUBGROUP
                                                     : ECC99_ERR_POINT_NOT_ON_CURVE);
}

static void bad_points_are_refused(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    (void)pairing;
    for (size_t group = 1; group <= 2; group++) {
        choose(group, curve);
        check_bad_whole_points(curve);
        for_each_bad_point(check_is_refused, group, curve);
    }
}

static void the_point_of_order_two_is_refused(const ecc99_curve *curve,
                                              const ecc99_pairing *pairing)
{
    (void)pairing;
    for (size_t group = 1; group <= 2; group++) {
        buffer bytes = compressed_infinity(group, curve);

        choose(group, curve);
        bytes.data[0] = FLAG_COMPRESSED;
        check_is_refused(&bytes, ECC99_ERR_POINT_SUBGROUP);
        bytes.data[0] |= FLAG_LARGER_Y;
        check_is_refused(&bytes, ECC99_ERR_POINT_SUBGROUP);
    }
}

/* G1 and G2 are then one group, so the bytes of a point serve in both, and e(P, Q) = e(Q, P). */
static void a_supersingular_pairing_is_symmetric(const ecc99_curve *curve,
                                                 const ecc99_pairing *pairing)
{
    buffer points[2];
    ecc99_gt values[2];

    for (size_t i = 0; i < 2; i++) {
        ecc99_scalar k;

        seeded_scalar(&k, curve);
        ecc99_point_mul_base(&p, &k, curve);
        CHECK_OK(ecc99_g1_export(OUT(points[i]), &p, pairing));
    }
    for (size_t i = 0; i < 2; i++) {
        CHECK_OK(ecc99_g1_import(&p, IN(points[i]), pairing));
        CHECK_OK(ecc99_g2_import(&q, IN(points[1 - i]), pairing));
        ecc99_pair(&values[i], &p, &q, pairing);
    }
    CHECK(ecc99_gt_equal(&values[0], &values[1], pairing) && !ecc99_gt_is_one(&values[0], pairing));
}

static void gt_imports_only_its_own_elements(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    size_t number = ecc99_curve_field_size(curve), len, none;
    uint8_t bytes[ECC99_MAX_GT_SIZE];
    ecc99_gt value, copy;
    ecc99_nn prime;

    choose(1, curve);
    ecc99_pair(&value, &p, &q, pairing);
    CHECK_OK(ecc99_gt_export(bytes, embedding_degree(curve) * number, &len, &value, pairing));
    CHECK(len == embedding_degree(curve) * number);
    CHECK_OK(ecc99_gt_import(&copy, bytes, len, pairing));
    CHECK(ecc99_gt_equal(&copy, &value, pairing));
    CHECK_REFUSED(copy, ecc99_gt_import(&copy, bytes, len - 1, pairing), ECC99_ERR_LENGTH);
    bytes[len - 1] ^= 1;
    CHECK_REFUSED(copy, ecc99_gt_import(&copy, bytes, len, pairing), ECC99_ERR_POINT_SUBGROUP);
    ecc99_curve_prime(&prime, curve);
    CHECK_OK(ecc99_nn_export(bytes + len - number, number, &prime));
    CHECK_REFUSED(copy, ecc99_gt_import(&copy, bytes, len, pairing), ECC99_ERR_RANGE);

    CHECK_STATUS(ecc99_gt_export(bytes, len - 1, &none, &value, pairing), ECC99_ERR_BUFFER);
    CHECK(none == 0 && all_zero(bytes, len - 1));
    bytes[len - 1] = 0;
    CHECK_REFUSED(copy, ecc99_gt_import(&copy, bytes, len, pairing), ECC99_ERR_POINT_SUBGROUP);
    bytes[number - 1] = 1;
    CHECK_OK(ecc99_gt_import(&copy, bytes, len, pairing));
    CHECK(ecc99_gt_is_one(&copy, pairing));
}

int main(void)
{
    RUN_ON_EACH_PAIRING(points_survive_both_forms);
    RUN_ON_EACH_PAIRING(bad_points_are_refused);
    RUN_ON_PAIRINGS(the_point_of_order_two_is_refused, is_supersingular);
    RUN_ON_PAIRINGS(a_supersingular_pairing_is_symmetric, is_supersingular);
    RUN_ON_EACH_PAIRING(gt_imports_only_its_own_elements);
    return test_result();
}
