/* The pairing of BN462.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_BN462
static const ecc99_word p[] = {
    ECC99_WORDS(0x2401b008, 0x40138013), ECC99_WORDS(0xf687f640, 0x00000000),
    ECC99_WORDS(0xfffffff6, 0xff66fc6f), ECC99_WORDS(0x12908f41, 0xc8020fff),
    ECC99_WORDS(0xbfca0000, 0x000000d8), ECC99_WORDS(0xfffff6ff, 0x0cf6b7d9),
    ECC99_WORDS(0x80360120, 0x023fffff), ECC99_WORDS(0x00000000, 0x00002404),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xffb1ffb6, 0xcaf1880b), ECC99_WORDS(0xba49f8b9, 0xc4c1a8b2),
    ECC99_WORDS(0x9000c344, 0x90b9933a), ECC99_WORDS(0x4284c26b, 0x4ec54698),
    ECC99_WORDS(0x74c63c7d, 0xa0391584), ECC99_WORDS(0x9cdcd350, 0x03bb0cd6),
    ECC99_WORDS(0x5763230b, 0xbc44e2af), ECC99_WORDS(0x00000000, 0x00000273),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x689118d2, 0x8dc21038), ECC99_WORDS(0xd31c24cd, 0x52470889),
    ECC99_WORDS(0x59996f6a, 0xf594fd13), ECC99_WORDS(0xb3bcfc17, 0xb3afb34f),
    ECC99_WORDS(0x3f1e2617, 0xcbfe0f54), ECC99_WORDS(0x1e4cb901, 0x05034b61),
    ECC99_WORDS(0xca995da0, 0x47e59779), ECC99_WORDS(0x00000000, 0x000012ea),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x624eac8b, 0x20e11e87), ECC99_WORDS(0x5528de05, 0x8cddbacd),
    ECC99_WORDS(0x2981334b, 0x579c65b5), ECC99_WORDS(0xfd97e0bf, 0xf0d9c3a2),
    ECC99_WORDS(0x836a9af5, 0xbe0e2677), ECC99_WORDS(0xfde59376, 0xf92f3e64),
    ECC99_WORDS(0xe49ff32c, 0x83c726da), ECC99_WORDS(0x00000000, 0x00001008),
};
#endif
static const ecc99_word n[] = {
    ECC99_WORDS(0x2401b007, 0xe010800d), ECC99_WORDS(0xf717f7c0, 0x00000000),
    ECC99_WORDS(0xfffffff6, 0xff66fc7b), ECC99_WORDS(0x12908ee1, 0xc201f7ff),
    ECC99_WORDS(0xbfca0000, 0x000000d8), ECC99_WORDS(0xfffff6ff, 0x0cf6b7d9),
    ECC99_WORDS(0x80360120, 0x023fffff), ECC99_WORDS(0x00000000, 0x00002404),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xe72c9108, 0x053c4c7a), ECC99_WORDS(0xf809e1c4, 0x11e73326),
    ECC99_WORDS(0x67abf233, 0x46ae57ad), ECC99_WORDS(0xc19cb65c, 0xf84d316b),
    ECC99_WORDS(0x35702796, 0xf5058983), ECC99_WORDS(0x05fcbcbb, 0x6ca81e2a),
    ECC99_WORDS(0x01ae0462, 0x489717da), ECC99_WORDS(0x00000000, 0x00001dfa),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xfcb00165, 0x822fa699), ECC99_WORDS(0x008881e6, 0xddec2046),
    ECC99_WORDS(0xac19cf87, 0xe7281a9a), ECC99_WORDS(0x5c98ba58, 0x6b970c93),
    ECC99_WORDS(0x2e1ce7bc, 0x8b703ed5), ECC99_WORDS(0x6a3169db, 0x2730d7ca),
    ECC99_WORDS(0x3d1ce5b0, 0xb0685cb7), ECC99_WORDS(0x00000000, 0x000021e8),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x00ead4ac, 0xd62cb714), ECC99_WORDS(0x01d87e49, 0x52b2d927),
    ECC99_WORDS(0x18aaf48a, 0xec40f83c), ECC99_WORDS(0x8bde4ebe, 0x27279721),
    ECC99_WORDS(0x1fbcfaae, 0xabfae88e), ECC99_WORDS(0xc72853f7, 0x39dbda0e),
    ECC99_WORDS(0x70581ac6, 0x69f2c218), ECC99_WORDS(0x00000000, 0x00002301),
};
#endif
static const ecc99_word twist_a_words[] = {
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
    ECC99_WORDS(0x2401b008, 0x40138012), ECC99_WORDS(0xf687f640, 0x00000000),
    ECC99_WORDS(0xfffffff6, 0xff66fc6f), ECC99_WORDS(0x12908f41, 0xc8020fff),
    ECC99_WORDS(0xbfca0000, 0x000000d8), ECC99_WORDS(0xfffff6ff, 0x0cf6b7d9),
    ECC99_WORDS(0x80360120, 0x023fffff), ECC99_WORDS(0x00000000, 0x00002404),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x468e3d93, 0x4ae1e4df), ECC99_WORDS(0xf0aa6a8b, 0x48807695),
    ECC99_WORDS(0x699bad92, 0xe0032ae1), ECC99_WORDS(0x13820408, 0x208f9ad2),
    ECC99_WORDS(0x37e7c1cd, 0x96ed61c9), ECC99_WORDS(0x8e3a8cbd, 0xc5482e03),
    ECC99_WORDS(0xccc85b58, 0xdda0dfb3), ECC99_WORDS(0x00000000, 0x00000257),
    ECC99_WORDS(0x73108ba6, 0xaa8cd283), ECC99_WORDS(0xaf8b59bf, 0x7e850e9b),
    ECC99_WORDS(0xbae555b7, 0x83718f50), ECC99_WORDS(0x884058b1, 0x8134dd86),
    ECC99_WORDS(0x2a354730, 0xcbed9176), ECC99_WORDS(0xdca84956, 0x6ba3c98e),
    ECC99_WORDS(0x4343e859, 0x9102af8e), ECC99_WORDS(0x00000000, 0x00001d2e),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x6e5b68df, 0x0db7154e), ECC99_WORDS(0x5a140e7b, 0x11d7c337),
    ECC99_WORDS(0xf41c9dda, 0xe32e0369), ECC99_WORDS(0xbb42fe81, 0x0f1399a1),
    ECC99_WORDS(0x634706e2, 0x3c3fa7a6), ECC99_WORDS(0x7427a208, 0x09eca035),
    ECC99_WORDS(0x50439da2, 0x2c197951), ECC99_WORDS(0x00000000, 0x00000a06),
    ECC99_WORDS(0xba14cc55, 0x2ca2a93a), ECC99_WORDS(0xaa68d537, 0x43493b9e),
    ECC99_WORDS(0x692444a0, 0x4ef87387), ECC99_WORDS(0x1ab370fd, 0x725cc647),
    ECC99_WORDS(0xe6b0c69a, 0xc57b393f), ECC99_WORDS(0x8ae37306, 0x324d44d5),
    ECC99_WORDS(0xf0cbd438, 0xcbe0172c), ECC99_WORDS(0x00000000, 0x0000073e),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0xdee4be3f, 0xf2575d1a), ECC99_WORDS(0xa1180fc7, 0xd89659db),
    ECC99_WORDS(0xcc78d90d, 0x45d1d93f), ECC99_WORDS(0x4d547c05, 0x62173310),
    ECC99_WORDS(0x03a9a87e, 0x11c79250), ECC99_WORDS(0xa8cc1172, 0x708592ed),
    ECC99_WORDS(0xf4348cbb, 0x40bcfdb5), ECC99_WORDS(0x00000000, 0x0000016f),
    ECC99_WORDS(0x62204ae0, 0x955ff85b), ECC99_WORDS(0x0a209023, 0x88657beb),
    ECC99_WORDS(0x4ff0d00f, 0x94f4bd63), ECC99_WORDS(0x4b1dbadb, 0x14a1a7a8),
    ECC99_WORDS(0xca001e85, 0xf7b00d8e), ECC99_WORDS(0x08e6b683, 0x25b27493),
    ECC99_WORDS(0x7f80940e, 0x90ea8820), ECC99_WORDS(0x00000000, 0x000023c3),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x1a060041, 0xe7ca52e0), ECC99_WORDS(0x5133e641, 0x7755d903),
    ECC99_WORDS(0xc515a007, 0xf58b812a), ECC99_WORDS(0x0f14ffb9, 0x3f45dc40),
    ECC99_WORDS(0xa9585472, 0x3056ef27), ECC99_WORDS(0xcc2fe647, 0x5bf80d1b),
    ECC99_WORDS(0x77fc3d23, 0xd4dc083e), ECC99_WORDS(0x00000000, 0x00000d14),
    ECC99_WORDS(0x418e7da3, 0x286e947d), ECC99_WORDS(0xb4a4e2d1, 0xa723f092),
    ECC99_WORDS(0x98b37ead, 0xed036640), ECC99_WORDS(0xf9ee8bc0, 0x859d9895),
    ECC99_WORDS(0x3b3fd190, 0xab836ecf), ECC99_WORDS(0x86ee3c68, 0x62f4e3d0),
    ECC99_WORDS(0x72384e7d, 0x8e822d85), ECC99_WORDS(0x00000000, 0x0000037e),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0xd1b3b979, 0x99067c9c), ECC99_WORDS(0xb9ace880, 0x3a012e0c),
    ECC99_WORDS(0x2b9e8ee1, 0x6c71e891), ECC99_WORDS(0xdcefb6d7, 0x3fafa117),
    ECC99_WORDS(0x4166027a, 0x229f8c6c), ECC99_WORDS(0x556a50ec, 0xc60d385b),
    ECC99_WORDS(0xa5f8f335, 0xa9f38d39), ECC99_WORDS(0x00000000, 0x000005eb),
    ECC99_WORDS(0xa36772f3, 0x320cf938), ECC99_WORDS(0x7359d100, 0x74025c19),
    ECC99_WORDS(0x573d1dc2, 0xd8e3d123), ECC99_WORDS(0xb9df6dae, 0x7f5f422e),
    ECC99_WORDS(0x82cc04f4, 0x453f18d9), ECC99_WORDS(0xaad4a1d9, 0x8c1a70b6),
    ECC99_WORDS(0x4bf1e66b, 0x53e71a72), ECC99_WORDS(0x00000000, 0x00000bd7),
};
static const int8_t u_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
};
static const int8_t loop_digits[] = {
    1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, -1, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0,
};
extern const ecc99_map ecc99_bn462_g1_constants, ecc99_bn462_g2_constants;

const ecc99_pairing ecc99_bn462_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0xe718ce9e711bb5e5) & (ecc99_word)-1),
          462, ECC99_WORDS_FOR(462)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x1422378b6670313b) & (ecc99_word)-1),
          462, ECC99_WORDS_FOR(462)},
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
    .curve = &ecc99_bn462,
    .map[0] = &ecc99_bn462_g1_constants,
    .suite = {"BN462G1_XMD:SHA-256_SVDW_", "BN462G2_XMD:SHA-256_SVDW_"},
    .line_count = 125,
    .xi = 2,
    .family = ECC99_BN,
    .m_twist = 0,
    .compresses = 0,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_bn462_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
