/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/scheme.h"

#ifdef ECC99_WITH_ECSDSA
const struct ecc99_scheme ecc99_scheme_ecsdsa = {
    .family = ECC99_FAMILY_ecsdsa,
    .flags = ECC99_TWO_PASS,
    .libecc_id = 3,
};
#endif

#ifdef ECC99_WITH_ECOSDSA
const struct ecc99_scheme ecc99_scheme_ecosdsa = {
    .family = ECC99_FAMILY_ecsdsa,
    .flags = ECC99_TWO_PASS | ECC99_VARIANT,
    .libecc_id = 4,
};
#endif
