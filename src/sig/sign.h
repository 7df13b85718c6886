/* What a signature scheme supplies to the calls of <ecc99/sign.h>, which do the rest: checking
 * arguments, hashing the message, making nonces and wiping. */
#ifndef ECC99_SIG_SIGN_H
#define ECC99_SIG_SIGN_H

#include "sig/blinding.h"

#include <ecc99/sign.h>

typedef struct {
    size_t (*size)(const ecc99_sig_setting *setting);

    /* Hashes what goes ahead of the message into a fresh ctx, or refuses sig; null for nothing. A
     * one-pass scheme signs with this too, so it never reads sig and never fails. */
    ecc99_status (*prefix)(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                           const uint8_t *sig);

    /* Hashes what goes after the message; null for nothing. */
    void (*suffix)(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting);

    /* digest is that of prefix, message and suffix, and sig has the right size. */
    ecc99_status (*check)(const ecc99_sig_setting *setting, const uint8_t *digest,
                          const uint8_t *sig);

    /* The parts of the signature's equation s * G = r + e * key, or why it is refused. Null unless
     * the scheme has batches. */
    ecc99_status (*equation)(ecc99_scalar *s, ecc99_affine *r, ecc99_scalar *e,
                             const ecc99_verify_ctx *ctx, const uint8_t *digest);
} ecc99_verify_ops;

/* One step of signing. */
typedef struct {
    const ecc99_sig_setting *setting;
    const ecc99_private_key *key;
    const uint8_t *digest; /* of the pass that has just ended */
    ecc99_scalar *k;
    ecc99_blinder blinder;
} ecc99_signing;

typedef struct {
    /* Two-pass schemes with a nonce of their own: hashes what goes ahead of the message in the
     * first pass. fresh is ECC99_FRESH_SIZE bytes or null. If this is null, k is RFC 6979's. */
    void (*nonce_prefix)(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                         const ecc99_private_key *key, const uint8_t *fresh);

    /* Two-pass schemes: hashes what goes ahead of the message in the second pass, and writes what
     * it can of sig. It may set or change k. */
    void (*commit)(ecc99_hash_ctx *ctx, uint8_t *sig, ecc99_signing *step);

    /* Writes the rest of sig, and may destroy k. Returns 0 if k does not serve. */
    int (*respond)(uint8_t *sig, ecc99_signing *step);
} ecc99_sign_ops;

/* Each is linked only by a program that both calls for it here and names a scheme of the family.
 * Null for what does not sign. */
const ecc99_verify_ops *ecc99_verify_ops_of(ecc99_algorithm algorithm);
const ecc99_sign_ops *ecc99_sign_ops_of(ecc99_algorithm algorithm);

/* Checks params against the scheme and fills in everything but the public key. */
ecc99_status ecc99_setting_start(ecc99_sig_setting *setting, const ecc99_curve *curve,
                                 ecc99_algorithm algorithm, const ecc99_sig_params *params);

static ECC99_INLINE size_t ecc99_setting_size(const ecc99_sig_setting *setting)
{
    return ecc99_verify_ops_of(setting->algorithm)->size(setting);
}

/* Start a hash with the scheme's prefix, and one for the message, which in a scheme that signs the
 * message's digest has no prefix. */
ecc99_status ecc99_start_with_prefix(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                                     const uint8_t *sig);
ecc99_status ecc99_start_message(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                                 const uint8_t *sig);

/* Ends a hash with the scheme's suffix. */
void ecc99_finish_message(uint8_t *digest, ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting);

/* Ends the hashing of a verification, with the digest that the scheme checks. */
void ecc99_verify_end_hash(uint8_t *digest, ecc99_verify_ctx *ctx);

/* The one-shot signing calls. fresh is ECC99_FRESH_SIZE random bytes or null. A nonce replaces RFC
 * 6979's, and only the tests choose one. */
ecc99_status ecc99_sign_with(uint8_t *sig, size_t sig_size, size_t *sig_len,
                             const ecc99_private_key *key, const ecc99_sig_params *params,
                             const uint8_t *message, size_t message_len, const uint8_t *fresh,
                             const ecc99_scalar *nonce);

#endif
