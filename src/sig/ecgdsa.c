/* ECGDSA (ISO/IEC 14888-3). The public key is Y = G / x, and e is the digest's leftmost bits. */
#include "sig/parts.h"

#include "sig/generated/ecgdsa_schemes.h"

#ifdef ECC99_WITH_ECGDSA

/* r = x of k * G, s = x * (k * r - e) */
static int respond(uint8_t *sig, ecc99_signing *step)
{
    const ecc99_curve *curve = step->setting->curve;
    ecc99_scalar e, r, s;
    ecc99_affine w;

    ecc99_digest_to_scalar(&e, step->digest, step->setting->hash->digest_size, curve);
    ecc99_nonce_point(&w, step);
    ecc99_scalar_from_x(&r, &w, curve);
    ecc99_scalar_negate(&e, &e, curve);
    ecc99_scale_nonce(&e, &r, step);
    ecc99_sign_equation(&s, NULL, step->k, NULL, step);
    return ecc99_signature_encode(sig, &r, &s, curve);
}

/* (e / r) * G + (s / r) * Y must have x = r. */
static ecc99_status check(const ecc99_sig_setting *setting, const uint8_t *digest,
                          const uint8_t *sig)
{
    const ecc99_curve *curve = setting->curve;
    ecc99_scalar e, r, s, inverse;

    if (!ecc99_signature_decode(&r, &s, sig, curve))
        return ECC99_ERR_SIGNATURE_RANGE;
    ecc99_digest_to_scalar(&e, digest, setting->hash->digest_size, curve);
    ecc99_scalar_invert(&inverse, &r, curve);
    ecc99_scalar_mul(&e, &e, &inverse, curve);
    ecc99_scalar_mul(&s, &s, &inverse, curve);
    return ecc99_check_x(&r, &e, &s, setting->public_key);
}

const ecc99_verify_ops ecc99_ecgdsa_verify_ops = {.size = ecc99_two_scalars_size, .check = check};
const ecc99_sign_ops ecc99_ecgdsa_sign_ops = {.respond = respond};

#endif
