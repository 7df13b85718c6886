/* The checked HMAC calls. */
#include "hash/hash_internal.h"
#include "hash/wipers.h"

#include <ecc99/hmac.h>

ecc99_status ecc99_hmac_init(ecc99_hmac_ctx *ctx, const ecc99_hash *hash, const uint8_t *key,
                             size_t key_len)
{
    ecc99_status status = ecc99_missing(key, key_len) ? ECC99_ERR_ARGUMENT : ecc99_hash_check(hash);

    if (ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    ecc99_wipe(ctx, sizeof *ctx);
    if (status != ECC99_OK)
        return status;

    if (key_len > hash->block_size)
        ecc99_hash_whole(ctx->key, &ctx->inner, hash, key, key_len);
    else
        ecc99_copy(ctx->key, key, key_len);
    ecc99_hmac_start(&ctx->inner, hash, ctx->key, hash->block_size);
    ecc99_wipe_hmac_stack();
    return ECC99_OK;
}

ecc99_status ecc99_hmac_update(ecc99_hmac_ctx *ctx, const uint8_t *data, size_t len)
{
    ecc99_status status = ecc99_hash_update(ctx != NULL ? &ctx->inner : NULL, data, len);

    return ecc99_zero_if_failed(ctx, sizeof *ctx, status);
}

ecc99_status ecc99_hmac_final(uint8_t *mac, size_t mac_size, size_t *mac_len, ecc99_hmac_ctx *ctx)
{
    ecc99_status status =
        ecc99_hash_check_final(mac, mac_size, mac_len, ctx != NULL ? &ctx->inner : NULL);

    if (status != ECC99_OK)
        return ecc99_fail(ctx, sizeof *ctx, status);
    ecc99_hmac_finish(mac, &ctx->inner, ctx->key, ctx->inner.hash->block_size);
    ecc99_wipe(ctx, sizeof *ctx);
    ecc99_wipe_hmac_stack();
    return ECC99_OK;
}

ecc99_status ecc99_hmac(uint8_t *mac, size_t mac_size, size_t *mac_len, const ecc99_hash *hash,
                        const uint8_t *key, size_t key_len, const uint8_t *data, size_t len)
{
    ecc99_hmac_ctx ctx;
    ecc99_status status = ecc99_hmac_init(&ctx, hash, key, key_len);

    if (status == ECC99_OK)
        status = ecc99_hmac_update(&ctx, data, len);
    if (status == ECC99_OK)
        return ecc99_hmac_final(mac, mac_size, mac_len, &ctx);
    return ecc99_fail_output(mac, mac_size, mac_len, status);
}
