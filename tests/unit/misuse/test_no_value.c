/* An object that is zeroed, as a failed call leaves it, or that belongs to another field or curve,
 * never passes as a value. */
#include "../helpers/each_pairing.h"
#include "../helpers/each_scheme.h"

#include <stdlib.h>

static buffer out;

/* The call has no status, and leaves its output zeroed. */
#define CHECK_NO_VALUE(object, call) CHECK_REFUSED(object, (call, ECC99_OK), ECC99_OK)

static void check_no_element(const ecc99_fp *bad, const ecc99_fp *good, const ecc99_field *field)
{
    ecc99_nn number;
    ecc99_fp r;

    CHECK(!ecc99_fp_equal(bad, bad, field) && !ecc99_fp_equal(bad, good, field));
    CHECK(!ecc99_fp_equal(good, bad, field) && !ecc99_fp_is_zero(bad, field));
    CHECK_NO_VALUE(r, ecc99_fp_add(&r, bad, good, field));
    CHECK_NO_VALUE(r, ecc99_fp_sub(&r, good, bad, field));
    CHECK_NO_VALUE(r, ecc99_fp_mul(&r, good, bad, field));
    CHECK_NO_VALUE(r, ecc99_fp_negate(&r, bad, field));
    ecc99_nn_set(&number, 0);
    CHECK_NO_VALUE(r, ecc99_fp_pow(&r, bad, &number, field));
    CHECK_REFUSED(r, ecc99_fp_invert(&r, bad, field), ECC99_ERR_NO_VALUE);
    CHECK_REFUSED(r, ecc99_fp_sqrt(&r, bad, field), ECC99_ERR_NO_VALUE);
    ecc99_fp_to_nn(&number, bad, field);
    CHECK(ecc99_nn_bit_length(&number) == ECC99_NN_BITS);
}

static void field_elements(void)
{
    ecc99_field field, other, copy;
    ecc99_fp zero, failed, foreign;
    ecc99_nn number;

    ecc99_nn_set(&number, 13);
    CHECK_OK(ecc99_field_init(&field, &number));
    CHECK_REFUSED(failed, ecc99_fp_from_nn(&failed, &number, &field), ECC99_ERR_RANGE);
    ecc99_nn_set(&number, 11);
    CHECK_OK(ecc99_field_init(&other, &number));
    ecc99_nn_set(&number, 0);
    CHECK_OK(ecc99_fp_from_nn(&zero, &number, &field));
    CHECK_OK(ecc99_fp_from_nn(&foreign, &number, &other));
    check_no_element(&failed, &zero, &field);
    check_no_element(&foreign, &zero, &field);
    copy = field;
    CHECK(ecc99_fp_is_zero(&zero, &copy));

    CHECK_REFUSED(field, ecc99_field_init(&field, &number), ECC99_ERR_NOT_PRIME);
    CHECK_REFUSED(failed, ecc99_fp_from_nn(&failed, &number, &field), ECC99_ERR_NO_VALUE);
    CHECK_REFUSED(failed, ecc99_fp_set_word(&failed, 0, &field), ECC99_ERR_NO_VALUE);
    CHECK_REFUSED(failed, ecc99_fp_random(&failed, &field), ECC99_ERR_NO_VALUE);
    check_no_element(&failed, &failed, &field);
    check_no_element(&zero, &zero, &field);
}

static void check_no_point(const ecc99_point *bad, const ecc99_curve *curve)
{
    ecc99_point infinity, r;
    ecc99_affine affine;
    ecc99_scalar zero;

    ecc99_point_infinity(&infinity, curve);
    ecc99_scalar_reduce(&zero, NULL, 0, curve);
    CHECK(!ecc99_point_is_infinity(bad, curve) && !ecc99_point_equal(bad, bad, curve));
    CHECK(!ecc99_point_equal(bad, &infinity, curve) && !ecc99_point_equal(&infinity, bad, curve));
    CHECK_NO_VALUE(r, ecc99_point_negate(&r, bad, curve));
    CHECK_NO_VALUE(r, ecc99_point_add(&r, bad, &infinity, curve));
    CHECK_NO_VALUE(r, ecc99_point_add(&r, &infinity, bad, curve));
    CHECK_NO_VALUE(r, ecc99_point_double(&r, bad, curve));
    CHECK_NO_VALUE(r, ecc99_point_mul(&r, &zero, bad, curve));
    CHECK_NO_VALUE(r, ecc99_point_mul2_var(&r, &zero, &zero, bad, curve));
    CHECK_REFUSED(affine, ecc99_point_to_affine(&affine, bad, curve), ECC99_ERR_NO_VALUE);
}

static void check_no_affine(const ecc99_affine *bad, const ecc99_curve *curve)
{
    ecc99_point r;

    CHECK_NO_VALUE(r, ecc99_point_from_affine(&r, bad, curve));
    CHECK_NO_OUTPUT(out, ecc99_affine_export(OUT(out), bad, curve), ECC99_ERR_NO_VALUE);
    CHECK_NO_OUTPUT(out, ecc99_affine_export_compressed(OUT(out), bad, curve), ECC99_ERR_NO_VALUE);
}

static void failed_points(const ecc99_curve *curve)
{
    ecc99_affine affine;
    ecc99_point point;

    CHECK_REFUSED(affine, ecc99_affine_import(&affine, NULL, 0, curve), ECC99_ERR_ARGUMENT);
    check_no_affine(&affine, curve);
    CHECK_NO_VALUE(point, ecc99_point_generator(&point, NULL));
    CHECK_NO_VALUE(point, ecc99_point_infinity(&point, NULL));
    check_no_point(&point, curve);
    CHECK(!ecc99_point_equal(&point, &point, NULL));
}

/* Some curves have the same prime under two names, and may then share points. */
static int has_another_prime(const ecc99_curve *a, const ecc99_curve *b)
{
    ecc99_nn first, second;

    ecc99_curve_prime(&first, a);
    ecc99_curve_prime(&second, b);
    return ecc99_nn_compare(&first, &second) != 0;
}

static void points_of_other_curves(const ecc99_curve *curve)
{
    ecc99_affine affine;
    ecc99_point point;

    /* Not G itself, which is (1, 2) on several BN curves. */
    ecc99_point_generator(&point, curve);
    ecc99_point_double(&point, &point, curve);
    CHECK_OK(ecc99_point_to_affine(&affine, &point, curve));
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *other = ecc99_curve_at(i)->curve;

        if (other != curve)
            check_no_point(&point, other);
        if (has_another_prime(curve, other))
            check_no_affine(&affine, other);
    }
}

static void a_scalar_beyond_the_order(const ecc99_curve *curve)
{
    ecc99_scalar large, small;
    ecc99_point g, r;

    memset(&large, 0xff, sizeof large);
    seeded_scalar(&small, curve);
    ecc99_point_generator(&g, curve);
    CHECK_NO_VALUE(r, ecc99_point_mul(&r, &large, &g, curve));
    CHECK_NO_VALUE(r, ecc99_point_mul_base(&r, &large, curve));
    CHECK_NO_VALUE(r, ecc99_point_mul2_var(&r, &large, &small, &g, curve));
    CHECK_NO_VALUE(r, ecc99_point_mul2_var(&r, &small, &large, &g, curve));
    CHECK_NO_OUTPUT(out, ecc99_scalar_export(OUT(out), &large, curve), ECC99_ERR_NO_VALUE);
}

static void check_no_gt(const ecc99_gt *bad, const ecc99_pairing *pairing)
{
    ecc99_scalar zero;
    ecc99_gt one, r;

    memset(&zero, 0, sizeof zero);
    ecc99_gt_one(&one, pairing);
    CHECK(!ecc99_gt_is_one(bad, pairing) && !ecc99_gt_equal(bad, bad, pairing));
    CHECK(!ecc99_gt_equal(&one, bad, pairing));
    CHECK_NO_VALUE(r, ecc99_gt_mul(&r, bad, &one, pairing));
    CHECK_NO_VALUE(r, ecc99_gt_mul(&r, &one, bad, pairing));
    CHECK_NO_VALUE(r, ecc99_gt_invert(&r, bad, pairing));
    CHECK_NO_VALUE(r, ecc99_gt_pow(&r, bad, &zero, pairing));
    CHECK_NO_OUTPUT(out, ecc99_gt_export(OUT(out), bad, pairing), ECC99_ERR_NO_VALUE);
}

static void check_term_fails_the_product(const ecc99_pair_term *term, const ecc99_pairing *pairing)
{
    ecc99_pair_product product;
    ecc99_gt r;

    if (term->q != NULL)
        CHECK_NO_VALUE(r, ecc99_pair(&r, term->p, term->q, pairing));
    ecc99_pair_product_init(&product, pairing);
    CHECK_STATUS(ecc99_pair_product_add(&product, term, 1, pairing), ECC99_ERR_NO_VALUE);
    CHECK_STATUS(ecc99_pair_product_add(&product, NULL, 0, pairing), ECC99_ERR_NO_VALUE);
    CHECK_NO_VALUE(r, ecc99_pair_product_final(&r, &product, pairing));
    check_no_gt(&r, pairing);
}

static void check_no_g2(const ecc99_g2 *bad, const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_pair_term term = {NULL, NULL, NULL, 0};
    ecc99_g2 infinity, r;
    ecc99_scalar zero;
    ecc99_point p;

    memset(&zero, 0, sizeof zero);
    ecc99_g2_infinity(&infinity, pairing);
    CHECK(!ecc99_g2_is_infinity(bad, pairing) && !ecc99_g2_equal(bad, bad, pairing));
    CHECK(!ecc99_g2_equal(bad, &infinity, pairing) && !ecc99_g2_equal(&infinity, bad, pairing));
    CHECK_NO_VALUE(r, ecc99_g2_negate(&r, bad, pairing));
    CHECK_NO_VALUE(r, ecc99_g2_add(&r, bad, &infinity, pairing));
    CHECK_NO_VALUE(r, ecc99_g2_add(&r, &infinity, bad, pairing));
    CHECK_NO_VALUE(r, ecc99_g2_double(&r, bad, pairing));
    CHECK_NO_VALUE(r, ecc99_g2_mul(&r, &zero, bad, pairing));
    CHECK_NO_OUTPUT(out, ecc99_g2_export(OUT(out), bad, pairing), ECC99_ERR_NO_VALUE);
    CHECK_NO_OUTPUT(out, ecc99_g2_export_compressed(OUT(out), bad, pairing), ECC99_ERR_NO_VALUE);
    CHECK_NO_OUTPUT(out, ecc99_g2_lines(OUT(out), bad, pairing), ECC99_ERR_NO_VALUE);
    ecc99_point_infinity(&p, curve);
    term.p = &p;
    term.q = bad;
    check_term_fails_the_product(&term, pairing);
}

static void failed_imports_pass_no_pairing_check(const ecc99_curve *curve,
                                                 const ecc99_pairing *pairing)
{
    ecc99_pair_term term = {NULL, NULL, NULL, 0};
    ecc99_point p;
    ecc99_g2 q;
    ecc99_gt a;

    CHECK_REFUSED(a, ecc99_gt_import(&a, out.data, 1, pairing), ECC99_ERR_LENGTH);
    check_no_gt(&a, pairing);
    CHECK_REFUSED(q, ecc99_g2_import(&q, out.data, 1, pairing), ECC99_ERR_LENGTH);
    check_no_g2(&q, curve, pairing);
    CHECK_REFUSED(p, ecc99_g1_import(&p, out.data, 1, pairing), ECC99_ERR_LENGTH);
    CHECK_NO_OUTPUT(out, ecc99_g1_export(OUT(out), &p, pairing), ECC99_ERR_NO_VALUE);
    CHECK_NO_OUTPUT(out, ecc99_g1_export_compressed(OUT(out), &p, pairing), ECC99_ERR_NO_VALUE);
    ecc99_g2_generator(&q, pairing);
    term.p = &p;
    term.q = &q;
    check_term_fails_the_product(&term, pairing);
}

/* Zeroes only the last line, and then all lines. */
static void zeroed_lines_pass_no_pairing_check(const ecc99_curve *curve,
                                               const ecc99_pairing *pairing)
{
    size_t size = ecc99_g2_lines_size(pairing);
    size_t line = 2 * coordinate_numbers(2, curve) * ecc99_curve_field_size(curve);
    ecc99_pair_term term = {NULL, NULL, NULL, 0};
    uint8_t *lines = malloc(size);
    ecc99_point p;
    ecc99_g2 q;

    if (lines == NULL)
        abort();
    ecc99_point_generator(&p, curve);
    ecc99_g2_generator(&q, pairing);
    CHECK_OK(ecc99_g2_lines(lines, size, &term.lines_len, &q, pairing));
    term.p = &p;
    term.lines = lines;
    memset(lines + size - line, 0, line);
    check_term_fails_the_product(&term, pairing);
    memset(lines, 0, size);
    check_term_fails_the_product(&term, pairing);
    free(lines);
}

/* Where k = 2, the only stored line is the point itself. Without its y, it would pair to 1. */
static void half_a_line_passes_no_pairing_check(const ecc99_curve *curve,
                                                const ecc99_pairing *pairing)
{
    ecc99_pair_term term = {NULL, NULL, out.data, 0};
    ecc99_pair_product product;
    ecc99_point p;
    ecc99_g2 q;
    ecc99_gt value;

    ecc99_point_generator(&p, curve);
    ecc99_g2_generator(&q, pairing);
    CHECK_OK(ecc99_g2_lines(OUT(out), &q, pairing));
    memset(out.data + out.len / 2, 0, out.len / 2);
    term.p = &p;
    term.lines_len = out.len;
    ecc99_pair_product_init(&product, pairing);
    CHECK_OK(ecc99_pair_product_add(&product, &term, 1, pairing));
    ecc99_pair_product_final(&value, &product, pairing);
    CHECK(!ecc99_gt_is_one(&value, pairing));
}

static int has_k_of_two(const ecc99_curve *curve)
{
    return has_pairing(curve) && embedding_degree(curve) == 2;
}

static void elements_of_other_pairings(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_scalar large;
    ecc99_g2 q, r;
    ecc99_gt one, power;

    ecc99_g2_generator(&q, pairing);
    ecc99_gt_one(&one, pairing);
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *other = ecc99_curve_at(i)->curve;

        if (other != curve && ecc99_pairing_of(other) != NULL) {
            check_no_g2(&q, other, ecc99_pairing_of(other));
            check_no_gt(&one, ecc99_pairing_of(other));
        }
    }
    memset(&large, 0xff, sizeof large);
    CHECK_NO_VALUE(r, ecc99_g2_mul(&r, &large, &q, pairing));
    CHECK_NO_VALUE(power, ecc99_gt_pow(&power, &one, &large, pairing));
}

/* ecc99_pairing_of gives null for a curve without one. */
static void a_null_pairing_has_no_elements(void)
{
    static const ecc99_scalar zero;
    ecc99_pair_product product;
    ecc99_point p;
    ecc99_g2 q, multiple;
    ecc99_gt r, power;

    ecc99_point_generator(&p, ecc99_curve_at(0)->curve);
    CHECK_NO_VALUE(q, ecc99_g2_infinity(&q, NULL));
    CHECK_NO_VALUE(q, ecc99_g2_generator(&q, NULL));
    CHECK_NO_VALUE(r, ecc99_pair(&r, &p, &q, NULL));
    CHECK_NO_VALUE(multiple, ecc99_g2_mul(&multiple, &zero, &q, NULL));
    CHECK_NO_VALUE(power, ecc99_gt_pow(&power, &r, &zero, NULL));
    CHECK_NO_VALUE(product, ecc99_pair_product_init(&product, NULL));
    CHECK_NO_VALUE(r, ecc99_pair_product_final(&r, &product, NULL));
    CHECK(!ecc99_g2_equal(&q, &q, NULL) && !ecc99_gt_is_one(&r, NULL));
}

#define CHECK_WIPED(call) CHECK_STATUS(call, ECC99_ERR_WRONG_ALGORITHM)

static void wiped_keys(void)
{
    static const ecc99_private_key secret;
    static const ecc99_public_key wiped;
    ecc99_public_key key = wiped;

    CHECK_WIPED(ecc99_private_key_export(OUT(out), &secret));
    CHECK_WIPED(ecc99_private_key_write(OUT(out), &secret, 0));
    CHECK_WIPED(ecc99_private_key_write_libecc(OUT(out), &secret, 1));
    CHECK_WIPED(ecc99_public_key_derive(&key, &secret));
    CHECK_WIPED(ecc99_public_key_export(OUT(out), &wiped));
    CHECK_WIPED(ecc99_public_key_export_compressed(OUT(out), &wiped));
    CHECK_WIPED(ecc99_public_key_write(OUT(out), &wiped, 0));
    CHECK_WIPED(ecc99_public_key_write_libecc(OUT(out), &wiped, 1));
    CHECK_WIPED(ecc99_public_key_table(OUT(out), &wiped, ECC99_MIN_TABLE_WIDTH));
    CHECK_WIPED(ecc99_public_key_prepare(&key, out.data, sizeof out.data));
}

#if ECC99_ANY_BATCH
static void a_wiped_key_in_a_batch(party *p)
{
    static const ecc99_public_key wiped;
    ecc99_batch_item items[2] = {{&wiped, NULL, 0, out.data, 64}, {&wiped, NULL, 0, out.data, 64}};
    uint8_t scratch[1];

    CHECK_WIPED(ecc99_batch_verify(items, 2, &p->params, scratch, sizeof scratch));
    items[0].key = &p->public_key;
    CHECK_WIPED(ecc99_batch_verify(items, 2, &p->params, scratch, sizeof scratch));
}
#endif

#if ECC99_ANY_BLS
/* With the signature at infinity, a key that counted as infinity would verify any message. */
static void wiped_bls_keys_and_signers(party *p)
{
    static const ecc99_private_key secret;
    static const ecc99_public_key wiped;
    buffer sig = compressed_infinity(signature_group(p), p->curve);
    ecc99_batch_item item = {&wiped, NULL, 0, NULL, 0};
    ecc99_bls_claim claim = {NULL, NULL, 0};
    ecc99_bls_signer signers[2];
    ecc99_bls_aggregate_ctx ctx;
    ecc99_private_key child;
    ecc99_public_key sum;

    CHECK_WIPED(ecc99_bls_derive_child(&child, &secret, 0));
    CHECK_WIPED(ecc99_bls_prove_possession(OUT(out), &secret));
    item.sig = sig.data;
    item.sig_len = sig.len;
    CHECK_WIPED(ecc99_bls_batch_verify(&item, 1));

    CHECK_OK(ecc99_bls_admit_already_proven(&signers[0], &p->public_key));
    CHECK_WIPED(ecc99_bls_admit_already_proven(&signers[1], &wiped));
    CHECK_REFUSED(signers[1], ecc99_bls_admit(&signers[1], &wiped, IN(sig)),
                  ECC99_ERR_WRONG_ALGORITHM);
    CHECK_WIPED(ecc99_bls_aggregate_keys(&sum, signers, 2));
    CHECK_WIPED(ecc99_bls_aggregate_keys_with_repeats(&sum, signers, 2));
    CHECK_WIPED(ecc99_bls_fast_aggregate_verify(&signers[1], 1, NULL, 0, IN(sig)));
    claim.signer = &signers[1];
    CHECK_WIPED(ecc99_bls_aggregate_verify(&claim, 1, IN(sig)));

    if (ecc99_bls_aggregate_verify_init(&ctx, p->curve, p->algorithm) == ECC99_OK)
        CHECK_WIPED(ecc99_bls_aggregate_verify_next(&ctx, &signers[1]));
    CHECK_STATUS(ecc99_bls_aggregate_verify_next(&ctx, &signers[0]), ECC99_ERR_STATE);
    CHECK_STATUS(ecc99_bls_aggregate_verify_update(&ctx, NULL, 0), ECC99_ERR_STATE);
    CHECK_STATUS(ecc99_bls_aggregate_verify_final(&ctx, IN(sig)), ECC99_ERR_STATE);
}
#endif

int main(void)
{
    RUN(field_elements);
    RUN_ON_EACH_CURVE(failed_points);
    RUN_ON_EACH_GROUP(points_of_other_curves);
    RUN_ON_EACH_GROUP(a_scalar_beyond_the_order);
    RUN_ON_EACH_PAIRING(failed_imports_pass_no_pairing_check);
    RUN_ON_EACH_PAIRING(zeroed_lines_pass_no_pairing_check);
    RUN_ON_PAIRINGS(half_a_line_passes_no_pairing_check, has_k_of_two);
    RUN_ON_EACH_PAIRING(elements_of_other_pairings);
    RUN(a_null_pairing_has_no_elements);
    RUN(wiped_keys);
#if ECC99_ANY_BATCH
    RUN_ON_SCHEMES(a_wiped_key_in_a_batch, BATCHES);
#endif
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES(wiped_bls_keys_and_signers, BLS);
#endif
    return test_result();
}
