/* The vectors mode: the known answers that the configuration can check. */
#include "ec_self_tests/self_tests.h"
#include "self_test/known_answer.h"

#define EVERY_ANSWER 1
static const ecc99_known_answer answers[] = {
#include "self_test/generated/known_answers.h"
};

#define END (answers + sizeof answers / sizeof answers[0])

static const char *const kind_names[] = {
    [ECC99_KNOWN_DIGEST] = "known digest",     [ECC99_KNOWN_MAC] = "known HMAC",
    [ECC99_KNOWN_MULTIPLE] = "known multiple", [ECC99_KNOWN_SIGNATURE] = "known signature",
    [ECC99_KNOWN_SECRET] = "known secret",     [ECC99_KNOWN_REFUSAL] = "known refusal",
};

static void describe(subject *test, const ecc99_known_answer *row)
{
    test->curve = row->curve;
    test->algorithm = row->algorithm;
    test->hash = row->hash != &ecc99_stand_in_hash ? row->hash : NULL;
}

static ecc99_status check(const ecc99_known_answer *row)
{
    uint8_t got[ECC99_MAX_ANSWER_SIZE];
    size_t got_len;
    ecc99_status status = ecc99_known_answer_check(got, &got_len, row);

    if (status != ECC99_OK) {
        ecc99_ext_print("  expected ");
        ecc99_ext_print(row->expected);
        print_bytes("\n  but got  ", got, got_len);
    }
    return status;
}

/* Reports a failure if no known answer covers this curve, scheme or hash. Otherwise a gap in the
 * table would look like a pass. */
static void require_answer(const subject *member)
{
    subject test;

    for (const ecc99_known_answer *row = answers; row != END; row++) {
        describe(&test, row);
        if (has_members(&test, member))
            return;
    }
    report("no known answer for", member, ECC99_ERR_SELF_TEST);
}

/* Requires an answer for the curve, and one for each scheme that works on it. A Montgomery curve
 * has no point operations apart from X25519 or X448, so only its scheme needs an answer. */
static void require_answers_on(const ecc99_curve *curve)
{
    subject test = {NULL, NULL, NULL};

    test.curve = curve;
    if (ecc99_curve_form(curve) != ECC99_MONTGOMERY)
        require_answer(&test);
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        test.algorithm = ecc99_algorithm_at(i)->algorithm;
        if (ecc99_algorithm_suits(test.algorithm, curve))
            require_answer(&test);
    }
}

void run_vectors(const scope *limit)
{
    subject test = {NULL, NULL, NULL};

    if (within(&test, limit)) {
        report("power-up test", &test, ecc99_self_test());
        check_encryption();
    }
    each_hash(limit, require_answer);
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++)
        require_answers_on(ecc99_curve_at(i)->curve);
    for (const ecc99_known_answer *row = answers; row != END; row++) {
        describe(&test, row);
        if (within(&test, limit))
            report(kind_names[row->kind], &test, check(row));
    }
}
