/* The partial signatures that combine is given, and finding out why they do not combine. */
#ifndef EC_UTILS_THRESHOLD_PARTIALS_H
#define EC_UTILS_THRESHOLD_PARTIALS_H

#include "ec_utils/signing/signing_suite.h"

typedef struct {
    ecc99_bls_partial *each;
    const char **names; /* each operand as it was typed, such as "4:b.sig" */
    size_t count;
} partials;

/* Reads the operands, each of the form INDEX:FILE. Fails for an index that is missing, zero or
 * repeated, and refuses a file that is no signature. */
partials partials_read(const arguments *args, const signature_shape *shape);

/* Whether sig is a signature of the rest of the message, under a key of the suite's scheme. */
bool signs_message(span sig, const ecc99_public_key *signer, const suite *agreed, input *message);

/* Refuses partials whose combination is not valid, and says why as far as that can be told.
 * commitments may be null. If it is not, input_size must have been called on the message. */
NEVER_RETURNS void refuse_partials(const partials *given, const key *commitments,
                                   const suite *agreed, input *message);

#endif
