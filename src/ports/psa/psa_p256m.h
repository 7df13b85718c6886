/* The six functions that Mbed TLS calls with MBEDTLS_PSA_P256M_DRIVER_ENABLED. Mbed TLS has its own
 * declarations of them. Each is the entry point of the same name in ecc99_psa_driver.h, but gives
 * PSA_ERROR_NOT_SUPPORTED for any key that is not on P-256. */
#ifndef ECC99_PORTS_PSA_P256M_H
#define ECC99_PORTS_PSA_P256M_H

#include "ecc99_psa_driver.h"

psa_status_t p256_transparent_import_key(const psa_key_attributes_t *attributes,
                                         const uint8_t *data, size_t data_length, uint8_t *key,
                                         size_t key_size, size_t *key_length, size_t *bits);

psa_status_t p256_transparent_export_public_key(const psa_key_attributes_t *attributes,
                                                const uint8_t *key, size_t key_length,
                                                uint8_t *data, size_t data_size,
                                                size_t *data_length);

psa_status_t p256_transparent_generate_key(const psa_key_attributes_t *attributes, uint8_t *key,
                                           size_t key_size, size_t *key_length);

psa_status_t p256_transparent_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
                                        size_t key_length, psa_algorithm_t alg, const uint8_t *hash,
                                        size_t hash_length, uint8_t *signature,
                                        size_t signature_size, size_t *signature_length);

psa_status_t p256_transparent_verify_hash(const psa_key_attributes_t *attributes,
                                          const uint8_t *key, size_t key_length,
                                          psa_algorithm_t alg, const uint8_t *hash,
                                          size_t hash_length, const uint8_t *signature,
                                          size_t signature_length);

psa_status_t p256_transparent_key_agreement(const psa_key_attributes_t *attributes,
                                            const uint8_t *key, size_t key_length,
                                            psa_algorithm_t alg, const uint8_t *peer_key,
                                            size_t peer_key_length, uint8_t *secret,
                                            size_t secret_size, size_t *secret_length);

#endif
