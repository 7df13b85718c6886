/* Importing compressed public keys. It has a file of its own because decompressing a point links
 * the modular square root. */
#include "keys/hardening.h"

static ECC99_PASS ecc99_status decompress_pass(ecc99_public_key *key, const ecc99_curve *curve,
                                               ecc99_algorithm algorithm, const uint8_t *point,
                                               size_t point_len)
{
    ecc99_status status = ecc99_check_binding(key, curve, algorithm);

    if (status == ECC99_OK && !ecc99_has_sec1_form(algorithm))
        status = ECC99_ERR_UNSUPPORTED;
    if (status == ECC99_OK)
        status = ecc99_affine_import_compressed(&key->point, point, point_len, curve);
    return ecc99_public_key_bind(key, curve, algorithm, status);
}

ecc99_status ecc99_public_key_import_compressed(ecc99_public_key *key, const ecc99_curve *curve,
                                                ecc99_algorithm algorithm, const uint8_t *point,
                                                size_t point_len)
{
    return ecc99_run_import(decompress_pass, key, curve, algorithm, point, point_len);
}
