/* pubkey and convert: the same key or signature in another form. */
#include "ec_utils/certificates/rsa_key.h"
#include "ec_utils/certificates/verifying_key.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/c_array.h"
#include "ec_utils/files/output.h"
#include "ec_utils/forms/loose_signature.h"
#include "ec_utils/keys/key_choice.h"
#include "ec_utils/keys/key_detect.h"
#include "ec_utils/keys/key_output.h"
#include "ec_utils/keys/raw_key.h"
#include "ec_utils/signing/defaults.h"
#include "ec_utils/signing/signature_output.h"

static const char *destination(const arguments *args)
{
    return has_option(args, OPT_OUT) ? args->value[OPT_OUT] : "-";
}

static void run_pubkey(const arguments *args)
{
    const char *path = required_option(args, OPT_KEY);
    const key *source = key_to_publish(args, path);
    const char *format = args->value[OPT_FORMAT];

    if (source->rsa && !(format && same_name(format, "mcuboot")))
        rsa_key_save(destination(args), source->rsa, args);
    else
        key_save(destination(args), source, false, KEY_IS_PUBLISHED, args);
}

static void convert_key(const input *in, span file, const arguments *args)
{
    key_request request = key_request_to_publish(args, WANT_EITHER, ONLY_STORED);
    const key *source = key_parse_input(in, file, request);
    bool private_half = source->is_private && request.want != WANT_PUBLIC;

    option_only_for(args, OPT_LOW_S, false, "signatures");
    option_only_for(args, OPT_HASH, false, "signatures");
    if (source->commitments)
        fail("%s holds commitments, which have no other form; 'ec_utils pubkey' writes the whole "
             "key's public key from them",
             in->name);
    if (private_half && !has_option(args, OPT_OUT))
        fail("%s is a private key, so say where it goes: --out FILE, or --out - to print it",
             in->name);
    key_save(destination(args), source, private_half, KEY_IS_CONVERTED, args);
}

/* A signature does not name its curve, so the curve comes from --curve or from --key. */
static signature_shape shape_for(const char *name, const arguments *args)
{
    key_request request = key_request_from(args, WANT_PUBLIC, ECC99_ALGORITHM_SIGNS);
    signature_shape shape = {request.curve, request.scheme, 0};

    if (has_option(args, OPT_SIG) && has_option(args, OPT_KEY)) {
        const key *owner = key_read(args->value[OPT_KEY], request);

        shape.curve = owner->curve;
        shape.scheme = owner->scheme;
    }
    if (!shape.curve)
        fail("%s is a signature, which does not name its curve; give --curve", name);
    shape.scheme = choose_scheme(shape.scheme, shape.curve, ECC99_ALGORITHM_SIGNS);
    shape.size = 2 * ecc99_curve_order_size(shape.curve->curve);
    if (!traits_of(shape.scheme)->has_der)
        shape.size = ecc99_signature_size(
            shape.curve->curve, shape.scheme->algorithm,
            choose_hash(args->value[OPT_HASH], shape.scheme, shape.curve)->hash);
    return shape;
}

static bool is_in_range(const uint8_t *number, const ecc99_curve *curve)
{
    ecc99_scalar value;

    return ecc99_scalar_import(&value, number, ecc99_curve_order_size(curve), curve) == ECC99_OK &&
           !ecc99_scalar_is_zero(&value, curve);
}

static void convert_signature(const char *name, span file, const arguments *args)
{
    static const option key_options[] = {OPT_SEC1, OPT_COMPRESSED, OPT_PASSOUT, OPT_UNENCRYPTED};
    signature_shape shape = shape_for(name, args);
    signature_output wanted = signature_output_from(args, &shape, SIGNATURE_DER);
    signature sig = signature_repair(name, file, &shape);

    /* If the file is valid both as DER and as raw bytes, take it to be in the format that was not
     * asked for. The DER reading comes first. */
    span raw = sig.reading[wanted.format == SIGNATURE_RAW ? 0 : sig.count - 1];

    for (size_t i = 0; i < COUNT_OF(key_options); i++)
        option_only_for(args, key_options[i], false, "keys");
    option_only_for(args, OPT_LOW_S, traits_of(shape.scheme)->is_ecdsa, "ECDSA");
    if (traits_of(shape.scheme)->has_der &&
        (!is_in_range(raw.bytes, shape.curve->curve) ||
         !is_in_range(raw.bytes + raw.len / 2, shape.curve->curve)))
        refuse("%s: %s", name, ecc99_status_text(ECC99_ERR_SIGNATURE_RANGE));
    output_save(
        destination(args), wanted.rules,
        signature_file(&wanted, has_option(args, OPT_LOW_S) ? with_low_s(raw, &shape) : raw));
}

static bool has_signature_structure(span bytes)
{
    loose_signature loose;

    return is_der_signature(bytes) || read_loose_signature(&loose, bytes);
}

/* Decides whether a file given without --key, --sig or --kind is a signature or a key. Fails if it
 * could be either. */
static bool holds_signature(const char *name, span file, const arguments *args)
{
    key_request request = key_request_from(args, WANT_EITHER, ONLY_STORED);
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;

    if (c_array_is_signature(file))
        return true;
    file = byte_text_in(file).bytes;
    if (is_seed_and_public(file))
        return false;
    if (!request.curve)
        return has_signature_structure(file);
    curve = request.curve->curve;
    algorithm = choose_scheme(request.scheme, request.curve, ONLY_STORED)->algorithm;
    if (fits_raw_private(curve, algorithm, file))
        return false;
    if (has_signature_structure(file))
        return true;
    if (request.scheme && traits_of(request.scheme)->is_bls) {
        if (file.len != ecc99_signature_size(curve, algorithm, ecc99_algorithm_hash(algorithm)))
            return false;
    } else if (file.len != 2 * ecc99_curve_order_size(curve) || begins_like_key_file(file) ||
               key_status_of(file) == ECC99_OK) {
        return false;
    }
    if (fits_seed_and_public(curve, algorithm, file))
        fail(
            "%s could be a signature, or a secret key of libsodium whose halves disagree; if it is "
            "a signature, give --kind signature",
            name);
    if (fits_raw_public(curve, algorithm, file))
        fail("%s could be a raw public key or a raw signature; give --kind public or --kind "
             "signature",
             name);
    return true;
}

static bool is_stated_signature(const arguments *args)
{
    static const char *const kinds[] = {"private", "public", "signature"};

    return has_option(args, OPT_KIND) && choose_word(args->value[OPT_KIND], kinds, COUNT_OF(kinds),
                                                     "kind") == COUNT_OF(kinds) - 1;
}

static void run_convert(const arguments *args)
{
    bool is_signature = is_stated_signature(args);
    arguments for_signature = *args; /* here --kind, if it stays set, describes --key */
    option source = has_option(args, OPT_SIG)   ? OPT_SIG
                    : has_option(args, OPT_KEY) ? OPT_KEY
                                                : OPT_FILE;
    input *in;
    span file;

    options_exclude(args, OPT_FILE, OPT_KEY);
    options_exclude(args, OPT_FILE, OPT_SIG);
    if (!has_option(args, OPT_KEY))
        options_exclude(args, OPT_KIND, OPT_SIG);
    if (is_signature)
        for_signature.value[OPT_KIND] = NULL;
    in = input_open(required_option(args, source));
    file = input_read_small(in, "a key or a signature");
    if (source == OPT_SIG || is_signature ||
        (source == OPT_FILE && !has_option(args, OPT_KIND) &&
         holds_signature(in->name, file, args)))
        convert_signature(in->name, file, &for_signature);
    else
        convert_key(in, file, args);
}

static const option_use pubkey_options[] = {
    {OPT_KEY, "KEY", "a private or public key in any form, a certificate or a request"},
    {OPT_OUT, "FILE", "where the public key goes; default: standard output"},
    USE_KEY_FORMAT,
    USE_COMPRESSED,
    USE_NAME,
    USE_CURVE,
    USE_SCHEME,
    USE_KIND,
    USE_PASSIN,
    USE_FORCE_TO_PUBLISH,
    USE_END,
};

const command pubkey_command = {
    .name = "pubkey",
    .summary = "write the public key of a key file",
    .usage = "--key KEY [OPTION...]",
    .options = pubkey_options,
    .examples =
        "  ec_utils pubkey --key key.pem --out public.pem\n"
        "  ec_utils pubkey --key key.pem --format c --name release_key --out release_key.h\n",
    .run = run_pubkey,
};

static const option_use convert_options[] = {
    {OPT_FORMAT, "F",
     "der, raw, hex, base64, raw-base64, c; keys: pem, jwk, der-hex, libecc, mcuboot; signatures: "
     "raw-hex"},
    {OPT_OUT, "FILE", "the output; default: standard output, but a private key needs --out"},
    {OPT_KEY, "KEY", "convert this key; with --sig, it only gives the curve"},
    {OPT_SIG, "SIG", "convert this signature"},
    {OPT_KIND, "K", "private, public or signature: what a raw input is"},
    {OPT_CURVE, "C", "the curve of a raw key or of a signature"},
    USE_SCHEME,
    {OPT_HASH, "H", "the hash of a signature whose size depends on it"},
    USE_PASSIN,
    USE_PASSOUT,
    {OPT_UNENCRYPTED, NULL, "write an encrypted key in the clear; default: keep its password"},
    USE_SEC1,
    USE_COMPRESSED,
    USE_NAME,
    USE_LOW_S,
    USE_FORCE_TO_PUBLISH,
    USE_END,
};

const command convert_command = {
    .name = "convert",
    .summary = "write a key or a signature in another form",
    .usage = "[OPTION...] FILE\n"
             "[OPTION...] --key KEY\n"
             "[OPTION...] --sig SIG",
    .options = convert_options,
    .operands = (const option[]){OPT_FILE, OPT_END},
    .examples = "  ec_utils convert --format pem --out key.pem my_private_key.bin\n"
                "  ec_utils convert --curve P-256 --format der --out public.der --key public.raw\n"
                "  ec_utils convert --curve P-256 --format raw --out app.raw --sig app.sig\n"
                "  ec_utils convert --curve P-256 --format base64 --sig app.sig\n",
    .run = run_convert,
};
