/* What the signing calls of ECDSA share: hedged or deterministic, and recoverable or not. The steps
 * are inlined, so that a program which makes one kind of signature pays for no other. */
#ifndef ECC99_SIG_ECDSA_ECDSA_SIGN_CALLS_H
#define ECC99_SIG_ECDSA_ECDSA_SIGN_CALLS_H

#include "sig/parts.h"
#include "sig/signing.h"
#include "sig/signing_wipers.h"

#include <ecc99/ecdsa.h>
#include <ecc99/external_deps.h>

#if !ECC99_VERIFY_ONLY && defined(ECC99_WITH_ECDSA)

extern const ecc99_sign_ops ecc99_ecdsa_sign_ops;

static ECC99_INLINE ecc99_status ecc99_ecdsa_check_inputs(const ecc99_private_key *key,
                                                          const ecc99_hash *hash,
                                                          const uint8_t *digest, size_t digest_len)
{
    ecc99_status status =
        digest != NULL ? ECC99_CHECK_KEY(key, ECC99_ALG_ECDSA) : ECC99_ERR_ARGUMENT;

    if (status == ECC99_OK)
        status = ecc99_hash_check(hash);
    if (status == ECC99_OK &&
        (digest_len != hash->digest_size || digest_len < ECC99_MIN_DIGEST_SIZE))
        status = ECC99_ERR_LENGTH;
    return status;
}

/* Signs inputs that have passed that check. It leaves the signature and the nonce's point in
 * signing, which the caller ends with ecc99_signing_end. */
static ECC99_INLINE ecc99_status ecc99_ecdsa_sign_into(ecc99_signing *signing,
                                                       const ecc99_private_key *key,
                                                       const ecc99_hash *hash,
                                                       const uint8_t *digest, size_t digest_len,
                                                       const uint8_t *fresh)
{
    const ecc99_sig_setting *setting = &signing->signer.setting;

    ecc99_signing_prepare(signing, key, hash);
    signing->fresh = fresh;

    /* The digest is copied, so that the nonce and the signature come from the same bytes even if
     * the caller's buffer changes. One nonce used with two digests would reveal the key. */
    ecc99_copy(signing->digest, digest, digest_len);
    ecc99_digest_to_scalar(&signing->k, signing->digest, digest_len, setting->curve);
    if (ecc99_scalar_zero_mask(&signing->k, setting->curve))
        return ECC99_ERR_ZERO_DIGEST;
    return ecc99_sign_in_one_pass(signing, &ecc99_ecdsa_sign_ops);
}

/* Does the work of both public calls that sign a digest. fresh is ECC99_FRESH_SIZE random bytes, or
 * null for a deterministic signature. The caller wipes the stack. */
ecc99_status ecc99_ecdsa_sign_digest_with(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                          const ecc99_private_key *key, const ecc99_hash *hash,
                                          const uint8_t *digest, size_t digest_len,
                                          const uint8_t *fresh);

/* Points to ecc99_ecdsa_sign_digest_with or to ecc99_ecdsa_sign_recoverable_with. */
typedef ecc99_status (*ecc99_fresh_signer)(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                           const ecc99_private_key *key, const ecc99_hash *hash,
                                           const uint8_t *digest, size_t digest_len,
                                           const uint8_t *fresh);

/* A whole hedged call: it draws the fresh bytes, signs, and wipes the stack. */
static ECC99_INLINE ecc99_status ecc99_ecdsa_draw_and_sign(
    uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key,
    const ecc99_hash *hash, const uint8_t *digest, size_t digest_len, ecc99_fresh_signer sign_with)
{
    uint8_t fresh[ECC99_FRESH_SIZE];
    ecc99_status status;

    if (ecc99_ext_random(fresh, sizeof fresh) != 0)
        status = ecc99_fail_output(sig, sig_size, sig_len, ECC99_ERR_RANDOM);
    else
        status = sign_with(sig, sig_size, sig_len, key, hash, digest, digest_len, fresh);
    ecc99_wipe(fresh, sizeof fresh);
    return ecc99_wipe_after_digest_signing(status);
}

/* Points to ecc99_ecdsa_sign_digest or to ecc99_ecdsa_sign_digest_deterministic. */
typedef ecc99_status (*ecc99_digest_signer)(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                            const ecc99_private_key *key, const ecc99_hash *hash,
                                            const uint8_t *digest, size_t digest_len);

static ECC99_INLINE ecc99_status ecc99_ecdsa_hash_and_sign(
    uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key,
    const ecc99_hash *hash, const uint8_t *message, size_t message_len,
    ecc99_digest_signer sign_digest)
{
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    size_t len;
    ecc99_status status =
        ecc99_hash_digest(digest, sizeof digest, &len, hash, message, message_len);

    if (status != ECC99_OK)
        return ecc99_fail_output(sig, sig_size, sig_len, status);
    return sign_digest(sig, sig_size, sig_len, key, hash, digest, len);
}

#endif

#endif
