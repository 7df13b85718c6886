/* ecc99_pair with BLINDING=1.
 *
 * The Miller loop multiplies the coordinates of one point by numbers made from the other. If one
 * point is a private key and an attacker chooses the other, that leaks the key to power analysis.
 * So the loop runs on two random points instead: e(p, q) = e(b * p, q / b) for a random b. */
#include "pairing/pairing_internal.h"

#if ECC99_BLINDING

void ecc99_pair(ecc99_gt *r, const ecc99_point *p, const ecc99_g2 *q, const ecc99_pairing *pairing)
{
    struct {
        ecc99_scalar b;
        ecc99_point p;
        ecc99_g2 q;
    } s;

    if (pairing == NULL || ecc99_scalar_random(&s.b, pairing->curve) != ECC99_OK) {
        ecc99_wipe(r, sizeof *r);
        return;
    }
    /* These multiplications are blinded too, since they are given the secret points. If a draw
     * fails in one of them, its product has no value, and so neither has r. */
    ecc99_point_mul(&s.p, &s.b, p, pairing->curve);
    ecc99_scalar_invert(&s.b, &s.b, pairing->curve);
    ecc99_g2_mul(&s.q, &s.b, q, pairing);
    ECC99_UNBLINDED(ecc99_pair)(r, &s.p, &s.q, pairing);
    ecc99_wipe(&s, sizeof s);
}

#endif
