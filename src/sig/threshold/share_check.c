/* Checking a share against the commitments. The call has a file of its own because, with
 * BLINDING=1, deriving a public key needs a random source, and combining signatures does not. */
#include "sig/threshold/threshold.h"

#if ECC99_ANY_BLS && !ECC99_VERIFY_ONLY

/* For two keys of one curve and algorithm. */
static int same_key(const ecc99_public_key *a, const ecc99_public_key *b)
{
    uint8_t first[ECC99_MAX_PUBLIC_KEY_SIZE], second[ECC99_MAX_PUBLIC_KEY_SIZE];
    size_t len = ecc99_bls_encode_key(first, a);

    return ecc99_bls_encode_key(second, b) == len && ecc99_equal(first, second, len);
}

/* Only ecc99_public_key_derive reads the secret, and it wipes its own stack. */
ecc99_status ecc99_bls_check_share(const ecc99_private_key *share, uint32_t index,
                                   const ecc99_public_key *commitments, size_t threshold)
{
    ecc99_public_key expected, actual;
    ecc99_status status = ecc99_bls_share_public_key(&expected, index, commitments, threshold);

    if (status == ECC99_OK)
        status = ecc99_public_key_derive(&actual, share);
    if (status == ECC99_OK)
        status = ecc99_bls_check_key(&actual, &expected);
    return status == ECC99_OK && !same_key(&actual, &expected) ? ECC99_ERR_SHARE : status;
}

#endif
