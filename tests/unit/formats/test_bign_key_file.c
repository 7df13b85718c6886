/* BIGN's key files. The two samples hold the example key of STB 34.101.45. "openssl asn1parse
 * -genconf" encoded them from the ASN.1 types of that standard and of STB 34.101.78. */
#include "../helpers/each_scheme.h"

#if ECC99_ANY_BIGN && defined(ECC99_WITH_BIGN256V1)

#define KEY_OID "060a2a7000020022652d0201"
#define ALGORITHM "3018" KEY_OID "060a2a7000020022652d0301"
#define SECRET "1f66b5b84b7339674533f0329c74f21834281fed0732429e0c79235fc273e269"
#define X "bd1a5650179d79e03fcee49d4c2bd5ddf54ce46d0cf11e4ff87bf7a890857fd0"
#define Y "7ac6a60361e8c8173491686d461b2826190c2eda5909054a9ab84d2ab9d99a90"

#define PRIVATE_FILE "303f020100" ALGORITHM "0420" SECRET
#define PUBLIC_FILE "305d" ALGORITHM "034100" X Y

/* The index of the last number of the curve's OID in PUBLIC_FILE. */
#define CURVE_AT 27

typedef struct {
    uint8_t data[ECC99_MAX_KEY_FILE_SIZE];
    size_t len;
} file;

static const ecc99_curve *const curve = &ecc99_bign256v1;
static file in, out;
static ecc99_key_info info;

static void load(const char *hex)
{
    in.len = from_hex(in.data, sizeof in.data, hex);
}

static ecc99_status inspect(const char *hex)
{
    load(hex);
    return ecc99_key_inspect(&info, IN(in));
}

static void keys_are_read_and_written_as_the_standards_say(party *p)
{
    CHECK_OK(inspect(PRIVATE_FILE));
    CHECK(info.curve == curve && info.algorithm == NULL);
    CHECK(info.form == (ECC99_KEY_PRIVATE | ECC99_KEY_BIGN));
    CHECK_OK(ecc99_private_key_read(&p->key, curve, p->algorithm, IN(in)));
    CHECK_OK(ecc99_private_key_write(OUT(out), &p->key, 0));
    CHECK_HEX(out.data, out.len, PRIVATE_FILE);
    CHECK_OK(ecc99_public_key_derive(&p->public_key, &p->key));
    CHECK_OK(ecc99_public_key_write(OUT(out), &p->public_key, 0));
    CHECK_HEX(out.data, out.len, PUBLIC_FILE);

    load(PUBLIC_FILE);
    CHECK_OK(ecc99_public_key_read(&p->public_key, curve, p->algorithm, IN(in)));
    CHECK_OK(ecc99_public_key_write(OUT(out), &p->public_key, 0));
    CHECK_HEX(out.data, out.len, PUBLIC_FILE);
    CHECK_STATUS(ecc99_private_key_write(OUT(out), &p->key, ECC99_KEY_SEC1), ECC99_ERR_UNSUPPORTED);
    CHECK_STATUS(ecc99_public_key_write(OUT(out), &p->public_key, ECC99_KEY_COMPRESSED),
                 ECC99_ERR_UNSUPPORTED);
}

static void only_the_standard_s_curves_get_these_files(party *p)
{
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve_info *each = ecc99_curve_at(i);

        if (!ecc99_algorithm_suits(p->algorithm, each->curve))
            continue;
        *p = party_on(each->curve, p->algorithm);
        CHECK_OK(ecc99_private_key_write(OUT(in), &p->key, ECC99_KEY_PEM));
        CHECK_OK(ecc99_key_inspect(&info, IN(in)));
        CHECK(!(info.form & ECC99_KEY_BIGN) == (strncmp(each->name, "BIGN", 4) != 0));
        CHECK_OK(ecc99_private_key_read(&p->key, each->curve, p->algorithm, IN(in)));
        CHECK_OK(ecc99_private_key_write(OUT(out), &p->key, ECC99_KEY_PEM));
        CHECK(out.len == in.len && memcmp(out.data, IN(in)) == 0);
    }
}

static void no_other_scheme_reads_them(party *p)
{
    int is_other = ecc99_algorithm_suits(p->algorithm, curve) && !is_named(p, "BIGN");

    load(PUBLIC_FILE);
    if (is_other)
        CHECK_STATUS(ecc99_public_key_read(&p->public_key, curve, p->algorithm, IN(in)),
                     ECC99_ERR_WRONG_ALGORITHM);
    load(PRIVATE_FILE);
    CHECK((ecc99_private_key_read(&p->key, curve, p->algorithm, IN(in)) == ECC99_OK) ==
          is_named(p, "BIGN"));
}

static void numbers_must_have_the_curve_s_size(void)
{
    CHECK_STATUS(inspect("3040020100" ALGORITHM "0421" SECRET "00"), ECC99_ERR_ENCODING);
    CHECK_STATUS(inspect("305e" ALGORITHM "03420004" X Y), ECC99_ERR_ENCODING);
    load(PUBLIC_FILE);
    in.data[CURVE_AT] = 2;
    CHECK_STATUS(ecc99_key_inspect(&info, IN(in)), ECC99_ERR_ENCODING);
}

static void other_curves_are_unknown(void)
{
    load(PUBLIC_FILE);
    for (in.data[CURVE_AT] = 0; in.data[CURVE_AT] <= 4; in.data[CURVE_AT] += 4)
        CHECK_STATUS(ecc99_key_inspect(&info, IN(in)), ECC99_ERR_UNKNOWN_CURVE);
    in.data[CURVE_AT] = 1;
    in.data[CURVE_AT - 1]++;
    CHECK_STATUS(ecc99_key_inspect(&info, IN(in)), ECC99_ERR_UNKNOWN_CURVE);

    /* P-256, and explicit parameters */
    CHECK_STATUS(inspect("305b3016" KEY_OID "06082a8648ce3d030107034100" X Y),
                 ECC99_ERR_UNKNOWN_CURVE);
    CHECK_STATUS(inspect("30563011" KEY_OID "3003020101034100" X Y), ECC99_ERR_UNKNOWN_CURVE);
}

static void a_stored_public_key_must_match(party *p)
{
    load("308182020101" ALGORITHM "0420" SECRET "814100" X Y);
    CHECK_OK(ecc99_private_key_read(&p->key, curve, p->algorithm, IN(in)));
    in.data[in.len - 1] ^= 1;
    CHECK_STATUS(ecc99_private_key_read(&p->key, curve, p->algorithm, IN(in)),
                 ECC99_ERR_KEY_MISMATCH);
}

int main(void)
{
    RUN_ON_SCHEMES_NAMED(keys_are_read_and_written_as_the_standards_say, "BIGN");
    RUN_ON_SCHEMES_NAMED(only_the_standard_s_curves_get_these_files, "BIGN");
    RUN_ON_SCHEMES(no_other_scheme_reads_them, SIGNS | AGREES | BUT_NOT_BLS);
    RUN(numbers_must_have_the_curve_s_size);
    RUN(other_curves_are_unknown);
    RUN_ON_SCHEMES_NAMED(a_stored_public_key_must_match, "BIGN");
    return test_result();
}

#else

int main(void)
{
    skip_tests("the build lacks BIGN or its curve");
    return test_result();
}

#endif
