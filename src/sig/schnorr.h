/* The two equations of every Schnorr scheme here. They differ in how they get the challenge e. */
#ifndef ECC99_SIG_SCHNORR_H
#define ECC99_SIG_SCHNORR_H

#include "sig/parts.h"

/* Writes s = k + e * x for the digest e, and returns whether neither e nor s is zero. */
static inline int ecc99_schnorr_respond(uint8_t *s_bytes, ecc99_signing *step)
{
    const ecc99_curve *curve = step->setting->curve;
    ecc99_scalar e, s;

    ecc99_scalar_reduce(&e, step->digest, step->setting->hash->digest_size, curve);
    ecc99_sign_equation(&s, step->k, &e, NULL, step);
    return ecc99_signature_part_encode(s_bytes, &s, curve) && !ecc99_scalar_is_zero(&e, curve);
}

/* w = s * G - e * key, as ecc99_key_mul2 gives it. e is destroyed. */
static inline int ecc99_schnorr_recover(ecc99_affine *w, const ecc99_scalar *s, ecc99_scalar *e,
                                        const ecc99_public_key *key)
{
    ecc99_mod_negate_if(e->word, ecc99_mask_not(0), &key->curve->n);
    return ecc99_key_mul2(w, s, e, key);
}

#endif
