#include "ec_utils/keys/key_output.h"

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/files/c_array.h"
#include "ec_utils/files/output.h"
#include "ec_utils/files/pem_text.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/forms/byte_text.h"
#include "ec_utils/forms/jwk.h"
#include "ec_utils/images/mcuboot/mcuboot_key_source.h"
#include "ec_utils/keys/raw_key.h"
#include "ec_utils/passwords/encrypted_key.h"
#include "ec_utils/passwords/password.h"
#include "ec_utils/signing/defaults.h"
#include "ec_utils/threshold/sharing.h"

#define ROOM ECC99_MAX_KEY_FILE_SIZE

typedef struct {
    const char *name;
    key_format format;
    byte_spelling spelling;
} named_format;

/* Plain hex and base64 are what people usually have: a point or a number in hex, and DER in
 * base64. */
static const named_format formats[] = {
    {"pem", KEY_PEM, AS_BINARY},
    {"der", KEY_DER, AS_BINARY},
    {"raw", KEY_RAW, AS_BINARY},
    {"libecc", KEY_LIBECC, AS_BINARY},
    {"c", KEY_C, AS_BINARY},
    {"jwk", KEY_JWK, AS_BINARY},
    {"hex", KEY_RAW, AS_HEX},
    {"base64", KEY_DER, AS_BASE64},
    {"der-hex", KEY_DER, AS_HEX},
    {"raw-base64", KEY_RAW, AS_BASE64},
    {"mcuboot", KEY_MCUBOOT, AS_BINARY},
};

static named_format format_named(const char *name)
{
    const char *names[COUNT_OF(formats)];

    for (size_t i = 0; i < COUNT_OF(formats); i++)
        names[i] = formats[i].name;
    return formats[choose_word(name ? name : "pem", names, COUNT_OF(names), "key format")];
}

static ecc99_status encode_private(uint8_t *out, size_t *len, const key *source, key_format format,
                                   unsigned form)
{
    const ecc99_private_key *half = &source->private_key;

    if (format == KEY_PEM || format == KEY_DER)
        return ecc99_private_key_write(out, ROOM, len, half, form);
    if (format == KEY_LIBECC)
        return ecc99_private_key_write_libecc(out, ROOM, len, half, source->scheme->libecc_id);
    return ecc99_private_key_export(out, ROOM, len, half);
}

static ecc99_status encode_public(uint8_t *out, size_t *len, const key *source, key_format format,
                                  unsigned form)
{
    const ecc99_public_key *half = &source->public_key;

    if (format == KEY_PEM || format == KEY_DER)
        return ecc99_public_key_write(out, ROOM, len, half, form);
    if (format == KEY_LIBECC)
        return ecc99_public_key_write_libecc(out, ROOM, len, half, source->scheme->libecc_id);
    if (form & ECC99_KEY_COMPRESSED)
        return ecc99_public_key_export_compressed(out, ROOM, len, half);
    return ecc99_public_key_export(out, ROOM, len, half);
}

static bool is_weierstrass(const key *source)
{
    return ecc99_curve_form(source->curve->curve) == ECC99_WEIERSTRASS;
}

bool key_has_standard_form(const key *source)
{
    return is_weierstrass(source) || scheme_curve(source->scheme);
}

static void check_format(const key *source, key_format format, unsigned form)
{
    const char *curve = source->curve->name, *scheme_name = source->scheme->name;
    bool has_curve_id = ecc99_libecc_curve_id(source->curve->curve, source->scheme->algorithm) != 0;
    bool is_bls = traits_of(source->scheme)->is_bls;
    bool has_own_files = (format == KEY_PEM || format == KEY_DER) &&
                         (has_gost_files(source->scheme, source->curve) ||
                          has_bign_files(source->scheme, source->curve));

    if ((format == KEY_PEM || format == KEY_DER) && !key_has_standard_form(source))
        fail("%s keys on %s have no standard form in PEM or DER; give --format raw or --format c",
             scheme_name, curve);
    if ((format == KEY_LIBECC || format == KEY_C) && source->guesses_scheme)
        fail("%s does not say which scheme it is for, and this format must; give --scheme",
             source->name);
    if (format == KEY_LIBECC && (!has_curve_id || source->scheme->libecc_id == 0))
        fail("libecc's files have no number for %s; choose another format",
             has_curve_id || is_bls ? scheme_name : curve);
    if (format == KEY_JWK && (!has_jwk_name(source->curve) || !key_has_standard_form(source)))
        fail("%s keys on %s have no form as a JWK; choose another format", scheme_name, curve);
    if (form & ECC99_KEY_SEC1 && (!is_weierstrass(source) || is_bls || has_own_files))
        fail("%s keys have no SEC1 form; leave out --sec1", scheme_name);
    if (form & ECC99_KEY_COMPRESSED &&
        (is_bls || has_own_files || (!is_weierstrass(source) && scheme_curve(source->scheme))))
        fail("%s keys have only one form; leave out --compressed", scheme_name);
}

/* A JWK has the whole point, even where the scheme's raw public key is only x. */
static span point_for_jwk(const key *source)
{
    uint8_t *bytes = allocate(ECC99_MAX_POINT_SIZE);
    size_t len;

    if (!is_weierstrass(source))
        return raw_public_key(&source->public_key);
    require(ecc99_affine_export(bytes, ECC99_MAX_POINT_SIZE, &len, &source->public_key.point,
                                source->curve->curve),
            "write the key");
    return span_of(bytes, len);
}

span key_encode(const key *source, bool private_half, key_format format, unsigned form)
{
    uint8_t *bytes = allocate(ROOM);
    size_t len;
    ecc99_status status;

    check_format(source, format, form);
    form |= format == KEY_PEM ? ECC99_KEY_PEM : 0;
    if (source->is_gost_2001 && is_gost_2001_curve(source->curve))
        form |= ECC99_KEY_GOST_2001;
    status = (private_half ? encode_private : encode_public)(bytes, &len, source, format, form);
    if (status == ECC99_ERR_NO_SEED)
        fail("%s holds an expanded key without its seed, which only libecc's format can store; "
             "'ec_utils pubkey' writes its public half in any form",
             source->name);
    require(status, "write the key");
    if (format == KEY_JWK)
        return jwk_write(source->curve, point_for_jwk(source),
                         span_of(bytes, private_half ? len : 0));
    return span_of(bytes, len);
}

/* Whether the key needs a scheme record, because without one the tool would read it back as a key
 * of another scheme. */
static bool needs_record(const key *source, key_purpose purpose, const arguments *args)
{
    if (purpose == KEY_IS_PUBLISHED)
        return source->has_record;
    return (source->names_scheme || has_option(args, OPT_SCHEME)) &&
           !is_default_scheme(source->scheme, source->curve) &&
           !traits_of(source->scheme)->is_bls && !has_gost_files(source->scheme, source->curve);
}

const span *output_password(const key *source, bool private_half, bool is_pkcs8,
                            const arguments *args)
{
    span *fresh = allocate(sizeof *fresh);

    options_exclude(args, OPT_PASSOUT, OPT_UNENCRYPTED);
    option_only_for(args, OPT_PASSOUT, private_half && is_pkcs8,
                    "a private key as PKCS#8, in PEM or DER");
    if (has_option(args, OPT_PASSOUT)) {
        *fresh = new_password(args);
        return fresh;
    }
    if (!private_half || has_option(args, OPT_UNENCRYPTED))
        return NULL;
    if (!source->password && has_option(args, OPT_PASSIN))
        fail("%s is not encrypted, and --passin only opens a key; give --passout to encrypt the "
             "output, or --unencrypted",
             source->name);
    if (!source->password)
        return NULL;
    if (!is_pkcs8)
        fail("%s is encrypted, and only PKCS#8 in PEM or DER can keep it so; to write the key in "
             "the clear, give --unencrypted",
             source->name);
    return source->password;
}

static void warn_about_share(const key *share, bool private_half, key_format format)
{
    if (!private_half)
        warn_user("%s. A verifier with this public key would trust that one share alone; for the "
                  "whole key's, give the commitments as --key",
                  share_text(share));
    else if (format != KEY_PEM)
        warn_user("%s. Only PEM records that, so keep a note of its index", share_text(share));
}

void key_save(const char *path, const key *source, bool private_half, key_purpose purpose,
              const arguments *args)
{
    named_format chosen = format_named(args->value[OPT_FORMAT]);
    key_format format = chosen.format;
    bool is_standard = format == KEY_PEM || format == KEY_DER;
    output_rules rules = {.kind = purpose == KEY_IS_NEW ? OUTPUT_NEW_KEY : OUTPUT_UNIQUE,
                          .secret = private_half,
                          .force = has_option(args, OPT_FORCE)};
    const span *words;
    span file;

    option_only_for(args, OPT_SEC1, private_half && is_standard, "a private key in PEM or DER");
    option_only_for(args, OPT_COMPRESSED,
                    is_standard || (!private_half && (format == KEY_RAW || format == KEY_C)),
                    "PEM, DER, and public keys that are raw or in C");
    option_only_for(args, OPT_NAME, format == KEY_C || format == KEY_MCUBOOT,
                    "--format c or mcuboot");
    words = output_password(source, private_half, is_standard && !has_option(args, OPT_SEC1), args);
    if (format == KEY_MCUBOOT) {
        output_save(path, rules, mcuboot_key_source(source, private_half, args->value[OPT_NAME]));
        return;
    }
    file = key_encode(source, private_half, words ? KEY_DER : format,
                      (has_option(args, OPT_SEC1) ? ECC99_KEY_SEC1 : 0) |
                          (has_option(args, OPT_COMPRESSED) ? ECC99_KEY_COMPRESSED : 0));
    if (words)
        file = encrypt_key(file, *words, format == KEY_PEM);
    if (format == KEY_C) {
        c_array_label label = {source->curve->name, source->scheme->name, private_half};

        file = c_array_write(&label, args->value[OPT_NAME], file);
    }
    if (format == KEY_PEM && needs_record(source, purpose, args))
        file = with_scheme_record(file, source->scheme->name);
    if (format == KEY_PEM && is_share(source))
        file = with_sharing_record(file, source->sharing);
    output_save(path, rules, spelled(file, chosen.spelling));
    if (is_share(source))
        warn_about_share(source, private_half, format);
    if ((format == KEY_DER || format == KEY_JWK) && needs_record(source, purpose, args))
        warn_user("%s cannot record the key's scheme as PEM does, so give --scheme %s with it",
                  format == KEY_DER ? "DER" : "a JWK", source->scheme->name);
}
