/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/scheme.h"

#ifdef ECC99_WITH_ECRDSA
const struct ecc99_scheme ecc99_scheme_ecrdsa = {
    .family = ECC99_FAMILY_ecrdsa,
    .libecc_id = 7,
};
#endif

#ifdef ECC99_WITH_ECRDSA_ISO
const struct ecc99_scheme ecc99_scheme_ecrdsa_iso = {
    .family = ECC99_FAMILY_ecrdsa,
    .flags = ECC99_VARIANT,
    .libecc_id = 7,
};
#endif
