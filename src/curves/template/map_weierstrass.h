/* Maps field elements to the prime-order group of a Weierstrass curve (RFC 9380), in constant time.
 * Include this template after mul_fixed.h, and define MAP_KIND(map) first. Optionally define
 * CLEAR_COFACTOR(r, p, curve), which replaces the multiplication by h_eff and may destroy p. */
#include "curves/template/map_field.h"

/* Indices into map->constants. ecc99_map_kind lists what C1 to C4 are for each map. */
enum {
    MAP_Z,
    MAP_A,
    MAP_B,
    MAP_C1,
    MAP_C2,
    MAP_C3,
    MAP_C4
};
#define SSWU_CONSTANTS MAP_C4

/* No suite uses the simplified SWU map over a larger field, and those have no fq_sqrt_either. */
#if FQ_DEGREE <= 2
#define HAS_SSWU
#endif

/* Only curves with k other than 12 use the Shallue-van de Woestijne map with p = 1 mod 4. Without
 * them the constant null lets the compiler drop most of the square root. */
#define SVDW_ROOT_OF_UNITY(curve) (ECC99_EVERY_K_IS_12 ? NULL : (curve)->root_of_unity)

/* r = g(x) = x^3 + a * x + b [2], with the map's a and b. If the map has an isogeny, these are the
 * coefficients of the isogenous curve. */
static void map_right_side(fq *r, const fq *x, const ecc99_map *map, const ecc99_modulus *f)
{
    cubic(r, x, constant_words(map, MAP_A, f), constant_words(map, MAP_B, f), f);
}

#ifdef HAS_SSWU
/* The simplified SWU map (RFC 9380 section 6.6.2). The caller sets r->z to 1, and afterwards
 * chooses the sign of y. With t = Z * u^2:
 *     x1 = (-b / a) * (1 + 1 / (t^2 + t)), or b / (Z * a) if t^2 + t = 0;    x2 = t * x1
 * The RFC tests whether g(x1) is a square and then takes a root. Here one exponentiation does both:
 * g(x2) = t^3 * g(x1), so if g(x1) is not a square, y = t * u * sqrt(Z * g(x1)). */
static void map_sswu(point *r, const fq *u, const ecc99_map *map, const ecc99_modulus *f)
{
    struct {
        fq z, t, v, constant;
    } s;
    ecc99_mask exceptional, second;

    load_constant(&s.z, map, MAP_Z, f);
    fq_square(&s.t, u, f);
    fq_mul(&s.t, &s.t, &s.z, f);
    fq_square(&s.v, &s.t, f);
    fq_add(&s.v, &s.v, &s.t, f);
    exceptional = fq_is_zero(&s.v, f);
    fq_invert(&s.v, &s.v, f);
    fq_add(&s.v, &s.v, &r->z, f);
    load_constant(&s.constant, map, MAP_C1, f);
    fq_mul(&r->x, &s.v, &s.constant, f);
    load_constant(&s.constant, map, MAP_C2, f);
    fq_move_if(&r->x, &s.constant, exceptional, f);

    map_right_side(&s.v, &r->x, map, f);
    load_constant(&s.constant, map, MAP_C3, f);
    second = ecc99_mask_not(fq_sqrt_either(&r->y, &s.v, &s.z, &s.constant, f));
    fq_mul(&s.v, &r->x, &s.t, f);
    fq_move_if(&r->x, &s.v, second, f);
    fq_mul(&s.v, &r->y, &s.t, f);
    fq_mul(&s.v, &s.v, u, f);
    fq_move_if(&r->y, &s.v, second, f);
    ecc99_wipe(&s, sizeof s);
}
#endif

/* The Shallue-van de Woestijne map (RFC 9380 section 6.6.1), with the constants c1 to c4 of
 * appendix F.1. The caller sets r->z to 1, and afterwards chooses the sign of y. With t = c1 * u^2:
 *     x1, x2 = c2 -+ c3 * u / (1 + t),    x3 = Z + c4 * ((1 + t) / (1 - t))^2
 * The result is the first candidate for which g(x) is a square, and there always is one. The RFC
 * tests two candidates and then takes one root, and so does this code if the field has a test that
 * is much faster than a root. Otherwise it attempts the root of all three. */
static void map_svdw(point *r, const fq *u, const ecc99_map *map, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    struct {
        fq x[3], minus, plus, t, constant;
    } s;

    fq_square(&s.t, u, f);
    load_constant(&s.constant, map, MAP_C1, f);
    fq_mul(&s.t, &s.t, &s.constant, f);
    fq_add(&s.plus, &r->z, &s.t, f);
    fq_sub(&s.minus, &r->z, &s.t, f);
    fq_mul(&s.t, &s.plus, &s.minus, f);
    fq_invert(&s.t, &s.t, f);

    fq_mul(&s.minus, &s.minus, &s.t, f);
    fq_mul(&s.minus, &s.minus, u, f);
    load_constant(&s.constant, map, MAP_C3, f);
    fq_mul(&s.minus, &s.minus, &s.constant, f);
    load_constant(&s.constant, map, MAP_C2, f);
    fq_sub(&s.x[0], &s.constant, &s.minus, f);
    fq_add(&s.x[1], &s.constant, &s.minus, f);

    fq_square(&s.plus, &s.plus, f);
    fq_mul(&s.plus, &s.plus, &s.t, f);
    fq_square(&s.plus, &s.plus, f);
    load_constant(&s.constant, map, MAP_C4, f);
    fq_mul(&s.plus, &s.plus, &s.constant, f);
    load_constant(&s.constant, map, MAP_Z, f);
    fq_add(&s.x[2], &s.constant, &s.plus, f);

#ifdef FQ_HAS_IS_SQUARE
    r->x = s.x[2];
    for (size_t i = 2; i-- != 0;) {
        map_right_side(&s.t, &s.x[i], map, f);
        fq_move_if(&r->x, &s.x[i], fq_is_square(&s.t, f), f);
    }
    map_right_side(&s.t, &r->x, map, f);
    (void)fq_sqrt(&r->y, &s.t, curve->root_of_unity, f);
#else
    r->x = r->y = r->z;
    for (size_t i = 3; i-- != 0;) {
        ecc99_mask found;

        map_right_side(&s.t, &s.x[i], map, f);
        found = fq_sqrt(&s.t, &s.t, SVDW_ROOT_OF_UNITY(curve), f);
        fq_move_if(&r->x, &s.x[i], found, f);
        fq_move_if(&r->y, &s.t, found, f);
    }
#endif
    fq_mul(&r->x, &r->x, &r->z, f); /* multiplying by 1 reduces the magnitude to 1 */
    ecc99_wipe(&s, sizeof s);
}

/* The isogeny (x, y) -> (x_num / x_den, y * y_num / y_den) of RFC 9380 appendix E, with the four
 * polynomials evaluated by Horner's rule. The result is in Jacobian coordinates with z = x_den *
 * y_den, so no division is needed, and a point of the kernel becomes infinity. */
static void apply_isogeny(point *p, const ecc99_map *map, const ecc99_modulus *f)
{
    enum {
        X_NUM,
        X_DEN,
        Y_NUM,
        Y_DEN
    };
    struct {
        fq value[4], coefficient;
    } s;
    size_t next = SSWU_CONSTANTS;

    for (size_t i = 0; i < 4; i++) {
        load_constant(&s.value[i], map, next++, f);
        for (size_t j = 1; j < map->isogeny[i]; j++) {
            fq_mul(&s.value[i], &s.value[i], &p->x, f);
            load_constant(&s.coefficient, map, next++, f);
            fq_add(&s.value[i], &s.value[i], &s.coefficient, f);
        }
    }
    fq_mul(&p->z, &s.value[X_DEN], &s.value[Y_DEN], f);
    fq_mul(&p->x, &s.value[X_NUM], &s.value[Y_DEN], f);
    fq_mul(&p->x, &p->x, &p->z, f);
    fq_mul(&p->y, &p->y, &s.value[Y_NUM], f);
    fq_mul(&p->y, &p->y, &s.value[X_DEN], f);
    fq_square(&s.coefficient, &p->z, f);
    fq_mul(&p->y, &p->y, &s.coefficient, f);
    ecc99_wipe(&s, sizeof s);
}

static ECC99_NOINLINE void map_element(point *r, const uint8_t *uniform, size_t index,
                                       const ecc99_map *map, const ecc99_curve *curve)
{
    const ecc99_modulus *f = &curve->p;
    fq u;

    load_uniform(&u, uniform, index, map, f);
    fq_set_one(&r->z, f); /* both maps also use r->z as the constant 1 */
#ifdef HAS_SSWU
    if (MAP_KIND(map) == ECC99_MAP_SSWU)
        map_sswu(r, &u, map, f);
    else
#endif
        map_svdw(r, &u, map, curve);
    fq_negate_if(&r->y, sgn0(&u, f) ^ sgn0(&r->y, f), f);
    if (map->isogeny[0] != 0)
        apply_isogeny(r, map, f);
    ecc99_wipe(&u, sizeof u);
}

void BACKEND(map)(plain_point *r, const uint8_t *uniform, size_t count, const ecc99_map *map,
                  const ecc99_curve *curve)
{
    point p[2];

    map_element(&p[0], uniform, 0, map, curve);
    if (count == 2) {
        map_element(&p[1], uniform, 1, map, curve);
        point_add(&p[0], &p[1], curve);
    }
#ifdef CLEAR_COFACTOR
    CLEAR_COFACTOR(&p[1], &p[0], curve);
#else
    mul_fixed(&p[1], &p[0], &map->cofactor, curve);
#endif
    point_store(r, &p[1], &curve->p);
    ecc99_wipe(p, sizeof p);
}
