/* split: deals the shares of a BLS key, for threshold signatures. */
#include <string.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/keys/key_output.h"
#include "ec_utils/passwords/encrypted_key.h"
#include "ec_utils/signing/possession.h"
#include "ec_utils/threshold/sharing.h"

typedef struct {
    const key *whole;
    sharing_record record;
    ecc99_private_key *shares;
    ecc99_public_key *commitments;
    const span *password; /* null for shares in the clear */
} sharing;

static sharing_record sizes_from(const arguments *args)
{
    uint32_t threshold, shares;

    required_option(args, OPT_THRESHOLD);
    required_option(args, OPT_SHARES);
    threshold = number_option(args, OPT_THRESHOLD, 0);
    shares = number_option(args, OPT_SHARES, 0);
    if (shares > MAX_SHARES)
        fail("--shares must be at most %d", MAX_SHARES);
    if (threshold < 2)
        fail("--threshold must be at least 2, or each share would be the whole key");
    if (threshold > shares)
        fail("--threshold is more than --shares, so even all the shares could not sign");
    return (sharing_record){.threshold = (unsigned)threshold, .shares = (unsigned)shares};
}

static const char *prefix_from(const arguments *args)
{
    const char *prefix = required_option(args, OPT_OUT);

    if (strcmp(prefix, "-") == 0 || *os_file_name(prefix) == '\0')
        fail("split writes several files, so --out is the start of their names, such as 'share' "
             "or 'folder/share'");
    return prefix;
}

static span share_file(const sharing *dealt, unsigned index)
{
    key *share = memcpy(allocate(sizeof *share), dealt->whole, sizeof *share);
    sharing_record record = dealt->record;
    span file;

    share->private_key = dealt->shares[index - 1];
    file = key_encode(share, true, dealt->password ? KEY_DER : KEY_PEM, 0);
    if (dealt->password)
        file = encrypt_key(file, *dealt->password, true);
    record.index = index;
    return with_sharing_record(file, &record);
}

static void write_commitments(output *out, const sharing *dealt)
{
    key commitment = {.curve = dealt->whole->curve, .scheme = dealt->whole->scheme};

    for (size_t j = 0; j < dealt->record.threshold; j++) {
        span block;

        commitment.public_key = dealt->commitments[j];
        block = key_encode(&commitment, false, KEY_PEM, 0);
        output_write(out, j == 0 ? with_sharing_record(block, &dealt->record) : block);
    }
}

static const char *share_path(const char *prefix, unsigned index)
{
    return format_text("%s_%u.pem", prefix, index);
}

/* Shares of an earlier, larger sharing look as if they belonged to this one. They are keys, so it
 * is for the user to delete them. */
static void warn_of_leftovers(const char *prefix, unsigned shares)
{
    const char *list = "";
    os_file_info info;

    for (unsigned index = shares + 1; index <= MAX_SHARES; index++) {
        if (os_describe_path(&info, share_path(prefix, index)) == 0)
            list = append_item(list, share_path(prefix, index));
    }
    if (*list != '\0')
        warn_user("these older files are no part of the new sharing: %s", list);
}

/* Writes all the files or none. Only the whole key can prove its possession, so the proof is made
 * now, before the user destroys that key. */
static void save(const sharing *dealt, const char *prefix, bool force)
{
    output_rules secret = {.kind = OUTPUT_NEW_KEY, .secret = true, .force = force};
    output_rules published = {.kind = OUTPUT_UNIQUE, .force = force};
    const char **paths = (const char **)allocate(dealt->record.shares * sizeof *paths);
    const char *commitments = format_text("%s.commitments", prefix);
    const char *proof =
        traits_of(dealt->whole->scheme)->needs_proofs ? format_text("%s.pop", prefix) : NULL;

    for (unsigned i = 0; i < dealt->record.shares; i++) {
        output *out;

        paths[i] = share_path(prefix, i + 1);
        out = output_open(paths[i], secret);
        output_write(out, share_file(dealt, i + 1));
    }
    write_commitments(output_open(commitments, published), dealt);
    if (proof)
        output_write(output_open(proof, published), prove_possession(dealt->whole));
    output_commit();

    for (unsigned i = 0; i < dealt->record.shares; i++)
        report_element("files", "secret share", without_withheld(paths[i]));
    report_string("commitments", "public commitments", without_withheld(commitments));
    if (proof)
        report_string("proof", "proof of possession", without_withheld(proof));
}

static void run_split(const arguments *args)
{
    const char *prefix = prefix_from(args);
    sharing dealt = {.record = sizes_from(args)};
    size_t count = dealt.record.shares, threshold = dealt.record.threshold;

    dealt.whole = signature_key(args, required_option(args, OPT_KEY), WANT_PRIVATE);
    require_sharable(dealt.whole);
    report_suite(suite_for(dealt.whole, args));
    warn_if_weak(dealt.whole->curve, NULL);
    dealt.password = output_password(dealt.whole, true, true, args);
    dealt.shares = allocate(count * sizeof *dealt.shares);
    dealt.commitments = allocate(threshold * sizeof *dealt.commitments);
    require(BLS_CALL(ecc99_bls_split(dealt.shares, count, dealt.commitments, threshold,
                                     &dealt.whole->private_key)),
            "split the key");
    save(&dealt, prefix, has_option(args, OPT_FORCE));
    warn_of_leftovers(prefix, dealt.record.shares);

    report_number("threshold", NULL, threshold);
    report_number("shares", NULL, count);
    report_boolean("encrypted", dealt.password != NULL);
    report_line("Any %zu of the %zu shares can sign. %s is unchanged, and can still sign alone.",
                threshold, count, dealt.whole->name);
}

static const option_use options[] = {
    {OPT_KEY, "KEY", "the private key, for a BLS _BASIC or _POP scheme"},
    {OPT_THRESHOLD, "T", "how many shares it takes to sign: at least 2"},
    {OPT_SHARES, "N", "how many shares to make: at most 200"},
    {OPT_OUT, "PREFIX",
     "names the files: PREFIX_1.pem etc., PREFIX.commitments and, for _POP, PREFIX.pop"},
    USE_CURVE,
    USE_KIND,
    USE_SCHEME,
    USE_PASSIN,
    {OPT_PASSOUT, "SOURCE", "encrypt the shares: env:VAR, file:PATH, fd:N, pass:TEXT or ask"},
    {OPT_UNENCRYPTED, NULL,
     "write an encrypted key's shares in the clear; default: keep its password"},
    USE_JSON,
    USE_FORCE_FOR_SECRET,
    USE_END,
};

const command split_command = {
    .name = "split",
    .summary = "split a BLS key into shares, of which any T can sign",
    .usage = "--key KEY --threshold T --shares N --out PREFIX [OPTION...]",
    .options = options,
    .examples = "  ec_utils split --key key.pem --threshold 3 --shares 5 --out share\n",
    .run = run_split,
};
