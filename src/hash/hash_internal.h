/* The unchecked calls under the public ones, for the layers above. None can fail: the hash has
 * passed ecc99_hash_check, and only empty data may be null. Those that handle secrets stay out of
 * line under LTO, so that their callers' wipers reach their frames. */
#ifndef ECC99_HASH_HASH_INTERNAL_H
#define ECC99_HASH_HASH_INTERNAL_H

#include "words/words.h"

#include <ecc99/drbg.h>
#include <ecc99/hash.h>

typedef struct {
    const uint8_t *data;
    size_t len;
} ecc99_bytes;

/* Whether a caller promised bytes and gave none. */
static inline int ecc99_missing(const uint8_t *data, size_t len)
{
    return data == NULL && len != 0;
}

/* ECC99_ERR_ARGUMENT for null; ECC99_ERR_UNSUPPORTED for a program's own hash that does not fit
 * the buffers of this configuration. */
ecc99_status ecc99_hash_check(const ecc99_hash *hash);

/* Finish writes digest_size bytes and wipes ctx. */
void ecc99_hash_start(ecc99_hash_ctx *ctx, const ecc99_hash *hash);
void ecc99_hash_absorb(ecc99_hash_ctx *ctx, const uint8_t *data, size_t len);
void ecc99_hash_finish(uint8_t *digest, ecc99_hash_ctx *ctx);

/* The three in one call, with ctx as the room for them. digest may overlap data. */
static inline void ecc99_hash_whole(uint8_t *digest, ecc99_hash_ctx *ctx, const ecc99_hash *hash,
                                    const uint8_t *data, size_t len)
{
    ecc99_hash_start(ctx, hash);
    ecc99_hash_absorb(ctx, data, len);
    ecc99_hash_finish(digest, ctx);
}

/* Zeroes the output of a public final, checks its arguments, and sets the length if they are good.
 */
ecc99_status ecc99_hash_check_final(uint8_t *out, size_t out_size, size_t *out_len,
                                    const ecc99_hash_ctx *ctx);

/* HMAC of what ctx absorbs between the two calls. Both take the same key, of at most a block.
 * Finish wipes ctx, and mac may overlap key. */
void ecc99_hmac_start(ecc99_hash_ctx *ctx, const ecc99_hash *hash, const uint8_t *key,
                      size_t key_len);
void ecc99_hmac_finish(uint8_t *mac, ecc99_hash_ctx *ctx, const uint8_t *key, size_t key_len);

/* K = 00 00 ..., V = 01 01 ... */
void ecc99_drbg_start(ecc99_drbg *drbg, const ecc99_hash *hash);

/* HMAC_DRBG_Update of the parts joined together; one round if that is empty. */
void ecc99_drbg_mix(ecc99_drbg *drbg, const ecc99_bytes *parts, size_t count);

/* The output loop only, without the update that follows it. */
void ecc99_drbg_fill(uint8_t *out, size_t len, ecc99_drbg *drbg);

#endif
