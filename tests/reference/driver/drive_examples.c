/* The identity-based examples. Their sources are compiled into this file, so that a request can
 * supply the scalars that they would draw, and can see their intermediate values. */
#include "driver.h"

#include <stdlib.h>
#include <string.h>

#if defined(ECC99_WITH_SHA256) && (defined(ECC99_WITH_SECP256R1) || defined(ECC99_WITH_BLS12_381))

static ecc99_scalar take_number(const ecc99_curve *curve)
{
    byte_string bytes = take_bytes();
    ecc99_scalar r;

    ecc99_scalar_reduce(&r, bytes.data, bytes.len, curve);
    return r;
}

/* Each draw takes the request's next word. */
#undef ecc99_scalar_random
#define ecc99_scalar_random(r, curve) (*(r) = take_number(curve), ECC99_OK)

static ecc99_span take_span(void)
{
    byte_string bytes = take_bytes();
    ecc99_span span = {bytes.data, bytes.len};

    return span;
}

#define TAKE(object) take_exactly(&(object), sizeof(object))
#define PUT(object) put_bytes((const uint8_t *)&(object), sizeof(object))

static void take_exactly(void *object, size_t size)
{
    byte_string bytes = take_bytes();

    if (bytes.len != size)
        abort();
    memcpy(object, bytes.data, size);
}
#endif

/* NOLINTBEGIN(bugprone-suspicious-include) */
#if defined(ECC99_WITH_SHA256) && defined(ECC99_WITH_SECP256R1)
#include "../../../examples/identity_based/eccsi/eccsi.c"

/* KSAK, ID and v give KPAK, SSK and PVT. */
static void issue_eccsi(void)
{
    ecc99_scalar ksak = take_number(P256);
    ecc99_span id = take_span();
    uint8_t kpak[ECCSI_POINT_SIZE];
    eccsi_key key;

    must(eccsi_public_key(kpak, &ksak));
    must(eccsi_issue(&key, &ksak, &id));
    PUT(kpak);
    PUT(key.ssk);
    PUT(key.pvt);
}

/* KPAK, ID, SSK || PVT, M, j and the blinding factor give HS and the signature. */
static void sign_eccsi(void)
{
    uint8_t kpak[ECCSI_POINT_SIZE], sig[ECCSI_SIGNATURE_SIZE];
    ecc99_span id, message;
    eccsi_signer signer;
    eccsi_key key;

    TAKE(kpak);
    id = take_span();
    TAKE(key);
    message = take_span();
    must(eccsi_validate(&signer, &key, kpak, &id));
    must(eccsi_sign(sig, &signer, &message));
    PUT(signer.hs);
    PUT(sig);
}

static void verify_eccsi(void)
{
    uint8_t kpak[ECCSI_POINT_SIZE], sig[ECCSI_SIGNATURE_SIZE];
    ecc99_span id, message;

    TAKE(kpak);
    id = take_span();
    message = take_span();
    TAKE(sig);
    must(eccsi_verify(kpak, &id, &message, sig));
}
#define ECCSI(run) run
#else
#define ECCSI(run) absent
#endif

#if defined(ECC99_WITH_SHA256) && defined(ECC99_WITH_BLS12_381)
#include "../../../examples/identity_based/mpin/mpin.c"
#include "../../../examples/identity_based/sok/sok.c"

static void extract_sok(void)
{
    ecc99_scalar s = take_number(CURVE);
    ecc99_span id = take_span();
    sok_key key;

    must(sok_extract(&key, &s, &id));
    PUT(key);
}

static void agree_sok(void)
{
    ecc99_span own = take_span(), peer = take_span();
    uint8_t shared[SOK_SHARED_SIZE];
    sok_key key;

    TAKE(key);
    must(sok_agree(shared, &key, &own, &peer));
    PUT(shared);
}

/* s, ID and the PIN give the server's secret, the client's, and the token. */
static void enrol_mpin(void)
{
    ecc99_scalar s = take_number(CURVE);
    ecc99_span id = take_span();
    mpin_server_secret server_secret;
    mpin_client_secret client_secret;
    mpin_token token;

    must(mpin_issue_to_server(&server_secret, &s));
    must(mpin_issue_to_client(&client_secret, &s, &id));
    must(mpin_make_token(&token, &client_secret, &id, (unsigned)take_size()));
    PUT(server_secret);
    PUT(client_secret);
    PUT(token);
}

/* Each side keeps its memory of a login from one request to the next. */
static mpin_client the_client;
static mpin_server the_server;

static void commit_mpin(void)
{
    ecc99_span id = take_span();
    uint8_t u[MPIN_POINT_SIZE];

    must(mpin_commit(u, &the_client, &id));
    PUT(u);
}

static void challenge_mpin(void)
{
    ecc99_span id = take_span();
    uint8_t u[MPIN_POINT_SIZE], y[MPIN_CHALLENGE_SIZE];

    TAKE(u);
    must(mpin_challenge(y, &the_server, &id, u));
    PUT(y);
}

/* V is written over y, as by a client with one buffer for its messages. */
static void respond_mpin(void)
{
    uint8_t message[MPIN_POINT_SIZE];
    mpin_token token;

    TAKE(token);
    take_exactly(message, MPIN_CHALLENGE_SIZE);
    must(mpin_respond(message, &the_client, &token, (unsigned)take_size(), message));
    PUT(message);
}

static void verify_mpin(void)
{
    uint8_t v[MPIN_POINT_SIZE];
    mpin_server_secret secret;

    TAKE(secret);
    TAKE(v);
    must(mpin_verify(&the_server, &secret, v));
}
#define PAIRED(run) run
#else
#define PAIRED(run) absent
#endif
/* NOLINTEND(bugprone-suspicious-include) */

#if !defined(ECC99_WITH_SHA256) || !defined(ECC99_WITH_SECP256R1) || !defined(ECC99_WITH_BLS12_381)
static void absent(void)
{
    must_exist(NULL, "this_example");
}
#endif

const command example_commands[] = {
    {"eccsi_issue", ECCSI(issue_eccsi)},
    {"eccsi_sign", ECCSI(sign_eccsi)},
    {"eccsi_verify", ECCSI(verify_eccsi)},
    {"sok_extract", PAIRED(extract_sok)},
    {"sok_agree", PAIRED(agree_sok)},
    {"mpin_enrol", PAIRED(enrol_mpin)},
    {"mpin_commit", PAIRED(commit_mpin)},
    {"mpin_challenge", PAIRED(challenge_mpin)},
    {"mpin_respond", PAIRED(respond_mpin)},
    {"mpin_verify", PAIRED(verify_mpin)},
    {NULL, NULL},
};
