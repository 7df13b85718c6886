/* The pairing of BLS12-381.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_BLS12_381
#if ECC99_TUNING
#include "fp/generated/bls12_381_field.h"

#define XI(pairing) 1
#include "pairing/template/fp2.h"

#define PAIRING(name) ecc99_bls12_381_##name
#define FAMILY(pairing) ECC99_BLS
#define M_TWIST(pairing) 1
#define COMPRESSES(pairing) 1
#define MAP_KIND(map) ECC99_MAP_SSWU
#include "curves/scalar_split.h"

#define MUL_BY_BETA(x, f) fq_scale(x, x, &beta, f)
#define SPLIT_BITS 129
static const ecc99_word lattice_numbers[] = {
    ECC99_WORDS(0x63f6e522, 0xf6cfee30), ECC99_WORDS(0x7c6becf1, 0xe01faadd),
    ECC99_WORDS(0x00000000, 0x00000001), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0xffffffff), ECC99_WORDS(0xac45a401, 0x0001a402),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0x00000000, 0x00000002), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000001), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000001, 0x00000000), ECC99_WORDS(0xac45a401, 0x0001a402),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_lattice lattice = {lattice_numbers, {{1, 0}, {1, 1}}};
#if ECC99_FULL_LIMB_BITS == 64
static const fe beta = FE_CONSTANT(0x30f1361b798a64e8, 0xf3b8ddab7ece5a2a, 0x16a8ca3ac61577f7, 0xc26a2ff874fd029b, 0x3636b76660701c6e, 0x51ba4ab241b6160);
#elif ECC99_FULL_LIMB_BITS == 32
static const fe beta = FE_CONSTANT(0x798a64e8, 0x30f1361b, 0x7ece5a2a, 0xf3b8ddab, 0xc61577f7, 0x16a8ca3a, 0x74fd029b, 0xc26a2ff8, 0x60701c6e, 0x3636b766, 0x241b6160, 0x51ba4ab);
#elif ECC99_LIMB_BITS == 64
static const fe beta = FE_CONSTANT(0x681b798a75929a, -0x543fd40dd5c163, 0x55e6e7e4e5bb46, 0x6d04f1b4814117, 0x54acb0cae3387d, 0x56138b50a4c74b, 0x76f2b64e066);
#elif ECC99_LIMB_BITS == 32
static const fe beta = FE_CONSTANT(-0x16270af, -0x15e4867, 0xa8fca6, -0x3d36b6, -0xa08495, -0x67a076, -0x8237b0, -0x133ca4d, 0x5ce17f, 0x201f4a, -0xed0ab4, 0x119555b, 0x1a237bd, 0x7906d6, -45644);
#endif
#include "pairing/template/pairing_backend.h"
#endif

static const ecc99_word p[] = {
    ECC99_WORDS(0xb9feffff, 0xffffaaab), ECC99_WORDS(0x1eabfffe, 0xb153ffff),
    ECC99_WORDS(0x6730d2a0, 0xf6b0f624), ECC99_WORDS(0x64774b84, 0xf38512bf),
    ECC99_WORDS(0x4b1ba7b6, 0x434bacd7), ECC99_WORDS(0x1a0111ea, 0x397fe69a),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xf4df1f34, 0x1c341746), ECC99_WORDS(0x0a76e6a6, 0x09d104f1),
    ECC99_WORDS(0x8de5476c, 0x4c95b6d5), ECC99_WORDS(0x67eb88a9, 0x939d83c0),
    ECC99_WORDS(0x9a793e85, 0xb519952d), ECC99_WORDS(0x11988fe5, 0x92cae3aa),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0xffffffff, 0x00000001), ECC99_WORDS(0x53bda402, 0xfffe5bfe),
    ECC99_WORDS(0x3339d808, 0x09a1d805), ECC99_WORDS(0x73eda753, 0x299d7d48),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0xc999e990, 0xf3f29c6d), ECC99_WORDS(0x2b6cedcb, 0x87925c23),
    ECC99_WORDS(0x05d31496, 0x7254398f), ECC99_WORDS(0x0748d9d9, 0x9f59ff11),
};
static const ecc99_word twist_a_words[] = {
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
    ECC99_WORDS(0x00000000, 0x00000004), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0xd48056c8, 0xc121bdb8), ECC99_WORDS(0x0bac0326, 0xa805bbef),
    ECC99_WORDS(0xb4510b64, 0x7ae3d177), ECC99_WORDS(0xc6e47ad4, 0xfa403b02),
    ECC99_WORDS(0x26080527, 0x2dc51051), ECC99_WORDS(0x024aa2b2, 0xf08f0a91),
    ECC99_WORDS(0xe5ac7d05, 0x5d042b7e), ECC99_WORDS(0x334cf112, 0x13945d57),
    ECC99_WORDS(0xb5da61bb, 0xdc7f5049), ECC99_WORDS(0x596bd0d0, 0x9920b61a),
    ECC99_WORDS(0x7dacd3a0, 0x88274f65), ECC99_WORDS(0x13e02b60, 0x52719f60),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0xe1935486, 0x08b82801), ECC99_WORDS(0x923ac9cc, 0x3baca289),
    ECC99_WORDS(0x6d429a69, 0x5160d12c), ECC99_WORDS(0xadfd9baa, 0x8cbdd3a7),
    ECC99_WORDS(0x8cc9cdc6, 0xda2e351a), ECC99_WORDS(0x0ce5d527, 0x727d6e11),
    ECC99_WORDS(0xaaa9075f, 0xf05f79be), ECC99_WORDS(0x3f370d27, 0x5cec1da1),
    ECC99_WORDS(0x267492ab, 0x572e99ab), ECC99_WORDS(0xcb3e287e, 0x85a763af),
    ECC99_WORDS(0x32acd2b0, 0x2bc28b99), ECC99_WORDS(0x0606c4a0, 0x2ea734cc),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0x8d0775ed, 0x92235fb8), ECC99_WORDS(0xf67ea53d, 0x63e7813d),
    ECC99_WORDS(0x7b2443d7, 0x84bab9c4), ECC99_WORDS(0x0fd603fd, 0x3cbd5f4f),
    ECC99_WORDS(0xc231beb4, 0x202c0d1f), ECC99_WORDS(0x1904d3bf, 0x02bb0667),
    ECC99_WORDS(0x2cf78a12, 0x6ddc4af3), ECC99_WORDS(0x282d5ac1, 0x4d6c7ec2),
    ECC99_WORDS(0xec0c8ec9, 0x71f63c5f), ECC99_WORDS(0x54a14787, 0xb6c7b36f),
    ECC99_WORDS(0x88e9e902, 0x231f9fb8), ECC99_WORDS(0x00fc3e2b, 0x36c4e032),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x8bfd0000, 0x0000aaad), ECC99_WORDS(0x409427eb, 0x4f49fffd),
    ECC99_WORDS(0x897d2965, 0x0fb85f9b), ECC99_WORDS(0xaa0d857d, 0x89759ad4),
    ECC99_WORDS(0xec024086, 0x63d4de85), ECC99_WORDS(0x1a0111ea, 0x397fe699),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0xf1ee7b04, 0x121bdea2), ECC99_WORDS(0x304466cf, 0x3e67fa0a),
    ECC99_WORDS(0xef396489, 0xf61eb45e), ECC99_WORDS(0x1c3dedd9, 0x30b1cf60),
    ECC99_WORDS(0xe2e9c448, 0xd77a2cd9), ECC99_WORDS(0x135203e6, 0x0180a68e),
    ECC99_WORDS(0xc81084fb, 0xede3cc09), ECC99_WORDS(0xee67992f, 0x72ec05f4),
    ECC99_WORDS(0x77f76e17, 0x009241c5), ECC99_WORDS(0x48395dab, 0xc2d3435e),
    ECC99_WORDS(0x6831e36d, 0x6bd17ffe), ECC99_WORDS(0x06af0e04, 0x37ff400b),
};
static const int8_t u_digits[] = {
    -1, -1, 0, -1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const int8_t loop_digits[] = {
    -1, -1, 0, -1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    -1, -1, 0, -1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
};
extern const ecc99_map ecc99_bls12_381_g1_constants, ecc99_bls12_381_g2_constants;

const ecc99_pairing ecc99_bls12_381_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x89f3fffcfffcfffd) & (ecc99_word)-1),
          381, ECC99_WORDS_FOR(381)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xfffffffeffffffff) & (ecc99_word)-1),
          255, ECC99_WORDS_FOR(255)},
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
    .curve = &ecc99_bls12_381,
    .map[0] = &ecc99_bls12_381_g1_constants,
    .suite = {"BLS12381G1_XMD:SHA-256_SSWU_", "BLS12381G2_XMD:SHA-256_SSWU_"},
    .line_count = 68,
    .xi = 1,
    .family = ECC99_BLS,
    .m_twist = 1,
    .compresses = 1,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_bls12_381_g2_constants,
#endif
#if ECC99_TUNING
    .twist.backend = ECC99_PAIRING_BACKEND_bls12_381,
    .ops = &ecc99_bls12_381_pair_ops,
    .g2_public_ops = &ecc99_bls12_381_g2_public_ops,
    .g2_group_ops = &ecc99_bls12_381_g2_group_ops,
    .g1_map = ecc99_bls12_381_map,
#else
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
#endif
};
#endif
