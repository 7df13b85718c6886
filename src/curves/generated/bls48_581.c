/* BLS48-581, from draft-irtf-cfrg-pairing-friendly-curves.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

#ifdef ECC99_WITH_BLS48_581
static const ecc99_word p[] = {
    ECC99_WORDS(0x3edc154e, 0x6565912b), ECC99_WORDS(0x578fdf72, 0x1a4a48ac),
    ECC99_WORDS(0x8367a551, 0x3170ee0a), ECC99_WORDS(0xcd30394f, 0x4736daf6),
    ECC99_WORDS(0x8ae43af6, 0xe082acd9), ECC99_WORDS(0xe6c0f1f3, 0x975444a4),
    ECC99_WORDS(0xe84f8d12, 0x2131bb3b), ECC99_WORDS(0x24e31d47, 0x012a0056),
    ECC99_WORDS(0x80f73ff3, 0x476f3138), ECC99_WORDS(0x00000000, 0x00000012),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xf36bbf20, 0x89e765f6), ECC99_WORDS(0x755a0271, 0xc039067c),
    ECC99_WORDS(0xfc7d832e, 0xd0f81e69), ECC99_WORDS(0x3620c740, 0x7448c4cb),
    ECC99_WORDS(0xa0c7ecb0, 0x2a693c4a), ECC99_WORDS(0xdeeb59df, 0x773a9e7e),
    ECC99_WORDS(0x57205897, 0x2c6fc5c4), ECC99_WORDS(0x05759d0a, 0xcabb030f),
    ECC99_WORDS(0xd5bcb5f1, 0x4f6da60b), ECC99_WORDS(0x00000000, 0x00000007),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xc09351a1, 0xf66f316c), ECC99_WORDS(0x1440536e, 0xf32a46f6),
    ECC99_WORDS(0x2d4829ab, 0x821eadd6), ECC99_WORDS(0xdb297da2, 0xb518ebdc),
    ECC99_WORDS(0x96e1c7db, 0x4da01b2f), ECC99_WORDS(0xa0aa17d8, 0x3f4608d0),
    ECC99_WORDS(0x4e8a1d5a, 0xe21b7108), ECC99_WORDS(0x4e256590, 0x7eda5b3d),
    ECC99_WORDS(0x9f9c8e4a, 0x2b23e112), ECC99_WORDS(0x00000000, 0x00000002),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xfc9b8d53, 0x6a9fe3ca), ECC99_WORDS(0xe6824281, 0x44c5fced),
    ECC99_WORDS(0x87953446, 0x87dc2834), ECC99_WORDS(0x02964f8c, 0x9f5e018f),
    ECC99_WORDS(0xce2449a9, 0x07c56e7f), ECC99_WORDS(0x7fea72b8, 0xf0efb9a7),
    ECC99_WORDS(0xfca5a57f, 0xf607c78e), ECC99_WORDS(0x9add21e3, 0x71048e0e),
    ECC99_WORDS(0x6ca98cbf, 0x8fd40f17), ECC99_WORDS(0x00000000, 0x00000012),
};
#endif
static const ecc99_word n[] = {
    ECC99_WORDS(0x18a5fe6f, 0xcd671c01), ECC99_WORDS(0xccbe5994, 0x67c24da1),
    ECC99_WORDS(0xa85c7cd0, 0x562303c4), ECC99_WORDS(0x41969d34, 0xc4c92016),
    ECC99_WORDS(0x3fad6bc9, 0x72c2e6e7), ECC99_WORDS(0x35387a3f, 0x0b3cbe00),
    ECC99_WORDS(0x3a9ccc16, 0x15c0d6c6), ECC99_WORDS(0x86f8a925, 0xe2885e23),
    ECC99_WORDS(0x00000000, 0x00000023),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x59742e47, 0x62a1ad0e), ECC99_WORDS(0xc965afcc, 0x4d9d953a),
    ECC99_WORDS(0x365b4f6d, 0x86a04e68), ECC99_WORDS(0x3f229326, 0x59e82bc1),
    ECC99_WORDS(0x4f22ff5a, 0x0c837f08), ECC99_WORDS(0x4089592f, 0x61baa352),
    ECC99_WORDS(0x30a1a3f3, 0x04ad14f1), ECC99_WORDS(0x88175e50, 0x7b41976d),
    ECC99_WORDS(0x00000000, 0x00000009),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x5aacfb98, 0x83b408aa), ECC99_WORDS(0x0f691b8b, 0xe8e60f95),
    ECC99_WORDS(0xf5a7622d, 0xa346d146), ECC99_WORDS(0xa18d4325, 0xe659311f),
    ECC99_WORDS(0x59466b2d, 0x8719543e), ECC99_WORDS(0xf1ee32bc, 0x060808c7),
    ECC99_WORDS(0x81630941, 0xe41e18d1), ECC99_WORDS(0x7b2bc843, 0x9b5e8857),
    ECC99_WORDS(0x00000000, 0x00000005),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xe220145c, 0x8e957015), ECC99_WORDS(0x9931b8f8, 0x3c530144),
    ECC99_WORDS(0x08d2ce4b, 0xb864c385), ECC99_WORDS(0x71a1c28a, 0xf52ff95b),
    ECC99_WORDS(0xcf2de68f, 0xca7180ba), ECC99_WORDS(0x4fe02aee, 0x9a38f17d),
    ECC99_WORDS(0x2da5300b, 0xe42de652), ECC99_WORDS(0xf643b438, 0x628b90f3),
    ECC99_WORDS(0x00000000, 0x0000000f),
};
#endif
static const ecc99_word a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000001), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0x3bce8732, 0x315af640), ECC99_WORDS(0xcb74da5d, 0x3a1e6d8c),
    ECC99_WORDS(0xdbc57db3, 0x68b11786), ECC99_WORDS(0x5847665d, 0x859236eb),
    ECC99_WORDS(0x4550546a, 0x9df6f964), ECC99_WORDS(0x1abdbaed, 0xffb9f754),
    ECC99_WORDS(0x3f257e0e, 0x86868cf6), ECC99_WORDS(0x2b73df1e, 0x93f860de),
    ECC99_WORDS(0xaf59b7ac, 0x340f2baf), ECC99_WORDS(0x00000000, 0x00000002),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0x6dbb5de3, 0xe2587a70), ECC99_WORDS(0x35f37aef, 0x7b926b57),
    ECC99_WORDS(0x487f77c2, 0x876d1b2e), ECC99_WORDS(0x80f67858, 0x4c3ef22f),
    ECC99_WORDS(0xbb7beffb, 0x98aee53e), ECC99_WORDS(0x91279dd4, 0x1b720ef7),
    ECC99_WORDS(0xa553c9ef, 0xeb8a52e9), ECC99_WORDS(0x6b3a2d1f, 0xb398a488),
    ECC99_WORDS(0xefda44f6, 0x531f91f8), ECC99_WORDS(0x00000000, 0x0000000c),
};
static const uint8_t cofactor[] = {
    0x85, 0x55, 0x58, 0x41, 0xaa, 0xae, 0xc4, 0xac,
};

/* ecc99_pairing_of has only a weak reference to this pointer, so it finds the
 * pairing if the program links this curve. If the program never calls
 * ecc99_pairing_of, --gc-sections drops both the pointer and the pairing. */
extern const struct ecc99_pairing ecc99_bls48_581_pairing;
const struct ecc99_pairing *const ecc99_bls48_581_pairing_link = &ecc99_bls48_581_pairing;

const ecc99_curve ecc99_bls48_581 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0xa148b81fc39d5a7d) & (ecc99_word)-1),
          581, ECC99_WORDS_FOR(581)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x8a063fb602571bff) & (ecc99_word)-1),
          518, ECC99_WORDS_FOR(518)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .cofactor = cofactor,
    .cofactor_len = sizeof cofactor,
    .libecc_id = 0,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_ZERO,
    .pairing = ECC99_PAIRING_bls48_581,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
