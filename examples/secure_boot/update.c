#include "update.h"

#include "flash.h"
#include "platform.h"

#define PIECE_SIZE 256

/* Written by "ec_utils convert --format c". A real device keeps it where only the bootloader can
 * read it. */
extern const uint8_t device_key[32];

/* The second slot is often on a flash chip of its own, which is read through a driver. */
static int read_update(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    (void)context;
    if (len > PIECE_SIZE) /* only after a glitch, and the image would then overwrite the stack */
        return 1;
    for (size_t i = 0; i < len; i++)
        out[i] = update_start[offset + i];
    return 0;
}

int update_is_waiting(void)
{
    static const uint8_t magic[] = {0x3d, 0xb8, 0xf3, 0x96};

    return ecc99_equal(update_start, magic, sizeof magic);
}

ecc99_status update_verify(ecc99_image_result *result, ecc99_mcuboot_cipher *cipher,
                           const ecc99_image_policy *policy)
{
    uint8_t piece[PIECE_SIZE];
    ecc99_private_key key;
    ecc99_image_source source = {read_update, NULL, (uintptr_t)update_end - (uintptr_t)update_start,
                                 piece, sizeof piece};
    ecc99_mcuboot_decryption decryption = {&key, &ecc99_sha256, ecc99_aes_key_init,
                                           ecc99_mcuboot_verify_stream};
    ecc99_status status = ecc99_private_key_import(&key, &ecc99_secp256r1, ECC99_ALG_ECDH,
                                                   device_key, sizeof device_key);

    if (status == ECC99_OK)
        status = ecc99_mcuboot_verify_encrypted(result, cipher, policy, &source, &decryption);
    ecc99_wipe(&key, sizeof key);
    return status;
}

ecc99_status update_copy(const ecc99_mcuboot_cipher *cipher, uint32_t image_len)
{
    uint8_t piece[PIECE_SIZE];
    ecc99_status status = ECC99_OK;

    flash_erase(slot_start, slot_end);
    for (uint32_t offset = 0; offset < image_len && status == ECC99_OK; offset += sizeof piece) {
        size_t len = image_len - offset < sizeof piece ? image_len - offset : sizeof piece;

        read_update(NULL, piece, offset, len);
        status = ecc99_mcuboot_crypt(piece, len, cipher, offset);
        if (status == ECC99_OK)
            flash_write(slot_start + offset, piece, len);
    }
    ecc99_wipe(piece, sizeof piece);
    return status;
}

void update_discard(void)
{
    flash_erase(update_start, update_end);
}
