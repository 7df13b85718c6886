/* Verifying RSA signatures (RFC 8017): PKCS #1 v1.5 and PSS, with keys of 2,048 to 4,096 bits.
 * There are no private operations. The calls need "rsa" in SCHEMES, which the default has. They do
 * not depend on NN_BITS, link no curve, and take a time that depends on their public inputs.
 *
 * A failed call zeroes its outputs. Every call fails with ECC99_ERR_ARGUMENT for a null pointer,
 * and with ECC99_ERR_WRONG_ALGORITHM for a zeroed key. */
#ifndef ECC99_RSA_H
#define ECC99_RSA_H

#include <ecc99/hash.h>

#define ECC99_MIN_RSA_BITS 2048
#define ECC99_MAX_RSA_BITS 4096

/* Room for any modulus or signature, and for anything that ecc99_rsa_public_key_write produces. */
#define ECC99_MAX_RSA_SIZE (ECC99_MAX_RSA_BITS / 8)
#define ECC99_MAX_RSA_KEY_FILE_SIZE (ECC99_MAX_RSA_SIZE + 40)

ECC99_BEGIN_DECLS

/* A view of a key. It points into the bytes from which it was imported or read, so those must stay
 * in place while it is in use; they may be in flash. A program may read the members, and copy the
 * key. */
typedef struct {
    const uint8_t *modulus; /* big-endian, without leading zeros */
    size_t modulus_len;     /* also the length of a signature */
    uint32_t exponent;
    uint8_t is_pss_only; /* the key's file forbids PKCS #1 v1.5 signatures */
} ecc99_rsa_public_key;

/* Makes a key from two big-endian numbers, which may have leading zeros. Fails with
 *   ECC99_ERR_WEAK_KEY       the modulus is too short or even, or the exponent is even or 1
 *   ECC99_ERR_KEY_TOO_LARGE  the modulus is too long, or the exponent has more than 32 bits
 *   ECC99_ERR_OVERLAP        key overlaps the modulus */
ECC99_MUST_CHECK ecc99_status ecc99_rsa_public_key_import(ecc99_rsa_public_key *key,
                                                          const uint8_t *modulus,
                                                          size_t modulus_len,
                                                          const uint8_t *exponent,
                                                          size_t exponent_len);

/* Reads a SubjectPublicKeyInfo, or PKCS #1's RSAPublicKey, in DER. Besides the statuses above, it
 * fails with
 *   ECC99_ERR_ENCODING         the input is neither of the two
 *   ECC99_ERR_WRONG_ALGORITHM  the key is not an RSA key
 *   ECC99_ERR_KEY_TYPE         a key for PSS only, whose file also restricts the hash and the salt
 */
ECC99_MUST_CHECK ecc99_status ecc99_rsa_public_key_read(ecc99_rsa_public_key *key,
                                                        const uint8_t *der, size_t der_len);

typedef enum {
    ECC99_RSA_KEY_SPKI, /* SubjectPublicKeyInfo */
    ECC99_RSA_KEY_PKCS1 /* RSAPublicKey */
} ecc99_rsa_key_form;

/* Writes a key in DER. Fails with ECC99_ERR_BUFFER, with ECC99_ERR_UNSUPPORTED for another form, or
 * with ECC99_ERR_OVERLAP if der overlaps the key or its modulus. */
ECC99_MUST_CHECK ecc99_status ecc99_rsa_public_key_write(uint8_t *der, size_t der_size,
                                                         size_t *der_len,
                                                         const ecc99_rsa_public_key *key,
                                                         ecc99_rsa_key_form form);

/* Both calls verify the signature of a digest, which hash produced. They fail with
 *   ECC99_ERR_SIGNATURE        the signature does not match
 *   ECC99_ERR_SIGNATURE_RANGE  the signature is not below the modulus
 *   ECC99_ERR_LENGTH           sig_len is not the modulus's, or digest_len is not the hash's
 *   ECC99_ERR_UNSUPPORTED      the hash does not suit the padding
 *
 * A PKCS #1 v1.5 signature names its hash, which must be SHA-1, or of the SHA-2 or SHA-3 family. An
 * engine (see <ecc99/hash.h>) stands for the SHA-2 hash of its size. A key for PSS only fails with
 * ECC99_ERR_WRONG_ALGORITHM. */
ECC99_MUST_CHECK ecc99_status ecc99_rsa_pkcs1_verify_digest(const ecc99_rsa_public_key *key,
                                                            const ecc99_hash *hash,
                                                            const uint8_t *digest,
                                                            size_t digest_len, const uint8_t *sig,
                                                            size_t sig_len);

/* PSS takes any hash of at least 20 bytes, and also uses it for the mask (MGF1). The salt must have
 * exactly salt_len bytes; most signers use the digest's size. An engine can fail with
 * ECC99_ERR_HASH. */
ECC99_MUST_CHECK ecc99_status ecc99_rsa_pss_verify_digest(const ecc99_rsa_public_key *key,
                                                          const ecc99_hash *hash, size_t salt_len,
                                                          const uint8_t *digest, size_t digest_len,
                                                          const uint8_t *sig, size_t sig_len);

ECC99_END_DECLS

#endif
