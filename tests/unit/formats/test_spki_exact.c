/* ecc99_public_key_read_der. The fixtures are OpenSSL's. */
#include "../fixtures/edwards_keys.h"
#include "../fixtures/key_samples.h"
#include "../helpers/each_scheme.h"

static ecc99_status read_der(ecc99_public_key *key, const ecc99_curve *curve,
                             ecc99_algorithm algorithm, const sample *file)
{
    ecc99_status status;

    SOIL(*key);
    status = ecc99_public_key_read_der(key, curve, algorithm, sample_exact(file), file->len);
    CHECK(status == ECC99_OK || all_zero(key, sizeof *key));
    return status;
}

/* The file ends with the key_len bytes of the key. No bit before them may differ. */
static void check_fixture(const char *fixture, const ecc99_curve *curve, ecc99_algorithm algorithm,
                          size_t key_len)
{
    sample file = sample_of_hex(fixture);
    size_t prefix_len = file.len - key_len;
    ecc99_public_key key;
    buffer raw;

    CHECK_OK(read_der(&key, curve, algorithm, &file));
    CHECK_OK(ecc99_public_key_export(OUT(raw), &key));
    CHECK_HEX(raw.data, raw.len, fixture + 2 * prefix_len);

    for (size_t bit = 0; bit < 8 * prefix_len; bit++) {
        sample_flip_bit(&file, bit);
        CHECK_STATUS(read_der(&key, curve, algorithm, &file), ECC99_ERR_ENCODING);
        sample_flip_bit(&file, bit);
    }
    sample_append(&file, "", 1);
    for (; file.len != 0; file.len--) {
        if (file.len != prefix_len + key_len)
            CHECK_STATUS(read_der(&key, curve, algorithm, &file), ECC99_ERR_ENCODING);
    }
}

static const struct {
    const char *curve, *der;
    size_t key_len;
} fixtures[] = {{"secp256r1", P256_SPKI_DER, 65},       {"secp521r1", P521_SPKI_DER, 133},
                {"edwards25519", ED25519_SPKI_DER, 32}, {"edwards448", ED448_SPKI_DER, 57},
                {"curve25519", X25519_SPKI_DER, 32},    {"curve448", X448_SPKI_DER, 56}};

/* An algorithm of the build that reads standard files on this curve, or null. */
static ecc99_algorithm algorithm_for(const ecc99_curve *curve)
{
    if (is_weierstrass(curve))
        return any_algorithm();
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        if (ecc99_algorithm_curve(ecc99_algorithm_at(i)->algorithm) == curve)
            return ecc99_algorithm_at(i)->algorithm;
    }
    return NULL;
}

static size_t fixture_index(const ecc99_curve *curve)
{
    size_t i = 0;

    while (i < COUNT_OF(fixtures) &&
           strcmp(fixtures[i].curve, ecc99_curve_describe(curve)->name) != 0)
        i++;
    return i;
}

static int has_fixture(const ecc99_curve *curve)
{
    return fixture_index(curve) < COUNT_OF(fixtures) && algorithm_for(curve) != NULL;
}

static void openssls_key_is_read_exactly(const ecc99_curve *curve)
{
    size_t i = fixture_index(curve);

    check_fixture(fixtures[i].der, curve, algorithm_for(curve), fixtures[i].key_len);
}

#ifdef KEY_ALGORITHM
static void other_forms_and_invalid_points_are_refused(void)
{
    static const char *const others[] = {P256_SPKI_PEM,  P256_SPKI_EXPLICIT_DER, P256_POINT,
                                         P256_PKCS8_DER, P521_SPKI_DER,          RSA_SPKI_DER};
    ecc99_public_key key;
    sample file;

    for (size_t i = 0; i < COUNT_OF(others); i++) {
        file = sample_of_fixture(others[i]);
        CHECK_STATUS(read_der(&key, P256, KEY_ALGORITHM, &file), ECC99_ERR_ENCODING);
    }
    file = sample_of_hex(P256_SPKI_DER);
    file.bytes[file.len - 1] ^= 1;
    CHECK_STATUS(read_der(&key, P256, KEY_ALGORITHM, &file), ECC99_ERR_POINT_NOT_ON_CURVE);
}
#endif

/* It reads what the writer, which is checked against OpenSSL elsewhere, writes with a curve's name.
 */
static void a_written_key_is_read_or_unsupported(party *p)
{
    ecc99_public_key key;
    ecc99_key_info info;
    buffer expected, got;
    sample file;

    if (ecc99_public_key_write(file.bytes, sizeof file.bytes, &file.len, &p->public_key, 0) !=
        ECC99_OK) {
        file = sample_of_hex(ED25519_SPKI_DER);
        CHECK_STATUS(read_der(&key, p->curve, p->algorithm, &file), ECC99_ERR_UNSUPPORTED);
        return;
    }
    CHECK_OK(ecc99_key_inspect(&info, file.bytes, file.len));
    if (info.form & (ECC99_KEY_EXPLICIT | ECC99_KEY_BLS)) {
        CHECK_STATUS(read_der(&key, p->curve, p->algorithm, &file), ECC99_ERR_UNSUPPORTED);
    } else if (info.form & (ECC99_KEY_GOST | ECC99_KEY_BIGN)) {
        CHECK_STATUS(read_der(&key, p->curve, p->algorithm, &file), ECC99_ERR_ENCODING);
    } else {
        CHECK_OK(read_der(&key, p->curve, p->algorithm, &file));
        CHECK_OK(ecc99_public_key_export(OUT(got), &key));
        CHECK_OK(ecc99_public_key_export(OUT(expected), &p->public_key));
        CHECK(same_bytes(&got, &expected));
    }
}

#ifdef ECC99_WITH_ECDH
static void each_curve_is_read_or_unsupported(const ecc99_curve *curve)
{
    party p = party_on(curve, ECC99_ALG_ECDH);

    a_written_key_is_read_or_unsupported(&p);
}
#endif

int main(void)
{
    RUN_ON_CURVES(openssls_key_is_read_exactly, has_fixture);
#ifdef KEY_ALGORITHM
    RUN(other_forms_and_invalid_points_are_refused);
#endif
    RUN_ON_SCHEMES(a_written_key_is_read_or_unsupported, SIGNS | AGREES);
#ifdef ECC99_WITH_ECDH
    RUN_ON_EACH_GROUP(each_curve_is_read_or_unsupported);
#endif
    return test_result();
}
