/* The entry points that sign and verify a message: with EdDSA, or by hashing it for ECDSA. */
#include "psa_signing.h"

#include <ecc99/sign.h>

/* A constant, so that a build without EdDSA links none of <ecc99/sign.h>. */
#define IS_EDDSA(key)                                                                              \
    (ECC99_MAX_EDDSA_SIZE != 0 && (key).curve->family == PSA_ECC_FAMILY_TWISTED_EDWARDS)

static const ecc99_sig_params eddsa_params = {NULL, NULL, 0};

static ecc99_status eddsa_sign(uint8_t *signature, size_t signature_size, size_t *signature_length,
                               const ecc99_psa_key *key, const uint8_t *message,
                               size_t message_length)
{
    ecc99_private_key private_key;
    ecc99_status status = ecc99_psa_start_signing(&private_key, key, signature_size);

    if (status == ECC99_OK)
        status =
            ecc99_sign_deterministic(signature, ecc99_psa_signature_length(key), signature_length,
                                     &private_key, &eddsa_params, message, message_length);
    ecc99_wipe(&private_key, sizeof private_key);
    return status;
}

static ecc99_status eddsa_verify(const ecc99_psa_key *key, const uint8_t *message,
                                 size_t message_length, const uint8_t *signature,
                                 size_t signature_length)
{
    ecc99_public_key public_key;
    ecc99_status status = ecc99_psa_start_verifying(&public_key, key, signature_length);

    if (status != ECC99_OK)
        return status;
#ifdef ECC99_WITH_ED25519
    if (key->scheme == ECC99_ALG_ED25519) {
        uint32_t verdict = 0;

        status = ecc99_ed25519_verdict(&verdict, &public_key, message, message_length, signature,
                                       signature_length);
        return ecc99_psa_judge(status, verdict);
    }
#endif
    return ecc99_verify(&public_key, &eddsa_params, message, message_length, signature,
                        signature_length);
}

/* If the build lacks the hash, the core hashes the message itself and calls the _hash entry point.
 */
static ecc99_status digest_for_ecdsa(uint8_t digest[ECC99_MAX_DIGEST_SIZE], size_t *digest_length,
                                     psa_algorithm_t alg, const uint8_t *message,
                                     size_t message_length)
{
    const ecc99_hash *hash = ecc99_psa_hash_of(alg);

    if (hash == NULL)
        return ECC99_ERR_UNSUPPORTED;
    return ecc99_hash_digest(digest, ECC99_MAX_DIGEST_SIZE, digest_length, hash, message,
                             message_length);
}

psa_status_t ecc99_transparent_sign_message(const psa_key_attributes_t *attributes,
                                            const uint8_t *key, size_t key_length,
                                            psa_algorithm_t alg, const uint8_t *message,
                                            size_t message_length, uint8_t *signature,
                                            size_t signature_size, size_t *signature_length)
{
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    size_t digest_length;
    ecc99_psa_key signer;
    ecc99_status status;

    ecc99_psa_describe_key(&signer, attributes, key, key_length, alg);
    if (signer.scheme == NULL || !PSA_ALG_IS_SIGN(alg))
        return PSA_ERROR_NOT_SUPPORTED;
    if (IS_EDDSA(signer))
        return ecc99_psa_status(eddsa_sign(signature, signature_size, signature_length, &signer,
                                           message, message_length));
    status = digest_for_ecdsa(digest, &digest_length, alg, message, message_length);
    if (status != ECC99_OK)
        return ecc99_psa_status(status);
    return ecc99_transparent_sign_hash(attributes, key, key_length, alg, digest, digest_length,
                                       signature, signature_size, signature_length);
}

psa_status_t ecc99_transparent_verify_message(const psa_key_attributes_t *attributes,
                                              const uint8_t *key, size_t key_length,
                                              psa_algorithm_t alg, const uint8_t *message,
                                              size_t message_length, const uint8_t *signature,
                                              size_t signature_length)
{
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    size_t digest_length;
    ecc99_psa_key signer;
    ecc99_status status;

    ecc99_psa_describe_key(&signer, attributes, key, key_length, alg);
    if (signer.scheme == NULL || !PSA_ALG_IS_SIGN(alg))
        return PSA_ERROR_NOT_SUPPORTED;
    if (IS_EDDSA(signer))
        return ecc99_psa_status(
            eddsa_verify(&signer, message, message_length, signature, signature_length));
    status = digest_for_ecdsa(digest, &digest_length, alg, message, message_length);
    if (status != ECC99_OK)
        return ecc99_psa_status(status);
    return ecc99_transparent_verify_hash(attributes, key, key_length, alg, digest, digest_length,
                                         signature, signature_length);
}
