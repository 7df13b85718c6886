/* MIRACL_KSS18, from MIRACL's parameters, with generators of our own.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

#ifdef ECC99_WITH_MIRACL_KSS18
static const ecc99_word p[] = {
    ECC99_WORDS(0x03608579, 0x6084958d), ECC99_WORDS(0x2c2dac61, 0x1d8e26ec),
    ECC99_WORDS(0x158830e0, 0x19751e0e), ECC99_WORDS(0x211b5ff0, 0xfab2ebaa),
    ECC99_WORDS(0x97c385a6, 0xe6516bae), ECC99_WORDS(0x554eeff9, 0xaf413df6),
    ECC99_WORDS(0xaccd5655, 0x8145c710), ECC99_WORDS(0x6b5a6e1d, 0x11e5108c),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xc2b3e99a, 0xcc91072d), ECC99_WORDS(0xfb8aba14, 0x5fdbdb38),
    ECC99_WORDS(0xc7938897, 0x66e9bfbb), ECC99_WORDS(0xee91fbdf, 0xe0f4258c),
    ECC99_WORDS(0xf57a7505, 0x6e93d7c3), ECC99_WORDS(0xbd54e212, 0x7d9ffbbc),
    ECC99_WORDS(0xac4c2430, 0xb35459be), ECC99_WORDS(0x263a9eb9, 0x145ebdcf),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x90adf7ec, 0x23e03001), ECC99_WORDS(0x0cf5b171, 0x4cce1437),
    ECC99_WORDS(0x6ff46183, 0x2480226a), ECC99_WORDS(0xb977c7f6, 0x6a8313fc),
    ECC99_WORDS(0x41585c61, 0x09046d58), ECC99_WORDS(0x03d0bf00, 0x007a1c60),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xdd362850, 0x97f5255e), ECC99_WORDS(0x7bbf543b, 0x62643b2a),
    ECC99_WORDS(0x0005addf, 0x507d798a), ECC99_WORDS(0xf2457e78, 0x93e54a8f),
    ECC99_WORDS(0x4fe10c89, 0xe3af6e73), ECC99_WORDS(0x030d3144, 0xa047d81e),
};
static const ecc99_word a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000002), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0xae6e63f2, 0xb6dd38f7), ECC99_WORDS(0x68cd3557, 0x1ae9d528),
    ECC99_WORDS(0xf3cb90d6, 0xc193b977), ECC99_WORDS(0xa702daad, 0xdf8f016b),
    ECC99_WORDS(0x5ffe709f, 0xb3ef59a1), ECC99_WORDS(0x6b7666b6, 0xc0707faf),
    ECC99_WORDS(0xa55ed9b9, 0x94124167), ECC99_WORDS(0x3da748b5, 0x3550eaba),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0x122f8c21, 0x3d994c44), ECC99_WORDS(0xaa7a2255, 0xf5e0897f),
    ECC99_WORDS(0x4dd20aa5, 0x4e461e02), ECC99_WORDS(0x807ee511, 0xb9260c20),
    ECC99_WORDS(0x3e37dce8, 0xc22158ff), ECC99_WORDS(0xc3639d9c, 0xe3514092),
    ECC99_WORDS(0x7aca4514, 0x37cedb11), ECC99_WORDS(0x441b671d, 0x68312e84),
};
static const ecc99_word root_of_unity_words[] = {
    ECC99_WORDS(0x4d4f2b9d, 0xac7466ce), ECC99_WORDS(0xa3b25077, 0x4ef0a9c7),
    ECC99_WORDS(0x77071102, 0x835fcf5c), ECC99_WORDS(0xb5c3c209, 0x7c1e8259),
    ECC99_WORDS(0x10c44414, 0x568c65ba), ECC99_WORDS(0xa56bc275, 0x2dc974dd),
    ECC99_WORDS(0x04d19b39, 0x0414b5e7), ECC99_WORDS(0x3995a731, 0x2272b623),
};
static const uint8_t cofactor[] = {
    0x1c, 0x23, 0x00, 0x00, 0x01, 0x2c, 0x2b, 0x10, 0xd9, 0x33, 0x20, 0x90, 0x5a, 0xf2, 0x32, 0x8e,
    0x8d,
};

/* ecc99_pairing_of has only a weak reference to this pointer, so it finds the
 * pairing if the program links this curve. If the program never calls
 * ecc99_pairing_of, --gc-sections drops both the pointer and the pairing. */
extern const struct ecc99_pairing ecc99_miracl_kss18_pairing;
const struct ecc99_pairing *const ecc99_miracl_kss18_pairing_link = &ecc99_miracl_kss18_pairing;

const ecc99_curve ecc99_miracl_kss18 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x81d9f78db29c4abb) & (ecc99_word)-1),
          511, ECC99_WORDS_FOR(511)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x4b6608281ae02fff) & (ecc99_word)-1),
          378, ECC99_WORDS_FOR(378)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .root_of_unity = root_of_unity_words,
    .cofactor = cofactor,
    .cofactor_len = sizeof cofactor,
    .libecc_id = 0,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_ZERO,
    .pairing = ECC99_PAIRING_miracl_kss18,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
