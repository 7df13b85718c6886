/* The pairing of BN_P256.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_BN_P256
static const ecc99_word p[] = {
    ECC99_WORDS(0x42bc818f, 0x95e3e6af), ECC99_WORDS(0xb0001f44, 0xb6b88bf1),
    ECC99_WORDS(0x22000000, 0x85fd5480), ECC99_WORDS(0xb6400000, 0x0000ff2f),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xb93dd800, 0x67dce56a), ECC99_WORDS(0x2888fc47, 0x88af0b90),
    ECC99_WORDS(0x05b2cb12, 0xb8450d46), ECC99_WORDS(0x27a845a7, 0x991cc742),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0xc2bc818f, 0x7b6bef99), ECC99_WORDS(0xd8001f44, 0xb6b7f4b7),
    ECC99_WORDS(0x22000000, 0x85fd547f), ECC99_WORDS(0xb6400000, 0x0000ff2f),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x1cf68795, 0x2b78392b), ECC99_WORDS(0x3352b268, 0xf246320b),
    ECC99_WORDS(0x782bdfa3, 0x335c2dd9), ECC99_WORDS(0x6dc79387, 0xdc72edb5),
};
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000004), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x42bc818f, 0x95e3e6ae), ECC99_WORDS(0xb0001f44, 0xb6b88bf1),
    ECC99_WORDS(0x22000000, 0x85fd5480), ECC99_WORDS(0xb6400000, 0x0000ff2f),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x479bd576, 0x92904538), ECC99_WORDS(0xdd396e90, 0x46424fc5),
    ECC99_WORDS(0x66739cf2, 0x3dafaca9), ECC99_WORDS(0x0c77ae4a, 0x1d6e1451),
    ECC99_WORDS(0xa8d32f81, 0x9a544f51), ECC99_WORDS(0x3d1bc119, 0xb4d95721),
    ECC99_WORDS(0x8a9198fd, 0x8d76e201), ECC99_WORDS(0x8d1705b4, 0x5d9eaad7),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0xf9b8c794, 0x064d73a7), ECC99_WORDS(0x57035881, 0x4e28a04e),
    ECC99_WORDS(0xe458a495, 0x9ef7d61b), ECC99_WORDS(0xa906e963, 0xe4988478),
    ECC99_WORDS(0xc732cf3e, 0x1016dee7), ECC99_WORDS(0x07acd2cb, 0xce9e9253),
    ECC99_WORDS(0x271624b3, 0xf0cc1ce6), ECC99_WORDS(0xa033144c, 0xa161e3e3),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0x307da4b8, 0xe8c77283), ECC99_WORDS(0x93c9703d, 0x45c54ce0),
    ECC99_WORDS(0xc14b6bc2, 0x07d41dac), ECC99_WORDS(0x0401e51a, 0x43434ac8),
    ECC99_WORDS(0x8fc6ff8f, 0xa6e9df7b), ECC99_WORDS(0x69d08046, 0xa527ea83),
    ECC99_WORDS(0xae6fef57, 0x02b33474), ECC99_WORDS(0x82e8dd9d, 0x02939066),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x0a91ae86, 0x59c2d6a1), ECC99_WORDS(0x6dd9415b, 0x5d22f0a0),
    ECC99_WORDS(0x79886230, 0xcaded8d1), ECC99_WORDS(0x13024e08, 0x5465d756),
    ECC99_WORDS(0x9997a253, 0xfe98ef74), ECC99_WORDS(0x5bef8c84, 0x12e3f6e7),
    ECC99_WORDS(0xef28c0e7, 0xd31f7ff7), ECC99_WORDS(0xa16d4832, 0xba304bd1),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0x3c7e1a2b, 0xca46fb94), ECC99_WORDS(0x3f4aa3de, 0x499d56e9),
    ECC99_WORDS(0x86ebab35, 0xd589eecb), ECC99_WORDS(0x1d4b75dd, 0xaf22b460),
    ECC99_WORDS(0xf1f868af, 0x291bee50), ECC99_WORDS(0xfd2a8f79, 0x26755ba4),
    ECC99_WORDS(0x1baeacd7, 0x5627bb2c), ECC99_WORDS(0x752dd776, 0xbc8ad182),
};
static const int8_t u_digits[] = {
    -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, -1, 0, 0, 0, -1, 0, 1, 0, -1, 0, 0, 1, 0, 1,
};
static const int8_t loop_digits[] = {
    -1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, -1, -1, 0, 0, -1, 0, 0, -1, -1, 0, -1, 0, 0, 0, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, 0, -1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 1, 0, 1, 0, -1, 0, 0, -1, 0, 1, 0, 0, -1, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 1, 0, -1, 0, 1, 0, 1, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0,
    -1, 0, 0, 1, 0, -1, 0, -1, 0,
};
extern const ecc99_map ecc99_bn_p256_g1_constants, ecc99_bn_p256_g2_constants;

const ecc99_pairing ecc99_bn_p256_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x163eadf9e1facfb1) & (ecc99_word)-1),
          256, ECC99_WORDS_FOR(256)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x8af3ae455ef60b57) & (ecc99_word)-1),
          256, ECC99_WORDS_FOR(256)},
    .twist.a = twist_a_words,
    .twist.b = twist_b_words,
    .twist.gx = twist_gx_words,
    .twist.gy = twist_gy_words,
    .frobenius = frobenius_words,
    .psi_x = psi_x_words,
    .psi_y = psi_y_words,
    .u = {u_digits, sizeof u_digits},
    .loop = {loop_digits, sizeof loop_digits},
    .psi_factor = {psi_factor_digits, sizeof psi_factor_digits},
    .curve = &ecc99_bn_p256,
    .map[0] = &ecc99_bn_p256_g1_constants,
    .suite = {"BNP256G1_XMD:SHA-256_SVDW_", "BNP256G2_XMD:SHA-256_SVDW_"},
    .line_count = 74,
    .xi = 4,
    .family = ECC99_BN,
    .m_twist = 0,
    .compresses = 0,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_bn_p256_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
