/* Private key files under a password: PKCS#8's EncryptedPrivateKeyInfo with PBES2 (RFC 8018), in
 * DER or PEM. These calls turn such a file into the DER that <ecc99/key_file.h> reads, and back.
 *
 * The cipher is AES-CBC with any key size, and needs aes in CIPHERS. Its key comes from scrypt
 * (RFC 7914), which needs sha256 in HASHES, or from PBKDF2 with HMAC over SHA-1 or a SHA-2 hash,
 * which needs that hash. ecc99_key_decrypt links all of those that the build has.
 *
 * A failed call zeroes its outputs. Every call fails with ECC99_ERR_ARGUMENT for a null pointer,
 * except that an empty password or scratch space may be null. Running time depends on neither the
 * key nor the password's bytes, but scrypt's memory addresses do: see <ecc99/kdf.h>. */
#ifndef ECC99_KEY_PASSWORD_H
#define ECC99_KEY_PASSWORD_H

#include <ecc99/key_file.h>

/* Room for the encrypted form of any key that ecc99_private_key_write produces. */
#define ECC99_MAX_ENCRYPTED_KEY_SIZE (ECC99_MAX_KEY_FILE_SIZE + 256)

/* The rounds of PBKDF2 for a password that a person chose, and the most that a file may ask for. */
#define ECC99_PASSWORD_ROUNDS UINT32_C(600000)
#define ECC99_MAX_PASSWORD_ROUNDS UINT32_C(10000000)

ECC99_BEGIN_DECLS

/* Checks that the build can decrypt the file, and gives the bytes of scratch space that this takes:
 * 0 for PBKDF2. It needs no password, and is quick. It fails with
 *   ECC99_ERR_NOT_A_KEY   the file is not an encrypted PKCS#8 key
 *   ECC99_ERR_TRUNCATED   it is cut short
 *   ECC99_ERR_ENCODING    it is damaged
 *   ECC99_ERR_KEY_TYPE    it is PEM, and too long for a key on any curve in the build
 *   ECC99_ERR_KEY_CIPHER  it needs a cipher or hash that the build lacks, such as 3DES
 *   ECC99_ERR_KEY_COST    it asks for over ECC99_MAX_PASSWORD_ROUNDS rounds, which for scrypt are
 *                         n * r * p, or for scrypt with over 1 GiB */
ECC99_MUST_CHECK ecc99_status ecc99_key_decrypt_scratch_size(size_t *scratch_size,
                                                             const uint8_t *file, size_t file_len);

/* Writes the key as unencrypted PKCS#8 DER. Wipe that after use. file_len bytes are always enough
 * room for it. Besides the statuses above, the call fails with ECC99_ERR_BUFFER if der or scratch
 * is too short, with ECC99_ERR_OVERLAP if scratch overlaps another argument, and with
 * ECC99_ERR_PASSWORD.
 *
 * The format has no checksum. A wrong password is recognised by the padding and the structure of
 * what it decrypts, so a damaged file can give ECC99_ERR_PASSWORD too. */
ECC99_MUST_CHECK ecc99_status ecc99_key_decrypt(uint8_t *der, size_t der_size, size_t *der_len,
                                                const uint8_t *file, size_t file_len,
                                                const uint8_t *password, size_t password_len,
                                                void *scratch, size_t scratch_size);

/* Encrypts a private key in PKCS#8 DER with AES-256-CBC, under PBKDF2 with HMAC-SHA-256. The salt
 * and the IV come from the random source. form is 0 for DER, or ECC99_KEY_PEM. It fails with
 *   ECC99_ERR_KEY_CIPHER   the build lacks AES or SHA-256
 *   ECC99_ERR_NOT_A_KEY    der is not a private key in PKCS#8
 *   ECC99_ERR_LENGTH       der is longer than any that ecc99_private_key_write produces
 *   ECC99_ERR_KEY_COST     rounds is 0, or over ECC99_MAX_PASSWORD_ROUNDS
 *   ECC99_ERR_UNSUPPORTED  form has another flag
 * and with ECC99_ERR_RANDOM or ECC99_ERR_BUFFER. */
ECC99_MUST_CHECK ecc99_status ecc99_key_encrypt(uint8_t *file, size_t file_size, size_t *file_len,
                                                const uint8_t *der, size_t der_len,
                                                const uint8_t *password, size_t password_len,
                                                uint32_t rounds, unsigned form);

ECC99_END_DECLS

#endif
