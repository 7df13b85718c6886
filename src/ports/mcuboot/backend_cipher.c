/* MCUboot's encrypted images: unwrapping an image's key, and AES-CTR on its payload. */
#include "backend_choices.h"

#ifdef MCUBOOT_ENC_IMAGES

#include <ecc99/aes_unauthenticated.h>
#include <ecc99/image_encryption.h>

#include <bootutil/enc_key.h>
#include <bootutil_priv.h>

int boot_decrypt_key(const uint8_t *entry, uint8_t *image_key)
{
    ecc99_private_key device_key;
    ecc99_status status = ecc99_mcuboot_device_key(&device_key);

    if (status == ECC99_OK)
        status = ecc99_mcuboot_unwrap_key(image_key, BOOT_ENC_KEY_SIZE, &device_key, &WRAPPING_HASH,
                                          entry, BOOT_ENC_TLV_SIZE);
    ecc99_wipe(&device_key, sizeof device_key);

    /* Never positive: from boot_enc_load, that would mean that a key is already in place. */
    return -(int)status;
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
    static const uint8_t first_counter[ECC99_AES_BLOCK_SIZE] = {0};
    size_t written;
    ecc99_status unreportable = ecc99_aes_ctr(data, len, &written, &slot->aes_ctr, first_counter,
                                              sizeof first_counter, offset, data, len);

    (void)unreportable;
    (void)offset_in_block;
}

void boot_enc_decrypt(struct enc_key_data *slot, uint32_t offset, uint32_t len,
                      uint32_t offset_in_block, uint8_t *data)
{
    boot_enc_encrypt(slot, offset, len, offset_in_block, data);
}

#endif
