/* RSA keys and verification. The vector files and the oracle tests cover other sizes and hashes. */
#include "../fixtures/rsa_samples.h"
#include "../fixtures/sample.h"
#include "../helpers/mock_engine.h"
#include "../helpers/nulls.h"

#if defined(ECC99_WITH_RSA) && defined(ECC99_WITH_SHA256)

#define ALL(file) (file).bytes, (file).len
#define SALT_LEN 32

static sample spki, digest;
static ecc99_rsa_public_key key;

static ecc99_status verify_pkcs1(const ecc99_hash *hash, const char *hex)
{
    sample sig = sample_of_hex(hex);

    return ecc99_rsa_pkcs1_verify_digest(&key, hash, ALL(digest), sample_exact(&sig), sig.len);
}

static ecc99_status verify_pss(const ecc99_hash *hash, size_t salt_len, const char *hex)
{
    sample sig = sample_of_hex(hex);

    return ecc99_rsa_pss_verify_digest(&key, hash, salt_len, ALL(digest), sample_exact(&sig),
                                       sig.len);
}

static void both_forms_of_key_are_read_and_written(void)
{
    sample pkcs1 = sample_of_hex(RSA_KEY_PKCS1), written;
    ecc99_rsa_public_key other;

    CHECK_OK(ecc99_rsa_public_key_read(&other, ALL(pkcs1)));
    CHECK_OK(ecc99_rsa_public_key_read(&key, ALL(spki)));
    CHECK(key.modulus_len == 256 && key.exponent == 65537 && !key.is_pss_only);
    CHECK_OK(ecc99_rsa_public_key_write(written.bytes, spki.len, &written.len, &other,
                                        ECC99_RSA_KEY_SPKI));
    CHECK(same_samples(&written, &spki));
    CHECK_OK(ecc99_rsa_public_key_write(written.bytes, pkcs1.len, &written.len, &key,
                                        ECC99_RSA_KEY_PKCS1));
    CHECK(same_samples(&written, &pkcs1));
    CHECK_STATUS(ecc99_rsa_public_key_write(written.bytes, pkcs1.len - 1, &written.len, &key,
                                            ECC99_RSA_KEY_PKCS1),
                 ECC99_ERR_BUFFER);
    CHECK_STATUS(ecc99_rsa_public_key_write(written.bytes, spki.len, &written.len, &key,
                                            (ecc99_rsa_key_form)2),
                 ECC99_ERR_UNSUPPORTED);
}

static void damaged_key_files_are_refused(void)
{
    enum {
        OID_END = 16
    };
    sample file = spki;
    ecc99_rsa_public_key other;

    for (file.len = 0; file.len < spki.len; file.len++)
        CHECK_REFUSED(other, ecc99_rsa_public_key_read(&other, sample_exact(&file), file.len),
                      ECC99_ERR_ENCODING);
    sample_append(&file, "", 1);
    CHECK_REFUSED(other, ecc99_rsa_public_key_read(&other, ALL(file)), ECC99_ERR_ENCODING);

    for (size_t i = 0; i < 3; i++) {
        static const char *const not_numbers[] = {"30020500", "3003020103", "3006020100020103"};

        file = sample_of_hex(not_numbers[i]);
        CHECK_REFUSED(other, ecc99_rsa_public_key_read(&other, ALL(file)),
                      i < 2 ? ECC99_ERR_ENCODING : ECC99_ERR_WEAK_KEY);
    }

    file = spki;
    file.bytes[OID_END + 1] = 0x04; /* an OCTET STRING in place of NULL */
    CHECK_REFUSED(other, ecc99_rsa_public_key_read(&other, ALL(file)), ECC99_ERR_ENCODING);
    file.bytes[OID_END] = 7; /* id-RSAES-OAEP */
    CHECK_REFUSED(other, ecc99_rsa_public_key_read(&other, ALL(file)), ECC99_ERR_WRONG_ALGORITHM);
    file.bytes[OID_END] = 10; /* id-RSASSA-PSS, with parameters */
    CHECK_REFUSED(other, ecc99_rsa_public_key_read(&other, ALL(file)), ECC99_ERR_KEY_TYPE);
}

static void a_key_for_pss_verifies_only_pss(void)
{
    sample file = spki, written;

    sample_splice(&file, 0, 19, "30820120300b06092a864886f70d01010a");
    CHECK_OK(ecc99_rsa_public_key_read(&key, ALL(file)));
    CHECK_OK(verify_pss(&ecc99_sha256, SALT_LEN, RSA_PSS_SIGNATURE));
    CHECK_STATUS(verify_pkcs1(&ecc99_sha256, RSA_PKCS1_SIGNATURE), ECC99_ERR_WRONG_ALGORITHM);
    CHECK_OK(ecc99_rsa_public_key_write(written.bytes, file.len, &written.len, &key,
                                        ECC99_RSA_KEY_SPKI));
    CHECK(same_samples(&written, &file));
    CHECK_OK(ecc99_rsa_public_key_read(&key, ALL(spki)));
}

static void keys_are_held_to_their_limits(void)
{
    static const struct {
        size_t len;
        const char *exponent;
        ecc99_status status;
        uint8_t first, last;
    } cases[] = {
        {256, "03", ECC99_OK, 0x80, 1},
        {257, "00ffffffff", ECC99_OK, 0x00, 1},
        {512, "ffffffff", ECC99_OK, 0xff, 1},
        {256, "03", ECC99_ERR_WEAK_KEY, 0x7f, 1},
        {255, "03", ECC99_ERR_WEAK_KEY, 0xff, 1},
        {256, "03", ECC99_ERR_WEAK_KEY, 0x80, 2},
        {256, "01", ECC99_ERR_WEAK_KEY, 0x80, 1},
        {256, "010000", ECC99_ERR_WEAK_KEY, 0x80, 1},
        {256, "", ECC99_ERR_WEAK_KEY, 0x80, 1},
        {513, "03", ECC99_ERR_KEY_TOO_LARGE, 0x01, 1},
        {256, "0100000003", ECC99_ERR_KEY_TOO_LARGE, 0x80, 1},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sample exponent = sample_of_hex(cases[i].exponent), file;
        uint8_t modulus[ECC99_MAX_RSA_SIZE + 1];
        ecc99_rsa_public_key other;

        memset(modulus, 0xff, sizeof modulus);
        modulus[0] = cases[i].first;
        modulus[cases[i].len - 1] = cases[i].last;
        CHECK_STATUS(ecc99_rsa_public_key_import(&other, modulus, cases[i].len, ALL(exponent)),
                     cases[i].status);
        CHECK_STATUS(ecc99_rsa_public_key_write(file.bytes, ECC99_MAX_RSA_KEY_FILE_SIZE, &file.len,
                                                &other, ECC99_RSA_KEY_SPKI),
                     cases[i].status == ECC99_OK ? ECC99_OK : ECC99_ERR_WRONG_ALGORITHM);
    }
}

static void only_the_right_encoding_verifies(void)
{
    const ecc99_hash *hash = &ecc99_sha256;

    CHECK_OK(verify_pkcs1(hash, RSA_PKCS1_SIGNATURE));
    CHECK_STATUS(verify_pkcs1(hash, RSA_PKCS1_WRONG_TYPE), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pkcs1(hash, RSA_PKCS1_WRONG_PADDING), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pkcs1(hash, RSA_PKCS1_WRONG_OID), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pkcs1(hash, RSA_PSS_SIGNATURE), ECC99_ERR_SIGNATURE);

    CHECK_OK(verify_pss(hash, SALT_LEN, RSA_PSS_SIGNATURE));
    CHECK_STATUS(verify_pss(hash, SALT_LEN, RSA_PSS_WRONG_PADDING), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pss(hash, SALT_LEN, RSA_PSS_WRONG_SEPARATOR), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pss(hash, SALT_LEN, RSA_PSS_WRONG_TRAILER), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pss(hash, SALT_LEN, RSA_PKCS1_SIGNATURE), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pss(hash, SALT_LEN - 1, RSA_PSS_SIGNATURE), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pss(hash, 256 - 32 - 1, RSA_PSS_SIGNATURE), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pss(hash, SIZE_MAX, RSA_PSS_SIGNATURE), ECC99_ERR_SIGNATURE);

    digest.bytes[31] ^= 1;
    CHECK_STATUS(verify_pkcs1(hash, RSA_PKCS1_SIGNATURE), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(verify_pss(hash, SALT_LEN, RSA_PSS_SIGNATURE), ECC99_ERR_SIGNATURE);
    digest.bytes[31] ^= 1;
}

static void lengths_and_ranges_are_checked(void)
{
    const ecc99_hash *hash = &ecc99_sha256;

    CHECK_STATUS(ecc99_rsa_pkcs1_verify_digest(&key, hash, ALL(digest), key.modulus, 256),
                 ECC99_ERR_SIGNATURE_RANGE);
    CHECK_STATUS(ecc99_rsa_pss_verify_digest(&key, hash, 0, ALL(digest), key.modulus, 256),
                 ECC99_ERR_SIGNATURE_RANGE);
    CHECK_STATUS(verify_pkcs1(hash, "00" RSA_PKCS1_SIGNATURE), ECC99_ERR_LENGTH);
    CHECK_STATUS(ecc99_rsa_pkcs1_verify_digest(&key, hash, digest.bytes, 31, spki.bytes, 256),
                 ECC99_ERR_LENGTH);
#ifdef ECC99_WITH_BLAKE2S_256
    CHECK_STATUS(verify_pkcs1(&ecc99_blake2s_256, RSA_PKCS1_SIGNATURE), ECC99_ERR_UNSUPPORTED);
#endif
}

static void an_engine_serves_and_its_failure_is_reported(void)
{
    const ecc99_hash *engine = mock_engine(&ecc99_sha256);
    unsigned long calls;

    CHECK_OK(verify_pkcs1(engine, RSA_PKCS1_SIGNATURE));
    engine_fails(ENGINE_REPORTS, 0, 0);
    CHECK_OK(verify_pss(engine, SALT_LEN, RSA_PSS_SIGNATURE));
    calls = engine_calls();
    engine_fails(ENGINE_REPORTS, 0, 1);
    CHECK_STATUS(verify_pss(engine, SALT_LEN, RSA_PSS_SIGNATURE), ECC99_ERR_HASH);
    engine_fails(ENGINE_CONSTANT, calls - 1, 1);
    CHECK_STATUS(verify_pss(engine, SALT_LEN, RSA_PSS_SIGNATURE), ECC99_ERR_HASH);
}

/* An engine of each SHA-2 size names a hash, so the signature is at least compared. */
static void an_engine_is_known_by_its_size(void)
{
    static const uint8_t sizes[] = {16, 28, 48, 64};
    sample sig = sample_of_hex(RSA_PKCS1_SIGNATURE);
    ecc99_hash engine = *mock_engine(&ecc99_sha256);

    for (size_t i = 0; i < sizeof sizes && sizes[i] <= ECC99_MAX_DIGEST_SIZE; i++) {
        engine.digest_size = sizes[i];
        CHECK_STATUS(ecc99_rsa_pkcs1_verify_digest(&key, &engine, spki.bytes, sizes[i], ALL(sig)),
                     i == 0 ? ECC99_ERR_UNSUPPORTED : ECC99_ERR_SIGNATURE);
    }
    engine.digest_size = 16;
    CHECK_STATUS(ecc99_rsa_pss_verify_digest(&key, &engine, 0, spki.bytes, 16, ALL(sig)),
                 ECC99_ERR_UNSUPPORTED);
}

static void null_pointers_are_refused(void)
{
    static const uint8_t three = 3;
    ecc99_rsa_public_key other;
    buffer out;

    CHECK_EACH_NULL(
        ecc99_rsa_public_key_import(OUTPUT(other), INPUT(key.modulus), 256, INPUT(&three), 1));
    CHECK_EACH_NULL(ecc99_rsa_public_key_read(OUTPUT(other), INPUT(spki.bytes), spki.len));
    CHECK_EACH_NULL(
        ecc99_rsa_public_key_write(OUTPUT_BUFFER(out), INPUT(&key), ECC99_RSA_KEY_SPKI));
    CHECK_EACH_NULL(ecc99_rsa_pkcs1_verify_digest(INPUT(&key), INPUT(&ecc99_sha256),
                                                  INPUT(digest.bytes), 32, INPUT(spki.bytes), 256));
    CHECK_EACH_NULL(ecc99_rsa_pss_verify_digest(INPUT(&key), INPUT(&ecc99_sha256), 0,
                                                INPUT(digest.bytes), 32, INPUT(spki.bytes), 256));
}

int main(void)
{
    spki = sample_of_hex(RSA_KEY_SPKI);
    digest = sample_of_hex(RSA_DIGEST);
    RUN(both_forms_of_key_are_read_and_written);
    RUN(damaged_key_files_are_refused);
    RUN(a_key_for_pss_verifies_only_pss);
    RUN(keys_are_held_to_their_limits);
    RUN(only_the_right_encoding_verifies);
    RUN(lengths_and_ranges_are_checked);
    RUN(an_engine_serves_and_its_failure_is_reported);
    RUN(an_engine_is_known_by_its_size);
    RUN(null_pointers_are_refused);
    return test_result();
}

#else

int main(void)
{
    skip_tests("they need RSA and SHA-256");
    return test_result();
}

#endif
