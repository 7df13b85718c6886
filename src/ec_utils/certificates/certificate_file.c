#include "ec_utils/certificates/certificate_file.h"

#include "ec_utils/certificates/certificates.h"
#include "ec_utils/certificates/rsa_key.h"
#include "ec_utils/cli/advice.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/forms/byte_text.h"
#include "ec_utils/keys/key_choice.h"
#include "ec_utils/keys/key_detect.h"
#include "ec_utils/keys/key_output.h"
#include "formats/encoding/asn1.h"
#include "formats/keys/spki_read.h"
#include "formats/x509/x509_parts.h"

#ifdef ECC99_WITH_X509

/* Says what a file is that has nothing of the wanted kind. */
static void complain_of_kind(const char *name, span file, const char *wanted, complaint *complain)
{
    const char *text = narrow_text(file);
    ecc99_status kind = key_status_of(byte_text_in(file).bytes);

    if (file.len == 0)
        complain("%s is empty", name);
    if (find_text(text, PEM_BEGIN " PKCS7"))
        complain("%s is a PKCS #7 bundle; 'openssl pkcs7 -print_certs -in %s' gives its "
                 "certificates",
                 name, shell_word(name));
    complain("%s is not %s%s", name, wanted,
             kind == ECC99_ERR_CERTIFICATE           ? ", but a certificate"
             : kind == ECC99_ERR_CERTIFICATE_REQUEST ? ", but a request"
             : holds_key(file)                       ? ", but a key"
                                                     : " in PEM or DER");
}

/* A SEQUENCE of 128 bytes or more, as everything that is signed is. Text may begin with the same
 * first byte, which is the digit 0, but no character of UTF-8 begins with the second. */
static bool begins_like_long_der(span bytes)
{
    return bytes.len >= 2 && bytes.bytes[0] == ECC99_DER_SEQUENCE && bytes.bytes[1] >= 0x81 &&
           bytes.bytes[1] <= 0x84;
}

/* The DER in the file, which is empty if the file is not of this kind. */
static ecc99_span der_in(const char *name, span file, ecc99_status kind, const char *const *labels,
                         complaint *complain)
{
    span bytes = byte_text_in(file).bytes;

    if (begins_like_long_der(bytes))
        return view_of_span(key_status_of(bytes) == kind ? bytes : span_of(NULL, 0));

    /* OpenSSL's own label carries settings that may withdraw trust, and those are not read. */
    if (find_text(narrow_text(bytes), PEM_BEGIN " TRUSTED CERTIFICATE"))
        fail("%s has a certificate with OpenSSL's trust settings, which this tool cannot obey; "
             "'openssl x509 -in %s' gives it without them",
             name, shell_word(name));
    return view_of_span(der_of_blocks(name, bytes, labels, complain));
}

static void check_parsed(ecc99_status status, const char *name, const char *what,
                         complaint *complain)
{
    if (status != ECC99_OK)
        complain("%s: %s is %s", name, what,
                 status == ECC99_ERR_TRUNCATED ? "cut short"
                 : status == ECC99_ERR_LENGTH  ? "larger than 64 KiB"
                                               : "malformed");
}

static void parse_numbered(ecc99_x509_certificate *certificate, ecc99_span der, const char *name,
                           size_t number, complaint *complain)
{
    ecc99_status status = ecc99_x509_parse(certificate, der.at, der.len);

    if (status != ECC99_OK)
        check_parsed(status, name, format_text("certificate %zu", number), complain);
}

const certificate_file *certificates_parse(const char *name, span file, complaint *complain)
{
    static const char *const labels[] = {CERTIFICATE_LABELS, NULL};
    certificate_file *found = allocate(sizeof *found);
    ecc99_x509_certificate unkept;
    ecc99_span rest, item;

    found->name = name;
    found->der = der_in(name, file, ECC99_ERR_CERTIFICATE, labels, complain);
    if (found->der.len == 0)
        complain_of_kind(name, file, "a certificate", complain);

    /* Room is allocated only for what has parsed, since damage could pass for many tiny items. */
    for (rest = found->der; ecc99_x509_take_item(&item, &rest);)
        parse_numbered(&unkept, item, name, ++found->count, complain);
    found->certificates = allocate(found->count * sizeof *found->certificates);
    rest = found->der;
    for (size_t i = 0; ecc99_x509_take_item(&item, &rest); i++)
        parse_numbered(&found->certificates[i], item, name, i + 1, complain);
    return found;
}

const certificate_file *certificates_read(const char *path, complaint *complain)
{
    input *in = input_open(path);

    return certificates_parse(in->name, input_read_small(in, "a file of certificates"), complain);
}

const ecc99_x509_request *request_parse(const char *name, span file, complaint *complain)
{
    static const char *const labels[] = {REQUEST_LABEL, "NEW " REQUEST_LABEL, NULL};
    ecc99_x509_request *request = allocate(sizeof *request);
    ecc99_span rest = der_in(name, file, ECC99_ERR_CERTIFICATE_REQUEST, labels, complain), der;

    if (!ecc99_x509_take_item(&der, &rest))
        complain_of_kind(name, file, "a certificate request", complain);
    check_parsed(ecc99_x509_parse_request(request, der.at, der.len), name, "the request", complain);
    if (rest.len != 0)
        fail("%s has more after its first request; give each request a file of its own", name);
    return request;
}

static bool is_encrypted_key(span bytes)
{
    ecc99_status kind = key_status_of(bytes);

    return kind == ECC99_ERR_KEY_ENCRYPTED ||
           (kind == ECC99_ERR_KEY_RSA && pem_open(bytes).dek_info);
}

static bool only_key_is_encrypted(span file)
{
    const key_candidate *keys = find_key_candidates(byte_text_in(file).bytes);

    return keys && !keys->next && is_encrypted_key(keys->bytes);
}

/* The file's key as a SubjectPublicKeyInfo, which is the same whatever form the file has. */
static span spki_of_key(const char *name, span file)
{
    key_request request = {.want = WANT_PUBLIC, .takes_rsa = true};
    const key *found = key_parse(name, file, request);

    return found->rsa ? rsa_key_der(found->rsa, ECC99_RSA_KEY_SPKI)
                      : key_encode(found, false, KEY_DER, 0);
}

/* An encrypted key cannot be compared, but no command uses one without being given its password. */
const certificate_file *chain_parse(const char *name, span file)
{
    const certificate_file *chain = certificates_parse(name, file, refuse);

    if (!holds_certificates(file) && !only_key_is_encrypted(file) &&
        !same_bytes(spki_of_key(name, file),
                    spki_of_key(name, span_of_view(chain->certificates[0].key))))
        refuse("%s is refused: beside its certificates it holds a key that is not the leaf's",
               name);
    return chain;
}

span trusted_parse(const char *name, span file)
{
    static const char *const labels[] = {CERTIFICATE_LABELS, "PUBLIC KEY", NULL};
    ecc99_span der = der_in(name, file, ECC99_ERR_CERTIFICATE, labels, fail), rest = der, item;

    if (der.len == 0 && is_encrypted_key(byte_text_in(file).bytes))
        fail("%s is an encrypted private key; --root takes its certificate or its public key",
             name);
    if (der.len == 0 && holds_key(file) && !holds_request(file))
        return spki_of_key(name, file);
    if (der.len == 0)
        complain_of_kind(name, file, "a certificate or a key", fail);
    for (size_t number = 1; ecc99_x509_take_item(&item, &rest); number++) {
        ecc99_span as_key = item;
        ecc99_x509_certificate certificate;
        ecc99_spki spki;

        if (!ecc99_take_spki(&spki, &as_key))
            parse_numbered(&certificate, item, name, number, fail);
    }
    return span_of_view(der);
}

#endif
