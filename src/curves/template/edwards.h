/* The group law of the twisted Edwards curve a * x^2 + y^2 = 1 + d * x^2 * y^2, over the field
 * interface, with the same functions as weierstrass.h. Define SHAPE(curve) first, as ECC99_A_ONE or
 * ECC99_A_MINUS_ONE.
 *
 * The formulas are from Hisil, Wong, Carter and Dawson, "Twisted Edwards curves revisited" (ePrint
 * 2008/522), and are cited by their names in the Explicit-Formulas Database (EFD,
 * hyperelliptic.org/EFD). Because a is a square and d is not, they are complete: correct for any
 * two points. Numbers in brackets are magnitudes; see fp/template/generic.h. */
#include "curves/template/own_group.h"

/* The point (x / z, y / z) in extended coordinates, with t = x * y / z. All have magnitude 1. */
typedef struct {
    fe x, y, z, t;
} point;

/* A table entry: an affine point with t = d * x * y precomputed, or t = 2 * d * x * y if a = -1.
 * All have magnitude 1. */
typedef struct {
    fe x, y, t;
} entry;

/* The last four products of both doubling and addition, from the EFD's E, F, G and H. They give p =
 * (e / g, h / f). Only an addition reads p->t, so with_t is 0 if a doubling comes next. */
static ECC99_INLINE void finish(point *p, const fe *e, const fe *f, const fe *g, const fe *h,
                                int with_t, const ecc99_modulus *m)
{
    fe_mul(&p->x, e, f, m);
    fe_mul(&p->y, g, h, m);
    fe_mul(&p->z, f, g, m);
    if (with_t)
        fe_mul(&p->t, e, h, m);
}

/* p = 2^count * p. Each doubling is the EFD's dbl-2008-hwcd (section 3.3 of the paper), except that
 * only the last one computes T3. In affine coordinates:
 *     x' = 2xy / (ax^2 + y^2),    y' = (ax^2 - y^2) / (ax^2 + y^2 - 2) */
static FE_HOT void point_double(point *p, size_t count, const ecc99_curve *curve)
{
    const ecc99_modulus *m = &curve->p;
    fe e, f, g, h;

    while (count-- != 0) {
        fe_add(&e, &p->x, &p->y, m);
        fe_square(&p->x, &p->x, m);
        fe_square(&p->y, &p->y, m);
        fe_square(&p->z, &p->z, m);
        fe_square(&e, &e, m);
        fe_sub(&e, &e, &p->x, m);
        fe_sub(&e, &e, &p->y, m); /* [3] */
        if (SHAPE(curve) == ECC99_A_MINUS_ONE)
            fe_negate_if(&p->x, ecc99_mask_not(0), m);
        fe_add(&g, &p->x, &p->y, m);
        fe_sub(&h, &p->x, &p->y, m);
        fe_sub(&f, &g, &p->z, m);
        fe_sub(&f, &f, &p->z, m); /* [4] */
        fe_carry_if_cramped(&f);
        finish(p, &e, &f, &g, &h, count == 0, m);
    }
}

/* p = p + q, for any two points; q is destroyed. In affine coordinates:
 *     x' = (x1 y2 + y1 x2) / (1 + d x1 x2 y1 y2),  y' = (y1 y2 - a x1 x2) / (1 - d x1 x2 y1 y2)
 * For a = 1 this is the EFD's madd-2008-hwcd. For a = -1 it is madd-2008-hwcd-3, which saves a
 * multiplication by computing E, F, G and H doubled (both in section 3.1 of the paper). Unlike the
 * EFD's T2, q->t already includes the factor d or 2 * d. If q is not affine, the caller first
 * multiplies p->z by the z of q. */
static FE_HOT void point_add_complete(point *p, entry *q, const ecc99_curve *curve)
{
    const ecc99_modulus *m = &curve->p;
    fe e, h;

    fe_add(&e, &p->y, &p->x, m);
    fe_add(&h, &q->y, &q->x, m);
    fe_mul(&e, &e, &h, m);
    fe_mul(&q->t, &p->t, &q->t, m);
    if (SHAPE(curve) == ECC99_A_MINUS_ONE) {
        fe_sub(&p->y, &p->y, &p->x, m);
        fe_sub(&q->y, &q->y, &q->x, m);
        fe_mul(&p->y, &p->y, &q->y, m);
        fe_add(&h, &e, &p->y, m);
        fe_sub(&e, &e, &p->y, m);
        fe_add(&p->z, &p->z, &p->z, m);
    } else {
        fe_mul(&p->x, &p->x, &q->x, m);
        fe_mul(&p->y, &p->y, &q->y, m);
        fe_sub(&h, &p->y, &p->x, m);
        fe_sub(&e, &e, &p->x, m);
        fe_sub(&e, &e, &p->y, m); /* [3] */
    }
    fe_sub(&q->x, &p->z, &q->t, m); /* [3] */
    fe_add(&q->y, &p->z, &q->t, m); /* [3] */
    fe_carry_if_cramped(&q->x);
    finish(p, &e, &q->x, &q->y, &h, 1, m);
}

/* The addition is complete, so it also serves for the two variants that weierstrass.h has. */
#define point_add_distinct point_add_complete
#define point_add_var point_add_complete

/* Multiplies e->t by d, or by 2 * d if a = -1, as a table entry requires. */
static void scale_t(entry *e, const ecc99_curve *curve)
{
    fe d;

    fe_from_words(&d, curve->b, &curve->p);
    if (SHAPE(curve) == ECC99_A_MINUS_ONE)
        fe_add(&d, &d, &d, &curve->p);
    fe_mul(&e->t, &e->t, &d, &curve->p);
}

/* p = p + q for any two points in extended coordinates: the addition above, with D = Z1 * Z2. */
static void point_add(point *p, const point *q, const ecc99_curve *curve)
{
    entry addend;

    addend.x = q->x;
    addend.y = q->y;
    addend.t = q->t;
    scale_t(&addend, curve);
    fe_mul(&p->z, &p->z, &q->z, &curve->p);
    point_add_complete(p, &addend, curve);
    ecc99_wipe(&addend, sizeof addend);
}

static void point_from_entry(point *r, const entry *e, const ecc99_modulus *f)
{
    r->x = e->x;
    r->y = e->y;
    fe_set_one(&r->z, f);
    fe_mul(&r->t, &e->x, &e->y, f);
}

static void point_set_neutral(point *r, const ecc99_modulus *f)
{
    fe_set_zero(&r->x, f);
    fe_set_one(&r->y, f);
    r->z = r->y;
    r->t = r->x;
}

static int point_is_neutral_var(const point *p, const ecc99_modulus *f)
{
    return fe_is_zero_var(&p->x, f) && fe_equal(&p->y, &p->z, f);
}

/* Multiplies the coordinates by a non-zero factor, which leaves the point itself unchanged. */
static void point_randomise(point *p, const fe *factor, const ecc99_modulus *f)
{
    fe_mul(&p->x, &p->x, factor, f);
    fe_mul(&p->y, &p->y, factor, f);
    fe_mul(&p->z, &p->z, factor, f);
    fe_mul(&p->t, &p->t, factor, f);
}

static ECC99_INLINE void entry_negate_if(entry *e, ecc99_mask mask, const ecc99_modulus *f)
{
    fe_negate_if(&e->x, mask, f);
    fe_negate_if(&e->t, mask, f);
}

#define LARGE_ENTRIES /* three coordinates each, and additions are cheap: use smaller tables */
#define ENTRY_EACH(X) X(x) X(y) X(t)

/* Fills table with 1, 3, 5, ... times table[0]. z is scratch space for count elements. The entries
 * share one inversion (Montgomery's trick): they become affine once the caller has inverted z[0]
 * and called entry_multiples_finish. Until then, the t of each entry holds the product of the z
 * coordinates of the entries before it. */
static void entry_multiples_start(entry *table, size_t count, fe *z, const ecc99_curve *curve)
{
    struct {
        point sum, twice;
    } s;

    point_from_entry(&s.sum, &table[0], &curve->p);
    s.twice = s.sum;
    point_double(&s.twice, 1, curve);
    z[0] = s.sum.z;
    for (size_t i = 1; i < count; i++) {
        point_add(&s.sum, &s.twice, curve);
        table[i].x = s.sum.x;
        table[i].y = s.sum.y;
        table[i].t = z[0];
        z[i] = s.sum.z;
        fe_mul(&z[0], &z[0], &z[i], &curve->p);
    }
    ecc99_wipe(&s, sizeof s);
}

static void entry_multiples_finish(entry *table, size_t count, fe *z, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;

    for (size_t i = count - 1; i != 0; i--) {
        entry *e = &table[i];

        fe_mul(&e->t, &e->t, &z[0], f);
        fe_mul(&z[0], &z[0], &z[i], f);
        fe_mul(&e->x, &e->x, &e->t, f);
        fe_mul(&e->y, &e->y, &e->t, f);
        fe_mul(&e->t, &e->x, &e->y, f);
        scale_t(e, curve);
    }
}

static void entry_load(entry *r, const ecc99_word *x, const ecc99_word *y, const ecc99_curve *curve)
{
    fe_from_words(&r->x, x, &curve->p);
    fe_from_words(&r->y, y, &curve->p);
    fe_mul(&r->t, &r->x, &r->y, &curve->p);
    scale_t(r, curve);
}

/* Destroys p. */
static ECC99_NOINLINE void point_store_affine(ecc99_affine *r, point *p, const ecc99_modulus *f)
{
    fe_invert(&p->z, &p->z, f);
    fe_mul(&p->x, &p->x, &p->z, f);
    fe_mul(&p->y, &p->y, &p->z, f);
    fe_to_words(r->x, &p->x, f);
    fe_to_words(r->y, &p->y, f);
}

/* Converts the projective (x, y, z) of a to extended coordinates. Outside the back end the neutral
 * point is marked by z = 0, as on Weierstrass curves; here it becomes (0, 1). */
static void point_load(point *r, const ecc99_point *a, const ecc99_modulus *f)
{
    ecc99_mask neutral = ecc99_words_is_zero(a->z, f->words);

    fe_from_words(&r->x, a->x, f);
    fe_from_words(&r->y, a->y, f);
    fe_from_words(&r->z, a->z, f);
    fe_set_zero(&r->t, f);
    fe_move_if(&r->x, &r->t, neutral, f);
    fe_set_one(&r->t, f);
    fe_move_if(&r->y, &r->t, neutral, f);
    fe_move_if(&r->z, &r->t, neutral, f);

    fe_mul(&r->t, &r->x, &r->y, f);
    fe_mul(&r->x, &r->x, &r->z, f);
    fe_mul(&r->y, &r->y, &r->z, f);
    fe_square(&r->z, &r->z, f);
}

/* Stores a point with x = 0 as neutral, by setting z = 0. That includes (0, -1), of order 2. Only
 * EdDSA can reach that point, and its verification equation ignores points of small order. */
static void point_store(ecc99_point *r, const point *p, const ecc99_modulus *f)
{
    fe_to_words(r->x, &p->x, f);
    fe_to_words(r->y, &p->y, f);
    fe_to_words(r->z, &p->z, f);
    ecc99_words_move_if(r->z, r->x, ecc99_words_is_zero(r->x, f->words), f->words);
}

/* Solves the curve's equation for x^2 = top / bottom, with top = y^2 - 1 [2] and bottom = d * y^2 -
 * a [2]. bottom is never zero, because a / d is not a square. */
static void x_squared(fe *top, fe *bottom, const ecc99_word *plain_y, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    fe constant;

    fe_from_words(top, plain_y, f);
    fe_square(top, top, f);
    fe_from_words(&constant, curve->b, f);
    fe_mul(bottom, top, &constant, f);
    fe_from_words(&constant, curve->a, f);
    fe_sub(bottom, bottom, &constant, f);
    fe_set_one(&constant, f);
    fe_sub(top, top, &constant, f);
}

static ecc99_status check_equation_var(const ecc99_affine *a, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    fe top, bottom, x;

    x_squared(&top, &bottom, a->y, curve);
    fe_from_words(&x, a->x, f);
    fe_square(&x, &x, f);
    fe_mul(&bottom, &bottom, &x, f);
    if (!fe_equal(&top, &bottom, f))
        return ECC99_ERR_POINT_NOT_ON_CURVE;
    /* If x = 0, then y is 1 (the neutral point) or p - 1, and only 1 is odd. */
    return fe_is_zero_var(&x, f) && a->y[0] % 2 != 0 ? ECC99_ERR_POINT_INFINITY : ECC99_OK;
}

static ecc99_mask solve(ecc99_affine *r, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    ecc99_mask found;
    fe x, product;

    /* sqrt(top / bottom) = top / sqrt(top * bottom), which needs no separate inversion. */
    x_squared(&x, &product, r->y, curve);
    fe_mul(&product, &product, &x, f);
    found = fe_inverse_sqrt(&product, &product, curve->root_of_unity, f);
    fe_mul(&x, &x, &product, f);
    fe_to_words(r->x, &x, f);
    return found;
}
