/* Verifying with the key's scheme. */
#include "sig/sign.h"

#define DECLARE(name) ECC99_IF_LINKED extern const ecc99_verify_ops ecc99_##name##_verify_ops;
#define ENTRY(name) [ECC99_FAMILY_##name] = &ecc99_##name##_verify_ops,

ECC99_FAMILIES(DECLARE)

const ecc99_verify_ops *ecc99_verify_ops_of(ecc99_algorithm algorithm)
{
    static const ecc99_verify_ops *const table[ECC99_FAMILY_COUNT] = {NULL, ECC99_FAMILIES(ENTRY)};

    return algorithm != NULL ? table[algorithm->family] : NULL;
}

ecc99_status ecc99_setting_start(ecc99_sig_setting *setting, const ecc99_curve *curve,
                                 ecc99_algorithm algorithm, const ecc99_sig_params *params)
{
    const ecc99_hash *own_hash;

    if (params == NULL || ecc99_missing(params->context, params->context_len))
        return ECC99_ERR_ARGUMENT;
    if (ecc99_verify_ops_of(algorithm) == NULL)
        return ECC99_ERR_WRONG_ALGORITHM;
    own_hash = ECC99_OWN(algorithm, hash);
    if (own_hash != NULL && params->hash != NULL && params->hash != own_hash)
        return ECC99_ERR_UNSUPPORTED;
    if (params->context_len > algorithm->max_context ||
        (params->context_len == 0 && algorithm->flags & ECC99_NEEDS_CONTEXT))
        return ECC99_ERR_CONTEXT;

    setting->curve = curve;
    setting->algorithm = algorithm;
    setting->public_key = NULL;
    setting->hash = own_hash != NULL ? own_hash : params->hash;
    setting->context = params->context;
    setting->context_len = params->context_len;
    return ecc99_hash_check(setting->hash);
}

ecc99_status ecc99_start_with_prefix(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                                     const uint8_t *sig)
{
    const ecc99_verify_ops *ops = ecc99_verify_ops_of(setting->algorithm);

    ecc99_hash_start(ctx, setting->hash);
    return ops->prefix != NULL ? ops->prefix(ctx, setting, sig) : ECC99_OK;
}

ecc99_status ecc99_start_message(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                                 const uint8_t *sig)
{
    if (!ecc99_prehashes(setting->algorithm))
        return ecc99_start_with_prefix(ctx, setting, sig);
    ecc99_hash_start(ctx, setting->hash);
    return ECC99_OK;
}

void ecc99_finish_message(uint8_t *digest, ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting)
{
    const ecc99_verify_ops *ops = ecc99_verify_ops_of(setting->algorithm);

    if (ops->suffix != NULL)
        ops->suffix(ctx, setting);
    ecc99_hash_finish(digest, ctx);
}

size_t ecc99_signature_size(const ecc99_curve *curve, ecc99_algorithm algorithm,
                            const ecc99_hash *hash)
{
    ecc99_sig_params params = {NULL, (const uint8_t *)"", 0};
    ecc99_sig_setting setting;

    if (ecc99_check_binding(curve, curve, algorithm) != ECC99_OK)
        return 0;
    params.hash = hash;
    params.context_len = (algorithm->flags & ECC99_NEEDS_CONTEXT) != 0;
    if (ecc99_setting_start(&setting, curve, algorithm, &params) != ECC99_OK)
        return 0;
    return ecc99_setting_size(&setting);
}

static ecc99_status begin(ecc99_verify_ctx *ctx, const ecc99_public_key *key,
                          const ecc99_sig_params *params, const uint8_t *sig, size_t sig_len)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (ctx != NULL && key != NULL && sig != NULL)
        status = ecc99_setting_start(&ctx->setting, key->curve, key->algorithm, params);
    if (status != ECC99_OK)
        return status;
    if (sig_len != ecc99_setting_size(&ctx->setting))
        return ECC99_ERR_LENGTH;
    ctx->setting.public_key = key;
    ecc99_copy(ctx->sig, sig, sig_len);
    return ecc99_start_message(&ctx->hash, &ctx->setting, ctx->sig);
}

ecc99_status ecc99_verify_init(ecc99_verify_ctx *ctx, const ecc99_public_key *key,
                               const ecc99_sig_params *params, const uint8_t *sig, size_t sig_len)
{
    ecc99_status status = begin(ctx, key, params, sig, sig_len);

    return ecc99_zero_if_failed(ctx, sizeof *ctx, status);
}

ecc99_status ecc99_verify_update(ecc99_verify_ctx *ctx, const uint8_t *data, size_t len)
{
    ecc99_status status = ecc99_hash_update(ctx != NULL ? &ctx->hash : NULL, data, len);

    return ecc99_zero_if_failed(ctx, sizeof *ctx, status);
}

void ecc99_verify_end_hash(uint8_t *digest, ecc99_verify_ctx *ctx)
{
    ecc99_finish_message(digest, &ctx->hash, &ctx->setting);
    if (ecc99_prehashes(ctx->setting.algorithm)) {
        (void)ecc99_start_with_prefix(&ctx->hash, &ctx->setting,
                                      ctx->sig); /* EdDSA's never fails */
        ecc99_hash_absorb(&ctx->hash, digest, ECC99_PREHASH_SIZE);
        ecc99_hash_finish(digest, &ctx->hash);
    }
}

ecc99_status ecc99_verify_final(ecc99_verify_ctx *ctx)
{
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    ecc99_status status;

    if (ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    if (ctx->hash.hash == NULL)
        return ECC99_ERR_STATE;
    ecc99_verify_end_hash(digest, ctx);
    status = ecc99_verify_ops_of(ctx->setting.algorithm)->check(&ctx->setting, digest, ctx->sig);
    return ecc99_fail(ctx, sizeof *ctx, status);
}

ecc99_status ecc99_verify(const ecc99_public_key *key, const ecc99_sig_params *params,
                          const uint8_t *message, size_t message_len, const uint8_t *sig,
                          size_t sig_len)
{
    ecc99_verify_ctx ctx;
    ecc99_status status = ecc99_verify_init(&ctx, key, params, sig, sig_len);

    if (status == ECC99_OK)
        status = ecc99_verify_update(&ctx, message, message_len);
    return status != ECC99_OK ? status : ecc99_verify_final(&ctx);
}
