/* Finding hashes at run time. Using any of these calls links every hash that the library was built
 * with. */
#ifndef ECC99_HASH_LOOKUP_H
#define ECC99_HASH_LOOKUP_H

#include <ecc99/hash.h>

ECC99_BEGIN_DECLS

#define ECC99_HASH_WEAK 1u /* finding a collision takes fewer than 2^112 steps */

/* A constant record, as the calls below return it. */
typedef struct {
    const ecc99_hash *hash;
    const char *name;
    const char *aliases; /* separated by spaces; may be empty */
    uint8_t libecc_id;   /* its number in libecc's files, or 0 if it has none */
    uint8_t flags;       /* ECC99_HASH_WEAK or 0 */
} ecc99_hash_info;

/* Each returns null if the build has no such hash. Indices run from 0 without gaps. Names ignore
 * case, '-' and '_'. */
const ecc99_hash_info *ecc99_hash_at(size_t index);
const ecc99_hash_info *ecc99_hash_describe(const ecc99_hash *hash);
const ecc99_hash_info *ecc99_hash_by_name(const char *name);
const ecc99_hash_info *ecc99_hash_by_libecc_id(unsigned id);

/* The hash itself, as other calls take it, or null if the build has none of that name. The calls
 * above return a record about a hash, which must never be passed in its place. */
const ecc99_hash *ecc99_hash_named(const char *name);

ECC99_END_DECLS

#endif
