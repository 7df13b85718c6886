/* Writing a key in any form. */
#ifndef EC_UTILS_KEYS_KEY_OUTPUT_H
#define EC_UTILS_KEYS_KEY_OUTPUT_H

#include "ec_utils/keys/key_decode.h"

typedef enum {
    KEY_PEM,
    KEY_DER,
    KEY_RAW,
    KEY_LIBECC,
    KEY_JWK,
    KEY_C,
    KEY_MCUBOOT /* only for key_save */
} key_format;

/* Whether a standard defines PEM and DER for this key's curve and scheme. */
bool key_has_standard_form(const key *source);

/* Encodes the private or the public key. form may hold the flags ECC99_KEY_SEC1 and
 * ECC99_KEY_COMPRESSED. For KEY_C, it returns the array's bytes, not C source. */
span key_encode(const key *source, bool private_half, key_format format, unsigned form);

/* The password to encrypt an output with, or null. A key that was encrypted keeps its password,
 * unless --passout or --unencrypted says otherwise. Only PKCS#8 can be encrypted. */
const span *output_password(const key *source, bool private_half, bool is_pkcs8,
                            const arguments *args);

/* Why a key is written. This decides which file it may replace, and whether its PEM gets a scheme
 * record. */
typedef enum {
    KEY_IS_NEW,
    KEY_IS_CONVERTED,
    KEY_IS_PUBLISHED /* by pubkey, which writes a scheme record only if its input has one */
} key_purpose;

/* Writes the private or the public key, as --format, --sec1, --compressed, --name, --passout,
 * --unencrypted and --force ask. */
void key_save(const char *path, const key *source, bool private_half, key_purpose purpose,
              const arguments *args);

#endif
