/* What the one-pass and two-pass signing calls share. */
#include "sig/signer.h"
#include "sig/parts.h"

#define DECLARE(name) ECC99_IF_LINKED extern const ecc99_sign_ops ecc99_##name##_sign_ops;
#define ENTRY(name) [ECC99_FAMILY_##name] = &ecc99_##name##_sign_ops,

ECC99_FAMILIES(DECLARE)

const ecc99_sign_ops *ecc99_sign_ops_of(ecc99_algorithm algorithm)
{
    static const ecc99_sign_ops *const table[ECC99_FAMILY_COUNT] = {NULL, ECC99_FAMILIES(ENTRY)};

    return table[algorithm->family];
}

ecc99_status ecc99_signer_start(ecc99_sign_ctx *ctx, const ecc99_private_key *key,
                                const ecc99_sig_params *params)
{
    ecc99_status status;

    if (ctx == NULL || key == NULL)
        return ECC99_ERR_ARGUMENT;
    ctx->key = key;
    status = ecc99_setting_start(&ctx->setting, key->curve, key->algorithm, params);
#if ECC99_ANY_HASHED_KEY
    ctx->setting.public_key = &key->public_half;
#endif
    return status;
}

ecc99_status ecc99_signer_check_output(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                       const ecc99_sign_ctx *ctx)
{
    if (ecc99_clear_output(sig, sig_size, sig_len) != ECC99_OK || ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    if (ctx->key == NULL)
        return ECC99_ERR_STATE;
    return sig_size < ecc99_setting_size(&ctx->setting) ? ECC99_ERR_BUFFER : ECC99_OK;
}

ecc99_status ecc99_signing_start(ecc99_signing *step, const ecc99_sign_ctx *ctx,
                                 const uint8_t *digest, ecc99_scalar *k)
{
    step->setting = &ctx->setting;
    step->key = ctx->key;
    step->digest = digest;
    step->k = k;
    return ecc99_blinder_start(&step->blinder, ctx->key, digest, ctx->setting.hash->digest_size);
}

/* Writes H(scheme || curve || H("") || digest || context) and returns its length. The empty
 * string's digest names the hash, even one that the program supplies. The whole digest is there
 * because RFC 6979 keeps only its leftmost bits, and these schemes may use others. */
static size_t name_the_use(uint8_t *name, const ecc99_signing *step)
{
    const ecc99_sig_setting *setting = step->setting;
    size_t len = setting->hash->digest_size;
    uint8_t scheme[2];
    ecc99_hash_ctx ctx;

    ecc99_hash_whole(name, &ctx, setting->hash, NULL, 0);
    scheme[0] = setting->algorithm->libecc_id;
    scheme[1] = (setting->algorithm->flags & ECC99_VARIANT) != 0;

    ecc99_hash_start(&ctx, setting->hash);
    ecc99_hash_absorb(&ctx, scheme, sizeof scheme);
    ecc99_absorb_coordinate(&ctx, setting->curve->p.value, setting->curve);
    ecc99_absorb_curve(&ctx, setting->curve);
    ecc99_hash_absorb(&ctx, name, len);
    ecc99_hash_absorb(&ctx, step->digest, len);
    ecc99_hash_absorb(&ctx, setting->context, setting->context_len);
    ecc99_hash_finish(name, &ctx);
    return len;
}

void ecc99_signing_nonces(ecc99_nonce_source *source, const ecc99_signing *step,
                          const uint8_t *fresh)
{
    const ecc99_sig_setting *setting = step->setting;
    uint8_t extra[ECC99_MAX_DIGEST_SIZE + ECC99_FRESH_SIZE];
    size_t len = setting->algorithm->family == ECC99_FAMILY_ecdsa ? 0 : name_the_use(extra, step);
    ecc99_scalar e;

    ecc99_digest_to_scalar(&e, step->digest, setting->hash->digest_size, setting->curve);
    if (fresh != NULL) {
        ecc99_copy(extra + len, fresh, ECC99_FRESH_SIZE);
        len += ECC99_FRESH_SIZE;
    }
    ecc99_nonce_start(source, step->key, setting->hash, &e, extra, len);
    ecc99_wipe(extra, sizeof extra);
}

ecc99_status ecc99_signer_check_faults(const ecc99_sign_ctx *ctx, const uint8_t *digest,
                                       const uint8_t *sig)
{
    ecc99_sig_setting setting;
    ecc99_public_key public_key;
    ecc99_status status = ecc99_public_key_derive(&public_key, ctx->key);

    if (status != ECC99_OK)
        return status;
    setting = ctx->setting;
    setting.public_key = &public_key;
    if (ecc99_verify_ops_of(setting.algorithm)->check(&setting, digest, sig) != ECC99_OK)
        return ECC99_ERR_FAULT;
    return ECC99_OK;
}
