/* The jobs that measure MCUboot's back end. */
#include "jobs.h"

#include "../../../src/ports/mcuboot/ecc99_mcuboot.h"

#define MESSAGE_SIZE 32
#define SPKI_SIZE 91
#define PADDED_SIGNATURE_SIZE 72

/* p256_verify with its key in DER, to show what reading that costs. */
ecc99_status der_key_verify(job_output *out)
{
    ecc99_public_key key;
    ecc99_status status =
        ecc99_public_key_read_der(&key, &ecc99_secp256r1, ECC99_ALG_ECDSA, input_spki, SPKI_SIZE);

    (void)out;
    if (status != ECC99_OK)
        return status;
    return ecc99_ecdsa_verify_digest(&key, input_digest, 32, input_sig, 64);
}

/* Every call that MCUboot makes for P-256 and SHA-256. */
ecc99_status mcuboot_backend(job_output *out)
{
    uint8_t digest[32], *at = (uint8_t *)input_spki, *end = at + SPKI_SIZE;
    bootutil_sha_context sha;
    bootutil_ecdsa_context ecdsa;
    int status;

    (void)out;
    (void)bootutil_sha_init(&sha);
    (void)bootutil_sha_update(&sha, input_digest, MESSAGE_SIZE);
    (void)bootutil_sha_finish(&sha, digest);
    (void)bootutil_sha_drop(&sha);

    bootutil_ecdsa_init(&ecdsa);
    status = bootutil_ecdsa_parse_public_key(&ecdsa, &at, end);
    if (status == 0)
        status = bootutil_ecdsa_verify(&ecdsa, at, (size_t)(end - at), digest, sizeof digest,
                                       input_der_sig, PADDED_SIGNATURE_SIZE);
    bootutil_ecdsa_drop(&ecdsa);
    return (ecc99_status)status;
}
