#include "ec_utils/keys/key_decode.h"

#include "ec_utils/certificates/rsa_key.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/cli/typed_text.h"
#include "ec_utils/files/pem_text.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/keys/curve_twins.h"
#include "ec_utils/keys/key_errors.h"
#include "ec_utils/keys/raw_key.h"
#include "ec_utils/passwords/encrypted_key.h"
#include "ec_utils/passwords/password.h"
#include "ec_utils/signing/defaults.h"
#include "formats/keys/key_parts.h"

static key_want stated_want(const arguments *args, key_want want)
{
    static const char *const kinds[] = {[WANT_PRIVATE] = "private", [WANT_PUBLIC] = "public"};
    key_want stated = (key_want)choose_word(args->value[OPT_KIND], kinds, COUNT_OF(kinds), "kind");

    if (want == WANT_PRIVATE && stated == WANT_PUBLIC)
        fail("--kind public says that --key is a public key, but the private key is needed");
    return stated;
}

key_request key_request_from(const arguments *args, key_want want, unsigned use)
{
    key_request request = {
        .want = want, .use = use, .for_libecc_command = args->command->is_libecc};

    request.password_source = password_source(args, OPT_PASSIN);
    request.states_kind = has_option(args, OPT_KIND);
    if (request.states_kind)
        request.want = stated_want(args, want);
    request.scheme = scheme_named(args->value[OPT_SCHEME]);
    request.curve = curve_for_scheme(args->value[OPT_CURVE], request.scheme);
    if (request.scheme && request.curve)
        choose_scheme(request.scheme, request.curve, use);
    return request;
}

key_request key_request_to_publish(const arguments *args, key_want want, unsigned use)
{
    key_request request = key_request_from(args, want, use);

    request.would_publish = !has_option(args, OPT_FORCE);
    return request;
}

/* Checks the file's curve against the requested one. A twin is accepted, except by libecc's
 * commands on a libecc file, because libecc compares the curves' ids. */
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

static const char *keygen_line(const key *wanted)
{
    return format_text("  ec_utils keygen --curve %s --scheme %s --out new.pem",
                       wanted->curve->name, wanted->scheme->name);
}

static const char *schemes_with_inverse_keys(void)
{
    const char *list = "";
    const scheme *each;

    for (size_t i = 0; (each = scheme_at(i)) != NULL; i++)
        if (traits_of(each)->has_inverse_key)
            list = append_item(list, each->name);
    return list;
}

/* For a private key whose stored public key does not match under the chosen scheme. It may match
 * under another, since some schemes use G / x in place of x * G. Such a key can be shown and
 * converted. It must not sign, because its published public key would reject the signatures. */
static void settle_mismatch(key *result, span file, const key_request *request)
{
    const scheme *other;
    size_t i = 0;

    while ((other = scheme_at(i++)) != NULL && read_standard(result, file, other) != ECC99_OK)
        continue;
    if (!other)
        require_key(ECC99_ERR_KEY_MISMATCH, result->name);
    if (request->use == ONLY_STORED && !request->scheme && !result->names_scheme) {
        result->scheme = other;
        result->guesses_scheme = true;
    } else if (traits_of(other)->has_inverse_key) {
        fail("%s is not a key for %s; the schemes that it suits are %s%s", result->name,
             result->scheme->name, schemes_with_inverse_keys(),
             request->scheme ? "" : "; give --scheme");
    } else {
        fail_with_lines(keygen_line(result),
                        "%s is not a key for %s: its public half is x * G, where that scheme needs "
                        "G / x. To make one:",
                        result->name, result->scheme->name);
    }
}

static void parse_standard(key *result, span file, const key_request *request,
                           const ecc99_key_info *info, const scheme *recorded)
{
    unsigned form = info->form;
    ecc99_status status;

    settle_scheme(result, request, recorded ? recorded : ecc99_algorithm_describe(info->algorithm));
    result->has_record = recorded != NULL;
    result->is_gost_2001 = (form & ECC99_KEY_GOST_2001) != 0;
    result->is_bign_file = (form & ECC99_KEY_BIGN) != 0;
    result->form = format_text("%s, %s%s%s%s",
                               !result->is_private     ? "SubjectPublicKeyInfo"
                               : form & ECC99_KEY_SEC1 ? "SEC1"
                                                       : "PKCS#8",
                               form & ECC99_KEY_PEM ? "PEM" : "DER",
                               form & ECC99_KEY_COMPRESSED ? ", compressed point" : "",
                               form & ECC99_KEY_EXPLICIT ? ", explicit parameters" : "",
                               result->is_gost_2001 ? ", GOST R 34.10-2001" : "");
    status = read_standard(result, file, result->scheme);
    if (status == ECC99_ERR_WRONG_ALGORITHM && traits_of(result->scheme)->is_bls)
        fail_with_lines(keygen_line(result), "%s is not a BLS key. To make one:", result->name);
    if (status == ECC99_ERR_WRONG_ALGORITHM && info->algorithm)
        fail("%s is for scheme %s, not %s", result->name,
             ecc99_algorithm_describe(info->algorithm)->name, result->scheme->name);
    if (status == ECC99_ERR_WRONG_ALGORITHM && result->is_bign_file)
        fail("%s is a BIGN key, not one for %s", result->name, result->scheme->name);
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

    /* ECRDSA and ECRDSA_ISO share an id, so --scheme may choose between them. A key that is only
     * converted or shown gets whichever of the two this build has. */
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

bool is_raw_key(span bytes, const key_request *request)
{
    return is_raw(fits_raw_private, bytes, request) || is_raw(is_raw_public, bytes, request) ||
           is_raw(fits_seed_and_public, bytes, request) || is_seed_and_public(bytes);
}

bool fits_wanted_raw_key(span bytes, const key_request *request)
{
    return (request->want != WANT_PUBLIC && is_raw(fits_raw_private, bytes, request)) ||
           (request->want != WANT_PRIVATE && is_raw(fits_raw_public, bytes, request));
}

/* For raw bytes that could be either a private or a public key. Only the file's mode can reveal
 * that the user mixed them up. */
static void check_half(const char *name, const key_request *request)
{
    if (request->want == WANT_EITHER)
        fail("%s could be a raw private key or a raw public key; give --kind private or --kind "
             "public to say which this input is. --kind does not choose the output",
             name);
    if (request->want == WANT_PUBLIC && request->would_publish && request->readers == READERS_FEW)
        fail("%s is closed to other users, so its raw bytes may be a private key, and this would "
             "publish them. If it is a private key, give --kind private: --kind describes the "
             "input. If it is a public key, give --force",
             name);
    if (request->want == WANT_PRIVATE && !request->states_kind && request->readers == READERS_ALL)
        fail("%s is readable by all users, so its raw bytes may be a public key, which anyone "
             "could use as this secret. If it is a private key, 'chmod 600' it or give --kind "
             "private",
             name);
}

static void parse_raw(key *result, span raw, const key_request *request)
{
    bool as_private = is_raw(fits_raw_private, raw, request);
    bool as_public = is_raw(fits_raw_public, raw, request);

    result->curve = request->curve;
    settle_scheme(result, request, NULL);
    if (as_private && as_public)
        check_half(result->name, request);
    if (request->want == WANT_PUBLIC && !as_public)
        fail("%s has the size of a raw private key, but raw bytes here must be a public key; "
             "give --kind private if it is the private key",
             result->name);
    if (as_private && has_libecc_prefix(request->curve, raw))
        warn_user("%s is taken as a raw key, but begins like one of libecc's; is it cut short, or "
                  "for another curve?",
                  result->name);
    result->form = "raw";
    result->is_private = as_private && request->want != WANT_PUBLIC;
    /* Unlike a point, a secret is valid in both byte orders. */
    if (result->is_private && has_bign_files(result->scheme, result->curve))
        warn_user("%s is read as big-endian, as ec_utils writes raw keys. If it is little-endian, "
                  "as in STB 34.101.45, this is another key: reverse its bytes",
                  result->name);
    import_raw(result, raw);
}

static void parse_seed_and_public(key *result, span raw, const key_request *request)
{
    if (!is_seed_and_public(raw))
        fail("%s has 64 bytes, like libsodium's secret key, but its second half is not the public "
             "key of its first",
             result->name);
    settle_curve(result, request, ecc99_curve_by_name("edwards25519"), false);
    settle_scheme(result, request, NULL);
    result->form = "libsodium's seed and public key";
    result->is_private = true;
    import_raw(result, span_of(raw.bytes, SEED_SIZE));
}

/* The string around the point shows that it is no secret. */
static void parse_point_in_string(key *result, span point, const key_request *request)
{
    result->curve = request->curve;
    settle_scheme(result, request, NULL);
    result->form = "raw, in a DER string";
    import_raw(result, point);
}

/* Decrypts the file, and notes its password in the key. */
static span opened(key *result, span file, const key_request *request)
{
    opened_key *found = allocate(sizeof *found);

    *found = open_encrypted_key(result->name, file, request->password_source);
    result->password = &found->password;
    if (!found->was_pem)
        return found->der;
    return pem_of(found->der, "PRIVATE KEY"); /* so that the key's form says PEM */
}

static void parse_bytes(key *result, span file, const key_request *request, const scheme *recorded)
{
    ecc99_key_info info;
    ecc99_status status;

    /* What may be a raw private key is kept from the parsers, because their branches would depend
     * on the secret. */
    if (is_raw_key(file, request)) {
        bool is_plain =
            is_raw(fits_raw_private, file, request) || is_raw(is_raw_public, file, request);

        (is_plain ? parse_raw : parse_seed_and_public)(result, file, request);
        return;
    }
    if (is_raw(fits_raw_public, point_in_der_string(file), request)) {
        parse_point_in_string(result, point_in_der_string(file), request);
        return;
    }
    status = ecc99_key_inspect(&info, file.bytes, file.len);
    if (status == ECC99_ERR_KEY_ENCRYPTED ||
        (status == ECC99_ERR_KEY_RSA && request->takes_rsa && pem_open(file).dek_info)) {
        file = opened(result, file, request);
        status = ecc99_key_inspect(&info, file.bytes, file.len);
    }
    if (status == ECC99_ERR_NOT_A_KEY && is_raw(fits_raw_public, file, request)) {
        fail_if_raw_bls(result->name, file, request);
        parse_raw(result, file, request); /* to say what is wrong with the point */
        return;
    }
    if (status == ECC99_ERR_KEY_RSA) {
        parse_rsa_key(result, file, request);
        return;
    }
    if (request->want == WANT_PRIVATE &&
        (status == ECC99_ERR_CERTIFICATE || status == ECC99_ERR_CERTIFICATE_REQUEST))
        fail("%s is a certificate%s, but the private key is needed", result->name,
             status == ECC99_ERR_CERTIFICATE ? "" : " request");
    if (status == ECC99_ERR_NOT_A_KEY)
        fail_unrecognised(result->name, file, request);
    require_key_file(status, result->name, file);
    settle_curve(result, request, ecc99_curve_describe(info.curve),
                 (info.form & ECC99_KEY_LIBECC) != 0);
    result->is_private = (info.form & ECC99_KEY_PRIVATE) != 0;
    if (info.form & ECC99_KEY_LIBECC)
        parse_libecc(result, file, request, info.libecc_algorithm_id);
    else
        parse_standard(result, file, request, &info, recorded);
}

static void parse_c_array(key *result, const key_candidate *array, const key_request *request)
{
    const c_array_label *label = &array->label;

    if (!array->is_whole)
        fail("%s is damaged or cut short: it has no whole array of 0x.. bytes outside comments and "
             "#if 0",
             result->name);
    if (!label->curve) {
        parse_bytes(result, array->bytes, request, NULL);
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

static void parse_stated(key *result, const stated_key *stated, const key_request *request,
                         const scheme *recorded)
{
    const ecc99_curve *curve;
    ecc99_span secret = view_of_span(stated->secret);
    ecc99_public_key derived;

    require_stated_key(stated, result->name);
    settle_curve(result, request, stated->curve, false);
    settle_scheme(result, request, recorded);
    curve = result->curve->curve;
    if (ecc99_curve_form(curve) != ECC99_WEIERSTRASS && !scheme_curve(result->scheme))
        fail("%s is an EdDSA key, not one for %s", result->name, result->scheme->name);
    result->form = stated->form;
    import_raw(result, stated->point);
    if (!stated->is_private)
        return;

    result->is_private = true;
    if (ecc99_curve_form(curve) == ECC99_WEIERSTRASS)
        require_key(
            ecc99_import_secret(&result->private_key, curve, result->scheme->algorithm, &secret),
            result->name);
    else
        import_raw(result, stated->secret);
    require(ecc99_public_key_derive(&derived, &result->private_key), "derive the public key");
    if (!same_bytes(raw_public_key(&derived), raw_public_key(&result->public_key)))
        require_key(ECC99_ERR_KEY_MISMATCH, result->name);
}

static key *completed(key *result, const key_request *request)
{
    if (result->password)
        result->form = format_text("%s, encrypted", result->form);
    if (request->curve && request->curve != result->curve)
        key_move_to_twin(result, request->curve);
    if (result->is_private)
        require(ecc99_public_key_derive(&result->public_key, &result->private_key),
                "derive the public key");
    return result;
}

key *key_from_bytes(const char *name, span file, const key_request *request)
{
    key *result = allocate(sizeof *result);
    ecc99_key_info info;

    result->name = name;
    /* The library knows nothing of C, and would accept a PEM block that the search skipped as
     * commented out. */
    if (!is_raw_key(file, request) && ecc99_key_inspect(&info, file.bytes, file.len) == ECC99_OK &&
        info.form & ECC99_KEY_PEM)
        fail("%s has a key only in a comment or under #if 0", name);
    parse_bytes(result, file, request, NULL);
    return completed(result, request);
}

key *key_from_candidate(const char *name, const key_candidate *candidate, const scheme *recorded,
                        const key_request *request)
{
    key *result = allocate(sizeof *result);

    result->name = name;
    if (candidate->stated)
        parse_stated(result, candidate->stated, request, recorded);
    else if (candidate->is_array)
        parse_c_array(result, candidate, request);
    else
        parse_bytes(result, candidate->bytes, request, recorded);
    return completed(result, request);
}
