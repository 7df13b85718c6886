/* Certificates, requests and the path builder. Input: a byte of options, then certificates one
 * after another, of which the last is trusted and the first is the leaf.
 *
 * A fuzzer cannot forge signatures, so the builder is given a scheme whose verdict is a function of
 * the bytes. That lets mutated chains reach every rule. */
#include "fuzz.h"

#include <openssl/err.h>
#include <openssl/x509v3.h>

#include "ec_utils/certificates/words/algorithm_words.h"
#include "ec_utils/certificates/words/alt_name_words.h"
#include "ec_utils/certificates/words/name_words.h"
#include "formats/x509/x509_signature.h"

#ifdef ECC99_WITH_X509

#define WITH_REAL_SIGNATURES 1u
#define WITHOUT_CLOCK 2u
#define FOR_CODE_SIGNING 4u
#define WITH_CALLBACKS 8u
#define SOME_SIGNATURES_FAIL 16u

/* The time at which seeds.sh issues its certificates. */
#define SEED_TIME 1800000000

static unsigned options, claims_checked;

static bool stands_in(ecc99_span body, ecc99_span key)
{
    return !(options & SOME_SIGNATURES_FAIL) || (body.len + key.at[key.len - 1]) % 3 != 0;
}

static ecc99_status check_stand_in(const ecc99_x509_claim *claim)
{
    claims_checked++;
    return stands_in(claim->outer->body, claim->signer.encoded) ? ECC99_OK : ECC99_ERR_SIGNATURE;
}

static bool is_within_span(ecc99_span part, ecc99_span whole)
{
    return part.len == 0 || (part.at >= whole.at && part.at + part.len <= whole.at + whole.len);
}

static int64_t seconds_of(const ASN1_TIME *time)
{
    ASN1_TIME *epoch = ASN1_TIME_set(NULL, 0);
    int days = 0, seconds = 0;

    REQUIRE(ASN1_TIME_diff(&days, &seconds, epoch, time));
    ASN1_TIME_free(epoch);
    return (int64_t)days * 86400 + seconds;
}

/* Each parser accepts things that the other refuses. Where both accept, they must agree. */
static void compare_with_openssl(const ecc99_x509_certificate *ours)
{
    const uint8_t *at = ours->outer.encoded.at;
    X509 *theirs = d2i_X509(NULL, &at, (long)ours->outer.encoded.len);

    if (theirs && !(X509_get_extension_flags(theirs) & EXFLAG_INVALID)) {
        uint32_t flags = X509_get_extension_flags(theirs), usage = X509_get_key_usage(theirs);

        REQUIRE(X509_get_version(theirs) + 1 == ours->version);
        REQUIRE(seconds_of(X509_get0_notBefore(theirs)) == ours->not_before);
        REQUIRE(seconds_of(X509_get0_notAfter(theirs)) == ours->not_after);
        REQUIRE(((flags & EXFLAG_CA) != 0) == ours->is_ca);
        REQUIRE(((flags & EXFLAG_XKUSAGE) != 0) == (ours->purposes.len != 0));
        REQUIRE((uint8_t)usage == ours->key_usage >> 8);
    }
    X509_free(theirs);
    ERR_clear_error();
}

/* The walkers must reach the end of whatever a parser accepted, and the tool must be able to show
 * it. */
static void check_lists(ecc99_span whole, ecc99_span name, ecc99_span extensions,
                        ecc99_span alt_names)
{
    ecc99_x509_attribute attribute = {0};
    ecc99_x509_extension extension = {0};
    ecc99_x509_alt_name alt_name = {0};
    ecc99_status status;

    while ((status = ecc99_x509_next_attribute(&attribute, &name)) == ECC99_OK)
        REQUIRE(is_within_span(attribute.value, whole) && name_text(name)[0] != '\0');
    REQUIRE(status == ECC99_ERR_NO_MORE_ENTRIES);
    while ((status = ecc99_x509_next_extension(&extension, &extensions)) == ECC99_OK)
        REQUIRE(is_within_span(extension.value, whole) && oid_text(extension.oid)[0] != '\0');
    REQUIRE(status == ECC99_ERR_NO_MORE_ENTRIES);
    while ((status = ecc99_x509_next_alt_name(&alt_name, &alt_names)) == ECC99_OK)
        REQUIRE(is_within_span(alt_name.value, whole) && strchr(alt_name_text(&alt_name), ':'));
    REQUIRE(status == ECC99_ERR_NO_MORE_ENTRIES);
}

static void check_rsa_key(ecc99_span spki)
{
#ifdef ECC99_WITH_RSA
    uint8_t written[ECC99_MAX_RSA_KEY_FILE_SIZE];
    ecc99_rsa_public_key key, again;
    size_t len;

    SOIL(key);
    if (ecc99_rsa_public_key_read(&key, spki.at, spki.len) != ECC99_OK) {
        REQUIRE(IS_ZEROED(key));
        return;
    }
    REQUIRE_OK(ecc99_rsa_public_key_write(written, sizeof written, &len, &key, ECC99_RSA_KEY_SPKI));
    REQUIRE_OK(ecc99_rsa_public_key_read(&again, written, len));
    REQUIRE(again.exponent == key.exponent && again.is_pss_only == key.is_pss_only &&
            same_bytes(span_of(again.modulus, again.modulus_len),
                       span_of(key.modulus, key.modulus_len)));
#else
    (void)spki;
#endif
}

static void check_item(ecc99_span item)
{
    ecc99_x509_certificate certificate;
    ecc99_x509_request request;

    item.at = exact_copy(span_of(item.at, item.len)).bytes;
    SOIL(certificate);
    SOIL(request);
    check_rsa_key(item);
    if (ecc99_x509_parse(&certificate, item.at, item.len) == ECC99_OK) {
        check_lists(item, certificate.subject, certificate.extensions, certificate.alt_names);
        check_rsa_key(certificate.key);
        compare_with_openssl(&certificate);
        REQUIRE(ecc99_x509_parse(&certificate, item.at, item.len - 1) == ECC99_ERR_TRUNCATED);
    }
    REQUIRE(IS_ZEROED(certificate));
    if (ecc99_x509_parse_request(&request, item.at, item.len) == ECC99_OK)
        check_lists(item, request.subject, request.extensions, request.alt_names);
    else
        REQUIRE(IS_ZEROED(request));
}

static int handles_odd_lengths(void *context, const ecc99_x509_certificate *certificate,
                               size_t depth, const ecc99_x509_extension *extension)
{
    (void)context;
    REQUIRE(depth < ECC99_X509_MAX_DEPTH &&
            is_within_span(extension->value, certificate->extensions));
    return extension->value.len % 2 != 0;
}

static ecc99_status revoke_some(void *context, const ecc99_x509_certificate *certificate,
                                size_t depth)
{
    (void)context;
    (void)depth;
    return certificate->serial.at[0] % 8 == 0 ? ECC99_ERR_CERT_REVOKED : ECC99_OK;
}

/* An accepted path must hold by the rules, whichever way the search found it. */
static void check_path(const ecc99_x509_result *result, const ecc99_x509_policy *policy)
{
    ecc99_x509_certificate child = result->leaf, issuer;
    size_t cas_below = 0;

    REQUIRE(result->path_len >= 1 && result->path_len <= ECC99_X509_MAX_DEPTH);
    REQUIRE(result->anchor.len != 0 && is_within_span(result->anchor, policy->trusted));
    REQUIRE(!(options & FOR_CODE_SIGNING) || child.purposes.len != 0);
    for (size_t depth = 1;; depth++, child = issuer) {
        REQUIRE(policy->has_no_clock ||
                (child.not_before <= policy->time && policy->time <= child.not_after));
        REQUIRE(!child.has_constraints);
        REQUIRE(!policy->check || policy->check(NULL, &child, depth) == ECC99_OK);
        if (depth == result->path_len)
            return;
        REQUIRE_OK(ecc99_x509_parse(&issuer, result->path[depth].at, result->path[depth].len));
        REQUIRE(ecc99_same_span(&issuer.subject, &child.issuer));
        REQUIRE(options & WITH_REAL_SIGNATURES || stands_in(child.outer.body, issuer.key));
        REQUIRE(issuer.is_ca || (issuer.version == 1 && depth + 1 == result->path_len));
        REQUIRE(issuer.key_usage & ECC99_X509_KEY_CERT_SIGN);
        REQUIRE(!issuer.has_path_length || cas_below <= issuer.path_length);
        cas_below += !ecc99_same_span(&issuer.subject, &issuer.issuer);
    }
}

static void check_chain(span chain, span trusted)
{
    static const ecc99_x509_scheme stand_in = {check_stand_in}, *const scheme = &stand_in;
    ecc99_x509_policy policy = {.trusted = {IN(trusted)},
                                .allowed = {&scheme, 1, NULL, 0, NULL, 0}};
    ecc99_x509_result result;
    ecc99_status status;

    if (options & WITH_REAL_SIGNATURES)
        policy.allowed = *every_algorithm();
    policy.purpose =
        options & FOR_CODE_SIGNING ? &ecc99_x509_code_signing : &ecc99_x509_any_purpose;
    policy.has_no_clock = (options & WITHOUT_CLOCK) != 0;
    policy.time = policy.has_no_clock ? 0 : SEED_TIME;
    if (options & WITH_CALLBACKS) {
        policy.handles_extension = handles_odd_lengths;
        policy.check = revoke_some;
    }
    claims_checked = 0;
    SOIL(result);
    status = ecc99_x509_verify(&result, &policy, IN(chain));
    REQUIRE(claims_checked <= result.signatures_tried &&
            result.signatures_tried <= ECC99_X509_MAX_SIGNATURES);
    if (status == ECC99_OK) {
        REQUIRE(result.leaf.outer.encoded.at == chain.bytes);
        check_path(&result, &policy);
    } else {
        REQUIRE(IS_ZEROED(result.leaf) && IS_ZEROED(result.path) && result.path_len == 0);
        REQUIRE(is_within_span(result.culprit, policy.trusted) ||
                is_within_span(result.culprit, (ecc99_span){IN(chain)}));
        REQUIRE(result.culprit.len != 0 || chain.len == 0);
    }
}

void fuzz_x509(span data)
{
    ecc99_span rest, item, last;

    options = take_byte(&data);
    last = rest = (ecc99_span){IN(data)};
    for (size_t left = rest.len; ecc99_der_take_any(&item, &rest); left = rest.len) {
        last = (ecc99_span){item.at, left};
        check_item(item);
    }
    if (data.len != 0)
        check_chain(exact_copy(span_of(data.bytes, data.len - last.len)),
                    exact_copy(span_of(last.at, last.len)));
}

#else

void fuzz_x509(span data)
{
    (void)data;
}

#endif
