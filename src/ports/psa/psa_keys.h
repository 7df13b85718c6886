/* Turning the bytes of a PSA key into the library's objects. */
#ifndef ECC99_PORTS_PSA_KEYS_H
#define ECC99_PORTS_PSA_KEYS_H

#include "psa_names.h"

#include <ecc99/keys.h>

/* A key as the core passes it, and the scheme to use it with. If scheme is null, the driver does
 * not support the operation, and curve may be null too. */
typedef struct {
    const ecc99_psa_curve *curve;
    ecc99_algorithm scheme;
    psa_key_type_t type;
    const uint8_t *bytes;
    size_t length;
} ecc99_psa_key;

/* With PSA_ALG_NONE, it chooses any scheme of the curve. */
void ecc99_psa_describe_key(ecc99_psa_key *key, const psa_key_attributes_t *attributes,
                            const uint8_t *bytes, size_t length, psa_algorithm_t alg);

/* Both need a key with a scheme, and validate it. The first fails for a public key, and its caller
 * wipes the result. The second takes a private key too, and derives the public one. */
ECC99_MUST_CHECK ecc99_status ecc99_psa_load_private(ecc99_private_key *loaded,
                                                     const ecc99_psa_key *key);
ECC99_MUST_CHECK ecc99_status ecc99_psa_load_public(ecc99_public_key *loaded,
                                                    const ecc99_psa_key *key);

#endif
