/* The operations of a back end (see curves/curve_internal.h). Include this template after a field
 * and a group law, and first define:
 *
 *     BACKEND(name)          makes the exported names
 *     IN_SUBGROUP(a, curve)  optional: a faster subgroup check than multiplying by n
 *     COMB_OF(curve)         optional: the ecc99_base_comb of the generator G, for secret scalars
 *     COMB_IS_PACKED         optional: some curves have no comb, and a comb is an array of words
 *
 * A tuned curve also defines base_table with BASE_WINDOW, the odd multiples of G for public
 * scalars. Without these tables G is multiplied like any other point. A tuned curve with an
 * endomorphism defines lattice, SPLIT_BITS and MUL_BY_BETA(x, f); see curves/scalar_split.h. */
#include "curves/scalar_split.h"
#include "words/stack.h"

/* The window widths, in bits. A wider window is faster, but its table takes more stack. A machine
 * with 64-bit limbs is assumed to have stack to spare. */
#if ECC99_SMALL
#define PUBLIC_WINDOW 2
#define SECRET_WINDOW 1
#elif ECC99_LIMB_BITS < 64 && defined(LARGE_ENTRIES)
#define PUBLIC_WINDOW 3
#define SECRET_WINDOW 2
#else
#define PUBLIC_WINDOW 5
#define SECRET_WINDOW (ECC99_LIMB_BITS == 64 ? 5 : 4)
#endif
#define SECRET_ENTRIES ((size_t)1 << (SECRET_WINDOW - 1))

#ifdef SPLIT_BITS
#define SCALAR_PARTS 2
#define PART_BITS(curve) SPLIT_BITS
#else
#define SCALAR_PARTS 1
#define PART_BITS(curve) ((curve)->n.bits)
#endif

/* A split scalar is k0 + k1 * lambda. For part 1, maps the table entry e to lambda * e, which is
 * (beta * x, y), so that both parts can use one table. For part 0, does nothing. */
static ECC99_INLINE void apply_endomorphism(entry *e, size_t part, const ecc99_modulus *f)
{
#ifdef SPLIT_BITS
    if (part != 0)
        MUL_BY_BETA(&e->x, f);
#else
    (void)e;
    (void)part;
    (void)f;
#endif
}

#include "curves/template/mul_public.h"
#include "curves/template/mul_secret.h"

/* Fills table with the first count odd multiples of the point (x, y). Where it needs scratch
 * space it is not inlined, so that the space has left the stack before the main loop runs. */
static ECC99_INLINE_ONLY_IF_SMALL void make_table(entry *table, size_t count, const ecc99_word *x,
                                                  const ecc99_word *y, ecc99_secrecy secrecy,
                                                  const ecc99_curve *curve)
{
    entry_load(&table[0], x, y, curve);
    if (!ECC99_SMALL) {
        fq scratch[SECRET_ENTRIES > PUBLIC_ENTRIES(PUBLIC_WINDOW) ? SECRET_ENTRIES
                                                                  : PUBLIC_ENTRIES(PUBLIC_WINDOW)];

        entry_multiples_start(table, count, scratch, curve);
        fq_invert_as(&scratch[0], &scratch[0], secrecy, &curve->p);
        entry_multiples_finish(table, count, scratch, curve);
    }
}

#ifndef IN_SUBGROUP
#ifdef ON_TWIST /* a twist's object does not record its cofactor */
#define IN_SUBGROUP is_in_subgroup_var
#else
#define IN_SUBGROUP(a, curve) (!ecc99_has_cofactor(curve) || is_in_subgroup_var(a, curve))
#endif

/* Whether n * a is the neutral point. a may have small order, which entry_multiples_start does not
 * allow, so the multiplication uses a window of 2 bits, whose only table entry is a. */
static int is_in_subgroup_var(const plain_affine *a, const ecc99_curve *curve)
{
    entry base;
    term multiple;
    point product;

    entry_load(&base, a->x, a->y, curve);
    term_start(&multiple, curve->n.value, &base, 2, &curve->n);
    sum_terms_var(&product, &multiple, 1, curve);
    return point_is_neutral_var(&product, &curve->p);
}
#endif

static ecc99_status op_validate(const plain_affine *a, const ecc99_curve *curve)
{
    ecc99_status status = check_equation_var(a, curve);

    if (status == ECC99_OK && !IN_SUBGROUP(a, curve))
        return ECC99_ERR_POINT_SUBGROUP;
    return status;
}

/* Starts one term of a sum for k, or two if the curve splits its scalars. halves receives the two
 * parts, and must live as long as the terms. */
static void start_terms(term *terms, ecc99_signed_odd *halves, const ecc99_scalar *k,
                        const entry *table, unsigned window, const ecc99_modulus *n)
{
#ifdef SPLIT_BITS
    ecc99_scalar_split(halves, k, &lattice, n);
    for (size_t i = 0; i < 2; i++) {
        term_start(&terms[i], halves[i].odd, table, window, n);
        terms[i].negated = halves[i].negated != 0;
        terms[i].part = i != 0;
        /* Zero splits into two odd halves that cancel, so both terms can be skipped. */
        if (ecc99_words_is_zero(k->word, n->words))
            terms[i].position = -1;
    }
#else
    (void)halves;
    term_start(terms, k->word, table, window, n);
#endif
}

static ECC99_INLINE_ONLY_IF_SMALL void mul2_var(point *sum, const ecc99_scalar *u,
                                                const ecc99_scalar *v, const plain_affine *a,
                                                const ecc99_curve *curve)
{
    entry table[PUBLIC_ENTRIES(PUBLIC_WINDOW)];
    term terms[2 * SCALAR_PARTS];
#ifdef SPLIT_BITS
    ecc99_signed_odd halves[2][2];
#else
    ecc99_signed_odd *const halves[2] = {NULL, NULL};
#endif
#ifdef BASE_WINDOW
    start_terms(terms, halves[0], u, base_table, BASE_WINDOW, &curve->n);
#else
    entry base_table[ECC99_COUNT(table)];

    make_table(base_table, ECC99_COUNT(table), curve->gx, curve->gy, ECC99_PUBLIC_INPUT, curve);
    start_terms(terms, halves[0], u, base_table, PUBLIC_WINDOW, &curve->n);
#endif
    make_table(table, ECC99_COUNT(table), a->x, a->y, ECC99_PUBLIC_INPUT, curve);
    start_terms(terms + SCALAR_PARTS, halves[1], v, table, PUBLIC_WINDOW, &curve->n);
    sum_terms_var(sum, terms, ECC99_COUNT(terms), curve);
}

static int op_mul2(plain_affine *r, const ecc99_scalar *u, const ecc99_scalar *v,
                   const plain_affine *a, const ecc99_curve *curve)
{
    point sum;
    int neutral;

    mul2_var(&sum, u, v, a, curve);
    neutral = point_is_neutral_var(&sum, &curve->p);
    point_store_affine(r, &sum, &curve->p);
    return !neutral;
}

#ifdef POINT_HAS_X
static int op_mul2_has_x(const ecc99_x_candidates *candidates, const ecc99_scalar *u,
                         const ecc99_scalar *v, const plain_affine *a, const ecc99_curve *curve)
{
    point sum;

    mul2_var(&sum, u, v, a, curve);
    return point_has_x_var(&sum, candidates, &curve->p);
}
#endif

static ECC99_NOINLINE void mul_any(point *product, const ecc99_scalar *k, const ecc99_word *x,
                                   const ecc99_word *y, const ecc99_word *blind,
                                   const ecc99_curve *curve)
{
    entry table[SECRET_ENTRIES];

    make_table(table, SECRET_ENTRIES, x, y, ECC99_SECRET_INPUT, curve);
    mul_windows(product, k, table, SECRET_WINDOW, blind, curve);
    ecc99_wipe(table, sizeof table);
}

static void wipe_mul_stack(void);
#if defined(ON_TWIST) && defined(FE_FULLY_REDUCED)
ECC99_DEFINE_WIPER(wipe_mul_stack, ECC99_WINDOWS_DEPTH(fq, entry) + ECC99_GENERIC_TWIST_DEPTH(fq))
#else
ECC99_DEFINE_WIPER(wipe_mul_stack, ECC99_WINDOWS_DEPTH(fq, entry))
#endif
#if defined(COMB_OF) && !defined(COMB_IS_PACKED)
static void wipe_mul_base_stack(void);
ECC99_DEFINE_WIPER(wipe_mul_base_stack, ECC99_COMB_DEPTH(fq))
#else
#define wipe_mul_base_stack wipe_mul_stack
#endif

#ifdef COMB_IS_PACKED
#define HAS_COMB(curve) ((curve)->comb != ECC99_COMB_NONE)
#else
#define HAS_COMB(curve) 1
#endif

static void op_mul(plain_affine *r, const ecc99_scalar *k, const plain_affine *a,
                   const ecc99_word *blind, const ecc99_curve *curve)
{
    point product;

    mul_any(&product, k, a->x, a->y, blind, curve);
    point_store_affine(r, &product, &curve->p);
    ecc99_wipe(&product, sizeof product);
    wipe_mul_stack();
}

static void op_mul_base(plain_affine *r, const ecc99_scalar *k, const ecc99_word *blind,
                        const ecc99_curve *curve)
{
    point product;

#ifdef COMB_OF
    if (HAS_COMB(curve))
        mul_comb(&product, k, blind, curve);
    else
#endif
        mul_any(&product, k, curve->gx, curve->gy, blind, curve);
    point_store_affine(r, &product, &curve->p);
    ecc99_wipe(&product, sizeof product);
    wipe_mul_base_stack();
}

static void op_add(plain_point *r, const plain_point *a, const plain_point *b,
                   const ecc99_curve *curve)
{
    point p[2];

    point_load(&p[0], a, &curve->p);
    point_load(&p[1], b, &curve->p);
    point_add(&p[0], &p[1], curve);
    point_store(r, &p[0], &curve->p);
    ecc99_wipe(p, sizeof p);
}

static void op_twice(plain_point *r, const plain_point *a, const ecc99_curve *curve)
{
    point p;

    point_load(&p, a, &curve->p);
    point_double(&p, 1, curve);
    point_store(r, &p, &curve->p);
    ecc99_wipe(&p, sizeof p);
}

static void op_to_affine(plain_affine *r, const plain_point *a, const ecc99_curve *curve)
{
    point p;

    point_load(&p, a, &curve->p);
    point_store_affine(r, &p, &curve->p);
    ecc99_wipe(&p, sizeof p);
}

const public_ops_table BACKEND(public_ops) = {
    .validate = op_validate,
    .mul2 = op_mul2,
#ifdef POINT_HAS_X
    .mul2_has_x = op_mul2_has_x,
#endif
};
ECC99_FOR_SECRETS const secret_ops_table BACKEND(secret_ops) = {op_mul, op_mul_base};
const group_ops_table BACKEND(group_ops) = {op_add, op_twice, op_to_affine, solve};
