/* The curve object (struct ecc99_curve), and the tables of operations of its back end.
 *
 * A back end is the group law and the scalar multiplications, compiled over one field
 * implementation. Each tuned curve has its own back end; the other curves share one generic back
 * end for each form of equation. Numbers pass into and out of a back end as plain words, that is,
 * fully reduced and not in Montgomery form. */
#ifndef ECC99_CURVES_CURVE_INTERNAL_H
#define ECC99_CURVES_CURVE_INTERNAL_H

#include "fp/montgomery.h"

#include "curves/generated/features.h"

#include <ecc99/curve.h>

/* Writes 64 bits of a constant, given as two 32-bit halves, as initialisers for this build's
 * words. */
#if ECC99_WORD_BITS == 64
#define ECC99_WORDS(high, low) ((uint64_t)(high) << 32 | (low))
#elif ECC99_WORD_BITS == 32
#define ECC99_WORDS(high, low) (low), (high)
#else
#define ECC99_HALVES(value) (uint16_t)((value) & 0xffff), (uint16_t)((uint32_t)(value) >> 16)
#define ECC99_WORDS(high, low) ECC99_HALVES(low), ECC99_HALVES(high)
#endif

/* The coefficient a, which decides the doubling formula. */
typedef enum {
    ECC99_A_MINUS_3,
    ECC99_A_ZERO,
    ECC99_A_GENERAL,
    ECC99_A_ONE,      /* Edwards */
    ECC99_A_MINUS_ONE /* Edwards */
} ecc99_shape;

#define ECC99_BACKEND_ID(name) ECC99_BACKEND_##name,
typedef enum {
    ECC99_BACKENDS(ECC99_BACKEND_ID) ECC99_BACKEND_COUNT
} ecc99_backend_id;

#define ECC99_PAIRING_ID(name) ECC99_PAIRING_##name,
typedef enum {
    ECC99_PAIRING_NONE,
    ECC99_PAIRINGS(ECC99_PAIRING_ID) ECC99_PAIRING_COUNT
} ecc99_pairing_id;

#define ECC99_COMB_ID(name) ECC99_COMB_##name,
typedef enum {
    ECC99_COMB_NONE,
    ECC99_PACKED_COMBS(ECC99_COMB_ID) ECC99_COMB_COUNT
} ecc99_comb_id;

/* Precomputed multiples of a curve's generator, for secret scalars: see mul_comb in
 * template/mul_secret.h. A tuned curve's table holds entries of its back end. Other curves share a
 * back end whose entries are sized for the widest of them, so their tables are packed instead: each
 * point is x and then y, in Montgomery form and ecc99_padded_words long. */
typedef struct {
    const void *table;
    uint8_t teeth, blocks, spacing, complete_steps;
} ecc99_base_comb;

/* The numbers below p that are equal to some scalar modulo n. With cofactor 1, Hasse's bound gives
 * p < 2n, so there are at most two. There is none for a scalar in [p, n). */
typedef struct {
    ecc99_word x[2][ECC99_CURVE_WORDS];
    size_t count;
} ecc99_x_candidates;

/* The operations that verification needs, in variable time. The curve object points to this table
 * only, so that a program which only verifies links no code or table for secret scalars. */
typedef struct {
    /* Checks a point whose coordinates are below p. Fails with ECC99_ERR_POINT_NOT_ON_CURVE,
     * ECC99_ERR_POINT_INFINITY or ECC99_ERR_POINT_SUBGROUP. */
    ecc99_status (*validate)(const ecc99_affine *a, const ecc99_curve *curve);

    /* r = u * G + v * a. Returns 0 if the result is the neutral point; r is then (0, 1) on an
     * Edwards curve, and meaningless on a Weierstrass curve. On an Edwards curve a may be any point
     * of the curve, even one outside the prime-order group. */
    int (*mul2)(ecc99_affine *r, const ecc99_scalar *u, const ecc99_scalar *v,
                const ecc99_affine *a, const ecc99_curve *curve);

#if !ECC99_SMALL
    /* Whether u * G + v * a is not infinity and has one of these x-coordinates. It is faster than
     * mul2, because it needs no final inversion. Null on an Edwards curve. */
    int (*mul2_has_x)(const ecc99_x_candidates *candidates, const ecc99_scalar *u,
                      const ecc99_scalar *v, const ecc99_affine *a, const ecc99_curve *curve);
#endif
} ecc99_public_ops;

/* r = k * a and r = k * G in constant time; r means nothing if k is zero. blind is null, or a
 * number in [1, p) that randomises the projective coordinates. */
typedef struct {
    void (*mul)(ecc99_affine *r, const ecc99_scalar *k, const ecc99_affine *a,
                const ecc99_word *blind, const ecc99_curve *curve);
    void (*mul_base)(ecc99_affine *r, const ecc99_scalar *k, const ecc99_word *blind,
                     const ecc99_curve *curve);
} ecc99_secret_ops;

/* Goes before the definition of a back end's ecc99_secret_ops. With VERIFY_ONLY=1 it makes that an
 * unused static object, which no other file can reach, and which the compiler drops together with
 * the multiplications and their tables. */
#if ECC99_VERIFY_ONLY
#define ECC99_FOR_SECRETS ECC99_MAYBE_UNUSED static
#else
#define ECC99_FOR_SECRETS
#endif

/* The remaining operations behind <ecc99/curve.h>, in constant time. An ecc99_point with z = 0 is
 * the neutral point. */
typedef struct {
    void (*add)(ecc99_point *r, const ecc99_point *a, const ecc99_point *b,
                const ecc99_curve *curve);
    void (*twice)(ecc99_point *r, const ecc99_point *a, const ecc99_curve *curve);
    void (*to_affine)(ecc99_affine *r, const ecc99_point *a, const ecc99_curve *curve);

    /* Point decompression: given x, sets y to either solution of the curve's equation, and returns
     * whether one exists. On an Edwards curve it finds x from y. */
    ecc99_mask (*solve)(ecc99_affine *r, const ecc99_curve *curve);
} ecc99_group_ops;

/* For verifying EdDSA, in variable time. Only EdDSA's tuned curves have this table. */
typedef struct {
    /* Whether cofactor * (u * G + v[0] * a + v[1] * b) is the neutral point, for any points a and b
     * of the curve. It is fast if v[0] and v[1] have half as many bits as n. */
    int (*sum_has_small_order)(const ecc99_scalar *u, const ecc99_scalar v[2],
                               const ecc99_affine *a, const ecc99_affine *b,
                               const ecc99_curve *curve);
} ecc99_half_ops;

/* A curve modulo p, with a generator of prime order n. Numbers are plain words. By form:
 *     ECC99_WEIERSTRASS  y^2 = x^3 + a * x + b
 *     ECC99_EDWARDS      a * x^2 + y^2 = 1 + b * x^2 * y^2
 *     ECC99_MONTGOMERY   y^2 = x^3 + a * x^2 + x, and b = (a - 2) / 4 */
struct ecc99_curve {
    ecc99_modulus p, n;
    const ecc99_public_ops *ops;
    const ecc99_word *a, *b, *gx, *gy;
    const ecc99_word *a_montgomery;  /* a in Montgomery form; null unless ECC99_A_GENERAL */
    const ecc99_word *root_of_unity; /* for square roots; null if p = 3 mod 4 */
    const uint8_t *cofactor;         /* big-endian; null if it is 1 */
    const uint8_t *oid;              /* the DER contents; null if there is none */
    uint8_t cofactor_len, oid_len;
    uint8_t libecc_id; /* 0 if there is none */
    uint8_t form;      /* an ecc99_form */
    uint8_t shape;     /* an ecc99_shape */
    uint8_t backend;   /* an ecc99_backend_id */
    uint8_t pairing;   /* an ecc99_pairing_id */
    uint8_t comb;      /* an ecc99_comb_id */
};

/* Return the tables that the curve object does not point to. A back end's table is linked only if
 * the program both uses one of its curves and calls the function here; see dispatch.c. */
const ecc99_secret_ops *ecc99_secret_ops_of(const ecc99_curve *curve);
const ecc99_group_ops *ecc99_group_ops_of(const ecc99_curve *curve);
const ecc99_half_ops *ecc99_half_ops_of(const ecc99_curve *curve);     /* null if it has none */
const ecc99_base_comb *ecc99_packed_comb_of(const ecc99_curve *curve); /* null if it has none */

#define ECC99_DECLARE_PUBLIC_OPS(name) extern const ecc99_public_ops ecc99_##name##_public_ops;
ECC99_BACKENDS(ECC99_DECLARE_PUBLIC_OPS)

/* The compiler removes each of these tests if no configured curve has the property. */
static ECC99_INLINE int ecc99_has_cofactor(const ecc99_curve *curve)
{
    return ECC99_ANY_COFACTOR && curve->cofactor != NULL;
}

static ECC99_INLINE int ecc99_is_edwards(const ecc99_curve *curve)
{
    return ECC99_ANY_EDWARDS && curve->form == ECC99_EDWARDS;
}

static ECC99_INLINE int ecc99_is_montgomery(const ecc99_curve *curve)
{
    return ECC99_ANY_MONTGOMERY && curve->form == ECC99_MONTGOMERY;
}

/* The "signed" coordinate is the one that changes sign when a point is negated: y, or x on an
 * Edwards curve. The "kept" coordinate is the other one, which a compressed point keeps in full. */
#define ECC99_SIGNED_COORDINATE(point, curve) (ecc99_is_edwards(curve) ? (point)->x : (point)->y)
#define ECC99_KEPT_COORDINATE(point, curve) (ecc99_is_edwards(curve) ? (point)->y : (point)->x)

/* The shape of a Weierstrass curve. It is a compile-time constant if all configured curves have the
 * same shape. */
static ECC99_INLINE ecc99_shape ecc99_shape_of(const ecc99_curve *curve)
{
    if (ECC99_ANY_A_GENERAL && curve->shape == ECC99_A_GENERAL)
        return ECC99_A_GENERAL;
    if (ECC99_ANY_A_ZERO && (!ECC99_ANY_A_MINUS_3 || curve->shape == ECC99_A_ZERO))
        return ECC99_A_ZERO;
    return ECC99_ANY_A_MINUS_3 ? ECC99_A_MINUS_3 : ECC99_A_GENERAL;
}

/* Convert a scalar or a coordinate from and to big-endian bytes, as many as n or p has. Decoding
 * returns whether the number is below that modulus. */
#define ecc99_scalar_decode(r, bytes, curve)                                                       \
    ecc99_mod_decode((r)->word, ECC99_SCALAR_WORDS, bytes, &(curve)->n)
#define ecc99_scalar_encode(bytes, a, curve) ecc99_mod_encode(bytes, (a)->word, &(curve)->n)
#define ecc99_coordinate_decode(r, bytes, curve)                                                   \
    ecc99_mod_decode(r, ECC99_CURVE_WORDS, bytes, &(curve)->p)
#define ecc99_coordinate_encode(bytes, a, curve) ecc99_mod_encode(bytes, a, &(curve)->p)

/* Whether a is a point of this curve, rather than zeroed or from another curve. A back end writes
 * only coordinates, so its caller must set a->curve. Branching on a->curve is safe: it depends on
 * earlier statuses, which are public, and never on a coordinate. */
static ECC99_INLINE int ecc99_point_belongs(const ecc99_point *a, const ecc99_curve *curve)
{
    return curve != NULL && a->curve == curve;
}

/* As ecc99_point_from_affine without its check, for coordinates that the library has validated or
 * computed itself. r does not overlap a. */
void ecc99_point_from_trusted(ecc99_point *r, const ecc99_affine *a, const ecc99_curve *curve);

/* Names the version of a public call that draws no random numbers. With BLINDING=1 the public call
 * is defined in a secret/ folder, and gives this version random operands. In other builds the two
 * are the same function. */
#if ECC99_BLINDING
#define ECC99_UNBLINDED(call) call##_unblinded
void ecc99_point_mul_unblinded(ecc99_point *r, const ecc99_scalar *k, const ecc99_point *a,
                               const ecc99_curve *curve);
void ecc99_point_mul_base_unblinded(ecc99_point *r, const ecc99_scalar *k,
                                    const ecc99_curve *curve);
#else
#define ECC99_UNBLINDED(call) call
#endif

/* A random scalar is drawn with this many bytes more than n has, and reduced modulo n, much as in
 * FIPS 186-5 appendix A.2.1. The bias is below 2^-128, and one draw is always enough, whereas
 * rejection sampling has no bound. */
#define ECC99_EXTRA_RANDOM_BYTES 16

/* Whether k is below n, as the multiplications require. Every valid scalar of this curve is, so
 * making the answer public reveals nothing about a valid secret. */
static ECC99_INLINE int ecc99_scalar_fits(const ecc99_scalar *k, const ecc99_curve *curve)
{
    return ecc99_reveal(ecc99_words_less(k->word, curve->n.value, curve->n.words));
}

/* Whether cofactor * a is the neutral point. The cofactor must be a power of two below 256. a is
 * destroyed. */
int ecc99_has_small_order(ecc99_point *a, const ecc99_curve *curve);

/* The leftmost bits of a string, as many as n has, not reduced: bits2int of RFC 6979. It is
 * inlined to save the smallest verifier a call. */
static ECC99_INLINE void ecc99_scalar_leftmost(ecc99_scalar *r, const uint8_t *bytes, size_t len,
                                               const ecc99_curve *curve)
{
    size_t size = ecc99_modulus_size(&curve->n), used = len < size ? len : size;

    ecc99_words_from_bytes(r->word, ECC99_SCALAR_WORDS, bytes, used);
    if (ECC99_ANY_PARTIAL_BYTE && 8 * used > curve->n.bits)
        ecc99_words_shift_right(r->word, r->word, 8 * used - curve->n.bits, curve->n.words);
}

/* Copies a number of len words into ECC99_CURVE_WORDS words, since p and n may differ in length. */
static inline void ecc99_widen(ecc99_word *r, const ecc99_word *a, size_t len)
{
    ecc99_words_set(r, 0, ECC99_CURVE_WORDS);
    ecc99_words_copy(r, a, len);
}

/* a's x modulo n. The first function serves every curve. The second takes less code in a build
 * whose curves all have cofactor 1, and so p < 2n, and as many words in p as in n. */
void ecc99_scalar_from_any_x(ecc99_scalar *r, const ecc99_affine *a, const ecc99_curve *curve);

static ECC99_INLINE void ecc99_scalar_from_x(ecc99_scalar *r, const ecc99_affine *a,
                                             const ecc99_curve *curve)
{
    if (ECC99_ANY_COFACTOR || ECC99_ANY_UNEVEN_WORDS)
        ecc99_scalar_from_any_x(r, a, curve);
    else
        ecc99_mod_reduce_once(r->word, a->x, &curve->n);
}

#if !ECC99_SMALL
/* The x-coordinates that ecc99_scalar_from_x maps to the public r, on a curve with cofactor 1. */
void ecc99_x_candidates_var(ecc99_x_candidates *candidates, const ecc99_scalar *r,
                            const ecc99_curve *curve);
#endif

static ECC99_INLINE ecc99_mask ecc99_scalar_zero_mask(const ecc99_scalar *a,
                                                      const ecc99_curve *curve)
{
    return ecc99_words_is_zero(a->word, curve->n.words);
}

#endif
