/* The back end of the BLS24 pairings, whose twists lie over Fp4. */
#include "pairing/pairing_internal.h"

#if ECC99_HAS_BLS24_PAIRING

#define FE_WORDS ECC99_PADDED_WORDS(ECC99_BLS24_PAIRING_BITS)
#include "fp/template/generic.h"

#define FQ_DEGREE 4
#include "pairing/template/extension.h"

#define PAIRING(name) ecc99_bls24_##name
#define FAMILY(pairing) ECC99_BLS
#define M_TWIST(pairing) ((pairing)->m_twist)
#define COMPRESSES(pairing) ((pairing)->compresses)
#define MAP_KIND(map) ECC99_MAP_SVDW
#include "pairing/template/pairing_backend.h"

#endif
