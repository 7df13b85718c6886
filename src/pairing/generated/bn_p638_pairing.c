/* The pairing of BN_P638.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_BN_P638
static const ecc99_word p[] = {
    ECC99_WORDS(0x00000000, 0x00000067), ECC99_WORDS(0xffffffff, 0xffffece0),
    ECC99_WORDS(0x0000004c, 0x80015acd), ECC99_WORDS(0xfffff51f, 0xfff4eb80),
    ECC99_WORDS(0xc0008652, 0x0021e55b), ECC99_WORDS(0xfffdd0e0, 0x0008de55),
    ECC99_WORDS(0x3fff9487, 0x0000d52f), ECC99_WORDS(0xfffff942, 0xd000165e),
    ECC99_WORDS(0x7fffffb8, 0x000001d3), ECC99_WORDS(0x23fffffd, 0xc000000d),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xa19430bf, 0x2b2f5227), ECC99_WORDS(0xf598d8a4, 0xb48b9102),
    ECC99_WORDS(0x6004e38b, 0x68eeee4c), ECC99_WORDS(0x3a2f454b, 0x2c437647),
    ECC99_WORDS(0x612285e3, 0xfdd8ea75), ECC99_WORDS(0x697f87a2, 0x43b93508),
    ECC99_WORDS(0xbc5c481b, 0x9080fe0f), ECC99_WORDS(0x981685ec, 0x958f4eb0),
    ECC99_WORDS(0x2437c11d, 0x9f98da83), ECC99_WORDS(0x0bd442fa, 0x5b1da7be),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x00000000, 0x00000061), ECC99_WORDS(0xffffffff, 0xffffeda0),
    ECC99_WORDS(0x00000049, 0x800154d9), ECC99_WORDS(0xfffff54f, 0xfff4eac0),
    ECC99_WORDS(0x60008655, 0x0021e555), ECC99_WORDS(0xfffdd0e0, 0x0008de55),
    ECC99_WORDS(0x3fff9487, 0x0000d52f), ECC99_WORDS(0xfffff942, 0xd000165e),
    ECC99_WORDS(0x7fffffb8, 0x000001d3), ECC99_WORDS(0x23fffffd, 0xc000000d),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x3520f4dd, 0x54101dc4), ECC99_WORDS(0x26cdb684, 0x729f3a43),
    ECC99_WORDS(0x146f0e77, 0x2080c8e0), ECC99_WORDS(0xd8957773, 0xd7deca81),
    ECC99_WORDS(0x533c4ec2, 0x3874c9bb), ECC99_WORDS(0x0a6f3e0a, 0x41c0ed0e),
    ECC99_WORDS(0x0d257a80, 0xe1ef5e67), ECC99_WORDS(0x7d50c3e9, 0x9283efa8),
    ECC99_WORDS(0x7cbe9a47, 0xf49731ed), ECC99_WORDS(0x0cb898f5, 0xc86631a3),
};
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000002), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000066), ECC99_WORDS(0xffffffff, 0xffffece0),
    ECC99_WORDS(0x0000004c, 0x80015acd), ECC99_WORDS(0xfffff51f, 0xfff4eb80),
    ECC99_WORDS(0xc0008652, 0x0021e55b), ECC99_WORDS(0xfffdd0e0, 0x0008de55),
    ECC99_WORDS(0x3fff9487, 0x0000d52f), ECC99_WORDS(0xfffff942, 0xd000165e),
    ECC99_WORDS(0x7fffffb8, 0x000001d3), ECC99_WORDS(0x23fffffd, 0xc000000d),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0xef16bac2, 0x438b1dd3), ECC99_WORDS(0xd39606ca, 0x97025aa6),
    ECC99_WORDS(0x7542f793, 0xc8fea25a), ECC99_WORDS(0x4aa03235, 0x2a4d7d66),
    ECC99_WORDS(0xc3d2f645, 0x328c9455), ECC99_WORDS(0xd190ed74, 0xc3d6229b),
    ECC99_WORDS(0x5c5126f0, 0xf55f67a7), ECC99_WORDS(0xfb5eef49, 0x92e052bc),
    ECC99_WORDS(0xe3cd291c, 0x9c1a9116), ECC99_WORDS(0x0c6ba961, 0x2456eff0),
    ECC99_WORDS(0xb12e3b5a, 0xffc222bb), ECC99_WORDS(0x7b42c6e8, 0x9a1e92f3),
    ECC99_WORDS(0x774c0cd2, 0x4ba091a3), ECC99_WORDS(0xa6461f5d, 0x2dcac172),
    ECC99_WORDS(0xa534f3f5, 0x9763a1f6), ECC99_WORDS(0x27a45523, 0x200bf6fd),
    ECC99_WORDS(0x2decb3fe, 0x8ffe58a0), ECC99_WORDS(0xb4ad01cc, 0x67a8ba71),
    ECC99_WORDS(0xd77cff94, 0xb7226eff), ECC99_WORDS(0x17be713d, 0x379d46f3),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x323ae9ca, 0xedd021ec), ECC99_WORDS(0x1a3a8a13, 0xa37c9807),
    ECC99_WORDS(0xd388c6c5, 0xd04c821f), ECC99_WORDS(0x4b61b9b8, 0x22c3c217),
    ECC99_WORDS(0x29d6ca87, 0x3effb27c), ECC99_WORDS(0x2adaaa94, 0xca54fc4a),
    ECC99_WORDS(0x78e944e2, 0x35448221), ECC99_WORDS(0x6b96083e, 0x943230d5),
    ECC99_WORDS(0x8a75e6c4, 0xd2c6561b), ECC99_WORDS(0x0e4197b3, 0x0e3a9dd9),
    ECC99_WORDS(0xa908a9b3, 0x19d5faef), ECC99_WORDS(0xe92369f6, 0x81543f23),
    ECC99_WORDS(0x8ed3bfa4, 0xe22db0ec), ECC99_WORDS(0x24dc757a, 0xd720f4de),
    ECC99_WORDS(0x56902d2d, 0x51ab93d2), ECC99_WORDS(0xd034ec0e, 0x92385445),
    ECC99_WORDS(0x1b44cab9, 0x496e2ead), ECC99_WORDS(0x3deb05de, 0xf170dfd7),
    ECC99_WORDS(0xfe4ec59b, 0x49f40e04), ECC99_WORDS(0x1a650343, 0xacef6895),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0x6b1ffcee, 0x2afc4eff), ECC99_WORDS(0x016ff852, 0x5844839c),
    ECC99_WORDS(0xfc21c2ad, 0x7a484f6e), ECC99_WORDS(0x3e155d83, 0x3ba8b7df),
    ECC99_WORDS(0x57953378, 0xa70a4a00), ECC99_WORDS(0xc67ba28a, 0x2e7622d1),
    ECC99_WORDS(0x6bc872a2, 0xfc8c031b), ECC99_WORDS(0x0f469905, 0x650178e0),
    ECC99_WORDS(0x605555fa, 0x24388894), ECC99_WORDS(0x06c1ea1b, 0xc1ea1cec),
    ECC99_WORDS(0xcd57ee13, 0x5a04d0e6), ECC99_WORDS(0xc3a5ca18, 0xed83bbfe),
    ECC99_WORDS(0xb59c98c2, 0x1d9a370c), ECC99_WORDS(0x91fadda4, 0x17ee49d3),
    ECC99_WORDS(0x18764cda, 0x19ea187c), ECC99_WORDS(0xc2953a52, 0x23151481),
    ECC99_WORDS(0x2050e46b, 0x530cfdd0), ECC99_WORDS(0x00757338, 0xa10622d0),
    ECC99_WORDS(0x4e6561cd, 0x64230e11), ECC99_WORDS(0x029d8647, 0x8224596b),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x39e77ac5, 0x5b3b56fc), ECC99_WORDS(0x1fac6059, 0x37800369),
    ECC99_WORDS(0x276527bd, 0x9305d160), ECC99_WORDS(0x4e7f2109, 0x16ecfb4a),
    ECC99_WORDS(0xe5f85836, 0x8205063c), ECC99_WORDS(0xad53037c, 0x4b14fd06),
    ECC99_WORDS(0xd5d1e582, 0x8f5f6021), ECC99_WORDS(0x208f3839, 0xc32a1de9),
    ECC99_WORDS(0x5cf76be9, 0xd85ceb53), ECC99_WORDS(0x07a66084, 0xac9fd33d),
    ECC99_WORDS(0xee245b32, 0xdad84316), ECC99_WORDS(0xe354fb33, 0xdae2736a),
    ECC99_WORDS(0x45a145b1, 0x3c705e00), ECC99_WORDS(0x8eff924c, 0x21541086),
    ECC99_WORDS(0x79bf2ef2, 0x9c3ca962), ECC99_WORDS(0x7cb50260, 0x51fb2e3a),
    ECC99_WORDS(0x73cdd972, 0xecb39208), ECC99_WORDS(0x3519b5b6, 0xa426df61),
    ECC99_WORDS(0x29cda75b, 0x2733a9f4), ECC99_WORDS(0x09776060, 0x0c3dcd31),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0xd2f8331f, 0xe4b0f85b), ECC99_WORDS(0xdb9f79b6, 0xf8ed2f6b),
    ECC99_WORDS(0x0b33b484, 0xe0794e06), ECC99_WORDS(0x4689fd95, 0x3f9dde59),
    ECC99_WORDS(0x51250dcb, 0xe85d1ed9), ECC99_WORDS(0x64c0bfcf, 0xbf9682fb),
    ECC99_WORDS(0x2ce83596, 0xc201b5b1), ECC99_WORDS(0x21b5f630, 0x4718233e),
    ECC99_WORDS(0x9c674d00, 0xc8833d9a), ECC99_WORDS(0x22df6d0f, 0x536cb561),
    ECC99_WORDS(0xa5f0663f, 0xc961f04f), ECC99_WORDS(0xb73ef36d, 0xf1da71f7),
    ECC99_WORDS(0x166768bd, 0x40f1413f), ECC99_WORDS(0x8d14060a, 0x7f46d132),
    ECC99_WORDS(0xe2499545, 0xd0985856), ECC99_WORDS(0xc983aebf, 0x7f2427a0),
    ECC99_WORDS(0x19d0d6a6, 0x84029632), ECC99_WORDS(0x436bf31d, 0xbe30301e),
    ECC99_WORDS(0xb8ce9a49, 0x91067960), ECC99_WORDS(0x21beda20, 0xe6d96ab5),
};
static const int8_t u_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
};
static const int8_t loop_digits[] = {
    1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, -1, 0, 1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 1, 0, -1, 0,
};
extern const ecc99_map ecc99_bn_p638_g1_constants, ecc99_bn_p638_g2_constants;

const ecc99_pairing ecc99_bn_p638_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x254813e22cbce4a9) & (ecc99_word)-1),
          638, ECC99_WORDS_FOR(638)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x5c5f02a3a0fd5c5f) & (ecc99_word)-1),
          638, ECC99_WORDS_FOR(638)},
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
    .curve = &ecc99_bn_p638,
    .map[0] = &ecc99_bn_p638_g1_constants,
    .suite = {"BNP638G1_XMD:SHA-256_SVDW_", "BNP638G2_XMD:SHA-256_SVDW_"},
    .line_count = 169,
    .xi = 2,
    .family = ECC99_BN,
    .m_twist = 0,
    .compresses = 1,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_bn_p638_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
