/* ECDSA public-key recovery. The step numbers are those of SEC 1 version 2, section 4.1.6. That
 * section tries every candidate for the nonce's point R; here the recovery id names one. */
#include "sig/ecdsa/ecdsa_recoverable.h"

#include "curves/point_encoding.h"

#ifdef ECC99_WITH_ECDSA

/* Step 1.1: x = r + j * n. Writes x as a coordinate, and returns whether it is below p. */
static int encode_x(uint8_t *bytes, const ecc99_scalar *r, unsigned j, const ecc99_curve *curve)
{
    ecc99_word x[ECC99_CURVE_WORDS], n[ECC99_CURVE_WORDS], p[ECC99_CURVE_WORDS];

    ecc99_widen(x, r->word, curve->n.words);
    ecc99_widen(n, curve->n.value, curve->n.words);
    ecc99_widen(p, curve->p.value, curve->p.words);
    for (; j != 0; j--) {
        if (ecc99_words_add(x, x, n, ECC99_CURVE_WORDS) != 0)
            return 0;
    }
    ecc99_coordinate_encode(bytes, x, curve);
    return ecc99_words_less(x, p, ECC99_CURVE_WORDS) != 0;
}

static ecc99_status find_nonce_point(ecc99_affine *point, const ecc99_scalar *r, unsigned id,
                                     const ecc99_curve *curve)
{
    uint8_t x[ECC99_MAX_CURVE_SIZE];

    if (!encode_x(x, r, id / 2, curve))
        return ECC99_ERR_RECOVERY_ID;

    /* Steps 1.2 and 1.3 decompress R. Step 1.4 checks its order, which matters with a cofactor. */
    if (ecc99_affine_lift(point, x, id % 2, curve) != ECC99_OK ||
        curve->ops->validate(point, curve) != ECC99_OK)
        return ECC99_ERR_SIGNATURE;
    return ECC99_OK;
}

static ecc99_status recover(ecc99_affine *q, const ecc99_curve *curve, const uint8_t *digest,
                            size_t digest_len, const uint8_t *sig, size_t sig_len)
{
    ecc99_scalar e, r, s;
    ecc99_affine nonce_point;
    ecc99_status status;

    if (digest == NULL || sig == NULL)
        return ECC99_ERR_ARGUMENT;
    if (!ecc99_has_recovery_ids(curve))
        return ECC99_ERR_UNSUPPORTED;
    if (sig_len != 2 * ecc99_modulus_size(&curve->n) + 1 || digest_len < ECC99_MIN_DIGEST_SIZE)
        return ECC99_ERR_LENGTH;
    if (!ecc99_signature_decode(&r, &s, sig, curve))
        return ECC99_ERR_SIGNATURE_RANGE;

    /* Step 1.5. For e = 0, anyone can make a signature that recovers a key of their choice. */
    ecc99_digest_to_scalar(&e, digest, digest_len, curve);
    if (ecc99_scalar_zero_mask(&e, curve))
        return ECC99_ERR_ZERO_DIGEST;
    status = find_nonce_point(&nonce_point, &r, sig[sig_len - 1], curve);
    if (status != ECC99_OK)
        return status;

    /* Step 1.6.1: Q = (s * R - e * G) / r. All inputs have been read, so q may overlap them. */
    ecc99_mod_reciprocal_var(r.word, r.word, &curve->n);
    ecc99_scalar_negate(&e, &e, curve);
    ecc99_mont_mul(e.word, e.word, r.word, &curve->n);
    ecc99_mont_mul(s.word, s.word, r.word, &curve->n);
    ecc99_wipe(q, sizeof *q);
    return curve->ops->mul2(q, &e, &s, &nonce_point, curve) ? ECC99_OK : ECC99_ERR_SIGNATURE;
}

ecc99_status ecc99_ecdsa_recover(ecc99_public_key *key, const ecc99_curve *curve,
                                 const uint8_t *digest, size_t digest_len, const uint8_t *sig,
                                 size_t sig_len)
{
    ecc99_status status = ecc99_check_binding(key, curve, ECC99_ALG_ECDSA);

    if (status == ECC99_OK)
        status = recover(&key->point, curve, digest, digest_len, sig, sig_len);
    return ecc99_public_key_bind(key, curve, ECC99_ALG_ECDSA, status);
}

#endif
