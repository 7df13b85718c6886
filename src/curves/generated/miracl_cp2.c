/* MIRACL_CP2, from MIRACL's parameters, with generators of our own.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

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
static const ecc99_word a_words[] = {
    ECC99_WORDS(0x83483f82, 0x67e80ed0), ECC99_WORDS(0x56efbae8, 0x715aa078),
    ECC99_WORDS(0x4636332e, 0x83d90a1e), ECC99_WORDS(0xfb192333, 0xa7e9cf64),
    ECC99_WORDS(0xac79f21d, 0xdb43706c), ECC99_WORDS(0x7ebe3a35, 0x2fc383e1),
    ECC99_WORDS(0xd2febe71, 0x7ee382a5), ECC99_WORDS(0x8d500649, 0x2b424c09),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0xe5871d41, 0xd951bf8e), ECC99_WORDS(0x37b362db, 0xf89f0a62),
    ECC99_WORDS(0x2bd05842, 0xf598f3e0), ECC99_WORDS(0x6c50b9bb, 0x20df881f),
    ECC99_WORDS(0x6e038486, 0x177a3edf), ECC99_WORDS(0x35e26906, 0xdb4c192d),
    ECC99_WORDS(0x01c95b87, 0xa6ba8721), ECC99_WORDS(0x60999383, 0x73679980),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0x9e468b7d, 0x0bea7e20), ECC99_WORDS(0x79879ed3, 0xd4bd7df5),
    ECC99_WORDS(0xefce5620, 0x888b2081), ECC99_WORDS(0xd54a1964, 0x57376d38),
    ECC99_WORDS(0x44ba8436, 0xc2381f0f), ECC99_WORDS(0x7545c121, 0x3369b298),
    ECC99_WORDS(0x87a5598b, 0xcc649f26), ECC99_WORDS(0x7575fca3, 0xb9ee4f03),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0xf073fb4e, 0x61327375), ECC99_WORDS(0x4e0437d6, 0xbfa65e6c),
    ECC99_WORDS(0xeb11cae5, 0x8afa9d96), ECC99_WORDS(0x7bd0d8f1, 0x11650b36),
    ECC99_WORDS(0xc716ec15, 0x1b455ca8), ECC99_WORDS(0x066c36ec, 0x083b6704),
    ECC99_WORDS(0x722e90aa, 0x26106537), ECC99_WORDS(0x3669920d, 0xbea81eb0),
};
static const uint8_t cofactor[] = {
    0x01, 0x1a, 0xa0, 0x0c, 0x92, 0x56, 0x84, 0x98, 0x13, 0xa5, 0xfd, 0x7c, 0xe2, 0xfd, 0xc7, 0x05,
    0x4a, 0xfd, 0x78, 0x09, 0xe7, 0xf7, 0xfd, 0x94, 0x8c, 0x4b, 0x9c, 0x1c, 0x1e, 0x76, 0xff, 0xef,
    0xf4, 0xec, 0xab, 0x83, 0xc9, 0x50, 0x11, 0x2d, 0xec, 0xb4, 0x1d, 0x6e, 0xda,
};

/* ecc99_pairing_of has only a weak reference to this pointer, so it finds the
 * pairing if the program links this curve. If the program never calls
 * ecc99_pairing_of, --gc-sections drops both the pointer and the pairing. */
extern const struct ecc99_pairing ecc99_miracl_cp2_pairing;
const struct ecc99_pairing *const ecc99_miracl_cp2_pairing_link = &ecc99_miracl_cp2_pairing;

const ecc99_curve ecc99_miracl_cp2 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x130a5c145e2486a5) & (ecc99_word)-1),
          512, ECC99_WORDS_FOR(512)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x7fffc0001ffff) & (ecc99_word)-1),
          160, ECC99_WORDS_FOR(160)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .cofactor = cofactor,
    .cofactor_len = sizeof cofactor,
    .libecc_id = 0,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_MINUS_3,
    .pairing = ECC99_PAIRING_miracl_cp2,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
