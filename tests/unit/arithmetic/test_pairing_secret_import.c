/* Secret points are read as public ones are, but only in compressed form and never at infinity. */
#include "../helpers/each_pairing.h"

static const ecc99_pairing *current;
static size_t group;

static void check_is_refused(const buffer *bytes, ecc99_status status)
{
    ecc99_point p;
    ecc99_g2 q;

    /* The sign of y is not examined, since it is secret. */
    if (status == ECC99_ERR_ENCODING &&
        bytes->data[0] == (FLAG_COMPRESSED | FLAG_INFINITY | FLAG_LARGER_Y))
        status = ECC99_ERR_POINT_INFINITY;
    if (group == 1)
        CHECK_REFUSED(p, ecc99_g1_import_secret(&p, IN(*bytes), current), status);
    else
        CHECK_REFUSED(q, ecc99_g2_import_secret(&q, IN(*bytes), current), status);
}

static void both_signs_are_read(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    ecc99_point p, read_p;
    ecc99_g2 q, read_q;
    buffer bytes;

    ecc99_point_generator(&p, curve);
    ecc99_g2_generator(&q, pairing);
    for (int sign = 0; sign < 2; sign++) {
        CHECK_OK(ecc99_g1_export_compressed(OUT(bytes), &p, pairing));
        CHECK_OK(ecc99_g1_import_secret(&read_p, IN(bytes), pairing));
        CHECK(ecc99_point_equal(&read_p, &p, curve));
        CHECK_OK(ecc99_g2_export_compressed(OUT(bytes), &q, pairing));
        CHECK_OK(ecc99_g2_import_secret(&read_q, IN(bytes), pairing));
        CHECK(ecc99_g2_equal(&read_q, &q, pairing));
        ecc99_point_negate(&p, &p, curve);
        ecc99_g2_negate(&q, &q, pairing);
    }
    CHECK_OK(ecc99_g1_export(OUT(bytes), &p, pairing));
    CHECK_REFUSED(p, ecc99_g1_import_secret(&p, IN(bytes), pairing), ECC99_ERR_LENGTH);
}

static void bad_points_are_refused(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    current = pairing;
    for (group = 1; group <= 2; group++) {
        buffer infinity = compressed_infinity(group, curve);

        check_is_refused(&infinity, ECC99_ERR_POINT_INFINITY);
        for_each_bad_point(check_is_refused, group, curve);
    }
}

int main(void)
{
    RUN_ON_EACH_PAIRING(both_signs_are_read);
    RUN_ON_EACH_PAIRING(bad_points_are_refused);
    return test_result();
}
