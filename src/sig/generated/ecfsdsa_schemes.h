/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/scheme.h"

#ifdef ECC99_WITH_ECFSDSA
const struct ecc99_scheme ecc99_scheme_ecfsdsa = {
    .family = ECC99_FAMILY_ecfsdsa,
    .flags = ECC99_TWO_PASS,
    .libecc_id = 5,
};
#endif
