/* Certificates, requests and chains. */
#include "driver.h"

#include <string.h>

#ifdef ECC99_WITH_X509

#define MAX_LISTED 128

static void put_span(ecc99_span view)
{
    put_bytes(view.at, view.len);
}

/* Eight bytes, in two's complement. */
static void put_signed(int64_t value)
{
    uint8_t bytes[8];

    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)((uint64_t)value >> (56 - 8 * i));
    put_bytes(bytes, sizeof bytes);
}

static void take_certificate(ecc99_x509_certificate *certificate)
{
    byte_string der = take_bytes();

    must(ecc99_x509_parse(certificate, der.data, der.len));
}

static void x509_parse(void)
{
    ecc99_x509_certificate c;

    take_certificate(&c);
    const ecc99_span views[] = {
        c.outer.body, c.outer.signature, c.serial,   c.issuer, c.subject,
        c.key,        c.alt_names,       c.purposes, c.key_id, c.issuer_key_id};
    const int64_t numbers[] = {c.not_before, c.not_after,       c.key_usage,       c.path_length,
                               c.is_ca,      c.has_path_length, c.has_constraints, c.version};

    for (size_t i = 0; i < sizeof views / sizeof views[0]; i++)
        put_span(views[i]);
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
        put_signed(numbers[i]);
}

/* Each extension's OID, flag and value. */
static void x509_extensions(void)
{
    ecc99_x509_extension extension = {0};
    ecc99_x509_certificate certificate;

    take_certificate(&certificate);
    while (ecc99_x509_next_extension(&extension, &certificate.extensions) == ECC99_OK) {
        put_span(extension.oid);
        put_bytes(&extension.is_critical, 1);
        put_span(extension.value);
    }
}

/* Each attribute of the subject: its OID, whether it joins the one before, its tag and its value.
 */
static void x509_subject(void)
{
    ecc99_x509_attribute attribute = {0};
    ecc99_x509_certificate certificate;

    take_certificate(&certificate);
    while (ecc99_x509_next_attribute(&attribute, &certificate.subject) == ECC99_OK) {
        put_span(attribute.oid);
        put_bytes(&attribute.joins_former, 1);
        put_bytes(&attribute.tag, 1);
        put_span(attribute.value);
    }
}

static const struct {
    const char *name;
    const ecc99_x509_scheme *scheme;
} known_schemes[] = {
#ifdef ECC99_WITH_ECDSA
    {"ecdsa", &ecc99_x509_ecdsa},
    {"compressed", &ecc99_x509_ecdsa_compressed},
#endif
#ifdef ECC99_WITH_ED25519
    {"ed25519", &ecc99_x509_ed25519},
#endif
#ifdef ECC99_WITH_ED448
    {"ed448", &ecc99_x509_ed448},
#endif
#ifdef ECC99_WITH_RSA
    {"pkcs1", &ecc99_x509_rsa_pkcs1},
    {"pss", &ecc99_x509_rsa_pss},
#endif
    {NULL, NULL},
};

static void x509_schemes(void)
{
    for (size_t i = 0; known_schemes[i].name != NULL; i++)
        put_word(known_schemes[i].name);
}

/* All that the build has, except the curve, hash or scheme that the next word names. */
static void take_allowed(ecc99_x509_algorithms *allowed)
{
    static const ecc99_x509_scheme *schemes[MAX_LISTED];
    static const ecc99_curve *curves[MAX_LISTED];
    static const ecc99_hash *hashes[MAX_LISTED];
    const char *without = take_word();

    *allowed = (ecc99_x509_algorithms){schemes, 0, curves, 0, hashes, 0};
    for (size_t i = 0; known_schemes[i].name != NULL; i++) {
        if (strcmp(known_schemes[i].name, without) != 0)
            schemes[allowed->scheme_count++] = known_schemes[i].scheme;
    }
    for (size_t i = 0; ecc99_curve_at(i) != NULL && i < MAX_LISTED; i++) {
        if (ecc99_curve_at(i) != ecc99_curve_by_name(without))
            curves[allowed->curve_count++] = ecc99_curve_at(i)->curve;
    }
    for (size_t i = 0; ecc99_hash_at(i) != NULL; i++) {
        if (ecc99_hash_at(i) != ecc99_hash_by_name(without))
            hashes[allowed->hash_count++] = ecc99_hash_at(i)->hash;
    }
}

static const ecc99_x509_purpose *take_purpose(void)
{
    const char *name = take_word();

    return strcmp(name, "code") == 0     ? &ecc99_x509_code_signing
           : strcmp(name, "client") == 0 ? &ecc99_x509_client_auth
           : strcmp(name, "server") == 0 ? &ecc99_x509_server_auth
                                         : &ecc99_x509_any_purpose;
}

static ecc99_status refuse_revoked(void *context, const ecc99_x509_certificate *certificate,
                                   size_t depth)
{
    const byte_string *revoked = context;
    const ecc99_span *encoded = &certificate->outer.encoded;

    (void)depth;
    return encoded->len == revoked->len && memcmp(encoded->at, revoked->data, encoded->len) == 0
               ? ECC99_ERR_CERT_REVOKED
               : ECC99_OK;
}

/* Takes the chain, what is trusted, the purpose, the time (0 for no clock), a revoked certificate,
 * and what is not allowed. Puts the status, the culprit, the signatures tried, and the path. */
static void x509_verify(void)
{
    byte_string chain = take_bytes(), trusted = take_bytes(), time, revoked;
    ecc99_x509_policy policy = {.trusted = {trusted.data, trusted.len}};
    ecc99_x509_result result;

    policy.purpose = take_purpose();
    time = take_bytes();
    for (size_t i = 0; i < time.len; i++)
        policy.time = policy.time * 256 + time.data[i];
    policy.has_no_clock = policy.time == 0;
    revoked = take_bytes();
    policy.check = refuse_revoked;
    policy.context = &revoked;
    take_allowed(&policy.allowed);

    put_signed(ecc99_x509_verify(&result, &policy, chain.data, chain.len));
    put_span(result.culprit);
    put_signed(result.signatures_tried);
    for (size_t i = 0; i < result.path_len; i++)
        put_span(result.path[i]);
}

/* Parses and verifies a request, and puts its subject, key and alternative names. */
static void x509_request(void)
{
    byte_string der = take_bytes();
    ecc99_x509_algorithms allowed;
    ecc99_x509_request request;

    take_allowed(&allowed);
    must(ecc99_x509_parse_request(&request, der.data, der.len));
    must(ecc99_x509_verify_request(&request, &allowed));
    put_span(request.subject);
    put_span(request.key);
    put_span(request.alt_names);
}

#define X509_COMMAND(name) {#name, name}

#else

static void absent(void)
{
    must_exist(NULL, "X.509");
}

#define X509_COMMAND(name) {#name, absent}

#endif

const command x509_commands[] = {
    X509_COMMAND(x509_parse),
    X509_COMMAND(x509_extensions),
    X509_COMMAND(x509_subject),
    X509_COMMAND(x509_schemes),
    X509_COMMAND(x509_verify),
    X509_COMMAND(x509_request),
    {NULL, NULL},
};
