/* Natural numbers. An operation takes a target, then its operands. */
#include "driver.h"

#include <string.h>

static ecc99_nn objects[4];
static ecc99_nn *const a = &objects[1], *const b = &objects[2], *const c = &objects[3];

void take_nn(ecc99_nn *r)
{
    byte_string bytes = take_bytes();

    must(ecc99_nn_import(r, bytes.data, bytes.len));
}

void put_nn(const ecc99_nn *value)
{
    uint8_t bytes[ECC99_NN_BITS / 8];

    must(ecc99_nn_export(bytes, sizeof bytes, value));
    put_bytes(bytes, sizeof bytes);
}

static uint64_t take_uint64(void)
{
    byte_string bytes = take_bytes();
    uint64_t value = 0;

    for (size_t i = 0; i < bytes.len; i++)
        value = value << 8 | bytes.data[i];
    return value;
}

static void take_operands(size_t count)
{
    memset(objects, 0xa5, sizeof objects);
    for (size_t i = 1; i <= count; i++)
        take_nn(&objects[i]);
}

static ecc99_nn *take_operation(size_t count)
{
    size_t target = take_target(count);

    take_operands(count);
    return &objects[target];
}

static void nn_bits(void)
{
    put_size(ECC99_NN_BITS);
}

static void nn_export(void)
{
    byte_string out;

    take_operands(1);
    out = new_bytes(take_size());
    must(ecc99_nn_export(out.data, out.len, a));
    put_bytes(out.data, out.len);
}

static void nn_compare(void)
{
    int order;

    take_operands(2);
    order = ecc99_nn_compare(a, b);
    put_word(order == 0 ? "=" : order == 1 ? ">" : order == -1 ? "<" : "?");
}

static void nn_is_zero(void)
{
    take_operands(1);
    put_size((size_t)ecc99_nn_is_zero(a));
}

static void nn_bit_length(void)
{
    take_operands(1);
    put_size(ecc99_nn_bit_length(a));
}

static void nn_get_bit(void)
{
    take_operands(1);
    put_size((size_t)ecc99_nn_get_bit(a, take_size()));
}

static void nn_set_bit(void)
{
    size_t position;

    take_operands(1);
    position = take_size();
    must(ecc99_nn_set_bit(a, position, (int)take_size()));
    put_nn(a);
}

static void nn_and(void)
{
    ecc99_nn *r = take_operation(2);

    ecc99_nn_and(r, a, b);
    put_nn(r);
}

static void nn_or(void)
{
    ecc99_nn *r = take_operation(2);

    ecc99_nn_or(r, a, b);
    put_nn(r);
}

static void nn_xor(void)
{
    ecc99_nn *r = take_operation(2);

    ecc99_nn_xor(r, a, b);
    put_nn(r);
}

static void nn_shift_right(void)
{
    ecc99_nn *r = take_operation(1);

    ecc99_nn_shift_right(r, a, take_size());
    put_nn(r);
}

static void nn_shift_left(void)
{
    ecc99_nn *r = take_operation(1);

    must(ecc99_nn_shift_left(r, a, take_size()));
    put_nn(r);
}

static void nn_add(void)
{
    ecc99_nn *r = take_operation(2);

    must(ecc99_nn_add(r, a, b));
    put_nn(r);
}

static void nn_sub(void)
{
    ecc99_nn *r = take_operation(2);

    must(ecc99_nn_sub(r, a, b));
    put_nn(r);
}

static void nn_mul(void)
{
    ecc99_nn *r = take_operation(2);

    must(ecc99_nn_mul(r, a, b));
    put_nn(r);
}

static void nn_divide(void)
{
    ecc99_nn *quotient = take_operation(2), *remainder = &objects[take_target(2)];

    must(ecc99_nn_divide(quotient, remainder, a, b));
    put_nn(quotient);
    put_nn(remainder);
}

static void nn_mod_mul(void)
{
    ecc99_nn *r = take_operation(3);

    must(ecc99_nn_mod_mul(r, a, b, c));
    put_nn(r);
}

static void nn_mod_pow(void)
{
    ecc99_nn *r = take_operation(3);

    must(ecc99_nn_mod_pow(r, a, b, c));
    put_nn(r);
}

static void nn_mod_invert(void)
{
    ecc99_nn *r = take_operation(2);

    must(ecc99_nn_mod_invert(r, a, b));
    put_nn(r);
}

static void nn_mul_var(void)
{
    ecc99_nn *r = take_operation(2);

    must(ecc99_nn_mul_var(r, a, b));
    put_nn(r);
}

static void nn_mod_add(void)
{
    ecc99_nn *r = take_operation(3);

    must(ecc99_nn_mod_add(r, a, b, c));
    put_nn(r);
}

static void nn_mod_sub(void)
{
    ecc99_nn *r = take_operation(3);

    must(ecc99_nn_mod_sub(r, a, b, c));
    put_nn(r);
}

static void nn_mod_mul_var(void)
{
    ecc99_nn *r = take_operation(3);

    must(ecc99_nn_mod_mul_var(r, a, b, c));
    put_nn(r);
}

static void nn_gcd_var(void)
{
    ecc99_nn *r = take_operation(2);

    ecc99_nn_gcd_var(r, a, b);
    put_nn(r);
}

static void nn_add_word(void)
{
    ecc99_nn *r = take_operation(1);

    must(ecc99_nn_add_word(r, a, take_uint64()));
    put_nn(r);
}

static void nn_sub_word(void)
{
    ecc99_nn *r = take_operation(1);

    must(ecc99_nn_sub_word(r, a, take_uint64()));
    put_nn(r);
}

static void nn_mul_word(void)
{
    ecc99_nn *r = take_operation(1);

    must(ecc99_nn_mul_word(r, a, take_uint64()));
    put_nn(r);
}

static void nn_divide_word(void)
{
    ecc99_nn *quotient = take_operation(1);
    uint64_t remainder;

    must(ecc99_nn_divide_word(quotient, &remainder, a, take_uint64()));
    put_nn(quotient);
    ecc99_nn_set_word(c, remainder);
    put_nn(c);
}

static void nn_divide_var(void)
{
    ecc99_nn *quotient = take_operation(2), *remainder = &objects[take_target(2)];

    must(ecc99_nn_divide_var(quotient, remainder, a, b));
    put_nn(quotient);
    put_nn(remainder);
}

static void nn_extended_gcd_var(void)
{
    ecc99_nn *gcd = &objects[take_target(3)], *u, *v;

    take_operands(2);
    u = &objects[take_target(3)];
    v = &objects[take_target(3)];
    must(ecc99_nn_extended_gcd_var(gcd, u, v, a, b));
    put_nn(gcd);
    put_nn(u);
    put_nn(v);
}

const command nn_commands[] = {
    {"nn_bits", nn_bits},
    {"nn_export", nn_export},
    {"nn_compare", nn_compare},
    {"nn_is_zero", nn_is_zero},
    {"nn_bit_length", nn_bit_length},
    {"nn_get_bit", nn_get_bit},
    {"nn_set_bit", nn_set_bit},
    {"nn_and", nn_and},
    {"nn_or", nn_or},
    {"nn_xor", nn_xor},
    {"nn_shift_right", nn_shift_right},
    {"nn_shift_left", nn_shift_left},
    {"nn_add", nn_add},
    {"nn_sub", nn_sub},
    {"nn_mul", nn_mul},
    {"nn_divide", nn_divide},
    {"nn_mod_mul", nn_mod_mul},
    {"nn_mod_pow", nn_mod_pow},
    {"nn_mod_invert", nn_mod_invert},
    {"nn_mul_var", nn_mul_var},
    {"nn_mod_add", nn_mod_add},
    {"nn_mod_sub", nn_mod_sub},
    {"nn_mod_mul_var", nn_mod_mul_var},
    {"nn_gcd_var", nn_gcd_var},
    {"nn_add_word", nn_add_word},
    {"nn_sub_word", nn_sub_word},
    {"nn_mul_word", nn_mul_word},
    {"nn_divide_word", nn_divide_word},
    {"nn_divide_var", nn_divide_var},
    {"nn_extended_gcd_var", nn_extended_gcd_var},
    {NULL, NULL},
};
