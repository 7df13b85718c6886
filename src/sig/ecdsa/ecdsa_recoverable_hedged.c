/* Recoverable ECDSA signatures with random bytes in the nonce. The call has a file of its own so
 * that a program which signs only deterministically needs no random source. */
#include "sig/ecdsa/ecdsa_recoverable.h"
#include "sig/ecdsa/ecdsa_sign_calls.h"

#if !ECC99_VERIFY_ONLY

#ifdef ECC99_WITH_ECDSA

ecc99_status ecc99_ecdsa_sign_recoverable(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                          const ecc99_private_key *key, const ecc99_hash *hash,
                                          const uint8_t *digest, size_t digest_len)
{
    return ecc99_ecdsa_draw_and_sign(sig, sig_size, sig_len, key, hash, digest, digest_len,
                                     ecc99_ecdsa_sign_recoverable_with);
}

#endif

#endif
