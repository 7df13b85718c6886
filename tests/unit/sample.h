/* Files in memory, for the tests of the formats. */
#ifndef ECC99_TESTS_SAMPLE_H
#define ECC99_TESTS_SAMPLE_H

#include "check.h"

typedef struct {
    size_t len;
    uint8_t bytes[4096];
} sample;

sample sample_of_text(const char *text);
sample sample_of_hex(const char *hex);

/* A fixture is hex, unless it has lines. */
sample sample_of_fixture(const char *fixture);

/* Replaces removed bytes at offset by the bytes of hex. */
void sample_splice(sample *file, size_t offset, size_t removed, const char *hex);
void sample_append(sample *file, const void *bytes, size_t len);
void sample_flip_bit(sample *file, size_t bit);

int same_samples(const sample *a, const sample *b);
int sample_is(const sample *file, const char *fixture);

/* The bytes in a heap block of exactly their size, so that a sanitizer sees any read beyond them.
 * The block lasts until the next call. */
const uint8_t *sample_exact(const sample *file);

#endif
