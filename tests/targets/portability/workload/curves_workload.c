#include "workspace.h"

#include <string.h>

static void use_numbers_and_points(workspace *w, const ecc99_curve *curve)
{
    ecc99_nn number;
    ecc99_scalar k;
    ecc99_point point;
    ecc99_affine affine;

    ecc99_scalar_reduce(&k, IN(w->message), curve);
    RECORD(w, ecc99_scalar_export(OUT(w->out), &k, curve));
    MUST(ecc99_scalar_import(&k, IN(w->out), curve));
    MUST(ecc99_nn_import(&number, IN(w->out)));
    RECORD(w, ecc99_nn_export(IN(w->out), &number));
    ecc99_point_mul_base(&point, &k, curve);
    RECORD(w, ecc99_point_export(OUT(w->out), &point, curve));
    MUST(ecc99_point_import(&point, IN(w->out), curve));
    MUST(ecc99_point_to_affine(&affine, &point, curve));
    RECORD(w, ecc99_affine_export(OUT(w->out), &affine, curve));
    MUST(ecc99_affine_import(&affine, IN(w->out), curve));
    if (ecc99_curve_form(curve) == ECC99_WEIERSTRASS) {
        RECORD(w, ecc99_affine_export_compressed(OUT(w->out), &affine, curve));
        MUST(ecc99_affine_import_compressed(&affine, IN(w->out), curve));
    }
}

static void use_pairing(workspace *w, const ecc99_pairing *pairing, const ecc99_curve *curve)
{
    ecc99_point p;
    ecc99_g2 q;
    ecc99_gt value;
    ecc99_pair_product product;
    ecc99_pair_term term = {&p, NULL, w->out.data, 0};

    ecc99_point_generator(&p, curve);
    RECORD(w, ecc99_g1_export(OUT(w->out), &p, pairing));
    MUST(ecc99_g1_import(&p, IN(w->out), pairing));
    ecc99_g2_generator(&q, pairing);
    RECORD(w, ecc99_g2_export(OUT(w->out), &q, pairing));
    MUST(ecc99_g2_import(&q, IN(w->out), pairing));
    ecc99_pair(&value, &p, &q, pairing);
    RECORD(w, ecc99_gt_export(OUT(w->out), &value, pairing));
    MUST(ecc99_gt_import(&value, IN(w->out), pairing));
    if (w->out.len == 12 * ecc99_curve_field_size(curve)) {
        RECORD(w, ecc99_gt_export_compressed(OUT(w->out), &value, ECC99_GT_TORUS_T6, pairing));
        MUST(ecc99_gt_import_compressed(&value, IN(w->out), pairing));
    }
    RECORD(w, ecc99_g1_export_compressed(OUT(w->out), &p, pairing));
    MUST(ecc99_g1_import(&p, IN(w->out), pairing));
    MUST(ecc99_g1_import_secret(&p, IN(w->out), pairing));
    RECORD(w, ecc99_g2_export_compressed(OUT(w->out), &q, pairing));
    MUST(ecc99_g2_import(&q, IN(w->out), pairing));
    MUST(ecc99_g2_import_secret(&q, IN(w->out), pairing));

    RECORD(w, ecc99_g2_lines(OUT(w->out), &q, pairing));
    term.lines_len = w->out.len;
    ecc99_pair_product_init(&product, pairing);
    MUST(ecc99_pair_product_add(&product, &term, 1, pairing));
    ecc99_pair_product_final(&value, &product, pairing);
    RECORD(w, ecc99_gt_export(OUT(w->out), &value, pairing));
}

static void use_suite(workspace *w, const ecc99_suite *suite, const ecc99_curve *curve)
{
    ecc99_point p;
    ecc99_affine affine;
    ecc99_g2 q;

    if (strstr(ecc99_suite_id(suite), "G2_") != NULL) {
        MUST(ecc99_hash_to_g2(&q, suite, IN(w->message), IN(w->message)));
        RECORD(w, ecc99_g2_export(OUT(w->out), &q, ecc99_pairing_of(curve)));
    } else {
        MUST(ecc99_hash_to_point(&p, suite, IN(w->message), IN(w->message)));
        MUST(ecc99_point_to_affine(&affine, &p, curve));
        RECORD(w, ecc99_affine_export(OUT(w->out), &affine, curve));
    }
}

static void use_oid(workspace *w, const ecc99_curve_info *info)
{
    w->out.len = 0;
    append(&w->out, info->oid, info->oid_len);
    REQUIRE(ecc99_curve_by_oid(IN(w->out)) == info);
}

uint64_t use_curve(const ecc99_curve *curve, size_t offset)
{
    workspace w;

    start(&w, offset);
    if (ecc99_curve_form(curve) != ECC99_MONTGOMERY)
        use_numbers_and_points(&w, curve);
    if (ecc99_pairing_of(curve) != NULL)
        use_pairing(&w, ecc99_pairing_of(curve), curve);
    if (ecc99_curve_describe(curve)->oid != NULL)
        use_oid(&w, ecc99_curve_describe(curve));
    for (size_t i = 0; ecc99_suite_at(i) != NULL; i++) {
        if (ecc99_suite_curve(ecc99_suite_at(i)) == curve)
            use_suite(&w, ecc99_suite_at(i), curve);
    }
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        if (ecc99_algorithm_suits(ecc99_algorithm_at(i)->algorithm, curve))
            use_scheme(&w, ecc99_algorithm_at(i), curve);
    }
    return w.checksum;
}
