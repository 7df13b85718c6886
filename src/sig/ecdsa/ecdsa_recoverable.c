/* Signing with ECDSA, and appending the recovery id. */
#include "sig/ecdsa/ecdsa_recoverable.h"

#include "sig/ecdsa/ecdsa_sign_calls.h"

#if !ECC99_VERIFY_ONLY

#ifdef ECC99_WITH_ECDSA

/* The nonce's point is public, so this may take variable time. */
static unsigned recovery_id_var(const ecc99_affine *point, const ecc99_curve *curve)
{
    ecc99_word x[ECC99_CURVE_WORDS], n[ECC99_CURVE_WORDS];
    unsigned id = (unsigned)(point->y[0] & 1u);

    ecc99_widen(x, point->x, curve->p.words);
    ecc99_widen(n, curve->n.value, curve->n.words);
    for (; !ecc99_words_less(x, n, ECC99_CURVE_WORDS); id += 2)
        ecc99_words_sub(x, x, n, ECC99_CURVE_WORDS);
    return id;
}

/* Makes the signature's s the low one, and gives the id that then fits it. It is not inlined,
 * because a larger frame in its caller would push the signing below what the stack wiper clears. */
static ECC99_NOINLINE ecc99_status settle_id(uint8_t *id, ecc99_signing *signing, size_t len)
{
    const ecc99_curve *curve = signing->signer.setting.curve;
    uint8_t last_byte = signing->sig[len - 1];
    ecc99_status status = ecc99_ecdsa_make_low_s(signing->sig, len, curve);

    /* n is odd, so replacing s by n - s changes its lowest bit. The result is the signature with
     * the nonce -k, whose point has the same x and a y of the other parity. */
    unsigned negated = (unsigned)(last_byte ^ signing->sig[len - 1]) & 1u;

    *id = (uint8_t)(recovery_id_var(&signing->point, curve) ^ negated);
    return status;
}

ECC99_NOINLINE ecc99_status ecc99_ecdsa_sign_recoverable_with(
    uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key,
    const ecc99_hash *hash, const uint8_t *digest, size_t digest_len, const uint8_t *fresh)
{
    ecc99_status status = ecc99_ecdsa_check_inputs(key, hash, digest, digest_len);
    ecc99_signing signing;
    uint8_t id = 0;
    size_t len;

    if (status == ECC99_OK && !ecc99_has_recovery_ids(key->curve))
        status = ECC99_ERR_UNSUPPORTED;
    if (status != ECC99_OK)
        return ecc99_fail_output(sig, sig_size, sig_len, status);

    status = ecc99_ecdsa_sign_into(&signing, key, hash, digest, digest_len, fresh);
    len = ecc99_two_scalars_size(&signing.signer.setting);
    if (status == ECC99_OK)
        status = sig_size > len ? settle_id(&id, &signing, len) : ECC99_ERR_BUFFER;
    status = ecc99_signing_end(sig, sig_size, sig_len, &signing, len, status);
    if (status == ECC99_OK) {
        sig[len] = id;
        *sig_len = len + 1;
    }
    return status;
}

ecc99_status ecc99_ecdsa_sign_recoverable_deterministic(uint8_t *sig, size_t sig_size,
                                                        size_t *sig_len,
                                                        const ecc99_private_key *key,
                                                        const ecc99_hash *hash,
                                                        const uint8_t *digest, size_t digest_len)
{
    return ecc99_wipe_after_digest_signing(ecc99_ecdsa_sign_recoverable_with(
        sig, sig_size, sig_len, key, hash, digest, digest_len, NULL));
}

#endif

#endif
