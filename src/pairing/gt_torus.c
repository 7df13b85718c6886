/* Compressed elements of GT for k = 12, from Rubin and Silverberg, "Torus-based cryptography"
 * (CRYPTO 2003). An element g = g0 + g1 * w of GT has norm 1 over Fp6, and so is determined by
 *
 *     c = (1 + g0) / g1,    as    g = (c + w) / (c - w)
 *
 * That is the T2 form. g also has norm 1 over Fp4, so c = c0 + c1 * v + c2 * v^2 satisfies
 *
 *     c0 = (3 * xi * c2^2 + 1) / (3 * c1)
 *
 * and the T6 form keeps only c1 and c2. No element of GT has c1 = 0, so zero can stand for g = 1.
 *
 * This file compiles the tower for itself, over the generic field, so that the back ends carry
 * nothing for it. Its few multiplications cost little beside the subgroup check. */
#include "pairing/pairing_internal.h"
#include "words/stack.h"

/* Most of the tower is not needed here. ISO C allows any pragma, so STRICT=1 has this one too. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

#define FE_WORDS ECC99_PAIRING_WORDS
#include "fp/template/generic.h"

#define XI(pairing) ((pairing)->xi)
#include "pairing/template/fp2.h"

#include "pairing/template/fq3.h"

#include "pairing/template/fq6.h"

/* An encoding holds the last four or all six of these numbers of c. */
#define NUMBERS_IN_C 6

static fe *number_of(fq3 *c, size_t index)
{
    return index % 2 == 0 ? &c->c[index / 2].c0 : &c->c[index / 2].c1;
}

/* Reads c, or for the T6 form c1 and c2 with a zero c0. Returns 0 if a number is not below p. */
static int read_c(fq3 *c, const uint8_t *bytes, size_t numbers, const ecc99_modulus *f)
{
    ecc99_word plain[ECC99_PAIRING_WORDS];

    fq_set_zero(&c->c[0], f);
    for (size_t i = NUMBERS_IN_C - numbers; i < NUMBERS_IN_C; i++, bytes += ecc99_modulus_size(f)) {
        if (!ecc99_part_decode(plain, bytes, f))
            return 0;
        fe_from_words(number_of(c, i), plain, f);
    }
    return 1;
}

static void triple(fq *r, const fq *a, const ecc99_modulus *f)
{
    fq twice;

    fq_add(&twice, a, a, f);
    fq_add(r, &twice, a, f);
}

/* c0 = (3 * xi * c2^2 + 1) / (3 * c1), or 0 if c1 is 0. */
static void restore_c0(fq3 *c, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq *c0 = &c->c[0], t;

    fq_square(c0, &c->c[2], f);
    fq_mul_by_xi(c0, c0, pairing);
    triple(c0, c0, f);
    fq_set_one(&t, f);
    fq_add(c0, c0, &t, f);
    triple(&t, &c->c[1], f);
    fq_invert(&t, &t, f);
    fq_mul(c0, c0, &t, f);
}

/* Sets r to the element of Fp12 that the bytes stand for, which may lie outside GT. */
static ECC99_NOINLINE ecc99_status decompress(ecc99_gt *r, const uint8_t *bytes, size_t len,
                                              const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    int is_t6 = len == ECC99_GT_TORUS_T6 * ecc99_modulus_size(f);
    fq6 g;
    fq3 *c = &g.c0;

    if (ecc99_embedding_degree(pairing) != 12)
        return ECC99_ERR_UNSUPPORTED;
    if (!is_t6 && len != ECC99_GT_TORUS_T2 * ecc99_modulus_size(f))
        return ECC99_ERR_LENGTH;
    if (!read_c(c, bytes, is_t6 ? ECC99_GT_TORUS_T6 : ECC99_GT_TORUS_T2, f))
        return ECC99_ERR_RANGE;
    if (is_t6)
        restore_c0(c, pairing);

    ecc99_gt_one(r, pairing);
    if (fq_is_zero(&c->c[0], f) & fq_is_zero(&c->c[1], f) & fq_is_zero(&c->c[2], f))
        return ECC99_OK;

    /* g = c - w, whose conjugate is c + w. */
    fq_set_one(&g.c1.c[0], f);
    fq_negate(&g.c1.c[0], f);
    fq_set_zero(&g.c1.c[1], f);
    fq_set_zero(&g.c1.c[2], f);
    fq6_conjugate_over_self(&g, pairing);
    fq6_store(r, &g, f);
    return ECC99_OK;
}

ecc99_status ecc99_gt_import_compressed(ecc99_gt *r, const uint8_t *bytes, size_t len,
                                        const ecc99_pairing *pairing)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (r != NULL && bytes != NULL && pairing != NULL)
        status = decompress(r, bytes, len, pairing);
    if (status == ECC99_OK && !ecc99_gt_is_in_subgroup(r, pairing))
        status = ECC99_ERR_POINT_SUBGROUP;
    return ecc99_zero_if_failed(r, sizeof *r, status);
}

#if !ECC99_VERIFY_ONLY
/* For a = 1, g1 is zero. Its inverse comes out as zero, and so does c, with no branch. */
static ECC99_NOINLINE ecc99_status compress(uint8_t *out, size_t out_size, size_t *out_len,
                                            const ecc99_gt *a, size_t numbers,
                                            const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    struct {
        fq6 g;
        fq3 inverse, c;
        fq one;
        ecc99_word plain[ECC99_PAIRING_WORDS];
    } s;
    uint8_t bytes[NUMBERS_IN_C * ECC99_MAX_PAIRING_SIZE];
    size_t len = 0;

    fq6_load(&s.g, a, f);
    fq_set_one(&s.one, f);
    fq_add(&s.g.c0.c[0], &s.g.c0.c[0], &s.one, f);
    fq3_invert(&s.inverse, &s.g.c1, pairing);
    fq3_mul(&s.c, &s.g.c0, &s.inverse, pairing);
    for (size_t i = NUMBERS_IN_C - numbers; i < NUMBERS_IN_C; i++, len += ecc99_modulus_size(f)) {
        fe_to_words(s.plain, number_of(&s.c, i), f);
        ecc99_mod_encode(bytes + len, s.plain, f);
    }
    ecc99_wipe(&s, sizeof s);
    return ecc99_deliver(out, out_size, out_len, bytes, len, ECC99_OK);
}

static void wipe_torus_stack(void);
ECC99_DEFINE_WIPER(wipe_torus_stack, ECC99_TORUS_DEPTH(fq6))

ecc99_status ecc99_gt_export_compressed(uint8_t *out, size_t out_size, size_t *out_len,
                                        const ecc99_gt *a, ecc99_gt_form form,
                                        const ecc99_pairing *pairing)
{
    ecc99_status status;

    if (out == NULL || out_len == NULL || a == NULL || pairing == NULL ||
        (form != ECC99_GT_TORUS_T2 && form != ECC99_GT_TORUS_T6))
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_ARGUMENT);
    if (ecc99_embedding_degree(pairing) != 12)
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_UNSUPPORTED);
    if (!ecc99_gt_belongs(a, pairing))
        return ecc99_fail_output(out, out_size, out_len, ECC99_ERR_NO_VALUE);
    status = compress(out, out_size, out_len, a, (size_t)form, pairing);
    wipe_torus_stack();
    return status;
}
#endif
