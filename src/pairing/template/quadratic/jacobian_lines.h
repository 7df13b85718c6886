/* The running point T of a Miller loop on y^2 = x^3 + a * x + b for any a, and the lines that it
 * meets. T is a Jacobian point, and moves by the group law of G2. That law reads only p and a from
 * the twist, so T may also lie on a curve that differs from the twist in b alone. */

typedef struct {
    point t;
    entry base;
} walk;

/* Starts at the first digit of the loop count: T = base or -base. */
static void walk_start(walk *w, const ecc99_word *x, const ecc99_word *y,
                       const ecc99_pairing *pairing)
{
    entry_load(&w->base, x, y, &pairing->twist);
    point_from_entry(&w->t, &w->base, &pairing->twist.p);
    if (pairing->loop.digit[0] < 0)
        fq_negate_if(&w->t.y, ecc99_mask_not(0), &pairing->twist.p);
}

/* Sets l to the tangent at T = (X, Y, Z), and doubles T. The slope is m / Z', where m = 3X^2 + a *
 * Z^4 and Z' = 2YZ is the Z of the double:
 *     l = Z' * Z^2 * y - m * Z^2 * x + (m * X - 2Y^2) */
static void tangent_step(line *l, point *t, const ecc99_curve *twist)
{
    const ecc99_modulus *f = &twist->p;
    fq *m = &l->by_x, *z_squared = &l->by_y, v;

    fq_square(z_squared, &t->z, f);
    fq_square(m, z_squared, f);
    fq_from_words(&v, twist->a, f);
    fq_mul(m, m, &v, f);
    fq_square(&v, &t->x, f);
    for (int i = 0; i < 3; i++)
        fq_add(m, m, &v, f);
    fq_mul(&l->constant, m, &t->x, f);
    fq_square(&v, &t->y, f);
    fq_add(&v, &v, &v, f);
    fq_sub(&l->constant, &l->constant, &v, f);
    fq_mul(&l->by_x, m, z_squared, f);
    fq_negate_if(&l->by_x, ecc99_mask_not(0), f);

    point_double(t, 1, twist);
    fq_mul(&l->by_y, z_squared, &t->z, f);
    ecc99_wipe(&v, sizeof v);
}

/* Sets l to the line through T = (X, Y, Z) and e, and adds e to T. The slope is rise / Z', where
 * rise = Y - ey * Z^3 and Z' is the Z of the sum:
 *     l = Z' * y - rise * x + (rise * ex - Z' * ey)
 * The loop's additions stay below half the order, so T is never e or -e. */
static void chord_step(line *l, point *t, const entry *e, const ecc99_modulus *f)
{
    struct {
        entry scaled;
        fq v;
    } s;

    s.scaled = *e;
    rescale(&s.scaled.x, &s.scaled.y, &t->z, f);
    fq_sub(&l->by_x, &t->y, &s.scaled.y, f);
    add_same_z(t, &s.scaled, &s.v, f);

    l->by_y = t->z;
    fq_mul(&l->constant, &l->by_x, &e->x, f);
    fq_mul(&s.v, &l->by_y, &e->y, f);
    fq_sub(&l->constant, &l->constant, &s.v, f);
    fq_negate_if(&l->by_x, ecc99_mask_not(0), f);
    ecc99_wipe(&s, sizeof s);
}

/* Doubles T if digit is 0, and otherwise adds digit * base to it. Sets l to that step's line. */
static void walk_on(line *l, walk *w, int digit, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    ecc99_mask subtract = digit < 0 ? ecc99_mask_not(0) : 0;

    if (digit == 0) {
        tangent_step(l, &w->t, &pairing->twist);
        return;
    }
    entry_negate_if(&w->base, subtract, f);
    chord_step(l, &w->t, &w->base, f);
    entry_negate_if(&w->base, subtract, f);
}
