/* The driver under the names of p256-m, which Mbed TLS calls without a patch.
 *
 * Mbed TLS passes every key to the first two functions, but only P-256 keys to the rest. Were
 * another curve's key imported here, nothing might be able to use it. */
#include "psa_p256m.h"

#include "psa_names.h"

static int is_p256(const psa_key_attributes_t *attributes, size_t key_length)
{
    const ecc99_psa_curve *curve = ecc99_psa_find_curve(attributes, key_length);

    return curve != NULL && curve->family == PSA_ECC_FAMILY_SECP_R1 && curve->bits == 256;
}

psa_status_t p256_transparent_import_key(const psa_key_attributes_t *attributes,
                                         const uint8_t *data, size_t data_length, uint8_t *key,
                                         size_t key_size, size_t *key_length, size_t *bits)
{
    if (!is_p256(attributes, data_length))
        return PSA_ERROR_NOT_SUPPORTED;
    return ecc99_transparent_import_key(attributes, data, data_length, key, key_size, key_length,
                                        bits);
}

psa_status_t p256_transparent_export_public_key(const psa_key_attributes_t *attributes,
                                                const uint8_t *key, size_t key_length,
                                                uint8_t *data, size_t data_size,
                                                size_t *data_length)
{
    if (!is_p256(attributes, key_length))
        return PSA_ERROR_NOT_SUPPORTED;
    return ecc99_transparent_export_public_key(attributes, key, key_length, data, data_size,
                                               data_length);
}

psa_status_t p256_transparent_generate_key(const psa_key_attributes_t *attributes, uint8_t *key,
                                           size_t key_size, size_t *key_length)
{
    if (!is_p256(attributes, 0))
        return PSA_ERROR_NOT_SUPPORTED;
    return ecc99_transparent_generate_key(attributes, key, key_size, key_length);
}

psa_status_t p256_transparent_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
                                        size_t key_length, psa_algorithm_t alg, const uint8_t *hash,
                                        size_t hash_length, uint8_t *signature,
                                        size_t signature_size, size_t *signature_length)
{
    if (!is_p256(attributes, key_length))
        return PSA_ERROR_NOT_SUPPORTED;
    return ecc99_transparent_sign_hash(attributes, key, key_length, alg, hash, hash_length,
                                       signature, signature_size, signature_length);
}

psa_status_t p256_transparent_verify_hash(const psa_key_attributes_t *attributes,
                                          const uint8_t *key, size_t key_length,
                                          psa_algorithm_t alg, const uint8_t *hash,
                                          size_t hash_length, const uint8_t *signature,
                                          size_t signature_length)
{
    if (!is_p256(attributes, key_length))
        return PSA_ERROR_NOT_SUPPORTED;
    return ecc99_transparent_verify_hash(attributes, key, key_length, alg, hash, hash_length,
                                         signature, signature_length);
}

psa_status_t p256_transparent_key_agreement(const psa_key_attributes_t *attributes,
                                            const uint8_t *key, size_t key_length,
                                            psa_algorithm_t alg, const uint8_t *peer_key,
                                            size_t peer_key_length, uint8_t *secret,
                                            size_t secret_size, size_t *secret_length)
{
    if (!is_p256(attributes, key_length))
        return PSA_ERROR_NOT_SUPPORTED;
    return ecc99_transparent_key_agreement(attributes, key, key_length, alg, peer_key,
                                           peer_key_length, secret, secret_size, secret_length);
}
