/* ecc99 as MCUboot's cryptography: the types and functions that MCUBOOT_USE_CUSTOM_CRYPTO asks a
 * port for. docs/mcuboot.md says how to build with it.
 *
 * Include this header from mcuboot_config.h. It tests none of MCUboot's options, so its place in
 * that file does not matter. A function that returns int gives 0 for success, unless its comment
 * says otherwise. */
#ifndef ECC99_PORTS_MCUBOOT_H
#define ECC99_PORTS_MCUBOOT_H

#include <ecc99/aes.h>
#include <ecc99/hash.h>
#include <ecc99/keys.h>

ECC99_BEGIN_DECLS

/* The image's hash: SHA-512 with MCUBOOT_SHA512, else SHA-384 with MCUBOOT_SIGN_EC384, else
 * SHA-256. No step can fail. The last one wipes the context. */
typedef ecc99_hash_state bootutil_sha_context;

int bootutil_sha_init(bootutil_sha_context *ctx);
int bootutil_sha_update(bootutil_sha_context *ctx, const void *data, uint32_t len);
int bootutil_sha_finish(bootutil_sha_context *ctx, uint8_t *digest);
int bootutil_sha_drop(bootutil_sha_context *ctx);

/* ECDSA on P-256 with MCUBOOT_SIGN_EC256, or on P-384 with MCUBOOT_SIGN_EC384. The context is only
 * working space: it holds no secret, and carries nothing from one call to the next. */
typedef ecc99_public_key bootutil_ecdsa_context;

static inline void bootutil_ecdsa_init(bootutil_ecdsa_context *ctx)
{
    (void)ctx;
}

static inline void bootutil_ecdsa_drop(bootutil_ecdsa_context *ctx)
{
    (void)ctx;
}

/* Checks that the bytes from *at to end are a valid key's SubjectPublicKeyInfo, and moves *at to
 * the point inside it. A failure leaves *at unchanged. */
int bootutil_ecdsa_parse_public_key(bootutil_ecdsa_context *ctx, uint8_t **at, uint8_t *end);

/* Verifies a digest under that point. sig is strict DER, which any number of zeros may follow. */
int bootutil_ecdsa_verify(bootutil_ecdsa_context *ctx, const uint8_t *point, size_t point_len,
                          const uint8_t *digest, size_t digest_len, const uint8_t *sig,
                          size_t sig_len);

/* With MCUBOOT_SIGN_ED25519. Returns 1 for a valid signature, and 0 for anything else. */
int ED25519_verify(const uint8_t *message, size_t message_len, const uint8_t sig[64],
                   const uint8_t public_key[32]);

/* With MCUBOOT_ENC_IMAGES. MCUboot's own bootutil/enc_key.h declares the functions. */
typedef ecc99_aes_key bootutil_aes_ctr_context;

#define BOOT_ENC_BLOCK_SIZE ECC99_AES_BLOCK_SIZE

/* Gives the key that images are encrypted for, bound to ECC99_ALG_ECDH or ECC99_ALG_X25519. The
 * caller wipes it. backend_device_key.c reads it from the array that "imgtool getpriv" prints. A
 * device that keeps its key elsewhere leaves that file out, and defines this function itself. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_device_key(ecc99_private_key *key);

ECC99_END_DECLS

#endif
