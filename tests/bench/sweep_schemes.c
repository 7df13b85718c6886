/* Key generation, signatures of a 32-byte message, and key agreement. */
#include "sweep.h"

#include <string.h>

#define MESSAGE_SIZE 32

typedef struct {
    ecc99_private_key private_key;
    ecc99_public_key public_key;
} key_pair;

static const ecc99_curve *curve;
static ecc99_algorithm algorithm;
static key_pair ours, theirs;
static ecc99_sig_params params;

/* Signing fills this ring as it is timed, and verification goes round what is there. */
static uint8_t messages[SAMPLES][MESSAGE_SIZE], signatures[SAMPLES][ECC99_MAX_SIGNATURE_SIZE];
static size_t signature_len, signed_count;

static int make_key_pair(key_pair *pair)
{
    return ecc99_private_key_generate(&pair->private_key, curve, algorithm) == ECC99_OK &&
           ecc99_public_key_derive(&pair->public_key, &pair->private_key) == ECC99_OK;
}

/* Returns 0 unless the build has the scheme for this curve. */
static int choose(const char *scheme)
{
    const ecc99_algorithm_info *info = ecc99_algorithm_by_name(scheme);

    if (info == NULL || !ecc99_algorithm_suits(info->algorithm, curve))
        return 0;
    algorithm = info->algorithm;
    EXPECT(make_key_pair(&ours));
    return 1;
}

static int keygen(size_t sample)
{
    key_pair fresh;

    (void)sample;
    return make_key_pair(&fresh);
}

static int sign(size_t sample)
{
    sample = signed_count++ % SAMPLES;
    return ecc99_sign(signatures[sample], sizeof signatures[sample], &signature_len,
                      &ours.private_key, &params, messages[sample], MESSAGE_SIZE) == ECC99_OK;
}

static int verify(size_t sample)
{
    sample %= signed_count;
    return ecc99_verify(&ours.public_key, &params, messages[sample], MESSAGE_SIZE,
                        signatures[sample], signature_len) == ECC99_OK;
}

static void time_signatures(const char *label, const char *scheme, const char *hash_name,
                            unsigned long rounds)
{
    const ecc99_hash_info *hash = hash_name ? ecc99_hash_by_name(hash_name) : NULL;
    contender calls[] = {{"sign", sign, NULL, 0}, {"verify", verify, NULL, 0}};

    if ((hash_name != NULL && hash == NULL) || !choose(scheme))
        return;
    params.hash = hash ? hash->hash : NULL;
    signed_count = 0;
    time_and_print(label, calls, COUNT(calls), rounds);
}

#if ECC99_ANY_AGREEMENT
static uint8_t their_secret[ECC99_MAX_SECRET_SIZE];

static int ecdh(size_t sample)
{
    uint8_t secret[ECC99_MAX_SECRET_SIZE];
    size_t len;

    (void)sample;
    return ecc99_ecdh(secret, sizeof secret, &len, &ours.private_key, &theirs.public_key) ==
               ECC99_OK &&
           memcmp(secret, their_secret, len) == 0;
}

static void time_agreement(unsigned long rounds)
{
    contender call = {"ECDH", ecdh, NULL, 0};
    size_t len;

    if (!choose("ecdh") && !choose("x25519") && !choose("x448"))
        return;
    EXPECT(make_key_pair(&theirs));
    EXPECT(ecc99_ecdh(their_secret, sizeof their_secret, &len, &theirs.private_key,
                      &ours.public_key) == ECC99_OK);
    time_and_print("", &call, 1, rounds);
}
#else
#define time_agreement(rounds) ((void)theirs)
#endif

void sweep_schemes(const ecc99_curve *swept, unsigned long rounds)
{
    contender generation = {"keygen", keygen, NULL, 0};

    curve = swept;
    fill_random((uint8_t *)messages, sizeof messages);
    if (choose("ecdsa") || choose("ed25519") || choose("ed448") || choose("ecdh") ||
        choose("x25519") || choose("x448"))
        time_and_print("", &generation, 1, rounds);
    time_signatures("", "ecdsa", "sha256", rounds);
    time_signatures("", "ed25519", NULL, rounds);
    time_signatures("", "ed448", NULL, rounds);
    time_agreement(rounds);
    time_signatures("SHA-1 ", "ecdsa", "sha1", rounds);
    time_signatures("BLAKE2s ", "ecdsa", "blake2s_256", rounds);
    time_signatures("BLS in G1 ", "bls_minsig_basic", NULL, rounds);
    time_signatures("BLS in G2 ", "bls_minpk_basic", NULL, rounds);
}
