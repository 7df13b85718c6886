/* The pairing of B12_P638.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_B12_P638
static const ecc99_word p[] = {
    ECC99_WORDS(0xaaaaaaaa, 0xbeab000b), ECC99_WORDS(0xeaf3ff00, 0x0aaaaaaa),
    ECC99_WORDS(0xaaaaaaaa, 0xaaaaaa93), ECC99_WORDS(0x00000ac7, 0x9600d2ab),
    ECC99_WORDS(0x5c75d6c2, 0xab000000), ECC99_WORDS(0x39555555, 0x55529c00),
    ECC99_WORDS(0x00631bbd, 0x42171501), ECC99_WORDS(0xfc01dcde, 0x95d40000),
    ECC99_WORDS(0xe8001555, 0x4dd25db0), ECC99_WORDS(0x3cb86865, 0x3d300b3f),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xf310236a, 0x9e94f1de), ECC99_WORDS(0x95807e70, 0x37f9fa27),
    ECC99_WORDS(0x46958e4a, 0xc576e9f3), ECC99_WORDS(0xdf380a6c, 0xbef1958e),
    ECC99_WORDS(0xefd621f0, 0x39b5b168), ECC99_WORDS(0xe3ea6c4c, 0x5bd7350e),
    ECC99_WORDS(0xe209a76d, 0xe693d498), ECC99_WORDS(0x2cbc55c7, 0x5774346c),
    ECC99_WORDS(0x5f0cb925, 0x1793b26e), ECC99_WORDS(0x17fb3276, 0x2e46bc57),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x00000000, 0x000ffc01), ECC99_WORDS(0xf401bff8, 0x00000000),
    ECC99_WORDS(0xfbffffff, 0xffffffff), ECC99_WORDS(0x00000003, 0x5fb801df),
    ECC99_WORDS(0x06bfdc00, 0x40000000), ECC99_WORDS(0x000fffff, 0xffffff94),
    ECC99_WORDS(0x0000050f, 0x94035ff4),
};
#if ECC99_WORD_BITS == 64
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xa1f68615, 0x29aef8d7), ECC99_WORDS(0xf1e89923, 0xe78784fa),
    ECC99_WORDS(0xfbcfc57b, 0xbf3ffe2a), ECC99_WORDS(0x508877a5, 0x8fbead39),
    ECC99_WORDS(0x8f375c16, 0x060f4c7c), ECC99_WORDS(0x7e470f78, 0x90282ffa),
    ECC99_WORDS(0x00000369, 0x3e9bb155),
};
#elif ECC99_WORD_BITS == 32
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xa1f68615, 0x29aef8d7), ECC99_WORDS(0xf1e89923, 0xe78784fa),
    ECC99_WORDS(0xfbcfc57b, 0xbf3ffe2a), ECC99_WORDS(0x508877a5, 0x8fbead39),
    ECC99_WORDS(0x8f375c16, 0x060f4c7c), ECC99_WORDS(0x7e470f78, 0x90282ffa),
    ECC99_WORDS(0x00000369, 0x3e9bb155),
};
#elif ECC99_WORD_BITS == 16
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xe78784fa, 0xa2042987), ECC99_WORDS(0xb504585e, 0x1e02ffdb),
    ECC99_WORDS(0x566de36d, 0x57cfc57b), ECC99_WORDS(0x460f4c7f, 0x317d2c11),
    ECC99_WORDS(0x6fa6403a, 0xae8102e0), ECC99_WORDS(0xd72fb244, 0x30d70f1c),
    ECC99_WORDS(0x00000451, 0x6f0f1feb),
};
#endif
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x00000000, 0x00000004), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000004), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0xb8648bb7, 0x1d5e7f39), ECC99_WORDS(0xde0ba056, 0x86394492),
    ECC99_WORDS(0x440fb3f8, 0x4aa95c75), ECC99_WORDS(0xe14e9ca8, 0x8bdef105),
    ECC99_WORDS(0xe2dca3cb, 0xce0b7637), ECC99_WORDS(0xa42ccc7c, 0x34452b4e),
    ECC99_WORDS(0xb0360387, 0x03719449), ECC99_WORDS(0x6244dfc0, 0xba836056),
    ECC99_WORDS(0x804e30ca, 0xa7bb45e0), ECC99_WORDS(0x3c57f8f0, 0x5130d336),
    ECC99_WORDS(0xe16c5edd, 0xdda3c922), ECC99_WORDS(0x702d2186, 0x862b0293),
    ECC99_WORDS(0x949739af, 0x82d3aad4), ECC99_WORDS(0xbd6fe0f4, 0xd5c1fa26),
    ECC99_WORDS(0x380f2810, 0xac329ed8), ECC99_WORDS(0xf034a034, 0xc86f56db),
    ECC99_WORDS(0x7e0cf1ff, 0xb3fa4f87), ECC99_WORDS(0xd99eca3c, 0xbcd113c0),
    ECC99_WORDS(0x4002d6db, 0xb49a3da1), ECC99_WORDS(0x07b30040, 0x20356658),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x809bfcce, 0x51a1840f), ECC99_WORDS(0xe186feba, 0x69b82e88),
    ECC99_WORDS(0x22d81bbb, 0x514fd24d), ECC99_WORDS(0x0c3cec9e, 0x3bde2e5e),
    ECC99_WORDS(0x3c48698c, 0x8a01c80c), ECC99_WORDS(0xa3569f64, 0x4e415575),
    ECC99_WORDS(0x4e024b7d, 0x82134c60), ECC99_WORDS(0x99806117, 0x9331a1c3),
    ECC99_WORDS(0x64ab2ba9, 0x7cfa4d17), ECC99_WORDS(0x29ed1a1c, 0x4f3f5afc),
    ECC99_WORDS(0x8c4ff938, 0x60b89550), ECC99_WORDS(0xaeed1336, 0x9a504fe3),
    ECC99_WORDS(0xfc515f36, 0x761e7152), ECC99_WORDS(0x2beb52ac, 0xded6df96),
    ECC99_WORDS(0x9f04db80, 0xe3203c1b), ECC99_WORDS(0x905e6db8, 0x083c5f58),
    ECC99_WORDS(0xfed0892b, 0xa82acecf), ECC99_WORDS(0x0c60e821, 0x16064463),
    ECC99_WORDS(0xeee4b7b8, 0x5bc7d7ca), ECC99_WORDS(0x37951912, 0x21db4917),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0xda111c6d, 0x0dd56616), ECC99_WORDS(0xb54c51ba, 0xb57046d8),
    ECC99_WORDS(0x1681a2f4, 0x396dfc2a), ECC99_WORDS(0xe8d0b9ba, 0x93fb8d6e),
    ECC99_WORDS(0x9d8553c3, 0xc2d1f86f), ECC99_WORDS(0x41e6adaf, 0x9833df35),
    ECC99_WORDS(0x2bf13bc8, 0xc12b8602), ECC99_WORDS(0xb3acb5dd, 0x12c3d23a),
    ECC99_WORDS(0x5d43660e, 0x2b646b99), ECC99_WORDS(0x15192937, 0x43498b7d),
    ECC99_WORDS(0xd0998e3d, 0xb0d599f5), ECC99_WORDS(0x35a7ad45, 0x553a63d1),
    ECC99_WORDS(0x942907b6, 0x713cae69), ECC99_WORDS(0x172f510d, 0x0205453d),
    ECC99_WORDS(0xbef082fe, 0xe82e0790), ECC99_WORDS(0xf76ea7a5, 0xbd1ebcca),
    ECC99_WORDS(0xd471dff4, 0x80eb8efe), ECC99_WORDS(0x48552701, 0x83102dc5),
    ECC99_WORDS(0x8abcaf47, 0x226df217), ECC99_WORDS(0x279f3f2d, 0xf9e67fc2),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0xaaaaaaaa, 0xc07c7fed), ECC99_WORDS(0x2e25497f, 0xeaaaaaaa),
    ECC99_WORDS(0x2aaaaaaa, 0xaaaaaa92), ECC99_WORDS(0x00000b71, 0x976b3590),
    ECC99_WORDS(0xdc5381fd, 0xec800000), ECC99_WORDS(0x43255555, 0x55527b83),
    ECC99_WORDS(0x0066364b, 0x0828eda5), ECC99_WORDS(0xda4290dc, 0xb5d60000),
    ECC99_WORDS(0xe8001555, 0x4db400da), ECC99_WORDS(0x3cb86865, 0x3d300b3f),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0xe0bb8643, 0xc345f7c3), ECC99_WORDS(0xd7a673f6, 0x0f3d6a67),
    ECC99_WORDS(0x4be31824, 0x96b144b7), ECC99_WORDS(0x9ddfe03a, 0x806c32ba),
    ECC99_WORDS(0x5736af48, 0x4916ccd1), ECC99_WORDS(0x08253d31, 0x6050664c),
    ECC99_WORDS(0xb5b15c9e, 0x290668bb), ECC99_WORDS(0xd1eb4009, 0x1b5a1b13),
    ECC99_WORDS(0xeea0e01b, 0xde674fb5), ECC99_WORDS(0x0ebedf19, 0x81739f1b),
    ECC99_WORDS(0xc9ef2466, 0xfb650848), ECC99_WORDS(0x134d8b09, 0xfb6d4042),
    ECC99_WORDS(0x5ec79286, 0x13f965dc), ECC99_WORDS(0x62202a8d, 0x15949ff1),
    ECC99_WORDS(0x053f277a, 0x61e9332e), ECC99_WORDS(0x31301823, 0xf50235b4),
    ECC99_WORDS(0x4ab1bf1f, 0x1910ac46), ECC99_WORDS(0x2a169cd5, 0x7a79e4ec),
    ECC99_WORDS(0xf95f3539, 0x6f6b0dfb), ECC99_WORDS(0x2df9894b, 0xbbbc6c23),
};
static const int8_t u_digits[] = {
    -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0,
};
static const int8_t loop_digits[] = {
    -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    -1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0,
};
extern const ecc99_map ecc99_b12_p638_g1_constants, ecc99_b12_p638_g2_constants;

const ecc99_pairing ecc99_b12_p638_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0xfad7ab621d14745d) & (ecc99_word)-1),
          638, ECC99_WORDS_FOR(638)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xf00001003ffffbff) & (ecc99_word)-1),
          427, ECC99_WORDS_FOR(427)},
    .twist.a = twist_a_words,
    .twist.b = twist_b_words,
    .twist.gx = twist_gx_words,
    .twist.gy = twist_gy_words,
    .frobenius = frobenius_words,
    .psi_x = psi_x_words,
    .psi_y = psi_y_words,
    .u = {u_digits, sizeof u_digits},
    .loop = {loop_digits, sizeof loop_digits},
    .psi_factor = {psi_factor_digits, sizeof psi_factor_digits},
    .curve = &ecc99_b12_p638,
    .map[0] = &ecc99_b12_p638_g1_constants,
    .suite = {"B12P638G1_XMD:SHA-256_SVDW_", "B12P638G2_XMD:SHA-256_SVDW_"},
    .line_count = 110,
    .xi = 1,
    .family = ECC99_BLS,
    .m_twist = 1,
    .compresses = 1,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_b12_p638_g2_constants,
#endif
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
};
#endif
