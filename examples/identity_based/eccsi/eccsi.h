/* ECCSI (RFC 6507) on P-256 with SHA-256: signatures that are verified with the signer's identity
 * and the public key KPAK of one authority, the KMS, in place of a certificate.
 *
 * The KMS can sign as anyone, and a key cannot be revoked. One nonce used twice reveals the
 * signer's key, so signing is only as safe as the random source. docs/identity-based.md has the
 * other limits. A failed call zeroes its output. */
#ifndef ECCSI_H
#define ECCSI_H

#include <ecc99/curve.h>
#include <ecc99/span.h>

#define ECCSI_N 32 /* the bytes of a number or a digest */
#define ECCSI_POINT_SIZE (1 + 2 * ECCSI_N)
#define ECCSI_SIGNATURE_SIZE (2 * ECCSI_N + ECCSI_POINT_SIZE)

/* What the KMS sends to a user, over a confidential channel. SSK is secret. */
typedef struct {
    uint8_t ssk[ECCSI_N], pvt[ECCSI_POINT_SIZE];
} eccsi_key;

/* A key that has been validated. Wipe it after use. */
typedef struct {
    ecc99_scalar ssk;
    uint8_t pvt[ECCSI_POINT_SIZE], hs[ECCSI_N];
} eccsi_signer;

/* The KMS, whose secret is KSAK: its public key, and a key for one identity. */
ECC99_MUST_CHECK ecc99_status eccsi_public_key(uint8_t kpak[ECCSI_POINT_SIZE],
                                               const ecc99_scalar *ksak);
ECC99_MUST_CHECK ecc99_status eccsi_issue(eccsi_key *key, const ecc99_scalar *ksak,
                                          const ecc99_span *id);

/* Fails with ECC99_ERR_KEY_MISMATCH unless this KMS issued the key for this identity. */
ECC99_MUST_CHECK ecc99_status eccsi_validate(eccsi_signer *signer, const eccsi_key *key,
                                             const uint8_t kpak[ECCSI_POINT_SIZE],
                                             const ecc99_span *id);

/* Writes r || s || PVT. */
ECC99_MUST_CHECK ecc99_status eccsi_sign(uint8_t sig[ECCSI_SIGNATURE_SIZE],
                                         const eccsi_signer *signer, const ecc99_span *message);

/* Fails with ECC99_ERR_SIGNATURE, or with the reason why a point or s cannot be read. */
ECC99_MUST_CHECK ecc99_status eccsi_verify(const uint8_t kpak[ECCSI_POINT_SIZE],
                                           const ecc99_span *id, const ecc99_span *message,
                                           const uint8_t sig[ECCSI_SIGNATURE_SIZE]);

#endif
