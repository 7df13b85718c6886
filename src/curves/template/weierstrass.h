/* The group law of y^2 = x^3 + a * x + b, over the coordinate field Fq. Define first:
 *
 *     SHAPE(curve)           the ecc99_shape
 *     MUL_BY_A(r, x, curve)  r = a * x, needed for ECC99_A_GENERAL only
 *
 * Scalar multiplication uses a group only through the point_ and entry_ functions. Formulas are
 * cited by their names in the Explicit-Formulas Database (EFD, hyperelliptic.org/EFD), under
 * Jacobian coordinates for short Weierstrass curves. Numbers in brackets are magnitudes; see
 * fp/template/generic.h. steps.h explains the notation between BEGIN_STEPS and END_STEPS. */
#ifndef ON_TWIST
#include "curves/template/own_group.h"
#endif

#include "curves/template/steps.h"

/* (x / z^2, y / z^3) in Jacobian coordinates, or infinity if z = 0. x [1], y [3], z [1]. */
typedef struct {
    fq x, y, z;
} point;

/* A table entry: an affine point, x [1] and y [1]. */
typedef struct {
    fq x, y;
} entry;

/* (x, y) = (x * z^2, y * z^3): the Jacobian X and Y of the same point after its Z is multiplied by
 * z. */
static FE_HOT void rescale(fq *x, fq *y, const fq *z, const ecc99_modulus *f)
{
    fq t;
    OPERAND_NAMES(X, Y, Z, T);
    const operand operands[] = {x, y, z, &t};

    BEGIN_STEPS
    SQUARE(T, Z)
    MUL(X, X, T)
    MUL(T, T, Z)
    MUL(Y, Y, T)
    END_STEPS
}

/* The steps for r = a * b - 2 * r^2 [3]. They may destroy b. */
#if FE_MUL_LESS_SQUARES && FQ_DEGREE == 1
#define MUL_LESS_SQUARES(r, a, b) fe_mul_less_squares(ELEMENT(r), ELEMENT(a), ELEMENT(b));
#else
#define MUL_LESS_SQUARES(r, a, b) SQUARE(r, r) MUL(b, a, b) SUB(b, b, r) SUB(r, b, r)
#endif

/* p = 2^count * p, for any p. Each doubling is the EFD's dbl-1998-cmo-2 (Cohen, Miyaji and Ono,
 * "Efficient elliptic curve exponentiation using mixed coordinates", formula (6)). With m = 3 *
 * x^2 + a * z^4 and s = 4 * x * y^2:
 *     x' = m^2 - 2 * s,    y' = m * (s - x') - 8 * y^4,    z' = 2 * y * z
 * The code differs in computing m more cheaply when a is 0 or -3, and 8 * y^4 as 2 * (2 *
 * y^2)^2. */
static FE_HOT void point_double(point *p, size_t count, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    fq m, s;
    OPERAND_NAMES(X, Y, Z, M, S);
    const operand operands[] = {&p->x, &p->y, &p->z, &m, &s};

    while (count-- != 0) {
        if (SHAPE(curve) == ECC99_A_MINUS_3) {
            BEGIN_STEPS
            SQUARE(S, Z)
            SUB(M, X, S)
            ADD(S, X, S)
            MUL(S, M, S)
            ADD(M, S, S)
            ADD(M, M, S) /* m = 3 * (x - z^2) * (x + z^2) [3] */
            END_STEPS
        } else {
            BEGIN_STEPS
            SQUARE(S, X)
            ADD(M, S, S)
            ADD(M, M, S) /* m = 3 * x^2 [3] */
            END_STEPS
        }
#ifdef MUL_BY_A
        if (SHAPE(curve) == ECC99_A_GENERAL) { /* m += a * z^4 */
            fq_square(&s, &p->z, f);
            fq_square(&s, &s, f);
            MUL_BY_A(&s, &s, curve);
            fq_add(&m, &m, &s, f);
            fq_carry(&m);
        }
#endif
        BEGIN_STEPS
        CARRY_IF_CRAMPED(M)
        CARRY_IF_CRAMPED(Y)
        ADD(S, Y, Y) /* [6] */
        SQUARE(Y, Y)
        MUL(Z, S, Z) /* z' */

        ADD(Y, Y, Y) /* 2 * y^2 [2] */
        ADD(S, Y, Y)
        MUL(S, X, S) /* s */
        SQUARE(X, M)

        SUB(X, X, S)
        SUB(X, X, S) /* x' */
        CARRY(X)
        SUB(S, S, X)
        MUL_LESS_SQUARES(Y, M, S) /* y' [3] */
        END_STEPS
    }
}

/* p = p + q, where q has the same z as p: Meloni's co-Z addition, the EFD's zadd-2007-m with q as
 * its first point and p as its second. With h = xp - xq and r = yp - yq:
 *     x' = r^2 - xp * h^2 - xq * h^2,    y' = r * (xq * h^2 - x') - yq * h^3,    z' = z * h
 * The code also returns h, and leaves (xq * h^2, yq * h^3) in q, which is q rescaled to the new z.
 * Opposite points correctly give infinity. The result is wrong if the points are equal or if either
 * is infinity. */
static FE_HOT void add_same_z(point *p, entry *q, fq *h, const ecc99_modulus *f)
{
    fq t;
    OPERAND_NAMES(XP, YP, Z, XQ, YQ, H, T);
    const operand operands[] = {&p->x, &p->y, &p->z, &q->x, &q->y, h, &t};

    BEGIN_STEPS
    SUB(H, XP, XQ)
    SUB(YP, YP, YQ) /* r */
    CARRY(YP)
    SQUARE(T, H)
    MUL(Z, Z, H) /* z' */
    MUL(XQ, XQ, T)
    MUL(T, XP, T)
    SQUARE(XP, YP)

    SUB(XP, XP, T)
    SUB(XP, XP, XQ) /* x' */
    CARRY(XP)
    SUB(T, T, XQ) /* h^3 [2] */
    MUL(YQ, YQ, T)
    SUB(T, XQ, XP)
    MUL(YP, YP, T)
    SUB(YP, YP, YQ) /* y' [2] */
    END_STEPS
}

static void point_move_if(point *r, const point *p, ecc99_mask mask, const ecc99_modulus *f)
{
    fq_move_if(&r->x, &p->x, mask, f);
    fq_move_if(&r->y, &p->y, mask, f);
    fq_move_if(&r->z, &p->z, mask, f);
}

/* As add_same_z, but also correct for equal points: it computes both the sum and the double, and
 * selects one in constant time. q is destroyed. */
static void add_or_double(point *p, entry *q, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    ecc99_mask equal = fq_equal(&p->x, &q->x, f) & fq_equal(&p->y, &q->y, f);
    struct {
        point twice;
        fq h;
    } s;

    FE_COPY(&s.twice, p);
    point_double(&s.twice, 1, curve);
    add_same_z(p, q, &s.h, f);
    point_move_if(p, &s.twice, equal, f);
    ecc99_wipe(&s, sizeof s);
}

static ECC99_INLINE_IF_SMALL void point_from_entry(point *r, const entry *e, const ecc99_modulus *f)
{
#if ECC99_SMALL
    FE_COPY((entry *)(void *)r, e); /* a point begins as an entry does; FE_COPY copies words */
#else
    r->x = e->x;
    r->y = e->y;
#endif
    fq_set_one(&r->z, f);
}

static void point_set_neutral(point *r, const ecc99_modulus *f)
{
    (void)f;
    ecc99_wipe(r, sizeof *r); /* in every field, zero is all zero bytes */
}

static int point_is_neutral_var(const point *p, const ecc99_modulus *f)
{
    return fq_is_zero_var(&p->z, f);
}

/* Multiplies z by a non-zero factor and rescales x and y, which leaves the point unchanged. */
static void point_randomise(point *p, const fq *factor, const ecc99_modulus *f)
{
    rescale(&p->x, &p->y, factor, f);
    fq_mul(&p->z, &p->z, factor, f);
}

/* Three mixed additions p = p + e follow. Each rescales the affine e to the z of p, which destroys
 * e, and then uses the co-Z addition. This first one requires that p is neither infinity nor equal
 * to e. */
static void point_add_distinct(point *p, entry *e, const ecc99_curve *curve)
{
    fq h;

    rescale(&e->x, &e->y, &p->z, &curve->p);
    add_same_z(p, e, &h, &curve->p);
}

/* For any p, in constant time. */
static void point_add_complete(point *p, entry *e, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    ecc99_mask infinite = fq_is_zero(&p->z, f);
    point alone;

    point_from_entry(&alone, e, f);
    rescale(&e->x, &e->y, &p->z, f);
    add_or_double(p, e, curve);
    point_move_if(p, &alone, infinite, f);
    ecc99_wipe(&alone, sizeof alone);
}

/* Whether a = b, in variable time. t is scratch space. */
static ECC99_INLINE int equal_var(const fq *a, const fq *b, fq *t, const ecc99_modulus *f)
{
    if (ECC99_SMALL)
        return fq_equal(a, b, f) != 0;
    fq_sub(t, a, b, f);
    return fq_is_zero_var(t, f);
}

/* For any p, in variable time: it branches on the exceptional cases. */
static ECC99_INLINE void point_add_var(point *p, entry *e, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    fq h;

    if (point_is_neutral_var(p, f)) {
        point_from_entry(p, e, f);
        return;
    }
    rescale(&e->x, &e->y, &p->z, f);
    if (equal_var(&p->x, &e->x, &h, f) && equal_var(&p->y, &e->y, &h, f)) {
        point_double(p, 1, curve);
        return;
    }
    add_same_z(p, e, &h, f);
}

/* p = p + q for any two Jacobian points, in constant time. Both are rescaled to the common z = zp *
 * zq for the co-Z addition. */
static void point_add(point *p, const point *q, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    struct {
        point sum;
        entry other;
    } s;

    s.sum = *p;
    point_randomise(&s.sum, &q->z, f);
    s.other.x = q->x;
    s.other.y = q->y;
    rescale(&s.other.x, &s.other.y, &p->z, f);
    add_or_double(&s.sum, &s.other, curve);
    point_move_if(&s.sum, p, fq_is_zero(&q->z, f), f);
    point_move_if(&s.sum, q, fq_is_zero(&p->z, f), f);
    *p = s.sum;
    ecc99_wipe(&s, sizeof s);
}

static ECC99_INLINE void entry_negate_if(entry *e, ecc99_mask mask, const ecc99_modulus *f)
{
    fq_negate_if(&e->y, mask, f);
}

#if ECC99_SMALL && !defined(ON_TWIST)
/* Negates by a plain subtraction, so that a verifier need not link the constant-time negation. Zero
 * must stay zero, but only a point of order 2 has y = 0, and that needs a cofactor. */
static ECC99_INLINE void subtract_y_from_p_var(entry *e, int negative, const ecc99_modulus *f)
{
    if (negative && !(ECC99_ANY_COFACTOR && fq_is_zero_var(&e->y, f)))
        ecc99_words_sub(e->y.word, f->value, e->y.word, f->words);
}
#define entry_negate_if_var subtract_y_from_p_var
#endif

/* Expands X(member) for each coordinate of an entry. */
#define ENTRY_EACH(X) X(x) X(y)

/* Fills table with 1, 3, 5, ... times table[0], by repeated co-Z addition of 2 * table[0]. The
 * order of table[0] must exceed 2 * count + 1, so that no addition has equal or opposite operands.
 * ratio is scratch space for count elements: ratio[i] receives the z of entry i divided by that of
 * the sum before it, and ratio[0] the last z. The entries become affine once the caller has
 * inverted ratio[0] and called entry_multiples_finish. */
static void entry_multiples_start(entry *table, size_t count, fq *ratio, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    struct {
        point sum;
        entry twice;
    } s;

    point_from_entry(&s.sum, &table[0], f);
    point_double(&s.sum, 1, curve);
    s.twice.x = s.sum.x;
    s.twice.y = s.sum.y;
    s.sum.x = table[0].x;
    s.sum.y = table[0].y;
    rescale(&s.sum.x, &s.sum.y, &s.sum.z, f);
    for (size_t i = 1; i < count; i++) {
        add_same_z(&s.sum, &s.twice, &ratio[i], f);
        table[i].x = s.sum.x;
        table[i].y = s.sum.y;
    }
    ratio[0] = s.sum.z;
    ecc99_wipe(&s, sizeof s);
}

static void entry_multiples_finish(entry *table, size_t count, fq *ratio, const ecc99_curve *curve)
{
    for (size_t i = count - 1; i != 0; i--) {
        rescale(&table[i].x, &table[i].y, &ratio[0], &curve->p);
        fq_mul(&ratio[0], &ratio[0], &ratio[i], &curve->p);
    }
}

static ECC99_INLINE_IF_SMALL void entry_load(entry *r, const ecc99_word *x, const ecc99_word *y,
                                             const ecc99_curve *curve)
{
    fq_from_words(&r->x, x, &curve->p);
    fq_from_words(&r->y, y, &curve->p);
}

/* Destroys p. Infinity gives (0, 0). */
static ECC99_INLINE_ONLY_IF_SMALL void point_store_affine(plain_affine *r, point *p,
                                                          const ecc99_modulus *f)
{
    fq_invert(&p->z, &p->z, f);
    rescale(&p->x, &p->y, &p->z, f);
    fq_to_words(r->x, &p->x, f);
    fq_to_words(r->y, &p->y, f);
}

#if !ECC99_SMALL && !defined(ON_TWIST)
#define POINT_HAS_X

/* Whether p is not infinity and its affine x-coordinate is one of the candidates. It tests x =
 * candidate * z^2, which needs no inversion. Destroys p. Not inlined, so that its scratch space is
 * not on the stack while p is computed. */
static ECC99_NOINLINE int point_has_x_var(point *p, const ecc99_x_candidates *candidates,
                                          const ecc99_modulus *f)
{
    fq *scaled = &p->y;

    if (point_is_neutral_var(p, f))
        return 0;
    fq_square(&p->z, &p->z, f);
    for (size_t i = 0; i < candidates->count; i++) {
        fq_from_words(scaled, candidates->x[i], f);
        fq_mul(scaled, scaled, &p->z, f);
        if (fq_equal(scaled, &p->x, f))
            return 1;
    }
    return 0;
}
#endif

static void point_load(point *r, const plain_point *a, const ecc99_modulus *f)
{
    fq_from_words(&r->x, a->x, f);
    fq_from_words(&r->y, a->y, f);
    fq_from_words(&r->z, a->z, f);
}

static void point_store(plain_point *r, const point *p, const ecc99_modulus *f)
{
    fq_to_words(r->x, &p->x, f);
    fq_to_words(r->y, &p->y, f);
    fq_to_words(r->z, &p->z, f);
}

/* The steps for R = X^3 + A * X + B [2], where A and B are plain numbers. T is scratch space. */
#define CUBIC                                                                                      \
    SQUARE(R, X)                                                                                   \
    LOAD(T, A, R_SQUARED)                                                                          \
    ADD(R, R, T)                                                                                   \
    MUL(R, R, X)                                                                                   \
    LOAD(T, B, R_SQUARED)                                                                          \
    ADD(R, R, T)

/* r = x^3 + a * x + b [2], with a and b given as plain numbers. r must not be x. */
static ECC99_INLINE void cubic(fq *r, const fq *x, const ecc99_word *a, const ecc99_word *b,
                               const ecc99_modulus *f)
{
    fq t;
    OPERAND_NAMES(R, X, A, B, R_SQUARED, T);
    const operand operands[] = {r, x, a, b, f->r_squared, &t};

    BEGIN_STEPS
    CUBIC
    END_STEPS
}

static ECC99_INLINE_IF_SMALL ecc99_status check_equation_var(const plain_affine *a,
                                                             const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    fq r, x, t;
    OPERAND_NAMES(PLAIN_X, PLAIN_Y, A, B, R_SQUARED, R, X, T);
    const operand operands[] = {a->x, a->y, curve->a, curve->b, f->r_squared, &r, &x, &t};

    BEGIN_STEPS
    LOAD(X, PLAIN_X, R_SQUARED)
    CUBIC
    LOAD(T, PLAIN_Y, R_SQUARED)
    SQUARE(T, T)
    SUB(R, R, T)
    END_STEPS
    return fq_is_zero_var(&r, f) ? ECC99_OK : ECC99_ERR_POINT_NOT_ON_CURVE;
}

static ecc99_mask solve(plain_affine *r, const ecc99_curve *curve)
{
    ecc99_mask found;
    fq x, y;

    fq_from_words(&x, r->x, &curve->p);
    cubic(&y, &x, curve->a, curve->b, &curve->p);
    found = fq_sqrt(&y, &y, curve->root_of_unity, &curve->p);
    fq_to_words(r->y, &y, &curve->p);
    return found;
}
