/* Unwrapping an image key on its own, for a bootloader that reads the image itself. */
#include "formats/images/mcuboot/mcuboot_ecies.h"

#ifdef ECC99_WITH_AES

static ecc99_status unwrap(uint8_t key[ECC99_MAX_IMAGE_KEY_SIZE], ecc99_ecies *ecies,
                           const ecc99_private_key *device_key, const uint8_t *value,
                           size_t value_len)
{
    ecc99_aes_key scratch;
    ecc99_status status = ecc99_ecies_choose(ecies, device_key->curve, device_key->algorithm);

    if (status != ECC99_OK)
        return status;
    if (ecies->key_len != 16 && ecies->key_len != 32)
        return ECC99_ERR_KEY_LENGTH;
    if (value_len != ecc99_ecies_value_len(ecies))
        return ECC99_ERR_IMAGE_MALFORMED;
    status = ecc99_ecies_unwrap(key, &scratch, ecies, device_key, value);
    ecc99_wipe(&scratch, sizeof scratch);
    return status;
}

ecc99_status ecc99_mcuboot_unwrap_key(uint8_t *image_key, size_t len,
                                      const ecc99_private_key *device_key, const ecc99_hash *hash,
                                      const uint8_t *value, size_t value_len)
{
    uint8_t key[ECC99_MAX_IMAGE_KEY_SIZE]; /* a temporary, because image_key may overlap an input */
    ecc99_ecies ecies;
    ecc99_status status = ECC99_ERR_ARGUMENT;

    ecies.hash = hash;
    ecies.init_aes = ecc99_aes_key_init;
    ecies.key_len = len;
    if (image_key != NULL && device_key != NULL && value != NULL)
        status = unwrap(key, &ecies, device_key, value, value_len);
    if (status == ECC99_OK)
        ecc99_copy(image_key, key, len);
    ecc99_wipe(key, sizeof key);
    return ecc99_zero_if_failed(image_key, len, status);
}

#endif
