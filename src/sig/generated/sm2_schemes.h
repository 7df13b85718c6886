/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/scheme.h"

#ifdef ECC99_WITH_SM2
const struct ecc99_scheme ecc99_scheme_sm2 = {
    .max_context = 8191,
    .family = ECC99_FAMILY_sm2,
    .flags = ECC99_HASHES_KEY,
    .libecc_id = 8,
};
#endif
