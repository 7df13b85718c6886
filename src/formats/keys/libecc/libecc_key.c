/* Reading and writing the three-byte prefix of libecc's key files. */
#include "formats/keys/libecc/libecc_key.h"

uint8_t ecc99_libecc_curve_id(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    if (curve == NULL || algorithm == NULL)
        return 0;
    if (ecc99_libecc_has_eddsa_form(algorithm))
        return ecc99_is_448(curve) ? ECC99_LIBECC_WEI448 : ECC99_LIBECC_WEI25519;
    return curve->libecc_id;
}

ecc99_status ecc99_libecc_take_prefix(ecc99_span *rest, uint8_t kind, const ecc99_curve *curve,
                                      ecc99_algorithm algorithm, uint8_t algorithm_id,
                                      const uint8_t *file, size_t file_len)
{
    if (curve == NULL || algorithm == NULL || file == NULL)
        return ECC99_ERR_ARGUMENT;
    if (!ecc99_scheme_suits(algorithm, curve) || algorithm->libecc_keys == ECC99_LIBECC_NO_KEYS)
        return ECC99_ERR_UNSUPPORTED;
    if (file_len == 0 || file[ECC99_LIBECC_KIND_AT] > ECC99_LIBECC_PRIVATE)
        return ECC99_ERR_NOT_A_KEY;
    if (file_len < ECC99_LIBECC_PREFIX_SIZE)
        return ECC99_ERR_TRUNCATED;
    if (file[ECC99_LIBECC_KIND_AT] != kind)
        return kind == ECC99_LIBECC_PRIVATE ? ECC99_ERR_KEY_IS_PUBLIC : ECC99_ERR_KEY_IS_PRIVATE;
    if (file[ECC99_LIBECC_CURVE_AT] != ecc99_libecc_curve_id(curve, algorithm))
        return ECC99_ERR_WRONG_CURVE;
    if (file[ECC99_LIBECC_ALGORITHM_AT] != algorithm_id)
        return ECC99_ERR_WRONG_ALGORITHM;

    rest->at = file + ECC99_LIBECC_PREFIX_SIZE;
    rest->len = file_len - ECC99_LIBECC_PREFIX_SIZE;
    return ECC99_OK;
}

ecc99_status ecc99_libecc_put_prefix(ecc99_writer *writer, uint8_t kind, const ecc99_curve *curve,
                                     ecc99_algorithm algorithm, uint8_t algorithm_id)
{
    if (algorithm == NULL)
        return ECC99_ERR_WRONG_ALGORITHM;
    if (algorithm->libecc_keys == ECC99_LIBECC_NO_KEYS)
        return ECC99_ERR_UNSUPPORTED;
    ecc99_put_byte(writer, kind);
    ecc99_put_byte(writer, algorithm_id);
    ecc99_put_byte(writer, ecc99_libecc_curve_id(curve, algorithm));
    return ECC99_OK;
}
