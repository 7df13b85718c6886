/* Stands in for MCUboot's declarations of the calls on encrypted images. */
#ifndef ECC99_TESTS_BOOTUTIL_ENC_KEY_H
#define ECC99_TESTS_BOOTUTIL_ENC_KEY_H

#include <bootutil/image.h>
#include <mcuboot_config/mcuboot_config.h>

#ifdef MCUBOOT_AES_256
#define BOOT_ENC_KEY_SIZE 32
#else
#define BOOT_ENC_KEY_SIZE 16
#endif

/* An entry holds a one-time public key, a tag and the encrypted key. */
#if defined(MCUBOOT_ENCRYPT_EC256)
#define BOOT_ENC_TLV 0x32
#define BOOT_ENC_TLV_SIZE (65 + 32 + BOOT_ENC_KEY_SIZE)
#elif defined(MCUBOOT_HMAC_SHA512)
#define BOOT_ENC_TLV 0x34
#define BOOT_ENC_TLV_SIZE (32 + 64 + BOOT_ENC_KEY_SIZE)
#else
#define BOOT_ENC_TLV 0x33
#define BOOT_ENC_TLV_SIZE (32 + 32 + BOOT_ENC_KEY_SIZE)
#endif

struct enc_key_data {
    uint8_t valid;
    bootutil_aes_ctr_context aes_ctr;
};

struct boot_loader_state;
struct boot_status;

int boot_decrypt_key(const uint8_t *entry, uint8_t *image_key);
int boot_enc_load(struct boot_loader_state *state, int slot, const struct image_header *header,
                  const struct flash_area *area, struct boot_status *status);
int boot_enc_init(struct enc_key_data *slot);
int boot_enc_set_key(struct enc_key_data *slot, const uint8_t *image_key);
bool boot_enc_valid(const struct enc_key_data *slot);
void boot_enc_encrypt(struct enc_key_data *slot, uint32_t offset, uint32_t len,
                      uint32_t offset_in_block, uint8_t *data);
void boot_enc_decrypt(struct enc_key_data *slot, uint32_t offset, uint32_t len,
                      uint32_t offset_in_block, uint8_t *data);
int boot_enc_drop(struct enc_key_data *slot);
void boot_enc_zeroize(struct enc_key_data *slots);

#endif
