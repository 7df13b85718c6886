/* Finding curves, algorithms and hashes at run time, and the texts of statuses. */
#include "../helpers/fixtures.h"

static void a_curve_is_found_by_each_of_its_marks(const ecc99_curve *curve)
{
    const ecc99_curve_info *info = ecc99_curve_describe(curve);
    char alias[64];

    CHECK(info->curve == curve && ecc99_curve_by_name(info->name) == info);
    CHECK(ecc99_curve_named(info->name) == curve);
    CHECK(info->oid == NULL || ecc99_curve_by_oid(info->oid, info->oid_len) == info);
    CHECK(info->libecc_id == 0 || ecc99_curve_by_libecc_id(info->libecc_id) == info);
    for (const char *rest = info->aliases; *rest != '\0'; rest += strspn(rest, " ")) {
        size_t len = strcspn(rest, " ");

        memcpy(alias, rest, len);
        alias[len] = '\0';
        CHECK(ecc99_curve_by_name(alias) == info);
        rest += len;
    }
}

static void p256_is_found_exactly_when_configured(void)
{
    static const char *const names[] = {"secp256r1", "SECP256R1", "P-256", "p256", "Prime_256-v1"};
    static const uint8_t oid[] = {0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07};
    const ecc99_curve_info *expected = NULL;

#ifdef ECC99_WITH_SECP256R1
    expected = ecc99_curve_describe(&ecc99_secp256r1);
    CHECK(expected != NULL && expected->flags == 0);
#endif
    for (size_t i = 0; i < COUNT_OF(names); i++)
        CHECK(ecc99_curve_by_name(names[i]) == expected);
    CHECK(ecc99_curve_by_oid(oid, sizeof oid) == expected);
    CHECK(ecc99_curve_by_oid(oid, sizeof oid - 1) == NULL);
    CHECK(ecc99_curve_by_libecc_id(4) == expected);
    CHECK(ecc99_curve_by_libecc_id(4 + 256) == NULL);
}

static void a_small_order_is_marked_weak(const ecc99_curve *curve)
{
    int weak = (ecc99_curve_describe(curve)->flags & ECC99_CURVE_WEAK) != 0;

    CHECK(weak || ecc99_curve_order_size(curve) >= 28);
}

static void an_algorithm_is_found_by_name_and_address(void)
{
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        const ecc99_algorithm_info *info = ecc99_algorithm_at(i);

        CHECK(ecc99_algorithm_by_name(info->name) == info);
        CHECK(ecc99_algorithm_describe(info->algorithm) == info);
        CHECK(ecc99_algorithm_named(info->name) == info->algorithm);
    }
#ifdef ECC99_WITH_ECDSA
    CHECK(ecc99_algorithm_by_name("ec-dsa")->algorithm == ECC99_ALG_ECDSA);
    CHECK(ecc99_algorithm_describe(ECC99_ALG_ECDSA)->flags == ECC99_ALGORITHM_SIGNS);
#else
    CHECK(ecc99_algorithm_by_name("ECDSA") == NULL);
#endif
#ifdef ECC99_WITH_ECDH
    CHECK(ecc99_algorithm_describe(ECC99_ALG_ECDH)->flags == ECC99_ALGORITHM_AGREES);
#else
    CHECK(ecc99_algorithm_by_name("ECDH") == NULL);
#endif
}

static void a_hash_is_found_by_each_of_its_marks(void)
{
    const ecc99_hash_info *info;

    for (size_t i = 0; (info = ecc99_hash_at(i)) != NULL; i++) {
        CHECK(ecc99_hash_by_name(info->name) == info);
        CHECK(ecc99_hash_describe(info->hash) == info);
        CHECK(ecc99_hash_named(info->name) == info->hash);
        CHECK(ecc99_hash_by_libecc_id(info->libecc_id) == (info->libecc_id != 0 ? info : NULL));
        CHECK(((info->flags & ECC99_HASH_WEAK) != 0) == (info->hash->digest_size < 28));
    }
    CHECK(ecc99_hash_by_name("md5") == NULL);
    CHECK(ecc99_hash_by_name("") == NULL);
    CHECK(ecc99_hash_by_name(NULL) == NULL);
    CHECK(ecc99_hash_by_libecc_id(256 + 2) == NULL);
#ifdef ECC99_WITH_SHA512_256
    CHECK(ecc99_hash_by_name("sha-512/256") == ecc99_hash_describe(&ecc99_sha512_256));
#endif
}

static void nothing_else_is_found(void)
{
    static const char *const names[] = {NULL,      "",           "-",   " ",
                                        "secp256", "secp256r11", "ECD", "P-256 prime256v1"};
    static const uint8_t empty[1] = {0};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        CHECK(ecc99_curve_by_name(names[i]) == NULL && ecc99_algorithm_by_name(names[i]) == NULL);
    CHECK(ecc99_curve_at(SIZE_MAX) == NULL && ecc99_algorithm_at(SIZE_MAX) == NULL);
    CHECK(ecc99_curve_describe(NULL) == NULL && ecc99_algorithm_describe(NULL) == NULL);
    CHECK(ecc99_curve_by_oid(empty, 0) == NULL && ecc99_curve_by_oid(NULL, 8) == NULL);
    CHECK(ecc99_curve_by_libecc_id(0) == NULL);
}

static void an_unknown_name_gives_null_which_has_no_parameters(void)
{
    static void (*const parameters[])(ecc99_nn *, const ecc99_curve *) = {
        ecc99_curve_prime, ecc99_curve_order, ecc99_curve_a, ecc99_curve_b, ecc99_curve_cofactor};
    const ecc99_curve *unknown = ecc99_curve_named("secp256");

    CHECK(unknown == NULL && ecc99_hash_named("md5") == NULL && ecc99_algorithm_named("") == NULL);
    for (size_t i = 0; i < COUNT_OF(parameters); i++) {
        ecc99_nn value;

        SOIL(value);
        parameters[i](&value, unknown);
        CHECK(ecc99_nn_is_zero(&value));
    }
}

/* The compiler's -Wswitch shows that every status has a text. */
static void no_two_statuses_share_a_text(void)
{
    const int unused = 127;
    const char *unknown = ecc99_status_text((ecc99_status)unused);

    for (int i = 0; i < unused; i++) {
        const char *text = ecc99_status_text((ecc99_status)i);

        for (int j = 0; j < i && strcmp(text, unknown) != 0; j++)
            CHECK(strcmp(text, ecc99_status_text((ecc99_status)j)) != 0);
    }
    CHECK(strcmp(ecc99_status_text(ECC99_ERR_SIGNATURE), unknown) != 0);
}

static void a_foreign_caller_gets_the_version_and_sizes(void)
{
    CHECK(strcmp(ecc99_version(), ECC99_VERSION) == 0);
    CHECK(ecc99_size_of("ecc99_public_key") == sizeof(ecc99_public_key));
    CHECK(ecc99_size_of("ECC99_MAX_SIGNATURE_SIZE") == ECC99_MAX_SIGNATURE_SIZE);
    CHECK(ecc99_size_of("ecc99_public") == 0 && ecc99_size_of("") == 0 && ecc99_size_of(NULL) == 0);
}

int main(void)
{
    RUN_ON_EACH_CURVE(a_curve_is_found_by_each_of_its_marks);
    RUN(p256_is_found_exactly_when_configured);
    RUN_ON_EACH_CURVE(a_small_order_is_marked_weak);
    RUN(an_algorithm_is_found_by_name_and_address);
    RUN(a_hash_is_found_by_each_of_its_marks);
    RUN(nothing_else_is_found);
    RUN(an_unknown_name_gives_null_which_has_no_parameters);
    RUN(no_two_statuses_share_a_text);
    RUN(a_foreign_caller_gets_the_version_and_sizes);
    return test_result();
}
