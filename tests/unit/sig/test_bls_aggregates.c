/* Aggregates and batches of BLS signatures. */
#include "../helpers/each_pairing.h"
#include "../helpers/each_scheme.h"

#if ECC99_ANY_BLS

#define SIGNERS 3

/* Either signer i signs the first i bytes of this message, or every signer signs all of it. */
static const uint8_t message[] = {'e', 'c', 'c'};
static party parties[SIGNERS];
static ecc99_bls_signer signers[SIGNERS];
static ecc99_bls_claim claims[SIGNERS];
static ecc99_batch_item items[SIGNERS];
static buffer sigs[SIGNERS], sum, out;
static ecc99_bls_aggregate_ctx ctx;
static ecc99_public_key joint;

static buffer add(const party *p, const buffer *terms, size_t count)
{
    uint8_t joined[SIGNERS * ECC99_MAX_SIGNATURE_SIZE];
    size_t size = terms[0].len;
    buffer total;

    for (size_t i = 0; i < count; i++)
        memcpy(joined + i * size, terms[i].data, size);
    CHECK_OK(
        ecc99_bls_aggregate(OUT_SIZED(total, size), p->curve, p->algorithm, joined, count * size));
    return total;
}

static void sign_together(party *p, int one_message)
{
    for (size_t i = 0; i < SIGNERS; i++) {
        size_t len = one_message ? sizeof message : i;

        renew_keys(p);
        parties[i] = *p;
        CHECK_OK(ecc99_bls_admit_already_proven(&signers[i], &p->public_key));
        CHECK_OK(ecc99_sign(OUT(sigs[i]), &p->key, &p->params, message, len));
        claims[i].signer = &signers[i];
        claims[i].message = items[i].message = len != 0 ? message : NULL;
        claims[i].message_len = items[i].message_len = len;
        items[i].key = &parties[i].public_key;
        items[i].sig = sigs[i].data;
        items[i].sig_len = sigs[i].len;
    }
    sum = add(p, sigs, SIGNERS);
}

static void an_aggregate_binds_each_signer_to_its_message(party *p)
{
    sign_together(p, 0);
    CHECK_OK(ecc99_bls_aggregate_verify(claims, SIGNERS, IN(sum)));
    CHECK_OK(ecc99_bls_aggregate_verify(claims, 1, IN(sigs[0])));
    CHECK_STATUS(ecc99_bls_aggregate_verify(claims, 2, IN(sum)), ECC99_ERR_SIGNATURE);
    claims[0].signer = &signers[1];
    claims[1].signer = &signers[0];
    CHECK_STATUS(ecc99_bls_aggregate_verify(claims, SIGNERS, IN(sum)), ECC99_ERR_SIGNATURE);
}

/* Counts the first signer twice, key and signature, in place of the last signer. */
static void one_signer_does_not_pass_for_two(party *p)
{
    buffer bytes;

    sign_together(p, 1);
    CHECK_OK(ecc99_public_key_export(OUT(bytes), &parties[0].public_key));
    SOIL(joint);
    CHECK_OK(ecc99_public_key_import(&joint, p->curve, p->algorithm, IN(bytes)));
    CHECK_OK(ecc99_bls_admit_already_proven(&signers[SIGNERS - 1], &joint));
    sigs[SIGNERS - 1] = sigs[0];
    sum = add(p, sigs, SIGNERS);
    CHECK_STATUS(ecc99_bls_aggregate_verify(claims, SIGNERS, IN(sum)),
                 is_named(p, "_BASIC") ? ECC99_ERR_REPEATED_MESSAGE : ECC99_ERR_REPEATED_SIGNER);
    if (!is_named(p, "_POP"))
        return;
    CHECK_STATUS(
        ecc99_bls_fast_aggregate_verify(signers, SIGNERS, message, sizeof message, IN(sum)),
        ECC99_ERR_REPEATED_SIGNER);
    CHECK_REFUSED(joint, ecc99_bls_aggregate_keys(&joint, signers, SIGNERS),
                  ECC99_ERR_REPEATED_SIGNER);
    CHECK_OK(ecc99_bls_aggregate_keys_with_repeats(&joint, signers, SIGNERS));
    CHECK_OK(ecc99_verify(&joint, &p->params, message, sizeof message, IN(sum)));
    CHECK_REFUSED(joint, ecc99_bls_aggregate_keys_with_repeats(&joint, signers, 0),
                  ECC99_ERR_EMPTY_LIST);
    CHECK_STATUS(ecc99_bls_aggregate_keys_with_repeats(NULL, signers, 1), ECC99_ERR_ARGUMENT);
}

static void one_signer_may_sign_two_messages(party *p)
{
    sign_together(p, 0);
    claims[1].signer = &signers[0];
    CHECK_OK(ecc99_sign(OUT(sigs[1]), &parties[0].key, &p->params, message, 1));
    sum = add(p, sigs, SIGNERS);
    CHECK_OK(ecc99_bls_aggregate_verify(claims, SIGNERS, IN(sum)));
}

static void aggregation_takes_aggregates_and_infinity(party *p)
{
    buffer infinity = compressed_infinity(signature_group(p), p->curve), terms[3];
    size_t size = infinity.len - 1;

    sign_together(p, 0);
    terms[0] = add(p, sigs + 1, 2);
    terms[1] = infinity;
    terms[2] = sigs[0];
    out = add(p, terms, 3);
    CHECK(same_bytes(&out, &sum));
    terms[1] = terms[0];
    terms[1].data[0] ^= FLAG_LARGER_Y;
    out = add(p, terms, 2);
    CHECK(same_bytes(&out, &infinity));
    CHECK_NO_OUTPUT_SIZED(
        out, size, ecc99_bls_aggregate(OUT_SIZED(out, size), p->curve, p->algorithm, IN(sum)),
        ECC99_ERR_BUFFER);
}

static void only_the_basic_scheme_refuses_a_repeated_message(party *p)
{
    sign_together(p, 1);
    CHECK_STATUS(ecc99_bls_aggregate_verify(claims, SIGNERS, IN(sum)),
                 is_named(p, "_BASIC") ? ECC99_ERR_REPEATED_MESSAGE : ECC99_OK);
    if (!is_named(p, "_BASIC"))
        return;
    claims[1].message = (const uint8_t *)"b";
    claims[2].message = (const uint8_t *)"c";
    claims[1].message_len = claims[2].message_len = 1;
    CHECK_STATUS(ecc99_bls_aggregate_verify(claims + 1, 2, IN(sum)), ECC99_ERR_SIGNATURE);
    claims[0].message_len = claims[2].message_len = 0;
    claims[0].message = NULL;
    CHECK_STATUS(ecc99_bls_aggregate_verify(claims, SIGNERS, IN(sum)), ECC99_ERR_REPEATED_MESSAGE);
    CHECK_OK(ecc99_bls_batch_verify(items, SIGNERS));
}

static void feed(const party *p, size_t count)
{
    CHECK_OK(ecc99_bls_aggregate_verify_init(&ctx, p->curve, p->algorithm));
    for (size_t i = 0; i < count; i++) {
        CHECK_OK(ecc99_bls_aggregate_verify_next(&ctx, &signers[i]));
        for (size_t at = 0; at < i; at++)
            CHECK_OK(ecc99_bls_aggregate_verify_update(&ctx, message + at, 1));
    }
}

static void check_context_ends(ecc99_status got, ecc99_status expected)
{
    CHECK_STATUS(got, expected);
    CHECK(all_zero(&ctx, sizeof ctx));
    CHECK_STATUS(ecc99_bls_aggregate_verify_next(&ctx, signers), ECC99_ERR_STATE);
    CHECK_STATUS(ecc99_bls_aggregate_verify_update(&ctx, message, 1), ECC99_ERR_STATE);
    CHECK_STATUS(ecc99_bls_aggregate_verify_final(&ctx, IN(sum)), ECC99_ERR_STATE);
}

static void signers_may_come_one_at_a_time(party *p)
{
    sign_together(p, 0);
    if (is_named(p, "_BASIC")) {
        check_context_ends(ecc99_bls_aggregate_verify_init(&ctx, p->curve, p->algorithm),
                           ECC99_ERR_UNSUPPORTED);
        return;
    }
    feed(p, SIGNERS);
    check_context_ends(ecc99_bls_aggregate_verify_final(&ctx, IN(sum)), ECC99_OK);
    feed(p, 1);
    check_context_ends(ecc99_bls_aggregate_verify_final(&ctx, IN(sum)), ECC99_ERR_SIGNATURE);
    out = compressed_infinity(signature_group(p), p->curve);
    feed(p, 0);
    check_context_ends(ecc99_bls_aggregate_verify_final(&ctx, IN(out)), ECC99_ERR_EMPTY_LIST);
    feed(p, 0);
    check_context_ends(ecc99_bls_aggregate_verify_update(&ctx, message, 1), ECC99_ERR_STATE);
    feed(p, 1);
    check_context_ends(ecc99_bls_aggregate_verify_update(&ctx, NULL, 1), ECC99_ERR_ARGUMENT);
    feed(p, 1);
    check_context_ends(ecc99_bls_aggregate_verify_next(&ctx, NULL), ECC99_ERR_ARGUMENT);
    feed(p, 1);
    check_context_ends(ecc99_bls_aggregate_verify_final(&ctx, NULL, sum.len), ECC99_ERR_ARGUMENT);
}

static void check_keys_do_not_add(size_t count, const buffer *sig, ecc99_status status)
{
    CHECK_REFUSED(joint, ecc99_bls_aggregate_keys(&joint, signers, count), status);
    CHECK_STATUS(ecc99_bls_fast_aggregate_verify(signers, count, message, sizeof message, IN(*sig)),
                 status);
}

static void only_pop_keys_add_up(party *p)
{
    sign_together(p, 1);
    if (!is_named(p, "_POP")) {
        check_keys_do_not_add(SIGNERS, &sum, ECC99_ERR_WRONG_ALGORITHM);
        return;
    }
    CHECK_OK(ecc99_bls_fast_aggregate_verify(signers, SIGNERS, message, sizeof message, IN(sum)));
    CHECK_STATUS(ecc99_bls_fast_aggregate_verify(signers, 2, message, sizeof message, IN(sum)),
                 ECC99_ERR_SIGNATURE);
    CHECK_OK(ecc99_bls_aggregate_keys(&joint, signers, SIGNERS));
    CHECK_OK(ecc99_verify(&joint, &p->params, message, sizeof message, IN(sum)));

    /* A third key that cancels the first two, under which infinity would sign everything. */
    CHECK_OK(ecc99_bls_aggregate_keys(&joint, signers, 2));
    CHECK_OK(ecc99_public_key_export(OUT(out), &joint));
    out.data[0] ^= FLAG_LARGER_Y;
    CHECK_OK(ecc99_public_key_import(&joint, p->curve, p->algorithm, IN(out)));
    CHECK_OK(ecc99_bls_admit_already_proven(&signers[2], &joint));
    out = compressed_infinity(signature_group(p), p->curve);
    check_keys_do_not_add(SIGNERS, &out, ECC99_ERR_POINT_INFINITY);

    /* A key and its negative share their x, but are two signers. Only the third key remains. */
    CHECK_OK(ecc99_public_key_export(OUT(out), &parties[0].public_key));
    out.data[0] ^= FLAG_LARGER_Y;
    CHECK_OK(ecc99_public_key_import(&joint, p->curve, p->algorithm, IN(out)));
    CHECK_OK(ecc99_bls_admit_already_proven(&signers[2], &joint));
    CHECK_OK(
        ecc99_bls_fast_aggregate_verify(signers, SIGNERS, message, sizeof message, IN(sigs[1])));
}

static void a_batch_needs_every_signature(party *p)
{
    sign_together(p, 0);
    for (size_t count = 1; count <= SIGNERS; count++)
        CHECK_OK(ecc99_bls_batch_verify(items, count));
    for (size_t i = 0; i < SIGNERS; i++) {
        items[i].sig = sum.data;
        CHECK_STATUS(ecc99_bls_batch_verify(items, SIGNERS), ECC99_ERR_SIGNATURE);
        items[i].sig = sigs[i].data;
    }
}

static void errors_that_cancel_fail_a_batch(party *p)
{
    buffer terms[2];

    sign_together(p, 0);
    terms[1] = sigs[2];
    for (size_t i = 0; i < 2; i++) {
        terms[0] = sigs[i];
        sigs[i] = add(p, terms, 2);
        terms[1].data[0] ^= FLAG_LARGER_Y;
    }
    out = add(p, sigs, SIGNERS);
    CHECK(same_bytes(&out, &sum));
    CHECK_STATUS(ecc99_bls_batch_verify(items, SIGNERS), ECC99_ERR_SIGNATURE);
}

/* Puts stranger, a key that must be refused, in each signer's place in turn. It may be a zeroed
 * key, which is what a failed import of infinity leaves. */
static void check_stranger(const party *p, const ecc99_public_key *stranger, ecc99_status status)
{
    for (size_t i = 0; i < SIGNERS; i++) {
        const ecc99_bls_signer own = signers[i];

        CHECK_STATUS(ecc99_bls_admit_already_proven(&signers[i], stranger),
                     stranger->curve != NULL ? ECC99_OK : status);
        items[i].key = stranger;
        CHECK_STATUS(ecc99_bls_aggregate_verify(claims, SIGNERS, IN(sum)), status);
        CHECK_STATUS(ecc99_bls_batch_verify(items, SIGNERS), status);
        check_keys_do_not_add(SIGNERS, &sum, status);
        if (!is_named(p, "_BASIC")) {
            feed(p, 0);
            check_context_ends(ecc99_bls_aggregate_verify_next(&ctx, &signers[i]), status);
        }
        signers[i] = own;
        items[i].key = &parties[i].public_key;
    }
}

static void keys_in_a_list_must_match(party *p)
{
    buffer infinity = compressed_infinity(3 - signature_group(p), p->curve);
    party other = *p;

    sign_together(p, 0);
    CHECK_STATUS(ecc99_public_key_import(&other.public_key, p->curve, p->algorithm, IN(infinity)),
                 ECC99_ERR_POINT_INFINITY);
    check_stranger(p, &other.public_key, ECC99_ERR_WRONG_ALGORITHM);
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        other.algorithm = ecc99_algorithm_at(i)->algorithm;
        if (is_bls(&other) && other.algorithm != p->algorithm) {
            renew_keys(&other);
            check_stranger(p, &other.public_key, ECC99_ERR_WRONG_ALGORITHM);
        }
    }
    other.algorithm = p->algorithm;
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        other.curve = ecc99_curve_at(i)->curve;
        if (ecc99_pairing_of(other.curve) != NULL && other.curve != p->curve) {
            renew_keys(&other);
            check_stranger(p, &other.public_key, ECC99_ERR_WRONG_CURVE);
        }
    }
}

static void empty_lists_are_refused(party *p)
{
    const ecc99_status refused = ECC99_ERR_EMPTY_LIST;
    buffer infinity = compressed_infinity(signature_group(p), p->curve);

    CHECK_NO_OUTPUT(out, ecc99_bls_aggregate(OUT(out), p->curve, p->algorithm, NULL, 0), refused);
    check_keys_do_not_add(0, &infinity, refused);
    CHECK_STATUS(ecc99_bls_aggregate_verify(claims, 0, IN(infinity)), refused);
    CHECK_STATUS(ecc99_bls_batch_verify(items, 0), refused);
}

static void null_pointers_are_refused(party *p)
{
    const ecc99_status refused = ECC99_ERR_ARGUMENT;

    sign_together(p, 0);
    CHECK_STATUS(ecc99_bls_aggregate_keys(NULL, signers, 1), refused);
    CHECK_REFUSED(joint, ecc99_bls_aggregate_keys(&joint, NULL, 1), refused);
    CHECK_STATUS(ecc99_bls_aggregate_verify(NULL, 1, IN(sum)), refused);
    CHECK_STATUS(ecc99_bls_aggregate_verify(claims, 1, NULL, sum.len), refused);
    CHECK_STATUS(ecc99_bls_aggregate_verify_init(NULL, p->curve, p->algorithm), refused);
    CHECK_REFUSED(ctx, ecc99_bls_aggregate_verify_init(&ctx, NULL, p->algorithm), refused);
    CHECK_STATUS(ecc99_bls_aggregate_verify_next(NULL, signers), refused);
    CHECK_STATUS(ecc99_bls_aggregate_verify_update(NULL, message, 1), refused);
    CHECK_STATUS(ecc99_bls_aggregate_verify_final(NULL, IN(sum)), refused);
    CHECK_STATUS(ecc99_bls_batch_verify(NULL, 1), refused);

    claims[0].signer = NULL;
    items[0].key = NULL;
    claims[1].message = items[1].message = items[2].sig = NULL;
    for (size_t i = 0; i < SIGNERS; i++) {
        CHECK_STATUS(ecc99_bls_aggregate_verify(claims + i % 2, 1, IN(sum)), refused);
        CHECK_STATUS(ecc99_bls_batch_verify(items + i, 1), refused);
    }
}

/* Tests one scheme for each group of signatures, since only the groups differ from curve to
 * curve. */
static void aggregates_and_batches_verify_on_every_curve(const ecc99_curve *curve,
                                                         const ecc99_pairing *pairing)
{
    int seen[2] = {0, 0};

    (void)pairing;
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        const ecc99_algorithm_info *info = ecc99_algorithm_at(i);
        party p;

        if (!is_bls_algorithm(info->algorithm) || seen[strstr(info->name, "MINSIG") != NULL]++)
            continue;
        p = party_on(curve, info->algorithm);
        sign_together(&p, 0);
        CHECK_OK(ecc99_bls_aggregate_verify(claims, SIGNERS, IN(sum)));
        CHECK_OK(ecc99_bls_batch_verify(items, 2));
    }
}

#endif

int main(void)
{
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES(an_aggregate_binds_each_signer_to_its_message, BLS);
    RUN_ON_SCHEMES(aggregation_takes_aggregates_and_infinity, BLS);
    RUN_ON_SCHEMES(one_signer_does_not_pass_for_two, BLS);
    RUN_ON_SCHEMES(one_signer_may_sign_two_messages, BLS);
    RUN_ON_SCHEMES(only_the_basic_scheme_refuses_a_repeated_message, BLS);
    RUN_ON_SCHEMES(signers_may_come_one_at_a_time, BLS);
    RUN_ON_SCHEMES(only_pop_keys_add_up, BLS);
    RUN_ON_SCHEMES(a_batch_needs_every_signature, BLS);
    RUN_ON_SCHEMES(errors_that_cancel_fail_a_batch, BLS);
    RUN_ON_SCHEMES(keys_in_a_list_must_match, BLS);
    RUN_ON_SCHEMES(empty_lists_are_refused, BLS);
    RUN_ON_SCHEMES(null_pointers_are_refused, BLS);
    RUN_ON_EACH_PAIRING(aggregates_and_batches_verify_on_every_curve);
#else
    skip_tests("BLS aggregates");
#endif
    return test_result();
}
