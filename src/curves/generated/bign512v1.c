/* BIGN512V1, from STB 34.101.45.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

#ifdef ECC99_WITH_BIGN512V1
static const ecc99_word p[] = {
    ECC99_WORDS(0xffffffff, 0xfffffdc7), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x00000000, 0x0004f0b1), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0xdcffad49, 0x0d068ef1), ECC99_WORDS(0x361bcae5, 0x9556df32),
    ECC99_WORDS(0xf26bebb0, 0x2e2113f4), ECC99_WORDS(0xb2c0092c, 0x0198004e),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x47b6ea21, 0x7d1c3ee1), ECC99_WORDS(0x72f1d861, 0x52babd56),
    ECC99_WORDS(0x644431b7, 0x6facd4f7), ECC99_WORDS(0x376bea52, 0x7d13ecf5),
    ECC99_WORDS(0x88c92128, 0xcfb85a43), ECC99_WORDS(0x2d0521b0, 0xab3f9e6f),
    ECC99_WORDS(0x96fa10b2, 0x1379419b), ECC99_WORDS(0x174f8a76, 0xf15de37d),
};
static const ecc99_word a_words[] = {
    ECC99_WORDS(0xffffffff, 0xfffffdc4), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0x09346998, 0xd6139c90), ECC99_WORDS(0xea862227, 0x3a49a27a),
    ECC99_WORDS(0x2933008c, 0x87aca243), ECC99_WORDS(0x2711dcb5, 0xc4245e95),
    ECC99_WORDS(0x17ce13e3, 0xdaadb088), ECC99_WORDS(0x5bc6a9ee, 0xdd5d2551),
    ECC99_WORDS(0xd88c5d6a, 0x60fd5889), ECC99_WORDS(0x6cb45944, 0x933b8c43),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0xb792ae6f, 0xceefedbd), ECC99_WORDS(0x67aa83b9, 0xc94c0d04),
    ECC99_WORDS(0xff777395, 0xeee82261), ECC99_WORDS(0x6973dde2, 0x0efa6fd2),
    ECC99_WORDS(0xd2edf81b, 0x00cccada), ECC99_WORDS(0xb0ab41b3, 0xb361bce2),
    ECC99_WORDS(0xb182e6f7, 0xa0d18fab), ECC99_WORDS(0xa826ff7a, 0xe4037681),
};
static const uint8_t oid[] = {
    0x2a, 0x70, 0x00, 0x02, 0x00, 0x22, 0x65, 0x2d, 0x03, 0x03,
};

const ecc99_curve ecc99_bign512v1 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x58a1f7e6ce0f4c09) & (ecc99_word)-1),
          512, ECC99_WORDS_FOR(512)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x30243bfe8a235def) & (ecc99_word)-1),
          512, ECC99_WORDS_FOR(512)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .oid = oid,
    .oid_len = sizeof oid,
    .libecc_id = 44,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_MINUS_3,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
