/* inspect: says what a file is. It never prints raw bytes that might be a secret. */
#include <inttypes.h>
#include <string.h>

#include "ec_utils/certificates/certificates.h"
#include "ec_utils/certificates/rsa_key.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/forms/byte_text.h"
#include "ec_utils/forms/loose_signature.h"
#include "ec_utils/images/image_report.h"
#include "ec_utils/keys/key_choice.h"
#include "ec_utils/keys/key_detect.h"
#include "ec_utils/keys/key_output.h"
#include "ec_utils/keys/raw_key.h"
#include "ec_utils/signing/defaults.h"
#include "ec_utils/signing/signature.h"
#include "ec_utils/threshold/sharing.h"

/* type is one word for scripts, and words is the first line of the text. */
static void report_heading(const char *name, const char *type, const char *words)
{
    report_string("file", NULL, name);
    report_string("type", NULL, type);
    report_line("%s: %s", name, words);
}

static void describe_image(input *in)
{
    image_file file = {.in = in};

    open_image(&file, false, fail);
    report_heading(in->name, "image", "image, not verified");
    report_image_file(&file);
}

static void describe_rsa_key(const key *found)
{
    report_heading(found->name, "key", "RSA key, which can only verify here");
    report_boolean("private", found->is_rsa_private);
    report_boolean("encrypted", found->password != NULL);
    report_string("format", "format", found->form);
    report_string("key_type", "key", rsa_key_text(found->rsa));
}

static void describe_key(const key *found)
{
    const ecc99_hash_info *sha256 = ecc99_hash_by_name("sha256");

    if (found->rsa) {
        describe_rsa_key(found);
        return;
    }
    report_heading(found->name, "key", found->is_private ? "private key" : "public key");
    report_boolean("private", found->is_private);
    report_boolean("encrypted", found->password != NULL);
    report_string("format", "format", found->form);
    report_string("curve", "curve", found->curve->name);
    if (found->names_scheme)
        report_string("scheme", "scheme", found->scheme->name);
    if (found->guesses_scheme) {
        report_line("scheme: %s, or another with the same kind of public key", found->scheme->name);
        report_string("likely_scheme", NULL, found->scheme->name);
    }
    report_sharing(found);
    report_string("public_key", "public key", hex_of(key_encode(found, false, KEY_RAW, 0)));
    if (sha256 && key_has_standard_form(found)) {
        span der = key_encode(found, false, KEY_DER, 0);
        uint8_t digest[ECC99_MAX_DIGEST_SIZE];
        size_t len;

        require(ecc99_hash_digest(digest, sizeof digest, &len, sha256->hash, der.bytes, der.len),
                "hash the key");
        report_string("public_key_sha256", "SHA-256 of the public key's DER",
                      hex_of(span_of(digest, len)));
    }
}

typedef bool key_test(const ecc99_curve *curve, ecc99_algorithm algorithm, span file);

static bool fits_signature(const ecc99_curve *curve, ecc99_algorithm algorithm, span file)
{
    uint8_t sig[ECC99_MAX_SIGNATURE_SIZE];
    size_t len;
    loose_signature loose;
    span raw;

    (void)algorithm;
    if (ecc99_curve_form(curve) != ECC99_WEIERSTRASS)
        return false;
    if (read_loose_signature(&loose, file))
        return loose_signature_to_raw(&raw, &loose, ecc99_curve_order_size(curve));
    return ecc99_signature_from_der(sig, sizeof sig, &len, curve, file.bytes, file.len) == ECC99_OK;
}

/* In some schemes the signature's size depends on the hash, so every hash of this build is
 * tried. */
static bool fits_raw_signature(const ecc99_curve *curve, ecc99_algorithm algorithm, span file)
{
    bool fits = false;

    for (size_t i = 0; ecc99_hash_at(i); i++)
        fits |= file.len == ecc99_signature_size(curve, algorithm, ecc99_hash_at(i)->hash);
    return fits && !is_plain_text(file);
}

static bool is_bls_signature(const ecc99_curve *curve, ecc99_algorithm algorithm, span file)
{
    uint8_t sum[ECC99_MAX_SIGNATURE_SIZE];
    size_t len = 0;

    return fits_raw_signature(curve, algorithm, file) &&
           BLS_CALL(ecc99_bls_aggregate(sum, sizeof sum, &len, curve, algorithm, file.bytes,
                                        file.len)) == ECC99_OK;
}

/* The two BLS variants swap the groups, so a public key of one looks like a signature or a proof of
 * the other. */
static bool is_bls_point(const ecc99_curve *curve, ecc99_algorithm algorithm, span file)
{
    for (size_t i = 0; scheme_at(i); i++) {
        algorithm = scheme_at(i)->algorithm;
        if (traits_of(scheme_at(i))->is_bls &&
            (is_raw_public(curve, algorithm, file) || is_bls_signature(curve, algorithm, file)))
            return true;
    }
    return false;
}

/* Lists the curves on which the file passes the test. With --curve, only that curve is tried. Each
 * curve is tried with --scheme, or else with its likely_scheme. */
static const char *curves_where(key_test *passes, span file, const key_request *request)
{
    const char *list = "";

    for (size_t i = 0; ecc99_curve_at(i); i++) {
        const ecc99_curve_info *info = ecc99_curve_at(i);
        const scheme *which = request->scheme ? request->scheme : likely_scheme(info);

        if (which && (!request->curve || request->curve == info) &&
            passes(info->curve, which->algorithm, file))
            list = append_item(list, info->name);
    }
    return list;
}

/* States a list from curves_where as the array "curves". */
static void report_curves(const char *list)
{
    report_array("curves");
    while (*list != '\0') {
        size_t len = strcspn(list, ",");

        report_element("curves", NULL, format_text("%.*s", (int)len, list));
        list += len + strspn(list + len, ", ");
    }
}

static void report_raw_heading(const char *name, span file)
{
    report_heading(name, "raw", format_text("%zu raw bytes", file.len));
    report_number("size", NULL, file.len);
}

static void report_guess(const char *what, const char *curves)
{
    report_line("could be %s on: %s", what, curves);
    report_begin_object("could_be");
    report_string("what", NULL, what);
    report_curves(curves);
    report_end_object();
}

static void describe_signature(const char *name, span file, const char *form,
                               const key_request *request)
{
    const char *curves = curves_where(fits_signature, file, request);

    report_heading(name, "signature", "signature");
    report_string("format", "format", form);
    report_curves(curves);
    if (*curves == '\0')
        curves = request->curve ? "a larger curve" : "no curve of this build";
    report_line("r and s fit: %s", curves);
}

/* Lists what raw bytes of this size could be. If there is nothing, it prints nothing and returns
 * false. */
static bool describe_raw(const char *name, span file, const key_request *request)
{
    static const struct {
        key_test *test;
        const char *what;
    } guesses[] = {
        {fits_raw_signature, "a raw signature"},
        {fits_raw_private, "a raw private key or a shared secret"},
        {is_raw_public, "a raw public key"},
        {is_bls_point, "a BLS signature, proof or public key"},
    };
    bool any = false;

    for (size_t i = 0; i < COUNT_OF(guesses); i++) {
        const char *curves = curves_where(guesses[i].test, file, request);

        if (*curves && !any)
            report_raw_heading(name, file);
        if (*curves)
            report_guess(guesses[i].what, curves);
        any |= *curves != '\0';
    }
    return any;
}

static void describe_raw_secret(const input *in, span file, key_request request)
{
    span bytes = byte_text_in(file).bytes;

    if (request.states_kind || !*curves_where(fits_raw_public, bytes, &request)) {
        describe_key(key_parse_input(in, file, request));
        return;
    }
    report_raw_heading(in->name, bytes);
    report_guess("a raw private or public key", request.curve->name);
}

static void describe_small_file(input *in, key_request request)
{
    span whole = input_read_small(in, "a key or a signature, and is no image");
    span file = signature_bytes(whole);
    loose_signature loose;
    const char *name = in->name;
    bool is_key =
        holds_key(whole) || begins_like_key_file(file) ||
        (request.curve && *curves_where(is_raw_public, file, &request)) ||
        (request.curve && *curves_where(is_raw_public, point_in_der_string(file), &request));

    if (!request.curve)
        request.curve = curve_of_raw_point(file);
    if (!request.curve)
        request.curve = curve_of_raw_point(point_in_der_string(file));
    request.takes_rsa = true;
    if (holds_certificates(whole) || holds_request(whole))
        describe_certificates(name, whole);
    else if (is_der_signature(file))
        describe_signature(name, file, "DER", &request);
    else if (!is_key && read_loose_signature(&loose, file))
        describe_signature(name, file, loose.form, &request);
    else if (!is_key && describe_raw(name, file, &request))
        return;
    else if (!is_key && file.len > 0 && key_status_of(file) == ECC99_ERR_NOT_A_KEY)
        fail("%s is not a key, a signature or an image that this build recognises", name);
    else
        describe_key(key_parse_input(in, whole, request));
}

static void run_inspect(const arguments *args)
{
    key_request request = key_request_to_publish(args, WANT_EITHER, ONLY_STORED);
    input *in = input_open(required_option(args, OPT_FILE));
    const char *advice;

    /* A file with the size of a raw private key on --curve is kept from the parsers, because their
     * branches would depend on the secret. */
    if (request.curve &&
        *curves_where(fits_raw_private, byte_text_in(input_peek(in)).bytes, &request)) {
        describe_raw_secret(in, input_peek(in), request);
        return;
    }
    advice = objcopy_advice(in);
    if (advice)
        fail("%s", advice);
    if (begins_like_image(in) || begins_like_hex(input_peek(in)))
        describe_image(in);
    else
        describe_small_file(in, request);
}

static const option_use options[] = {
    USE_CURVE,
    USE_KIND,
    USE_SCHEME,
    USE_PASSIN,
    USE_JSON,
    {OPT_FORCE, NULL, "with --kind public: show a raw key from a file that others cannot read"},
    USE_END,
};

const command inspect_command = {
    .name = "inspect",
    .summary = "say what a key, certificate, signature or image is, without printing a secret",
    .usage = "[OPTION...] FILE",
    .options = options,
    .operands = (const option[]){OPT_FILE, OPT_END},
    .examples = "  ec_utils inspect key.pem\n"
                "  ec_utils inspect app.img\n",
    .run = run_inspect,
};
