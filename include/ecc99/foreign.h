/* For callers that cannot read the C headers, such as a test bench that loads a DLL. */
#ifndef ECC99_FOREIGN_H
#define ECC99_FOREIGN_H

#include <ecc99/base.h>

ECC99_BEGIN_DECLS

/* ECC99_VERSION, as it was when the library was built. */
const char *ecc99_version(void);

/* A size in bytes, in this build of the library. name is that of a struct in the public headers,
 * such as "ecc99_private_key", or of a macro such as "ECC99_MAX_SIGNATURE_SIZE". Case, '-' and '_'
 * are ignored. Returns 0 for any other name, and for null. No struct needs more alignment than a
 * uint64_t or a pointer does. */
size_t ecc99_size_of(const char *name);

ECC99_END_DECLS

#endif
