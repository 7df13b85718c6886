/* The calls on private keys that only BLS has. */
#include "probe.h"

#include "sig/bls/bls_internal.h"

#if ECC99_ANY_BLS
static uint8_t seed[32];
static ecc99_private_key derived;
static buffer proof;

static ecc99_status bls_keygen(void)
{
    return ecc99_bls_keygen(&derived, key.curve, key.algorithm, seed, sizeof seed, NULL, 0);
}

static ecc99_status bls_keygen_with_salt(void)
{
    static const uint8_t salt[] = "a salt of the caller's own";

    return ecc99_bls_keygen_with_salt(&derived, key.curve, key.algorithm, seed, sizeof seed, salt,
                                      sizeof salt, NULL, 0);
}

static ecc99_status derive_child(void)
{
    return ecc99_bls_derive_child(&derived, &key, 7);
}

static ecc99_status prove_possession(void)
{
    return ecc99_bls_prove_possession(OUT(proof), &key);
}

static ecc99_private_key shares[3];
static ecc99_public_key commitments[2];

static ecc99_status split(void)
{
    return ecc99_bls_split(shares, ECC99_COUNT(shares), commitments, ECC99_COUNT(commitments),
                           &key);
}

static ecc99_status check_share(void)
{
    return ecc99_bls_check_share(&shares[1], 2, commitments, ECC99_COUNT(commitments));
}

static void run_threshold(void)
{
    ecc99_scalar coefficient;

    STEP(split);
    probe->note_public(commitments, sizeof commitments);
    note_scalar("last_share", &shares[2].scalar, key.curve);
    ecc99_scalar_sub(&coefficient, &shares[1].scalar, &shares[0].scalar, key.curve);
    note_scalar("coefficient", &coefficient, key.curve);
    STEP_LEAVING(NO_COPY, check_share); /* it leaves the share's public key */
    note_scalar("checked_share", &shares[1].scalar, key.curve);
}
#endif

void run_bls(int thorough)
{
#if ECC99_ANY_BLS
    if (!key.algorithm->needs_pairing)
        return;
    if (thorough) {
        draw_secret(seed, sizeof seed);
        STEP(bls_keygen);
        probe->note_secret("seed", seed, sizeof seed, NULL);
        note_scalar("derived_key", &derived.scalar, key.curve);
        STEP(bls_keygen_with_salt);
        note_scalar("salted_key", &derived.scalar, key.curve);
    }
    if (thorough && !(key.algorithm->options & ECC99_BLS_AUGMENTS))
        run_threshold();
    if (ecc99_curve_describe(key.curve) == ecc99_curve_by_name("BLS12-381")) {
        STEP(derive_child);
        note_scalar("child_key", &derived.scalar, key.curve);
    }
    if (key.algorithm->options & ECC99_BLS_NEEDS_PROOF) {
        STEP(prove_possession);
        probe->note_public(IN(proof));
    }
#endif
    (void)thorough;
}
