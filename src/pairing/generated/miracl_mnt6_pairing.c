/* The pairing of MIRACL_MNT6.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_MIRACL_MNT6
static const ecc99_word p[] = {
    ECC99_WORDS(0xf3a86907, 0x2d3ae145), ECC99_WORDS(0x9d7d1592, 0x40b91083),
    ECC99_WORDS(0x00000000, 0xad1fdfb9),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xc76f60d5, 0x888e1646), ECC99_WORDS(0x453d14ed, 0x7093c3f0),
    ECC99_WORDS(0x00000000, 0x67ff54f8),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xadcdd097, 0x2b5ca699), ECC99_WORDS(0xb316835f, 0x0061dc18),
    ECC99_WORDS(0x00000000, 0x2727ab4d),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xadcdd097, 0x2b5ca699), ECC99_WORDS(0xb316835f, 0x0061dc18),
    ECC99_WORDS(0x00000000, 0x2727ab4d),
};
#endif
static const ecc99_word n[] = {
    ECC99_WORDS(0xcdb567f7, 0x5c41d957), ECC99_WORDS(0x9d7d1592, 0x40b9e309),
    ECC99_WORDS(0x00000000, 0xad1fdfb9),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xb5494bdd, 0x15eef29d), ECC99_WORDS(0x3f3b5207, 0xfc3badef),
    ECC99_WORDS(0x00000000, 0x937138cf),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x45f74053, 0x08bca806), ECC99_WORDS(0x7081fe2f, 0x5427a168),
    ECC99_WORDS(0x00000000, 0x4f4b3dda),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x45f74053, 0x08bca806), ECC99_WORDS(0x7081fe2f, 0x5427a168),
    ECC99_WORDS(0x00000000, 0x4f4b3dda),
};
#endif
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0xf3a86907, 0x2d3ae139), ECC99_WORDS(0x9d7d1592, 0x40b91083),
    ECC99_WORDS(0x00000000, 0xad1fdfb9), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x5a5add75, 0x76305d76), ECC99_WORDS(0x0f13a872, 0xbbfbc1eb),
    ECC99_WORDS(0x00000000, 0x548254bd), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x9092357a, 0xe0bd1539), ECC99_WORDS(0xff001153, 0x3a6d3fd2),
    ECC99_WORDS(0x00000000, 0x1301039e), ECC99_WORDS(0x61180b0f, 0x4dec81bb),
    ECC99_WORDS(0xc6e3c917, 0xdf63072a), ECC99_WORDS(0x00000000, 0x949b2ad3),
    ECC99_WORDS(0x5cb8338e, 0x73599b9c), ECC99_WORDS(0xd0b979b6, 0x10a8a045),
    ECC99_WORDS(0x00000000, 0x1bdd54ef),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0xc9f872d8, 0x1316d8ac), ECC99_WORDS(0x9e58dd9e, 0xd0219d21),
    ECC99_WORDS(0x00000000, 0x1e03d783), ECC99_WORDS(0x79c188b7, 0xac0daee8),
    ECC99_WORDS(0xda57ffbc, 0x605459b5), ECC99_WORDS(0x00000000, 0x6ae9c9ca),
    ECC99_WORDS(0xffdb5ea1, 0x3549ad2b), ECC99_WORDS(0x605a272f, 0xb91926ce),
    ECC99_WORDS(0x00000000, 0x5bfd568c),
};
static const ecc99_word twist_root_of_unity_words[] = {
    ECC99_WORDS(0x199b6a16, 0xfe33e933), ECC99_WORDS(0x9d7d1592, 0x40b83dfe),
    ECC99_WORDS(0x00000000, 0xad1fdfb9), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word field_frobenius_words[] = {
    ECC99_WORDS(0x00000000, 0x00000001), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0xf5aa66ba, 0x980eb540),
    ECC99_WORDS(0xa6ea0009, 0xbdb18adf), ECC99_WORDS(0x00000000, 0x74e06b2a),
    ECC99_WORDS(0xfdfe024c, 0x952c2c04), ECC99_WORDS(0xf6931588, 0x830785a3),
    ECC99_WORDS(0x00000000, 0x383f748e),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0xf5aa66ba, 0x980eb541), ECC99_WORDS(0xa6ea0009, 0xbdb18adf),
    ECC99_WORDS(0x00000000, 0x74e06b2a), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000),
};
static const int8_t u_digits[] = {
    -1, 0, 1, 0, -1, 0, 0, -1, 0, -1, 0, 0, 0, -1, 0, 1, 0, 0, 0, 1, 0, 1, 0, -1,
    0, 0, 0, 0, -1, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0,
    0, 0, -1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,
    0, 0, 0, 0, -1, 0, 0, -1, 0,
};
static const int8_t loop_digits[] = {
    -1, 0, 1, 0, -1, 0, 0, -1, 0, -1, 0, 0, 0, -1, 0, 1, 0, 0, 0, 1, 0, 1, 0, -1,
    0, 0, 0, 0, -1, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0,
    0, 0, -1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,
    0, 0, 0, 0, -1, 0, 0, -1, 0,
};
extern const ecc99_map ecc99_miracl_mnt6_g1_constants, ecc99_miracl_mnt6_g2_constants;

const ecc99_pairing ecc99_miracl_mnt6_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x7807ef3d55cb7673) & (ecc99_word)-1),
          160, ECC99_WORDS_FOR(160)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x385065f94803dd99) & (ecc99_word)-1),
          160, ECC99_WORDS_FOR(160)},
    .twist.a = twist_a_words,
    .twist.b = twist_b_words,
    .twist.gx = twist_gx_words,
    .twist.gy = twist_gy_words,
    .twist.root_of_unity = twist_root_of_unity_words,
    .field_frobenius = field_frobenius_words,
    .frobenius = frobenius_words,
    .u = {u_digits, sizeof u_digits},
    .loop = {loop_digits, sizeof loop_digits},
    .curve = &ecc99_miracl_mnt6,
    .map[0] = &ecc99_miracl_mnt6_g1_constants,
    .suite = {"MIRACLMNT6G1_XMD:SHA-256_SVDW_", "MIRACLMNT6G2_XMD:SHA-256_SVDW_"},
    .negative_constant = 1,
    .two_adicity = 2,
    .line_count = 102,
    .family = ECC99_QUADRATIC,
#if !ECC99_EVERY_K_IS_12
    .degree = 3,
    .embedding_degree = 6,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_miracl_mnt6_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_mnt6,
    .ops = &ecc99_mnt6_pair_ops,
    .g2_public_ops = &ecc99_mnt6_g2_public_ops,
    .g2_group_ops = &ecc99_mnt6_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
