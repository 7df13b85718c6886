/* BIGN384V1, from STB 34.101.45.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

#ifdef ECC99_WITH_BIGN384V1
static const ecc99_word p[] = {
    ECC99_WORDS(0xffffffff, 0xfffffec3), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x00000000, 0x00018889), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x3db7dc3f, 0xf30ca7b7), ECC99_WORDS(0x8046dae7, 0xa6a4ff0a),
    ECC99_WORDS(0x6cccc403, 0x73af7bbb), ECC99_WORDS(0xffffffff, 0xfffffffe),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xc9706297, 0xaaeef563), ECC99_WORDS(0x312a3260, 0x37092bf3),
    ECC99_WORDS(0x3d2538b8, 0x02aacc72), ECC99_WORDS(0xda7f2068, 0x2873fcba),
    ECC99_WORDS(0x05cff248, 0x177b6abc), ECC99_WORDS(0x7b0a591e, 0x1673ca56),
};
static const ecc99_word a_words[] = {
    ECC99_WORDS(0xffffffff, 0xfffffec0), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0xbca7fc23, 0x6873bf64), ECC99_WORDS(0x14bde2f0, 0xf3cebd7c),
    ECC99_WORDS(0xa6216af9, 0xe9712e3a), ECC99_WORDS(0x712748bb, 0x0ffbb196),
    ECC99_WORDS(0x33075aab, 0x655d34d2), ECC99_WORDS(0x3c75dfe1, 0x959cef20),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0xea5ecb31, 0xf733c451), ECC99_WORDS(0x84403e27, 0x6b2a42f9),
    ECC99_WORDS(0x0549e79e, 0x66b1d355), ECC99_WORDS(0x3a729a11, 0xdc86ffa0),
    ECC99_WORDS(0x6330117e, 0x432dbf89), ECC99_WORDS(0x5d438224, 0xa82e9e9e),
};
static const uint8_t oid[] = {
    0x2a, 0x70, 0x00, 0x02, 0x00, 0x22, 0x65, 0x2d, 0x03, 0x02,
};

const ecc99_curve ecc99_bign384v1 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0xec9e48ae6f71de15) & (ecc99_word)-1),
          384, ECC99_WORDS_FOR(384)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xd66ad912663019f9) & (ecc99_word)-1),
          384, ECC99_WORDS_FOR(384)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .oid = oid,
    .oid_len = sizeof oid,
    .libecc_id = 43,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_MINUS_3,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
