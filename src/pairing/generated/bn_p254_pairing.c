/* The pairing of BN_P254.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_BN_P254
static const ecc99_word p[] = {
    ECC99_WORDS(0xa7000000, 0x00000013), ECC99_WORDS(0x61210000, 0x00000013),
    ECC99_WORDS(0xba344d80, 0x00000008), ECC99_WORDS(0x25236482, 0x40000001),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xb3e88674, 0x5370473d), ECC99_WORDS(0x55efbf6e, 0x8c1cc3f1),
    ECC99_WORDS(0x281e3a1b, 0x7f86954f), ECC99_WORDS(0x1b0a32fd, 0xf6403a3d),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0xa1000000, 0x0000000d), ECC99_WORDS(0xff9f8000, 0x00000010),
    ECC99_WORDS(0xba344d80, 0x00000007), ECC99_WORDS(0x25236482, 0x40000001),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xdf8596b6, 0xf40aa7a1), ECC99_WORDS(0xe0885092, 0xe2231ec3),
    ECC99_WORDS(0xc300765b, 0x575d5a78), ECC99_WORDS(0x24e8b3bc, 0x325f9035),
};
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000001), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0xa7000000, 0x00000012), ECC99_WORDS(0x61210000, 0x00000013),
    ECC99_WORDS(0xba344d80, 0x00000008), ECC99_WORDS(0x25236482, 0x40000001),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x91ee4224, 0xc803fb2b), ECC99_WORDS(0xa4648bbb, 0x4898bf0d),
    ECC99_WORDS(0xeb8d8c7e, 0x8c61edb6), ECC99_WORDS(0x061a10bb, 0x519eb62f),
    ECC99_WORDS(0x0d8c34c1, 0xe7d54cf3), ECC99_WORDS(0x1f4d746b, 0xae3784b7),
    ECC99_WORDS(0x310aa78c, 0x5982aa5b), ECC99_WORDS(0x0516aaf9, 0xba737833),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x19f0e078, 0x91cd2b9a), ECC99_WORDS(0x29bd0ae6, 0xbdbe09bd),
    ECC99_WORDS(0x9a90e096, 0x698c8223), ECC99_WORDS(0x021897a0, 0x6baf9343),
    ECC99_WORDS(0x8a2d1aec, 0x6b3ace9b), ECC99_WORDS(0xb09006ff, 0xd739c957),
    ECC99_WORDS(0x8f6d4456, 0xf5f38d37), ECC99_WORDS(0x0ebb2b0e, 0x7c8b1526),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0xe17de6c0, 0x6f2a6de9), ECC99_WORDS(0x85097492, 0x4d3f77c2),
    ECC99_WORDS(0xb6499b50, 0xa846953f), ECC99_WORDS(0x1b377619, 0x212e7c8c),
    ECC99_WORDS(0xc582193f, 0x90d5922a), ECC99_WORDS(0xdc178b6d, 0xb2c08850),
    ECC99_WORDS(0x03eab22f, 0x57b96ac8), ECC99_WORDS(0x09ebee69, 0x1ed18375),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0xd9800000, 0x0000000b), ECC99_WORDS(0x18180000, 0x0000000c),
    ECC99_WORDS(0x7080eb40, 0x00000006), ECC99_WORDS(0x25236482, 0x40000001),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0x4b1b8eea, 0xe58b81c5), ECC99_WORDS(0xa7333a0e, 0x62d78cbf),
    ECC99_WORDS(0xc69b87a8, 0x848aa075), ECC99_WORDS(0x23dfc9d1, 0xa39f4db8),
    ECC99_WORDS(0x4b1b8eea, 0xe58b81c5), ECC99_WORDS(0xa7333a0e, 0x62d78cbf),
    ECC99_WORDS(0xc69b87a8, 0x848aa075), ECC99_WORDS(0x23dfc9d1, 0xa39f4db8),
};
static const int8_t u_digits[] = {
    -1, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
};
static const int8_t loop_digits[] = {
    -1, -1, 0, 0, 0, 0, 0, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 1, 1, 0,
};
extern const ecc99_map ecc99_bn_p254_g1_constants, ecc99_bn_p254_g2_constants;

const ecc99_pairing ecc99_bn_p254_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x8435e50d79435e5) & (ecc99_word)-1),
          254, ECC99_WORDS_FOR(254)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xea3b13b13b13b13b) & (ecc99_word)-1),
          254, ECC99_WORDS_FOR(254)},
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
    .curve = &ecc99_bn_p254,
    .map[0] = &ecc99_bn_p254_g1_constants,
    .suite = {"BNP254G1_XMD:SHA-256_SVDW_", "BNP254G2_XMD:SHA-256_SVDW_"},
    .line_count = 70,
    .xi = 1,
    .family = ECC99_BN,
    .m_twist = 0,
    .compresses = 1,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_bn_p254_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
