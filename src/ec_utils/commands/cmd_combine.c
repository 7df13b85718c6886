/* combine: makes a threshold signature from the partial signatures of shares. */
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/keys/raw_key.h"
#include "ec_utils/signing/signature_output.h"
#include "ec_utils/threshold/partials.h"
#include "ec_utils/threshold/sharing.h"

/* The commitments from --commitments, or from --key if that is their file. Otherwise null. */
static const key *commitments_for(const key *whole, const arguments *args)
{
    const key *found;

    if (!has_option(args, OPT_COMMITMENTS))
        return whole->commitments ? whole : NULL;
    found = read_commitments(args);
    require_same_suite(found, whole);
    if (!same_bytes(raw_public_key(&found->public_key), raw_public_key(&whole->public_key)))
        fail("%s has the commitments of another key than the one in %s", found->name, whole->name);
    return found;
}

static span combined(const partials *given, const signature_shape *shape)
{
    uint8_t *sig = allocate(shape->size);
    size_t len = 0;

    require(BLS_CALL(ecc99_bls_combine(sig, shape->size, &len, shape->curve->curve,
                                       shape->scheme->algorithm, given->each, given->count)),
            "combine the signatures");
    return span_of(sig, len);
}

static void run_combine(const arguments *args)
{
    const char *out_path = required_option(args, OPT_OUT);
    const char *message_path = required_option(args, OPT_MESSAGE);
    const key *whole = signature_key(args, required_option(args, OPT_KEY), WANT_PUBLIC);
    const key *commitments;
    const suite *agreed;
    signature_output wanted;
    partials given;
    input *message;
    output *out;
    span sig;

    require_sharable(whole);
    commitments = commitments_for(whole, args);
    agreed = suite_for(whole, args);
    report_suite(agreed);
    report_string("file", NULL, without_withheld(message_path));
    wanted = signature_output_from(args, &agreed->shape, SIGNATURE_RAW);
    given = partials_read(args, &agreed->shape);
    message = input_open(message_path);
    out = output_open(out_path, wanted.rules);
    if (report_is_json() && output_takes_stdout())
        fail("--json needs standard output, so --out must name a file");
    if (commitments)
        input_size(message); /* copies a pipe, since finding a bad partial reads it again */

    sig = combined(&given, &agreed->shape);
    if (!signs_message(sig, &whole->public_key, agreed, message))
        refuse_partials(&given, commitments, agreed, message);
    output_write(out, signature_file(&wanted, sig));
    output_commit();
}

static const option_use options[] = {
    {OPT_KEY, "PUBLIC", "the whole key's public key, or the commitments"},
    {OPT_MESSAGE, "FILE", "the file that the shares signed; the result is verified against it"},
    {OPT_OUT, "SIG", "where the signature goes"},
    {OPT_COMMITMENTS, "FILE", "the commitments from 'ec_utils split', to name a bad signature"},
    USE_BLS_FORMAT,
    USE_NAME,
    USE_CURVE,
    USE_KIND,
    USE_SCHEME,
    USE_PASSIN,
    USE_JSON,
    USE_FORCE,
    USE_END,
};

const command combine_command = {
    .name = "combine",
    .summary = "make one BLS signature from those of enough shares",
    .usage = "--key PUBLIC --message FILE --out SIG [OPTION...] INDEX:SIG...",
    .options = options,
    .operands = (const option[]){OPT_FILE, OPT_END},
    .repeatable = (const option[]){OPT_FILE, OPT_END},
    .examples = "  ec_utils combine --key public.pem --message app.bin --out app.sig 1:a.sig "
                "4:b.sig 5:c.sig\n"
                "  ec_utils combine --key share.commitments --message app.bin --out app.sig "
                "2:a.sig 3:b.sig\n",
    .run = run_combine,
};
