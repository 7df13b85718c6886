/* MCUboot's image hash. It calls the hash's own three functions, because ecc99_hash_init and its
 * companions would link their checks of arguments and of hash engines, which can never apply. */
#include "backend_choices.h"

int bootutil_sha_init(bootutil_sha_context *ctx)
{
    IMAGE_HASH.init(ctx);
    return 0;
}

int bootutil_sha_update(bootutil_sha_context *ctx, const void *data, uint32_t len)
{
    IMAGE_HASH.update(ctx, data, len);
    return 0;
}

int bootutil_sha_finish(bootutil_sha_context *ctx, uint8_t *digest)
{
    IMAGE_HASH.final(digest, ctx);
    return 0;
}

/* The state holds a block of the image, which may be decrypted firmware. */
int bootutil_sha_drop(bootutil_sha_context *ctx)
{
    ecc99_wipe(ctx, sizeof *ctx);
    return 0;
}
