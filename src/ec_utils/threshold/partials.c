#include "ec_utils/threshold/partials.h"

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/threshold/sharing.h"

/* Returns the operand's index, and sets *path to what follows the colon. */
static uint32_t take_index(const char **path, const char *operand, const command *which)
{
    uint32_t index;

    *path = operand;
    if (!scan_number(&index, path, 10, UINT32_MAX) || *(*path)++ != ':' || **path == '\0')
        fail_usage(which, format_text("'%s' is not INDEX:FILE, such as 2:b.sig for a signature "
                                      "that share 2 made",
                                      operand));
    if (index == 0)
        fail("%s: no share has the index 0; shares count from 1", operand);
    return index;
}

/* Combining one partial signature by itself only checks that it is a point of the right group. */
static void require_point(const ecc99_bls_partial *partial, const char *name,
                          const signature_shape *shape)
{
    uint8_t ignored[ECC99_MAX_SIGNATURE_SIZE];
    size_t len;

    refuse_bad_point(BLS_CALL(ecc99_bls_combine(ignored, sizeof ignored, &len, shape->curve->curve,
                                                shape->scheme->algorithm, partial, 1)),
                     name, shape);
}

partials partials_read(const arguments *args, const signature_shape *shape)
{
    partials given = {.names = args->every[OPT_FILE], .count = args->count[OPT_FILE]};
    const char **paths = (const char **)allocate(given.count * sizeof *paths);

    if (given.count == 0)
        fail_usage(args->command, "combine needs the partial signatures, each as INDEX:FILE");
    if (given.count > MAX_SHARES)
        fail("combine takes at most %d partial signatures", MAX_SHARES);
    given.each = allocate(given.count * sizeof *given.each);
    for (size_t i = 0; i < given.count; i++) {
        given.each[i].index = take_index(&paths[i], given.names[i], args->command);
        for (size_t j = 0; j < i; j++) {
            if (given.each[j].index == given.each[i].index)
                fail("%s repeats the index of %s; each share counts only once", given.names[i],
                     given.names[j]);
        }
    }
    for (size_t i = 0; i < given.count; i++) {
        signature sig = signature_read(paths[i], shape, SIGNATURE_RAW);

        given.each[i].sig = sig.reading[0].bytes;
        given.each[i].sig_len = sig.reading[0].len;
        require_point(&given.each[i], sig.name, shape);
    }
    return given;
}

bool signs_message(span sig, const ecc99_public_key *signer, const suite *agreed, input *message)
{
    ecc99_verify_ctx stream;
    ecc99_status status = ecc99_verify_init(&stream, signer, &agreed->params, sig.bytes, sig.len);
    span piece;

    while (status == ECC99_OK && input_next(message, &piece))
        status = ecc99_verify_update(&stream, piece.bytes, piece.len);
    if (status == ECC99_OK)
        status = ecc99_verify_final(&stream);
    if (status != ECC99_ERR_SIGNATURE)
        require(status, "verify the signature");
    return status == ECC99_OK;
}

static span bytes_of(const ecc99_bls_partial *partial)
{
    return span_of(partial->sig, partial->sig_len);
}

static bool is_by_share(span sig, uint32_t index, const key *commitments, const suite *agreed,
                        input *message)
{
    input_rewind(message);
    return signs_message(sig, share_public_key(commitments, index), agreed, message);
}

/* Looks for the share that did make a bad partial signature. That reads the message once for each
 * share, so it is done for only one of them. */
static const char *likely_cause(const partials *given, size_t bad, const key *commitments,
                                const suite *agreed, input *message)
{
    for (unsigned index = 1; index <= commitments->sharing->shares; index++) {
        if (is_by_share(bytes_of(&given->each[bad]), index, commitments, agreed, message))
            return format_text("%s was made by share %u, so give it that index", given->names[bad],
                               index);
    }
    return format_text("no share of this sharing made %s for that file", given->names[bad]);
}

NEVER_RETURNS static void refuse_by_commitments(const partials *given, const key *commitments,
                                                const suite *agreed, input *message)
{
    const char *bad = "", *cause = NULL;
    size_t good = 0;

    report_array("bad_partials");
    for (size_t i = 0; i < given->count; i++) {
        const ecc99_bls_partial *partial = &given->each[i];

        if (is_by_share(bytes_of(partial), partial->index, commitments, agreed, message)) {
            good++;
            continue;
        }
        bad = append_item(bad, given->names[i]);
        report_element("bad_partials", NULL, without_withheld(given->names[i]));
        if (!cause)
            cause = likely_cause(given, i, commitments, agreed, message);
    }
    if (!cause)
        refuse("too few partial signatures: %zu, where this key needs %u", given->count,
               commitments->sharing->threshold);
    refuse("bad partial signature%s of %s: %s; %s. Good ones: %zu, where this key needs %u",
           given->count - good > 1 ? "s" : "", message->name, bad, cause, good,
           commitments->sharing->threshold);
}

void refuse_partials(const partials *given, const key *commitments, const suite *agreed,
                     input *message)
{
    if (commitments)
        refuse_by_commitments(given, commitments, agreed, message);
    for (size_t i = 0; i < given->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (same_bytes(bytes_of(&given->each[i]), bytes_of(&given->each[j])))
                refuse("%s and %s are the same signature, but each must be that of its own share",
                       given->names[j], given->names[i]);
        }
    }
    refuse("the combined signature does not match %s and the key in %s: the partial signatures are "
           "too few, an index is wrong, or one of them is for another file or key; --commitments "
           "tells which",
           message->name, agreed->key->name);
}
