/* The checked hash calls. */
#include "hash/hash_internal.h"
#include "hash/wipers.h"

const uint8_t ECC99_CONFIG_TAG(hash) = 0;

ecc99_status ecc99_hash_init(ecc99_hash_ctx *ctx, const ecc99_hash *hash)
{
    ecc99_status status = ecc99_hash_check(hash);

    if (ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    if (status != ECC99_OK)
        return ecc99_fail(ctx, sizeof *ctx, status);
    ecc99_hash_start(ctx, hash);
    return ECC99_OK;
}

ecc99_status ecc99_hash_update(ecc99_hash_ctx *ctx, const uint8_t *data, size_t len)
{
    if (ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    if (ecc99_missing(data, len))
        return ecc99_fail(ctx, sizeof *ctx, ECC99_ERR_ARGUMENT);
    if (ctx->hash == NULL)
        return ECC99_ERR_STATE;
    ecc99_hash_absorb(ctx, data, len);
    return ECC99_OK;
}

ecc99_status ecc99_hash_check_final(uint8_t *out, size_t out_size, size_t *out_len,
                                    const ecc99_hash_ctx *ctx)
{
    if (ecc99_clear_output(out, out_size, out_len) != ECC99_OK || ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    if (ctx->hash == NULL)
        return ECC99_ERR_STATE;
    if (out_size < ctx->hash->digest_size)
        return ECC99_ERR_BUFFER;
    *out_len = ctx->hash->digest_size;
    return ECC99_OK;
}

ecc99_status ecc99_hash_final(uint8_t *digest, size_t digest_size, size_t *digest_len,
                              ecc99_hash_ctx *ctx)
{
    ecc99_status status = ecc99_hash_check_final(digest, digest_size, digest_len, ctx);

    if (status != ECC99_OK)
        return ecc99_fail(ctx, sizeof *ctx, status);
    ecc99_hash_finish(digest, ctx);
    ecc99_wipe_hash_stack();
    return ECC99_OK;
}

ecc99_status ecc99_hash_digest(uint8_t *digest, size_t digest_size, size_t *digest_len,
                               const ecc99_hash *hash, const uint8_t *data, size_t len)
{
    ecc99_hash_ctx ctx;
    ecc99_status status = ecc99_hash_init(&ctx, hash);

    if (status == ECC99_OK)
        status = ecc99_hash_update(&ctx, data, len);
    if (status == ECC99_OK)
        return ecc99_hash_final(digest, digest_size, digest_len, &ctx);
    return ecc99_fail_output(digest, digest_size, digest_len, status);
}
