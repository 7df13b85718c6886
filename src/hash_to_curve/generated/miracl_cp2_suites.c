/* The hash-to-curve suites of MIRACL_CP2.
 * Written by scripts/generate.py; do not edit. */
#include "hash_to_curve/suite.h"

#if defined(ECC99_WITH_MIRACL_CP2) && defined(ECC99_WITH_SHA256)
extern const ecc99_map ecc99_miracl_cp2_g1_constants;
const ecc99_suite ecc99_suite_miracl_cp2_g1_ro = {
    .id = "MIRACLCP2G1_XMD:SHA-256_SVDW_RO_",
    .curve = &ecc99_miracl_cp2,
    .map = &ecc99_miracl_cp2_g1_constants,
    .to_point = ecc99_weierstrass_map,
    .hash = &ecc99_sha256,
    .k = 128,
    .count = 2,
};
const ecc99_suite ecc99_suite_miracl_cp2_g1_nu = {
    .id = "MIRACLCP2G1_XMD:SHA-256_SVDW_NU_",
    .curve = &ecc99_miracl_cp2,
    .map = &ecc99_miracl_cp2_g1_constants,
    .to_point = ecc99_weierstrass_map,
    .hash = &ecc99_sha256,
    .k = 128,
    .count = 1,
};
#endif

#if defined(ECC99_WITH_MIRACL_CP2) && defined(ECC99_WITH_SHA256)
extern const ecc99_map ecc99_miracl_cp2_g2_constants;
const ecc99_suite ecc99_suite_miracl_cp2_g2_ro = {
    .id = "MIRACLCP2G2_XMD:SHA-256_SVDW_RO_",
    .curve = &ecc99_miracl_cp2,
    .map = &ecc99_miracl_cp2_g2_constants,
    .hash = &ecc99_sha256,
    .k = 128,
    .count = 2,
};
const ecc99_suite ecc99_suite_miracl_cp2_g2_nu = {
    .id = "MIRACLCP2G2_XMD:SHA-256_SVDW_NU_",
    .curve = &ecc99_miracl_cp2,
    .map = &ecc99_miracl_cp2_g2_constants,
    .hash = &ecc99_sha256,
    .k = 128,
    .count = 1,
};
#endif
