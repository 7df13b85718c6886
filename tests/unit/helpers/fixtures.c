#include "fixtures.h"

static buffer at_order_size(const ecc99_nn *value, const ecc99_curve *curve)
{
    buffer bytes = {{0}, 0};

    bytes.len = ecc99_curve_order_size(curve);
    CHECK_OK(ecc99_nn_export(bytes.data, bytes.len, value));
    return bytes;
}

buffer small_scalar(unsigned value, const ecc99_curve *curve)
{
    ecc99_nn number;

    ecc99_nn_set(&number, value);
    return at_order_size(&number, curve);
}

buffer order_plus(int offset, const ecc99_curve *curve)
{
    ecc99_nn n, distance;

    ecc99_curve_order(&n, curve);
    ecc99_nn_set(&distance, (uint32_t)(offset < 0 ? -offset : offset));
    CHECK_OK(offset < 0 ? ecc99_nn_sub(&n, &n, &distance) : ecc99_nn_add(&n, &n, &distance));
    return at_order_size(&n, curve);
}

void seeded_scalar(ecc99_scalar *r, const ecc99_curve *curve)
{
    uint8_t bytes[ECC99_MAX_CURVE_SIZE];

    seeded_bytes(bytes, sizeof bytes);
    ecc99_scalar_reduce(r, bytes, sizeof bytes, curve);
    CHECK(!ecc99_scalar_is_zero(r, curve));
}

void seeded_key_pair(ecc99_private_key *private_key, ecc99_public_key *public_key,
                     const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    ecc99_scalar scalar;
    buffer bytes;

    seeded_scalar(&scalar, curve);
    CHECK_OK(ecc99_scalar_export(OUT(bytes), &scalar, curve));
    CHECK_OK(ecc99_private_key_import(private_key, curve, algorithm, IN(bytes)));
    CHECK_OK(ecc99_public_key_derive(public_key, private_key));
}

const ecc99_hash *any_hash(void)
{
    return ecc99_hash_at(0)->hash;
}

ecc99_algorithm any_algorithm(void)
{
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        ecc99_algorithm algorithm = ecc99_algorithm_at(i)->algorithm;

        if (ecc99_algorithm_curve(algorithm) == NULL && !is_bls_algorithm(algorithm))
            return algorithm;
    }
    return NULL;
}

int is_bls_algorithm(ecc99_algorithm algorithm)
{
    return strncmp(ecc99_algorithm_describe(algorithm)->name, "BLS_", 4) == 0;
}

typedef struct {
    const char *curve;
    size_t twist, embedding;
} degrees;

/* The last row is for BN and BLS12 curves. */
static const degrees *degrees_of(const ecc99_curve *curve)
{
    static const degrees table[] = {
        {"BLS24-479", 4, 24}, {"B24_P477", 4, 24},     {"BLS48-581", 8, 48},
        {"KSS_P508", 3, 18},  {"MIRACL_KSS18", 3, 18}, {"MIRACL_MNT6", 3, 6},
        {"SS_P1536", 1, 2},   {"MIRACL_CP2", 1, 2},    {NULL, 2, 12},
    };
    const degrees *row = table;

    while (row->curve != NULL && strcmp(row->curve, ecc99_curve_describe(curve)->name) != 0)
        row++;
    return row;
}

size_t coordinate_numbers(size_t group, const ecc99_curve *curve)
{
    return group == 1 ? 1 : degrees_of(curve)->twist;
}

size_t embedding_degree(const ecc99_curve *curve)
{
    return degrees_of(curve)->embedding;
}

size_t compressed_size(size_t group, const ecc99_curve *curve)
{
    size_t size = ecc99_curve_field_size(curve);
    ecc99_nn p;

    ecc99_curve_prime(&p, curve);
    return coordinate_numbers(group, curve) * size + (ecc99_nn_bit_length(&p) + 3 > 8 * size);
}
