/* Hash functions. Each is a constant object, and a program links only those that it names.
 *
 * Running time depends only on lengths. Every call fails with ECC99_ERR_ARGUMENT for a null
 * pointer, except that empty data may be null. A failed call zeroes its outputs. */
#ifndef ECC99_HASH_H
#define ECC99_HASH_H

#include <ecc99/hash_state.h>

ECC99_BEGIN_DECLS

/* Describes a hash function. A program may define one of its own, called an "engine", and pass it
 * to any call that takes a hash. That is how hashing hardware is used; docs/hashes.md has an
 * example.
 *
 * The members that an engine does not set must be zero, as an initialiser leaves them. Sizes
 * outside the limits below fail with ECC99_ERR_UNSUPPORTED. The engine's functions may use the
 * bytes of state as they like, or keep a single context elsewhere. An engine with a single context
 * should remember which state it last initialised, and report a failure for any other. init may be
 * called at any time, and must abandon an unfinished computation.
 *
 * A call fails with ECC99_ERR_HASH if its engine reports a failure, or is found to have stalled. To
 * detect stalls, the library hashes a short test message before and after each computation. A call
 * that is given its whole input at once also computes each digest twice.
 *
 * To save flash, a program may call init, update and final of one of the library's hashes directly.
 * They check no argument, and wipe neither the state nor the stack. */
typedef struct {
    size_t digest_size; /* 1 to ECC99_MAX_DIGEST_SIZE */
    size_t block_size;  /* digest_size to ECC99_MAX_BLOCK_SIZE */
    void (*init)(ecc99_hash_state *state);
    void (*update)(ecc99_hash_state *state, const uint8_t *data, size_t len);
    void (*final)(uint8_t *digest, ecc99_hash_state *state);

    /* Optional. The library calls it after each call of init, update or final, and it returns
     * nonzero if that call failed. After a failure, the library's next call with this state is
     * init. */
    int (*failed)(ecc99_hash_state *state);

    /* Private. These two members identify the library's own hashes. */
    const void *self;
    uint8_t id;
} ecc99_hash;

/* Naming a hash that the library was built without is a link error. */
extern const ecc99_hash ecc99_sha224, ecc99_sha256, ecc99_sha384, ecc99_sha512;
extern const ecc99_hash ecc99_sha512_224, ecc99_sha512_256;
extern const ecc99_hash ecc99_sha3_224, ecc99_sha3_256, ecc99_sha3_384, ecc99_sha3_512;
extern const ecc99_hash ecc99_blake2s_256, ecc99_sm3, ecc99_streebog256, ecc99_streebog512;

/* STB 34.101.31 and STB 34.101.77. They are outside the default set. */
extern const ecc99_hash ecc99_belt_hash, ecc99_bash224, ecc99_bash256, ecc99_bash384, ecc99_bash512;

/* Used as hashes, these give 32 and 114 bytes. <ecc99/shake.h> gives output of any length. */
extern const ecc99_hash ecc99_shake128, ecc99_shake256;

/* These 20-byte hashes are too weak for new signatures. SHA-1 collisions have been found. */
extern const ecc99_hash ecc99_blake2s_160, ecc99_ripemd160, ecc99_sha1;

/* A hash in progress. The members are private. Copying it forks the computation, unless the hash is
 * an engine that keeps its context elsewhere. */
typedef struct {
    const ecc99_hash *hash;
    uint32_t engine_probe;
    uint8_t engine_failed;
    ecc99_hash_state state;
} ecc99_hash_ctx;

/* Call init, then update any number of times, then final. final writes the hash's digest_size
 * bytes, or fails with ECC99_ERR_BUFFER. final wipes the context, and so does any failure; later
 * calls on it give ECC99_ERR_STATE. */
ECC99_MUST_CHECK ecc99_status ecc99_hash_init(ecc99_hash_ctx *ctx, const ecc99_hash *hash);
ECC99_MUST_CHECK ecc99_status ecc99_hash_update(ecc99_hash_ctx *ctx, const uint8_t *data,
                                                size_t len);
ECC99_MUST_CHECK ecc99_status ecc99_hash_final(uint8_t *digest, size_t digest_size,
                                               size_t *digest_len, ecc99_hash_ctx *ctx);

/* The three steps in one call. */
ECC99_MUST_CHECK ecc99_status ecc99_hash_digest(uint8_t *digest, size_t digest_size,
                                                size_t *digest_len, const ecc99_hash *hash,
                                                const uint8_t *data, size_t len);

/* Starts BLAKE2s in its keyed mode, which is a MAC. Call it in place of ecc99_hash_init. Fails with
 * ECC99_ERR_UNSUPPORTED for a hash that is not BLAKE2s, or ECC99_ERR_LENGTH for a key of more than
 * 32 bytes. */
ECC99_MUST_CHECK ecc99_status ecc99_blake2s_init_keyed(ecc99_hash_ctx *ctx, const ecc99_hash *hash,
                                                       const uint8_t *key, size_t key_len);

extern const uint8_t ECC99_CONFIG_TAG(hash);
#ifndef ECC99_INTERNAL
#define ecc99_hash_init(ctx, ...) ecc99_hash_init(ECC99_TAGGED(hash, ctx), __VA_ARGS__)
#define ecc99_blake2s_init_keyed(ctx, ...)                                                         \
    ecc99_blake2s_init_keyed(ECC99_TAGGED(hash, ctx), __VA_ARGS__)
#define ecc99_hash_digest(digest, ...) ecc99_hash_digest(ECC99_TAGGED(hash, digest), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
