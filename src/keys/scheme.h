/* The constant object that describes one scheme, and that an ecc99_algorithm points to. Schemes
 * that share their code form a "family", as Ed25519 and Ed448 do.
 *
 * A program that only verifies also names these objects, and the linker keeps whatever they point
 * to. So they point to no code that handles secrets. That code is found through tables of weak
 * symbols, indexed by the family. */
#ifndef ECC99_KEYS_SCHEME_H
#define ECC99_KEYS_SCHEME_H

#include "curves/curve_internal.h"
#include "keys/generated/families.h"

#include <ecc99/keys.h>

/* The encoding of a scheme's public keys, if that is not SEC 1's encoding of a point. */
typedef struct {
    /* Sets key->point from the bytes, or returns why they are no valid key. The key's curve and
     * algorithm are already set. */
    ecc99_status (*decode)(ecc99_public_key *key, const uint8_t *bytes, size_t len);

    /* Writes at most ECC99_MAX_PUBLIC_KEY_SIZE bytes, and returns how many. */
    size_t (*encode)(uint8_t *bytes, const ecc99_public_key *key);

    /* Whether the key can also be written as a SEC 1 point, as key files and the calls for
     * compressed keys do. */
    uint8_t has_sec1_form;
} ecc99_public_key_ops;

/* What libecc's key files hold for a scheme. */
typedef enum {
    ECC99_LIBECC_PLAIN_KEYS,    /* the private number, and the point */
    ECC99_LIBECC_EXPANDED_KEYS, /* the digest of a seed, and the point on a Weierstrass model */
    ECC99_LIBECC_NO_KEYS
} ecc99_libecc_keys;

/* Ed25519ph and Ed448ph sign this many bytes of the message's digest. */
#define ECC99_PREHASH_SIZE 64

struct ecc99_scheme {
#if ECC99_ANY_OWN_KEYS
    const ecc99_curve *curve;                   /* the only one, or null */
    const ecc99_hash *hash;                     /* the only one, or null */
    const ecc99_public_key_ops *public_key_ops; /* null for SEC 1's encoding */
#endif

    /* The next seven members come from the scheme's row in scripts/generator/schemes.py, because
     * the generator also needs them to choose the sizes of keys and contexts. */
    uint16_t max_context;
    uint8_t family;                /* an ecc99_family */
    uint8_t nonce_id[2];           /* hashed into the nonce; no two schemes have the same */
    unsigned agrees : 1;           /* a key agreement, rather than a signature scheme */
    unsigned two_pass : 1;         /* the nonce's point is hashed ahead of the message */
    unsigned prehashes : 1;        /* the message is hashed once, and its digest is signed */
    unsigned keeps_public_key : 1; /* signing needs the public key, so the private key holds it */

    /* A scheme that is not tied to one curve works on any Weierstrass curve. The first flag limits
     * it to pairing curves, and the second also allows Edwards curves. */
    unsigned needs_pairing : 1;
    unsigned allows_edwards : 1;

    unsigned needs_context : 1;
    unsigned context_is_oid : 1; /* the context begins with an OID in DER, which names the hash */

    /* How file formats identify the scheme. */
    unsigned has_gost_files : 1; /* on a GOST curve, its key files are RFC 9215's */
    unsigned has_bign_files : 1; /* on a BIGN curve, its key files are STB 34.101.45's */
    unsigned libecc_keys : 2;    /* an ecc99_libecc_keys */
    uint8_t key_oid_arc;  /* the last arc of the OID in its key files, or 0 if none names it */
    uint8_t mcuboot_type; /* the TLV type of its signatures in MCUboot images, or 0 if none */

    /* Flags that tell a family's schemes apart. Each family defines its own, and no shared code
     * reads them. */
    uint8_t options;
};

/* Reads the member curve, hash or public_key_ops. In a build where no scheme sets them, the members
 * are left out and this gives null. */
#if ECC99_ANY_OWN_KEYS
#define ECC99_OWN(algorithm, member) ((algorithm)->member)
#else
#define ECC99_OWN(algorithm, member) ((void)(algorithm), NULL)
#endif

/* The ECC99_ANY_ macros are constants, so the compiler removes each test below from a build in
 * which no scheme has that property. */

static ECC99_INLINE int ecc99_needs_pairing(ecc99_algorithm algorithm)
{
    return ECC99_ANY_PAIRING && algorithm->needs_pairing;
}

static ECC99_INLINE int ecc99_scheme_suits(ecc99_algorithm algorithm, const ecc99_curve *curve)
{
    const ecc99_curve *own = ECC99_OWN(algorithm, curve);

    if (own != NULL)
        return curve == own;
    if (ecc99_needs_pairing(algorithm))
        return curve->pairing != ECC99_PAIRING_NONE;
    if (ecc99_is_edwards(curve))
        return algorithm->allows_edwards;
    return !ecc99_is_montgomery(curve);
}

static ECC99_INLINE int ecc99_has_sec1_form(ecc99_algorithm algorithm)
{
    const ecc99_public_key_ops *ops = ECC99_OWN(algorithm, public_key_ops);

    return ops == NULL || ops->has_sec1_form;
}

static ECC99_INLINE int ecc99_prehashes(ecc99_algorithm algorithm)
{
    return ECC99_ANY_PREHASH && algorithm->prehashes;
}

static ECC99_INLINE int ecc99_context_is_oid(ecc99_algorithm algorithm)
{
    return ECC99_ANY_OID_CONTEXT && algorithm->context_is_oid;
}

/* The first check of every call that makes a key: no argument is null, and the algorithm works on
 * the curve. */
static ECC99_INLINE ecc99_status ecc99_check_binding(const void *key, const ecc99_curve *curve,
                                                     ecc99_algorithm algorithm)
{
    if (key == NULL || curve == NULL || algorithm == NULL)
        return ECC99_ERR_ARGUMENT;
    return ecc99_scheme_suits(algorithm, curve) ? ECC99_OK : ECC99_ERR_UNSUPPORTED;
}

/* Checks that a private or public key is not null, and is bound to the expected algorithm. */
#define ECC99_CHECK_KEY(key, expected)                                                             \
    ((key) == NULL                    ? ECC99_ERR_ARGUMENT                                         \
     : (key)->algorithm != (expected) ? ECC99_ERR_WRONG_ALGORITHM                                  \
                                      : ECC99_OK)

/* Whether the y of a public key's point is zero, as when a copy of the key into zeroed memory was
 * cut short after its curve and algorithm. No valid key has y = 0. The formulas would take such a
 * point for one of tiny order, under which anyone can forge a signature or predict a shared secret.
 * This test does not apply to keys that store no y: those of X25519 and X448, and BLS keys in G2.
 */
static ECC99_INLINE int ecc99_key_is_cut_short(const ecc99_affine *point, const ecc99_curve *curve)
{
    return ecc99_reveal(ecc99_words_is_zero(point->y, curve->p.words));
}

/* The bytes of a public key from its point on. A BLS key in G2 uses them as one string, which runs
 * on into the key's tail if the build needs one. In any other key the tail is zero. */
#define ECC99_KEY_VALUE_SIZE (sizeof(ecc99_affine) + ECC99_KEY_TAIL_WORDS * sizeof(ecc99_word))
#define ECC99_KEY_VALUE(key) ((const uint8_t *)(key) + offsetof(ecc99_public_key, point))

/* Ends a call that has set key->point. If status is ECC99_OK, this binds the key to the curve and
 * the algorithm; otherwise it zeroes the key. Returns status. */
static ECC99_INLINE ecc99_status ecc99_public_key_bind(ecc99_public_key *key,
                                                       const ecc99_curve *curve,
                                                       ecc99_algorithm algorithm,
                                                       ecc99_status status)
{
    if (status != ECC99_OK)
        return ecc99_fail(key, sizeof *key, status);
    key->curve = curve;
    key->algorithm = algorithm;
    key->table = NULL;
    key->table_ops = NULL;
#if ECC99_KEY_TAIL_WORDS != 0
    if (!algorithm->needs_pairing)
        ecc99_wipe(key->tail, sizeof key->tail);
#endif
    return ECC99_OK;
}

#endif
