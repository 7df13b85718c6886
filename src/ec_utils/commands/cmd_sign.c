/* sign, with options or with libecc's positional arguments. */
#include "ec_utils/cli/messages.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/signing/signature_output.h"
#include "ec_utils/signing/signer.h"
#include "ec_utils/threshold/sharing.h"

static void give_once(signer *signing, input *in)
{
    span piece;

    while (input_next(in, &piece))
        signer_update(signing, piece);
}

static void give_file(signer *signing, input *in)
{
    signer_name_input(signing, in);
    if (signing->needs_another_pass) {
        input_size(in); /* copies a pipe to a temporary file, so that it can be read twice */
        give_once(signing, in);
        signer_rewind(signing);
        input_rewind(in);
    }
    give_once(signing, in);
}

static void warn_if_partial(const key *used)
{
    if (is_share(used))
        warn_user("%s, so this signature is partial; 'ec_utils combine' takes it as %u:FILE, and "
                  "needs %u in all",
                  share_text(used), used->sharing->index, used->sharing->threshold);
}

static void run_sign(const arguments *args)
{
    bool has_digest = has_option(args, OPT_DIGEST);
    signature_output wanted;
    signer *signing;
    input *in = NULL;
    output *out;
    span sig;

    options_exclude(args, OPT_DIGEST, OPT_FILE);
    required_option(args, OPT_KEY);
    if (!has_digest)
        required_option(args, OPT_FILE);
    signing = signer_start(args, false);
    wanted = signature_output_from(args, &signing->suite->shape,
                                   args->command->is_libecc ? SIGNATURE_RAW : SIGNATURE_DER);
    if (has_digest)
        signer_set_digest(signing, parse_digest(args->value[OPT_DIGEST], signing->suite));
    else
        in = input_open(args->value[OPT_FILE]);
    out = signer_open_output(signing, wanted.rules);

    if (in)
        give_file(signing, in);
    sig = signer_finish(signing, in ? in->name : "the digest");
    if (out) {
        output_write(out, signature_file(&wanted, sig));
        output_commit();
        warn_if_partial(signing->suite->key);
    }
}

static const command libecc_sign_command = {
    .name = "sign",
    .summary = "sign a file; the signature is raw",
    .usage = "CURVE ALG HASH IN_FILE PRIVATE_KEY_BIN OUT_SIG [ADATA]",
    .options = (const option_use[]){USE_PASSIN, USE_FORCE, USE_END},
    .operands = (const option[]){OPT_CURVE, OPT_SCHEME, OPT_HASH, OPT_FILE, OPT_KEY, OPT_OUT,
                                 OPT_CONTEXT, OPT_END},
    .examples = "  ec_utils sign SECP256R1 ECDSA SHA256 app.bin my_private_key.bin app.sig\n",
    .run = run_sign,
    .is_libecc = true,
};

static const option_use options[] = {
    USE_SIGNING_KEY,
    {OPT_OUT, "SIG", "where the signature goes"},
    {OPT_FORMAT, "F",
     "der (default, if the scheme has it), raw, hex, base64, raw-hex, raw-base64 or c"},
    USE_NAME,
    {OPT_DIGEST, "HEX", "sign this digest in place of a file"},
    USE_CURVE,
    USE_KIND,
    USE_SCHEME,
    USE_HASH,
    USE_CONTEXT,
    USE_SIGNING,
    USE_FORCE,
    USE_END,
};

const command sign_command = {
    .name = "sign",
    .summary = "sign a file",
    .usage = "--key KEY --out SIG [OPTION...] FILE\n"
             "--key KEY --out SIG [OPTION...] --digest HEX",
    .options = options,
    .operands = (const option[]){OPT_FILE, OPT_END},
    .examples =
        "  ec_utils sign --key key.pem --out app.sig app.bin\n"
        "  ec_utils sign --key key.pem --scheme Ed25519ctx --context boot --out app.sig app.bin\n"
        "  ec_utils sign --key public.pem --print-digest app.bin\n"
        "  ec_utils sign --key public.pem --sig from_hsm.sig --out app.sig app.bin\n",
    .run = run_sign,
    .libecc_twin = &libecc_sign_command,
};
