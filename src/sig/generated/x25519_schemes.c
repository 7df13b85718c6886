/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/own_keys.h"

#ifdef ECC99_WITH_X25519
const struct ecc99_scheme ecc99_scheme_x25519 = {
    .curve = &ecc99_curve25519,
    .decode = ecc99_xdh_decode_key,
    .encode = ecc99_xdh_encode_key,
    .family = ECC99_FAMILY_agreement,
    .libecc_id = 16,
};
#endif
