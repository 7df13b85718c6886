/* What inspect shows of certificates and requests. */
#include "ec_utils/certificates/certificate_file.h"
#include "ec_utils/certificates/certificates.h"
#include "ec_utils/certificates/words/algorithm_words.h"
#include "ec_utils/certificates/words/alt_name_words.h"
#include "ec_utils/certificates/words/name_words.h"
#include "ec_utils/certificates/words/time_words.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/files/wiped_memory.h"
#include "formats/x509/x509_parts.h"

#ifdef ECC99_WITH_X509

static void report_subject(ecc99_span name, ecc99_span alt_names)
{
    ecc99_x509_alt_name each = {0};

    report_string("subject", "subject", name_text(name));
    while (ecc99_x509_next_alt_name(&each, &alt_names) == ECC99_OK)
        report_element("alt_names", "alternative name", alt_name_text(&each));
}

static void report_algorithms(ecc99_span spki, const ecc99_x509_signed *outer)
{
    report_string("key_type", "key", key_type_text(spki));
    report_string("signature", "signature", signing_algorithm_text(outer));
}

static void report_rights(const ecc99_x509_certificate *certificate)
{
    static const char *const usages[] = {"digitalSignature", "nonRepudiation", "keyEncipherment",
                                         "dataEncipherment", "keyAgreement",   "keyCertSign",
                                         "cRLSign",          "encipherOnly",   "decipherOnly"};
    ecc99_span purposes = certificate->purposes, oid;

    report_boolean("ca", certificate->is_ca);
    report_line("CA: %s", certificate->is_ca ? "yes" : "no");
    if (certificate->has_path_length)
        report_number("path_length", "path length", certificate->path_length);
    if (certificate->key_usage != ECC99_X509_ANY_USAGE) {
        report_array("key_usage");
        for (size_t i = 0; i < COUNT_OF(usages); i++) {
            if (certificate->key_usage & ECC99_X509_DIGITAL_SIGNATURE >> i)
                report_element("key_usage", "key usage", usages[i]);
        }
    }
    while (ecc99_der_take(&oid, &purposes, ECC99_DER_OID))
        report_element("purposes", "purpose", purpose_text(oid));
}

/* The text leaves out the extensions whose contents it has shown. */
static void report_extensions(ecc99_span extensions, bool is_request)
{
    ecc99_x509_extension each = {0};

    while (ecc99_x509_next_extension(&each, &extensions) == ECC99_OK) {
        unsigned number = ecc99_oid_under(&each.oid, ECC99_OID(EXTENSION_ARC));
        bool is_shown =
            is_request ? number == ECC99_EXTENSION_ALT_NAMES : ecc99_x509_is_understood(number);
        const char *oid = oid_text(each.oid);

        if (!is_shown)
            report_line("other extension: %s%s", oid, each.is_critical ? ", critical" : "");
        report_begin_object("extensions");
        report_string("oid", NULL, oid);
        report_boolean("critical", each.is_critical);
        report_end_object();
    }
}

static void report_hex(const char *name, const char *label, ecc99_span bytes)
{
    if (bytes.len != 0)
        report_string(name, label, hex_of(span_of_view(bytes)));
}

static void report_certificate(const ecc99_x509_certificate *certificate)
{
    ecc99_span serial = certificate->serial;

    if (serial.len > 1 && serial.at[0] == 0) /* DER's sign byte */
        serial = (ecc99_span){serial.at + 1, serial.len - 1};
    report_begin_object("certificates");
    report_subject(certificate->subject, certificate->alt_names);
    report_string("issuer", "issuer", name_text(certificate->issuer));
    report_hex("serial", "serial", serial);
    report_string("not_before", "valid from", time_text(certificate->not_before));
    report_string("not_after", "valid to", time_text(certificate->not_after));
    report_algorithms(certificate->key, &certificate->outer);
    report_rights(certificate);
    report_hex("key_id", "key id", certificate->key_id);
    report_hex("issuer_key_id", "issuer's key id", certificate->issuer_key_id);
    report_extensions(certificate->extensions, false);
    report_end_object();
}

static void describe_request(const char *name, span file)
{
    const ecc99_x509_request *request = request_parse(name, file, fail);

    report_string("type", NULL, "request");
    report_line("%s: certificate request, not verified", name);
    report_subject(request->subject, request->alt_names);
    report_algorithms(request->key, &request->outer);
    report_extensions(request->extensions, true);
}

void describe_certificates(const char *name, span file)
{
    const certificate_file *found;

    report_string("file", NULL, name);
    if (holds_request(file)) {
        describe_request(name, file);
        return;
    }
    found = certificates_parse(name, file, fail);
    report_string("type", NULL, "certificate");
    for (size_t i = 0; i < found->count; i++) {
        if (found->count == 1)
            report_line("%s: certificate, not verified", name);
        else
            report_line("%s: certificate %zu of %zu, not verified", name, i + 1, found->count);
        report_certificate(&found->certificates[i]);
    }
}

#endif
