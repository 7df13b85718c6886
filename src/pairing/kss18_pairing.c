/* The back end of the KSS18 pairings, whose twists lie over Fp3. */
#include "pairing/pairing_internal.h"

#if ECC99_HAS_KSS18_PAIRING

#define FE_WORDS ECC99_PADDED_WORDS(ECC99_KSS18_PAIRING_BITS)
#include "fp/template/generic.h"

#define FQ_DEGREE 3
#include "pairing/template/extension.h"

#define PAIRING(name) ecc99_kss18_##name
#define FAMILY(pairing) ECC99_KSS18
#define M_TWIST(pairing) ((pairing)->m_twist)
#define COMPRESSES(pairing) ((pairing)->compresses)
#define MAP_KIND(map) ECC99_MAP_SVDW
#include "pairing/template/pairing_backend.h"

#endif
