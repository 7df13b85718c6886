/* The steps that ECDSA and EdDSA share. */
#ifndef ECC99_PORTS_PSA_SIGNING_H
#define ECC99_PORTS_PSA_SIGNING_H

#include "psa_keys.h"

#include <ecc99/verdict.h>

static inline size_t ecc99_psa_signature_length(const ecc99_psa_key *key)
{
    return 2 * (size_t)key->curve->key_size;
}

/* The first steps of signing and of verifying. The caller of the first wipes private_key. */
static inline ecc99_status ecc99_psa_start_signing(ecc99_private_key *private_key,
                                                   const ecc99_psa_key *key, size_t signature_size)
{
    ecc99_status status = ecc99_psa_load_private(private_key, key);

    if (status == ECC99_OK && signature_size < ecc99_psa_signature_length(key))
        return ECC99_ERR_BUFFER;
    return status;
}

static inline ecc99_status ecc99_psa_start_verifying(ecc99_public_key *public_key,
                                                     const ecc99_psa_key *key,
                                                     size_t signature_length)
{
    if (signature_length != ecc99_psa_signature_length(key))
        return ECC99_ERR_SIGNATURE;
    return ecc99_psa_load_public(public_key, key);
}

/* The driver verifies through the calls with a verdict, because HARDENED=1 protects those. */
static inline ecc99_status ecc99_psa_judge(ecc99_status status, uint32_t verdict)
{
    return status == ECC99_OK && verdict != ECC99_ACCEPTED ? ECC99_ERR_FAULT : status;
}

#endif
