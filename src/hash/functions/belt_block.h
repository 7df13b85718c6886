/* belt-block, the block cipher of STB 34.101.31. belt-hash and DBIGN's nonce are built on it. */
#ifndef ECC99_HASH_FUNCTIONS_BELT_BLOCK_H
#define ECC99_HASH_FUNCTIONS_BELT_BLOCK_H

#include "words/bits.h"

/* A block has 16 bytes and a key 32. Both are held as little-endian 32-bit words. */
#define ECC99_BELT_BLOCK_WORDS 4
#define ECC99_BELT_KEY_WORDS 8

/* Encrypts the block in place. No branch or address depends on the block or the key. The caller
 * wipes the stack. */
void ecc99_belt_encrypt(uint32_t *block, const uint32_t *key);

#endif
