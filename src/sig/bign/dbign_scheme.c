/* DBIGN: the signature of STB 34.101.45 with the deterministic nonce of its section 6.3, whose step
 * numbers these are. The nonce is the message's digest H, enciphered under a secret key:
 *
 * 1. t is any extra input: here, the bytes that follow the OID in the context
 * 2. theta = belt-hash(OID of the hash || d || t)
 * 3. split H into n blocks of 16 bytes, r1 to rn
 * 4. for i = 1, 2, ...:  s = r1 ^ ... ^ r(n-1)
 *                        r1, ..., rn = r2, ..., r(n-1), E(s, theta) ^ rn ^ i, s
 *    until i is a multiple of 2n, and r1 || ... || rn is a number in [1, q)
 *
 * The standard has only digests as long as the order. For the other sizes, as in libecc, n is the
 * number of whole blocks in the digest, but at least 2, and the number is cut to the bits of q. */
#include "sig/bign/bign.h"

#include "hash/functions/belt_block.h"
#include "hash/hash_wipers.h"

#ifdef ECC99_WITH_DBIGN

#if !ECC99_VERIFY_ONLY

#define BLOCK_SIZE 16
#define BLOCK_BITS 128

/* At least half of the candidates are in range. */
#define MAX_CANDIDATES 256

/* Every secret of the derivation, to be wiped at once. bytes holds the key, then each candidate. */
typedef struct {
    uint32_t theta[ECC99_BELT_KEY_WORDS], s[ECC99_BELT_BLOCK_WORDS];
    uint8_t r[ECC99_MAX_DIGEST_SIZE], bytes[ECC99_MAX_CURVE_SIZE];
} workspace;

static size_t block_count(const ecc99_hash *hash)
{
    return hash->digest_size < 2 * BLOCK_SIZE ? 2 : hash->digest_size / BLOCK_SIZE;
}

/* A nonce with fewer bits than the order would reveal the key after a few signatures. */
static ecc99_status check_setting(const ecc99_sig_setting *setting)
{
    if (setting->curve->n.bits > BLOCK_BITS * block_count(setting->hash))
        return ECC99_ERR_UNSUPPORTED;
    return ecc99_bign_check_context(setting);
}

/* Step 2. d is little-endian, and cut to 2l bytes. The digest passes through w->r. */
static ECC99_NOINLINE void derive_theta(workspace *w, const ecc99_signing *signing)
{
    const ecc99_sig_setting *setting = &signing->signer.setting;
    const size_t oid_size = ecc99_bign_oid_size(setting);
    const ecc99_bytes parts[3] = {{setting->context, oid_size},
                                  {w->bytes, 2 * ecc99_bign_level(setting->curve)},
                                  {setting->context + oid_size, setting->context_len - oid_size}};

    ecc99_scalar_encode(w->bytes, &signing->d, setting->curve);
    ecc99_reverse(w->bytes, w->bytes, ecc99_modulus_size(&setting->curve->n));
    (void)ecc99_hash_parts(w->r, &ecc99_belt_hash, parts, ECC99_COUNT(parts));
    for (size_t j = 0; j < ECC99_BELT_KEY_WORDS; j++)
        w->theta[j] = load_le32(w->r + 4 * j);
}

/* Round i of step 4, on n blocks. */
static void run_round(workspace *w, size_t n, unsigned i)
{
    uint8_t *last = w->r + BLOCK_SIZE * (n - 1), *second_last = last - BLOCK_SIZE;

    for (size_t j = 0; j < ECC99_BELT_BLOCK_WORDS; j++) {
        w->s[j] = 0;
        for (const uint8_t *block = w->r; block != last; block += BLOCK_SIZE)
            w->s[j] ^= load_le32(block + 4 * j);
    }
    for (uint8_t *byte = w->r; byte != last; byte++)
        *byte = byte[BLOCK_SIZE];
    for (size_t j = 0; j < ECC99_BELT_BLOCK_WORDS; j++)
        store_le32(last + 4 * j, w->s[j]);
    ecc99_belt_encrypt(w->s, w->theta);
    w->s[0] ^= i;
    for (size_t j = 0; j < ECC99_BELT_BLOCK_WORDS; j++)
        store_le32(second_last + 4 * j, load_le32(second_last + 4 * j) ^ w->s[j]);
}

/* Sets k to as many low bits of r as q has, and returns whether k is in [1, q). */
static ecc99_mask take_candidate(ecc99_scalar *k, workspace *w, const ecc99_curve *curve)
{
    const size_t size = ecc99_modulus_size(&curve->n);
    ecc99_mask is_below;

    ecc99_reverse(w->bytes, w->r, size);
    w->bytes[0] &= (uint8_t)(0xffu >> (8 * size - curve->n.bits));
    is_below = ecc99_scalar_decode(k, w->bytes, curve);
    return is_below & ecc99_mask_not(ecc99_scalar_zero_mask(k, curve));
}

/* Steps 3 and 4.
 *
 * After a candidate that is out of range, the standard runs 2n more rounds and libecc only one. On
 * the standard's curves that happens about once in 2^128. Elsewhere libecc's rule is followed where
 * it is safe, which is when the candidate's top block is rn: the next round hides that block under
 * the cipher. Any other top block is only moved down, and would carry into the next candidate the
 * large value that got it rejected. That bias can reveal the key. */
static ECC99_NOINLINE ecc99_status encipher_digest(ecc99_signing *signing, workspace *w)
{
    const ecc99_sig_setting *setting = &signing->signer.setting;
    const size_t n = block_count(setting->hash);
    const int top_block_is_last = setting->curve->n.bits > BLOCK_BITS * (n - 1);
    size_t rounds = 2 * n;
    unsigned i = 0;

    ecc99_wipe(w->r, sizeof w->r);
    ecc99_copy(w->r, signing->digest, setting->hash->digest_size);
    for (unsigned tried = 0; tried < MAX_CANDIDATES; tried++) {
        for (size_t round = 0; round < rounds; round++)
            run_round(w, n, ++i);
        /* Branching on the range is safe: a rejected candidate is discarded. */
        if (ecc99_reveal(take_candidate(&signing->k, w, setting->curve)))
            return ECC99_OK;
        if (top_block_is_last)
            rounds = 1;
    }
    return ECC99_ERR_NONCE;
}

static ecc99_status nonce(ecc99_signing *signing)
{
    workspace w;
    ecc99_status status;

    derive_theta(&w, signing);
    status = encipher_digest(signing, &w);
    ecc99_wipe(&w, sizeof w);
    ecc99_wipe_hmac_stack(); /* it reaches past a hash context, a few buffers and a hash */
    return status;
}

const ecc99_sign_ops ecc99_dbign_sign_ops = {
    .check_setting = check_setting, .nonce = nonce, .sign = ecc99_bign_sign};
ECC99_DEFINE_NUMBER_KEYS(dbign);
#endif

const ecc99_verify_ops ecc99_dbign_verify_ops = ECC99_BIGN_VERIFY_OPS;

ECC99_SIGNATURE_SCHEME(dbign, dbign, .needs_context = 1, .context_is_oid = 1, .has_bign_files = 1,
                       .options = ECC99_BIGN_TAKES_EXTRA_INPUT);

#endif
