/* Deriving keys from a password, with PBKDF2 or scrypt, and from a shared secret with the KDF of
 * ANSI X9.63. For a shared secret in a new design, use <ecc99/hkdf.h>.
 *
 * Each call writes out_len bytes. Every call fails with ECC99_ERR_ARGUMENT for a null pointer,
 * except that an empty buffer may be null, and with ECC99_ERR_LENGTH if out_len is more than
 * 2^32 - 1 digests. A failed call zeroes its output. */
#ifndef ECC99_KDF_H
#define ECC99_KDF_H

#include <ecc99/hash.h>

ECC99_BEGIN_DECLS

/* PBKDF2 (RFC 8018) with HMAC over the hash. Running time depends only on lengths and iterations.
 * Fails with ECC99_ERR_COST if iterations is 0, and with ECC99_ERR_OVERLAP if out overlaps salt. */
ECC99_MUST_CHECK ecc99_status ecc99_pbkdf2(uint8_t *out, size_t out_len, const ecc99_hash *hash,
                                           const uint8_t *password, size_t password_len,
                                           const uint8_t *salt, size_t salt_len,
                                           uint32_t iterations);

/* The bytes of working memory that scrypt needs, which is 128 * r * (n + p + 1). Returns 0 if that
 * does not fit a size_t, or if the costs are not valid: n must be a power of two above 1, and r * p
 * from 1 to 2^30 - 1. */
size_t ecc99_scrypt_scratch_size(uint32_t n, uint32_t r, uint32_t p);

/* scrypt (RFC 7914), which needs sha256 in HASHES. scratch may have any alignment, and the part
 * that was used is zeroed afterwards.
 *
 * scrypt is defined to read its working memory at addresses that depend on the password. It is the
 * only call in the library that does so. Where other code could watch the processor's cache, use
 * PBKDF2.
 *
 * Fails with ECC99_ERR_COST if ecc99_scrypt_scratch_size gives 0, with ECC99_ERR_BUFFER if scratch
 * is too short, and with ECC99_ERR_OVERLAP if scratch overlaps another argument. */
ECC99_MUST_CHECK ecc99_status ecc99_scrypt(uint8_t *out, size_t out_len, const uint8_t *password,
                                           size_t password_len, const uint8_t *salt,
                                           size_t salt_len, uint32_t n, uint32_t r, uint32_t p,
                                           void *scratch, size_t scratch_size);

/* The KDF of ANSI X9.63 and SEC 1 section 3.6.1. Running time depends only on lengths. Fails with
 * ECC99_ERR_OVERLAP if out overlaps secret or info. */
ECC99_MUST_CHECK ecc99_status ecc99_x963_kdf(uint8_t *out, size_t out_len, const ecc99_hash *hash,
                                             const uint8_t *secret, size_t secret_len,
                                             const uint8_t *info, size_t info_len);

ECC99_END_DECLS

#endif
