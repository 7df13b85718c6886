#include "ec_utils/key_read.h"

#include "ec_utils/c_array.h"
#include "ec_utils/curve_twins.h"
#include "ec_utils/defaults.h"
#include "ec_utils/input.h"
#include "ec_utils/key_errors.h"
#include "ec_utils/memory.h"
#include "ec_utils/raw_key.h"

key_request key_request_from(const arguments *args, key_want want, unsigned use)
{
    key_request request = {want, use, NULL, NULL, args->command->is_libecc};

    request.scheme = scheme_named(args->value[OPT_SCHEME]);
    request.curve = curve_for_scheme(args->value[OPT_CURVE], request.scheme);
    if (request.scheme && request.curve)
        choose_scheme(request.scheme, request.curve, use);
    return request;
}

/* A twin of the requested curve will do, except where libecc would compare the ids. */
static void settle_curve(key *result, const key_request *request, const ecc99_curve_info *stated,
                         bool is_libecc_file)
{
    if (request->curve && request->curve != stated &&
        ((is_libecc_file && request->for_libecc_command) ||
         !curves_are_twins(request->curve->curve, stated->curve)))
        fail("%s is for curve %s, not %s", result->name, stated->name, request->curve->name);
    result->curve = stated;
}

/* stated is the scheme that the file names, or null. */
static void settle_scheme(key *result, const key_request *request, const scheme *stated)
{
    if (stated && request->scheme && stated != request->scheme)
        fail("%s is for scheme %s, not %s", result->name, stated->name, request->scheme->name);
    if (stated && (stated->flags & request->use) != request->use)
        fail("%s is for %s, which is not a scheme for %s", result->name, stated->name,
             use_text(request->use));
    result->scheme = choose_scheme(stated ? stated : request->scheme, result->curve, request->use);
    result->names_scheme = stated != NULL;
}

static ecc99_status read_standard(key *result, span file, const scheme *which)
{
    const ecc99_curve *curve = result->curve->curve;

    return result->is_private ? ecc99_private_key_read(&result->private_key, curve,
                                                       which->algorithm, file.bytes, file.len)
                              : ecc99_public_key_read(&result->public_key, curve, which->algorithm,
                                                      file.bytes, file.len);
}

static bool has_inverse_key(const scheme *which)
{
    return scheme_is(which, "ECKCDSA") || scheme_is(which, "ECGDSA");
}

/* The stored public half may be right for the other kind of scheme. Signing with such a key would
 * give signatures that its published half refuses, but it can be shown and converted. */
static void settle_mismatch(key *result, span file, const key_request *request)
{
    const scheme *other;
    size_t i = 0;

    while ((other = scheme_at(i++)) != NULL && read_standard(result, file, other) != ECC99_OK)
        continue;
    if (!other)
        require_key(ECC99_ERR_KEY_MISMATCH, result->name);
    if (request->use == ONLY_STORED && !request->scheme) {
        result->scheme = other;
        result->guesses_scheme = true;
    } else if (has_inverse_key(other)) {
        fail("%s is a key for ECKCDSA or ECGDSA, not %s%s", result->name, result->scheme->name,
             request->scheme ? "" : "; give --scheme");
    } else {
        fail("%s is not a key for %s: its public half is x * G, where that scheme needs G / x. To "
             "make one:\n  ec_utils keygen --curve %s --scheme %s --out new.pem",
             result->name, result->scheme->name, result->curve->name, result->scheme->name);
    }
}

static void warn_of_several(const key *first)
{
    warn_user("%s holds several keys, and only the first is used; give each a file of its own",
              first->name);
}

static void parse_standard(key *result, span file, const key_request *request,
                           const ecc99_key_info *info)
{
    unsigned form = info->form;
    ecc99_status status;

    settle_scheme(result, request, ecc99_algorithm_describe(info->algorithm));
    result->form = format_text("%s, %s%s%s",
                               !result->is_private     ? "SubjectPublicKeyInfo"
                               : form & ECC99_KEY_SEC1 ? "SEC1"
                                                       : "PKCS#8",
                               form & ECC99_KEY_PEM ? "PEM" : "DER",
                               form & ECC99_KEY_COMPRESSED ? ", compressed point" : "",
                               form & ECC99_KEY_EXPLICIT ? ", explicit parameters" : "");
    if (form & ECC99_KEY_SEVERAL)
        warn_of_several(result);
    status = read_standard(result, file, result->scheme);
    if (status == ECC99_ERR_WRONG_ALGORITHM && scheme_is_bls(result->scheme))
        fail("%s is not a BLS key. To make one:\n  ec_utils keygen --curve %s --scheme %s --out "
             "new.pem",
             result->name, result->curve->name, result->scheme->name);
    if (status == ECC99_ERR_WRONG_ALGORITHM)
        fail("%s is an EdDSA key, not one for %s", result->name, result->scheme->name);
    if (status == ECC99_ERR_KEY_MISMATCH)
        settle_mismatch(result, file, request);
    else
        require_key(status, result->name);
}

static void parse_libecc(key *result, span file, const key_request *request, uint8_t id)
{
    const ecc99_curve *curve = result->curve->curve;
    const scheme *stated = scheme_by_libecc_id(id), *likely = likely_scheme(result->curve);

    /* Two schemes share an id. The caller chooses, unless the key is only stored or shown. */
    if (request->scheme && request->scheme->libecc_id == id)
        stated = request->scheme;
    if (!stated && request->use == ONLY_STORED && likely && likely->libecc_id == id)
        stated = likely;
    if (!stated)
        fail("%s is for scheme %s", result->name, scheme_id_text(id));
    settle_scheme(result, request, stated);
    result->form = "libecc";
    require_key(result->is_private
                    ? ecc99_private_key_read_libecc(&result->private_key, curve, stated->algorithm,
                                                    id, file.bytes, file.len)
                    : ecc99_public_key_read_libecc(&result->public_key, curve, stated->algorithm,
                                                   id, file.bytes, file.len),
                result->name);
}

static void import_raw(key *result, span raw)
{
    const ecc99_curve *curve = result->curve->curve;
    ecc99_algorithm algorithm = result->scheme->algorithm;

    require_key(result->is_private ? ecc99_private_key_import(&result->private_key, curve,
                                                              algorithm, raw.bytes, raw.len)
                                   : import_raw_public(&result->public_key, curve, algorithm, raw),
                result->name);
}

typedef bool raw_test(const ecc99_curve *curve, ecc99_algorithm algorithm, span raw);

/* Whether the request allows a raw key, and the bytes pass the test for its curve and scheme. */
static bool is_raw(raw_test *passes, span raw, const key_request *request)
{
    const scheme *likely = request->scheme;

    if (!request->curve || request->for_libecc_command)
        return false;
    if (!likely)
        likely = likely_scheme(request->curve);
    return likely && passes(request->curve->curve, likely->algorithm, raw);
}

static void parse_raw(key *result, span raw, const key_request *request)
{
    bool as_private = is_raw(fits_raw_private, raw, request);
    bool as_public = is_raw(fits_raw_public, raw, request);

    if (request->want == WANT_EITHER && as_private && as_public)
        fail("%s could be a raw private key or a raw public key; give --kind private or --kind "
             "public",
             result->name);
    if (request->want == WANT_PUBLIC && !as_public)
        fail("%s has the size of a raw private key, but raw bytes here must be a public key; "
             "'ec_utils pubkey' derives it",
             result->name);
    if (as_private && has_libecc_prefix(request->curve, raw))
        warn_user("%s is taken as a raw key, but begins like one of libecc's; is it cut short, or "
                  "for another curve?",
                  result->name);
    result->form = "raw";
    result->curve = request->curve;
    result->is_private = as_private && request->want != WANT_PUBLIC;
    settle_scheme(result, request, NULL);
    import_raw(result, raw);
}

static void parse_bytes(key *result, span file, const key_request *request)
{
    ecc99_key_info info;
    ecc99_status status;

    /* What may be a raw secret goes to no parser, since its bytes would steer that. */
    if (is_raw(fits_raw_private, file, request) || is_raw(is_raw_public, file, request)) {
        parse_raw(result, file, request);
        return;
    }
    status = ecc99_key_inspect(&info, file.bytes, file.len);
    if (status == ECC99_ERR_NOT_A_KEY && is_raw(fits_raw_public, file, request)) {
        fail_if_raw_bls(result->name, file, request);
        parse_raw(result, file, request); /* to say what is wrong with the point */
        return;
    }
    if (status == ECC99_ERR_NOT_A_KEY)
        fail_unrecognised(result->name, file, request);
    require_key(status, result->name);
    settle_curve(result, request, ecc99_curve_describe(info.curve),
                 (info.form & ECC99_KEY_LIBECC) != 0);
    result->is_private = (info.form & ECC99_KEY_PRIVATE) != 0;
    if (info.form & ECC99_KEY_LIBECC)
        parse_libecc(result, file, request, info.libecc_algorithm_id);
    else
        parse_standard(result, file, request, &info);
}

static void parse_c_array(key *result, const c_array *array, const key_request *request)
{
    const c_array_label *label = &array->label;

    if (!array->is_whole)
        fail("%s is damaged or cut short: it has no whole array of 0x.. bytes", result->name);
    if (array->has_rival)
        warn_of_several(result);
    if (!label->curve) {
        parse_bytes(result, array->bytes, request);
        result->form = format_text("%s, as a C array", result->form);
        return;
    }
    if (!ecc99_curve_by_name(label->curve))
        require_key(ECC99_ERR_UNKNOWN_CURVE, result->name);
    settle_curve(result, request, ecc99_curve_by_name(label->curve), false);
    settle_scheme(result, request, scheme_named(label->scheme));
    result->form = "C array";
    result->is_private = label->is_private;
    import_raw(result, array->bytes);
}

key *key_parse(const char *name, span file, key_request request)
{
    key *result = allocate(sizeof *result);
    ecc99_key_info info;
    c_array array = {.is_whole = false};

    result->name = name;
    if (file.len == 0)
        fail("%s is empty", name);
    /* The time of a search depends on the text, so secrets in other forms are not searched. */
    if (!is_raw(fits_raw_private, file, &request) &&
        ecc99_key_inspect(&info, file.bytes, file.len) == ECC99_ERR_NOT_A_KEY)
        array = c_array_read(file);
    if ((array.label.curve || array.bytes.len > 0) && !is_raw(is_raw_public, file, &request))
        parse_c_array(result, &array, &request);
    else
        parse_bytes(result, file, &request);

    if (request.curve && request.curve != result->curve)
        key_move_to_twin(result, request.curve);
    if (result->is_private)
        require(ecc99_public_key_derive(&result->public_key, &result->private_key),
                "derive the public key");
    else if (request.want == WANT_PRIVATE)
        require_key(ECC99_ERR_KEY_IS_PUBLIC, name);
    return result;
}

key *key_read(const char *path, key_request request)
{
    input *in = input_open(path);

    return key_parse(in->name, input_read_small(in, "a key"), request);
}
