/* The Miller loop and the back end of a pairing with a quadratic twist, whose embedding degree is 2
 * * FQ_DEGREE. Include Fq first, and define PAIRING(name), fq_mul_by_xi and what weierstrass.h
 * needs. Afterwards define the three functions that are only declared here.
 *
 * One argument of the pairing walks, and each of its lines is evaluated at the other. Vertical
 * lines are left out: their values lie in Fq, which the final exponentiation maps to 1. */
#include "pairing/template/g2_law.h"

#include "curves/template/backend.h"

#define MAP_KIND(map) ECC99_MAP_SVDW
#include "curves/template/map_weierstrass.h"

#include "pairing/template/quadratic/fqk.h"
#include "pairing/template/stored_lines.h"

#include "pairing/template/quadratic/jacobian_lines.h"

/* One pairing in the loop. On the curve of the walk, the other argument is the point (x, y * z). */
typedef struct {
    walk walk;
    const uint8_t *lines; /* the stored lines that remain, or null if the walk computes them */
    fq x, y;
} miller_factor;

static void start_factor(miller_factor *r, const ecc99_miller_term *input,
                         const ecc99_pairing *pairing);

/* Raises r, which has norm 1, to the power (q + 1) / n. */
static void finish_exponentiation(fqk *r, const ecc99_pairing *pairing);

static void op_write_lines(uint8_t *lines, const ecc99_g2_affine *q, const ecc99_pairing *pairing);

/* Takes one step, as walk_on does, and multiplies r by the value of its line. */
static void mul_by_next_line(fqk *r, miller_factor *factor, int digit, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    struct {
        line l;
        fqk value;
    } s;

    if (factor->lines != NULL)
        factor->lines = read_line(&s.l, factor->lines, f);
    else
        walk_on(&s.l, &factor->walk, digit, pairing);
    fq_mul(&s.value.c0, &s.l.by_x, &factor->x, f);
    fq_add(&s.value.c0, &s.value.c0, &s.l.constant, f);
    fq_mul(&s.value.c1, &s.l.by_y, &factor->y, f);
    fqk_mul(r, &s.value, pairing);
    ecc99_wipe(&s, sizeof s);
}

static ECC99_NOINLINE void miller_loop(fqk *r, const ecc99_miller_term *terms, size_t count,
                                       const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    const ecc99_digits *loop = &pairing->loop;
    miller_factor factors[ECC99_MILLER_TERMS];

    fqk_set_one(r, f);
    for (size_t i = 0; i < count; i++) {
        start_factor(&factors[i], &terms[i], pairing);

        /* No point of the groups has y = 0, but a damaged key or stored line can. Every value would
         * then lie in Fq, and the pairing would be 1. Make it zero, which verifies nothing. */
        fq_move_if(&r->c0, &factors[i].y, fq_is_zero(&factors[i].y, f), f);
    }
    for (size_t place = 1; place < loop->count; place++) {
        fqk_square(r, pairing);
        for (size_t i = 0; i < count; i++) {
            mul_by_next_line(r, &factors[i], 0, pairing);
            if (loop->digit[place] != 0)
                mul_by_next_line(r, &factors[i], loop->digit[place], pairing);
        }
    }
    ecc99_wipe(factors, sizeof factors);
}

#include "pairing/template/gt_operations.h"

static void op_final_exponentiation(ecc99_gt *r, const ecc99_gt *a, const ecc99_pairing *pairing)
{
    fqk value;

    fqk_load(&value, a, &pairing->twist.p);
    fqk_conjugate_over_self(&value, pairing);
    finish_exponentiation(&value, pairing);
    fqk_store(r, &value, &pairing->twist.p);
    ecc99_wipe(&value, sizeof value);
}

/* Tests for norm 1. With k = 6 that admits more than the cyclotomic subgroup, which does no harm:
 * here op_gt_pow is correct for any element. */
static int op_is_cyclotomic(const ecc99_gt *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;
    fqk norm, other;

    fqk_load(&norm, a, f);
    other = norm;
    fqk_conjugate(&other, f);
    fqk_mul(&norm, &other, pairing);
    fqk_set_one(&other, f);
    return (int)(fq_equal(&norm.c0, &other.c0, f) & 1u);
}

const ecc99_pair_ops PAIRING(pair_ops) = {op_miller, op_final_exponentiation};
const ecc99_gt_ops PAIRING(gt_ops) = {op_gt_mul, op_gt_pow, op_is_cyclotomic, op_write_lines};
