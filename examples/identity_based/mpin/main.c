/* A user logs in with a token and a PIN. Neither is enough without the other. */
#include "../must.h"
#include "mpin.h"

static const ecc99_span alice = TEXT("alice@example.com"), bob = TEXT("bob@example.com");
static mpin_server_secret server_secret;

static void enrol(mpin_token *token, const ecc99_scalar *s, const ecc99_span *id, unsigned pin)
{
    mpin_client_secret secret;

    must(mpin_issue_to_client(&secret, s, id));
    must(mpin_make_token(token, &secret, id, pin));
    ecc99_wipe(&secret, sizeof secret);
}

static void log_in_as_alice(const char *attempt, const mpin_token *token, unsigned pin)
{
    uint8_t u[MPIN_POINT_SIZE], y[MPIN_CHALLENGE_SIZE], v[MPIN_POINT_SIZE];
    mpin_client client;
    mpin_server server;

    must(mpin_commit(u, &client, &alice));
    must(mpin_challenge(y, &server, &alice, u));
    must(mpin_respond(v, &client, token, pin, y));
    report(attempt, mpin_verify(&server, &server_secret, v), ECC99_ERR_NOT_AUTHENTIC);
}

int main(void)
{
    mpin_token alices_token, bobs_token;
    ecc99_scalar s;

    must(ecc99_scalar_random(&s, &ecc99_bls12_381));
    must(mpin_issue_to_server(&server_secret, &s));
    enrol(&alices_token, &s, &alice, 1234);
    enrol(&bobs_token, &s, &bob, 1234);
    ecc99_wipe(&s, sizeof s);

    log_in_as_alice("Alice's token and PIN", &alices_token, 1234);
    log_in_as_alice("a wrong PIN", &alices_token, 1235);
    log_in_as_alice("Bob's token", &bobs_token, 1234);
    ecc99_wipe(&alices_token, sizeof alices_token);
    ecc99_wipe(&bobs_token, sizeof bobs_token);
    ecc99_wipe(&server_secret, sizeof server_secret);
    return 0;
}
