/* What the library does when this program's own random source fails or sticks. */
#include "../helpers/each_scheme.h"

static enum {
    SEEDED,
    FAILING,
    STUCK,
    ONE_WORD,
    WRITING_NOTHING,
    CHOSEN
} mode;
static uint8_t stuck_at;
static enum {
    NOWHERE,
    FIRST_BYTE,
    LAST_BYTE
} flipped;
static unsigned long draws, failing_draw; /* counted from 1 */

static ecc99_private_key key;
static buffer out, chosen;

/* A failing source still writes good bytes, so only its status can tell. */
int ecc99_ext_random(uint8_t *bytes, size_t len)
{
    draws++;
    if (mode != WRITING_NOTHING)
        seeded_bytes(bytes, len);
    for (size_t i = 4; mode == ONE_WORD && i < len; i++)
        bytes[i] = bytes[i - 4];
    if (mode == STUCK)
        memset(bytes, stuck_at, len);
    if (mode == STUCK && flipped != NOWHERE)
        bytes[flipped == FIRST_BYTE ? 0 : len - 1] ^= 1;
    if (mode == CHOSEN && len >= chosen.len) {
        memset(bytes, 0, len);
        memcpy(bytes + len - chosen.len, chosen.data, chosen.len);
    }
    return mode == FAILING || (failing_draw != 0 && draws == failing_draw);
}

static void stick_at(uint8_t value)
{
    mode = STUCK;
    stuck_at = value;
    flipped = NOWHERE;
    draws = 0;
}

static void for_each_algorithm(void (*check)(const ecc99_curve *, ecc99_algorithm),
                               const ecc99_curve *curve)
{
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        ecc99_algorithm algorithm = ecc99_algorithm_at(i)->algorithm;

        mode = SEEDED;
        if (ecc99_algorithm_suits(algorithm, curve))
            check(curve, algorithm);
        else
            CHECK_REFUSED(key, ecc99_private_key_generate(&key, curve, algorithm),
                          ECC99_ERR_UNSUPPORTED);
    }
}

static void check_refused_as_stuck(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    draws = 0;
    CHECK_REFUSED(key, ecc99_private_key_generate(&key, curve, algorithm), ECC99_ERR_RANDOM_STUCK);
    CHECK(draws == 1);
}

static void check_dead_sources(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    static const uint8_t values[] = {0x00, 0x5a, 0xff};

    mode = FAILING;
    CHECK_REFUSED(key, ecc99_private_key_generate(&key, curve, algorithm), ECC99_ERR_RANDOM);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        stick_at(values[i]);
        check_refused_as_stuck(curve, algorithm);
    }
    mode = ONE_WORD;
    check_refused_as_stuck(curve, algorithm);
    mode = WRITING_NOTHING;
    check_refused_as_stuck(curve, algorithm);
}

static void generation_refuses_a_failing_or_dead_source(const ecc99_curve *curve)
{
    for_each_algorithm(check_dead_sources, curve);
}

/* With BLINDING=1 there is a second draw if the scheme computes the public key on import. */
static void check_one_draw_gives_a_valid_key(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    draws = 0;
    CHECK_OK(ecc99_private_key_generate(&key, curve, algorithm));
    CHECK(draws != 0 && draws <= 1 + ECC99_BLINDING);
    CHECK(key.curve == curve && key.algorithm == algorithm);
    CHECK_OK(ecc99_private_key_export(OUT(out), &key));
    CHECK_OK(ecc99_private_key_import(&key, curve, algorithm, IN(out)));
}

static void check_poor_sources(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    for (unsigned value = 0; value <= 0xff; value += 0xff) {
        stick_at((uint8_t)value);
        flipped = FIRST_BYTE;
        check_one_draw_gives_a_valid_key(curve, algorithm);
        flipped = LAST_BYTE;
        check_one_draw_gives_a_valid_key(curve, algorithm);
    }
}

static void generation_applies_no_other_health_test(const ecc99_curve *curve)
{
    for_each_algorithm(check_poor_sources, curve);
}

/* SM2 divides by the key plus one, so it also refuses n - 1. */
static void a_draw_that_gives_no_key_is_taken_for_a_fault(const ecc99_curve *curve)
{
    mode = CHOSEN;
    chosen = order_plus(0, curve);
    CHECK_REFUSED(key, ecc99_private_key_generate(&key, curve, any_algorithm()),
                  ECC99_ERR_RANDOM_STUCK);
#ifdef ECC99_WITH_SM2
    chosen = order_plus(-1, curve);
    CHECK_REFUSED(key, ecc99_private_key_generate(&key, curve, ECC99_ALG_SM2),
                  ECC99_ERR_RANDOM_STUCK);
#endif
    mode = SEEDED;
}

static void generated_keys_use_every_bit(const ecc99_curve *curve)
{
    ecc99_nn seen, d;
    size_t bits;

    mode = SEEDED;
    ecc99_nn_set(&seen, 0);
    for (int i = 0; i < 40; i++) {
        check_one_draw_gives_a_valid_key(curve, any_algorithm());
        CHECK_OK(ecc99_nn_import(&d, IN(out)));
        ecc99_nn_or(&seen, &seen, &d);
    }
    ecc99_curve_order(&d, curve);
    bits = ecc99_nn_bit_length(&d) - 1; /* the top bit is rare if n is just above a power of two */
    while (bits != 0)
        CHECK(ecc99_nn_get_bit(&seen, --bits));
}

static void a_value_below_a_bound_is_uniform(void)
{
    unsigned counts[6] = {0};
    ecc99_nn bound, r;

    mode = SEEDED;
    ecc99_nn_set(&bound, 5);
    for (int i = 0; i < 5000; i++) {
        CHECK_OK(ecc99_nn_random_below(&r, &bound));
        counts[ecc99_nn_compare(&r, &bound) < 0 ? r.word[0] : 5]++;
    }
    /* The bounds are five standard deviations from 1,000. Reducing three random bits modulo 5 would
     * give counts of 1,250 and 625. */
    for (size_t value = 0; value < 5; value++)
        CHECK(counts[value] > 860 && counts[value] < 1140);
    CHECK(counts[5] == 0);
}

static void a_value_below_a_long_bound_uses_every_bit(void)
{
    const size_t top = ECC99_NN_BITS - 1;
    ecc99_nn bound, r, seen;

    mode = SEEDED;
    ecc99_nn_set(&seen, 0);
    ecc99_nn_set(&bound, 0);
    CHECK_OK(ecc99_nn_set_bit(&bound, top, 1));
    for (int i = 0; i < 40; i++) {
        CHECK_OK(ecc99_nn_random_below(&r, &bound));
        ecc99_nn_or(&seen, &seen, &r);
    }
    for (size_t bit = 0; bit <= top; bit++)
        CHECK((ecc99_nn_get_bit(&seen, bit) != 0) == (bit < top));
}

static void a_value_below_a_bound_needs_a_working_source(void)
{
    ecc99_nn bound, r;
    ecc99_field field;
    ecc99_fp element;

    ecc99_nn_set(&bound, 5);
    CHECK_OK(ecc99_field_init(&field, &bound));
    mode = FAILING;
    CHECK_REFUSED(element, ecc99_fp_random(&element, &field), ECC99_ERR_RANDOM);
    CHECK_REFUSED(r, ecc99_nn_random_below(&r, &bound), ECC99_ERR_RANDOM);
    for (unsigned value = 0; value <= 0xff; value++) {
        stick_at((uint8_t)value);
        CHECK_REFUSED(r, ecc99_nn_random_below(&r, &bound), ECC99_ERR_RANDOM_STUCK);
        CHECK(draws == 1);
    }

    /* These draws pass the test for a stuck source, but each gives 7, which is never below the
     * bound. */
    stick_at(0xff);
    flipped = LAST_BYTE;
    CHECK_REFUSED(r, ecc99_nn_random_below(&r, &bound), ECC99_ERR_RANDOM_STUCK);
    CHECK(draws == 128);
}

/* The call fails with ECC99_ERR_RANDOM and no output if it needs the source, and else succeeds. */
#define CHECK_DRAWS(call, needed)                                                                  \
    do {                                                                                           \
        SOIL(out);                                                                                 \
        CHECK_STATUS(call, (needed) ? ECC99_ERR_RANDOM : ECC99_OK);                                \
        CHECK(is_cleared(&out, sizeof out.data) == (needed));                                      \
    } while (0)

static void agreement_and_its_keys_draw_only_to_blind(party *p)
{
    mode = FAILING;
    CHECK_DRAWS(ecc99_ecdh(OUT(out), &p->key, &p->public_key), ECC99_BLINDING);
    CHECK_STATUS(ecc99_public_key_derive(&p->public_key, &p->key),
                 ECC99_BLINDING ? ECC99_ERR_RANDOM : ECC99_OK);
    CHECK(all_zero(&p->public_key, sizeof p->public_key) == ECC99_BLINDING);
    mode = SEEDED;
}

static int hedging_draws(const party *p)
{
    return !is_deterministic(p) || ECC99_BLINDING;
}

static void only_hedging_and_blinding_draw(party *p)
{
    buffer sig;

    CHECK_OK(ecc99_sign(OUT(sig), &p->key, &p->params, NULL, 0));
    mode = FAILING;
    draws = 0;
    CHECK_OK(ecc99_verify(&p->public_key, &p->params, NULL, 0, IN(sig)));
    CHECK(draws == 0);
    CHECK_DRAWS(ecc99_sign_deterministic(OUT(out), &p->key, &p->params, NULL, 0), ECC99_BLINDING);
    CHECK_DRAWS(ecc99_sign(OUT(out), &p->key, &p->params, NULL, 0), hedging_draws(p));
    mode = SEEDED;
}

static ecc99_status sign_stream(const party *p, int hedged)
{
    ecc99_sign_ctx one;
    ecc99_two_pass_ctx two;
    ecc99_status status;

    if (p->facts->kind & ONE_PASS) {
        CHECK_OK(ecc99_sign_init(&one, &p->key, &p->params));
        status = (hedged ? ecc99_sign_final : ecc99_sign_final_deterministic)(OUT(out), &one);
        CHECK(all_zero(&one, sizeof one));
        return status;
    }
    status = (hedged ? ecc99_two_pass_init : ecc99_two_pass_init_deterministic)(&two, &p->key,
                                                                                &p->params);
    if (status == ECC99_OK)
        status = ecc99_two_pass_rewind(&two);
    CHECK_STATUS(ecc99_two_pass_final(OUT(out), &two),
                 status == ECC99_OK ? ECC99_OK : ECC99_ERR_STATE);
    return status;
}

static void the_same_holds_for_streams(party *p)
{
    mode = FAILING;
    CHECK_DRAWS(sign_stream(p, 0), ECC99_BLINDING);
    CHECK_DRAWS(sign_stream(p, 1), hedging_draws(p));
    mode = SEEDED;
}

static ecc99_status sign_whole(const party *p)
{
    return ecc99_sign_deterministic(OUT(out), &p->key, &p->params, NULL, 0);
}

#ifdef ECC99_WITH_ECDSA
static ecc99_status sign_ecdsa(const party *p)
{
    return ecc99_ecdsa_sign_deterministic(OUT(out), &p->key, p->params.hash, NULL, 0);
}
#endif

#if ECC99_ANY_BLS
static ecc99_status prove(const party *p)
{
    return ecc99_bls_prove_possession(OUT(out), &p->key);
}

static void proofs_draw_only_to_blind(party *p)
{
    mode = FAILING;
    CHECK_DRAWS(prove(p), ECC99_BLINDING);
    mode = SEEDED;
}
#endif

static void check_each_draw_may_fail(ecc99_status (*work)(const party *), const party *p)
{
    draws = 0;
    CHECK_OK(work(p));
    CHECK((draws != 0) == ECC99_BLINDING);
    for (failing_draw = draws; failing_draw != 0; failing_draw--) {
        draws = 0;
        CHECK_NO_OUTPUT(out, work(p), ECC99_ERR_RANDOM);
    }
}

/* A blinded signature draws several times, also to check itself. */
static void a_source_that_fails_once_releases_nothing(party *p)
{
    check_each_draw_may_fail(sign_whole, p);
#ifdef ECC99_WITH_ECDSA
    if (p->algorithm == ECC99_ALG_ECDSA)
        check_each_draw_may_fail(sign_ecdsa, p);
#endif
#if ECC99_ANY_BLS
    if (is_named(p, "_POP"))
        check_each_draw_may_fail(prove, p);
#endif
}

/* Equal nonces show as equal r, where r depends on the nonce alone. For ECSDSA, ECOSDSA and SM2 it
 * does not, and the oracle tests compare the nonce itself. The last signature repeats the first
 * message with another key. */
static void a_stuck_source_repeats_no_nonce(party *p)
{
    static const uint8_t values[] = {0x00, 0x55, 0xff}, messages[] = {0, 1, 2, 0};
    buffer sigs[COUNT_OF(messages)];

    for (size_t v = 0; v < COUNT_OF(values); v++) {
        stick_at(values[v]);
        for (size_t i = 0; i < COUNT_OF(messages); i++) {
            if (messages[i] == 0)
                renew_keys(p);
            CHECK_OK(ecc99_sign(OUT(sigs[i]), &p->key, &p->params, &messages[i], 1));
            for (size_t j = 0; j < i; j++)
                CHECK(memcmp(sigs[i].data, sigs[j].data, 8) != 0);
        }
        CHECK_OK(ecc99_verify(&p->public_key, &p->params, messages, 1, IN(sigs[3])));
    }
    mode = SEEDED;
}

#ifdef ECC99_WITH_ECDSA
static void ecdsas_own_calls_draw_alike(const ecc99_curve *curve)
{
    static const uint8_t data[ECC99_MAX_DIGEST_SIZE] = {1};
    const ecc99_hash *hash = any_hash();
    ecc99_public_key public_key;

    seeded_key_pair(&key, &public_key, curve, ECC99_ALG_ECDSA);
    mode = FAILING;
    CHECK_DRAWS(ecc99_ecdsa_sign_digest(OUT(out), &key, hash, data, hash->digest_size), 1);
    CHECK_DRAWS(ecc99_ecdsa_sign(OUT(out), &key, hash, data, 1), 1);
    CHECK_DRAWS(ecc99_ecdsa_sign_deterministic(OUT(out), &key, hash, data, 1), ECC99_BLINDING);
}
#endif

#if defined(ECC99_WITH_AES) && defined(ECC99_WITH_SECP256R1) && defined(ECC99_WITH_ECDH) &&        \
    defined(ECC99_WITH_SHA256)
#define HAVE_IMAGE_ENCRYPTION
static void check_no_image_key(const ecc99_public_key *device, ecc99_status status)
{
    ecc99_image_info image = {0};
    ecc99_mcuboot_cipher cipher;

    image.flags = ECC99_MCUBOOT_AES128;
    draws = 0;
    CHECK_REFUSED(cipher,
                  ecc99_mcuboot_start_encryption(OUT(out), &cipher, device, &ecc99_sha256, &image),
                  status);
    CHECK(out.len == 0 && all_zero(out.data, sizeof out.data));
}

/* The first draw is the image's key, and the second the one-time key that wraps it. */
static void encrypting_an_image_needs_a_working_source(void)
{
    ecc99_public_key device;

    mode = SEEDED;
    seeded_key_pair(&key, &device, &ecc99_secp256r1, ECC99_ALG_ECDH);
    for (failing_draw = 2; failing_draw != 0; failing_draw--)
        check_no_image_key(&device, ECC99_ERR_RANDOM);
    stick_at(0x5a);
    check_no_image_key(&device, ECC99_ERR_RANDOM_STUCK);
}
#endif

#ifdef ECC99_WITH_SM2
static void sm2s_own_calls_draw_alike(party *p)
{
    static const uint8_t digest[ECC99_MAX_DIGEST_SIZE] = {1};
    size_t len = p->params.hash->digest_size;

    mode = FAILING;
    CHECK_DRAWS(ecc99_sm2_sign_digest(OUT(out), &p->key, &p->params, digest, len), 1);
    CHECK_DRAWS(ecc99_sm2_sign_digest_deterministic(OUT(out), &p->key, &p->params, digest, len),
                ECC99_BLINDING);
}
#endif

#if defined(ECC99_WITH_AES) && defined(ECC99_WITH_SHA256)
static void encrypting_a_key_needs_a_working_source(void)
{
    uint8_t der[48] = {0};

    from_hex(der, sizeof der, "302e020100300506032b657004220420");
    mode = FAILING;
    CHECK_DRAWS(ecc99_key_encrypt(OUT(out), der, sizeof der, der, 1, 1, 0), 1);
}
#endif

static void a_random_scalar_needs_a_working_source(const ecc99_curve *curve)
{
    ecc99_scalar k;

    mode = FAILING;
    CHECK_REFUSED(k, ecc99_scalar_random(&k, curve), ECC99_ERR_RANDOM);
    stick_at(0x5a);
    CHECK_REFUSED(k, ecc99_scalar_random(&k, curve), ECC99_ERR_RANDOM_STUCK);
    mode = WRITING_NOTHING;
    CHECK_REFUSED(k, ecc99_scalar_random(&k, curve), ECC99_ERR_RANDOM_STUCK);
}

static void check_scalar_drawn(buffer draw, buffer expected, const ecc99_curve *curve)
{
    ecc99_scalar k;

    mode = CHOSEN;
    chosen = draw;
    CHECK_OK(ecc99_scalar_random(&k, curve));
    CHECK_OK(ecc99_scalar_export(OUT(out), &k, curve));
    CHECK(same_bytes(&out, &expected));
}

static void a_random_scalar_runs_from_1_to_n_less_1(const ecc99_curve *curve)
{
    check_scalar_drawn(order_plus(-1, curve), order_plus(-1, curve), curve);
    check_scalar_drawn(order_plus(0, curve), small_scalar(1, curve), curve);
    check_scalar_drawn(order_plus(2, curve), small_scalar(2, curve), curve);
}

/* Only a blinded multiplication needs the source, and without it gives a point that has no value.
 */
static void points_draw_only_to_blind(const ecc99_curve *curve)
{
    const ecc99_status expected = ECC99_BLINDING ? ECC99_ERR_NO_VALUE : ECC99_OK;
    ecc99_point g, product;
    ecc99_scalar k;

    seeded_scalar(&k, curve);
    ecc99_point_generator(&g, curve);
    for (mode = FAILING; mode <= STUCK; mode++) {
        ecc99_point_mul(&product, &k, &g, curve);
        CHECK_STATUS(ecc99_point_export(OUT(out), &product, curve), expected);
        ecc99_point_mul_base(&product, &k, curve);
        CHECK_STATUS(ecc99_point_export(OUT(out), &product, curve), expected);
        ecc99_point_mul_var(&product, &k, &g, curve);
        CHECK_OK(ecc99_point_export(OUT(out), &product, curve));
    }
    mode = SEEDED;
}

int main(void)
{
    RUN_ON_EACH_CURVE(a_random_scalar_needs_a_working_source);
    RUN_ON_EACH_WEIERSTRASS(a_random_scalar_runs_from_1_to_n_less_1);
    RUN_ON_ONE_WEIERSTRASS(points_draw_only_to_blind);
    mode = SEEDED;
    RUN_ON_SCHEMES(agreement_and_its_keys_draw_only_to_blind, AGREES);
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES_NAMED(proofs_draw_only_to_blind, "_POP");
#else
    skip_tests("proofs of possession need BLS");
#endif
    RUN_ON_SCHEMES(only_hedging_and_blinding_draw, SIGNS);
    RUN_ON_SCHEMES(the_same_holds_for_streams, SIGNS);
    RUN_ON_SCHEMES(a_source_that_fails_once_releases_nothing, SIGNS);
    RUN_ON_SCHEMES(a_stuck_source_repeats_no_nonce, SIGNS);
#ifdef ECC99_WITH_ECDSA
    RUN_ON_ONE_WEIERSTRASS(ecdsas_own_calls_draw_alike);
#else
    skip_tests("the build has no ECDSA");
#endif
    RUN_ON_EACH_CURVE(generation_refuses_a_failing_or_dead_source);
    RUN_ON_EACH_CURVE(generation_applies_no_other_health_test);
    if (any_algorithm() != NULL) {
        RUN_ON_EACH_WEIERSTRASS(a_draw_that_gives_no_key_is_taken_for_a_fault);
        RUN_ON_EACH_WEIERSTRASS(generated_keys_use_every_bit);
    } else {
        skip_tests("the build has no scheme for Weierstrass keys");
    }
#ifdef ECC99_WITH_SM2
    RUN_ON_SCHEMES_NAMED(sm2s_own_calls_draw_alike, "SM2");
#endif
#if defined(ECC99_WITH_AES) && defined(ECC99_WITH_SHA256)
    RUN(encrypting_a_key_needs_a_working_source);
#endif
#ifdef HAVE_IMAGE_ENCRYPTION
    RUN(encrypting_an_image_needs_a_working_source);
#endif
    RUN(a_value_below_a_bound_is_uniform);
    RUN(a_value_below_a_long_bound_uses_every_bit);
    RUN(a_value_below_a_bound_needs_a_working_source);
    return test_result();
}
