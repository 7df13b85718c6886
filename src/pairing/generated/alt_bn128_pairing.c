/* The pairing of alt_bn128.
 * Written by scripts/generate.py; do not edit. */
#include "pairing/pairing_internal.h"

#ifdef ECC99_WITH_ALT_BN128
#if ECC99_TUNING
#include "fp/generated/alt_bn128_field.h"

#define XI(pairing) 9
#include "pairing/template/fp2.h"

#define PAIRING(name) ecc99_alt_bn128_##name
#define FAMILY(pairing) ECC99_BN
#define M_TWIST(pairing) 0
#define COMPRESSES(pairing) 0
#define MAP_KIND(map) ECC99_MAP_SVDW
#include "curves/scalar_split.h"

#define MUL_BY_BETA(x, f) fq_scale(x, x, &beta, f)
#define SPLIT_BITS 128
static const ecc99_word lattice_numbers[] = {
    ECC99_WORDS(0xd91d232e, 0xc7e0b3d7), ECC99_WORDS(0x00000000, 0x00000002),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x89d32568, 0x94d213e3), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x7dee4414, 0x82b0eed8), ECC99_WORDS(0x90b27db7, 0x1147a603),
    ECC99_WORDS(0xffffffff, 0xffffffff), ECC99_WORDS(0xffffffff, 0xffffffff),
    ECC99_WORDS(0x7a7bd9d4, 0x391eb18d), ECC99_WORDS(0x4ccef014, 0xa773d2cf),
    ECC99_WORDS(0x00000000, 0x00000002), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x0be4e154, 0x1221250b), ECC99_WORDS(0x6f4d8248, 0xeeb859fd),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x89d32568, 0x94d213e3), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_lattice lattice = {lattice_numbers, {{0, 1}, {1, 1}}};
#if ECC99_FULL_LIMB_BITS == 64
static const fe beta = FE_CONSTANT(0x3350c88e13e80b9c, 0x7dce557cdb5e56b9, 0x6001b4b8b615564a, 0x2682e617020217e0);
#elif ECC99_FULL_LIMB_BITS == 32
static const fe beta = FE_CONSTANT(0x13e80b9c, 0x3350c88e, 0xdb5e56b9, 0x7dce557c, 0xb615564a, 0x6001b4b8, 0x20217e0, 0x2682e617);
#elif ECC99_LIMB_BITS == 64
static const fe beta = FE_CONSTANT(-0xd9c2a5e9f73e1, 0x44d7e235ee04f, -0xe7db9f410855d, -0xbc328086ac777, 0x1653755ffe5);
#elif ECC99_LIMB_BITS == 32
static const fe beta = FE_CONSTANT(-0x3415349, -0x3775450, 0x274ead2, 0x1586cf1, -0x42343b, -0x1aae24f, 0x327dcb6, 0x2db586d, -0x1ecbb69, -0x16e);
#endif
#include "pairing/template/pairing_backend.h"
#endif

static const ecc99_word p[] = {
    ECC99_WORDS(0x3c208c16, 0xd87cfd47), ECC99_WORDS(0x97816a91, 0x6871ca8d),
    ECC99_WORDS(0xb85045b6, 0x8181585d), ECC99_WORDS(0x30644e72, 0xe131a029),
};
static const ecc99_word p_r_squared[] = {
    ECC99_WORDS(0xf32cfc5b, 0x538afa89), ECC99_WORDS(0xb5e71911, 0xd44501fb),
    ECC99_WORDS(0x47ab1eff, 0x0a417ff6), ECC99_WORDS(0x06d89f71, 0xcab8351f),
};
static const ecc99_word n[] = {
    ECC99_WORDS(0x43e1f593, 0xf0000001), ECC99_WORDS(0x2833e848, 0x79b97091),
    ECC99_WORDS(0xb85045b6, 0x8181585d), ECC99_WORDS(0x30644e72, 0xe131a029),
};
static const ecc99_word n_r_squared[] = {
    ECC99_WORDS(0x1bb8e645, 0xae216da7), ECC99_WORDS(0x53fe3ab1, 0xe35c59e3),
    ECC99_WORDS(0x8c49833d, 0x53bb8085), ECC99_WORDS(0x0216d0b1, 0x7f4e44a5),
};
static const ecc99_word twist_a_words[] = {
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
    ECC99_WORDS(0x00000000, 0x00000000), ECC99_WORDS(0x00000000, 0x00000000),
};
static const ecc99_word twist_b_words[] = {
    ECC99_WORDS(0x3267e6dc, 0x24a138e5), ECC99_WORDS(0xb5b4c5e5, 0x59dbefa3),
    ECC99_WORDS(0x81be1899, 0x1be06ac3), ECC99_WORDS(0x2b149d40, 0xceb8aaae),
    ECC99_WORDS(0xe4a2bd06, 0x85c315d2), ECC99_WORDS(0xa74fa084, 0xe52d1852),
    ECC99_WORDS(0xcd2cafad, 0xeed8fdf4), ECC99_WORDS(0x009713b0, 0x3af0fed4),
};
static const ecc99_word twist_gx_words[] = {
    ECC99_WORDS(0x46debd5c, 0xd992f6ed), ECC99_WORDS(0x674322d4, 0xf75edadd),
    ECC99_WORDS(0x426a0066, 0x5e5c4479), ECC99_WORDS(0x1800deef, 0x121f1e76),
    ECC99_WORDS(0x97e485b7, 0xaef312c2), ECC99_WORDS(0xf1aa4933, 0x35a9e712),
    ECC99_WORDS(0x7260bfb7, 0x31fb5d25), ECC99_WORDS(0x198e9393, 0x920d483a),
};
static const ecc99_word twist_gy_words[] = {
    ECC99_WORDS(0x4ce6cc01, 0x66fa7daa), ECC99_WORDS(0xe3d1e769, 0x0c43d37b),
    ECC99_WORDS(0x4aab7180, 0x8dcb408f), ECC99_WORDS(0x12c85ea5, 0xdb8c6deb),
    ECC99_WORDS(0x55acdadc, 0xd122975b), ECC99_WORDS(0xbc4b3133, 0x70b38ef3),
    ECC99_WORDS(0xec9e99ad, 0x690c3395), ECC99_WORDS(0x090689d0, 0x585ff075),
};
static const ecc99_word frobenius_words[] = {
    ECC99_WORDS(0xd60b35da, 0xdcc9e470), ECC99_WORDS(0x5c521e08, 0x292f2176),
    ECC99_WORDS(0xe8b99fdd, 0x76e68b60), ECC99_WORDS(0x1284b71c, 0x2865a7df),
    ECC99_WORDS(0xca5cf05f, 0x80f362ac), ECC99_WORDS(0x74799277, 0x8eeec7e5),
    ECC99_WORDS(0xa6327cfe, 0x12150b8e), ECC99_WORDS(0x246996f3, 0xb4fae7e6),
};
static const ecc99_word psi_x_words[] = {
    ECC99_WORDS(0x99e39557, 0x176f553d), ECC99_WORDS(0xb78cc310, 0xc2c3330c),
    ECC99_WORDS(0x4c0bec3c, 0xf559b143), ECC99_WORDS(0x2fb34798, 0x4f7911f7),
    ECC99_WORDS(0x1665d51c, 0x640fcba2), ECC99_WORDS(0x32ae2a1d, 0x0b7c9dce),
    ECC99_WORDS(0x4ba4cc8b, 0xd75a0794), ECC99_WORDS(0x16c9e550, 0x61ebae20),
};
static const ecc99_word psi_y_words[] = {
    ECC99_WORDS(0xdc540146, 0x71a0135a), ECC99_WORDS(0xdbaae0ed, 0xa9c95998),
    ECC99_WORDS(0xdc5ec698, 0xb6e2f9b9), ECC99_WORDS(0x063cf305, 0x489af5dc),
    ECC99_WORDS(0x82d37f63, 0x2623b0e3), ECC99_WORDS(0x21807dc9, 0x8fa25bd2),
    ECC99_WORDS(0x0704b5a7, 0xec796f2b), ECC99_WORDS(0x07c03cbc, 0xac41049a),
};
static const int8_t u_digits[] = {
    1, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 1, 0, 1, 0, -1, 0, 0, 1, 0, 1, 0, -1, 0,
    -1, 0, -1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, -1, 0, 1, 0, 0, 1, 0,
    0, 0, 0, 1, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 1,
};
static const int8_t loop_digits[] = {
    1, 0, -1, 0, 1, 0, 0, 0, -1, 0, -1, 0, 0, 0, -1, 0, 1, 0, -1, 0, 0, -1, 0, 0,
    0, 0, 0, 1, 0, 0, -1, 0, 1, 0, 0, -1, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, -1, 0,
    -1, 0, 0, 1, 0, 0, 0, -1, 0, 0, -1, 0, 1, 0, 1, 0, 0, 0,
};
static const int8_t psi_factor_digits[] = {
    1, 0, 0, -1, 0, 0, 0, -1, 0, 1, 0, 1, 0, 0, -1, 0, -1, 0, 0, 0, 0, 0, 1, 0,
    0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, -1, 0, 0, 0, -1, 0, -1, 0, 0, -1, 0, 0, 0,
    1, 0, -1, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0,
    0, 1, 0, 0, 0, 0, -1, 0, 1, 0, 1, 0, -1, 0, -1, 0, 1, 0, 0, 0, 0, 1, 0, -1,
    0, 0, -1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, -1, 0, 1,
    0, 1, 0, 0, 1, 0, -1, 0,
};
extern const ecc99_map ecc99_alt_bn128_g1_constants, ecc99_alt_bn128_g2_constants;

const ecc99_pairing ecc99_alt_bn128_pairing = {
    .twist.p = {p, p_r_squared, (ecc99_word)(UINT64_C(0x87d20782e4866389) & (ecc99_word)-1),
          254, ECC99_WORDS_FOR(254)},
    .twist.n = {n, n_r_squared, (ecc99_word)(UINT64_C(0xc2e1f593efffffff) & (ecc99_word)-1),
          254, ECC99_WORDS_FOR(254)},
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
    .curve = &ecc99_alt_bn128,
    .map[0] = &ecc99_alt_bn128_g1_constants,
    .suite = {"ALTBN128G1_XMD:SHA-256_SVDW_", "ALTBN128G2_XMD:SHA-256_SVDW_"},
    .line_count = 88,
    .xi = 9,
    .family = ECC99_BN,
    .m_twist = 0,
    .compresses = 0,
#if !ECC99_EVERY_K_IS_12
    .degree = 2,
    .embedding_degree = 12,
#endif
#if ECC99_ANY_BLS_MINPK
    .map[1] = &ecc99_alt_bn128_g2_constants,
#endif
#if ECC99_TUNING
    .twist.backend = ECC99_PAIRING_BACKEND_alt_bn128,
    .ops = &ecc99_alt_bn128_pair_ops,
    .g2_public_ops = &ecc99_alt_bn128_g2_public_ops,
    .g2_group_ops = &ecc99_alt_bn128_g2_group_ops,
    .g1_map = ecc99_alt_bn128_map,
#else
    .twist.backend = ECC99_PAIRING_BACKEND_generic,
    .ops = &ecc99_generic_pair_ops,
    .g2_public_ops = &ecc99_generic_g2_public_ops,
    .g2_group_ops = &ecc99_generic_g2_group_ops,
    .g1_map = ecc99_weierstrass_map,
#endif
};
#endif
