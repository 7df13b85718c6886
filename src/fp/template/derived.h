/* The field operations that are built from the basic ones: comparison, inversion, powers and square
 * roots. Both generic.h and tuned.h include this file. */

/* *to = *from, for an element or a struct of elements. Compilers expand such an assignment in line,
 * which takes more code than a call. */
#if ECC99_SMALL
#define FE_COPY(to, from)                                                                          \
    ecc99_words_copy((ecc99_word *)(to), (const ecc99_word *)(from),                               \
                     sizeof *(to) / ECC99_WORD_BYTES)
#else
#define FE_COPY(to, from) (*(to) = *(from))
#endif

#ifndef FE_FULLY_REDUCED
/* The magnitudes of a and b sum to at most 6. */
static inline ecc99_mask fe_equal(const fe *a, const fe *b, const ecc99_modulus *f)
{
    fe difference;

    fe_sub(&difference, a, b, f);
    return fe_is_zero(&difference, f);
}
#endif

/* For the pairing tower: r0 + r1 * i = (a0 + a1 * i)^2 = (a0 + a1) * (a0 - a1) + 2 * a0 * a1 * i,
 * with i^2 = -1. This "complex" method takes two multiplications. */
static ECC99_INLINE void fe_complex_square(fe *r0, fe *r1, const fe *a0, const fe *a1,
                                           const ecc99_modulus *f)
{
    fe sum, difference, twice;

    fe_add(&sum, a0, a1, f);
    fe_sub(&difference, a0, a1, f);
    fe_add(&twice, a0, a0, f);
    fe_mul(r1, &twice, a1, f);
    fe_mul(r0, &sum, &difference, f);
}

/* The inverse of zero is zero. For a public input the time may vary. */
static inline void fe_invert_as(fe *r, const fe *a, ecc99_secrecy secrecy, const ecc99_modulus *f)
{
#if ECC99_SMALL
    (void)secrecy;
    ecc99_mont_invert(r->word, a->word, f);
#else
    ecc99_word plain[FE_WORDS];

    fe_to_words(plain, a, f);
    if (secrecy == ECC99_PUBLIC_INPUT)
        ecc99_mod_invert_var(plain, plain, f);
    else
        ecc99_mod_invert(plain, plain, f);
    fe_from_words(r, plain, f);
    ecc99_wipe(plain, sizeof plain);
#endif
}

static ECC99_INLINE void fe_invert(fe *r, const fe *a, const ecc99_modulus *f)
{
    fe_invert_as(r, a, ECC99_SECRET_INPUT, f);
}

/* r = top / bottom, or zero if bottom is zero. bottom is destroyed, and must not be top. */
static inline void fe_divide(fe *r, const fe *top, fe *bottom, const ecc99_modulus *f)
{
    fe_invert(bottom, bottom, f);
    fe_mul(r, top, bottom, f);
}

#define FE_POW_WINDOW (ECC99_SMALL ? 1 : 4)

/* Returns one bit of the prime. position is below f->bits. */
static ECC99_INLINE int fe_prime_bit(size_t position, const ecc99_modulus *f)
{
    return ecc99_words_bit(f->value, position);
}

/* r = a^(2^count - 1), for a count of at least 1. t is scratch space. The exponent is a run of
 * count one-bits: for each bit of count the run doubles in length, and grows by one more if that
 * bit is set. */
static inline FE_HOT void fe_pow_ones(fe *r, const fe *a, fe *t, size_t count,
                                      const ecc99_modulus *f)
{
    unsigned shift = 0;

    while (count >> shift > 1)
        shift++;
    *r = *a;
    while (shift-- != 0) {
        *t = *r;
        for (size_t ones = count >> shift >> 1; ones != 0; ones--)
            fe_square(r, r, f);
        fe_mul(r, r, t, f);
        if (count >> shift & 1u) {
            fe_square(r, r, f);
            fe_mul(r, r, a, f);
        }
    }
}

/* r = a^(p >> shift), by sliding windows over the public exponent. a has magnitude 3 at most. */
static inline void fe_pow_shifted_prime(fe *r, const fe *a, size_t shift, const ecc99_modulus *f)
{
    fe odd_power[1 << (FE_POW_WINDOW - 1)], square;
    size_t top = f->bits;

    odd_power[0] = *a;
    fe_carry_if_cramped(odd_power);
    fe_set_one(r, f);
    while (!ECC99_SMALL && top > shift && fe_prime_bit(top - 1, f))
        top--; /* most primes begin with a long run of ones */
    if (top != f->bits)
        fe_pow_ones(r, odd_power, &square, f->bits - top, f);

    fe_square(&square, odd_power, f);
    for (size_t i = 1; i < ECC99_COUNT(odd_power); i++)
        fe_mul(&odd_power[i], &odd_power[i - 1], &square, f);
    while (top > shift) {
        unsigned width = top - shift < FE_POW_WINDOW ? (unsigned)(top - shift) : FE_POW_WINDOW;
        ecc99_word window = ecc99_words_bits(f->value, f->words, top - width, width);

        if (window >> (width - 1) == 0) { /* a leading zero bit is just one squaring */
            width = 1;
            window = 0;
        }
        for (; window != 0 && window % 2 == 0; window /= 2)
            width--;
        for (top -= width; width != 0; width--)
            fe_square(r, r, f);
        if (window != 0)
            fe_mul(r, r, &odd_power[window / 2], f);
    }
    ecc99_wipe(odd_power, sizeof odd_power);
    ecc99_wipe(&square, sizeof square);
}

/* The s of p - 1 = 2^s * q with q odd. */
static inline size_t fe_two_adicity(const ecc99_modulus *f)
{
    size_t s = 1;

    while (!fe_prime_bit(s, f))
        s++;
    return s;
}

/* Returns whether a is a square, and if so sets r so that r * a is a square root of a. a has
 * magnitude 3 at most. This is the constant-time Tonelli-Shanks algorithm of RFC 9380 appendix I.4,
 * except that it omits the multiplication of the root by a, and so yields 1 / sqrt(a). With p - 1 =
 * 2^s * q, root_of_unity is a plain number of order 2^s. It may be null if p = 3 mod 4. */
static inline ecc99_mask fe_inverse_sqrt(fe *r, const fe *a, const ecc99_word *root_of_unity,
                                         const ecc99_modulus *f)
{
    struct {
        fe root, error, unit, t;
    } v;
    size_t s = root_of_unity != NULL ? fe_two_adicity(f) : 1;
    ecc99_mask is_square;

    /* The invariant is root^2 * a = error. Each round halves the largest order that error can have,
     * so for a non-zero square it ends as 1. */
    fe_pow_shifted_prime(&v.root, a, s + 1, f);
    fe_mul(&v.t, &v.root, a, f);
    fe_mul(&v.error, &v.t, &v.root, f);
    if (s > 1)
        fe_from_words(&v.unit, root_of_unity, f);
    for (; s > 1; s--) {
        ecc99_mask adjust;
        fe one;

        v.t = v.error;
        for (size_t i = 2; i < s; i++)
            fe_square(&v.t, &v.t, f);
        fe_set_one(&one, f);
        adjust = ecc99_mask_not(fe_equal(&v.t, &one, f));

        fe_mul(&v.t, &v.root, &v.unit, f);
        fe_move_if(&v.root, &v.t, adjust, f);
        fe_square(&v.unit, &v.unit, f);
        fe_mul(&v.t, &v.error, &v.unit, f);
        fe_move_if(&v.error, &v.t, adjust, f);
    }
    fe_mul(&v.t, &v.error, a, f);
    is_square = fe_equal(&v.t, a, f);
    *r = v.root;
    ecc99_wipe(&v, sizeof v);
    return is_square;
}

/* As fe_inverse_sqrt, but sets r to the square root of a. */
static inline ecc99_mask fe_sqrt(fe *r, const fe *a, const ecc99_word *root_of_unity,
                                 const ecc99_modulus *f)
{
    fe inverse;
    ecc99_mask is_square = fe_inverse_sqrt(&inverse, a, root_of_unity, f);

    fe_mul(r, &inverse, a, f);
    ecc99_wipe(&inverse, sizeof inverse);
    return is_square;
}

/* For p = 3 mod 4 and a non-square z. If a is a square, sets r = sqrt(a) and returns a true mask.
 * Otherwise sets r = sqrt(z * a) and returns zero. hint is sqrt(-z). z itself is not read here; the
 * parameter exists because the Fp2 version needs it. */
static inline ecc99_mask fe_sqrt_either(fe *r, const fe *a, const fe *z, const fe *hint,
                                        const ecc99_modulus *f)
{
    ecc99_mask is_square = fe_sqrt(r, a, NULL, f); /* for a non-square a, r^2 = -a */
    fe other;

    (void)z;
    fe_mul(&other, r, hint, f);
    fe_move_if(r, &other, ecc99_mask_not(is_square), f);
    ecc99_wipe(&other, sizeof other);
    return is_square;
}
