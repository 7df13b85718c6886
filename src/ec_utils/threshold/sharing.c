#include "ec_utils/threshold/sharing.h"

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/keys/key_choice.h"

bool is_share(const key *loaded)
{
    return loaded->sharing && loaded->sharing->index != 0;
}

const char *share_text(const key *share)
{
    return format_text("%s is %sshare %u of %u, and not the whole key", share->name,
                       share->is_private ? "" : "the public key of ", share->sharing->index,
                       share->sharing->shares);
}

void report_sharing(const key *loaded)
{
    if (!loaded->sharing)
        return;
    if (is_share(loaded))
        report_number("index", "index of this share", loaded->sharing->index);
    report_number("threshold", "threshold", loaded->sharing->threshold);
    report_number("shares", "shares", loaded->sharing->shares);
}

void require_sharable(const key *loaded)
{
    const scheme_traits *traits = traits_of(loaded->scheme);

    if (!traits->is_bls)
        fail("%s is for %s, but only BLS has threshold signatures; 'ec_utils keygen --curve "
             "BLS12-381 --scheme BLS_MINSIG_BASIC' makes such a key",
             loaded->name, loaded->scheme->name);
    if (!traits->needs_proofs && !traits->needs_distinct_messages)
        fail("%s is for %s, in which each share would sign its own public key too, so their "
             "signatures cannot be combined; use a _BASIC or _POP scheme",
             loaded->name, loaded->scheme->name);
    if (is_share(loaded))
        fail("%s, which is needed here", share_text(loaded));
}

const key *read_commitments(const arguments *args)
{
    key_request request = key_request_from(args, WANT_PUBLIC, ECC99_ALGORITHM_SIGNS);
    const key *loaded;

    request.want = WANT_PUBLIC; /* --kind describes --key */
    request.wants_commitments = true;
    loaded = key_read(required_option(args, OPT_COMMITMENTS), request);
    if (!loaded->commitments)
        fail("%s is a single key, and not the commitments that 'ec_utils split' writes",
             loaded->name);
    require_sharable(loaded);
    return loaded;
}

void require_same_suite(const key *commitments, const key *other)
{
    if (commitments->curve != other->curve || commitments->scheme != other->scheme)
        fail("%s is for %s on %s, but %s for %s on %s", commitments->name,
             commitments->scheme->name, commitments->curve->name, other->name, other->scheme->name,
             other->curve->name);
}

const ecc99_public_key *share_public_key(const key *commitments, uint32_t index)
{
    ecc99_public_key *found = allocate(sizeof *found);

    require(BLS_CALL(ecc99_bls_share_public_key(found, index, commitments->commitments,
                                                commitments->sharing->threshold)),
            "compute a share's public key");
    return found;
}
