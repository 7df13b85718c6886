/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/own_keys.h"

#ifdef ECC99_WITH_BLS_MINPK_BASIC
const struct ecc99_scheme ecc99_scheme_bls_minpk_basic = {
    .hash = &ecc99_sha256,
    .decode = ecc99_bls_decode_key,
    .encode = ecc99_bls_encode_key,
    .family = ECC99_FAMILY_bls,
};
#endif

#ifdef ECC99_WITH_BLS_MINPK_AUG
const struct ecc99_scheme ecc99_scheme_bls_minpk_aug = {
    .hash = &ecc99_sha256,
    .decode = ecc99_bls_decode_key,
    .encode = ecc99_bls_encode_key,
    .family = ECC99_FAMILY_bls,
    .flags = ECC99_HASHES_KEY | ECC99_AUGMENTED,
};
#endif

#ifdef ECC99_WITH_BLS_MINPK_POP
const struct ecc99_scheme ecc99_scheme_bls_minpk_pop = {
    .hash = &ecc99_sha256,
    .decode = ecc99_bls_decode_key,
    .encode = ecc99_bls_encode_key,
    .family = ECC99_FAMILY_bls,
    .flags = ECC99_NEEDS_PROOF,
};
#endif

#ifdef ECC99_WITH_BLS_MINSIG_BASIC
const struct ecc99_scheme ecc99_scheme_bls_minsig_basic = {
    .hash = &ecc99_sha256,
    .decode = ecc99_bls_decode_key,
    .encode = ecc99_bls_encode_key,
    .family = ECC99_FAMILY_bls,
    .flags = ECC99_VARIANT,
};
#endif

#ifdef ECC99_WITH_BLS_MINSIG_AUG
const struct ecc99_scheme ecc99_scheme_bls_minsig_aug = {
    .hash = &ecc99_sha256,
    .decode = ecc99_bls_decode_key,
    .encode = ecc99_bls_encode_key,
    .family = ECC99_FAMILY_bls,
    .flags = ECC99_HASHES_KEY | ECC99_VARIANT | ECC99_AUGMENTED,
};
#endif

#ifdef ECC99_WITH_BLS_MINSIG_POP
const struct ecc99_scheme ecc99_scheme_bls_minsig_pop = {
    .hash = &ecc99_sha256,
    .decode = ecc99_bls_decode_key,
    .encode = ecc99_bls_encode_key,
    .family = ECC99_FAMILY_bls,
    .flags = ECC99_VARIANT | ECC99_NEEDS_PROOF,
};
#endif
