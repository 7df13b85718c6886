/* Finding algorithms at run time. Using any of these calls links every algorithm that the library
 * was built with. */
#ifndef ECC99_ALGORITHM_LOOKUP_H
#define ECC99_ALGORITHM_LOOKUP_H

#include <ecc99/algorithm.h>

ECC99_BEGIN_DECLS

#define ECC99_ALGORITHM_SIGNS 1u  /* a signature scheme */
#define ECC99_ALGORITHM_AGREES 2u /* a key agreement */

typedef struct {
    ecc99_algorithm algorithm;
    const char *name;
    const char *aliases; /* separated by spaces; may be empty */
    uint8_t libecc_id;   /* its number in libecc's files, or 0 if it has none */
    uint8_t flags;
} ecc99_algorithm_info;

/* Each returns null if the build has no such algorithm. Indices run from 0 without gaps. In names,
 * case, '-' and '_' are ignored. */
const ecc99_algorithm_info *ecc99_algorithm_at(size_t index);
const ecc99_algorithm_info *ecc99_algorithm_describe(ecc99_algorithm algorithm);
const ecc99_algorithm_info *ecc99_algorithm_by_name(const char *name);

/* The algorithm itself, as other calls take it, or null if the build has none of that name. The
 * calls above return a record about an algorithm, which must never be passed in its place. */
ecc99_algorithm ecc99_algorithm_named(const char *name);

ECC99_END_DECLS

#endif
