/* Signing with the key's scheme, in one call or as a one-pass stream. sign_hedged.c adds ecc99_sign
 * and the other calls that draw random bytes, and two_pass/ the schemes that read the message
 * twice. */
#include "sig/sign_internal.h"
#include "sig/signing_wipers.h"

#if !ECC99_VERIFY_ONLY

#define DECLARE(name) ECC99_IF_LINKED extern const ecc99_sign_ops ecc99_##name##_sign_ops;
#define ENTRY(name) [ECC99_FAMILY_##name] = &ecc99_##name##_sign_ops,

ECC99_SIGNATURE_FAMILIES(DECLARE)

const ecc99_sign_ops *ecc99_sign_ops_of(ecc99_algorithm algorithm)
{
    static const ecc99_sign_ops *const table[ECC99_FAMILY_COUNT] = {
        [ECC99_FAMILY_NONE] = NULL, ECC99_SIGNATURE_FAMILIES(ENTRY)};

    return algorithm != NULL ? table[algorithm->family] : NULL;
}

static int needs_two_passes(ecc99_algorithm algorithm)
{
    return ECC99_ANY_TWO_PASS && algorithm->two_pass;
}

ecc99_status ecc99_signer_start(ecc99_signer *signer, const ecc99_private_key *key,
                                const ecc99_sig_params *params)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (key != NULL)
        status = ecc99_setting_start(&signer->setting, key->curve, key->algorithm, params);
    if (status == ECC99_OK)
        status = ecc99_check_signing_setting(&signer->setting);
    if (status != ECC99_OK)
        return status;
    signer->key = key;
#if ECC99_ANY_KEEPS_PUBLIC_KEY
    signer->setting.public_key = &key->public_half;
#endif
    ecc99_signer_record_checksum(signer);
    if (ECC99_ANY_KEEPS_PUBLIC_KEY && signer->setting.algorithm->keeps_public_key)
        return ecc99_signer_check_key(signer);
    return ECC99_OK;
}

/* Signs a message whose digest is in signing->digest. Ed25519ph and Ed448ph sign that digest as if
 * it were the message of a two-pass scheme. */
static ecc99_status sign_hashed_message(ecc99_signing *signing)
{
    ecc99_algorithm algorithm = signing->signer.setting.algorithm;

    if (ecc99_prehashes(algorithm))
        return ecc99_sign_in_two_passes(signing, signing->digest, ECC99_PREHASH_SIZE);
    return ecc99_sign_in_one_pass(signing, ecc99_sign_ops_of(algorithm));
}

/* Not inlined, so that the hash's context is off the stack while the signature is computed. */
static ECC99_NOINLINE ecc99_status hash_message(uint8_t *digest, const ecc99_sig_setting *setting,
                                                const uint8_t *message, size_t message_len)
{
    ecc99_hash_runs runs = ECC99_NO_RUNS;
    ecc99_hash_ctx ctx;

    do {
        (void)ecc99_start_message(&ctx, setting, NULL);
        ecc99_hash_absorb(&ctx, message, message_len);
        ecc99_end_message(&ctx, setting);
    } while (ecc99_hash_finish_or_repeat(digest, &ctx, &runs));
    return runs.status;
}

ECC99_NOINLINE ecc99_status ecc99_sign_with(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                            const ecc99_private_key *key,
                                            const ecc99_sig_params *params, const uint8_t *message,
                                            size_t message_len, const uint8_t *fresh)
{
    ecc99_signing signing;
    const ecc99_sig_setting *setting = &signing.signer.setting;
    ecc99_status status = ecc99_missing(message, message_len)
                              ? ECC99_ERR_ARGUMENT
                              : ecc99_signer_start(&signing.signer, key, params);

    if (status != ECC99_OK)
        return ecc99_fail_output(sig, sig_size, sig_len, status);
    signing.fresh = fresh;
    if (needs_two_passes(setting->algorithm)) {
        status = ecc99_sign_in_two_passes(&signing, message, message_len);
    } else {
        status = hash_message(signing.digest, setting, message, message_len);
        if (status == ECC99_OK)
            status = sign_hashed_message(&signing);
    }
    return ecc99_signing_end(sig, sig_size, sig_len, &signing, ecc99_setting_size(setting), status);
}

ecc99_status ecc99_sign_deterministic(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                      const ecc99_private_key *key, const ecc99_sig_params *params,
                                      const uint8_t *message, size_t message_len)
{
    return ecc99_wipe_after_signing(
        ecc99_sign_with(sig, sig_size, sig_len, key, params, message, message_len, NULL));
}

static ECC99_NOINLINE ecc99_status start_stream(ecc99_sign_ctx *ctx, const ecc99_private_key *key,
                                                const ecc99_sig_params *params)
{
    ecc99_status status = ecc99_signer_start(&ctx->signer, key, params);

    if (status != ECC99_OK)
        return status;
    if (needs_two_passes(ctx->signer.setting.algorithm))
        return ECC99_ERR_NEEDS_TWO_PASSES;
    (void)ecc99_start_message(&ctx->hash, &ctx->signer.setting, NULL);
    return ecc99_hash_status(&ctx->hash);
}

ecc99_status ecc99_sign_init(ecc99_sign_ctx *ctx, const ecc99_private_key *key,
                             const ecc99_sig_params *params)
{
    if (ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    if (ecc99_stream_overlaps(ctx, sizeof *ctx, key, sizeof *key, params))
        return ECC99_ERR_OVERLAP;
    return ecc99_zero_if_failed(ctx, sizeof *ctx,
                                ecc99_wipe_after_key_work(start_stream(ctx, key, params)));
}

ecc99_status ecc99_sign_update(ecc99_sign_ctx *ctx, const uint8_t *data, size_t len)
{
    return ecc99_stream_update(ctx, sizeof *ctx, ctx != NULL ? &ctx->hash : NULL, data, len);
}

ECC99_NOINLINE ecc99_status ecc99_sign_final_with(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                                  ecc99_sign_ctx *ctx, const uint8_t *fresh)
{
    ecc99_signing signing;
    const ecc99_sig_setting *setting = &signing.signer.setting;
    ecc99_status status;

    if (ctx == NULL || ctx->signer.key == NULL)
        return ecc99_fail_output(sig, sig_size, sig_len,
                                 ctx == NULL ? ECC99_ERR_ARGUMENT : ECC99_ERR_STATE);
    signing.signer = ctx->signer;
    signing.fresh = fresh;
    status = ecc99_signer_check_key(&signing.signer);
    if (status == ECC99_OK) {
        ecc99_end_message(&ctx->hash, setting);
        status = ecc99_hash_finish(signing.digest, &ctx->hash);
    }
    ecc99_wipe(ctx, sizeof *ctx);
    if (status == ECC99_OK)
        status = sign_hashed_message(&signing);
    return ecc99_signing_end(sig, sig_size, sig_len, &signing, ecc99_setting_size(setting), status);
}

ecc99_status ecc99_sign_final_deterministic(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                            ecc99_sign_ctx *ctx)
{
    return ecc99_wipe_after_signing(ecc99_sign_final_with(sig, sig_size, sig_len, ctx, NULL));
}

#endif
