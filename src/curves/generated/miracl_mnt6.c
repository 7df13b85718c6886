/* MIRACL_MNT6, from MIRACL's parameters, with generators of our own.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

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
static const ecc99_word a_words[] = {
    ECC99_WORDS(0xf3a86907, 0x2d3ae142), ECC99_WORDS(0x9d7d1592, 0x40b91083),
    ECC99_WORDS(0x00000000, 0xad1fdfb9),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0x8b72f316, 0xb3261d45), ECC99_WORDS(0x943b5b1f, 0x590b5425),
    ECC99_WORDS(0x00000000, 0x77479d33),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0x00000000, 0x00000007), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0x9b832f77, 0x339fa7c0), ECC99_WORDS(0xe06faa20, 0xcc4b63c6),
    ECC99_WORDS(0x00000000, 0x0c45493e),
};
static const ecc99_word root_of_unity_words[] = {
    ECC99_WORDS(0xda0cfef0, 0x2f06f812), ECC99_WORDS(0x00000000, 0x0000d285),
    ECC99_WORDS(0x00000000, 0x00000000),
};

/* ecc99_pairing_of has only a weak reference to this pointer, so it finds the
 * pairing if the program links this curve. If the program never calls
 * ecc99_pairing_of, --gc-sections drops both the pointer and the pairing. */
extern const struct ecc99_pairing ecc99_miracl_mnt6_pairing;
const struct ecc99_pairing *const ecc99_miracl_mnt6_pairing_link = &ecc99_miracl_mnt6_pairing;

const ecc99_curve ecc99_miracl_mnt6 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x7807ef3d55cb7673) & (ecc99_word)-1),
          160, ECC99_WORDS_FOR(160)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x385065f94803dd99) & (ecc99_word)-1),
          160, ECC99_WORDS_FOR(160)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .root_of_unity = root_of_unity_words,
    .libecc_id = 0,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_MINUS_3,
    .pairing = ECC99_PAIRING_miracl_mnt6,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
