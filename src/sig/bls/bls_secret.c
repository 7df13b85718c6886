/* Deriving BLS private keys, and proving their possession. Sections and steps are those of
 * draft-irtf-cfrg-bls-signature-04, except where EIP-2333 is named. */
#include "sig/bls/bls_internal.h"
#include "sig/signing.h"
#include "sig/signing_wipers.h"
#include "words/fault_checks.h"

#include <ecc99/hkdf.h>

#if ECC99_ANY_BLS && !ECC99_VERIFY_ONLY

#define DIGEST ECC99_BLS_DIGEST_SIZE
#define MIN_SECRET 32
#define MAX_INFO 256
#define LAMPORT_PIECES 255

/* KeyGen (section 2.3), steps 2 to 8. secret is the draft's IKM, and info its key_info. The first
 * round uses the caller's salt as it is, as version 05 does, so step 4 comes at the end of the
 * loop. */
static ECC99_NOINLINE ecc99_status keygen(ecc99_private_key *key, const ecc99_curve *curve,
                                          ecc99_algorithm algorithm, const uint8_t *secret,
                                          size_t secret_len, const uint8_t *salt, size_t salt_len,
                                          const uint8_t *info, size_t info_len)
{
    struct {
        uint8_t salt[DIGEST], hashed_salt[DIGEST], extracted[DIGEST], label[MAX_INFO + 2];
        uint8_t bytes[3 * ECC99_MAX_PAIRING_SIZE / 2 + 1];
        ecc99_hash_ctx ctx;
        ecc99_scalar x;
    } s;
    size_t len;
    ecc99_status status = ecc99_bls_check_suite(curve, algorithm);

    if (key == NULL || secret == NULL || ecc99_missing(salt, salt_len) ||
        ecc99_missing(info, info_len))
        status = ECC99_ERR_ARGUMENT;
    if (status == ECC99_OK && (secret_len < MIN_SECRET || info_len > MAX_INFO))
        status = ECC99_ERR_LENGTH;
    if (status == ECC99_OK && ecc99_looks_stuck(secret, secret_len))
        status = ECC99_ERR_RANDOM_STUCK;
    if (status != ECC99_OK)
        return ecc99_fail(key, sizeof *key, status);

    /* L = ceil(3 * the order's bits / 16), and label = key_info || L in two bytes. */
    len = (3 * (size_t)curve->n.bits + 15) / 16;
    ecc99_copy(s.label, info, info_len);
    s.label[info_len] = 0;
    s.label[info_len + 1] = (uint8_t)len;
    do {
        ecc99_hash_whole(s.hashed_salt, &s.ctx, &ecc99_sha256, salt, salt_len);
        if (salt_len > ecc99_sha256.block_size) { /* HMAC replaces a long key by its digest */
            salt = s.hashed_salt;
            salt_len = DIGEST;
        }

        /* Step 5: PRK = HKDF-Extract(salt, IKM || 0). The zero byte is read from label. */
        ecc99_hmac_start(&s.ctx, &ecc99_sha256, salt, salt_len);
        ecc99_hash_absorb(&s.ctx, secret, secret_len);
        ecc99_hash_absorb(&s.ctx, &s.label[info_len], 1);
        ecc99_hmac_outer(&s.ctx, salt, salt_len);
        ecc99_hash_finish(s.extracted, &s.ctx);

        /* Steps 6 and 7: the key is HKDF-Expand(PRK, label, L) modulo n. */
        status = ecc99_hkdf_expand(s.bytes, len, &ecc99_sha256, s.extracted, DIGEST, s.label,
                                   info_len + 2);
        ecc99_scalar_reduce(&s.x, s.bytes, len, curve);

        /* Step 4, for the next round: salt = H(salt). */
        ecc99_copy(s.salt, s.hashed_salt, DIGEST);
        salt = s.salt;
        salt_len = DIGEST;
        /* Step 3: repeat while the key is zero. A zero is discarded, so this reveals nothing. */
    } while (status == ECC99_OK && ecc99_reveal(ecc99_scalar_zero_mask(&s.x, curve)));

    ecc99_scalar_encode(s.bytes, &s.x, curve);
    if (status == ECC99_OK)
        status =
            ecc99_private_key_import(key, curve, algorithm, s.bytes, ecc99_modulus_size(&curve->n));
    ecc99_wipe(&s, sizeof s);
    return ecc99_zero_if_failed(key, sizeof *key, status);
}

ecc99_status ecc99_bls_keygen_with_salt(ecc99_private_key *key, const ecc99_curve *curve,
                                        ecc99_algorithm algorithm, const uint8_t *secret,
                                        size_t secret_len, const uint8_t *salt, size_t salt_len,
                                        const uint8_t *info, size_t info_len)
{
    return ecc99_wipe_after_signing(
        keygen(key, curve, algorithm, secret, secret_len, salt, salt_len, info, info_len));
}

/* Steps 1 and 4: in version 04, the first salt is the digest of a fixed text. */
ecc99_status ecc99_bls_keygen(ecc99_private_key *key, const ecc99_curve *curve,
                              ecc99_algorithm algorithm, const uint8_t *secret, size_t secret_len,
                              const uint8_t *info, size_t info_len)
{
    static const char text[] = "BLS-SIG-KEYGEN-SALT-";
    uint8_t salt[DIGEST];
    ecc99_hash_ctx ctx;

    ecc99_hash_whole(salt, &ctx, &ecc99_sha256, (const uint8_t *)text, sizeof text - 1);
    return ecc99_bls_keygen_with_salt(key, curve, algorithm, secret, secret_len, salt, sizeof salt,
                                      info, info_len);
}

#ifdef ECC99_WITH_BLS12_381
/* Computes one half of a Lamport key, as EIP-2333's IKM_to_lamport_SK does, and hashes the digest
 * of each piece into public_key. The pieces are the 255 output blocks of HKDF(salt, secret). They
 * are made one at a time, since together they would take 8 KB. */
static void absorb_lamport(ecc99_hash_ctx *public_key, const uint8_t *secret, const uint8_t salt[4])
{
    struct {
        uint8_t extracted[DIGEST], piece[DIGEST], digest[DIGEST];
        ecc99_hash_ctx ctx;
    } s;

    ecc99_hmac_start(&s.ctx, &ecc99_sha256, salt, 4);
    ecc99_hash_absorb(&s.ctx, secret, DIGEST);
    ecc99_hmac_outer(&s.ctx, salt, 4);
    ecc99_hash_finish(s.extracted, &s.ctx);
    for (unsigned i = 1; i <= LAMPORT_PIECES; i++) {
        uint8_t counter = (uint8_t)i;

        ecc99_hmac_start(&s.ctx, &ecc99_sha256, s.extracted, DIGEST);
        ecc99_hash_absorb(&s.ctx, s.piece, i == 1 ? 0 : DIGEST);
        ecc99_hash_absorb(&s.ctx, &counter, 1);
        ecc99_hmac_outer(&s.ctx, s.extracted, DIGEST);
        ecc99_hash_finish(s.piece, &s.ctx);

        ecc99_hash_whole(s.digest, &s.ctx, &ecc99_sha256, s.piece, DIGEST);
        ecc99_hash_absorb(public_key, s.digest, DIGEST);
    }
    ecc99_wipe(&s, sizeof s);
}

/* EIP-2333's child key: KeyGen of the result of parent_SK_to_lamport_PK, whose steps are numbered
 * here. */
static ECC99_NOINLINE ecc99_status derive_child(ecc99_private_key *child,
                                                const ecc99_private_key *parent, uint32_t index)
{
    uint8_t secret[DIGEST], salt[4];
    ecc99_hash_ctx ctx;
    ecc99_status status;

    /* Steps 0 and 1: the index is the salt, and the parent key is the secret. */
    for (size_t i = 0; i < 4; i++)
        salt[i] = (uint8_t)(index >> (24 - 8 * i));
    ecc99_scalar_encode(secret, &parent->scalar, parent->curve);

    /* Steps 2, 5 and 6: the first half of the Lamport key comes from the secret. */
    ecc99_hash_start(&ctx, &ecc99_sha256);
    absorb_lamport(&ctx, secret, salt);

    /* Steps 3, 4 and 7: the second half comes from the secret's complement. */
    for (size_t i = 0; i < DIGEST; i++)
        secret[i] = (uint8_t)~secret[i];
    absorb_lamport(&ctx, secret, salt);

    /* Step 8: the digest of the whole Lamport public key. */
    ecc99_hash_finish(secret, &ctx);
    status = ecc99_bls_keygen(child, parent->curve, parent->algorithm, secret, DIGEST, NULL, 0);
    ecc99_wipe(secret, sizeof secret);
    return status;
}
#endif

ecc99_status ecc99_bls_derive_child(ecc99_private_key *child, const ecc99_private_key *parent,
                                    uint32_t index)
{
    if (child == NULL || parent == NULL)
        return ecc99_fail(child, sizeof *child, ECC99_ERR_ARGUMENT);
    if (parent->algorithm == NULL || !ecc99_is_bls(parent->algorithm))
        return ecc99_fail(child, sizeof *child, ECC99_ERR_WRONG_ALGORITHM);
#ifdef ECC99_WITH_BLS12_381
    if (parent->curve->pairing == ECC99_PAIRING_bls12_381)
        return ecc99_wipe_after_signing(derive_child(child, parent, index));
#endif
    (void)index;
    return ecc99_fail(child, sizeof *child, ECC99_ERR_UNSUPPORTED);
}

/* PopProve (section 3.3.2). A proof of possession is a signature of the public key, under a
 * separate domain separation tag. prove() does step 1, which derives the public key, and
 * sign_proof() steps 2 to 4. */

static size_t proof_size_for(const ecc99_sig_setting *setting)
{
    return ecc99_compressed_size(ecc99_bls_sig_group(setting->algorithm),
                                 ecc99_pairing_of(setting->curve));
}

static ecc99_status sign_proof(ecc99_signing *signing)
{
    ecc99_bls_sign(signing->sig, signing->signer.key, signing->digest, ECC99_BLS_PROOF,
                   &signing->blinder);
    return ECC99_OK;
}

/* The signer's digest came from its own computation of the public key, which a fault may have
 * changed. So the check hashes the public key again, as a verifier would. */
static ecc99_status check_proof(const ecc99_sig_setting *setting, const uint8_t *signers_digest,
                                const uint8_t *proof)
{
    uint8_t digest[DIGEST];

    (void)signers_digest;
    ecc99_bls_proof_digest(digest, setting->public_key);
    return ecc99_bls_check(setting->public_key, digest, proof, proof_size_for(setting),
                           ECC99_BLS_PROOF);
}

static const ecc99_verify_ops proof_verifier = {.check = check_proof};
static const ecc99_sign_ops proof_ops = {.sign = sign_proof,
                                         .verifier = ECC99_BLINDING ? &proof_verifier : NULL};

static ECC99_NOINLINE ecc99_status prove(uint8_t *proof, size_t proof_size, size_t *proof_len,
                                         const ecc99_private_key *key)
{
    ecc99_public_key public_key;
    ecc99_signing signing;
    ecc99_status status = ECC99_ERR_WRONG_ALGORITHM;

    if (proof == NULL || proof_len == NULL || key == NULL)
        status = ECC99_ERR_ARGUMENT;
    else if (key->algorithm != NULL && ecc99_is_bls(key->algorithm) &&
             key->algorithm->options & ECC99_BLS_NEEDS_PROOF)
        status = ecc99_public_key_derive(&public_key, key);
    if (status != ECC99_OK)
        return ecc99_fail_output(proof, proof_size, proof_len, status);

    ecc99_signing_prepare(&signing, key, &ecc99_sha256);
    ecc99_bls_proof_digest(signing.digest, &public_key);
    status = ecc99_sign_in_one_pass(&signing, &proof_ops);
    return ecc99_signing_end(proof, proof_size, proof_len, &signing,
                             proof_size_for(&signing.signer.setting), status);
}

ecc99_status ecc99_bls_prove_possession(uint8_t *proof, size_t proof_size, size_t *proof_len,
                                        const ecc99_private_key *key)
{
    return ecc99_wipe_after_signing(prove(proof, proof_size, proof_len, key));
}

#endif
