/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/scheme.h"

#ifdef ECC99_WITH_ECGDSA
const struct ecc99_scheme ecc99_scheme_ecgdsa = {
    .family = ECC99_FAMILY_ecgdsa,
    .flags = ECC99_INVERSE_KEY,
    .libecc_id = 6,
};
#endif
