/* Uniform random field elements. This is a separate file so that other programs do not need
 * ecc99_ext_random. */
#include "words/words.h"

#include <ecc99/fp.h>

#if !ECC99_VERIFY_ONLY

ecc99_status ecc99_fp_random(ecc99_fp *r, const ecc99_field *field)
{
    ecc99_nn value;
    ecc99_status status;

    if (r == NULL || field == NULL)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_ARGUMENT);
    if (field->mark == 0)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_NO_VALUE);
    status = ecc99_nn_random_below(&value, &field->prime);
    if (status == ECC99_OK)
        status = ecc99_fp_from_nn(r, &value, field);
    ecc99_wipe(&value, sizeof value);
    return ecc99_zero_if_failed(r, sizeof *r, status);
}

#endif
