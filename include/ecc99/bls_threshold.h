/* Threshold BLS signatures. A dealer splits a private key into shares, each with an index. A share
 * is itself a BLS private key, and what it signs with ecc99_sign is a "partial signature". Partial
 * signatures from any threshold shares combine into the very signature that the whole key would
 * make, so a verifier needs nothing from this header. Fewer shares cannot sign.
 *
 * The sharing is Shamir's: the share with index x is f(x), for a polynomial f of degree
 * threshold - 1 whose constant term is the key. The commitments are Feldman's: commitments[j] is
 * the public key of the coefficient of x^j. They are public, and commitments[0] is the whole key's
 * public key.
 *
 * The _AUG schemes hash the signer's own public key, so their partial signatures do not combine.
 * They fail with ECC99_ERR_WRONG_ALGORITHM. Otherwise the rules at the top of <ecc99/bls.h> apply,
 * and a list of over ECC99_MAX_SHARES elements fails with ECC99_ERR_THRESHOLD. */
#ifndef ECC99_BLS_THRESHOLD_H
#define ECC99_BLS_THRESHOLD_H

#include <ecc99/bls.h>

/* The most shares, commitments or partial signatures in one call. */
#define ECC99_MAX_SHARES 1024

ECC99_BEGIN_DECLS

/* Writes count shares, of which shares[i] has the index i + 1, and threshold commitments. Each call
 * gives a new sharing, whose shares do not combine with those of another. The coefficients are
 * derived from the key and from 32 random bytes, so they stay secret even if the random source is
 * weak. Running time does not depend on any secret.
 *
 * Fails with ECC99_ERR_THRESHOLD unless 2 <= threshold <= count, and with ECC99_ERR_OVERLAP if any
 * two of the arrays and the key overlap. In both cases it writes nothing. Also fails with
 * ECC99_ERR_RANDOM or ECC99_ERR_RANDOM_STUCK.
 *
 * The shares cannot prove possession of a _POP key. Call ecc99_bls_prove_possession before you wipe
 * the key. */
ECC99_MUST_CHECK ecc99_status ecc99_bls_split(ecc99_private_key *shares, size_t count,
                                              ecc99_public_key *commitments, size_t threshold,
                                              const ecc99_private_key *key);

/* Computes the public key of the share with this index, in variable time. That share's partial
 * signatures verify under it with ecc99_verify. Fails with ECC99_ERR_SHARE_INDEX for the index 0,
 * or with ECC99_ERR_POINT_INFINITY if the share would be zero. */
ECC99_MUST_CHECK ecc99_status ecc99_bls_share_public_key(ecc99_public_key *key, uint32_t index,
                                                         const ecc99_public_key *commitments,
                                                         size_t threshold);

/* Checks that share is the one that the commitments give for this index. Fails with ECC99_ERR_SHARE
 * if it is not, and otherwise as ecc99_bls_share_public_key and ecc99_public_key_derive do. The
 * check shows that the shares fit together only if all holders have the same commitments. */
ECC99_MUST_CHECK ecc99_status ecc99_bls_check_share(const ecc99_private_key *share, uint32_t index,
                                                    const ecc99_public_key *commitments,
                                                    size_t threshold);

/* One partial signature. */
typedef struct {
    uint32_t index; /* of the share that signed */
    const uint8_t *sig;
    size_t sig_len;
} ecc99_bls_partial;

/* Combines partial signatures of one message, given in any order. It uses all of them. Its time is
 * variable, and quadratic in count. Fails with ECC99_ERR_SHARE_INDEX if an index is 0 or repeated,
 * with ECC99_ERR_LENGTH, or with ECC99_ERR_BUFFER.
 *
 * This call has no key and no message. Too few partial signatures, a wrong one or a wrong index
 * therefore give ECC99_OK and a signature that does not verify. Check it with ecc99_verify. */
ECC99_MUST_CHECK ecc99_status ecc99_bls_combine(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                                const ecc99_curve *curve, ecc99_algorithm algorithm,
                                                const ecc99_bls_partial *partials, size_t count);

ECC99_END_DECLS

#endif
