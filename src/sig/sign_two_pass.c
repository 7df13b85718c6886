/* Signing with a scheme that hashes the nonce's point ahead of the message. The first pass hashes
 * the message for the nonce, and the second for the signature. Two signatures with one nonce give
 * the key away, so the second pass also repeats the first one's hash, and the two must agree. */
#include "sig/signer.h"
#include "sig/wipers.h"

enum {
    FIRST_PASS = 1,
    SECOND_PASS
};

static ecc99_status unless_failed(ecc99_two_pass_ctx *ctx, ecc99_status status)
{
    return ecc99_zero_if_failed(ctx, sizeof *ctx, status);
}

static void begin(ecc99_two_pass_ctx *ctx, const uint8_t *fresh)
{
    const ecc99_sig_setting *setting = &ctx->stream.setting;
    const ecc99_sign_ops *ops = ecc99_sign_ops_of(setting->algorithm);

    ctx->pass = FIRST_PASS;
    ctx->hedged = fresh != NULL;
    if (fresh != NULL)
        ecc99_copy(ctx->fresh, fresh, sizeof ctx->fresh);
    ecc99_hash_start(&ctx->stream.hash, setting->hash);
    if (ops->nonce_prefix != NULL)
        ops->nonce_prefix(&ctx->stream.hash, setting, ctx->stream.key, fresh);
    ctx->repeat = ctx->stream.hash;
}

ECC99_NOINLINE ecc99_status ecc99_two_pass_init_with(ecc99_two_pass_ctx *ctx,
                                                     const ecc99_private_key *key,
                                                     const ecc99_sig_params *params,
                                                     const uint8_t *fresh)
{
    ecc99_status status;

    if (ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    status = ecc99_signer_start(&ctx->stream, key, params);
    if (status == ECC99_OK && !(key->algorithm->flags & ECC99_TWO_PASS))
        status = ECC99_ERR_UNSUPPORTED;
    if (status == ECC99_OK)
        begin(ctx, fresh);
    return unless_failed(ctx, status);
}

ecc99_status ecc99_two_pass_init_deterministic(ecc99_two_pass_ctx *ctx,
                                               const ecc99_private_key *key,
                                               const ecc99_sig_params *params)
{
    return ecc99_after_signing(ecc99_two_pass_init_with(ctx, key, params, NULL));
}

static void absorb(ecc99_two_pass_ctx *ctx, const uint8_t *data, size_t len)
{
    ecc99_hash_absorb(&ctx->stream.hash, data, len);
#if ECC99_BLINDING
    if (ctx->pass == SECOND_PASS)
        ecc99_hash_absorb(&ctx->shadow, data, len);
#endif
}

ecc99_status ecc99_two_pass_update(ecc99_two_pass_ctx *ctx, const uint8_t *data, size_t len)
{
    if (ctx == NULL || ecc99_missing(data, len))
        return unless_failed(ctx, ECC99_ERR_ARGUMENT);
    if (ctx->stream.key == NULL)
        return ECC99_ERR_STATE;
    absorb(ctx, data, len);
    if (ctx->pass == SECOND_PASS)
        ecc99_hash_absorb(&ctx->repeat, data, len);
    ecc99_wipe_hash_stack();
    return ECC99_OK;
}

static ECC99_NOINLINE void choose_nonce(ecc99_two_pass_ctx *ctx, const ecc99_signing *step)
{
    ecc99_nonce_source nonces;

    ecc99_signing_nonces(&nonces, step, ctx->hedged ? ctx->fresh : NULL);
    ecc99_nonce_next(&ctx->k, &nonces, ctx->stream.setting.curve);
    ecc99_wipe(&nonces, sizeof nonces);
}

/* Ends the first pass: fixes the nonce, and starts the hash of the second. */
static ECC99_NOINLINE ecc99_status commit(ecc99_two_pass_ctx *ctx, const ecc99_scalar *nonce)
{
    const ecc99_sign_ops *ops = ecc99_sign_ops_of(ctx->stream.setting.algorithm);
    ecc99_signing step;
    ecc99_status status;

    ecc99_hash_finish(ctx->first_digest, &ctx->stream.hash);
    status = ecc99_signing_start(&step, &ctx->stream, ctx->first_digest, &ctx->k);
    if (status == ECC99_OK) {
        if (nonce != NULL)
            ctx->k = *nonce;
        else if (ops->nonce_prefix == NULL)
            choose_nonce(ctx, &step);
        ecc99_hash_start(&ctx->stream.hash, ctx->stream.setting.hash);
        ops->commit(&ctx->stream.hash, ctx->sig, &step);
        ctx->pass = SECOND_PASS;
#if ECC99_BLINDING
        ctx->shadow = ctx->stream.hash;
        ecc99_hash_finish(ctx->prefix_digest, &ctx->shadow);
        ctx->shadow = ctx->stream.hash;
#endif
    }
    ecc99_wipe(&step, sizeof step);
    return status;
}

ecc99_status ecc99_two_pass_rewind(ecc99_two_pass_ctx *ctx)
{
    if (ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    return unless_failed(ctx, ctx->pass == FIRST_PASS ? ecc99_after_signing(commit(ctx, NULL))
                                                      : ECC99_ERR_STATE);
}

#if ECC99_BLINDING
/* A fault in one of two runs with the same nonce gives the key away. The message is gone, so a
 * verifier's prefix must be the one that was hashed, and a second hash must have agreed. */
static ecc99_status check_faults(ecc99_two_pass_ctx *ctx, const uint8_t *digest)
{
    uint8_t again[ECC99_MAX_DIGEST_SIZE];
    size_t len = ctx->stream.setting.hash->digest_size;
    ecc99_sig_setting setting;
    ecc99_public_key public_key;
    ecc99_status status = ecc99_public_key_derive(&public_key, ctx->stream.key);

    if (status != ECC99_OK)
        return status;
    setting = ctx->stream.setting;
    setting.public_key = &public_key;
    ecc99_hash_finish(again, &ctx->shadow);
    if (!ecc99_equal(again, digest, len) ||
        ecc99_start_with_prefix(&ctx->shadow, &setting, ctx->sig) != ECC99_OK)
        return ECC99_ERR_FAULT;
    ecc99_hash_finish(again, &ctx->shadow);
    if (!ecc99_equal(again, ctx->prefix_digest, len) ||
        ecc99_verify_ops_of(setting.algorithm)->check(&setting, digest, ctx->sig) != ECC99_OK)
        return ECC99_ERR_FAULT;
    return ECC99_OK;
}
#endif

/* Ends the second pass, leaving the whole signature in ctx. */
static ECC99_NOINLINE ecc99_status respond(ecc99_two_pass_ctx *ctx)
{
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    ecc99_signing step;
    ecc99_status status;

    ecc99_hash_finish(digest, &ctx->stream.hash);
    status = ecc99_signing_start(&step, &ctx->stream, digest, &ctx->k);
    if (status == ECC99_OK && !ecc99_sign_ops_of(step.setting->algorithm)->respond(ctx->sig, &step))
        status = ECC99_ERR_NONCE;
    ecc99_wipe(&step, sizeof step);
#if ECC99_BLINDING
    if (status == ECC99_OK && !ctx->hedged)
        status = check_faults(ctx, digest);
#endif
    return status;
}

static ecc99_status release(uint8_t *sig, size_t *sig_len, ecc99_two_pass_ctx *ctx,
                            ecc99_status status)
{
    if (status == ECC99_OK) {
        *sig_len = ecc99_setting_size(&ctx->stream.setting);
        ecc99_copy(sig, ctx->sig, *sig_len);
    }
    return ecc99_fail(ctx, sizeof *ctx, status);
}

static ECC99_NOINLINE ecc99_status compare_passes(ecc99_two_pass_ctx *ctx)
{
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    int same;

    if (ctx->pass != SECOND_PASS)
        return ECC99_ERR_STATE;
    ecc99_hash_finish(digest, &ctx->repeat);
    same = ecc99_equal(digest, ctx->first_digest, ctx->stream.setting.hash->digest_size);
    ecc99_wipe(digest, sizeof digest);
    ECC99_DECLASSIFY(&same, sizeof same); /* it depends on the messages alone */
    return same ? ECC99_OK : ECC99_ERR_MESSAGE_CHANGED;
}

ecc99_status ecc99_two_pass_final(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                  ecc99_two_pass_ctx *ctx)
{
    ecc99_status status;

    if (ctx == NULL)
        return ecc99_fail_output(sig, sig_size, sig_len, ECC99_ERR_ARGUMENT);
    status = ecc99_signer_check_output(sig, sig_size, sig_len, &ctx->stream);
    if (status == ECC99_OK)
        status = compare_passes(ctx);
    if (status == ECC99_OK)
        status = respond(ctx);
    return ecc99_after_signing(release(sig, sig_len, ctx, status));
}

/* A message in memory stays as it is, so the passes need no comparing. */
ECC99_NOINLINE ecc99_status ecc99_two_pass_in_memory(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                                     const ecc99_private_key *key,
                                                     const ecc99_sig_params *params,
                                                     const uint8_t *message, size_t message_len,
                                                     const uint8_t *fresh,
                                                     const ecc99_scalar *nonce)
{
    ecc99_two_pass_ctx ctx;
    ecc99_status status = ecc99_signer_start(&ctx.stream, key, params);

    if (status == ECC99_OK && ecc99_missing(message, message_len))
        status = ECC99_ERR_ARGUMENT;
    if (status != ECC99_OK)
        return ecc99_fail_output(sig, sig_size, sig_len, status);
    status = ecc99_signer_check_output(sig, sig_size, sig_len, &ctx.stream);
    if (status == ECC99_OK) {
        begin(&ctx, fresh);
        absorb(&ctx, message, message_len);
        status = commit(&ctx, nonce);
    }
    if (status == ECC99_OK) {
        absorb(&ctx, message, message_len);
        status = respond(&ctx);
    }
    return release(sig, sig_len, &ctx, status);
}
