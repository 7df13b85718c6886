#include "workspace.h"

static void use_raw_keys(workspace *w, party *p, ecc99_algorithm algorithm,
                         const ecc99_curve *curve)
{
    /* A fresh key tells the length of the fixed one. */
    MUST(ecc99_private_key_generate(&p->key, curve, algorithm));
    MUST(ecc99_private_key_export(OUT(w->out), &p->key));
    MUST(ecc99_private_key_import(&p->key, curve, algorithm, w->message.data, w->out.len));
    MUST(ecc99_public_key_derive(&p->public_key, &p->key));
    RECORD(w, ecc99_public_key_export(OUT(w->out), &p->public_key));
    MUST(ecc99_public_key_import(&p->public_key, curve, algorithm, IN(w->out)));
    if (algorithm == ECC99_ALG_ECDSA) {
        RECORD(w, ecc99_public_key_export_compressed(OUT(w->out), &p->public_key));
        MUST(ecc99_public_key_import_compressed(&p->public_key, curve, algorithm, IN(w->out)));
    }
}

static void sign_in_two_passes(workspace *w, const party *p)
{
    ecc99_two_pass_ctx ctx;

    MUST(ecc99_two_pass_init_deterministic(&ctx, &p->key, &p->params));
    MUST(ecc99_two_pass_update(&ctx, IN(w->message)));
    MUST(ecc99_two_pass_rewind(&ctx));
    MUST(ecc99_two_pass_update(&ctx, IN(w->message)));
    RECORD(w, ecc99_two_pass_final(OUT(w->out), &ctx));
}

static void use_streams(workspace *w, const party *p)
{
    ecc99_sign_ctx signer;
    ecc99_verify_ctx verifier;

    if (ecc99_sign_init(&signer, &p->key, &p->params) == ECC99_ERR_NEEDS_TWO_PASSES) {
        sign_in_two_passes(w, p);
    } else {
        MUST(ecc99_sign_update(&signer, IN(w->message)));
        RECORD(w, ecc99_sign_final_deterministic(OUT(w->out), &signer));
        MUST(ecc99_sign_init(&signer, &p->key, &p->params));
        MUST(ecc99_sign_update(&signer, IN(w->message)));
        MUST(ecc99_sign_final(OUT(w->out), &signer));
    }
    MUST(ecc99_verify_init(&verifier, &p->public_key, &p->params, IN(w->out)));
    MUST(ecc99_verify_update(&verifier, IN(w->message)));
    MUST(ecc99_verify_final(&verifier));
}

static void use_ecdsa(workspace *w, const party *p)
{
    const ecc99_hash *hash = p->params.hash;
    const uint8_t *digest = w->message.data;
    uint32_t verdict;

    RECORD(w, ecc99_ecdsa_sign_deterministic(OUT(w->out), &p->key, hash, IN(w->message)));
    MUST(ecc99_ecdsa_sign(OUT(w->out), &p->key, hash, IN(w->message)));
    MUST(ecc99_ecdsa_verify(&p->public_key, hash, IN(w->message), IN(w->out)));
    RECORD(w, ecc99_ecdsa_sign_digest_deterministic(OUT(w->out), &p->key, hash, digest, 32));
    MUST(ecc99_ecdsa_sign_digest(OUT(w->out), &p->key, hash, digest, 32));
    MUST(ecc99_signature_to_der(OUT(w->other), p->key.curve, IN(w->out)));
    MUST(ecc99_signature_from_der(OUT(w->out), p->key.curve, IN(w->other)));
    MUST(ecc99_ecdsa_make_low_s(IN(w->out), p->key.curve));
    MUST(ecc99_ecdsa_verify_digest(&p->public_key, digest, 32, IN(w->out)));
    MUST(ecc99_ecdsa_verdict(&verdict, &p->public_key, digest, 32, IN(w->out)));
}

/* A curve with a large cofactor has no recovery ids. */
static void use_recovery(workspace *w, const party *p)
{
    const ecc99_hash *hash = p->params.hash;
    const uint8_t *digest = w->message.data;
    ecc99_public_key recovered;

    if (ecc99_curve_field_size(p->key.curve) > ecc99_curve_order_size(p->key.curve))
        return;
    MUST(ecc99_ecdsa_sign_recoverable(OUT(w->out), &p->key, hash, digest, 32));
    RECORD(w, ecc99_ecdsa_sign_recoverable_deterministic(OUT(w->out), &p->key, hash, digest, 32));
    MUST(ecc99_ecdsa_recover(&recovered, p->key.curve, digest, 32, IN(w->out)));
    RECORD(w, ecc99_public_key_export(OUT(w->out), &recovered));
}

static void use_sm2(workspace *w, const party *p)
{
    const uint8_t *digest = w->message.data;

    RECORD(w, ecc99_sm2_sign_digest_deterministic(OUT(w->out), &p->key, &p->params, digest, 32));
    MUST(ecc99_sm2_sign_digest(OUT(w->out), &p->key, &p->params, digest, 32));
    MUST(ecc99_sm2_verify_digest(&p->public_key, &p->params, digest, 32, IN(w->out)));
}

/* w->out is a signature of the message. */
static void use_batch(workspace *w, const party *p)
{
    const ecc99_batch_item item = {&p->public_key, IN(w->message), IN(w->out)};

    MUST(ecc99_batch_verify(&item, 1, &p->params, w->other.data, ROOM));
}

/* Expects a signature of the message in w->out. Prepares a copy of the key, because the table's
 * buffer is reused afterwards. */
static void use_table(workspace *w, const party *p)
{
    ecc99_public_key key = p->public_key;

    MUST(ecc99_public_key_table(OUT(w->other), &key, ECC99_MIN_TABLE_WIDTH));
    MUST(ecc99_public_key_prepare(&key, IN(w->other)));
    MUST(ecc99_verify(&key, &p->params, IN(w->message), IN(w->out)));
}

void use_scheme(workspace *w, const ecc99_algorithm_info *scheme, const ecc99_curve *curve)
{
    const ecc99_algorithm algorithm = scheme->algorithm;
    const ecc99_hash *own_hash = ecc99_algorithm_hash(algorithm);
    uint32_t verdict;
    party p;

    use_raw_keys(w, &p, algorithm, curve);
    if ((scheme->flags & ECC99_ALGORITHM_SIGNS) == 0) {
        RECORD(w, ecc99_ecdh(OUT(w->out), &p.key, &p.public_key));
        return;
    }
    p.params.hash = own_hash != NULL ? own_hash : &ecc99_sha256;
    p.params.context = w->message.data;
    p.params.context_len = ecc99_algorithm_max_context(algorithm) != 0 ? CONTEXT_SIZE : 0;
#if ECC99_ANY_BIGN
    if (algorithm == ECC99_ALG_BIGN || algorithm == ECC99_ALG_DBIGN) {
        /* The message begins with the OID, so that the context is as misaligned as the message.
         * DBIGN needs a digest as long as the order. */
        w->message.data[0] = 6;
        w->message.data[1] = CONTEXT_SIZE - 2;
        p.params.hash = &ecc99_shake256;
    }
#endif
    RECORD(w, ecc99_sign_deterministic(OUT(w->out), &p.key, &p.params, IN(w->message)));
    MUST(ecc99_sign(OUT(w->out), &p.key, &p.params, IN(w->message)));
    MUST(ecc99_verify(&p.public_key, &p.params, IN(w->message), IN(w->out)));
    if (algorithm == ECC99_ALG_ED25519)
        MUST(ecc99_ed25519_verdict(&verdict, &p.public_key, IN(w->message), IN(w->out)));
    use_streams(w, &p);

    if (algorithm == ECC99_ALG_ED25519 || algorithm == ECC99_ALG_BIP340)
        use_batch(w, &p);
    if (algorithm == ECC99_ALG_ED25519 || algorithm == ECC99_ALG_ECDSA)
        use_table(w, &p);
    if (algorithm == ECC99_ALG_ECDSA) {
        use_ecdsa(w, &p);
        use_recovery(w, &p);
    }
    if (algorithm == ECC99_ALG_SM2)
        use_sm2(w, &p);
    if (algorithm == ECC99_ALG_BLS_MINPK_POP || algorithm == ECC99_ALG_BLS_MINSIG_POP)
        use_bls(w, &p);
    if ((algorithm == ECC99_ALG_ECDSA || algorithm == ECC99_ALG_ED25519) &&
        ecc99_libecc_curve_id(curve, algorithm) != 0) {
        use_key_files(w, &p);
        use_images(w, &p);
    }
}
