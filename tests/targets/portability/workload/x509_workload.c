#include "../../../unit/fixtures/certificate_files.h"
#include "workspace.h"

#if defined(ECC99_WITH_X509) && defined(ECC99_WITH_ECDSA) && defined(ECC99_WITH_SECP256R1) &&      \
    defined(ECC99_WITH_SHA256)

static const ecc99_x509_scheme *const scheme = &ecc99_x509_ecdsa;
static const ecc99_curve *const curve = &ecc99_secp256r1;
static const ecc99_hash *const hash = &ecc99_sha256;

static void use_writers(workspace *w, const ecc99_x509_certificate *leaf)
{
    static const ecc99_x509_name_part part = {&ecc99_x509_common_name, "name"};
    ecc99_x509_profile profile = {.subject = {leaf->subject, leaf->alt_names}};
    ecc99_x509_alt_name name = {0};
    ecc99_x509_request request;
    ecc99_public_key key;
    const ecc99_x509_signer signer = {&key, hash};
    buffer *file = &w->third, *sig = &w->fourth;

    MUST(ecc99_x509_public_key(&key, curve, ECC99_ALG_ECDSA, &leaf->key));
    MUST(ecc99_x509_next_alt_name(&name, &leaf->alt_names));
    RECORD(w, ecc99_x509_write_alt_names(OUT(w->out), &name, 1));
    RECORD(w, ecc99_x509_write_name(OUT(w->out), &part, 1));
    profile.serial = leaf->serial;
    profile.not_after = leaf->not_after;
    RECORD(w, ecc99_x509_write_certificate_body(OUT(w->out), &signer, &profile));

    fill_from_hex(file, X509_REQUEST);
    MUST(ecc99_x509_parse_request(&request, IN(*file)));
    MUST(ecc99_signature_from_der(OUT(*sig), curve, request.outer.signature.at,
                                  request.outer.signature.len));
    MUST(ecc99_x509_write_request_body(OUT(w->out), &signer, &profile.subject));
    RECORD(w, ecc99_x509_write_signed(OUT(w->out), &signer, IN(w->out), IN(*sig)));
}

uint64_t use_certificates(size_t offset)
{
    ecc99_x509_policy policy = {.allowed = {&scheme, 1, &curve, 1, &hash, 1}, .has_no_clock = 1};
    ecc99_x509_certificate root;
    ecc99_x509_result result;
    workspace w;

    start(&w, offset);
    fill_from_hex(&w.other, X509_LEAF X509_CA);
    fill_from_hex(&w.third, X509_ROOT);
    MUST(ecc99_x509_parse(&root, IN(w.third)));
    policy.trusted = root.outer.encoded;
    policy.purpose = &ecc99_x509_code_signing;
    MUST(ecc99_x509_verify(&result, &policy, IN(w.other)));
    use_writers(&w, &result.leaf);
    return w.checksum;
}

#else

uint64_t use_certificates(size_t offset)
{
    (void)offset;
    return 0;
}

#endif
