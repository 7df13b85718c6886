#include "ec_utils/signing/signing_suite.h"

#include <string.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/signing/defaults.h"
#include "ec_utils/signing/hash_oid.h"

/* Handles a context that was given for a scheme that takes none. It is an error, except in libecc's
 * commands, which keep libecc's behaviour of mostly ignoring it. */
static void refuse_context(const scheme *which, const arguments *args)
{
    const char *context = args->value[OPT_CONTEXT];

    if (!args->command->is_libecc && *context != '\0')
        fail("%s takes no --context, so the signature would not cover it", which->name);
    if (args->command->is_libecc && traits_of(which)->libecc_refuses_context &&
        has_option(args, OPT_OUT))
        fail("%s takes no additional data, so the signature would not cover it", which->name);
    if (*context != '\0')
        warn_user("%s takes no additional data; '%s' is ignored", which->name, context);
}

static const char *context_for(const scheme *which, const arguments *args)
{
    const char *context = args->value[OPT_CONTEXT];
    const char *usual = traits_of(which)->default_context;
    size_t limit = ecc99_algorithm_max_context(which->algorithm);

    if (context && limit == 0) {
        refuse_context(which, args);
        return "";
    }
    if (!context && usual) {
        if (args->command->is_libecc)
            fail("%s needs the signer's identity as ADATA; the customary one is %s", which->name,
                 usual);
        return usual;
    }
    if ((!context || *context == '\0') && scheme_needs_context(which))
        fail("%s needs a context that is not empty, as %s", which->name,
             args->command->is_libecc ? "ADATA" : "--context");
    if (context && strlen(context) > limit)
        fail("the context has %zu bytes, but %s takes at most %zu", strlen(context), which->name,
             limit);
    return context ? context : "";
}

const key *signature_key(const arguments *args, const char *path, key_want want)
{
    return key_read(path, key_request_from(args, want, ECC99_ALGORITHM_SIGNS));
}

const key *for_images(const key *loaded)
{
    if (!loaded->rsa && traits_of(loaded->scheme)->is_bls)
        fail("%s is for %s, and no image format has a number for BLS; 'ec_utils sign' and 'verify' "
             "keep the signature in a file of its own",
             loaded->name, loaded->scheme->name);
    return loaded;
}

static suite *suite_with_hash(const key *loaded, const char *hash, const arguments *args)
{
    suite *agreed = allocate(sizeof *agreed);
    const char *typed = args->value[OPT_CONTEXT];
    bool takes_oid = scheme_context_is_oid(loaded->scheme);
    span context = span_of_text(takes_oid ? "" : context_for(loaded->scheme, args));

    if (loaded->is_gost_2001 && !hash)
        fail(
            "%s is a GOST R 34.10-2001 key, whose hash, GOST R 34.11-94, no build of ecc99 has. If "
            "the other side uses Streebog with it, give --hash STREEBOG256",
            loaded->name);
    agreed->key = loaded;
    agreed->for_libecc_command = args->command->is_libecc;
    agreed->hash = choose_hash(hash, loaded->scheme, loaded->curve);
    agreed->oid_follows_hash = takes_oid && !(typed && *typed != '\0');
    if (takes_oid)
        context = agreed->oid_follows_hash ? own_oid_context(loaded->scheme, agreed->hash)
                                           : typed_oid_context(loaded->scheme, typed);
    agreed->params.hash = agreed->hash->hash;
    agreed->params.context = context.bytes;
    agreed->params.context_len = context.len;
    agreed->shape.curve = loaded->curve;
    agreed->shape.scheme = loaded->scheme;
    agreed->shape.size =
        ecc99_signature_size(loaded->curve->curve, loaded->scheme->algorithm, agreed->hash->hash);
    if (agreed->shape.size == 0)
        fail("%s: %s", suite_text(agreed), ecc99_status_text(ECC99_ERR_UNSUPPORTED));
    agreed->takes_digest = traits_of(loaded->scheme)->is_ecdsa || traits_of(loaded->scheme)->is_sm2;
    option_only_for(args, OPT_LOW_S, traits_of(loaded->scheme)->is_ecdsa, "ECDSA");
    return agreed;
}

const suite *suite_for(const key *loaded, const arguments *args)
{
    option_only_for(args, OPT_SHA, false, "MCUboot images");
    option_only_for(args, OPT_PURE, false, "MCUboot images");
    return suite_with_hash(loaded, args->value[OPT_HASH], args);
}

const suite *with_other_hash(const suite *agreed, const ecc99_hash_info *hash)
{
    suite *other = allocate(sizeof *other);

    *other = *agreed;
    other->hash = hash;
    other->params.hash = hash->hash;
    if (agreed->oid_follows_hash) {
        span context = own_oid_context(agreed->key->scheme, hash);

        other->params.context = context.bytes;
        other->params.context_len = context.len;
    }
    return other;
}

bool is_mcuboot_eddsa(const scheme *which)
{
    return scheme_suits_mcuboot(which) && !traits_of(which)->is_ecdsa;
}

/* The hash that --sha or --hash names, or null. */
static const char *mcuboot_hash_option(const arguments *args)
{
    const char *bits = args->value[OPT_SHA];

    options_exclude(args, OPT_SHA, OPT_HASH);
    return bits && strcmp(bits, "auto") != 0 ? format_text("SHA%s", bits) : args->value[OPT_HASH];
}

const suite *rsa_suite_for_mcuboot(const key *loaded, const arguments *args)
{
    suite *agreed = allocate(sizeof *agreed);

    option_only_for(args, OPT_PURE, false, "Ed25519");
    agreed->key = loaded;
    agreed->hash = hash_or_default(mcuboot_hash_option(args), "SHA256", "an MCUboot image");
    return agreed;
}

const suite *suite_for_mcuboot(const key *loaded, const arguments *args)
{
    const char *hash = mcuboot_hash_option(args);
    bool is_ed25519 = is_mcuboot_eddsa(loaded->scheme), is_pure = has_option(args, OPT_PURE);
    suite *agreed;

    if (is_pure && !is_ed25519)
        fail("a pure image (--pure) is only for Ed25519, and %s is for %s", loaded->name,
             loaded->scheme->name);
    if (!is_ed25519)
        return suite_with_hash(loaded, hash, args);

    agreed = suite_with_hash(loaded, is_pure ? hash : NULL, args);
    agreed->is_pure = is_pure;
    if (!is_pure) {
        agreed->hash = hash_or_default(hash, "SHA256", "an MCUboot image");
        agreed->takes_digest = agreed->digest_is_message = true;
    }
    return agreed;
}

void warn_if_weak(const ecc99_curve_info *curve, const ecc99_hash_info *hash)
{
    if (curve->flags & ECC99_CURVE_WEAK)
        warn_user("%s is weak: it has under 112 bits of security", curve->name);
    if (curve->flags & ECC99_CURVE_TEST_ONLY)
        warn_user("%s is a standard's example, for tests only", curve->name);
    if (hash && hash->flags & ECC99_HASH_WEAK)
        warn_user("%s is weak: an attacker may find two files with the same digest, and a "
                  "signature of one is valid for both",
                  hash->name);
}

const char *suite_text(const suite *agreed)
{
    return format_text("%s, %s, %s", agreed->key->scheme->name, agreed->key->curve->name,
                       agreed->hash->name);
}

const char *default_scheme_advice(const key *used)
{
    const char *general = general_default_traits(false)->name;

    if (used->names_scheme || used->is_bign_file || traits_of(used->scheme)->is_general_default ||
        !is_default_scheme(used->scheme, used->curve) || scheme_curve(used->scheme))
        return "";
    return format_text("; the default on this curve is %s, so an %s signature needs --scheme %s",
                       used->scheme->name, general, general);
}

void report_suite(const suite *agreed)
{
    report_string("key", NULL, agreed->key->name);
    report_string("curve", NULL, agreed->key->curve->name);
    report_string("scheme", NULL, agreed->key->scheme->name);
    report_string("hash", NULL, agreed->hash->name);
}

const char *mismatch_advice(const suite *agreed)
{
    const char *advice = traits_of(agreed->key->scheme)->mismatch_advice;

    return advice ? format_text("; %s", advice) : default_scheme_advice(agreed->key);
}

span parse_digest(const char *hex, const suite *agreed)
{
    if (!agreed->takes_digest)
        fail("%s needs the message itself, not --digest%s", agreed->key->scheme->name,
             default_scheme_advice(agreed->key));
    return parse_hex_digest(hex, agreed->hash);
}

span parse_hex_digest(const char *hex, const ecc99_hash_info *hash)
{
    size_t size = hash->hash->digest_size, len;
    const char *digits = begins_with_0x(hex) ? hex + 2 : hex;
    uint8_t *digest = allocate(size);

    if (strspn(digits, HEX_DIGITS) != strlen(digits))
        fail("--digest '%s' is not hexadecimal", hex);
    if (strlen(digits) != 2 * size)
        fail("--digest has %zu hex digits, but a %s digest has %zu; --hash names another hash",
             strlen(digits), hash->name, 2 * size);
    require(ecc99_hex_decode(digest, size, &len, digits, 2 * size), "read --digest");
    return span_of(digest, len);
}
