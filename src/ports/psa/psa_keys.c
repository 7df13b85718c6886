/* The entry points that import, export and generate keys. */
#include "psa_keys.h"

#include <ecc99/ecdh.h>

void ecc99_psa_describe_key(ecc99_psa_key *key, const psa_key_attributes_t *attributes,
                            const uint8_t *bytes, size_t length, psa_algorithm_t alg)
{
    key->curve = ecc99_psa_find_curve(attributes, length);
    key->scheme =
        alg == PSA_ALG_NONE ? ecc99_psa_any_scheme(key->curve) : ecc99_psa_scheme(key->curve, alg);
    key->type = psa_get_key_type(attributes);
    key->bytes = bytes;
    key->length = length;
}

ecc99_status ecc99_psa_load_private(ecc99_private_key *loaded, const ecc99_psa_key *key)
{
    if (!PSA_KEY_TYPE_IS_KEY_PAIR(key->type))
        return ECC99_ERR_KEY_IS_PUBLIC;
    return ecc99_private_key_import(loaded, key->curve->curve, key->scheme, key->bytes,
                                    key->length);
}

static ecc99_status derive_public(ecc99_public_key *derived, const ecc99_psa_key *key)
{
    ecc99_private_key private_key;
    ecc99_status status = ecc99_psa_load_private(&private_key, key);

    if (status == ECC99_OK)
        status = ecc99_public_key_derive(derived, &private_key);
    ecc99_wipe(&private_key, sizeof private_key);
    return status;
}

ecc99_status ecc99_psa_load_public(ecc99_public_key *loaded, const ecc99_psa_key *key)
{
    if (PSA_KEY_TYPE_IS_KEY_PAIR(key->type))
        return derive_public(loaded, key);

    /* The library would also take x || y without the 04 before it, which PSA does not allow. */
    if (key->length != ecc99_psa_key_length(key->curve, key->type))
        return ECC99_ERR_LENGTH;
    return ecc99_public_key_import(loaded, key->curve->curve, key->scheme, key->bytes, key->length);
}

static int is_montgomery(const ecc99_psa_curve *curve)
{
    return curve->family == PSA_ECC_FAMILY_MONTGOMERY;
}

/* The library keeps an X25519 or X448 key as it was given, but PSA exports one with the bits that
 * RFC 7748 forces. */
static void force_bits(uint8_t *key, const ecc99_psa_curve *curve)
{
    uint8_t *last = key + curve->key_size - 1;

    if (curve->bits == 255) {
        key[0] &= 0xf8;
        *last = (uint8_t)((*last & 0x7f) | 0x40);
    } else {
        key[0] &= 0xfc;
        *last |= 0x80;
    }
}

/* Ends a call that has made private_key with this status: writes the key, and wipes the object. */
static psa_status_t store_private(uint8_t *out, size_t out_size, size_t *out_length,
                                  ecc99_private_key *private_key, const ecc99_psa_curve *curve,
                                  ecc99_status status)
{
    if (status == ECC99_OK && out_size < curve->key_size)
        status = ECC99_ERR_BUFFER;
    if (status == ECC99_OK)
        status = ecc99_private_key_export(out, curve->key_size, out_length, private_key);
    if (status == ECC99_OK && is_montgomery(curve))
        force_bits(out, curve);
    ecc99_wipe(private_key, sizeof *private_key);
    return ecc99_psa_status(status);
}

static psa_status_t store_public(uint8_t *out, size_t out_size, size_t *out_length,
                                 const ecc99_psa_key *key)
{
    size_t length = ecc99_psa_key_length(key->curve, PSA_KEY_TYPE_ECC_PUBLIC_KEY_BASE);
    ecc99_public_key public_key;
    ecc99_status status = ecc99_psa_load_public(&public_key, key);

    if (status == ECC99_OK && out_size < length)
        status = ECC99_ERR_BUFFER;
    if (status == ECC99_OK)
        status = ecc99_public_key_export(out, length, out_length, &public_key);

    /* X25519 ignores the top bit of a public key, and PSA exports it as zero. */
    if (status == ECC99_OK && is_montgomery(key->curve) && key->curve->bits == 255)
        out[length - 1] &= 0x7f;
    return ecc99_psa_status(status);
}

static psa_status_t import_private(uint8_t *out, size_t out_size, size_t *out_length,
                                   const ecc99_psa_key *key)
{
    ecc99_private_key private_key;
    ecc99_status status = ecc99_psa_load_private(&private_key, key);

    return store_private(out, out_size, out_length, &private_key, key->curve, status);
}

/* The library imports any X25519 or X448 public key, and refuses one of small order only when it is
 * used. PSA refuses it at once, so this uses it, with a private key that is no secret. */
static ecc99_status check_order(const ecc99_psa_key *key)
{
    uint8_t bytes[ECC99_MAX_CURVE_SIZE] = {0};
    size_t length = key->curve->key_size;
    ecc99_private_key any;
    ecc99_public_key public_key;
    ecc99_status status = ecc99_psa_load_public(&public_key, key);

    if (status == ECC99_OK)
        status = ecc99_private_key_import(&any, key->curve->curve, key->scheme, bytes, length);
    if (status == ECC99_OK)
        status = ecc99_ecdh(bytes, sizeof bytes, &length, &any, &public_key);
    return status;
}

static psa_status_t import_public(uint8_t *out, size_t out_size, size_t *out_length,
                                  const ecc99_psa_key *key)
{
    ecc99_status status = is_montgomery(key->curve) ? check_order(key) : ECC99_OK;

    if (status != ECC99_OK)
        return ecc99_psa_status(status);
    return store_public(out, out_size, out_length, key);
}

psa_status_t ecc99_transparent_import_key(const psa_key_attributes_t *attributes,
                                          const uint8_t *data, size_t data_length, uint8_t *key,
                                          size_t key_size, size_t *key_length, size_t *bits)
{
    ecc99_psa_key given;
    psa_status_t status;

    ecc99_psa_describe_key(&given, attributes, data, data_length, PSA_ALG_NONE);
    if (given.scheme == NULL)
        return PSA_ERROR_NOT_SUPPORTED;
    status = PSA_KEY_TYPE_IS_KEY_PAIR(given.type)
                 ? import_private(key, key_size, key_length, &given)
                 : import_public(key, key_size, key_length, &given);
    if (status == PSA_SUCCESS)
        *bits = given.curve->bits;
    return status;
}

psa_status_t ecc99_transparent_export_public_key(const psa_key_attributes_t *attributes,
                                                 const uint8_t *key, size_t key_length,
                                                 uint8_t *data, size_t data_size,
                                                 size_t *data_length)
{
    ecc99_psa_key given;

    ecc99_psa_describe_key(&given, attributes, key, key_length, PSA_ALG_NONE);
    if (given.scheme == NULL)
        return PSA_ERROR_NOT_SUPPORTED;
    return store_public(data, data_size, data_length, &given);
}

psa_status_t ecc99_transparent_generate_key(const psa_key_attributes_t *attributes, uint8_t *key,
                                            size_t key_size, size_t *key_length)
{
    ecc99_psa_key wanted;
    ecc99_private_key private_key;
    ecc99_status status;

    ecc99_psa_describe_key(&wanted, attributes, NULL, 0, PSA_ALG_NONE);
    if (wanted.scheme == NULL)
        return PSA_ERROR_NOT_SUPPORTED;
    if (!PSA_KEY_TYPE_IS_KEY_PAIR(wanted.type))
        return PSA_ERROR_INVALID_ARGUMENT;
    status = ecc99_private_key_generate(&private_key, wanted.curve->curve, wanted.scheme);
    return store_private(key, key_size, key_length, &private_key, wanted.curve, status);
}
