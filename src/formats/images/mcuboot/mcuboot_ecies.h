/* MCUboot's wrapping of an image key K for a device's key. With a one-time key pair whose public
 * key is E, and the hash H:
 *
 *   Z          = the secret that the one-time key shares with the device's key
 *   Ke || Km   = HKDF-H(no salt, Z, "MCUBoot_ECIES_v1"), as long as K and as one digest
 *   C          = AES-CTR(Ke, a counter block of zeros, K)
 *   T          = HMAC-H(Km, C)
 *
 * The entry's value is E || T || C. */
#ifndef ECC99_FORMATS_IMAGES_MCUBOOT_ECIES_H
#define ECC99_FORMATS_IMAGES_MCUBOOT_ECIES_H

#include "formats/images/mcuboot/mcuboot.h"

#include <ecc99/image_encryption.h>

#define ECC99_MAX_IMAGE_KEY_SIZE 32

/* The choices that fix an entry's type and layout. */
typedef struct {
    const ecc99_hash *hash;
    ecc99_status (*init_aes)(ecc99_aes_key *key, const uint8_t *bytes, size_t len);
    uint16_t type;
    size_t point_len, key_len; /* of E, and of K and C */
} ecc99_ecies;

/* Sets type and point_len for the device's kind of key and for ecies->hash. Fails with
 * ECC99_ERR_WRONG_ALGORITHM, ECC99_ERR_UNSUPPORTED, or as ecc99_hash_check does. */
ecc99_status ecc99_ecies_choose(ecc99_ecies *ecies, const ecc99_curve *curve,
                                ecc99_algorithm algorithm);

/* The length of K that a header's flags ask for, or 0 unless they name exactly one. */
static inline size_t ecc99_image_key_len(uint32_t flags)
{
    flags &= ECC99_MCUBOOT_ENCRYPTED;
    return flags == ECC99_MCUBOOT_AES128 ? 16 : flags == ECC99_MCUBOOT_AES256 ? 32 : 0;
}

static inline size_t ecc99_ecies_value_len(const ecc99_ecies *ecies)
{
    return ecies->point_len + ecies->hash->digest_size + ecies->key_len;
}

/* Both directions compute the same: to = AES-CTR(Ke, from), and tag = HMAC(Km, wrapped). wrapped is
 * C, so it is to when wrapping and from when unwrapping. scratch is left holding Ke; the caller
 * overwrites or wipes it. */
ecc99_status ecc99_ecies_run(uint8_t *to, uint8_t *tag, ecc99_aes_key *scratch,
                             const ecc99_ecies *ecies, const ecc99_private_key *own,
                             const ecc99_public_key *peer, const uint8_t *from,
                             const uint8_t *wrapped);

/* Checks T in an entry's value, and writes K. Whatever the status, the caller wipes key, and
 * overwrites or wipes scratch. */
ecc99_status ecc99_ecies_unwrap(uint8_t *key, ecc99_aes_key *scratch, const ecc99_ecies *ecies,
                                const ecc99_private_key *device_key, const uint8_t *value);

#endif
