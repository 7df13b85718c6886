/* Stands between the schemes and the arithmetic, through the linker's --wrap, to record the secret
 * operands of a call and to plant faults in it. It is also the random source. */
#ifndef ECC99_TESTS_SPY_H
#define ECC99_TESTS_SPY_H

#include "curves/curve_internal.h"

#define MAX_RECORDS 48

/* Numbers are padded with zeros, so that they compare as bytes. */
typedef struct {
    ecc99_word word[ECC99_CURVE_WORDS];
} field_number;

typedef struct {
    ecc99_scalar scalar;
    field_number blind;
    field_number inverted; /* what the back end inverted last: the result's projective z */
} point_product;

typedef struct {
    ecc99_scalar a, b;
} scalar_product;

typedef struct {
    point_product points[MAX_RECORDS];
    scalar_product scalars[MAX_RECORDS];
    size_t point_count, scalar_count;

    /* The first bytes of each scalar, point and element of GT that was multiplied, raised to a
     * power or paired. G is left out where the back end has an operation of its own for it. */
    uint64_t operands[4 * MAX_RECORDS];
    size_t operand_count, draws;
    size_t pairing_count; /* those of ecc99_pair; a product of pairings is not seen */
} trace;

/* What has been multiplied since spy_start. */
extern trace spied;

extern struct spy_controls {
    size_t faulty_product; /* counts products of both kinds from 1; 0 for none */
    size_t failing_draw;   /* counts calls of ecc99_ext_random from 1; 0 for none */
    int stuck_random;      /* ecc99_ext_random gives the same bytes each time */
    int zero_drbg;         /* every DRBG gives zeros */
} spy;

void spy_start(void);

/* The value that stands for a number in trace.operands. */
uint64_t fingerprint(const void *number);

#endif
