/* The pairing object (struct ecc99_pairing), and the tables of operations of its back end.
 *
 * Values pass into and out of a back end as plain words: fully reduced, and not in Montgomery form.
 * An element of the twist's field Fq, or of GT, is stored as its numbers of Fp, the lowest
 * coefficient first. Each is padded to a multiple of 64 bits (ecc99_padded_words), so that
 * generated constants have one layout for every word size. */
#ifndef ECC99_PAIRING_PAIRING_INTERNAL_H
#define ECC99_PAIRING_PAIRING_INTERNAL_H

#include "curves/map.h"

#include <ecc99/pairing.h>

typedef struct {
    ecc99_word x[ECC99_TWIST_WORDS], y[ECC99_TWIST_WORDS];
} ecc99_g2_affine;

/* The G2 versions of the three tables in curves/curve_internal.h, with the same contracts. The
 * curve that they take is the twist member of a pairing object. */
typedef struct {
    ecc99_status (*validate)(const ecc99_g2_affine *a, const ecc99_curve *twist);
    int (*mul2)(ecc99_g2_affine *r, const ecc99_scalar *u, const ecc99_scalar *v,
                const ecc99_g2_affine *a, const ecc99_curve *twist);
} ecc99_g2_public_ops;

typedef struct {
    void (*mul)(ecc99_g2_affine *r, const ecc99_scalar *k, const ecc99_g2_affine *a,
                const ecc99_word *blind, const ecc99_curve *twist);
    void (*mul_base)(ecc99_g2_affine *r, const ecc99_scalar *k, const ecc99_word *blind,
                     const ecc99_curve *twist);
} ecc99_g2_secret_ops;

typedef struct {
    void (*add)(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_g2 *b, const ecc99_curve *twist);
    void (*twice)(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_curve *twist);
    void (*to_affine)(ecc99_g2_affine *r, const ecc99_g2 *a, const ecc99_curve *twist);
    ecc99_mask (*solve)(ecc99_g2_affine *r, const ecc99_curve *twist);
} ecc99_g2_group_ops;

#define ECC99_G2_MAP_FUNCTION(name)                                                                \
    void name(ecc99_g2 *r, const uint8_t *uniform, size_t count, const ecc99_map *map,             \
              const ecc99_curve *twist)
typedef ECC99_G2_MAP_FUNCTION(ecc99_g2_map_function);

/* The most uniform bytes that a map to G1 or G2 of a pairing reads: two elements of Fq, with 128
 * extra bits for each number. */
#define ECC99_MAX_UNIFORM (2 * (ECC99_TWIST_BYTES + 16 * ECC99_MAX_TWIST_DEGREE))

/* The inputs of one pairing in a Miller loop. Neither point is infinity. If lines is not null, it
 * holds the precomputed lines of q, and q is not read. */
typedef struct {
    ecc99_affine p;
    ecc99_g2_affine q;
    const uint8_t *lines;
} ecc99_miller_term;

/* The most pairings that one Miller loop handles. A larger number would share the loop's squarings
 * among more pairings, but would take more stack. */
#define ECC99_MILLER_TERMS 2

typedef struct {
    /* Multiplies product by the Miller loop's result for each of count terms, where count is 1 to
     * ECC99_MILLER_TERMS. */
    void (*miller)(ecc99_gt *product, const ecc99_miller_term *terms, size_t count,
                   const ecc99_pairing *pairing);
    void (*final_exponentiation)(ecc99_gt *r, const ecc99_gt *a, const ecc99_pairing *pairing);
} ecc99_pair_ops;

/* Operations that computing a pairing does not need. They have a table of their own so that a BLS
 * verifier does not link them. */
typedef struct {
    void (*mul)(ecc99_gt *r, const ecc99_gt *a, const ecc99_gt *b, const ecc99_pairing *pairing);
    void (*pow)(ecc99_gt *r, const ecc99_gt *a, const ecc99_word *k, const ecc99_pairing *pairing);

    /* A quick test that every element of the cyclotomic subgroup passes. That subgroup's order is
     * the k-th cyclotomic polynomial at p. pow is correct only for elements that pass. */
    int (*is_cyclotomic)(const ecc99_gt *a, const ecc99_pairing *pairing);
    void (*write_lines)(uint8_t *lines, const ecc99_g2_affine *q, const ecc99_pairing *pairing);
} ecc99_gt_ops;

#define ECC99_PAIRING_BACKEND_ID(name) ECC99_PAIRING_BACKEND_##name,
typedef enum {
    ECC99_PAIRING_BACKEND_NONE,
    ECC99_PAIRING_BACKENDS(ECC99_PAIRING_BACKEND_ID) ECC99_PAIRING_BACKEND_COUNT
} ecc99_pairing_backend_id;

typedef enum {
    ECC99_BN,
    ECC99_BLS, /* BLS12, BLS24 or BLS48, by the degree */
    ECC99_KSS18,
    ECC99_QUADRATIC /* any family whose twist is quadratic */
} ecc99_pairing_family;

/* A sextic twist is y^2 = x^3 + b / xi (D-type) or y^2 = x^3 + b * xi (M-type), with w^6 = xi. psi
 * is the untwist-Frobenius-twist endomorphism of the twist. A family leaves the members that it
 * does not need zero. */
struct ecc99_pairing {
    /* Its constants are elements of Fq. It must be first, and p first in it: pairing_of_twist and
     * pairing_of_field cast their addresses. */
    ecc99_curve twist;
    const ecc99_curve *curve;
    const ecc99_pair_ops *ops;
    const ecc99_g2_public_ops *g2_public_ops;
    const ecc99_g2_group_ops *g2_group_ops;

    ecc99_digits u;                  /* the family's parameter; (p + 1) / n if k = 2 */
    ecc99_digits loop;               /* Miller loop count: u, 6u + 2 for BN, n - 1 if k = 2 */
    ecc99_digits psi_factor;         /* psi's eigenvalue on G2: u, or 6u^2 for BN */
    const ecc99_word *frobenius;     /* w^(p - 1) */
    const ecc99_word *psi_x, *psi_y; /* psi(x, y) = (x^p * psi_x, y^p * psi_y) */

    /* For BLS signatures. Index 0 is for hashing to G1, and index 1 for hashing to G2 if a
     * configured scheme signs there. suite holds the RFC 9380 suite IDs without their final
     * "RO_". */
    const ecc99_map *map[2];
    const char *suite[2];
    ecc99_map_function *g1_map;

    uint16_t line_count;
    uint8_t xi;     /* for k = 12: the real part of xi, whose imaginary part is 1 */
    uint8_t family; /* an ecc99_pairing_family */
    uint8_t m_twist;
    uint8_t compresses; /* whether u suits template/compressed_power.h */

#if !ECC99_EVERY_K_IS_12
    uint8_t degree, embedding_degree; /* of Fq and of GT's field, over Fp */

    /* For a degree above 2: see template/extension.h. */
    uint8_t negative_constant;         /* whether its c is -2 or -(1 + i) */
    uint8_t two_adicity;               /* of q - 1 */
    const ecc99_word *field_frobenius; /* the sum of xi^(j * p) over the terms j */
#endif
};

/* The numbers of Fp in an element of Fq, and in one of GT. */
#if ECC99_EVERY_K_IS_12
#define ecc99_twist_degree(pairing) ((void)(pairing), (size_t)2)
#define ecc99_embedding_degree(pairing) ((void)(pairing), (size_t)12)
#else
#define ecc99_twist_degree(pairing) ((size_t)(pairing)->degree)
#define ecc99_embedding_degree(pairing) ((size_t)(pairing)->embedding_degree)
#endif

/* The numbers of Fp in a coordinate of G1 (group 1) or G2 (group 2). */
static ECC99_INLINE size_t ecc99_group_degree(size_t group, const ecc99_pairing *pairing)
{
    return ECC99_EVERY_K_IS_12 || group == 1 ? group : ecc99_twist_degree(pairing);
}

/* Return the operations that the pairing object does not point to. A back end's version is linked
 * only if the program both uses one of its curves and calls the function here. */
const ecc99_g2_secret_ops *ecc99_g2_secret_ops_of(const ecc99_pairing *pairing);
const ecc99_gt_ops *ecc99_gt_ops_of(const ecc99_pairing *pairing);
ecc99_g2_map_function *ecc99_g2_map_of(const ecc99_pairing *pairing);

#define ECC99_DECLARE_PAIRING_OPS(name)                                                            \
    extern const ecc99_pair_ops ecc99_##name##_pair_ops;                                           \
    extern const ecc99_g2_public_ops ecc99_##name##_g2_public_ops;                                 \
    extern const ecc99_g2_group_ops ecc99_##name##_g2_group_ops;                                   \
    ECC99_G2_MAP_FUNCTION(ecc99_##name##_g2_map);
ECC99_PAIRING_BACKENDS(ECC99_DECLARE_PAIRING_OPS)

/* A stored line is two elements of Fq, each with its lowest coefficient first. This is its count of
 * big-endian numbers of the field's size. */
static ECC99_INLINE size_t ecc99_line_numbers(const ecc99_pairing *pairing)
{
    return 2 * ecc99_twist_degree(pairing);
}

/* Reads one Fp component from big-endian bytes of the field's size, and returns whether it is below
 * p. */
static ECC99_INLINE ecc99_mask ecc99_part_decode(ecc99_word *r, const uint8_t *bytes,
                                                 const ecc99_modulus *f)
{
    ecc99_words_from_bytes(r, f->words, bytes, ecc99_modulus_size(f));
    return ecc99_words_less(r, f->value, f->words);
}

/* If mask is set, negates this many consecutive numbers of Fp. */
static ECC99_INLINE void ecc99_parts_negate_if(ecc99_word *r, size_t parts, ecc99_mask mask,
                                               const ecc99_modulus *f)
{
    for (size_t i = 0; i < parts; i++)
        ecc99_mod_negate_if(r + i * ecc99_padded_words(f), mask, f);
}

/* Whether a is an element of this pairing, rather than zeroed or from another pairing. */
static ECC99_INLINE int ecc99_g2_belongs(const ecc99_g2 *a, const ecc99_pairing *pairing)
{
    return pairing != NULL && a->pairing == pairing;
}

static ECC99_INLINE int ecc99_gt_belongs(const ecc99_gt *a, const ecc99_pairing *pairing)
{
    return pairing != NULL && a->pairing == pairing;
}

/* Whether a is infinity, as a public value. Only for pairings and exports, whose contracts allow
 * their time to reveal which points are infinity. */
static ECC99_INLINE int ecc99_g2_is_infinite_public(const ecc99_g2 *a, const ecc99_pairing *pairing)
{
    return ecc99_reveal(ecc99_mask_from_bit((ecc99_word)ecc99_g2_is_infinity(a, pairing)));
}

#if ECC99_BLINDING /* see ECC99_UNBLINDED */
void ecc99_g2_mul_unblinded(ecc99_g2 *r, const ecc99_scalar *k, const ecc99_g2 *a,
                            const ecc99_pairing *pairing);
void ecc99_gt_pow_unblinded(ecc99_gt *r, const ecc99_gt *a, const ecc99_scalar *k,
                            const ecc99_pairing *pairing);
void ecc99_pair_unblinded(ecc99_gt *r, const ecc99_point *p, const ecc99_g2 *q,
                          const ecc99_pairing *pairing);
#endif

/* r = a, or infinity if the mask says so. */
void ecc99_g2_from_affine(ecc99_g2 *r, const ecc99_g2_affine *a, ecc99_mask infinite,
                          const ecc99_pairing *pairing);

/* The size of a compressed point of G1 (group 1) or G2 (group 2). */
size_t ecc99_compressed_size(size_t group, const ecc99_pairing *pairing);

/* The flags in the first byte of an encoded point. */
#define ECC99_FLAG_COMPRESSED 0x80u
#define ECC99_FLAG_INFINITY 0x40u
#define ECC99_FLAG_LARGER_Y 0x20u
#define ECC99_FLAGS (ECC99_FLAG_COMPRESSED | ECC99_FLAG_INFINITY | ECC99_FLAG_LARGER_Y)

typedef union {
    ecc99_point g1;
    ecc99_g2 g2;
} ecc99_group_point;

/* r = r + a in G1 (group 1) or G2 (group 2), in constant time. */
void ecc99_group_add(ecc99_group_point *r, const ecc99_group_point *a, size_t group,
                     const ecc99_pairing *pairing);

/* Reads a compressed point of the curve (group 1) or of the twist (group 2), without the subgroup
 * check. Time depends only on the flags and on the returned status. The caller wipes the stack. */
ecc99_status ecc99_decode_any_subgroup(ecc99_group_point *r, const uint8_t *bytes, size_t len,
                                       size_t group, const ecc99_pairing *pairing);

/* Whether a, which may be any element of the field that holds GT, is in GT. For a public a. */
int ecc99_gt_is_in_subgroup(const ecc99_gt *a, const ecc99_pairing *pairing);

/* ecc99_g2_import without the subgroup check, for bytes that have passed it before. If they have
 * since been damaged and encode no point, r has no value. */
void ecc99_g2_import_trusted(ecc99_g2 *r, const uint8_t *compressed, const ecc99_pairing *pairing);

#endif
