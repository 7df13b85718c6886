/* The contract of the calls that read and verify certificates. tests/reference/oracle/x509 has the
 * many kinds of chain. */
#include "../fixtures/certificate_samples.h"
#include "../helpers/mock_engine.h"
#include "../helpers/nulls.h"

#ifdef HAVE_CERTIFICATE_SAMPLES

static sample chain;
static ecc99_x509_policy policy;
static ecc99_x509_result result;

static void start(const char *hex)
{
    chain = sample_of_hex(hex);
    policy = sample_chain_policy();
}

/* After a refusal, nothing of the chain may be left in the result for a careless caller. */
static ecc99_status verify(void)
{
    ecc99_status status;

    SOIL(result);
    status = ecc99_x509_verify(&result, &policy, chain.bytes, chain.len);
    CHECK(status == ECC99_OK ? result.culprit.len == 0
                             : all_zero(&result, offsetof(ecc99_x509_result, culprit)));
    return status;
}

static void a_chain_gives_its_leaf_and_path(void)
{
    start(X509_LEAF X509_CA);
    CHECK_OK(verify());
    CHECK(result.path_len == 3 && result.signatures_tried == 2);
    CHECK_HEX(result.leaf.outer.encoded.at, result.leaf.outer.encoded.len, X509_LEAF);
    CHECK_HEX(result.path[1].at, result.path[1].len, X509_CA);
    CHECK_HEX(result.anchor.at, result.anchor.len, X509_ROOT);
    CHECK(result.leaf.not_after == SAMPLE_TIME + SAMPLE_DAY);

    chain.bytes[chain.len - 1] ^= 1;
    CHECK_STATUS(verify(), ECC99_ERR_SIGNATURE);
    CHECK(result.culprit.at + result.culprit.len == chain.bytes + chain.len);
}

static void a_policy_must_say_everything(void)
{
    start(X509_LEAF X509_CA);
    memset(&policy, 0, sizeof policy);
    CHECK_STATUS(verify(), ECC99_ERR_ARGUMENT);

    policy = sample_chain_policy();
    policy.allowed.scheme_count = 0;
    CHECK_STATUS(verify(), ECC99_ERR_CERT_ALGORITHM);
    policy.trusted.len = 0;
    policy.allowed.scheme_count = 1;
    CHECK_STATUS(verify(), ECC99_ERR_CERT_UNTRUSTED);

    policy = sample_chain_policy();
    policy.has_no_clock = 1;
    CHECK_STATUS(verify(), ECC99_ERR_NO_TIME);
    policy.time = 0;
    CHECK_OK(verify());
    policy.has_no_clock = DIRT;
    CHECK_STATUS(verify(), ECC99_ERR_NO_TIME);
    policy.has_no_clock = 0;
    CHECK_STATUS(verify(), ECC99_ERR_NO_TIME);
    policy.time = -1; /* what a failed time() gives */
    CHECK_STATUS(verify(), ECC99_ERR_NO_TIME);
}

static void the_period_includes_both_ends(void)
{
    start(X509_LEAF X509_CA);
    policy.time = SAMPLE_TIME + SAMPLE_DAY;
    CHECK_OK(verify());
    policy.time++;
    CHECK_STATUS(verify(), ECC99_ERR_CERT_EXPIRED);
    policy.time = SAMPLE_TIME - SAMPLE_DAY;
    CHECK_OK(verify());
    policy.time--;
    CHECK_STATUS(verify(), ECC99_ERR_CERT_NOT_YET_VALID);
}

typedef struct {
    int answer;
    unsigned depths; /* a decimal digit for each call of check: the depth plus one */
} notes;

static int handle(void *context, const ecc99_x509_certificate *certificate, size_t depth,
                  const ecc99_x509_extension *extension)
{
    CHECK(depth == 0 && !certificate->is_ca);
    CHECK_HEX(extension->oid.at, extension->oid.len, "2a03");
    CHECK_HEX(extension->value.at, extension->value.len, "0500");
    return ((notes *)context)->answer;
}

static ecc99_status note(void *context, const ecc99_x509_certificate *certificate, size_t depth)
{
    notes *seen = context;

    CHECK(certificate->is_ca == (depth != 0));
    seen->depths = 10 * seen->depths + (unsigned)depth + 1;
    return ECC99_OK;
}

static void the_program_sees_only_authentic_certificates(void)
{
    notes seen = {1, 0};

    start(X509_LEAF_WITH_OWN_EXTENSION X509_CA);
    CHECK_STATUS(verify(), ECC99_ERR_CERT_EXTENSION);
    policy.handles_extension = handle;
    policy.check = note;
    policy.context = &seen;
    CHECK_OK(verify());
    CHECK(seen.depths == 321);
    seen.answer = -1;
    CHECK_STATUS(verify(), ECC99_ERR_CERT_EXTENSION);

    seen.depths = 0;
    chain.bytes[chain.len - 1] ^= 1;
    CHECK_STATUS(verify(), ECC99_ERR_SIGNATURE);
    CHECK(seen.depths == 0);
}

/* The header asks for memory that stays the same. If it changes all the same, the call must end
 * with a refusal. */
static ecc99_status damage_leaf(void *context, const ecc99_x509_certificate *certificate,
                                size_t depth)
{
    (void)context;
    (void)certificate;
    (void)depth;
    chain.bytes[0] = 0;
    return ECC99_OK;
}

static void a_chain_that_changes_is_refused(void)
{
    start(X509_LEAF X509_CA);
    policy.check = damage_leaf;
    CHECK_STATUS(verify(), ECC99_ERR_CERT_MALFORMED);
}

static void an_engine_serves_and_its_failure_ends_the_search(void)
{
    const ecc99_hash *engine = mock_engine(&ecc99_sha256);
    ecc99_hash incomplete = *engine;

    start(X509_LEAF X509_CA X509_CA);
    policy.allowed.hashes = &engine;
    CHECK_OK(verify());
    engine_fails(ENGINE_REPORTS, 0, 1);
    CHECK_STATUS(verify(), ECC99_ERR_HASH);
    incomplete.final = NULL;
    engine = &incomplete;
    CHECK_STATUS(verify(), ECC99_ERR_ARGUMENT);
}

#ifdef ECC99_WITH_RSA
static void an_engine_s_failure_within_pss_is_no_verdict(void)
{
    static const ecc99_x509_scheme *const scheme = &ecc99_x509_rsa_pss;
    const ecc99_hash *engine = mock_engine(&ecc99_sha256);
    sample root = sample_of_hex(X509_RSA_ROOT);

    start(X509_PSS_LEAF);
    policy.trusted.at = root.bytes;
    policy.trusted.len = root.len;
    policy.allowed.schemes = &scheme;
    policy.allowed.hashes = &engine;
    engine_fails(ENGINE_REPORTS, 0, 0);
    CHECK_OK(verify());
    engine_fails(ENGINE_REPORTS, engine_calls() - 1, 1);
    CHECK_STATUS(verify(), ECC99_ERR_HASH);
}
#endif

static void lists_are_walked_to_their_ends(void)
{
    static const uint8_t types[] = {ECC99_X509_DNS, ECC99_X509_IP, ECC99_X509_EMAIL,
                                    ECC99_X509_URI};
    ecc99_x509_attribute attribute = {0};
    ecc99_x509_alt_name name = {0};
    sample_certificate leaf;

    load_certificate(&leaf, X509_LEAF);
    for (size_t i = 0; i < sizeof types; i++) {
        CHECK_OK(ecc99_x509_next_alt_name(&name, &leaf.parsed.alt_names));
        CHECK(name.type == types[i]);
    }
    CHECK(name.value.len == 11 && memcmp(name.value.at, "urn:pump:17", 11) == 0);
    CHECK_STATUS(ecc99_x509_next_alt_name(&name, &leaf.parsed.alt_names),
                 ECC99_ERR_NO_MORE_ENTRIES);
    CHECK(all_zero(&name, sizeof name));

    CHECK_OK(ecc99_x509_next_attribute(&attribute, &leaf.parsed.subject));
    CHECK_HEX(attribute.value.at, attribute.value.len, "4445");
    CHECK_REFUSED(attribute, ecc99_x509_next_attribute(&attribute, &leaf.parsed.subject),
                  ECC99_ERR_NO_MORE_ENTRIES);
    CHECK_STATUS(ecc99_x509_next_attribute(&attribute, &attribute.value), ECC99_ERR_OVERLAP);
    CHECK_STATUS(ecc99_x509_next_attribute(&attribute, &leaf.parsed.serial),
                 ECC99_ERR_CERT_MALFORMED);
}

static void a_key_is_imported_only_for_its_own_curve_and_use(void)
{
    sample_certificate leaf;
    ecc99_public_key key;
    ecc99_span spki;

    load_certificate(&leaf, X509_LEAF);
    spki = leaf.parsed.key;
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *curve = ecc99_curve_at(i)->curve;

        if (curve != &ecc99_secp256r1)
            CHECK_REFUSED(key, ecc99_x509_public_key(&key, curve, ECC99_ALG_ECDSA, &spki),
                          ECC99_ERR_WRONG_CURVE);
    }
#ifdef ECC99_WITH_BLS_MINSIG_POP
    CHECK_STATUS(ecc99_x509_public_key(&key, &ecc99_secp256r1, ECC99_ALG_BLS_MINSIG_POP, &spki),
                 ECC99_ERR_WRONG_ALGORITHM);
#endif
    for (spki.len--; spki.len <= leaf.parsed.key.len + 1; spki.len += 2)
        CHECK_REFUSED(key, ecc99_x509_public_key(&key, &ecc99_secp256r1, ECC99_ALG_ECDSA, &spki),
                      ECC99_ERR_ENCODING);
    leaf.file = sample_of_hex("3010300b06072a8648ce3d02010500030100"); /* NULL for the curve */
    spki.at = leaf.file.bytes;
    spki.len = leaf.file.len;
    CHECK_STATUS(ecc99_x509_public_key(&key, &ecc99_secp256r1, ECC99_ALG_ECDSA, &spki),
                 ECC99_ERR_WRONG_CURVE);
#ifdef ECC99_WITH_ED25519
    leaf.file = sample_of_hex(X509_ED25519_ROOT);
    CHECK_OK(ecc99_x509_parse(&leaf.parsed, leaf.file.bytes, leaf.file.len));
    spki = leaf.parsed.key;
    CHECK_OK(ecc99_x509_public_key(&key, &ecc99_edwards25519, ECC99_ALG_ED25519, &spki));
    CHECK_STATUS(ecc99_x509_public_key(&key, &ecc99_edwards25519, ECC99_ALG_ECDSA, &spki),
                 ECC99_ERR_WRONG_ALGORITHM);
    CHECK_STATUS(ecc99_x509_public_key(&key, &ecc99_secp256r1, ECC99_ALG_ECDSA, &spki),
                 ECC99_ERR_WRONG_CURVE);
#endif
}

static void a_request_must_have_been_parsed(void)
{
    sample file = sample_of_hex(X509_REQUEST);
    ecc99_x509_request request, damaged;

    policy = sample_chain_policy();
    CHECK_OK(ecc99_x509_parse_request(&request, file.bytes, file.len));
    CHECK_OK(ecc99_x509_verify_request(&request, &policy.allowed));
    damaged = request;
    damaged.outer.algorithm.len = 0;
    CHECK_STATUS(ecc99_x509_verify_request(&damaged, &policy.allowed), ECC99_ERR_CERT_MALFORMED);
    CHECK_REFUSED(damaged, ecc99_x509_parse_request(&damaged, file.bytes, file.len - 1),
                  ECC99_ERR_TRUNCATED);
    CHECK_STATUS(ecc99_x509_verify_request(&damaged, &policy.allowed), ECC99_ERR_CERT_KEY);
}

/* Each of these makes one more pointer of its result null in turn. */
static const ecc99_x509_algorithms *lists_with_nulls(void)
{
    static const ecc99_x509_scheme *scheme;
    static const ecc99_curve *curve;
    static const ecc99_hash *hash;

    scheme = INPUT(&ecc99_x509_ecdsa);
    curve = INPUT(&ecc99_secp256r1);
    hash = INPUT(&ecc99_sha256);
    policy.allowed.schemes = INPUT(&scheme);
    policy.allowed.curves = INPUT(&curve);
    policy.allowed.hashes = INPUT(&hash);
    return INPUT(&policy.allowed);
}

static const ecc99_x509_policy *policy_with_nulls(void)
{
    static ecc99_x509_purpose purpose;

    policy = sample_chain_policy();
    purpose = *policy.purpose;
    purpose.oid.at = INPUT(purpose.oid.at);
    policy.purpose = INPUT(&purpose);
    policy.trusted.at = INPUT(policy.trusted.at);
    return lists_with_nulls() != NULL ? &policy : NULL;
}

static const ecc99_span *view_with_nulls(const ecc99_span *view)
{
    static ecc99_span copy;

    copy.at = INPUT(view->at);
    copy.len = view->len;
    return INPUT(&copy);
}

static void null_pointers_are_refused(void)
{
    sample file = sample_of_hex(X509_REQUEST);
    ecc99_x509_extension extension;
    ecc99_x509_attribute attribute;
    ecc99_x509_alt_name name;
    ecc99_x509_request request;
    ecc99_x509_certificate parsed;
    sample_certificate leaf;
    ecc99_public_key key;

    start(X509_LEAF X509_CA);
    load_certificate(&leaf, X509_LEAF);
    CHECK_EACH_NULL(ecc99_x509_parse(OUTPUT(parsed), INPUT(leaf.file.bytes), leaf.file.len));
    CHECK_EACH_NULL(ecc99_x509_parse_request(OUTPUT(request), INPUT(file.bytes), file.len));
    CHECK_EACH_NULL(ecc99_x509_verify_request(INPUT(&request), lists_with_nulls()));
    CHECK_EACH_NULL(
        ecc99_x509_verify(OUTPUT(result), policy_with_nulls(), INPUT(chain.bytes), chain.len));
    CHECK_EACH_NULL(ecc99_x509_public_key(OUTPUT(key), INPUT(&ecc99_secp256r1),
                                          INPUT(ECC99_ALG_ECDSA),
                                          view_with_nulls(&leaf.parsed.key)));
    CHECK_EACH_NULL(
        ecc99_x509_next_extension(OUTPUT(extension), view_with_nulls(&leaf.parsed.extensions)));
    CHECK_EACH_NULL(
        ecc99_x509_next_attribute(OUTPUT(attribute), view_with_nulls(&leaf.parsed.subject)));
    CHECK_EACH_NULL(
        ecc99_x509_next_alt_name(OUTPUT(name), view_with_nulls(&leaf.parsed.alt_names)));
}

int main(void)
{
    RUN(a_chain_gives_its_leaf_and_path);
    RUN(a_policy_must_say_everything);
    RUN(the_period_includes_both_ends);
    RUN(the_program_sees_only_authentic_certificates);
    RUN(a_chain_that_changes_is_refused);
    RUN(an_engine_serves_and_its_failure_ends_the_search);
#ifdef ECC99_WITH_RSA
    RUN(an_engine_s_failure_within_pss_is_no_verdict);
#endif
    RUN(lists_are_walked_to_their_ends);
    RUN(a_key_is_imported_only_for_its_own_curve_and_use);
    RUN(a_request_must_have_been_parsed);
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
