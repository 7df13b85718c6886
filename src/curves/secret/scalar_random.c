/* Random scalars. This is a separate file so that other programs do not need ecc99_ext_random. */
#include "curves/curve_internal.h"
#include "words/checked_draw.h"

#if !ECC99_VERIFY_ONLY

ecc99_status ecc99_scalar_random(ecc99_scalar *r, const ecc99_curve *curve)
{
    uint8_t bytes[ECC99_MAX_CURVE_SIZE + ECC99_EXTRA_RANDOM_BYTES];
    ecc99_status status;
    size_t len;

    if (r == NULL || curve == NULL)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_ARGUMENT);
    len = ecc99_modulus_size(&curve->n) + ECC99_EXTRA_RANDOM_BYTES;
    status = ecc99_draw_checked(bytes, len);
    ecc99_scalar_reduce(r, bytes, len, curve);
    r->word[0] |= ecc99_scalar_zero_mask(r, curve) & 1u;
    ecc99_wipe(bytes, sizeof bytes);
    return ecc99_zero_if_failed(r, sizeof *r, status);
}

#endif
