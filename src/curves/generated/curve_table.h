/* The names and identifiers of the configured curves.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_CURVES_GENERATED_CURVE_TABLE_H
#define ECC99_CURVES_GENERATED_CURVE_TABLE_H

#ifdef ECC99_WITH_SECP112R1
static const uint8_t secp112r1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x06};
#endif
#ifdef ECC99_WITH_SECP112R2
static const uint8_t secp112r2_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x07};
#endif
#ifdef ECC99_WITH_SECP128R1
static const uint8_t secp128r1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x1c};
#endif
#ifdef ECC99_WITH_SECP128R2
static const uint8_t secp128r2_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x1d};
#endif
#ifdef ECC99_WITH_SECP160K1
static const uint8_t secp160k1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x09};
#endif
#ifdef ECC99_WITH_SECP160R1
static const uint8_t secp160r1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x08};
#endif
#ifdef ECC99_WITH_SECP160R2
static const uint8_t secp160r2_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x1e};
#endif
#ifdef ECC99_WITH_SECP192K1
static const uint8_t secp192k1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x1f};
#endif
#ifdef ECC99_WITH_SECP192R1
static const uint8_t secp192r1_oid[] = {
    0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x01};
#endif
#ifdef ECC99_WITH_SECP224K1
static const uint8_t secp224k1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x20};
#endif
#ifdef ECC99_WITH_SECP224R1
static const uint8_t secp224r1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x21};
#endif
#ifdef ECC99_WITH_SECP256K1
static const uint8_t secp256k1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x0a};
#endif
#ifdef ECC99_WITH_SECP256R1
static const uint8_t secp256r1_oid[] = {
    0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07};
#endif
#ifdef ECC99_WITH_SECP384R1
static const uint8_t secp384r1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x22};
#endif
#ifdef ECC99_WITH_SECP521R1
static const uint8_t secp521r1_oid[] = {
    0x2b, 0x81, 0x04, 0x00, 0x23};
#endif
#ifdef ECC99_WITH_PRIME192V2
static const uint8_t prime192v2_oid[] = {
    0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x02};
#endif
#ifdef ECC99_WITH_PRIME192V3
static const uint8_t prime192v3_oid[] = {
    0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x03};
#endif
#ifdef ECC99_WITH_PRIME239V1
static const uint8_t prime239v1_oid[] = {
    0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x04};
#endif
#ifdef ECC99_WITH_PRIME239V2
static const uint8_t prime239v2_oid[] = {
    0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x05};
#endif
#ifdef ECC99_WITH_PRIME239V3
static const uint8_t prime239v3_oid[] = {
    0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x06};
#endif
#ifdef ECC99_WITH_BRAINPOOLP160R1
static const uint8_t brainpoolp160r1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x01};
#endif
#ifdef ECC99_WITH_BRAINPOOLP160T1
static const uint8_t brainpoolp160t1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x02};
#endif
#ifdef ECC99_WITH_BRAINPOOLP192R1
static const uint8_t brainpoolp192r1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x03};
#endif
#ifdef ECC99_WITH_BRAINPOOLP192T1
static const uint8_t brainpoolp192t1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x04};
#endif
#ifdef ECC99_WITH_BRAINPOOLP224R1
static const uint8_t brainpoolp224r1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x05};
#endif
#ifdef ECC99_WITH_BRAINPOOLP224T1
static const uint8_t brainpoolp224t1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x06};
#endif
#ifdef ECC99_WITH_BRAINPOOLP256R1
static const uint8_t brainpoolp256r1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x07};
#endif
#ifdef ECC99_WITH_BRAINPOOLP256T1
static const uint8_t brainpoolp256t1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x08};
#endif
#ifdef ECC99_WITH_BRAINPOOLP320R1
static const uint8_t brainpoolp320r1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x09};
#endif
#ifdef ECC99_WITH_BRAINPOOLP320T1
static const uint8_t brainpoolp320t1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x0a};
#endif
#ifdef ECC99_WITH_BRAINPOOLP384R1
static const uint8_t brainpoolp384r1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x0b};
#endif
#ifdef ECC99_WITH_BRAINPOOLP384T1
static const uint8_t brainpoolp384t1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x0c};
#endif
#ifdef ECC99_WITH_BRAINPOOLP512R1
static const uint8_t brainpoolp512r1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x0d};
#endif
#ifdef ECC99_WITH_BRAINPOOLP512T1
static const uint8_t brainpoolp512t1_oid[] = {
    0x2b, 0x24, 0x03, 0x03, 0x02, 0x08, 0x01, 0x01, 0x0e};
#endif
#ifdef ECC99_WITH_FRP256V1
static const uint8_t frp256v1_oid[] = {
    0x2a, 0x81, 0x7a, 0x01, 0x81, 0x5f, 0x65, 0x82, 0x00, 0x01};
#endif
#ifdef ECC99_WITH_SM2P256V1
static const uint8_t sm2p256v1_oid[] = {
    0x2a, 0x81, 0x1c, 0xcf, 0x55, 0x01, 0x82, 0x2d};
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_TESTPARAMSET
static const uint8_t gost_r3410_2001_testparamset_oid[] = {
    0x2a, 0x85, 0x03, 0x02, 0x02, 0x23, 0x00};
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_A_PARAMSET
static const uint8_t gost_r3410_2001_cryptopro_a_paramset_oid[] = {
    0x2a, 0x85, 0x03, 0x02, 0x02, 0x23, 0x01};
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_B_PARAMSET
static const uint8_t gost_r3410_2001_cryptopro_b_paramset_oid[] = {
    0x2a, 0x85, 0x03, 0x02, 0x02, 0x23, 0x02};
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_C_PARAMSET
static const uint8_t gost_r3410_2001_cryptopro_c_paramset_oid[] = {
    0x2a, 0x85, 0x03, 0x02, 0x02, 0x23, 0x03};
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHA_PARAMSET
static const uint8_t gost_r3410_2001_cryptopro_xcha_paramset_oid[] = {
    0x2a, 0x85, 0x03, 0x02, 0x02, 0x24, 0x00};
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHB_PARAMSET
static const uint8_t gost_r3410_2001_cryptopro_xchb_paramset_oid[] = {
    0x2a, 0x85, 0x03, 0x02, 0x02, 0x24, 0x01};
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_256_PARAMSETA
static const uint8_t gost_r3410_2012_256_paramseta_oid[] = {
    0x2a, 0x85, 0x03, 0x07, 0x01, 0x02, 0x01, 0x01, 0x01};
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_256_PARAMSETB
static const uint8_t gost_r3410_2012_256_paramsetb_oid[] = {
    0x2a, 0x85, 0x03, 0x07, 0x01, 0x02, 0x01, 0x01, 0x02};
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_256_PARAMSETC
static const uint8_t gost_r3410_2012_256_paramsetc_oid[] = {
    0x2a, 0x85, 0x03, 0x07, 0x01, 0x02, 0x01, 0x01, 0x03};
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_256_PARAMSETD
static const uint8_t gost_r3410_2012_256_paramsetd_oid[] = {
    0x2a, 0x85, 0x03, 0x07, 0x01, 0x02, 0x01, 0x01, 0x04};
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_512_PARAMSETA
static const uint8_t gost_r3410_2012_512_paramseta_oid[] = {
    0x2a, 0x85, 0x03, 0x07, 0x01, 0x02, 0x01, 0x02, 0x01};
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_512_PARAMSETB
static const uint8_t gost_r3410_2012_512_paramsetb_oid[] = {
    0x2a, 0x85, 0x03, 0x07, 0x01, 0x02, 0x01, 0x02, 0x02};
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_512_PARAMSETC
static const uint8_t gost_r3410_2012_512_paramsetc_oid[] = {
    0x2a, 0x85, 0x03, 0x07, 0x01, 0x02, 0x01, 0x02, 0x03};
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_512_PARAMSETTEST
static const uint8_t gost_r3410_2012_512_paramsettest_oid[] = {
    0x2a, 0x85, 0x03, 0x07, 0x01, 0x02, 0x01, 0x02, 0x00};
#endif
#ifdef ECC99_WITH_BIGN256V1
static const uint8_t bign256v1_oid[] = {
    0x2a, 0x70, 0x00, 0x02, 0x00, 0x22, 0x65, 0x2d, 0x03, 0x01};
#endif
#ifdef ECC99_WITH_BIGN384V1
static const uint8_t bign384v1_oid[] = {
    0x2a, 0x70, 0x00, 0x02, 0x00, 0x22, 0x65, 0x2d, 0x03, 0x02};
#endif
#ifdef ECC99_WITH_BIGN512V1
static const uint8_t bign512v1_oid[] = {
    0x2a, 0x70, 0x00, 0x02, 0x00, 0x22, 0x65, 0x2d, 0x03, 0x03};
#endif
#ifdef ECC99_WITH_CURVE25519
static const uint8_t curve25519_oid[] = {
    0x2b, 0x65, 0x6e};
#endif
#ifdef ECC99_WITH_EDWARDS25519
static const uint8_t edwards25519_oid[] = {
    0x2b, 0x65, 0x70};
#endif
#ifdef ECC99_WITH_CURVE448
static const uint8_t curve448_oid[] = {
    0x2b, 0x65, 0x6f};
#endif
#ifdef ECC99_WITH_EDWARDS448
static const uint8_t edwards448_oid[] = {
    0x2b, 0x65, 0x71};
#endif

static const ecc99_curve_info curve_table[] = {
#ifdef ECC99_WITH_SECP112R1
    {&ecc99_secp112r1, "secp112r1", "",
     secp112r1_oid, 5, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP112R2
    {&ecc99_secp112r2, "secp112r2", "",
     secp112r2_oid, 5, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP128R1
    {&ecc99_secp128r1, "secp128r1", "",
     secp128r1_oid, 5, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP128R2
    {&ecc99_secp128r2, "secp128r2", "",
     secp128r2_oid, 5, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP160K1
    {&ecc99_secp160k1, "secp160k1", "SECG_K160",
     secp160k1_oid, 5, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP160R1
    {&ecc99_secp160r1, "secp160r1", "SECG_P160",
     secp160r1_oid, 5, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP160R2
    {&ecc99_secp160r2, "secp160r2", "",
     secp160r2_oid, 5, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP192K1
    {&ecc99_secp192k1, "secp192k1", "SECG_K192",
     secp192k1_oid, 5, 33, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP192R1
    {&ecc99_secp192r1, "secp192r1", "P-192 prime192v1 NIST_P192",
     secp192r1_oid, 8, 2, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SECP224K1
    {&ecc99_secp224k1, "secp224k1", "SECG_K224",
     secp224k1_oid, 5, 34, 0},
#endif
#ifdef ECC99_WITH_SECP224R1
    {&ecc99_secp224r1, "secp224r1", "P-224 NIST_P224",
     secp224r1_oid, 5, 3, 0},
#endif
#ifdef ECC99_WITH_SECP256K1
    {&ecc99_secp256k1, "secp256k1", "SECG_K256",
     secp256k1_oid, 5, 19, 0},
#endif
#ifdef ECC99_WITH_SECP256R1
    {&ecc99_secp256r1, "secp256r1", "P-256 prime256v1 NIST_P256 NIST256",
     secp256r1_oid, 8, 4, 0},
#endif
#ifdef ECC99_WITH_SECP384R1
    {&ecc99_secp384r1, "secp384r1", "P-384 NIST_P384 NIST384",
     secp384r1_oid, 5, 5, 0},
#endif
#ifdef ECC99_WITH_SECP521R1
    {&ecc99_secp521r1, "secp521r1", "P-521 NIST_P521 NIST521",
     secp521r1_oid, 5, 6, 0},
#endif
#ifdef ECC99_WITH_PRIME192V2
    {&ecc99_prime192v2, "prime192v2", "",
     prime192v2_oid, 8, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_PRIME192V3
    {&ecc99_prime192v3, "prime192v3", "",
     prime192v3_oid, 8, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_PRIME239V1
    {&ecc99_prime239v1, "prime239v1", "",
     prime239v1_oid, 8, 0, 0},
#endif
#ifdef ECC99_WITH_PRIME239V2
    {&ecc99_prime239v2, "prime239v2", "",
     prime239v2_oid, 8, 0, 0},
#endif
#ifdef ECC99_WITH_PRIME239V3
    {&ecc99_prime239v3, "prime239v3", "",
     prime239v3_oid, 8, 0, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP160R1
    {&ecc99_brainpoolp160r1, "brainpoolP160r1", "",
     brainpoolp160r1_oid, 9, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_BRAINPOOLP160T1
    {&ecc99_brainpoolp160t1, "brainpoolP160t1", "",
     brainpoolp160t1_oid, 9, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_BRAINPOOLP192R1
    {&ecc99_brainpoolp192r1, "brainpoolP192r1", "",
     brainpoolp192r1_oid, 9, 13, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_BRAINPOOLP192T1
    {&ecc99_brainpoolp192t1, "brainpoolP192t1", "",
     brainpoolp192t1_oid, 9, 35, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_BRAINPOOLP224R1
    {&ecc99_brainpoolp224r1, "brainpoolP224r1", "",
     brainpoolp224r1_oid, 9, 7, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP224T1
    {&ecc99_brainpoolp224t1, "brainpoolP224t1", "",
     brainpoolp224t1_oid, 9, 36, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP256R1
    {&ecc99_brainpoolp256r1, "brainpoolP256r1", "BSI_P256",
     brainpoolp256r1_oid, 9, 8, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP256T1
    {&ecc99_brainpoolp256t1, "brainpoolP256t1", "",
     brainpoolp256t1_oid, 9, 37, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP320R1
    {&ecc99_brainpoolp320r1, "brainpoolP320r1", "",
     brainpoolp320r1_oid, 9, 38, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP320T1
    {&ecc99_brainpoolp320t1, "brainpoolP320t1", "",
     brainpoolp320t1_oid, 9, 39, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP384R1
    {&ecc99_brainpoolp384r1, "brainpoolP384r1", "",
     brainpoolp384r1_oid, 9, 12, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP384T1
    {&ecc99_brainpoolp384t1, "brainpoolP384t1", "",
     brainpoolp384t1_oid, 9, 40, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP512R1
    {&ecc99_brainpoolp512r1, "brainpoolP512r1", "",
     brainpoolp512r1_oid, 9, 9, 0},
#endif
#ifdef ECC99_WITH_BRAINPOOLP512T1
    {&ecc99_brainpoolp512t1, "brainpoolP512t1", "",
     brainpoolp512t1_oid, 9, 41, 0},
#endif
#ifdef ECC99_WITH_FRP256V1
    {&ecc99_frp256v1, "FRP256v1", "ANSSI",
     frp256v1_oid, 10, 1, 0},
#endif
#ifdef ECC99_WITH_SM2P256V1
    {&ecc99_sm2p256v1, "sm2p256v1", "SM2",
     sm2p256v1_oid, 8, 17, 0},
#endif
#ifdef ECC99_WITH_GOST256
    {&ecc99_gost256, "gost256", "",
     NULL, 0, 10, ECC99_CURVE_TEST_ONLY},
#endif
#ifdef ECC99_WITH_GOST512
    {&ecc99_gost512, "gost512", "",
     NULL, 0, 11, ECC99_CURVE_TEST_ONLY},
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_TESTPARAMSET
    {&ecc99_gost_r3410_2001_testparamset, "gost_R3410_2001_TestParamSet", "id-GostR3410-2001-TestParamSet",
     gost_r3410_2001_testparamset_oid, 7, 20, ECC99_CURVE_TEST_ONLY},
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_A_PARAMSET
    {&ecc99_gost_r3410_2001_cryptopro_a_paramset, "gost_R3410_2001_CryptoPro_A_ParamSet", "id-GostR3410-2001-CryptoPro-A-ParamSet",
     gost_r3410_2001_cryptopro_a_paramset_oid, 7, 21, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_B_PARAMSET
    {&ecc99_gost_r3410_2001_cryptopro_b_paramset, "gost_R3410_2001_CryptoPro_B_ParamSet", "id-GostR3410-2001-CryptoPro-B-ParamSet",
     gost_r3410_2001_cryptopro_b_paramset_oid, 7, 22, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_C_PARAMSET
    {&ecc99_gost_r3410_2001_cryptopro_c_paramset, "gost_R3410_2001_CryptoPro_C_ParamSet", "id-GostR3410-2001-CryptoPro-C-ParamSet",
     gost_r3410_2001_cryptopro_c_paramset_oid, 7, 23, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHA_PARAMSET
    {&ecc99_gost_r3410_2001_cryptopro_xcha_paramset, "gost_R3410_2001_CryptoPro_XchA_ParamSet", "id-GostR3410-2001-CryptoPro-XchA-ParamSet",
     gost_r3410_2001_cryptopro_xcha_paramset_oid, 7, 24, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHB_PARAMSET
    {&ecc99_gost_r3410_2001_cryptopro_xchb_paramset, "gost_R3410_2001_CryptoPro_XchB_ParamSet", "id-GostR3410-2001-CryptoPro-XchB-ParamSet",
     gost_r3410_2001_cryptopro_xchb_paramset_oid, 7, 25, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_256_PARAMSETA
    {&ecc99_gost_r3410_2012_256_paramseta, "gost_R3410_2012_256_paramSetA", "id-tc26-gost-3410-2012-256-paramSetA",
     gost_r3410_2012_256_paramseta_oid, 9, 18, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_256_PARAMSETB
    {&ecc99_gost_r3410_2012_256_paramsetb, "gost_R3410_2012_256_paramSetB", "id-tc26-gost-3410-2012-256-paramSetB",
     gost_r3410_2012_256_paramsetb_oid, 9, 26, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_256_PARAMSETC
    {&ecc99_gost_r3410_2012_256_paramsetc, "gost_R3410_2012_256_paramSetC", "id-tc26-gost-3410-2012-256-paramSetC",
     gost_r3410_2012_256_paramsetc_oid, 9, 27, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_256_PARAMSETD
    {&ecc99_gost_r3410_2012_256_paramsetd, "gost_R3410_2012_256_paramSetD", "id-tc26-gost-3410-2012-256-paramSetD",
     gost_r3410_2012_256_paramsetd_oid, 9, 28, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_512_PARAMSETA
    {&ecc99_gost_r3410_2012_512_paramseta, "gost_R3410_2012_512_paramSetA", "id-tc26-gost-3410-2012-512-paramSetA",
     gost_r3410_2012_512_paramseta_oid, 9, 30, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_512_PARAMSETB
    {&ecc99_gost_r3410_2012_512_paramsetb, "gost_R3410_2012_512_paramSetB", "id-tc26-gost-3410-2012-512-paramSetB",
     gost_r3410_2012_512_paramsetb_oid, 9, 31, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_512_PARAMSETC
    {&ecc99_gost_r3410_2012_512_paramsetc, "gost_R3410_2012_512_paramSetC", "id-tc26-gost-3410-2012-512-paramSetC",
     gost_r3410_2012_512_paramsetc_oid, 9, 32, 0},
#endif
#ifdef ECC99_WITH_GOST_R3410_2012_512_PARAMSETTEST
    {&ecc99_gost_r3410_2012_512_paramsettest, "gost_R3410_2012_512_paramSetTest", "id-tc26-gost-3410-2012-512-paramSetTest",
     gost_r3410_2012_512_paramsettest_oid, 9, 29, ECC99_CURVE_TEST_ONLY},
#endif
#ifdef ECC99_WITH_BIGN256V1
    {&ecc99_bign256v1, "BIGN256V1", "bign-curve256v1",
     bign256v1_oid, 10, 42, 0},
#endif
#ifdef ECC99_WITH_BIGN384V1
    {&ecc99_bign384v1, "BIGN384V1", "bign-curve384v1",
     bign384v1_oid, 10, 43, 0},
#endif
#ifdef ECC99_WITH_BIGN512V1
    {&ecc99_bign512v1, "BIGN512V1", "bign-curve512v1",
     bign512v1_oid, 10, 44, 0},
#endif
#ifdef ECC99_WITH_CURVE22103
    {&ecc99_curve22103, "Curve22103", "",
     NULL, 0, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_CURVE4417
    {&ecc99_curve4417, "Curve4417", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_CURVE1174
    {&ecc99_curve1174, "Curve1174", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_CURVE25519_WEIERSTRASS
    {&ecc99_curve25519_weierstrass, "curve25519_weierstrass", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_CURVE67254
    {&ecc99_curve67254, "Curve67254", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_CURVE383187
    {&ecc99_curve383187, "Curve383187", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_CURVE511187
    {&ecc99_curve511187, "Curve511187", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_BN_P158
    {&ecc99_bn_p158, "BN_P158", "",
     NULL, 0, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_BN_P254
    {&ecc99_bn_p254, "BN_P254", "BN254N Fp254BNb",
     NULL, 0, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_BN_P256
    {&ecc99_bn_p256, "BN_P256", "",
     NULL, 0, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_BN_P382
    {&ecc99_bn_p382, "BN_P382", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_BN_P638
    {&ecc99_bn_p638, "BN_P638", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_BLS12_381
    {&ecc99_bls12_381, "BLS12-381", "B12_P381",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_B12_P455
    {&ecc99_b12_p455, "B12_P455", "BLS12-455",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_B12_P638
    {&ecc99_b12_p638, "B12_P638", "BLS12-638",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_B24_P477
    {&ecc99_b24_p477, "B24_P477", "BLS24-477",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_KSS_P508
    {&ecc99_kss_p508, "KSS_P508", "K18_P508",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_MIRACL_KSS18
    {&ecc99_miracl_kss18, "MIRACL_KSS18", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_MIRACL_CP2
    {&ecc99_miracl_cp2, "MIRACL_CP2", "",
     NULL, 0, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_MIRACL_MNT6
    {&ecc99_miracl_mnt6, "MIRACL_MNT6", "",
     NULL, 0, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_SS_P1536
    {&ecc99_ss_p1536, "SS_P1536", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_CURVE25519
    {&ecc99_curve25519, "curve25519", "X25519",
     curve25519_oid, 3, 0, 0},
#endif
#ifdef ECC99_WITH_EDWARDS25519
    {&ecc99_edwards25519, "edwards25519", "Ed25519",
     edwards25519_oid, 3, 0, 0},
#endif
#ifdef ECC99_WITH_CURVE448
    {&ecc99_curve448, "curve448", "X448",
     curve448_oid, 3, 0, 0},
#endif
#ifdef ECC99_WITH_EDWARDS448
    {&ecc99_edwards448, "edwards448", "Ed448 GOLDILOCKS",
     edwards448_oid, 3, 0, 0},
#endif
#ifdef ECC99_WITH_C41417
    {&ecc99_c41417, "C41417", "Curve41417",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_HIFIVE
    {&ecc99_hifive, "HIFIVE", "Ed3363",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_NUMS256W
    {&ecc99_nums256w, "NUMS256W", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_NUMS256E
    {&ecc99_nums256e, "NUMS256E", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_NUMS384W
    {&ecc99_nums384w, "NUMS384W", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_NUMS384E
    {&ecc99_nums384e, "NUMS384E", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_NUMS512W
    {&ecc99_nums512w, "NUMS512W", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_NUMS512E
    {&ecc99_nums512e, "NUMS512E", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_BLS12_383
    {&ecc99_bls12_383, "BLS12-383", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_ALT_BN128
    {&ecc99_alt_bn128, "alt_bn128", "bn128 BN254_ETH",
     NULL, 0, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_FP256BN
    {&ecc99_fp256bn, "Fp256BN", "TPM_ECC_BN_P256",
     NULL, 0, 0, ECC99_CURVE_WEAK},
#endif
#ifdef ECC99_WITH_BN462
    {&ecc99_bn462, "BN462", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_BLS24_479
    {&ecc99_bls24_479, "BLS24-479", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_BLS48_581
    {&ecc99_bls48_581, "BLS48-581", "",
     NULL, 0, 0, 0},
#endif
#ifdef ECC99_WITH_WEI25519
    {&ecc99_wei25519, "wei25519", "",
     NULL, 0, 14, 0},
#endif
#ifdef ECC99_WITH_WEI448
    {&ecc99_wei448, "wei448", "",
     NULL, 0, 15, 0},
#endif
#ifdef ECC99_WITH_SM2P256TEST
    {&ecc99_sm2p256test, "sm2p256test", "",
     NULL, 0, 16, ECC99_CURVE_TEST_ONLY},
#endif
};

#endif
