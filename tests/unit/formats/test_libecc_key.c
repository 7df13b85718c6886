/* libecc's key files. The prefix is the kind, then 01 for ECDSA and 04 for P-256. */
#include "../fixtures/key_samples.h"

#ifdef KEY_ALGORITHM

#define ECDSA_ID 1
#define DECDSA_ID 14
#define PRIVATE_FILE "010104" P256_SECRET
#define ZEROS_31 "00000000000000000000000000000000000000000000000000000000000000"

static sample public_file(void)
{
    sample file = sample_of_hex(P256_POINT ZEROS_31 "01");

    sample_splice(&file, 0, 1, "000104");
    return file;
}

static ecc99_status private_with_id(sample file, uint8_t id)
{
    ecc99_private_key key;

    SOIL(key);
    return checked_private(
        ecc99_private_key_read_libecc(&key, P256, KEY_ALGORITHM, id, sample_exact(&file), file.len),
        &key);
}

static ecc99_status public_with_id(sample file, uint8_t id)
{
    ecc99_public_key key;

    SOIL(key);
    return checked_public(
        ecc99_public_key_read_libecc(&key, P256, KEY_ALGORITHM, id, sample_exact(&file), file.len),
        &key);
}

static void keys_are_written(void)
{
    ecc99_private_key private_key;
    ecc99_public_key public_key;
    sample file, expected = public_file();

    import_fixture_keys(&private_key, &public_key);
    CHECK_OK(ecc99_private_key_write_libecc(file.bytes, 35, &file.len, &private_key, ECDSA_ID));
    CHECK(sample_is(&file, PRIVATE_FILE));
    CHECK_STATUS(ecc99_private_key_write_libecc(file.bytes, 34, &file.len, &private_key, ECDSA_ID),
                 ECC99_ERR_BUFFER);
    CHECK(file.len == 0 && all_zero(file.bytes, 34));
    CHECK_OK(ecc99_public_key_write_libecc(file.bytes, 99, &file.len, &public_key, ECDSA_ID));
    CHECK(same_samples(&file, &expected));
}

static void a_secret_may_have_any_width(void)
{
    sample file = sample_of_hex(PRIVATE_FILE);
    ecc99_key_info info;

    for (; file.len <= 3 + 114; sample_splice(&file, 3, 0, "00")) {
        CHECK_OK(private_with_id(file, ECDSA_ID));
        CHECK_OK(inspect(&info, file));
        CHECK(info.curve == P256 && info.form == (ECC99_KEY_LIBECC | ECC99_KEY_PRIVATE));
    }
    file.bytes[40] = 1;
    CHECK_STATUS(private_with_id(file, ECDSA_ID), ECC99_ERR_KEY_RANGE);

    /* If a file with a padded secret is cut to the unpadded size, only zeros remain. */
    file.len = 35;
    CHECK_STATUS(private_with_id(file, ECDSA_ID), ECC99_ERR_KEY_ZERO);
}

static void a_point_may_have_any_z_but_zero(void)
{
    sample file = public_file();

    CHECK_OK(public_with_id(file, ECDSA_ID));
    CHECK_OK(public_with_id(sample_of_hex(P256_LIBECC_PROJECTIVE), ECDSA_ID));
    file.bytes[98] = 2;
    CHECK_STATUS(public_with_id(file, ECDSA_ID), ECC99_ERR_POINT_NOT_ON_CURVE);
    file.bytes[98] = 0;
    CHECK_STATUS(public_with_id(file, ECDSA_ID), ECC99_ERR_POINT_INFINITY);
    for (size_t at = 3; at < 99; at += 32) {
        file = public_file();
        memset(file.bytes + at, 0xff, 32);
        CHECK_STATUS(public_with_id(file, ECDSA_ID), ECC99_ERR_POINT_RANGE);
    }
}

static void the_prefix_must_agree(void)
{
    sample file = public_file();
    ecc99_key_info info;

    CHECK_STATUS(private_with_id(file, ECDSA_ID), ECC99_ERR_KEY_IS_PUBLIC);
    CHECK_STATUS(public_with_id(sample_of_hex(PRIVATE_FILE), ECDSA_ID), ECC99_ERR_KEY_IS_PRIVATE);
    CHECK_STATUS(public_with_id(sample_of_text(P256_SPKI_PEM), ECDSA_ID), ECC99_ERR_NOT_A_KEY);
    CHECK_STATUS(public_with_id(file, DECDSA_ID), ECC99_ERR_WRONG_ALGORITHM);
    file.bytes[1] = DECDSA_ID;
    CHECK_OK(public_with_id(file, DECDSA_ID));
    CHECK_OK(inspect(&info, file));
    CHECK(info.form == ECC99_KEY_LIBECC && info.libecc_algorithm_id == DECDSA_ID);
    file.bytes[2] = 44; /* BIGN512V1 */
    CHECK_STATUS(public_with_id(file, DECDSA_ID), ECC99_ERR_WRONG_CURVE);
    CHECK_STATUS(inspect(&info, file), ecc99_curve_by_libecc_id(44) != NULL
                                           ? ECC99_ERR_TRUNCATED
                                           : ECC99_ERR_UNKNOWN_CURVE);
}

static void wrong_lengths_are_refused(void)
{
    sample file = sample_of_hex(PRIVATE_FILE);
    ecc99_key_info info;

    while (--file.len != 0)
        CHECK_STATUS(private_with_id(file, ECDSA_ID), ECC99_ERR_TRUNCATED);
    for (file = public_file(); --file.len >= 3;) {
        CHECK_STATUS(public_with_id(file, ECDSA_ID), ECC99_ERR_TRUNCATED);
        CHECK_STATUS(inspect(&info, file), ECC99_ERR_TRUNCATED);
    }
    file.len = 100;
    CHECK_STATUS(public_with_id(file, ECDSA_ID), ECC99_ERR_LENGTH);
}

#endif

int main(void)
{
#ifdef KEY_ALGORITHM
    RUN(keys_are_written);
    RUN(a_secret_may_have_any_width);
    RUN(a_point_may_have_any_z_but_zero);
    RUN(the_prefix_must_agree);
    RUN(wrong_lengths_are_refused);
#else
    skip_tests("the key fixtures need P-256");
#endif
    return test_result();
}
