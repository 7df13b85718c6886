/* The hash-to-curve suites of BLS48-581.
 * Written by scripts/generate.py; do not edit. */
#include "hash_to_curve/suite.h"

#if defined(ECC99_WITH_BLS48_581) && defined(ECC99_WITH_SHA256)
extern const ecc99_map ecc99_bls48_581_g1_constants;
const ecc99_suite ecc99_suite_bls48_581_g1_ro = {
    .id = "BLS48581G1_XMD:SHA-256_SVDW_RO_",
    .curve = &ecc99_bls48_581,
    .map = &ecc99_bls48_581_g1_constants,
    .to_point = ecc99_weierstrass_map,
    .hash = &ecc99_sha256,
    .k = 128,
    .count = 2,
};
const ecc99_suite ecc99_suite_bls48_581_g1_nu = {
    .id = "BLS48581G1_XMD:SHA-256_SVDW_NU_",
    .curve = &ecc99_bls48_581,
    .map = &ecc99_bls48_581_g1_constants,
    .to_point = ecc99_weierstrass_map,
    .hash = &ecc99_sha256,
    .k = 128,
    .count = 1,
};
#endif

#if defined(ECC99_WITH_BLS48_581) && defined(ECC99_WITH_SHA256)
extern const ecc99_map ecc99_bls48_581_g2_constants;
const ecc99_suite ecc99_suite_bls48_581_g2_ro = {
    .id = "BLS48581G2_XMD:SHA-256_SVDW_RO_",
    .curve = &ecc99_bls48_581,
    .map = &ecc99_bls48_581_g2_constants,
    .hash = &ecc99_sha256,
    .k = 128,
    .count = 2,
};
const ecc99_suite ecc99_suite_bls48_581_g2_nu = {
    .id = "BLS48581G2_XMD:SHA-256_SVDW_NU_",
    .curve = &ecc99_bls48_581,
    .map = &ecc99_bls48_581_g2_constants,
    .hash = &ecc99_sha256,
    .k = 128,
    .count = 1,
};
#endif
