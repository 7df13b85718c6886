/* The entry point for key agreement. */
#include "psa_keys.h"

#include <ecc99/ecdh.h>

psa_status_t ecc99_transparent_key_agreement(const psa_key_attributes_t *attributes,
                                             const uint8_t *key, size_t key_length,
                                             psa_algorithm_t alg, const uint8_t *peer_key,
                                             size_t peer_key_length, uint8_t *secret,
                                             size_t secret_size, size_t *secret_length)
{
    ecc99_psa_key own, peer;
    ecc99_private_key private_key;
    ecc99_public_key public_key;
    ecc99_status status;

    ecc99_psa_describe_key(&own, attributes, key, key_length, PSA_ALG_ECDH);
    if (own.scheme == NULL || !PSA_ALG_IS_ECDH(alg))
        return PSA_ERROR_NOT_SUPPORTED;
    peer = own;
    peer.type = (psa_key_type_t)PSA_KEY_TYPE_PUBLIC_KEY_OF_KEY_PAIR(own.type);
    peer.bytes = peer_key;
    peer.length = peer_key_length;

    status = ecc99_psa_load_public(&public_key, &peer);
    if (status == ECC99_OK)
        status = ecc99_psa_load_private(&private_key, &own);
    if (status == ECC99_OK && secret_size < own.curve->key_size)
        status = ECC99_ERR_BUFFER;
    if (status == ECC99_OK)
        status = ecc99_ecdh(secret, own.curve->key_size, secret_length, &private_key, &public_key);
    ecc99_wipe(&private_key, sizeof private_key);
    return ecc99_psa_status(status);
}
