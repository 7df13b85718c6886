/* Verifying an MCUboot image that is signed with Ed25519. Normally Ed25519's message is the digest
 * of the signed bytes. In a pure image (imgtool's --pure), the message is the signed bytes
 * themselves. */
#include "formats/images/mcuboot/mcuboot_verify.h"

/* A pure image must have the entry that marks it as pure, and a SHA-512 digest. */
static void check_pure_mark(const ecc99_mcuboot_image *image, ecc99_image_reader *reader)
{
    uint8_t mark = 0;

    if (image->pure.len == sizeof mark)
        ecc99_mcuboot_take_value(&mark, reader, &image->pure);
    ecc99_image_require(reader,
                        mark == ECC99_TLV_PURE_VALUE && image->digest.type == ECC99_TLV_SHA512,
                        ECC99_ERR_IMAGE_MALFORMED);
}

typedef struct {
    ecc99_hash_ctx digest;
    ecc99_verify_ctx *pure; /* for a pure image, also gets the signed bytes; else null */
} hashes;

static ecc99_status absorb(void *state, const uint8_t *data, size_t len)
{
    hashes *both = state;

    ecc99_hash_absorb(&both->digest, data, len);
    if (both->pure != NULL && ecc99_hash_status(&both->digest) == ECC99_OK)
        return ecc99_verify_update(both->pure, data, len);
    return ecc99_hash_status(&both->digest);
}

/* Computes the image's digest, and feeds Ed25519's message to ctx, in one pass over the image. */
static ECC99_NOINLINE void absorb_message(ecc99_verify_ctx *ctx, ecc99_mcuboot_image *image)
{
    ecc99_image_reader *reader = &image->reader;
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    hashes both;

    both.pure = image->info.is_pure ? ctx : NULL;
    if (both.pure != NULL)
        ecc99_image_record(reader, ecc99_verify_update(ctx, image->header, sizeof image->header));
    ecc99_mcuboot_hash_signed(digest, image, &both.digest, absorb, &both);
    if (both.pure == NULL && reader->status == ECC99_OK)
        reader->status = ecc99_verify_update(ctx, digest, image->policy->params.hash->digest_size);
}

static ecc99_status check(ecc99_mcuboot_image *image, const ecc99_tlv *signature, size_t key_index)
{
    static const ecc99_sig_params default_params = {NULL, NULL, 0};
    const ecc99_public_key *key = &image->policy->keys[key_index];
    int is_pure = (image->policy->options & ECC99_IMAGE_PURE) != 0;
    ecc99_image_reader *reader = &image->reader;
    uint8_t sig[ECC99_TLV_ED25519_SIZE];
    ecc99_verify_ctx ctx;

    image->info.is_pure = image->pure.type != 0;
    ecc99_image_require(reader, image->info.is_pure == is_pure, ECC99_ERR_IMAGE_SCHEME);
    if (is_pure)
        check_pure_mark(image, reader);
    if (signature->len != sizeof sig)
        return ECC99_ERR_IMAGE_MALFORMED;
    ecc99_mcuboot_take_value(sig, reader, signature);
    if (reader->status != ECC99_OK ||
        !ecc99_image_record(reader, ecc99_verify_init(&ctx, key, &default_params, sig, sizeof sig)))
        return reader->status;

    absorb_message(&ctx, image);
    return reader->status == ECC99_OK ? ecc99_verify_final(&ctx) : reader->status;
}

static ecc99_status verify(ecc99_image_result *result, const ecc99_image_policy *policy,
                           ecc99_mcuboot_image *image)
{
    return ecc99_mcuboot_verify_with(result, policy, image, ECC99_TLV_ED25519, check);
}

static ECC99_PASS ecc99_status memory_pass(ecc99_image_result *result,
                                           const ecc99_image_policy *policy, const void *image,
                                           size_t image_len)
{
    ecc99_mcuboot_image opened;

    ecc99_image_open_memory(&opened.reader, image, image_len);
    return verify(result, policy, &opened);
}

ecc99_status ecc99_mcuboot_verify_ed25519(ecc99_image_result *result,
                                          const ecc99_image_policy *policy, const uint8_t *image,
                                          size_t image_len)
{
    return ecc99_run_verifier(memory_pass, result, policy, image, image_len);
}

static ECC99_PASS ecc99_status source_pass(ecc99_image_result *result,
                                           const ecc99_image_policy *policy, const void *source,
                                           size_t unused)
{
    ecc99_mcuboot_image opened;

    (void)unused;
    ecc99_image_open_source(&opened.reader, source);
    return verify(result, policy, &opened);
}

ecc99_status ecc99_mcuboot_verify_ed25519_stream(ecc99_image_result *result,
                                                 const ecc99_image_policy *policy,
                                                 const ecc99_image_source *source)
{
    return ecc99_run_verifier(source_pass, result, policy, source, 0);
}
