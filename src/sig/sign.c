/* Signing with the key's scheme, in one pass over the message. */
#include "sig/signer.h"
#include "sig/wipers.h"

static int needs_two_passes(const ecc99_private_key *key)
{
    return ECC99_ANY_TWO_PASS && key != NULL && key->algorithm != NULL &&
           key->algorithm->flags & ECC99_TWO_PASS;
}

ecc99_status ecc99_sign_init(ecc99_sign_ctx *ctx, const ecc99_private_key *key,
                             const ecc99_sig_params *params)
{
    ecc99_status status = ecc99_signer_start(ctx, key, params);

    if (status == ECC99_OK && needs_two_passes(key))
        status = ECC99_ERR_NEEDS_TWO_PASSES;
    if (status == ECC99_OK)
        status = ecc99_start_message(&ctx->hash, &ctx->setting, NULL);
    return ecc99_zero_if_failed(ctx, sizeof *ctx, status);
}

ecc99_status ecc99_sign_update(ecc99_sign_ctx *ctx, const uint8_t *data, size_t len)
{
    ecc99_status status = ecc99_hash_update(ctx != NULL ? &ctx->hash : NULL, data, len);

    return ecc99_zero_if_failed(ctx, sizeof *ctx, status);
}

/* Tries nonces until one serves. */
static ecc99_status sign_digest(uint8_t *sig, const ecc99_sign_ctx *ctx, const uint8_t *digest,
                                const uint8_t *fresh, const ecc99_scalar *nonce)
{
    const ecc99_sign_ops *ops = ecc99_sign_ops_of(ctx->setting.algorithm);
    struct {
        ecc99_signing step;
        ecc99_nonce_source nonces;
        ecc99_scalar k;
    } s;
    ecc99_status status = ecc99_signing_start(&s.step, ctx, digest, &s.k);

    if (status == ECC99_OK && ecc99_is_bls(ctx->setting.algorithm)) { /* it has no nonce */
        (void)ops->respond(sig, &s.step);
    } else if (status == ECC99_OK && nonce != NULL) {
        s.k = *nonce;
        status = ops->respond(sig, &s.step) ? ECC99_OK : ECC99_ERR_NONCE;
    } else if (status == ECC99_OK) {
        ecc99_signing_nonces(&s.nonces, &s.step, fresh);
        do
            ecc99_nonce_next(&s.k, &s.nonces, ctx->setting.curve);
        while (!ops->respond(sig, &s.step));
    }
    ecc99_wipe(&s, sizeof s);
    if (ECC99_BLINDING && status == ECC99_OK && fresh == NULL)
        status = ecc99_signer_check_faults(ctx, digest, sig);
    return status;
}

static ecc99_status finish(uint8_t *sig, size_t sig_size, size_t *sig_len, ecc99_sign_ctx *ctx,
                           const uint8_t *fresh, const ecc99_scalar *nonce)
{
    const ecc99_sig_setting *setting = &ctx->setting;
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];

    ecc99_finish_message(digest, &ctx->hash, setting);
    if (ecc99_prehashes(setting->algorithm)) {
        ecc99_sig_params params = {NULL, NULL, 0};

        params.context = setting->context;
        params.context_len = setting->context_len;
        return ecc99_two_pass_in_memory(sig, sig_size, sig_len, ctx->key, &params, digest,
                                        ECC99_PREHASH_SIZE, NULL, NULL);
    }
    *sig_len = ecc99_setting_size(setting);
    return sign_digest(sig, ctx, digest, fresh, nonce);
}

ECC99_NOINLINE ecc99_status ecc99_sign_final_with(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                                  ecc99_sign_ctx *ctx, const uint8_t *fresh,
                                                  const ecc99_scalar *nonce)
{
    ecc99_status status = ecc99_signer_check_output(sig, sig_size, sig_len, ctx);

    if (status == ECC99_OK)
        status = finish(sig, sig_size, sig_len, ctx, fresh, nonce);
    if (status != ECC99_OK)
        (void)ecc99_clear_output(sig, sig_size, sig_len);
    return ecc99_fail(ctx, sizeof *ctx, status);
}

ecc99_status ecc99_sign_final_deterministic(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                            ecc99_sign_ctx *ctx)
{
    return ecc99_after_signing(ecc99_sign_final_with(sig, sig_size, sig_len, ctx, NULL, NULL));
}

/* Out of line, so that its context is not on the stack beside a two-pass one. */
static ECC99_NOINLINE ecc99_status in_one_pass(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                               const ecc99_private_key *key,
                                               const ecc99_sig_params *params,
                                               const uint8_t *message, size_t message_len,
                                               const uint8_t *fresh, const ecc99_scalar *nonce)
{
    ecc99_sign_ctx ctx;
    ecc99_status status = ecc99_sign_init(&ctx, key, params);

    if (status == ECC99_OK)
        status = ecc99_sign_update(&ctx, message, message_len);
    if (status != ECC99_OK)
        return ecc99_fail_output(sig, sig_size, sig_len, status);
    return ecc99_sign_final_with(sig, sig_size, sig_len, &ctx, fresh, nonce);
}

ecc99_status ecc99_sign_with(uint8_t *sig, size_t sig_size, size_t *sig_len,
                             const ecc99_private_key *key, const ecc99_sig_params *params,
                             const uint8_t *message, size_t message_len, const uint8_t *fresh,
                             const ecc99_scalar *nonce)
{
    if (needs_two_passes(key))
        return ecc99_two_pass_in_memory(sig, sig_size, sig_len, key, params, message, message_len,
                                        fresh, nonce);
    return in_one_pass(sig, sig_size, sig_len, key, params, message, message_len, fresh, nonce);
}

ecc99_status ecc99_sign_deterministic(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                      const ecc99_private_key *key, const ecc99_sig_params *params,
                                      const uint8_t *message, size_t message_len)
{
    return ecc99_after_signing(
        ecc99_sign_with(sig, sig_size, sig_len, key, params, message, message_len, NULL, NULL));
}
