/* Scalars and points. An operation takes the curve, a target, its operands, then any scalars. */
#include "driver.h"

#include <string.h>

static const ecc99_curve *curve;
static ecc99_scalar scalars[3];
static ecc99_point points[3];

const ecc99_curve *take_curve(void)
{
    const char *name = take_word();
    const ecc99_curve_info *info = ecc99_curve_by_name(name);
    const ecc99_curve *found = info != NULL ? info->curve : defined_curve_by_name(name);

    must_exist(found, name);
    return found;
}

static void take_scalar(ecc99_scalar *r)
{
    byte_string bytes = take_bytes();

    must(ecc99_scalar_import(r, bytes.data, bytes.len, curve));
}

static void put_scalar(const ecc99_scalar *a)
{
    byte_string out = new_bytes(ecc99_curve_order_size(curve));

    must(ecc99_scalar_export(out.data, out.len, &out.len, a, curve));
    put_bytes(out.data, out.len);
}

static void take_affine(ecc99_affine *r)
{
    byte_string bytes = take_bytes();

    must(ecc99_affine_import(r, bytes.data, bytes.len, curve));
}

void put_affine(const ecc99_affine *a, const ecc99_curve *own_curve)
{
    byte_string out = new_bytes(1 + 2 * ecc99_curve_field_size(own_curve));

    must(ecc99_affine_export(out.data, out.len, &out.len, a, own_curve));
    put_bytes(out.data, out.len);
}

/* Takes a count, then that many points, and adds them up. No points give infinity. Several give a
 * point in projective form, as a computation would leave it. */
static void take_point(ecc99_point *r)
{
    size_t count = take_size();
    ecc99_affine affine;
    ecc99_point term;

    ecc99_point_infinity(r, curve);
    for (size_t i = 0; i < count; i++) {
        take_affine(&affine);
        ecc99_point_from_affine(i == 0 ? r : &term, &affine, curve);
        if (i != 0)
            ecc99_point_add(r, r, &term, curve);
    }
}

static void put_point(const ecc99_point *a)
{
    ecc99_affine affine;

    if (ecc99_point_is_infinity(a, curve)) {
        put_word("00");
        return;
    }
    must(ecc99_point_to_affine(&affine, a, curve));
    put_affine(&affine, curve);
}

static ecc99_scalar *take_scalar_operation(size_t count)
{
    size_t target;

    curve = take_curve();
    target = take_target(count);
    memset(scalars, 0xa5, sizeof scalars);
    for (size_t i = 1; i <= count; i++)
        take_scalar(&scalars[i]);
    return &scalars[target];
}

static ecc99_point *take_point_operation(size_t count)
{
    size_t target;

    curve = take_curve();
    target = take_target(count);
    memset(points, 0xa5, sizeof points);
    for (size_t i = 1; i <= count; i++)
        take_point(&points[i]);
    return &points[target];
}

static void curves(void)
{
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++)
        put_word(ecc99_curve_at(i)->name);
}

static void curve_parameters(void)
{
    ecc99_nn value;

    curve = take_curve();
    ecc99_curve_prime(&value, curve);
    put_nn(&value);
    ecc99_curve_order(&value, curve);
    put_nn(&value);
    put_size(ecc99_curve_field_size(curve));
    put_size(ecc99_curve_order_size(curve));
    ecc99_point_generator(points, curve);
    put_point(points);
}

static void curve_equation(void)
{
    ecc99_nn value;

    curve = take_curve();
    ecc99_curve_a(&value, curve);
    put_nn(&value);
    ecc99_curve_b(&value, curve);
    put_nn(&value);
    ecc99_curve_cofactor(&value, curve);
    put_nn(&value);
}

static void scalar_reduce(void)
{
    byte_string bytes;

    curve = take_curve();
    bytes = take_bytes();
    ecc99_scalar_reduce(scalars, bytes.data, bytes.len, curve);
    put_scalar(scalars);
}

static void scalar_is_zero(void)
{
    curve = take_curve();
    take_scalar(scalars);
    put_size((size_t)ecc99_scalar_is_zero(scalars, curve));
}

static void scalar_add(void)
{
    ecc99_scalar *r = take_scalar_operation(2);

    ecc99_scalar_add(r, &scalars[1], &scalars[2], curve);
    put_scalar(r);
}

static void scalar_sub(void)
{
    ecc99_scalar *r = take_scalar_operation(2);

    ecc99_scalar_sub(r, &scalars[1], &scalars[2], curve);
    put_scalar(r);
}

static void scalar_mul(void)
{
    ecc99_scalar *r = take_scalar_operation(2);

    ecc99_scalar_mul(r, &scalars[1], &scalars[2], curve);
    put_scalar(r);
}

static void scalar_negate(void)
{
    ecc99_scalar *r = take_scalar_operation(1);

    ecc99_scalar_negate(r, &scalars[1], curve);
    put_scalar(r);
}

static void scalar_invert(void)
{
    ecc99_scalar *r = take_scalar_operation(1);

    ecc99_scalar_invert(r, &scalars[1], curve);
    put_scalar(r);
}

static void point_compress(void)
{
    ecc99_affine affine;
    byte_string out;

    curve = take_curve();
    take_affine(&affine);
    out = new_bytes(1 + ecc99_curve_field_size(curve));
    must(ecc99_affine_export_compressed(out.data, out.len, &out.len, &affine, curve));
    put_bytes(out.data, out.len);
}

static void point_decompress(void)
{
    ecc99_affine affine;
    byte_string bytes;

    curve = take_curve();
    bytes = take_bytes();
    must(ecc99_affine_import_compressed(&affine, bytes.data, bytes.len, curve));
    put_affine(&affine, curve);
}

static void point_equal(void)
{
    curve = take_curve();
    take_point(&points[1]);
    take_point(&points[2]);
    put_size((size_t)ecc99_point_equal(&points[1], &points[2], curve));
}

static void point_negate(void)
{
    ecc99_point *r = take_point_operation(1);

    ecc99_point_negate(r, &points[1], curve);
    put_point(r);
}

static void point_double(void)
{
    ecc99_point *r = take_point_operation(1);

    ecc99_point_double(r, &points[1], curve);
    put_point(r);
}

static void point_add(void)
{
    ecc99_point *r = take_point_operation(2);

    ecc99_point_add(r, &points[1], &points[2], curve);
    put_point(r);
}

static void point_mul(void)
{
    ecc99_point *r = take_point_operation(1);

    take_scalar(scalars);
    ecc99_point_mul(r, scalars, &points[1], curve);
    put_point(r);
}

static void point_mul_base(void)
{
    ecc99_point *r = take_point_operation(0);

    take_scalar(scalars);
    ecc99_point_mul_base(r, scalars, curve);
    put_point(r);
}

static void point_mul2_var(void)
{
    ecc99_point *r = take_point_operation(1);

    take_scalar(&scalars[0]);
    take_scalar(&scalars[1]);
    ecc99_point_mul2_var(r, &scalars[0], &scalars[1], &points[1], curve);
    put_point(r);
}

const command curve_commands[] = {
    {"curves", curves},
    {"define_curve", define_curve},
    {"curve_parameters", curve_parameters},
    {"curve_equation", curve_equation},
    {"scalar_reduce", scalar_reduce},
    {"scalar_is_zero", scalar_is_zero},
    {"scalar_add", scalar_add},
    {"scalar_sub", scalar_sub},
    {"scalar_mul", scalar_mul},
    {"scalar_negate", scalar_negate},
    {"scalar_invert", scalar_invert},
    {"point_compress", point_compress},
    {"point_decompress", point_decompress},
    {"point_equal", point_equal},
    {"point_negate", point_negate},
    {"point_double", point_double},
    {"point_add", point_add},
    {"point_mul", point_mul},
    {"point_mul_base", point_mul_base},
    {"point_mul2_var", point_mul2_var},
    {NULL, NULL},
};
