/* Times the ways to verify many signatures against plain verification, and writes CSV for the
 * scripts in this folder.
 *
 *   many ROUNDS CURVE  subject, microseconds for each signature, the same for plain verification */
#include "timing.h"

#include <ecc99/ecc99.h>

#include <string.h>

#define MESSAGE_SIZE 32

static const ecc99_curve *curve;
static ecc99_sig_params params;
static ecc99_public_key keys[SAMPLES];
static uint8_t messages[SAMPLES][MESSAGE_SIZE], signatures[SAMPLES][ECC99_MAX_SIGNATURE_SIZE];
static ecc99_batch_item items[SAMPLES];

/* The first signers messages get a key each, and the rest share the last. Returns 0 unless the
 * build has the scheme. */
static int make_signatures(const char *scheme, size_t signers)
{
    const ecc99_algorithm_info *info = ecc99_algorithm_by_name(scheme);
    ecc99_private_key key;

    if (info == NULL)
        return 0;
    fill_random((uint8_t *)messages, sizeof messages);
    for (size_t i = 0; i < SAMPLES; i++) {
        if (i < signers)
            EXPECT(ecc99_private_key_generate(&key, curve, info->algorithm) == ECC99_OK);
        EXPECT(ecc99_public_key_derive(&keys[i], &key) == ECC99_OK);
        items[i] = (ecc99_batch_item){&keys[i], messages[i], MESSAGE_SIZE, signatures[i], 0};
        EXPECT(ecc99_sign(signatures[i], sizeof signatures[i], &items[i].sig_len, &key, &params,
                          messages[i], MESSAGE_SIZE) == ECC99_OK);
    }
    return 1;
}

static int verify_with(const ecc99_public_key *key, size_t sample)
{
    return ecc99_verify(key, &params, messages[sample], MESSAGE_SIZE, signatures[sample],
                        items[sample].sig_len) == ECC99_OK;
}

static int verify_plainly(size_t sample)
{
    return verify_with(&keys[sample], sample);
}

/* Times a call that verifies this many signatures, once it has refused a changed message. */
static void time_beside_plain(const char *subject, timed_call verify, size_t count,
                              unsigned long rounds)
{
    contender calls[] = {{subject, verify, NULL, 0}, {"ecc99_verify", verify_plainly, NULL, 0}};

    messages[SAMPLES - 1][0] ^= 1;
    require(!verify(SAMPLES - 1), subject, "accepts the signature of another message");
    messages[SAMPLES - 1][0] ^= 1;
    measure(calls, COUNT(calls), rounds);
    printf("%s,%.3f,%.3f\n", subject, calls[0].microseconds / (double)count, calls[1].microseconds);
}

static ecc99_public_key prepared_key;

static int verify_prepared(size_t sample)
{
    return verify_with(&prepared_key, sample);
}

static void time_prepared(const char *subject, unsigned width, unsigned long rounds)
{
    static uint8_t table[ECC99_KEY_TABLE_SIZE(ECC99_MAX_CURVE_SIZE, ECC99_MAX_TABLE_WIDTH)];
    const ecc99_hash_info *sha256 = ecc99_hash_by_name("sha256");
    size_t len;

    params.hash = sha256 ? sha256->hash : NULL;
    if (sha256 == NULL || !make_signatures("ecdsa", 1))
        return;
    prepared_key = keys[0];
    EXPECT(ecc99_public_key_table(table, sizeof table, &len, &prepared_key, width) == ECC99_OK);
    EXPECT(ecc99_public_key_prepare(&prepared_key, table, len) == ECC99_OK);
    time_beside_plain(subject, verify_prepared, 1, rounds);
}

#if ECC99_ANY_BATCH
static void *scratch;
static size_t scratch_size;

static int verify_batch(size_t sample)
{
    (void)sample;
    return ecc99_batch_verify(items, SAMPLES, &params, scratch, scratch_size) == ECC99_OK;
}

static void time_batch(const char *subject, const char *scheme, unsigned long rounds)
{
    if (!make_signatures(scheme, SAMPLES))
        return;
    scratch_size = ecc99_batch_scratch_size(curve, SAMPLES);
    scratch = malloc(scratch_size);
    EXPECT(scratch != NULL);
    time_beside_plain(subject, verify_batch, SAMPLES, rounds);
    free(scratch);
}
#else
#define time_batch(subject, scheme, rounds) ((void)0)
#endif

int main(int argc, char **argv)
{
    const ecc99_curve_info *info;
    unsigned long rounds;

    require(argc == 3, "usage", "many ROUNDS CURVE");
    rounds = parse_rounds(argv[1]);
    info = ecc99_curve_by_name(argv[2]);
    require(info != NULL, argv[2], "is not a curve of this build");
    curve = info->curve;
    if (strcmp(info->name, "secp256r1") == 0) {
        time_prepared("narrow table", ECC99_MIN_TABLE_WIDTH, rounds);
        time_prepared("wide table", ECC99_MAX_TABLE_WIDTH, rounds);
    } else if (strcmp(info->name, "edwards25519") == 0) {
        time_batch("Ed25519 batch", "ed25519", rounds);
    } else if (strcmp(info->name, "secp256k1") == 0) {
        time_batch("BIP-340 batch", "bip340", rounds);
    }
    return 0;
}
