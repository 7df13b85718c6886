#include "each_pairing.h"

static void (*planned)(const ecc99_curve *curve, const ecc99_pairing *pairing);

int has_pairing(const ecc99_curve *curve)
{
    return ecc99_pairing_of(curve) != NULL;
}

int has_quick_pairing(const ecc99_curve *curve)
{
    size_t words = ECC99_WORDS_FOR(8 * ecc99_curve_field_size(curve));

    return has_pairing(curve) && embedding_degree(curve) * words <= 480;
}

static void visit(const ecc99_curve *curve)
{
    planned(curve, ecc99_pairing_of(curve));
}

void run_on_pairings(void (*test)(const ecc99_curve *curve, const ecc99_pairing *pairing),
                     const char *name, curve_filter *suits)
{
    planned = test;
    run_on_curves(visit, name, suits, SIZE_MAX);
}

buffer compressed_infinity(size_t group, const ecc99_curve *curve)
{
    buffer bytes = {{FLAG_COMPRESSED | FLAG_INFINITY}, 0};

    bytes.len = compressed_size(group, curve);
    return bytes;
}

/* Finds a small x that import refuses with this status. About half of all x are off the curve, and
 * hardly any of the others is in the subgroup. The oracle tests check which is which. */
static buffer x_refused_with(ecc99_status status, size_t group, const ecc99_curve *curve)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    buffer bytes = compressed_infinity(group, curve);
    ecc99_point p;
    ecc99_g2 q;

    bytes.data[0] = FLAG_COMPRESSED;
    while (++bytes.data[bytes.len - 1] < 64 &&
           (group == 1 ? ecc99_g1_import(&p, IN(bytes), pairing)
                       : ecc99_g2_import(&q, IN(bytes), pairing)) != status)
        continue;
    return bytes;
}

/* A BN or MNT curve has as many points as its order, which then is as wide as p. */
static int has_cofactor(size_t group, const ecc99_curve *curve)
{
    return group == 2 || ecc99_curve_order_size(curve) < ecc99_curve_field_size(curve);
}

void for_each_bad_point(void (*check)(const buffer *bytes, ecc99_status status), size_t group,
                        const ecc99_curve *curve)
{
    static const uint8_t bad_flags[] = {0, FLAG_LARGER_Y, FLAG_INFINITY,
                                        FLAG_INFINITY | FLAG_LARGER_Y,
                                        FLAG_COMPRESSED | FLAG_INFINITY | FLAG_LARGER_Y};
    const buffer infinity = compressed_infinity(group, curve);
    size_t size = ecc99_curve_field_size(curve), numbers = coordinate_numbers(group, curve);
    buffer bytes = infinity;
    ecc99_nn p;

    for (size_t i = 0; i < COUNT_OF(bad_flags); i++) {
        bytes.data[0] = bad_flags[i];
        check(&bytes, ECC99_ERR_ENCODING);
    }
    bytes = infinity;
    bytes.data[bytes.len - 1] = 1;
    check(&bytes, ECC99_ERR_ENCODING);
    if (bytes.len != numbers * size) { /* the flags' own byte has spare bits */
        bytes.data[0] = FLAG_COMPRESSED | 1;
        check(&bytes, ECC99_ERR_ENCODING);
    }
    bytes = infinity;
    bytes.len--;
    check(&bytes, ECC99_ERR_LENGTH);
    bytes.len += 2;
    check(&bytes, ECC99_ERR_LENGTH);

    ecc99_curve_prime(&p, curve);
    for (size_t part = 1; part <= numbers; part++) {
        bytes = infinity;
        bytes.data[0] = 0;
        CHECK_OK(ecc99_nn_export(bytes.data + bytes.len - part * size, size, &p));
        bytes.data[0] |= FLAG_COMPRESSED;
        check(&bytes, ECC99_ERR_POINT_RANGE);
    }
    bytes = x_refused_with(ECC99_ERR_POINT_NOT_ON_CURVE, group, curve);
    check(&bytes, ECC99_ERR_POINT_NOT_ON_CURVE);
    if (has_cofactor(group, curve)) {
        bytes = x_refused_with(ECC99_ERR_POINT_SUBGROUP, group, curve);
        check(&bytes, ECC99_ERR_POINT_SUBGROUP);
    }
}
