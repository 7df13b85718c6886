/* The pairing of BN_P158.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_BN_P158
static const ecc99_word p[] = {
    ECC99_WORDS(0x419fec80, 0x0ca035c7), ECC99_WORDS(0x6ed00000, 0x7fe9c000),
    ECC99_WORDS(0x00000000, 0x24000000),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x2b748c29, 0xcf5dfd79), ECC99_WORDS(0x6030a1d0, 0x993b455f),
    ECC99_WORDS(0x00000000, 0x0cd8fe27),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x087000e8, 0x008f0f08), ECC99_WORDS(0x854a208e, 0x22321699),
    ECC99_WORDS(0x00000000, 0x192685bf),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x087000e8, 0x008f0f08), ECC99_WORDS(0x854a208e, 0x22321699),
    ECC99_WORDS(0x00000000, 0x192685bf),
};
#endif
static const ecc99_word n[] = {
    ECC99_WORDS(0x419f5980, 0x0c9ffd81), ECC99_WORDS(0x6ed00000, 0x7fe96000),
    ECC99_WORDS(0x00000000, 0x24000000),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xe8f44fbe, 0x16df5eca), ECC99_WORDS(0xce290d40, 0x99fbe930),
    ECC99_WORDS(0x00000000, 0x0f9d6339),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x958d6c25, 0x8d3e2f15), ECC99_WORDS(0xa3d38d0e, 0x9e8bc317),
    ECC99_WORDS(0x00000000, 0x10705978),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x958d6c25, 0x8d3e2f15), ECC99_WORDS(0xa3d38d0e, 0x9e8bc317),
    ECC99_WORDS(0x00000000, 0x10705978),
};
#endif
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000004), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x419fec80, 0x0ca035c6),
    ECC99_WORDS(0x6ed00000, 0x7fe9c000), ECC99_WORDS(0x00000000, 0x24000000),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x0c12a435, 0xcb36ce6c), ECC99_WORDS(0x6dafb4ac, 0xf48c9bdd),
    ECC99_WORDS(0x00000000, 0x172c0a46), ECC99_WORDS(0xcd27cc37, 0x3114299e),
    ECC99_WORDS(0x69d7e317, 0xeb91af3d), ECC99_WORDS(0x00000000, 0x0ce02872),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x63b4a6a6, 0x6875c184), ECC99_WORDS(0xb6241576, 0x480e9654),
    ECC99_WORDS(0x00000000, 0x19a185d6), ECC99_WORDS(0xe0467f1f, 0xf32d800d),
    ECC99_WORDS(0x7bd0ab4c, 0x67c77f70), ECC99_WORDS(0x00000000, 0x074866ea),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0x1039ceb7, 0x393a41d4), ECC99_WORDS(0x5b6ac5e9, 0x0618eb6e),
    ECC99_WORDS(0x00000000, 0x1134acd7), ECC99_WORDS(0xe6918cfc, 0x81c0fb5e),
    ECC99_WORDS(0x7f420cb7, 0x6bb65f36), ECC99_WORDS(0x00000000, 0x084d061a),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x103f6bb8, 0x1f4e6538), ECC99_WORDS(0x9ef87e9b, 0x77fbb7c2),
    ECC99_WORDS(0x00000000, 0x027df84a), ECC99_WORDS(0x52e58958, 0xc4783bd3),
    ECC99_WORDS(0xdb965e25, 0x94a7889a), ECC99_WORDS(0x00000000, 0x0e1cc29c),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0xacbc75fe, 0x7f0752d7), ECC99_WORDS(0x8239a92c, 0x5ef09cee),
    ECC99_WORDS(0x00000000, 0x0e04e1d9), ECC99_WORDS(0x7151eb79, 0xef7d1595),
    ECC99_WORDS(0x9a16a4b0, 0xfbd8b3ba), ECC99_WORDS(0x00000000, 0x14138765),
};
static const int8_t u_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1,
};
static const int8_t loop_digits[] = {
    1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0,
    0, 1, 0, 0, 1, 0, -1, 0,
};
extern const ecc99_map ecc99_bn_p158_g1_constants, ecc99_bn_p158_g2_constants;

const ecc99_pairing ecc99_bn_p158_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x32d94ccd6a410409) & (ecc99_word)-1),
          158, ECC99_WORDS_FOR(158)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x910aeca80cf9bd7f) & (ecc99_word)-1),
          158, ECC99_WORDS_FOR(158)},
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
    .curve = &ecc99_bn_p158,
    .map[0] = &ecc99_bn_p158_g1_constants,
    .suite = {"BNP158G1_XMD:SHA-256_SVDW_", "BNP158G2_XMD:SHA-256_SVDW_"},
    .line_count = 46,
    .xi = 4,
    .family = ECC99_BN,
    .m_twist = 0,
    .compresses = 0,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_bn_p158_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
