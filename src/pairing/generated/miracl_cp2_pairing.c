/* The pairing of MIRACL_CP2.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_MIRACL_CP2
static const ecc99_word p[] = {
    ECC99_WORDS(0x83483f82, 0x67e80ed3), ECC99_WORDS(0x56efbae8, 0x715aa078),
    ECC99_WORDS(0x4636332e, 0x83d90a1e), ECC99_WORDS(0xfb192333, 0xa7e9cf64),
    ECC99_WORDS(0xac79f21d, 0xdb43706c), ECC99_WORDS(0x7ebe3a35, 0x2fc383e1),
    ECC99_WORDS(0xd2febe71, 0x7ee382a5), ECC99_WORDS(0x8d500649, 0x2b424c09),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x402926ac, 0x300e7783), ECC99_WORDS(0x2fdc4c8d, 0x8c09181f),
    ECC99_WORDS(0x984813b6, 0x373b7986), ECC99_WORDS(0x441c613a, 0x77a81ebe),
    ECC99_WORDS(0x661f0142, 0xf9e1a5a0), ECC99_WORDS(0xb5cdb210, 0x7b74199b),
    ECC99_WORDS(0x6bcac8bd, 0xe4906166), ECC99_WORDS(0x68516e0f, 0x3d76f848),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x00000000, 0x00020001), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x80000000),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000010, 0x00100004),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x00000010, 0x00100004), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x00000010, 0x00100004), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#endif
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x83483f82, 0x67e80ed0), ECC99_WORDS(0x56efbae8, 0x715aa078),
    ECC99_WORDS(0x4636332e, 0x83d90a1e), ECC99_WORDS(0xfb192333, 0xa7e9cf64),
    ECC99_WORDS(0xac79f21d, 0xdb43706c), ECC99_WORDS(0x7ebe3a35, 0x2fc383e1),
    ECC99_WORDS(0xd2febe71, 0x7ee382a5), ECC99_WORDS(0x8d500649, 0x2b424c09),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x9dc12240, 0x8e964f45), ECC99_WORDS(0x1f3c580c, 0x78bb9615),
    ECC99_WORDS(0x1a65daeb, 0x8e40163e), ECC99_WORDS(0x8ec86978, 0x870a4745),
    ECC99_WORDS(0x3e766d97, 0xc3c9318d), ECC99_WORDS(0x48dbd12e, 0x54776ab4),
    ECC99_WORDS(0xd13562e9, 0xd828fb84), ECC99_WORDS(0x2cb672c5, 0xb7dab289),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x0983f4c1, 0x5ab17a98), ECC99_WORDS(0x7f203109, 0xbde8831d),
    ECC99_WORDS(0xcdfd13e2, 0xba16873a), ECC99_WORDS(0x89f038d3, 0xb11311e6),
    ECC99_WORDS(0x5cf55995, 0xcc72f7fb), ECC99_WORDS(0x2cc2acec, 0x5d666198),
    ECC99_WORDS(0x5d97e785, 0xe7ac99ee), ECC99_WORDS(0x281b57d7, 0x00930bf5),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0xb32738d4, 0xcfc79188), ECC99_WORDS(0xe4493de8, 0xdb31b9cc),
    ECC99_WORDS(0x184a48d7, 0xa65bf78d), ECC99_WORDS(0xa68dbfe3, 0x07245e8b),
    ECC99_WORDS(0x9a8cddcd, 0x2d97e935), ECC99_WORDS(0xd6354506, 0x5618edcd),
    ECC99_WORDS(0xc9cbe4fb, 0x76771bcb), ECC99_WORDS(0x3c51042e, 0x2171613d),
};
static const int8_t u_digits[] = {
    1, 0, 0, 1, 0, -1, 0, 1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 0,
    0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, -1, 0, -1, 0, -1, 0, 1, 0, 0, 0, 0, 1, 0,
    0, 1, 0, 1, 0, -1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 1, 0, 1, 0, -1,
    0, 0, 0, 0, 0, 0, 0, -1, 0, -1, 0, 0, 0, 0, -1, 0, 1, 0, 0, -1, 0, 0, 1, 0,
    -1, 0, 0, 0, 0, 0, 0, -1, 0, 0, -1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0,
    1, 0, 1, 0, 1, 0, -1, 0, -1, 0, 0, 0, 0, 0, 0, -1, 0, -1, 0, 0, 0, -1, 0, 0,
    0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, -1, 0, -1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, -1, 0,
    0, 0, 1, 0, 1, 0, -1, 0, 0, -1, 0, 1, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, -1, 0,
    0, 0, 0, 1, 0, 0, 0, -1, 0, 1, 0, 0, 0, -1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 1, 0, -1,
    0, -1, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 1, 0, -1, 0, 0, 0, 0, -1, 0, 0, 0,
    1, 0, 1, 0, -1, 0, -1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, -1, 0, -1, 0, -1, 0,
    -1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 1, 0, 0, 0, -1, 0, -1, 0, 1, 0, 1, 0, 0,
};
static const int8_t loop_digits[] = {
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
extern const ecc99_map ecc99_miracl_cp2_g1_constants, ecc99_miracl_cp2_g2_constants;

const ecc99_pairing ecc99_miracl_cp2_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x130a5c145e2486a5) & (ecc99_word)-1),
          512, ECC99_WORDS_FOR(512)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x7fffc0001ffff) & (ecc99_word)-1),
          160, ECC99_WORDS_FOR(160)},
    .twist.a = twist_a_words,
    .twist.b = twist_b_words,
    .twist.gx = twist_gx_words,
    .twist.gy = twist_gy_words,
    .u = {u_digits, sizeof u_digits},
    .loop = {loop_digits, sizeof loop_digits},
    .curve = &ecc99_miracl_cp2,
    .map[0] = &ecc99_miracl_cp2_g1_constants,
    .suite = {"MIRACLCP2G1_XMD:SHA-256_SVDW_", "MIRACLCP2G2_XMD:SHA-256_SVDW_"},
    .line_count = 1,
    .family = ECC99_QUADRATIC,
#if !ECC99_EVERY_K_IS_12
    .degree = 1,
    .embedding_degree = 2,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_miracl_cp2_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_tate,
    .ops = &ecc99_tate_pair_ops,
    .g2_public_ops = &ecc99_tate_g2_public_ops,
    .g2_group_ops = &ecc99_tate_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
