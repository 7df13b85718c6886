/* A program's own hash engine fails at each of its calls in turn, under every call that takes a
 * hash. The result must be the right one, or ECC99_ERR_HASH with no output. */
#include "../helpers/each_scheme.h"
#include "../helpers/mock_engine.h"

/* Too long for a two-pass scheme to copy at once. */
static uint8_t message[150], seed[48], digest[ECC99_MAX_DIGEST_SIZE];
static buffer out, good_sig;
static party *signer;
static int source_gives_zeros, source_writes_nothing;
static const char probe[] = "ecc99 engine probe";

/* The same bytes each time, as from a stuck source, so that hedged signatures can be compared. */
int ecc99_ext_random(uint8_t *bytes, size_t len)
{
    for (size_t i = 0; i < len && !source_writes_nothing; i++)
        bytes[i] = (uint8_t)(source_gives_zeros ? 0 : i);
    return 0;
}

typedef ecc99_status operation(const ecc99_hash *hash);

/* A call that has its whole input can hash it twice and compare. A stream cannot, so there a silent
 * fault may go unnoticed if the wrong digest looks like any other. */
typedef enum {
    WHOLE,
    STREAM
} input_kind;

static ecc99_status run(operation *work, const ecc99_hash *hash)
{
    memset(&out, 0, sizeof out);
    return work(hash);
}

static int is_beyond_a_stream(engine_fault fault, unsigned long count, ecc99_status status)
{
    return fault != ENGINE_REPORTS && count != FOR_GOOD && status != ECC99_ERR_HASH;
}

static void check_one_failure(operation *work, input_kind kind, const buffer *expected,
                              engine_fault fault, unsigned long first, unsigned long count)
{
    const ecc99_hash *engine = mock_engine(any_hash());
    ecc99_status status;

    engine_fails(fault, first, count);
    status = run(work, engine);
    if (kind == STREAM && is_beyond_a_stream(fault, count, status))
        return;
    if (status == ECC99_OK && fault != ENGINE_REPORTS) {
        CHECK(same_bytes(&out, expected));
    } else {
        CHECK_STATUS(status, ECC99_ERR_HASH);
        CHECK(all_zero(out.data, sizeof out.data));
    }
}

/* A working engine must give the library's own result. It must be left holding the digest of the
 * library's probe message, not of a secret. */
static unsigned long check_working(operation *work, buffer *expected)
{
    buffer probed;

    CHECK_OK(run(work, any_hash()));
    *expected = out;
    CHECK_OK(run(work, mock_engine(any_hash())));
    CHECK(same_bytes(&out, expected));
    CHECK_OK((ecc99_hash_digest)(OUT(probed), any_hash(), (const uint8_t *)probe, sizeof probe));
    CHECK(memcmp(engine_last_digest(), IN(probed)) == 0);
    return engine_calls();
}

/* Signing makes hundreds of calls, so there each call gets one kind of fault, and the kinds take
 * turns. Short operations get every kind at every call. */
static void check_failures(operation *work, input_kind kind)
{
    buffer expected;
    unsigned long calls = check_working(work, &expected);
    unsigned long stride = calls > 100 ? 11 : 1;

    for (unsigned long i = 0; i < calls * ENGINE_FAULT_COUNT * 2 && !test_is_failing();
         i += stride) {
        check_one_failure(work, kind, &expected, (engine_fault)(i / 2 % ENGINE_FAULT_COUNT),
                          i / 2 / ENGINE_FAULT_COUNT, i % 2 == 0 ? 1 : FOR_GOOD);
    }
}

static ecc99_status hash_whole(const ecc99_hash *hash)
{
    return (ecc99_hash_digest)(OUT(out), hash, message, sizeof message);
}

static ecc99_status hash_stream(const ecc99_hash *hash)
{
    ecc99_hash_ctx ctx;
    ecc99_status status = ecc99_hash_init(&ctx, hash);

    if (status == ECC99_OK)
        status = ecc99_hash_update(&ctx, message, sizeof message);
    return status != ECC99_OK ? status : ecc99_hash_final(OUT(out), &ctx);
}

/* The key is longer than a block of most hashes, and so is hashed too. */
static ecc99_status hmac_whole(const ecc99_hash *hash)
{
    return ecc99_hmac(OUT(out), hash, message, sizeof message, seed, sizeof seed);
}

static ecc99_status hmac_stream(const ecc99_hash *hash)
{
    ecc99_hmac_ctx ctx;
    ecc99_status status = ecc99_hmac_init(&ctx, hash, message, sizeof message);

    if (status == ECC99_OK)
        status = ecc99_hmac_update(&ctx, seed, sizeof seed);
    return status != ECC99_OK ? status : ecc99_hmac_final(OUT(out), &ctx);
}

static ecc99_status hkdf(const ecc99_hash *hash)
{
    out.len = hash->digest_size + 1;
    return ecc99_hkdf(IN(out), hash, NULL, 0, seed, sizeof seed, message, 3);
}

static ecc99_status drbg(const ecc99_hash *hash)
{
    ecc99_drbg generator;
    ecc99_status status = ecc99_drbg_init(&generator, hash, seed, sizeof seed, NULL, 0, NULL, 0);

    out.len = 8;
    if (status == ECC99_OK)
        status = ecc99_drbg_reseed(&generator, message, 32, NULL, 0);
    if (status == ECC99_OK)
        status = ecc99_drbg_generate(IN(out), &generator, message, 1);
    CHECK(all_zero(&generator, sizeof generator) == (status != ECC99_OK));
    return status;
}

static ecc99_status expand(const ecc99_hash *hash)
{
    static const uint8_t long_tag[256];

    out.len = hash->digest_size + 1;
    return ecc99_expand_message_xmd(IN(out), hash, seed, sizeof seed, long_tag, sizeof long_tag);
}

static void hashing_and_key_derivation_notice(void)
{
    seeded_bytes(message, sizeof message);
    seeded_bytes(seed, sizeof seed);
    check_failures(hash_whole, WHOLE);
    check_failures(hash_stream, STREAM);
    check_failures(hmac_whole, WHOLE);
    check_failures(hmac_stream, STREAM);
    check_failures(hkdf, WHOLE);
    check_failures(drbg, WHOLE);
    check_failures(expand, WHOLE);
}

/* A stream cannot repeat its final call, but must still notice if that call gives a stale or stuck
 * digest. */
static void a_stream_notices_a_stale_or_stuck_digest(void)
{
    static const engine_fault faults[] = {ENGINE_LAST_DIGEST, ENGINE_ZEROS, ENGINE_WRITES_NOTHING};

    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        ecc99_hash_ctx ctx;

        CHECK_OK(ecc99_hash_init(&ctx, mock_engine(any_hash())));
        CHECK_OK(ecc99_hash_update(&ctx, message, 1));
        engine_fails(faults[i], 0, 1);
        CHECK_NO_OUTPUT(out, ecc99_hash_final(OUT(out), &ctx), ECC99_ERR_HASH);
    }
}

static void an_engine_needs_all_three_steps(void)
{
    ecc99_hash engines[3];

    for (size_t i = 0; i < COUNT_OF(engines); i++)
        engines[i] = *mock_engine(any_hash());
    engines[0].init = NULL;
    engines[1].update = NULL;
    engines[2].final = NULL;
    for (size_t i = 0; i < COUNT_OF(engines); i++)
        CHECK_NO_OUTPUT(out, hash_whole(&engines[i]), ECC99_ERR_ARGUMENT);
}

/* Every digest of four bytes is one 32-bit word repeated. */
static void a_short_digest_is_not_taken_for_stuck(void)
{
    static ecc99_hash truncated;
    buffer whole;

    CHECK_OK(run(hash_whole, any_hash()));
    whole = out;
    truncated = *any_hash();
    truncated.digest_size = 4;
    CHECK_OK(run(hash_whole, mock_engine(&truncated)));
    CHECK(out.len == 4 && memcmp(out.data, whole.data, 4) == 0);
}

static const ecc99_sig_params *params_with(const ecc99_hash *hash)
{
    signer->params.hash = hash;
    return &signer->params;
}

static ecc99_status sign_hedged(const ecc99_hash *hash)
{
    return ecc99_sign(OUT(out), &signer->key, params_with(hash), message, sizeof message);
}

static ecc99_status sign_deterministic(const ecc99_hash *hash)
{
    return ecc99_sign_deterministic(OUT(out), &signer->key, params_with(hash), message, 20);
}

static ecc99_status sign_stream(const ecc99_hash *hash)
{
    ecc99_sign_ctx ctx;
    ecc99_status status = ecc99_sign_init(&ctx, &signer->key, params_with(hash));

    if (status == ECC99_OK)
        status = ecc99_sign_update(&ctx, message, sizeof message);
    return status != ECC99_OK ? status : ecc99_sign_final(OUT(out), &ctx);
}

static ecc99_status read_twice(ecc99_two_pass_ctx *ctx, ecc99_status status)
{
    if (status == ECC99_OK)
        status = ecc99_two_pass_update(ctx, message, sizeof message);
    if (status == ECC99_OK)
        status = ecc99_two_pass_rewind(ctx);
    if (status == ECC99_OK)
        status = ecc99_two_pass_update(ctx, message, sizeof message);
    return status != ECC99_OK ? status : ecc99_two_pass_final(OUT(out), ctx);
}

static ecc99_status sign_two_pass_stream(const ecc99_hash *hash)
{
    ecc99_two_pass_ctx ctx;

    return read_twice(&ctx, ecc99_two_pass_init(&ctx, &signer->key, params_with(hash)));
}

static ecc99_status verify(const ecc99_hash *hash)
{
    return ecc99_verify(&signer->public_key, params_with(hash), message, sizeof message,
                        IN(good_sig));
}

static int takes_engine(const party *p)
{
    CHECK(p->facts->hash == NULL || ecc99_algorithm_hash(p->algorithm) != NULL);
    return p->facts->hash == NULL && any_hash()->digest_size != 20;
}

static void signing_and_verifying_notice(party *p)
{
    signer = p;
    if (!takes_engine(p))
        return;
    check_failures(sign_deterministic, WHOLE);
    check_failures(sign_hedged, WHOLE);
    check_failures(p->facts->kind & ONE_PASS ? sign_stream : sign_two_pass_stream, STREAM);
    CHECK_OK(ecc99_sign(OUT(good_sig), &p->key, params_with(any_hash()), message, sizeof message));
    check_failures(verify, WHOLE);
}

/* An engine with a context for each state, which gives a constant at one chosen final. */
static unsigned long finals, failing_final;

static void final_with_a_glitch(uint8_t *result, ecc99_hash_state *state)
{
    any_hash()->final(result, state);
    if (++finals == failing_final)
        memcpy(result, message, any_hash()->digest_size);
}

/* The nonce is always the same, so one signature with a wrong challenge would reveal the key. */
static void a_deterministic_stream_hashes_each_pass_twice(party *p)
{
    ecc99_hash engine = *any_hash();
    ecc99_two_pass_ctx ctx;
    ecc99_status status;

    signer = p;
    if (!takes_engine(p))
        return;
    engine.final = final_with_a_glitch;
    finals = failing_final = 0;
    CHECK_OK(ecc99_sign_deterministic(OUT(good_sig), &p->key, &p->params, message, sizeof message));
    CHECK_OK(
        read_twice(&ctx, ecc99_two_pass_init_deterministic(&ctx, &p->key, params_with(&engine))));
    CHECK(same_bytes(&out, &good_sig));
    for (failing_final = finals; failing_final != 0; failing_final--) {
        finals = 0;
        status = read_twice(&ctx, ecc99_two_pass_init_deterministic(&ctx, &p->key, &p->params));
        CHECK(status == ECC99_ERR_HASH || (ECC99_BLINDING && status == ECC99_ERR_FAULT));
    }

    /* An engine with a single context cannot run two computations side by side, and the call must
     * say so. */
    params_with(mock_engine(any_hash()));
    CHECK_STATUS(read_twice(&ctx, ecc99_two_pass_init_deterministic(&ctx, &p->key, &p->params)),
                 ECC99_ERR_HASH);
}

static uint8_t changing_message[1000];

static void final_that_changes_the_message(uint8_t *result, ecc99_hash_state *state)
{
    any_hash()->final(result, state);
    changing_message[0] ^= ++finals == failing_final;
}

/* An engine hashes each pass twice, so the message can change between any two of four readings. */
static void a_message_that_changes_under_an_engine_is_not_signed(party *p)
{
    ecc99_hash engine = *any_hash();
    size_t refused = 0;

    signer = p;
    if (!takes_engine(p))
        return;
    engine.final = final_that_changes_the_message;
    finals = failing_final = 0;
    CHECK_OK(ecc99_sign_deterministic(OUT(good_sig), &p->key, params_with(&engine),
                                      changing_message, sizeof changing_message));
    for (failing_final = finals; failing_final != 0; failing_final--) {
        finals = changing_message[0] = 0;
        if (ecc99_sign_deterministic(OUT(out), &p->key, &p->params, changing_message,
                                     sizeof changing_message) != ECC99_OK) {
            CHECK(out.len == 0);
            refused++;
        } else if (!same_bytes(&out, &good_sig)) { /* it changed before the first reading */
            CHECK_OK(ecc99_verify(&p->public_key, &p->params, changing_message,
                                  sizeof changing_message, IN(out)));
        }
    }
    changing_message[0] = 0;
    CHECK(refused >= 3);
}

/* The engine's one context is not copied with the stream, so the copy would get another challenge
 * for the same nonce. */
static void a_copied_stream_over_an_engine_signs_nothing(party *p)
{
    ecc99_two_pass_ctx ctx, copy;

    signer = p;
    if (!takes_engine(p))
        return;
    CHECK_OK(ecc99_two_pass_init(&ctx, &p->key, params_with(mock_engine(any_hash()))));
    CHECK_OK(ecc99_two_pass_update(&ctx, message, sizeof message));
    CHECK_OK(ecc99_two_pass_rewind(&ctx));
    copy = ctx;
    CHECK_OK(ecc99_two_pass_update(&ctx, message, sizeof message));
    CHECK_OK(ecc99_two_pass_final(OUT(out), &ctx));
    CHECK_OK(ecc99_two_pass_update(&copy, message, sizeof message));
    CHECK_NO_OUTPUT(out, ecc99_two_pass_final(OUT(out), &copy), ECC99_ERR_STATE);
}

/* A hedged stream hashes each pass once, which is safe only while its nonce never repeats. */
static void a_hedged_stream_over_an_engine_needs_a_live_source(party *p)
{
    ecc99_two_pass_ctx ctx;

    signer = p;
    if (!takes_engine(p))
        return;
    params_with(mock_engine(any_hash()));
    source_gives_zeros = 1;
    CHECK_REFUSED(ctx, ecc99_two_pass_init(&ctx, &p->key, &p->params), ECC99_ERR_RANDOM_STUCK);
    source_gives_zeros = 0;
    source_writes_nothing = 1;
    CHECK_REFUSED(ctx, ecc99_two_pass_init(&ctx, &p->key, &p->params), ECC99_ERR_RANDOM_STUCK);
    source_writes_nothing = 0;
}

#ifdef ECC99_WITH_SHA1
/* Two messages that collide would share a nonce under different challenges. */
static void a_sha1_engine_needs_fresh_bytes_as_sha1_does(party *p)
{
    const ecc99_hash *hashes[] = {&ecc99_sha1, mock_engine(&ecc99_sha1)};

    signer = p;
    for (size_t i = 0; i < COUNT_OF(hashes); i++) {
        CHECK_NO_OUTPUT(out, sign_deterministic(hashes[i]), ECC99_ERR_UNSUPPORTED);
        source_gives_zeros = 1;
        CHECK_NO_OUTPUT(out, sign_hedged(hashes[i]), ECC99_ERR_RANDOM_STUCK);
        source_gives_zeros = 0;
        CHECK_OK(sign_hedged(hashes[i]));
    }
}
#endif

#ifdef ECC99_WITH_ECDSA
static ecc99_status sign_digest(const ecc99_hash *hash)
{
    return ecc99_ecdsa_sign_digest(OUT(out), &signer->key, hash, digest, hash->digest_size);
}

static ecc99_status sign_message(const ecc99_hash *hash)
{
    return ecc99_ecdsa_sign_deterministic(OUT(out), &signer->key, hash, message, sizeof message);
}

static ecc99_status verify_message(const ecc99_hash *hash)
{
    return ecc99_ecdsa_verify(&signer->public_key, hash, message, sizeof message, IN(good_sig));
}

static void ecdsas_own_calls_notice(party *p)
{
    signer = p;
    seeded_bytes(digest, sizeof digest);
    check_failures(sign_digest, WHOLE);
    check_failures(sign_message, WHOLE);
    CHECK_OK(ecc99_ecdsa_sign(OUT(good_sig), &p->key, any_hash(), message, sizeof message));
    check_failures(verify_message, WHOLE);
}

/* The engine stalls near the end of signing, while it holds a secret, and is still stalled for the
 * first calls of the next digest. */
static void a_stall_after_signing_hands_on_no_secret(party *p)
{
    const ecc99_hash *engine = mock_engine(any_hash());
    unsigned long calls;
    buffer right;

    signer = p;
    CHECK_OK((ecc99_hash_digest)(OUT(right), any_hash(), message, sizeof message));
    CHECK_OK(sign_digest(engine));
    calls = engine_calls();
    for (unsigned long early = 0; early <= 6; early++) {
        for (unsigned long count = 1; count <= 24; count++) {
            ecc99_status status;

            engine_fails(ENGINE_LAST_DIGEST, calls - early, count);
            status = sign_digest(engine);
            CHECK(status == ECC99_OK || status == ECC99_ERR_HASH);
            status = hash_whole(engine);
            CHECK(status == ECC99_OK ? same_bytes(&out, &right)
                                     : is_cleared(&out, sizeof out.data));
        }
    }
}

/* This engine passes every test for a stall, but its digests are never below the order. */
static void final_out_of_range(uint8_t *result, ecc99_hash_state *state)
{
    any_hash()->final(result, state);
    memset(result, 0xff, any_hash()->digest_size - 4);
}

static void a_hash_that_gives_no_nonce_ends_the_search(party *p)
{
    ecc99_hash engine = *any_hash();

    signer = p;
    engine.final = final_out_of_range;
    CHECK_OK(sign_digest(any_hash()));
    if (ecc99_curve_order_size(p->curve) <= engine.digest_size) /* a longer order may be all ones */
        CHECK_NO_OUTPUT(out, sign_digest(&engine), ECC99_ERR_NONCE);
}

#if defined(ECC99_WITH_SECP256R1) && defined(ECC99_WITH_SHA256)
#define HAVE_CONSTANT_ENGINE
/* This engine hashes the probe correctly. Everything else gets one digest, so every nonce is the
 * same. */
static int is_probed;

static void update_noting_the_probe(ecc99_hash_state *state, const uint8_t *data, size_t len)
{
    is_probed = len == sizeof probe && memcmp(data, probe, len) == 0;
    ecc99_sha256.update(state, data, len);
}

static void final_constant(uint8_t *result, ecc99_hash_state *state)
{
    ecc99_sha256.final(result, state);
    for (size_t i = 0; i < 32 && !is_probed; i++)
        result[i] = (uint8_t)i;
    is_probed = 0;
}

/* s = (digest + r * d) / k, so with d = 1 the digest n - r makes s zero. */
static void nonces_that_all_give_zero_end_the_search(void)
{
    const ecc99_curve *curve = &ecc99_secp256r1;
    buffer one = small_scalar(1, curve);
    ecc99_hash engine = ecc99_sha256;
    ecc99_private_key key;
    ecc99_nn n, r;

    engine.update = update_noting_the_probe;
    engine.final = final_constant;
    CHECK_OK(ecc99_private_key_import(&key, curve, ECC99_ALG_ECDSA, IN(one)));
    seeded_bytes(digest, 32);
    CHECK_OK(ecc99_ecdsa_sign_digest(OUT(out), &key, &engine, digest, 32));
    CHECK_OK(ecc99_nn_import(&r, out.data, 32));
    ecc99_curve_order(&n, curve);
    CHECK_OK(ecc99_nn_sub(&r, &n, &r));
    CHECK_OK(ecc99_nn_export(digest, 32, &r));
    CHECK_NO_OUTPUT(out, ecc99_ecdsa_sign_digest(OUT(out), &key, &engine, digest, 32),
                    ECC99_ERR_NONCE);
}
#endif
#endif

int main(void)
{
    RUN(hashing_and_key_derivation_notice);
    RUN(a_stream_notices_a_stale_or_stuck_digest);
    RUN(an_engine_needs_all_three_steps);
    RUN(a_short_digest_is_not_taken_for_stuck);
    RUN_ON_SCHEMES(signing_and_verifying_notice, SIGNS | BUT_NOT_BLS);
    RUN_ON_SCHEMES(a_deterministic_stream_hashes_each_pass_twice, TWO_PASSES);
    RUN_ON_SCHEMES(a_message_that_changes_under_an_engine_is_not_signed, TWO_PASSES);
    RUN_ON_SCHEMES(a_copied_stream_over_an_engine_signs_nothing, TWO_PASSES);
    RUN_ON_SCHEMES(a_hedged_stream_over_an_engine_needs_a_live_source, TWO_PASSES);
#ifdef ECC99_WITH_SHA1
    RUN_ON_SCHEMES_NAMED(a_sha1_engine_needs_fresh_bytes_as_sha1_does, "SDSA");
#endif
#ifdef ECC99_WITH_ECDSA
    RUN_ON_SCHEMES_NAMED(ecdsas_own_calls_notice, "ECDSA");
    RUN_ON_SCHEMES_NAMED(a_stall_after_signing_hands_on_no_secret, "ECDSA");
    RUN_ON_SCHEMES_NAMED(a_hash_that_gives_no_nonce_ends_the_search, "ECDSA");
#ifdef HAVE_CONSTANT_ENGINE
    RUN(nonces_that_all_give_zero_end_the_search);
#endif
#else
    (void)digest;
    skip_tests("the build has no ECDSA");
#endif
    return test_result();
}
