/* MCUboot's Ed25519 verification. */
#include "backend_choices.h"

#ifdef MCUBOOT_SIGN_ED25519

#include <ecc99/verdict.h>

int ED25519_verify(const uint8_t *message, size_t message_len, const uint8_t sig[64],
                   const uint8_t public_key[32])
{
    ecc99_public_key key;
    uint32_t verdict = 0;
    ecc99_status status;

    ecc99_wipe(&key, sizeof key); /* so that a glitch which skips the import finds no older key */
    status = ecc99_public_key_import(&key, &ecc99_edwards25519, ECC99_ALG_ED25519, public_key, 32);
    if (status == ECC99_OK)
        status = ecc99_ed25519_verdict(&verdict, &key, message, message_len, sig, 64);
    return status == ECC99_OK && verdict == ECC99_ACCEPTED;
}

#endif
