/* Expands the sets of config.h into one ECC99_WITH_ macro for each curve, hash, scheme and
 * cipher. */
#ifndef ECC99_SELECTION_H
#define ECC99_SELECTION_H

#include <ecc99/config.h>

/* config.h may leave these two options out, and they are then off. */
#ifndef ECC99_HARDENED
#define ECC99_HARDENED 0
#endif
#ifndef ECC99_VERIFY_ONLY
#define ECC99_VERIFY_ONLY 0
#endif

#if ECC99_VERIFY_ONLY && ECC99_BLINDING
#error "ecc99: VERIFY_ONLY=1 leaves no secret operation for BLINDING=1 to randomise"
#endif

#include <ecc99/generated/cipher_selection.h>
#include <ecc99/generated/curve_selection.h>
#include <ecc99/generated/hash_selection.h>

/* Included last, because the schemes depend on the selected curves and hashes. */
#include <ecc99/generated/scheme_selection.h>

#endif
