/* X25519 and X448 (RFC 7748). A private key's scalar holds its bytes as they came, and a public
 * key's x holds its number as it came, even if that is not below p. */
#ifndef ECC99_SIG_XDH_H
#define ECC99_SIG_XDH_H

#include "sig/blinding.h"

/* Writes x little-endian, and returns its length. */
static inline size_t ecc99_xdh_encode(uint8_t *bytes, const ecc99_affine *point,
                                      const ecc99_curve *curve)
{
    ecc99_coordinate_encode(bytes, point->x, curve);
    ecc99_reverse(bytes, bytes, ecc99_modulus_size(&curve->p));
    return ecc99_modulus_size(&curve->p);
}

/* Sets r->x to section 5's function of key and peer, or of the base point if that is null. */
void ecc99_xdh_mul(ecc99_affine *r, const ecc99_private_key *key, const ecc99_affine *peer,
                   ecc99_blinder *blinder);

/* r->x = the x of k * r, for a pruned k and a public r->x of the curve or its twist. */
#if ECC99_BLINDING
void ecc99_blinded_ladder(ecc99_affine *r, const ecc99_scalar *k, ecc99_blinder *blinder,
                          const ecc99_curve *curve);
#else
#define ecc99_blinded_ladder(r, k, blinder, curve) ecc99_blinded_mul(r, k, r, blinder, curve)
#endif

#endif
