/* The Elligator 2 map (RFC 9380 section 6.7.1) for the 25519 and 448 curves, in constant time.
 *
 * All arithmetic is on the Montgomery curve t^2 = s^3 + J * s^2 + s (the RFC's K is 1), in affine
 * coordinates. For an Edwards curve the RFC (section 6.8) converts each mapped point, and then adds
 * the points and clears the cofactor. The conversion is a group homomorphism, so this code applies
 * it only once, at the end. */
#include "curves/montgomery_form.h"

#if ECC99_ANY_MONTGOMERY || ECC99_ANY_EDWARDS

#define FE_WORDS ECC99_CURVE_WORDS
#include "fp/template/generic.h"

#include "curves/template/prime_field.h"

#include "curves/template/map_field.h"

enum {
    MAP_Z,
    MAP_J,
    MAP_ROOT
};

typedef struct {
    fe s, t;
    ecc99_mask neutral;
} point;

typedef struct {
    const ecc99_modulus *f;
    fe one, j;
} montgomery_curve;

/* Sets p->t to either solution of the curve's equation at p->s, and returns whether one exists. */
static ecc99_mask solve(point *p, const ecc99_word *root_of_unity, const montgomery_curve *c)
{
    ecc99_montgomery_right_side(p->t.word, p->s.word, c->j.word, c->f);
    p->neutral = 0;
    return fe_sqrt(&p->t, &p->t, root_of_unity, c->f);
}

static void move_if(point *r, const point *p, ecc99_mask mask, const ecc99_modulus *f)
{
    fe_move_if(&r->s, &p->s, mask, f);
    fe_move_if(&r->t, &p->t, mask, f);
    r->neutral = ecc99_select(mask, p->neutral, r->neutral);
}

/* The first candidate is s1 = -J / (1 + Z * u^2), or -J if the denominator is zero. If a point with
 * s = s1 exists, r is the one with an odd t. Otherwise r is the point with s = -s1 - J and an even
 * t. Both square roots are always computed. u is destroyed. */
static void map_element(point *r, fe *u, const ecc99_map *map, const ecc99_word *root_of_unity,
                        const montgomery_curve *c)
{
    const ecc99_modulus *f = c->f;
    ecc99_mask use_first;
    point first;

    load_constant(&first.t, map, MAP_Z, f);
    fe_square(u, u, f);
    fe_mul(u, u, &first.t, f);
    fe_add(u, u, &c->one, f);
    fe_move_if(u, &c->one, fe_is_zero(u, f), f);
    fe_divide(&first.s, &c->j, u, f);
    fe_sub(&r->s, &first.s, &c->j, f);
    fe_negate_if(&first.s, ecc99_mask_not(0), f);

    use_first = solve(&first, root_of_unity, c);
    (void)solve(r, root_of_unity, c);
    move_if(r, &first, use_first, f);
    fe_negate_if(&r->t, sgn0(&r->t, f) ^ use_first, f);
    ecc99_wipe(&first, sizeof first);
}

/* p = p + q by the affine chord-and-tangent law, for any two points; q may be p. With the slope m:
 *     s' = m^2 - J - sp - sq,    t' = m * (sp - s') - tp */
static void add(point *p, const point *q, const montgomery_curve *c)
{
    const ecc99_modulus *f = c->f;
    struct {
        fe rise, run, a, b;
        point sum;
    } v;
    ecc99_mask same_s = fe_equal(&p->s, &q->s, f);

    /* If both points have the same s, the slope is the tangent's, (3 * s^2 + 2 * J * s + 1) / (tp +
     * tq). Its denominator is zero exactly if the points are opposite. */
    fe_sub(&v.rise, &q->t, &p->t, f);
    fe_sub(&v.run, &q->s, &p->s, f);
    fe_add(&v.a, &p->s, &c->j, f);
    fe_add(&v.a, &v.a, &v.a, f);
    fe_add(&v.a, &v.a, &p->s, f);
    fe_mul(&v.a, &v.a, &p->s, f);
    fe_add(&v.a, &v.a, &c->one, f);
    fe_add(&v.b, &p->t, &q->t, f);
    fe_move_if(&v.rise, &v.a, same_s, f);
    fe_move_if(&v.run, &v.b, same_s, f);
    v.sum.neutral = fe_is_zero(&v.run, f);
    fe_divide(&v.a, &v.rise, &v.run, f);

    fe_square(&v.sum.s, &v.a, f);
    fe_sub(&v.sum.s, &v.sum.s, &c->j, f);
    fe_sub(&v.sum.s, &v.sum.s, &p->s, f);
    fe_sub(&v.sum.s, &v.sum.s, &q->s, f);
    fe_sub(&v.b, &p->s, &v.sum.s, f);
    fe_mul(&v.b, &v.b, &v.a, f);
    fe_sub(&v.sum.t, &v.b, &p->t, f);
    move_if(&v.sum, p, q->neutral, f);
    move_if(&v.sum, q, p->neutral, f);
    *p = v.sum;
    ecc99_wipe(&v, sizeof v);
}

void ecc99_elligator2_map(ecc99_point *r, const uint8_t *uniform, size_t count,
                          const ecc99_map *map, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    montgomery_curve c;
    struct {
        point p[2];
        fe u;
    } v;

    c.f = f;
    fe_set_one(&c.one, f);
    load_constant(&c.j, map, MAP_J, f);
    load_uniform(&v.u, uniform, 0, map, f);
    map_element(&v.p[0], &v.u, map, curve->root_of_unity, &c);
    if (count == 2) {
        load_uniform(&v.u, uniform, 1, map, f);
        map_element(&v.p[1], &v.u, map, curve->root_of_unity, &c);
        add(&v.p[0], &v.p[1], &c);
    }
    for (size_t i = 1; i < map->cofactor.count; i++) /* the cofactor is a power of two */
        add(&v.p[0], &v.p[0], &c);

    fe_to_words(r->x, &v.p[0].s, f);
    fe_to_words(r->y, &v.p[0].t, f);
    if (ecc99_is_edwards(curve))
        ecc99_montgomery_to_edwards(r->x, r->y, constant_words(map, MAP_ROOT, f), curve);
    ecc99_words_set(r->z, ecc99_mask_not(v.p[0].neutral) & 1u, f->words);
    ecc99_wipe(&v, sizeof v);
}

#endif
