#include "ec_utils/files/sharing_record.h"

#include <string.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/files/wiped_memory.h"

#define SHARE_MARK "# ecc99 share:"
#define COMMITMENTS_MARK "# ecc99 commitments:"

/* Reads a field such as "threshold 3,". Returns 0 unless it is there with a number in range. */
static unsigned take_field(const char **text, const char *label)
{
    const char *digits = after_phrase(*text, label);
    uint32_t value;

    if (!digits || !scan_number(&value, &digits, 10, MAX_SHARES))
        return 0;
    *text = digits + (*digits == ',');
    return (unsigned)value;
}

static sharing_record read_record(const char *name, const char *fields, bool is_share)
{
    sharing_record found;

    found.index = is_share ? take_field(&fields, " index ") : 0;
    found.threshold = take_field(&fields, " threshold ");
    found.shares = take_field(&fields, " shares ");
    if ((is_share && found.index == 0) || found.index > found.shares || found.threshold < 2 ||
        found.threshold > found.shares)
        fail("%s has a damaged line; its form is '%s threshold 3, shares 5'", name,
             is_share ? SHARE_MARK " index 2," : COMMITMENTS_MARK);
    return found;
}

const sharing_record *sharing_record_in(const char *name, span file)
{
    sharing_record *first = NULL;

    for (const char *at = narrow_text(file); *at != '\0'; at++) {
        const char *of_share = after_phrase(at, SHARE_MARK);
        const char *fields = of_share ? of_share : after_phrase(at, COMMITMENTS_MARK);
        sharing_record found;

        if (!fields)
            continue;
        found = read_record(name, fields, of_share != NULL);
        if (!first)
            first = memcpy(allocate(sizeof found), &found, sizeof found);
        if (found.index != first->index || found.threshold != first->threshold ||
            found.shares != first->shares)
            fail("%s holds several parts of a sharing; give each a file of its own", name);
    }
    return first;
}

span with_sharing_record(span pem, const sharing_record *record)
{
    const char *start =
        record->index != 0 ? format_text(SHARE_MARK " index %u,", record->index) : COMMITMENTS_MARK;

    return span_of_text(format_text("%s threshold %u, shares %u\n%.*s", start, record->threshold,
                                    record->shares, (int)pem.len, (const char *)pem.bytes));
}
