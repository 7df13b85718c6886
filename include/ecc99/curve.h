/* Curves, their scalars and the points of their prime-order group.
 *
 * An ecc99_point records its curve. A point that is zeroed, as a failed call leaves it, or that is
 * used with another curve, is said to have "no value". Such a point is not infinity and is not
 * equal to any point. Every result computed from it has no value either, and a call that returns a
 * status fails with ECC99_ERR_NO_VALUE.
 *
 * A scalar does not record its curve, and a zeroed scalar is simply 0. A scalar that is not below
 * the order n counts as having no value in a point multiplication or an export.
 *
 * A failed call zeroes its outputs, and any call that returns a status gives ECC99_ERR_ARGUMENT for
 * a null pointer. Calls run in constant time with respect to scalars and points, with three
 * exceptions: the returned status is public, the _var calls take variable time, and so does
 * importing a point. */
#ifndef ECC99_CURVE_H
#define ECC99_CURVE_H

#include <ecc99/nn.h>

/* The longest encoding of a point. */
#define ECC99_MAX_POINT_SIZE (1 + 2 * ECC99_MAX_CURVE_SIZE)

ECC99_BEGIN_DECLS

/* A constant object, passed by address. Only the curves that a program names are linked. */
typedef struct ecc99_curve ecc99_curve;

#include <ecc99/generated/curve_objects.h>

/* The members of these types are private. Objects may be copied. */

/* A number below the group's order n. */
typedef struct {
    ecc99_word word[ECC99_SCALAR_WORDS];
} ecc99_scalar;

/* A point other than the neutral one, in affine coordinates. */
typedef struct {
    ecc99_word x[ECC99_CURVE_WORDS], y[ECC99_CURVE_WORDS];
} ecc99_affine;

/* Any point of the group, in projective coordinates, so that additions need no inversion. */
typedef struct {
    ecc99_word x[ECC99_CURVE_WORDS], y[ECC99_CURVE_WORDS], z[ECC99_CURVE_WORDS];
    const ecc99_curve *curve;
} ecc99_point;

/* On an Edwards curve "infinity" is the neutral point (0, 1). A Montgomery curve serves X25519 or
 * X448 only: importing a point fails with ECC99_ERR_UNSUPPORTED, and every result is infinity. */
typedef enum {
    ECC99_WEIERSTRASS,
    ECC99_EDWARDS,
    ECC99_MONTGOMERY
} ecc99_form;

/* The form of the curve's equation. */
ecc99_form ecc99_curve_form(const ecc99_curve *curve);

/* The field's prime p and the group's order n, and their lengths in bytes: 0 for a null curve. */
void ecc99_curve_prime(ecc99_nn *p, const ecc99_curve *curve);
void ecc99_curve_order(ecc99_nn *n, const ecc99_curve *curve);
size_t ecc99_curve_field_size(const ecc99_curve *curve);
size_t ecc99_curve_order_size(const ecc99_curve *curve);

/* The coefficients of the curve's equation, as numbers below p, and the cofactor h, so that the
 * curve has h * n points. Each is 0 for a null curve. By form, the equation is
 *     ECC99_WEIERSTRASS  y^2 = x^3 + a * x + b
 *     ECC99_EDWARDS      a * x^2 + y^2 = 1 + b * x^2 * y^2, where standards call b "d"
 *     ECC99_MONTGOMERY   b * y^2 = x^3 + a * x^2 + x, where b is 1 */
void ecc99_curve_a(ecc99_nn *a, const ecc99_curve *curve);
void ecc99_curve_b(ecc99_nn *b, const ecc99_curve *curve);
void ecc99_curve_cofactor(ecc99_nn *h, const ecc99_curve *curve);

/* Reads a big-endian number of exactly ecc99_curve_order_size bytes. Fails with ECC99_ERR_LENGTH,
 * or with ECC99_ERR_RANGE if the number is not below n. */
ECC99_MUST_CHECK ecc99_status ecc99_scalar_import(ecc99_scalar *r, const uint8_t *bytes, size_t len,
                                                  const ecc99_curve *curve);

/* Reads a big-endian number of any length, modulo n. */
void ecc99_scalar_reduce(ecc99_scalar *r, const uint8_t *bytes, size_t len,
                         const ecc99_curve *curve);

/* A uniformly random scalar other than 0, from ecc99_ext_random. Fails with ECC99_ERR_RANDOM, or
 * ECC99_ERR_RANDOM_STUCK if the draw repeats one byte or one 32-bit word. */
ECC99_MUST_CHECK ecc99_status ecc99_scalar_random(ecc99_scalar *r, const ecc99_curve *curve);

/* Writes ecc99_curve_order_size bytes, big-endian. Fails with ECC99_ERR_BUFFER. */
ECC99_MUST_CHECK ecc99_status ecc99_scalar_export(uint8_t *out, size_t out_size, size_t *out_len,
                                                  const ecc99_scalar *a, const ecc99_curve *curve);

/* Arithmetic modulo n. The inverse of zero is zero. BLINDING=1 does not randomise these calls:
 * before multiplying a long-term secret by a public scalar, multiply the secret by a random one. */
int ecc99_scalar_is_zero(const ecc99_scalar *a, const ecc99_curve *curve);
void ecc99_scalar_add(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b,
                      const ecc99_curve *curve);
void ecc99_scalar_sub(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b,
                      const ecc99_curve *curve);
void ecc99_scalar_negate(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_curve *curve);
void ecc99_scalar_mul(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b,
                      const ecc99_curve *curve);
void ecc99_scalar_invert(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_curve *curve);

/* Reads and validates 04 || x || y, or bare x || y. Fails with ECC99_ERR_LENGTH,
 * ECC99_ERR_ENCODING, ECC99_ERR_POINT_INFINITY (the single byte 00), ECC99_ERR_POINT_RANGE,
 * ECC99_ERR_POINT_NOT_ON_CURVE or ECC99_ERR_POINT_SUBGROUP. */
ECC99_MUST_CHECK ecc99_status ecc99_affine_import(ecc99_affine *r, const uint8_t *bytes, size_t len,
                                                  const ecc99_curve *curve);

/* As ecc99_affine_import, for a compressed point: 02 || x if y is even, or 03 || x if y is odd. On
 * an Edwards curve the encoding holds y, and the first byte gives the parity of x. */
ECC99_MUST_CHECK ecc99_status ecc99_affine_import_compressed(ecc99_affine *r, const uint8_t *bytes,
                                                             size_t len, const ecc99_curve *curve);

/* The first call writes 04 || x || y, and the second the compressed form. Each fails with
 * ECC99_ERR_BUFFER. */
ECC99_MUST_CHECK ecc99_status ecc99_affine_export(uint8_t *out, size_t out_size, size_t *out_len,
                                                  const ecc99_affine *a, const ecc99_curve *curve);
ECC99_MUST_CHECK ecc99_status ecc99_affine_export_compressed(uint8_t *out, size_t out_size,
                                                             size_t *out_len, const ecc99_affine *a,
                                                             const ecc99_curve *curve);

/* Set r to the generator G, to the neutral point, and to the affine point a. */
void ecc99_point_generator(ecc99_point *r, const ecc99_curve *curve);
void ecc99_point_infinity(ecc99_point *r, const ecc99_curve *curve);
void ecc99_point_from_affine(ecc99_point *r, const ecc99_affine *a, const ecc99_curve *curve);

/* Costs an inversion. Fails with ECC99_ERR_POINT_INFINITY for the neutral point. */
ECC99_MUST_CHECK ecc99_status ecc99_point_to_affine(ecc99_affine *r, const ecc99_point *a,
                                                    const ecc99_curve *curve);

/* ecc99_affine_import and ecc99_affine_export for an ecc99_point. The neutral point has no
 * encoding, so exporting it fails with ECC99_ERR_POINT_INFINITY. */
ECC99_MUST_CHECK ecc99_status ecc99_point_import(ecc99_point *r, const uint8_t *bytes, size_t len,
                                                 const ecc99_curve *curve);
ECC99_MUST_CHECK ecc99_status ecc99_point_export(uint8_t *out, size_t out_size, size_t *out_len,
                                                 const ecc99_point *a, const ecc99_curve *curve);

/* Each returns 1 or 0. A point has many projective forms, so never compare its bytes. */
int ecc99_point_is_infinity(const ecc99_point *a, const ecc99_curve *curve);
int ecc99_point_equal(const ecc99_point *a, const ecc99_point *b, const ecc99_curve *curve);

/* The group law. It is complete: operands may be equal, opposite or infinity. */
void ecc99_point_negate(ecc99_point *r, const ecc99_point *a, const ecc99_curve *curve);
void ecc99_point_add(ecc99_point *r, const ecc99_point *a, const ecc99_point *b,
                     const ecc99_curve *curve);
void ecc99_point_double(ecc99_point *r, const ecc99_point *a, const ecc99_curve *curve);

/* r = k * a, and r = k * G for the generator G. Both k and a may be secret. With BLINDING=1 they
 * are randomised with numbers from ecc99_ext_random. If that source fails or is stuck, nothing is
 * computed with them, and r has no value. */
void ecc99_point_mul(ecc99_point *r, const ecc99_scalar *k, const ecc99_point *a,
                     const ecc99_curve *curve);
void ecc99_point_mul_base(ecc99_point *r, const ecc99_scalar *k, const ecc99_curve *curve);

/* k * a, and u * G + v * a, for public values only. Neither needs a random source. */
void ecc99_point_mul_var(ecc99_point *r, const ecc99_scalar *k, const ecc99_point *a,
                         const ecc99_curve *curve);
void ecc99_point_mul2_var(ecc99_point *r, const ecc99_scalar *u, const ecc99_scalar *v,
                          const ecc99_point *a, const ecc99_curve *curve);

/* Shows "label = (0x..., 0x...)", "label = infinity" or "label = no value" through ecc99_ext_print,
 * in variable time. */
void ecc99_point_print(const char *label, const ecc99_point *a, const ecc99_curve *curve);

extern const uint8_t ECC99_CONFIG_TAG(curves);
#ifndef ECC99_INTERNAL
#define ecc99_scalar_import(r, ...) ecc99_scalar_import(ECC99_TAGGED(curves, r), __VA_ARGS__)
#define ecc99_scalar_reduce(r, ...) ecc99_scalar_reduce(ECC99_TAGGED(curves, r), __VA_ARGS__)
#define ecc99_scalar_random(r, ...) ecc99_scalar_random(ECC99_TAGGED(curves, r), __VA_ARGS__)
#define ecc99_point_import(r, ...) ecc99_point_import(ECC99_TAGGED(curves, r), __VA_ARGS__)
#define ecc99_affine_import(r, ...) ecc99_affine_import(ECC99_TAGGED(curves, r), __VA_ARGS__)
#define ecc99_affine_import_compressed(r, ...)                                                     \
    ecc99_affine_import_compressed(ECC99_TAGGED(curves, r), __VA_ARGS__)
#define ecc99_point_generator(r, ...) ecc99_point_generator(ECC99_TAGGED(curves, r), __VA_ARGS__)
#define ecc99_point_infinity(r, ...) ecc99_point_infinity(ECC99_TAGGED(curves, r), __VA_ARGS__)
#define ecc99_curve_prime(p, ...) ecc99_curve_prime(ECC99_TAGGED(curves, p), __VA_ARGS__)
#define ecc99_curve_order(n, ...) ecc99_curve_order(ECC99_TAGGED(curves, n), __VA_ARGS__)
#define ecc99_curve_a(a, ...) ecc99_curve_a(ECC99_TAGGED(curves, a), __VA_ARGS__)
#define ecc99_curve_b(b, ...) ecc99_curve_b(ECC99_TAGGED(curves, b), __VA_ARGS__)
#define ecc99_curve_cofactor(h, ...) ecc99_curve_cofactor(ECC99_TAGGED(curves, h), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
