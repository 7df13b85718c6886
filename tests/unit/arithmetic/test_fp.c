/* Prime fields given at run time: small ones against machine arithmetic, large ones by identities.
 */
#include "../helpers/fixtures.h"

static ecc99_field field;

static ecc99_status use_field(uint32_t prime)
{
    ecc99_nn number;

    ecc99_nn_set(&number, prime);
    return ecc99_field_init(&field, &number);
}

static ecc99_fp element(uint32_t value)
{
    ecc99_nn number;
    ecc99_fp a;

    ecc99_nn_set(&number, value);
    CHECK_OK(ecc99_fp_from_nn(&a, &number, &field));
    return a;
}

static int is(const ecc99_fp *a, uint32_t value)
{
    ecc99_nn got, expected;

    ecc99_fp_to_nn(&got, a, &field);
    ecc99_nn_set(&expected, value);
    return ecc99_nn_compare(&got, &expected) == 0;
}

static void check_pair(uint32_t x, uint32_t y, uint32_t p)
{
    ecc99_fp a = element(x), b = element(y), r;

    ecc99_fp_add(&r, &a, &b, &field);
    CHECK(is(&r, (x + y) % p));
    ecc99_fp_sub(&r, &a, &b, &field);
    CHECK(is(&r, (x + p - y) % p));
    ecc99_fp_mul(&r, &a, &b, &field);
    CHECK(is(&r, x * y % p));
    CHECK(ecc99_fp_equal(&a, &b, &field) == (x == y));
    if (x * y % p == 1) {
        CHECK_OK(ecc99_fp_invert(&r, &a, &field));
        CHECK(is(&r, y));
    }
}

static void check_single(uint32_t x, uint32_t p)
{
    ecc99_fp a = element(x), r;
    uint32_t root = 0;

    ecc99_fp_negate(&r, &a, &field);
    CHECK(is(&r, (p - x) % p));
    CHECK(ecc99_fp_is_zero(&a, &field) == (x == 0));
    while (root < p && root * root % p != x)
        root += 2;
    if (root < p) {
        CHECK_OK(ecc99_fp_sqrt(&r, &a, &field));
        CHECK(is(&r, root));
    } else {
        CHECK_REFUSED(r, ecc99_fp_sqrt(&r, &a, &field), ECC99_ERR_NOT_SQUARE);
    }
}

static void small_fields_match_machine_arithmetic(void)
{
    /* p - 1 has from one to six factors of two. */
    static const uint32_t primes[] = {3, 7, 13, 41, 17, 97, 193};

    for (size_t i = 0; i < COUNT_OF(primes); i++) {
        uint32_t p = primes[i];

        CHECK_OK(use_field(p));
        for (uint32_t x = 0; x < p; x++) {
            check_single(x, p);
            for (uint32_t y = 0; y < p && p < 50; y++)
                check_pair(x, y, p);
        }
    }
}

static void identities_hold_modulo_the_curves_prime(const ecc99_curve *curve)
{
    uint8_t bytes[ECC99_MAX_CURVE_SIZE];
    ecc99_nn p, number;
    ecc99_fp a, square, r;

    ecc99_curve_prime(&p, curve);
    CHECK_OK(ecc99_field_init(&field, &p));
    seeded_bytes(bytes, sizeof bytes);
    CHECK_OK(ecc99_nn_import(&number, bytes, ecc99_curve_field_size(curve) - 1));
    CHECK_OK(ecc99_nn_set_bit(&number, 0, 0));
    CHECK_OK(ecc99_fp_from_nn(&a, &number, &field));

    ecc99_fp_pow(&r, &a, &p, &field);
    CHECK(ecc99_fp_equal(&r, &a, &field));
    CHECK_OK(ecc99_fp_invert(&r, &r, &field));
    ecc99_fp_mul(&r, &r, &a, &field);
    CHECK(is(&r, 1));
    ecc99_fp_mul(&square, &a, &a, &field);
    CHECK_OK(ecc99_fp_sqrt(&r, &square, &field));
    CHECK(ecc99_fp_equal(&r, &a, &field));
    CHECK_REFUSED(r, ecc99_fp_from_nn(&r, &p, &field), ECC99_ERR_RANGE);
}

static void only_odd_primes_make_fields(void)
{
    /* 1729 is a Carmichael number, and 2047 = 2^11 - 1 passes the strong test to base 2. */
    static const uint32_t others[] = {0, 1, 2, 4, 9, 15, 341, 1729, 2047, UINT32_MAX};

    for (size_t i = 0; i < COUNT_OF(others); i++)
        CHECK_REFUSED(field, use_field(others[i]), ECC99_ERR_NOT_PRIME);
}

static void zero_has_no_inverse(void)
{
    ecc99_fp zero, r;

    CHECK_OK(use_field(7));
    zero = element(0);
    CHECK_REFUSED(r, ecc99_fp_invert(&r, &zero, &field), ECC99_ERR_NOT_INVERTIBLE);
}

static void a_machine_integer_must_be_below_the_prime(void)
{
    ecc99_fp r;

    CHECK_OK(use_field(7));
    CHECK_OK(ecc99_fp_set_word(&r, 6, &field));
    CHECK(is(&r, 6));
    CHECK_REFUSED(r, ecc99_fp_set_word(&r, 7, &field), ECC99_ERR_RANGE);
    CHECK_REFUSED(r, ecc99_fp_set_word(&r, UINT64_C(1) << 32, &field), ECC99_ERR_RANGE);
}

/* A working source misses one of the seven with probability below 2^-200. */
static void every_element_is_drawn(void)
{
    unsigned seen = 0;

    CHECK_OK(use_field(7));
    for (int draw = 0; draw < 1000; draw++) {
        ecc99_fp r;

        CHECK_OK(ecc99_fp_random(&r, &field));
        for (unsigned value = 0; value < 7; value++)
            seen |= (unsigned)is(&r, value) << value;
    }
    CHECK(seen == 0x7f);
}

int main(void)
{
    RUN(small_fields_match_machine_arithmetic);
    RUN_ON_EACH_CURVE(identities_hold_modulo_the_curves_prime);
    RUN(only_odd_primes_make_fields);
    RUN(zero_has_no_inverse);
    RUN(a_machine_integer_must_be_below_the_prime);
    RUN(every_element_is_drawn);
    return test_result();
}
