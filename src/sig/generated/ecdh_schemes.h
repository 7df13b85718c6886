/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/scheme.h"

#ifdef ECC99_WITH_ECDH
const struct ecc99_scheme ecc99_scheme_ecdh = {
    .family = ECC99_FAMILY_agreement,
    .libecc_id = 15,
};
#endif
