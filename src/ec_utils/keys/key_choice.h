/* Reads a key file, which must hold exactly one key. On any error, these functions print a message
 * and end the program. */
#ifndef EC_UTILS_KEYS_KEY_CHOICE_H
#define EC_UTILS_KEYS_KEY_CHOICE_H

#include "ec_utils/files/input.h"
#include "ec_utils/keys/key_decode.h"

/* The file may repeat its key, or hold both the private and the public key. It fails if the file
 * holds different keys, or if the key is under an #if that depends on the compiler's options. The
 * commitments of a threshold sharing count as one key: see threshold/sharing.h. */
key *key_parse(const char *name, span file, key_request request);

/* Like key_parse, for an input whose contents are in file. The input's mode helps to tell a raw
 * private key from a raw public one. */
key *key_parse_input(const input *in, span file, key_request request);

key *key_read(const char *path, key_request request);

#endif
