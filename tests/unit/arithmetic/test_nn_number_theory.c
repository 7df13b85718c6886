/* The calls on machine integers, the _var calls and the gcd, against machine arithmetic. */
#include "../helpers/fixtures.h"

static ecc99_nn number(uint64_t value)
{
    ecc99_nn n;

    SOIL(n);
    ecc99_nn_set_word(&n, value);
    return n;
}

static int is(const ecc99_nn *a, uint64_t value)
{
    return ecc99_nn_compare_word(a, value) == 0;
}

/* A positive number of at most `bits` bits. Every length is as likely as any other. */
static uint64_t seeded_value(unsigned bits)
{
    uint8_t bytes[9];
    uint64_t value = 0;

    seeded_bytes(bytes, sizeof bytes);
    for (size_t i = 0; i < 8; i++)
        value = value << 8 | bytes[i];
    return (value | UINT64_C(1) << 63) >> (63 - bytes[8] % bits);
}

static void an_operand_keeps_all_64_bits(void)
{
    ecc99_nn a = number(UINT64_C(0x8102030405060708)), r;
    uint8_t bytes[9];

    CHECK_OK(ecc99_nn_export(bytes, sizeof bytes, &a));
    CHECK_HEX(bytes, sizeof bytes, "008102030405060708");
    CHECK(ecc99_nn_compare_word(&a, UINT32_MAX) == 1 &&
          ecc99_nn_compare_word(&a, UINT64_MAX) == -1);
    CHECK_OK(ecc99_nn_add_word(&a, &a, UINT64_MAX));
    CHECK_OK(ecc99_nn_export(bytes, sizeof bytes, &a));
    CHECK_HEX(bytes, sizeof bytes, "018102030405060707");
    CHECK(ecc99_nn_compare_word(&a, UINT64_MAX) == 1);
    CHECK_OK(ecc99_nn_sub_word(&a, &a, UINT64_MAX));
    CHECK(is(&a, UINT64_C(0x8102030405060708)));
    CHECK_REFUSED(r, ecc99_nn_sub_word(&r, &a, UINT64_MAX), ECC99_ERR_OVERFLOW);
}

static void any_nonzero_condition_selects_the_first(void)
{
    static const int conditions[] = {0, 1, 2, -1, INT_MIN};
    ecc99_nn a = number(UINT64_MAX), b = number(5), r;

    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        ecc99_nn_select(&r, conditions[i], &a, &b);
        CHECK(is(&r, conditions[i] != 0 ? UINT64_MAX : 5));
    }
}

static void quotients_match(void)
{
    for (int i = 0; i < 1000; i++) {
        uint64_t x = seeded_value(64), y = seeded_value(64), rest;
        ecc99_nn a = number(x), b = number(y), quotient, remainder;

        SOIL(quotient);
        SOIL(remainder);
        CHECK_OK(ecc99_nn_divide_var(&quotient, &remainder, &a, &b));
        CHECK(is(&quotient, x / y) && is(&remainder, x % y));
        CHECK_OK(ecc99_nn_divide_word(&quotient, &rest, &a, y));
        CHECK(is(&quotient, x / y) && rest == x % y);
    }
}

static void products_and_modular_sums_match(void)
{
    for (int i = 0; i < 200; i++) {
        uint64_t x = seeded_value(32), y = seeded_value(32), z = seeded_value(40);
        ecc99_nn a = number(x), b = number(y), m = number(z), r;

        CHECK_OK(ecc99_nn_mul_var(&r, &a, &b));
        CHECK(is(&r, x * y));
        CHECK_OK(ecc99_nn_mul_word(&r, &a, y));
        CHECK(is(&r, x * y));
        CHECK_OK(ecc99_nn_mod_mul_var(&r, &a, &b, &m));
        CHECK(is(&r, x * y % z));
        CHECK_OK(ecc99_nn_mod_add(&r, &a, &b, &m));
        CHECK(is(&r, (x + y) % z));
        CHECK_OK(ecc99_nn_mod_sub(&r, &a, &b, &m));
        CHECK(is(&r, (x + z - y % z) % z));
    }
}

static uint64_t machine_gcd(uint64_t a, uint64_t b)
{
    while (b != 0) {
        uint64_t rest = a % b;

        a = b;
        b = rest;
    }
    return a;
}

/* The gcd of x * scale and y * scale is scale times that of x and y, with the same cofactors. */
static void check_gcd(uint64_t x, uint64_t y, const ecc99_nn *scale)
{
    uint64_t common = machine_gcd(x, y);
    ecc99_nn a, b, expected, gcd, u, v;

    CHECK_OK(ecc99_nn_mul_word(&a, scale, x));
    CHECK_OK(ecc99_nn_mul_word(&b, scale, y));
    CHECK_OK(ecc99_nn_mul_word(&expected, scale, common));
    ecc99_nn_gcd_var(&gcd, &a, &b);
    CHECK(ecc99_nn_compare(&gcd, &expected) == 0);

    CHECK_OK(ecc99_nn_extended_gcd_var(&gcd, &u, &v, &a, &b));
    CHECK(ecc99_nn_compare(&gcd, &expected) == 0);
    CHECK(ecc99_nn_compare_word(&u, y / common) <= 0 && ecc99_nn_compare_word(&v, x / common) < 0);
    CHECK_OK(ecc99_nn_mul_word(&u, &u, x));
    CHECK_OK(ecc99_nn_mul_word(&v, &v, y));
    CHECK_OK(ecc99_nn_sub(&u, &u, &v));
    CHECK(is(&u, common));
}

static void gcds_match(void)
{
    const ecc99_nn one = number(1);

    for (int i = 0; i < 150; i++) {
        uint64_t x = seeded_value(64), y = seeded_value(64);
        ecc99_nn scale = number(seeded_value(64));

        CHECK_OK(ecc99_nn_mul_word(&scale, &scale, seeded_value(64)));
        check_gcd(x, y, &one);
        check_gcd(x, y, &scale);
    }
}

static void zero_operands(void)
{
    const ecc99_nn zero = number(0), six = number(6);
    ecc99_nn r[3];
    uint64_t rest;

    ecc99_nn_gcd_var(&r[0], &zero, &six);
    ecc99_nn_gcd_var(&r[1], &six, &zero);
    ecc99_nn_gcd_var(&r[2], &zero, &zero);
    CHECK(is(&r[0], 6) && is(&r[1], 6) && is(&r[2], 0));
    CHECK_OK(ecc99_nn_extended_gcd_var(&r[0], &r[1], &r[2], &six, &zero));
    CHECK(is(&r[0], 6) && is(&r[1], 1) && is(&r[2], 0));
    CHECK_REFUSED(r, ecc99_nn_extended_gcd_var(&r[0], &r[1], &r[2], &zero, &six),
                  ECC99_ERR_DIVIDE_BY_ZERO);

    CHECK_REFUSED(r[0], ecc99_nn_divide_var(&r[0], NULL, &six, &zero), ECC99_ERR_DIVIDE_BY_ZERO);
    CHECK_REFUSED(r[0], ecc99_nn_divide_word(&r[0], NULL, &six, 0), ECC99_ERR_DIVIDE_BY_ZERO);
    CHECK_REFUSED(rest, ecc99_nn_divide_word(NULL, &rest, &six, 0), ECC99_ERR_DIVIDE_BY_ZERO);
    CHECK_REFUSED(r[0], ecc99_nn_mod_add(&r[0], &six, &six, &zero), ECC99_ERR_DIVIDE_BY_ZERO);
    CHECK_REFUSED(r[0], ecc99_nn_mod_sub(&r[0], &six, &six, &zero), ECC99_ERR_DIVIDE_BY_ZERO);
    CHECK_REFUSED(r[0], ecc99_nn_mod_mul_var(&r[0], &six, &six, &zero), ECC99_ERR_DIVIDE_BY_ZERO);
}

int main(void)
{
    RUN(an_operand_keeps_all_64_bits);
    RUN(any_nonzero_condition_selects_the_first);
    RUN(quotients_match);
    RUN(products_and_modular_sums_match);
    RUN(gcds_match);
    RUN(zero_operands);
    return test_result();
}
