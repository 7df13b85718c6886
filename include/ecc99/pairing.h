/* The pairing e: G1 x G2 -> GT on the pairing-friendly curves.
 *
 * G1 is the curve's own group, with the points and scalars of <ecc99/curve.h>. G2 lies on a twist
 * of the curve over a field Fq of degree d over Fp, and GT in the field of degree k, the embedding
 * degree. On the BN and BLS12 curves d = 2, k = 12 and Fq = Fp[i] / (i^2 + 1). docs/pairings.md
 * gives the degrees and the bases of the other families.
 *
 * An element of G2 or GT records its pairing. An element that is zeroed, as a failed call leaves
 * it, or that is used with another pairing or a null one, is said to have "no value". Such an
 * element is neither infinity nor 1, and is not equal to any element. Every result computed from it
 * has no value either, and a call that returns a status fails with ECC99_ERR_NO_VALUE. A failed
 * call zeroes its outputs, and any call that returns a status gives ECC99_ERR_ARGUMENT for a null
 * pointer.
 *
 * Calls run in constant time with respect to scalars and elements, with two exceptions: importing
 * takes variable time unless the call's name ends in _secret, and pairings and exports reveal which
 * points are infinity.
 *
 * With BLINDING=1, ecc99_g2_mul, ecc99_gt_pow and ecc99_pair randomise both of their operands with
 * numbers from ecc99_ext_random. If that source fails or is stuck, the result has no value. Lines
 * and products of pairings serve verification: they are never randomised, and need no source. */
#ifndef ECC99_PAIRING_H
#define ECC99_PAIRING_H

#include <ecc99/curve.h>

/* Private: the words of an element of Fp, of Fq and of GT. Each number of Fp is padded to a
 * multiple of 64 bits. */
#define ECC99_PADDED_WORDS(bits) (((bits) + 63) / 64 * (64 / ECC99_WORD_BITS))
#define ECC99_PAIRING_WORDS ECC99_PADDED_WORDS(ECC99_MAX_PAIRING_BITS)
#define ECC99_TWIST_WORDS ECC99_PADDED_WORDS(ECC99_TWIST_PADDED_BITS)
#define ECC99_GT_WORDS ECC99_PADDED_WORDS(ECC99_GT_PADDED_BITS)

/* The longest encodings. */
#define ECC99_MAX_PAIRING_SIZE ((ECC99_MAX_PAIRING_BITS + 7) / 8)
#define ECC99_MAX_G1_SIZE (1 + 2 * ECC99_MAX_PAIRING_SIZE)
#define ECC99_MAX_G2_SIZE (1 + 2 * ECC99_TWIST_BYTES)
#define ECC99_MAX_GT_SIZE ECC99_GT_BYTES

ECC99_BEGIN_DECLS

/* A constant object, passed by address. */
typedef struct ecc99_pairing ecc99_pairing;

/* Null if the curve has no pairing. Only the pairings of curves that a program names are linked. */
const ecc99_pairing *ecc99_pairing_of(const ecc99_curve *curve);

/* The members of both types are private. Objects may be copied. */
typedef struct {
    ecc99_word x[ECC99_TWIST_WORDS], y[ECC99_TWIST_WORDS], z[ECC99_TWIST_WORDS];
    const ecc99_pairing *pairing;
} ecc99_g2;

typedef struct {
    ecc99_word word[ECC99_GT_WORDS];
    const ecc99_pairing *pairing;
} ecc99_gt;

/* A point is encoded as big-endian x, followed by y unless it is compressed. In G2 a coordinate
 * is d numbers, the highest coefficient first: c0 + c1 * i is encoded as c1, then c0. The top three
 * bits of the first byte are flags: 0x80 for compressed, 0x40 for infinity, and, in a compressed
 * point only, 0x20 if the encoding of y is larger than that of -y. If p leaves fewer than three
 * bits free, the flags get a leading byte of their own.
 *
 * Import takes either form, accepts infinity and checks the subgroup. It fails with
 * ECC99_ERR_LENGTH, ECC99_ERR_ENCODING, ECC99_ERR_POINT_RANGE, ECC99_ERR_POINT_NOT_ON_CURVE or
 * ECC99_ERR_POINT_SUBGROUP. Export fails with ECC99_ERR_BUFFER. */
ECC99_MUST_CHECK ecc99_status ecc99_g1_import(ecc99_point *r, const uint8_t *bytes, size_t len,
                                              const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_g1_export(uint8_t *out, size_t out_size, size_t *out_len,
                                              const ecc99_point *a, const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_g1_export_compressed(uint8_t *out, size_t out_size,
                                                         size_t *out_len, const ecc99_point *a,
                                                         const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_g2_import(ecc99_g2 *r, const uint8_t *bytes, size_t len,
                                              const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_g2_export(uint8_t *out, size_t out_size, size_t *out_len,
                                              const ecc99_g2 *a, const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_g2_export_compressed(uint8_t *out, size_t out_size,
                                                         size_t *out_len, const ecc99_g2 *a,
                                                         const ecc99_pairing *pairing);

/* Reads a compressed point that is a secret, such as an identity-based private key, in constant
 * time. It fails as the other imports do, and also with ECC99_ERR_POINT_INFINITY. */
ECC99_MUST_CHECK ecc99_status ecc99_g1_import_secret(ecc99_point *r, const uint8_t *bytes,
                                                     size_t len, const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_g2_import_secret(ecc99_g2 *r, const uint8_t *bytes, size_t len,
                                                     const ecc99_pairing *pairing);

/* Arithmetic in G2. Each call has the contract of the ecc99_point_ call of the same name. */
void ecc99_g2_generator(ecc99_g2 *r, const ecc99_pairing *pairing);
void ecc99_g2_infinity(ecc99_g2 *r, const ecc99_pairing *pairing);
int ecc99_g2_is_infinity(const ecc99_g2 *a, const ecc99_pairing *pairing);
int ecc99_g2_equal(const ecc99_g2 *a, const ecc99_g2 *b, const ecc99_pairing *pairing);
void ecc99_g2_negate(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_pairing *pairing);
void ecc99_g2_add(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_g2 *b, const ecc99_pairing *pairing);
void ecc99_g2_double(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_pairing *pairing);
void ecc99_g2_mul(ecc99_g2 *r, const ecc99_scalar *k, const ecc99_g2 *a,
                  const ecc99_pairing *pairing);

/* GT, written multiplicatively: its neutral element, two tests that return 1 or 0, a * b, 1 / a and
 * a^k. */
void ecc99_gt_one(ecc99_gt *r, const ecc99_pairing *pairing);
int ecc99_gt_is_one(const ecc99_gt *a, const ecc99_pairing *pairing);
int ecc99_gt_equal(const ecc99_gt *a, const ecc99_gt *b, const ecc99_pairing *pairing);
void ecc99_gt_mul(ecc99_gt *r, const ecc99_gt *a, const ecc99_gt *b, const ecc99_pairing *pairing);
void ecc99_gt_invert(ecc99_gt *r, const ecc99_gt *a, const ecc99_pairing *pairing);
void ecc99_gt_pow(ecc99_gt *r, const ecc99_gt *a, const ecc99_scalar *k,
                  const ecc99_pairing *pairing);

/* An element of GT is encoded as k big-endian numbers of the field's size, the lowest coefficient
 * first. Where k = 6d, the tower is Fq3 = Fq[v] / (v^3 - xi) and Fq6 = Fq3[w] / (w^2 - v), and xi
 * is the element of Fq that defines the curve's twist. The numbers are then the d coefficients of
 * the parts in 1, v, v^2, w, v * w and v^2 * w; for k = 12 they start with 1, i, v and i * v.
 * Where k = 2d, the field is Fq[z] / (z^2 - xi), and the parts are those in 1 and z.
 * Import fails with ECC99_ERR_LENGTH, ECC99_ERR_RANGE or ECC99_ERR_POINT_SUBGROUP, and export with
 * ECC99_ERR_BUFFER. */
ECC99_MUST_CHECK ecc99_status ecc99_gt_import(ecc99_gt *r, const uint8_t *bytes, size_t len,
                                              const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_gt_export(uint8_t *out, size_t out_size, size_t *out_len,
                                              const ecc99_gt *a, const ecc99_pairing *pairing);

/* Compressed GT, for embedding degree 12. With a = g0 + g1 * w, the T2 form is the six numbers of
 * c = (1 + g0) / g1 in Fp6, and the T6 form is the last four of them. Both write 1 as all zeros.
 * The value of each constant is its count of numbers. */
typedef enum {
    ECC99_GT_TORUS_T6 = 4,
    ECC99_GT_TORUS_T2 = 6
} ecc99_gt_form;

/* Import takes either form, and checks the subgroup. Both calls fail as the uncompressed ones do,
 * and with ECC99_ERR_UNSUPPORTED for any other embedding degree. */
ECC99_MUST_CHECK ecc99_status ecc99_gt_import_compressed(ecc99_gt *r, const uint8_t *bytes,
                                                         size_t len, const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_gt_export_compressed(uint8_t *out, size_t out_size,
                                                         size_t *out_len, const ecc99_gt *a,
                                                         ecc99_gt_form form,
                                                         const ecc99_pairing *pairing);

/* r = e(p, q). As in other fast libraries, the result is the reduced pairing raised to a fixed
 * power, which makes the final exponentiation cheaper. For the curve's parameter u, the power is 3
 * on BLS12, BLS24 and BLS48 curves, 2u(6u^2 + 3u + 1) on BN curves, 3(u / 7)^2 on KSS18 curves, and
 * 1 where k is 2 or 6. */
void ecc99_pair(ecc99_gt *r, const ecc99_point *p, const ecc99_g2 *q, const ecc99_pairing *pairing);

/* Precomputes the Miller loop's line coefficients ("lines") for a fixed point q, so that pairings
 * with q need no arithmetic in G2. The bytes are the same in every configuration, so they can be
 * made on a host and kept in flash. Protect them as you would q itself: nothing checks that lines
 * were computed from a point. Fails with ECC99_ERR_BUFFER or ECC99_ERR_POINT_INFINITY. */
size_t ecc99_g2_lines_size(const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_g2_lines(uint8_t *out, size_t out_size, size_t *out_len,
                                             const ecc99_g2 *q, const ecc99_pairing *pairing);

/* One pairing in a product: e(p, q), with q given either as a point or by its lines. */
typedef struct {
    const ecc99_point *p;
    const ecc99_g2 *q;
    const uint8_t *lines; /* read only if q is null */
    size_t lines_len;
} ecc99_pair_term;

/* Accumulates a product of pairings. All of them share one final exponentiation, and terms that are
 * added in the same call also share squarings in the Miller loop. The empty product is 1. The
 * member is private.
 *
 * Adding fails with ECC99_ERR_LENGTH or ECC99_ERR_RANGE for lines that cannot be this pairing's,
 * and with ECC99_ERR_NO_VALUE for zeroed lines. A failure zeroes the product, which then has no
 * value. */
typedef struct {
    ecc99_gt value;
} ecc99_pair_product;

void ecc99_pair_product_init(ecc99_pair_product *product, const ecc99_pairing *pairing);
ECC99_MUST_CHECK ecc99_status ecc99_pair_product_add(ecc99_pair_product *product,
                                                     const ecc99_pair_term *terms, size_t count,
                                                     const ecc99_pairing *pairing);
void ecc99_pair_product_final(ecc99_gt *r, const ecc99_pair_product *product,
                              const ecc99_pairing *pairing);

extern const uint8_t ECC99_CONFIG_TAG(pairing);
#ifndef ECC99_INTERNAL
#define ecc99_pairing_of(curve) ecc99_pairing_of(ECC99_TAGGED(pairing, curve))
#endif

ECC99_END_DECLS

#endif
