#include "ec_utils/keys/key_choice.h"

#include <string.h>

#include "ec_utils/cli/printable.h"
#include "ec_utils/files/pem_text.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/forms/byte_text.h"
#include "ec_utils/keys/key_detect.h"
#include "ec_utils/keys/key_errors.h"
#include "ec_utils/keys/key_output.h"
#include "ec_utils/keys/raw_key.h"

#define MAX_LISTED_KEYS 10

/* Removes from the list the C arrays that are not keys, such as a salt. If that would empty the
 * list, the first array stays, so that decoding it can report why it is not a key. */
static key_candidate *only_keys(key_candidate *all, const key_request *request)
{
    key_candidate *keys = NULL, **end = &keys;
    const key_candidate *labelled = NULL;
    bool has_label = false;

    for (const key_candidate *each = all; each; each = each->next)
        has_label |= each->label.curve != NULL;
    for (key_candidate *each = all; each; each = each->next) {
        bool may_be_raw_key = has_label ? labelled && labelled->bytes.len == each->bytes.len
                                        : fits_wanted_raw_key(each->bytes, request);

        if (each->label.curve)
            labelled = each;
        if (!each->is_array || each->label.curve || may_be_raw_key || is_encoded_key(each->bytes)) {
            *end = each;
            end = &each->next;
        }
    }
    if (!keys && all) {
        keys = all;
        end = &all->next;
    }
    *end = NULL;
    return keys;
}

/* What can be told about a candidate without decoding it. curve is null if it names no curve of
 * this build. */
typedef struct {
    const ecc99_curve_info *curve;
    const char *words;
    bool is_raw, is_encrypted;
} claim;

static claim claim_of(const key_candidate *candidate)
{
    claim found = {NULL, "a key that this build cannot read", false, false};
    bool is_private = candidate->label.is_private;
    ecc99_key_info info;
    ecc99_status status = ecc99_key_inspect(&info, candidate->bytes.bytes, candidate->bytes.len);

    if (candidate->stated) {
        found.curve = candidate->stated->problem ? NULL : candidate->stated->curve;
        is_private = candidate->stated->is_private;
    } else if (candidate->label.curve) {
        found.curve = ecc99_curve_by_name(candidate->label.curve);
    } else if (status == ECC99_OK) {
        found.curve = ecc99_curve_describe(info.curve);
        is_private = (info.form & ECC99_KEY_PRIVATE) != 0;
    } else if (status == ECC99_ERR_KEY_RSA) {
        found.words = "an RSA key";
    } else if (status == ECC99_ERR_KEY_ENCRYPTED) {
        found.words = "an encrypted key";
        found.is_encrypted = true;
    } else if (candidate->is_array && !begins_like_key_file(candidate->bytes)) {
        found.words = format_text("%zu raw bytes", candidate->bytes.len);
        found.is_raw = true;
    }
    if (found.curve)
        found.words =
            format_text("a %s key on %s", is_private ? "private" : "public", found.curve->name);
    return found;
}

NEVER_RETURNS static void fail_several(const char *name, const key_candidate *keys)
{
    const char *list = "";
    size_t count = 0;

    for (; keys; keys = keys->next) {
        if (++count <= MAX_LISTED_KEYS)
            list = format_text("%s\n  line %zu: %s%s%s", list, keys->line, claim_of(keys).words,
                               keys->condition ? ", depending on " : "",
                               keys->condition ? printable(keys->condition) : "");
    }
    if (count > MAX_LISTED_KEYS)
        list = format_text("%s\n  and %zu more", list, count - MAX_LISTED_KEYS);
    fail_with_lines(list + 1,
                    "%s holds several different keys; give each a file of its own:", name);
}

/* Whether two candidates differ, judged without decoding them. Decoding could fail with a message
 * about one key, and the user would not learn that there are several. */
static bool surely_differ(const key_candidate *one, const key_candidate *other,
                          const key_request *request)
{
    claim first = claim_of(one), second = claim_of(other);

    /* An encrypted key may come with its public key, which only decrypting can confirm. */
    if (first.is_encrypted || second.is_encrypted)
        return !first.curve && !second.curve;
    if (first.is_raw || second.is_raw)
        return !request->curve || !(first.is_raw || first.curve) ||
               !(second.is_raw || second.curve);
    return !first.curve || first.curve != second.curve;
}

static bool are_copies(const key_candidate *one, const key_candidate *other)
{
    const stated_key *a = one->stated, *b = other->stated;

    if (a || b)
        return a && b && !a->problem && !b->problem && a->curve == b->curve &&
               a->is_private == b->is_private && same_bytes(a->point, b->point) &&
               same_bytes(a->secret, b->secret);
    return same_bytes(one->bytes, other->bytes) && !other->label.curve;
}

static bool are_one_key(const key *one, const key *other)
{
    return one->curve == other->curve &&
           (one->scheme == other->scheme || !one->names_scheme || !other->names_scheme) &&
           same_bytes(key_encode(one, false, KEY_RAW, 0), key_encode(other, false, KEY_RAW, 0));
}

/* Returns the scheme that the file's scheme record names, or null. A file holds one key, so the
 * record applies to all its PEM blocks. */
static const scheme *recorded_scheme(const char *name, span file, const key_candidate *keys)
{
    const char *text = narrow_text(file), *first = next_scheme_record(&text), *another;

    if (!first)
        return NULL;
    while ((another = next_scheme_record(&text)) != NULL) {
        if (strcmp(another, first) != 0 && keys->next)
            fail_several(name, keys);
        if (strcmp(another, first) != 0)
            fail("%s records two schemes, %s and %s; delete one line", name, first, another);
    }
    if (!scheme_by_name(first))
        fail("%s is for scheme '%s', which this build lacks ('ec_utils list' shows all)", name,
             first);
    return scheme_by_name(first);
}

/* Decrypting is slow by design, so a file may ask for it only once. */
static bool has_several_encrypted(const key_candidate *keys)
{
    size_t count = 0;

    for (const key_candidate *each = keys; each; each = each->next)
        count += claim_of(each).is_encrypted && (each == keys || !are_copies(keys, each));
    return count > 1;
}

static key *choose_among(const char *name, span file, const key_candidate *keys,
                         key_request *request)
{
    const scheme *recorded = recorded_scheme(name, file, keys);
    bool is_certain = false;
    key *chosen;

    for (const key_candidate *other = keys->next; other; other = other->next) {
        if (!are_copies(keys, other) && surely_differ(keys, other, request))
            fail_several(name, keys);
    }
    if (keys->next && has_several_encrypted(keys))
        fail_several(name, keys);
    chosen = key_from_candidate(name, keys, recorded, request);
    for (const key_candidate *each = keys; each; each = each->next) {
        key *same = each == keys || are_copies(keys, each)
                        ? chosen
                        : key_from_candidate(name, each, recorded, request);

        if (same != chosen && !are_one_key(chosen, same))
            fail_several(name, keys);
        if (request->want == WANT_PRIVATE && !chosen->is_private)
            chosen = same;
        is_certain |= !each->condition;
    }
    if (!is_certain)
        fail("%s has its key under '%s', so the compiler may not see it; give the key a file of "
             "its own, or pipe in the output of 'cc -E -C' with your options",
             name, keys->condition);
    return chosen;
}

/* Each commitment is a public key. The first is that of the whole key, and stands for the file. */
static key *parse_commitments(const char *name, const key_candidate *keys, size_t threshold,
                              const key_request *request)
{
    ecc99_public_key *commitments = allocate(threshold * sizeof *commitments);
    key *first = NULL;
    size_t count = 0;

    for (const key_candidate *each = keys; each; each = each->next)
        count++;
    if (count != threshold)
        fail("%s should hold %zu commitments, but has %zu; is it cut short, or joined to another "
             "file?",
             name, threshold, count);
    for (size_t j = 0; j < threshold; j++, keys = keys->next) {
        key *each = claim_of(keys).curve ? key_from_candidate(name, keys, NULL, request) : NULL;

        if (j == 0)
            first = each;
        if (!each || each->is_private || each->curve != first->curve ||
            each->scheme != first->scheme)
            fail("%s: line %zu is no commitment: each must be a public key, all of one scheme and "
                 "of one curve that this build has",
                 name, keys->line);
        commitments[j] = each->public_key;
    }
    first->commitments = commitments;
    first->form = format_text("commitments, as %s", first->form);
    return first;
}

static key *parse_contents(const char *name, span file, key_request *request)
{
    const key_candidate *keys = NULL;
    const sharing_record *sharing;
    key *found;

    /* The search does not run in constant time on arbitrary bytes, so it is skipped for what may be
     * a raw private key. */
    if (!is_raw_key(file, request))
        keys = only_keys(find_key_candidates(file), request);
    if (!keys)
        return key_from_bytes(name, file, request);
    sharing = sharing_record_in(name, file);
    if (!sharing && keys->next && request->wants_commitments)
        fail("%s lacks the line that marks commitments; copy the whole file, whose first line is "
             "such as '# ecc99 commitments: threshold 3, shares 5'",
             name);
    found = sharing && sharing->index == 0
                ? parse_commitments(name, keys, sharing->threshold, request)
                : choose_among(name, file, keys, request);
    found->sharing = sharing;
    return found;
}

key *key_parse(const char *name, span file, key_request request)
{
    byte_text text = {file, NULL, false};
    key *result;

    if (file.len == 0)
        fail("%s is empty", name);
    if (!is_raw_key(file, &request))
        text = byte_text_in(file);
    if (text.is_odd_hex)
        fail("%s " ODD_HEX_TEXT, name);
    request.text_encoding = text.encoding;
    result = parse_contents(name, text.bytes, &request);
    if (text.encoding)
        result->form = format_text("%s, in %s", result->form, text.encoding);
    if (!result->is_private && !result->rsa && request.want == WANT_PRIVATE)
        require_key(ECC99_ERR_KEY_IS_PUBLIC, name);
    return result;
}

key *key_parse_input(const input *in, span file, key_request request)
{
    request.readers = input_readers(in);
    return key_parse(in->name, file, request);
}

key *key_read(const char *path, key_request request)
{
    input *in = input_open(path);

    return key_parse_input(in, input_read_small(in, "a key"), request);
}
