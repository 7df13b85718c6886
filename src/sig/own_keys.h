/* The public keys that are not in SEC 1's encoding.
 *
 * Decoding sets the point of a key whose curve and algorithm are set, or says why it is refused.
 * Encoding writes at most ECC99_MAX_PUBLIC_KEY_SIZE bytes, and returns how many. */
#ifndef ECC99_SIG_OWN_KEYS_H
#define ECC99_SIG_OWN_KEYS_H

#include "sig/scheme.h"

ecc99_status ecc99_bip340_decode_key(ecc99_public_key *key, const uint8_t *bytes, size_t len);
size_t ecc99_bip340_encode_key(uint8_t *bytes, const ecc99_public_key *key);

ecc99_status ecc99_bls_decode_key(ecc99_public_key *key, const uint8_t *bytes, size_t len);
size_t ecc99_bls_encode_key(uint8_t *bytes, const ecc99_public_key *key);

ecc99_status ecc99_eddsa_decode_key(ecc99_public_key *key, const uint8_t *bytes, size_t len);
size_t ecc99_eddsa_encode_key(uint8_t *bytes, const ecc99_public_key *key);

ecc99_status ecc99_xdh_decode_key(ecc99_public_key *key, const uint8_t *bytes, size_t len);
size_t ecc99_xdh_encode_key(uint8_t *bytes, const ecc99_public_key *key);

#endif
