/* Checking and importing RSA public keys. */
#include "sig/rsa/rsa_internal.h"

#ifdef ECC99_WITH_RSA

#define MIN_MODULUS_SIZE (ECC99_MIN_RSA_BITS / 8)

ecc99_status ecc99_rsa_check_key(const ecc99_rsa_public_key *key)
{
    if (key == NULL)
        return ECC99_ERR_ARGUMENT;
    if (key->modulus == NULL)
        return ECC99_ERR_WRONG_ALGORITHM;
    if (key->modulus_len > ECC99_MAX_RSA_SIZE)
        return ECC99_ERR_KEY_TOO_LARGE;
    if (key->modulus_len < MIN_MODULUS_SIZE ||
        key->modulus[0] < (key->modulus_len == MIN_MODULUS_SIZE ? 0x80 : 1))
        return ECC99_ERR_WEAK_KEY;
    if (key->modulus[key->modulus_len - 1] % 2 == 0 || key->exponent % 2 == 0 || key->exponent == 1)
        return ECC99_ERR_WEAK_KEY;
    return ECC99_OK;
}

ecc99_status ecc99_rsa_check_call(const ecc99_rsa_public_key *key, const ecc99_hash *hash,
                                  const uint8_t *digest, size_t digest_len, const uint8_t *sig,
                                  size_t sig_len)
{
    ecc99_status status =
        digest != NULL && sig != NULL ? ecc99_hash_check(hash) : ECC99_ERR_ARGUMENT;

    if (status == ECC99_OK)
        status = ecc99_rsa_check_key(key);
    if (status == ECC99_OK && (digest_len != hash->digest_size || sig_len != key->modulus_len))
        status = ECC99_ERR_LENGTH;
    return status;
}

ecc99_status ecc99_rsa_public_key_import(ecc99_rsa_public_key *key, const uint8_t *modulus,
                                         size_t modulus_len, const uint8_t *exponent,
                                         size_t exponent_len)
{
    uint32_t e = 0;

    if (key == NULL || modulus == NULL || exponent == NULL)
        return ecc99_fail(key, sizeof *key, ECC99_ERR_ARGUMENT);
    if (ecc99_overlap(key, sizeof *key, modulus, modulus_len))
        return ECC99_ERR_OVERLAP;
    for (size_t i = 0; i < exponent_len; i++) {
        if (e >> 24 != 0)
            return ecc99_fail(key, sizeof *key, ECC99_ERR_KEY_TOO_LARGE);
        e = e << 8 | exponent[i];
    }
    for (; modulus_len != 0 && modulus[0] == 0; modulus_len--)
        modulus++;

    key->modulus = modulus;
    key->modulus_len = modulus_len;
    key->exponent = e;
    key->is_pss_only = 0;
    return ecc99_zero_if_failed(key, sizeof *key, ecc99_rsa_check_key(key));
}

#endif
