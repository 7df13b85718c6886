/* The ecc99_hash objects of hash/functions/belt.c, which includes this file.
 * Written by scripts/generate.py; do not edit. */
#include "hash/generated/hash_ids.h"

#ifdef ECC99_WITH_BELT_HASH
static void ecc99_belt_hash_init(ecc99_hash_state *state)
{
    init(state, belt_hash_start, sizeof belt_hash_start);
}

static void ecc99_belt_hash_final(uint8_t *digest, ecc99_hash_state *state)
{
    final(digest, 32, state);
}

const ecc99_hash ecc99_belt_hash = {
    32, 32, ecc99_belt_hash_init, update, ecc99_belt_hash_final, NULL,
    &ecc99_belt_hash, ECC99_HASH_ID_belt_hash,
};
#endif
