/* A number for each hash, so that code can tell them apart without linking them.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_HASH_GENERATED_HASH_IDS_H
#define ECC99_HASH_GENERATED_HASH_IDS_H

typedef enum {
    ECC99_HASH_ID_ENGINE, /* a hash that the program supplies */
    ECC99_HASH_ID_sha224,
    ECC99_HASH_ID_sha256,
    ECC99_HASH_ID_sha384,
    ECC99_HASH_ID_sha512,
    ECC99_HASH_ID_sha512_224,
    ECC99_HASH_ID_sha512_256,
    ECC99_HASH_ID_sha3_224,
    ECC99_HASH_ID_sha3_256,
    ECC99_HASH_ID_sha3_384,
    ECC99_HASH_ID_sha3_512,
    ECC99_HASH_ID_shake128,
    ECC99_HASH_ID_shake256,
    ECC99_HASH_ID_blake2s_256,
    ECC99_HASH_ID_blake2s_160,
    ECC99_HASH_ID_sm3,
    ECC99_HASH_ID_streebog256,
    ECC99_HASH_ID_streebog512,
    ECC99_HASH_ID_ripemd160,
    ECC99_HASH_ID_sha1,
#ifdef ECC99_WITH_BELT_HASH
    ECC99_HASH_ID_belt_hash,
#endif
#ifdef ECC99_WITH_BASH224
    ECC99_HASH_ID_bash224,
#endif
#ifdef ECC99_WITH_BASH256
    ECC99_HASH_ID_bash256,
#endif
#ifdef ECC99_WITH_BASH384
    ECC99_HASH_ID_bash384,
#endif
#ifdef ECC99_WITH_BASH512
    ECC99_HASH_ID_bash512,
#endif
    ECC99_HASH_ID_COUNT
} ecc99_hash_id_value;

#endif
