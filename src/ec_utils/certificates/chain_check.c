/* Verifying a chain against --root, and telling the outcome. */
#include <string.h>

#include "ec_utils/certificates/certificate_file.h"
#include "ec_utils/certificates/certificates.h"
#include "ec_utils/certificates/words/algorithm_words.h"
#include "ec_utils/certificates/words/name_words.h"
#include "ec_utils/certificates/words/time_words.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/files/wiped_memory.h"

#ifdef ECC99_WITH_X509

static ecc99_span read_roots(const arguments *args)
{
    size_t count = args->count[OPT_ROOT], len = 0;
    span *each = allocate(count * sizeof *each);
    uint8_t *all;

    required_option(args, OPT_ROOT);
    for (size_t i = 0; i < count; i++) {
        input *in = input_open(args->every[OPT_ROOT][i]);

        each[i] = trusted_parse(in->name, input_read_small(in, "a file of certificates"));
        len += each[i].len;
    }
    all = allocate(len);
    for (size_t i = 0, at = 0; i < count; at += each[i++].len)
        memcpy(all + at, each[i].bytes, each[i].len);
    return (ecc99_span){all, len};
}

/* The roots are read once, because several keys may each have a chain, and a root may be a pipe. */
static ecc99_x509_policy policy_for(const ecc99_x509_purpose *purpose, const arguments *args)
{
    static ecc99_span roots;
    ecc99_x509_policy policy = {.allowed = *every_algorithm(), .purpose = purpose};
    const char *time = args->value[OPT_TIME];

    policy.has_no_clock = time && strcmp(time, "none") == 0;
    if (!policy.has_no_clock)
        policy.time = parse_time(time);
    if (!roots.at)
        roots = read_roots(args);
    policy.trusted = roots;
    return policy;
}

/* What more there is to say about the certificate that a status concerns. */
static const char *detail_of(ecc99_status status, const ecc99_x509_certificate *culprit,
                             const ecc99_x509_policy *policy)
{
    switch (status) {
    case ECC99_ERR_CERT_UNTRUSTED:
        return format_text("; its issuer is '%s'", name_text(culprit->issuer));
    case ECC99_ERR_CERT_NOT_YET_VALID:
    case ECC99_ERR_CERT_EXPIRED:
        return format_text("; it is valid from %s to %s, and the time is %s",
                           time_text(culprit->not_before), time_text(culprit->not_after),
                           time_text(policy->time));
    case ECC99_ERR_CERT_ALGORITHM:
    case ECC99_ERR_WEAK_HASH:
        return format_text("; it is signed with %s", signing_algorithm_text(&culprit->outer));
    case ECC99_ERR_CERT_KEY:
    case ECC99_ERR_WEAK_KEY:
        return format_text("; its key is %s", key_type_text(culprit->key));
    case ECC99_ERR_CERT_PURPOSE:
        return format_text("; %s is needed", purpose_text(policy->purpose->oid));
    default:
        return "";
    }
}

NEVER_RETURNS static void refuse_chain(ecc99_status status, const certificate_file *chain,
                                       const ecc99_x509_result *result,
                                       const ecc99_x509_policy *policy)
{
    const char *place = "the trusted certificate", *cause = ecc99_status_text(status), *subject;
    ecc99_x509_certificate culprit;

    if (ecc99_x509_parse(&culprit, result->culprit.at, result->culprit.len) != ECC99_OK)
        refuse("%s is refused, at a trusted key: %s", chain->name, cause);
    for (size_t i = 0; i < chain->count; i++) {
        if (chain->certificates[i].outer.encoded.at == result->culprit.at)
            place = format_text("certificate %zu", i + 1);
    }
    subject = name_text(culprit.subject);
    report_string("culprit", NULL, subject);
    refuse("%s is refused, at %s, '%s': %s%s", chain->name, place, subject, cause,
           detail_of(status, &culprit, policy));
}

static void report_path(const ecc99_x509_result *result, bool in_text)
{
    for (size_t depth = 0; depth < result->path_len; depth++) {
        const ecc99_span *der = &result->path[depth];
        ecc99_x509_certificate certificate;

        require(ecc99_x509_parse(&certificate, der->at, der->len), "read the chain");
        report_element("chain",
                       !in_text     ? NULL
                       : depth == 0 ? "leaf"
                                    : "issued by",
                       name_text(certificate.subject));
    }
    if (in_text &&
        !same_bytes(span_of_view(result->anchor), span_of_view(result->path[result->path_len - 1])))
        report_line("issued by: a trusted key, %s", key_type_text(result->anchor));
}

static const ecc99_x509_certificate *verify_chain(const certificate_file *chain,
                                                  const ecc99_x509_policy *policy, bool in_text)
{
    ecc99_x509_result result;
    ecc99_status status = ecc99_x509_verify(&result, policy, chain->der.at, chain->der.len);

    report_boolean("chain_verified", status == ECC99_OK);
    if (status != ECC99_OK)
        refuse_chain(status, chain, &result, policy);
    report_path(&result, in_text);
    if (!policy->has_no_clock)
        report_string("time", in_text ? "time" : NULL, time_text(policy->time));
    return &chain->certificates[0];
}

static const ecc99_x509_purpose *purpose_option(const arguments *args)
{
    return has_option(args, OPT_PURPOSE) ? purpose_named(args->value[OPT_PURPOSE])
                                         : &ecc99_x509_any_purpose;
}

span spki_of_signer(const char *name, span file, bool for_code, const arguments *args)
{
    ecc99_x509_purpose purpose = for_code ? ecc99_x509_code_signing : *purpose_option(args);
    ecc99_x509_policy policy = policy_for(&purpose, args);

    purpose.key_usage = ECC99_X509_DIGITAL_SIGNATURE;
    return span_of_view(verify_chain(chain_parse(name, file), &policy, false)->key);
}

span spki_in_certificate(const char *name, span file)
{
    return span_of_view(holds_request(file)
                            ? request_parse(name, file, fail)->key
                            : certificates_parse(name, file, fail)->certificates->key);
}

void run_cert_verify(const arguments *args)
{
    const char *path = required_option(args, OPT_FILE);
    ecc99_x509_policy policy = policy_for(purpose_option(args), args);
    input *in;

    report_string("file", NULL, without_withheld(path));
    in = input_open(path);
    verify_chain(chain_parse(in->name, input_read_small(in, "a file of certificates")), &policy,
                 true);
    report_line("not checked: revocation%s%s", policy.has_no_clock ? ", dates" : "",
                has_option(args, OPT_PURPOSE) ? "" : ", purpose");
    report_line("Chain check of %s OK", path);
}

#endif
