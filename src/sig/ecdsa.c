/* ECDSA (FIPS 186-5 section 6.4). */
#include "sig/ecdsa.h"

#include "sig/generated/ecdsa_schemes.h"

#ifdef ECC99_WITH_ECDSA

int ecc99_ecdsa_sign_with_nonce(uint8_t *sig, const ecc99_private_key *key, const ecc99_scalar *e,
                                const ecc99_scalar *k, ecc99_blinder *blinder)
{
    const ecc99_curve *curve = key->curve;
    ecc99_scalar r, s;
    ecc99_affine w;

    /* r = x of k * G, and s = (e + r * key) / k. */
    ecc99_blinded_mul(&w, k, NULL, blinder, curve);
    ecc99_scalar_from_x(&r, &w, curve);
    ecc99_blinded_solve(&s, e, &r, &key->scalar, k, blinder, curve);
    return ecc99_signature_encode(sig, &r, &s, curve);
}

static int respond(uint8_t *sig, ecc99_signing *step)
{
    ecc99_scalar e;

    ecc99_digest_to_scalar(&e, step->digest, step->setting->hash->digest_size, step->key->curve);
    return ecc99_ecdsa_sign_with_nonce(sig, step->key, &e, step->k, &step->blinder);
}

ecc99_status ecc99_ecdsa_verify_digest(const ecc99_public_key *key, const uint8_t *digest,
                                       size_t digest_len, const uint8_t *sig, size_t sig_len)
{
    ecc99_status status = ECC99_CHECK_KEY(key, ECC99_ALG_ECDSA);
    const ecc99_curve *curve;
    ecc99_scalar r, u, v;

    if (status != ECC99_OK)
        return status;
    if (digest == NULL || sig == NULL)
        return ECC99_ERR_ARGUMENT;
    curve = key->curve;
    if (sig_len != 2 * ecc99_modulus_size(&curve->n) || digest_len == 0)
        return ECC99_ERR_LENGTH;
    if (!ecc99_signature_decode(&r, &v, sig, curve))
        return ECC99_ERR_SIGNATURE_RANGE;

    /* (e / s) * G + (r / s) * Y must have x = r. */
    ecc99_digest_to_scalar(&u, digest, digest_len, curve);
    ecc99_scalar_invert(&v, &v, curve);
    ecc99_scalar_mul(&u, &u, &v, curve);
    ecc99_scalar_mul(&v, &r, &v, curve);
    return ecc99_check_x(&r, &u, &v, key);
}

static ecc99_status check(const ecc99_sig_setting *setting, const uint8_t *digest,
                          const uint8_t *sig)
{
    return ecc99_ecdsa_verify_digest(setting->public_key, digest, setting->hash->digest_size, sig,
                                     ecc99_two_scalars_size(setting));
}

const ecc99_verify_ops ecc99_ecdsa_verify_ops = {.size = ecc99_two_scalars_size, .check = check};
const ecc99_sign_ops ecc99_ecdsa_sign_ops = {.respond = respond};

#endif
