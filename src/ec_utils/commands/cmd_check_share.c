/* check-share: checks a share of a BLS key against the dealer's commitments. */
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/keys/raw_key.h"
#include "ec_utils/signing/signing_suite.h"
#include "ec_utils/threshold/sharing.h"

static bool has_index(const key *share, unsigned index, const key *commitments)
{
    ecc99_status status = BLS_CALL(ecc99_bls_check_share(
        &share->private_key, index, commitments->commitments, commitments->sharing->threshold));

    if (status != ECC99_ERR_SHARE)
        require(status, "check the share");
    return status == ECC99_OK;
}

/* The index at which the share fits the commitments, or 0. A share that was converted from PEM no
 * longer records its index, so each is tried. */
static unsigned fitting_index(const key *share, const key *commitments)
{
    if (is_share(share) && has_index(share, share->sharing->index, commitments))
        return share->sharing->index;
    for (unsigned index = 1; index <= commitments->sharing->shares; index++) {
        if (has_index(share, index, commitments))
            return index;
    }
    return 0;
}

static void run_check_share(const arguments *args)
{
    const char *path = required_option(args, OPT_KEY);
    const key *commitments = read_commitments(args);
    const key *share = signature_key(args, path, WANT_PRIVATE);
    span whole = raw_public_key(&commitments->public_key);
    unsigned index;

    require_same_suite(commitments, share);
    report_suite(suite_for(share, args));
    index = fitting_index(share, commitments);
    if (index == 0 && same_bytes(raw_public_key(&share->public_key), whole))
        refuse("%s is the whole key, and not a share of it", share->name);
    if (index == 0)
        refuse("%s does not match the commitments in %s: it is of another sharing, or the dealer "
               "made it wrongly",
               share->name, commitments->name);
    if (is_share(share) && index != share->sharing->index)
        refuse("%s says that it is share %u, but it is share %u", share->name,
               share->sharing->index, index);
    if (is_share(share) && (share->sharing->threshold != commitments->sharing->threshold ||
                            share->sharing->shares != commitments->sharing->shares))
        refuse("%s says that %u of %u shares can sign, but %s says %u of %u", share->name,
               share->sharing->threshold, share->sharing->shares, commitments->name,
               commitments->sharing->threshold, commitments->sharing->shares);

    report_line("Share check of %s OK", share->name);
    report_number("index", "index of this share", index);
    report_sharing(commitments);
    report_string("public_key", "public key of the whole key", hex_of(whole));
}

static const option_use options[] = {
    {OPT_KEY, "SHARE", "the share"},
    {OPT_COMMITMENTS, "FILE", "the commitments from 'ec_utils split'; all holders need the same"},
    USE_CURVE,
    USE_KIND,
    USE_SCHEME,
    USE_PASSIN,
    USE_JSON,
    USE_END,
};

const command check_share_command = {
    .name = "check-share",
    .summary = "check a share of a BLS key against the commitments",
    .usage = "--key SHARE --commitments FILE [OPTION...]",
    .options = options,
    .examples = "  ec_utils check-share --key share_2.pem --commitments share.commitments\n",
    .run = run_check_share,
};
