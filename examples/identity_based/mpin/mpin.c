/* M-Pin. Q generates G2, A is the client's identity hashed to G1, and s is the master secret. */
#include "mpin.h"

#include <ecc99/hash_to_curve.h>

#define CURVE (&ecc99_bls12_381)
#define PAIRING ecc99_pairing_of(CURVE)

/* No standard defines this tag. Give your protocol its own. */
static ecc99_status hash_to_a(ecc99_point *a, const ecc99_span *id)
{
    static const uint8_t tag[] = "BLS12381G1_XMD:SHA-256_SSWU_NU_MPIN";

    return ecc99_hash_to_point(a, &ecc99_suite_bls12_381_g1_nu, id->at, id->len, tag,
                               sizeof tag - 1);
}

/* Reads a secret point, and adds pin * a to it. */
static ecc99_status add_pin(ecc99_point *sum, const uint8_t stored[48], unsigned pin,
                            const ecc99_point *a)
{
    struct {
        uint8_t bytes[2];
        ecc99_scalar pin;
        ecc99_point multiple;
    } secret;
    ecc99_status status =
        pin > MPIN_MAX_PIN ? ECC99_ERR_RANGE : ecc99_g1_import_secret(sum, stored, 48, PAIRING);

    if (status != ECC99_OK)
        return status;
    secret.bytes[0] = (uint8_t)(pin >> 8);
    secret.bytes[1] = (uint8_t)pin;
    ecc99_scalar_reduce(&secret.pin, secret.bytes, 2, CURVE);
    ecc99_point_mul(&secret.multiple, &secret.pin, a, CURVE);
    ecc99_point_add(sum, sum, &secret.multiple, CURVE);
    ecc99_wipe(&secret, sizeof secret);
    return ECC99_OK;
}

/* Outputs are zeroed last, and not first, so that one buffer can serve a request and its reply. */
static ecc99_status zero_if_failed(void *out, size_t size, ecc99_status status)
{
    if (status != ECC99_OK)
        ecc99_wipe(out, size);
    return status;
}

/* s * Q */
ecc99_status mpin_issue_to_server(mpin_server_secret *secret, const ecc99_scalar *s)
{
    ecc99_g2 q;
    size_t len;
    ecc99_status status = ECC99_ERR_KEY_ZERO;

    if (!ecc99_scalar_is_zero(s, CURVE)) {
        ecc99_g2_generator(&q, PAIRING);
        ecc99_g2_mul(&q, s, &q, PAIRING);
        status = ecc99_g2_export_compressed(secret->bytes, sizeof secret->bytes, &len, &q, PAIRING);
    }
    ecc99_wipe(&q, sizeof q);
    return zero_if_failed(secret, sizeof *secret, status);
}

/* s * A */
ecc99_status mpin_issue_to_client(mpin_client_secret *secret, const ecc99_scalar *s,
                                  const ecc99_span *id)
{
    ecc99_point a;
    size_t len;
    ecc99_status status = ecc99_scalar_is_zero(s, CURVE) ? ECC99_ERR_KEY_ZERO : hash_to_a(&a, id);

    if (status == ECC99_OK) {
        ecc99_point_mul(&a, s, &a, CURVE);
        status = ecc99_g1_export_compressed(secret->bytes, sizeof secret->bytes, &len, &a, PAIRING);
    }
    ecc99_wipe(&a, sizeof a);
    return zero_if_failed(secret, sizeof *secret, status);
}

/* T = s * A - pin * A */
ecc99_status mpin_make_token(mpin_token *token, const mpin_client_secret *secret,
                             const ecc99_span *id, unsigned pin)
{
    ecc99_point a, t;
    size_t len;
    ecc99_status status = hash_to_a(&a, id);

    ecc99_point_negate(&a, &a, CURVE);
    if (status == ECC99_OK)
        status = add_pin(&t, secret->bytes, pin, &a);
    if (status == ECC99_OK)
        status = ecc99_g1_export_compressed(token->bytes, sizeof token->bytes, &len, &t, PAIRING);
    ecc99_wipe(&t, sizeof t);
    return zero_if_failed(token, sizeof *token, status);
}

/* U = x * A, for a random x. */
ecc99_status mpin_commit(uint8_t u[MPIN_POINT_SIZE], mpin_client *client, const ecc99_span *id)
{
    ecc99_point point;
    size_t len;
    ecc99_status status = hash_to_a(&client->a, id);

    if (status == ECC99_OK)
        status = ecc99_scalar_random(&client->x, CURVE);
    if (status == ECC99_OK) {
        ecc99_point_mul(&point, &client->x, &client->a, CURVE);
        status = ecc99_point_export(u, MPIN_POINT_SIZE, &len, &point, CURVE);
    }
    if (status != ECC99_OK)
        ecc99_wipe(client, sizeof *client);
    return zero_if_failed(u, MPIN_POINT_SIZE, status);
}

/* A random y, drawn only after U has arrived: a client that knew y first could pass without the
 * secret. Importing checks that U is in G1 and is not infinity. */
ecc99_status mpin_challenge(uint8_t y[MPIN_CHALLENGE_SIZE], mpin_server *server,
                            const ecc99_span *id, const uint8_t u[MPIN_POINT_SIZE])
{
    size_t len;
    ecc99_status status = ecc99_point_import(&server->u, u, MPIN_POINT_SIZE, CURVE);

    if (status == ECC99_OK)
        status = hash_to_a(&server->a, id);
    if (status == ECC99_OK)
        status = ecc99_scalar_random(&server->y, CURVE);
    if (status == ECC99_OK)
        status = ecc99_scalar_export(y, MPIN_CHALLENGE_SIZE, &len, &server->y, CURVE);
    if (status != ECC99_OK)
        ecc99_wipe(server, sizeof *server);
    return zero_if_failed(y, MPIN_CHALLENGE_SIZE, status);
}

/* V = -(x + y) * (T + pin * A) */
ecc99_status mpin_respond(uint8_t v[MPIN_POINT_SIZE], mpin_client *client, const mpin_token *token,
                          unsigned pin, const uint8_t y[MPIN_CHALLENGE_SIZE])
{
    ecc99_scalar factor;
    ecc99_point point;
    size_t len;
    ecc99_status status = ECC99_ERR_STATE;

    if (!ecc99_scalar_is_zero(&client->x, CURVE))
        status = ecc99_scalar_import(&factor, y, MPIN_CHALLENGE_SIZE, CURVE);
    if (status == ECC99_OK)
        status = add_pin(&point, token->bytes, pin, &client->a);
    if (status == ECC99_OK) {
        ecc99_scalar_add(&factor, &client->x, &factor, CURVE);
        ecc99_scalar_negate(&factor, &factor, CURVE);
        ecc99_point_mul(&point, &factor, &point, CURVE);
        status = ecc99_point_export(v, MPIN_POINT_SIZE, &len, &point, CURVE);
    }
    ecc99_wipe(client, sizeof *client);
    ecc99_wipe(&factor, sizeof factor);
    ecc99_wipe(&point, sizeof point);
    return zero_if_failed(v, MPIN_POINT_SIZE, status);
}

/* e(V, Q) * e(U + y * A, s * Q) = 1. An ecc99_pair_product would be faster, but s * Q is secret,
 * and BLINDING=1 protects only ecc99_pair. */
ecc99_status mpin_verify(mpin_server *server, const mpin_server_secret *secret,
                         const uint8_t v[MPIN_POINT_SIZE])
{
    ecc99_point point_v, sum;
    ecc99_g2 q, s_q;
    ecc99_gt left, right;
    ecc99_status status = ECC99_ERR_STATE;

    if (!ecc99_scalar_is_zero(&server->y, CURVE))
        status = ecc99_point_import(&point_v, v, MPIN_POINT_SIZE, CURVE);
    if (status == ECC99_OK)
        status = ecc99_g2_import_secret(&s_q, secret->bytes, sizeof secret->bytes, PAIRING);
    if (status == ECC99_OK) {
        ecc99_g2_generator(&q, PAIRING);
        ecc99_pair(&left, &point_v, &q, PAIRING);
        ecc99_point_mul_var(&sum, &server->y, &server->a, CURVE);
        ecc99_point_add(&sum, &server->u, &sum, CURVE);
        ecc99_pair(&right, &sum, &s_q, PAIRING);
        ecc99_gt_mul(&left, &left, &right, PAIRING);
        /* A failure to blind leaves no value, which does not even equal itself. It must not be
         * counted against the client. */
        if (!ecc99_gt_equal(&left, &left, PAIRING))
            status = ECC99_ERR_NO_VALUE;
        else if (!ecc99_gt_is_one(&left, PAIRING))
            status = ECC99_ERR_NOT_AUTHENTIC;
    }
    ecc99_wipe(server, sizeof *server);
    ecc99_wipe(&s_q, sizeof s_q);
    ecc99_wipe(&left, sizeof left);
    ecc99_wipe(&right, sizeof right);
    return status;
}
