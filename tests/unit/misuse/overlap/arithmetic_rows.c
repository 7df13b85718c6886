/* Rows for numbers, fields, points and pairings. */
#include "../../helpers/each_pairing.h"
#include "overlap_rows.h"

static void numbers(void)
{
    uint8_t bytes[ECC99_NN_BITS / 8];
    ecc99_nn a, b, m;

    seeded_bytes(bytes, sizeof bytes);
    CHECK_OK(ecc99_nn_import(&a, bytes, 12));
    CHECK_OK(ecc99_nn_import(&b, bytes + 12, 3));
    ecc99_nn_set(&m, 65537);

    RIGHT(ecc99_nn_import(NEW(ecc99_nn), BYTES(bytes, sizeof bytes)));
    RIGHT(ecc99_nn_export(FILLED(sizeof bytes + 3), OBJECT(a)));
    RIGHT_VOID(ecc99_nn_and(NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT_VOID(ecc99_nn_or(NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT_VOID(ecc99_nn_xor(NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT_VOID(ecc99_nn_shift_right(NEW(ecc99_nn), OBJECT(a), 67));
    RIGHT(ecc99_nn_shift_left(NEW(ecc99_nn), OBJECT(a), 67));
    RIGHT(ecc99_nn_add(NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT(ecc99_nn_sub(NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT(ecc99_nn_mul(NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT(ecc99_nn_divide(NEW(ecc99_nn), NULL, OBJECT(a), OBJECT(b)));
    RIGHT(ecc99_nn_divide(NULL, NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT_OR_REFUSED(ecc99_nn_divide(NEW(ecc99_nn), NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT(ecc99_nn_mod_mul(NEW(ecc99_nn), OBJECT(a), OBJECT(b), OBJECT(m)));
    RIGHT(ecc99_nn_mod_pow(NEW(ecc99_nn), OBJECT(a), OBJECT(b), OBJECT(m)));
    RIGHT(ecc99_nn_mod_invert(NEW(ecc99_nn), OBJECT(a), OBJECT(m)));
    RIGHT_VOID(ecc99_nn_select(NEW(ecc99_nn), 1, OBJECT(a), OBJECT(b)));
    RIGHT_VOID(ecc99_nn_select(NEW(ecc99_nn), 0, OBJECT(a), OBJECT(b)));
    RIGHT(ecc99_nn_add_word(NEW(ecc99_nn), OBJECT(a), 67));
    RIGHT(ecc99_nn_sub_word(NEW(ecc99_nn), OBJECT(a), 67));
    RIGHT(ecc99_nn_mul_word(NEW(ecc99_nn), OBJECT(a), 67));
    RIGHT(ecc99_nn_divide_word(NULL, NEW(uint64_t), OBJECT(a), 67));
    RIGHT_OR_REFUSED(ecc99_nn_divide_word(NEW(ecc99_nn), NEW(uint64_t), OBJECT(a), 67));
    RIGHT(ecc99_nn_mod_add(NEW(ecc99_nn), OBJECT(a), OBJECT(b), OBJECT(m)));
    RIGHT(ecc99_nn_mod_sub(NEW(ecc99_nn), OBJECT(a), OBJECT(b), OBJECT(m)));
    RIGHT(ecc99_nn_mul_var(NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT_OR_REFUSED(ecc99_nn_divide_var(NEW(ecc99_nn), NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT(ecc99_nn_mod_mul_var(NEW(ecc99_nn), OBJECT(a), OBJECT(b), OBJECT(m)));
    RIGHT_VOID(ecc99_nn_gcd_var(NEW(ecc99_nn), OBJECT(a), OBJECT(b)));
    RIGHT_OR_REFUSED(ecc99_nn_extended_gcd_var(NEW(ecc99_nn), NEW(ecc99_nn), NEW(ecc99_nn),
                                               OBJECT(a), OBJECT(b)));
    RIGHT(ecc99_nn_random_below(NEW(ecc99_nn), OBJECT(a)));
}

static void fields(void)
{
    ecc99_field field;
    ecc99_nn prime, number;
    ecc99_fp a, square;

    ecc99_curve_prime(&prime, ecc99_curve_at(0)->curve);
    CHECK_OK(ecc99_field_init(&field, &prime));
    ecc99_nn_shift_right(&number, &prime, 3);
    CHECK_OK(ecc99_fp_from_nn(&a, &number, &field));
    ecc99_fp_mul(&square, &a, &a, &field);

    RIGHT(ecc99_field_init(NEW(ecc99_field), OBJECT(prime)));
    RIGHT(ecc99_fp_from_nn(NEW(ecc99_fp), OBJECT(number), OBJECT(field)));
    RIGHT(ecc99_fp_set_word(NEW(ecc99_fp), 67, OBJECT(field)));
    RIGHT(ecc99_fp_random(NEW(ecc99_fp), OBJECT(field)));
    RIGHT_VOID(ecc99_fp_to_nn(NEW(ecc99_nn), OBJECT(a), OBJECT(field)));
    RIGHT_VOID(ecc99_fp_add(NEW(ecc99_fp), OBJECT(a), OBJECT(square), OBJECT(field)));
    RIGHT_VOID(ecc99_fp_sub(NEW(ecc99_fp), OBJECT(a), OBJECT(square), OBJECT(field)));
    RIGHT_VOID(ecc99_fp_negate(NEW(ecc99_fp), OBJECT(a), OBJECT(field)));
    RIGHT_VOID(ecc99_fp_mul(NEW(ecc99_fp), OBJECT(a), OBJECT(square), OBJECT(field)));
    RIGHT_VOID(ecc99_fp_pow(NEW(ecc99_fp), OBJECT(a), OBJECT(number), OBJECT(field)));
    RIGHT(ecc99_fp_invert(NEW(ecc99_fp), OBJECT(a), OBJECT(field)));
    RIGHT(ecc99_fp_sqrt(NEW(ecc99_fp), OBJECT(square), OBJECT(field)));
}

static void scalars(const ecc99_curve *curve)
{
    ecc99_scalar a, b;
    buffer bytes;

    seeded_scalar(&a, curve);
    seeded_scalar(&b, curve);
    CHECK_OK(ecc99_scalar_export(OUT(bytes), &a, curve));

    RIGHT(ecc99_scalar_import(NEW(ecc99_scalar), DATA(bytes), curve));
    RIGHT_VOID(ecc99_scalar_reduce(NEW(ecc99_scalar), MESSAGE, curve));
    RIGHT(ecc99_scalar_export(ROOM(bytes.len + 5), OBJECT(a), curve));
    RIGHT_VOID(ecc99_scalar_add(NEW(ecc99_scalar), OBJECT(a), OBJECT(b), curve));
    RIGHT_VOID(ecc99_scalar_sub(NEW(ecc99_scalar), OBJECT(a), OBJECT(b), curve));
    RIGHT_VOID(ecc99_scalar_negate(NEW(ecc99_scalar), OBJECT(a), curve));
    RIGHT_VOID(ecc99_scalar_mul(NEW(ecc99_scalar), OBJECT(a), OBJECT(b), curve));
    RIGHT_VOID(ecc99_scalar_invert(NEW(ecc99_scalar), OBJECT(a), curve));
}

static void points(const ecc99_curve *curve)
{
    buffer whole, compressed;
    ecc99_scalar u, v;
    ecc99_affine affine;
    ecc99_point a, b;

    seeded_scalar(&u, curve);
    seeded_scalar(&v, curve);
    ecc99_point_mul_base(&a, &u, curve);
    ecc99_point_double(&b, &a, curve);
    CHECK_OK(ecc99_point_to_affine(&affine, &b, curve));
    CHECK_OK(ecc99_affine_export(OUT(whole), &affine, curve));
    CHECK_OK(ecc99_affine_export_compressed(OUT(compressed), &affine, curve));

    RIGHT(ecc99_affine_import(NEW(ecc99_affine), DATA(whole), curve));
    RIGHT(ecc99_affine_import_compressed(NEW(ecc99_affine), DATA(compressed), curve));
    RIGHT(ecc99_affine_export(ROOM(KEY_ROOM), OBJECT(affine), curve));
    RIGHT(ecc99_affine_export_compressed(ROOM(KEY_ROOM), OBJECT(affine), curve));
    RIGHT(ecc99_point_import(NEW(ecc99_point), DATA(whole), curve));
    RIGHT(ecc99_point_export(ROOM(KEY_ROOM), OBJECT(b), curve));
    RIGHT_VOID(ecc99_point_from_affine(NEW(ecc99_point), OBJECT(affine), curve));
    RIGHT(ecc99_point_to_affine(NEW(ecc99_affine), OBJECT(b), curve));
    RIGHT_VOID(ecc99_point_negate(NEW(ecc99_point), OBJECT(a), curve));
    RIGHT_VOID(ecc99_point_add(NEW(ecc99_point), OBJECT(a), OBJECT(b), curve));
    RIGHT_VOID(ecc99_point_double(NEW(ecc99_point), OBJECT(b), curve));
    RIGHT_VOID(ecc99_point_mul(NEW(ecc99_point), OBJECT(u), OBJECT(b), curve));
    RIGHT_VOID(ecc99_point_mul_base(NEW(ecc99_point), OBJECT(u), curve));
    RIGHT_VOID(ecc99_point_mul_var(NEW(ecc99_point), OBJECT(u), OBJECT(b), curve));
    RIGHT_VOID(ecc99_point_mul2_var(NEW(ecc99_point), OBJECT(u), OBJECT(v), OBJECT(b), curve));
}

static const ecc99_pairing *pairing;

static void start_product(void *product)
{
    ecc99_pair_product_init(product, pairing);
}

static ecc99_status export_product(void)
{
    uint8_t bytes[ECC99_MAX_GT_SIZE + 1];
    ecc99_gt result;
    size_t len;
    ecc99_status status;

    ecc99_pair_product_final(&result, laid_context(), pairing);
    status = ecc99_gt_export(bytes, sizeof bytes, &len, &result, pairing);
    sequel.len = len < sizeof sequel.data ? len : sizeof sequel.data;
    memcpy(sequel.data, bytes, sequel.len);
    return status;
}

static void pairings(const ecc99_curve *curve)
{
    static uint8_t lines[1 << 16];
    uint8_t g2_bytes[ECC99_MAX_G2_SIZE], gt_bytes[ECC99_MAX_GT_SIZE + 1];
    size_t g2_len, gt_len;
    ecc99_pair_term term = {NULL, NULL, NULL, 0};
    ecc99_pair_product product;
    ecc99_scalar k;
    ecc99_point p;
    ecc99_g2 q, r;
    ecc99_gt a, b;
    buffer g1;

    pairing = ecc99_pairing_of(curve);
    seeded_scalar(&k, curve);
    ecc99_point_mul_base(&p, &k, curve);
    ecc99_g2_generator(&q, pairing);
    ecc99_g2_double(&r, &q, pairing);
    ecc99_pair(&a, &p, &q, pairing);
    ecc99_gt_mul(&b, &a, &a, pairing);
    term.p = &p;
    term.q = &q;
    start_product(&product);
    CHECK_OK(ecc99_pair_product_add(&product, &term, 1, pairing));
    CHECK_OK(ecc99_g1_export_compressed(OUT(g1), &p, pairing));
    CHECK_OK(ecc99_g2_export(g2_bytes, sizeof g2_bytes, &g2_len, &r, pairing));
    CHECK_OK(ecc99_gt_export(gt_bytes, sizeof gt_bytes, &gt_len, &a, pairing));
    CHECK_OK(ecc99_g2_lines(lines, sizeof lines, &term.lines_len, &r, pairing));
    term.q = NULL;

    RIGHT(ecc99_g1_import(NEW(ecc99_point), DATA(g1), pairing));
    RIGHT(ecc99_g1_export(ROOM(ECC99_MAX_G1_SIZE), OBJECT(p), pairing));
    RIGHT(ecc99_g1_export_compressed(ROOM(ECC99_MAX_G1_SIZE), OBJECT(p), pairing));
    RIGHT(ecc99_g2_import(NEW(ecc99_g2), BYTES(g2_bytes, g2_len), pairing));
    RIGHT(ecc99_g2_export(ROOM(ECC99_MAX_G2_SIZE), OBJECT(r), pairing));
    RIGHT(ecc99_g2_export_compressed(ROOM(ECC99_MAX_G2_SIZE), OBJECT(r), pairing));
    RIGHT(ecc99_g1_import_secret(NEW(ecc99_point), DATA(g1), pairing));
    CHECK_OK(ecc99_g2_export_compressed(g2_bytes, sizeof g2_bytes, &g2_len, &r, pairing));
    RIGHT(ecc99_g2_import_secret(NEW(ecc99_g2), BYTES(g2_bytes, g2_len), pairing));
    RIGHT_VOID(ecc99_g2_negate(NEW(ecc99_g2), OBJECT(r), pairing));
    RIGHT_VOID(ecc99_g2_add(NEW(ecc99_g2), OBJECT(q), OBJECT(r), pairing));
    RIGHT_VOID(ecc99_g2_double(NEW(ecc99_g2), OBJECT(r), pairing));
    RIGHT_VOID(ecc99_g2_mul(NEW(ecc99_g2), OBJECT(k), OBJECT(r), pairing));
    RIGHT_VOID(ecc99_gt_mul(NEW(ecc99_gt), OBJECT(a), OBJECT(b), pairing));
    RIGHT_VOID(ecc99_gt_invert(NEW(ecc99_gt), OBJECT(a), pairing));
    RIGHT_VOID(ecc99_gt_pow(NEW(ecc99_gt), OBJECT(a), OBJECT(k), pairing));
    RIGHT(ecc99_gt_import(NEW(ecc99_gt), BYTES(gt_bytes, gt_len), pairing));
    RIGHT(ecc99_gt_export(ROOM(gt_len + 5), OBJECT(a), pairing));
    if (embedding_degree(curve) == 12) {
        CHECK_OK(ecc99_gt_export_compressed(gt_bytes, sizeof gt_bytes, &gt_len, &a,
                                            ECC99_GT_TORUS_T6, pairing));
        RIGHT(ecc99_gt_import_compressed(NEW(ecc99_gt), BYTES(gt_bytes, gt_len), pairing));
        RIGHT(ecc99_gt_export_compressed(ROOM(gt_len + 5), OBJECT(a), ECC99_GT_TORUS_T6, pairing));
    }
    RIGHT_VOID(ecc99_pair(NEW(ecc99_gt), OBJECT(p), OBJECT(r), pairing));
    RIGHT(ecc99_g2_lines(ROOM(term.lines_len), OBJECT(r), pairing));
    RIGHT_OR_REFUSED(THEN((term.lines = BYTES_AT(lines, term.lines_len),
                           ecc99_pair_product_add(LIVE_CONTEXT(ecc99_pair_product, start_product),
                                                  &term, 1, pairing)),
                          export_product()));
    RIGHT_VOID(ecc99_pair_product_final(NEW(ecc99_gt), OBJECT(product), pairing));
}

void run_arithmetic_rows(void)
{
    RUN(numbers);
    RUN(fields);
    run_on_curves(scalars, "scalars", any_curve, 2);
    RUN_ON_ONE_WEIERSTRASS(points);
    run_on_curves(pairings, "pairings", has_pairing, 1);
}
