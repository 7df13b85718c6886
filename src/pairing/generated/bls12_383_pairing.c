/* The pairing of BLS12-383.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_BLS12_383
static const ecc99_word p[] = {
    ECC99_WORDS(0xda371d64, 0x85aab0ab), ECC99_WORDS(0x7a8c3f29, 0x8a64852b),
    ECC99_WORDS(0xac31b801, 0x696124f4), ECC99_WORDS(0xa0ad462c, 0xf365a511),
    ECC99_WORDS(0xa06dadc4, 0x1fea9284), ECC99_WORDS(0x55655695, 0x64ab6eb5),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xfb089f6a, 0x3aa57e9c), ECC99_WORDS(0x258c3ce1, 0x9a7af4d2),
    ECC99_WORDS(0x1db9d6ee, 0x74237a39), ECC99_WORDS(0xf426a995, 0xbd9a9661),
    ECC99_WORDS(0xf1b5462f, 0xd2a035ef), ECC99_WORDS(0x4c54e912, 0x6ef3e7cd),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x3b2099eb, 0xfebc0001), ECC99_WORDS(0xde05f095, 0xa120d397),
    ECC99_WORDS(0xc04401c8, 0x1698b381), ECC99_WORDS(0x00200180, 0x0c00b809),
    ECC99_WORDS(0x00000000, 0x00000001),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x89181617, 0x5a92eced), ECC99_WORDS(0xd0c42d36, 0x5785cfd1),
    ECC99_WORDS(0x5aef17c6, 0x29d941c0), ECC99_WORDS(0xd48b4cf1, 0x142b2ec0),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xaa6f6c5b, 0x0bc08472), ECC99_WORDS(0xc506cd7a, 0xf97eb90c),
    ECC99_WORDS(0x5dccc9e2, 0x7b16542d), ECC99_WORDS(0xbf1ad81e, 0x2af8e045),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x4e735eb4, 0x26c2ec0b), ECC99_WORDS(0xaf52709f, 0x6a86402b),
    ECC99_WORDS(0xe68a3340, 0x47c23942), ECC99_WORDS(0x5401fafc, 0x28040345),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#endif
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x0000000f), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x0000000f), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x143cb3b6, 0x2d7f2d86), ECC99_WORDS(0xe81fdab6, 0x795d1d3e),
    ECC99_WORDS(0xd47f1c90, 0xf562572e), ECC99_WORDS(0x432501c8, 0x52d5725b),
    ECC99_WORDS(0xc0799096, 0x7cb1e746), ECC99_WORDS(0x0634d224, 0x07ec03e8),
    ECC99_WORDS(0xefd9e41e, 0xc452de15), ECC99_WORDS(0x5b54ab28, 0xd57fe60d),
    ECC99_WORDS(0xdfd98ba8, 0x8e92d5d7), ECC99_WORDS(0x24f498ed, 0x9d05cc89),
    ECC99_WORDS(0xf37a7717, 0x288361dd), ECC99_WORDS(0x300d7800, 0x600164ba),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x5c68f0bb, 0x9408cb41), ECC99_WORDS(0x5b49ede4, 0xf20d6196),
    ECC99_WORDS(0x689783ac, 0xa913a2e7), ECC99_WORDS(0x6e990ed6, 0x73c99b3e),
    ECC99_WORDS(0xc949d857, 0x3fe6347b), ECC99_WORDS(0x33792cf9, 0x3d225347),
    ECC99_WORDS(0x3ad84643, 0x7f479093), ECC99_WORDS(0xb0143cb0, 0xde622486),
    ECC99_WORDS(0x7af0b2f4, 0x49f7bc98), ECC99_WORDS(0x01ce0d44, 0x6b3efa8f),
    ECC99_WORDS(0x24ee7ba7, 0xd15a7ae0), ECC99_WORDS(0x20e5247d, 0xd2cd8c6b),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0x1852d72d, 0x3311dac1), ECC99_WORDS(0xa3693480, 0xfe6773e0),
    ECC99_WORDS(0x8256744a, 0xe550d8c8), ECC99_WORDS(0x0e4c6cd2, 0x3fba1a86),
    ECC99_WORDS(0x338b9fc2, 0xc11b52f1), ECC99_WORDS(0x22acd5bf, 0x027f68bc),
    ECC99_WORDS(0xc1e44637, 0x5298d5ea), ECC99_WORDS(0xd7230aa8, 0x8bfd114b),
    ECC99_WORDS(0x29db43b6, 0x84104c2b), ECC99_WORDS(0x9260d95a, 0xb3ab8a8b),
    ECC99_WORDS(0x6ce20e01, 0x5ecf3f93), ECC99_WORDS(0x32b880d6, 0x622c05f9),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0xfd73b614, 0x56ffee02), ECC99_WORDS(0xbe6648a7, 0xe7851f58),
    ECC99_WORDS(0xc9df88b7, 0x348281b2), ECC99_WORDS(0x405900f8, 0x178833b4),
    ECC99_WORDS(0x00280280, 0x19014a10), ECC99_WORDS(0x00000000, 0x00000001),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0xe5adb62e, 0x7c1b08b9), ECC99_WORDS(0xb993e29e, 0xa1fbde54),
    ECC99_WORDS(0x7de3d675, 0x5c37996d), ECC99_WORDS(0xadec5320, 0xb2bc0f67),
    ECC99_WORDS(0x6703a8a0, 0x4ae4aaa3), ECC99_WORDS(0x12c5fef0, 0xdbfc1477),
    ECC99_WORDS(0xf4896736, 0x098fa7f2), ECC99_WORDS(0xc0f85c8a, 0xe868a6d6),
    ECC99_WORDS(0x2e4de18c, 0x0d298b86), ECC99_WORDS(0xf2c0f30c, 0x40a995aa),
    ECC99_WORDS(0x396a0523, 0xd505e7e0), ECC99_WORDS(0x429f57a4, 0x88af5a3e),
};
static const int8_t u_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const int8_t loop_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
extern const ecc99_map ecc99_bls12_383_g1_constants, ecc99_bls12_383_g2_constants;

const ecc99_pairing ecc99_bls12_383_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x69bc0571073435fd) & (ecc99_word)-1),
          383, ECC99_WORDS_FOR(383)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xdc3effdbfebbffff) & (ecc99_word)-1),
          257, ECC99_WORDS_FOR(257)},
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
    .curve = &ecc99_bls12_383,
    .map[0] = &ecc99_bls12_383_g1_constants,
    .suite = {"BLS12383G1_XMD:SHA-256_SVDW_", "BLS12383G2_XMD:SHA-256_SVDW_"},
    .line_count = 68,
    .xi = 1,
    .family = ECC99_BLS,
    .m_twist = 1,
    .compresses = 0,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_bls12_383_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
