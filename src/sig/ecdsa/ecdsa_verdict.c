/* ECDSA verification of a digest, with a verdict word. */
#include "sig/verdict_passes.h"

#include <ecc99/ecdsa.h>

#ifdef ECC99_WITH_ECDSA

static ECC99_PASS ecc99_status ecdsa_pass(const ecc99_public_key *key, const uint8_t *digest,
                                          size_t digest_len, const uint8_t *sig, size_t sig_len)
{
    return ecc99_ecdsa_verify_digest(key, digest, digest_len, sig, sig_len);
}

ecc99_status ecc99_ecdsa_verdict(uint32_t *verdict, const ecc99_public_key *key,
                                 const uint8_t *digest, size_t digest_len, const uint8_t *sig,
                                 size_t sig_len)
{
    return ecc99_run_verdict(ecdsa_pass, verdict, key, digest, digest_len, sig, sig_len);
}

#endif
