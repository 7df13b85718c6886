/* Multiplying a point of either group by a public number. The multiplications for secrets would
 * take their full time on a short number, and with BLINDING=1 they need a random source. */
#include "sig/bls/bls_internal.h"

#if ECC99_ANY_BLS

void ecc99_bls_mul_var(ecc99_bls_point *p, const ecc99_scalar *k, size_t group,
                       const ecc99_pairing *pairing)
{
    ecc99_g2_affine g2;
    ecc99_affine g1;
    ecc99_scalar zero;

    /* k is below the group's order and not zero, so the product is infinity only if p is. Such a p
     * is left as it is, and so is one with no value. */
    ecc99_wipe(&zero, sizeof zero);
    if (group == 1 && ecc99_point_to_affine(&g1, &p->g1, pairing->curve) == ECC99_OK) {
        (void)pairing->curve->ops->mul2(&g1, &zero, k, &g1, pairing->curve);
        ecc99_point_from_trusted(&p->g1, &g1, pairing->curve);
    } else if (group == 2 && ecc99_g2_belongs(&p->g2, pairing) &&
               !ecc99_g2_is_infinity(&p->g2, pairing)) {
        pairing->g2_group_ops->to_affine(&g2, &p->g2, &pairing->twist);
        (void)pairing->g2_public_ops->mul2(&g2, &zero, k, &g2, &pairing->twist);
        ecc99_g2_from_affine(&p->g2, &g2, 0, pairing);
    }
}

#endif
