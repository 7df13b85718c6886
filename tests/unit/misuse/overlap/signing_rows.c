/* Rows for signing and verifying. */
#include "../../helpers/each_scheme.h"
#include "overlap_rows.h"

static const party *signer;

/* The signer's parameters, with their context's bytes as an argument of the row. */
static const ecc99_sig_params *params_with_context(void)
{
    static ecc99_sig_params params;

    params = signer->params;
    if (params.context_len != 0)
        params.context = BYTES_AT(params.context, params.context_len);
    return &params;
}

#define KEY OBJECT(signer->key)
#define PARAMS OBJECT(signer->params)

static void signing(party *p)
{
    signer = p;
    RIGHT(ecc99_sign_deterministic(ROOM(SIG_ROOM), &p->key, &p->params, BYTES(long_text, 32)));
    RIGHT_OR_REFUSED(ecc99_sign_deterministic(ROOM(SIG_ROOM), KEY, PARAMS, long_text, 32));
    RIGHT(ecc99_sign(ROOM(SIG_ROOM), &p->key, params_with_context(), MESSAGE));
    RIGHT_OR_REFUSED(ecc99_sign(ROOM(SIG_ROOM), KEY, PARAMS, long_text, 32));
}

static void start_signing(void *ctx)
{
    CHECK_OK(ecc99_sign_init(ctx, &signer->key, &signer->params));
}

static ecc99_status end_signing(void)
{
    return ecc99_sign_final_deterministic(OUT(sequel), laid_context());
}

#define SIGNING LIVE_CONTEXT(ecc99_sign_ctx, start_signing)

static void signing_in_pieces(party *p)
{
    ecc99_sign_ctx apart;

    signer = p;
    RIGHT_OR_REFUSED(
        THEN(ecc99_sign_init(NEW_CONTEXT(ecc99_sign_ctx), KEY, PARAMS), end_signing()));
    RIGHT_OR_REFUSED(THEN(ecc99_sign_init(NEW_CONTEXT(ecc99_sign_ctx), KEY, params_with_context()),
                          end_signing()));
    RIGHT_OR_REFUSED(THEN(ecc99_sign_update(SIGNING, MESSAGE), end_signing()));
    RIGHT_OR_REFUSED(ecc99_sign_final(ROOM(SIG_ROOM), SIGNING));
    RIGHT_OR_REFUSED(ecc99_sign_final_deterministic(ROOM(SIG_ROOM), SIGNING));
    RIGHT_OR_REFUSED(
        THEN(ecc99_sign_init(&apart, KEY, &p->params), ecc99_sign_final(ROOM(SIG_ROOM), &apart)));
}

static void start_first_pass(void *ctx)
{
    CHECK_OK(ecc99_two_pass_init(ctx, &signer->key, &signer->params));
}

static void start_second_pass(void *ctx)
{
    start_first_pass(ctx);
    CHECK_OK(ecc99_two_pass_rewind(ctx));
}

static ecc99_status end_both_passes(void)
{
    CHECK_OK(ecc99_two_pass_rewind(laid_context()));
    return ecc99_two_pass_final(OUT(sequel), laid_context());
}

static ecc99_status end_with_the_message(void)
{
    CHECK_OK(ecc99_two_pass_rewind(laid_context()));
    CHECK_OK(ecc99_two_pass_update(laid_context(), long_text, 200));
    return ecc99_two_pass_final(OUT(sequel), laid_context());
}

#define NEW_PASSES NEW_CONTEXT(ecc99_two_pass_ctx)

static void signing_in_two_passes(party *p)
{
    signer = p;
    RIGHT_OR_REFUSED(THEN(ecc99_two_pass_init(NEW_PASSES, KEY, PARAMS), end_both_passes()));
    RIGHT_OR_REFUSED(THEN(ecc99_two_pass_init_deterministic(NEW_PASSES, KEY, params_with_context()),
                          end_both_passes()));
    RIGHT_OR_REFUSED(
        THEN(ecc99_two_pass_update(LIVE_CONTEXT(ecc99_two_pass_ctx, start_first_pass), MESSAGE),
             end_with_the_message()));
    RIGHT_OR_REFUSED(
        ecc99_two_pass_final(ROOM(SIG_ROOM), LIVE_CONTEXT(ecc99_two_pass_ctx, start_second_pass)));
}

static buffer empty_message_sig;

static void start_verifying(void *ctx)
{
    CHECK_OK(ecc99_verify_init(ctx, &signer->public_key, &signer->params, IN(empty_message_sig)));
}

static void verifying_in_pieces(party *p)
{
    signer = p;
    CHECK_OK(ecc99_sign_deterministic(OUT(empty_message_sig), &p->key, &p->params, NULL, 0));
    RIGHT_OR_REFUSED(THEN(ecc99_verify_init(NEW_CONTEXT(ecc99_verify_ctx), OBJECT(p->public_key),
                                            PARAMS, DATA(empty_message_sig)),
                          ecc99_verify_final(laid_context())));
    RIGHT_OR_REFUSED(THEN(ecc99_verify_init(NEW_CONTEXT(ecc99_verify_ctx), &p->public_key,
                                            params_with_context(), DATA(empty_message_sig)),
                          ecc99_verify_final(laid_context())));
    RIGHT_OR_REFUSED(ecc99_verify_update(LIVE_CONTEXT(ecc99_verify_ctx, start_verifying), MESSAGE));
}

#ifdef ECC99_WITH_ECDSA
static void ecdsa(party *p)
{
    const ecc99_hash *own = p->params.hash;
    buffer sig;

    signer = p;
    RIGHT(ecc99_ecdsa_sign_digest(ROOM(SIG_ROOM), KEY, own, BYTES(long_text, own->digest_size)));
    RIGHT(ecc99_ecdsa_sign_digest_deterministic(ROOM(SIG_ROOM), KEY, own,
                                                BYTES(long_text, own->digest_size)));
    RIGHT(ecc99_ecdsa_sign(ROOM(SIG_ROOM), KEY, own, MESSAGE));
    RIGHT(ecc99_ecdsa_sign_deterministic(ROOM(SIG_ROOM), KEY, own, MESSAGE));
    CHECK_OK(ecc99_ecdsa_sign_digest(OUT(sig), &p->key, own, long_text, own->digest_size));
    RIGHT(ecc99_ecdsa_verdict(NEW(uint32_t), OBJECT(p->public_key),
                              BYTES(long_text, own->digest_size), DATA(sig)));
}

static void ecdsa_recovery(party *p)
{
    const ecc99_hash *own = p->params.hash;
    size_t len = own->digest_size;
    buffer sig;

    signer = p;
    if (ecc99_ecdsa_sign_recoverable(OUT(sig), &p->key, own, long_text, len) ==
        ECC99_ERR_UNSUPPORTED) {
        CHECK(ecc99_curve_field_size(p->curve) > ecc99_curve_order_size(p->curve));
        return;
    }
    RIGHT(ecc99_ecdsa_sign_recoverable(ROOM(SIG_ROOM + 1), KEY, own, BYTES(long_text, len)));
    RIGHT(ecc99_ecdsa_sign_recoverable_deterministic(ROOM(SIG_ROOM + 1), KEY, own,
                                                     BYTES(long_text, len)));
    RIGHT(ecc99_ecdsa_recover(NEW(ecc99_public_key), p->curve, BYTES(long_text, len), DATA(sig)));
}
#endif

#ifdef ECC99_WITH_ED25519
static void ed25519(void)
{
    party p = party_on(&ecc99_edwards25519, ECC99_ALG_ED25519);
    buffer sig;

    CHECK_OK(ecc99_sign_deterministic(OUT(sig), &p.key, &p.params, long_text, 32));
    RIGHT(ecc99_ed25519_verdict(NEW(uint32_t), OBJECT(p.public_key), BYTES(long_text, 32),
                                DATA(sig)));
}
#endif

#ifdef ECC99_WITH_SM2
static void sm2(party *p)
{
    size_t len = p->params.hash->digest_size;

    signer = p;
    RIGHT_OR_REFUSED(
        THEN(ecc99_sm2_digest_init(NEW_CONTEXT(ecc99_hash_ctx), OBJECT(p->public_key), PARAMS),
             ecc99_hash_final(OUT(sequel), laid_context())));
    RIGHT(ecc99_sm2_sign_digest(ROOM(SIG_ROOM), KEY, PARAMS, BYTES(long_text, len)));
    RIGHT(ecc99_sm2_sign_digest_deterministic(ROOM(SIG_ROOM), KEY, PARAMS, BYTES(long_text, len)));
}
#endif

#if ECC99_ANY_BATCH
static void batches(party *p)
{
    size_t size = ecc99_batch_scratch_size(p->curve, 1);
    ecc99_batch_item item, laid;
    buffer sig;

    signer = p;
    CHECK_OK(ecc99_sign_deterministic(OUT(sig), &p->key, &p->params, long_text, 200));
    item.key = &p->public_key;
    item.message = long_text;
    item.message_len = 200;
    item.sig = sig.data;
    item.sig_len = sig.len;
    laid = item;
    RIGHT_OR_REFUSED(ecc99_batch_verify(OBJECT(item), 1, PARAMS, SCRATCH(size), size));
    RIGHT_OR_REFUSED((laid.key = OBJECT(p->public_key), laid.message = BYTES_AT(long_text, 200),
                      laid.sig = BYTES_AT(sig.data, sig.len),
                      ecc99_batch_verify(&laid, 1, params_with_context(), SCRATCH(size), size)));
}
#endif

#if ECC99_ANY_BLS
static ecc99_bls_signer signers[2];

static void start_aggregate(void *ctx)
{
    CHECK_OK(ecc99_bls_aggregate_verify_init(ctx, signer->curve, signer->algorithm));
    CHECK_OK(ecc99_bls_aggregate_verify_next(ctx, signers));
}

#define AGGREGATE LIVE_CONTEXT(ecc99_bls_aggregate_ctx, start_aggregate)

static void bls(party *p)
{
    uint8_t sigs[2 * SIG_ROOM];
    party other = *p;
    buffer proof, sig;

    signer = p;
    renew_keys(&other);
    CHECK_OK(ecc99_bls_admit_already_proven(&signers[0], &p->public_key));
    CHECK_OK(ecc99_bls_admit_already_proven(&signers[1], &other.public_key));
    CHECK_OK(ecc99_bls_prove_possession(OUT(proof), &p->key));
    CHECK_OK(ecc99_sign_deterministic(OUT(sig), &p->key, &p->params, NULL, 0));
    memcpy(sigs, IN(sig));
    memcpy(sigs + sig.len, IN(proof));

    RIGHT(ecc99_bls_keygen(NEW(ecc99_private_key), p->curve, p->algorithm, SECRET, LABEL));
    RIGHT(ecc99_bls_keygen_with_salt(NEW(ecc99_private_key), p->curve, p->algorithm, SECRET,
                                     MESSAGE, LABEL));
    if (ecc99_curve_describe(p->curve) == ecc99_curve_by_name("BLS12-381"))
        RIGHT(ecc99_bls_derive_child(NEW(ecc99_private_key), KEY, 7));
    RIGHT_OR_REFUSED(ecc99_bls_prove_possession(ROOM(SIG_ROOM), KEY));
    RIGHT(ecc99_bls_admit(NEW(ecc99_bls_signer), OBJECT(p->public_key), DATA(proof)));
    RIGHT(ecc99_bls_admit_already_proven(NEW(ecc99_bls_signer), OBJECT(p->public_key)));
    RIGHT(ecc99_bls_aggregate(ROOM(SIG_ROOM), p->curve, p->algorithm, BYTES(sigs, 2 * sig.len)));
    RIGHT(ecc99_bls_aggregate_keys(NEW(ecc99_public_key), OBJECT(signers), 2));
    RIGHT(ecc99_bls_aggregate_keys_with_repeats(NEW(ecc99_public_key), OBJECT(signers), 2));
    CANNOT_OVERLAP(ecc99_bls_aggregate_verify_next);
    RIGHT_OR_REFUSED(ecc99_bls_aggregate_verify_update(AGGREGATE, MESSAGE));
    RIGHT(ecc99_bls_aggregate_verify_final(AGGREGATE, DATA(sig)));
}

static void threshold_bls(party *p)
{
    ecc99_private_key shares[2];
    ecc99_public_key commitments[2];
    ecc99_bls_partial partials[2], laid[2];
    buffer sig;

    signer = p;
    CHECK_OK(ecc99_bls_split(shares, 2, commitments, 2, &p->key));
    CHECK_OK(ecc99_sign_deterministic(OUT(sig), shares, &p->params, NULL, 0));
    for (size_t i = 0; i < 2; i++) {
        partials[i].index = (uint32_t)i + 1;
        partials[i].sig = sig.data;
        partials[i].sig_len = sig.len;
        laid[i] = partials[i];
    }
    RIGHT_OR_REFUSED(ecc99_bls_split(NEW(shares), 2, NEW(commitments), 2, KEY));
    RIGHT(ecc99_bls_share_public_key(NEW(ecc99_public_key), 2, OBJECT(commitments), 2));
    RIGHT(ecc99_bls_combine(ROOM(SIG_ROOM), p->curve, p->algorithm, OBJECT(partials), 2));
    RIGHT((laid[1].sig = BYTES_AT(sig.data, sig.len),
           ecc99_bls_combine(ROOM(SIG_ROOM), p->curve, p->algorithm, laid, 2)));
}
#endif

void run_signing_rows(void)
{
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES_NAMED(bls, "_POP");
    RUN_ON_SCHEMES_NAMED(threshold_bls, "MINSIG_POP");
#endif
    run_on_two_bls_schemes_only();
    RUN_ON_SCHEMES(signing, SIGNS);
    RUN_ON_SCHEMES(signing_in_pieces, ONE_PASS);
    RUN_ON_SCHEMES(signing_in_two_passes, TWO_PASSES);
    RUN_ON_SCHEMES(verifying_in_pieces, SIGNS);
#ifdef ECC99_WITH_ECDSA
    RUN_ON_SCHEMES_NAMED(ecdsa, "ECDSA");
    RUN_ON_SCHEMES_NAMED(ecdsa_recovery, "ECDSA");
#endif
#ifdef ECC99_WITH_ED25519
    RUN(ed25519);
#endif
#ifdef ECC99_WITH_SM2
    RUN_ON_SCHEMES_NAMED(sm2, "SM2");
#endif
#if ECC99_ANY_BATCH
    RUN_ON_SCHEMES(batches, BATCHES);
#endif
}
