#include "workspace.h"

static void admit(workspace *w, ecc99_bls_signer *signer, const ecc99_private_key *key)
{
    ecc99_public_key public_key;

    MUST(ecc99_public_key_derive(&public_key, key));
    RECORD(w, ecc99_bls_prove_possession(OUT(w->out), key));
    MUST(ecc99_bls_admit(signer, &public_key, IN(w->out)));
}

/* w->out is the signers' aggregate of the message. */
static void verify_in_a_stream(workspace *w, const ecc99_bls_signer signers[2], const party *p)
{
    ecc99_bls_aggregate_ctx ctx;

    MUST(ecc99_bls_aggregate_verify_init(&ctx, p->key.curve, p->key.algorithm));
    for (size_t i = 0; i < 2; i++) {
        MUST(ecc99_bls_aggregate_verify_next(&ctx, &signers[i]));
        MUST(ecc99_bls_aggregate_verify_update(&ctx, IN(w->message)));
    }
    MUST(ecc99_bls_aggregate_verify_final(&ctx, IN(w->out)));
}

/* w->other is a signature. Two equal partial signatures combine into that signature again. */
static void combine(workspace *w, const party *p)
{
    const ecc99_bls_partial partials[2] = {{1, IN(w->other)}, {70000, IN(w->other)}};

    RECORD(w, ecc99_bls_combine(OUT(w->out), p->key.curve, p->key.algorithm, partials, 2));
    REQUIRE(ecc99_equal(w->out.data, IN(w->other)));
}

void use_bls(workspace *w, const party *p)
{
    ecc99_private_key second;
    ecc99_bls_signer signers[2];
    const ecc99_bls_claim claims[2] = {{&signers[0], IN(w->message)},
                                       {&signers[1], IN(w->message)}};
    ecc99_batch_item item = {&p->public_key, IN(w->message), w->other.data, 0};

    MUST(ecc99_bls_keygen_with_salt(&second, p->key.curve, p->key.algorithm, IN(w->message),
                                    w->message.data, CONTEXT_SIZE, w->message.data, CONTEXT_SIZE));
    RECORD(w, ecc99_private_key_export(OUT(w->out), &second));
    MUST(ecc99_bls_keygen(&second, p->key.curve, p->key.algorithm, IN(w->message), w->message.data,
                          CONTEXT_SIZE));
    admit(w, &signers[0], &p->key);
    admit(w, &signers[1], &second);
    MUST(ecc99_sign(OUT(w->other), &p->key, &p->params, IN(w->message)));
    item.sig_len = w->other.len;
    MUST(ecc99_bls_batch_verify(&item, 1));
    combine(w, p);

    MUST(ecc99_sign(OUT(w->out), &second, &p->params, IN(w->message)));
    append(&w->other, IN(w->out));
    RECORD(w, ecc99_bls_aggregate(OUT(w->out), p->key.curve, p->key.algorithm, IN(w->other)));
    MUST(ecc99_bls_fast_aggregate_verify(signers, 2, IN(w->message), IN(w->out)));
    MUST(ecc99_bls_aggregate_verify(claims, 2, IN(w->out)));
    verify_in_a_stream(w, signers, p);
}
