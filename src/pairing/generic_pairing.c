/* The back end of every BN or BLS12 pairing without a tuned field. */
#include "pairing/pairing_internal.h"

#if ECC99_HAS_GENERIC_PAIRING

#define FE_WORDS ECC99_PADDED_WORDS(ECC99_GENERIC_PAIRING_BITS)
#include "fp/template/generic.h"

#define XI(pairing) ((pairing)->xi)
#include "pairing/template/fp2.h"

#define PAIRING(name) ecc99_generic_##name
#define FAMILY(pairing) ((pairing)->family == ECC99_BN ? ECC99_BN : ECC99_BLS)
#define M_TWIST(pairing) ((pairing)->m_twist)
#define COMPRESSES(pairing) ((pairing)->compresses)
#define MAP_KIND(map) ((map)->kind)
#include "pairing/template/pairing_backend.h"

#endif
