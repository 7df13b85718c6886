/* The blinded multiplication by a private key or a nonce, in any group of the curve's order. k is
 * split into two random shares that add up to k. Each share is multiplied by the point in freshly
 * randomised projective coordinates, and the two products are added. Define first:
 *
 *     affine, projective, result     the types of the point, of its parts and of the product
 *     group                          the type of the object g that names the group
 *     COORDINATE_WORDS               the room for one coordinate
 *     OVER_EXTENSION_FIELD           1 if a coordinate may be several numbers of Fp, or else 0
 *     secret_mul(r, k, a, blind, g)  as ecc99_secret_mul
 *     lift(r, a, share, g)           r = a, or infinity if share is zero
 *     add_parts(r, a, b, g)          r = a + b as a result. It may destroy a */
#include "keys/blinding.h"

static ECC99_INLINE void mul_by_shares(result *r, const ecc99_scalar *k, const affine *a,
                                       ecc99_blinder *blinder, const group *g,
                                       const ecc99_curve *curve)
{
    struct {
        ecc99_scalar share[2];
        ecc99_word blind[COORDINATE_WORDS];
        affine product;
        projective part[2];
    } s;

#if OVER_EXTENSION_FIELD
    ecc99_wipe(s.blind, sizeof s.blind); /* only its lowest coefficient is drawn */
#endif
    ecc99_blinder_factor(s.share[0].word, blinder, &curve->n);
    ecc99_scalar_sub(&s.share[1], k, &s.share[0], curve);
    for (size_t i = 0; i < 2; i++) {
        ecc99_blinder_factor(s.blind, blinder, &curve->p);
        secret_mul(&s.product, &s.share[i], a, s.blind, g);
        lift(&s.part[i], &s.product, &s.share[i], g);
    }
    add_parts(r, &s.part[0], &s.part[1], g);
    ecc99_wipe(&s, sizeof s);
}
