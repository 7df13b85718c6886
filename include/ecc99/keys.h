/* Private and public keys. A key is bound to one curve and one algorithm, and cannot be used with
 * any other. Keys are validated when they are generated or imported, so later calls need not check
 * them again.
 *
 * A failed call zeroes its outputs, and every call refuses a zeroed key with
 * ECC99_ERR_WRONG_ALGORITHM. Every call fails with ECC99_ERR_ARGUMENT for a null pointer. Running
 * time never depends on a private key. When you have finished with a private key, clear it with
 * ecc99_wipe. */
#ifndef ECC99_KEYS_H
#define ECC99_KEYS_H

#include <ecc99/algorithm.h>
#include <ecc99/curve.h>

/* Private: the bytes by which a BLS public key in G2 can be longer than the longest point. */
#if ECC99_ANY_BLS_MINSIG && ECC99_MAX_COMPRESSED_G2 > ECC99_MAX_POINT_SIZE
#define ECC99_KEY_EXCESS_SIZE (ECC99_MAX_COMPRESSED_G2 - ECC99_MAX_POINT_SIZE)
#else
#define ECC99_KEY_EXCESS_SIZE 0
#endif

/* The longest outputs of the export calls. */
#define ECC99_MAX_PRIVATE_KEY_SIZE                                                                 \
    (ECC99_MAX_EDDSA_SIZE > ECC99_MAX_CURVE_SIZE ? ECC99_MAX_EDDSA_SIZE : ECC99_MAX_CURVE_SIZE)
#define ECC99_MAX_PUBLIC_KEY_SIZE (ECC99_MAX_POINT_SIZE + ECC99_KEY_EXCESS_SIZE)

/* Private: the words that a public key needs beyond a point's, to hold a compressed point of G2. */
#if ECC99_ANY_BLS_MINSIG && ECC99_WORDS_FOR(8 * ECC99_MAX_COMPRESSED_G2) > 2 * ECC99_CURVE_WORDS
#define ECC99_KEY_TAIL_WORDS (ECC99_WORDS_FOR(8 * ECC99_MAX_COMPRESSED_G2) - 2 * ECC99_CURVE_WORDS)
#else
#define ECC99_KEY_TAIL_WORDS 0
#endif

ECC99_BEGIN_DECLS

/* In both types of key, a program may read curve and algorithm; the other members are private. Keys
 * may be copied. */
typedef struct {
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;

    /* Set by ecc99_public_key_prepare. The code for tables is reached through this pointer, so that
     * only a program which prepares keys links it. */
    const uint8_t *table;
    const struct ecc99_table_ops *table_ops;

    ecc99_affine point;
#if ECC99_KEY_TAIL_WORDS != 0
    ecc99_word tail[ECC99_KEY_TAIL_WORDS];
#endif
} ecc99_public_key;

typedef struct {
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;
    ecc99_scalar scalar;
#if ECC99_ANY_KEEPS_PUBLIC_KEY /* some scheme in the build needs the public key to sign */
    ecc99_public_key public_half;
    uint32_t checksum;
#endif
#if ECC99_MAX_EDDSA_SIZE != 0
    uint8_t expanded[2 * ECC99_MAX_EDDSA_SIZE], seed[ECC99_MAX_EDDSA_SIZE], has_seed;
#endif
} ecc99_private_key;

/* Each call that makes a key fails with ECC99_ERR_UNSUPPORTED if the algorithm does not work on the
 * curve. With BLINDING=1, a call that computes a public key can also fail with ECC99_ERR_RANDOM. */

/* Generates a key from one call of ecc99_ext_random. Fails with ECC99_ERR_RANDOM if that call
 * fails, or with ECC99_ERR_RANDOM_STUCK if it gives one byte or one 32-bit word repeated. */
ECC99_MUST_CHECK ecc99_status ecc99_private_key_generate(ecc99_private_key *key,
                                                         const ecc99_curve *curve,
                                                         ecc99_algorithm algorithm);

/* Imports a private key from its raw bytes:
 *
 * - For EdDSA, the seed of RFC 8032: 32 or 57 bytes.
 * - For X25519 and X448, any 32 or 56 bytes.
 * - Otherwise, a big-endian number with exactly as many bytes as the group's order n. It must be in
 *   [1, n), or for SM2 in [1, n - 1).
 *
 * If the scheme hashes the public key when it signs, this call also computes the public key. Fails
 * with ECC99_ERR_LENGTH, ECC99_ERR_KEY_ZERO or ECC99_ERR_KEY_RANGE. */
ECC99_MUST_CHECK ecc99_status ecc99_private_key_import(ecc99_private_key *key,
                                                       const ecc99_curve *curve,
                                                       ecc99_algorithm algorithm,
                                                       const uint8_t *scalar, size_t scalar_len);

/* Writes the bytes that ecc99_private_key_import reads. Fails with ECC99_ERR_BUFFER, or with
 * ECC99_ERR_NO_SEED for an EdDSA key from a libecc file, since those files do not hold the seed. */
ECC99_MUST_CHECK ecc99_status ecc99_private_key_export(uint8_t *out, size_t out_size,
                                                       size_t *out_len,
                                                       const ecc99_private_key *key);

/* Computes the public key, which is bound to the same curve and algorithm. Fails with
 * ECC99_ERR_OVERLAP if key overlaps private_key. */
ECC99_MUST_CHECK ecc99_status ecc99_public_key_derive(ecc99_public_key *key,
                                                      const ecc99_private_key *private_key);

/* Imports a public key from its raw bytes:
 *
 * - For EdDSA, the encoding of RFC 8032. It must be canonical, and the point not of small order.
 * - For X25519 and X448, any 32 or 56 bytes.
 * - For BLS, a compressed point: see <ecc99/bls.h>.
 * - Otherwise, SEC 1's 04 || x || y, or just x || y. BIP-340 also takes its 32-byte x alone.
 *
 * An invalid point is refused with the statuses of ecc99_affine_import. With HARDENED=1, this call
 * and the next import twice, and fail with ECC99_ERR_FAULT if the two keys differ. */
ECC99_MUST_CHECK ecc99_status ecc99_public_key_import(ecc99_public_key *key,
                                                      const ecc99_curve *curve,
                                                      ecc99_algorithm algorithm,
                                                      const uint8_t *point, size_t point_len);

/* Imports a public key in SEC 1's compressed form, 02 || x or 03 || x. This is a separate call so
 * that other programs do not link the modular square root. EdDSA, BLS, X25519 and X448 keys have no
 * SEC 1 form, and fail with ECC99_ERR_UNSUPPORTED. */
ECC99_MUST_CHECK ecc99_status ecc99_public_key_import_compressed(ecc99_public_key *key,
                                                                 const ecc99_curve *curve,
                                                                 ecc99_algorithm algorithm,
                                                                 const uint8_t *point,
                                                                 size_t point_len);

/* The first call writes 04 || x || y or, for EdDSA, BIP-340, BLS, X25519 and X448, the encoding of
 * that standard. The second writes SEC 1's compressed form, and fails with ECC99_ERR_UNSUPPORTED
 * for the keys that have none. Both can fail with ECC99_ERR_BUFFER. */
ECC99_MUST_CHECK ecc99_status ecc99_public_key_export(uint8_t *out, size_t out_size,
                                                      size_t *out_len, const ecc99_public_key *key);
ECC99_MUST_CHECK ecc99_status ecc99_public_key_export_compressed(uint8_t *out, size_t out_size,
                                                                 size_t *out_len,
                                                                 const ecc99_public_key *key);

extern const uint8_t ECC99_CONFIG_TAG(sig);
#ifndef ECC99_INTERNAL
#define ecc99_private_key_generate(key, ...)                                                       \
    ecc99_private_key_generate(ECC99_TAGGED(sig, key), __VA_ARGS__)
#define ecc99_private_key_import(key, ...)                                                         \
    ecc99_private_key_import(ECC99_TAGGED(sig, key), __VA_ARGS__)
#define ecc99_public_key_import(key, ...)                                                          \
    ecc99_public_key_import(ECC99_TAGGED(sig, key), __VA_ARGS__)
#define ecc99_public_key_import_compressed(key, ...)                                               \
    ecc99_public_key_import_compressed(ECC99_TAGGED(sig, key), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
