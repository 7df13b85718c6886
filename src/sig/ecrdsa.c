/* ECRDSA. RFC 7091 reads the digest little-endian and ISO/IEC 14888-3 big-endian; they are two
 * schemes here, so that no verifier accepts both. */
#include "sig/parts.h"

#include "sig/generated/ecrdsa_schemes.h"

#if defined(ECC99_WITH_ECRDSA) || defined(ECC99_WITH_ECRDSA_ISO)

/* e = the whole digest modulo n, or 1 if that is zero */
static void challenge(ecc99_scalar *e, const uint8_t *digest, const ecc99_sig_setting *setting)
{
    uint8_t reversed[ECC99_MAX_DIGEST_SIZE];
    size_t len = setting->hash->digest_size;

    ecc99_reverse(reversed, digest, len);
    ecc99_scalar_reduce(e, setting->algorithm->flags & ECC99_VARIANT ? digest : reversed, len,
                        setting->curve);
    e->word[0] |= ecc99_scalar_zero_mask(e, setting->curve) & 1u;
}

/* r = x of k * G, s = k * e + r * x */
static int respond(uint8_t *sig, ecc99_signing *step)
{
    const ecc99_curve *curve = step->setting->curve;
    ecc99_scalar e, r, s;
    ecc99_affine w;

    challenge(&e, step->digest, step->setting);
    ecc99_nonce_point(&w, step);
    ecc99_scalar_from_x(&r, &w, curve);
    ecc99_scale_nonce(NULL, &e, step);
    ecc99_sign_equation(&s, step->k, &r, NULL, step);
    return ecc99_signature_encode(sig, &r, &s, curve);
}

/* (s / e) * G - (r / e) * Y must have x = r. */
static ecc99_status check(const ecc99_sig_setting *setting, const uint8_t *digest,
                          const uint8_t *sig)
{
    const ecc99_curve *curve = setting->curve;
    ecc99_scalar r, s, v;

    if (!ecc99_signature_decode(&r, &s, sig, curve))
        return ECC99_ERR_SIGNATURE_RANGE;
    challenge(&v, digest, setting);
    ecc99_scalar_invert(&v, &v, curve);
    ecc99_scalar_mul(&s, &s, &v, curve);
    ecc99_scalar_mul(&v, &r, &v, curve);
    ecc99_scalar_negate(&v, &v, curve);
    return ecc99_check_x(&r, &s, &v, setting->public_key);
}

const ecc99_verify_ops ecc99_ecrdsa_verify_ops = {.size = ecc99_two_scalars_size, .check = check};
const ecc99_sign_ops ecc99_ecrdsa_sign_ops = {.respond = respond};

#endif
