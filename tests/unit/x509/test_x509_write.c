/* Writing requests and certificates. The expected bytes are pyca/cryptography's. */
#include "../fixtures/certificate_samples.h"
#include "../helpers/mock_engine.h"
#include "../helpers/nulls.h"

#ifdef HAVE_CERTIFICATE_SAMPLES

#define INTO(file) (file).bytes, sizeof(file).bytes, &(file).len
#define VIEW(view) (view).at, (view).len
#define TEXT(literal) {(const uint8_t *)(literal), sizeof(literal) - 1}

static sample_certificate leaf, ca, root;
static ecc99_x509_profile profile;
static sample out;

static const ecc99_x509_name_part name_parts[] = {
    {&ecc99_x509_country, "DE"},
    {&ecc99_x509_organization, "Acme"},
    {&ecc99_x509_common_name, "p\xc3\xbcmp 17"},
};
static const ecc99_x509_alt_name alt_names[] = {
    {ECC99_X509_DNS, TEXT("pump.example"), 0},
    {ECC99_X509_IP, TEXT("\xc0\x00\x02\x07"), 0},
    {ECC99_X509_EMAIL, TEXT("a@b.example"), 0},
    {ECC99_X509_URI, TEXT("urn:pump:17"), 0},
};

static int wrote(const ecc99_span *expected)
{
    return out.len == expected->len && memcmp(out.bytes, expected->at, out.len) == 0 &&
           all_zero(out.bytes + out.len, sizeof out.bytes - out.len);
}

static void start(void)
{
    load_certificate(&leaf, X509_LEAF);
    load_certificate(&ca, X509_CA);
    load_certificate(&root, X509_ROOT);
    profile = profile_of(&leaf.parsed, &ca.parsed);
}

/* Writes the body for the profile, and then resets the profile to the leaf's. */
static ecc99_status issue_as(const ecc99_x509_signer *signer)
{
    ecc99_status status;

    SOIL(out);
    status = ecc99_x509_write_certificate_body(INTO(out), signer, &profile);
    CHECK(status == ECC99_OK || all_zero(&out, sizeof out));
    profile = profile_of(&leaf.parsed, &ca.parsed);
    return status;
}

#define CHECK_ISSUE(change, status) CHECK_STATUS(((change), issue_as(&ca.signer)), status)

/* Signs the body in out, in place, with the sample's own signature. */
static void check_finished(const ecc99_x509_signer *signer, const ecc99_x509_signed *expected)
{
    sample sig = raw_signature_of(expected);

    CHECK(wrote(&expected->body));
    CHECK_OK(ecc99_x509_write_signed(out.bytes, expected->encoded.len, &out.len, signer, out.bytes,
                                     out.len, sig.bytes, sig.len));
    CHECK(wrote(&expected->encoded));
}

static void names_and_requests_match(void)
{
    sample file = sample_of_hex(X509_REQUEST);
    ecc99_x509_request request;

    start();
    CHECK_OK(ecc99_x509_write_name(INTO(out), name_parts, COUNT_OF(name_parts)));
    CHECK(wrote(&leaf.parsed.subject));
    CHECK_OK(ecc99_x509_write_alt_names(INTO(out), alt_names, COUNT_OF(alt_names)));
    CHECK(wrote(&leaf.parsed.alt_names));
    CHECK_OK(ecc99_x509_parse_request(&request, file.bytes, file.len));
    CHECK_OK(ecc99_x509_write_request_body(INTO(out), &leaf.signer, &profile.subject));
    check_finished(&leaf.signer, &request.outer);

    profile.subject.alt_names.len = 0;
    CHECK_OK(ecc99_x509_write_request_body(INTO(out), &leaf.signer, &profile.subject));
    CHECK_HEX(out.bytes + out.len - 2, 2, "a000");
}

static void certificates_match(void)
{
    static const ecc99_span own_extension =
        TEXT("\x30\x0b\x06\x02\x2a\x03\x01\x01\xff\x04\x02\x05\x00");
    sample_certificate other;

    start();
    CHECK_OK(issue_as(&ca.signer));
    check_finished(&ca.signer, &leaf.parsed.outer);
    profile = profile_of(&ca.parsed, &root.parsed);
    CHECK_OK(issue_as(&root.signer));
    check_finished(&root.signer, &ca.parsed.outer);
    profile = profile_of(&root.parsed, NULL);
    CHECK(profile.not_after == ECC99_X509_NO_EXPIRY);
    CHECK_OK(issue_as(&root.signer));
    check_finished(&root.signer, &root.parsed.outer);

    load_certificate(&other, X509_LEAF_WITH_OWN_EXTENSION);
    CHECK_ISSUE(profile.more_extensions = own_extension, ECC99_OK);
    CHECK(wrote(&other.parsed.outer.body));
    load_certificate(&other, X509_NAMELESS_LEAF);
    CHECK_ISSUE(profile.subject.name.len = 0, ECC99_OK);
    CHECK(wrote(&other.parsed.outer.body));
    CHECK_ISSUE(ca.parsed.key_id.len = 0, ECC99_OK); /* the identifier is then computed */
    CHECK(wrote(&leaf.parsed.outer.body));
}

/* Parses the body in out. The signature does not matter for that. */
static void parse_body(ecc99_x509_certificate *parsed)
{
    sample_splice(&out, out.len, 0, "300a06082a8648ce3d040302030100");
    sample_splice(&out, 0, 0, "30820000");
    out.bytes[2] = (uint8_t)((out.len - 4) >> 8);
    out.bytes[3] = (uint8_t)(out.len - 4);
    CHECK_OK(ecc99_x509_parse(parsed, out.bytes, out.len));
}

/* The oracle tests check the parser's times against Python's calendar. */
static void times_and_usages_read_back(void)
{
    static const int64_t edges[] = {-631152000, -1, 951782400, 2524607999, 2524608000, 4107542400};
    ecc99_x509_certificate parsed;

    start();
    for (size_t i = 0; i < 100; i++) {
        uint16_t usage = (uint16_t)((0x8000u >> i % 9) & ~ECC99_X509_KEY_CERT_SIGN);
        int64_t time = 0;
        uint8_t bytes[5];

        seeded_bytes(bytes, sizeof bytes);
        for (size_t j = 0; j < sizeof bytes; j++)
            time = (time * 256 + bytes[j]) % ECC99_X509_NO_EXPIRY;
        time = i < COUNT_OF(edges) ? edges[i] : time >> i % 8;
        profile.key_usage = usage;
        CHECK_ISSUE(profile.not_before = profile.not_after = time, ECC99_OK);
        parse_body(&parsed);
        CHECK(parsed.not_before == time && parsed.not_after == time);
        CHECK(parsed.key_usage == (usage != 0 ? usage : ECC99_X509_DIGITAL_SIGNATURE));
    }
}

static ecc99_status write_part(const ecc99_x509_attribute_type *type, const char *text)
{
    const ecc99_x509_name_part part = {type, text};

    return ecc99_x509_write_name(INTO(out), &part, 1);
}

static void a_text_must_suit_its_attribute(void)
{
    static const char *const not_text[] = {
        "",         "a\n",          "\x7f",     "\xc2\x85", "\xfc",
        "\xc0\x80", "\xed\xa0\x80", "\xe2\x82", "\x80",     "\xf4\x90\x80\x80"};
    char text[65 * 4 + 1] = "";

    for (size_t i = 0; i < COUNT_OF(not_text); i++)
        CHECK_STATUS(write_part(&ecc99_x509_common_name, not_text[i]), ECC99_ERR_CERT_NAME);
    for (size_t i = 0; i < 65; i++) {
        memcpy(text + 4 * i, "\xf0\x9f\x94\x91", 5);
        CHECK_STATUS(write_part(&ecc99_x509_common_name, text),
                     i < 64 ? ECC99_OK : ECC99_ERR_CERT_NAME);
    }
    CHECK_OK(write_part(&ecc99_x509_common_name, "\xee\x80\x80"));
    CHECK_STATUS(write_part(&ecc99_x509_country, "D"), ECC99_ERR_CERT_NAME);
    CHECK_OK(write_part(&ecc99_x509_email_address, "a@b"));
    CHECK_STATUS(write_part(&ecc99_x509_email_address, "\xc3\xbc@b"), ECC99_ERR_CERT_NAME);
    for (char single[2] = " "; single[0] != 0x7f; single[0]++) {
        int is_printable = strchr("!\"#$%&*;<>@[\\]^_`{|}~", single[0]) == NULL;

        CHECK((write_part(&ecc99_x509_serial_number, single) == ECC99_OK) == is_printable);
    }
}

static void an_alternative_name_must_suit_its_type(void)
{
    static const ecc99_x509_alt_name wrong[] = {
        {ECC99_X509_DNS, TEXT(""), 0},
        {ECC99_X509_DNS, TEXT("a b"), 0},
        {ECC99_X509_DNS, TEXT("\xc3\xbc"), 0},
        {ECC99_X509_IP, TEXT("192.0.2.7"), 0},
        {4, TEXT("name"), 0},
    };
    static const ecc99_x509_alt_name ipv6 = {ECC99_X509_IP, TEXT("0123456789abcdef"), 0};

    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        CHECK_STATUS(ecc99_x509_write_alt_names(INTO(out), &wrong[i], 1), ECC99_ERR_CERT_NAME);
    CHECK_OK(ecc99_x509_write_alt_names(INTO(out), &ipv6, 1));
    CHECK_OK(ecc99_x509_write_alt_names(INTO(out), NULL, 0));
    CHECK(out.len == 0);
    CHECK_OK(ecc99_x509_write_name(INTO(out), NULL, 0));
    CHECK_HEX(out.bytes, out.len, "3000");
}

static void a_profile_must_be_consistent(void)
{
    static const uint8_t high[20] = {0x80}, highest_allowed[20] = {0x7f};
    static const ecc99_x509_purpose *const any = &ecc99_x509_any_purpose;
    const ecc99_status wrong = ECC99_ERR_CERT_PROFILE;
    ecc99_x509_extension extension = {0};
    const ecc99_span *all = &leaf.parsed.extensions;

    start();
    CHECK_ISSUE(profile.serial.len = 1, wrong); /* its leading zero */
    CHECK_ISSUE((profile.serial.at = high, profile.serial.len = 20), wrong);
    CHECK_ISSUE((profile.serial.at = highest_allowed, profile.serial.len = 20), ECC99_OK);
    CHECK_ISSUE(profile.not_before = INT64_C(-631152001), wrong);
    CHECK_ISSUE(profile.not_after = profile.not_before - 1, wrong);
    CHECK_ISSUE(profile.not_before = profile.not_after = 0, wrong);
    CHECK_ISSUE(profile.not_after = ECC99_X509_NO_EXPIRY + 1, wrong);
    CHECK_ISSUE(profile.key_usage = ECC99_X509_KEY_CERT_SIGN, wrong);
    CHECK_ISSUE(profile.key_usage = 1, wrong);
    CHECK_ISSUE(profile.has_path_length = 1, wrong);
    CHECK_ISSUE((profile.is_ca = 1, profile.path_length = 1), wrong);
    CHECK_ISSUE((profile.is_ca = 1, profile.key_usage = ECC99_X509_CRL_SIGN), wrong);
    CHECK_ISSUE(profile.purposes = &any, wrong);
    CHECK_ISSUE(profile.issuer = NULL, wrong);
    CHECK_ISSUE(profile.more_extensions = leaf.parsed.serial, wrong);
    for (size_t at = 0; ecc99_x509_next_extension(&extension, all) == ECC99_OK;) {
        profile.more_extensions.at = all->at + at;
        at = (size_t)(extension.value.at + extension.value.len - all->at);
        CHECK_ISSUE(profile.more_extensions.len =
                        (size_t)(all->at + at - profile.more_extensions.at),
                    wrong);
    }

    CHECK_ISSUE(profile.key.len++, ECC99_ERR_CERT_KEY);
    CHECK_ISSUE(profile.subject.name.len--, ECC99_ERR_CERT_NAME);
    CHECK_ISSUE(profile.subject.name.len++, ECC99_ERR_CERT_NAME);
    CHECK_ISSUE(profile.subject.alt_names.len--, ECC99_ERR_CERT_NAME);
    CHECK_ISSUE(profile.subject.name.len = profile.subject.alt_names.len = 0, ECC99_ERR_CERT_NAME);
    CHECK_ISSUE((profile.is_ca = 1, profile.subject.name.len = 0), ECC99_ERR_CERT_NAME);
    CHECK_ISSUE((profile.issuer = NULL, profile.key.len = profile.subject.name.len = 0),
                ECC99_ERR_CERT_NAME);
}

static void an_issuer_must_have_the_right(void)
{
    static const ecc99_x509_purpose *const both[] = {&ecc99_x509_code_signing,
                                                     &ecc99_x509_client_auth};

    start();
    CHECK_STATUS(issue_as(&root.signer), ECC99_ERR_KEY_MISMATCH);
    profile.issuer = &leaf.parsed;
    CHECK_STATUS(issue_as(&leaf.signer), ECC99_ERR_CERT_NOT_CA);
    CHECK_ISSUE(profile.is_ca = 1, ECC99_ERR_CERT_PATH_LENGTH);
    profile.key_usage = ECC99_X509_KEY_CERT_SIGN;
    profile.path_length = profile.has_path_length = 1;
    CHECK_ISSUE((profile.is_ca = 1, profile.subject.name = ca.parsed.subject), ECC99_OK);
    ca.parsed.purposes = leaf.parsed.purposes;
    CHECK_ISSUE((profile.purposes = both, profile.purpose_count = 2), ECC99_ERR_CERT_PURPOSE);
    CHECK_ISSUE(ca.parsed.key.len = 0, ECC99_ERR_KEY_MISMATCH);
}

static ecc99_status request_as(const ecc99_curve *curve, ecc99_algorithm algorithm,
                               const ecc99_hash *hash)
{
    ecc99_private_key secret;
    ecc99_public_key key;
    const ecc99_x509_signer signer = {&key, hash};

    CHECK_OK(ecc99_private_key_generate(&secret, curve, algorithm));
    CHECK_OK(ecc99_public_key_derive(&key, &secret));
    return ecc99_x509_write_request_body(INTO(out), &signer, &profile.subject);
}

static void a_signer_must_be_one_that_verifiers_take(void)
{
    start();
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        const ecc99_algorithm_info *info = ecc99_algorithm_at(i);
        const ecc99_curve *curve = ecc99_algorithm_curve(info->algorithm);
        int is_pure_eddsa = strcmp(info->name, "Ed25519") == 0 || strcmp(info->name, "Ed448") == 0;

        if (curve == NULL)
            continue;
        CHECK_STATUS(request_as(curve, info->algorithm, NULL),
                     is_pure_eddsa ? ECC99_OK : ECC99_ERR_UNSUPPORTED);
        if (is_pure_eddsa)
            CHECK_STATUS(request_as(curve, info->algorithm, &ecc99_sha256), ECC99_ERR_UNSUPPORTED);
    }
#if defined(ECC99_WITH_ECDH) && defined(ECC99_WITH_EDWARDS25519)
    CHECK_STATUS(request_as(&ecc99_edwards25519, ECC99_ALG_ECDH, NULL), ECC99_ERR_UNSUPPORTED);
#endif
#ifdef ECC99_WITH_SECP192R1
    CHECK_STATUS(request_as(&ecc99_secp192r1, ECC99_ALG_ECDSA, &ecc99_sha256), ECC99_ERR_WEAK_KEY);
#endif
#ifdef ECC99_WITH_NUMS256W
    CHECK_STATUS(request_as(&ecc99_nums256w, ECC99_ALG_ECDSA, &ecc99_sha256),
                 ECC99_ERR_UNSUPPORTED);
#endif
#ifdef ECC99_WITH_SHA1
    CHECK_STATUS(request_as(&ecc99_secp256r1, ECC99_ALG_ECDSA, &ecc99_sha1), ECC99_ERR_UNSUPPORTED);
#endif
    ca.signer.hash = mock_engine(&ecc99_sha256);
    engine_fails(ENGINE_REPORTS, 0, 1);
    CHECK_STATUS(issue_as(&ca.signer), ECC99_ERR_HASH);
    ecc99_wipe(&ca.key, sizeof ca.key);
    CHECK_STATUS(issue_as(&ca.signer), ECC99_ERR_WRONG_ALGORITHM);
}

/* Signs any bytes as if they were a body. */
static ecc99_status finish(uint8_t *to, size_t size, const uint8_t *body, size_t len)
{
    ecc99_private_key secret;
    ecc99_public_key key;
    const ecc99_x509_signer signer = {&key, &ecc99_sha256};
    buffer sig;

    seeded_key_pair(&secret, &key, &ecc99_secp256r1, ECC99_ALG_ECDSA);
    CHECK_OK(ecc99_ecdsa_sign_deterministic(OUT(sig), &secret, &ecc99_sha256, body, len));
    return ecc99_x509_write_signed(to, size, &out.len, &signer, body, len, IN(sig));
}

static void only_a_valid_signature_is_attached_to_a_body(void)
{
    static const char *const not_bodies[] = {"0500", "30020500", "3002a000", "3005a000020101"};
    const ecc99_span *body = &leaf.parsed.outer.body;
    sample sig, other;

    start();
    sig = raw_signature_of(&leaf.parsed.outer);
    CHECK_STATUS(ecc99_x509_write_signed(INTO(out), &root.signer, VIEW(*body), sig.bytes, sig.len),
                 ECC99_ERR_SIGNATURE);
    CHECK_STATUS(ecc99_x509_write_signed(INTO(out), &ca.signer, VIEW(*body), sig.bytes, 1000),
                 ECC99_ERR_LENGTH);
    CHECK_STATUS(ecc99_x509_write_signed(out.bytes, leaf.file.len - 1, &out.len, &ca.signer,
                                         VIEW(*body), sig.bytes, sig.len),
                 ECC99_ERR_BUFFER);
    for (size_t i = 0; i < COUNT_OF(not_bodies); i++) {
        other = sample_of_hex(not_bodies[i]);
        CHECK_STATUS(finish(out.bytes, 200, other.bytes, other.len), ECC99_ERR_CERT_MALFORMED);
    }
    other = sample_of_hex("300ca000020101300506032b6570"); /* states Ed25519 */
    CHECK_STATUS(finish(out.bytes, 200, other.bytes, other.len), ECC99_ERR_WRONG_ALGORITHM);
}

static void outputs_are_held_to_their_limits(void)
{
    static uint8_t large[0x10100], text[0xffff];
    ecc99_x509_alt_name name = {ECC99_X509_DNS, {text, sizeof text}, 0};

    start();
    memset(text, 'a', sizeof text);
    CHECK_STATUS(ecc99_x509_write_alt_names(large, sizeof large, &out.len, &name, 1),
                 ECC99_ERR_LENGTH);
    CHECK_STATUS(ecc99_x509_write_alt_names(INTO(out), &name, 1), ECC99_ERR_BUFFER);
    memcpy(text, "\x30\x82\xff\xfb\x02", 6);
    CHECK_STATUS(finish(large, sizeof large, text, sizeof text), ECC99_ERR_LENGTH);
}

#ifdef ECC99_WITH_ED25519
static void an_eddsa_certificate_verifies(void)
{
    static const ecc99_x509_scheme *const scheme = &ecc99_x509_ed25519;
    static const ecc99_sig_params params = {NULL, NULL, 0};
    ecc99_x509_policy policy = sample_chain_policy();
    sample seed = sample_of_hex(X509_ED25519_SEED);
    ecc99_x509_result result;
    ecc99_private_key secret;
    buffer sig;

    start();
    ca.file = sample_of_hex(X509_ED25519_ROOT);
    CHECK_OK(ecc99_x509_parse(&ca.parsed, ca.file.bytes, ca.file.len));
    CHECK_STATUS(issue_as(&ca.signer), ECC99_ERR_KEY_MISMATCH);
    seeded_key_pair(&secret, &ca.key, &ecc99_edwards25519, ECC99_ALG_ED25519);
    ca.signer.hash = &ecc99_sha512;
    CHECK_STATUS(issue_as(&ca.signer), ECC99_ERR_KEY_MISMATCH);

    CHECK_OK(ecc99_private_key_import(&secret, &ecc99_edwards25519, ECC99_ALG_ED25519, seed.bytes,
                                      seed.len));
    CHECK_OK(ecc99_public_key_derive(&ca.key, &secret));
    ca.signer.hash = NULL;
    CHECK_OK(issue_as(&ca.signer));
    CHECK_OK(ecc99_sign_deterministic(OUT(sig), &secret, &params, out.bytes, out.len));
    CHECK_OK(ecc99_x509_write_signed(INTO(out), &ca.signer, out.bytes, out.len, IN(sig)));
    policy.trusted = ca.parsed.outer.encoded;
    policy.allowed.schemes = &scheme;
    CHECK_OK(ecc99_x509_verify(&result, &policy, out.bytes, out.len));
}
#endif

/* Each of these makes one more pointer of its result null in turn. */
static const ecc99_x509_signer *signer_with_nulls(void)
{
    ca.signer.key = INPUT(&ca.key);
    ca.signer.hash = INPUT(&ecc99_sha256);
    return INPUT(&ca.signer);
}

static const ecc99_x509_subject *subject_with_nulls(void)
{
    profile.subject.name.at = INPUT(leaf.parsed.subject.at);
    profile.subject.alt_names.at = INPUT(leaf.parsed.alt_names.at);
    return INPUT(&profile.subject);
}

static const ecc99_x509_profile *profile_with_nulls(void)
{
    static const ecc99_x509_purpose *listed;
    static ecc99_x509_purpose purpose;

    purpose = ecc99_x509_code_signing;
    purpose.oid.at = INPUT(purpose.oid.at);
    listed = INPUT(&purpose);
    profile.purposes = INPUT(&listed);
    profile.key.at = INPUT(leaf.parsed.key.at);
    profile.serial.at = INPUT(leaf.parsed.serial.at);
    return subject_with_nulls() != NULL ? &profile : NULL;
}

static const ecc99_x509_name_part *part_with_nulls(void)
{
    static ecc99_x509_attribute_type type;
    static ecc99_x509_name_part part;

    type = ecc99_x509_country;
    type.oid.at = INPUT(type.oid.at);
    type.oid.len = is_next_null() ? 0 : type.oid.len;
    part.type = INPUT(&type);
    part.text = INPUT("DE");
    return INPUT(&part);
}

static const ecc99_x509_alt_name *alt_name_with_nulls(void)
{
    static ecc99_x509_alt_name name;

    name = alt_names[0];
    name.value.at = INPUT(name.value.at);
    return INPUT(&name);
}

static void null_pointers_are_refused(void)
{
    buffer room;

    start();
    CHECK_EACH_NULL(ecc99_x509_write_name(OUTPUT_BUFFER(room), part_with_nulls(), 1));
    CHECK_EACH_NULL(ecc99_x509_write_alt_names(OUTPUT_BUFFER(room), alt_name_with_nulls(), 1));
    CHECK_EACH_NULL(ecc99_x509_write_request_body(OUTPUT_BUFFER(room), signer_with_nulls(),
                                                  subject_with_nulls()));
    CHECK_EACH_NULL(ecc99_x509_write_certificate_body(OUTPUT_BUFFER(room), signer_with_nulls(),
                                                      profile_with_nulls()));
    CHECK_EACH_NULL(ecc99_x509_write_signed(OUTPUT_BUFFER(room), signer_with_nulls(),
                                            INPUT(leaf.file.bytes), 9, INPUT(ca.file.bytes), 9));
}

int main(void)
{
    RUN(names_and_requests_match);
    RUN(certificates_match);
    RUN(times_and_usages_read_back);
    RUN(a_text_must_suit_its_attribute);
    RUN(an_alternative_name_must_suit_its_type);
    RUN(a_profile_must_be_consistent);
    RUN(an_issuer_must_have_the_right);
    RUN(a_signer_must_be_one_that_verifiers_take);
    RUN(only_a_valid_signature_is_attached_to_a_body);
    RUN(outputs_are_held_to_their_limits);
#ifdef ECC99_WITH_ED25519
    RUN(an_eddsa_certificate_verifies);
#endif
    RUN(null_pointers_are_refused);
    return test_result();
}

#else

int main(void)
{
    skip_tests("they need X.509, ECDSA, P-256 and SHA-256");
    return test_result();
}

#endif
