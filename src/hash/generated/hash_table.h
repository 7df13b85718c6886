/* The names and identifiers of the configured hashes.
 * Written by scripts/generate.py; do not edit. */
static const ecc99_hash_info hash_table[] = {
#ifdef ECC99_WITH_SHA224
    {&ecc99_sha224, "SHA224", "SHA2-224", 1, 0},
#endif
#ifdef ECC99_WITH_SHA256
    {&ecc99_sha256, "SHA256", "SHA2-256", 2, 0},
#endif
#ifdef ECC99_WITH_SHA384
    {&ecc99_sha384, "SHA384", "SHA2-384", 3, 0},
#endif
#ifdef ECC99_WITH_SHA512
    {&ecc99_sha512, "SHA512", "SHA2-512", 4, 0},
#endif
#ifdef ECC99_WITH_SHA512_224
    {&ecc99_sha512_224, "SHA512_224", "SHA512/224 SHA2-512/224", 9, 0},
#endif
#ifdef ECC99_WITH_SHA512_256
    {&ecc99_sha512_256, "SHA512_256", "SHA512/256 SHA2-512/256", 10, 0},
#endif
#ifdef ECC99_WITH_SHA3_224
    {&ecc99_sha3_224, "SHA3_224", "", 5, 0},
#endif
#ifdef ECC99_WITH_SHA3_256
    {&ecc99_sha3_256, "SHA3_256", "", 6, 0},
#endif
#ifdef ECC99_WITH_SHA3_384
    {&ecc99_sha3_384, "SHA3_384", "", 7, 0},
#endif
#ifdef ECC99_WITH_SHA3_512
    {&ecc99_sha3_512, "SHA3_512", "", 8, 0},
#endif
#ifdef ECC99_WITH_SHAKE128
    {&ecc99_shake128, "SHAKE128", "", 0, 0},
#endif
#ifdef ECC99_WITH_SHAKE256
    {&ecc99_shake256, "SHAKE256", "", 12, 0},
#endif
#ifdef ECC99_WITH_BLAKE2S_256
    {&ecc99_blake2s_256, "BLAKE2S_256", "BLAKE2S", 0, 0},
#endif
#ifdef ECC99_WITH_BLAKE2S_160
    {&ecc99_blake2s_160, "BLAKE2S_160", "", 0, ECC99_HASH_WEAK},
#endif
#ifdef ECC99_WITH_SM3
    {&ecc99_sm3, "SM3", "", 11, 0},
#endif
#ifdef ECC99_WITH_STREEBOG256
    {&ecc99_streebog256, "STREEBOG256", "", 13, 0},
#endif
#ifdef ECC99_WITH_STREEBOG512
    {&ecc99_streebog512, "STREEBOG512", "", 14, 0},
#endif
#ifdef ECC99_WITH_RIPEMD160
    {&ecc99_ripemd160, "RIPEMD160", "RMD160", 15, ECC99_HASH_WEAK},
#endif
#ifdef ECC99_WITH_SHA1
    {&ecc99_sha1, "SHA1", "", 0, ECC99_HASH_WEAK},
#endif
#ifdef ECC99_WITH_BELT_HASH
    {&ecc99_belt_hash, "BELT_HASH", "", 16, 0},
#endif
#ifdef ECC99_WITH_BASH224
    {&ecc99_bash224, "BASH224", "", 17, 0},
#endif
#ifdef ECC99_WITH_BASH256
    {&ecc99_bash256, "BASH256", "", 18, 0},
#endif
#ifdef ECC99_WITH_BASH384
    {&ecc99_bash384, "BASH384", "", 19, 0},
#endif
#ifdef ECC99_WITH_BASH512
    {&ecc99_bash512, "BASH512", "", 20, 0},
#endif
};
