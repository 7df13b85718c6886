/* The internal state of a hash. It is declared here only so that callers can allocate contexts. */
#ifndef ECC99_HASH_STATE_H
#define ECC99_HASH_STATE_H

#include <ecc99/base.h>

typedef struct {
    uint64_t length; /* bytes hashed so far; an incomplete last block is buffered in block */
    union {
        uint32_t u32[8];
#if ECC99_ANY_SHA512
        uint64_t u64[8];
#endif
#if ECC99_ANY_STREEBOG
        struct {
            uint64_t planes[8], bits;
            uint8_t sum[64];
        } streebog;
#endif
    } chain;
    uint8_t block[ECC99_ANY_SHA512 ? 128 : 64];
} ecc99_md_state;

typedef struct {
    uint64_t lanes[25];
    uint8_t rate, position; /* in bytes */
} ecc99_sponge;

/* Just large enough for the hashes that the library was built with. */
typedef union {
    ecc99_md_state md;
#if ECC99_ANY_KECCAK || ECC99_ANY_BASH
    ecc99_sponge sponge;
#endif
} ecc99_hash_state;

#endif
