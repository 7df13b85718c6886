/* Verifying an MCUboot image that is signed with ECDSA. */
#include "formats/images/mcuboot/mcuboot_verify.h"

#include <ecc99/der.h>

/* Decodes the signature entry, which is DER optionally padded with zeros, into r || s. */
static ECC99_INLINE_ONLY_IF_SMALL ecc99_status take_ecdsa(uint8_t sig[ECC99_MAX_ECDSA_SIZE],
                                                          ecc99_image_reader *reader,
                                                          const ecc99_tlv *entry,
                                                          const ecc99_curve *curve)
{
    uint8_t der[ECC99_MAX_DER_SIGNATURE_SIZE];
    ecc99_span padding = {der, entry->len};
    ecc99_status status;

    if (entry->len > ecc99_mcuboot_padded_size(curve))
        return ECC99_ERR_SIGNATURE_ENCODING;
    ecc99_mcuboot_take_value(der, reader, entry);
    status = ecc99_der_take_signature(sig, ecc99_modulus_size(&curve->n), &padding);
    return ecc99_is_all_zero_var(padding.at, padding.len) ? status : ECC99_ERR_SIGNATURE_ENCODING;
}

static ecc99_status check(ecc99_mcuboot_image *image, const ecc99_tlv *signature, size_t key_index)
{
    const ecc99_public_key *key = &image->policy->keys[key_index];
    uint8_t digest[ECC99_MAX_DIGEST_SIZE], sig[ECC99_MAX_ECDSA_SIZE];
    ecc99_status status = take_ecdsa(sig, &image->reader, signature, key->curve);

    if (status != ECC99_OK)
        return status;
    ecc99_mcuboot_digest_signed(digest, image);
    if (image->reader.status != ECC99_OK)
        return image->reader.status;
    return ecc99_mcuboot_check_ecdsa(key, digest, image->policy->params.hash->digest_size, sig,
                                     2 * ecc99_modulus_size(&key->curve->n));
}

static ecc99_status verify(ecc99_image_result *result, const ecc99_image_policy *policy,
                           ecc99_mcuboot_image *image)
{
    return ecc99_mcuboot_verify_with(result, policy, image, ECC99_TLV_ECDSA, check);
}

static ECC99_PASS ecc99_status memory_pass(ecc99_image_result *result,
                                           const ecc99_image_policy *policy, const void *image,
                                           size_t image_len)
{
    ecc99_mcuboot_image opened;

    ecc99_image_open_memory(&opened.reader, image, image_len);
    return verify(result, policy, &opened);
}

ecc99_status ecc99_mcuboot_verify(ecc99_image_result *result, const ecc99_image_policy *policy,
                                  const uint8_t *image, size_t image_len)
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

ecc99_status ecc99_mcuboot_verify_stream(ecc99_image_result *result,
                                         const ecc99_image_policy *policy,
                                         const ecc99_image_source *source)
{
    return ecc99_run_verifier(source_pass, result, policy, source, 0);
}
