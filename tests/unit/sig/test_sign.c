/* The calls that follow the key's algorithm, in one piece and as streams, for every scheme. */
#include "../helpers/each_scheme.h"
#include "../helpers/nulls.h"

static uint8_t message[300];
static const size_t piece_sizes[] = {1, 7, 63, 64, 129, sizeof message};
static ecc99_sign_ctx signing;
static ecc99_two_pass_ctx two_pass;
static ecc99_verify_ctx verifying;
static buffer sig, out;

static void sign_a_message(const party *p)
{
    seeded_bytes(message, sizeof message);
    CHECK_OK(ecc99_sign_deterministic(OUT(sig), &p->key, &p->params, message, sizeof message));
}

static size_t piece_at(size_t at, size_t size)
{
    return sizeof message - at < size ? sizeof message - at : size;
}

static void feed_signer(const party *p, size_t size)
{
    CHECK_OK(ecc99_sign_init(&signing, &p->key, &p->params));
    for (size_t at = 0; at < sizeof message; at += size) {
        CHECK_OK(ecc99_sign_update(&signing, message + at, piece_at(at, size)));
        CHECK_OK(ecc99_sign_update(&signing, NULL, 0));
    }
}

/* A bad signature may be refused at either end of the stream. */
static ecc99_status verify_stream(const party *p, const buffer *candidate, size_t size)
{
    ecc99_status status = ecc99_verify_init(&verifying, &p->public_key, &p->params, IN(*candidate));

    if (status != ECC99_OK)
        return status;
    for (size_t at = 0; at < sizeof message; at += size)
        CHECK_OK(ecc99_verify_update(&verifying, message + at, piece_at(at, size)));
    return ecc99_verify_final(&verifying);
}

static void check_verdict(const party *p, const buffer *candidate, ecc99_status status)
{
    CHECK_STATUS(ecc99_verify(&p->public_key, &p->params, message, sizeof message, IN(*candidate)),
                 status);
    CHECK_REFUSED(verifying, verify_stream(p, candidate, 100), status);
}

static void check_everything_is_refused(const party *p, ecc99_status status)
{
    CHECK_NO_OUTPUT(out, ecc99_sign(OUT(out), &p->key, &p->params, message, 1), status);
    CHECK_NO_OUTPUT(out, ecc99_sign_deterministic(OUT(out), &p->key, &p->params, message, 1),
                    status);
    CHECK_REFUSED(signing, ecc99_sign_init(&signing, &p->key, &p->params), status);
    CHECK_REFUSED(two_pass, ecc99_two_pass_init(&two_pass, &p->key, &p->params), status);
    check_verdict(p, &sig, status);
}

static void only_deterministic_schemes_ignore_fresh_bytes(party *p)
{
    sign_a_message(p);
    CHECK(ecc99_signature_size(p->curve, p->algorithm, p->params.hash) == sig.len);
    CHECK(sig.len <= ECC99_MAX_SIGNATURE_SIZE);
    CHECK_OK(ecc99_sign(OUT_SIZED(out, sig.len), &p->key, &p->params, message, sizeof message));
    CHECK(same_bytes(&out, &sig) == is_deterministic(p));
    check_verdict(p, &out, ECC99_OK);
}

static void an_empty_message_may_be_null(party *p)
{
    CHECK_OK(ecc99_sign(OUT(sig), &p->key, &p->params, NULL, 0));
    CHECK_OK(ecc99_verify(&p->public_key, &p->params, NULL, 0, IN(sig)));
    check_verdict(p, &sig, ECC99_ERR_SIGNATURE);
}

static void signing_takes_any_pieces(party *p)
{
    sign_a_message(p);
    for (size_t i = 0; i < COUNT_OF(piece_sizes); i++) {
        feed_signer(p, piece_sizes[i]);
        CHECK_OK(ecc99_sign_final_deterministic(OUT(out), &signing));
        CHECK(same_bytes(&out, &sig));
    }
    feed_signer(p, 100);
    CHECK_OK(ecc99_sign_final(OUT(out), &signing));
    CHECK(same_bytes(&out, &sig) == is_deterministic(p));
    check_verdict(p, &out, ECC99_OK);
}

static void verifying_takes_any_pieces(party *p)
{
    sign_a_message(p);
    for (size_t i = 0; i < COUNT_OF(piece_sizes); i++)
        CHECK_OK(verify_stream(p, &sig, piece_sizes[i]));
}

static void a_bad_signature_is_refused(party *p)
{
    sign_a_message(p);
    out = sig;
    for (out.len = 0; out.len < sizeof out.data; out.len++) {
        if (out.len != sig.len)
            check_verdict(p, &out, ECC99_ERR_LENGTH);
    }
    message[sizeof message - 1] ^= 1;
    check_verdict(p, &sig, ECC99_ERR_SIGNATURE);
    message[sizeof message - 1] ^= 1;
    renew_keys(p);
    check_verdict(p, &sig, ECC99_ERR_SIGNATURE);
    memset(sig.data, 0xff, sig.len);
    check_verdict(p, &sig, is_bls(p) ? ECC99_ERR_ENCODING : ECC99_ERR_SIGNATURE_RANGE);
}

static int blames_a_point(ecc99_status status)
{
    return status == ECC99_ERR_ENCODING || status == ECC99_ERR_POINT_RANGE ||
           status == ECC99_ERR_POINT_NOT_ON_CURVE || status == ECC99_ERR_POINT_SUBGROUP;
}

static void every_byte_of_a_signature_counts(party *p)
{
    sign_a_message(p);
    for (size_t i = 0; i < sig.len; i++) {
        ecc99_status status;

        out = sig;
        out.data[i] ^= (uint8_t)(1u << i % 8);
        status = verify_stream(p, &out, sizeof message);
        CHECK(status == ECC99_ERR_SIGNATURE ||
              (is_bls(p) ? blames_a_point(status) : status == ECC99_ERR_SIGNATURE_RANGE));
    }
}

static void check_signing_is_over(void)
{
    CHECK(all_zero(&signing, sizeof signing));
    CHECK_STATUS(ecc99_sign_update(&signing, message, 1), ECC99_ERR_STATE);
    CHECK_NO_OUTPUT(out, ecc99_sign_final(OUT(out), &signing), ECC99_ERR_STATE);
    CHECK_NO_OUTPUT(out, ecc99_sign_final_deterministic(OUT(out), &signing), ECC99_ERR_STATE);
}

static void check_verifying_is_over(void)
{
    CHECK(all_zero(&verifying, sizeof verifying));
    CHECK_STATUS(ecc99_verify_update(&verifying, message, 1), ECC99_ERR_STATE);
    CHECK_STATUS(ecc99_verify_final(&verifying), ECC99_ERR_STATE);
}

/* A failure must end the stream. Otherwise a caller who ignored the failure would sign or accept a
 * part of the message. */
static void signing_ends_with_final_or_a_failure(party *p)
{
    size_t size;

    feed_signer(p, sizeof message);
    CHECK_OK(ecc99_sign_final(OUT(sig), &signing));
    check_signing_is_over();
    feed_signer(p, sizeof message);
    CHECK_STATUS(ecc99_sign_update(&signing, NULL, 1), ECC99_ERR_ARGUMENT);
    check_signing_is_over();
    feed_signer(p, sizeof message);
    size = sig.len - 1;
    CHECK_NO_OUTPUT_SIZED(out, size, ecc99_sign_final(OUT_SIZED(out, size), &signing),
                          ECC99_ERR_BUFFER);
    check_signing_is_over();
}

static void verifying_ends_with_final_or_a_failure(party *p)
{
    sign_a_message(p);
    CHECK_OK(verify_stream(p, &sig, sizeof message));
    check_verifying_is_over();
    CHECK_OK(ecc99_verify_init(&verifying, &p->public_key, &p->params, IN(sig)));
    CHECK_OK(ecc99_verify_update(&verifying, message, sizeof message));
    CHECK_STATUS(ecc99_verify_update(&verifying, NULL, 1), ECC99_ERR_ARGUMENT);
    check_verifying_is_over();
}

static void a_two_pass_scheme_refuses_one_pass(party *p)
{
    CHECK_REFUSED(signing, ecc99_sign_init(&signing, &p->key, &p->params),
                  ECC99_ERR_NEEDS_TWO_PASSES);
    check_signing_is_over();
}

static void a_short_buffer_is_refused(party *p)
{
    size_t size = ecc99_signature_size(p->curve, p->algorithm, p->params.hash) - 1;

    CHECK_NO_OUTPUT_SIZED(out, size,
                          ecc99_sign(OUT_SIZED(out, size), &p->key, &p->params, message, 1),
                          ECC99_ERR_BUFFER);
}

static uint8_t context[8192];

/* Where the context must be an OID, its bytes become one of this length. */
static void resize_context(party *p, size_t len)
{
    p->params.context_len = len;
    if (p->facts->kind & OID_CONTEXT) {
        context[0] = 6;
        context[1] = (uint8_t)(len - 2);
    }
}

static void a_context_has_limits_and_is_bound(party *p)
{
    size_t least = p->facts->least_context, most = p->facts->most_context;

    CHECK(ecc99_algorithm_max_context(p->algorithm) == most);
    p->params.context = context;
    resize_context(p, least);
    sign_a_message(p);
    check_verdict(p, &sig, ECC99_OK);
    resize_context(p, most + 1);
    check_everything_is_refused(p, ECC99_ERR_CONTEXT);
    resize_context(p, least - 1); /* wraps to SIZE_MAX if least is 0 */
    check_everything_is_refused(p, ECC99_ERR_CONTEXT);
    if (most == 0)
        return;
    resize_context(p, most);
    check_verdict(p, &sig, ECC99_ERR_SIGNATURE);
    sign_a_message(p);
    check_verdict(p, &sig, ECC99_OK);
    context[most - 1] ^= 1;
    check_verdict(p, &sig, ECC99_ERR_SIGNATURE);
    p->params.context = NULL;
    check_everything_is_refused(p, ECC99_ERR_ARGUMENT);
}

static void a_scheme_takes_every_hash_or_only_its_own(party *p)
{
    const ecc99_hash *own = p->facts->hash != NULL ? p->params.hash : NULL;

    CHECK(ecc99_algorithm_hash(p->algorithm) == own);
    for (size_t i = 0; ecc99_hash_at(i) != NULL; i++) {
        p->params.hash = ecc99_hash_at(i)->hash;
        if (nonce_would_be_short(p)) {
            CHECK_NO_OUTPUT(out, ecc99_sign(OUT(out), &p->key, &p->params, message, 1),
                            ECC99_ERR_UNSUPPORTED);
        } else if (own == NULL || own == p->params.hash) {
            /* Hedged, since a two-pass scheme has no deterministic signature with SHA-1. */
            CHECK_OK(ecc99_sign(OUT(sig), &p->key, &p->params, message, sizeof message));
            check_verdict(p, &sig, ECC99_OK);
            CHECK(sig.len <= ECC99_MAX_SIGNATURE_SIZE);
        } else {
            check_everything_is_refused(p, ECC99_ERR_UNSUPPORTED);
            CHECK(ecc99_signature_size(p->curve, p->algorithm, p->params.hash) == 0);
        }
    }
    p->params.hash = NULL;
    if (own != NULL)
        check_verdict(p, &sig, ECC99_OK);
    else
        check_everything_is_refused(p, ECC99_ERR_ARGUMENT);
}

static void an_agreement_key_does_not_sign(party *p)
{
    CHECK(ecc99_signature_size(p->curve, p->algorithm, p->params.hash) == 0);
    check_everything_is_refused(p, ECC99_ERR_WRONG_ALGORITHM);
}

static void a_wiped_key_is_refused(party *p)
{
    ecc99_wipe(&p->key, sizeof p->key);
    ecc99_wipe(&p->public_key, sizeof p->public_key);
    check_everything_is_refused(p, ECC99_ERR_WRONG_ALGORITHM);
}

static void null_pointers_are_refused(party *p)
{
    const ecc99_status refused = ECC99_ERR_ARGUMENT;
    const ecc99_sig_params *params = &p->params;

    sign_a_message(p);
    CHECK_EACH_NULL(
        ecc99_sign(OUTPUT_BUFFER(out), INPUT(&p->key), INPUT(params), INPUT(message), 1));
    CHECK_NO_OUTPUT(out, ecc99_sign_final(OUT(out), NULL), refused);
    CHECK_STATUS(ecc99_sign_init(NULL, &p->key, params), refused);
    CHECK_STATUS(ecc99_sign_update(NULL, message, 1), refused);
    CHECK_EACH_NULL(ecc99_verify(INPUT(&p->public_key), INPUT(params), INPUT(message), 1,
                                 INPUT(sig.data), sig.len));
    CHECK_STATUS(ecc99_verify_init(NULL, &p->public_key, params, IN(sig)), refused);
    CHECK_STATUS(ecc99_verify_update(NULL, message, 1), refused);
    CHECK_STATUS(ecc99_verify_final(NULL), refused);
    CHECK(ecc99_signature_size(NULL, p->algorithm, params->hash) == 0);
    CHECK(ecc99_signature_size(p->curve, NULL, params->hash) == 0);
}

int main(void)
{
    run_on_two_bls_schemes_only();
    RUN_ON_SCHEMES(only_deterministic_schemes_ignore_fresh_bytes, SIGNS);
    RUN_ON_SCHEMES(an_empty_message_may_be_null, SIGNS);
    RUN_ON_SCHEMES(signing_takes_any_pieces, ONE_PASS);
    RUN_ON_SCHEMES(verifying_takes_any_pieces, SIGNS);
    RUN_ON_SCHEMES(a_bad_signature_is_refused, SIGNS);
    RUN_ON_SCHEMES(every_byte_of_a_signature_counts, SIGNS);
    RUN_ON_SCHEMES(signing_ends_with_final_or_a_failure, ONE_PASS);
    RUN_ON_SCHEMES(verifying_ends_with_final_or_a_failure, SIGNS);
    RUN_ON_SCHEMES(a_two_pass_scheme_refuses_one_pass, TWO_PASSES);
    RUN_ON_SCHEMES(a_short_buffer_is_refused, SIGNS);
    RUN_ON_SCHEMES(a_context_has_limits_and_is_bound, SIGNS);
    RUN_ON_SCHEMES(a_scheme_takes_every_hash_or_only_its_own, SIGNS);
    RUN_ON_SCHEMES(an_agreement_key_does_not_sign, AGREES);
    RUN_ON_SCHEMES(a_wiped_key_is_refused, SIGNS | AGREES);
    RUN_ON_SCHEMES(null_pointers_are_refused, SIGNS);
    return test_result();
}
