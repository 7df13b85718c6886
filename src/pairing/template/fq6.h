/* Fq6 = Fq3[w] / (w^2 - v), which holds GT. Operands and results have magnitude 1, and may be the
 * same element unless a contract says otherwise. For the source of the multiplication and squaring
 * formulas see fq3.h. */

typedef struct {
    fq3 c0, c1;
} fq6;

/* The coefficient of w^power in Fq. */
static fq *coefficient(fq6 *a, size_t power)
{
    return &(power % 2 == 0 ? &a->c0 : &a->c1)->c[power / 2];
}

/* Where the index-th of the six coefficients starts in the words of an ecc99_gt. */
#define GT_OFFSET(index, f) ((index) * FQ_DEGREE * ecc99_padded_words(f))

static void fq6_load(fq6 *r, const ecc99_gt *a, const ecc99_modulus *f)
{
    for (size_t i = 0; i < 3; i++) {
        fq_from_words(&r->c0.c[i], a->word + GT_OFFSET(i, f), f);
        fq_from_words(&r->c1.c[i], a->word + GT_OFFSET(3 + i, f), f);
    }
}

static void fq6_store(ecc99_gt *r, const fq6 *a, const ecc99_modulus *f)
{
    for (size_t i = 0; i < 3; i++) {
        fq_to_words(r->word + GT_OFFSET(i, f), &a->c0.c[i], f);
        fq_to_words(r->word + GT_OFFSET(3 + i, f), &a->c1.c[i], f);
    }
}

static void fq6_set_one(fq6 *r, const ecc99_modulus *f)
{
    fq_set_one(coefficient(r, 0), f);
    for (size_t i = 1; i < 6; i++)
        fq_set_zero(coefficient(r, i), f);
}

/* r = r^(q^3), which in the cyclotomic subgroup is 1 / r. */
static void fq6_conjugate(fq6 *r, const ecc99_modulus *f)
{
    for (size_t i = 0; i < 3; i++)
        fq_negate(&r->c1.c[i], f);
}

/* The last step of a Karatsuba multiplication a * b. On entry low = a0 * b0, high = a1 * b1 and
 * r->c1 = (a0 + a1) * (b0 + b1). Sets r = (low + v * high) + (r->c1 - low - high) * w, and destroys
 * high. */
static void fq6_combine(fq6 *r, const fq3 *low, fq3 *high, const ecc99_pairing *pairing)
{
    fq3_sub(&r->c1, &r->c1, low, FIELD_OF(pairing));
    fq3_sub(&r->c1, &r->c1, high, FIELD_OF(pairing)); /* [21] */
    r->c0 = *low;
    fq3_add_times_v(&r->c0, high, pairing);
    fq3_reduce(&r->c0);
    fq3_reduce(&r->c1);
}

/* r = r * a by Karatsuba's method, in three Fq3 multiplications. a must not be r. */
static void fq6_mul(fq6 *r, const fq6 *a, const ecc99_pairing *pairing)
{
    fq3 low, high, sum;

    fq3_mul(&low, &r->c0, &a->c0, pairing);
    fq3_mul(&high, &r->c1, &a->c1, pairing);
    fq3_add(&r->c0, &r->c0, &r->c1, FIELD_OF(pairing));
    fq3_add(&sum, &a->c0, &a->c1, FIELD_OF(pairing));
    fq3_mul(&r->c1, &r->c0, &sum, pairing);
    fq6_combine(r, &low, &high, pairing);
}

/* r = r^2 by the "complex" method, in two Fq3 multiplications. With t = c0 * c1:
 *     r^2 = ((c0 + c1) * (c0 + v * c1) - t - v * t) + 2 * t * w */
static void fq6_square(fq6 *r, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq3 t, sum, product;

    fq3_mul(&t, &r->c0, &r->c1, pairing);
    fq3_add(&sum, &r->c0, &r->c1, f);
    fq3_add_times_v(&r->c0, &r->c1, pairing);
    fq3_mul(&product, &r->c0, &sum, pairing);
    fq3_add(&r->c1, &t, &t, f);
    sum = t;
    fq3_add_times_v(&sum, &t, pairing);
    fq3_sub(&r->c0, &product, &sum, f); /* [22] */
    fq3_reduce(&r->c0);
    fq3_reduce(&r->c1);
}

/* r = r^(q^3 - 1) = conj(r)^2 / (r * conj(r)). The denominator lies in Fq3, so no Fq6 inversion is
 * needed. Zero gives zero. */
static void fq6_conjugate_over_self(fq6 *r, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq6 t;

    t = *r;
    fq6_conjugate(r, f);
    fq6_mul(&t, r, pairing); /* the norm, in c0 */
    fq3_invert(&t.c1, &t.c0, pairing);
    t.c0 = t.c1;
    for (size_t i = 0; i < 3; i++)
        fq_set_zero(&t.c1.c[i], f);
    fq6_square(r, pairing);
    fq6_mul(r, &t, pairing);
}

/* r = r^p, the Frobenius map. The coefficient of w^i is raised to the power p, and
 * multiplied by the i-th power of pairing->frobenius = w^(p - 1). */
static void fq6_frobenius(fq6 *r, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq step, factor;

    fq_from_words(&step, pairing->frobenius, f);
    fq_set_one(&factor, f);
    for (size_t i = 0; i < 6; i++) {
        fq *c = coefficient(r, i);

        fq_frobenius(c, f);
        fq_mul(c, c, &factor, f);
        fq_mul(&factor, &factor, &step, f);
    }
}

/* r = r^(p^count). */
static ECC99_INLINE void fq6_frobenius_times(fq6 *r, size_t count, const ecc99_pairing *pairing)
{
    while (count-- != 0)
        fq6_frobenius(r, pairing);
}

/* Squares in Fq2 = Fq[s] / (s^2 - xi): r[0] + r[1] * s = (a + b * s)^2, with magnitudes [3, 3]. */
static void fq2_square(fq r[2], const fq *a, const fq *b, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq b_squared;

    fq_square(&r[0], a, f);
    fq_square(&b_squared, b, f);
    fq_add(&r[1], a, b, f);
    fq_square(&r[1], &r[1], f);
    fq_sub(&r[1], &r[1], &r[0], f);
    fq_sub(&r[1], &r[1], &b_squared, f);
    fq_mul_by_xi(&b_squared, &b_squared, pairing);
    fq_add(&r[0], &r[0], &b_squared, f);
}

/* The three Fq2 parts of an element, as the next function names them. */
enum {
    PART_A,
    PART_B,
    PART_C
};

/* r = r^2 in the cyclotomic subgroup, from Granger and Scott, "Faster squaring in the cyclotomic
 * subgroup of sixth degree extensions" (ePrint 2009/565). The formula views Fq6 as a cubic
 * extension of Fq2, so the code regroups the six Fq coefficients. With s = w^3, and r = A + B w +
 * C w^2 for A, B and C in Fq2, the square is
 *     (3 A^2 - 2 conj(A))  +  (3 s C^2 + 2 conj(B)) w  +  (3 B^2 - 2 conj(C)) w^2
 * first is PART_A for the whole square. With PART_B, A is neither read nor written: that is the
 * compressed squaring of compressed_power.h. */
static void cyclotomic_square_parts(fq6 *r, size_t first, const ecc99_pairing *pairing)
{
    /* squares holds A^2, B^2 and C^2, two Fq components each. The coefficient of w^i is computed
     * from squares[source[i]]. */
    static const uint8_t source[6] = {0, 5, 2, 1, 4, 3};
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq squares[6];

    for (size_t i = first; i <= PART_C; i++)
        fq2_square(&squares[2 * i], coefficient(r, i), coefficient(r, i + 3), pairing);
    fq_mul_by_xi(&squares[5], &squares[5], pairing);
    for (size_t i = 0; i < 6; i++) {
        const fq *square = &squares[source[i]];
        fq *c = coefficient(r, i);

        if (source[i] < 2 * first)
            continue;
        if (i % 2 == 0)
            fq_sub(c, square, c, f);
        else
            fq_add(c, square, c, f);
        fq_add(c, c, c, f);
        fq_add(c, c, square, f); /* [20] */
        fq_reduce(c);
    }
}

static void fq6_cyclotomic_square(fq6 *r, const ecc99_pairing *pairing)
{
    cyclotomic_square_parts(r, PART_A, pairing);
}

/* r = r / a in the cyclotomic subgroup. a is conjugated in place and then restored. */
static void fq6_divide(fq6 *r, fq6 *a, const ecc99_pairing *pairing)
{
    fq6_conjugate(a, FIELD_OF(pairing));
    fq6_mul(r, a, pairing);
    fq6_conjugate(a, FIELD_OF(pairing));
}

/* r = r * a^digit in the cyclotomic subgroup, for a public digit of -1, 0 or 1. a is modified, but
 * restored before the return. */
static ECC99_INLINE void fq6_mul_by_digit(fq6 *r, fq6 *a, int digit, const ecc99_pairing *pairing)
{
    if (digit > 0)
        fq6_mul(r, a, pairing);
    else if (digit < 0)
        fq6_divide(r, a, pairing);
}
