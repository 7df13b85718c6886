/* ecc99_g2_mul with BLINDING=1. */
#include "pairing/pairing_internal.h"

#if ECC99_BLINDING

typedef ecc99_g2 element;
typedef ecc99_pairing group;

#define add ecc99_g2_add
#define mul_unblinded ECC99_UNBLINDED(ecc99_g2_mul)

static void mul_generator(ecc99_g2 *r, const ecc99_scalar *k, const ecc99_pairing *pairing)
{
    ecc99_g2_generator(r, pairing);
    mul_unblinded(r, k, r, pairing);
}

#include "curves/template/mul_blinded.h"

void ecc99_g2_mul(ecc99_g2 *r, const ecc99_scalar *k, const ecc99_g2 *a,
                  const ecc99_pairing *pairing)
{
    mul_blinded(r, k, a, pairing, pairing != NULL ? pairing->curve : NULL);
    wipe_blinded_stack();
}

#endif
