/* Keys that are part of a threshold sharing: shares, and the commitments. A file of commitments
 * reads as the whole key's public key, with the member commitments set. On any error, these
 * functions print a message and end the program. */
#ifndef EC_UTILS_THRESHOLD_SHARING_H
#define EC_UTILS_THRESHOLD_SHARING_H

#include "ec_utils/keys/key_decode.h"

/* Whether the key's file says that it is a share, or the public key of one. */
bool is_share(const key *loaded);

/* Such as "share_2.pem is share 2 of 5, and not the whole key". */
const char *share_text(const key *share);

/* States the index, the threshold and the number of shares, if the key's file has them. */
void report_sharing(const key *loaded);

/* Fails unless the key is a whole one, of a scheme whose keys can be shared. */
void require_sharable(const key *loaded);

/* Reads the file that --commitments names. */
const key *read_commitments(const arguments *args);

/* Fails unless the other key has the curve and the scheme of the commitments. */
void require_same_suite(const key *commitments, const key *other);

/* Computes the public key of the share with this index, which is not 0. */
const ecc99_public_key *share_public_key(const key *commitments, uint32_t index);

#endif
