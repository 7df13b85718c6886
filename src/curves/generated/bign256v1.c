/* BIGN256V1, from STB 34.101.45.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

#ifdef ECC99_WITH_BIGN256V1
static const ecc99_word p[] = {
    ECC99_WORDS(0xffffffff, 0xffffff43), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x00000000, 0x00008b89), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x7e5abf99, 0x263d6607), ECC99_WORDS(0xd95c8ed6, 0x0dfb4dfc),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xfa44af61, 0xdbff9431), ECC99_WORDS(0x1b5a5bc1, 0x08b44a10),
    ECC99_WORDS(0x4a6925c6, 0xa269dbf8), ECC99_WORDS(0x05d4edf1, 0xc149a55b),
};
static const ecc99_word a_words[] = {
    ECC99_WORDS(0xffffffff, 0xffffff40), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0xb22e7d6b, 0xd69c03f1), ECC99_WORDS(0x4cf55069, 0x978b9253),
    ECC99_WORDS(0xd2c13aab, 0xe4d8fbbe), ECC99_WORDS(0x77ce6c15, 0x15f3a8ed),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0x1e29cf18, 0x04516a93), ECC99_WORDS(0x78913966, 0xc408f652),
    ECC99_WORDS(0x5ce4c9a3, 0x51d6835d), ECC99_WORDS(0x6bf7fc3c, 0xfb16d69f),
};
static const uint8_t oid[] = {
    0x2a, 0x70, 0x00, 0x02, 0x00, 0x22, 0x65, 0x2d, 0x03, 0x01,
};

const ecc99_curve ecc99_bign256v1 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0xa53fa94fea53fa95) & (ecc99_word)-1),
          256, ECC99_WORDS_FOR(256)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x8d64dbd30858d849) & (ecc99_word)-1),
          256, ECC99_WORDS_FOR(256)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .oid = oid,
    .oid_len = sizeof oid,
    .libecc_id = 42,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_MINUS_3,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
