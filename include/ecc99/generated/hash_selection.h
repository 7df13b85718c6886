/* Which hashes this configuration has, and their largest digest and block sizes.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_GENERATED_HASH_SELECTION_H
#define ECC99_GENERATED_HASH_SELECTION_H

#if defined(ECC99_DEFAULT_HASHES) || defined(ECC99_ALL_HASHES)
#define ECC99_WITH_SHA224
#define ECC99_WITH_SHA256
#define ECC99_WITH_SHA384
#define ECC99_WITH_SHA512
#define ECC99_WITH_SHA512_224
#define ECC99_WITH_SHA512_256
#define ECC99_WITH_SHA3_224
#define ECC99_WITH_SHA3_256
#define ECC99_WITH_SHA3_384
#define ECC99_WITH_SHA3_512
#define ECC99_WITH_SHAKE128
#define ECC99_WITH_SHAKE256
#define ECC99_WITH_BLAKE2S_256
#define ECC99_WITH_BLAKE2S_160
#define ECC99_WITH_SM3
#define ECC99_WITH_STREEBOG256
#define ECC99_WITH_STREEBOG512
#define ECC99_WITH_RIPEMD160
#endif
#ifdef ECC99_ALL_HASHES
#define ECC99_WITH_SHA1
#define ECC99_WITH_BELT_HASH
#define ECC99_WITH_BASH224
#define ECC99_WITH_BASH256
#define ECC99_WITH_BASH384
#define ECC99_WITH_BASH512
#endif

#if defined(ECC99_WITH_SHA224) || \
    defined(ECC99_WITH_SHA256)
#define ECC99_ANY_SHA256 1
#else
#define ECC99_ANY_SHA256 0
#endif

#if defined(ECC99_WITH_SHA384) || \
    defined(ECC99_WITH_SHA512) || \
    defined(ECC99_WITH_SHA512_224) || \
    defined(ECC99_WITH_SHA512_256)
#define ECC99_ANY_SHA512 1
#else
#define ECC99_ANY_SHA512 0
#endif

#if defined(ECC99_WITH_SHA3_224) || \
    defined(ECC99_WITH_SHA3_256) || \
    defined(ECC99_WITH_SHA3_384) || \
    defined(ECC99_WITH_SHA3_512)
#define ECC99_ANY_SHA3 1
#else
#define ECC99_ANY_SHA3 0
#endif

#if defined(ECC99_WITH_SHAKE128) || \
    defined(ECC99_WITH_SHAKE256)
#define ECC99_ANY_SHAKE 1
#else
#define ECC99_ANY_SHAKE 0
#endif

#if defined(ECC99_WITH_BLAKE2S_256) || \
    defined(ECC99_WITH_BLAKE2S_160)
#define ECC99_ANY_BLAKE2S 1
#else
#define ECC99_ANY_BLAKE2S 0
#endif

#if defined(ECC99_WITH_SM3)
#define ECC99_ANY_SM3 1
#else
#define ECC99_ANY_SM3 0
#endif

#if defined(ECC99_WITH_STREEBOG256) || \
    defined(ECC99_WITH_STREEBOG512)
#define ECC99_ANY_STREEBOG 1
#else
#define ECC99_ANY_STREEBOG 0
#endif

#if defined(ECC99_WITH_RIPEMD160)
#define ECC99_ANY_RIPEMD160 1
#else
#define ECC99_ANY_RIPEMD160 0
#endif

#if defined(ECC99_WITH_SHA1)
#define ECC99_ANY_SHA1 1
#else
#define ECC99_ANY_SHA1 0
#endif

#if defined(ECC99_WITH_BELT_HASH)
#define ECC99_ANY_BELT 1
#else
#define ECC99_ANY_BELT 0
#endif

#if defined(ECC99_WITH_BASH224) || \
    defined(ECC99_WITH_BASH256) || \
    defined(ECC99_WITH_BASH384) || \
    defined(ECC99_WITH_BASH512)
#define ECC99_ANY_BASH 1
#else
#define ECC99_ANY_BASH 0
#endif

#if defined(ECC99_WITH_SHA3_224) || \
    defined(ECC99_WITH_SHA3_256) || \
    defined(ECC99_WITH_SHA3_384) || \
    defined(ECC99_WITH_SHA3_512) || \
    defined(ECC99_WITH_SHAKE128) || \
    defined(ECC99_WITH_SHAKE256)
#define ECC99_ANY_KECCAK 1
#else
#define ECC99_ANY_KECCAK 0
#endif

#if defined(ECC99_WITH_SHAKE256)
#define ECC99_MAX_DIGEST_SIZE 114
#elif defined(ECC99_WITH_SHA384) || \
    defined(ECC99_WITH_SHA512) || \
    defined(ECC99_WITH_SHA3_384) || \
    defined(ECC99_WITH_SHA3_512) || \
    defined(ECC99_WITH_STREEBOG512) || \
    defined(ECC99_WITH_BASH384) || \
    defined(ECC99_WITH_BASH512)
#define ECC99_MAX_DIGEST_SIZE 64
#elif defined(ECC99_WITH_SHA224) || \
    defined(ECC99_WITH_SHA256) || \
    defined(ECC99_WITH_SHA512_224) || \
    defined(ECC99_WITH_SHA512_256) || \
    defined(ECC99_WITH_SHA3_224) || \
    defined(ECC99_WITH_SHA3_256) || \
    defined(ECC99_WITH_SHAKE128) || \
    defined(ECC99_WITH_BLAKE2S_256) || \
    defined(ECC99_WITH_BLAKE2S_160) || \
    defined(ECC99_WITH_SM3) || \
    defined(ECC99_WITH_STREEBOG256) || \
    defined(ECC99_WITH_RIPEMD160) || \
    defined(ECC99_WITH_SHA1) || \
    defined(ECC99_WITH_BELT_HASH) || \
    defined(ECC99_WITH_BASH224) || \
    defined(ECC99_WITH_BASH256)
#define ECC99_MAX_DIGEST_SIZE 32
#elif 1
#define ECC99_MAX_DIGEST_SIZE 32
#endif

#if defined(ECC99_WITH_SHAKE128)
#define ECC99_MAX_BLOCK_SIZE 168
#elif defined(ECC99_WITH_SHA3_224) || \
    defined(ECC99_WITH_SHA3_256) || \
    defined(ECC99_WITH_SHA3_384) || \
    defined(ECC99_WITH_SHA3_512) || \
    defined(ECC99_WITH_SHAKE256) || \
    defined(ECC99_WITH_BASH224) || \
    defined(ECC99_WITH_BASH256) || \
    defined(ECC99_WITH_BASH384) || \
    defined(ECC99_WITH_BASH512)
#define ECC99_MAX_BLOCK_SIZE 144
#elif defined(ECC99_WITH_SHA384) || \
    defined(ECC99_WITH_SHA512) || \
    defined(ECC99_WITH_SHA512_224) || \
    defined(ECC99_WITH_SHA512_256)
#define ECC99_MAX_BLOCK_SIZE 128
#elif defined(ECC99_WITH_SHA224) || \
    defined(ECC99_WITH_SHA256) || \
    defined(ECC99_WITH_BLAKE2S_256) || \
    defined(ECC99_WITH_BLAKE2S_160) || \
    defined(ECC99_WITH_SM3) || \
    defined(ECC99_WITH_STREEBOG256) || \
    defined(ECC99_WITH_STREEBOG512) || \
    defined(ECC99_WITH_RIPEMD160) || \
    defined(ECC99_WITH_SHA1) || \
    defined(ECC99_WITH_BELT_HASH)
#define ECC99_MAX_BLOCK_SIZE 64
#elif 1
#define ECC99_MAX_BLOCK_SIZE 64
#endif


#endif
