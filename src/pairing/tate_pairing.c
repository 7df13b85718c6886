/* The back end for embedding degree 2: the reduced Tate pairing f(n, P)(Q)^((p^2 - 1) / n).
 *
 * GT lies in Fp[i] / (i^2 + 1). G2 lies on the twist y^2 = x^3 - 3x - b over Fp, whose point (x, y)
 * stands for (-x, y * i) on the curve. A supersingular curve has b = 0, and is its own twist. The
 * loop runs over n - 1, because the line of the last addition would be vertical. */
#include "pairing/pairing_internal.h"

#if ECC99_HAS_TATE_PAIRING

#define FE_WORDS ECC99_PADDED_WORDS(ECC99_TATE_PAIRING_BITS)
#include "fp/template/generic.h"

#include "curves/template/prime_field.h"

/* xi = -1 */
static void fq_mul_by_xi(fq *r, const fq *a, const ecc99_pairing *pairing)
{
    *r = *a;
    fq_negate_if(r, ecc99_mask_not(0), &pairing->twist.p);
}

#define PAIRING(name) ecc99_tate_##name
#define SHAPE(curve) ((void)(curve), ECC99_A_MINUS_3)
#include "pairing/template/quadratic/quadratic_backend.h"

/* The lines come from P, so nothing can be precomputed from Q. Its one "line" is its x and y. */
static void op_write_lines(uint8_t *lines, const ecc99_g2_affine *q, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;

    ecc99_mod_encode(lines, q->x, f);
    ecc99_mod_encode(lines + ecc99_modulus_size(f), q->y, f);
}

static void start_factor(miller_factor *r, const ecc99_miller_term *input,
                         const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = &pairing->twist.p;

    walk_start(&r->walk, input->p.x, input->p.y, pairing);
    r->lines = NULL;
    if (input->lines != NULL) {
        (void)read_element(&r->y, read_element(&r->x, input->lines, f), f);
    } else {
        fq_from_words(&r->x, input->q.x, f);
        fq_from_words(&r->y, input->q.y, f);
    }
    fq_negate_if(&r->x, ecc99_mask_not(0), f);
}

/* Here the pairing object's u is (p + 1) / n. */
static void finish_exponentiation(fqk *r, const ecc99_pairing *pairing)
{
    fqk_pow_digits(r, &pairing->u, pairing);
}

#endif
