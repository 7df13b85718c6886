/* Importing and exporting public keys as raw bytes. */
#include "curves/point_encoding.h"
#include "keys/hardening.h"

const uint8_t ECC99_CONFIG_TAG(sig) = 0;

static ecc99_status decode(ecc99_public_key *key, const uint8_t *bytes, size_t len,
                           const ecc99_curve *curve, ecc99_algorithm algorithm)
{
#if ECC99_ANY_OWN_KEYS
    if (algorithm->public_key_ops != NULL && bytes != NULL) {
        ecc99_public_key decoded; /* key may overlap bytes */
        ecc99_status status;

        (void)ecc99_public_key_bind(&decoded, curve, algorithm, ECC99_OK);
        status = algorithm->public_key_ops->decode(&decoded, bytes, len);
        if (status != ECC99_OK)
            return status;
        key->point = decoded.point;
#if ECC99_KEY_TAIL_WORDS != 0
        ecc99_copy(key->tail, decoded.tail, sizeof key->tail);
#endif
        return ECC99_OK;
    }
#endif
    (void)algorithm;
    return ecc99_affine_read(&key->point, bytes, len, curve);
}

static ECC99_PASS ecc99_status import_pass(ecc99_public_key *key, const ecc99_curve *curve,
                                           ecc99_algorithm algorithm, const uint8_t *point,
                                           size_t point_len)
{
    ecc99_status status = ecc99_check_binding(key, curve, algorithm);

    if (status == ECC99_OK)
        status = decode(key, point, point_len, curve, algorithm);
    return ecc99_public_key_bind(key, curve, algorithm, status);
}

ecc99_status ecc99_public_key_import(ecc99_public_key *key, const ecc99_curve *curve,
                                     ecc99_algorithm algorithm, const uint8_t *point,
                                     size_t point_len)
{
    return ecc99_run_import(import_pass, key, curve, algorithm, point, point_len);
}

static ecc99_status check_export(const ecc99_public_key *key)
{
    if (key == NULL)
        return ECC99_ERR_ARGUMENT;
    return key->algorithm != NULL ? ECC99_OK : ECC99_ERR_WRONG_ALGORITHM;
}

#if ECC99_ANY_OWN_KEYS
/* Exports a key in its scheme's own encoding. Not inlined, so that exporting other keys does not
 * need stack for this buffer. */
static ECC99_NOINLINE ecc99_status export_own(uint8_t *out, size_t out_size, size_t *out_len,
                                              const ecc99_public_key *key)
{
    uint8_t bytes[ECC99_MAX_PUBLIC_KEY_SIZE];

    return ecc99_deliver(out, out_size, out_len, bytes,
                         key->algorithm->public_key_ops->encode(bytes, key), ECC99_OK);
}
#endif

ecc99_status ecc99_public_key_export(uint8_t *out, size_t out_size, size_t *out_len,
                                     const ecc99_public_key *key)
{
    ecc99_status status = check_export(key);

    if (status != ECC99_OK)
        return ecc99_fail_output(out, out_size, out_len, status);
#if ECC99_ANY_OWN_KEYS
    if (key->algorithm->public_key_ops != NULL)
        return export_own(out, out_size, out_len, key);
#endif
    return ecc99_affine_write(out, out_size, out_len, &key->point, ECC99_UNCOMPRESSED, key->curve);
}

ecc99_status ecc99_public_key_export_compressed(uint8_t *out, size_t out_size, size_t *out_len,
                                                const ecc99_public_key *key)
{
    ecc99_status status = check_export(key);

    if (status == ECC99_OK && !ecc99_has_sec1_form(key->algorithm))
        status = ECC99_ERR_UNSUPPORTED;
    if (status != ECC99_OK)
        return ecc99_fail_output(out, out_size, out_len, status);
    return ecc99_affine_write(out, out_size, out_len, &key->point, ECC99_COMPRESSED, key->curve);
}
