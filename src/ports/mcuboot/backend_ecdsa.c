/* MCUboot's ECDSA verification. */
#include "backend_choices.h"

#ifdef ECDSA_CURVE

#include <ecc99/der.h>
#include <ecc99/ecdsa.h>
#include <ecc99/key_file.h>
#include <ecc99/verdict.h>

#define POINT_SIZE (1 + 2 * ECDSA_NUMBER_SIZE)

int bootutil_ecdsa_parse_public_key(bootutil_ecdsa_context *ctx, uint8_t **at, uint8_t *end)
{
    ecc99_status status =
        ecc99_public_key_read_der(ctx, &ECDSA_CURVE, ECC99_ALG_ECDSA, *at, (size_t)(end - *at));

    if (status == ECC99_OK)
        *at = end - POINT_SIZE;
    return (int)status;
}

/* The length of a DER signature without the zeros that imgtool's --pad-sig appends. The signature
 * may itself end in zeros, so its own length, which takes one byte on these curves, is the limit.
 */
static size_t unpadded_length(const uint8_t *sig, size_t len)
{
    while (len > 2 && len - 2 > sig[1] && sig[len - 1] == 0)
        len--;
    return len;
}

static int verify_pair(const ecc99_public_key *key, const uint8_t *digest, size_t digest_len,
                       const uint8_t *pair, size_t pair_len)
{
#if ECC99_HARDENED
    uint32_t verdict = 0;
    ecc99_status status = ecc99_ecdsa_verdict(&verdict, key, digest, digest_len, pair, pair_len);

    return status != ECC99_OK || verdict != ECC99_ACCEPTED;
#else
    return (int)ecc99_ecdsa_verify_digest(key, digest, digest_len, pair, pair_len);
#endif
}

int bootutil_ecdsa_verify(bootutil_ecdsa_context *ctx, const uint8_t *point, size_t point_len,
                          const uint8_t *digest, size_t digest_len, const uint8_t *sig,
                          size_t sig_len)
{
    uint8_t pair[2 * ECDSA_NUMBER_SIZE];
    size_t len;
    ecc99_status status = ecc99_signature_from_der(pair, sizeof pair, &len, &ECDSA_CURVE, sig,
                                                   unpadded_length(sig, sig_len));

    if (status == ECC99_OK)
        status = ecc99_public_key_import(ctx, &ECDSA_CURVE, ECC99_ALG_ECDSA, point, point_len);
    if (status != ECC99_OK)
        return (int)status;
    return verify_pair(ctx, digest, digest_len, pair, sizeof pair);
}

#endif
