/* Reading a key in any form. Any trouble ends the program with a message that names the file. */
#ifndef EC_UTILS_KEY_READ_H
#define EC_UTILS_KEY_READ_H

#include "ec_utils/names.h"
#include "ec_utils/options.h"
#include "ec_utils/text.h"

typedef struct {
    const char *name; /* of its file */
    const char *form; /* how it was stored, in words */
    const ecc99_curve_info *curve;
    const scheme *scheme;
    bool names_scheme;   /* the file itself says which */
    bool guesses_scheme; /* the file only rules out the default */
    bool is_private;
    ecc99_private_key private_key;
    ecc99_public_key public_key; /* of a private key too */
} key;

typedef enum {
    WANT_PRIVATE,
    WANT_PUBLIC, /* a private key serves, unless it is raw */
    WANT_EITHER
} key_want;

typedef struct {
    key_want want;
    unsigned use;                  /* see defaults.h */
    const ecc99_curve_info *curve; /* null if any will do */
    const scheme *scheme;          /* likewise */
    bool for_libecc_command;
} key_request;

/* What --curve and --scheme ask for. libecc's commands take no raw key, because one of its files
 * that is cut short could pass for one. */
key_request key_request_from(const arguments *args, key_want want, unsigned use);

key *key_read(const char *path, key_request request);
key *key_parse(const char *name, span file, key_request request);

#endif
