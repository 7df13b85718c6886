/* The steps that all signing calls share. */
#include "sig/signing.h"

#include "keys/key_checksum.h"
#include "sig/setting.h"

#if !ECC99_VERIFY_ONLY

/* About one nonce in n gives no valid signature, so only a toy curve ever needs a second
 * attempt. */
#define MAX_ATTEMPTS 64

static uint32_t checksum(const ecc99_signer *signer)
{
    const ecc99_sig_setting *setting = &signer->setting;
    uint32_t sum = ecc99_private_key_checksum(signer->key, setting->curve, setting->algorithm);

    return ecc99_checksum(sum, setting->context, setting->context_len);
}

void ecc99_signer_record_checksum(ecc99_signer *signer)
{
#if ECC99_ANY_KEEPS_PUBLIC_KEY
    const ecc99_sig_setting *setting = &signer->setting;

    /* Start from the checksum that the import stored, so that any change to the key since its
     * import is detected: see keys/key_checksum.h. */
    if (setting->algorithm->keeps_public_key) {
        signer->checksum =
            ecc99_checksum(signer->key->checksum, setting->context, setting->context_len);
        return;
    }
#endif
    signer->checksum = checksum(signer);
}

ecc99_status ecc99_signer_check_key(const ecc99_signer *signer)
{
    int unchanged = signer->key->algorithm == signer->setting.algorithm &&
                    signer->key->curve == signer->setting.curve &&
                    ecc99_checksums_equal(checksum(signer), signer->checksum);

    return unchanged ? ECC99_OK : ECC99_ERR_KEY_CHANGED;
}

void ecc99_signing_prepare(ecc99_signing *signing, const ecc99_private_key *key,
                           const ecc99_hash *hash)
{
    ecc99_wipe(signing, sizeof *signing);
    signing->signer.key = key;
    signing->signer.setting.curve = key->curve;
    signing->signer.setting.algorithm = key->algorithm;
    signing->signer.setting.hash = hash;
    ecc99_signer_record_checksum(&signing->signer);
}

ecc99_status ecc99_signing_start(ecc99_signing *signing, unsigned attempt)
{
#if ECC99_ANY_OID_CONTEXT
    ecc99_sig_setting *setting = &signing->signer.setting;

    /* An OID is read for the nonce and again for the signature. If the caller's memory changed
     * in between, one nonce could sign under two OIDs and reveal the key. So both read a copy. */
    if (ecc99_context_is_oid(setting->algorithm)) {
        ecc99_copy(signing->context, setting->context, setting->context_len);
        setting->context = signing->context;
    }
#endif
    signing->attempt = attempt;
    ecc99_copy(&signing->d, &signing->signer.key->scalar, sizeof signing->d);
    return ecc99_blinder_start(&signing->blinder, signing->signer.key, signing->digest,
                               signing->signer.setting.hash->digest_size);
}

ecc99_status ecc99_sign_in_one_pass(ecc99_signing *signing, const ecc99_sign_ops *ops)
{
    ecc99_status status = ECC99_ERR_NONCE;

    for (unsigned attempt = 0; attempt < MAX_ATTEMPTS && status == ECC99_ERR_NONCE; attempt++) {
        status = ecc99_signing_start(signing, attempt);
        if (status == ECC99_OK && ops->nonce != NULL)
            status = ops->nonce(signing);
        if (status != ECC99_OK)
            return status;
        status = ops->sign(signing);
    }
    return status != ECC99_OK ? status : ecc99_signing_confirm(signing, ops);
}

#if ECC99_BLINDING
/* The message cannot be hashed again here, so the fault check reuses the signer's digest. That is
 * the digest which a verifier would compute, provided that both hash the same bytes ahead of the
 * message. This function checks that they do. */
static ecc99_status compare_prefixes(const ecc99_signing *signing, const ecc99_sign_ops *ops,
                                     const ecc99_sig_setting *setting)
{
    uint8_t signers[ECC99_MAX_DIGEST_SIZE], verifiers[ECC99_MAX_DIGEST_SIZE];
    ecc99_hash_ctx ctx;

    ecc99_hash_start(&ctx, setting->hash);
    ops->challenge_prefix(&ctx, setting, &signing->point);
    if (ecc99_hash_finish(signers, &ctx) != ECC99_OK)
        return ECC99_ERR_HASH;
    if (ecc99_start_with_prefix(&ctx, setting, signing->sig) != ECC99_OK)
        return ECC99_ERR_FAULT;
    if (ecc99_hash_finish(verifiers, &ctx) != ECC99_OK)
        return ECC99_ERR_HASH;
    if (ecc99_equal(signers, verifiers, setting->hash->digest_size))
        return ECC99_OK;
    return ecc99_is_engine(setting->hash) ? ECC99_ERR_HASH : ECC99_ERR_FAULT;
}

/* Signing a message deterministically always uses the same nonce. One correct and one faulty
 * signature with the same nonce reveal the key, so the signature is verified before it is
 * released. */
static ECC99_NOINLINE ecc99_status check_for_faults(const ecc99_signing *signing,
                                                    const ecc99_sign_ops *ops)
{
    const ecc99_verify_ops *verifier = ops->verifier;
    ecc99_sig_setting setting;
    ecc99_public_key public_key;
    ecc99_status status = ecc99_public_key_derive(&public_key, signing->signer.key);

    setting = signing->signer.setting;
    setting.public_key = &public_key;
    if (status == ECC99_OK && ops->challenge_prefix != NULL)
        status = compare_prefixes(signing, ops, &setting);
    if (status != ECC99_OK)
        return status;
    if (verifier == NULL)
        verifier = ecc99_verify_ops_of(setting.algorithm);
    status = verifier->check(&setting, signing->digest, signing->sig);
    return status == ECC99_OK || status == ECC99_ERR_HASH ? status : ECC99_ERR_FAULT;
}
#endif

ecc99_status ecc99_signing_confirm(const ecc99_signing *signing, const ecc99_sign_ops *ops)
{
    ecc99_status status = ecc99_signer_check_key(&signing->signer);

#if ECC99_BLINDING
    if (status == ECC99_OK && signing->fresh == NULL)
        status = check_for_faults(signing, ops);
#endif
    (void)ops;
    return status;
}

ecc99_status ecc99_signing_end(uint8_t *sig, size_t sig_size, size_t *sig_len,
                               ecc99_signing *signing, size_t len, ecc99_status status)
{
    status = ecc99_deliver(sig, sig_size, sig_len, signing->sig, len, status);
    ecc99_wipe(signing, sizeof *signing);
    return status;
}

#endif
