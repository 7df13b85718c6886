/* Fq3 = Fq[v] / (v^3 - xi), over the twist's field Fq. Results are not reduced. Brackets give the
 * magnitudes of their coefficients of 1, v and v^2, in that order, where Fq is Fp2 over a tuned
 * field.
 *
 * The tower's multiplications and squarings are those of Devegili, O hEigeartaigh, Scott and Dahab,
 * "Multiplication and squaring on pairing-friendly fields" (ePrint 2006/471): section 3 for the
 * quadratic extensions Fp2 and Fq6, and section 4 for the cubic extension Fq3. */

typedef struct {
    fq c[3];
} fq3;

#define FIELD_OF(pairing) (&(pairing)->twist.p)

static void fq3_add(fq3 *r, const fq3 *a, const fq3 *b, const ecc99_modulus *f)
{
    for (size_t i = 0; i < 3; i++)
        fq_add(&r->c[i], &a->c[i], &b->c[i], f);
}

static void fq3_sub(fq3 *r, const fq3 *a, const fq3 *b, const ecc99_modulus *f)
{
    for (size_t i = 0; i < 3; i++)
        fq_sub(&r->c[i], &a->c[i], &b->c[i], f);
}

static void fq3_reduce(fq3 *r)
{
    for (size_t i = 0; i < 3; i++)
        fq_reduce(&r->c[i]);
}

static void fq3_scale(fq3 *r, const fq3 *a, const fq *factor, const ecc99_modulus *f)
{
    for (size_t i = 0; i < 3; i++)
        fq_mul(&r->c[i], &a->c[i], factor, f);
}

/* r = r + v * a. r is not a, which is destroyed. */
static void fq3_add_times_v(fq3 *r, fq3 *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);

    fq_mul_by_xi(&a->c[2], &a->c[2], pairing);
    fq_add(&r->c[0], &r->c[0], &a->c[2], f);
    fq_add(&r->c[1], &r->c[1], &a->c[0], f);
    fq_add(&r->c[2], &r->c[2], &a->c[1], f);
}

/* Karatsuba's trick: r = a[i] * b[j] + a[j] * b[i] [3] in one multiplication, given products[k] =
 * a[k] * b[k]. */
static void cross_terms(fq *r, const fq *a, const fq *b, const fq *products, size_t i, size_t j,
                        const ecc99_modulus *f)
{
    fq sum;

    fq_add(r, &a[i], &a[j], f);
    fq_add(&sum, &b[i], &b[j], f);
    fq_mul(r, r, &sum, f);
    fq_sub(r, r, &products[i], f);
    fq_sub(r, r, &products[j], f);
}

/* r = a * b [7, 5, 4] by Karatsuba's method, in six Fq multiplications. r must not be an input. */
static void fq3_mul(fq3 *r, const fq3 *a, const fq3 *b, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq products[3];

    for (size_t i = 0; i < 3; i++)
        fq_mul(&products[i], &a->c[i], &b->c[i], f);
    cross_terms(&r->c[0], a->c, b->c, products, 1, 2, f);
    cross_terms(&r->c[1], a->c, b->c, products, 0, 1, f);
    cross_terms(&r->c[2], a->c, b->c, products, 0, 2, f);

    fq_mul_by_xi(&r->c[0], &r->c[0], pairing);
    fq_add(&r->c[0], &r->c[0], &products[0], f);
    fq_mul_by_xi(&products[2], &products[2], pairing);
    fq_add(&r->c[1], &r->c[1], &products[2], f);
    fq_add(&r->c[2], &r->c[2], &products[1], f);
}

/* r = a * (b[0] + b[1] * v) [3, 3, 2]: fq3_mul for b[2] = 0, in five Fq multiplications. r must
 * not be a. */
static void fq3_mul_by_linear(fq3 *r, const fq3 *a, const fq b[2], const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq products[2];

    for (size_t i = 0; i < 2; i++)
        fq_mul(&products[i], &a->c[i], &b[i], f);
    fq_mul(&r->c[0], &a->c[2], &b[1], f);
    fq_mul_by_xi(&r->c[0], &r->c[0], pairing);
    fq_add(&r->c[0], &r->c[0], &products[0], f);
    cross_terms(&r->c[1], a->c, b, products, 0, 1, f);
    fq_mul(&r->c[2], &a->c[2], &b[0], f);
    fq_add(&r->c[2], &r->c[2], &products[1], f);
}

/* r = 1 / a [1, 1, 1]. a has magnitude 1, and r must not be a. The product of a and its adjugate
 *     (a0^2 - xi * a1 * a2,  xi * a2^2 - a0 * a1,  a1^2 - a0 * a2)
 * lies in Fq, so the inverse is the adjugate divided by that product. */
static void fq3_invert(fq3 *r, const fq3 *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq3 t;

    fq_square(&r->c[0], &a->c[0], f);
    fq_square(&r->c[1], &a->c[2], f);
    fq_square(&r->c[2], &a->c[1], f);
    fq_mul(&t.c[0], &a->c[1], &a->c[2], f);
    fq_mul(&t.c[1], &a->c[0], &a->c[1], f);
    fq_mul(&t.c[2], &a->c[0], &a->c[2], f);
    fq_mul_by_xi(&r->c[1], &r->c[1], pairing);
    fq_mul_by_xi(&t.c[0], &t.c[0], pairing);
    fq3_sub(r, r, &t, f);

    fq3_mul(&t, r, a, pairing);
    fq_invert(&t.c[0], &t.c[0], f);
    fq3_scale(r, r, &t.c[0], f);
}
