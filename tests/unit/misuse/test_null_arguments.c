/* Each pointer of the calls on numbers, curves, hashes and keys, null in turn. */
#include "../helpers/each_pairing.h"
#include "../helpers/each_scheme.h"
#include "../helpers/nulls.h"

static const uint8_t bytes[64] = {1};
static buffer out;

static void numbers(void)
{
    static ecc99_status (*const binary[])(ecc99_nn *, const ecc99_nn *, const ecc99_nn *) = {
        ecc99_nn_add, ecc99_nn_sub, ecc99_nn_mul, ecc99_nn_mul_var, ecc99_nn_mod_invert};
    ecc99_nn r, remainder, a, m, u, v;

    ecc99_nn_set(&a, 2);
    ecc99_nn_set(&m, 13);
    CHECK_EACH_NULL(ecc99_nn_import(OUTPUT(r), INPUT(bytes), 1));
    CHECK_EACH_NULL(ecc99_nn_export(OUTPUT(out.data), sizeof out.data, INPUT(&a)));
    for (size_t i = 0; i < COUNT_OF(binary); i++)
        CHECK_EACH_NULL(binary[i](OUTPUT(r), INPUT(&a), INPUT(&a)));
    CHECK_EACH_NULL(ecc99_nn_set_bit(INPUT(&r), 0, 1));
    CHECK_EACH_NULL(ecc99_nn_shift_left(OUTPUT(r), INPUT(&a), 1));
    CHECK_EACH_NULL(ecc99_nn_divide(&r, &remainder, INPUT(&m), INPUT(&a)));
    CHECK_EACH_NULL(ecc99_nn_mod_mul(OUTPUT(r), INPUT(&a), INPUT(&a), INPUT(&m)));
    CHECK_EACH_NULL(ecc99_nn_mod_pow(OUTPUT(r), INPUT(&a), INPUT(&a), INPUT(&m)));
    CHECK_EACH_NULL(ecc99_nn_add_word(OUTPUT(r), INPUT(&a), 1));
    CHECK_EACH_NULL(ecc99_nn_sub_word(OUTPUT(r), INPUT(&a), 1));
    CHECK_EACH_NULL(ecc99_nn_mul_word(OUTPUT(r), INPUT(&a), 1));
    CHECK_EACH_NULL(ecc99_nn_mod_add(OUTPUT(r), INPUT(&a), INPUT(&a), INPUT(&m)));
    CHECK_EACH_NULL(ecc99_nn_mod_sub(OUTPUT(r), INPUT(&a), INPUT(&a), INPUT(&m)));
    CHECK_EACH_NULL(ecc99_nn_mod_mul_var(OUTPUT(r), INPUT(&a), INPUT(&a), INPUT(&m)));
    CHECK_EACH_NULL(ecc99_nn_divide_word(&r, NULL, INPUT(&m), 2));
    CHECK_EACH_NULL(ecc99_nn_divide_var(&r, &remainder, INPUT(&m), INPUT(&a)));
    CHECK_EACH_NULL(
        ecc99_nn_extended_gcd_var(INPUT(&r), INPUT(&u), INPUT(&v), INPUT(&a), INPUT(&m)));
    CHECK_EACH_NULL(ecc99_nn_random_below(OUTPUT(r), INPUT(&m)));

    CHECK_REFUSED(r, ecc99_nn_divide(&r, NULL, &a, NULL), ECC99_ERR_ARGUMENT);
    CHECK_OK(ecc99_nn_import(&a, NULL, 0));
    CHECK(ecc99_nn_is_zero(&a));
}

static void fields(void)
{
    ecc99_field field;
    ecc99_fp r, a;
    ecc99_nn prime, four;

    ecc99_nn_set(&prime, 13);
    ecc99_nn_set(&four, 4);
    CHECK_EACH_NULL(ecc99_field_init(OUTPUT(field), INPUT(&prime)));
    CHECK_EACH_NULL(ecc99_fp_from_nn(OUTPUT(a), INPUT(&four), INPUT(&field)));
    CHECK_EACH_NULL(ecc99_fp_set_word(OUTPUT(r), 4, INPUT(&field)));
    CHECK_EACH_NULL(ecc99_fp_random(OUTPUT(r), INPUT(&field)));
    CHECK_EACH_NULL(ecc99_fp_invert(OUTPUT(r), INPUT(&a), INPUT(&field)));
    CHECK_EACH_NULL(ecc99_fp_sqrt(OUTPUT(r), INPUT(&a), INPUT(&field)));
}

static void scalars(const ecc99_curve *curve)
{
    buffer in = small_scalar(1, curve);
    ecc99_scalar k;

    CHECK_EACH_NULL(ecc99_scalar_import(OUTPUT(k), INPUT(in.data), in.len, INPUT(curve)));
    CHECK_EACH_NULL(ecc99_scalar_random(OUTPUT(k), INPUT(curve)));
    CHECK_EACH_NULL(ecc99_scalar_export(OUTPUT_BUFFER(out), INPUT(&k), INPUT(curve)));
}

static void points(const ecc99_curve *curve)
{
    ecc99_affine affine, read;
    ecc99_point point;
    ecc99_scalar k;
    buffer in;

    ecc99_point_generator(&point, curve);
    CHECK_EACH_NULL(ecc99_point_export(OUTPUT_BUFFER(in), INPUT(&point), INPUT(curve)));
    CHECK_EACH_NULL(ecc99_point_import(OUTPUT(point), INPUT(in.data), in.len, INPUT(curve)));
    CHECK_EACH_NULL(ecc99_point_to_affine(OUTPUT(affine), INPUT(&point), INPUT(curve)));
    CHECK_EACH_NULL(ecc99_affine_export(OUTPUT_BUFFER(in), INPUT(&affine), INPUT(curve)));
    CHECK_EACH_NULL(ecc99_affine_import(OUTPUT(read), INPUT(in.data), in.len, INPUT(curve)));
    CHECK_EACH_NULL(
        ecc99_affine_export_compressed(OUTPUT_BUFFER(in), INPUT(&affine), INPUT(curve)));
    CHECK_EACH_NULL(
        ecc99_affine_import_compressed(OUTPUT(read), INPUT(in.data), in.len, INPUT(curve)));

    /* These two have no status, and give no point. */
    seeded_scalar(&k, curve);
    CHECK_REFUSED(point, (ecc99_point_mul_base(&point, &k, NULL), ECC99_OK), ECC99_OK);
    CHECK_REFUSED(point, (ecc99_point_from_affine(&point, &affine, NULL), ECC99_OK), ECC99_OK);
}

static void pairing_points(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_point p;
    ecc99_g2 q;

    ecc99_point_generator(&p, curve);
    CHECK_EACH_NULL(ecc99_g1_export(OUTPUT_BUFFER(out), INPUT(&p), INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_g1_export_compressed(OUTPUT_BUFFER(out), INPUT(&p), INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_g1_import(OUTPUT(p), INPUT(out.data), out.len, INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_g1_import_secret(OUTPUT(p), INPUT(out.data), out.len, INPUT(pairing)));
    ecc99_g2_generator(&q, pairing);
    CHECK_EACH_NULL(ecc99_g2_export(OUTPUT_BUFFER(out), INPUT(&q), INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_g2_export_compressed(OUTPUT_BUFFER(out), INPUT(&q), INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_g2_import_secret(OUTPUT(q), INPUT(out.data), out.len, INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_g2_import(OUTPUT(q), INPUT(out.data), out.len, INPUT(pairing)));
}

static void pairing_values(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    static struct {
        uint8_t data[ECC99_MAX_GT_SIZE];
        size_t len;
    } encoded;
    ecc99_pair_product product;
    ecc99_gt one, read;
    ecc99_g2 q;

    (void)curve;
    ecc99_gt_one(&one, pairing);
    ecc99_g2_generator(&q, pairing);
    CHECK_EACH_NULL(ecc99_gt_export(OUTPUT_BUFFER(encoded), INPUT(&one), INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_gt_import(OUTPUT(read), INPUT(encoded.data), 1, INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_gt_export_compressed(OUTPUT_BUFFER(encoded), INPUT(&one),
                                               ECC99_GT_TORUS_T6, INPUT(pairing)));
    CHECK_EACH_NULL(
        ecc99_gt_import_compressed(OUTPUT(read), INPUT(encoded.data), 1, INPUT(pairing)));
    CHECK_EACH_NULL(ecc99_g2_lines(OUTPUT_BUFFER(out), INPUT(&q), INPUT(pairing)));
    CHECK_STATUS(ecc99_pair_product_add(NULL, NULL, 0, pairing), ECC99_ERR_ARGUMENT);
    CHECK_REFUSED(product, ecc99_pair_product_add(&product, NULL, 0, NULL), ECC99_ERR_ARGUMENT);
}

static void hashes(void)
{
    const ecc99_hash *hash = any_hash();
    ecc99_hmac_ctx hmac;
    ecc99_drbg drbg;

    CHECK_EACH_NULL(ecc99_hmac_init(OUTPUT(hmac), INPUT(hash), INPUT(bytes), 1));
    CHECK_EACH_NULL(ecc99_hmac_update(INPUT(&hmac), INPUT(bytes), 1));
    CHECK_OK(ecc99_hmac_init(&hmac, hash, bytes, 1));
    CHECK_EACH_NULL(ecc99_hmac_final(OUTPUT_BUFFER(out), INPUT(&hmac)));
    CHECK_EACH_NULL(ecc99_drbg_init(OUTPUT(drbg), INPUT(hash), INPUT(bytes), sizeof bytes,
                                    INPUT(bytes), 1, INPUT(bytes), 1));
#ifdef ECC99_WITH_BLAKE2S_256
    ecc99_hash_ctx keyed;

    CHECK_EACH_NULL(
        ecc99_blake2s_init_keyed(OUTPUT(keyed), INPUT(&ecc99_blake2s_256), INPUT(bytes), 1));
#endif
#ifdef ECC99_WITH_SHAKE256
    ecc99_shake_ctx shake;

    CHECK_EACH_NULL(ecc99_shake_init(OUTPUT(shake), INPUT(&ecc99_shake256)));
    CHECK_EACH_NULL(ecc99_shake_update(INPUT(&shake), INPUT(bytes), 1));
#endif
}

static void keys(party *p)
{
    const ecc99_curve *curve = p->curve;
    ecc99_algorithm algorithm = p->algorithm;
    ecc99_private_key key;
    ecc99_public_key public_key;

    CHECK_EACH_NULL(ecc99_private_key_generate(OUTPUT(key), INPUT(curve), INPUT(algorithm)));
    CHECK_EACH_NULL(ecc99_private_key_export(OUTPUT_BUFFER(out), INPUT(&p->key)));
    CHECK_EACH_NULL(ecc99_private_key_import(OUTPUT(key), INPUT(curve), INPUT(algorithm),
                                             INPUT(out.data), out.len));
    CHECK_EACH_NULL(ecc99_public_key_derive(OUTPUT(public_key), INPUT(&key)));
    CHECK_EACH_NULL(ecc99_public_key_export(OUTPUT_BUFFER(out), INPUT(&p->public_key)));
    CHECK_EACH_NULL(ecc99_public_key_import(OUTPUT(public_key), INPUT(curve), INPUT(algorithm),
                                            INPUT(out.data), out.len));
    if (algorithm == any_algorithm()) {
        CHECK_EACH_NULL(
            ecc99_public_key_export_compressed(OUTPUT_BUFFER(out), INPUT(&p->public_key)));
        CHECK_EACH_NULL(ecc99_public_key_import_compressed(
            OUTPUT(public_key), INPUT(curve), INPUT(algorithm), INPUT(out.data), out.len));
    }
}

static void agreement(party *p)
{
    CHECK_EACH_NULL(ecc99_ecdh(OUTPUT_BUFFER(out), INPUT(&p->key), INPUT(&p->public_key)));
}

#if ECC99_ANY_BLS
static void bls_calls(party *p)
{
    ecc99_private_key key;
    ecc99_public_key sum;
    ecc99_bls_signer signer;

    CHECK_EACH_NULL(ecc99_bls_keygen(OUTPUT(key), INPUT(p->curve), INPUT(p->algorithm),
                                     INPUT(bytes), 32, INPUT(bytes), 1));
    CHECK_REFUSED(
        key, ecc99_bls_keygen_with_salt(&key, p->curve, p->algorithm, bytes, 32, NULL, 1, NULL, 0),
        ECC99_ERR_ARGUMENT);
    CHECK_EACH_NULL(ecc99_bls_admit_already_proven(OUTPUT(signer), INPUT(&p->public_key)));
    CHECK_EACH_NULL(ecc99_bls_prove_possession(OUTPUT_BUFFER(out), INPUT(&p->key)));
    CHECK_EACH_NULL(ecc99_bls_aggregate(OUTPUT_BUFFER(out), INPUT(p->curve), INPUT(p->algorithm),
                                        INPUT(bytes), 1));
    CHECK_REFUSED(sum, ecc99_bls_aggregate_keys(&sum, NULL, 0), ECC99_ERR_EMPTY_LIST);
}
#endif

static void questions_about_nothing_get_nothing(void)
{
    CHECK(ecc99_curve_field_size(NULL) == 0 && ecc99_curve_order_size(NULL) == 0);
    CHECK(ecc99_algorithm_curve(NULL) == NULL && ecc99_algorithm_max_context(NULL) == 0);
    CHECK(ecc99_suite_id(NULL) == NULL && ecc99_suite_curve(NULL) == NULL);
#if ECC99_ANY_PAIRING
    CHECK(ecc99_g2_lines_size(NULL) == 0);
#endif
}

int main(void)
{
    RUN(numbers);
    RUN(fields);
    RUN_ON_EACH_CURVE(scalars);
    RUN_ON_EACH_GROUP(points);
    RUN_ON_EACH_PAIRING(pairing_points);
    RUN_ON_EACH_PAIRING(pairing_values);
    RUN(hashes);
    RUN_ON_SCHEMES(keys, AGREES | SIGNS);
    RUN_ON_SCHEMES(agreement, AGREES);
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES(bls_calls, BLS);
#else
    skip_tests("the build has no BLS scheme");
#endif
    RUN(questions_about_nothing_get_nothing);
    return test_result();
}
