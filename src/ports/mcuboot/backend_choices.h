/* What MCUboot's options select in ecc99. A choice that the library was built without is a link
 * error, which names the missing object. */
#ifndef ECC99_PORTS_MCUBOOT_CHOICES_H
#define ECC99_PORTS_MCUBOOT_CHOICES_H

#include "ecc99_mcuboot.h"

#include <mcuboot_config/mcuboot_config.h>

#if defined(MCUBOOT_SIGN_RSA)
#error "ecc99: the MCUboot back end has no RSA, because MCUBOOT_USE_CUSTOM_CRYPTO does not cover it"
#endif

#if defined(MCUBOOT_BUILTIN_KEY)
#error "ecc99: the MCUboot back end needs the public key's bytes; turn off MCUBOOT_BUILTIN_KEY"
#endif

#if defined(MCUBOOT_SHA512)
#define IMAGE_HASH ecc99_sha512
#elif defined(MCUBOOT_SIGN_EC384)
#define IMAGE_HASH ecc99_sha384
#else
#define IMAGE_HASH ecc99_sha256
#endif

#if defined(MCUBOOT_SIGN_EC384)
#define ECDSA_CURVE ecc99_secp384r1
#define ECDSA_NUMBER_SIZE 48
#elif defined(MCUBOOT_SIGN_EC256)
#define ECDSA_CURVE ecc99_secp256r1
#define ECDSA_NUMBER_SIZE 32
#endif

#if defined(MCUBOOT_ENCRYPT_EC256)
#define DEVICE_CURVE ecc99_secp256r1
#define DEVICE_ALGORITHM ECC99_ALG_ECDH
#elif defined(MCUBOOT_ENCRYPT_X25519)
#define DEVICE_CURVE ecc99_curve25519
#define DEVICE_ALGORITHM ECC99_ALG_X25519
#elif defined(MCUBOOT_ENC_IMAGES)
#error "ecc99: MCUBOOT_ENC_IMAGES needs MCUBOOT_ENCRYPT_EC256 or MCUBOOT_ENCRYPT_X25519"
#endif

#if defined(MCUBOOT_HMAC_SHA512)
#define WRAPPING_HASH ecc99_sha512
#else
#define WRAPPING_HASH ecc99_sha256
#endif

#endif
