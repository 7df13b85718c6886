/* The laws of each pairing, of its products and lines, and of G2 and GT. */
#include "../helpers/each_pairing.h"

#include <stdlib.h>

static ecc99_scalar a, b, zero;
static ecc99_point g1, p;
static ecc99_g2 g2, q;
static ecc99_gt got, expected;
static ecc99_pair_product product;

/* p = a * g1 and q = b * g2. */
static void draw_points(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    seeded_scalar(&a, curve);
    seeded_scalar(&b, curve);
    ecc99_scalar_sub(&zero, &a, &a, curve);
    ecc99_point_generator(&g1, curve);
    ecc99_g2_generator(&g2, pairing);
    ecc99_point_mul(&p, &a, &g1, curve);
    ecc99_g2_mul(&q, &b, &g2, pairing);
}

static void multiply(const ecc99_pair_term *terms, size_t count, const ecc99_pairing *pairing)
{
    ecc99_pair_product_init(&product, pairing);
    CHECK_OK(ecc99_pair_product_add(&product, terms, count, pairing));
    ecc99_pair_product_final(&got, &product, pairing);
}

static void it_is_bilinear_and_not_degenerate(const ecc99_curve *curve,
                                              const ecc99_pairing *pairing)
{
    ecc99_scalar ab;
    ecc99_gt base;

    draw_points(curve, pairing);
    ecc99_pair(&base, &g1, &g2, pairing);
    CHECK(!ecc99_gt_is_one(&base, pairing));
    ecc99_scalar_mul(&ab, &a, &b, curve);
    ecc99_gt_pow(&expected, &base, &ab, pairing);
    ecc99_pair(&got, &p, &q, pairing);
    CHECK(ecc99_gt_equal(&got, &expected, pairing));
    CHECK(!ecc99_gt_equal(&got, &base, pairing) && !ecc99_gt_is_one(&got, pairing));

    /* e(p + g1, q + g2) = base^(ab + a + b + 1), from points that are not affine. */
    ecc99_point_add(&p, &p, &g1, curve);
    ecc99_g2_add(&q, &q, &g2, pairing);
    ecc99_scalar_add(&a, &a, &b, curve);
    ecc99_gt_mul(&expected, &expected, &base, pairing);
    ecc99_gt_pow(&base, &base, &a, pairing);
    ecc99_gt_mul(&expected, &base, &expected, pairing);
    ecc99_pair(&got, &p, &q, pairing);
    CHECK(ecc99_gt_equal(&got, &expected, pairing));
}

static void infinity_and_the_empty_product_give_one(const ecc99_curve *curve,
                                                    const ecc99_pairing *pairing)
{
    const ecc99_pair_term terms[] = {{&p, &g2, NULL, 0}, {&g1, &q, NULL, 0}, {&p, &q, NULL, 0}};

    draw_points(curve, pairing);
    ecc99_point_infinity(&p, curve);
    ecc99_g2_infinity(&q, pairing);
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        SOIL(got);
        ecc99_pair(&got, terms[i].p, terms[i].q, pairing);
        CHECK(ecc99_gt_is_one(&got, pairing));
    }
    multiply(terms, COUNT_OF(terms), pairing);
    CHECK(ecc99_gt_is_one(&got, pairing));
    multiply(NULL, 0, pairing);
    CHECK(ecc99_gt_is_one(&got, pairing));
}

/* Here the easy part of the final exponentiation already gives 1, so every decompression in
 * pairing/template/compressed_power.h meets a denominator of zero. */
static void opposite_points_cancel(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_point opposite;
    const ecc99_pair_term terms[] = {{&p, &q, NULL, 0}, {&opposite, &q, NULL, 0}};

    draw_points(curve, pairing);
    ecc99_point_negate(&opposite, &p, curve);
    multiply(terms, COUNT_OF(terms), pairing);
    CHECK(!ecc99_gt_is_one(&product.value, pairing));
    CHECK(ecc99_gt_is_one(&got, pairing));
}

/* Zero is the only other value with such a denominator. It must not turn into 1, which a verifier
 * would accept. */
static void a_product_of_zero_stays_zero(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    (void)curve;
    ecc99_pair_product_init(&product, pairing);
    memset(product.value.word, 0, sizeof product.value.word);
    ecc99_gt_one(&got, pairing);
    ecc99_pair_product_final(&got, &product, pairing);
    CHECK(all_zero(got.word, sizeof got.word));
}

static void a_product_takes_its_terms_in_any_portions(const ecc99_curve *curve,
                                                      const ecc99_pairing *pairing)
{
    ecc99_g2 nothing;
    const ecc99_pair_term terms[] = {{&p, &g2, NULL, 0},
                                     {&p, &nothing, NULL, 0},
                                     {&g1, &q, NULL, 0},
                                     {&p, &g2, NULL, 0},
                                     {&g1, &nothing, NULL, 0}};

    draw_points(curve, pairing);
    ecc99_g2_infinity(&nothing, pairing);
    ecc99_scalar_add(&b, &b, &a, curve);
    ecc99_scalar_add(&b, &b, &a, curve);
    ecc99_pair(&expected, &g1, &g2, pairing);
    ecc99_gt_pow(&expected, &expected, &b, pairing);
    multiply(terms, COUNT_OF(terms), pairing);
    CHECK(ecc99_gt_equal(&got, &expected, pairing));

    ecc99_pair_product_init(&product, pairing);
    CHECK_OK(ecc99_pair_product_add(&product, terms, 2, pairing));
    CHECK_OK(ecc99_pair_product_add(&product, terms + 2, 3, pairing));
    ecc99_pair_product_final(&got, &product, pairing);
    CHECK(ecc99_gt_equal(&got, &expected, pairing));
}

static void check_term_is_refused(const ecc99_pair_term *term, ecc99_status status,
                                  const ecc99_pairing *pairing)
{
    ecc99_pair_product_init(&product, pairing);
    CHECK_STATUS(ecc99_pair_product_add(&product, term, 1, pairing), status);
    CHECK(all_zero(&product, sizeof product));
}

static void check_bad_lines(uint8_t *lines, size_t size, const ecc99_curve *curve,
                            const ecc99_pairing *pairing)
{
    const ecc99_pair_term no_p = {NULL, &q, NULL, 0}, no_q = {&p, NULL, NULL, 0};
    ecc99_pair_term term = {&p, NULL, lines, size - 1};
    size_t number = ecc99_curve_field_size(curve);
    ecc99_nn prime;

    check_term_is_refused(NULL, ECC99_ERR_ARGUMENT, pairing);
    check_term_is_refused(&no_p, ECC99_ERR_ARGUMENT, pairing);
    check_term_is_refused(&no_q, ECC99_ERR_ARGUMENT, pairing);
    check_term_is_refused(&term, ECC99_ERR_LENGTH, pairing);
    term.lines_len = size;
    ecc99_curve_prime(&prime, curve);
    CHECK_OK(ecc99_nn_export(lines + size - number, number, &prime));
    check_term_is_refused(&term, ECC99_ERR_RANGE, pairing);

    /* A product stays failed after an error. A term that has a point does not read its lines. */
    term.q = &q;
    CHECK_STATUS(ecc99_pair_product_add(&product, &term, 1, pairing), ECC99_ERR_NO_VALUE);
    ecc99_pair_product_init(&product, pairing);
    CHECK_OK(ecc99_pair_product_add(&product, &term, 1, pairing));
}

static void lines_stand_for_their_point(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    size_t size = ecc99_g2_lines_size(pairing), len;
    uint8_t *lines = malloc(size);
    ecc99_point minus_p;
    const ecc99_pair_term terms[] = {{&p, NULL, lines, size}, {&minus_p, &q, NULL, 0}};

    draw_points(curve, pairing);
    ecc99_point_negate(&minus_p, &p, curve);
    CHECK_OK(ecc99_g2_lines(lines, size, &len, &q, pairing));
    CHECK(len == size);
    ecc99_pair(&expected, &p, &q, pairing);
    multiply(terms, 1, pairing);
    CHECK(ecc99_gt_equal(&got, &expected, pairing));
    multiply(terms, 2, pairing);
    CHECK(ecc99_gt_is_one(&got, pairing));
    check_bad_lines(lines, size, curve, pairing);

    CHECK_STATUS(ecc99_g2_lines(lines, size - 1, &len, &q, pairing), ECC99_ERR_BUFFER);
    CHECK(len == 0 && all_zero(lines, size - 1));
    CHECK_STATUS(ecc99_g2_lines(lines, size, &len, NULL, pairing), ECC99_ERR_ARGUMENT);
    ecc99_g2_infinity(&q, pairing);
    CHECK_STATUS(ecc99_g2_lines(lines, size, &len, &q, pairing), ECC99_ERR_POINT_INFINITY);
    free(lines);
}

static void g2_is_a_group(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_g2 r, s;

    draw_points(curve, pairing);
    CHECK(!ecc99_g2_is_infinity(&q, pairing) && !ecc99_g2_equal(&q, &g2, pairing));
    ecc99_g2_mul(&r, &a, &g2, pairing);
    ecc99_g2_add(&r, &q, &r, pairing);
    ecc99_scalar_add(&a, &a, &b, curve);
    ecc99_g2_mul(&q, &a, &g2, pairing);
    CHECK(ecc99_g2_equal(&r, &q, pairing));

    ecc99_g2_add(&s, &r, &q, pairing); /* equal points in different forms */
    ecc99_g2_double(&r, &r, pairing);
    CHECK(ecc99_g2_equal(&r, &s, pairing) && !ecc99_g2_equal(&r, &q, pairing));
    ecc99_g2_negate(&s, &s, pairing);
    CHECK(!ecc99_g2_equal(&r, &s, pairing));
    ecc99_g2_add(&s, &s, &r, pairing);
    CHECK(ecc99_g2_is_infinity(&s, pairing));

    ecc99_g2_add(&r, &s, &q, pairing);
    ecc99_g2_add(&r, &r, &s, pairing);
    CHECK(ecc99_g2_equal(&r, &q, pairing) && !ecc99_g2_equal(&r, &s, pairing));
    ecc99_g2_double(&s, &s, pairing);
    ecc99_g2_mul(&s, &a, &s, pairing);
    ecc99_g2_mul(&r, &zero, &q, pairing);
    CHECK(ecc99_g2_is_infinity(&s, pairing) && ecc99_g2_equal(&r, &s, pairing));
}

/* The scalars next to 0 and n are where a window's sum can meet its own table. */
static void g2_takes_extreme_scalars(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_g2 sum, r;

    ecc99_g2_generator(&g2, pairing);
    ecc99_g2_infinity(&sum, pairing);
    for (unsigned k = 1; k <= 3; k++) {
        buffer bytes = small_scalar(k, curve);

        ecc99_g2_add(&sum, &sum, &g2, pairing);
        CHECK_OK(ecc99_scalar_import(&a, IN(bytes), curve));
        ecc99_g2_mul(&r, &a, &g2, pairing);
        CHECK(ecc99_g2_equal(&r, &sum, pairing));
        ecc99_scalar_negate(&a, &a, curve);
        ecc99_g2_mul(&r, &a, &g2, pairing);
        ecc99_g2_negate(&r, &r, pairing);
        CHECK(ecc99_g2_equal(&r, &sum, pairing));
    }
}

static void gt_is_a_group(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    buffer minus_one = order_plus(-1, curve);
    ecc99_gt value;

    draw_points(curve, pairing);
    ecc99_pair(&value, &p, &q, pairing);
    CHECK_OK(ecc99_scalar_import(&a, IN(minus_one), curve));
    ecc99_gt_pow(&expected, &value, &a, pairing);
    ecc99_gt_invert(&got, &value, pairing);
    CHECK(ecc99_gt_equal(&got, &expected, pairing) && !ecc99_gt_equal(&got, &value, pairing));
    ecc99_gt_mul(&got, &got, &value, pairing);
    CHECK(ecc99_gt_is_one(&got, pairing));
    ecc99_gt_pow(&got, &value, &zero, pairing);
    ecc99_gt_one(&expected, pairing);
    CHECK(ecc99_gt_equal(&got, &expected, pairing));
}

static void only_some_curves_have_one(void)
{
    CHECK(ecc99_pairing_of(NULL) == NULL);
#ifdef ECC99_WITH_SECP256K1
    CHECK(ecc99_pairing_of(&ecc99_secp256k1) == NULL);
#endif
#ifdef ECC99_WITH_BLS12_381
    CHECK(ecc99_pairing_of(&ecc99_bls12_381) != NULL);
#endif
}

int main(void)
{
    RUN(only_some_curves_have_one);
    RUN_ON_PAIRINGS(it_is_bilinear_and_not_degenerate, has_pairing);
    RUN_ON_EACH_PAIRING(infinity_and_the_empty_product_give_one);
    RUN_ON_EACH_PAIRING(opposite_points_cancel);
    RUN_ON_EACH_PAIRING(a_product_of_zero_stays_zero);
    RUN_ON_EACH_PAIRING(a_product_takes_its_terms_in_any_portions);
    RUN_ON_EACH_PAIRING(lines_stand_for_their_point);
    RUN_ON_EACH_PAIRING(g2_is_a_group);
    RUN_ON_EACH_PAIRING(g2_takes_extreme_scalars);
    RUN_ON_EACH_PAIRING(gt_is_a_group);
    return test_result();
}
