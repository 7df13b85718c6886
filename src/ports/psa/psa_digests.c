/* The entry points that sign and verify a digest, which is always with ECDSA. */
#include "psa_signing.h"

#include <ecc99/ecdsa.h>

#ifdef ECC99_WITH_ECDSA

/* <ecc99/ecdsa.h> refuses a shorter digest, for which signatures can be forged. */
#define MIN_DIGEST_SIZE 20

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The library signs only a digest as long as that of the hash which derives the nonce, but PSA
 * passes digests of any length. ECDSA uses just the number in a digest's first key_size bytes, so
 * this writes that number as a digest of fitted_length bytes, which must have room for it.
 *
 * It moves whole bytes only. That is exact, because the one order that does not fill its last byte
 * is P-521's, which is longer than any fitted digest. */
static void fit_digest(uint8_t *fitted, size_t fitted_length, const uint8_t *number,
                       size_t number_length, size_t key_size)
{
    size_t start = smaller(fitted_length, key_size) - number_length;

    ecc99_wipe(fitted, fitted_length);
    for (size_t i = 0; i < number_length; i++)
        fitted[start + i] = number[i];
}

static ecc99_status ecdsa_sign(uint8_t *signature, size_t signature_size, size_t *signature_length,
                               const ecc99_psa_key *key, psa_algorithm_t alg, const uint8_t *digest,
                               size_t digest_length)
{
    size_t number_length = smaller(digest_length, key->curve->key_size);
    int is_deterministic = PSA_ALG_ECDSA_IS_DETERMINISTIC(alg);

    /* RFC 6979 derives the nonce with the algorithm's hash. For a random nonce any hash will do. */
    const ecc99_hash *hash =
        is_deterministic ? ecc99_psa_hash_of(alg) : ecc99_psa_hash_at_least(number_length);
    uint8_t fitted[ECC99_MAX_DIGEST_SIZE];
    ecc99_private_key private_key;
    ecc99_status status;

    if (digest_length < MIN_DIGEST_SIZE || hash == NULL || hash->digest_size < number_length)
        return ECC99_ERR_UNSUPPORTED;
    fit_digest(fitted, hash->digest_size, digest, number_length, key->curve->key_size);
    status = ecc99_psa_start_signing(&private_key, key, signature_size);
    if (status == ECC99_OK)
        status =
            (is_deterministic ? ecc99_ecdsa_sign_digest_deterministic : ecc99_ecdsa_sign_digest)(
                signature, ecc99_psa_signature_length(key), signature_length, &private_key, hash,
                fitted, hash->digest_size);
    ecc99_wipe(&private_key, sizeof private_key);
    return status;
}

static ecc99_status ecdsa_verify(const ecc99_psa_key *key, const uint8_t *digest,
                                 size_t digest_length, const uint8_t *signature,
                                 size_t signature_length)
{
    ecc99_public_key public_key;
    uint32_t verdict = 0;
    ecc99_status status;

    if (digest_length < MIN_DIGEST_SIZE)
        return ECC99_ERR_UNSUPPORTED;
    status = ecc99_psa_start_verifying(&public_key, key, signature_length);
    if (status == ECC99_OK)
        status = ecc99_ecdsa_verdict(&verdict, &public_key, digest,
                                     smaller(digest_length, key->curve->key_size), signature,
                                     signature_length);
    return ecc99_psa_judge(status, verdict);
}

#else

/* The library has no ECDSA calls to link. */
#define ecdsa_sign(signature, size, length, key, alg, digest, digest_length)                       \
    ((void)(signature), (void)(size), (void)(length), (void)(digest), (void)(digest_length),       \
     ECC99_ERR_UNSUPPORTED)
#define ecdsa_verify(key, digest, digest_length, signature, length)                                \
    ((void)(digest), (void)(digest_length), (void)(signature), (void)(length),                     \
     ECC99_ERR_UNSUPPORTED)

#endif

psa_status_t ecc99_transparent_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
                                         size_t key_length, psa_algorithm_t alg,
                                         const uint8_t *hash, size_t hash_length,
                                         uint8_t *signature, size_t signature_size,
                                         size_t *signature_length)
{
    ecc99_psa_key signer;

    ecc99_psa_describe_key(&signer, attributes, key, key_length, alg);
    if (signer.scheme == NULL || !PSA_ALG_IS_ECDSA(alg))
        return PSA_ERROR_NOT_SUPPORTED;
    return ecc99_psa_status(
        ecdsa_sign(signature, signature_size, signature_length, &signer, alg, hash, hash_length));
}

psa_status_t ecc99_transparent_verify_hash(const psa_key_attributes_t *attributes,
                                           const uint8_t *key, size_t key_length,
                                           psa_algorithm_t alg, const uint8_t *hash,
                                           size_t hash_length, const uint8_t *signature,
                                           size_t signature_length)
{
    ecc99_psa_key signer;

    ecc99_psa_describe_key(&signer, attributes, key, key_length, alg);
    if (signer.scheme == NULL || !PSA_ALG_IS_ECDSA(alg))
        return PSA_ERROR_NOT_SUPPORTED;
    return ecc99_psa_status(ecdsa_verify(&signer, hash, hash_length, signature, signature_length));
}
