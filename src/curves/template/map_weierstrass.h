/* A Weierstrass back end's map from field elements to its group (RFC 9380), in constant time. It
 * follows mul_fixed.h. Define MAP_KIND(map) first. CLEAR_COFACTOR(r, p, curve) may replace the
 * multiplication by h_eff, and may destroy p. */
#include "curves/template/map_field.h"

/* Places among a map's constants. */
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

/* r = x^3 + a * x + b [2], on the curve that the map aims at. */
static void map_right_side(fe *r, const fe *x, const ecc99_map *map, const ecc99_modulus *f)
{
    cubic(r, x, constant_words(map, MAP_A, f), constant_words(map, MAP_B, f), f);
}

/* Simplified SWU (section 6.6.2), but for the sign of y. With t = z * u^2:
 *     x1 = (-b / a) * (1 + 1 / (t^2 + t)), or b / (z * a) if that divides by zero,
 * and x2 = t * x1 has g(x2) = t^3 * g(x1), so one exponentiation serves both. */
static void map_sswu(point *r, const fe *u, const ecc99_map *map, const ecc99_modulus *f)
{
    struct {
        fe z, t, v, constant;
    } s;
    ecc99_mask exceptional, second;

    load_constant(&s.z, map, MAP_Z, f);
    fe_square(&s.t, u, f);
    fe_mul(&s.t, &s.t, &s.z, f);
    fe_square(&s.v, &s.t, f);
    fe_add(&s.v, &s.v, &s.t, f);
    exceptional = fe_is_zero(&s.v, f);
    fe_invert(&s.v, &s.v, f);
    fe_add(&s.v, &s.v, &r->z, f);
    load_constant(&s.constant, map, MAP_C1, f);
    fe_mul(&r->x, &s.v, &s.constant, f);
    load_constant(&s.constant, map, MAP_C2, f);
    fe_move_if(&r->x, &s.constant, exceptional, f);

    map_right_side(&s.v, &r->x, map, f);
    load_constant(&s.constant, map, MAP_C3, f);
    second = ecc99_mask_not(fe_sqrt_either(&r->y, &s.v, &s.z, &s.constant, f));
    fe_mul(&s.v, &r->x, &s.t, f);
    fe_move_if(&r->x, &s.v, second, f);
    fe_mul(&s.v, &r->y, &s.t, f);
    fe_mul(&s.v, &s.v, u, f);
    fe_move_if(&r->y, &s.v, second, f);
    ecc99_wipe(&s, sizeof s);
}

/* Shallue and van de Woestijne (section 6.6.1), but for the sign of y. With t = c1 * u^2:
 *     x1, x2 = c2 -+ c3 * u / (1 + t),    x3 = z + c4 * ((1 + t) / (1 - t))^2
 * The first of them that is on the curve wins, and one always is. */
static void map_svdw(point *r, const fe *u, const ecc99_map *map, const ecc99_modulus *f)
{
    struct {
        fe x[3], minus, plus, t, constant;
    } s;

    fe_square(&s.t, u, f);
    load_constant(&s.constant, map, MAP_C1, f);
    fe_mul(&s.t, &s.t, &s.constant, f);
    fe_add(&s.plus, &r->z, &s.t, f);
    fe_sub(&s.minus, &r->z, &s.t, f);
    fe_mul(&s.t, &s.plus, &s.minus, f);
    fe_invert(&s.t, &s.t, f);

    fe_mul(&s.minus, &s.minus, &s.t, f);
    fe_mul(&s.minus, &s.minus, u, f);
    load_constant(&s.constant, map, MAP_C3, f);
    fe_mul(&s.minus, &s.minus, &s.constant, f);
    load_constant(&s.constant, map, MAP_C2, f);
    fe_sub(&s.x[0], &s.constant, &s.minus, f);
    fe_add(&s.x[1], &s.constant, &s.minus, f);

    fe_square(&s.plus, &s.plus, f);
    fe_mul(&s.plus, &s.plus, &s.t, f);
    fe_square(&s.plus, &s.plus, f);
    load_constant(&s.constant, map, MAP_C4, f);
    fe_mul(&s.plus, &s.plus, &s.constant, f);
    load_constant(&s.constant, map, MAP_Z, f);
    fe_add(&s.x[2], &s.constant, &s.plus, f);

    r->x = r->y = r->z;
    for (size_t i = 3; i-- != 0;) {
        ecc99_mask found;

        map_right_side(&s.t, &s.x[i], map, f);
        found = fe_sqrt(&s.t, &s.t, NULL, f);
        fe_move_if(&r->x, &s.x[i], found, f);
        fe_move_if(&r->y, &s.t, found, f);
    }
    fe_mul(&r->x, &r->x, &r->z, f); /* down to magnitude 1 */
    ecc99_wipe(&s, sizeof s);
}

/* (x, y) goes to (x_num / x_den, y * y_num / y_den) (appendix E). With z = x_den * y_den nothing is
 * divided, and a point of the kernel becomes infinity. */
static void apply_isogeny(point *p, const ecc99_map *map, const ecc99_modulus *f)
{
    enum {
        X_NUM,
        X_DEN,
        Y_NUM,
        Y_DEN
    };
    struct {
        fe value[4], coefficient;
    } s;
    size_t next = SSWU_CONSTANTS;

    for (size_t i = 0; i < 4; i++) {
        load_constant(&s.value[i], map, next++, f);
        for (size_t j = 1; j < map->isogeny[i]; j++) {
            fe_mul(&s.value[i], &s.value[i], &p->x, f);
            load_constant(&s.coefficient, map, next++, f);
            fe_add(&s.value[i], &s.value[i], &s.coefficient, f);
        }
    }
    fe_mul(&p->z, &s.value[X_DEN], &s.value[Y_DEN], f);
    fe_mul(&p->x, &s.value[X_NUM], &s.value[Y_DEN], f);
    fe_mul(&p->x, &p->x, &p->z, f);
    fe_mul(&p->y, &p->y, &s.value[Y_NUM], f);
    fe_mul(&p->y, &p->y, &s.value[X_DEN], f);
    fe_square(&s.coefficient, &p->z, f);
    fe_mul(&p->y, &p->y, &s.coefficient, f);
    ecc99_wipe(&s, sizeof s);
}

static ECC99_NOINLINE void map_element(point *r, const uint8_t *uniform, size_t index,
                                       const ecc99_map *map, const ecc99_modulus *f)
{
    fe u;

    load_uniform(&u, uniform, index, map, f);
    fe_set_one(&r->z, f); /* both maps also read it as their 1 */
    if (MAP_KIND(map) == ECC99_MAP_SSWU)
        map_sswu(r, &u, map, f);
    else
        map_svdw(r, &u, map, f);
    fe_negate_if(&r->y, sgn0(&u, f) ^ sgn0(&r->y, f), f);
    if (map->isogeny[0] != 0)
        apply_isogeny(r, map, f);
    ecc99_wipe(&u, sizeof u);
}

void BACKEND(map)(ecc99_point *r, const uint8_t *uniform, size_t count, const ecc99_map *map,
                  const ecc99_curve *curve)
{
    point p[2];

    map_element(&p[0], uniform, 0, map, &curve->p);
    if (count == 2) {
        map_element(&p[1], uniform, 1, map, &curve->p);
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
