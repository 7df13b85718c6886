/* Error handling for the three demonstrations. */
#ifndef MUST_H
#define MUST_H

#include <ecc99/base.h>

#include <stdio.h>
#include <stdlib.h>

static inline void must(ecc99_status status)
{
    if (status != ECC99_OK) {
        (void)fprintf(stderr, "error: %s\n", ecc99_status_text(status));
        exit(EXIT_FAILURE);
    }
}

/* Prints the outcome of a check. Any status but these two ends the program. */
static inline void report(const char *what, ecc99_status status, ecc99_status refusal)
{
    if (status != refusal)
        must(status);
    printf("%s: %s\n", what, status == ECC99_OK ? "accepted" : "refused");
}

/* Initialises an ecc99_span with a string literal, without its final zero. */
#define TEXT(literal) {(const uint8_t *)(literal), sizeof(literal) - 1}

#endif
