/* Reads and writes an ecc99_point, for programs that have no use for its affine form. */
#include "curves/point_encoding.h"

ecc99_status ecc99_point_import(ecc99_point *r, const uint8_t *bytes, size_t len,
                                const ecc99_curve *curve)
{
    ecc99_affine affine;
    ecc99_status status =
        r != NULL ? ecc99_affine_import(&affine, bytes, len, curve) : ECC99_ERR_ARGUMENT;

    if (status == ECC99_OK)
        ecc99_point_from_trusted(r, &affine, curve);
    return ecc99_zero_if_failed(r, sizeof *r, status);
}

#if !ECC99_VERIFY_ONLY
ecc99_status ecc99_point_export(uint8_t *out, size_t out_size, size_t *out_len,
                                const ecc99_point *a, const ecc99_curve *curve)
{
    ecc99_affine affine;
    ecc99_status status = ecc99_point_to_affine(&affine, a, curve);

    if (status != ECC99_OK)
        return ecc99_fail_output(out, out_size, out_len, status);
    status = ecc99_affine_write(out, out_size, out_len, &affine, ECC99_UNCOMPRESSED, curve);
    ecc99_wipe(&affine, sizeof affine);
    return status;
}
#endif
