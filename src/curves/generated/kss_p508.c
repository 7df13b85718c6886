/* KSS_P508, from RELIC's parameters of January 2019.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

#ifdef ECC99_WITH_KSS_P508
static const ecc99_word p[] = {
    ECC99_WORDS(0xcd1cccf6, 0x28bc1b1d), ECC99_WORDS(0x6b5cc3a8, 0xf69c137a),
    ECC99_WORDS(0x0b1b3d53, 0x04d0957e), ECC99_WORDS(0x3d3f6eb9, 0x3785360e),
    ECC99_WORDS(0x91e008fc, 0x121f0707), ECC99_WORDS(0xa5524c02, 0x7b6231a4),
    ECC99_WORDS(0xf420b8a1, 0x6e4727d4), ECC99_WORDS(0x0c33b72b, 0x87e5a44d),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x9b3a7f08, 0x7d66e283), ECC99_WORDS(0x8e08864a, 0x2b938f1d),
    ECC99_WORDS(0x22209833, 0xecd57050), ECC99_WORDS(0x14677ab7, 0x544cd16e),
    ECC99_WORDS(0x74b76666, 0x53c6528c), ECC99_WORDS(0x2dd661e6, 0x33c0ee79),
    ECC99_WORDS(0xa1b6d64e, 0x81b53dd9), ECC99_WORDS(0x0a229acc, 0x6b639505),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0xea5b0e30, 0x00000001), ECC99_WORDS(0x4e7d19f4, 0xcdaba6ea),
    ECC99_WORDS(0x4ee6819b, 0x240f20ce), ECC99_WORDS(0xda8a2f17, 0x9cee7485),
    ECC99_WORDS(0x68ece51d, 0x291e5644), ECC99_WORDS(0x00bf33e1, 0xc9934e78),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x23b49ac8, 0x416d7bc2), ECC99_WORDS(0x87d638fe, 0x885cebb3),
    ECC99_WORDS(0x8ca91f83, 0x98241f15), ECC99_WORDS(0x4e2f3b04, 0x652ccc56),
    ECC99_WORDS(0x01d01e4e, 0x9107c11e), ECC99_WORDS(0x001c4ce3, 0xa245d858),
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
    ECC99_WORDS(0xaf7d5509, 0x60553784), ECC99_WORDS(0xc03c1636, 0x05bba21f),
    ECC99_WORDS(0x06015cb5, 0xd2bcf369), ECC99_WORDS(0x08afbd25, 0xda121edb),
    ECC99_WORDS(0xcb1f2b48, 0xac92e046), ECC99_WORDS(0xb3426c66, 0x19c27187),
    ECC99_WORDS(0xbc781139, 0xce46388a), ECC99_WORDS(0x03add59e, 0xac7b6a0a),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0x923fc8a8, 0x0a947ffa), ECC99_WORDS(0x32c644e4, 0xb857f325),
    ECC99_WORDS(0xecce0dd6, 0x189b4c22), ECC99_WORDS(0x6a0e8c87, 0xad7631f8),
    ECC99_WORDS(0x1d0f99c6, 0xb6ee1310), ECC99_WORDS(0x870b463f, 0xa14d92c3),
    ECC99_WORDS(0x483bf6aa, 0xaa9e4fe2), ECC99_WORDS(0x08773227, 0x730cbe52),
};
static const ecc99_word root_of_unity_words[] = {
    ECC99_WORDS(0x2ef94721, 0xa8920098), ECC99_WORDS(0xc326639a, 0x3b5866f9),
    ECC99_WORDS(0xce1b739b, 0x10bfcf33), ECC99_WORDS(0x233d1a5c, 0xe12a968e),
    ECC99_WORDS(0xa4116fbb, 0x8337bacb), ECC99_WORDS(0x4c31cb7f, 0x254ea8fd),
    ECC99_WORDS(0x8a5c3284, 0x6c762b5d), ECC99_WORDS(0x04d0b950, 0x4358ddbe),
};
static const uint8_t cofactor[] = {
    0x10, 0x56, 0x52, 0x83, 0xd5, 0x05, 0x53, 0x4a, 0x49, 0x2a, 0xdc, 0x6a, 0xaa, 0xbb, 0x05, 0x1b,
    0x1d,
};

/* ecc99_pairing_of has only a weak reference to this pointer, so it finds the
 * pairing if the program links this curve. If the program never calls
 * ecc99_pairing_of, --gc-sections drops both the pointer and the pairing. */
extern const struct ecc99_pairing ecc99_kss_p508_pairing;
const struct ecc99_pairing *const ecc99_kss_p508_pairing_link = &ecc99_kss_p508_pairing;

const ecc99_curve ecc99_kss_p508 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x71aa8793efe880cb) & (ecc99_word)-1),
          508, ECC99_WORDS_FOR(508)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xea5b0e2fffffffff) & (ecc99_word)-1),
          376, ECC99_WORDS_FOR(376)},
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
    .pairing = ECC99_PAIRING_kss_p508,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
