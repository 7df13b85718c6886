/* In a BLINDING=1 build, the operands of the arithmetic differ between runs, the results do not,
 * and a computation fault releases no signature. */
#include "spy.h"

#include "../../unit/helpers/each_scheme.h"
#include "kex/xdh/xdh.h"
#include "pairing/pairing_internal.h"

#if ECC99_BLINDING

#define SAME(a, b) (memcmp(&(a), &(b), sizeof(a)) == 0)

static const ecc99_scalar zero;
static const field_number no_blind;
static uint8_t message[] = {'a', 'b', 'c'};
static buffer out;

typedef ecc99_status operation(party *p);

static ecc99_status use_key(party *p)
{
    if (p->facts->kind & AGREES)
        return ecc99_ecdh(OUT(out), &p->key, &p->public_key);
    return ecc99_sign_deterministic(OUT(out), &p->key, &p->params, message, sizeof message);
}

/* Some schemes compute the public key at import. */
static ecc99_status make_public_key(party *p)
{
    CHECK_OK(ecc99_private_key_export(OUT(out), &p->key));
    CHECK_OK(ecc99_private_key_import(&p->key, p->curve, p->algorithm, IN(out)));
    CHECK_OK(ecc99_public_key_derive(&p->public_key, &p->key));
    return ecc99_public_key_export(OUT(out), &p->public_key);
}

static trace watch(operation *work, party *p)
{
    spy_start();
    CHECK_OK(work(p));
    CHECK(spied.point_count >= 2 && spied.point_count <= MAX_RECORDS);
    CHECK(spied.scalar_count <= MAX_RECORDS);
    return spied;
}

/* If both runs multiply the same two numbers, neither number may be this secret. */
static void check_meets_no_fixed_factor(const ecc99_scalar *secret, const trace *first,
                                        const trace *second)
{
    for (size_t i = 0; i < first->scalar_count; i++) {
        if (SAME(first->scalars[i], second->scalars[i]))
            CHECK(!SAME(first->scalars[i].a, *secret) && !SAME(first->scalars[i].b, *secret));
    }
}

static void check_runs_differ(operation *work, party *p)
{
    trace first = watch(work, p);
    buffer result = out;
    trace second = watch(work, p);
    ecc99_scalar whole = zero;

    CHECK(same_bytes(&result, &out));
    CHECK(first.point_count == second.point_count && first.scalar_count == second.scalar_count);
    for (size_t i = 0; i < first.point_count; i++) {
        CHECK(!SAME(first.points[i].scalar, second.points[i].scalar));
        CHECK(!SAME(first.points[i].blind, second.points[i].blind));
        CHECK(!SAME(first.points[i].blind, no_blind));
    }
    if (!ecc99_is_montgomery(p->curve)) {
        /* If the call used a nonce, it is the sum of the first two scalars that multiplied a
         * point. */
        ecc99_scalar_add(&whole, &first.points[0].scalar, &first.points[1].scalar, p->curve);
        check_meets_no_fixed_factor(&whole, &first, &second);
        check_meets_no_fixed_factor(&p->key.scalar, &first, &second);
    }
}

static void intermediates_differ_and_results_do_not(party *p)
{
    check_runs_differ(use_key, p);
    check_runs_differ(make_public_key, p);
}

#ifdef ECC99_WITH_ECDH
static void agreement_is_blinded_with_or_without_a_cofactor(const ecc99_curve *curve)
{
    party p = party_on(curve, ECC99_ALG_ECDH);

    check_runs_differ(use_key, &p);
}
#endif

static void check_z_differs(size_t first, size_t second)
{
    CHECK(!SAME(spied.points[first].inverted, spied.points[second].inverted));
}

/* The scalar is the same here, so only the coordinates can make the difference. */
static void each_back_end_randomises_its_coordinates(const ecc99_curve *curve)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    ecc99_word blind[2][2 * ECC99_CURVE_WORDS + 8] = {{3}, {5}};
    ecc99_scalar k = {{0x1230}};
    ecc99_affine base, product;

    ecc99_secret_mul(&base, &k, NULL, NULL, curve);
    spy_start();
    for (size_t i = 0; i < 4; i++)
        ecc99_secret_mul(&product, &k, i < 2 ? &base : NULL, blind[i % 2], curve);
    check_z_differs(0, 1);
    check_z_differs(2, 3);
    if (pairing != NULL) {
        ecc99_g2_affine g2_base, g2_product;
        ecc99_g2 generator;

        ecc99_g2_generator(&generator, pairing);
        pairing->g2_group_ops->to_affine(&g2_base, &generator, &pairing->twist);
        for (size_t i = 0; i < 2; i++)
            ecc99_g2_secret_ops_of(pairing)->mul(&g2_product, &k, &g2_base, blind[i],
                                                 &pairing->twist);
        check_z_differs(4, 5);
    }
}

/* A peer of small order gives zero, and of the others about half lie on the twist. */
static void the_split_ladder_agrees_with_the_plain_one(const ecc99_curve *curve)
{
    size_t size = ecc99_curve_field_size(curve);
    ecc99_private_key any_key = {.curve = curve};

    for (unsigned x = 0; x < 16; x++) {
        ecc99_affine plain = {{(ecc99_word)x}, {0}}, split = plain;
        uint8_t bytes[ECC99_MAX_CURVE_SIZE];
        ecc99_blinder blinder;
        ecc99_scalar k;

        seeded_bytes(bytes, size);
        ecc99_clamp(bytes, size, curve);
        ecc99_reverse(bytes, bytes, size);
        ecc99_words_from_bytes(k.word, ECC99_SCALAR_WORDS, bytes, size);
        CHECK_OK(ecc99_blinder_start(&blinder, &any_key, NULL, 0));
        ecc99_secret_mul(&plain, &k, &plain, NULL, curve);
        ecc99_blinded_ladder(&split, &k, &blinder, curve);
        CHECK(SAME(plain.x, split.x));
    }
}

static ecc99_scalar first_factor(party *p)
{
    return watch(use_key, p).points[0].scalar;
}

/* Even if the random bytes repeat, another key or another input must change the blinding
 * factors. */
static void factors_come_from_key_input_and_fresh_bytes(party *p)
{
    ecc99_scalar usual, other;
    party stranger = *p;

    renew_keys(&stranger);
    spy.stuck_random = 1;
    usual = first_factor(p);
    other = first_factor(p);
    CHECK(SAME(usual, other));

    message[0]++;
    p->public_key = stranger.public_key;
    other = first_factor(p);
    CHECK(!SAME(usual, other));

    usual = first_factor(&stranger);
    CHECK(!SAME(usual, other));
    spy.stuck_random = 0;
}

/* With the key 1, such a factor is the whole key, and leaves zero for the other share. */
static void a_drbg_of_zeros_gives_no_zero_factor(party *p)
{
    buffer expected = small_scalar(1, p->curve);

    if (p->facts->key_size == 0)
        CHECK_OK(ecc99_private_key_import(&p->key, p->curve, p->algorithm, IN(expected)));
    (void)watch(make_public_key, p);
    expected = out;
    spy.zero_drbg = 1;
    (void)watch(make_public_key, p);
    spy.zero_drbg = 0;
    CHECK(same_bytes(&expected, &out));
    CHECK(!SAME(spied.points[0].scalar, zero) && !SAME(spied.points[0].blind, no_blind));
}

/* Corrupts each multiplication in turn. The call may succeed only if its result does not depend on
 * that one. */
static void check_faults_are_caught(operation *work, party *p)
{
    trace clean = watch(work, p);
    buffer expected = out;
    size_t caught = 0;

    for (size_t i = 1; i <= clean.point_count + clean.scalar_count; i++) {
        ecc99_status status;

        spy_start();
        spy.faulty_product = i;
        SOIL(out);
        status = work(p);
        caught += status == ECC99_ERR_FAULT;
        if (status == ECC99_ERR_FAULT)
            CHECK(is_cleared(&out, sizeof out.data));
        else
            CHECK(status == ECC99_OK && same_bytes(&expected, &out));
    }
    spy.faulty_product = 0;
    CHECK(caught >= 2);
}

#ifdef ECC99_WITH_ECDSA
static ecc99_status sign_ecdsa(party *p)
{
    return ecc99_ecdsa_sign_deterministic(OUT(out), &p->key, p->params.hash, message,
                                          sizeof message);
}
#endif

#if ECC99_ANY_BLS
static ecc99_status prove(party *p)
{
    return ecc99_bls_prove_possession(OUT(out), &p->key);
}
#endif

#if ECC99_ANY_BLS
static ecc99_private_key shares[2];

static ecc99_status split(party *p)
{
    ecc99_public_key commitments[2];

    return ecc99_bls_split(shares, 2, commitments, 2, &p->key);
}

/* Horner's rule multiplies the coefficient of x by each index. */
static void a_coefficient_meets_no_index_unblinded(party *p)
{
    trace seen = watch(split, p);
    ecc99_scalar coefficient = zero, two = zero;
    size_t by_two = 0;

    two.word[0] = 2;
    ecc99_scalar_sub(&coefficient, &shares[1].scalar, &shares[0].scalar, p->curve);
    for (size_t i = 0; i < seen.scalar_count; i++) {
        if (SAME(seen.scalars[i].b, two) && !SAME(seen.scalars[i].a, zero)) {
            CHECK(!SAME(seen.scalars[i].a, coefficient));
            by_two++;
        }
    }
    CHECK(by_two == 1);
}
#endif

/* EdDSA and BLS are deterministic through this call too. */
static ecc99_status sign(party *p)
{
    return ecc99_sign(OUT(out), &p->key, &p->params, message, sizeof message);
}

static void a_fault_releases_no_signature(party *p)
{
    check_faults_are_caught(is_deterministic(p) ? sign : use_key, p);
#ifdef ECC99_WITH_ECDSA
    if (p->algorithm == ECC99_ALG_ECDSA)
        check_faults_are_caught(sign_ecdsa, p);
#endif
#if ECC99_ANY_BLS
    if (is_named(p, "_POP"))
        check_faults_are_caught(prove, p);
#endif
}

int main(void)
{
    RUN_ON_SCHEMES(intermediates_differ_and_results_do_not, SIGNS | AGREES);
#ifdef ECC99_WITH_ECDH
    RUN_ON_EACH_GROUP(agreement_is_blinded_with_or_without_a_cofactor);
#else
    skip_tests("the build has no ECDH");
#endif
    RUN_ON_EACH_CURVE(each_back_end_randomises_its_coordinates);
    RUN_ON_EACH_MONTGOMERY(the_split_ladder_agrees_with_the_plain_one);
    RUN_ON_SCHEMES(factors_come_from_key_input_and_fresh_bytes, SIGNS | AGREES);
    RUN_ON_SCHEMES(a_drbg_of_zeros_gives_no_zero_factor, SIGNS | AGREES);
    RUN_ON_SCHEMES(a_fault_releases_no_signature, SIGNS);
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES_NAMED(a_coefficient_meets_no_index_unblinded, "_BASIC");
#endif
    return test_result();
}

#endif
