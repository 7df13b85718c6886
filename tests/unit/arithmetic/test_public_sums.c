/* Verification's u * G + v * P where its additions meet equal points, opposite points and infinity:
 * with small numbers and P = G or -G, many do. */
#include "../helpers/fixtures.h"

#define LARGEST 3

/* Counting, by the complete addition. */
static ecc99_point times_generator(int count, const ecc99_curve *curve)
{
    ecc99_point sum, step;

    ecc99_point_infinity(&sum, curve);
    ecc99_point_generator(&step, curve);
    if (count < 0)
        ecc99_point_negate(&step, &step, curve);
    for (int left = count < 0 ? -count : count; left != 0; left--)
        ecc99_point_add(&sum, &sum, &step, curve);
    return sum;
}

static void check_sum(uint8_t u, uint8_t v, int multiple, const ecc99_curve *curve)
{
    ecc99_point p = times_generator(multiple, curve), sum;
    ecc99_point expected = times_generator(u + v * multiple, curve);
    ecc99_scalar first, second;

    ecc99_scalar_reduce(&first, &u, 1, curve);
    ecc99_scalar_reduce(&second, &v, 1, curve);
    ecc99_point_mul2_var(&sum, &first, &second, &p, curve);
    CHECK(ecc99_point_equal(&sum, &expected, curve));
    if (u == 1) {
        expected = times_generator(v * multiple, curve);
        ecc99_point_mul_var(&sum, &second, &p, curve);
        CHECK(ecc99_point_equal(&sum, &expected, curve));
    }
}

static void small_sums_are_counted_right(const ecc99_curve *curve)
{
    for (uint8_t u = 1; u <= LARGEST; u++) {
        for (uint8_t v = 1; v <= LARGEST; v++) {
            check_sum(u, v, 1, curve);
            check_sum(u, v, -1, curve);
        }
    }
}

int main(void)
{
    RUN_ON_EACH_GROUP(small_sums_are_counted_right);
    return test_result();
}
