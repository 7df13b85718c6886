/* prove and check-proof: BLS proofs of possession. */
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/output.h"
#include "ec_utils/signing/possession.h"
#include "ec_utils/signing/signature_output.h"

static void run_prove(const arguments *args)
{
    const char *out = required_option(args, OPT_OUT);
    const key *owner = signature_key(args, required_option(args, OPT_KEY), WANT_PRIVATE);
    span proof = prove_possession(owner);
    signature_output wanted =
        signature_output_from(args, &suite_for(owner, args)->shape, SIGNATURE_RAW);

    warn_if_weak(owner->curve, NULL);
    wanted.rules.kind = OUTPUT_UNIQUE; /* a key has one proof, so another proof is another key's */
    output_save(out, wanted.rules, signature_file(&wanted, proof));
}

static void run_check_proof(const arguments *args)
{
    const char *proof = required_option(args, OPT_PROOF);
    const key *owner = signature_key(args, required_option(args, OPT_KEY), WANT_PUBLIC);
    const suite *agreed = suite_for(owner, args);
    ecc99_bls_signer admitted;

    report_suite(agreed);
    admit_with_proof(&admitted, agreed, proof);
    report_line("Proof of possession of %s OK", owner->name);
}

#define USE_POP_SCHEME {OPT_SCHEME, "S", "the scheme of a raw key: BLS_MINPK_POP or BLS_MINSIG_POP"}

static const option_use prove_options[] = {
    {OPT_KEY, "KEY", "the private key, for BLS_MINPK_POP or BLS_MINSIG_POP"},
    {OPT_OUT, "PROOF", "where the proof goes; publish it with the public key"},
    USE_BLS_FORMAT,
    USE_NAME,
    USE_CURVE,
    USE_KIND,
    USE_POP_SCHEME,
    USE_PASSIN,
    USE_FORCE,
    USE_END,
};

const command prove_command = {
    .name = "prove",
    .summary = "make a BLS key's proof of possession",
    .usage = "--key KEY --out PROOF [OPTION...]",
    .options = prove_options,
    .examples = "  ec_utils prove --key a.pem --out a.pop\n",
    .run = run_prove,
};

static const option_use check_options[] = {
    {OPT_KEY, "KEY", "the public key"},
    {OPT_PROOF, "PROOF", "the proof that 'ec_utils prove' made with the private key"},
    USE_CURVE,
    USE_KIND,
    USE_POP_SCHEME,
    USE_PASSIN,
    USE_JSON,
    USE_END,
};

const command check_proof_command = {
    .name = "check-proof",
    .summary = "check a BLS key's proof of possession",
    .usage = "--key KEY --proof PROOF [OPTION...]",
    .options = check_options,
    .examples = "  ec_utils check-proof --key a.pub --proof a.pop\n",
    .run = run_check_proof,
};
