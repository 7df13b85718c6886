/* hard_part(r, pairing): the hard part of the final exponentiation, for each family. r is in the
 * cyclotomic subgroup. Comments beside the code give the exponent that a variable has reached.
 * Define FAMILY(pairing) first. */

#if FQ_DEGREE != 3 /* BN and BLS */
/* r = r^(u^count), for an even count. t is scratch space. */
static ECC99_INLINE void pow_u_times(fq6 *r, fq6 *t, size_t count, const ecc99_pairing *pairing)
{
    for (; count != 0; count -= 2) {
        pow_u(t, r, pairing);
        pow_u(r, t, pairing);
    }
}

/* r = r^(u^count + p^count), for an even count. t is scratch space. */
static ECC99_NOINLINE void pow_sum_of_powers(fq6 *r, fq6 *t, size_t count,
                                             const ecc99_pairing *pairing)
{
    fq6 image;

    image = *r;
    fq6_frobenius_times(&image, count, pairing);
    pow_u_times(r, t, count, pairing);
    fq6_mul(r, &image, pairing);
    ecc99_wipe(&image, sizeof image);
}

/* The hard part for BLS curves, from Hayashida, Hayasaka and Teruya, "Efficient final
 * exponentiation via cyclotomic structure for pairings over families of elliptic curves" (ePrint
 * 2020/875), where u is called x. With d = FQ_DEGREE, and j = 1, 2, 4, ... below d:
 *     3 * (q^2 - q + 1) / n = (u - 1)^2 * (the product of all u^j + p^j) * (u^d + p^d - 1) + 3
 * The factor 3 is kept, so the result is the cube of the reduced pairing. */
static ECC99_NOINLINE void hard_part_bls(fq6 *r, const ecc99_pairing *pairing)
{
    fq6 t[2], *a = &t[0], *b = &t[1];

    pow_u(a, r, pairing);
    fq6_divide(a, r, pairing);
    pow_u(b, a, pairing);
    fq6_divide(b, a, pairing); /* (u - 1)^2 */
    pow_u(a, b, pairing);
    fq6_frobenius(b, pairing);
    fq6_mul(a, b, pairing); /* times u + p */
    for (size_t j = 2; j < FQ_DEGREE; j *= 2)
        pow_sum_of_powers(a, b, j, pairing);

    *b = *r;
    fq6_cyclotomic_square(b, pairing);
    fq6_mul(r, b, pairing); /* 3 */
    fq6_divide(r, a, pairing);
    pow_u(b, a, pairing);
    fq6_frobenius_times(a, FQ_DEGREE, pairing);
    fq6_mul(r, a, pairing);
    pow_u_times(b, a, FQ_DEGREE - 2, pairing);
    pow_u(a, b, pairing);
    fq6_mul(r, a, pairing);
    ecc99_wipe(t, sizeof t);
}

/* The hard part for BN curves, from Fuentes-Castaneda, Knapp and Rodriguez-Henriquez, "Faster
 * hashing to G2". With a = 12u^3 + 6u^2 + 6u and b = a - 2u:
 *     2u * (6u^2 + 3u + 1) * (p^4 - p^2 + 1) / n
 *         = (a + 6u^2 + 1) + b * p + a * p^2 + (b - 1) * p^3
 * The code evaluates this polynomial in p by Horner's rule. The factor 2u * (6u^2 + 3u + 1) is
 * kept, so the result is that power of the reduced pairing. */
static ECC99_NOINLINE void hard_part_bn(fq6 *r, const ecc99_pairing *pairing)
{
    fq6 t[4], *a = &t[0], *b = &t[1], *c = &t[2], *cubic = &t[3];

    pow_u(b, r, pairing);
    fq6_cyclotomic_square(b, pairing); /* 2u */
    *a = *b;
    fq6_cyclotomic_square(a, pairing);
    fq6_mul(a, b, pairing); /* 6u */
    pow_u(c, a, pairing);   /* 6u^2 */
    pow_u(cubic, c, pairing);
    fq6_cyclotomic_square(cubic, pairing);
    fq6_mul(a, c, pairing);
    fq6_mul(a, cubic, pairing);
    fq6_conjugate(b, FIELD_OF(pairing));
    fq6_mul(b, a, pairing);
    fq6_mul(c, a, pairing);
    fq6_mul(c, r, pairing);

    fq6_conjugate(r, FIELD_OF(pairing)); /* Horner's rule in p */
    fq6_mul(r, b, pairing);
    fq6_frobenius(r, pairing);
    fq6_mul(r, a, pairing);
    fq6_frobenius(r, pairing);
    fq6_mul(r, b, pairing);
    fq6_frobenius(r, pairing);
    fq6_mul(r, c, pairing);
    ecc99_wipe(t, sizeof t);
}

static ECC99_INLINE void hard_part(fq6 *r, const ecc99_pairing *pairing)
{
    if (FAMILY(pairing) != ECC99_BN)
        hard_part_bls(r, pairing);
    else
        hard_part_bn(r, pairing);
}

#else /* KSS18 */
/* r = r * a^k in the cyclotomic subgroup, for a small constant k. */
static ECC99_NOINLINE void mul_by_small_power(fq6 *r, const fq6 *a, int k,
                                              const ecc99_pairing *pairing)
{
    fq6 power;

    power = *a;
    if (k < 0)
        fq6_conjugate(&power, FIELD_OF(pairing));
    for (;;) {
        if (k % 2 != 0)
            fq6_mul(r, &power, pairing);
        k /= 2;
        if (k == 0)
            break;
        fq6_cyclotomic_square(&power, pairing);
    }
    ecc99_wipe(&power, sizeof power);
}

/* The hard part for KSS18 curves, in eight powers by u. With c = u^2 + 5u + 7:
 *     3 * (u / 7)^2 * (q^2 - q + 1) / n = l0 + l1 * p + ... + l5 * p^5
 *     l5 = u^2 * c + 3,          l4 = -3u * l5 - 49c,    l3 = 2u^2 * l5 + 35u * c,
 *     l1 = 2 * l4 + u * l5,      l0 = 2 * l3 + u * l4,   l2 = 2 * l5 - u * l0
 * The factor 3 * (u / 7)^2 is kept, so the result is that power of the reduced pairing. */
static ECC99_NOINLINE void hard_part(fq6 *r, const ecc99_pairing *pairing)
{
    fq6 l[6], *c = &l[0], *u_c = &l[2]; /* c and u * c are done with before l0 and l2 begin */

    pow_u(&l[1], r, pairing);
    pow_u(c, &l[1], pairing);
    mul_by_small_power(c, &l[1], 5, pairing);
    mul_by_small_power(c, r, 7, pairing);
    pow_u(u_c, c, pairing);
    pow_u(&l[5], u_c, pairing);
    mul_by_small_power(&l[5], r, 3, pairing);

    pow_u(&l[1], &l[5], pairing);
    fq6_set_one(&l[4], FIELD_OF(pairing));
    mul_by_small_power(&l[4], &l[1], -3, pairing);
    mul_by_small_power(&l[4], c, -49, pairing);
    pow_u(&l[3], &l[1], pairing);
    fq6_cyclotomic_square(&l[3], pairing);
    mul_by_small_power(&l[3], u_c, 35, pairing);
    mul_by_small_power(&l[1], &l[4], 2, pairing);
    pow_u(&l[0], &l[4], pairing);
    mul_by_small_power(&l[0], &l[3], 2, pairing);
    pow_u(&l[2], &l[0], pairing);
    fq6_conjugate(&l[2], FIELD_OF(pairing));
    mul_by_small_power(&l[2], &l[5], 2, pairing);

    *r = l[5];
    for (size_t i = 5; i-- != 0;) { /* Horner's rule in p */
        fq6_frobenius(r, pairing);
        fq6_mul(r, &l[i], pairing);
    }
    ecc99_wipe(l, sizeof l);
}
#endif
