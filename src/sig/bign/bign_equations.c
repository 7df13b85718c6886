/* Signing and verifying in STB 34.101.45 section 7.1, whose step numbers these are. The private key
 * is d, the public key Q = d * G, and the order q. Every number is little-endian. S0(R) is the
 * first l bytes of belt-hash(OID of the hash || R || H), where R is cut to 2l bytes.
 *
 * Signing                                   Verifying
 * 1. H = the message's digest               1, 2. the signature is S0 || S1
 * 2. choose the nonce k                     3. S1 must be below q
 * 3. R = k * G                              4. H = the message's digest
 * 4. S0 = S0(R)                             5. R = (S1 + H) * G + (S0 + 256^l) * Q
 * 5. S1 = k - H - (S0 + 256^l) * d          6. R must not be infinity
 * 6. output S0 || S1                        7, 8. S0(R) must equal S0
 *
 * The standard has only curves and digests of 2l bytes. Other sizes are treated as libecc treats
 * them. */
#include "sig/bign/bign.h"

#include "sig/schnorr.h"
#include "words/bits.h"

#if ECC99_ANY_BIGN

#define OID_TAG 0x06
#define BELT_HASH_SIZE 32

/* Room for a digest, or for a number as long as the order. */
#define NUMBER_ROOM                                                                                \
    (ECC99_MAX_DIGEST_SIZE > ECC99_MAX_CURVE_SIZE ? ECC99_MAX_DIGEST_SIZE : ECC99_MAX_CURVE_SIZE)

/* The context has 1 to 128 bytes, so an OID that fits gives its length in one byte. */
size_t ecc99_bign_oid_size(const ecc99_sig_setting *setting)
{
    const uint8_t *der = setting->context;
    const size_t len = setting->context_len, contents = len > 1 ? der[1] : 0;

    if (der[0] != OID_TAG || contents == 0 || 2 + contents > len)
        return 0;
    if (2 + contents < len && !(setting->algorithm->options & ECC99_BIGN_TAKES_EXTRA_INPUT))
        return 0;
    return 2 + contents;
}

ecc99_status ecc99_bign_check_context(const ecc99_sig_setting *setting)
{
    return ecc99_bign_oid_size(setting) != 0 ? ECC99_OK : ECC99_ERR_CONTEXT;
}

ecc99_status ecc99_bign_prefix(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                               const uint8_t *sig)
{
    (void)ctx;
    (void)sig;
    return ecc99_bign_check_context(setting);
}

size_t ecc99_bign_size(const ecc99_sig_setting *setting)
{
    return ecc99_bign_level(setting->curve) + ecc99_modulus_size(&setting->curve->n);
}

/* Writes S0(R). If l is above 32, zeros follow belt-hash's digest. */
static ECC99_NOINLINE void hash_point(uint8_t *s0, const ecc99_affine *r, const uint8_t *digest,
                                      const ecc99_sig_setting *setting)
{
    const ecc99_curve *curve = setting->curve;
    const size_t level = ecc99_bign_level(curve), size = ecc99_modulus_size(&curve->p);
    uint8_t point[2 * ECC99_MAX_CURVE_SIZE], hashed[BELT_HASH_SIZE];
    const ecc99_bytes parts[3] = {{setting->context, ecc99_bign_oid_size(setting)},
                                  {point, 2 * level},
                                  {digest, setting->hash->digest_size}};

    /* Reversing a big-endian y || x gives a little-endian x || y. */
    ecc99_coordinate_encode(point, r->y, curve);
    ecc99_coordinate_encode(point + size, r->x, curve);
    ecc99_reverse(point, point, 2 * size);
    (void)ecc99_hash_parts(hashed, &ecc99_belt_hash, parts, ECC99_COUNT(parts));
    ecc99_wipe(s0, level);
    ecc99_copy(s0, hashed, shorter_of(level, sizeof hashed));
}

/* h = H and e = S0 + 256^l, both modulo q. */
static ECC99_NOINLINE void read_numbers(ecc99_scalar *h, ecc99_scalar *e, const uint8_t *digest,
                                        const uint8_t *s0, const ecc99_sig_setting *setting)
{
    const size_t level = ecc99_bign_level(setting->curve), len = setting->hash->digest_size;
    uint8_t big_endian[NUMBER_ROOM];

    ecc99_reverse(big_endian, digest, len);
    ecc99_scalar_reduce(h, big_endian, len, setting->curve);
    big_endian[0] = 1;
    ecc99_reverse(big_endian + 1, s0, level);
    ecc99_scalar_reduce(e, big_endian, 1 + level, setting->curve);
}

#if !ECC99_VERIFY_ONLY
/* The caller has done steps 1 and 2. Every nonce gives a signature, since S1 may be 0. */
ecc99_status ecc99_bign_sign(ecc99_signing *signing)
{
    const ecc99_sig_setting *setting = &signing->signer.setting;
    const ecc99_curve *curve = setting->curve;
    uint8_t *s0 = signing->sig, *s1_bytes = s0 + ecc99_bign_level(curve);
    ecc99_scalar h, e, s1;

    /* Steps 3 and 4 */
    ecc99_compute_nonce_point(signing);
    hash_point(s0, &signing->point, signing->digest, setting);

    /* Step 5 */
    read_numbers(&h, &e, signing->digest, s0, setting);
    ecc99_scalar_negate(&e, &e, curve);
    ecc99_schnorr_solve(&s1, &e, signing);
    ecc99_scalar_sub(&s1, &s1, &h, curve);

    /* Step 6 */
    (void)ecc99_signature_part_encode(s1_bytes, &s1, curve);
    ecc99_reverse(s1_bytes, s1_bytes, ecc99_modulus_size(&curve->n));
    return ECC99_OK;
}
#endif

/* The caller has done steps 1 and 4. */
ecc99_status ecc99_bign_check(const ecc99_sig_setting *setting, const uint8_t *digest,
                              const uint8_t *sig)
{
    const ecc99_curve *curve = setting->curve;
    const size_t level = ecc99_bign_level(curve);
    uint8_t bytes[ECC99_MAX_CURVE_SIZE];
    ecc99_scalar h, e, s1;
    ecc99_affine r;

    /* Steps 2 and 3 */
    ecc99_reverse(bytes, sig + level, ecc99_modulus_size(&curve->n));
    if (!ecc99_scalar_decode(&s1, bytes, curve))
        return ECC99_ERR_SIGNATURE_RANGE;

    /* Steps 5 and 6 */
    read_numbers(&h, &e, digest, sig, setting);
    ecc99_scalar_add(&s1, &s1, &h, curve);
    if (!ecc99_key_mul2(&r, &s1, &e, setting->public_key))
        return ECC99_ERR_SIGNATURE;

    /* Steps 7 and 8 */
    hash_point(bytes, &r, digest, setting);
    return ecc99_equal(bytes, sig, level) ? ECC99_OK : ECC99_ERR_SIGNATURE;
}

#endif
