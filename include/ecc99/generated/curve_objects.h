/* Declares every curve. Only those in the configuration are defined, and can be linked.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_GENERATED_CURVE_OBJECTS_H
#define ECC99_GENERATED_CURVE_OBJECTS_H

extern const ecc99_curve ecc99_secp112r1; /* SEC 2 */
extern const ecc99_curve ecc99_secp112r2; /* SEC 2 */
extern const ecc99_curve ecc99_secp128r1; /* SEC 2 */
extern const ecc99_curve ecc99_secp128r2; /* SEC 2 */
extern const ecc99_curve ecc99_secp160k1; /* SEC 2 */
extern const ecc99_curve ecc99_secp160r1; /* SEC 2 */
extern const ecc99_curve ecc99_secp160r2; /* SEC 2 */
extern const ecc99_curve ecc99_secp192k1; /* SEC 2 */
extern const ecc99_curve ecc99_secp192r1; /* SEC 2 */
extern const ecc99_curve ecc99_secp224k1; /* SEC 2 */
extern const ecc99_curve ecc99_secp224r1; /* SEC 2 */
extern const ecc99_curve ecc99_secp256k1; /* SEC 2 */
extern const ecc99_curve ecc99_secp256r1; /* SEC 2 */
extern const ecc99_curve ecc99_secp384r1; /* SEC 2 */
extern const ecc99_curve ecc99_secp521r1; /* SEC 2 */
extern const ecc99_curve ecc99_prime192v2; /* ANSI X9.62 */
extern const ecc99_curve ecc99_prime192v3; /* ANSI X9.62 */
extern const ecc99_curve ecc99_prime239v1; /* ANSI X9.62 */
extern const ecc99_curve ecc99_prime239v2; /* ANSI X9.62 */
extern const ecc99_curve ecc99_prime239v3; /* ANSI X9.62 */
extern const ecc99_curve ecc99_brainpoolp160r1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp160t1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp192r1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp192t1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp224r1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp224t1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp256r1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp256t1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp320r1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp320t1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp384r1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp384t1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp512r1; /* RFC 5639 */
extern const ecc99_curve ecc99_brainpoolp512t1; /* RFC 5639 */
extern const ecc99_curve ecc99_frp256v1; /* ANSSI (JORF no. 241, 2011) */
extern const ecc99_curve ecc99_sm2p256v1; /* GB/T 32918.5 */
extern const ecc99_curve ecc99_gost256; /* GOST R 34.10-2012 example 1 (RFC 7091 section 7) */
extern const ecc99_curve ecc99_gost512; /* GOST R 34.10-2012 example 2 */
extern const ecc99_curve ecc99_gost_r3410_2001_testparamset; /* RFC 4357 */
extern const ecc99_curve ecc99_gost_r3410_2001_cryptopro_a_paramset; /* RFC 4357 */
extern const ecc99_curve ecc99_gost_r3410_2001_cryptopro_b_paramset; /* RFC 4357 */
extern const ecc99_curve ecc99_gost_r3410_2001_cryptopro_c_paramset; /* RFC 4357 */
extern const ecc99_curve ecc99_gost_r3410_2001_cryptopro_xcha_paramset; /* RFC 4357 */
extern const ecc99_curve ecc99_gost_r3410_2001_cryptopro_xchb_paramset; /* RFC 4357 */
extern const ecc99_curve ecc99_gost_r3410_2012_256_paramseta; /* RFC 7836 */
extern const ecc99_curve ecc99_gost_r3410_2012_256_paramsetb; /* TC 26 (RFC 9215) */
extern const ecc99_curve ecc99_gost_r3410_2012_256_paramsetc; /* TC 26 (RFC 9215) */
extern const ecc99_curve ecc99_gost_r3410_2012_256_paramsetd; /* TC 26 (RFC 9215) */
extern const ecc99_curve ecc99_gost_r3410_2012_512_paramseta; /* RFC 7836 */
extern const ecc99_curve ecc99_gost_r3410_2012_512_paramsetb; /* RFC 7836 */
extern const ecc99_curve ecc99_gost_r3410_2012_512_paramsetc; /* RFC 7836 */
extern const ecc99_curve ecc99_gost_r3410_2012_512_paramsettest; /* TC 26 (RFC 9215) */
extern const ecc99_curve ecc99_bign256v1; /* STB 34.101.45 */
extern const ecc99_curve ecc99_bign384v1; /* STB 34.101.45 */
extern const ecc99_curve ecc99_bign512v1; /* STB 34.101.45 */
extern const ecc99_curve ecc99_curve22103; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_curve4417; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_curve1174; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_curve25519_weierstrass; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_curve67254; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_curve383187; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_curve511187; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_bn_p158; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_bn_p254; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_bn_p256; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_bn_p382; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_bn_p638; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_bls12_381; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_b12_p455; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_b12_p638; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_b24_p477; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_kss_p508; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_miracl_kss18; /* MIRACL's parameters, with generators of our own */
extern const ecc99_curve ecc99_miracl_cp2; /* MIRACL's parameters, with generators of our own */
extern const ecc99_curve ecc99_miracl_mnt6; /* MIRACL's parameters, with generators of our own */
extern const ecc99_curve ecc99_ss_p1536; /* RELIC's parameters of January 2019 */
extern const ecc99_curve ecc99_curve25519; /* RFC 7748 section 4.1 */
extern const ecc99_curve ecc99_edwards25519; /* RFC 7748 section 4.1, RFC 8032 section 5.1 */
extern const ecc99_curve ecc99_curve448; /* RFC 7748 section 4.2 */
extern const ecc99_curve ecc99_edwards448; /* RFC 7748 section 4.2, RFC 8032 section 5.2 */
extern const ecc99_curve ecc99_c41417; /* Bernstein, Chuengsatiansup, Lange (ePrint 2014/526) */
extern const ecc99_curve ecc99_hifive; /* Scott (ePrint 2015/991) */
extern const ecc99_curve ecc99_nums256w; /* Microsoft NUMS curves */
extern const ecc99_curve ecc99_nums256e; /* Microsoft NUMS curves */
extern const ecc99_curve ecc99_nums384w; /* Microsoft NUMS curves */
extern const ecc99_curve ecc99_nums384e; /* Microsoft NUMS curves */
extern const ecc99_curve ecc99_nums512w; /* Microsoft NUMS curves */
extern const ecc99_curve ecc99_nums512e; /* Microsoft NUMS curves */
extern const ecc99_curve ecc99_bls12_383; /* MIRACL Core's parameters */
extern const ecc99_curve ecc99_alt_bn128; /* EIP-196, EIP-197 */
extern const ecc99_curve ecc99_fp256bn; /* ISO/IEC 15946-5 */
extern const ecc99_curve ecc99_bn462; /* draft-irtf-cfrg-pairing-friendly-curves */
extern const ecc99_curve ecc99_bls24_479; /* MIRACL Core's parameters */
extern const ecc99_curve ecc99_bls48_581; /* draft-irtf-cfrg-pairing-friendly-curves */
extern const ecc99_curve ecc99_wei25519; /* draft-ietf-lwig-curve-representations */
extern const ecc99_curve ecc99_wei448; /* draft-ietf-lwig-curve-representations */
extern const ecc99_curve ecc99_sm2p256test; /* the example curve of GB/T 32918 */

#endif
