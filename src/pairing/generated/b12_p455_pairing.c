/* The pairing of B12_P455.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_B12_P455
static const ecc99_word p[] = {
    ECC99_WORDS(0xaaa00001, 0x800002ab), ECC99_WORDS(0xa6c58955, 0x6b2aa956),
    ECC99_WORDS(0xb3db9994, 0xace86d1b), ECC99_WORDS(0x4bd93954, 0xfcb314b8),
    ECC99_WORDS(0x3f665e3a, 0x5b1d5623), ECC99_WORDS(0xa00e0f95, 0xb4920300),
    ECC99_WORDS(0x55595555, 0x7955572a), ECC99_WORDS(0x00000000, 0x00000055),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x9382e5e1, 0xb8a82b00), ECC99_WORDS(0x9976eafa, 0x7e552b87),
    ECC99_WORDS(0xfbfeb6da, 0x8dfedb03), ECC99_WORDS(0xa312fb0e, 0xe50624d4),
    ECC99_WORDS(0xcb52feba, 0xfbcd295b), ECC99_WORDS(0x8b2908a3, 0xf68095ac),
    ECC99_WORDS(0xd5425494, 0xba37eb72), ECC99_WORDS(0x00000000, 0x00000011),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xf7dd42d7, 0xbff149ad), ECC99_WORDS(0x963e0a69, 0x294905dd),
    ECC99_WORDS(0x93147702, 0xb0d739ff), ECC99_WORDS(0xd2bc6532, 0x3a468920),
    ECC99_WORDS(0x3321ed7e, 0x2227cef1), ECC99_WORDS(0xf54adf27, 0x6a8f6829),
    ECC99_WORDS(0x106ac6e3, 0x0632aab1), ECC99_WORDS(0x00000000, 0x00000002),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x1c644fa7, 0x197bccf1), ECC99_WORDS(0x579ef090, 0xb168fa05),
    ECC99_WORDS(0x0ca75141, 0x4a7e6496), ECC99_WORDS(0xfb121b60, 0xe609c82b),
    ECC99_WORDS(0x8498ff11, 0x8fdafbbc), ECC99_WORDS(0xc8fe9398, 0x814f74ff),
    ECC99_WORDS(0x71761da8, 0xe7c3fa23), ECC99_WORDS(0x00000000, 0x00000034),
};
#endif
static const ecc99_word n[] = {
    ECC99_WORDS(0xc00007ff, 0xffc00001), ECC99_WORDS(0x1000a000, 0x00400001),
    ECC99_WORDS(0x00025e00, 0x0750001d), ECC99_WORDS(0x0002e000, 0x0f10004f),
    ECC99_WORDS(0x00010000, 0x08000038),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xe7a15cc6, 0xfe380263), ECC99_WORDS(0xc98d4813, 0xee816b38),
    ECC99_WORDS(0xed8b8db0, 0x4d39234f), ECC99_WORDS(0xb9c7f73d, 0xe5908dea),
    ECC99_WORDS(0x0000eb7b, 0x60d7511e),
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
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000005), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0xaaa00001, 0x800002a6), ECC99_WORDS(0xa6c58955, 0x6b2aa956),
    ECC99_WORDS(0xb3db9994, 0xace86d1b), ECC99_WORDS(0x4bd93954, 0xfcb314b8),
    ECC99_WORDS(0x3f665e3a, 0x5b1d5623), ECC99_WORDS(0xa00e0f95, 0xb4920300),
    ECC99_WORDS(0x55595555, 0x7955572a), ECC99_WORDS(0x00000000, 0x00000055),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x61b6f678, 0x109c5676), ECC99_WORDS(0x92d0655c, 0xd9f559c9),
    ECC99_WORDS(0xa2d813c9, 0xfc798cb2), ECC99_WORDS(0x247c009e, 0xe309392a),
    ECC99_WORDS(0xeac5e066, 0xd4a3083d), ECC99_WORDS(0x8e089e5a, 0x05014765),
    ECC99_WORDS(0xec192f28, 0xd9f29b53), ECC99_WORDS(0x00000000, 0x0000002e),
    ECC99_WORDS(0xd501e9a0, 0x60ed726d), ECC99_WORDS(0x34346181, 0x876fc2f9),
    ECC99_WORDS(0xc079d037, 0xd5f9e246), ECC99_WORDS(0x5afb65b0, 0xfc18dadb),
    ECC99_WORDS(0x051d6046, 0x08d35f8f), ECC99_WORDS(0xeb5d4625, 0x9492ea7e),
    ECC99_WORDS(0xdd95ee22, 0x842c030f), ECC99_WORDS(0x00000000, 0x00000026),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x496626f8, 0x763eeadb), ECC99_WORDS(0x347ee3b1, 0xa56591f3),
    ECC99_WORDS(0x653673ce, 0xac2a0543), ECC99_WORDS(0xa81f42d2, 0x420b1b4d),
    ECC99_WORDS(0xb68b4123, 0xabcc9f31), ECC99_WORDS(0xb3e76193, 0xabbe3688),
    ECC99_WORDS(0xc445a380, 0x9d96184e), ECC99_WORDS(0x00000000, 0x00000029),
    ECC99_WORDS(0x0794a617, 0xaffb4ef9), ECC99_WORDS(0xac9eb7b0, 0xbe691645),
    ECC99_WORDS(0xc272a15a, 0xa1d28fb6), ECC99_WORDS(0x0044225c, 0x3aaf9815),
    ECC99_WORDS(0x5f0d54d5, 0x6a3d5c68), ECC99_WORDS(0x14ca62ab, 0x4db7ba9b),
    ECC99_WORDS(0xac244c6f, 0x31fdac12), ECC99_WORDS(0x00000000, 0x00000024),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0x409ccfbd, 0xca2ebf21), ECC99_WORDS(0x98572f54, 0xa7337996),
    ECC99_WORDS(0x53472819, 0xf8875454), ECC99_WORDS(0x44f022bb, 0xc1cad1f8),
    ECC99_WORDS(0x30f7ba82, 0xcd7d4359), ECC99_WORDS(0x0016a745, 0x94f818d0),
    ECC99_WORDS(0x7ea4973e, 0xdcbe3adc), ECC99_WORDS(0x00000000, 0x00000039),
    ECC99_WORDS(0x6a033043, 0xb5d1438a), ECC99_WORDS(0x0e6e5a00, 0xc3f72fc0),
    ECC99_WORDS(0x6094717a, 0xb46118c7), ECC99_WORDS(0x06e91699, 0x3ae842c0),
    ECC99_WORDS(0x0e6ea3b7, 0x8da012ca), ECC99_WORDS(0x9ff76850, 0x1f99ea30),
    ECC99_WORDS(0xd6b4be16, 0x9c971c4e), ECC99_WORDS(0x00000000, 0x0000001b),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0xa9202ffc, 0x00000aa9), ECC99_WORDS(0xc90fa519, 0x0f4a3762),
    ECC99_WORDS(0x86a8b2b9, 0xbdd548fe), ECC99_WORDS(0xfd99d7b4, 0x69db33a5),
    ECC99_WORDS(0xfe695c91, 0x731354ca), ECC99_WORDS(0x900e0ef5, 0xb48d02ff),
    ECC99_WORDS(0x55595555, 0x7955572a), ECC99_WORDS(0x00000000, 0x00000055),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0x8486aa1e, 0xc2b49098), ECC99_WORDS(0xa41ee43b, 0xbffbf1a3),
    ECC99_WORDS(0xad222778, 0xd6471e9d), ECC99_WORDS(0xe8683fb3, 0xac91a9a9),
    ECC99_WORDS(0x0dbbc6e9, 0x0bc4c952), ECC99_WORDS(0xd54c93e7, 0x6c7f3838),
    ECC99_WORDS(0xa30bcbab, 0xb940e5d0), ECC99_WORDS(0x00000000, 0x00000006),
    ECC99_WORDS(0x8486aa1e, 0xc2b49098), ECC99_WORDS(0xa41ee43b, 0xbffbf1a3),
    ECC99_WORDS(0xad222778, 0xd6471e9d), ECC99_WORDS(0xe8683fb3, 0xac91a9a9),
    ECC99_WORDS(0x0dbbc6e9, 0x0bc4c952), ECC99_WORDS(0xd54c93e7, 0x6c7f3838),
    ECC99_WORDS(0xa30bcbab, 0xb940e5d0), ECC99_WORDS(0x00000000, 0x00000006),
};
static const int8_t u_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
};
static const int8_t loop_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0,
};
extern const ecc99_map ecc99_b12_p455_g1_constants, ecc99_b12_p455_g2_constants;

const ecc99_pairing ecc99_b12_p455_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x4b3ef8137f4017fd) & (ecc99_word)-1),
          455, ECC99_WORDS_FOR(455)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xbffff7ffffbfffff) & (ecc99_word)-1),
          305, ECC99_WORDS_FOR(305)},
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
    .curve = &ecc99_b12_p455,
    .map[0] = &ecc99_b12_p455_g1_constants,
    .suite = {"B12P455G1_XMD:SHA-256_SVDW_", "B12P455G2_XMD:SHA-256_SVDW_"},
    .line_count = 79,
    .xi = 1,
    .family = ECC99_BLS,
    .m_twist = 0,
    .compresses = 0,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_b12_p455_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
