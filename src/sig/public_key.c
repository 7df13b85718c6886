/* Public keys to and from bytes. */
#include "sig/scheme.h"

const uint8_t ECC99_CONFIG_TAG(sig) = 0;

static ecc99_status decode(ecc99_public_key *key, const uint8_t *bytes, size_t len,
                           const ecc99_curve *curve, ecc99_algorithm algorithm)
{
#if ECC99_ANY_OWN_KEYS
    (void)ecc99_public_key_bind(key, curve, algorithm, ECC99_OK);
    if (algorithm->decode != NULL && bytes != NULL)
        return algorithm->decode(key, bytes, len);
#endif
    (void)algorithm;
    return ecc99_affine_import(&key->point, bytes, len, curve);
}

ecc99_status ecc99_public_key_import(ecc99_public_key *key, const ecc99_curve *curve,
                                     ecc99_algorithm algorithm, const uint8_t *point,
                                     size_t point_len)
{
    ecc99_status status = ecc99_check_binding(key, curve, algorithm);

    if (status == ECC99_OK)
        status = decode(key, point, point_len, curve, algorithm);
    return ecc99_public_key_bind(key, curve, algorithm, status);
}

static ecc99_status begin_export(uint8_t *out, size_t out_size, size_t *out_len,
                                 const ecc99_public_key *key)
{
    if (ecc99_clear_output(out, out_size, out_len) != ECC99_OK || key == NULL)
        return ECC99_ERR_ARGUMENT;
    return key->algorithm != NULL ? ECC99_OK : ECC99_ERR_WRONG_ALGORITHM;
}

#if ECC99_ANY_OWN_KEYS
/* Out of line, so that its buffer costs other keys no stack. */
static ECC99_NOINLINE ecc99_status export_own(uint8_t *out, size_t out_size, size_t *out_len,
                                              const ecc99_public_key *key)
{
    uint8_t bytes[ECC99_MAX_PUBLIC_KEY_SIZE];
    size_t len = key->algorithm->encode(bytes, key);

    if (len <= out_size) {
        ecc99_copy(out, bytes, len);
        *out_len = len;
    }
    ecc99_wipe(bytes, len); /* a program may keep even its public key to itself */
    return len <= out_size ? ECC99_OK : ECC99_ERR_BUFFER;
}
#endif

ecc99_status ecc99_public_key_export(uint8_t *out, size_t out_size, size_t *out_len,
                                     const ecc99_public_key *key)
{
    ecc99_status status = begin_export(out, out_size, out_len, key);

    if (status != ECC99_OK)
        return status;
#if ECC99_ANY_OWN_KEYS
    if (key->algorithm->encode != NULL)
        return export_own(out, out_size, out_len, key);
#endif
    return ecc99_affine_export(out, out_size, out_len, &key->point, key->curve);
}

ecc99_status ecc99_public_key_export_compressed(uint8_t *out, size_t out_size, size_t *out_len,
                                                const ecc99_public_key *key)
{
    ecc99_status status = begin_export(out, out_size, out_len, key);

    if (status != ECC99_OK)
        return status;
    if (ecc99_is_eddsa(key->algorithm) || ecc99_is_bls(key->algorithm) ||
        ecc99_is_montgomery(key->curve))
        return ECC99_ERR_UNSUPPORTED;
    return ecc99_affine_export_compressed(out, out_size, out_len, &key->point, key->curve);
}
