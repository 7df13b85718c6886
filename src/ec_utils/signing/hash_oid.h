/* The context of the schemes that sign their hash's OID, as BIGN does. */
#ifndef EC_UTILS_SIGNING_HASH_OID_H
#define EC_UTILS_SIGNING_HASH_OID_H

#include "ec_utils/signing/schemes.h"

/* The DER contents of an OID such as "1.2.840". They are empty if text is no such OID, or has a
 * number that does not fit 32 bits. */
span dotted_oid(const char *text);

/* The DER of the hash's own OID. Fails if the hash has none. */
span own_oid_context(const scheme *which, const ecc99_hash_info *hash);

/* The DER of an OID that the user gave as the context. Fails if it is none, or is too long. */
span typed_oid_context(const scheme *which, const char *dotted);

#endif
