/* M-Pin on BLS12-381, as MIRACL Core computes it. A client proves to a server that it holds a token
 * and knows a PIN. The server stores nothing about either.
 *
 *     client                           server
 *     mpin_commit     -- ID, U -->     mpin_challenge
 *     mpin_respond    <--  y  ---
 *                     ---  V  -->      mpin_verify
 *
 * The server must count failures and lock an identity out, or a thief of the token tries every PIN.
 * The server is not authenticated and no key results, so run this inside TLS or the like.
 * docs/identity-based.md has the other limits. A failed call zeroes its output, and a
 * message may be written over the one that it answers. */
#ifndef MPIN_H
#define MPIN_H

#include <ecc99/pairing.h>
#include <ecc99/span.h>

#define MPIN_POINT_SIZE 97 /* U or V: 04 || x || y */
#define MPIN_CHALLENGE_SIZE 32
#define MPIN_MAX_PIN 9999 /* a larger one fails with ECC99_ERR_RANGE */

/* Compressed points. All three are secret: with the server's secret and a token, each PIN can be
 * tried offline. */
typedef struct {
    uint8_t bytes[48];
} mpin_client_secret;

typedef struct {
    uint8_t bytes[48];
} mpin_token;

typedef struct {
    uint8_t bytes[96];
} mpin_server_secret;

/* Each side's memory of one login. Its second call wipes it, and a third fails with
 * ECC99_ERR_STATE: one x that answered two challenges would reveal the client's secret. */
typedef struct {
    ecc99_point a;
    ecc99_scalar x;
} mpin_client;

typedef struct {
    ecc99_point a, u;
    ecc99_scalar y;
} mpin_server;

/* The authority, whose master secret is s. */
ECC99_MUST_CHECK ecc99_status mpin_issue_to_server(mpin_server_secret *secret,
                                                   const ecc99_scalar *s);
ECC99_MUST_CHECK ecc99_status mpin_issue_to_client(mpin_client_secret *secret,
                                                   const ecc99_scalar *s, const ecc99_span *id);

/* The client chooses a PIN. It then keeps the token, and wipes its secret. */
ECC99_MUST_CHECK ecc99_status mpin_make_token(mpin_token *token, const mpin_client_secret *secret,
                                              const ecc99_span *id, unsigned pin);

ECC99_MUST_CHECK ecc99_status mpin_commit(uint8_t u[MPIN_POINT_SIZE], mpin_client *client,
                                          const ecc99_span *id);
ECC99_MUST_CHECK ecc99_status mpin_challenge(uint8_t y[MPIN_CHALLENGE_SIZE], mpin_server *server,
                                             const ecc99_span *id,
                                             const uint8_t u[MPIN_POINT_SIZE]);
ECC99_MUST_CHECK ecc99_status mpin_respond(uint8_t v[MPIN_POINT_SIZE], mpin_client *client,
                                           const mpin_token *token, unsigned pin,
                                           const uint8_t y[MPIN_CHALLENGE_SIZE]);

/* Fails with ECC99_ERR_NOT_AUTHENTIC for a wrong PIN or token. */
ECC99_MUST_CHECK ecc99_status mpin_verify(mpin_server *server, const mpin_server_secret *secret,
                                          const uint8_t v[MPIN_POINT_SIZE]);

#endif
