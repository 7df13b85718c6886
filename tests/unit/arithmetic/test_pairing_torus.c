/* Compressed GT. The conformance tests have the known answers. */
#include "../helpers/each_pairing.h"

static const ecc99_gt_form forms[] = {ECC99_GT_TORUS_T2, ECC99_GT_TORUS_T6};
static struct {
    uint8_t data[ECC99_MAX_GT_SIZE];
    size_t len;
} out;
static ecc99_gt read;

static int has_k_12(const ecc99_curve *curve)
{
    return has_pairing(curve) && embedding_degree(curve) == 12;
}

static int has_another_k(const ecc99_curve *curve)
{
    return has_pairing(curve) && embedding_degree(curve) != 12;
}

static void pair_generators(ecc99_gt *r, const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_point p;
    ecc99_g2 q;

    ecc99_point_generator(&p, curve);
    ecc99_g2_generator(&q, pairing);
    ecc99_pair(r, &p, &q, pairing);
}

static void check_export_fails(size_t size, const ecc99_gt *a, ecc99_gt_form form,
                               const ecc99_pairing *pairing, ecc99_status status)
{
    SOIL(out);
    CHECK_STATUS(ecc99_gt_export_compressed(OUT_SIZED(out, size), a, form, pairing), status);
    CHECK(out.len == 0 && all_zero(out.data, size));
}

static void check_import_fails(size_t len, const ecc99_pairing *pairing, ecc99_status status)
{
    CHECK_REFUSED(read, ecc99_gt_import_compressed(&read, out.data, len, pairing), status);
}

static void only_elements_of_gt_are_read(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    size_t number = ecc99_curve_field_size(curve);
    ecc99_gt value;
    ecc99_nn prime;

    pair_generators(&value, curve, pairing);
    ecc99_curve_prime(&prime, curve);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        size_t len = (forms[i] == ECC99_GT_TORUS_T2 ? 6 : 4) * number;

        check_export_fails(len - 1, &value, forms[i], pairing, ECC99_ERR_BUFFER);
        CHECK_OK(ecc99_gt_export_compressed(OUT_SIZED(out, len), &value, forms[i], pairing));
        CHECK(out.len == len);
        CHECK_OK(ecc99_gt_import_compressed(&read, IN(out), pairing));
        CHECK(ecc99_gt_equal(&read, &value, pairing));
        check_import_fails(len - 1, pairing, ECC99_ERR_LENGTH);
        check_import_fails(len + 1, pairing, ECC99_ERR_LENGTH);

        /* In the T6 form this is still cyclotomic, so only its order can give it away. */
        out.data[len - 1] ^= 1;
        check_import_fails(len, pairing, ECC99_ERR_POINT_SUBGROUP);
        for (size_t at = 0; at < len; at += number) {
            memset(out.data, 0, len);
            CHECK_OK(ecc99_nn_export(out.data + at, number, &prime));
            check_import_fails(len, pairing, ECC99_ERR_RANGE);
        }
    }
}

static void zeros_alone_stand_for_one(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    size_t number = ecc99_curve_field_size(curve);
    ecc99_gt one;

    ecc99_gt_one(&one, pairing);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        CHECK_OK(ecc99_gt_export_compressed(OUT(out), &one, forms[i], pairing));
        CHECK(all_zero(IN(out)));
        CHECK_OK(ecc99_gt_import_compressed(&read, IN(out), pairing));
        CHECK(ecc99_gt_is_one(&read, pairing));

        /* Only one coefficient of c is not zero. */
        for (size_t end = 2 * number; end <= out.len; end += 2 * number) {
            out.data[end - 1] = 1;
            check_import_fails(out.len, pairing, ECC99_ERR_POINT_SUBGROUP);
            out.data[end - 1] = 0;
        }
    }
    check_export_fails(sizeof out.data, &one, (ecc99_gt_form)5, pairing, ECC99_ERR_ARGUMENT);
    ecc99_wipe(&one, sizeof one);
    check_export_fails(sizeof out.data, &one, ECC99_GT_TORUS_T6, pairing, ECC99_ERR_NO_VALUE);
}

static void other_degrees_are_refused(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_gt one;

    ecc99_gt_one(&one, pairing);
    check_export_fails(sizeof out.data, &one, ECC99_GT_TORUS_T6, pairing, ECC99_ERR_UNSUPPORTED);
    check_import_fails(2 * ecc99_curve_field_size(curve), pairing, ECC99_ERR_UNSUPPORTED);
}

int main(void)
{
    RUN_ON_PAIRINGS(only_elements_of_gt_are_read, has_k_12);
    RUN_ON_PAIRINGS(zeros_alone_stand_for_one, has_k_12);
    RUN_ON_PAIRINGS(other_degrees_are_refused, has_another_k);
    return test_result();
}
