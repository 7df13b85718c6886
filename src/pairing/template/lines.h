/* The line functions of the Miller loop: tangents and chords on the twist, and the sparse
 * multiplication of an element of Fq6 by one. Define M_TWIST(pairing) first.
 *
 * Both steps use homogeneous projective coordinates, and follow Aranha, Barreto, Longa and
 * Ricardini, "The realm of the pairings" (ePrint 2013/722), section 4.3. The final exponentiation
 * maps every factor from a proper subfield to 1, so a line may be scaled by any element of Fq but
 * zero. */
#include "pairing/template/stored_lines.h"

/* The Miller loop's running multiple T = (x / z, y / z) of the point q = (qx, qy). Magnitudes are x
 * [1], y [4] and z [1]. */
typedef struct {
    fq x, y, z;
    fq qx, qy;
} walk;

/* (x, y) = psi(x, y), the untwist-Frobenius-twist endomorphism. */
static void psi_affine(fq *x, fq *y, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq factor;

    fq_frobenius(x, f);
    fq_from_words(&factor, pairing->psi_x, f);
    fq_mul(x, x, &factor, f);
    fq_frobenius(y, f);
    fq_from_words(&factor, pairing->psi_y, f);
    fq_mul(y, y, &factor, f);
}

/* The doubling step. Sets l to the tangent at T = (X, Y, Z), and doubles T. With E = 3b * Z^2 for
 * the twist's b:
 *     l  = 2YZ * y - 3X^2 * x + (Y^2 - E)
 *     X' = 2XY * (Y^2 - 3E),    Y' = (Y^2 + 3E)^2 - 12E^2,    Z' = 4Y^2 * 2YZ
 * Compared with the paper, the line is negated, and the point's coordinates are scaled so that
 * nothing has to be halved. */
static void tangent_step(line *l, walk *t, const fq *three_b, const ecc99_modulus *f)
{
    fq e, v;

    fq_square(&e, &t->z, f);
    fq_mul(&e, &e, three_b, f);
    fq_add(&v, &t->z, &t->z, f);
    fq_mul(&l->by_y, &t->y, &v, f);
    fq_square(&v, &t->x, f);
    fq_add(&l->by_x, &v, &v, f);
    fq_add(&l->by_x, &l->by_x, &v, f);
    fq_negate(&l->by_x, f);
    fq_add(&v, &t->x, &t->x, f);
    fq_mul(&t->x, &v, &t->y, f);
    fq_square(&t->y, &t->y, f);
    fq_sub(&l->constant, &t->y, &e, f);
    fq_reduce(&l->constant);

    fq_add(&v, &t->y, &t->y, f);
    fq_add(&v, &v, &v, f);
    fq_mul(&t->z, &v, &l->by_y, f);
    fq_add(&e, &e, &e, f);
    fq_sub(&v, &l->constant, &e, f); /* Y^2 - 3E */
    fq_mul(&t->x, &t->x, &v, f);
    fq_add(&t->y, &t->y, &t->y, f);
    fq_sub(&v, &t->y, &v, f); /* Y^2 + 3E [5] */
    fq_reduce(&v);
    fq_square(&t->y, &v, f);
    fq_square(&e, &e, f);
    for (int i = 0; i < 3; i++)
        fq_sub(&t->y, &t->y, &e, f);
}

/* The mixed addition step. Sets l to the line through T = (X, Y, Z) and q, and adds q to T. The
 * paper's theta and lambda are rise = Y - qy * Z and run = X - qx * Z. With H = run^3 + Z *
 * rise^2 - 2X * run^2:
 *     l  = run * y - rise * x + (rise * qx - run * qy)
 *     X' = run * H,    Y' = rise * (X * run^2 - H) - Y * run^3,    Z' = Z * run^3
 * The loop's multiples of q are far below the order, so T is never q or -q. */
static void chord_step(line *l, walk *t, const ecc99_modulus *f)
{
    fq *run = &l->by_y, *rise = &l->by_x, cube, h;

    fq_mul(rise, &t->qy, &t->z, f);
    fq_sub(rise, &t->y, rise, f);
    fq_reduce(rise);
    fq_mul(run, &t->qx, &t->z, f);
    fq_sub(run, &t->x, run, f);
    fq_mul(&l->constant, rise, &t->qx, f);
    fq_mul(&h, run, &t->qy, f);
    fq_sub(&l->constant, &l->constant, &h, f);
    fq_reduce(&l->constant);

    fq_square(&cube, run, f);
    fq_mul(&t->x, &t->x, &cube, f);
    fq_mul(&cube, &cube, run, f);
    fq_square(&h, rise, f);
    fq_mul(&h, &h, &t->z, f);
    fq_add(&h, &h, &cube, f);
    fq_sub(&h, &h, &t->x, f);
    fq_sub(&h, &h, &t->x, f); /* [4] */
    fq_mul(&t->z, &t->z, &cube, f);
    fq_mul(&cube, &cube, &t->y, f);
    fq_sub(&t->y, &t->x, &h, f);
    fq_mul(&t->y, &t->y, rise, f);
    fq_sub(&t->y, &t->y, &cube, f);
    fq_mul(&t->x, run, &h, f);
    fq_negate(rise, f);
}

/* r = r * l, by a Karatsuba multiplication that skips the line's three zero coefficients. The
 * caller has evaluated the line at the G1 point, by multiplying by_y and by_x by its y and x. As an
 * element of Fq6 the line is
 *     D-type twist:  by_y  +  (by_x + constant * v) * w
 *     M-type twist:  (constant + by_x * v)  +  by_y * v * w */
static ECC99_NOINLINE void mul_by_line(fq6 *r, const line *l, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    size_t with_y = M_TWIST(pairing) ? 1 : 0;
    fq linear[2];
    fq3 low, high;

    linear[with_y] = l->by_x;
    linear[1 - with_y] = l->constant;
    if (M_TWIST(pairing)) {
        fq3_mul_by_linear(&low, &r->c0, linear, pairing);
        fq_mul(&high.c[0], &r->c1.c[2], &l->by_y, f);
        fq_mul_by_xi(&high.c[0], &high.c[0], pairing);
        fq_mul(&high.c[1], &r->c1.c[0], &l->by_y, f);
        fq_mul(&high.c[2], &r->c1.c[1], &l->by_y, f);
    } else {
        fq3_scale(&low, &r->c0, &l->by_y, f);
        fq3_mul_by_linear(&high, &r->c1, linear, pairing);
    }
    fq3_add(&r->c0, &r->c0, &r->c1, f);
    fq_add(&linear[with_y], &linear[with_y], &l->by_y, f);
    fq3_mul_by_linear(&r->c1, &r->c0, linear, pairing);
    fq6_combine(r, &low, &high, pairing);
}
