/* The steps that the BLS calls share. A scheme has its keys in one of the groups G1 and G2, and its
 * signatures in the other. An argument called group is 1 for G1, and 2 for G2.
 *
 * An ecc99_public_key in G1 stores its affine coordinates. One in G2 stores its compressed encoding
 * in the same memory (see ECC99_KEY_VALUE), so that BLS enlarges keys as little as it can. */
#ifndef ECC99_SIG_BLS_BLS_INTERNAL_H
#define ECC99_SIG_BLS_BLS_INTERNAL_H

#include "pairing/pairing_internal.h"
#include "sig/operations.h"

#include <ecc99/bls.h>

/* The bits of a BLS scheme's options. With none set, it is the basic scheme with keys in G1. */
#define ECC99_BLS_SIGNS_IN_G1 1u /* signatures are in G1, and keys in G2 */
#define ECC99_BLS_AUGMENTS 2u    /* the public key is hashed ahead of the message */
#define ECC99_BLS_NEEDS_PROOF 4u /* a key is aggregated only with a proof of possession */

#if ECC99_ANY_BLS
static ECC99_INLINE int ecc99_is_bls(ecc99_algorithm algorithm)
{
    return algorithm->family == ECC99_FAMILY_bls;
}
#endif

typedef ecc99_group_point ecc99_bls_point;

typedef enum {
    ECC99_BLS_MESSAGE,
    ECC99_BLS_PROOF
} ecc99_bls_purpose;

#define ECC99_BLS_DIGEST_SIZE 32

static ECC99_INLINE size_t ecc99_bls_sig_group(ecc99_algorithm algorithm)
{
    return algorithm->options & ECC99_BLS_SIGNS_IN_G1 ? 1 : 2;
}

static ECC99_INLINE size_t ecc99_bls_key_group(ecc99_algorithm algorithm)
{
    return 3 - ecc99_bls_sig_group(algorithm);
}

/* Checks that the algorithm is a BLS scheme, and that the curve has a pairing. Fails with
 * ECC99_ERR_ARGUMENT, ECC99_ERR_WRONG_ALGORITHM or ECC99_ERR_UNSUPPORTED. */
ecc99_status ecc99_bls_check_suite(const ecc99_curve *curve, ecc99_algorithm algorithm);

/* Checks that key is a BLS key with the same curve and algorithm as model. */
ecc99_status ecc99_bls_check_key(const ecc99_public_key *key, const ecc99_public_key *model);

/* Points of either group. Only the compressed encoding is read and written. */
void ecc99_bls_infinity(ecc99_bls_point *r, size_t group, const ecc99_pairing *pairing);
ecc99_status ecc99_bls_import(ecc99_bls_point *r, const uint8_t *bytes, size_t len, size_t group,
                              const ecc99_pairing *pairing);
size_t ecc99_bls_export(uint8_t *bytes, const ecc99_bls_point *a, size_t group,
                        const ecc99_pairing *pairing);

/* p = k * p in variable time, for a public k that is not zero. A p with no value keeps none. */
void ecc99_bls_mul_var(ecc99_bls_point *p, const ecc99_scalar *k, size_t group,
                       const ecc99_pairing *pairing);

/* These convert a point to the form that a public key stores, and back. stored is the member point
 * of an ecc99_public_key, whose tail is written too. The first call fails with
 * ECC99_ERR_POINT_INFINITY or ECC99_ERR_NO_VALUE. For a key that was cut short (see
 * ecc99_key_is_cut_short), the second gives a point with no value. */
ecc99_status ecc99_bls_store_key(ecc99_affine *stored, const ecc99_bls_point *a, size_t group,
                                 const ecc99_pairing *pairing);
void ecc99_bls_key_point(ecc99_bls_point *r, const ecc99_public_key *key);

/* Writes the compressed point, and returns its length. */
size_t ecc99_bls_encode_key(uint8_t *bytes, const ecc99_public_key *key);

extern const ecc99_public_key_ops ecc99_bls_public_key_ops;

/* To hash a message to a point: call ecc99_bls_start_message, absorb the message, call
 * ecc99_bls_end_message, finish the hash, and give the digest to ecc99_bls_map.
 *
 * The _AUG schemes hash key ahead of the message. A proof of possession hashes key and no message.
 * In every other case key may be null. */
void ecc99_bls_start_message(ecc99_hash_ctx *ctx, const ecc99_public_key *key,
                             ecc99_bls_purpose purpose);
void ecc99_bls_end_message(ecc99_hash_ctx *ctx, const ecc99_curve *curve, ecc99_algorithm algorithm,
                           ecc99_bls_purpose purpose);
void ecc99_bls_map(ecc99_bls_point *r, const uint8_t *digest, const ecc99_curve *curve,
                   ecc99_algorithm algorithm, ecc99_bls_purpose purpose);

/* Ends the message, finishes the hash and maps the digest, in one call. */
void ecc99_bls_hash_point(ecc99_bls_point *r, ecc99_hash_ctx *ctx, const ecc99_public_key *key,
                          ecc99_bls_purpose purpose);

/* Multiplies product by the pairings of count pairs, where count is at most 2. In each pair, the
 * first point is in the keys' group and the second in the signatures' group. pairs is only read;
 * declaring it const would need a cast to an array pointer, which SDCC refuses. */
void ecc99_bls_pair(ecc99_pair_product *product, ecc99_bls_point (*pairs)[2], size_t count,
                    const ecc99_curve *curve, ecc99_algorithm algorithm);

/* Ends a verification. pairs[0][1] is the signature, and pairs[0][0] is overwritten. If count is 2,
 * pairs[1] is one more key and hashed message, whose pairing is multiplied into product. Returns
 * ECC99_OK if product then equals e(generator, signature), and otherwise ECC99_ERR_SIGNATURE. */
ecc99_status ecc99_bls_check_pairings(ecc99_pair_product *product, ecc99_bls_point (*pairs)[2],
                                      size_t count, const ecc99_curve *curve,
                                      ecc99_algorithm algorithm);

/* The digest that a proof of possession signs. */
void ecc99_bls_proof_digest(uint8_t *digest, const ecc99_public_key *key);

/* The draft's CoreVerify and CoreSign. digest is what ecc99_bls_map takes. */
ecc99_status ecc99_bls_check(const ecc99_public_key *key, const uint8_t *digest, const uint8_t *sig,
                             size_t sig_len, ecc99_bls_purpose purpose);

/* Multiplies the public point p by the secret k, as ecc99_blinded_mul does in G1. */
#if ECC99_BLINDING
void ecc99_bls_blinded_g2_mul(ecc99_g2 *p, const ecc99_scalar *k, ecc99_blinder *blinder,
                              const ecc99_pairing *pairing);
#else
#define ecc99_bls_blinded_g2_mul(p, k, blinder, pairing)                                           \
    ((void)(blinder), ecc99_g2_mul(p, k, p, pairing))
#endif

/* Writes the signature as a compressed point. */
void ecc99_bls_sign(uint8_t *sig, const ecc99_private_key *key, const uint8_t *digest,
                    ecc99_bls_purpose purpose, ecc99_blinder *blinder);

#endif
