/* Aggregating BLS signatures and keys, and verifying aggregates. Sections and steps are those of
 * draft-irtf-cfrg-bls-signature-04. */
#include "sig/bls/bls_internal.h"

#include "sig/bls/bls_distinct.h"

#if ECC99_ANY_BLS

/* Aggregate (section 2.8). */
ecc99_status ecc99_bls_aggregate(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                 const ecc99_curve *curve, ecc99_algorithm algorithm,
                                 const uint8_t *sigs, size_t sigs_len)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    ecc99_status status = ecc99_bls_check_suite(curve, algorithm);
    ecc99_bls_point sum, next;
    size_t group, size;

    if (sig == NULL || sig_len == NULL || ecc99_missing(sigs, sigs_len))
        status = ECC99_ERR_ARGUMENT;
    if (status == ECC99_OK && sigs_len == 0)
        status = ECC99_ERR_EMPTY_LIST;
    if (status != ECC99_OK)
        return ecc99_fail_output(sig, sig_size, sig_len, status);
    group = ecc99_bls_sig_group(algorithm);
    size = ecc99_compressed_size(group, pairing);
    if (sig_size < size)
        return ecc99_fail_output(sig, sig_size, sig_len, ECC99_ERR_BUFFER);

    /* Steps 1 to 6: decode each signature, and add them up. */
    ecc99_bls_infinity(&sum, group, pairing);
    for (; sigs_len != 0; sigs += size, sigs_len -= size) {
        status = ecc99_bls_import(&next, sigs, sigs_len < size ? sigs_len : size, group, pairing);
        if (status != ECC99_OK)
            return ecc99_fail_output(sig, sig_size, sig_len, status);
        ecc99_group_add(&sum, &next, group, pairing);
    }

    /* Step 7: encode the sum. */
    ecc99_wipe(sig, sig_size);
    *sig_len = ecc99_bls_export(sig, &sum, group, pairing);
    return ECC99_OK;
}

/* Compares two keys of the same curve and algorithm. Comparing their bytes is enough, because each
 * key has only one stored form and its unused words are zero. The first word is compared first,
 * since it tells nearly all keys apart. */
static int same_signer(const ecc99_bls_signer *a, const ecc99_bls_signer *b)
{
    const ecc99_public_key *left = &a->admitted, *right = &b->admitted;

    return left->point.x[0] == right->point.x[0] &&
           ecc99_equal(ECC99_KEY_VALUE(left), ECC99_KEY_VALUE(right), ECC99_KEY_VALUE_SIZE);
}

static ecc99_status check_signers(const ecc99_bls_signer *signers, size_t count)
{
    if (count == 0)
        return ECC99_ERR_EMPTY_LIST;
    if (signers == NULL)
        return ECC99_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        ecc99_status status = ecc99_bls_check_key(&signers[i].admitted, &signers->admitted);

        if (status != ECC99_OK)
            return status;
    }
    return signers->admitted.algorithm->options & ECC99_BLS_NEEDS_PROOF ? ECC99_OK
                                                                        : ECC99_ERR_WRONG_ALGORITHM;
}

/* Steps 1 to 5 of FastAggregateVerify: adds up the public keys. key is written only at the end, so
 * it may overlap signers. */
static ECC99_NOINLINE ecc99_status sum_keys(ecc99_public_key *key, const ecc99_bls_signer *signers,
                                            size_t count)
{
    const ecc99_curve *curve = signers->admitted.curve;
    ecc99_algorithm algorithm = signers->admitted.algorithm;
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    size_t group = ecc99_bls_key_group(algorithm);
    ecc99_bls_point sum, next;

    ecc99_bls_key_point(&sum, &signers->admitted);
    for (size_t i = 1; i < count; i++) {
        ecc99_bls_key_point(&next, &signers[i].admitted);
        ecc99_group_add(&sum, &next, group, pairing);
    }
    return ecc99_public_key_bind(key, curve, algorithm,
                                 ecc99_bls_store_key(&key->point, &sum, group, pairing));
}

ecc99_status ecc99_bls_aggregate_keys_with_repeats(ecc99_public_key *key,
                                                   const ecc99_bls_signer *signers, size_t count)
{
    ecc99_status status = key != NULL ? check_signers(signers, count) : ECC99_ERR_ARGUMENT;

    return status == ECC99_OK ? sum_keys(key, signers, count)
                              : ecc99_fail(key, sizeof *key, status);
}

ecc99_status ecc99_bls_aggregate_keys(ecc99_public_key *key, const ecc99_bls_signer *signers,
                                      size_t count)
{
    ecc99_status status = key != NULL ? check_signers(signers, count) : ECC99_ERR_ARGUMENT;

    if (status != ECC99_OK)
        return ecc99_fail(key, sizeof *key, status);
    for (size_t i = 1; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (same_signer(&signers[i], &signers[j]))
                return ecc99_fail(key, sizeof *key, ECC99_ERR_REPEATED_SIGNER);
    return sum_keys(key, signers, count);
}

/* FastAggregateVerify (section 3.3.4). Step 6 is ordinary verification under the sum of the
 * keys. */
ecc99_status ecc99_bls_fast_aggregate_verify(const ecc99_bls_signer *signers, size_t count,
                                             const uint8_t *message, size_t message_len,
                                             const uint8_t *sig, size_t sig_len)
{
    static const ecc99_sig_params params = {NULL, NULL, 0};
    ecc99_public_key key;
    ecc99_status status = ecc99_bls_aggregate_keys(&key, signers, count);

    return status != ECC99_OK ? status
                              : ecc99_verify(&key, &params, message, message_len, sig, sig_len);
}

/* CoreAggregateVerify (section 2.9) as a stream. ctx->product is the draft's C1. ctx->key has its
 * curve and algorithm from the start, and later holds the current signer's key. ctx->hash is in use
 * from the first signer on, and takes the current signer's message. */

static ecc99_status wipe_if_failed(ecc99_bls_aggregate_ctx *ctx, ecc99_status status)
{
    return ecc99_zero_if_failed(ctx, sizeof *ctx, status);
}

static ecc99_status check_live(const ecc99_bls_aggregate_ctx *ctx)
{
    if (ctx == NULL)
        return ECC99_ERR_ARGUMENT;
    return ctx->key.algorithm != NULL ? ECC99_OK : ECC99_ERR_STATE;
}

static ecc99_status begin(ecc99_bls_aggregate_ctx *ctx, const ecc99_curve *curve,
                          ecc99_algorithm algorithm)
{
    ecc99_status status =
        ctx != NULL ? ecc99_bls_check_suite(curve, algorithm) : ECC99_ERR_ARGUMENT;

    if (status != ECC99_OK)
        return status;
    ecc99_wipe(ctx, sizeof *ctx);

    /* Step 4: C1 = 1. */
    ecc99_pair_product_init(&ctx->product, ecc99_pairing_of(curve));
    return ecc99_public_key_bind(&ctx->key, curve, algorithm, ECC99_OK);
}

static int needs_distinct_messages(ecc99_algorithm algorithm)
{
    return !(algorithm->options & (ECC99_BLS_AUGMENTS | ECC99_BLS_NEEDS_PROOF));
}

ecc99_status ecc99_bls_aggregate_verify_init(ecc99_bls_aggregate_ctx *ctx, const ecc99_curve *curve,
                                             ecc99_algorithm algorithm)
{
    ecc99_status status = begin(ctx, curve, algorithm);

    if (status == ECC99_OK && needs_distinct_messages(algorithm))
        status = ECC99_ERR_UNSUPPORTED;
    return wipe_if_failed(ctx, status);
}

ecc99_status ecc99_bls_aggregate_verify_init_distinct(ecc99_bls_aggregate_ctx *ctx,
                                                      const ecc99_curve *curve,
                                                      ecc99_algorithm algorithm)
{
    return wipe_if_failed(ctx, begin(ctx, curve, algorithm));
}

/* Steps 7 and 8 for the current signer: sets pair to the key's point and the hash of the message.
 * Step 6 was done when the key was imported. */
static void take_pair(ecc99_bls_point pair[2], ecc99_bls_aggregate_ctx *ctx)
{
    ecc99_bls_key_point(&pair[0], &ctx->key);
    ecc99_bls_hash_point(&pair[1], &ctx->hash, &ctx->key, ECC99_BLS_MESSAGE);
}

ecc99_status ecc99_bls_aggregate_verify_next(ecc99_bls_aggregate_ctx *ctx,
                                             const ecc99_bls_signer *signer)
{
    ecc99_status status = check_live(ctx);
    ecc99_bls_point pairs[1][2];

    if (status == ECC99_OK)
        status =
            signer != NULL ? ecc99_bls_check_key(&signer->admitted, &ctx->key) : ECC99_ERR_ARGUMENT;
    if (status != ECC99_OK)
        return wipe_if_failed(ctx, status);

    /* Step 9 for the previous signer, whose message is now complete. */
    if (ctx->hash.hash != NULL) {
        take_pair(pairs[0], ctx);
        ecc99_bls_pair(&ctx->product, pairs, 1, ctx->key.curve, ctx->key.algorithm);
    }
    ctx->key = signer->admitted;
    ecc99_bls_start_message(&ctx->hash, &ctx->key, ECC99_BLS_MESSAGE);
    return ECC99_OK;
}

ecc99_status ecc99_bls_aggregate_verify_update(ecc99_bls_aggregate_ctx *ctx, const uint8_t *data,
                                               size_t len)
{
    return wipe_if_failed(ctx, ecc99_hash_update(ctx != NULL ? &ctx->hash : NULL, data, len));
}

/* Steps 1 to 3 decode the signature. Step 9 for the last signer shares a Miller loop with steps 10
 * and 11, which compare C1 with the signature's pairing. */
ecc99_status ecc99_bls_aggregate_verify_final(ecc99_bls_aggregate_ctx *ctx, const uint8_t *sig,
                                              size_t sig_len)
{
    ecc99_status status = check_live(ctx);
    ecc99_bls_point pairs[2][2];

    if (status == ECC99_OK && ctx->hash.hash == NULL)
        status = ECC99_ERR_EMPTY_LIST;
    if (status == ECC99_OK)
        status =
            ecc99_bls_import(&pairs[0][1], sig, sig_len, ecc99_bls_sig_group(ctx->key.algorithm),
                             ecc99_pairing_of(ctx->key.curve));
    if (status == ECC99_OK) {
        take_pair(pairs[1], ctx);
        status =
            ecc99_bls_check_pairings(&ctx->product, pairs, 2, ctx->key.curve, ctx->key.algorithm);
    }
    if (ctx != NULL)
        ecc99_wipe(ctx, sizeof *ctx);
    return status;
}

/* The _BASIC schemes allow no message twice (section 3.1.1, step 1). Beyond what the draft asks,
 * the other schemes refuse the same message twice from the same signer. */
static ecc99_status check_repeat(const ecc99_bls_claim *a, const ecc99_bls_claim *b)
{
    int basic = needs_distinct_messages(a->signer->admitted.algorithm);

    if ((!basic && !same_signer(a->signer, b->signer)) || a->message_len != b->message_len ||
        !ecc99_equal(a->message, b->message, a->message_len))
        return ECC99_OK;
    return basic ? ECC99_ERR_REPEATED_MESSAGE : ECC99_ERR_REPEATED_SIGNER;
}

static ecc99_status check_claims(const ecc99_bls_claim *claims, size_t count)
{
    if (count == 0)
        return ECC99_ERR_EMPTY_LIST;
    if (claims == NULL)
        return ECC99_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        const ecc99_bls_claim *claim = &claims[i];
        ecc99_status status = ECC99_ERR_ARGUMENT;

        if (claim->signer != NULL && !ecc99_missing(claim->message, claim->message_len))
            status = ecc99_bls_check_key(&claim->signer->admitted, &claims[0].signer->admitted);
        for (size_t j = 0; j < i && status == ECC99_OK; j++)
            status = check_repeat(claim, &claims[j]);
        if (status != ECC99_OK)
            return status;
    }
    return ECC99_OK;
}

ecc99_status ecc99_bls_aggregate_verify(const ecc99_bls_claim *claims, size_t count,
                                        const uint8_t *sig, size_t sig_len)
{
    ecc99_bls_aggregate_ctx ctx;
    ecc99_status status = check_claims(claims, count);

    if (status == ECC99_OK)
        status =
            begin(&ctx, claims[0].signer->admitted.curve, claims[0].signer->admitted.algorithm);
    for (size_t i = 0; i < count && status == ECC99_OK; i++) {
        status = ecc99_bls_aggregate_verify_next(&ctx, claims[i].signer);
        if (status == ECC99_OK)
            status =
                ecc99_bls_aggregate_verify_update(&ctx, claims[i].message, claims[i].message_len);
    }
    return status != ECC99_OK ? status : ecc99_bls_aggregate_verify_final(&ctx, sig, sig_len);
}

#endif
