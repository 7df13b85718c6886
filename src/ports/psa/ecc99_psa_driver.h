/* ecc99 as a transparent driver of PSA Crypto. docs/psa.md lists what it supports, and says how to
 * build with it.
 *
 * These are the entry points of the PSA driver interface, with its parameters and its formats of
 * keys. The core calls them, after it has checked the key's policy. Each returns PSA_SUCCESS or:
 *
 *   PSA_ERROR_NOT_SUPPORTED         the key, algorithm or digest is one that this build does not
 *                                   handle, so the core tries its next driver or its own code
 *   PSA_ERROR_INVALID_ARGUMENT      a key is invalid, or is public where a private one is needed
 *   PSA_ERROR_BUFFER_TOO_SMALL
 *   PSA_ERROR_INVALID_SIGNATURE
 *   PSA_ERROR_INSUFFICIENT_ENTROPY  the random source failed, or is stuck
 *   PSA_ERROR_CORRUPTION_DETECTED   one of the library's checks for faults failed
 *
 * Running time depends on no private key, and every copy of one is wiped. */
#ifndef ECC99_PORTS_PSA_DRIVER_H
#define ECC99_PORTS_PSA_DRIVER_H

#include <psa/crypto.h>

#ifndef PSA_CRYPTO_ACCELERATOR_DRIVER_PRESENT
#define PSA_CRYPTO_ACCELERATOR_DRIVER_PRESENT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Validates a key, and writes it in the form that is exported. If the attributes give 0 bits, the
 * length of data decides the curve. */
psa_status_t ecc99_transparent_import_key(const psa_key_attributes_t *attributes,
                                          const uint8_t *data, size_t data_length, uint8_t *key,
                                          size_t key_size, size_t *key_length, size_t *bits);

psa_status_t ecc99_transparent_export_public_key(const psa_key_attributes_t *attributes,
                                                 const uint8_t *key, size_t key_length,
                                                 uint8_t *data, size_t data_size,
                                                 size_t *data_length);

psa_status_t ecc99_transparent_generate_key(const psa_key_attributes_t *attributes, uint8_t *key,
                                            size_t key_size, size_t *key_length);

/* The _hash calls are for ECDSA, and the _message calls for ECDSA and EdDSA. The key of a
 * verification may be a private one. */
psa_status_t ecc99_transparent_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
                                         size_t key_length, psa_algorithm_t alg,
                                         const uint8_t *hash, size_t hash_length,
                                         uint8_t *signature, size_t signature_size,
                                         size_t *signature_length);

psa_status_t ecc99_transparent_sign_message(const psa_key_attributes_t *attributes,
                                            const uint8_t *key, size_t key_length,
                                            psa_algorithm_t alg, const uint8_t *message,
                                            size_t message_length, uint8_t *signature,
                                            size_t signature_size, size_t *signature_length);

psa_status_t ecc99_transparent_verify_hash(const psa_key_attributes_t *attributes,
                                           const uint8_t *key, size_t key_length,
                                           psa_algorithm_t alg, const uint8_t *hash,
                                           size_t hash_length, const uint8_t *signature,
                                           size_t signature_length);

psa_status_t ecc99_transparent_verify_message(const psa_key_attributes_t *attributes,
                                              const uint8_t *key, size_t key_length,
                                              psa_algorithm_t alg, const uint8_t *message,
                                              size_t message_length, const uint8_t *signature,
                                              size_t signature_length);

psa_status_t ecc99_transparent_key_agreement(const psa_key_attributes_t *attributes,
                                             const uint8_t *key, size_t key_length,
                                             psa_algorithm_t alg, const uint8_t *peer_key,
                                             size_t peer_key_length, uint8_t *secret,
                                             size_t secret_size, size_t *secret_length);

#ifdef __cplusplus
}
#endif

#endif
