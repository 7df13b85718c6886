/* Signing and verifying with the scheme that the key is bound to, in one call or as a stream. "The
 * context" here is the string that some schemes bind into a signature, such as SM2's identity.
 *
 * A failed call zeroes its outputs. Every call fails with ECC99_ERR_ARGUMENT for a null pointer,
 * except that an empty message may be null. Calls that take a key can also fail with:
 *
 *   ECC99_ERR_WRONG_ALGORITHM  the key is not a signature key
 *   ECC99_ERR_CONTEXT          the context is too long, or is not of the form that the scheme needs
 *   ECC99_ERR_UNSUPPORTED      the scheme fixes another hash, or the digest is under 20 bytes; in
 *                              signing with DBIGN, the digest is too short for the curve
 *   ECC99_ERR_KEY_CHANGED      the key or the context changed while it was in use, or the
 *                              private key is damaged or only partly imported
 *   ECC99_ERR_HASH             the program's hash engine failed
 *
 * Calls that write a signature can fail with ECC99_ERR_BUFFER. They fail with ECC99_ERR_NONCE if no
 * nonce gave a valid signature, which happens only on toy curves or with a broken hash engine. With
 * BLINDING=1, all signing can fail with ECC99_ERR_RANDOM, and a deterministic signature is verified
 * before it is released; a wrong one fails with ECC99_ERR_FAULT. */
#ifndef ECC99_SIGN_H
#define ECC99_SIGN_H

#include <ecc99/hash.h>
#include <ecc99/keys.h>
#include <ecc99/poly1305_state.h>

/* Private: room for any signature outside G2. Most signatures are two numbers, r || s. In ECFSDSA r
 * is a whole point, in ECSDSA it is a digest, and in Ed448 r and s each take one more byte. Those
 * are all two-pass schemes (see ecc99_sign_init), so a build without such schemes needs less room.
 */
#if ECC99_ANY_TWO_PASS
#define ECC99_MAX_RS_SIZE                                                                          \
    (ECC99_MAX_CURVE_SIZE + (ECC99_MAX_DIGEST_SIZE > 2 * ECC99_MAX_CURVE_SIZE                      \
                                 ? ECC99_MAX_DIGEST_SIZE                                           \
                                 : 2 * ECC99_MAX_CURVE_SIZE))
#else
#define ECC99_MAX_RS_SIZE (2 * ECC99_MAX_CURVE_SIZE)
#endif

/* Room for any signature. */
#if ECC99_ANY_BLS_MINPK && ECC99_MAX_COMPRESSED_G2 > ECC99_MAX_RS_SIZE
#define ECC99_MAX_SIGNATURE_SIZE ECC99_MAX_COMPRESSED_G2
#else
#define ECC99_MAX_SIGNATURE_SIZE ECC99_MAX_RS_SIZE
#endif

ECC99_BEGIN_DECLS

/* What the signer and the verifier must agree on, besides the key. */
typedef struct {
    const ecc99_hash *hash; /* may be null if the scheme fixes the hash */
    const uint8_t *context; /* empty unless the scheme takes a context */
    size_t context_len;
} ecc99_sig_params;

/* The length of a signature in bytes, or 0 if this curve, algorithm and hash cannot sign
 * together. */
size_t ecc99_signature_size(const ecc99_curve *curve, ecc99_algorithm algorithm,
                            const ecc99_hash *hash);

/* Signs a message. The nonce is "hedged": it is derived from the key, the message and fresh random
 * bytes, so it stays safe if the random source is weak. Fails with ECC99_ERR_RANDOM if the source
 * fails. EdDSA, BLS and DBIGN are always deterministic, and take no random bytes.
 *
 * A two-pass scheme (see below) reads the message twice, and fails with ECC99_ERR_MESSAGE_CHANGED
 * if the two readings differ. */
ECC99_MUST_CHECK ecc99_status ecc99_sign(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                         const ecc99_private_key *key,
                                         const ecc99_sig_params *params, const uint8_t *message,
                                         size_t message_len);

/* Signs with a nonce that is derived from the key and the message alone. It needs no random source
 * unless BLINDING=1.
 *
 * In a two-pass scheme, two messages with the same digest would share a nonce and reveal the key.
 * So with SHA-1, or with a hash engine (see <ecc99/hash.h>) whose digest has 20 bytes, those
 * schemes fail here with ECC99_ERR_UNSUPPORTED. With such a hash, their hedged calls fail with
 * ECC99_ERR_RANDOM_STUCK if the random source is stuck. */
ECC99_MUST_CHECK ecc99_status ecc99_sign_deterministic(uint8_t *sig, size_t sig_size,
                                                       size_t *sig_len,
                                                       const ecc99_private_key *key,
                                                       const ecc99_sig_params *params,
                                                       const uint8_t *message, size_t message_len);

/* Verifies a signature. Fails with ECC99_ERR_SIGNATURE if it does not match, with
 * ECC99_ERR_SIGNATURE_RANGE if one of its numbers is out of range, or with ECC99_ERR_LENGTH if
 * sig_len is wrong. A BLS signature that is not a point of its group gets the status of
 * ecc99_g1_import. */
ECC99_MUST_CHECK ecc99_status ecc99_verify(const ecc99_public_key *key,
                                           const ecc99_sig_params *params, const uint8_t *message,
                                           size_t message_len, const uint8_t *sig, size_t sig_len);

/* One signature of a batch. */
typedef struct {
    const ecc99_public_key *key;
    const uint8_t *message;
    size_t message_len;
    const uint8_t *sig;
    size_t sig_len;
} ecc99_batch_item;

/* Streams. Call init, then update any number of times, then final. A stream only points to the key
 * and to the context's bytes, so they must stay in place until final. final wipes the stream, and
 * so does any failure; later calls on it give ECC99_ERR_STATE. init fails with ECC99_ERR_OVERLAP if
 * the stream overlaps the key, params or the context's bytes.
 *
 * Programs use ecc99_sign_ctx, ecc99_two_pass_ctx and ecc99_verify_ctx. The other types below are
 * parts of those three, and all members are private. */
typedef struct {
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;
    const ecc99_public_key *public_key;
    const ecc99_hash *hash;
    const uint8_t *context;
    size_t context_len;
} ecc99_sig_setting;

typedef struct {
    const ecc99_private_key *key;
    ecc99_sig_setting setting;
    uint32_t checksum;
} ecc99_signer;

typedef struct {
    ecc99_signer signer;
    ecc99_hash_ctx hash;
} ecc99_sign_ctx;

typedef struct {
    ecc99_sig_setting setting;
    uint32_t checksum;
    ecc99_hash_ctx hash;
    uint8_t sig[ECC99_MAX_SIGNATURE_SIZE];
} ecc99_verify_ctx;

typedef struct {
    ecc99_poly1305_state mac;
    uint8_t key[32], first_tag[16], has_first_tag;
} ecc99_message_guard;

/* Private: whether two-pass signing may need a second hash context, to check the first. */
#define ECC99_ANY_TWIN_HASH (ECC99_BLINDING || ECC99_ANY_TWO_PASS_ENGINE)

typedef struct {
    ecc99_signer signer;
    ecc99_hash_ctx hash;
#if ECC99_ANY_TWIN_HASH
    ecc99_hash_ctx twin;
#endif
#if ECC99_ANY_TWO_PASS_ENGINE
    const void *started_at;
#endif
    ecc99_message_guard guard;
    ecc99_scalar k;
    ecc99_affine point;
    uint8_t piece[128], fresh[32], context[1 + ECC99_MAX_TWO_PASS_CONTEXT];
    uint8_t pass, hedged, guarded, twinned;
} ecc99_two_pass_ctx;

/* Signing a stream in one pass. ecc99_sign_final hedges the nonce as ecc99_sign does, and
 * ecc99_sign_final_deterministic does not.
 *
 * ECSDSA, ECOSDSA, ECFSDSA, BIP-340, Ed25519, Ed25519ctx and Ed448 are "two-pass" schemes: they
 * read the message once to derive the nonce, and again to sign it. For them, init fails with
 * ECC99_ERR_NEEDS_TWO_PASSES. */
ECC99_MUST_CHECK ecc99_status ecc99_sign_init(ecc99_sign_ctx *ctx, const ecc99_private_key *key,
                                              const ecc99_sig_params *params);
ECC99_MUST_CHECK ecc99_status ecc99_sign_update(ecc99_sign_ctx *ctx, const uint8_t *data,
                                                size_t len);
ECC99_MUST_CHECK ecc99_status ecc99_sign_final(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                               ecc99_sign_ctx *ctx);
ECC99_MUST_CHECK ecc99_status ecc99_sign_final_deterministic(uint8_t *sig, size_t sig_size,
                                                             size_t *sig_len, ecc99_sign_ctx *ctx);

/* Signing a stream with a two-pass scheme; other schemes fail with ECC99_ERR_UNSUPPORTED. Call
 * init, and update with the whole message. Call rewind, and update with the whole message again.
 * Then call final, which fails with ECC99_ERR_MESSAGE_CHANGED if the two readings differ. The
 * stream holds secrets, so clear it with ecc99_wipe if you abandon it.
 *
 * If the hash is an engine:
 *
 * - The stream cannot be copied or moved. A copy fails with ECC99_ERR_STATE. Never restore a saved
 *   copy over the original either, which the library cannot detect.
 * - The hedged stream fails with ECC99_ERR_RANDOM_STUCK if the random source is stuck.
 * - The deterministic stream runs two computations side by side, so an engine with one context
 *   fails with ECC99_ERR_HASH. Use the hedged stream or ecc99_sign_deterministic instead. */
ECC99_MUST_CHECK ecc99_status ecc99_two_pass_init(ecc99_two_pass_ctx *ctx,
                                                  const ecc99_private_key *key,
                                                  const ecc99_sig_params *params);
ECC99_MUST_CHECK ecc99_status ecc99_two_pass_init_deterministic(ecc99_two_pass_ctx *ctx,
                                                                const ecc99_private_key *key,
                                                                const ecc99_sig_params *params);
ECC99_MUST_CHECK ecc99_status ecc99_two_pass_update(ecc99_two_pass_ctx *ctx, const uint8_t *data,
                                                    size_t len);
ECC99_MUST_CHECK ecc99_status ecc99_two_pass_rewind(ecc99_two_pass_ctx *ctx);
ECC99_MUST_CHECK ecc99_status ecc99_two_pass_final(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                                   ecc99_two_pass_ctx *ctx);

/* Verifying a stream, which takes one pass in every scheme. init takes the signature, because some
 * schemes hash a part of it ahead of the message, and may already refuse it. */
ECC99_MUST_CHECK ecc99_status ecc99_verify_init(ecc99_verify_ctx *ctx, const ecc99_public_key *key,
                                                const ecc99_sig_params *params, const uint8_t *sig,
                                                size_t sig_len);
ECC99_MUST_CHECK ecc99_status ecc99_verify_update(ecc99_verify_ctx *ctx, const uint8_t *data,
                                                  size_t len);
ECC99_MUST_CHECK ecc99_status ecc99_verify_final(ecc99_verify_ctx *ctx);

ECC99_END_DECLS

#endif
