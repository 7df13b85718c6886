/* The operations that each family of signature schemes supplies to the calls of <ecc99/sign.h>.
 * Those calls check the arguments, hash the message and wipe secrets. In a one-pass scheme they
 * also retry a nonce that gives no signature. */
#ifndef ECC99_SIG_OPERATIONS_H
#define ECC99_SIG_OPERATIONS_H

#include "keys/key_ops.h"

#include <ecc99/sign.h>

/* In bytes. With a shorter digest, an attacker could find a second message that a signature
 * fits. */
#define ECC99_MIN_DIGEST_SIZE 20

typedef struct {
    /* The length of a signature in bytes. */
    size_t (*size)(const ecc99_sig_setting *setting);

    /* Hashes the bytes that precede the message into a newly started ctx, or refuses sig. Null if
     * no bytes precede it. A one-pass scheme also calls this when signing, with a null sig, so its
     * prefix must not read sig, and must not fail for a setting that check_setting accepts. */
    ecc99_status (*prefix)(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                           const uint8_t *sig);

    /* Hashes the bytes that follow the message. Null if there are none. */
    void (*suffix)(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting);

    /* Verifies sig, given digest = H(prefix || message || suffix). The caller has checked the
     * length of sig. */
    ecc99_status (*check)(const ecc99_sig_setting *setting, const uint8_t *digest,
                          const uint8_t *sig);

    /* For batch verification: computes s, r and e of the signature's equation s * G = r + e * key,
     * or refuses the signature. Null if the scheme cannot be verified in batches. */
    ecc99_status (*equation)(ecc99_scalar *s, ecc99_affine *r, ecc99_scalar *e,
                             const ecc99_verify_ctx *ctx, const uint8_t *digest);
} ecc99_verify_ops;

/* The working state of one signature. It holds secrets, so the function that declares it wipes
 * it. */
typedef struct {
    ecc99_signer signer;
    const uint8_t *fresh; /* ECC99_FRESH_SIZE random bytes; null for a deterministic signature */
    unsigned attempt;     /* how many nonces have failed so far */
    ecc99_blinder blinder;
    ecc99_scalar d, k;  /* a copy of the private key, and the nonce */
    ecc99_affine point; /* k * G */
    uint8_t digest[ECC99_MAX_DIGEST_SIZE], sig[ECC99_MAX_SIGNATURE_SIZE];
#if ECC99_ANY_OID_CONTEXT
    uint8_t context[ECC99_MAX_OID_CONTEXT]; /* see ecc99_signing_start */
#endif
} ecc99_signing;

/* A one-pass scheme reads the message once. The shared code calls its operations in this order:
 *
 *     digest = H(prefix || message || suffix);  nonce();  sign()
 *
 * A two-pass scheme hashes the nonce's point ahead of the message, and derives the nonce from the
 * message. It therefore reads the message twice:
 *
 *     digest = H(nonce_prefix || message);  nonce();  point = k * G
 *     digest = H(challenge_prefix || message);  sign() */
typedef struct {
#if ECC99_ANY_SETTING_CHECK
    /* Returns why the scheme will not sign with this curve, hash and context, before any of the
     * message is read. Null if the shared checks suffice. */
    ecc99_status (*check_setting)(const ecc99_sig_setting *setting);
#endif

    /* Hashes the bytes that precede the message in the first of two passes. Null if there are
     * none. */
    void (*nonce_prefix)(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                         const ecc99_private_key *key, const uint8_t *fresh);

    /* Sets k from the digest. Null if the scheme has no nonce. */
    ecc99_status (*nonce)(ecc99_signing *signing);

    /* Hashes the bytes that precede the message in the second pass. Null in a one-pass scheme. */
    void (*challenge_prefix)(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                             const ecc99_affine *point);

    /* Writes signing->sig, and may overwrite d and k. Fails with ECC99_ERR_NONCE if this k gives no
     * valid signature. */
    ecc99_status (*sign)(ecc99_signing *signing);

    /* With BLINDING=1, a deterministic signature is verified before it is released. These
     * operations do that; null selects the family's ordinary ones. */
    const ecc99_verify_ops *verifier;

    /* Whether ecc99_sign mixes fresh random bytes into the nonce. EdDSA, BLS and DBIGN never do. */
    uint8_t hedges;
} ecc99_sign_ops;

/* Defines the object ecc99_scheme_NAME. Its members come from the scheme's row in
 * scripts/generator/schemes.py and from the remaining arguments. The scheme's family must define
 * ecc99_FAMILY_key_ops, _derive_ops, _verify_ops and _sign_ops, in any of its files. When a program
 * names the scheme, ECC99_PULL_IN makes the linker load those files, so that the weak symbols in
 * the tables of operations resolve. */
#define ECC99_SIGNATURE_SCHEME(name, family_name, ...)                                             \
    extern const ecc99_verify_ops ecc99_##family_name##_verify_ops;                                \
    ECC99_PULL_IN_OPERATIONS(name, family_name)                                                    \
    const struct ecc99_scheme ecc99_scheme_##name = {ECC99_ROW_##name, __VA_ARGS__}

#if ECC99_VERIFY_ONLY
#define ECC99_PULL_IN_OPERATIONS(name, family_name)                                                \
    ECC99_PULL_IN(ecc99_operations_of_##name, &ecc99_##family_name##_verify_ops)
#else
#define ECC99_PULL_IN_OPERATIONS(name, family_name)                                                \
    ECC99_DECLARE_KEY_OPS(family_name)                                                             \
    extern const ecc99_sign_ops ecc99_##family_name##_sign_ops;                                    \
    ECC99_PULL_IN(ecc99_operations_of_##name, ECC99_KEY_OPS_OF_FAMILY(family_name),                \
                  &ecc99_##family_name##_verify_ops, &ecc99_##family_name##_sign_ops)
#endif

/* These find a family's operations, and return null for an algorithm that does not sign. The
 * operations are linked only if the program names one of the family's schemes and also uses the
 * function that finds them. */
const ecc99_verify_ops *ecc99_verify_ops_of(ecc99_algorithm algorithm);
const ecc99_sign_ops *ecc99_sign_ops_of(ecc99_algorithm algorithm);

/* Calls the check_setting of the setting's signature scheme, if it has one. */
static ECC99_INLINE ecc99_status ecc99_check_signing_setting(const ecc99_sig_setting *setting)
{
#if ECC99_ANY_SETTING_CHECK && !ECC99_VERIFY_ONLY
    const ecc99_sign_ops *ops = ecc99_sign_ops_of(setting->algorithm);

    if (ops->check_setting != NULL)
        return ops->check_setting(setting);
#endif
    (void)setting;
    return ECC99_OK;
}

#endif
