/* BLS keys in DER and PEM, for every scheme and every pairing curve. */
#include "../fixtures/sample.h"
#include "../helpers/fixtures.h"

#if ECC99_ANY_BLS

static ecc99_private_key secret;
static ecc99_public_key point;

/* Only the groups differ from curve to curve, so after the first curve two schemes are enough. */
static void for_each_key(void (*test)(void))
{
    const ecc99_curve *first = NULL;

    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *curve = ecc99_curve_at(i)->curve;

        for (size_t j = 0; ecc99_algorithm_at(j) != NULL; j++) {
            ecc99_algorithm algorithm = ecc99_algorithm_at(j)->algorithm;
            uint8_t seed[32];

            if (!is_bls_algorithm(algorithm) || !ecc99_algorithm_suits(algorithm, curve))
                continue;
            first = first != NULL ? first : curve;
            if (curve != first && strstr(ecc99_algorithm_at(j)->name, "_POP") == NULL)
                continue;
            seeded_bytes(seed, sizeof seed);
            CHECK_OK(ecc99_bls_keygen(&secret, curve, algorithm, seed, sizeof seed, NULL, 0));
            CHECK_OK(ecc99_public_key_derive(&point, &secret));
            test();
        }
    }
}

static void check_same_key(const ecc99_public_key *found)
{
    sample expected, got;

    CHECK_OK(ecc99_public_key_export(expected.bytes, sizeof expected.bytes, &expected.len, &point));
    CHECK_OK(ecc99_public_key_export(got.bytes, sizeof got.bytes, &got.len, found));
    CHECK(same_samples(&got, &expected));
}

static void check_round_trip(void)
{
    ecc99_private_key private_key;
    ecc99_public_key public_key;
    ecc99_key_info info;
    sample file;

    CHECK_OK(ecc99_private_key_write(file.bytes, ECC99_MAX_KEY_FILE_SIZE, &file.len, &secret,
                                     ECC99_KEY_PEM));
    CHECK_OK(ecc99_key_inspect(&info, sample_exact(&file), file.len));
    CHECK(info.curve == secret.curve && info.algorithm == secret.algorithm &&
          info.form & ECC99_KEY_BLS);
    CHECK_OK(
        ecc99_private_key_read(&private_key, info.curve, info.algorithm, file.bytes, file.len));
    CHECK_OK(ecc99_public_key_derive(&public_key, &private_key));
    check_same_key(&public_key);

    CHECK_OK(ecc99_public_key_write(file.bytes, sizeof file.bytes, &file.len, &point, 0));
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        ecc99_algorithm algorithm = ecc99_algorithm_at(i)->algorithm;

        CHECK_STATUS(ecc99_public_key_read(&public_key, point.curve, algorithm, sample_exact(&file),
                                           file.len),
                     algorithm == point.algorithm ? ECC99_OK : ECC99_ERR_WRONG_ALGORITHM);
        if (algorithm == point.algorithm)
            check_same_key(&public_key);
    }
}

static void check_damage(void)
{
    ecc99_private_key key;
    sample file;

    CHECK_OK(ecc99_private_key_write(file.bytes, sizeof file.bytes, &file.len, &secret, 0));
    file.bytes[file.len - 1] ^= 1;
    CHECK_STATUS(ecc99_private_key_read(&key, secret.curve, secret.algorithm, file.bytes, file.len),
                 ECC99_ERR_KEY_MISMATCH);
    while (--file.len != 0)
        CHECK(ecc99_private_key_read(&key, secret.curve, secret.algorithm, sample_exact(&file),
                                     file.len) != ECC99_OK);
}

static void check_other_forms(void)
{
    uint8_t libecc[3 + 3 * ECC99_MAX_CURVE_SIZE] = {0};
    ecc99_public_key key;
    sample file;
    size_t size = sizeof file.bytes;

    CHECK_STATUS(ecc99_private_key_write(file.bytes, size, &file.len, &secret, ECC99_KEY_SEC1),
                 ECC99_ERR_UNSUPPORTED);
    CHECK_STATUS(ecc99_public_key_write(file.bytes, size, &file.len, &point, ECC99_KEY_COMPRESSED),
                 ECC99_ERR_UNSUPPORTED);
    CHECK_STATUS(ecc99_private_key_write_libecc(file.bytes, size, &file.len, &secret, 1),
                 ECC99_ERR_UNSUPPORTED);
    CHECK_STATUS(ecc99_public_key_write_libecc(file.bytes, size, &file.len, &point, 1),
                 ECC99_ERR_UNSUPPORTED);
    CHECK_STATUS(
        ecc99_public_key_read_libecc(&key, point.curve, point.algorithm, 0, libecc, sizeof libecc),
        ECC99_ERR_UNSUPPORTED);
}

static void a_file_gives_back_its_key_for_its_scheme_only(void)
{
    for_each_key(check_round_trip);
}

static void a_damaged_file_is_refused(void)
{
    for_each_key(check_damage);
}

static void other_forms_are_refused(void)
{
    for_each_key(check_other_forms);
}

#endif

int main(void)
{
#if ECC99_ANY_BLS
    RUN(a_file_gives_back_its_key_for_its_scheme_only);
    RUN(a_damaged_file_is_refused);
    RUN(other_forms_are_refused);
#else
    skip_tests("the build has no BLS scheme");
#endif
    return test_result();
}
