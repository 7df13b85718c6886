/* Rows for certificates and requests. */
#include "../../fixtures/certificate_samples.h"
#include "overlap_rows.h"

#ifdef HAVE_CERTIFICATE_SAMPLES
/* Makes the bytes of a view an argument of the row. */
static const ecc99_span *laid_view(ecc99_span *laid, const ecc99_span *view)
{
    laid->at = BYTES_AT(view->at, view->len);
    laid->len = view->len;
    return laid;
}

/* Zeroes an item of any list. An attribute is the largest. */
static void start_list(void *item)
{
    memset(item, 0, sizeof(ecc99_x509_attribute));
}

#define LIST_ITEM LIVE_CONTEXT(ecc99_x509_attribute, start_list)

static void reading_certificates(void)
{
    sample request = sample_of_hex(X509_REQUEST);
    ecc99_x509_policy rules = sample_chain_policy(), laid = rules;
    const ecc99_span *root = &rules.trusted;
    sample_certificate leaf;
    ecc99_span view;

    load_certificate(&leaf, X509_LEAF);
    rules.purpose = laid.purpose = &ecc99_x509_any_purpose;
    RIGHT_OR_REFUSED(ecc99_x509_parse(NEW(ecc99_x509_certificate), BYTES(root->at, root->len)));
    RIGHT_OR_REFUSED(
        ecc99_x509_parse_request(NEW(ecc99_x509_request), BYTES(request.bytes, request.len)));
    RIGHT_OR_REFUSED(
        ecc99_x509_verify(NEW(ecc99_x509_result), OBJECT(rules), BYTES(root->at, root->len)));
    RIGHT_OR_REFUSED((laid_view(&laid.trusted, root),
                      ecc99_x509_verify(NEW(ecc99_x509_result), &laid, root->at, root->len)));
    RIGHT(ecc99_x509_public_key(NEW(ecc99_public_key), &ecc99_secp256r1, ECC99_ALG_ECDSA,
                                laid_view(&view, &leaf.parsed.key)));
    RIGHT_OR_REFUSED(ecc99_x509_next_attribute(LIST_ITEM, laid_view(&view, &leaf.parsed.subject)));
    RIGHT_OR_REFUSED(
        ecc99_x509_next_extension(LIST_ITEM, laid_view(&view, &leaf.parsed.extensions)));
    RIGHT_OR_REFUSED(ecc99_x509_next_alt_name(LIST_ITEM, laid_view(&view, &leaf.parsed.alt_names)));
}

#define CERTIFICATE_ROOM ROOM(600)

static void writing_certificates(void)
{
    ecc99_x509_name_part part = {&ecc99_x509_common_name, "name"}, laid_part = part;
    ecc99_x509_alt_name name = {0}, laid_name;
    ecc99_x509_profile profile, laid;
    ecc99_x509_signer laid_signer;
    ecc99_x509_certificate laid_issuer;
    sample_certificate leaf, ca;
    const ecc99_span *body = &leaf.parsed.outer.body;
    sample sig;

    load_certificate(&leaf, X509_LEAF);
    load_certificate(&ca, X509_CA);
    CHECK_OK(ecc99_x509_next_alt_name(&name, &leaf.parsed.alt_names));
    laid = profile = profile_of(&leaf.parsed, &ca.parsed);
    laid_name = name;
    laid_signer = ca.signer;
    laid_issuer = ca.parsed;
    sig = raw_signature_of(&leaf.parsed.outer);

    RIGHT_OR_REFUSED(ecc99_x509_write_name(CERTIFICATE_ROOM, OBJECT(part), 1));
    RIGHT_OR_REFUSED((laid_part.text = BYTES_AT("name", 5),
                      ecc99_x509_write_name(CERTIFICATE_ROOM, &laid_part, 1)));
    RIGHT_OR_REFUSED(ecc99_x509_write_alt_names(CERTIFICATE_ROOM, OBJECT(name), 1));
    RIGHT_OR_REFUSED((laid_view(&laid_name.value, &name.value),
                      ecc99_x509_write_alt_names(CERTIFICATE_ROOM, &laid_name, 1)));
    RIGHT_OR_REFUSED(ecc99_x509_write_request_body(CERTIFICATE_ROOM, OBJECT(ca.signer),
                                                   OBJECT(profile.subject)));
    RIGHT_OR_REFUSED(
        ecc99_x509_write_certificate_body(CERTIFICATE_ROOM, &ca.signer, OBJECT(profile)));
    RIGHT_OR_REFUSED((laid_signer.key = OBJECT(ca.key), laid.issuer = OBJECT(ca.parsed),
                      ecc99_x509_write_certificate_body(CERTIFICATE_ROOM, &laid_signer, &laid)));
    laid.issuer = &laid_issuer;
    RIGHT_OR_REFUSED((laid_view(&laid.key, &profile.key), laid_view(&laid.serial, &profile.serial),
                      laid_view(&laid.subject.name, &profile.subject.name),
                      laid_view(&laid_issuer.outer.encoded, &ca.parsed.outer.encoded),
                      ecc99_x509_write_certificate_body(CERTIFICATE_ROOM, &ca.signer, &laid)));
    RIGHT(ecc99_x509_write_signed(CERTIFICATE_ROOM, &ca.signer, BYTES(body->at, body->len),
                                  BYTES(sig.bytes, sig.len)));
}
#endif

void run_x509_rows(void)
{
#ifdef HAVE_CERTIFICATE_SAMPLES
    RUN(reading_certificates);
    RUN(writing_certificates);
#endif
}
