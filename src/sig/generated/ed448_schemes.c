/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/own_keys.h"

#ifdef ECC99_WITH_ED448
const struct ecc99_scheme ecc99_scheme_ed448 = {
    .curve = &ecc99_edwards448,
    .hash = &ecc99_shake256,
    .decode = ecc99_eddsa_decode_key,
    .encode = ecc99_eddsa_encode_key,
    .max_context = 255,
    .family = ECC99_FAMILY_eddsa,
    .flags = ECC99_TWO_PASS | ECC99_HASHES_KEY,
    .libecc_id = 12,
};
#endif

#ifdef ECC99_WITH_ED448PH
const struct ecc99_scheme ecc99_scheme_ed448ph = {
    .curve = &ecc99_edwards448,
    .hash = &ecc99_shake256,
    .decode = ecc99_eddsa_decode_key,
    .encode = ecc99_eddsa_encode_key,
    .max_context = 255,
    .family = ECC99_FAMILY_eddsa,
    .flags = ECC99_HASHES_KEY | ECC99_PREHASH,
    .libecc_id = 13,
};
#endif
