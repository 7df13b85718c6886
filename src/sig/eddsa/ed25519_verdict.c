/* Ed25519 verification, with a verdict word. */
#include "sig/verdict_passes.h"

#include <ecc99/sign.h>

#ifdef ECC99_WITH_ED25519

static ECC99_PASS ecc99_status ed25519_pass(const ecc99_public_key *key, const uint8_t *message,
                                            size_t message_len, const uint8_t *sig, size_t sig_len)
{
    static const ecc99_sig_params default_params = {NULL, NULL, 0};
    ecc99_status status = ECC99_CHECK_KEY(key, ECC99_ALG_ED25519);

    if (status != ECC99_OK)
        return status;
    return ecc99_verify(key, &default_params, message, message_len, sig, sig_len);
}

ecc99_status ecc99_ed25519_verdict(uint32_t *verdict, const ecc99_public_key *key,
                                   const uint8_t *message, size_t message_len, const uint8_t *sig,
                                   size_t sig_len)
{
    return ecc99_run_verdict(ed25519_pass, verdict, key, message, message_len, sig, sig_len);
}

#endif
