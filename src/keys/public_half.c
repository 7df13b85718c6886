/* Deriving the public key from a private key. */
#include "keys/key_checksum.h"
#include "keys/key_ops.h"
#include "keys/key_wipers.h"

#if !ECC99_VERIFY_ONLY

static ECC99_NOINLINE ecc99_status compute(ecc99_public_key *key,
                                           const ecc99_private_key *private_key)
{
    ecc99_blinder blinder;
    ecc99_status status = ecc99_blinder_start(&blinder, private_key, NULL, 0);

    ecc99_wipe(key, sizeof *key);
    if (status == ECC99_OK) {
        ecc99_derive_ops_of(private_key->algorithm)->derive(&key->point, private_key, &blinder);
        ECC99_DECLASSIFY(&key->point, ECC99_KEY_VALUE_SIZE); /* it is the public key */
    }
    ecc99_blinder_end(&blinder);
    return ecc99_public_key_bind(key, private_key->curve, private_key->algorithm, status);
}

#if ECC99_ANY_KEEPS_PUBLIC_KEY
static ECC99_NOINLINE ecc99_status store_checksum(ecc99_private_key *key, ecc99_status status)
{
    key->checksum = ecc99_private_key_checksum(key, key->curve, key->algorithm);
    return status;
}
#endif

ecc99_status ecc99_private_key_complete(ecc99_private_key *key)
{
#if ECC99_ANY_KEEPS_PUBLIC_KEY
    if (key->algorithm->keeps_public_key)
        return ecc99_wipe_after_key_work(store_checksum(key, compute(&key->public_half, key)));
#endif
    (void)key;
    return ECC99_OK;
}

ecc99_status ecc99_public_key_derive(ecc99_public_key *key, const ecc99_private_key *private_key)
{
    if (ecc99_overlap(key, sizeof *key, private_key, sizeof *private_key))
        return ECC99_ERR_OVERLAP;
    if (key == NULL || private_key == NULL)
        return ecc99_fail(key, sizeof *key, ECC99_ERR_ARGUMENT);
    if (private_key->algorithm == NULL)
        return ecc99_fail(key, sizeof *key, ECC99_ERR_WRONG_ALGORITHM);
#if ECC99_ANY_KEEPS_PUBLIC_KEY
    if (private_key->algorithm->keeps_public_key) {
        *key = private_key->public_half;
        return ECC99_OK;
    }
#endif
    return ecc99_wipe_after_key_work(compute(key, private_key));
}

#endif
