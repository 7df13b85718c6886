/* The signing calls of <ecc99/ecdsa.h>. */
#include "sig/ecdsa/ecdsa_sign_calls.h"

#if !ECC99_VERIFY_ONLY

#ifdef ECC99_WITH_ECDSA

ECC99_NOINLINE ecc99_status ecc99_ecdsa_sign_digest_with(
    uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key,
    const ecc99_hash *hash, const uint8_t *digest, size_t digest_len, const uint8_t *fresh)
{
    ecc99_status status = ecc99_ecdsa_check_inputs(key, hash, digest, digest_len);
    ecc99_signing signing;

    if (status != ECC99_OK)
        return ecc99_fail_output(sig, sig_size, sig_len, status);
    status = ecc99_ecdsa_sign_into(&signing, key, hash, digest, digest_len, fresh);
    return ecc99_signing_end(sig, sig_size, sig_len, &signing,
                             ecc99_two_scalars_size(&signing.signer.setting), status);
}

ecc99_status ecc99_ecdsa_sign_digest_deterministic(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                                   const ecc99_private_key *key,
                                                   const ecc99_hash *hash, const uint8_t *digest,
                                                   size_t digest_len)
{
    return ecc99_wipe_after_digest_signing(
        ecc99_ecdsa_sign_digest_with(sig, sig_size, sig_len, key, hash, digest, digest_len, NULL));
}

ecc99_status ecc99_ecdsa_sign_deterministic(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                            const ecc99_private_key *key, const ecc99_hash *hash,
                                            const uint8_t *message, size_t message_len)
{
    return ecc99_ecdsa_hash_and_sign(sig, sig_size, sig_len, key, hash, message, message_len,
                                     ecc99_ecdsa_sign_digest_deterministic);
}

#endif

#endif
