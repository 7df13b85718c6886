/* Decides which existing file an output may replace without --force. Only a file that is recognised
 * as an earlier output is replaced, so a key is safe even in a form that the tool does not know. */
#ifndef EC_UTILS_FILES_REPLACE_RULE_H
#define EC_UTILS_FILES_REPLACE_RULE_H

#include "ec_utils/os/os.h"

/* Every kind except OUTPUT_NEW_KEY replaces an empty file, and a file that already has the same
 * bytes. */
typedef enum {
    OUTPUT_UNIQUE,         /* nothing more: a converted key, a shared secret, a proof */
    OUTPUT_BARE,           /* a raw signature or digest: see is_earlier_bare_output */
    OUTPUT_DER_SIGNATURE,  /* this and the next four also replace an earlier one */
    OUTPUT_TEXT_SIGNATURE, /* in hex, base64 or C */
    OUTPUT_IMAGE,
    OUTPUT_MESSAGE, /* the signed part of an image, for an HSM */
    OUTPUT_TABLE,
    OUTPUT_PAYLOAD, /* also replaces a binary file that is larger than any key */
    OUTPUT_NEW_KEY  /* replaces nothing */
} output_kind;

/* The regular file that an output would replace. */
typedef struct {
    const char *path; /* with symbolic links resolved */
    os_file file;     /* open to read */
    uint64_t size;
} old_file;

/* For an old file that is not empty and differs from the output. Returns null if an output of that
 * kind may replace it. Otherwise returns the reason, worded to follow the file's name. raw_size is
 * the size of an OUTPUT_BARE, or of the raw form of a signature. */
const char *reason_to_keep(const old_file *old, output_kind kind, size_t raw_size);

#endif
