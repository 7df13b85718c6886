/* Keys and their tables as C source: the tool's own arrays and libecc's headers. */
#ifndef EC_UTILS_C_ARRAY_H
#define EC_UTILS_C_ARRAY_H

#include "ec_utils/text.h"

/* What the comment above one of the tool's arrays says. */
typedef struct {
    const char *curve, *scheme;
    bool is_private;
} c_array_label;

/* name may be null, for one made from the label. */
span c_array_write(const c_array_label *label, const char *name, span bytes);
span c_array_write_table(const c_array_label *label, const char *name, span bytes);
span c_array_write_libecc(const c_array_label *label, span bytes);

typedef struct {
    c_array_label label; /* its curve is null if there is none */
    span bytes;
    bool is_whole;  /* it has 0x.. bytes and nothing else, up to its closing brace */
    bool has_rival; /* the next array has the same size, as a second key would */
} c_array;

/* The array that the label names, or else the file's first. */
c_array c_array_read(span file);

#endif
