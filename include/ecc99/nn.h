/* Natural numbers of fixed capacity.
 *
 * A failed call zeroes its outputs, and a zeroed number is a valid 0, so check every status. Any
 * call that returns a status gives ECC99_ERR_ARGUMENT for a null pointer.
 *
 * Calls run in constant time, except that these are treated as public: the returned status; the bit
 * length and parity of a modulus, divisor or bound; bit positions; and shift counts. Their time
 * therefore follows the capacity, however short the operands are. The _var calls take a time that
 * follows the operands' values, so they are much faster on short numbers, and must never be given a
 * secret. */
#ifndef ECC99_NN_H
#define ECC99_NN_H

#include <ecc99/base.h>

/* The capacity in bits: enough for the product of two coordinates, or the make variable NN_BITS if
 * that is more. It is a multiple of 64, so that overflow happens at the same value for every word
 * size. */
#if ECC99_NN_CHOICE > 2 * ECC99_MAX_CURVE_BITS
#define ECC99_NN_BITS ((ECC99_NN_CHOICE + 63) / 64 * 64)
#else
#define ECC99_NN_BITS ((2 * ECC99_MAX_CURVE_BITS + 63) / 64 * 64)
#endif
#define ECC99_NN_WORDS (ECC99_NN_BITS / ECC99_WORD_BITS)

ECC99_BEGIN_DECLS

typedef struct {
    ecc99_word word[ECC99_NN_WORDS]; /* least significant first */
} ecc99_nn;

/* r = value */
void ecc99_nn_set(ecc99_nn *r, uint32_t value);

/* Reads a big-endian number. bytes may be null if len is 0, and may be longer than the capacity if
 * the excess is leading zeros. Fails with ECC99_ERR_OVERFLOW. */
ECC99_MUST_CHECK ecc99_status ecc99_nn_import(ecc99_nn *r, const uint8_t *bytes, size_t len);

/* Fills all len bytes, big-endian. Fails with ECC99_ERR_BUFFER if a needs more. */
ECC99_MUST_CHECK ecc99_status ecc99_nn_export(uint8_t *bytes, size_t len, const ecc99_nn *a);

/* ecc99_nn_compare returns -1, 0 or 1 if a is below, equal to or above b. ecc99_nn_is_zero returns
 * 1 or 0. */
int ecc99_nn_compare(const ecc99_nn *a, const ecc99_nn *b);
int ecc99_nn_is_zero(const ecc99_nn *a);

/* r = condition ? a : b, without revealing the condition. */
void ecc99_nn_select(ecc99_nn *r, int condition, const ecc99_nn *a, const ecc99_nn *b);

/* The number of bits up to the highest one set; 0 for zero. */
size_t ecc99_nn_bit_length(const ecc99_nn *a);

/* Bit 0 is the least significant. Bits beyond the capacity read as 0, and writing one fails with
 * ECC99_ERR_OVERFLOW. */
int ecc99_nn_get_bit(const ecc99_nn *a, size_t position);
ECC99_MUST_CHECK ecc99_status ecc99_nn_set_bit(ecc99_nn *r, size_t position, int value);

/* Bitwise operations. The shift count may be of any size. */
void ecc99_nn_and(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b);
void ecc99_nn_or(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b);
void ecc99_nn_xor(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b);
void ecc99_nn_shift_right(ecc99_nn *r, const ecc99_nn *a, size_t count);

/* Each fails with ECC99_ERR_OVERFLOW if the result is negative or does not fit. */
ECC99_MUST_CHECK ecc99_status ecc99_nn_shift_left(ecc99_nn *r, const ecc99_nn *a, size_t count);
ECC99_MUST_CHECK ecc99_status ecc99_nn_add(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b);
ECC99_MUST_CHECK ecc99_status ecc99_nn_sub(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b);
ECC99_MUST_CHECK ecc99_status ecc99_nn_mul(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b);

/* a = quotient * b + remainder. Either output may be null. Fails with ECC99_ERR_DIVIDE_BY_ZERO, or
 * with ECC99_ERR_OVERLAP if the two outputs are one object. */
ECC99_MUST_CHECK ecc99_status ecc99_nn_divide(ecc99_nn *quotient, ecc99_nn *remainder,
                                              const ecc99_nn *a, const ecc99_nn *b);

/* As ecc99_nn_set, _compare, _add, _sub, _mul and _divide, with a machine integer as the last
 * operand. It has 64 bits whatever the size of the library's own words. */
void ecc99_nn_set_word(ecc99_nn *r, uint64_t value);
int ecc99_nn_compare_word(const ecc99_nn *a, uint64_t b);
ECC99_MUST_CHECK ecc99_status ecc99_nn_add_word(ecc99_nn *r, const ecc99_nn *a, uint64_t b);
ECC99_MUST_CHECK ecc99_status ecc99_nn_sub_word(ecc99_nn *r, const ecc99_nn *a, uint64_t b);
ECC99_MUST_CHECK ecc99_status ecc99_nn_mul_word(ecc99_nn *r, const ecc99_nn *a, uint64_t b);
ECC99_MUST_CHECK ecc99_status ecc99_nn_divide_word(ecc99_nn *quotient, uint64_t *remainder,
                                                   const ecc99_nn *a, uint64_t b);

/* a + b, a - b, a * b, base^exponent and 1 / a modulo m, which may be even and may fill the
 * capacity. Operands need not be below m. Each call fails with ECC99_ERR_DIVIDE_BY_ZERO if m is
 * zero, and the inversion with ECC99_ERR_NOT_INVERTIBLE if a and m share a factor. The running time
 * reveals an exponent's bit length only if it exceeds the modulus's. */
ECC99_MUST_CHECK ecc99_status ecc99_nn_mod_add(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b,
                                               const ecc99_nn *m);
ECC99_MUST_CHECK ecc99_status ecc99_nn_mod_sub(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b,
                                               const ecc99_nn *m);
ECC99_MUST_CHECK ecc99_status ecc99_nn_mod_mul(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b,
                                               const ecc99_nn *m);
ECC99_MUST_CHECK ecc99_status ecc99_nn_mod_pow(ecc99_nn *r, const ecc99_nn *base,
                                               const ecc99_nn *exponent, const ecc99_nn *m);
ECC99_MUST_CHECK ecc99_status ecc99_nn_mod_invert(ecc99_nn *r, const ecc99_nn *a,
                                                  const ecc99_nn *m);

/* As ecc99_nn_mul, _divide and _mod_mul, in variable time. */
ECC99_MUST_CHECK ecc99_status ecc99_nn_mul_var(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b);
ECC99_MUST_CHECK ecc99_status ecc99_nn_divide_var(ecc99_nn *quotient, ecc99_nn *remainder,
                                                  const ecc99_nn *a, const ecc99_nn *b);
ECC99_MUST_CHECK ecc99_status ecc99_nn_mod_mul_var(ecc99_nn *r, const ecc99_nn *a,
                                                   const ecc99_nn *b, const ecc99_nn *m);

/* The greatest common divisor, in variable time. That of a number and 0 is the number. To learn
 * whether a secret shares a factor with a modulus, use ecc99_nn_mod_invert. */
void ecc99_nn_gcd_var(ecc99_nn *gcd, const ecc99_nn *a, const ecc99_nn *b);

/* Also finds the least u > 0, and its v, for which u * a - v * b = gcd. So u <= b / gcd and
 * v < a / gcd, except that b = 0 gives u = 1 and v = 0. Fails with ECC99_ERR_DIVIDE_BY_ZERO if a
 * is zero, or with ECC99_ERR_OVERLAP if two outputs are one object. */
ECC99_MUST_CHECK ecc99_status ecc99_nn_extended_gcd_var(ecc99_nn *gcd, ecc99_nn *u, ecc99_nn *v,
                                                        const ecc99_nn *a, const ecc99_nn *b);

/* A uniform value below bound, from ecc99_ext_random. Fails with ECC99_ERR_DIVIDE_BY_ZERO,
 * ECC99_ERR_RANDOM, or ECC99_ERR_RANDOM_STUCK if a draw repeats one byte or one 32-bit word, or 128
 * draws in a row are too large. */
ECC99_MUST_CHECK ecc99_status ecc99_nn_random_below(ecc99_nn *r, const ecc99_nn *bound);

/* Shows the line "label = 0x..." through ecc99_ext_print, in variable time. */
void ecc99_nn_print(const char *label, const ecc99_nn *a);

extern const uint8_t ECC99_CONFIG_TAG(nn);
#ifndef ECC99_INTERNAL
#define ecc99_nn_set(r, ...) ecc99_nn_set(ECC99_TAGGED(nn, r), __VA_ARGS__)
#define ecc99_nn_set_word(r, ...) ecc99_nn_set_word(ECC99_TAGGED(nn, r), __VA_ARGS__)
#define ecc99_nn_import(r, ...) ecc99_nn_import(ECC99_TAGGED(nn, r), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
