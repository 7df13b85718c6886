/* The ecc99_hash objects of hash/functions/bash.c, which includes this file.
 * Written by scripts/generate.py; do not edit. */
#include "hash/generated/hash_ids.h"

#ifdef ECC99_WITH_BASH224
static void ecc99_bash224_init(ecc99_hash_state *state)
{
    init(state, 28, 136);
}

static void ecc99_bash224_final(uint8_t *digest, ecc99_hash_state *state)
{
    final(digest, 28, state);
}

const ecc99_hash ecc99_bash224 = {
    28, 136, ecc99_bash224_init, update, ecc99_bash224_final, NULL,
    &ecc99_bash224, ECC99_HASH_ID_bash224,
};
#endif

#ifdef ECC99_WITH_BASH256
static void ecc99_bash256_init(ecc99_hash_state *state)
{
    init(state, 32, 128);
}

static void ecc99_bash256_final(uint8_t *digest, ecc99_hash_state *state)
{
    final(digest, 32, state);
}

const ecc99_hash ecc99_bash256 = {
    32, 128, ecc99_bash256_init, update, ecc99_bash256_final, NULL,
    &ecc99_bash256, ECC99_HASH_ID_bash256,
};
#endif

#ifdef ECC99_WITH_BASH384
static void ecc99_bash384_init(ecc99_hash_state *state)
{
    init(state, 48, 96);
}

static void ecc99_bash384_final(uint8_t *digest, ecc99_hash_state *state)
{
    final(digest, 48, state);
}

const ecc99_hash ecc99_bash384 = {
    48, 96, ecc99_bash384_init, update, ecc99_bash384_final, NULL,
    &ecc99_bash384, ECC99_HASH_ID_bash384,
};
#endif

#ifdef ECC99_WITH_BASH512
static void ecc99_bash512_init(ecc99_hash_state *state)
{
    init(state, 64, 64);
}

static void ecc99_bash512_final(uint8_t *digest, ecc99_hash_state *state)
{
    final(digest, 64, state);
}

const ecc99_hash ecc99_bash512 = {
    64, 64, ecc99_bash512_init, update, ecc99_bash512_final, NULL,
    &ecc99_bash512, ECC99_HASH_ID_bash512,
};
#endif
