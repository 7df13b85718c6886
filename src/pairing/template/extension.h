/* The twist's field Fq where its degree is 3, 4 or 8; see curves/template/prime_field.h for the
 * interface. Include the generic field, and define FQ_DEGREE first. Nothing here tracks magnitudes,
 * so a tuned field cannot serve.
 *
 * Fq = B[xi] / (xi^TERMS - c), over a base B of one or two numbers:
 *
 *     FQ_DEGREE   B                         TERMS   c
 *     3           Fp                        3       2 or -2
 *     4           Fp2 = Fp[i] / (i^2 + 1)   2       1 + i or -(1 + i)
 *     8           Fp2                       4       1 + i or -(1 + i)
 *
 * The constants are members of the pairing object, so f must always be &pairing->twist.p. */

#define BASE_DEGREE (FQ_DEGREE == 3 ? 1 : 2)
#define TERMS (FQ_DEGREE / BASE_DEGREE)

typedef struct {
    fe number[BASE_DEGREE];
} base_element;

/* term[k] is the coefficient of xi^k. */
typedef struct {
    base_element term[TERMS];
} fq;

/* One of the FQ_DEGREE numbers of Fp in a. */
#define NUMBER_OF(a, index) (&(a)->term[(index) / BASE_DEGREE].number[(index) % BASE_DEGREE])

static const ecc99_pairing *pairing_of_field(const ecc99_modulus *f)
{
    return (const ecc99_pairing *)(const void *)f;
}

static void base_add(base_element *r, const base_element *a, const base_element *b,
                     const ecc99_modulus *f)
{
    for (size_t i = 0; i < BASE_DEGREE; i++)
        fe_add(&r->number[i], &a->number[i], &b->number[i], f);
}

static void base_sub(base_element *r, const base_element *a, const base_element *b,
                     const ecc99_modulus *f)
{
    for (size_t i = 0; i < BASE_DEGREE; i++)
        fe_sub(&r->number[i], &a->number[i], &b->number[i], f);
}

/* It takes the faster way of a squaring if a and b are the same object. */
static void base_mul(base_element *r, const base_element *a, const base_element *b,
                     const ecc99_modulus *f)
{
#if BASE_DEGREE == 1
    fe_mul(r->number, a->number, b->number, f);
#else
    if (a == b)
        fe_complex_square(&r->number[0], &r->number[1], &a->number[0], &a->number[1], f);
    else
        fe_complex_mul(&r->number[0], &r->number[1], &a->number[0], &a->number[1], &b->number[0],
                       &b->number[1], f);
#endif
}

/* r = r + c * a. a is destroyed. */
static void base_add_times_c(base_element *r, base_element *a, const ecc99_modulus *f)
{
#if BASE_DEGREE == 1
    base_add(a, a, a, f);
#else
    fe real;

    fe_sub(&real, &a->number[0], &a->number[1], f);
    fe_add(&a->number[1], &a->number[1], &a->number[0], f);
    a->number[0] = real;
#endif
    if (pairing_of_field(f)->negative_constant)
        base_sub(r, r, a, f);
    else
        base_add(r, r, a, f);
}

/* Converts between the powers of xi and the basis in which plain words list an element; the
 * conversion is its own inverse. They differ only in degree 8, where the IRTF's draft on
 * pairing-friendly curves has the basis 1, v, w, v * w over Fp2, with w = -xi and v = -xi^2. */
static void change_basis(fq *r, const ecc99_modulus *f)
{
#if FQ_DEGREE == 8
    for (size_t i = 0; i < BASE_DEGREE; i++) {
        fe_swap_if(&r->term[1].number[i], &r->term[2].number[i], ecc99_mask_not(0), f);
        fe_negate_if(&r->term[1].number[i], ecc99_mask_not(0), f);
        fe_negate_if(&r->term[2].number[i], ecc99_mask_not(0), f);
    }
#else
    (void)r;
    (void)f;
#endif
}

static void fq_from_words(fq *r, const ecc99_word *a, const ecc99_modulus *f)
{
    for (size_t i = 0; i < FQ_DEGREE; i++)
        fe_from_words(NUMBER_OF(r, i), a + i * ecc99_padded_words(f), f);
    change_basis(r, f);
}

static void fq_to_words(ecc99_word *r, const fq *a, const ecc99_modulus *f)
{
    fq listed;

    listed = *a;
    change_basis(&listed, f);
    ecc99_words_set(r, 0, FQ_DEGREE * ecc99_padded_words(f));
    for (size_t i = 0; i < FQ_DEGREE; i++)
        fe_to_words(r + i * ecc99_padded_words(f), NUMBER_OF(&listed, i), f);
    ecc99_wipe(&listed, sizeof listed);
}

static void fq_set_zero(fq *r, const ecc99_modulus *f)
{
    for (size_t i = 0; i < FQ_DEGREE; i++)
        fe_set_zero(NUMBER_OF(r, i), f);
}

static void fq_set_one(fq *r, const ecc99_modulus *f)
{
    fq_set_zero(r, f);
    fe_set_one(r->term[0].number, f);
}

static ECC99_NOINLINE void fq_add(fq *r, const fq *a, const fq *b, const ecc99_modulus *f)
{
    for (size_t k = 0; k < TERMS; k++)
        base_add(&r->term[k], &a->term[k], &b->term[k], f);
}

static ECC99_NOINLINE void fq_sub(fq *r, const fq *a, const fq *b, const ecc99_modulus *f)
{
    for (size_t k = 0; k < TERMS; k++)
        base_sub(&r->term[k], &a->term[k], &b->term[k], f);
}

static ECC99_NOINLINE void fq_negate_if(fq *r, ecc99_mask mask, const ecc99_modulus *f)
{
    for (size_t i = 0; i < FQ_DEGREE; i++)
        fe_negate_if(NUMBER_OF(r, i), mask, f);
}

static inline void fq_negate(fq *r, const ecc99_modulus *f)
{
    fq_negate_if(r, ecc99_mask_not(0), f);
}

/* The generic field keeps its elements fully reduced. */
#define fq_reduce(r) ((void)(r))
#define fq_carry fq_reduce
#define fq_carry_if_cramped fq_reduce

static ECC99_NOINLINE void fq_move_if(fq *r, const fq *a, ecc99_mask mask, const ecc99_modulus *f)
{
    for (size_t i = 0; i < FQ_DEGREE; i++)
        fe_move_if(NUMBER_OF(r, i), NUMBER_OF(a, i), mask, f);
}
#define fq_gather fq_move_if

static ECC99_NOINLINE ecc99_mask fq_is_zero(const fq *a, const ecc99_modulus *f)
{
    ecc99_mask zero = ecc99_mask_not(0);

    for (size_t i = 0; i < FQ_DEGREE; i++)
        zero &= fe_is_zero(NUMBER_OF(a, i), f);
    return zero;
}
#define fq_is_zero_var(a, f) (fq_is_zero(a, f) != 0)

static ECC99_NOINLINE ecc99_mask fq_equal(const fq *a, const fq *b, const ecc99_modulus *f)
{
    ecc99_mask equal = ecc99_mask_not(0);

    for (size_t i = 0; i < FQ_DEGREE; i++)
        equal &= fe_equal(NUMBER_OF(a, i), NUMBER_OF(b, i), f);
    return equal;
}

/* Karatsuba's method for any number of terms (Weimerskirch and Paar, "Generalizations of the
 * Karatsuba algorithm for efficient implementations", ePrint 2006/224): each pair j < k costs one
 * multiplication in B, as a[j] * b[k] + a[k] * b[j] = (a[j] + a[k]) * (b[j] + b[k]) - a[j] * b[j] -
 * a[k] * b[k]. If a and b are the same object, all of those multiplications are squarings. */
static ECC99_NOINLINE void fq_mul(fq *r, const fq *a, const fq *b, const ecc99_modulus *f)
{
    base_element product[2 * TERMS - 1], diagonal[TERMS], cross, b_sum;

    for (size_t k = 0; k < TERMS; k++) {
        base_mul(&diagonal[k], &a->term[k], &b->term[k], f);
        product[2 * k] = diagonal[k];
    }
    for (size_t k = 1; k < TERMS; k++) {
        for (size_t j = 0; j < k; j++) {
            base_add(&cross, &a->term[j], &a->term[k], f);
            if (a != b)
                base_add(&b_sum, &b->term[j], &b->term[k], f);
            base_mul(&cross, &cross, a != b ? &b_sum : &cross, f);
            base_sub(&cross, &cross, &diagonal[j], f);
            base_sub(&cross, &cross, &diagonal[k], f);
            if (j + 1 == k) /* the first pair to reach this odd power of xi */
                product[j + k] = cross;
            else
                base_add(&product[j + k], &product[j + k], &cross, f);
        }
    }
    for (size_t k = 0; k < TERMS; k++)
        r->term[k] = product[k];
    for (size_t k = 0; k < TERMS - 1; k++)
        base_add_times_c(&r->term[k], &product[TERMS + k], f);
}

static void fq_square(fq *r, const fq *a, const ecc99_modulus *f)
{
    fq_mul(r, a, a, f);
}

static ECC99_NOINLINE void fq_scale(fq *r, const fq *a, const fe *factor, const ecc99_modulus *f)
{
    for (size_t i = 0; i < FQ_DEGREE; i++)
        fe_mul(NUMBER_OF(r, i), NUMBER_OF(a, i), factor, f);
}

static ECC99_NOINLINE void fq_mul_by_xi(fq *r, const fq *a, const ecc99_pairing *pairing)
{
    base_element top;

    top = a->term[TERMS - 1];
    for (size_t k = TERMS - 1; k != 0; k--)
        r->term[k] = a->term[k - 1];
    for (size_t i = 0; i < BASE_DEGREE; i++)
        fe_set_zero(&r->term[0].number[i], &pairing->twist.p);
    base_add_times_c(&r->term[0], &top, &pairing->twist.p);
}

/* r = r^p. In B that is conjugation, and it takes xi^k to a multiple of xi^(k * p mod TERMS). The
 * pairing's field_frobenius is the sum of those images, and so holds each factor at its place. */
static ECC99_NOINLINE void fq_frobenius(fq *r, const ecc99_modulus *f)
{
    const size_t p_mod_terms = TERMS == 4 ? 3 : 1;
    fq image;

    fq_from_words(&image, pairing_of_field(f)->field_frobenius, f);
    for (size_t k = 0; k < TERMS; k++) {
        base_element *to = &image.term[k * p_mod_terms % TERMS];

#if BASE_DEGREE == 2
        fe_negate_if(&r->term[k].number[1], ecc99_mask_not(0), f);
#endif
        base_mul(to, to, &r->term[k], f);
    }
    *r = image;
}

/* Sets others = a^(p + p^2 + ... + p^(FQ_DEGREE - 1)), and norm = a * others, which lies in Fp.
 * others must not be a. */
static ECC99_NOINLINE void fq_norm(fe *norm, fq *others, const fq *a, const ecc99_modulus *f)
{
    fq product;

    product = *a;
    for (size_t i = 1; i < FQ_DEGREE; i++) {
        *others = product;
        fq_frobenius(others, f);
        fq_mul(&product, others, a, f);
    }
    *norm = product.term[0].number[0];
    ecc99_wipe(&product, sizeof product);
}

/* The inverse of zero is zero. */
static ECC99_NOINLINE void fq_invert(fq *r, const fq *a, const ecc99_modulus *f)
{
    struct {
        fq others;
        fe norm;
    } s;

    fq_norm(&s.norm, &s.others, a, f);
    fe_invert(&s.norm, &s.norm, f);
    fq_scale(r, &s.others, &s.norm, f);
    ecc99_wipe(&s, sizeof s);
}
#define fq_invert_as(r, a, secrecy, f) ((void)(secrecy), fq_invert(r, a, f))

#include "pairing/template/extension_roots.h"
