/* The public arithmetic on secret numbers, scalars, points and pairings. A step here is several
 * calls, none of which can fail on these operands. */
#include "probe.h"

#include "pairing/pairing_internal.h"

static const ecc99_curve *curve;
static const ecc99_pairing *pairing;
static uint8_t secret[ECC99_MAX_CURVE_SIZE + 8];
static buffer out;
static volatile int verdict;

static ecc99_nn modulus, a, b, c;
static ecc99_field field;
static ecc99_fp x, y;
static ecc99_scalar k, t;
static ecc99_point p, q;
static ecc99_affine affine;
static ecc99_g2 p2, q2;
static ecc99_gt e, f;

/* Statuses are public, so combining them may branch. Any that is not ECC99_OK may become the
 * result. */
static unsigned statuses;
#define CALL(call) (statuses |= (unsigned)(call))
#define RESULT ((ecc99_status)statuses)

static ecc99_status naturals(void)
{
    CALL(ecc99_nn_import(&a, secret, ecc99_curve_field_size(curve) - 1));
    CALL(ecc99_nn_mul(&b, &a, &a));
    CALL(ecc99_nn_add(&b, &b, &a));
    CALL(ecc99_nn_sub(&b, &b, &a));
    CALL(ecc99_nn_shift_left(&c, &a, 5));
    ecc99_nn_shift_right(&c, &c, 3);
    CALL(ecc99_nn_set_bit(&c, 1, ecc99_nn_get_bit(&a, 2)));
    ecc99_nn_and(&c, &c, &b);
    ecc99_nn_or(&c, &c, &b);
    ecc99_nn_xor(&c, &c, &a);
    verdict = ecc99_nn_compare(&a, &c) + ecc99_nn_is_zero(&a) + (int)ecc99_nn_bit_length(&a);
    CALL(ecc99_nn_divide(&c, &b, &b, &modulus));
    CALL(ecc99_nn_export(out.data, sizeof out.data, &b));
    return RESULT;
}

static ecc99_status machine_integers(void)
{
    static uint64_t word;

    CALL(ecc99_nn_divide_word(&c, &word, &a, UINT64_C(0xfedcba987654321)));
    CALL(ecc99_nn_mul_word(&c, &c, word));
    CALL(ecc99_nn_add_word(&c, &c, word));
    CALL(ecc99_nn_sub_word(&c, &c, word));
    CALL(ecc99_fp_set_word(&x, word, &field));
    ecc99_nn_set_word(&b, word);
    ecc99_nn_select(&c, ecc99_nn_compare_word(&c, word), &b, &c);
    return RESULT;
}

/* Only the length of a divisor is public, so this one is secret below its top bit. */
static ecc99_status secret_divisor(void)
{
    ecc99_nn_shift_right(&b, &a, 8 * ecc99_curve_field_size(curve) - 100);
    CALL(ecc99_nn_set_bit(&b, 100, 1));
    CALL(ecc99_nn_divide(&c, &b, &a, &b));
    return RESULT;
}

static ecc99_status modular(void)
{
    CALL(ecc99_nn_random_below(&b, &modulus));
    CALL(ecc99_nn_mod_mul(&c, &a, &b, &modulus));
    CALL(ecc99_nn_mod_add(&c, &c, &b, &modulus));
    CALL(ecc99_nn_mod_sub(&c, &c, &a, &modulus));
    CALL(ecc99_nn_mod_pow(&c, &c, &b, &modulus));
    CALL(ecc99_nn_mod_invert(&c, &c, &modulus));
    return RESULT;
}

static ecc99_status field_elements(void)
{
    CALL(ecc99_fp_from_nn(&x, &a, &field));
    CALL(ecc99_fp_random(&y, &field));
    ecc99_fp_add(&y, &y, &x, &field);
    ecc99_fp_negate(&y, &y, &field);
    ecc99_fp_sub(&y, &y, &x, &field);
    ecc99_fp_pow(&y, &y, &b, &field);
    CALL(ecc99_fp_invert(&y, &y, &field));
    ecc99_fp_mul(&y, &y, &y, &field);
    CALL(ecc99_fp_sqrt(&y, &y, &field));
    verdict = ecc99_fp_equal(&x, &y, &field) + ecc99_fp_is_zero(&y, &field);
    ecc99_fp_to_nn(&c, &y, &field);
    return RESULT;
}

static ecc99_status scalars(void)
{
    ecc99_scalar_reduce(&k, secret, sizeof secret, curve);
    CALL(ecc99_scalar_export(OUT(out), &k, curve));
    CALL(ecc99_scalar_random(&t, curve));
    verdict = ecc99_scalar_is_zero(&t, curve);
    CALL(ecc99_scalar_import(&t, IN(out), curve));
    ecc99_scalar_mul(&t, &t, &k, curve);
    ecc99_scalar_add(&t, &t, &k, curve);
    ecc99_scalar_negate(&t, &t, curve);
    ecc99_scalar_sub(&t, &t, &k, curve);
    ecc99_scalar_invert(&t, &t, curve);
    verdict = ecc99_scalar_is_zero(&t, curve);
    return RESULT;
}

static ecc99_status point_mul_base(void)
{
    ecc99_point_mul_base(&p, &k, curve);
    return ECC99_OK;
}

static ecc99_status point_mul(void)
{
    ecc99_point_mul(&q, &k, &p, curve);
    return ECC99_OK;
}

static ecc99_status group_law(void)
{
    ecc99_point_double(&q, &q, curve);
    ecc99_point_negate(&q, &q, curve);
    ecc99_point_add(&q, &q, &p, curve);
    verdict = ecc99_point_equal(&p, &q, curve) + ecc99_point_is_infinity(&q, curve);
    CALL(ecc99_point_export(OUT(out), &q, curve));
    CALL(ecc99_point_to_affine(&affine, &q, curve));
    CALL(ecc99_affine_export(OUT(out), &affine, curve));
    CALL(ecc99_affine_export_compressed(OUT(out), &affine, curve));
    ecc99_point_from_affine(&q, &affine, curve);
    return RESULT;
}

static ecc99_status g2_mul(void)
{
    ecc99_g2_generator(&p2, pairing);
    ecc99_g2_mul(&p2, &k, &p2, pairing);
    return ECC99_OK;
}

static ecc99_status g2_group_law(void)
{
    ecc99_g2_double(&q2, &p2, pairing);
    ecc99_g2_negate(&q2, &q2, pairing);
    ecc99_g2_add(&q2, &q2, &p2, pairing);
    verdict = ecc99_g2_equal(&p2, &q2, pairing) + ecc99_g2_is_infinity(&q2, pairing);
    CALL(ecc99_g1_export(OUT(out), &q, pairing));
    CALL(ecc99_g2_export(OUT(out), &q2, pairing));
    return RESULT;
}

static ecc99_status g1_import_secret(void)
{
    return ecc99_g1_import_secret(&q, IN(out), pairing);
}

static ecc99_status g2_import_secret(void)
{
    return ecc99_g2_import_secret(&q2, IN(out), pairing);
}

static ecc99_status gt_compress(void)
{
    return ecc99_gt_export_compressed(OUT(out), &f, ECC99_GT_TORUS_T6, pairing);
}

/* The steps that read and write secret elements must leave nothing at all on the stack. */
static void run_secret_encodings(void)
{
    REQUIRE(ecc99_g1_export_compressed(OUT(out), &q, pairing) == ECC99_OK);
    STEP(g1_import_secret);
    REQUIRE(ecc99_g2_export_compressed(OUT(out), &q2, pairing) == ECC99_OK);
    STEP(g2_import_secret);
    if (ecc99_embedding_degree(pairing) == 12)
        STEP(gt_compress);
}

static ecc99_status pair(void)
{
    ecc99_pair(&e, &q, &q2, pairing);
    return ECC99_OK;
}

static ecc99_status gt_pow(void)
{
    ecc99_gt_pow(&f, &e, &k, pairing);
    return ECC99_OK;
}

static ecc99_status gt_group_law(void)
{
    ecc99_gt_invert(&f, &f, pairing);
    ecc99_gt_mul(&f, &f, &e, pairing);
    verdict = ecc99_gt_equal(&e, &f, pairing) + ecc99_gt_is_one(&f, pairing);
    return ecc99_gt_export(OUT(out), &f, pairing);
}

static int shares_back_end(const ecc99_curve *candidate)
{
    return candidate->backend == curve->backend && candidate->shape == curve->shape;
}

static int shares_pairing_back_end(const ecc99_curve *candidate)
{
    const ecc99_pairing *ours = ecc99_pairing_of(curve), *theirs = ecc99_pairing_of(candidate);

    return ours != NULL && theirs != NULL && ours->ops == theirs->ops;
}

static void run_numbers(void)
{
    ecc99_curve_prime(&modulus, curve);
    REQUIRE(ecc99_field_init(&field, &modulus) == ECC99_OK);
    STEP_LEAVING(SPILLS, naturals);
    STEP_LEAVING(SPILLS, machine_integers);
    STEP_LEAVING(SPILLS, secret_divisor);
    STEP_LEAVING(SPILLS, modular);
    STEP_LEAVING(SPILLS, field_elements);
}

static void run_groups(void)
{
    STEP_LEAVING(SPILLS, scalars);
    note_scalar("scalar", &k, curve);
    STEP_LEAVING(NO_COPY, point_mul_base);
    STEP_LEAVING(NO_COPY, point_mul);
    STEP_LEAVING(NO_COPY, group_law);
    pairing = ecc99_pairing_of(curve);
    if (curve == smallest_curve(shares_pairing_back_end)) {
        STEP_LEAVING(NO_COPY, g2_mul);
        STEP_LEAVING(NO_COPY, g2_group_law);
        STEP_LEAVING(NO_COPY, pair);
        STEP_LEAVING(NO_COPY, gt_pow);
        STEP_LEAVING(NO_COPY, gt_group_law);
        run_secret_encodings();
    }
}

/* Each back end is tested on its smallest curve. */
void run_arithmetic(void)
{
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        curve = ecc99_curve_at(i)->curve;
        if (curve != smallest_curve(shares_back_end) &&
            curve != smallest_curve(shares_pairing_back_end))
            continue;
        probe->begin(ecc99_curve_at(i)->name, "arithmetic");
        draw_secret(secret, sizeof secret);
        if (curve == smallest_curve(any_curve))
            run_numbers();
        if (!ecc99_is_montgomery(curve))
            run_groups();
    }
}
