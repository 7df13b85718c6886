/* ECDSA signatures from which the public key can be computed (SEC 1 version 2, section 4.1.6).
 *
 * A recoverable signature is r || s, as in <ecc99/ecdsa.h>, followed by one byte: the recovery id.
 * The id tells the nonce's point R from the others that give the same r. It is
 * (R's y mod 2) + 2 * (R's x div n), for the group's order n. Without that byte, the signature is
 * an ordinary one.
 *
 * On a curve whose prime has over 6 bits more than n, as on BLS12-381, the id would not fit a byte,
 * and every call fails with ECC99_ERR_UNSUPPORTED. Digests, null pointers and the outputs of a
 * failed call are treated as in <ecc99/ecdsa.h>. */
#ifndef ECC99_ECDSA_RECOVERY_H
#define ECC99_ECDSA_RECOVERY_H

#include <ecc99/ecdsa.h>

/* Room for any recoverable signature. */
#define ECC99_MAX_RECOVERABLE_SIZE (ECC99_MAX_ECDSA_SIZE + 1)

ECC99_BEGIN_DECLS

/* As ecc99_ecdsa_sign_digest and ecc99_ecdsa_sign_digest_deterministic, but the signature is
 * recoverable. Its s is always the smaller of s and n - s, because changing s afterwards would make
 * the id wrong. */
ECC99_MUST_CHECK ecc99_status ecc99_ecdsa_sign_recoverable(
    uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key,
    const ecc99_hash *hash, const uint8_t *digest, size_t digest_len);
ECC99_MUST_CHECK ecc99_status ecc99_ecdsa_sign_recoverable_deterministic(
    uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key,
    const ecc99_hash *hash, const uint8_t *digest, size_t digest_len);

/* Computes the ECDSA key under which sig is a valid signature of the digest, in variable time. Both
 * s and n - s are accepted, each with its own id.
 *
 * Success authenticates nothing: a changed digest or signature usually just gives another key.
 * Compare the result with a key that you trust, or with the hash of one.
 *
 * Fails with ECC99_ERR_LENGTH; ECC99_ERR_SIGNATURE_RANGE if r or s is not in [1, n);
 * ECC99_ERR_RECOVERY_ID if the id is too large for r, as Ethereum's v = 27 + id is; or
 * ECC99_ERR_SIGNATURE if no key has this signature. */
ECC99_MUST_CHECK ecc99_status ecc99_ecdsa_recover(ecc99_public_key *key, const ecc99_curve *curve,
                                                  const uint8_t *digest, size_t digest_len,
                                                  const uint8_t *sig, size_t sig_len);

#ifndef ECC99_INTERNAL
#define ecc99_ecdsa_recover(key, ...) ecc99_ecdsa_recover(ECC99_TAGGED(sig, key), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
