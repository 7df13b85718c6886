/* verify, with options or with libecc's positional arguments. */
#include <string.h>

#include "ec_utils/certificates/rsa_verifier.h"
#include "ec_utils/certificates/verifying_key.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/input.h"
#include "ec_utils/signing/aggregate_verifier.h"
#include "ec_utils/signing/verifier.h"
#include "ec_utils/threshold/sharing.h"

static span check_against_file(const suite *agreed, const signature *sig, input *in)
{
    verifier *checking = verifier_start(agreed, sig);
    span piece;

    verifier_name_input(checking, in);
    while (verifier_is_undecided(checking) && input_next(in, &piece))
        verifier_update(checking, piece);
    return verifier_finish(checking, in->name);
}

static void verify_on_curve(const key *signer, const char *subject, const arguments *args)
{
    const suite *agreed = suite_for(signer, args);
    signature_format format;
    signature sig;
    input *in = NULL;
    span digest = {NULL, 0}, valid;

    option_only_for(args, OPT_PSS, false, "RSA keys");
    report_suite(agreed);
    if (is_share(signer))
        warn_user("%s, so only a partial signature can match it", share_text(signer));
    format = signature_format_named(args->value[OPT_FORMAT],
                                    args->command->is_libecc ? SIGNATURE_RAW : SIGNATURE_ANY,
                                    agreed->key->scheme);
    if (has_option(args, OPT_DIGEST))
        digest = parse_digest(args->value[OPT_DIGEST], agreed);
    else
        in = input_open(subject);
    if (args->command->is_libecc)
        announce_refusal_of(subject);
    sig = signature_read(args->value[OPT_SIG], &agreed->shape, format);

    valid = in ? check_against_file(agreed, &sig, in)
               : check_against_digest(agreed, &sig, digest, subject);
    if (has_option(args, OPT_LOW_S) &&
        memcmp(with_low_s(valid, &agreed->shape).bytes, valid.bytes, valid.len) != 0)
        refuse("%s: the signature has the larger s, which --low-s forbids", sig.name);
}

static void verify_one(const arguments *args)
{
    const char *key_path = required_option(args, OPT_KEY), *subject;
    const key *signer;

    required_option(args, OPT_SIG);
    subject = has_option(args, OPT_DIGEST) ? "the digest" : required_option(args, OPT_FILE);
    options_exclude(args, OPT_DIGEST, OPT_FILE);
    signer = message_verifying_key(args, key_path);
    if (has_option(args, OPT_FILE))
        report_string("file", NULL, without_withheld(subject));
    (signer->rsa ? verify_with_rsa : verify_on_curve)(signer, subject, args);
    print_verdict(subject, true);
}

static void run_verify(const arguments *args)
{
    static const option for_one_key[] = {OPT_PSS, OPT_ROOT, OPT_TIME, OPT_PURPOSE};
    bool is_aggregate =
        args->count[OPT_KEY] > 1 || args->count[OPT_FILE] > 1 || has_option(args, OPT_PROOF);

    for (size_t i = 0; i < COUNT_OF(for_one_key); i++)
        option_only_for(args, for_one_key[i], !is_aggregate, "one key and one file");
    if (is_aggregate)
        verify_aggregate(args);
    else
        verify_one(args);
}

static const command libecc_verify_command = {
    .name = "verify",
    .summary = "check a file's raw signature",
    .usage = "CURVE ALG HASH IN_FILE PUBLIC_KEY_BIN IN_SIG [ADATA]",
    .options = (const option_use[]){USE_PASSIN, USE_JSON, USE_END},
    .operands = (const option[]){OPT_CURVE, OPT_SCHEME, OPT_HASH, OPT_FILE, OPT_KEY, OPT_SIG,
                                 OPT_CONTEXT, OPT_END},
    .examples = "  ec_utils verify SECP256R1 ECDSA SHA256 app.bin my_public_key.bin app.sig\n",
    .run = run_verify,
    .is_libecc = true,
};

static const option_use options[] = {
    {OPT_KEY, "KEY", "the key, or its certificate and chain; for BLS, repeat it for each signer"},
    USE_ROOT,
    USE_TIME,
    USE_PURPOSE,
    {OPT_PROOF, "PROOF", "BLS _POP: each key's proof of possession, in the keys' order"},
    {OPT_SIG, "SIG", "the signature: binary, hex or base64"},
    {OPT_FORMAT, "F", "accept only der or only raw; default: either"},
    {OPT_DIGEST, "HEX", "check against this digest in place of a file"},
    USE_CURVE,
    USE_KIND,
    USE_SCHEME,
    USE_HASH,
    USE_CONTEXT,
    {OPT_LOW_S, NULL, "refuse an ECDSA s that is larger than n - s"},
    {OPT_PSS, NULL, "RSA: the padding is PSS; default: PKCS #1 v1.5"},
    USE_PASSIN,
    USE_JSON,
    USE_END,
};

const command verify_command = {
    .name = "verify",
    .summary = "check a file's signature",
    .usage = "--key KEY --sig SIG [OPTION...] FILE\n"
             "--key KEY --sig SIG [OPTION...] --digest HEX\n"
             "--key KEY [--proof PROOF] --key KEY [--proof PROOF]... --sig SIG FILE...",
    .options = options,
    .operands = (const option[]){OPT_FILE, OPT_END},
    .repeatable = (const option[]){OPT_KEY, OPT_ROOT, OPT_PROOF, OPT_FILE, OPT_END},
    .examples = "  ec_utils verify --key public.pem --sig app.sig app.bin\n"
                "  ec_utils verify --key public.raw --curve P-256 --sig app.sig - < app.bin\n"
                "  ec_utils verify --key a.pub --proof a.pop --key b.pub --proof b.pop --sig "
                "ab.sig app.bin\n"
                "  ec_utils verify --key a.pub --key b.pub --sig ab.sig from_a.bin from_b.bin\n",
    .run = run_verify,
    .libecc_twin = &libecc_verify_command,
};
