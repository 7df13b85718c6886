/* The objects behind some ECC99_ALG_ names.
 * Written by scripts/generate.py; do not edit. */
#include "sig/own_keys.h"

#ifdef ECC99_WITH_BIP340
const struct ecc99_scheme ecc99_scheme_bip340 = {
    .curve = &ecc99_secp256k1,
    .hash = &ecc99_sha256,
    .decode = ecc99_bip340_decode_key,
    .encode = ecc99_bip340_encode_key,
    .family = ECC99_FAMILY_bip340,
    .flags = ECC99_TWO_PASS | ECC99_HASHES_KEY,
    .libecc_id = 20,
};
#endif
