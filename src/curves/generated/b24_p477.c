/* B24_P477, from RELIC's parameters of January 2019.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

#ifdef ECC99_WITH_B24_P477
static const ecc99_word p[] = {
    ECC99_WORDS(0x860a5e7a, 0xd000152b), ECC99_WORDS(0xdcea48bf, 0x1a0ebbf8),
    ECC99_WORDS(0xf9226901, 0xde62aea9), ECC99_WORDS(0xe9a04a00, 0x9fda9e8c),
    ECC99_WORDS(0x437c399d, 0x928e94bf), ECC99_WORDS(0x93a2ab3d, 0xbd9f92cf),
    ECC99_WORDS(0xc63bd5b0, 0x07ebb8f6), ECC99_WORDS(0x00000000, 0x167278fa),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xc0146fa5, 0xbd8e94bd), ECC99_WORDS(0x6605d1d8, 0x26fff558),
    ECC99_WORDS(0x02e38dbb, 0x37a3ee92), ECC99_WORDS(0xe3093022, 0xc3f575af),
    ECC99_WORDS(0x8ab8a09c, 0xfec0c817), ECC99_WORDS(0xfe118ed3, 0xe06fd6f3),
    ECC99_WORDS(0x86b51f53, 0x84b7e743), ECC99_WORDS(0x00000000, 0x071517d6),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x68e175ab, 0x95d4396e), ECC99_WORDS(0x47647ba4, 0xc5bc0dcb),
    ECC99_WORDS(0xba25796b, 0x2c1fef8d), ECC99_WORDS(0x31a89293, 0xe4279e23),
    ECC99_WORDS(0xa9e27788, 0x7d96249a), ECC99_WORDS(0x6e3cb941, 0x157b7a29),
    ECC99_WORDS(0x059c3e87, 0x56f57d1a), ECC99_WORDS(0x00000000, 0x01b06d28),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x68e175ab, 0x95d4396e), ECC99_WORDS(0x47647ba4, 0xc5bc0dcb),
    ECC99_WORDS(0xba25796b, 0x2c1fef8d), ECC99_WORDS(0x31a89293, 0xe4279e23),
    ECC99_WORDS(0xa9e27788, 0x7d96249a), ECC99_WORDS(0x6e3cb941, 0x157b7a29),
    ECC99_WORDS(0x059c3e87, 0x56f57d1a), ECC99_WORDS(0x00000000, 0x01b06d28),
};
#endif
static const ecc99_word n[] = {
    ECC99_WORDS(0x013fffff, 0xf0000001), ECC99_WORDS(0x8caef64f, 0x4ff79f90),
    ECC99_WORDS(0x71238afc, 0x9fcfc7d3), ECC99_WORDS(0xdfe4f9f2, 0xa3cd414e),
    ECC99_WORDS(0x1fcd53d1, 0x3e45f6ac), ECC99_WORDS(0x57f52ee4, 0x45cc4178),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xdb4c4b85, 0xbc52e028), ECC99_WORDS(0x95fff262, 0x51c42387),
    ECC99_WORDS(0x075295bb, 0x126ff1c7), ECC99_WORDS(0xc592595b, 0x349844a5),
    ECC99_WORDS(0x243c502b, 0x03a719a3), ECC99_WORDS(0x2049c371, 0xd200e0a6),
};
static const ecc99_word a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000004), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0x50599c2e, 0x103e40ad), ECC99_WORDS(0x86fa0c24, 0xdf9d76ea),
    ECC99_WORDS(0xac91ee62, 0x55e5ef62), ECC99_WORDS(0x36904cfb, 0x60ab0fa8),
    ECC99_WORDS(0x103cfcf3, 0xec7b9af8), ECC99_WORDS(0x2b51cc86, 0xcab3af07),
    ECC99_WORDS(0x893a408a, 0x34b60053), ECC99_WORDS(0x00000000, 0x15dfd8e4),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0x70f886ba, 0x9b6fce2e), ECC99_WORDS(0xe1ca9e99, 0x19831314),
    ECC99_WORDS(0x1b7e7054, 0x7e48e0fb), ECC99_WORDS(0x9c7841b9, 0x1a683bf0),
    ECC99_WORDS(0x09d6aad3, 0x92d299f8), ECC99_WORDS(0x1b448150, 0x56bde33c),
    ECC99_WORDS(0xa59b1b48, 0x8fa657e1), ECC99_WORDS(0x00000000, 0x0a683957),
};
static const uint8_t cofactor[] = {
    0x41, 0x55, 0x0a, 0xaa, 0xc0, 0x4b, 0x3f, 0xd5, 0x00, 0x00, 0x15, 0xab,
};

/* ecc99_pairing_of has only a weak reference to this pointer, so it finds the
 * pairing if the program links this curve. If the program never calls
 * ecc99_pairing_of, --gc-sections drops both the pointer and the pairing. */
extern const struct ecc99_pairing ecc99_b24_p477_pairing;
const struct ecc99_pairing *const ecc99_b24_p477_pairing_link = &ecc99_b24_p477_pairing;

const ecc99_curve ecc99_b24_p477 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0xece9eba1805ffe7d) & (ecc99_word)-1),
          477, ECC99_WORDS_FOR(477)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x3fffffefffffff) & (ecc99_word)-1),
          383, ECC99_WORDS_FOR(383)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .cofactor = cofactor,
    .cofactor_len = sizeof cofactor,
    .libecc_id = 0,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_ZERO,
    .pairing = ECC99_PAIRING_b24_p477,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
