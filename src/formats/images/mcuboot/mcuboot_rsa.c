/* Verifying an MCUboot image that is signed with RSA: PSS over the digest of the signed bytes, with
 * a salt as long as that digest. The image identifies the key by PKCS #1's RSAPublicKey. */
#include "formats/images/mcuboot/mcuboot_verify.h"

#ifdef ECC99_WITH_RSA

#define RSA2048_SIZE 256u
#define RSA3072_SIZE 384u

static ECC99_NOINLINE size_t find_key(ecc99_mcuboot_image *image, const ecc99_tlv *entry)
{
    const ecc99_image_policy *policy = image->policy;
    uint8_t stated[ECC99_MAX_RSA_KEY_FILE_SIZE], room[ECC99_MAX_RSA_KEY_FILE_SIZE];

    if (entry->len > sizeof stated)
        return policy->key_count;
    ecc99_mcuboot_take_value(stated, &image->reader, entry);
    for (size_t i = 0; i < policy->key_count; i++) {
        ecc99_span der = {room, 0};

        if (!ecc99_image_record(&image->reader, ecc99_rsa_public_key_write(
                                                    room, sizeof room, &der.len,
                                                    &policy->rsa_keys[i], ECC99_RSA_KEY_PKCS1)))
            break;
        if (ecc99_mcuboot_names_key(image, entry, stated, &der))
            return i;
    }
    return policy->key_count;
}

static ecc99_status check(ecc99_mcuboot_image *image, const ecc99_tlv *signature, size_t key_index)
{
    const ecc99_rsa_public_key *key = &image->policy->rsa_keys[key_index];
    const ecc99_hash *hash = image->policy->params.hash;
    size_t size = signature->type == ECC99_TLV_RSA2048 ? RSA2048_SIZE : RSA3072_SIZE;
    uint8_t digest[ECC99_MAX_DIGEST_SIZE], sig[RSA3072_SIZE];
    ecc99_status status;

    if (signature->len != size || key->modulus_len != size)
        return ECC99_ERR_IMAGE_MALFORMED;
    ecc99_mcuboot_take_value(sig, &image->reader, signature);
    ecc99_mcuboot_digest_signed(digest, image);
    if (image->reader.status != ECC99_OK)
        return image->reader.status;
    status = ecc99_rsa_pss_verify_digest(key, hash, hash->digest_size, digest, hash->digest_size,
                                         sig, signature->len);
    ecc99_image_require(&image->reader, status != ECC99_ERR_HASH, status);
    return status;
}

static ecc99_status verify(ecc99_image_result *result, const ecc99_image_policy *policy,
                           ecc99_mcuboot_image *image)
{
    if (policy == NULL)
        return ecc99_fail(result, sizeof *result, ECC99_ERR_ARGUMENT);
    if (ecc99_image_outputs_overlap_rsa_keys(result, sizeof *result, policy, image->reader.source))
        return ecc99_image_withdraw(result, ECC99_ERR_OVERLAP);
    if (!ecc99_image_record(&image->reader, ecc99_image_begin(result, policy, &image->reader)))
        return image->reader.status;
    if (policy->rsa_keys == NULL)
        return ECC99_ERR_ARGUMENT;
    return ecc99_mcuboot_verify_pairs(result, policy, image, ECC99_TLV_RSA2048, ECC99_TLV_RSA3072,
                                      find_key, check);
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

ecc99_status ecc99_mcuboot_verify_rsa_stream(ecc99_image_result *result,
                                             const ecc99_image_policy *policy,
                                             const ecc99_image_source *source)
{
    return ecc99_run_verifier(source_pass, result, policy, source, 0);
}

static ECC99_PASS ecc99_status memory_pass(ecc99_image_result *result,
                                           const ecc99_image_policy *policy, const void *image,
                                           size_t image_len)
{
    ecc99_mcuboot_image opened;

    ecc99_image_open_memory(&opened.reader, image, image_len);
    return verify(result, policy, &opened);
}

ecc99_status ecc99_mcuboot_verify_rsa(ecc99_image_result *result, const ecc99_image_policy *policy,
                                      const uint8_t *image, size_t image_len)
{
    return ecc99_run_verifier(memory_pass, result, policy, image, image_len);
}

#endif
