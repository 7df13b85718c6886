/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/own_keys.h"

#ifdef ECC99_WITH_X448
const struct ecc99_scheme ecc99_scheme_x448 = {
    .curve = &ecc99_curve448,
    .decode = ecc99_xdh_decode_key,
    .encode = ecc99_xdh_encode_key,
    .family = ECC99_FAMILY_agreement,
    .libecc_id = 17,
};
#endif
