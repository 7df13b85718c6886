/* The line ahead of the PEM that marks a file as part of a threshold sharing. It is one of:
 *
 *     # ecc99 share: index 2, threshold 3, shares 5
 *     # ecc99 commitments: threshold 3, shares 5 */
#ifndef EC_UTILS_FILES_SHARING_RECORD_H
#define EC_UTILS_FILES_SHARING_RECORD_H

#include "ec_utils/cli/typed_text.h"

/* split holds a file open for each share, and a process may be allowed as few as 256. */
#define MAX_SHARES 200

/* 2 <= threshold <= shares <= MAX_SHARES, and index <= shares. */
typedef struct {
    unsigned index; /* 0 for the commitments */
    unsigned threshold, shares;
} sharing_record;

/* Returns the file's record, or null if it has none. Fails if the record is damaged, or if the file
 * has different ones. name is the file's name, for messages. */
const sharing_record *sharing_record_in(const char *name, span file);

/* Returns the PEM text with the record as its first line. */
span with_sharing_record(span pem, const sharing_record *record);

#endif
