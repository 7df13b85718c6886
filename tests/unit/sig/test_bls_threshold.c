/* Threshold BLS: that shares sign as the whole key does, and what is refused. */
#include "../helpers/each_pairing.h"
#include "../helpers/each_scheme.h"
#include "../helpers/nulls.h"

#if ECC99_ANY_BLS

#define COUNT 4
#define THRESHOLD 3

static const uint8_t message[] = "release 7";
static ecc99_private_key shares[COUNT];
static ecc99_public_key commitments[THRESHOLD], public_key;
static buffer sigs[COUNT], out;
static ecc99_bls_partial partials[COUNT];

static enum {
    SEEDED,
    FAILING,
    STUCK,
    REPEATING
} source;
static size_t draws, failing_draw; /* counted from 1 */

int ecc99_ext_random(uint8_t *bytes, size_t len)
{
    seeded_bytes(bytes, len);
    for (size_t i = 0; i < len && (source == STUCK || source == REPEATING); i++)
        bytes[i] = (uint8_t)(source == STUCK ? 0xff : i);
    return ++draws == failing_draw || source == FAILING;
}

static ecc99_status split(const party *p)
{
    return ecc99_bls_split(shares, COUNT, commitments, THRESHOLD, &p->key);
}

static ecc99_status combine(const party *p, size_t first, size_t count)
{
    return ecc99_bls_combine(OUT(out), p->curve, p->algorithm, partials + first, count);
}

static void split_and_sign(const party *p)
{
    CHECK_OK(split(p));
    for (size_t i = 0; i < COUNT; i++) {
        CHECK_OK(ecc99_sign(OUT(sigs[i]), &shares[i], &p->params, message, sizeof message));
        partials[i].index = (uint32_t)i + 1;
        partials[i].sig = sigs[i].data;
        partials[i].sig_len = sigs[i].len;
    }
}

static buffer exported(const ecc99_public_key *key)
{
    buffer bytes;

    CHECK_OK(ecc99_public_key_export(OUT(bytes), key));
    return bytes;
}

static int same_key(const ecc99_public_key *a, const ecc99_public_key *b)
{
    buffer first = exported(a), second = exported(b);

    return same_bytes(&first, &second);
}

static void enough_shares_sign_as_the_key_does(party *p)
{
    buffer whole;

    split_and_sign(p);
    CHECK(same_key(commitments, &p->public_key));
    CHECK_OK(ecc99_sign(OUT(whole), &p->key, &p->params, message, sizeof message));
    CHECK_OK(combine(p, 1, THRESHOLD));
    CHECK(same_bytes(&out, &whole));
    source = FAILING; /* public work needs no random bytes, even with BLINDING=1 */
    CHECK_OK(ecc99_bls_share_public_key(&public_key, 2, commitments, THRESHOLD));
    CHECK_OK(combine(p, 0, COUNT));
    source = SEEDED;
    CHECK(same_bytes(&out, &whole));
    CHECK_OK(combine(p, 1, THRESHOLD - 1));
    CHECK(!same_bytes(&out, &whole));

    CHECK_OK(ecc99_bls_check_share(&shares[3], 4, commitments, THRESHOLD));
    CHECK_STATUS(ecc99_bls_check_share(&shares[3], 3, commitments, THRESHOLD), ECC99_ERR_SHARE);
    CHECK_OK(ecc99_verify(&public_key, &p->params, message, sizeof message, IN(sigs[1])));
}

static void check_split_refused(const party *p, ecc99_status status)
{
    SOIL(commitments);
    CHECK_REFUSED(shares, split(p), status);
    CHECK(all_zero(commitments, sizeof commitments));
}

static void split_refuses_bad_sizes_and_keys(party *p)
{
    static const size_t sizes[][2] = {{0, 0}, {0, 4}, {1, 4}, {3, 2}, {2, ECC99_MAX_SHARES + 1}};

    SOIL(shares);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        CHECK_STATUS(ecc99_bls_split(shares, sizes[i][1], commitments, sizes[i][0], &p->key),
                     ECC99_ERR_THRESHOLD);
    CHECK(*(const uint8_t *)shares == DIRT);
    CHECK_EACH_NULL(
        ecc99_bls_split(OUTPUT(shares), COUNT, OUTPUT(commitments), THRESHOLD, INPUT(&p->key)));
    ecc99_wipe(&p->key, sizeof p->key);
    check_split_refused(p, ECC99_ERR_WRONG_ALGORITHM);
}

/* A source that repeats itself must not make a coefficient predictable, or equal to another. */
static void coefficients_survive_a_bad_random_source(party *p)
{
    ecc99_public_key linear;

    source = FAILING;
    check_split_refused(p, ECC99_ERR_RANDOM);
    source = STUCK;
    check_split_refused(p, ECC99_ERR_RANDOM_STUCK);

    source = REPEATING;
    CHECK_OK(split(p));
    linear = commitments[1];
    CHECK(!same_key(&linear, &commitments[2]));
    CHECK_OK(ecc99_bls_split(shares, COUNT, commitments, 2, &p->key));
    CHECK(!same_key(&linear, &commitments[1]));
    CHECK_OK(ecc99_bls_split(shares + 1, THRESHOLD, commitments, THRESHOLD, shares));
    CHECK(!same_key(&linear, &commitments[1]));

    source = SEEDED;
    CHECK_OK(split(p));
    CHECK(!same_key(&linear, &commitments[1]));
}

/* With BLINDING=1, each commitment needs a draw of its own. */
static void any_failed_draw_leaves_no_shares(party *p)
{
    draws = 0;
    CHECK_OK(split(p));
    for (failing_draw = draws; failing_draw != 0; failing_draw--) {
        draws = 0;
        check_split_refused(p, ECC99_ERR_RANDOM);
    }
}

static void bad_commitments_are_refused(party *p)
{
    CHECK_OK(split(p));
    CHECK_EACH_NULL(ecc99_bls_share_public_key(OUTPUT(public_key), 1, INPUT(commitments), 2));
    CHECK_EACH_NULL(ecc99_bls_check_share(INPUT(shares), 1, INPUT(commitments), 2));
    CHECK_REFUSED(public_key, ecc99_bls_share_public_key(&public_key, 0, commitments, THRESHOLD),
                  ECC99_ERR_SHARE_INDEX);
    CHECK_STATUS(ecc99_bls_check_share(&p->key, 0, commitments, THRESHOLD), ECC99_ERR_SHARE_INDEX);
    CHECK_STATUS(ecc99_bls_check_share(shares, 1, commitments, 0), ECC99_ERR_EMPTY_LIST);
    CHECK_STATUS(ecc99_bls_check_share(shares, 1, commitments, ECC99_MAX_SHARES + 1),
                 ECC99_ERR_THRESHOLD);
    CHECK_STATUS(ecc99_bls_check_share(shares, 1, commitments, THRESHOLD - 1), ECC99_ERR_SHARE);
    ecc99_wipe(&commitments[2], sizeof commitments[2]);
    CHECK_STATUS(ecc99_bls_check_share(shares, 1, commitments, THRESHOLD),
                 ECC99_ERR_WRONG_ALGORITHM);
}

/* Multiplying a damaged commitment by the index must not turn it into a point. */
static void a_damaged_commitment_gives_no_key(party *p)
{
    CHECK_OK(split(p));
    ecc99_wipe(&commitments[THRESHOLD - 1].point, sizeof commitments->point);
    CHECK_REFUSED(public_key, ecc99_bls_share_public_key(&public_key, 2, commitments, THRESHOLD),
                  ECC99_ERR_NO_VALUE);
}

/* For 2 - 2x + x^2 at x = 2, Horner's rule passes through zero on its way to the value 2. The first
 * two terms alone are zero at x = 1. */
static void infinity_may_occur_among_the_sums(party *p)
{
    uint8_t bytes[ECC99_MAX_CURVE_SIZE] = {0};
    size_t size = ecc99_curve_order_size(p->curve);
    ecc99_nn order;

    ecc99_curve_order(&order, p->curve);
    for (size_t j = 0; j < THRESHOLD; j++) {
        ecc99_nn coefficient;

        ecc99_nn_set(&coefficient, j == 0 ? 2 : 1);
        if (j == 1)
            CHECK_OK(ecc99_nn_sub_word(&coefficient, &order, 2));
        CHECK_OK(ecc99_nn_export(bytes, size, &coefficient));
        CHECK_OK(ecc99_private_key_import(&shares[j], p->curve, p->algorithm, bytes, size));
        CHECK_OK(ecc99_public_key_derive(&commitments[j], &shares[j]));
    }
    CHECK_OK(ecc99_bls_check_share(&shares[0], 2, commitments, THRESHOLD));
    CHECK_REFUSED(public_key, ecc99_bls_share_public_key(&public_key, 1, commitments, 2),
                  ECC99_ERR_POINT_INFINITY);
}

static const party *current;

static void check_bad_partial(const buffer *bytes, ecc99_status status)
{
    ecc99_bls_partial bad = {1, NULL, 0};

    bad.sig = bytes->data;
    bad.sig_len = bytes->len;
    CHECK_NO_OUTPUT(out, ecc99_bls_combine(OUT(out), current->curve, current->algorithm, &bad, 1),
                    status);
}

static void bad_partials_are_refused(party *p)
{
    size_t size;

    split_and_sign(p);
    size = sigs[0].len - 1;
    CHECK_EACH_NULL(ecc99_bls_combine(OUTPUT_BUFFER(out), INPUT(p->curve), INPUT(p->algorithm),
                                      INPUT(partials), 1));
    CHECK_NO_OUTPUT_SIZED(
        out, size, ecc99_bls_combine(OUT_SIZED(out, size), p->curve, p->algorithm, partials, 1),
        ECC99_ERR_BUFFER);
    CHECK_NO_OUTPUT(out, combine(p, 0, 0), ECC99_ERR_EMPTY_LIST);
    CHECK_NO_OUTPUT(out, combine(p, 0, ECC99_MAX_SHARES + 1), ECC99_ERR_THRESHOLD);
    partials[3].index = 1;
    CHECK_NO_OUTPUT(out, combine(p, 0, COUNT), ECC99_ERR_SHARE_INDEX);
    partials[3].index = 0;
    CHECK_NO_OUTPUT(out, combine(p, 0, COUNT), ECC99_ERR_SHARE_INDEX);
    partials[0].sig = NULL;
    CHECK_NO_OUTPUT(out, combine(p, 0, 1), ECC99_ERR_ARGUMENT);
    current = p;
    for_each_bad_point(check_bad_partial, signature_group(p), p->curve);
}

static void the_scheme_is_refused(party *p)
{
    check_split_refused(p, ECC99_ERR_WRONG_ALGORITHM);
    CHECK_STATUS(ecc99_bls_check_share(&p->key, 1, &p->public_key, 1), ECC99_ERR_WRONG_ALGORITHM);
    CHECK_NO_OUTPUT(out, combine(p, 0, 1), ECC99_ERR_WRONG_ALGORITHM);
}

#endif

int main(void)
{
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES_NAMED(enough_shares_sign_as_the_key_does, "MINPK_BASIC");
    RUN_ON_SCHEMES_NAMED(enough_shares_sign_as_the_key_does, "MINSIG_POP");
    RUN_ON_SCHEMES_NAMED(split_refuses_bad_sizes_and_keys, "MINPK_POP");
    RUN_ON_SCHEMES_NAMED(coefficients_survive_a_bad_random_source, "MINPK_BASIC");
    RUN_ON_SCHEMES_NAMED(any_failed_draw_leaves_no_shares, "MINPK_BASIC");
    RUN_ON_SCHEMES_NAMED(bad_commitments_are_refused, "MINPK_POP");
    RUN_ON_SCHEMES_NAMED(a_damaged_commitment_gives_no_key, "_POP");
    RUN_ON_SCHEMES_NAMED(infinity_may_occur_among_the_sums, "_POP");
    RUN_ON_SCHEMES_NAMED(bad_partials_are_refused, "MINSIG_BASIC");
    RUN_ON_SCHEMES_NAMED(the_scheme_is_refused, "_AUG");
    RUN_ON_SCHEMES_NAMED(the_scheme_is_refused, "ECDSA");
#else
    skip_tests("the build has no BLS scheme");
#endif
    return test_result();
}
