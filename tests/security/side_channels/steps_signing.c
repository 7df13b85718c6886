/* Every way to sign, and the nonce that each used. */
#include "probe.h"

#include "sig/ecdsa/ecdsa_recoverable.h"
#include "sig/parts.h"

#include <string.h>

static const uint8_t message[] = "a public message";
static ecc99_sig_params params;
static ecc99_sign_ctx stream;
static ecc99_two_pass_ctx passes;
static buffer sig;

#define MESSAGE message, sizeof message

static ecc99_status sign(void)
{
    return ecc99_sign(OUT(sig), &key, &params, MESSAGE);
}

static ecc99_status sign_deterministic(void)
{
    return ecc99_sign_deterministic(OUT(sig), &key, &params, MESSAGE);
}

static ecc99_status stream_init(void)
{
    return ecc99_sign_init(&stream, &key, &params);
}

static ecc99_status stream_update(void)
{
    return ecc99_sign_update(&stream, MESSAGE);
}

static ecc99_status stream_final(void)
{
    return ecc99_sign_final(OUT(sig), &stream);
}

static ecc99_status stream_final_deterministic(void)
{
    return ecc99_sign_final_deterministic(OUT(sig), &stream);
}

static ecc99_status passes_init(void)
{
    return ecc99_two_pass_init(&passes, &key, &params);
}

static ecc99_status passes_init_deterministic(void)
{
    return ecc99_two_pass_init_deterministic(&passes, &key, &params);
}

/* Long enough to fill a block that holds the key, and for the two readings to be compared. */
static const uint8_t long_message[sizeof passes.piece + ECC99_MAX_BLOCK_SIZE + 1] = {1};

static ecc99_status sign_long_message(void)
{
    return ecc99_sign(OUT(sig), &key, &params, long_message, sizeof long_message);
}

static ecc99_status passes_update(void)
{
    return ecc99_two_pass_update(&passes, long_message, sizeof long_message);
}

static ecc99_status passes_rewind(void)
{
    return ecc99_two_pass_rewind(&passes);
}

static ecc99_status passes_final(void)
{
    return ecc99_two_pass_final(OUT(sig), &passes);
}

static void finish_digest(ecc99_signing *step, ecc99_hash_ctx *hash, const buffer *text)
{
    ecc99_hash_absorb(hash, IN(*text));
    REQUIRE(ecc99_hash_finish(step->digest, hash) == ECC99_OK);
}

/* Signs the message again by calling the scheme's operations directly, to learn the nonce. */
static void sign_in_view(ecc99_signing *step, ecc99_scalar *k, const uint8_t *fresh)
{
    static buffer text;
    const ecc99_sign_ops *ops = ecc99_sign_ops_of(key.algorithm);
    const ecc99_sig_setting *setting = &step->signer.setting;
    ecc99_hash_ctx hash;

    REQUIRE(ecc99_signer_start(&step->signer, &key, &params) == ECC99_OK);
    step->fresh = fresh;
    memcpy(text.data, message, text.len = sizeof message);
    if (!key.algorithm->two_pass) {
        REQUIRE(ecc99_start_message(&hash, setting, NULL) == ECC99_OK);
        finish_digest(step, &hash, &text);
    }
    if (ecc99_prehashes(key.algorithm))
        memcpy(text.data, step->digest, text.len = ECC99_PREHASH_SIZE);
    if (ops->challenge_prefix != NULL) {
        ecc99_hash_start(&hash, setting->hash);
        if (ops->nonce_prefix != NULL)
            ops->nonce_prefix(&hash, setting, &key, fresh);
        finish_digest(step, &hash, &text);
    }
    REQUIRE(ecc99_signing_start(step, 0) == ECC99_OK && ops->nonce(step) == ECC99_OK);
    *k = step->k;
    if (ops->challenge_prefix != NULL) {
        ecc99_compute_nonce_point(step);
        ecc99_hash_start(&hash, setting->hash);
        ops->challenge_prefix(&hash, setting, &step->point);
        finish_digest(step, &hash, &text);
    }
    REQUIRE(ops->sign(step) == ECC99_OK);
}

#define HEDGED first_draw
#define DETERMINISTIC NULL

static void note_signature(const uint8_t *fresh)
{
    static ecc99_signing step;
    ecc99_scalar k;

    probe->note_public(IN(sig));
    if (!probe->wants_nonces || ecc99_sign_ops_of(key.algorithm)->nonce == NULL)
        return;
    sign_in_view(&step, &k, fresh);

    /* Searching the stack for a wrong nonce would find nothing, so check that this nonce gives the
     * signature. */
    REQUIRE(memcmp(step.sig, IN(sig)) == 0);
    note_scalar("nonce", &k, key.curve);
}

#ifdef ECC99_WITH_ECDSA
static ecc99_status ecdsa_sign(void)
{
    return ecc99_ecdsa_sign(OUT(sig), &key, params.hash, MESSAGE);
}

static ecc99_status ecdsa_sign_deterministic(void)
{
    return ecc99_ecdsa_sign_deterministic(OUT(sig), &key, params.hash, MESSAGE);
}

static buffer digest;

static ecc99_status ecdsa_sign_digest(void)
{
    return ecc99_ecdsa_sign_digest(OUT(sig), &key, params.hash, IN(digest));
}

static ecc99_status ecdsa_sign_digest_deterministic(void)
{
    return ecc99_ecdsa_sign_digest_deterministic(OUT(sig), &key, params.hash, IN(digest));
}

static ecc99_status sign_recoverable(void)
{
    return ecc99_ecdsa_sign_recoverable(OUT(sig), &key, params.hash, IN(digest));
}

static ecc99_status sign_recoverable_deterministic(void)
{
    return ecc99_ecdsa_sign_recoverable_deterministic(OUT(sig), &key, params.hash, IN(digest));
}

static void run_recoverable(void)
{
    STEP(sign_recoverable);
    probe->note_public(IN(sig));
    STEP(sign_recoverable_deterministic);
    probe->note_public(IN(sig));
}

static void run_ecdsa(int thorough)
{
    REQUIRE(ecc99_hash_digest(OUT(digest), params.hash, MESSAGE) == ECC99_OK);
    STEP(ecdsa_sign_digest);
    note_signature(HEDGED);
    if (thorough) {
        STEP(ecdsa_sign_digest_deterministic);
        note_signature(DETERMINISTIC);
        STEP(ecdsa_sign);
        note_signature(HEDGED);
        STEP(ecdsa_sign_deterministic);
        note_signature(DETERMINISTIC);
    }
    if (thorough && ecc99_has_recovery_ids(key.curve))
        run_recoverable();
}
#endif

#ifdef ECC99_WITH_SM2
static buffer sm2_digest;

static ecc99_status sm2_sign_digest(void)
{
    return ecc99_sm2_sign_digest(OUT(sig), &key, &params, IN(sm2_digest));
}

static ecc99_status sm2_sign_digest_deterministic(void)
{
    return ecc99_sm2_sign_digest_deterministic(OUT(sig), &key, &params, IN(sm2_digest));
}

static void run_sm2(void)
{
    ecc99_hash_ctx ctx;

    REQUIRE(ecc99_sm2_digest_init(&ctx, &public_key, &params) == ECC99_OK &&
            ecc99_hash_update(&ctx, MESSAGE) == ECC99_OK &&
            ecc99_hash_final(OUT(sm2_digest), &ctx) == ECC99_OK);
    STEP(sm2_sign_digest);
    note_signature(HEDGED);
    STEP(sm2_sign_digest_deterministic);
    note_signature(DETERMINISTIC);
}
#endif

/* Until the end, a stream holds only the message, the public key and a checksum. */
static void run_streams(void)
{
    STEP_LEAVING(NO_COPY, stream_init);
    STEP_LEAVING(NO_COPY, stream_update);
    STEP(stream_final);
    note_signature(HEDGED);
    STEP_LEAVING(NO_COPY, stream_init);
    STEP_LEAVING(NO_COPY, stream_update);
    STEP(stream_final_deterministic);
    note_signature(DETERMINISTIC);
}

static void run_two_passes(void)
{
    STEP(sign_long_message);
    probe->note_public(IN(sig));
    STEP(passes_init_deterministic);
    STEP(passes_init);
    STEP(passes_update);
    STEP(passes_rewind);
    note_scalar("nonce", &passes.k, key.curve);
    STEP(passes_update);
    STEP(passes_final);
    probe->note_public(IN(sig));
}

/* DBIGN refuses a digest that is shorter than the order. */
static int refuses_hash(void)
{
    ecc99_sig_setting setting;

    REQUIRE(ecc99_setting_start(&setting, key.curve, key.algorithm, &params) == ECC99_OK);
    return ecc99_check_signing_setting(&setting) == ECC99_ERR_UNSUPPORTED;
}

void run_signing(int thorough)
{
    static const uint8_t oid[] = {6, 1, 42}; /* BIGN's context must be one */
    const ecc99_hash *own_hash = ecc99_algorithm_hash(key.algorithm);
    const ecc99_hash_info *usual_hash = ecc99_hash_by_name("SHA256");

    params.hash = own_hash != NULL     ? own_hash
                  : usual_hash != NULL ? usual_hash->hash
                                       : ecc99_hash_at(0)->hash;
    params.context = oid;
    params.context_len = ecc99_algorithm_max_context(key.algorithm) != 0 ? sizeof oid : 0;
    for (size_t i = 0; ecc99_hash_at(i) != NULL && refuses_hash(); i++)
        params.hash = ecc99_hash_at(i)->hash;
    if (refuses_hash())
        return;
#ifdef ECC99_WITH_ECDSA
    if (key.algorithm == ECC99_ALG_ECDSA)
        run_ecdsa(thorough);
#endif
#ifdef ECC99_WITH_SM2
    if (key.algorithm == ECC99_ALG_SM2 && thorough)
        run_sm2();
#endif
    STEP(sign);
    note_signature(HEDGED);
    if (!thorough)
        return;
    STEP(sign_deterministic);
    note_signature(DETERMINISTIC);
    if (key.algorithm->two_pass)
        run_two_passes();
    else
        run_streams();
    if (own_hash == NULL) {
        static ecc99_hash engine;

        engine = *params.hash; /* a copy counts as the program's own */
        params.hash = &engine;
        STEP(sign_deterministic);
        note_signature(DETERMINISTIC);
    }
}
