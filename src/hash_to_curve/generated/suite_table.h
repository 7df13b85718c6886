/* The configured suites, ended by a null pointer.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_HASH_TO_CURVE_GENERATED_SUITE_TABLE_H
#define ECC99_HASH_TO_CURVE_GENERATED_SUITE_TABLE_H

static const ecc99_suite *const suite_table[] = {
#if defined(ECC99_WITH_SECP256K1) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_secp256k1_ro,
    &ecc99_suite_secp256k1_nu,
#endif
#if defined(ECC99_WITH_SECP256R1) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_secp256r1_ro,
    &ecc99_suite_secp256r1_nu,
#endif
#if defined(ECC99_WITH_SECP384R1) && defined(ECC99_WITH_SHA384)
    &ecc99_suite_secp384r1_ro,
    &ecc99_suite_secp384r1_nu,
#endif
#if defined(ECC99_WITH_SECP521R1) && defined(ECC99_WITH_SHA512)
    &ecc99_suite_secp521r1_ro,
    &ecc99_suite_secp521r1_nu,
#endif
#if defined(ECC99_WITH_BN_P158) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p158_g1_ro,
    &ecc99_suite_bn_p158_g1_nu,
#endif
#if defined(ECC99_WITH_BN_P158) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p158_g2_ro,
    &ecc99_suite_bn_p158_g2_nu,
#endif
#if defined(ECC99_WITH_BN_P254) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p254_g1_ro,
    &ecc99_suite_bn_p254_g1_nu,
#endif
#if defined(ECC99_WITH_BN_P254) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p254_g2_ro,
    &ecc99_suite_bn_p254_g2_nu,
#endif
#if defined(ECC99_WITH_BN_P256) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p256_g1_ro,
    &ecc99_suite_bn_p256_g1_nu,
#endif
#if defined(ECC99_WITH_BN_P256) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p256_g2_ro,
    &ecc99_suite_bn_p256_g2_nu,
#endif
#if defined(ECC99_WITH_BN_P382) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p382_g1_ro,
    &ecc99_suite_bn_p382_g1_nu,
#endif
#if defined(ECC99_WITH_BN_P382) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p382_g2_ro,
    &ecc99_suite_bn_p382_g2_nu,
#endif
#if defined(ECC99_WITH_BN_P638) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p638_g1_ro,
    &ecc99_suite_bn_p638_g1_nu,
#endif
#if defined(ECC99_WITH_BN_P638) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn_p638_g2_ro,
    &ecc99_suite_bn_p638_g2_nu,
#endif
#if defined(ECC99_WITH_BLS12_381) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bls12_381_g1_ro,
    &ecc99_suite_bls12_381_g1_nu,
#endif
#if defined(ECC99_WITH_BLS12_381) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bls12_381_g2_ro,
    &ecc99_suite_bls12_381_g2_nu,
#endif
#if defined(ECC99_WITH_B12_P455) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_b12_p455_g1_ro,
    &ecc99_suite_b12_p455_g1_nu,
#endif
#if defined(ECC99_WITH_B12_P455) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_b12_p455_g2_ro,
    &ecc99_suite_b12_p455_g2_nu,
#endif
#if defined(ECC99_WITH_B12_P638) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_b12_p638_g1_ro,
    &ecc99_suite_b12_p638_g1_nu,
#endif
#if defined(ECC99_WITH_B12_P638) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_b12_p638_g2_ro,
    &ecc99_suite_b12_p638_g2_nu,
#endif
#if defined(ECC99_WITH_B24_P477) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_b24_p477_g1_ro,
    &ecc99_suite_b24_p477_g1_nu,
#endif
#if defined(ECC99_WITH_B24_P477) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_b24_p477_g2_ro,
    &ecc99_suite_b24_p477_g2_nu,
#endif
#if defined(ECC99_WITH_KSS_P508) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_kss_p508_g1_ro,
    &ecc99_suite_kss_p508_g1_nu,
#endif
#if defined(ECC99_WITH_KSS_P508) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_kss_p508_g2_ro,
    &ecc99_suite_kss_p508_g2_nu,
#endif
#if defined(ECC99_WITH_MIRACL_KSS18) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_miracl_kss18_g1_ro,
    &ecc99_suite_miracl_kss18_g1_nu,
#endif
#if defined(ECC99_WITH_MIRACL_KSS18) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_miracl_kss18_g2_ro,
    &ecc99_suite_miracl_kss18_g2_nu,
#endif
#if defined(ECC99_WITH_MIRACL_CP2) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_miracl_cp2_g1_ro,
    &ecc99_suite_miracl_cp2_g1_nu,
#endif
#if defined(ECC99_WITH_MIRACL_CP2) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_miracl_cp2_g2_ro,
    &ecc99_suite_miracl_cp2_g2_nu,
#endif
#if defined(ECC99_WITH_MIRACL_MNT6) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_miracl_mnt6_g1_ro,
    &ecc99_suite_miracl_mnt6_g1_nu,
#endif
#if defined(ECC99_WITH_MIRACL_MNT6) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_miracl_mnt6_g2_ro,
    &ecc99_suite_miracl_mnt6_g2_nu,
#endif
#if defined(ECC99_WITH_SS_P1536) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_ss_p1536_g1_ro,
    &ecc99_suite_ss_p1536_g1_nu,
#endif
#if defined(ECC99_WITH_SS_P1536) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_ss_p1536_g2_ro,
    &ecc99_suite_ss_p1536_g2_nu,
#endif
#if defined(ECC99_WITH_CURVE25519) && defined(ECC99_WITH_SHA512)
    &ecc99_suite_curve25519_ro,
    &ecc99_suite_curve25519_nu,
#endif
#if defined(ECC99_WITH_EDWARDS25519) && defined(ECC99_WITH_SHA512)
    &ecc99_suite_edwards25519_ro,
    &ecc99_suite_edwards25519_nu,
#endif
#if defined(ECC99_WITH_CURVE448) && defined(ECC99_WITH_SHAKE256)
    &ecc99_suite_curve448_ro,
    &ecc99_suite_curve448_nu,
#endif
#if defined(ECC99_WITH_EDWARDS448) && defined(ECC99_WITH_SHAKE256)
    &ecc99_suite_edwards448_ro,
    &ecc99_suite_edwards448_nu,
#endif
#if defined(ECC99_WITH_BLS12_383) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bls12_383_g1_ro,
    &ecc99_suite_bls12_383_g1_nu,
#endif
#if defined(ECC99_WITH_BLS12_383) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bls12_383_g2_ro,
    &ecc99_suite_bls12_383_g2_nu,
#endif
#if defined(ECC99_WITH_ALT_BN128) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_alt_bn128_g1_ro,
    &ecc99_suite_alt_bn128_g1_nu,
#endif
#if defined(ECC99_WITH_ALT_BN128) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_alt_bn128_g2_ro,
    &ecc99_suite_alt_bn128_g2_nu,
#endif
#if defined(ECC99_WITH_FP256BN) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_fp256bn_g1_ro,
    &ecc99_suite_fp256bn_g1_nu,
#endif
#if defined(ECC99_WITH_FP256BN) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_fp256bn_g2_ro,
    &ecc99_suite_fp256bn_g2_nu,
#endif
#if defined(ECC99_WITH_BN462) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn462_g1_ro,
    &ecc99_suite_bn462_g1_nu,
#endif
#if defined(ECC99_WITH_BN462) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bn462_g2_ro,
    &ecc99_suite_bn462_g2_nu,
#endif
#if defined(ECC99_WITH_BLS24_479) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bls24_479_g1_ro,
    &ecc99_suite_bls24_479_g1_nu,
#endif
#if defined(ECC99_WITH_BLS24_479) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bls24_479_g2_ro,
    &ecc99_suite_bls24_479_g2_nu,
#endif
#if defined(ECC99_WITH_BLS48_581) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bls48_581_g1_ro,
    &ecc99_suite_bls48_581_g1_nu,
#endif
#if defined(ECC99_WITH_BLS48_581) && defined(ECC99_WITH_SHA256)
    &ecc99_suite_bls48_581_g2_ro,
    &ecc99_suite_bls48_581_g2_nu,
#endif
    NULL,
};

#endif
