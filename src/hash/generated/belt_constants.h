/* The constants of belt-hash in STB 34.101.31.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_HASH_GENERATED_BELT_CONSTANTS_H
#define ECC99_HASH_GENERATED_BELT_CONSTANTS_H

#ifdef ECC99_WITH_BELT_HASH
static const uint32_t belt_hash_start[8] = {
    0xc8ba94b1, 0x3bf5080a, 0x8e006d36, 0xe45d4a58, 0x9dfa0485, 0xacc7b61b, 0xc2722e25, 0x0dcefd02,
};
#endif

#endif
