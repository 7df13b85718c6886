/* SHA-3 (FIPS 202 section 6.1). */
#include "hash/keccak.h"

#if defined(ECC99_WITH_SHA3_224) || defined(ECC99_WITH_SHA3_256) ||                                \
    defined(ECC99_WITH_SHA3_384) || defined(ECC99_WITH_SHA3_512)

#define SUFFIX ECC99_SHA3_SUFFIX
#include "hash/sponge_hash.h"

#include "hash/generated/sha3_hashes.h"

#endif
