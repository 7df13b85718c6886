/* The pairing of BN_P382.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_BN_P382
static const ecc99_word p[] = {
    ECC99_WORDS(0x004e0000, 0x00000013), ECC99_WORDS(0x09480097, 0x801382be),
    ECC99_WORDS(0xa6e58dbe, 0x43002a06), ECC99_WORDS(0x6f82cefb, 0xe47879bb),
    ECC99_WORDS(0x2d996cc1, 0x79c6d166), ECC99_WORDS(0x24009015, 0x183f9489),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x2d059f6b, 0x14a6b1ae), ECC99_WORDS(0x5c539fff, 0xc10d3619),
    ECC99_WORDS(0x8e92d78f, 0x70388140), ECC99_WORDS(0x0cb9d598, 0x02224806),
    ECC99_WORDS(0xe084f0a3, 0xcac0e433), ECC99_WORDS(0x07678414, 0xf2c1d1a4),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x00420000, 0x0000000d), ECC99_WORDS(0x08dc008e, 0x80108252),
    ECC99_WORDS(0x46e4cda2, 0xe2e2281d), ECC99_WORDS(0x6f82cefb, 0xe47879bb),
    ECC99_WORDS(0x2d996cc1, 0x79c6d166), ECC99_WORDS(0x24009015, 0x183f9489),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x0bf05ee1, 0xb5bb0839), ECC99_WORDS(0x55496c1f, 0xe982bb45),
    ECC99_WORDS(0xc21d8098, 0xfb64c465), ECC99_WORDS(0x2a5dd57f, 0x62273d04),
    ECC99_WORDS(0x8587f12d, 0x590575cc), ECC99_WORDS(0x154a6af9, 0x260bbd7e),
};
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000001), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x004e0000, 0x00000012), ECC99_WORDS(0x09480097, 0x801382be),
    ECC99_WORDS(0xa6e58dbe, 0x43002a06), ECC99_WORDS(0x6f82cefb, 0xe47879bb),
    ECC99_WORDS(0x2d996cc1, 0x79c6d166), ECC99_WORDS(0x24009015, 0x183f9489),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x0eb7f8c6, 0xfd6fc24c), ECC99_WORDS(0xf2dd78ae, 0xf890a5fc),
    ECC99_WORDS(0x600760b0, 0xd7531624), ECC99_WORDS(0x67a89c66, 0xb61c2c06),
    ECC99_WORDS(0x7c4ca67a, 0x4a0e97bb), ECC99_WORDS(0x124d7802, 0x1d2f75cc),
    ECC99_WORDS(0x0d23b6e8, 0xcad6f394), ECC99_WORDS(0xa7ea979a, 0x355367b3),
    ECC99_WORDS(0xf14a0ac1, 0x90ac93e4), ECC99_WORDS(0x0140dba6, 0x81b99152),
    ECC99_WORDS(0xded81eac, 0x950bf96d), ECC99_WORDS(0x0dd2bb64, 0x502028d5),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x602b7255, 0x3df79669), ECC99_WORDS(0x42e2128c, 0x3167b231),
    ECC99_WORDS(0x02777e37, 0x8e9fff0a), ECC99_WORDS(0x65dbd5dd, 0xc7b285fa),
    ECC99_WORDS(0xc9e128d7, 0x10796ae4), ECC99_WORDS(0x16c2749a, 0x07848e85),
    ECC99_WORDS(0x2acb3f4d, 0xf52678ed), ECC99_WORDS(0x4721f689, 0xbff864a9),
    ECC99_WORDS(0x69e3455f, 0x16efdd30), ECC99_WORDS(0xff94c10b, 0x5df37ab4),
    ECC99_WORDS(0xce129ecb, 0xb49afd4b), ECC99_WORDS(0x09cac293, 0x2f3c894c),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0xc3b614a2, 0xa7114ae5), ECC99_WORDS(0xb7b5adab, 0xcb90f022),
    ECC99_WORDS(0xdada046e, 0x6ace3b5e), ECC99_WORDS(0xd9f23ff3, 0x115f763d),
    ECC99_WORDS(0x68b2b919, 0x39258947), ECC99_WORDS(0x121b9f92, 0x353eac61),
    ECC99_WORDS(0x3c97eb5d, 0x58eeb52e), ECC99_WORDS(0x519252eb, 0xb482929b),
    ECC99_WORDS(0xcc0b894f, 0xd831eea7), ECC99_WORDS(0x95908f08, 0xd319037d),
    ECC99_WORDS(0xc4e6b3a8, 0x40a1481e), ECC99_WORDS(0x11e4f082, 0xe300e827),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00330000, 0x0000000b), ECC99_WORDS(0x06c0006c, 0xc00cc1cb),
    ECC99_WORDS(0xd5bd8b34, 0x023a1e90), ECC99_WORDS(0x37426291, 0x3f3c6576),
    ECC99_WORDS(0x2d996cc1, 0x31c5f947), ECC99_WORDS(0x24009015, 0x183f9489),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0xd0205da8, 0xdd6b5382), ECC99_WORDS(0x1c8a9d39, 0xb5090640),
    ECC99_WORDS(0x3b41fd86, 0xf1d0c335), ECC99_WORDS(0x6d488323, 0x6e89e733),
    ECC99_WORDS(0x0418216b, 0x92ce7ddc), ECC99_WORDS(0x1fda3c01, 0x13271302),
    ECC99_WORDS(0xd0205da8, 0xdd6b5382), ECC99_WORDS(0x1c8a9d39, 0xb5090640),
    ECC99_WORDS(0x3b41fd86, 0xf1d0c335), ECC99_WORDS(0x6d488323, 0x6e89e733),
    ECC99_WORDS(0x0418216b, 0x92ce7ddc), ECC99_WORDS(0x1fda3c01, 0x13271302),
};
static const int8_t u_digits[] = {
    -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, -1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
};
static const int8_t loop_digits[] = {
    -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0,
    0, 0, 0, -1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0,
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
    0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0,
    0, 0, 1, 0, 0, -1, 0, 0, -1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, -1, 0,
    0, 0, 0, 0, 0, 0, 1, 0, 0, 0, -1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 0, 0, -1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 0, 0, -1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0,
};
extern const ecc99_map ecc99_bn_p382_g1_constants, ecc99_bn_p382_g2_constants;

const ecc99_pairing ecc99_bn_p382_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0xdf615e50d79435e5) & (ecc99_word)-1),
          382, ECC99_WORDS_FOR(382)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xdead13b13b13b13b) & (ecc99_word)-1),
          382, ECC99_WORDS_FOR(382)},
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
    .curve = &ecc99_bn_p382,
    .map[0] = &ecc99_bn_p382_g1_constants,
    .suite = {"BNP382G1_XMD:SHA-256_SVDW_", "BNP382G2_XMD:SHA-256_SVDW_"},
    .line_count = 108,
    .xi = 1,
    .family = ECC99_BN,
    .m_twist = 0,
    .compresses = 1,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_bn_p382_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
