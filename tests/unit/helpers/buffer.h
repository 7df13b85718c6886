/* A byte buffer with its length, in the form that the library's calls take and fill. */
#ifndef ECC99_TESTS_BUFFER_H
#define ECC99_TESTS_BUFFER_H

#include "check.h"

/* Room for any key, point, signature or secret, and for an input that is too long. */
typedef struct {
    uint8_t data[ECC99_MAX_POINT_SIZE + ECC99_MAX_SIGNATURE_SIZE + ECC99_MAX_G2_SIZE];
    size_t len;
} buffer;

/* These expand to a call's arguments: for an output of this size, for an output with room to spare,
 * and for an input. */
#define OUT_SIZED(out, size) (out).data, size, &(out).len
#define OUT(out) OUT_SIZED(out, sizeof(out).data)
#define IN(in) (in).data, (in).len

/* Checks that the call fails, zeroes the length and the size bytes of output, and writes nothing
 * beyond them. */
#define CHECK_NO_OUTPUT_SIZED(out, size, call, status)                                             \
    do {                                                                                           \
        SOIL(out);                                                                                 \
        CHECK_STATUS(call, status);                                                                \
        CHECK(is_cleared(&(out), size));                                                           \
    } while (0)
#define CHECK_NO_OUTPUT(out, call, status)                                                         \
    CHECK_NO_OUTPUT_SIZED(out, sizeof(out).data, call, status)

int is_cleared(const buffer *out, size_t size);
int same_bytes(const buffer *a, const buffer *b);
buffer buffer_from_hex(const char *hex);

#endif
