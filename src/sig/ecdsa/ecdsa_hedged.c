/* Hedged ECDSA signing, which mixes random bytes into the nonce. These calls have a file of their
 * own so that a program which signs only deterministically needs no random source. */
#include "sig/ecdsa/ecdsa_sign_calls.h"

#if !ECC99_VERIFY_ONLY

#ifdef ECC99_WITH_ECDSA

ecc99_status ecc99_ecdsa_sign_digest(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                     const ecc99_private_key *key, const ecc99_hash *hash,
                                     const uint8_t *digest, size_t digest_len)
{
    return ecc99_ecdsa_draw_and_sign(sig, sig_size, sig_len, key, hash, digest, digest_len,
                                     ecc99_ecdsa_sign_digest_with);
}

ecc99_status ecc99_ecdsa_sign(uint8_t *sig, size_t sig_size, size_t *sig_len,
                              const ecc99_private_key *key, const ecc99_hash *hash,
                              const uint8_t *message, size_t message_len)
{
    return ecc99_ecdsa_hash_and_sign(sig, sig_size, sig_len, key, hash, message, message_len,
                                     ecc99_ecdsa_sign_digest);
}

#endif

#endif
