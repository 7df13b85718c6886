/* Encrypted MCUboot images, as imgtool's --encrypt makes them for a P-256 or an X25519 key.
 *
 * The payload is encrypted with AES-CTR under a fresh image key. An entry in the trailer holds that
 * key, wrapped for the device's key with ECIES. The signature covers the plaintext. Everything but
 * the payload stays readable.
 *
 * To install an update:
 *
 *   1. ecc99_mcuboot_verify_encrypted on the update's slot. If it fails, nothing has been erased.
 *   2. Copy the image to the boot slot, and pass each piece through ecc99_mcuboot_crypt.
 *   3. Verify the boot slot as a plain image, with the same policy, before running it.
 *
 * Step 3 is needed because flash can change between two reads. Step 2 reads the update again, and
 * nothing authenticates that reading. Whoever can change the update's slot in between, as on an
 * external flash chip, can flip any bit of the plaintext.
 *
 * These calls need aes in CIPHERS, and ecdh or x25519 in SCHEMES. Their running time depends on no
 * key, and on no plaintext until the signature holds. The exception is ECC99_IMAGE_PURE: that
 * signature can only be checked against the plaintext, so an attacker who times many forged updates
 * could recover the plaintext. Do not encrypt pure images.
 *
 * The rules at the top of <ecc99/image.h> apply here too. */
#ifndef ECC99_IMAGE_ENCRYPTION_H
#define ECC99_IMAGE_ENCRYPTION_H

#include <ecc99/aes.h>
#include <ecc99/image.h>

/* Room for the longest entry with a wrapped key, with its type and length. */
#define ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE (4 + 65 + 32 + 32)

ECC99_BEGIN_DECLS

/* The key and the place of one image's payload. The members are private. When you have finished
 * with it, clear it with ecc99_wipe. */
typedef struct {
    uint32_t payload_offset, payload_len;
    ecc99_aes_key key;
} ecc99_mcuboot_cipher;

/* How a device opens its updates. Set every member. The program links only what they name. */
typedef struct {
    /* For ECC99_ALG_ECDH on P-256, or for ECC99_ALG_X25519. */
    const ecc99_private_key *key;

    /* The hash of the key wrapping, which need not be the policy's: SHA-256, or SHA-512 for X25519
     * with --hmac-sha 512. It may be an engine. */
    const ecc99_hash *hash;

    /* ecc99_aes_key_init, or the program's own function that calls ecc99_aes_key_init_engine. */
    ecc99_status (*init_aes)(ecc99_aes_key *key, const uint8_t *bytes, size_t len);

    /* The _stream call for the policy's keys, such as ecc99_mcuboot_verify_stream. */
    ecc99_status (*verify)(ecc99_image_result *result, const ecc99_image_policy *policy,
                           const ecc99_image_source *source);
} ecc99_mcuboot_decryption;

/* Unwraps the image key, and verifies the image while decrypting it, in constant memory. Only if
 * the image is accepted does cipher receive the key. The source's buffer is zeroed in any case, so
 * no plaintext comes out. The policy's allowed_flags must have the image's bit of
 * ECC99_MCUBOOT_ENCRYPTED.
 *
 * Besides the statuses of decryption->verify, it fails with
 *   ECC99_ERR_IMAGE_NOT_ENCRYPTED   the header has no flag for encryption
 *   ECC99_ERR_IMAGE_DECRYPTION_KEY  the image key is wrapped for another key, or with another hash
 *   ECC99_ERR_MESSAGE_CHANGED       the header changed during the call
 *   ECC99_ERR_WRONG_ALGORITHM       decryption->key is not for key agreement
 *   ECC99_ERR_UNSUPPORTED           MCUboot cannot wrap a key with this curve and hash
 *   ECC99_ERR_AES_ENGINE            the program's own AES engine failed
 *   ECC99_ERR_RANDOM                with BLINDING=1, the random source failed
 *
 * An image from imgtool's --clear has the flag, but its payload is plaintext. This call refuses it
 * with ECC99_ERR_SIGNATURE; verify it as a plain image. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_verify_encrypted(
    ecc99_image_result *result, ecc99_mcuboot_cipher *cipher, const ecc99_image_policy *policy,
    const ecc99_image_source *source, const ecc99_mcuboot_decryption *decryption);

/* Decrypts or encrypts, in place, the len bytes that lie at this offset in the image. Bytes outside
 * the payload stay as they are, so a whole image can pass through in pieces of any length and in
 * any order. Fails with ECC99_ERR_STATE for a zeroed cipher, or with ECC99_ERR_AES_ENGINE. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_crypt(uint8_t *data, size_t len,
                                                  const ecc99_mcuboot_cipher *cipher,
                                                  uint32_t offset);

/* For a bootloader that reads images itself, such as MCUboot. Unwraps the image key, of 16 or 32
 * bytes, from the value of its entry. device_key and hash are as in ecc99_mcuboot_decryption.
 * Anyone can wrap a key for a device, so success says nothing about who made the image.
 *
 * Fails with ECC99_ERR_KEY_LENGTH for another len, with ECC99_ERR_IMAGE_MALFORMED if value has the
 * wrong length or an invalid public key, and otherwise as ecc99_mcuboot_verify_encrypted does. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_unwrap_key(uint8_t *image_key, size_t len,
                                                       const ecc99_private_key *device_key,
                                                       const ecc99_hash *hash, const uint8_t *value,
                                                       size_t value_len);

/* For building an image (see <ecc99/image_build.h>). Draws an image key, sets up cipher for it, and
 * writes the entry that wraps it for recipient. Append that entry to the trailer, and add its
 * length to the trailer's own. recipient and hash are as in ecc99_mcuboot_decryption.
 *
 * image's flags must have either ECC99_MCUBOOT_AES128 or ECC99_MCUBOOT_AES256, or the call fails
 * with ECC99_ERR_IMAGE_NOT_ENCRYPTED. Pad the payload with zeros until payload_offset + payload_len
 * is a multiple of 16, or it fails with ECC99_ERR_LENGTH. It also fails with ECC99_ERR_BUFFER,
 * ECC99_ERR_WRONG_ALGORITHM, ECC99_ERR_UNSUPPORTED, ECC99_ERR_RANDOM, ECC99_ERR_RANDOM_STUCK, or
 * ECC99_ERR_POINT_SUBGROUP for an X25519 key of small order. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_start_encryption(
    uint8_t *entry, size_t entry_size, size_t *entry_len, ecc99_mcuboot_cipher *cipher,
    const ecc99_public_key *recipient, const ecc99_hash *hash, const ecc99_image_info *image);

ECC99_END_DECLS

#endif
