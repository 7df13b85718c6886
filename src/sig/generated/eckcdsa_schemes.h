/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/scheme.h"

#ifdef ECC99_WITH_ECKCDSA
const struct ecc99_scheme ecc99_scheme_eckcdsa = {
    .family = ECC99_FAMILY_eckcdsa,
    .flags = ECC99_HASHES_KEY | ECC99_INVERSE_KEY,
    .libecc_id = 2,
};
#endif
