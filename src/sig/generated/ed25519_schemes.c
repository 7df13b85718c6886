/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/own_keys.h"

#ifdef ECC99_WITH_ED25519
const struct ecc99_scheme ecc99_scheme_ed25519 = {
    .curve = &ecc99_edwards25519,
    .hash = &ecc99_sha512,
    .decode = ecc99_eddsa_decode_key,
    .encode = ecc99_eddsa_encode_key,
    .family = ECC99_FAMILY_eddsa,
    .flags = ECC99_TWO_PASS | ECC99_HASHES_KEY,
    .libecc_id = 9,
};
#endif

#ifdef ECC99_WITH_ED25519CTX
const struct ecc99_scheme ecc99_scheme_ed25519ctx = {
    .curve = &ecc99_edwards25519,
    .hash = &ecc99_sha512,
    .decode = ecc99_eddsa_decode_key,
    .encode = ecc99_eddsa_encode_key,
    .max_context = 255,
    .family = ECC99_FAMILY_eddsa,
    .flags = ECC99_TWO_PASS | ECC99_HASHES_KEY | ECC99_NEEDS_CONTEXT,
    .libecc_id = 10,
};
#endif

#ifdef ECC99_WITH_ED25519PH
const struct ecc99_scheme ecc99_scheme_ed25519ph = {
    .curve = &ecc99_edwards25519,
    .hash = &ecc99_sha512,
    .decode = ecc99_eddsa_decode_key,
    .encode = ecc99_eddsa_encode_key,
    .max_context = 255,
    .family = ECC99_FAMILY_eddsa,
    .flags = ECC99_HASHES_KEY | ECC99_PREHASH,
    .libecc_id = 11,
};
#endif
