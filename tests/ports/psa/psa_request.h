/* One call of an entry point, which the driver and Mbed TLS each answer. */
#ifndef ECC99_TESTS_PSA_REQUEST_H
#define ECC99_TESTS_PSA_REQUEST_H

#include <psa/crypto.h>

#include <string.h>

/* Each buffer has exactly its length, so that a sanitizer sees any access beyond it. An empty one
 * is null, as the core may pass it. */
typedef struct {
    uint8_t *bytes;
    size_t length;
} request_bytes;

typedef struct {
    const char *entry;
    psa_key_attributes_t attributes;
    psa_algorithm_t alg;
    request_bytes key, input, signature; /* input is a digest, a message or a peer's key */
    request_bytes room;
    size_t written, bits;
} request;

#define IS_ENTRY(r, name) (strcmp((r)->entry, name) == 0)
#define IN(in) (in).bytes, (in).length
#define OUT(r) IN((r)->room), &(r)->written

/* Does through Mbed TLS's public calls what the entry point does. */
psa_status_t ask_mbedtls(request *r);

#endif
