/* Points to and from the byte strings of SEC 1 section 2.3. */
#include "curves/point_encoding.h"

static ecc99_status decode(ecc99_affine *r, const uint8_t *bytes, size_t len,
                           const ecc99_curve *curve)
{
    size_t size = ecc99_modulus_size(&curve->p);

    if (ecc99_is_montgomery(curve))
        return ECC99_ERR_UNSUPPORTED;
    if (len == 1 + 2 * size) {
        if (*bytes++ != ECC99_TAG_UNCOMPRESSED)
            return ECC99_ERR_ENCODING;
    } else if (len != 2 * size) {
        return ecc99_wrong_point_length(bytes, len);
    }
    if (!ecc99_affine_decode(r, bytes, curve))
        return ECC99_ERR_POINT_RANGE;
    return curve->ops->validate(r, curve);
}

ecc99_status ecc99_affine_import(ecc99_affine *r, const uint8_t *bytes, size_t len,
                                 const ecc99_curve *curve)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (r != NULL && bytes != NULL && curve != NULL)
        status = decode(r, bytes, len, curve);
    return ecc99_zero_if_failed(r, sizeof *r, status);
}

/* Writes a tag and then one coordinate or both. */
static ecc99_status encode(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_affine *a,
                           size_t coordinates, const ecc99_curve *curve)
{
    size_t size;

    if (ecc99_clear_output(out, out_size, out_len) != ECC99_OK || a == NULL || curve == NULL)
        return ECC99_ERR_ARGUMENT;
    size = ecc99_modulus_size(&curve->p);
    if (out_size < 1 + coordinates * size)
        return ECC99_ERR_BUFFER;

    if (coordinates == 2) {
        out[0] = ECC99_TAG_UNCOMPRESSED;
        ecc99_affine_encode(out + 1, a, curve);
    } else {
        out[0] = (uint8_t)(ECC99_TAG_EVEN | (ECC99_SIGNED_COORDINATE(a, curve)[0] & 1u));
        ecc99_coordinate_encode(out + 1, ECC99_KEPT_COORDINATE(a, curve), curve);
    }
    *out_len = 1 + coordinates * size;
    return ECC99_OK;
}

ecc99_status ecc99_affine_export(uint8_t *out, size_t out_size, size_t *out_len,
                                 const ecc99_affine *a, const ecc99_curve *curve)
{
    return encode(out, out_size, out_len, a, 2, curve);
}

ecc99_status ecc99_affine_export_compressed(uint8_t *out, size_t out_size, size_t *out_len,
                                            const ecc99_affine *a, const ecc99_curve *curve)
{
    return encode(out, out_size, out_len, a, 1, curve);
}
