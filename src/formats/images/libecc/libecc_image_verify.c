/* Verifying a libecc image. The image names a curve but does not identify its key, so each trusted
 * key on that curve is tried in turn. */
#include "formats/images/libecc/libecc_image.h"

#include "formats/images/image_passes.h"

#include <ecc99/key_file.h>

static ecc99_status absorb_into_verifier(void *verifier, const uint8_t *data, size_t len)
{
    return ecc99_verify_update(verifier, data, len);
}

static ecc99_status try_key(const ecc99_libecc_image *image, ecc99_image_reader *reader,
                            const ecc99_public_key *key, const ecc99_sig_params *params,
                            const uint8_t *sig)
{
    ecc99_verify_ctx ctx;
    ecc99_status status;

    if (image->sig_len != ecc99_signature_size(key->curve, key->algorithm, params->hash))
        return ECC99_ERR_IMAGE_MALFORMED;
    status = ecc99_verify_init(&ctx, key, params, sig, (size_t)image->sig_len);
    if (status == ECC99_OK)
        status = ecc99_verify_update(&ctx, image->header, sizeof image->header);
    if (status != ECC99_OK)
        return status;

    reader->offset = image->info.payload_offset;
    ecc99_image_absorb_with(reader, absorb_into_verifier, &ctx);
    ecc99_image_pass(reader, image->info.payload_len);
    ecc99_image_absorb_with(reader, NULL, NULL);
    return reader->status == ECC99_OK ? ecc99_verify_final(&ctx) : reader->status;
}

static ecc99_status check_signature(size_t *key_index, const ecc99_libecc_image *image,
                                    ecc99_image_reader *reader, const ecc99_image_policy *policy)
{
    uint8_t sig[ECC99_MAX_SIGNATURE_SIZE];
    ecc99_status status = ECC99_ERR_IMAGE_KEY;

    /* A signature that does not fit in sig is left unread. No key has signatures that long, so
     * try_key refuses its length before it uses sig. */
    if (reader->status == ECC99_OK && image->sig_len <= sizeof sig) {
        reader->offset = image->info.image_len - image->sig_len;
        ecc99_image_take(sig, reader, (size_t)image->sig_len);
    }
    for (*key_index = 0; *key_index < policy->key_count; ++*key_index) {
        const ecc99_public_key *key = &policy->keys[*key_index];

        if (reader->status != ECC99_OK)
            return reader->status;
        if (ecc99_libecc_curve_id(key->curve, key->algorithm) == image->info.curve_id)
            status = try_key(image, reader, key, &policy->params, sig);
        /* Stop if the hash engine failed. Trying the next key would replace ECC99_ERR_HASH with a
         * status that blames the image. */
        if (status == ECC99_OK || status == ECC99_ERR_HASH)
            break;
    }
    return status;
}

static ecc99_status verify(ecc99_image_result *result, const ecc99_image_policy *policy,
                           ecc99_image_reader *reader)
{
    const ecc99_image_info *info;
    ecc99_libecc_image image;
    ecc99_status signature;
    size_t key_index;

    if (!ecc99_image_record(reader, ecc99_image_begin_with_keys(result, policy, reader)))
        return reader->status;
    if (ecc99_signature_size(policy->keys->curve, policy->keys->algorithm, policy->params.hash) ==
        0)
        return ECC99_ERR_WRONG_ALGORITHM;

    ecc99_libecc_read_layout(&image, reader);
    info = &image.info;
    if (!(policy->options & ECC99_IMAGE_ALLOW_TRAILING))
        ecc99_image_require(reader, info->image_len == reader->size, ECC99_ERR_IMAGE_MALFORMED);
    ecc99_image_require(reader, info->algorithm_id == policy->algorithm_id, ECC99_ERR_IMAGE_SCHEME);
    ecc99_image_require(reader, info->hash_id == policy->hash_id, ECC99_ERR_IMAGE_HASH);

    signature = check_signature(&key_index, &image, reader, policy);
    return ecc99_image_conclude(result, policy, info, 0, key_index, signature);
}

static ECC99_PASS ecc99_status memory_pass(ecc99_image_result *result,
                                           const ecc99_image_policy *policy, const void *image,
                                           size_t image_len)
{
    ecc99_image_reader reader;

    ecc99_image_open_memory(&reader, image, image_len);
    return verify(result, policy, &reader);
}

ecc99_status ecc99_libecc_image_verify(ecc99_image_result *result, const ecc99_image_policy *policy,
                                       const uint8_t *image, size_t image_len)
{
    return ecc99_run_verifier(memory_pass, result, policy, image, image_len);
}

static ECC99_PASS ecc99_status source_pass(ecc99_image_result *result,
                                           const ecc99_image_policy *policy, const void *source,
                                           size_t unused)
{
    ecc99_image_reader reader;

    (void)unused;
    ecc99_image_open_source(&reader, source);
    return verify(result, policy, &reader);
}

ecc99_status ecc99_libecc_image_verify_stream(ecc99_image_result *result,
                                              const ecc99_image_policy *policy,
                                              const ecc99_image_source *source)
{
    return ecc99_run_verifier(source_pass, result, policy, source, 0);
}
