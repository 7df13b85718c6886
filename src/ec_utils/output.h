/* Writing files so that nothing is lost. "-" is standard output.
 *
 * Nothing reaches its destination before output_commit, and any trouble ends the program with a
 * message. Open the inputs first: an output that is one of them is refused. */
#ifndef EC_UTILS_OUTPUT_H
#define EC_UTILS_OUTPUT_H

#include <ecc99/curve.h>

#include "ec_utils/input.h"

typedef struct output output;

typedef struct {
    bool secret; /* only the owner may read it */
    bool force;  /* it may replace a key */

    /* What tells an earlier run's result from a raw private key. Each may be left out. */
    span contents;                      /* the bytes to come, if they are known */
    size_t raw_size;                    /* of this command's own raw output */
    const ecc99_curve *signature_curve; /* if that is a signature */
} output_rules;

output *output_open(const char *path, output_rules rules);
void output_write(output *out, span data);

/* Delivers all the open outputs, or none of those that are files. */
void output_commit(void);

/* Removes every trace of what was not committed. */
void output_discard(void);

/* The three steps for a single small output. */
void output_save(const char *path, output_rules rules, span contents);

/* Whether an output goes to standard output, which must then carry nothing else. */
bool output_takes_stdout(void);

#endif
