/* The twist's field Fq where its degree is 2: Fp2 = Fp[i] / (i^2 + 1), for p = 3 mod 4. See
 * curves/template/prime_field.h for the interface. Include a field, and define XI(pairing), the
 * real part of xi, first.
 *
 * The base field of a pairing (FE_TOWER) has wider limits than fp/template/generic.h gives: a
 * magnitude may reach 24, and the product of two factors' magnitudes 64. It also has fe_reduce,
 * which always reduces the magnitude to 1. An Fp2 multiplication adds two base-field products, so
 * the product of its factors' magnitudes may be at most 32. The operand of an Fp2 squaring may have
 * magnitude 4 at most. Numbers in brackets are magnitudes. */

#define FQ_DEGREE 2

typedef struct {
    fe c0, c1;
} fq;

static void fq_from_words(fq *r, const ecc99_word *a, const ecc99_modulus *f)
{
    fe_from_words(&r->c0, a, f);
    fe_from_words(&r->c1, a + ecc99_padded_words(f), f);
}

static void fq_to_words(ecc99_word *r, const fq *a, const ecc99_modulus *f)
{
    ecc99_words_set(r, 0, 2 * ecc99_padded_words(f));
    fe_to_words(r, &a->c0, f);
    fe_to_words(r + ecc99_padded_words(f), &a->c1, f);
}

static ECC99_INLINE void fq_set_zero(fq *r, const ecc99_modulus *f)
{
    fe_set_zero(&r->c0, f);
    fe_set_zero(&r->c1, f);
}

static void fq_set_one(fq *r, const ecc99_modulus *f)
{
    fe_set_one(&r->c0, f);
    fe_set_zero(&r->c1, f);
}

static ECC99_NOINLINE void fq_add(fq *r, const fq *a, const fq *b, const ecc99_modulus *f)
{
    fe_add(&r->c0, &a->c0, &b->c0, f);
    fe_add(&r->c1, &a->c1, &b->c1, f);
}

static ECC99_NOINLINE void fq_sub(fq *r, const fq *a, const fq *b, const ecc99_modulus *f)
{
    fe_sub(&r->c0, &a->c0, &b->c0, f);
    fe_sub(&r->c1, &a->c1, &b->c1, f);
}

static ECC99_NOINLINE void fp2_conjugate_if(fq *r, ecc99_mask mask, const ecc99_modulus *f)
{
    fe_negate_if(&r->c1, mask, f);
}

/* r = r^p, which is the conjugate. */
static void fq_frobenius(fq *r, const ecc99_modulus *f)
{
    fp2_conjugate_if(r, ecc99_mask_not(0), f);
}

static ECC99_NOINLINE void fq_negate_if(fq *r, ecc99_mask mask, const ecc99_modulus *f)
{
    fe_negate_if(&r->c0, mask, f);
    fp2_conjugate_if(r, mask, f);
}

static void fq_negate(fq *r, const ecc99_modulus *f)
{
    fq_negate_if(r, ecc99_mask_not(0), f);
}

static void fq_reduce(fq *r)
{
    fe_reduce(&r->c0);
    fe_reduce(&r->c1);
}

/* The group law keeps within the magnitude limits above without any carry. */
#define fq_carry(r) ((void)(r))
#define fq_carry_if_cramped fq_carry

static void fq_mul(fq *r, const fq *a, const fq *b, const ecc99_modulus *f)
{
    fe_complex_mul(&r->c0, &r->c1, &a->c0, &a->c1, &b->c0, &b->c1, f);
}

static void fq_square(fq *r, const fq *a, const ecc99_modulus *f)
{
    fe_complex_square(&r->c0, &r->c1, &a->c0, &a->c1, f);
}

static void fq_scale(fq *r, const fq *a, const fe *factor, const ecc99_modulus *f)
{
    fe_mul(&r->c0, &a->c0, factor, f);
    fe_mul(&r->c1, &a->c1, factor, f);
}

/* r = a * (real + i), for a real below 16. The magnitude of r is at most twice that of a. */
static void fp2_mul_by_small(fq *r, const fq *a, unsigned real, const ecc99_modulus *f)
{
    fq base, multiple;

    base = *a; /* SDCC cannot initialise a struct from another */
    if (real == 1) {
        fe_sub(&r->c0, &base.c0, &base.c1, f);
        fe_add(&r->c1, &base.c1, &base.c0, f);
        return;
    }
    fq_reduce(&base);
    fq_set_zero(&multiple, f);
    for (unsigned bit = 8; bit != 0; bit /= 2) {
        if (real > bit)
            fq_add(&multiple, &multiple, &multiple, f);
        if (real & bit)
            fq_add(&multiple, &multiple, &base, f);
    }
    fe_sub(&r->c0, &multiple.c0, &base.c1, f);
    fe_add(&r->c1, &multiple.c1, &base.c0, f);
    fq_reduce(r);
}

#define fq_mul_by_xi(r, a, pairing) fp2_mul_by_small(r, a, XI(pairing), &(pairing)->twist.p)

static void fq_move_if(fq *r, const fq *a, ecc99_mask mask, const ecc99_modulus *f)
{
    fe_move_if(&r->c0, &a->c0, mask, f);
    fe_move_if(&r->c1, &a->c1, mask, f);
}

static ECC99_INLINE void fq_gather(fq *r, const fq *a, ecc99_mask mask, const ecc99_modulus *f)
{
    fe_gather(&r->c0, &a->c0, mask, f);
    fe_gather(&r->c1, &a->c1, mask, f);
}

static ecc99_mask fq_is_zero(const fq *a, const ecc99_modulus *f)
{
    return fe_is_zero(&a->c0, f) & fe_is_zero(&a->c1, f);
}

static int fq_is_zero_var(const fq *a, const ecc99_modulus *f)
{
    return fe_is_zero_var(&a->c0, f) && fe_is_zero_var(&a->c1, f);
}

static ecc99_mask fq_equal(const fq *a, const fq *b, const ecc99_modulus *f)
{
    fq difference;

    fq_sub(&difference, a, b, f);
    return fq_is_zero(&difference, f);
}

/* c0^2 + c1^2 [2] */
static void fq_norm(fe *r, const fq *a, const ecc99_modulus *f)
{
    fe square;

    fe_square(&square, &a->c1, f);
    fe_square(r, &a->c0, f);
    fe_add(r, r, &square, f);
}

/* The inverse of zero is zero. */
static void fq_invert(fq *r, const fq *a, const ecc99_modulus *f)
{
    fe norm;

    fq_norm(&norm, a, f);
    fe_invert(&norm, &norm, f);
    fq_scale(r, a, &norm, f);
    fq_frobenius(r, f);
    ecc99_wipe(&norm, sizeof norm);
}
#define fq_invert_as(r, a, secrecy, f) ((void)(secrecy), fq_invert(r, a, f))

/* r = sqrt(a) for a square a = c0 + c1 * i, given a square root of its norm. Let h = c0 +
 * norm_root, or c0 - norm_root if the sum is zero. Then (h + c1 * i)^2 = 2h * a, so it remains to
 * divide by sqrt(2h). With t = (2h)^((p - 3) / 4), the root is t * (h + c1 * i) if 2h is a square
 * in Fp, and that value times -i if not. */
static void fq_sqrt_from_norm(fq *r, const fq *a, const fe *norm_root, const ecc99_modulus *f)
{
    struct {
        fq root, turned;
        fe twice, t;
    } s;

    s.root = *a;
    fe_add(&s.root.c0, &a->c0, norm_root, f);
    fe_sub(&s.t, &a->c0, norm_root, f);
    fe_move_if(&s.root.c0, &s.t, fe_is_zero(&s.root.c0, f), f);
    fe_add(&s.twice, &s.root.c0, &s.root.c0, f);
    fe_reduce(&s.twice);
    fe_pow_shifted_prime(&s.t, &s.twice, 2, f);
    fq_scale(&s.root, &s.root, &s.t, f);

    fq_square(&s.turned, &s.root, f);
    {
        ecc99_mask turn = ecc99_mask_not(fq_equal(&s.turned, a, f));

        s.turned.c0 = s.root.c1;
        s.turned.c1 = s.root.c0;
        fq_frobenius(&s.turned, f); /* the conjugate */
        *r = s.root;
        fq_move_if(r, &s.turned, turn, f);
    }
    ecc99_wipe(&s, sizeof s);
}

/* As fe_sqrt. An element of Fp2 is a square exactly if its norm is a square in Fp. */
static ecc99_mask fq_sqrt(fq *r, const fq *a, const ecc99_word *root_of_unity,
                          const ecc99_modulus *f)
{
    ecc99_mask is_square;
    fe norm;

    fq_norm(&norm, a, f);
    is_square = fe_sqrt(&norm, &norm, root_of_unity, f);
    fq_sqrt_from_norm(r, a, &norm, f);
    ecc99_wipe(&norm, sizeof norm);
    return is_square;
}

/* As fe_sqrt_either, but here hint->c0 is a square root of -norm(z). */
static ecc99_mask fq_sqrt_either(fq *r, const fq *a, const fq *z, const fq *hint,
                                 const ecc99_modulus *f)
{
    struct {
        fq square;
        fe norm;
    } s;
    ecc99_mask is_square;

    fq_norm(&s.norm, a, f);
    is_square = fe_sqrt_either(&s.norm, &s.norm, NULL, &hint->c0, f);
    fq_mul(&s.square, a, z, f);
    fq_move_if(&s.square, a, is_square, f);
    fq_sqrt_from_norm(r, &s.square, &s.norm, f);
    ecc99_wipe(&s, sizeof s);
    return is_square;
}
