/* Raising an element of the cyclotomic subgroup to the curve's parameter u by compressed squarings,
 * in constant time. The method is from Karabina, "Squaring in cyclotomic subgroups" (ePrint
 * 2010/542).
 *
 * Write an element as A + B w + C w^2 over Fq2 = Fq[s] / (s^2 - xi), as in
 * cyclotomic_square_parts. The B and C of its square do not depend on A, so a run of squarings can
 * leave A out and save a third of the work. Recovering A afterwards takes a division. The w
 * coefficient of the square is 2 A B + s C^2 in any cubic extension, and 3 s C^2 + 2 conj(B) in
 * this subgroup, so
 *
 *     A = (s C^2 + conj(B)) / B
 *
 * Karabina divides by one Fq component of B, and needs a second formula for when that component is
 * zero. Dividing by B as a whole fails only if B = 0. The equation above then gives C = 0, so the
 * element lies in Fq2, and the only element of the subgroup in Fq2 is 1. */

/* r = B * conj(B) [3], for the B of a. This norm lies in Fq, and is zero only if B is. */
static void norm_of_b(fq *r, fq6 *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq t;

    fq_square(r, coefficient(a, 1), f);
    fq_square(&t, coefficient(a, 4), f);
    fq_mul_by_xi(&t, &t, pairing);
    fq_sub(r, r, &t, f);
    ecc99_wipe(&t, sizeof t);
}

/* If mask is set, sets the A of r to (s C^2 + conj(B)) * conj(B) * inverse_norm. */
static void recover_a_if(fq6 *r, const fq *inverse_norm, ecc99_mask mask,
                         const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    const fq *b0 = coefficient(r, 1), *b1 = coefficient(r, 4);
    struct {
        fq c_squared[2], top[2];
    } s;
    fq *left = &s.c_squared[0], *right = &s.c_squared[1]; /* reused once top is known */

    fq2_square(s.c_squared, coefficient(r, 2), coefficient(r, 5), pairing);
    fq_mul_by_xi(&s.top[0], &s.c_squared[1], pairing);
    fq_add(&s.top[0], &s.top[0], b0, f);       /* [7] */
    fq_sub(&s.top[1], &s.c_squared[0], b1, f); /* [4] */

    /* top * conj(B) = (top0 * b0 - xi * top1 * b1) + (top1 * b0 - top0 * b1) s */
    for (size_t i = 0; i < 2; i++) {
        fq_mul(left, &s.top[i], b0, f);
        fq_mul(right, &s.top[1 - i], b1, f);
        if (i == 0)
            fq_mul_by_xi(right, right, pairing);
        fq_sub(left, left, right, f); /* [3] */
        fq_mul(left, left, inverse_norm, f);
        fq_move_if(coefficient(r, 3 * i), left, mask, f);
    }
    ecc99_wipe(&s, sizeof s);
}

/* Recovers the A of x and of y with one inversion (Montgomery's trick). Both must come from one
 * element by compressed squarings and perhaps a conjugation, and still hold a stale A.
 *
 * The subgroup has odd order, so x or y is 1 only if that element was 1. The denominator is then
 * zero, and the stale A is already right. The same goes for the element 0, which a Miller
 * loop over damaged lines can give. */
static ECC99_NOINLINE void decompress_both(fq6 *x, fq6 *y, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    struct {
        fq of_x, of_y, inverse;
    } s;
    ecc99_mask invertible;

    norm_of_b(&s.of_x, x, pairing);
    norm_of_b(&s.of_y, y, pairing);
    fq_mul(&s.inverse, &s.of_x, &s.of_y, f);
    invertible = ecc99_mask_not(fq_is_zero(&s.inverse, f));
    fq_invert(&s.inverse, &s.inverse, f);
    fq_mul(&s.of_x, &s.of_x, &s.inverse, f); /* 1 / the norm for y */
    fq_mul(&s.of_y, &s.of_y, &s.inverse, f); /* 1 / the norm for x */
    recover_a_if(x, &s.of_y, invertible, pairing);
    recover_a_if(y, &s.of_x, invertible, pairing);
    ecc99_wipe(&s, sizeof s);
}

/* r = a^u, from the least significant digit up. r must not be a, and u must have at least two
 * non-zero digits. The squarings as far as the second non-zero digit are compressed. Going further
 * would mean holding a third power on the stack, or another inversion. */
static ECC99_NOINLINE void pow_u_compressed(fq6 *r, const fq6 *a, const ecc99_pairing *pairing)
{
    const int8_t *digit = pairing->u.digit;
    size_t at = pairing->u.count - 1u; /* digit[0] is the most significant */
    fq6 power;                         /* a to the weight of digit[at] */

    power = *a;
    for (; digit[at] == 0; at--)
        cyclotomic_square_parts(&power, PART_B, pairing);
    *r = power;
    if (digit[at] < 0)
        fq6_conjugate(r, FIELD_OF(pairing));
    do
        cyclotomic_square_parts(&power, PART_B, pairing);
    while (digit[--at] == 0);
    decompress_both(r, &power, pairing);
    fq6_mul_by_digit(r, &power, digit[at], pairing);
    while (at-- != 0) {
        fq6_cyclotomic_square(&power, pairing);
        fq6_mul_by_digit(r, &power, digit[at], pairing);
    }
    ecc99_wipe(&power, sizeof power);
}
