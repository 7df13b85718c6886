/* The pairing of Fp256BN.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_FP256BN
static const ecc99_word p[] = {
    ECC99_WORDS(0xd3292ddb, 0xaed33013), ECC99_WORDS(0x0cdc65fb, 0x12980a82),
    ECC99_WORDS(0x46e5f25e, 0xee71a49f), ECC99_WORDS(0xffffffff, 0xfffcf0cd),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xfac8c610, 0x1092b98f), ECC99_WORDS(0xdb90d49c, 0xd7f91154),
    ECC99_WORDS(0x4f325fc7, 0x32bf3141), ECC99_WORDS(0x4de578ea, 0x0e56a005),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0xf62d536c, 0xd10b500d), ECC99_WORDS(0x0cdc65fb, 0x1299921a),
    ECC99_WORDS(0x46e5f25e, 0xee71a49e), ECC99_WORDS(0xffffffff, 0xfffcf0cd),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xaf948aa3, 0x8f4c4808), ECC99_WORDS(0xbd789efd, 0x26123232),
    ECC99_WORDS(0x117fd17c, 0xeb526be7), ECC99_WORDS(0x2bfc4998, 0xfb8f407a),
};
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000003), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000003), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0xd22616b6, 0x89c09efb), ECC99_WORDS(0xce1c539a, 0x12bf843c),
    ECC99_WORDS(0x28560f57, 0x7c28913a), ECC99_WORDS(0xfe0c3350, 0xb4c96c20),
    ECC99_WORDS(0xd269ed34, 0xa37e6a2b), ECC99_WORDS(0x24dd78e2, 0x87d03589),
    ECC99_WORDS(0xdb5ae1c6, 0x37d813b9), ECC99_WORDS(0x4ea66057, 0x738ac054),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0xe909b481, 0xbedc27ff), ECC99_WORDS(0xefcb2475, 0x8d615848),
    ECC99_WORDS(0x76770d75, 0x124e3e51), ECC99_WORDS(0x702046e7, 0xc542a3b3),
    ECC99_WORDS(0xe0128111, 0x4aad049b), ECC99_WORDS(0x8b4cbe80, 0x821a98b3),
    ECC99_WORDS(0x42eea649, 0x297eb29f), ECC99_WORDS(0x0554e3bc, 0xd388c290),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0x74760328, 0xaf943106), ECC99_WORDS(0x39a17151, 0x1e3ab28f),
    ECC99_WORDS(0x2d1a6e8d, 0xdb0867cf), ECC99_WORDS(0x3d617662, 0xca786f35),
    ECC99_WORDS(0x5eb32ab2, 0xff3eff0d), ECC99_WORDS(0xd33af4a9, 0xf45d57f3),
    ECC99_WORDS(0x19cb83d1, 0x13693ccf), ECC99_WORDS(0xc29e899d, 0x35848198),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0xdb1c0a24, 0xa3a1b808), ECC99_WORDS(0x9bcdd79d, 0xf1932d1e),
    ECC99_WORDS(0x3988e140, 0x92101865), ECC99_WORDS(0x00000000, 0x00000001),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0x8c8a9234, 0x62071dee), ECC99_WORDS(0x16609b22, 0x142e4e24),
    ECC99_WORDS(0x72df3e11, 0x108e7b3e), ECC99_WORDS(0x376cef98, 0x1a6031c4),
    ECC99_WORDS(0x469e9ba7, 0x4ccc1225), ECC99_WORDS(0xf67bcad8, 0xfe69bc5e),
    ECC99_WORDS(0xd406b44d, 0xdde32960), ECC99_WORDS(0xc8931067, 0xe59cbf08),
};
static const int8_t u_digits[] = {
    -1, 0, 1, 0, -1, 0, 0, 0, -1, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0,
    0, 1, 0, 0, 0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, -1, 0, 1, 0, 1, 0, 0, 0, 0,
    -1, 0, -1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
};
static const int8_t loop_digits[] = {
    -1, 0, -1, 0, 0, 1, 0, -1, 0, 1, 0, 0, 0, -1, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0,
    -1, 0, -1, 0, 0, 0, 0, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, 0, 0, -1, 0, 0, -1,
    0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
    0, 1, 0, 0, 0, -1, 0, 0, 0, 1, 0, -1, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, -1, 0,
    1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, -1, 0, -1, 0, 1, 0, 1, 0, 0, -1, 0, 0, 0,
    -1, 0, 0, -1, 0, 0, 0, -1, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 1, 0, -1, 0,
};
extern const ecc99_map ecc99_fp256bn_g1_constants, ecc99_fp256bn_g2_constants;

const ecc99_pairing ecc99_fp256bn_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0xad6c964e0537e5e5) & (ecc99_word)-1),
          256, ECC99_WORDS_FOR(256)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x9826627c9c6813b) & (ecc99_word)-1),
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
    .curve = &ecc99_fp256bn,
    .map[0] = &ecc99_fp256bn_g1_constants,
    .suite = {"FP256BNG1_XMD:SHA-256_SVDW_", "FP256BNG2_XMD:SHA-256_SVDW_"},
    .line_count = 83,
    .xi = 1,
    .family = ECC99_BN,
    .m_twist = 1,
    .compresses = 0,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_fp256bn_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
