/* Verifying an encrypted MCUboot image: unwrapping its key, and running one of the plain verifiers
 * over a source that decrypts. */
#include "formats/images/mcuboot/mcuboot_ecies.h"

#ifdef ECC99_WITH_AES

#include "formats/images/image_passes.h"

#define MAX_VALUE_SIZE (ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE - ECC99_TLV_HEAD_SIZE)

/* Reads the header, and the value of the trailer's first entry of ecies's type. Sets
 * ecies->key_len, and the payload's place in cipher. Not inlined, so that the layout is off the
 * stack afterwards. */
static ECC99_NOINLINE ecc99_status take_wrapped_key(uint8_t value[MAX_VALUE_SIZE],
                                                    uint8_t header[ECC99_MCUBOOT_HEADER_SIZE],
                                                    ecc99_mcuboot_cipher *cipher,
                                                    ecc99_ecies *ecies,
                                                    const ecc99_image_source *source)
{
    ecc99_mcuboot_image image;
    ecc99_image_reader *reader = &image.reader;
    const ecc99_image_info *info = &image.info;
    ecc99_tlv entry;

    ecc99_image_open_source(reader, source);
    ecc99_mcuboot_read_layout(&image);
    ecc99_copy(header, image.header, sizeof image.header);
    ecies->key_len = ecc99_image_key_len(info->flags);
    cipher->payload_offset = info->payload_offset;
    cipher->payload_len = info->payload_len;
    ecc99_image_require(reader, (info->flags & ECC99_MCUBOOT_ENCRYPTED) != 0,
                        ECC99_ERR_IMAGE_NOT_ENCRYPTED);
    ecc99_image_require(reader, ecies->key_len != 0, ECC99_ERR_IMAGE_MALFORMED);

    ecc99_mcuboot_pass_payload(&image);
    ecc99_image_pass(reader, (uint32_t)info->protected_len + ECC99_TLV_HEAD_SIZE);
    while (ecc99_mcuboot_take_entry_head(&entry, reader, info->image_len)) {
        if (entry.type == ecies->type) {
            if (entry.len != ecc99_ecies_value_len(ecies))
                return ECC99_ERR_IMAGE_MALFORMED;
            ecc99_image_take(value, reader, entry.len);
            return reader->status;
        }
        ecc99_image_pass(reader, entry.len);
    }
    ecc99_image_record(reader, ECC99_ERR_IMAGE_DECRYPTION_KEY);
    return reader->status;
}

static ecc99_status unwrap(ecc99_aes_key *image_key, const ecc99_ecies *ecies,
                           const ecc99_private_key *device_key, const uint8_t *value)
{
    uint8_t key[ECC99_MAX_IMAGE_KEY_SIZE];
    ecc99_status status = ecc99_ecies_unwrap(key, image_key, ecies, device_key, value);

    if (status == ECC99_OK)
        status = ecies->init_aes(image_key, key, ecies->key_len);
    ecc99_wipe(key, sizeof key);
    return status;
}

/* Sets up cipher, and stores the header that it was set up from. */
static ECC99_NOINLINE ecc99_status open_cipher(ecc99_mcuboot_cipher *cipher,
                                               uint8_t header[ECC99_MCUBOOT_HEADER_SIZE],
                                               const ecc99_image_source *source,
                                               const ecc99_mcuboot_decryption *decryption)
{
    const ecc99_private_key *device_key = decryption->key;
    uint8_t value[MAX_VALUE_SIZE];
    ecc99_ecies ecies;
    ecc99_status status;

    ecies.hash = decryption->hash;
    ecies.init_aes = decryption->init_aes;
    status = ecc99_ecies_choose(&ecies, device_key->curve, device_key->algorithm);
    if (status == ECC99_OK)
        status = take_wrapped_key(value, header, cipher, &ecies, source);
    if (status != ECC99_OK)
        return status;
    return unwrap(&cipher->key, &ecies, device_key, value);
}

typedef struct {
    const ecc99_image_source *source;
    const ecc99_mcuboot_cipher *cipher;
    ecc99_status status; /* why a read failed, which a read function cannot return */
    uint8_t header[ECC99_MCUBOOT_HEADER_SIZE];
} decrypting_source;

/* The verifier must get the header that the cipher was set up from. Then its signature also covers
 * the cipher's place, and the verifier only hashes the decrypted bytes. Given another header it
 * could parse them as entries, and its next reads would show their values. */
static int changes_header(const decrypting_source *self, const uint8_t *bytes, uint32_t offset,
                          size_t len)
{
    for (size_t i = 0; i < len && offset + i < sizeof self->header; i++) {
        if (bytes[i] != self->header[offset + i])
            return 1;
    }
    return 0;
}

static int read_plaintext(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    decrypting_source *self = context;

    if (self->source->read(self->source->context, out, offset, len) != 0)
        return 1;
    self->status = changes_header(self, out, offset, len)
                       ? ECC99_ERR_MESSAGE_CHANGED
                       : ecc99_mcuboot_crypt(out, len, self->cipher, offset);
    /* The verifier only hashes the payload, in constant time. It branches on the result only once
     * the signature holds: see ecc99_mcuboot_hash_signed. */
    ECC99_DECLASSIFY(out, len);
    return self->status != ECC99_OK;
}

static ecc99_status verify(ecc99_image_result *result, ecc99_mcuboot_cipher *cipher,
                           const ecc99_image_policy *policy, const ecc99_image_source *source,
                           const ecc99_mcuboot_decryption *decryption)
{
    decrypting_source decrypting = {source, cipher, ECC99_OK, {0}};
    ecc99_image_source plaintext = {read_plaintext, &decrypting, source->size, source->buffer,
                                    source->buffer_size};
    ecc99_status status = open_cipher(cipher, decrypting.header, source, decryption);

    if (status == ECC99_OK)
        status = decryption->verify(result, policy, &plaintext);
    return decrypting.status != ECC99_OK ? decrypting.status : status;
}

/* Whether output, the policy's protected_area or the source's buffer overlaps another argument. Not
 * inlined, so that its arrays are off the stack afterwards. */
static ECC99_NOINLINE int arguments_overlap(const void *output, size_t size,
                                            const ecc99_image_policy *policy,
                                            const ecc99_image_reader *reader,
                                            const ecc99_mcuboot_decryption *decryption)
{
    const ecc99_image_source *source = reader->source;

    if (ecc99_image_arguments_overlap(output, size, policy, reader) ||
        ecc99_image_outputs_overlap_rsa_keys(output, size, policy, source))
        return 1;
    return decryption != NULL &&
           (ecc99_image_outputs_overlap(output, size, policy, source, decryption,
                                        sizeof *decryption) ||
            ecc99_image_outputs_overlap(output, size, policy, source, decryption->key,
                                        sizeof *decryption->key) ||
            ecc99_image_outputs_overlap(output, size, policy, source, decryption->hash,
                                        sizeof *decryption->hash));
}

static int is_complete(const ecc99_mcuboot_decryption *decryption)
{
    return decryption != NULL && decryption->key != NULL && decryption->init_aes != NULL &&
           decryption->verify != NULL;
}

static ECC99_PASS ecc99_status decrypting_pass(ecc99_image_result *result,
                                               ecc99_mcuboot_cipher *cipher,
                                               const ecc99_image_policy *policy,
                                               const ecc99_image_source *source,
                                               const ecc99_mcuboot_decryption *decryption)
{
    ecc99_image_reader reader;
    ecc99_status status;

    if (policy == NULL)
        return ecc99_fail(cipher, sizeof *cipher,
                          ecc99_fail(result, sizeof *result, ECC99_ERR_ARGUMENT));
    ecc99_image_open_source(&reader, source);
    if (ecc99_overlap(cipher, sizeof *cipher, result, sizeof *result) ||
        arguments_overlap(result, sizeof *result, policy, &reader, decryption) ||
        arguments_overlap(cipher, sizeof *cipher, policy, &reader, decryption))
        return ecc99_image_withdraw(result, ECC99_ERR_OVERLAP);
    status = ecc99_image_begin(result, policy, &reader);
    if (status == ECC99_OK &&
        (reader.status != ECC99_OK || cipher == NULL || !is_complete(decryption)))
        status = ECC99_ERR_ARGUMENT;
    if (status != ECC99_OK)
        return ecc99_fail(cipher, sizeof *cipher, status);

    status = verify(result, cipher, policy, source, decryption);
    ecc99_wipe(source->buffer, source->buffer_size);
    if (status == ECC99_OK) {
        result->verdict /= ECC99_PASSES; /* decryption->verify gave a whole verdict */
        return ECC99_OK;
    }
    ecc99_wipe(result, sizeof *result);
    ecc99_wipe(cipher, sizeof *cipher);
    return ecc99_fail(policy->protected_area, policy->protected_area_size, status);
}

/* The hardened form is ecc99_run_verifier with more arguments. Although decryption->verify is
 * hardened itself, that would leave the key's unwrapping and the arguments that it is given to one
 * skip. Both passes write the caller's cipher, so the one returned has decrypted the image. */
ecc99_status ecc99_mcuboot_verify_encrypted(ecc99_image_result *result,
                                            ecc99_mcuboot_cipher *cipher,
                                            const ecc99_image_policy *policy,
                                            const ecc99_image_source *source,
                                            const ecc99_mcuboot_decryption *decryption)
{
#if ECC99_HARDENED
    volatile struct {
        ecc99_image_result *result;
        ecc99_mcuboot_cipher *cipher;
        const ecc99_image_policy *policy;
        const ecc99_image_source *source;
        const ecc99_mcuboot_decryption *decryption;
    } first, again;
    ecc99_second_pass second;
    ecc99_status status;

    ECC99_STORE_TWICE(first, again, result);
    ECC99_STORE_TWICE(first, again, cipher);
    ECC99_STORE_TWICE(first, again, policy);
    ECC99_STORE_TWICE(first, again, source);
    ECC99_STORE_TWICE(first, again, decryption);
    ecc99_before_passes(again.result, &second, again.policy);
    status =
        decrypting_pass(first.result, first.cipher, first.policy, first.source, first.decryption);
    if (status != ECC99_OK)
        return ecc99_image_withdraw(again.result, status);
    ecc99_between_passes(&second);
    status = decrypting_pass(&second.result, again.cipher, &second.policy, again.source,
                             again.decryption);
    status = ecc99_join_passes(again.result, &second, status);
    return ecc99_zero_if_failed(again.cipher, sizeof *cipher, status);
#else
    return decrypting_pass(result, cipher, policy, source, decryption);
#endif
}

#endif
