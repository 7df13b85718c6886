/* Which formulas and back ends the configured curves need. The others are not compiled.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_CURVES_GENERATED_FEATURES_H
#define ECC99_CURVES_GENERATED_FEATURES_H

#if defined(ECC99_WITH_SECP112R1) || \
    defined(ECC99_WITH_SECP128R1) || \
    defined(ECC99_WITH_SECP160R1) || \
    defined(ECC99_WITH_SECP160R2) || \
    defined(ECC99_WITH_SECP192R1) || \
    defined(ECC99_WITH_SECP224R1) || \
    defined(ECC99_WITH_SECP256R1) || \
    defined(ECC99_WITH_SECP384R1) || \
    defined(ECC99_WITH_SECP521R1) || \
    defined(ECC99_WITH_PRIME192V2) || \
    defined(ECC99_WITH_PRIME192V3) || \
    defined(ECC99_WITH_PRIME239V1) || \
    defined(ECC99_WITH_PRIME239V2) || \
    defined(ECC99_WITH_PRIME239V3) || \
    defined(ECC99_WITH_BRAINPOOLP160T1) || \
    defined(ECC99_WITH_BRAINPOOLP192T1) || \
    defined(ECC99_WITH_BRAINPOOLP224T1) || \
    defined(ECC99_WITH_BRAINPOOLP256T1) || \
    defined(ECC99_WITH_BRAINPOOLP320T1) || \
    defined(ECC99_WITH_BRAINPOOLP384T1) || \
    defined(ECC99_WITH_BRAINPOOLP512T1) || \
    defined(ECC99_WITH_FRP256V1) || \
    defined(ECC99_WITH_SM2P256V1) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_A_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_B_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_C_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHA_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHB_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETB) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETC) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETD) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETA) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETB) || \
    defined(ECC99_WITH_BIGN256V1) || \
    defined(ECC99_WITH_BIGN384V1) || \
    defined(ECC99_WITH_BIGN512V1) || \
    defined(ECC99_WITH_MIRACL_CP2) || \
    defined(ECC99_WITH_MIRACL_MNT6) || \
    defined(ECC99_WITH_SS_P1536) || \
    defined(ECC99_WITH_NUMS256W) || \
    defined(ECC99_WITH_NUMS384W) || \
    defined(ECC99_WITH_NUMS512W)
#define ECC99_ANY_A_MINUS_3 1
#else
#define ECC99_ANY_A_MINUS_3 0
#endif

#if defined(ECC99_WITH_SECP160K1) || \
    defined(ECC99_WITH_SECP192K1) || \
    defined(ECC99_WITH_SECP224K1) || \
    defined(ECC99_WITH_SECP256K1) || \
    defined(ECC99_WITH_BN_P158) || \
    defined(ECC99_WITH_BN_P254) || \
    defined(ECC99_WITH_BN_P256) || \
    defined(ECC99_WITH_BN_P382) || \
    defined(ECC99_WITH_BN_P638) || \
    defined(ECC99_WITH_BLS12_381) || \
    defined(ECC99_WITH_B12_P455) || \
    defined(ECC99_WITH_B12_P638) || \
    defined(ECC99_WITH_B24_P477) || \
    defined(ECC99_WITH_KSS_P508) || \
    defined(ECC99_WITH_MIRACL_KSS18) || \
    defined(ECC99_WITH_BLS12_383) || \
    defined(ECC99_WITH_ALT_BN128) || \
    defined(ECC99_WITH_FP256BN) || \
    defined(ECC99_WITH_BN462) || \
    defined(ECC99_WITH_BLS24_479) || \
    defined(ECC99_WITH_BLS48_581)
#define ECC99_ANY_A_ZERO 1
#else
#define ECC99_ANY_A_ZERO 0
#endif

#if defined(ECC99_WITH_SECP112R2) || \
    defined(ECC99_WITH_SECP128R2) || \
    defined(ECC99_WITH_BRAINPOOLP160R1) || \
    defined(ECC99_WITH_BRAINPOOLP192R1) || \
    defined(ECC99_WITH_BRAINPOOLP224R1) || \
    defined(ECC99_WITH_BRAINPOOLP256R1) || \
    defined(ECC99_WITH_BRAINPOOLP320R1) || \
    defined(ECC99_WITH_BRAINPOOLP384R1) || \
    defined(ECC99_WITH_BRAINPOOLP512R1) || \
    defined(ECC99_WITH_GOST256) || \
    defined(ECC99_WITH_GOST512) || \
    defined(ECC99_WITH_GOST_R3410_2001_TESTPARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETA) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETC) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETTEST) || \
    defined(ECC99_WITH_CURVE22103) || \
    defined(ECC99_WITH_CURVE4417) || \
    defined(ECC99_WITH_CURVE1174) || \
    defined(ECC99_WITH_CURVE25519_WEIERSTRASS) || \
    defined(ECC99_WITH_CURVE67254) || \
    defined(ECC99_WITH_CURVE383187) || \
    defined(ECC99_WITH_CURVE511187) || \
    defined(ECC99_WITH_WEI25519) || \
    defined(ECC99_WITH_WEI448) || \
    defined(ECC99_WITH_SM2P256TEST)
#define ECC99_ANY_A_GENERAL 1
#else
#define ECC99_ANY_A_GENERAL 0
#endif

#if defined(ECC99_WITH_SECP112R2) || \
    defined(ECC99_WITH_SECP128R2) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETA) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETC) || \
    defined(ECC99_WITH_CURVE22103) || \
    defined(ECC99_WITH_CURVE4417) || \
    defined(ECC99_WITH_CURVE1174) || \
    defined(ECC99_WITH_CURVE25519_WEIERSTRASS) || \
    defined(ECC99_WITH_CURVE67254) || \
    defined(ECC99_WITH_CURVE383187) || \
    defined(ECC99_WITH_CURVE511187) || \
    defined(ECC99_WITH_BLS12_381) || \
    defined(ECC99_WITH_B12_P455) || \
    defined(ECC99_WITH_B12_P638) || \
    defined(ECC99_WITH_B24_P477) || \
    defined(ECC99_WITH_KSS_P508) || \
    defined(ECC99_WITH_MIRACL_KSS18) || \
    defined(ECC99_WITH_MIRACL_CP2) || \
    defined(ECC99_WITH_SS_P1536) || \
    defined(ECC99_WITH_CURVE25519) || \
    defined(ECC99_WITH_EDWARDS25519) || \
    defined(ECC99_WITH_CURVE448) || \
    defined(ECC99_WITH_EDWARDS448) || \
    defined(ECC99_WITH_C41417) || \
    defined(ECC99_WITH_HIFIVE) || \
    defined(ECC99_WITH_NUMS256E) || \
    defined(ECC99_WITH_NUMS384E) || \
    defined(ECC99_WITH_NUMS512E) || \
    defined(ECC99_WITH_BLS12_383) || \
    defined(ECC99_WITH_BLS24_479) || \
    defined(ECC99_WITH_BLS48_581) || \
    defined(ECC99_WITH_WEI25519) || \
    defined(ECC99_WITH_WEI448)
#define ECC99_ANY_COFACTOR 1
#else
#define ECC99_ANY_COFACTOR 0
#endif

#if defined(ECC99_WITH_SECP112R2) || \
    defined(ECC99_WITH_SECP128R2) || \
    defined(ECC99_WITH_SECP160K1) || \
    defined(ECC99_WITH_SECP160R1) || \
    defined(ECC99_WITH_SECP160R2) || \
    defined(ECC99_WITH_SECP224K1) || \
    defined(ECC99_WITH_SECP521R1) || \
    defined(ECC99_WITH_PRIME239V1) || \
    defined(ECC99_WITH_PRIME239V2) || \
    defined(ECC99_WITH_PRIME239V3) || \
    defined(ECC99_WITH_GOST512) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETA) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETC) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETTEST) || \
    defined(ECC99_WITH_CURVE22103) || \
    defined(ECC99_WITH_CURVE1174) || \
    defined(ECC99_WITH_CURVE25519_WEIERSTRASS) || \
    defined(ECC99_WITH_CURVE67254) || \
    defined(ECC99_WITH_CURVE383187) || \
    defined(ECC99_WITH_CURVE511187) || \
    defined(ECC99_WITH_BN_P158) || \
    defined(ECC99_WITH_BN_P254) || \
    defined(ECC99_WITH_BN_P382) || \
    defined(ECC99_WITH_BN_P638) || \
    defined(ECC99_WITH_BLS12_381) || \
    defined(ECC99_WITH_B12_P455) || \
    defined(ECC99_WITH_B12_P638) || \
    defined(ECC99_WITH_B24_P477) || \
    defined(ECC99_WITH_MIRACL_KSS18) || \
    defined(ECC99_WITH_CURVE25519) || \
    defined(ECC99_WITH_EDWARDS25519) || \
    defined(ECC99_WITH_CURVE448) || \
    defined(ECC99_WITH_EDWARDS448) || \
    defined(ECC99_WITH_C41417) || \
    defined(ECC99_WITH_HIFIVE) || \
    defined(ECC99_WITH_NUMS256E) || \
    defined(ECC99_WITH_NUMS384E) || \
    defined(ECC99_WITH_NUMS512E) || \
    defined(ECC99_WITH_BLS12_383) || \
    defined(ECC99_WITH_ALT_BN128) || \
    defined(ECC99_WITH_BN462) || \
    defined(ECC99_WITH_BLS24_479) || \
    defined(ECC99_WITH_BLS48_581) || \
    defined(ECC99_WITH_WEI25519) || \
    defined(ECC99_WITH_WEI448)
#define ECC99_ANY_PARTIAL_BYTE 1
#else
#define ECC99_ANY_PARTIAL_BYTE 0
#endif

#if defined(ECC99_WITH_SECP160K1) || \
    defined(ECC99_WITH_SECP160R1) || \
    defined(ECC99_WITH_SECP160R2) || \
    defined(ECC99_WITH_SECP224K1) || \
    defined(ECC99_WITH_CURVE4417) || \
    defined(ECC99_WITH_BLS12_381) || \
    defined(ECC99_WITH_B12_P455) || \
    defined(ECC99_WITH_B12_P638) || \
    defined(ECC99_WITH_B24_P477) || \
    defined(ECC99_WITH_KSS_P508) || \
    defined(ECC99_WITH_MIRACL_KSS18) || \
    defined(ECC99_WITH_MIRACL_CP2) || \
    defined(ECC99_WITH_SS_P1536) || \
    defined(ECC99_WITH_BLS12_383) || \
    defined(ECC99_WITH_BLS24_479) || \
    defined(ECC99_WITH_BLS48_581)
#define ECC99_ANY_UNEVEN_WORDS 1
#else
#define ECC99_ANY_UNEVEN_WORDS 0
#endif

#if defined(ECC99_WITH_SECP112R1) || \
    defined(ECC99_WITH_SECP112R2) || \
    defined(ECC99_WITH_SECP128R1) || \
    defined(ECC99_WITH_SECP128R2) || \
    defined(ECC99_WITH_SECP160K1) || \
    defined(ECC99_WITH_SECP160R1) || \
    defined(ECC99_WITH_SECP160R2) || \
    defined(ECC99_WITH_SECP192K1) || \
    defined(ECC99_WITH_SECP224K1) || \
    defined(ECC99_WITH_PRIME192V2) || \
    defined(ECC99_WITH_PRIME192V3) || \
    defined(ECC99_WITH_PRIME239V1) || \
    defined(ECC99_WITH_PRIME239V2) || \
    defined(ECC99_WITH_PRIME239V3) || \
    defined(ECC99_WITH_BRAINPOOLP160R1) || \
    defined(ECC99_WITH_BRAINPOOLP160T1) || \
    defined(ECC99_WITH_BRAINPOOLP192R1) || \
    defined(ECC99_WITH_BRAINPOOLP192T1) || \
    defined(ECC99_WITH_BRAINPOOLP224R1) || \
    defined(ECC99_WITH_BRAINPOOLP224T1) || \
    defined(ECC99_WITH_BRAINPOOLP256T1) || \
    defined(ECC99_WITH_BRAINPOOLP320R1) || \
    defined(ECC99_WITH_BRAINPOOLP320T1) || \
    defined(ECC99_WITH_BRAINPOOLP384T1) || \
    defined(ECC99_WITH_BRAINPOOLP512T1) || \
    defined(ECC99_WITH_GOST256) || \
    defined(ECC99_WITH_GOST512) || \
    defined(ECC99_WITH_GOST_R3410_2001_TESTPARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_A_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_B_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_C_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHA_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHB_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETA) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETB) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETC) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETD) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETA) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETB) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETC) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETTEST) || \
    defined(ECC99_WITH_BIGN256V1) || \
    defined(ECC99_WITH_BIGN384V1) || \
    defined(ECC99_WITH_BIGN512V1) || \
    defined(ECC99_WITH_CURVE22103) || \
    defined(ECC99_WITH_CURVE4417) || \
    defined(ECC99_WITH_CURVE1174) || \
    defined(ECC99_WITH_CURVE25519_WEIERSTRASS) || \
    defined(ECC99_WITH_CURVE67254) || \
    defined(ECC99_WITH_CURVE383187) || \
    defined(ECC99_WITH_CURVE511187) || \
    defined(ECC99_WITH_BN_P158) || \
    defined(ECC99_WITH_BN_P254) || \
    defined(ECC99_WITH_BN_P256) || \
    defined(ECC99_WITH_BN_P382) || \
    defined(ECC99_WITH_BN_P638) || \
    defined(ECC99_WITH_B12_P455) || \
    defined(ECC99_WITH_B12_P638) || \
    defined(ECC99_WITH_B24_P477) || \
    defined(ECC99_WITH_KSS_P508) || \
    defined(ECC99_WITH_MIRACL_KSS18) || \
    defined(ECC99_WITH_MIRACL_CP2) || \
    defined(ECC99_WITH_MIRACL_MNT6) || \
    defined(ECC99_WITH_SS_P1536) || \
    defined(ECC99_WITH_NUMS256W) || \
    defined(ECC99_WITH_NUMS384W) || \
    defined(ECC99_WITH_NUMS512W) || \
    defined(ECC99_WITH_BLS12_383) || \
    defined(ECC99_WITH_FP256BN) || \
    defined(ECC99_WITH_BN462) || \
    defined(ECC99_WITH_BLS24_479) || \
    defined(ECC99_WITH_BLS48_581) || \
    defined(ECC99_WITH_WEI25519) || \
    defined(ECC99_WITH_WEI448) || \
    defined(ECC99_WITH_SM2P256TEST) || \
    (!ECC99_TUNING && (defined(ECC99_WITH_SECP192R1) || \
    defined(ECC99_WITH_SECP224R1) || \
    defined(ECC99_WITH_SECP256K1) || \
    defined(ECC99_WITH_SECP256R1) || \
    defined(ECC99_WITH_SECP384R1) || \
    defined(ECC99_WITH_SECP521R1) || \
    defined(ECC99_WITH_BRAINPOOLP256R1) || \
    defined(ECC99_WITH_BRAINPOOLP384R1) || \
    defined(ECC99_WITH_BRAINPOOLP512R1) || \
    defined(ECC99_WITH_FRP256V1) || \
    defined(ECC99_WITH_SM2P256V1) || \
    defined(ECC99_WITH_BLS12_381) || \
    defined(ECC99_WITH_ALT_BN128)))
#define ECC99_HAS_GENERIC_WEIERSTRASS 1
#else
#define ECC99_HAS_GENERIC_WEIERSTRASS 0
#endif

#if defined(ECC99_WITH_C41417) || \
    defined(ECC99_WITH_HIFIVE) || \
    defined(ECC99_WITH_NUMS256E) || \
    defined(ECC99_WITH_NUMS384E) || \
    defined(ECC99_WITH_NUMS512E) || \
    (!ECC99_TUNING && (defined(ECC99_WITH_EDWARDS25519) || \
    defined(ECC99_WITH_EDWARDS448)))
#define ECC99_HAS_GENERIC_EDWARDS 1
#else
#define ECC99_HAS_GENERIC_EDWARDS 0
#endif

#if 0 || \
    (!ECC99_TUNING && (defined(ECC99_WITH_CURVE25519) || \
    defined(ECC99_WITH_CURVE448)))
#define ECC99_HAS_GENERIC_MONTGOMERY 1
#else
#define ECC99_HAS_GENERIC_MONTGOMERY 0
#endif

#if ECC99_HAS_GENERIC_WEIERSTRASS
#define ECC99_BACKENDS_weierstrass(X) X(weierstrass)
#else
#define ECC99_BACKENDS_weierstrass(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_SECP192R1)
#define ECC99_BACKENDS_secp192r1(X) X(secp192r1)
#else
#define ECC99_BACKENDS_secp192r1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_SECP224R1)
#define ECC99_BACKENDS_secp224r1(X) X(secp224r1)
#else
#define ECC99_BACKENDS_secp224r1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_SECP256K1)
#define ECC99_BACKENDS_secp256k1(X) X(secp256k1)
#else
#define ECC99_BACKENDS_secp256k1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_SECP256R1)
#define ECC99_BACKENDS_secp256r1(X) X(secp256r1)
#else
#define ECC99_BACKENDS_secp256r1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_SECP384R1)
#define ECC99_BACKENDS_secp384r1(X) X(secp384r1)
#else
#define ECC99_BACKENDS_secp384r1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_SECP521R1)
#define ECC99_BACKENDS_secp521r1(X) X(secp521r1)
#else
#define ECC99_BACKENDS_secp521r1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_BRAINPOOLP256R1)
#define ECC99_BACKENDS_brainpoolp256r1(X) X(brainpoolp256r1)
#else
#define ECC99_BACKENDS_brainpoolp256r1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_BRAINPOOLP384R1)
#define ECC99_BACKENDS_brainpoolp384r1(X) X(brainpoolp384r1)
#else
#define ECC99_BACKENDS_brainpoolp384r1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_BRAINPOOLP512R1)
#define ECC99_BACKENDS_brainpoolp512r1(X) X(brainpoolp512r1)
#else
#define ECC99_BACKENDS_brainpoolp512r1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_FRP256V1)
#define ECC99_BACKENDS_frp256v1(X) X(frp256v1)
#else
#define ECC99_BACKENDS_frp256v1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_SM2P256V1)
#define ECC99_BACKENDS_sm2p256v1(X) X(sm2p256v1)
#else
#define ECC99_BACKENDS_sm2p256v1(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_BLS12_381)
#define ECC99_BACKENDS_bls12_381(X) X(bls12_381)
#else
#define ECC99_BACKENDS_bls12_381(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_ALT_BN128)
#define ECC99_BACKENDS_alt_bn128(X) X(alt_bn128)
#else
#define ECC99_BACKENDS_alt_bn128(X)
#endif

#if ECC99_HAS_GENERIC_EDWARDS
#define ECC99_BACKENDS_edwards(X) X(edwards)
#else
#define ECC99_BACKENDS_edwards(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_EDWARDS25519)
#define ECC99_BACKENDS_edwards25519(X) X(edwards25519)
#else
#define ECC99_BACKENDS_edwards25519(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_EDWARDS448)
#define ECC99_BACKENDS_edwards448(X) X(edwards448)
#else
#define ECC99_BACKENDS_edwards448(X)
#endif

#if ECC99_HAS_GENERIC_MONTGOMERY
#define ECC99_BACKENDS_montgomery(X) X(montgomery)
#else
#define ECC99_BACKENDS_montgomery(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_CURVE25519)
#define ECC99_BACKENDS_curve25519(X) X(curve25519)
#else
#define ECC99_BACKENDS_curve25519(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_CURVE448)
#define ECC99_BACKENDS_curve448(X) X(curve448)
#else
#define ECC99_BACKENDS_curve448(X)
#endif

#define ECC99_BACKENDS(X) \
    ECC99_BACKENDS_weierstrass(X) \
    ECC99_BACKENDS_secp192r1(X) \
    ECC99_BACKENDS_secp224r1(X) \
    ECC99_BACKENDS_secp256k1(X) \
    ECC99_BACKENDS_secp256r1(X) \
    ECC99_BACKENDS_secp384r1(X) \
    ECC99_BACKENDS_secp521r1(X) \
    ECC99_BACKENDS_brainpoolp256r1(X) \
    ECC99_BACKENDS_brainpoolp384r1(X) \
    ECC99_BACKENDS_brainpoolp512r1(X) \
    ECC99_BACKENDS_frp256v1(X) \
    ECC99_BACKENDS_sm2p256v1(X) \
    ECC99_BACKENDS_bls12_381(X) \
    ECC99_BACKENDS_alt_bn128(X) \
    ECC99_BACKENDS_edwards(X) \
    ECC99_BACKENDS_edwards25519(X) \
    ECC99_BACKENDS_edwards448(X) \
    ECC99_BACKENDS_montgomery(X) \
    ECC99_BACKENDS_curve25519(X) \
    ECC99_BACKENDS_curve448(X)

#if ECC99_TUNING && defined(ECC99_WITH_EDWARDS25519)
#define ECC99_HALF_BACKENDS_edwards25519(X) X(edwards25519)
#else
#define ECC99_HALF_BACKENDS_edwards25519(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_EDWARDS448)
#define ECC99_HALF_BACKENDS_edwards448(X) X(edwards448)
#else
#define ECC99_HALF_BACKENDS_edwards448(X)
#endif

#define ECC99_HALF_BACKENDS(X) \
    ECC99_HALF_BACKENDS_edwards25519(X) \
    ECC99_HALF_BACKENDS_edwards448(X)

#if ECC99_TUNING && !ECC99_VERIFY_ONLY && (defined(ECC99_WITH_BRAINPOOLP192R1) || \
    defined(ECC99_WITH_BRAINPOOLP224R1) || \
    defined(ECC99_WITH_BRAINPOOLP320R1) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_A_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_B_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_C_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHA_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHB_PARAMSET) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETA) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETB) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETC) || \
    defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETD) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETA) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETB) || \
    defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETC) || \
    defined(ECC99_WITH_WEI25519) || \
    defined(ECC99_WITH_WEI448))
#define ECC99_ANY_PACKED_COMB 1
#else
#define ECC99_ANY_PACKED_COMB 0
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_BRAINPOOLP192R1)
#define ECC99_PACKED_COMBS_brainpoolp192r1(X) X(brainpoolp192r1)
#else
#define ECC99_PACKED_COMBS_brainpoolp192r1(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_BRAINPOOLP224R1)
#define ECC99_PACKED_COMBS_brainpoolp224r1(X) X(brainpoolp224r1)
#else
#define ECC99_PACKED_COMBS_brainpoolp224r1(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_BRAINPOOLP320R1)
#define ECC99_PACKED_COMBS_brainpoolp320r1(X) X(brainpoolp320r1)
#else
#define ECC99_PACKED_COMBS_brainpoolp320r1(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_A_PARAMSET)
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_a_paramset(X) X(gost_r3410_2001_cryptopro_a_paramset)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_a_paramset(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_B_PARAMSET)
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_b_paramset(X) X(gost_r3410_2001_cryptopro_b_paramset)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_b_paramset(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_C_PARAMSET)
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_c_paramset(X) X(gost_r3410_2001_cryptopro_c_paramset)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_c_paramset(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHA_PARAMSET)
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_xcha_paramset(X) X(gost_r3410_2001_cryptopro_xcha_paramset)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_xcha_paramset(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHB_PARAMSET)
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_xchb_paramset(X) X(gost_r3410_2001_cryptopro_xchb_paramset)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_xchb_paramset(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETA)
#define ECC99_PACKED_COMBS_gost_r3410_2012_256_paramseta(X) X(gost_r3410_2012_256_paramseta)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2012_256_paramseta(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETB)
#define ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetb(X) X(gost_r3410_2012_256_paramsetb)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetb(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETC)
#define ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetc(X) X(gost_r3410_2012_256_paramsetc)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetc(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2012_256_PARAMSETD)
#define ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetd(X) X(gost_r3410_2012_256_paramsetd)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetd(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETA)
#define ECC99_PACKED_COMBS_gost_r3410_2012_512_paramseta(X) X(gost_r3410_2012_512_paramseta)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2012_512_paramseta(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETB)
#define ECC99_PACKED_COMBS_gost_r3410_2012_512_paramsetb(X) X(gost_r3410_2012_512_paramsetb)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2012_512_paramsetb(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_GOST_R3410_2012_512_PARAMSETC)
#define ECC99_PACKED_COMBS_gost_r3410_2012_512_paramsetc(X) X(gost_r3410_2012_512_paramsetc)
#else
#define ECC99_PACKED_COMBS_gost_r3410_2012_512_paramsetc(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_WEI25519)
#define ECC99_PACKED_COMBS_wei25519(X) X(wei25519)
#else
#define ECC99_PACKED_COMBS_wei25519(X)
#endif

#if ECC99_ANY_PACKED_COMB && defined(ECC99_WITH_WEI448)
#define ECC99_PACKED_COMBS_wei448(X) X(wei448)
#else
#define ECC99_PACKED_COMBS_wei448(X)
#endif

#define ECC99_PACKED_COMBS(X) \
    ECC99_PACKED_COMBS_brainpoolp192r1(X) \
    ECC99_PACKED_COMBS_brainpoolp224r1(X) \
    ECC99_PACKED_COMBS_brainpoolp320r1(X) \
    ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_a_paramset(X) \
    ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_b_paramset(X) \
    ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_c_paramset(X) \
    ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_xcha_paramset(X) \
    ECC99_PACKED_COMBS_gost_r3410_2001_cryptopro_xchb_paramset(X) \
    ECC99_PACKED_COMBS_gost_r3410_2012_256_paramseta(X) \
    ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetb(X) \
    ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetc(X) \
    ECC99_PACKED_COMBS_gost_r3410_2012_256_paramsetd(X) \
    ECC99_PACKED_COMBS_gost_r3410_2012_512_paramseta(X) \
    ECC99_PACKED_COMBS_gost_r3410_2012_512_paramsetb(X) \
    ECC99_PACKED_COMBS_gost_r3410_2012_512_paramsetc(X) \
    ECC99_PACKED_COMBS_wei25519(X) \
    ECC99_PACKED_COMBS_wei448(X)

#if defined(ECC99_WITH_BN_P158)
#define ECC99_PAIRINGS_bn_p158(X) X(bn_p158)
#else
#define ECC99_PAIRINGS_bn_p158(X)
#endif

#if defined(ECC99_WITH_BN_P254)
#define ECC99_PAIRINGS_bn_p254(X) X(bn_p254)
#else
#define ECC99_PAIRINGS_bn_p254(X)
#endif

#if defined(ECC99_WITH_BN_P256)
#define ECC99_PAIRINGS_bn_p256(X) X(bn_p256)
#else
#define ECC99_PAIRINGS_bn_p256(X)
#endif

#if defined(ECC99_WITH_BN_P382)
#define ECC99_PAIRINGS_bn_p382(X) X(bn_p382)
#else
#define ECC99_PAIRINGS_bn_p382(X)
#endif

#if defined(ECC99_WITH_BN_P638)
#define ECC99_PAIRINGS_bn_p638(X) X(bn_p638)
#else
#define ECC99_PAIRINGS_bn_p638(X)
#endif

#if defined(ECC99_WITH_BLS12_381)
#define ECC99_PAIRINGS_bls12_381(X) X(bls12_381)
#else
#define ECC99_PAIRINGS_bls12_381(X)
#endif

#if defined(ECC99_WITH_B12_P455)
#define ECC99_PAIRINGS_b12_p455(X) X(b12_p455)
#else
#define ECC99_PAIRINGS_b12_p455(X)
#endif

#if defined(ECC99_WITH_B12_P638)
#define ECC99_PAIRINGS_b12_p638(X) X(b12_p638)
#else
#define ECC99_PAIRINGS_b12_p638(X)
#endif

#if defined(ECC99_WITH_B24_P477)
#define ECC99_PAIRINGS_b24_p477(X) X(b24_p477)
#else
#define ECC99_PAIRINGS_b24_p477(X)
#endif

#if defined(ECC99_WITH_KSS_P508)
#define ECC99_PAIRINGS_kss_p508(X) X(kss_p508)
#else
#define ECC99_PAIRINGS_kss_p508(X)
#endif

#if defined(ECC99_WITH_MIRACL_KSS18)
#define ECC99_PAIRINGS_miracl_kss18(X) X(miracl_kss18)
#else
#define ECC99_PAIRINGS_miracl_kss18(X)
#endif

#if defined(ECC99_WITH_MIRACL_CP2)
#define ECC99_PAIRINGS_miracl_cp2(X) X(miracl_cp2)
#else
#define ECC99_PAIRINGS_miracl_cp2(X)
#endif

#if defined(ECC99_WITH_MIRACL_MNT6)
#define ECC99_PAIRINGS_miracl_mnt6(X) X(miracl_mnt6)
#else
#define ECC99_PAIRINGS_miracl_mnt6(X)
#endif

#if defined(ECC99_WITH_SS_P1536)
#define ECC99_PAIRINGS_ss_p1536(X) X(ss_p1536)
#else
#define ECC99_PAIRINGS_ss_p1536(X)
#endif

#if defined(ECC99_WITH_BLS12_383)
#define ECC99_PAIRINGS_bls12_383(X) X(bls12_383)
#else
#define ECC99_PAIRINGS_bls12_383(X)
#endif

#if defined(ECC99_WITH_ALT_BN128)
#define ECC99_PAIRINGS_alt_bn128(X) X(alt_bn128)
#else
#define ECC99_PAIRINGS_alt_bn128(X)
#endif

#if defined(ECC99_WITH_FP256BN)
#define ECC99_PAIRINGS_fp256bn(X) X(fp256bn)
#else
#define ECC99_PAIRINGS_fp256bn(X)
#endif

#if defined(ECC99_WITH_BN462)
#define ECC99_PAIRINGS_bn462(X) X(bn462)
#else
#define ECC99_PAIRINGS_bn462(X)
#endif

#if defined(ECC99_WITH_BLS24_479)
#define ECC99_PAIRINGS_bls24_479(X) X(bls24_479)
#else
#define ECC99_PAIRINGS_bls24_479(X)
#endif

#if defined(ECC99_WITH_BLS48_581)
#define ECC99_PAIRINGS_bls48_581(X) X(bls48_581)
#else
#define ECC99_PAIRINGS_bls48_581(X)
#endif

#define ECC99_PAIRINGS(X) \
    ECC99_PAIRINGS_bn_p158(X) \
    ECC99_PAIRINGS_bn_p254(X) \
    ECC99_PAIRINGS_bn_p256(X) \
    ECC99_PAIRINGS_bn_p382(X) \
    ECC99_PAIRINGS_bn_p638(X) \
    ECC99_PAIRINGS_bls12_381(X) \
    ECC99_PAIRINGS_b12_p455(X) \
    ECC99_PAIRINGS_b12_p638(X) \
    ECC99_PAIRINGS_b24_p477(X) \
    ECC99_PAIRINGS_kss_p508(X) \
    ECC99_PAIRINGS_miracl_kss18(X) \
    ECC99_PAIRINGS_miracl_cp2(X) \
    ECC99_PAIRINGS_miracl_mnt6(X) \
    ECC99_PAIRINGS_ss_p1536(X) \
    ECC99_PAIRINGS_bls12_383(X) \
    ECC99_PAIRINGS_alt_bn128(X) \
    ECC99_PAIRINGS_fp256bn(X) \
    ECC99_PAIRINGS_bn462(X) \
    ECC99_PAIRINGS_bls24_479(X) \
    ECC99_PAIRINGS_bls48_581(X)

#if !(defined(ECC99_WITH_B24_P477) || \
    defined(ECC99_WITH_KSS_P508) || \
    defined(ECC99_WITH_MIRACL_KSS18) || \
    defined(ECC99_WITH_MIRACL_CP2) || \
    defined(ECC99_WITH_MIRACL_MNT6) || \
    defined(ECC99_WITH_SS_P1536) || \
    defined(ECC99_WITH_BLS24_479) || \
    defined(ECC99_WITH_BLS48_581))
#define ECC99_EVERY_K_IS_12 1
#else
#define ECC99_EVERY_K_IS_12 0
#endif

#if defined(ECC99_WITH_BLS48_581)
#define ECC99_MAX_TWIST_DEGREE 8
#elif defined(ECC99_WITH_B24_P477) || \
    defined(ECC99_WITH_BLS24_479)
#define ECC99_MAX_TWIST_DEGREE 4
#elif defined(ECC99_WITH_KSS_P508) || \
    defined(ECC99_WITH_MIRACL_KSS18) || \
    defined(ECC99_WITH_MIRACL_MNT6)
#define ECC99_MAX_TWIST_DEGREE 3
#elif defined(ECC99_WITH_BN_P158) || \
    defined(ECC99_WITH_BN_P254) || \
    defined(ECC99_WITH_BN_P256) || \
    defined(ECC99_WITH_BN_P382) || \
    defined(ECC99_WITH_BN_P638) || \
    defined(ECC99_WITH_BLS12_381) || \
    defined(ECC99_WITH_B12_P455) || \
    defined(ECC99_WITH_B12_P638) || \
    defined(ECC99_WITH_BLS12_383) || \
    defined(ECC99_WITH_ALT_BN128) || \
    defined(ECC99_WITH_FP256BN) || \
    defined(ECC99_WITH_BN462)
#define ECC99_MAX_TWIST_DEGREE 2
#elif defined(ECC99_WITH_MIRACL_CP2) || \
    defined(ECC99_WITH_SS_P1536)
#define ECC99_MAX_TWIST_DEGREE 1
#elif 1
#define ECC99_MAX_TWIST_DEGREE 2
#endif

#if defined(ECC99_WITH_BN_P638) || \
    defined(ECC99_WITH_B12_P638)
#define ECC99_GENERIC_PAIRING_BITS 638
#elif defined(ECC99_WITH_BN462)
#define ECC99_GENERIC_PAIRING_BITS 462
#elif defined(ECC99_WITH_B12_P455)
#define ECC99_GENERIC_PAIRING_BITS 455
#elif defined(ECC99_WITH_BLS12_383)
#define ECC99_GENERIC_PAIRING_BITS 383
#elif defined(ECC99_WITH_BN_P382)
#define ECC99_GENERIC_PAIRING_BITS 382
#elif defined(ECC99_WITH_BLS12_381)
#define ECC99_GENERIC_PAIRING_BITS 381
#elif defined(ECC99_WITH_BN_P256) || \
    defined(ECC99_WITH_FP256BN)
#define ECC99_GENERIC_PAIRING_BITS 256
#elif defined(ECC99_WITH_BN_P254) || \
    defined(ECC99_WITH_ALT_BN128)
#define ECC99_GENERIC_PAIRING_BITS 254
#elif defined(ECC99_WITH_BN_P158)
#define ECC99_GENERIC_PAIRING_BITS 158
#elif 1
#define ECC99_GENERIC_PAIRING_BITS 1
#endif

#if defined(ECC99_WITH_MIRACL_KSS18)
#define ECC99_KSS18_PAIRING_BITS 511
#elif defined(ECC99_WITH_KSS_P508)
#define ECC99_KSS18_PAIRING_BITS 508
#elif 1
#define ECC99_KSS18_PAIRING_BITS 1
#endif

#if defined(ECC99_WITH_BLS24_479)
#define ECC99_BLS24_PAIRING_BITS 479
#elif defined(ECC99_WITH_B24_P477)
#define ECC99_BLS24_PAIRING_BITS 477
#elif 1
#define ECC99_BLS24_PAIRING_BITS 1
#endif

#if defined(ECC99_WITH_BLS48_581)
#define ECC99_BLS48_PAIRING_BITS 581
#elif 1
#define ECC99_BLS48_PAIRING_BITS 1
#endif

#if defined(ECC99_WITH_SS_P1536)
#define ECC99_TATE_PAIRING_BITS 1536
#elif defined(ECC99_WITH_MIRACL_CP2)
#define ECC99_TATE_PAIRING_BITS 512
#elif 1
#define ECC99_TATE_PAIRING_BITS 1
#endif

#if defined(ECC99_WITH_MIRACL_MNT6)
#define ECC99_MNT6_PAIRING_BITS 160
#elif 1
#define ECC99_MNT6_PAIRING_BITS 1
#endif

#if defined(ECC99_WITH_BN_P158) || \
    defined(ECC99_WITH_BN_P254) || \
    defined(ECC99_WITH_BN_P256) || \
    defined(ECC99_WITH_BN_P382) || \
    defined(ECC99_WITH_BN_P638) || \
    defined(ECC99_WITH_B12_P455) || \
    defined(ECC99_WITH_B12_P638) || \
    defined(ECC99_WITH_BLS12_383) || \
    defined(ECC99_WITH_FP256BN) || \
    defined(ECC99_WITH_BN462) || \
    (!ECC99_TUNING && (defined(ECC99_WITH_BLS12_381) || \
    defined(ECC99_WITH_ALT_BN128)))
#define ECC99_HAS_GENERIC_PAIRING 1
#else
#define ECC99_HAS_GENERIC_PAIRING 0
#endif

#if defined(ECC99_WITH_KSS_P508) || \
    defined(ECC99_WITH_MIRACL_KSS18) || \
    (!ECC99_TUNING && (0))
#define ECC99_HAS_KSS18_PAIRING 1
#else
#define ECC99_HAS_KSS18_PAIRING 0
#endif

#if defined(ECC99_WITH_B24_P477) || \
    defined(ECC99_WITH_BLS24_479) || \
    (!ECC99_TUNING && (0))
#define ECC99_HAS_BLS24_PAIRING 1
#else
#define ECC99_HAS_BLS24_PAIRING 0
#endif

#if defined(ECC99_WITH_BLS48_581) || \
    (!ECC99_TUNING && (0))
#define ECC99_HAS_BLS48_PAIRING 1
#else
#define ECC99_HAS_BLS48_PAIRING 0
#endif

#if defined(ECC99_WITH_MIRACL_CP2) || \
    defined(ECC99_WITH_SS_P1536) || \
    (!ECC99_TUNING && (0))
#define ECC99_HAS_TATE_PAIRING 1
#else
#define ECC99_HAS_TATE_PAIRING 0
#endif

#if defined(ECC99_WITH_MIRACL_MNT6) || \
    (!ECC99_TUNING && (0))
#define ECC99_HAS_MNT6_PAIRING 1
#else
#define ECC99_HAS_MNT6_PAIRING 0
#endif

#if ECC99_HAS_GENERIC_PAIRING
#define ECC99_PAIRING_BACKENDS_generic(X) X(generic)
#else
#define ECC99_PAIRING_BACKENDS_generic(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_BLS12_381)
#define ECC99_PAIRING_BACKENDS_bls12_381(X) X(bls12_381)
#else
#define ECC99_PAIRING_BACKENDS_bls12_381(X)
#endif

#if ECC99_TUNING && defined(ECC99_WITH_ALT_BN128)
#define ECC99_PAIRING_BACKENDS_alt_bn128(X) X(alt_bn128)
#else
#define ECC99_PAIRING_BACKENDS_alt_bn128(X)
#endif

#if ECC99_HAS_KSS18_PAIRING
#define ECC99_PAIRING_BACKENDS_kss18(X) X(kss18)
#else
#define ECC99_PAIRING_BACKENDS_kss18(X)
#endif

#if ECC99_HAS_BLS24_PAIRING
#define ECC99_PAIRING_BACKENDS_bls24(X) X(bls24)
#else
#define ECC99_PAIRING_BACKENDS_bls24(X)
#endif

#if ECC99_HAS_BLS48_PAIRING
#define ECC99_PAIRING_BACKENDS_bls48(X) X(bls48)
#else
#define ECC99_PAIRING_BACKENDS_bls48(X)
#endif

#if ECC99_HAS_TATE_PAIRING
#define ECC99_PAIRING_BACKENDS_tate(X) X(tate)
#else
#define ECC99_PAIRING_BACKENDS_tate(X)
#endif

#if ECC99_HAS_MNT6_PAIRING
#define ECC99_PAIRING_BACKENDS_mnt6(X) X(mnt6)
#else
#define ECC99_PAIRING_BACKENDS_mnt6(X)
#endif

#define ECC99_PAIRING_BACKENDS(X) \
    ECC99_PAIRING_BACKENDS_generic(X) \
    ECC99_PAIRING_BACKENDS_bls12_381(X) \
    ECC99_PAIRING_BACKENDS_alt_bn128(X) \
    ECC99_PAIRING_BACKENDS_kss18(X) \
    ECC99_PAIRING_BACKENDS_bls24(X) \
    ECC99_PAIRING_BACKENDS_bls48(X) \
    ECC99_PAIRING_BACKENDS_tate(X) \
    ECC99_PAIRING_BACKENDS_mnt6(X)


#endif
