/* The back end for MNT curves of embedding degree 6, with p = u^2 + 1 and n = u^2 - u + 1: the
 * reduced ate pairing f(u, Q)(P)^((p^6 - 1) / n).
 *
 * G2 lies on the twist y^2 = x^3 + 4a * x - 8b over Fq = Fp[xi] / (xi^3 + 2). GT lies in Fq[z] /
 * (z^2 - xi), and a point (x, y) of the curve is (-2x, -2y * xi * z) on the twist. */
#include "pairing/pairing_internal.h"

#if ECC99_HAS_MNT6_PAIRING

#define FE_WORDS ECC99_PADDED_WORDS(ECC99_MNT6_PAIRING_BITS)
#include "fp/template/generic.h"

#define FQ_DEGREE 3
#include "pairing/template/extension.h"

/* The twist's a lies in Fp. */
static void mul_by_a(fq *r, const fq *x, const ecc99_curve *twist)
{
    fe a;

    fe_from_words(&a, twist->a, &twist->p);
    fq_scale(r, x, &a, &twist->p);
}

#define PAIRING(name) ecc99_mnt6_##name
#define SHAPE(curve) ((void)(curve), ECC99_A_GENERAL)
#define MUL_BY_A mul_by_a
#include "pairing/template/quadratic/quadratic_backend.h"

static void op_write_lines(uint8_t *lines, const ecc99_g2_affine *q, const ecc99_pairing *pairing)
{
    const ecc99_digits *loop = &pairing->loop;
    struct {
        walk w;
        line l;
    } s;

    walk_start(&s.w, q->x, q->y, pairing);
    for (size_t place = 1; place < loop->count; place++) {
        walk_on(&s.l, &s.w, 0, pairing);
        lines = write_line(lines, &s.l, &pairing->twist.p);
        if (loop->digit[place] != 0) {
            walk_on(&s.l, &s.w, loop->digit[place], pairing);
            lines = write_line(lines, &s.l, &pairing->twist.p);
        }
    }
    ecc99_wipe(&s, sizeof s);
}

/* r = -2 * number, for a plain number of Fp. */
static void load_times_minus_two(fq *r, const ecc99_word *number, const ecc99_modulus *f)
{
    fq_set_zero(r, f);
    fe_from_words(NUMBER_OF(r, 0), number, f);
    fq_add(r, r, r, f);
    fq_negate(r, f);
}

static void start_factor(miller_factor *r, const ecc99_miller_term *input,
                         const ecc99_pairing *pairing)
{
    r->lines = input->lines;
    if (input->lines == NULL)
        walk_start(&r->walk, input->q.x, input->q.y, pairing);
    load_times_minus_two(&r->x, input->p.x, &pairing->twist.p);
    load_times_minus_two(&r->y, input->p.y, &pairing->twist.p);
    fq_mul_by_xi(&r->y, &r->y, pairing);
}

/* r = r^p. The pairing object holds z^(p - 1). */
static void frobenius(fqk *r, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    fq z_factor;

    fq_frobenius(&r->c0, f);
    fq_frobenius(&r->c1, f);
    fq_from_words(&z_factor, pairing->frobenius, f);
    fq_mul(&r->c1, &r->c1, &z_factor, f);
}

/* (p^3 + 1) / n = (p + 1) * (p + u) */
static void finish_exponentiation(fqk *r, const ecc99_pairing *pairing)
{
    fqk power;

    power = *r;
    frobenius(&power, pairing);
    fqk_mul(r, &power, pairing);

    power = *r;
    frobenius(&power, pairing);
    fqk_pow_digits(r, &pairing->u, pairing);
    fqk_mul(r, &power, pairing);
    ecc99_wipe(&power, sizeof power);
}

#endif
