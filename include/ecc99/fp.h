/* Arithmetic modulo an odd prime chosen at run time, of up to ECC99_NN_BITS bits.
 *
 * An element records its field. An element that is zeroed, as a failed call leaves it, or that is
 * used with another field or a zeroed one, is said to have "no value". Such an element is not zero
 * and is not equal to any element. Every result computed from it has no value either, and a call
 * that returns a status fails with ECC99_ERR_NO_VALUE.
 *
 * A failed call zeroes its outputs, and any call that returns a status gives ECC99_ERR_ARGUMENT for
 * a null pointer. The prime and the returned status are public. Otherwise, time depends on no
 * element's value. */
#ifndef ECC99_FP_H
#define ECC99_FP_H

#include <ecc99/nn.h>

ECC99_BEGIN_DECLS

/* The members of both types are private. Objects may be copied. */
typedef struct {
    ecc99_nn prime;
    ecc99_nn r_squared;
    ecc99_nn root_of_unity;
    ecc99_word inverse;
    uint32_t mark;
    uint16_t bits;
} ecc99_field;

typedef struct {
    ecc99_word word[ECC99_NN_WORDS];
    uint32_t mark;
} ecc99_fp;

/* Fails with ECC99_ERR_NOT_PRIME if prime is even, is 1, or fails the Miller-Rabin test to base 2
 * or 3. The test catches mistakes, but a composite number can be constructed to pass it. */
ECC99_MUST_CHECK ecc99_status ecc99_field_init(ecc99_field *field, const ecc99_nn *prime);

/* Convert between an element and a number below the prime. ecc99_fp_from_nn fails with
 * ECC99_ERR_RANGE for a larger number. For an element that has no value, ecc99_fp_to_nn gives
 * 2^ECC99_NN_BITS - 1, which no valid element can give. */
ECC99_MUST_CHECK ecc99_status ecc99_fp_from_nn(ecc99_fp *r, const ecc99_nn *a,
                                               const ecc99_field *field);
void ecc99_fp_to_nn(ecc99_nn *r, const ecc99_fp *a, const ecc99_field *field);

/* As ecc99_fp_from_nn, for a machine integer. */
ECC99_MUST_CHECK ecc99_status ecc99_fp_set_word(ecc99_fp *r, uint64_t value,
                                                const ecc99_field *field);

/* A uniform element, which may be zero, from ecc99_ext_random. Fails with ECC99_ERR_RANDOM or
 * ECC99_ERR_RANDOM_STUCK, as ecc99_nn_random_below does. */
ECC99_MUST_CHECK ecc99_status ecc99_fp_random(ecc99_fp *r, const ecc99_field *field);

/* Each returns 1 or 0. */
int ecc99_fp_equal(const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field);
int ecc99_fp_is_zero(const ecc99_fp *a, const ecc99_field *field);

/* a + b, a - b, -a and a * b. */
void ecc99_fp_add(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field);
void ecc99_fp_sub(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field);
void ecc99_fp_negate(ecc99_fp *r, const ecc99_fp *a, const ecc99_field *field);
void ecc99_fp_mul(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field);

/* r = a^exponent, where 0^0 is 1. The running time reveals the exponent's bit length only if it
 * exceeds the prime's. */
void ecc99_fp_pow(ecc99_fp *r, const ecc99_fp *a, const ecc99_nn *exponent,
                  const ecc99_field *field);

/* 1 / a. Fails with ECC99_ERR_NOT_INVERTIBLE for zero. */
ECC99_MUST_CHECK ecc99_status ecc99_fp_invert(ecc99_fp *r, const ecc99_fp *a,
                                              const ecc99_field *field);

/* Sets r to the square root of a that is even as a number below the prime. Fails with
 * ECC99_ERR_NOT_SQUARE. */
ECC99_MUST_CHECK ecc99_status ecc99_fp_sqrt(ecc99_fp *r, const ecc99_fp *a,
                                            const ecc99_field *field);

/* Shows the line "label = 0x..." or "label = no value" through ecc99_ext_print, in variable time.
 */
void ecc99_fp_print(const char *label, const ecc99_fp *a, const ecc99_field *field);

extern const uint8_t ECC99_CONFIG_TAG(fp);
#ifndef ECC99_INTERNAL
#define ecc99_field_init(field, ...) ecc99_field_init(ECC99_TAGGED(fp, field), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
