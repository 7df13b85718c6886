/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/scheme.h"

#ifdef ECC99_WITH_ECDSA
const struct ecc99_scheme ecc99_scheme_ecdsa = {
    .family = ECC99_FAMILY_ecdsa,
    .libecc_id = 1,
};
#endif
