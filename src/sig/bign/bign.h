/* What BIGN and DBIGN share. They differ only in their nonces, and each is a family of its own so
 * that a program links only the nonce that it uses. */
#ifndef ECC99_SIG_BIGN_BIGN_H
#define ECC99_SIG_BIGN_BIGN_H

#include "sig/operations.h"

/* A bit of a scheme's options: more bytes may follow the OID in the context. */
#define ECC99_BIGN_TAKES_EXTRA_INPUT 1u

/* The standard's security level l, in bytes: half the length of the order, rounded down. */
static ECC99_INLINE size_t ecc99_bign_level(const ecc99_curve *curve)
{
    return ecc99_modulus_size(&curve->n) / 2;
}

/* The length of the DER OID at the start of the context. It is 0 if there is none, or if bytes
 * follow it that the scheme does not take. */
size_t ecc99_bign_oid_size(const ecc99_sig_setting *setting);

/* Fails with ECC99_ERR_CONTEXT if ecc99_bign_oid_size is 0. */
ecc99_status ecc99_bign_check_context(const ecc99_sig_setting *setting);

/* The operations of sig/operations.h. The prefix hashes nothing: it lets a verification refuse a
 * bad context before it reads the message. */
size_t ecc99_bign_size(const ecc99_sig_setting *setting);
ecc99_status ecc99_bign_prefix(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                               const uint8_t *sig);
ecc99_status ecc99_bign_check(const ecc99_sig_setting *setting, const uint8_t *digest,
                              const uint8_t *sig);
ecc99_status ecc99_bign_sign(ecc99_signing *signing);

#define ECC99_BIGN_VERIFY_OPS                                                                      \
    {.size = ecc99_bign_size, .prefix = ecc99_bign_prefix, .check = ecc99_bign_check}

#endif
