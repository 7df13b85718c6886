/* BLS24-479, from MIRACL Core's parameters.
 * Written by scripts/generate.py; do not edit. */
#include "curves/curve_internal.h"

#ifdef ECC99_WITH_BLS24_479
static const ecc99_word p[] = {
    ECC99_WORDS(0xf844c167, 0x4a06152b), ECC99_WORDS(0xa642ffe2, 0xe82d30da),
    ECC99_WORDS(0x8a328b6f, 0x1c5cbdb6), ECC99_WORDS(0x24406187, 0x3220df06),
    ECC99_WORDS(0x50797335, 0x68e09e1f), ECC99_WORDS(0x803f2e77, 0xe4c1ba82),
    ECC99_WORDS(0x03ccc5ba, 0x839aec6e), ECC99_WORDS(0x00000000, 0x555c0078),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xa04bdff2, 0x6b24008a), ECC99_WORDS(0xf643cfcf, 0xee997e02),
    ECC99_WORDS(0xf92cbd55, 0xaf9f33f5), ECC99_WORDS(0x99fae11f, 0x50bd831a),
    ECC99_WORDS(0x9c37ff90, 0x354e0f4b), ECC99_WORDS(0x5709c72c, 0x1e598f98),
    ECC99_WORDS(0x63264aeb, 0x495776e9), ECC99_WORDS(0x00000000, 0x3928715a),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x6203d55a, 0x52044150), ECC99_WORDS(0x665b5760, 0xfd012946),
    ECC99_WORDS(0x67264013, 0x291a5e22), ECC99_WORDS(0x457b4e1a, 0x5fe181ac),
    ECC99_WORDS(0xf6aef634, 0x0859c04a), ECC99_WORDS(0x3c495e8d, 0xca3a72cb),
    ECC99_WORDS(0x13b8cf71, 0x312a9009), ECC99_WORDS(0x00000000, 0x19328306),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0x6203d55a, 0x52044150), ECC99_WORDS(0x665b5760, 0xfd012946),
    ECC99_WORDS(0x67264013, 0x291a5e22), ECC99_WORDS(0x457b4e1a, 0x5fe181ac),
    ECC99_WORDS(0xf6aef634, 0x0859c04a), ECC99_WORDS(0x3c495e8d, 0xca3a72cb),
    ECC99_WORDS(0x13b8cf71, 0x312a9009), ECC99_WORDS(0x00000000, 0x19328306),
};
#endif
static const ecc99_word n[] = {
    ECC99_WORDS(0x901a08ff, 0xf0000001), ECC99_WORDS(0xddaf1e70, 0x33ff5511),
    ECC99_WORDS(0xced13a6a, 0xde7ee322), ECC99_WORDS(0x729cc224, 0x848fc9d0),
    ECC99_WORDS(0x05b98bb4, 0x4a050d81), ECC99_WORDS(0x00100100, 0x05a01f0f),
    ECC99_WORDS(0x00000000, 0x00000001),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xd2960c70, 0x385cf75e), ECC99_WORDS(0x703e60fc, 0x4e96b161),
    ECC99_WORDS(0xa882f206, 0xabe4e259), ECC99_WORDS(0xcc3ee2d4, 0x81be2a6e),
    ECC99_WORDS(0x379d4585, 0xedf1ed70), ECC99_WORDS(0x1ad9d151, 0x49bd44fb),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xff878bdb, 0x0f940b91), ECC99_WORDS(0x479382a3, 0x3454ada5),
    ECC99_WORDS(0x9ef345ab, 0x9c28a887), ECC99_WORDS(0xa2d7fbf6, 0x664dc23d),
    ECC99_WORDS(0x37eb98e0, 0x30ab89f3), ECC99_WORDS(0x10237451, 0x2c0e6071),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x098d505e, 0x005eb395), ECC99_WORDS(0x773642c4, 0x35e9cd01),
    ECC99_WORDS(0xfc3ecd77, 0xa4b37bda), ECC99_WORDS(0x031fd7b6, 0xd71c30d4),
    ECC99_WORDS(0x5a5fe834, 0xb1a65e87), ECC99_WORDS(0xe079fc0e, 0xc7f65dca),
    ECC99_WORDS(0x00000000, 0x00000000),
};
#endif
static const ecc99_word a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000013), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word gx_words[] = {
    ECC99_WORDS(0x646760f5, 0xebe3ccd4), ECC99_WORDS(0xfcc1efe2, 0xdaed9f45),
    ECC99_WORDS(0xf8813478, 0x3f08eba1), ECC99_WORDS(0xae2d8477, 0xc6f8d95a),
    ECC99_WORDS(0x586cefe4, 0xbfdca8d1), ECC99_WORDS(0x7fea5d99, 0xbc1d9077),
    ECC99_WORDS(0x17caf948, 0x6de9e18b), ECC99_WORDS(0x00000000, 0x1ab2be34),
};
static const ecc99_word gy_words[] = {
    ECC99_WORDS(0xc4cba5ca, 0xd21e5245), ECC99_WORDS(0x746b6d66, 0x08c55df6),
    ECC99_WORDS(0x0ff3c8b3, 0xed294f39), ECC99_WORDS(0xd63e5a64, 0x14582492),
    ECC99_WORDS(0x2bf79ce0, 0x0f63aa4f), ECC99_WORDS(0xa7a4529f, 0xf79a492a),
    ECC99_WORDS(0x6c53e477, 0xb861ca66), ECC99_WORDS(0x00000000, 0x47fcb70c),
};
static const uint8_t cofactor[] = {
    0x55, 0x56, 0xaa, 0xb7, 0xff, 0xc1, 0xff, 0xbf, 0xf9, 0xf4, 0x15, 0xab,
};

/* ecc99_pairing_of has only a weak reference to this pointer, so it finds the
 * pairing if the program links this curve. If the program never calls
 * ecc99_pairing_of, --gc-sections drops both the pointer and the pairing. */
extern const struct ecc99_pairing ecc99_bls24_479_pairing;
const struct ecc99_pairing *const ecc99_bls24_479_pairing_link = &ecc99_bls24_479_pairing;

const ecc99_curve ecc99_bls24_479 = {
    .p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x97bd5d7d8095fe7d) & (ecc99_word)-1),
          479, ECC99_WORDS_FOR(479)},
    .n = {n, n_r_squared, (ecc99_word)(UINT64_C(0x8f1a08ffefffffff) & (ecc99_word)-1),
          385, ECC99_WORDS_FOR(385)},
    .a = a_words,
    .b = b_words,
    .gx = gx_words,
    .gy = gy_words,
    .cofactor = cofactor,
    .cofactor_len = sizeof cofactor,
    .libecc_id = 0,
    .form = ECC99_WEIERSTRASS,
    .shape = ECC99_A_ZERO,
    .pairing = ECC99_PAIRING_bls24_479,
    .ops = &ecc99_weierstrass_public_ops,
    .backend = ECC99_BACKEND_weierstrass,
};
#endif
