/* HPKE (RFC 9180), which encrypts to a public key. It is the standard form of ECIES.
 *
 * Running time does not depend on secrets. Every call fails with ECC99_ERR_ARGUMENT for a null
 * pointer, except that an empty input may be null. A failed call zeroes its outputs. With
 * BLINDING=1, any call that takes a key can also fail with ECC99_ERR_RANDOM. */
#ifndef ECC99_HPKE_H
#define ECC99_HPKE_H

#include <ecc99/aead.h>
#include <ecc99/keys.h>

/* HPKE needs a cipher, and each KEM needs its curve, its key agreement and its hash. */
#define ECC99_ANY_HPKE (ECC99_ANY_CIPHER && ECC99_ANY_AGREEMENT)
#if ECC99_ANY_CIPHER
#if defined(ECC99_WITH_ECDH) && defined(ECC99_WITH_SECP256R1) && defined(ECC99_WITH_SHA256)
#define ECC99_WITH_KEM_P256
#endif
#if defined(ECC99_WITH_ECDH) && defined(ECC99_WITH_SECP384R1) && defined(ECC99_WITH_SHA384)
#define ECC99_WITH_KEM_P384
#endif
#if defined(ECC99_WITH_ECDH) && defined(ECC99_WITH_SECP521R1) && defined(ECC99_WITH_SHA512)
#define ECC99_WITH_KEM_P521
#endif
#if defined(ECC99_WITH_X25519) && defined(ECC99_WITH_SHA256)
#define ECC99_WITH_KEM_X25519
#endif
#if defined(ECC99_WITH_X448) && defined(ECC99_WITH_SHA512)
#define ECC99_WITH_KEM_X448
#endif
#endif

/* The longest encapsulated key, and the most that ecc99_hpke_seal adds to a plaintext. */
#define ECC99_MAX_HPKE_ENC_SIZE ECC99_MAX_POINT_SIZE
#define ECC99_MAX_HPKE_OVERHEAD (ECC99_MAX_HPKE_ENC_SIZE + ECC99_MAX_AEAD_TAG_SIZE)

#define ECC99_MIN_HPKE_PSK_SIZE 32

ECC99_BEGIN_DECLS

/* A key encapsulation mechanism (KEM). Its keys are bound to this curve and algorithm, and its
 * encapsulated key, "enc", has enc_size bytes. The other members are private. */
typedef struct {
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;
    size_t enc_size;
    const ecc99_hash *hash;
    uint8_t id, key_size;
    uint8_t first_byte_mask; /* the RFC's bitmask, or 0 if any bytes are a key */
} ecc99_hpke_kem;

/* Naming one that the library was built without is a link error. */
extern const ecc99_hpke_kem ecc99_kem_p256, ecc99_kem_p384, ecc99_kem_p521;
extern const ecc99_hpke_kem ecc99_kem_x25519, ecc99_kem_x448;

/* What both sides must agree on. Zero it, then set what applies. The members that are set choose
 * among the RFC's four modes.
 *
 * A call fails with ECC99_ERR_UNSUPPORTED for another kdf or aead than those listed, and with
 * ECC99_ERR_WRONG_ALGORITHM or ECC99_ERR_WRONG_CURVE for a key that is not the KEM's. */
typedef struct {
    const ecc99_hpke_kem *kem;

    /* The hash of HKDF: SHA-256, SHA-384 or SHA-512. A hash engine is assumed to compute whichever
     * of those has its digest size. */
    const ecc99_hash *kdf;

    /* GCM with a key of 16 or 32 bytes, a nonce of 12 and a tag of 16, or ChaCha20-Poly1305. Null
     * makes a context that can only export. */
    const ecc99_aead *aead;

    /* Says what the message is for. */
    const uint8_t *info;
    size_t info_len;

    /* A pre-shared key of at least ECC99_MIN_HPKE_PSK_SIZE random bytes, and its ID. Set all four
     * members or none. Anything else fails with ECC99_ERR_PSK, and so does a key that is shorter or
     * is blank: one that repeats a 32-bit word, as zeroed memory and erased flash do. */
    const uint8_t *psk;
    size_t psk_len;
    const uint8_t *psk_id;
    size_t psk_id_len;

    /* Without these or a pre-shared key, anyone can make a message that opens. To prove who sent
     * it, the sender sets sender_key, and the recipient sets sender_public_key. A side that sets
     * only the wrong one of the two fails with ECC99_ERR_ARGUMENT. */
    const ecc99_private_key *sender_key;
    const ecc99_public_key *sender_public_key;
} ecc99_hpke_params;

/* Encrypts one message, which is enc || ciphertext || tag. Draws from ecc99_ext_random, and fails
 * with ECC99_ERR_RANDOM or ECC99_ERR_RANDOM_STUCK as key generation does. The ephemeral key also
 * depends on aad and plaintext, so a source that repeats itself does not make two messages share a
 * keystream.
 *
 * out may overlap any input but aad, which fails with ECC99_ERR_OVERLAP. A recipient's key of small
 * order fails with ECC99_ERR_POINT_SUBGROUP. The other failures are those of ecc99_aead_seal. */
ECC99_MUST_CHECK ecc99_status ecc99_hpke_seal(uint8_t *out, size_t out_size, size_t *out_len,
                                              const ecc99_public_key *recipient,
                                              const ecc99_hpke_params *params, const uint8_t *aad,
                                              size_t aad_len, const uint8_t *plaintext,
                                              size_t plaintext_len);

/* Decrypts such a message, and writes no plaintext unless its tag holds. It does not notice a
 * message that is sent again. It needs no random source.
 *
 * Fails with ECC99_ERR_TRUNCATED if the message is too short, with the statuses of
 * ecc99_public_key_import and ecc99_ecdh if enc is not valid, and otherwise as ecc99_aead_open
 * does. */
ECC99_MUST_CHECK ecc99_status ecc99_hpke_open(uint8_t *out, size_t out_size, size_t *out_len,
                                              const ecc99_private_key *key,
                                              const ecc99_hpke_params *params, const uint8_t *aad,
                                              size_t aad_len, const uint8_t *message,
                                              size_t message_len);

/* One side of a sequence of messages from a sender to a recipient. The members are private. When
 * you have finished with it, clear it with ecc99_wipe. The kdf and aead objects must outlive it.
 *
 * A copy of a sender's context would repeat its nonces, so the context seals only at the address
 * where it was set up. Never write a saved copy back to that address: the library cannot tell. */
typedef struct {
    const ecc99_aead *aead;
    const ecc99_hash *kdf;
    const void *sender_address;
    uint64_t sequence;
    uint8_t suite_id[10], key[ECC99_MAX_AEAD_KEY_SIZE], base_nonce[12];
    uint8_t exporter_secret[ECC99_MAX_DIGEST_SIZE];
} ecc99_hpke_ctx;

/* Set up the two sides. The sender writes enc, which it must send ahead of its messages, and fails
 * with ECC99_ERR_BUFFER, or with ECC99_ERR_OVERLAP if enc overlaps ctx. The recipient fails with
 * ECC99_ERR_LENGTH unless enc has the KEM's enc_size. Their other failures are those of the two
 * calls above. A recipient learns that a key or a parameter was wrong only when a message does not
 * open. */
ECC99_MUST_CHECK ecc99_status ecc99_hpke_sender_init(ecc99_hpke_ctx *ctx, uint8_t *enc,
                                                     size_t enc_size, size_t *enc_len,
                                                     const ecc99_public_key *recipient,
                                                     const ecc99_hpke_params *params);
ECC99_MUST_CHECK ecc99_status ecc99_hpke_recipient_init(ecc99_hpke_ctx *ctx,
                                                        const ecc99_private_key *key,
                                                        const ecc99_hpke_params *params,
                                                        const uint8_t *enc, size_t enc_len);

/* Seal or open the next message, which is ciphertext || tag. The context counts them, so a message
 * that is replayed or out of order fails with ECC99_ERR_NOT_AUTHENTIC. A failure leaves the context
 * unchanged.
 *
 * They fail as ecc99_aead_seal and ecc99_aead_open do, with ECC99_ERR_OVERLAP if out overlaps ctx,
 * and with ECC99_ERR_EXHAUSTED after 2^64 - 1 messages. They fail with ECC99_ERR_STATE for a
 * context that is zeroed, is the other side's, can only export, or is a copy of a sender's. */
ECC99_MUST_CHECK ecc99_status ecc99_hpke_seal_next(uint8_t *out, size_t out_size, size_t *out_len,
                                                   ecc99_hpke_ctx *ctx, const uint8_t *aad,
                                                   size_t aad_len, const uint8_t *plaintext,
                                                   size_t plaintext_len);
ECC99_MUST_CHECK ecc99_status ecc99_hpke_open_next(uint8_t *out, size_t out_size, size_t *out_len,
                                                   ecc99_hpke_ctx *ctx, const uint8_t *aad,
                                                   size_t aad_len, const uint8_t *message,
                                                   size_t message_len);

/* Derives out_len bytes of secret, which are the same on both sides for the same purpose. Fails
 * with ECC99_ERR_LENGTH for more than 255 digests of the kdf, with ECC99_ERR_STATE for a zeroed
 * context, and with ECC99_ERR_OVERLAP if out overlaps ctx or purpose. */
ECC99_MUST_CHECK ecc99_status ecc99_hpke_export(uint8_t *out, size_t out_len,
                                                const ecc99_hpke_ctx *ctx, const uint8_t *purpose,
                                                size_t purpose_len);

/* The RFC's DeriveKeyPair: makes a key for the KEM from a secret seed. Fails with
 * ECC99_ERR_KEY_LENGTH for a seed of less than 32 bytes, and with ECC99_ERR_RANDOM_STUCK for one
 * that repeats a 32-bit word. Any key of the KEM's curve and algorithm works with HPKE, however it
 * was made. */
ECC99_MUST_CHECK ecc99_status ecc99_hpke_derive_key(ecc99_private_key *key,
                                                    const ecc99_hpke_kem *kem, const uint8_t *seed,
                                                    size_t seed_len);

#ifndef ECC99_INTERNAL
#define ecc99_hpke_sender_init(ctx, ...) ecc99_hpke_sender_init(ECC99_TAGGED(sig, ctx), __VA_ARGS__)
#define ecc99_hpke_derive_key(key, ...) ecc99_hpke_derive_key(ECC99_TAGGED(sig, key), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
