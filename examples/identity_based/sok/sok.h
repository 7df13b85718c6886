/* The key agreement of Sakai, Ohgishi and Kasahara on BLS12-381. Two users who know each other's
 * identity reach a shared key without exchanging a message.
 *
 * The authority can compute every key. A pair's key never changes, so there is no forward secrecy,
 * and whoever steals a user's key can pose as anyone towards that user. docs/identity-based.md has
 * the other limits. A failed call zeroes its output. */
#ifndef SOK_H
#define SOK_H

#include <ecc99/pairing.h>
#include <ecc99/span.h>

#define SOK_SHARED_SIZE 32

/* A user's private key: two compressed points. The authority sends it over a confidential channel,
 * and the user wipes it after use. */
typedef struct {
    uint8_t s1[48], s2[96];
} sok_key;

/* The authority, whose master secret is s, makes the key of one identity. */
ECC99_MUST_CHECK ecc99_status sok_extract(sok_key *key, const ecc99_scalar *s,
                                          const ecc99_span *id);

/* The key that the user `own` shares with `peer`. Fails with ECC99_ERR_ARGUMENT if they are the
 * same identity. Nothing checks that key belongs to `own`: another key gives a result that nobody
 * shares. */
ECC99_MUST_CHECK ecc99_status sok_agree(uint8_t shared[SOK_SHARED_SIZE], const sok_key *key,
                                        const ecc99_span *own, const ecc99_span *peer);

#endif
