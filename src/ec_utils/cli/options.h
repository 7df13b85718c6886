/* Parsing the command line. Each command lists its options once, and both the parser and --help
 * read that list. */
#ifndef EC_UTILS_CLI_OPTIONS_H
#define EC_UTILS_CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ec_utils/cli/attributes.h"

/* A message quotes an unknown option only up to one of these, since a secret may follow. */
#define OPTION_NAME_ENDS "=:"

typedef enum {
    OPT_END,  /* ends a list */
    OPT_FILE, /* the input file, which is given without an option's name */
    OPT_ALIGN,
    OPT_ALLOW_TRAILING,
    OPT_AS_IS,
    OPT_BOOT_RECORD,
    OPT_CA,
    OPT_CID,
    OPT_CLEAR,
    OPT_COMMITMENTS,
    OPT_COMPRESSED,
    OPT_COMPRESSION,
    OPT_CONFIRM,
    OPT_CONTEXT,
    OPT_CURVE,
    OPT_CUSTOM_TLV,
    OPT_CUSTOM_TLV_FILE,
    OPT_DAYS,
    OPT_DECRYPT,
    OPT_DEPENDENCIES,
    OPT_DETERMINISTIC,
    OPT_DIGEST,
    OPT_DIGEST_OUT,
    OPT_ENCRYPT,
    OPT_ENCRYPT_KEYLEN,
    OPT_ENDIAN,
    OPT_ERASED_VAL,
    OPT_EXTRACT,
    OPT_FORCE,
    OPT_FORMAT,
    OPT_FULL_KEY,
    OPT_HASH,
    OPT_HEADER_SIZE,
    OPT_HEX_ADDR,
    OPT_HMAC_SHA,
    OPT_ISSUER,
    OPT_JSON,
    OPT_KEY,
    OPT_KIND,
    OPT_LOAD_ADDR,
    OPT_LOW_S,
    OPT_MAX_ALIGN,
    OPT_MAX_SECTORS,
    OPT_MESSAGE,
    OPT_MESSAGE_OUT,
    OPT_MIN_SECURITY_COUNTER,
    OPT_MIN_VERSION,
    OPT_NAME,
    OPT_NON_BOOTABLE,
    OPT_OUT,
    OPT_OVERWRITE_ONLY,
    OPT_PAD,
    OPT_PAD_HEADER,
    OPT_PAD_SIG,
    OPT_PASSIN,
    OPT_PASSOUT,
    OPT_PATH_LENGTH,
    OPT_PEER,
    OPT_PRINT_DIGEST,
    OPT_PROOF,
    OPT_PSS,
    OPT_PUBLIC_KEY_FORMAT,
    OPT_PURE,
    OPT_PURPOSE,
    OPT_REQUEST,
    OPT_RESERVED_HEADER,
    OPT_ROM_FIXED,
    OPT_ROOT,
    OPT_SAN,
    OPT_SAVE_ENCTLV,
    OPT_SCHEME,
    OPT_SEC1,
    OPT_SECURITY_COUNTER,
    OPT_SHA,
    OPT_SHARES,
    OPT_SIG,
    OPT_SLOT_SIZE,
    OPT_SUBJECT,
    OPT_TEST,
    OPT_THRESHOLD,
    OPT_TIME,
    OPT_TYPE,
    OPT_UNENCRYPTED,
    OPT_VERSION,
    OPT_VID,
    OPT_WIDTH,
    OPTION_COUNT
} option;

typedef struct {
    option id;

    /* The value's placeholder in --help; null for a flag. If it is two words, the option takes two
     * values, and must be repeatable. */
    const char *value;
    const char *help;
} option_use;

typedef struct arguments arguments;

/* Each operand (an argument without an option's name) is stored as the value of an option. That
 * lets libecc's positional commands share their code with the other commands. */
typedef struct command {
    const char *name;
    const char *summary;
    const char *usage; /* the arguments, with one line for each way to call the command */
    const option_use *options;
    const option *operands;
    const char *examples;
    void (*run)(const arguments *args);
    bool is_libecc;                    /* needs all its operands, except a final OPT_CONTEXT */
    const option *repeatable;          /* may be null; a repeatable operand takes all that remain */
    const struct command *libecc_twin; /* libecc's command of the same name, or null */
} command;

struct arguments {
    const command *command;
    const char *value[OPTION_COUNT];  /* null if absent; empty for a flag that is present */
    const char **every[OPTION_COUNT]; /* all the values of an option, in order */
    size_t count[OPTION_COUNT];
};

/* Parses the arguments that follow the command's name, and fails if they do not fit the command.
 * words ends with a null pointer. */
arguments *parse_arguments(const command *which, char **words);

/* Whether word is --help or -h. It may be null. */
bool is_help_option(const char *word);

/* The option as the user types it, such as "--key". */
const char *option_name(option id);

bool has_option(const arguments *args, option id);

/* The option's value. Fails if the option is absent. */
const char *required_option(const arguments *args, option id);

uint32_t number_option(const arguments *args, option id, uint32_t fallback);

/* These fail if, in turn: both options are given; one is given without other; the option is given
 * although applies is false. The last prints "OPTION is only for WHAT". */
void options_exclude(const arguments *args, option one, option other);
void option_needs(const arguments *args, option one, option other);
void option_only_for(const arguments *args, option id, bool applies, const char *what);

/* Fails with the message and the command's usage. */
NEVER_RETURNS void fail_usage(const command *which, const char *message);

#endif
