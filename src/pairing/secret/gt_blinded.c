/* ecc99_gt_pow with BLINDING=1. The template writes the group additively. */
#include "pairing/pairing_internal.h"

#if ECC99_BLINDING

typedef ecc99_gt element;
typedef ecc99_pairing group;

#define add ecc99_gt_mul
#define mul_unblinded(r, k, a, pairing) ECC99_UNBLINDED(ecc99_gt_pow)(r, a, k, pairing)

/* No generator of GT is stored, so this computes e(P, Q)^k as e(k * P, Q) from the generators P and
 * Q of the other two groups. */
static ECC99_NOINLINE void mul_generator(ecc99_gt *r, const ecc99_scalar *k,
                                         const ecc99_pairing *pairing)
{
    ecc99_point p;
    ecc99_g2 q;

    ECC99_UNBLINDED(ecc99_point_mul_base)(&p, k, pairing->curve);
    ecc99_g2_generator(&q, pairing);
    ECC99_UNBLINDED(ecc99_pair)(r, &p, &q, pairing);
    ecc99_wipe(&p, sizeof p);
}

#include "curves/template/mul_blinded.h"

void ecc99_gt_pow(ecc99_gt *r, const ecc99_gt *a, const ecc99_scalar *k,
                  const ecc99_pairing *pairing)
{
    mul_blinded(r, k, a, pairing, pairing != NULL ? pairing->curve : NULL);
    wipe_blinded_stack();
}

#endif
