/* Rows for RSA keys. */
#include "../../fixtures/rsa_samples.h"
#include "../../fixtures/sample.h"
#include "overlap_rows.h"

#ifdef ECC99_WITH_RSA
/* A key holds the address of its bytes, so it is judged by its modulus. */
static ecc99_status show_modulus(const ecc99_rsa_public_key *key)
{
    sequel.len = sizeof sequel.data < key->modulus_len ? sizeof sequel.data : key->modulus_len;
    memcpy(sequel.data, key->modulus, sequel.len);
    return key->exponent == 65537 ? ECC99_OK : ECC99_ERR_KEY_MISMATCH;
}

#define RSA_KEY NEW_CONTEXT(ecc99_rsa_public_key)
#define RSA_ROOM ROOM(ECC99_MAX_RSA_KEY_FILE_SIZE)

static void rsa_keys(void)
{
    static const uint8_t exponent[] = {1, 0, 1};
    sample file = sample_of_hex(RSA_KEY_SPKI);
    ecc99_rsa_public_key key, laid;

    CHECK_OK(ecc99_rsa_public_key_read(&key, file.bytes, file.len));
    laid = key;
    RIGHT_OR_REFUSED(THEN(ecc99_rsa_public_key_read(RSA_KEY, BYTES(file.bytes, file.len)),
                          show_modulus(laid_context())));
    RIGHT_OR_REFUSED(
        THEN(ecc99_rsa_public_key_import(RSA_KEY, BYTES(key.modulus, 256), BYTES(exponent, 3)),
             show_modulus(laid_context())));
    RIGHT_OR_REFUSED(ecc99_rsa_public_key_write(RSA_ROOM, OBJECT(key), ECC99_RSA_KEY_SPKI));
    RIGHT_OR_REFUSED((laid.modulus = BYTES_AT(key.modulus, 256),
                      ecc99_rsa_public_key_write(RSA_ROOM, &laid, ECC99_RSA_KEY_SPKI)));
}
#endif

void run_rsa_rows(void)
{
#ifdef ECC99_WITH_RSA
    RUN(rsa_keys);
#endif
}
