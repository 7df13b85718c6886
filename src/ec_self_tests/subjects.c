/* Iterates over the configured hashes, curves and schemes, and decides which tests are in scope. */
#include "ec_self_tests/self_tests.h"

int has_members(const subject *test, const subject *members)
{
    return (members->curve == NULL || members->curve == test->curve) &&
           (members->algorithm == NULL || members->algorithm == test->algorithm) &&
           (members->hash == NULL || members->hash == test->hash);
}

/* P-256 if the build has it and the scheme works on it, and otherwise the first curve that does. */
static const ecc99_curve *usual_curve(ecc99_algorithm algorithm)
{
    const ecc99_curve_info *info = ecc99_curve_by_name("secp256r1");

    for (size_t i = 0; info == NULL || !ecc99_algorithm_suits(algorithm, info->curve); i++)
        info = ecc99_curve_at(i);
    return info->curve;
}

/* The first scheme that works on the test's curve and is of the same kind as the test's scheme:
 * signature or key agreement. */
static ecc99_algorithm usual_scheme(const subject *test)
{
    for (size_t i = 0;; i++) {
        ecc99_algorithm algorithm = ecc99_algorithm_at(i)->algorithm;

        if (signs(algorithm) == signs(test->algorithm) &&
            ecc99_algorithm_suits(algorithm, test->curve))
            return algorithm;
    }
}

int within(const subject *test, const scope *limit)
{
    if (!has_members(test, &limit->only))
        return 0;
    if (limit->every_pair || limit->only.curve != NULL || limit->only.algorithm != NULL)
        return 1;
    return test->algorithm == NULL || test->curve == usual_curve(test->algorithm) ||
           test->algorithm == usual_scheme(test);
}

void each_hash(const scope *limit, visitor *visit)
{
    subject test = {NULL, NULL, NULL};

    for (size_t i = 0; ecc99_hash_at(i) != NULL; i++) {
        test.hash = ecc99_hash_at(i)->hash;
        if (within(&test, limit))
            visit(&test);
    }
}

/* The next configured hash. After the last one it returns the first. */
static const ecc99_hash *next_hash(const ecc99_hash *hash)
{
    for (size_t i = 1; ecc99_hash_at(i) != NULL; i++) {
        if (ecc99_hash_at(i - 1)->hash == hash)
            return ecc99_hash_at(i)->hash;
    }
    return ecc99_hash_at(0)->hash;
}

/* Moves the test on to a hash that its scheme takes. Returns 0 if the scope has none. */
static int settle_hash(subject *test, const scope *limit)
{
    const ecc99_hash *first = test->hash;

    while (refuses_hash(test)) {
        test->hash = next_hash(test->hash);
        if (test->hash == first || limit->only.hash != NULL)
            return 0;
    }
    return 1;
}

void each_scheme(const scope *limit, int vary_hash, visitor *visit)
{
    const ecc99_hash_info *sha256 = ecc99_hash_by_name("SHA256");
    const ecc99_hash *hash = (sha256 != NULL ? sha256 : ecc99_hash_at(0))->hash;
    subject test;

    for (size_t a = 0; ecc99_algorithm_at(a) != NULL; a++) {
        test.algorithm = ecc99_algorithm_at(a)->algorithm;
        for (size_t c = 0; ecc99_curve_at(c) != NULL; c++) {
            test.curve = ecc99_curve_at(c)->curve;
            test.hash = ecc99_algorithm_hash(test.algorithm);
            if (test.hash == NULL && signs(test.algorithm))
                test.hash = limit->only.hash != NULL ? limit->only.hash : hash;
            if (!ecc99_algorithm_suits(test.algorithm, test.curve) || !within(&test, limit) ||
                !settle_hash(&test, limit))
                continue;
            visit(&test);
            if (vary_hash)
                hash = next_hash(hash);
        }
    }
}
