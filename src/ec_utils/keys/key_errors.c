#include "ec_utils/keys/key_errors.h"

#include <string.h>

#include "ec_utils/cli/advice.h"
#include "ec_utils/files/pem_text.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/keys/key_detect.h"
#include "ec_utils/keys/raw_key.h"
#include "formats/encoding/oids.h"
#include "formats/keys/key_parts.h"

#define PIPE_TO_TOOL " | ec_utils ... --key -"

/* The command that prints the public key of a certificate or a request. */
#ifdef ECC99_WITH_X509
#define KEY_OUT_OF(openssl_command) "ec_utils pubkey --key"
#else
#define KEY_OUT_OF(openssl_command) "openssl " openssl_command " -pubkey -noout -in"
#endif

/* Some messages suggest a command, which is printed as command, the file's name and command_end. If
 * command_end is null, the command's output is redirected to an unused file name. */
static const struct {
    ecc99_status status;
    const char *cause, *command, *command_end;
} causes[] = {
    {ECC99_ERR_KEY_IS_PUBLIC, "is a public key, but the private key is needed", NULL, NULL},
    {ECC99_ERR_TRUNCATED, "is cut short", NULL, NULL},
    {ECC99_ERR_ENCODING, "is damaged: its encoding is not valid", NULL, NULL},
    {ECC99_ERR_LENGTH, "has the wrong length for a key on its curve", NULL, NULL},
    {ECC99_ERR_UNKNOWN_CURVE, MISSING_CURVE_TEXT, NULL, NULL},
    {ECC99_ERR_KEY_RSA, "is an RSA key, which no command can turn into an elliptic-curve key", NULL,
     NULL},
    {ECC99_ERR_KEY_TYPE, "is a key of a type that this build cannot use", NULL, NULL},
    {ECC99_ERR_ONLY_PARAMETERS, "holds curve parameters but no key; 'ec_utils keygen' makes one",
     NULL, NULL},
    {ECC99_ERR_CERTIFICATE, "is a certificate, not a key. To take out its public key",
     KEY_OUT_OF("x509"), NULL},
    {ECC99_ERR_CERTIFICATE_REQUEST,
     "is a certificate request, not a key. To take out its public key", KEY_OUT_OF("req"), NULL},
    {ECC99_ERR_KEY_PKCS12, "is a PKCS#12 container. To use its key without storing it in the clear",
     "openssl pkcs12 -nocerts -nodes -in", PIPE_TO_TOOL},
    {ECC99_ERR_KEY_OPENSSH, "begins like an OpenSSH key, but is cut short or damaged", NULL, NULL},
};

void require_key(ecc99_status status, const char *name)
{
    if (status == ECC99_OK)
        return;
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        const char *end = causes[i].command_end;

        if (causes[i].status != status)
            continue;
        if (!causes[i].command)
            fail("%s %s", name, causes[i].cause);
        if (!end)
            end = format_text(" > %s", unused_name("public", ".pem"));
        fail_with_lines(format_text("  %s %s%s", causes[i].command, shell_word(name), end),
                        "%s %s:", name, causes[i].cause);
    }
    fail("%s is not a usable key: %s", name, ecc99_status_text(status));
}

/* Whether the OID is the prefix arc followed by one number. If numbers is not null, it lists the
 * numbers that count. */
static bool is_under(ecc99_span oid, const uint8_t *arc, size_t arc_len, const char *numbers)
{
    return oid.len == arc_len + 1 && memcmp(oid.at, arc, arc_len) == 0 &&
           (!numbers || (oid.at[arc_len] != 0 && strchr(numbers, oid.at[arc_len])));
}

static bool is_binary_curve(ecc99_stated_curve curve)
{
    /* The last numbers in the OIDs of sect113r1 to sect571r1, and of WAP's binary curves. */
    static const char sec2[] = {1,  2,  3,  4,  5,  15, 16, 17, 22, 23,
                                24, 25, 26, 27, 36, 37, 38, 39, 0};
    static const char wtls[] = {1, 3, 4, 5, 10, 11, 0};
    ecc99_span version, field, type;

    if (curve.tag == ECC99_DER_OID)
        return is_under(curve.contents, ECC99_OID(X962_BINARY_ARC), NULL) ||
               is_under(curve.contents, ECC99_OID(SEC2_ARC), sec2) ||
               is_under(curve.contents, ECC99_OID(WTLS_ARC), wtls);
    return ecc99_der_take_unsigned(&version, &curve.contents) &&
           ecc99_der_take(&field, &curve.contents, ECC99_DER_SEQUENCE) &&
           ecc99_der_take(&type, &field, ECC99_DER_OID) &&
           ecc99_span_is(&type, ECC99_OID(BINARY_FIELD));
}

static span der_of(span file)
{
    pem_contents pem = pem_open(file);

    return pem.status == ECC99_OK ? pem.bytes : file;
}

static bool is_on_binary_curve(span der)
{
    ecc99_key_parts parts;

    return ecc99_key_parse_der(&parts, der.bytes, der.len) == ECC99_OK &&
           is_binary_curve(parts.curves[0]);
}

/* The library recognises a BIGN key only in a build that has the scheme. */
static bool is_bign_key(span der)
{
    ecc99_span in = view_of_span(der), fields, version, algorithm, oid;

    if (!ecc99_der_take(&fields, &in, ECC99_DER_SEQUENCE))
        return false;
    if (ecc99_der_next_is(&fields, ECC99_DER_INTEGER) && /* only in a private key */
        !ecc99_der_take_unsigned(&version, &fields))
        return false;
    return ecc99_der_take(&algorithm, &fields, ECC99_DER_SEQUENCE) &&
           ecc99_der_take(&oid, &algorithm, ECC99_DER_OID) &&
           ecc99_span_is(&oid, ECC99_OID(BIGN_PUBLIC_KEY));
}

static const char *command_for_public_key(const char *start, const char *name)
{
    return format_text("  %s %s > %s", start, shell_word(name), unused_name("public", ".pub"));
}

void require_key_file(ecc99_status status, const char *name, span file)
{
    if (status == ECC99_ERR_UNKNOWN_CURVE && is_on_binary_curve(der_of(file)))
        fail("%s is for a curve over a binary field, which no build of ecc99 has", name);
    if (status == ECC99_ERR_KEY_TYPE && is_bign_key(der_of(file)))
        fail("%s is a BIGN key, and this build lacks BIGN ('make CURVES=all HASHES=all' builds it "
             "in)",
             name);
    if (status == ECC99_ERR_KEY_OPENSSH && find_text(narrow_text(file), "---- BEGIN SSH2 PUBLIC"))
        fail_with_lines(command_for_public_key("ssh-keygen -i -f", name),
                        "%s is an SSH key in RFC 4716's form. To put it in OpenSSH's:", name);
    require_key(status, name);
}

void require_stated_key(const stated_key *stated, const char *name)
{
    if (stated->is_locked) {
        const char *copy = unused_name("unencrypted", ".key");

        fail_with_lines(format_text("%s\n  install -m 600 %s %s && ssh-keygen -p -N '' -f %s",
                                    command_for_public_key("ssh-keygen -y -f", name),
                                    shell_word(name), copy, copy),
                        "%s %s. To get its public key, or an unencrypted copy:", name,
                        stated->problem);
    }
    if (stated->problem)
        fail("%s %s", name, stated->problem);
}

void fail_if_raw_bls(const char *name, span file, const key_request *request)
{
    for (size_t i = 0; scheme_at(i); i++) {
        const scheme *other = scheme_at(i);

        if (traits_of(other)->is_bls &&
            is_raw_public(request->curve->curve, other->algorithm, file))
            fail("%s could be a raw public key for %s, or a BLS signature; give the key's own "
                 "--scheme",
                 name, other->name);
    }
}

void fail_unrecognised(const char *name, span file, const key_request *request)
{
    const ecc99_curve_info *point_curve = curve_of_raw_point(file);
    const char *decoded =
        request->text_encoding ? format_text(", decoded from %s,", request->text_encoding) : "";
    ecc99_public_key scratch;

    if (!point_curve)
        point_curve = curve_of_raw_point(point_in_der_string(file));

    /* A libecc key with the expected prefix, but with too many bytes for ecc99_key_inspect to
     * recognise it. */
    if (request->curve && request->scheme &&
        ecc99_public_key_read_libecc(&scratch, request->curve->curve, request->scheme->algorithm,
                                     request->scheme->libecc_id, file.bytes,
                                     file.len) == ECC99_ERR_LENGTH)
        require_key(ECC99_ERR_LENGTH, name);
    if (begins_like_key_file(file))
        fail("%s is cut short or damaged", name);
    if (request->for_libecc_command)
        fail("%s is not a key in libecc's format, PEM or DER", name);
    if (is_text_file(file) && !holds_key(file))
        fail("%s is not a key: it is text, but not hex or base64, and has no PEM key block, JWK or "
             "OpenSSH key, and no C array outside comments and #if 0",
             name);
    if (request->ignores_curve_option)
        fail("%s%s is not a key in PEM, DER or libecc's format; if it is a raw key, first make it "
             "PEM with 'ec_utils convert --curve CURVE'",
             name, decoded);
    if (!request->curve)
        fail("%s%s is not a key in PEM, DER or libecc's format; if it is a raw key, give "
             "--curve%s%s",
             name, decoded, point_curve ? " " : "", point_curve ? point_curve->name : "");
    fail_if_raw_bls(name, file, request);
    if (point_curve)
        fail("%s is for curve %s, not %s", name, point_curve->name, request->curve->name);
    fail("%s%s is not a key in PEM, DER or libecc's format, and its %zu bytes are the wrong length "
         "for a raw key on %s",
         name, decoded, file.len, request->curve->name);
}
