/* MCUboot's encrypted images: unwrapping an image's key, and AES-CTR on its payload. */
#include "backend_choices.h"

#ifdef MCUBOOT_ENC_IMAGES

#include <ecc99/aes_unauthenticated.h>
#include <ecc99/ecdh.h>
#include <ecc99/hkdf.h>
#include <ecc99/hmac.h>

#include <bootutil/enc_key.h>
#include <bootutil_priv.h>

static ecc99_status run_ctr(uint8_t *out, const ecc99_aes_key *key, uint32_t offset,
                            const uint8_t *in, size_t len)
{
    static const uint8_t first_counter[ECC99_AES_BLOCK_SIZE] = {0};

    return ecc99_aes_ctr(out, len, &len, key, first_counter, sizeof first_counter, offset, in, len);
}

/* The secrets between the device's key and the image's. derived is an AES key and a MAC key. */
typedef struct {
    ecc99_private_key device_key;
    ecc99_aes_key aes;
    uint8_t shared[32], derived[BOOT_ENC_KEY_SIZE + ECC99_MAX_DIGEST_SIZE];
    uint8_t tag[ECC99_MAX_DIGEST_SIZE];
} unwrapping;

/* An entry is a one-time public key, a tag, and the encrypted image key. This decrypts the image
 * key, and computes the tag that the entry should have. */
static ecc99_status open_entry(uint8_t *image_key, unwrapping *s, const uint8_t *entry)
{
    static const uint8_t info[] = "MCUBoot_ECIES_v1";
    const uint8_t *wrapped = entry + BOOT_ENC_TLV_SIZE - BOOT_ENC_KEY_SIZE;
    size_t tag_len = WRAPPING_HASH.digest_size, len;
    ecc99_public_key one_time;
    ecc99_status status = ecc99_public_key_import(&one_time, &DEVICE_CURVE, DEVICE_ALGORITHM, entry,
                                                  (size_t)(wrapped - entry) - tag_len);

    if (status == ECC99_OK)
        status = ecc99_mcuboot_device_key(&s->device_key);
    if (status == ECC99_OK)
        status = ecc99_ecdh(s->shared, sizeof s->shared, &len, &s->device_key, &one_time);
    if (status == ECC99_OK)
        status = ecc99_hkdf(s->derived, BOOT_ENC_KEY_SIZE + tag_len, &WRAPPING_HASH, NULL, 0,
                            s->shared, sizeof s->shared, info, sizeof info - 1);
    if (status == ECC99_OK)
        status = ecc99_hmac(s->tag, tag_len, &len, &WRAPPING_HASH, s->derived + BOOT_ENC_KEY_SIZE,
                            tag_len, wrapped, BOOT_ENC_KEY_SIZE);
    if (status == ECC99_OK)
        status = ecc99_aes_key_init(&s->aes, s->derived, BOOT_ENC_KEY_SIZE);
    if (status == ECC99_OK)
        status = run_ctr(image_key, &s->aes, 0, wrapped, BOOT_ENC_KEY_SIZE);
    return status;
}

/* A failure zeroes image_key and returns -1: from boot_enc_load, a positive number would mean that
 * a key is already in place. */
int boot_decrypt_key(const uint8_t *entry, uint8_t *image_key)
{
    size_t tag_len = WRAPPING_HASH.digest_size;
    const uint8_t *stated_tag = entry + BOOT_ENC_TLV_SIZE - BOOT_ENC_KEY_SIZE - tag_len;
    unwrapping secrets;
    int is_authentic = 0;

    if (open_entry(image_key, &secrets, entry) == ECC99_OK)
        is_authentic = ecc99_equal(secrets.tag, stated_tag, tag_len);
    ecc99_wipe(&secrets, sizeof secrets);
    for (size_t i = 0; i < BOOT_ENC_KEY_SIZE; i++)
        image_key[i] &= (uint8_t)-is_authentic;
    return is_authentic - 1;
}

int boot_enc_init(struct enc_key_data *slot)
{
    return boot_enc_drop(slot);
}

int boot_enc_drop(struct enc_key_data *slot)
{
    ecc99_wipe(slot, sizeof *slot);
    return 0;
}

/* MCUboot passes the array that has an element for each slot of an image. */
void boot_enc_zeroize(struct enc_key_data *slots)
{
    ecc99_wipe(slots, BOOT_NUM_SLOTS * sizeof *slots);
}

int boot_enc_set_key(struct enc_key_data *slot, const uint8_t *image_key)
{
    ecc99_status status = ecc99_aes_key_init(&slot->aes_ctr, image_key, BOOT_ENC_KEY_SIZE);

    slot->valid = status == ECC99_OK;
    return -(int)status;
}

bool boot_enc_valid(const struct enc_key_data *slot)
{
    return slot->valid != 0;
}

/* offset counts from the payload's start, and already determines offset_in_block. MCUboot gives
 * this call no way to fail. If the slot has no key, ecc99_aes_ctr zeroes the data, so plaintext is
 * never written where ciphertext was meant to be. */
void boot_enc_encrypt(struct enc_key_data *slot, uint32_t offset, uint32_t len,
                      uint32_t offset_in_block, uint8_t *data)
{
    (void)run_ctr(data, &slot->aes_ctr, offset, data, len);
    (void)offset_in_block;
}

void boot_enc_decrypt(struct enc_key_data *slot, uint32_t offset, uint32_t len,
                      uint32_t offset_in_block, uint8_t *data)
{
    boot_enc_encrypt(slot, offset, len, offset_in_block, data);
}

#endif
