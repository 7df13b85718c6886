/* SM2 signatures (GB/T 32918.2). The context is the signer's identity, and e = H(Z || message). */
#include "sig/parts.h"

#include "sig/generated/sm2_schemes.h"

#ifdef ECC99_WITH_SM2

/* Z = H(bit length of the identity || identity || a || b || G || Y) */
static ecc99_status prefix(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                           const uint8_t *sig)
{
    const ecc99_curve *curve = setting->curve;
    uint8_t z[ECC99_MAX_DIGEST_SIZE];

    (void)sig;
    z[0] = (uint8_t)(setting->context_len >> 5);
    z[1] = (uint8_t)(setting->context_len << 3);
    ecc99_hash_absorb(ctx, z, 2);
    ecc99_hash_absorb(ctx, setting->context, setting->context_len);
    ecc99_absorb_curve(ctx, curve);
    ecc99_absorb_coordinate(ctx, setting->public_key->point.x, curve);
    ecc99_absorb_coordinate(ctx, setting->public_key->point.y, curve);
    ecc99_hash_finish(z, ctx);

    ecc99_hash_start(ctx, setting->hash);
    ecc99_hash_absorb(ctx, z, setting->hash->digest_size);
    return ECC99_OK;
}

/* r = e + x of k * G, s = (k - r * x) / (1 + x) */
static int respond(uint8_t *sig, ecc99_signing *step)
{
    const ecc99_curve *curve = step->setting->curve;
    ecc99_scalar t, r, s, divisor;
    ecc99_affine w;

    ecc99_scalar_reduce(&t, step->digest, step->setting->hash->digest_size, curve);
    ecc99_nonce_point(&w, step);
    ecc99_scalar_from_x(&r, &w, curve);
    ecc99_scalar_add(&r, &r, &t, curve);

    ecc99_words_set(divisor.word, 1, ECC99_CURVE_WORDS);
    ecc99_scalar_add(&divisor, &divisor, &step->key->scalar, curve);
    ecc99_scalar_negate(&t, &r, curve);
    ecc99_sign_equation(&s, step->k, &t, &divisor, step);
    ecc99_wipe(&divisor, sizeof divisor);

    /* r + s is zero exactly if r + k is, and is as public as the signature. */
    ecc99_scalar_add(&t, &r, &s, curve);
    return ecc99_signature_encode(sig, &r, &s, curve) &&
           !ecc99_reveal(ecc99_scalar_zero_mask(&t, curve));
}

/* s * G + (r + s) * Y must have x = r - e. */
static ecc99_status check(const ecc99_sig_setting *setting, const uint8_t *digest,
                          const uint8_t *sig)
{
    const ecc99_curve *curve = setting->curve;
    ecc99_scalar e, r, s, t;

    if (!ecc99_signature_decode(&r, &s, sig, curve))
        return ECC99_ERR_SIGNATURE_RANGE;
    ecc99_scalar_add(&t, &r, &s, curve);
    if (ecc99_scalar_is_zero(&t, curve))
        return ECC99_ERR_SIGNATURE_RANGE;
    ecc99_scalar_reduce(&e, digest, setting->hash->digest_size, curve);
    ecc99_scalar_sub(&r, &r, &e, curve);
    return ecc99_check_x(&r, &s, &t, setting->public_key);
}

const ecc99_verify_ops ecc99_sm2_verify_ops = {
    .size = ecc99_two_scalars_size, .prefix = prefix, .check = check};
const ecc99_sign_ops ecc99_sm2_sign_ops = {.respond = respond};

#endif
