/* What this release declares. It must compile and link for ever. */
#include "checks.h"

#ifndef ECC99_ACCEPTED
#error ECC99_ACCEPTED is gone
#endif
HOLDS(ECC99_ACCEPTED == UINT32_C(0x5ac3963c));
#ifndef ECC99_AES_BLOCK_SIZE
#error ECC99_AES_BLOCK_SIZE is gone
#endif
HOLDS(ECC99_AES_BLOCK_SIZE == 16);
#ifndef ECC99_AES_CCM
#error ECC99_AES_CCM is gone
#endif
#ifndef ECC99_AES_CCM_ON
#error ECC99_AES_CCM_ON is gone
#endif
#ifndef ECC99_AES_GCM
#error ECC99_AES_GCM is gone
#endif
#ifndef ECC99_AES_GCM_ON
#error ECC99_AES_GCM_ON is gone
#endif
#ifndef ECC99_AES_PADDED_SIZE
#error ECC99_AES_PADDED_SIZE is gone
#endif
#ifndef ECC99_AES_WRAPPED_SIZE
#error ECC99_AES_WRAPPED_SIZE is gone
#endif
#ifndef ECC99_ALGORITHM_AGREES
#error ECC99_ALGORITHM_AGREES is gone
#endif
HOLDS(ECC99_ALGORITHM_AGREES == 2u);
#ifndef ECC99_ALGORITHM_SIGNS
#error ECC99_ALGORITHM_SIGNS is gone
#endif
HOLDS(ECC99_ALGORITHM_SIGNS == 1u);
#ifndef ECC99_ALG_BIGN
#error ECC99_ALG_BIGN is gone
#endif
#ifndef ECC99_ALG_BIP340
#error ECC99_ALG_BIP340 is gone
#endif
#ifndef ECC99_ALG_BLS_MINPK_AUG
#error ECC99_ALG_BLS_MINPK_AUG is gone
#endif
#ifndef ECC99_ALG_BLS_MINPK_BASIC
#error ECC99_ALG_BLS_MINPK_BASIC is gone
#endif
#ifndef ECC99_ALG_BLS_MINPK_POP
#error ECC99_ALG_BLS_MINPK_POP is gone
#endif
#ifndef ECC99_ALG_BLS_MINSIG_AUG
#error ECC99_ALG_BLS_MINSIG_AUG is gone
#endif
#ifndef ECC99_ALG_BLS_MINSIG_BASIC
#error ECC99_ALG_BLS_MINSIG_BASIC is gone
#endif
#ifndef ECC99_ALG_BLS_MINSIG_POP
#error ECC99_ALG_BLS_MINSIG_POP is gone
#endif
#ifndef ECC99_ALG_DBIGN
#error ECC99_ALG_DBIGN is gone
#endif
#ifndef ECC99_ALG_ECDH
#error ECC99_ALG_ECDH is gone
#endif
#ifndef ECC99_ALG_ECDSA
#error ECC99_ALG_ECDSA is gone
#endif
#ifndef ECC99_ALG_ECFSDSA
#error ECC99_ALG_ECFSDSA is gone
#endif
#ifndef ECC99_ALG_ECGDSA
#error ECC99_ALG_ECGDSA is gone
#endif
#ifndef ECC99_ALG_ECKCDSA
#error ECC99_ALG_ECKCDSA is gone
#endif
#ifndef ECC99_ALG_ECOSDSA
#error ECC99_ALG_ECOSDSA is gone
#endif
#ifndef ECC99_ALG_ECRDSA
#error ECC99_ALG_ECRDSA is gone
#endif
#ifndef ECC99_ALG_ECRDSA_ISO
#error ECC99_ALG_ECRDSA_ISO is gone
#endif
#ifndef ECC99_ALG_ECSDSA
#error ECC99_ALG_ECSDSA is gone
#endif
#ifndef ECC99_ALG_ED25519
#error ECC99_ALG_ED25519 is gone
#endif
#ifndef ECC99_ALG_ED25519CTX
#error ECC99_ALG_ED25519CTX is gone
#endif
#ifndef ECC99_ALG_ED25519PH
#error ECC99_ALG_ED25519PH is gone
#endif
#ifndef ECC99_ALG_ED448
#error ECC99_ALG_ED448 is gone
#endif
#ifndef ECC99_ALG_ED448PH
#error ECC99_ALG_ED448PH is gone
#endif
#ifndef ECC99_ALG_GOST
#error ECC99_ALG_GOST is gone
#endif
#ifndef ECC99_ALG_SM2
#error ECC99_ALG_SM2 is gone
#endif
#ifndef ECC99_ALG_X25519
#error ECC99_ALG_X25519 is gone
#endif
#ifndef ECC99_ALG_X448
#error ECC99_ALG_X448 is gone
#endif
#ifndef ECC99_BIGN_OID_BASH256
#error ECC99_BIGN_OID_BASH256 is gone
#endif
#ifndef ECC99_BIGN_OID_BASH384
#error ECC99_BIGN_OID_BASH384 is gone
#endif
#ifndef ECC99_BIGN_OID_BASH512
#error ECC99_BIGN_OID_BASH512 is gone
#endif
#ifndef ECC99_BIGN_OID_BELT_HASH
#error ECC99_BIGN_OID_BELT_HASH is gone
#endif
#ifndef ECC99_BLINDING
#error ECC99_BLINDING is gone
#endif
#ifndef ECC99_CHECKS
#error ECC99_CHECKS is gone
#endif
#ifndef ECC99_CURVE_TEST_ONLY
#error ECC99_CURVE_TEST_ONLY is gone
#endif
HOLDS(ECC99_CURVE_TEST_ONLY == 2u);
#ifndef ECC99_CURVE_WEAK
#error ECC99_CURVE_WEAK is gone
#endif
HOLDS(ECC99_CURVE_WEAK == 1u);
#ifndef ECC99_DRBG_MAX_REQUEST
#error ECC99_DRBG_MAX_REQUEST is gone
#endif
HOLDS(ECC99_DRBG_MAX_REQUEST == UINT32_C(65536));
#ifndef ECC99_DRBG_RESEED_INTERVAL
#error ECC99_DRBG_RESEED_INTERVAL is gone
#endif
HOLDS(ECC99_DRBG_RESEED_INTERVAL == (UINT64_C(1) << 48));
#ifndef ECC99_HARDENED
#error ECC99_HARDENED is gone
#endif
#ifndef ECC99_HASH_WEAK
#error ECC99_HASH_WEAK is gone
#endif
HOLDS(ECC99_HASH_WEAK == 1u);
#ifndef ECC99_IMAGE_ACCEPTED
#error ECC99_IMAGE_ACCEPTED is gone
#endif
HOLDS(ECC99_IMAGE_ACCEPTED == ECC99_ACCEPTED);
#ifndef ECC99_IMAGE_ALLOW_TRAILING
#error ECC99_IMAGE_ALLOW_TRAILING is gone
#endif
HOLDS(ECC99_IMAGE_ALLOW_TRAILING == 8u);
#ifndef ECC99_IMAGE_ALLOW_UNTARGETED
#error ECC99_IMAGE_ALLOW_UNTARGETED is gone
#endif
HOLDS(ECC99_IMAGE_ALLOW_UNTARGETED == 32u);
#ifndef ECC99_IMAGE_HANDLES_ALL_ENTRIES
#error ECC99_IMAGE_HANDLES_ALL_ENTRIES is gone
#endif
HOLDS(ECC99_IMAGE_HANDLES_ALL_ENTRIES == 128u);
#ifndef ECC99_IMAGE_HANDLES_DEPENDENCIES
#error ECC99_IMAGE_HANDLES_DEPENDENCIES is gone
#endif
HOLDS(ECC99_IMAGE_HANDLES_DEPENDENCIES == 64u);
#ifndef ECC99_IMAGE_HAS_CLASS
#error ECC99_IMAGE_HAS_CLASS is gone
#endif
HOLDS(ECC99_IMAGE_HAS_CLASS == 2u);
#ifndef ECC99_IMAGE_HAS_DEPENDENCY
#error ECC99_IMAGE_HAS_DEPENDENCY is gone
#endif
HOLDS(ECC99_IMAGE_HAS_DEPENDENCY == 4u);
#ifndef ECC99_IMAGE_HAS_UNKNOWN_ENTRY
#error ECC99_IMAGE_HAS_UNKNOWN_ENTRY is gone
#endif
HOLDS(ECC99_IMAGE_HAS_UNKNOWN_ENTRY == 8u);
#ifndef ECC99_IMAGE_HAS_VENDOR
#error ECC99_IMAGE_HAS_VENDOR is gone
#endif
HOLDS(ECC99_IMAGE_HAS_VENDOR == 1u);
#ifndef ECC99_IMAGE_PURE
#error ECC99_IMAGE_PURE is gone
#endif
HOLDS(ECC99_IMAGE_PURE == 16u);
#ifndef ECC99_IMAGE_REQUIRE_COUNTER
#error ECC99_IMAGE_REQUIRE_COUNTER is gone
#endif
HOLDS(ECC99_IMAGE_REQUIRE_COUNTER == 4u);
#ifndef ECC99_IMAGE_REQUIRE_LOAD_ADDRESS
#error ECC99_IMAGE_REQUIRE_LOAD_ADDRESS is gone
#endif
HOLDS(ECC99_IMAGE_REQUIRE_LOAD_ADDRESS == 2u);
#ifndef ECC99_IMAGE_REQUIRE_TYPE
#error ECC99_IMAGE_REQUIRE_TYPE is gone
#endif
HOLDS(ECC99_IMAGE_REQUIRE_TYPE == 1u);
#ifndef ECC99_KEY_BIGN
#error ECC99_KEY_BIGN is gone
#endif
HOLDS(ECC99_KEY_BIGN == 2048u);
#ifndef ECC99_KEY_BLS
#error ECC99_KEY_BLS is gone
#endif
HOLDS(ECC99_KEY_BLS == 128u);
#ifndef ECC99_KEY_COMPRESSED
#error ECC99_KEY_COMPRESSED is gone
#endif
HOLDS(ECC99_KEY_COMPRESSED == 4u);
#ifndef ECC99_KEY_EXPLICIT
#error ECC99_KEY_EXPLICIT is gone
#endif
HOLDS(ECC99_KEY_EXPLICIT == 16u);
#ifndef ECC99_KEY_GOST
#error ECC99_KEY_GOST is gone
#endif
HOLDS(ECC99_KEY_GOST == 512u);
#ifndef ECC99_KEY_GOST_2001
#error ECC99_KEY_GOST_2001 is gone
#endif
HOLDS(ECC99_KEY_GOST_2001 == 1024u);
#ifndef ECC99_KEY_LIBECC
#error ECC99_KEY_LIBECC is gone
#endif
HOLDS(ECC99_KEY_LIBECC == 32u);
#ifndef ECC99_KEY_PEM
#error ECC99_KEY_PEM is gone
#endif
HOLDS(ECC99_KEY_PEM == 1u);
#ifndef ECC99_KEY_PRIVATE
#error ECC99_KEY_PRIVATE is gone
#endif
HOLDS(ECC99_KEY_PRIVATE == 8u);
#ifndef ECC99_KEY_RFC8410
#error ECC99_KEY_RFC8410 is gone
#endif
HOLDS(ECC99_KEY_RFC8410 == 64u);
#ifndef ECC99_KEY_SEC1
#error ECC99_KEY_SEC1 is gone
#endif
HOLDS(ECC99_KEY_SEC1 == 2u);
#ifndef ECC99_KEY_SEVERAL
#error ECC99_KEY_SEVERAL is gone
#endif
HOLDS(ECC99_KEY_SEVERAL == 256u);
#ifndef ECC99_KEY_TABLE_SIZE
#error ECC99_KEY_TABLE_SIZE is gone
#endif
#ifndef ECC99_LIBECC_IMAGE_HEADER_SIZE
#error ECC99_LIBECC_IMAGE_HEADER_SIZE is gone
#endif
HOLDS(ECC99_LIBECC_IMAGE_HEADER_SIZE == 20);
#ifndef ECC99_MAX_AEAD_KEY_SIZE
#error ECC99_MAX_AEAD_KEY_SIZE is gone
#endif
#ifndef ECC99_MAX_AEAD_TAG_SIZE
#error ECC99_MAX_AEAD_TAG_SIZE is gone
#endif
#ifndef ECC99_MAX_BLOCK_SIZE
#error ECC99_MAX_BLOCK_SIZE is gone
#endif
#ifndef ECC99_MAX_CURVE_BITS
#error ECC99_MAX_CURVE_BITS is gone
#endif
#ifndef ECC99_MAX_CURVE_SIZE
#error ECC99_MAX_CURVE_SIZE is gone
#endif
#ifndef ECC99_MAX_DER_SIGNATURE_SIZE
#error ECC99_MAX_DER_SIGNATURE_SIZE is gone
#endif
#ifndef ECC99_MAX_DIGEST_SIZE
#error ECC99_MAX_DIGEST_SIZE is gone
#endif
#ifndef ECC99_MAX_ECDSA_SIZE
#error ECC99_MAX_ECDSA_SIZE is gone
#endif
#ifndef ECC99_MAX_ENCRYPTED_KEY_SIZE
#error ECC99_MAX_ENCRYPTED_KEY_SIZE is gone
#endif
#ifndef ECC99_MAX_G1_SIZE
#error ECC99_MAX_G1_SIZE is gone
#endif
#ifndef ECC99_MAX_G2_SIZE
#error ECC99_MAX_G2_SIZE is gone
#endif
#ifndef ECC99_MAX_GT_SIZE
#error ECC99_MAX_GT_SIZE is gone
#endif
#ifndef ECC99_MAX_HPKE_ENC_SIZE
#error ECC99_MAX_HPKE_ENC_SIZE is gone
#endif
#ifndef ECC99_MAX_HPKE_OVERHEAD
#error ECC99_MAX_HPKE_OVERHEAD is gone
#endif
#ifndef ECC99_MAX_IMAGE_PART_SIZE
#error ECC99_MAX_IMAGE_PART_SIZE is gone
#endif
#ifndef ECC99_MAX_KEY_FILE_SIZE
#error ECC99_MAX_KEY_FILE_SIZE is gone
#endif
#ifndef ECC99_MAX_PAIRING_BITS
#error ECC99_MAX_PAIRING_BITS is gone
#endif
#ifndef ECC99_MAX_PAIRING_SIZE
#error ECC99_MAX_PAIRING_SIZE is gone
#endif
#ifndef ECC99_MAX_PASSWORD_ROUNDS
#error ECC99_MAX_PASSWORD_ROUNDS is gone
#endif
#ifndef ECC99_MAX_POINT_SIZE
#error ECC99_MAX_POINT_SIZE is gone
#endif
#ifndef ECC99_MAX_PRIVATE_KEY_SIZE
#error ECC99_MAX_PRIVATE_KEY_SIZE is gone
#endif
#ifndef ECC99_MAX_PUBLIC_KEY_SIZE
#error ECC99_MAX_PUBLIC_KEY_SIZE is gone
#endif
#ifndef ECC99_MAX_RECOVERABLE_SIZE
#error ECC99_MAX_RECOVERABLE_SIZE is gone
#endif
#ifndef ECC99_MAX_RSA_BITS
#error ECC99_MAX_RSA_BITS is gone
#endif
#ifndef ECC99_MAX_RSA_KEY_FILE_SIZE
#error ECC99_MAX_RSA_KEY_FILE_SIZE is gone
#endif
#ifndef ECC99_MAX_RSA_SIZE
#error ECC99_MAX_RSA_SIZE is gone
#endif
#ifndef ECC99_MAX_SECRET_SIZE
#error ECC99_MAX_SECRET_SIZE is gone
#endif
#ifndef ECC99_MAX_SHARES
#error ECC99_MAX_SHARES is gone
#endif
HOLDS(ECC99_MAX_SHARES == 1024);
#ifndef ECC99_MAX_SIGNATURE_SIZE
#error ECC99_MAX_SIGNATURE_SIZE is gone
#endif
#ifndef ECC99_MAX_TABLE_WIDTH
#error ECC99_MAX_TABLE_WIDTH is gone
#endif
HOLDS(ECC99_MAX_TABLE_WIDTH == 8);
#ifndef ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE
#error ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE is gone
#endif
#ifndef ECC99_MAX_X509_OVERHEAD
#error ECC99_MAX_X509_OVERHEAD is gone
#endif
#ifndef ECC99_MCUBOOT_AES128
#error ECC99_MCUBOOT_AES128 is gone
#endif
HOLDS(ECC99_MCUBOOT_AES128 == UINT32_C(0x004));
#ifndef ECC99_MCUBOOT_AES256
#error ECC99_MCUBOOT_AES256 is gone
#endif
HOLDS(ECC99_MCUBOOT_AES256 == UINT32_C(0x008));
#ifndef ECC99_MCUBOOT_COMPRESSED
#error ECC99_MCUBOOT_COMPRESSED is gone
#endif
HOLDS(ECC99_MCUBOOT_COMPRESSED == UINT32_C(0xe00));
#ifndef ECC99_MCUBOOT_ENCRYPTED
#error ECC99_MCUBOOT_ENCRYPTED is gone
#endif
HOLDS(ECC99_MCUBOOT_ENCRYPTED == UINT32_C(0x00c));
#ifndef ECC99_MCUBOOT_ENTRY_BOOT_RECORD
#error ECC99_MCUBOOT_ENTRY_BOOT_RECORD is gone
#endif
HOLDS(ECC99_MCUBOOT_ENTRY_BOOT_RECORD == 0x60u);
#ifndef ECC99_MCUBOOT_ENTRY_CLASS
#error ECC99_MCUBOOT_ENTRY_CLASS is gone
#endif
HOLDS(ECC99_MCUBOOT_ENTRY_CLASS == 0x75u);
#ifndef ECC99_MCUBOOT_ENTRY_COUNTER
#error ECC99_MCUBOOT_ENTRY_COUNTER is gone
#endif
HOLDS(ECC99_MCUBOOT_ENTRY_COUNTER == 0x50u);
#ifndef ECC99_MCUBOOT_ENTRY_DEPENDENCY
#error ECC99_MCUBOOT_ENTRY_DEPENDENCY is gone
#endif
HOLDS(ECC99_MCUBOOT_ENTRY_DEPENDENCY == 0x40u);
#ifndef ECC99_MCUBOOT_ENTRY_FIRST_CUSTOM
#error ECC99_MCUBOOT_ENTRY_FIRST_CUSTOM is gone
#endif
HOLDS(ECC99_MCUBOOT_ENTRY_FIRST_CUSTOM == 0xa0u);
#ifndef ECC99_MCUBOOT_ENTRY_LAST_CUSTOM
#error ECC99_MCUBOOT_ENTRY_LAST_CUSTOM is gone
#endif
HOLDS(ECC99_MCUBOOT_ENTRY_LAST_CUSTOM == 0xfffeu);
#ifndef ECC99_MCUBOOT_ENTRY_VENDOR
#error ECC99_MCUBOOT_ENTRY_VENDOR is gone
#endif
HOLDS(ECC99_MCUBOOT_ENTRY_VENDOR == 0x74u);
#ifndef ECC99_MCUBOOT_FULL_KEY
#error ECC99_MCUBOOT_FULL_KEY is gone
#endif
HOLDS(ECC99_MCUBOOT_FULL_KEY == 1u);
#ifndef ECC99_MCUBOOT_HEADER_SIZE
#error ECC99_MCUBOOT_HEADER_SIZE is gone
#endif
HOLDS(ECC99_MCUBOOT_HEADER_SIZE == 32);
#ifndef ECC99_MCUBOOT_MAX_SIGNATURES
#error ECC99_MCUBOOT_MAX_SIGNATURES is gone
#endif
HOLDS(ECC99_MCUBOOT_MAX_SIGNATURES == 8);
#ifndef ECC99_MCUBOOT_NON_BOOTABLE
#error ECC99_MCUBOOT_NON_BOOTABLE is gone
#endif
HOLDS(ECC99_MCUBOOT_NON_BOOTABLE == UINT32_C(0x010));
#ifndef ECC99_MCUBOOT_PAD_SIGNATURE
#error ECC99_MCUBOOT_PAD_SIGNATURE is gone
#endif
HOLDS(ECC99_MCUBOOT_PAD_SIGNATURE == 2u);
#ifndef ECC99_MCUBOOT_PURE
#error ECC99_MCUBOOT_PURE is gone
#endif
HOLDS(ECC99_MCUBOOT_PURE == 4u);
#ifndef ECC99_MCUBOOT_RAM_LOAD
#error ECC99_MCUBOOT_RAM_LOAD is gone
#endif
HOLDS(ECC99_MCUBOOT_RAM_LOAD == UINT32_C(0x020));
#ifndef ECC99_MCUBOOT_ROM_FIXED
#error ECC99_MCUBOOT_ROM_FIXED is gone
#endif
HOLDS(ECC99_MCUBOOT_ROM_FIXED == UINT32_C(0x100));
#ifndef ECC99_MCUBOOT_SLOT_MAGIC
#error ECC99_MCUBOOT_SLOT_MAGIC is gone
#endif
#ifndef ECC99_MCUBOOT_SLOT_MAGIC_SIZE
#error ECC99_MCUBOOT_SLOT_MAGIC_SIZE is gone
#endif
HOLDS(ECC99_MCUBOOT_SLOT_MAGIC_SIZE == 16);
#ifndef ECC99_MCUBOOT_UUID_SIZE
#error ECC99_MCUBOOT_UUID_SIZE is gone
#endif
HOLDS(ECC99_MCUBOOT_UUID_SIZE == 16);
#ifndef ECC99_MCUBOOT_VERSION
#error ECC99_MCUBOOT_VERSION is gone
#endif
#ifndef ECC99_MIN_HPKE_PSK_SIZE
#error ECC99_MIN_HPKE_PSK_SIZE is gone
#endif
HOLDS(ECC99_MIN_HPKE_PSK_SIZE == 32);
#ifndef ECC99_MIN_RSA_BITS
#error ECC99_MIN_RSA_BITS is gone
#endif
HOLDS(ECC99_MIN_RSA_BITS == 2048);
#ifndef ECC99_MIN_TABLE_WIDTH
#error ECC99_MIN_TABLE_WIDTH is gone
#endif
HOLDS(ECC99_MIN_TABLE_WIDTH == 5);
#ifndef ECC99_NN_BITS
#error ECC99_NN_BITS is gone
#endif
#ifndef ECC99_PASSWORD_ROUNDS
#error ECC99_PASSWORD_ROUNDS is gone
#endif
#ifndef ECC99_SMALL
#error ECC99_SMALL is gone
#endif
#ifndef ECC99_STRICT
#error ECC99_STRICT is gone
#endif
#ifndef ECC99_VERIFY_ONLY
#error ECC99_VERIFY_ONLY is gone
#endif
#ifndef ECC99_VERSION
#error ECC99_VERSION is gone
#endif
#ifndef ECC99_WATCHDOG
#error ECC99_WATCHDOG is gone
#endif
#ifndef ECC99_WITH_AES
#error ECC99_WITH_AES is gone
#endif
#ifndef ECC99_WITH_ALT_BN128
#error ECC99_WITH_ALT_BN128 is gone
#endif
#ifndef ECC99_WITH_B12_P455
#error ECC99_WITH_B12_P455 is gone
#endif
#ifndef ECC99_WITH_B12_P638
#error ECC99_WITH_B12_P638 is gone
#endif
#ifndef ECC99_WITH_B24_P477
#error ECC99_WITH_B24_P477 is gone
#endif
#ifndef ECC99_WITH_BASH224
#error ECC99_WITH_BASH224 is gone
#endif
#ifndef ECC99_WITH_BASH256
#error ECC99_WITH_BASH256 is gone
#endif
#ifndef ECC99_WITH_BASH384
#error ECC99_WITH_BASH384 is gone
#endif
#ifndef ECC99_WITH_BASH512
#error ECC99_WITH_BASH512 is gone
#endif
#ifndef ECC99_WITH_BELT_HASH
#error ECC99_WITH_BELT_HASH is gone
#endif
#ifndef ECC99_WITH_BIGN
#error ECC99_WITH_BIGN is gone
#endif
#ifndef ECC99_WITH_BIGN256V1
#error ECC99_WITH_BIGN256V1 is gone
#endif
#ifndef ECC99_WITH_BIGN384V1
#error ECC99_WITH_BIGN384V1 is gone
#endif
#ifndef ECC99_WITH_BIGN512V1
#error ECC99_WITH_BIGN512V1 is gone
#endif
#ifndef ECC99_WITH_BIP340
#error ECC99_WITH_BIP340 is gone
#endif
#ifndef ECC99_WITH_BLAKE2S_160
#error ECC99_WITH_BLAKE2S_160 is gone
#endif
#ifndef ECC99_WITH_BLAKE2S_256
#error ECC99_WITH_BLAKE2S_256 is gone
#endif
#ifndef ECC99_WITH_BLS12_381
#error ECC99_WITH_BLS12_381 is gone
#endif
#ifndef ECC99_WITH_BLS12_383
#error ECC99_WITH_BLS12_383 is gone
#endif
#ifndef ECC99_WITH_BLS24_479
#error ECC99_WITH_BLS24_479 is gone
#endif
#ifndef ECC99_WITH_BLS48_581
#error ECC99_WITH_BLS48_581 is gone
#endif
#ifndef ECC99_WITH_BLS_MINPK_AUG
#error ECC99_WITH_BLS_MINPK_AUG is gone
#endif
#ifndef ECC99_WITH_BLS_MINPK_BASIC
#error ECC99_WITH_BLS_MINPK_BASIC is gone
#endif
#ifndef ECC99_WITH_BLS_MINPK_POP
#error ECC99_WITH_BLS_MINPK_POP is gone
#endif
#ifndef ECC99_WITH_BLS_MINSIG_AUG
#error ECC99_WITH_BLS_MINSIG_AUG is gone
#endif
#ifndef ECC99_WITH_BLS_MINSIG_BASIC
#error ECC99_WITH_BLS_MINSIG_BASIC is gone
#endif
#ifndef ECC99_WITH_BLS_MINSIG_POP
#error ECC99_WITH_BLS_MINSIG_POP is gone
#endif
#ifndef ECC99_WITH_BN462
#error ECC99_WITH_BN462 is gone
#endif
#ifndef ECC99_WITH_BN_P158
#error ECC99_WITH_BN_P158 is gone
#endif
#ifndef ECC99_WITH_BN_P254
#error ECC99_WITH_BN_P254 is gone
#endif
#ifndef ECC99_WITH_BN_P256
#error ECC99_WITH_BN_P256 is gone
#endif
#ifndef ECC99_WITH_BN_P382
#error ECC99_WITH_BN_P382 is gone
#endif
#ifndef ECC99_WITH_BN_P638
#error ECC99_WITH_BN_P638 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP160R1
#error ECC99_WITH_BRAINPOOLP160R1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP160T1
#error ECC99_WITH_BRAINPOOLP160T1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP192R1
#error ECC99_WITH_BRAINPOOLP192R1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP192T1
#error ECC99_WITH_BRAINPOOLP192T1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP224R1
#error ECC99_WITH_BRAINPOOLP224R1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP224T1
#error ECC99_WITH_BRAINPOOLP224T1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP256R1
#error ECC99_WITH_BRAINPOOLP256R1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP256T1
#error ECC99_WITH_BRAINPOOLP256T1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP320R1
#error ECC99_WITH_BRAINPOOLP320R1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP320T1
#error ECC99_WITH_BRAINPOOLP320T1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP384R1
#error ECC99_WITH_BRAINPOOLP384R1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP384T1
#error ECC99_WITH_BRAINPOOLP384T1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP512R1
#error ECC99_WITH_BRAINPOOLP512R1 is gone
#endif
#ifndef ECC99_WITH_BRAINPOOLP512T1
#error ECC99_WITH_BRAINPOOLP512T1 is gone
#endif
#ifndef ECC99_WITH_C41417
#error ECC99_WITH_C41417 is gone
#endif
#ifndef ECC99_WITH_CHACHA20_POLY1305
#error ECC99_WITH_CHACHA20_POLY1305 is gone
#endif
#ifndef ECC99_WITH_CURVE1174
#error ECC99_WITH_CURVE1174 is gone
#endif
#ifndef ECC99_WITH_CURVE22103
#error ECC99_WITH_CURVE22103 is gone
#endif
#ifndef ECC99_WITH_CURVE25519
#error ECC99_WITH_CURVE25519 is gone
#endif
#ifndef ECC99_WITH_CURVE25519_WEIERSTRASS
#error ECC99_WITH_CURVE25519_WEIERSTRASS is gone
#endif
#ifndef ECC99_WITH_CURVE383187
#error ECC99_WITH_CURVE383187 is gone
#endif
#ifndef ECC99_WITH_CURVE4417
#error ECC99_WITH_CURVE4417 is gone
#endif
#ifndef ECC99_WITH_CURVE448
#error ECC99_WITH_CURVE448 is gone
#endif
#ifndef ECC99_WITH_CURVE511187
#error ECC99_WITH_CURVE511187 is gone
#endif
#ifndef ECC99_WITH_CURVE67254
#error ECC99_WITH_CURVE67254 is gone
#endif
#ifndef ECC99_WITH_DBIGN
#error ECC99_WITH_DBIGN is gone
#endif
#ifndef ECC99_WITH_ECDH
#error ECC99_WITH_ECDH is gone
#endif
#ifndef ECC99_WITH_ECDSA
#error ECC99_WITH_ECDSA is gone
#endif
#ifndef ECC99_WITH_ECFSDSA
#error ECC99_WITH_ECFSDSA is gone
#endif
#ifndef ECC99_WITH_ECGDSA
#error ECC99_WITH_ECGDSA is gone
#endif
#ifndef ECC99_WITH_ECKCDSA
#error ECC99_WITH_ECKCDSA is gone
#endif
#ifndef ECC99_WITH_ECOSDSA
#error ECC99_WITH_ECOSDSA is gone
#endif
#ifndef ECC99_WITH_ECRDSA
#error ECC99_WITH_ECRDSA is gone
#endif
#ifndef ECC99_WITH_ECRDSA_ISO
#error ECC99_WITH_ECRDSA_ISO is gone
#endif
#ifndef ECC99_WITH_ECSDSA
#error ECC99_WITH_ECSDSA is gone
#endif
#ifndef ECC99_WITH_ED25519
#error ECC99_WITH_ED25519 is gone
#endif
#ifndef ECC99_WITH_ED25519CTX
#error ECC99_WITH_ED25519CTX is gone
#endif
#ifndef ECC99_WITH_ED25519PH
#error ECC99_WITH_ED25519PH is gone
#endif
#ifndef ECC99_WITH_ED448
#error ECC99_WITH_ED448 is gone
#endif
#ifndef ECC99_WITH_ED448PH
#error ECC99_WITH_ED448PH is gone
#endif
#ifndef ECC99_WITH_EDWARDS25519
#error ECC99_WITH_EDWARDS25519 is gone
#endif
#ifndef ECC99_WITH_EDWARDS448
#error ECC99_WITH_EDWARDS448 is gone
#endif
#ifndef ECC99_WITH_FP256BN
#error ECC99_WITH_FP256BN is gone
#endif
#ifndef ECC99_WITH_FRP256V1
#error ECC99_WITH_FRP256V1 is gone
#endif
#ifndef ECC99_WITH_GOST
#error ECC99_WITH_GOST is gone
#endif
#ifndef ECC99_WITH_GOST256
#error ECC99_WITH_GOST256 is gone
#endif
#ifndef ECC99_WITH_GOST512
#error ECC99_WITH_GOST512 is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_A_PARAMSET
#error ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_A_PARAMSET is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_B_PARAMSET
#error ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_B_PARAMSET is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_C_PARAMSET
#error ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_C_PARAMSET is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHA_PARAMSET
#error ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHA_PARAMSET is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHB_PARAMSET
#error ECC99_WITH_GOST_R3410_2001_CRYPTOPRO_XCHB_PARAMSET is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2001_TESTPARAMSET
#error ECC99_WITH_GOST_R3410_2001_TESTPARAMSET is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2012_256_PARAMSETA
#error ECC99_WITH_GOST_R3410_2012_256_PARAMSETA is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2012_256_PARAMSETB
#error ECC99_WITH_GOST_R3410_2012_256_PARAMSETB is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2012_256_PARAMSETC
#error ECC99_WITH_GOST_R3410_2012_256_PARAMSETC is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2012_256_PARAMSETD
#error ECC99_WITH_GOST_R3410_2012_256_PARAMSETD is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2012_512_PARAMSETA
#error ECC99_WITH_GOST_R3410_2012_512_PARAMSETA is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2012_512_PARAMSETB
#error ECC99_WITH_GOST_R3410_2012_512_PARAMSETB is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2012_512_PARAMSETC
#error ECC99_WITH_GOST_R3410_2012_512_PARAMSETC is gone
#endif
#ifndef ECC99_WITH_GOST_R3410_2012_512_PARAMSETTEST
#error ECC99_WITH_GOST_R3410_2012_512_PARAMSETTEST is gone
#endif
#ifndef ECC99_WITH_HIFIVE
#error ECC99_WITH_HIFIVE is gone
#endif
#ifndef ECC99_WITH_KEM_P256
#error ECC99_WITH_KEM_P256 is gone
#endif
#ifndef ECC99_WITH_KEM_P384
#error ECC99_WITH_KEM_P384 is gone
#endif
#ifndef ECC99_WITH_KEM_P521
#error ECC99_WITH_KEM_P521 is gone
#endif
#ifndef ECC99_WITH_KEM_X25519
#error ECC99_WITH_KEM_X25519 is gone
#endif
#ifndef ECC99_WITH_KEM_X448
#error ECC99_WITH_KEM_X448 is gone
#endif
#ifndef ECC99_WITH_KSS_P508
#error ECC99_WITH_KSS_P508 is gone
#endif
#ifndef ECC99_WITH_MIRACL_CP2
#error ECC99_WITH_MIRACL_CP2 is gone
#endif
#ifndef ECC99_WITH_MIRACL_KSS18
#error ECC99_WITH_MIRACL_KSS18 is gone
#endif
#ifndef ECC99_WITH_MIRACL_MNT6
#error ECC99_WITH_MIRACL_MNT6 is gone
#endif
#ifndef ECC99_WITH_NUMS256E
#error ECC99_WITH_NUMS256E is gone
#endif
#ifndef ECC99_WITH_NUMS256W
#error ECC99_WITH_NUMS256W is gone
#endif
#ifndef ECC99_WITH_NUMS384E
#error ECC99_WITH_NUMS384E is gone
#endif
#ifndef ECC99_WITH_NUMS384W
#error ECC99_WITH_NUMS384W is gone
#endif
#ifndef ECC99_WITH_NUMS512E
#error ECC99_WITH_NUMS512E is gone
#endif
#ifndef ECC99_WITH_NUMS512W
#error ECC99_WITH_NUMS512W is gone
#endif
#ifndef ECC99_WITH_PRIME192V2
#error ECC99_WITH_PRIME192V2 is gone
#endif
#ifndef ECC99_WITH_PRIME192V3
#error ECC99_WITH_PRIME192V3 is gone
#endif
#ifndef ECC99_WITH_PRIME239V1
#error ECC99_WITH_PRIME239V1 is gone
#endif
#ifndef ECC99_WITH_PRIME239V2
#error ECC99_WITH_PRIME239V2 is gone
#endif
#ifndef ECC99_WITH_PRIME239V3
#error ECC99_WITH_PRIME239V3 is gone
#endif
#ifndef ECC99_WITH_RIPEMD160
#error ECC99_WITH_RIPEMD160 is gone
#endif
#ifndef ECC99_WITH_RSA
#error ECC99_WITH_RSA is gone
#endif
#ifndef ECC99_WITH_SECP112R1
#error ECC99_WITH_SECP112R1 is gone
#endif
#ifndef ECC99_WITH_SECP112R2
#error ECC99_WITH_SECP112R2 is gone
#endif
#ifndef ECC99_WITH_SECP128R1
#error ECC99_WITH_SECP128R1 is gone
#endif
#ifndef ECC99_WITH_SECP128R2
#error ECC99_WITH_SECP128R2 is gone
#endif
#ifndef ECC99_WITH_SECP160K1
#error ECC99_WITH_SECP160K1 is gone
#endif
#ifndef ECC99_WITH_SECP160R1
#error ECC99_WITH_SECP160R1 is gone
#endif
#ifndef ECC99_WITH_SECP160R2
#error ECC99_WITH_SECP160R2 is gone
#endif
#ifndef ECC99_WITH_SECP192K1
#error ECC99_WITH_SECP192K1 is gone
#endif
#ifndef ECC99_WITH_SECP192R1
#error ECC99_WITH_SECP192R1 is gone
#endif
#ifndef ECC99_WITH_SECP224K1
#error ECC99_WITH_SECP224K1 is gone
#endif
#ifndef ECC99_WITH_SECP224R1
#error ECC99_WITH_SECP224R1 is gone
#endif
#ifndef ECC99_WITH_SECP256K1
#error ECC99_WITH_SECP256K1 is gone
#endif
#ifndef ECC99_WITH_SECP256R1
#error ECC99_WITH_SECP256R1 is gone
#endif
#ifndef ECC99_WITH_SECP384R1
#error ECC99_WITH_SECP384R1 is gone
#endif
#ifndef ECC99_WITH_SECP521R1
#error ECC99_WITH_SECP521R1 is gone
#endif
#ifndef ECC99_WITH_SHA1
#error ECC99_WITH_SHA1 is gone
#endif
#ifndef ECC99_WITH_SHA224
#error ECC99_WITH_SHA224 is gone
#endif
#ifndef ECC99_WITH_SHA256
#error ECC99_WITH_SHA256 is gone
#endif
#ifndef ECC99_WITH_SHA384
#error ECC99_WITH_SHA384 is gone
#endif
#ifndef ECC99_WITH_SHA3_224
#error ECC99_WITH_SHA3_224 is gone
#endif
#ifndef ECC99_WITH_SHA3_256
#error ECC99_WITH_SHA3_256 is gone
#endif
#ifndef ECC99_WITH_SHA3_384
#error ECC99_WITH_SHA3_384 is gone
#endif
#ifndef ECC99_WITH_SHA3_512
#error ECC99_WITH_SHA3_512 is gone
#endif
#ifndef ECC99_WITH_SHA512
#error ECC99_WITH_SHA512 is gone
#endif
#ifndef ECC99_WITH_SHA512_224
#error ECC99_WITH_SHA512_224 is gone
#endif
#ifndef ECC99_WITH_SHA512_256
#error ECC99_WITH_SHA512_256 is gone
#endif
#ifndef ECC99_WITH_SHAKE128
#error ECC99_WITH_SHAKE128 is gone
#endif
#ifndef ECC99_WITH_SHAKE256
#error ECC99_WITH_SHAKE256 is gone
#endif
#ifndef ECC99_WITH_SM2
#error ECC99_WITH_SM2 is gone
#endif
#ifndef ECC99_WITH_SM2P256TEST
#error ECC99_WITH_SM2P256TEST is gone
#endif
#ifndef ECC99_WITH_SM2P256V1
#error ECC99_WITH_SM2P256V1 is gone
#endif
#ifndef ECC99_WITH_SM3
#error ECC99_WITH_SM3 is gone
#endif
#ifndef ECC99_WITH_SS_P1536
#error ECC99_WITH_SS_P1536 is gone
#endif
#ifndef ECC99_WITH_STREEBOG256
#error ECC99_WITH_STREEBOG256 is gone
#endif
#ifndef ECC99_WITH_STREEBOG512
#error ECC99_WITH_STREEBOG512 is gone
#endif
#ifndef ECC99_WITH_WEI25519
#error ECC99_WITH_WEI25519 is gone
#endif
#ifndef ECC99_WITH_WEI448
#error ECC99_WITH_WEI448 is gone
#endif
#ifndef ECC99_WITH_X25519
#error ECC99_WITH_X25519 is gone
#endif
#ifndef ECC99_WITH_X448
#error ECC99_WITH_X448 is gone
#endif
#ifndef ECC99_WITH_X509
#error ECC99_WITH_X509 is gone
#endif
#ifndef ECC99_WORD_BITS
#error ECC99_WORD_BITS is gone
#endif
#ifndef ECC99_X509_ANY_USAGE
#error ECC99_X509_ANY_USAGE is gone
#endif
HOLDS(ECC99_X509_ANY_USAGE == 0xffffu);
#ifndef ECC99_X509_CRL_SIGN
#error ECC99_X509_CRL_SIGN is gone
#endif
HOLDS(ECC99_X509_CRL_SIGN == 0x0200u);
#ifndef ECC99_X509_DATA_ENCIPHERMENT
#error ECC99_X509_DATA_ENCIPHERMENT is gone
#endif
HOLDS(ECC99_X509_DATA_ENCIPHERMENT == 0x1000u);
#ifndef ECC99_X509_DECIPHER_ONLY
#error ECC99_X509_DECIPHER_ONLY is gone
#endif
HOLDS(ECC99_X509_DECIPHER_ONLY == 0x0080u);
#ifndef ECC99_X509_DIGITAL_SIGNATURE
#error ECC99_X509_DIGITAL_SIGNATURE is gone
#endif
HOLDS(ECC99_X509_DIGITAL_SIGNATURE == 0x8000u);
#ifndef ECC99_X509_DNS
#error ECC99_X509_DNS is gone
#endif
HOLDS(ECC99_X509_DNS == 2);
#ifndef ECC99_X509_EMAIL
#error ECC99_X509_EMAIL is gone
#endif
HOLDS(ECC99_X509_EMAIL == 1);
#ifndef ECC99_X509_ENCIPHER_ONLY
#error ECC99_X509_ENCIPHER_ONLY is gone
#endif
HOLDS(ECC99_X509_ENCIPHER_ONLY == 0x0100u);
#ifndef ECC99_X509_IA5_STRING
#error ECC99_X509_IA5_STRING is gone
#endif
HOLDS(ECC99_X509_IA5_STRING == 0x16);
#ifndef ECC99_X509_IP
#error ECC99_X509_IP is gone
#endif
HOLDS(ECC99_X509_IP == 7);
#ifndef ECC99_X509_KEY_AGREEMENT
#error ECC99_X509_KEY_AGREEMENT is gone
#endif
HOLDS(ECC99_X509_KEY_AGREEMENT == 0x0800u);
#ifndef ECC99_X509_KEY_CERT_SIGN
#error ECC99_X509_KEY_CERT_SIGN is gone
#endif
HOLDS(ECC99_X509_KEY_CERT_SIGN == 0x0400u);
#ifndef ECC99_X509_KEY_ENCIPHERMENT
#error ECC99_X509_KEY_ENCIPHERMENT is gone
#endif
HOLDS(ECC99_X509_KEY_ENCIPHERMENT == 0x2000u);
#ifndef ECC99_X509_MAX_DEPTH
#error ECC99_X509_MAX_DEPTH is gone
#endif
HOLDS(ECC99_X509_MAX_DEPTH == 8);
#ifndef ECC99_X509_MAX_SIGNATURES
#error ECC99_X509_MAX_SIGNATURES is gone
#endif
HOLDS(ECC99_X509_MAX_SIGNATURES == 32);
#ifndef ECC99_X509_NON_REPUDIATION
#error ECC99_X509_NON_REPUDIATION is gone
#endif
HOLDS(ECC99_X509_NON_REPUDIATION == 0x4000u);
#ifndef ECC99_X509_NO_EXPIRY
#error ECC99_X509_NO_EXPIRY is gone
#endif
HOLDS(ECC99_X509_NO_EXPIRY == INT64_C(253402300799));
#ifndef ECC99_X509_PRINTABLE_STRING
#error ECC99_X509_PRINTABLE_STRING is gone
#endif
HOLDS(ECC99_X509_PRINTABLE_STRING == 0x13);
#ifndef ECC99_X509_URI
#error ECC99_X509_URI is gone
#endif
HOLDS(ECC99_X509_URI == 6);
#ifndef ECC99_X509_UTF8_STRING
#error ECC99_X509_UTF8_STRING is gone
#endif
HOLDS(ECC99_X509_UTF8_STRING == 0x0c);
typedef ecc99_status still_ecc99_status;
HOLDS(ECC99_OK == 0);
HOLDS(ECC99_ERR_ARGUMENT == 1);
HOLDS(ECC99_ERR_BUFFER == 2);
HOLDS(ECC99_ERR_LENGTH == 3);
HOLDS(ECC99_ERR_ENCODING == 4);
HOLDS(ECC99_ERR_STATE == 5);
HOLDS(ECC99_ERR_UNSUPPORTED == 6);
HOLDS(ECC99_ERR_RANDOM == 7);
HOLDS(ECC99_ERR_RANDOM_STUCK == 8);
HOLDS(ECC99_ERR_SELF_TEST == 9);
HOLDS(ECC99_ERR_FAULT == 10);
HOLDS(ECC99_ERR_RESEED == 11);
HOLDS(ECC99_ERR_HASH == 12);
HOLDS(ECC99_ERR_OVERLAP == 13);
HOLDS(ECC99_ERR_KEY_CHANGED == 14);
HOLDS(ECC99_ERR_ZERO_DIGEST == 15);
HOLDS(ECC99_ERR_OVERFLOW == 20);
HOLDS(ECC99_ERR_DIVIDE_BY_ZERO == 21);
HOLDS(ECC99_ERR_NOT_PRIME == 22);
HOLDS(ECC99_ERR_NOT_INVERTIBLE == 23);
HOLDS(ECC99_ERR_NOT_SQUARE == 24);
HOLDS(ECC99_ERR_RANGE == 25);
HOLDS(ECC99_ERR_NO_VALUE == 26);
HOLDS(ECC99_ERR_POINT_RANGE == 30);
HOLDS(ECC99_ERR_POINT_NOT_ON_CURVE == 31);
HOLDS(ECC99_ERR_POINT_INFINITY == 32);
HOLDS(ECC99_ERR_POINT_SUBGROUP == 33);
HOLDS(ECC99_ERR_KEY_ZERO == 34);
HOLDS(ECC99_ERR_KEY_RANGE == 35);
HOLDS(ECC99_ERR_WRONG_CURVE == 36);
HOLDS(ECC99_ERR_WRONG_ALGORITHM == 37);
HOLDS(ECC99_ERR_KEY_TABLE == 38);
HOLDS(ECC99_ERR_TABLE_WIDTH == 39);
HOLDS(ECC99_ERR_SIGNATURE == 40);
HOLDS(ECC99_ERR_SIGNATURE_RANGE == 41);
HOLDS(ECC99_ERR_CONTEXT == 42);
HOLDS(ECC99_ERR_NEEDS_TWO_PASSES == 43);
HOLDS(ECC99_ERR_MESSAGE_CHANGED == 44);
HOLDS(ECC99_ERR_NONCE == 45);
HOLDS(ECC99_ERR_NO_SEED == 46);
HOLDS(ECC99_ERR_EMPTY_LIST == 47);
HOLDS(ECC99_ERR_REPEATED_MESSAGE == 48);
HOLDS(ECC99_ERR_UNPROVEN_KEY == 49);
HOLDS(ECC99_ERR_TRUNCATED == 50);
HOLDS(ECC99_ERR_SIGNATURE_ENCODING == 51);
HOLDS(ECC99_ERR_READ == 52);
HOLDS(ECC99_ERR_REPEATED_SIGNER == 55);
HOLDS(ECC99_ERR_NOT_A_KEY == 60);
HOLDS(ECC99_ERR_KEY_IS_PUBLIC == 61);
HOLDS(ECC99_ERR_KEY_IS_PRIVATE == 62);
HOLDS(ECC99_ERR_KEY_MISMATCH == 63);
HOLDS(ECC99_ERR_UNKNOWN_CURVE == 64);
HOLDS(ECC99_ERR_KEY_ENCRYPTED == 65);
HOLDS(ECC99_ERR_CERTIFICATE == 66);
HOLDS(ECC99_ERR_KEY_OPENSSH == 67);
HOLDS(ECC99_ERR_KEY_RSA == 68);
HOLDS(ECC99_ERR_KEY_TYPE == 69);
HOLDS(ECC99_ERR_ONLY_PARAMETERS == 70);
HOLDS(ECC99_ERR_KEY_PKCS12 == 71);
HOLDS(ECC99_ERR_CERTIFICATE_REQUEST == 72);
HOLDS(ECC99_ERR_PASSWORD == 73);
HOLDS(ECC99_ERR_KEY_CIPHER == 74);
HOLDS(ECC99_ERR_KEY_COST == 75);
HOLDS(ECC99_ERR_NOT_AN_IMAGE == 80);
HOLDS(ECC99_ERR_IMAGE_MALFORMED == 81);
HOLDS(ECC99_ERR_IMAGE_UNSIGNED == 82);
HOLDS(ECC99_ERR_IMAGE_ENCRYPTED == 83);
HOLDS(ECC99_ERR_IMAGE_SCHEME == 84);
HOLDS(ECC99_ERR_IMAGE_HASH == 85);
HOLDS(ECC99_ERR_IMAGE_KEY == 86);
HOLDS(ECC99_ERR_IMAGE_NOT_ENCRYPTED == 87);
HOLDS(ECC99_ERR_IMAGE_DECRYPTION_KEY == 88);
HOLDS(ECC99_ERR_IMAGE_FLAGS == 90);
HOLDS(ECC99_ERR_IMAGE_TYPE == 91);
HOLDS(ECC99_ERR_IMAGE_LOAD_ADDRESS == 92);
HOLDS(ECC99_ERR_IMAGE_VERSION == 93);
HOLDS(ECC99_ERR_IMAGE_NO_COUNTER == 94);
HOLDS(ECC99_ERR_IMAGE_COUNTER == 95);
HOLDS(ECC99_ERR_IMAGE_ROM_FIXED == 96);
HOLDS(ECC99_ERR_IMAGE_RAM_LOAD == 97);
HOLDS(ECC99_ERR_IMAGE_VENDOR == 98);
HOLDS(ECC99_ERR_IMAGE_CLASS == 99);
HOLDS(ECC99_ERR_IMAGE_DEPENDENCY == 100);
HOLDS(ECC99_ERR_IMAGE_UNKNOWN_ENTRY == 101);
HOLDS(ECC99_ERR_NO_MORE_ENTRIES == 102);
HOLDS(ECC99_ERR_NOT_AUTHENTIC == 110);
HOLDS(ECC99_ERR_KEY_LENGTH == 111);
HOLDS(ECC99_ERR_NONCE_LENGTH == 112);
HOLDS(ECC99_ERR_TAG_LENGTH == 113);
HOLDS(ECC99_ERR_TOO_LONG == 114);
HOLDS(ECC99_ERR_PADDING == 115);
HOLDS(ECC99_ERR_AES_ENGINE == 116);
HOLDS(ECC99_ERR_COST == 117);
HOLDS(ECC99_ERR_PSK == 118);
HOLDS(ECC99_ERR_EXHAUSTED == 119);
HOLDS(ECC99_ERR_WEAK_KEY == 150);
HOLDS(ECC99_ERR_KEY_TOO_LARGE == 151);
HOLDS(ECC99_ERR_WEAK_HASH == 152);
HOLDS(ECC99_ERR_NO_TIME == 153);
HOLDS(ECC99_ERR_CERT_MALFORMED == 154);
HOLDS(ECC99_ERR_CERT_UNTRUSTED == 155);
HOLDS(ECC99_ERR_CERT_ALGORITHM == 156);
HOLDS(ECC99_ERR_CERT_KEY == 157);
HOLDS(ECC99_ERR_CERT_NOT_YET_VALID == 158);
HOLDS(ECC99_ERR_CERT_EXPIRED == 159);
HOLDS(ECC99_ERR_CERT_NOT_CA == 160);
HOLDS(ECC99_ERR_CERT_PATH_LENGTH == 161);
HOLDS(ECC99_ERR_CERT_KEY_USAGE == 162);
HOLDS(ECC99_ERR_CERT_PURPOSE == 163);
HOLDS(ECC99_ERR_CERT_EXTENSION == 164);
HOLDS(ECC99_ERR_CERT_CONSTRAINTS == 165);
HOLDS(ECC99_ERR_CERT_REVOKED == 166);
HOLDS(ECC99_ERR_CHAIN_TOO_LONG == 167);
HOLDS(ECC99_ERR_CHAIN_TOO_COMPLEX == 168);
HOLDS(ECC99_ERR_CERT_NAME == 169);
HOLDS(ECC99_ERR_CERT_PROFILE == 170);
HOLDS(ECC99_ERR_THRESHOLD == 190);
HOLDS(ECC99_ERR_SHARE_INDEX == 191);
HOLDS(ECC99_ERR_SHARE == 192);
HOLDS(ECC99_ERR_RECOVERY_ID == 193);
LINKS(ecc99_status_text, const char *(*)(ecc99_status status));
typedef ecc99_word still_ecc99_word;
LINKS(ecc99_wipe, void (*)(void *memory, size_t len));
LINKS(ecc99_equal, int (*)(const void *a, const void *b, size_t len));
typedef ecc99_aes_engine still_ecc99_aes_engine;
static ecc99_aes_engine a_ecc99_aes_engine;
HAS_TYPE(&a_ecc99_aes_engine.encrypt, int (**)(void *context, const uint8_t *key, size_t key_len, uint8_t *blocks, size_t count));
HAS_TYPE(&a_ecc99_aes_engine.decrypt, int (**)(void *context, const uint8_t *key, size_t key_len, uint8_t *blocks, size_t count));
HAS_TYPE(&a_ecc99_aes_engine.context, void **);
HOLDS(offsetof(ecc99_aes_engine, encrypt) < offsetof(ecc99_aes_engine, decrypt));
HOLDS(offsetof(ecc99_aes_engine, decrypt) < offsetof(ecc99_aes_engine, context));
typedef ecc99_aes_key still_ecc99_aes_key;
LINKS(ecc99_aes_key_init, ecc99_status (*)(ecc99_aes_key *key, const uint8_t *bytes, size_t len));
LINKS(ecc99_aes_key_init_engine, ecc99_status (*)(ecc99_aes_key *key, const ecc99_aes_engine *engine, const uint8_t *bytes, size_t len));
LINKS(ecc99_aes_cmac, ecc99_status (*)(uint8_t *mac, size_t mac_size, size_t *mac_len, const ecc99_aes_key *key, const uint8_t *data, size_t len));
LINKS(ecc99_aes_wrap, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *in, size_t len));
LINKS(ecc99_aes_unwrap, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *in, size_t len));
LINKS(ecc99_aes_wrap_padded, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *in, size_t len));
LINKS(ecc99_aes_unwrap_padded, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *in, size_t len));
typedef ecc99_aead still_ecc99_aead;
static ecc99_aead a_ecc99_aead;
HAS_TYPE(&a_ecc99_aead.key_size, size_t *);
HAS_TYPE(&a_ecc99_aead.nonce_size, size_t *);
HAS_TYPE(&a_ecc99_aead.tag_size, size_t *);
HOLDS(offsetof(ecc99_aead, key_size) < offsetof(ecc99_aead, nonce_size));
HOLDS(offsetof(ecc99_aead, nonce_size) < offsetof(ecc99_aead, tag_size));
LINKS(ecc99_aes128_gcm, const ecc99_aead *);
LINKS(ecc99_aes192_gcm, const ecc99_aead *);
LINKS(ecc99_aes256_gcm, const ecc99_aead *);
LINKS(ecc99_aes128_ccm, const ecc99_aead *);
LINKS(ecc99_aes192_ccm, const ecc99_aead *);
LINKS(ecc99_aes256_ccm, const ecc99_aead *);
LINKS(ecc99_chacha20_poly1305, const ecc99_aead *);
LINKS(ecc99_aead_seal, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aead *aead, const uint8_t *key, size_t key_len, const uint8_t *nonce, size_t nonce_len, const uint8_t *aad, size_t aad_len, const uint8_t *plaintext, size_t plaintext_len));
LINKS(ecc99_aead_open, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aead *aead, const uint8_t *key, size_t key_len, const uint8_t *nonce, size_t nonce_len, const uint8_t *aad, size_t aad_len, const uint8_t *message, size_t message_len));
LINKS(ecc99_aes_ctr, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, uint64_t offset, const uint8_t *in, size_t len));
LINKS(ecc99_aes_cbc_encrypt, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
LINKS(ecc99_aes_cbc_decrypt, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
LINKS(ecc99_aes_cbc_encrypt_unpadded, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
LINKS(ecc99_aes_cbc_decrypt_unpadded, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
LINKS(ecc99_aes_cfb_encrypt, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
LINKS(ecc99_aes_cfb_decrypt, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
LINKS(ecc99_aes_cfb8_encrypt, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
LINKS(ecc99_aes_cfb8_decrypt, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
LINKS(ecc99_aes_ofb, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_aes_key *key, const uint8_t *iv, size_t iv_len, const uint8_t *in, size_t len));
typedef ecc99_nn still_ecc99_nn;
LINKS(ecc99_nn_set, void (*)(ecc99_nn *r, uint32_t value));
LINKS(ecc99_nn_import, ecc99_status (*)(ecc99_nn *r, const uint8_t *bytes, size_t len));
LINKS(ecc99_nn_export, ecc99_status (*)(uint8_t *bytes, size_t len, const ecc99_nn *a));
LINKS(ecc99_nn_compare, int (*)(const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_is_zero, int (*)(const ecc99_nn *a));
LINKS(ecc99_nn_select, void (*)(ecc99_nn *r, int condition, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_bit_length, size_t (*)(const ecc99_nn *a));
LINKS(ecc99_nn_get_bit, int (*)(const ecc99_nn *a, size_t position));
LINKS(ecc99_nn_set_bit, ecc99_status (*)(ecc99_nn *r, size_t position, int value));
LINKS(ecc99_nn_and, void (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_or, void (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_xor, void (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_shift_right, void (*)(ecc99_nn *r, const ecc99_nn *a, size_t count));
LINKS(ecc99_nn_shift_left, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, size_t count));
LINKS(ecc99_nn_add, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_sub, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_mul, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_divide, ecc99_status (*)(ecc99_nn *quotient, ecc99_nn *remainder, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_set_word, void (*)(ecc99_nn *r, uint64_t value));
LINKS(ecc99_nn_compare_word, int (*)(const ecc99_nn *a, uint64_t b));
LINKS(ecc99_nn_add_word, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, uint64_t b));
LINKS(ecc99_nn_sub_word, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, uint64_t b));
LINKS(ecc99_nn_mul_word, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, uint64_t b));
LINKS(ecc99_nn_divide_word, ecc99_status (*)(ecc99_nn *quotient, uint64_t *remainder, const ecc99_nn *a, uint64_t b));
LINKS(ecc99_nn_mod_add, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b, const ecc99_nn *m));
LINKS(ecc99_nn_mod_sub, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b, const ecc99_nn *m));
LINKS(ecc99_nn_mod_mul, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b, const ecc99_nn *m));
LINKS(ecc99_nn_mod_pow, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *base, const ecc99_nn *exponent, const ecc99_nn *m));
LINKS(ecc99_nn_mod_invert, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *m));
LINKS(ecc99_nn_mul_var, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_divide_var, ecc99_status (*)(ecc99_nn *quotient, ecc99_nn *remainder, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_mod_mul_var, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b, const ecc99_nn *m));
LINKS(ecc99_nn_gcd_var, void (*)(ecc99_nn *gcd, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_extended_gcd_var, ecc99_status (*)(ecc99_nn *gcd, ecc99_nn *u, ecc99_nn *v, const ecc99_nn *a, const ecc99_nn *b));
LINKS(ecc99_nn_random_below, ecc99_status (*)(ecc99_nn *r, const ecc99_nn *bound));
LINKS(ecc99_nn_print, void (*)(const char *label, const ecc99_nn *a));
typedef ecc99_curve still_ecc99_curve;
LINKS(ecc99_secp112r1, const ecc99_curve *);
LINKS(ecc99_secp112r2, const ecc99_curve *);
LINKS(ecc99_secp128r1, const ecc99_curve *);
LINKS(ecc99_secp128r2, const ecc99_curve *);
LINKS(ecc99_secp160k1, const ecc99_curve *);
LINKS(ecc99_secp160r1, const ecc99_curve *);
LINKS(ecc99_secp160r2, const ecc99_curve *);
LINKS(ecc99_secp192k1, const ecc99_curve *);
LINKS(ecc99_secp192r1, const ecc99_curve *);
LINKS(ecc99_secp224k1, const ecc99_curve *);
LINKS(ecc99_secp224r1, const ecc99_curve *);
LINKS(ecc99_secp256k1, const ecc99_curve *);
LINKS(ecc99_secp256r1, const ecc99_curve *);
LINKS(ecc99_secp384r1, const ecc99_curve *);
LINKS(ecc99_secp521r1, const ecc99_curve *);
LINKS(ecc99_prime192v2, const ecc99_curve *);
LINKS(ecc99_prime192v3, const ecc99_curve *);
LINKS(ecc99_prime239v1, const ecc99_curve *);
LINKS(ecc99_prime239v2, const ecc99_curve *);
LINKS(ecc99_prime239v3, const ecc99_curve *);
LINKS(ecc99_brainpoolp160r1, const ecc99_curve *);
LINKS(ecc99_brainpoolp160t1, const ecc99_curve *);
LINKS(ecc99_brainpoolp192r1, const ecc99_curve *);
LINKS(ecc99_brainpoolp192t1, const ecc99_curve *);
LINKS(ecc99_brainpoolp224r1, const ecc99_curve *);
LINKS(ecc99_brainpoolp224t1, const ecc99_curve *);
LINKS(ecc99_brainpoolp256r1, const ecc99_curve *);
LINKS(ecc99_brainpoolp256t1, const ecc99_curve *);
LINKS(ecc99_brainpoolp320r1, const ecc99_curve *);
LINKS(ecc99_brainpoolp320t1, const ecc99_curve *);
LINKS(ecc99_brainpoolp384r1, const ecc99_curve *);
LINKS(ecc99_brainpoolp384t1, const ecc99_curve *);
LINKS(ecc99_brainpoolp512r1, const ecc99_curve *);
LINKS(ecc99_brainpoolp512t1, const ecc99_curve *);
LINKS(ecc99_frp256v1, const ecc99_curve *);
LINKS(ecc99_sm2p256v1, const ecc99_curve *);
LINKS(ecc99_gost256, const ecc99_curve *);
LINKS(ecc99_gost512, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2001_testparamset, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2001_cryptopro_a_paramset, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2001_cryptopro_b_paramset, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2001_cryptopro_c_paramset, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2001_cryptopro_xcha_paramset, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2001_cryptopro_xchb_paramset, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2012_256_paramseta, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2012_256_paramsetb, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2012_256_paramsetc, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2012_256_paramsetd, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2012_512_paramseta, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2012_512_paramsetb, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2012_512_paramsetc, const ecc99_curve *);
LINKS(ecc99_gost_r3410_2012_512_paramsettest, const ecc99_curve *);
LINKS(ecc99_bign256v1, const ecc99_curve *);
LINKS(ecc99_bign384v1, const ecc99_curve *);
LINKS(ecc99_bign512v1, const ecc99_curve *);
LINKS(ecc99_curve22103, const ecc99_curve *);
LINKS(ecc99_curve4417, const ecc99_curve *);
LINKS(ecc99_curve1174, const ecc99_curve *);
LINKS(ecc99_curve25519_weierstrass, const ecc99_curve *);
LINKS(ecc99_curve67254, const ecc99_curve *);
LINKS(ecc99_curve383187, const ecc99_curve *);
LINKS(ecc99_curve511187, const ecc99_curve *);
LINKS(ecc99_bn_p158, const ecc99_curve *);
LINKS(ecc99_bn_p254, const ecc99_curve *);
LINKS(ecc99_bn_p256, const ecc99_curve *);
LINKS(ecc99_bn_p382, const ecc99_curve *);
LINKS(ecc99_bn_p638, const ecc99_curve *);
LINKS(ecc99_bls12_381, const ecc99_curve *);
LINKS(ecc99_b12_p455, const ecc99_curve *);
LINKS(ecc99_b12_p638, const ecc99_curve *);
LINKS(ecc99_b24_p477, const ecc99_curve *);
LINKS(ecc99_kss_p508, const ecc99_curve *);
LINKS(ecc99_miracl_kss18, const ecc99_curve *);
LINKS(ecc99_miracl_cp2, const ecc99_curve *);
LINKS(ecc99_miracl_mnt6, const ecc99_curve *);
LINKS(ecc99_ss_p1536, const ecc99_curve *);
LINKS(ecc99_curve25519, const ecc99_curve *);
LINKS(ecc99_edwards25519, const ecc99_curve *);
LINKS(ecc99_curve448, const ecc99_curve *);
LINKS(ecc99_edwards448, const ecc99_curve *);
LINKS(ecc99_c41417, const ecc99_curve *);
LINKS(ecc99_hifive, const ecc99_curve *);
LINKS(ecc99_nums256w, const ecc99_curve *);
LINKS(ecc99_nums256e, const ecc99_curve *);
LINKS(ecc99_nums384w, const ecc99_curve *);
LINKS(ecc99_nums384e, const ecc99_curve *);
LINKS(ecc99_nums512w, const ecc99_curve *);
LINKS(ecc99_nums512e, const ecc99_curve *);
LINKS(ecc99_bls12_383, const ecc99_curve *);
LINKS(ecc99_alt_bn128, const ecc99_curve *);
LINKS(ecc99_fp256bn, const ecc99_curve *);
LINKS(ecc99_bn462, const ecc99_curve *);
LINKS(ecc99_bls24_479, const ecc99_curve *);
LINKS(ecc99_bls48_581, const ecc99_curve *);
LINKS(ecc99_wei25519, const ecc99_curve *);
LINKS(ecc99_wei448, const ecc99_curve *);
LINKS(ecc99_sm2p256test, const ecc99_curve *);
typedef ecc99_scalar still_ecc99_scalar;
typedef ecc99_affine still_ecc99_affine;
typedef ecc99_point still_ecc99_point;
typedef ecc99_form still_ecc99_form;
HOLDS(ECC99_WEIERSTRASS == 0);
HOLDS(ECC99_EDWARDS == 1);
HOLDS(ECC99_MONTGOMERY == 2);
LINKS(ecc99_curve_form, ecc99_form (*)(const ecc99_curve *curve));
LINKS(ecc99_curve_prime, void (*)(ecc99_nn *p, const ecc99_curve *curve));
LINKS(ecc99_curve_order, void (*)(ecc99_nn *n, const ecc99_curve *curve));
LINKS(ecc99_curve_field_size, size_t (*)(const ecc99_curve *curve));
LINKS(ecc99_curve_order_size, size_t (*)(const ecc99_curve *curve));
LINKS(ecc99_curve_a, void (*)(ecc99_nn *a, const ecc99_curve *curve));
LINKS(ecc99_curve_b, void (*)(ecc99_nn *b, const ecc99_curve *curve));
LINKS(ecc99_curve_cofactor, void (*)(ecc99_nn *h, const ecc99_curve *curve));
LINKS(ecc99_scalar_import, ecc99_status (*)(ecc99_scalar *r, const uint8_t *bytes, size_t len, const ecc99_curve *curve));
LINKS(ecc99_scalar_reduce, void (*)(ecc99_scalar *r, const uint8_t *bytes, size_t len, const ecc99_curve *curve));
LINKS(ecc99_scalar_random, ecc99_status (*)(ecc99_scalar *r, const ecc99_curve *curve));
LINKS(ecc99_scalar_export, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_scalar *a, const ecc99_curve *curve));
LINKS(ecc99_scalar_is_zero, int (*)(const ecc99_scalar *a, const ecc99_curve *curve));
LINKS(ecc99_scalar_add, void (*)(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b, const ecc99_curve *curve));
LINKS(ecc99_scalar_sub, void (*)(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b, const ecc99_curve *curve));
LINKS(ecc99_scalar_negate, void (*)(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_curve *curve));
LINKS(ecc99_scalar_mul, void (*)(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b, const ecc99_curve *curve));
LINKS(ecc99_scalar_invert, void (*)(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_curve *curve));
LINKS(ecc99_affine_import, ecc99_status (*)(ecc99_affine *r, const uint8_t *bytes, size_t len, const ecc99_curve *curve));
LINKS(ecc99_affine_import_compressed, ecc99_status (*)(ecc99_affine *r, const uint8_t *bytes, size_t len, const ecc99_curve *curve));
LINKS(ecc99_affine_export, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_affine *a, const ecc99_curve *curve));
LINKS(ecc99_affine_export_compressed, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_affine *a, const ecc99_curve *curve));
LINKS(ecc99_point_generator, void (*)(ecc99_point *r, const ecc99_curve *curve));
LINKS(ecc99_point_infinity, void (*)(ecc99_point *r, const ecc99_curve *curve));
LINKS(ecc99_point_from_affine, void (*)(ecc99_point *r, const ecc99_affine *a, const ecc99_curve *curve));
LINKS(ecc99_point_to_affine, ecc99_status (*)(ecc99_affine *r, const ecc99_point *a, const ecc99_curve *curve));
LINKS(ecc99_point_import, ecc99_status (*)(ecc99_point *r, const uint8_t *bytes, size_t len, const ecc99_curve *curve));
LINKS(ecc99_point_export, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_point *a, const ecc99_curve *curve));
LINKS(ecc99_point_is_infinity, int (*)(const ecc99_point *a, const ecc99_curve *curve));
LINKS(ecc99_point_equal, int (*)(const ecc99_point *a, const ecc99_point *b, const ecc99_curve *curve));
LINKS(ecc99_point_negate, void (*)(ecc99_point *r, const ecc99_point *a, const ecc99_curve *curve));
LINKS(ecc99_point_add, void (*)(ecc99_point *r, const ecc99_point *a, const ecc99_point *b, const ecc99_curve *curve));
LINKS(ecc99_point_double, void (*)(ecc99_point *r, const ecc99_point *a, const ecc99_curve *curve));
LINKS(ecc99_point_mul, void (*)(ecc99_point *r, const ecc99_scalar *k, const ecc99_point *a, const ecc99_curve *curve));
LINKS(ecc99_point_mul_base, void (*)(ecc99_point *r, const ecc99_scalar *k, const ecc99_curve *curve));
LINKS(ecc99_point_mul_var, void (*)(ecc99_point *r, const ecc99_scalar *k, const ecc99_point *a, const ecc99_curve *curve));
LINKS(ecc99_point_mul2_var, void (*)(ecc99_point *r, const ecc99_scalar *u, const ecc99_scalar *v, const ecc99_point *a, const ecc99_curve *curve));
LINKS(ecc99_point_print, void (*)(const char *label, const ecc99_point *a, const ecc99_curve *curve));
typedef ecc99_hash_state still_ecc99_hash_state;
typedef ecc99_hash still_ecc99_hash;
static ecc99_hash a_ecc99_hash;
HAS_TYPE(&a_ecc99_hash.digest_size, size_t *);
HAS_TYPE(&a_ecc99_hash.block_size, size_t *);
HAS_TYPE(&a_ecc99_hash.init, void (**)(ecc99_hash_state *state));
HAS_TYPE(&a_ecc99_hash.update, void (**)(ecc99_hash_state *state, const uint8_t *data, size_t len));
HAS_TYPE(&a_ecc99_hash.final, void (**)(uint8_t *digest, ecc99_hash_state *state));
HAS_TYPE(&a_ecc99_hash.failed, int (**)(ecc99_hash_state *state));
HOLDS(offsetof(ecc99_hash, digest_size) < offsetof(ecc99_hash, block_size));
HOLDS(offsetof(ecc99_hash, block_size) < offsetof(ecc99_hash, init));
HOLDS(offsetof(ecc99_hash, init) < offsetof(ecc99_hash, update));
HOLDS(offsetof(ecc99_hash, update) < offsetof(ecc99_hash, final));
HOLDS(offsetof(ecc99_hash, final) < offsetof(ecc99_hash, failed));
LINKS(ecc99_sha224, const ecc99_hash *);
LINKS(ecc99_sha256, const ecc99_hash *);
LINKS(ecc99_sha384, const ecc99_hash *);
LINKS(ecc99_sha512, const ecc99_hash *);
LINKS(ecc99_sha512_224, const ecc99_hash *);
LINKS(ecc99_sha512_256, const ecc99_hash *);
LINKS(ecc99_sha3_224, const ecc99_hash *);
LINKS(ecc99_sha3_256, const ecc99_hash *);
LINKS(ecc99_sha3_384, const ecc99_hash *);
LINKS(ecc99_sha3_512, const ecc99_hash *);
LINKS(ecc99_blake2s_256, const ecc99_hash *);
LINKS(ecc99_sm3, const ecc99_hash *);
LINKS(ecc99_streebog256, const ecc99_hash *);
LINKS(ecc99_streebog512, const ecc99_hash *);
LINKS(ecc99_belt_hash, const ecc99_hash *);
LINKS(ecc99_bash224, const ecc99_hash *);
LINKS(ecc99_bash256, const ecc99_hash *);
LINKS(ecc99_bash384, const ecc99_hash *);
LINKS(ecc99_bash512, const ecc99_hash *);
LINKS(ecc99_shake128, const ecc99_hash *);
LINKS(ecc99_shake256, const ecc99_hash *);
LINKS(ecc99_blake2s_160, const ecc99_hash *);
LINKS(ecc99_ripemd160, const ecc99_hash *);
LINKS(ecc99_sha1, const ecc99_hash *);
typedef ecc99_hash_ctx still_ecc99_hash_ctx;
LINKS(ecc99_hash_init, ecc99_status (*)(ecc99_hash_ctx *ctx, const ecc99_hash *hash));
LINKS(ecc99_hash_update, ecc99_status (*)(ecc99_hash_ctx *ctx, const uint8_t *data, size_t len));
LINKS(ecc99_hash_final, ecc99_status (*)(uint8_t *digest, size_t digest_size, size_t *digest_len, ecc99_hash_ctx *ctx));
LINKS(ecc99_hash_digest, ecc99_status (*)(uint8_t *digest, size_t digest_size, size_t *digest_len, const ecc99_hash *hash, const uint8_t *data, size_t len));
LINKS(ecc99_blake2s_init_keyed, ecc99_status (*)(ecc99_hash_ctx *ctx, const ecc99_hash *hash, const uint8_t *key, size_t key_len));
typedef ecc99_algorithm still_ecc99_algorithm;
LINKS(ecc99_scheme_ecdsa, const struct ecc99_scheme *);
LINKS(ecc99_scheme_eckcdsa, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ecgdsa, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ecrdsa, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ecrdsa_iso, const struct ecc99_scheme *);
LINKS(ecc99_scheme_gost, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ecsdsa, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ecosdsa, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ecfsdsa, const struct ecc99_scheme *);
LINKS(ecc99_scheme_sm2, const struct ecc99_scheme *);
LINKS(ecc99_scheme_bign, const struct ecc99_scheme *);
LINKS(ecc99_scheme_dbign, const struct ecc99_scheme *);
LINKS(ecc99_scheme_bip340, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ed25519, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ed25519ctx, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ed25519ph, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ed448, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ed448ph, const struct ecc99_scheme *);
LINKS(ecc99_scheme_ecdh, const struct ecc99_scheme *);
LINKS(ecc99_scheme_x25519, const struct ecc99_scheme *);
LINKS(ecc99_scheme_x448, const struct ecc99_scheme *);
LINKS(ecc99_scheme_bls_minpk_basic, const struct ecc99_scheme *);
LINKS(ecc99_scheme_bls_minpk_aug, const struct ecc99_scheme *);
LINKS(ecc99_scheme_bls_minpk_pop, const struct ecc99_scheme *);
LINKS(ecc99_scheme_bls_minsig_basic, const struct ecc99_scheme *);
LINKS(ecc99_scheme_bls_minsig_aug, const struct ecc99_scheme *);
LINKS(ecc99_scheme_bls_minsig_pop, const struct ecc99_scheme *);
LINKS(ecc99_algorithm_suits, int (*)(ecc99_algorithm algorithm, const ecc99_curve *curve));
LINKS(ecc99_algorithm_curve, const ecc99_curve *(*)(ecc99_algorithm algorithm));
LINKS(ecc99_algorithm_hash, const ecc99_hash *(*)(ecc99_algorithm algorithm));
LINKS(ecc99_algorithm_max_context, size_t (*)(ecc99_algorithm algorithm));
typedef ecc99_algorithm_info still_ecc99_algorithm_info;
static ecc99_algorithm_info a_ecc99_algorithm_info;
HAS_TYPE(&a_ecc99_algorithm_info.algorithm, ecc99_algorithm *);
HAS_TYPE(&a_ecc99_algorithm_info.name, const char **);
HAS_TYPE(&a_ecc99_algorithm_info.aliases, const char **);
HAS_TYPE(&a_ecc99_algorithm_info.libecc_id, uint8_t *);
HAS_TYPE(&a_ecc99_algorithm_info.flags, uint8_t *);
HOLDS(offsetof(ecc99_algorithm_info, algorithm) < offsetof(ecc99_algorithm_info, name));
HOLDS(offsetof(ecc99_algorithm_info, name) < offsetof(ecc99_algorithm_info, aliases));
HOLDS(offsetof(ecc99_algorithm_info, aliases) < offsetof(ecc99_algorithm_info, libecc_id));
HOLDS(offsetof(ecc99_algorithm_info, libecc_id) < offsetof(ecc99_algorithm_info, flags));
LINKS(ecc99_algorithm_at, const ecc99_algorithm_info *(*)(size_t index));
LINKS(ecc99_algorithm_describe, const ecc99_algorithm_info *(*)(ecc99_algorithm algorithm));
LINKS(ecc99_algorithm_by_name, const ecc99_algorithm_info *(*)(const char *name));
LINKS(ecc99_algorithm_named, ecc99_algorithm (*)(const char *name));
typedef ecc99_public_key still_ecc99_public_key;
static ecc99_public_key a_ecc99_public_key;
HAS_TYPE(&a_ecc99_public_key.curve, const ecc99_curve **);
HAS_TYPE(&a_ecc99_public_key.algorithm, ecc99_algorithm *);
HOLDS(offsetof(ecc99_public_key, curve) < offsetof(ecc99_public_key, algorithm));
typedef ecc99_private_key still_ecc99_private_key;
static ecc99_private_key a_ecc99_private_key;
HAS_TYPE(&a_ecc99_private_key.curve, const ecc99_curve **);
HAS_TYPE(&a_ecc99_private_key.algorithm, ecc99_algorithm *);
HOLDS(offsetof(ecc99_private_key, curve) < offsetof(ecc99_private_key, algorithm));
LINKS(ecc99_private_key_generate, ecc99_status (*)(ecc99_private_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm));
LINKS(ecc99_private_key_import, ecc99_status (*)(ecc99_private_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *scalar, size_t scalar_len));
LINKS(ecc99_private_key_export, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_private_key *key));
LINKS(ecc99_public_key_derive, ecc99_status (*)(ecc99_public_key *key, const ecc99_private_key *private_key));
LINKS(ecc99_public_key_import, ecc99_status (*)(ecc99_public_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *point, size_t point_len));
LINKS(ecc99_public_key_import_compressed, ecc99_status (*)(ecc99_public_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *point, size_t point_len));
LINKS(ecc99_public_key_export, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_public_key *key));
LINKS(ecc99_public_key_export_compressed, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_public_key *key));
typedef ecc99_sig_params still_ecc99_sig_params;
static ecc99_sig_params a_ecc99_sig_params;
HAS_TYPE(&a_ecc99_sig_params.hash, const ecc99_hash **);
HAS_TYPE(&a_ecc99_sig_params.context, const uint8_t **);
HAS_TYPE(&a_ecc99_sig_params.context_len, size_t *);
HOLDS(offsetof(ecc99_sig_params, hash) < offsetof(ecc99_sig_params, context));
HOLDS(offsetof(ecc99_sig_params, context) < offsetof(ecc99_sig_params, context_len));
LINKS(ecc99_signature_size, size_t (*)(const ecc99_curve *curve, ecc99_algorithm algorithm, const ecc99_hash *hash));
LINKS(ecc99_sign, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_sig_params *params, const uint8_t *message, size_t message_len));
LINKS(ecc99_sign_deterministic, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_sig_params *params, const uint8_t *message, size_t message_len));
LINKS(ecc99_verify, ecc99_status (*)(const ecc99_public_key *key, const ecc99_sig_params *params, const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len));
typedef ecc99_batch_item still_ecc99_batch_item;
static ecc99_batch_item a_ecc99_batch_item;
HAS_TYPE(&a_ecc99_batch_item.key, const ecc99_public_key **);
HAS_TYPE(&a_ecc99_batch_item.message, const uint8_t **);
HAS_TYPE(&a_ecc99_batch_item.message_len, size_t *);
HAS_TYPE(&a_ecc99_batch_item.sig, const uint8_t **);
HAS_TYPE(&a_ecc99_batch_item.sig_len, size_t *);
HOLDS(offsetof(ecc99_batch_item, key) < offsetof(ecc99_batch_item, message));
HOLDS(offsetof(ecc99_batch_item, message) < offsetof(ecc99_batch_item, message_len));
HOLDS(offsetof(ecc99_batch_item, message_len) < offsetof(ecc99_batch_item, sig));
HOLDS(offsetof(ecc99_batch_item, sig) < offsetof(ecc99_batch_item, sig_len));
typedef ecc99_sign_ctx still_ecc99_sign_ctx;
typedef ecc99_verify_ctx still_ecc99_verify_ctx;
typedef ecc99_two_pass_ctx still_ecc99_two_pass_ctx;
LINKS(ecc99_sign_init, ecc99_status (*)(ecc99_sign_ctx *ctx, const ecc99_private_key *key, const ecc99_sig_params *params));
LINKS(ecc99_sign_update, ecc99_status (*)(ecc99_sign_ctx *ctx, const uint8_t *data, size_t len));
LINKS(ecc99_sign_final, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, ecc99_sign_ctx *ctx));
LINKS(ecc99_sign_final_deterministic, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, ecc99_sign_ctx *ctx));
LINKS(ecc99_two_pass_init, ecc99_status (*)(ecc99_two_pass_ctx *ctx, const ecc99_private_key *key, const ecc99_sig_params *params));
LINKS(ecc99_two_pass_init_deterministic, ecc99_status (*)(ecc99_two_pass_ctx *ctx, const ecc99_private_key *key, const ecc99_sig_params *params));
LINKS(ecc99_two_pass_update, ecc99_status (*)(ecc99_two_pass_ctx *ctx, const uint8_t *data, size_t len));
LINKS(ecc99_two_pass_rewind, ecc99_status (*)(ecc99_two_pass_ctx *ctx));
LINKS(ecc99_two_pass_final, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, ecc99_two_pass_ctx *ctx));
LINKS(ecc99_verify_init, ecc99_status (*)(ecc99_verify_ctx *ctx, const ecc99_public_key *key, const ecc99_sig_params *params, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_verify_update, ecc99_status (*)(ecc99_verify_ctx *ctx, const uint8_t *data, size_t len));
LINKS(ecc99_verify_final, ecc99_status (*)(ecc99_verify_ctx *ctx));
LINKS(ecc99_batch_scratch_size, size_t (*)(const ecc99_curve *curve, size_t count));
LINKS(ecc99_batch_verify, ecc99_status (*)(const ecc99_batch_item *items, size_t count, const ecc99_sig_params *params, void *scratch, size_t scratch_size));
typedef ecc99_pairing still_ecc99_pairing;
LINKS(ecc99_pairing_of, const ecc99_pairing *(*)(const ecc99_curve *curve));
typedef ecc99_g2 still_ecc99_g2;
typedef ecc99_gt still_ecc99_gt;
LINKS(ecc99_g1_import, ecc99_status (*)(ecc99_point *r, const uint8_t *bytes, size_t len, const ecc99_pairing *pairing));
LINKS(ecc99_g1_export, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_point *a, const ecc99_pairing *pairing));
LINKS(ecc99_g1_export_compressed, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_point *a, const ecc99_pairing *pairing));
LINKS(ecc99_g2_import, ecc99_status (*)(ecc99_g2 *r, const uint8_t *bytes, size_t len, const ecc99_pairing *pairing));
LINKS(ecc99_g2_export, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_g2 *a, const ecc99_pairing *pairing));
LINKS(ecc99_g2_export_compressed, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_g2 *a, const ecc99_pairing *pairing));
LINKS(ecc99_g1_import_secret, ecc99_status (*)(ecc99_point *r, const uint8_t *bytes, size_t len, const ecc99_pairing *pairing));
LINKS(ecc99_g2_import_secret, ecc99_status (*)(ecc99_g2 *r, const uint8_t *bytes, size_t len, const ecc99_pairing *pairing));
LINKS(ecc99_g2_generator, void (*)(ecc99_g2 *r, const ecc99_pairing *pairing));
LINKS(ecc99_g2_infinity, void (*)(ecc99_g2 *r, const ecc99_pairing *pairing));
LINKS(ecc99_g2_is_infinity, int (*)(const ecc99_g2 *a, const ecc99_pairing *pairing));
LINKS(ecc99_g2_equal, int (*)(const ecc99_g2 *a, const ecc99_g2 *b, const ecc99_pairing *pairing));
LINKS(ecc99_g2_negate, void (*)(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_pairing *pairing));
LINKS(ecc99_g2_add, void (*)(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_g2 *b, const ecc99_pairing *pairing));
LINKS(ecc99_g2_double, void (*)(ecc99_g2 *r, const ecc99_g2 *a, const ecc99_pairing *pairing));
LINKS(ecc99_g2_mul, void (*)(ecc99_g2 *r, const ecc99_scalar *k, const ecc99_g2 *a, const ecc99_pairing *pairing));
LINKS(ecc99_gt_one, void (*)(ecc99_gt *r, const ecc99_pairing *pairing));
LINKS(ecc99_gt_is_one, int (*)(const ecc99_gt *a, const ecc99_pairing *pairing));
LINKS(ecc99_gt_equal, int (*)(const ecc99_gt *a, const ecc99_gt *b, const ecc99_pairing *pairing));
LINKS(ecc99_gt_mul, void (*)(ecc99_gt *r, const ecc99_gt *a, const ecc99_gt *b, const ecc99_pairing *pairing));
LINKS(ecc99_gt_invert, void (*)(ecc99_gt *r, const ecc99_gt *a, const ecc99_pairing *pairing));
LINKS(ecc99_gt_pow, void (*)(ecc99_gt *r, const ecc99_gt *a, const ecc99_scalar *k, const ecc99_pairing *pairing));
LINKS(ecc99_gt_import, ecc99_status (*)(ecc99_gt *r, const uint8_t *bytes, size_t len, const ecc99_pairing *pairing));
LINKS(ecc99_gt_export, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_gt *a, const ecc99_pairing *pairing));
typedef ecc99_gt_form still_ecc99_gt_form;
HOLDS(ECC99_GT_TORUS_T6 == 4);
HOLDS(ECC99_GT_TORUS_T2 == 6);
LINKS(ecc99_gt_import_compressed, ecc99_status (*)(ecc99_gt *r, const uint8_t *bytes, size_t len, const ecc99_pairing *pairing));
LINKS(ecc99_gt_export_compressed, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_gt *a, ecc99_gt_form form, const ecc99_pairing *pairing));
LINKS(ecc99_pair, void (*)(ecc99_gt *r, const ecc99_point *p, const ecc99_g2 *q, const ecc99_pairing *pairing));
LINKS(ecc99_g2_lines_size, size_t (*)(const ecc99_pairing *pairing));
LINKS(ecc99_g2_lines, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_g2 *q, const ecc99_pairing *pairing));
typedef ecc99_pair_term still_ecc99_pair_term;
static ecc99_pair_term a_ecc99_pair_term;
HAS_TYPE(&a_ecc99_pair_term.p, const ecc99_point **);
HAS_TYPE(&a_ecc99_pair_term.q, const ecc99_g2 **);
HAS_TYPE(&a_ecc99_pair_term.lines, const uint8_t **);
HAS_TYPE(&a_ecc99_pair_term.lines_len, size_t *);
HOLDS(offsetof(ecc99_pair_term, p) < offsetof(ecc99_pair_term, q));
HOLDS(offsetof(ecc99_pair_term, q) < offsetof(ecc99_pair_term, lines));
HOLDS(offsetof(ecc99_pair_term, lines) < offsetof(ecc99_pair_term, lines_len));
typedef ecc99_pair_product still_ecc99_pair_product;
LINKS(ecc99_pair_product_init, void (*)(ecc99_pair_product *product, const ecc99_pairing *pairing));
LINKS(ecc99_pair_product_add, ecc99_status (*)(ecc99_pair_product *product, const ecc99_pair_term *terms, size_t count, const ecc99_pairing *pairing));
LINKS(ecc99_pair_product_final, void (*)(ecc99_gt *r, const ecc99_pair_product *product, const ecc99_pairing *pairing));
LINKS(ecc99_bls_keygen, ecc99_status (*)(ecc99_private_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *secret, size_t secret_len, const uint8_t *info, size_t info_len));
LINKS(ecc99_bls_keygen_with_salt, ecc99_status (*)(ecc99_private_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *secret, size_t secret_len, const uint8_t *salt, size_t salt_len, const uint8_t *info, size_t info_len));
LINKS(ecc99_bls_derive_child, ecc99_status (*)(ecc99_private_key *child, const ecc99_private_key *parent, uint32_t index));
LINKS(ecc99_bls_prove_possession, ecc99_status (*)(uint8_t *proof, size_t proof_size, size_t *proof_len, const ecc99_private_key *key));
typedef ecc99_bls_signer still_ecc99_bls_signer;
LINKS(ecc99_bls_admit, ecc99_status (*)(ecc99_bls_signer *signer, const ecc99_public_key *key, const uint8_t *proof, size_t proof_len));
LINKS(ecc99_bls_admit_already_proven, ecc99_status (*)(ecc99_bls_signer *signer, const ecc99_public_key *key));
LINKS(ecc99_bls_aggregate, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *sigs, size_t sigs_len));
LINKS(ecc99_bls_aggregate_keys, ecc99_status (*)(ecc99_public_key *key, const ecc99_bls_signer *signers, size_t count));
LINKS(ecc99_bls_fast_aggregate_verify, ecc99_status (*)(const ecc99_bls_signer *signers, size_t count, const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_bls_aggregate_keys_with_repeats, ecc99_status (*)(ecc99_public_key *key, const ecc99_bls_signer *signers, size_t count));
typedef ecc99_bls_claim still_ecc99_bls_claim;
static ecc99_bls_claim a_ecc99_bls_claim;
HAS_TYPE(&a_ecc99_bls_claim.signer, const ecc99_bls_signer **);
HAS_TYPE(&a_ecc99_bls_claim.message, const uint8_t **);
HAS_TYPE(&a_ecc99_bls_claim.message_len, size_t *);
HOLDS(offsetof(ecc99_bls_claim, signer) < offsetof(ecc99_bls_claim, message));
HOLDS(offsetof(ecc99_bls_claim, message) < offsetof(ecc99_bls_claim, message_len));
LINKS(ecc99_bls_aggregate_verify, ecc99_status (*)(const ecc99_bls_claim *claims, size_t count, const uint8_t *sig, size_t sig_len));
typedef ecc99_bls_aggregate_ctx still_ecc99_bls_aggregate_ctx;
LINKS(ecc99_bls_aggregate_verify_init, ecc99_status (*)(ecc99_bls_aggregate_ctx *ctx, const ecc99_curve *curve, ecc99_algorithm algorithm));
LINKS(ecc99_bls_aggregate_verify_next, ecc99_status (*)(ecc99_bls_aggregate_ctx *ctx, const ecc99_bls_signer *signer));
LINKS(ecc99_bls_aggregate_verify_update, ecc99_status (*)(ecc99_bls_aggregate_ctx *ctx, const uint8_t *data, size_t len));
LINKS(ecc99_bls_aggregate_verify_final, ecc99_status (*)(ecc99_bls_aggregate_ctx *ctx, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_bls_batch_verify, ecc99_status (*)(const ecc99_batch_item *items, size_t count));
LINKS(ecc99_bls_split, ecc99_status (*)(ecc99_private_key *shares, size_t count, ecc99_public_key *commitments, size_t threshold, const ecc99_private_key *key));
LINKS(ecc99_bls_share_public_key, ecc99_status (*)(ecc99_public_key *key, uint32_t index, const ecc99_public_key *commitments, size_t threshold));
LINKS(ecc99_bls_check_share, ecc99_status (*)(const ecc99_private_key *share, uint32_t index, const ecc99_public_key *commitments, size_t threshold));
typedef ecc99_bls_partial still_ecc99_bls_partial;
static ecc99_bls_partial a_ecc99_bls_partial;
HAS_TYPE(&a_ecc99_bls_partial.index, uint32_t *);
HAS_TYPE(&a_ecc99_bls_partial.sig, const uint8_t **);
HAS_TYPE(&a_ecc99_bls_partial.sig_len, size_t *);
HOLDS(offsetof(ecc99_bls_partial, index) < offsetof(ecc99_bls_partial, sig));
HOLDS(offsetof(ecc99_bls_partial, sig) < offsetof(ecc99_bls_partial, sig_len));
LINKS(ecc99_bls_combine, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_curve *curve, ecc99_algorithm algorithm, const ecc99_bls_partial *partials, size_t count));
typedef ecc99_curve_info still_ecc99_curve_info;
static ecc99_curve_info a_ecc99_curve_info;
HAS_TYPE(&a_ecc99_curve_info.curve, const ecc99_curve **);
HAS_TYPE(&a_ecc99_curve_info.name, const char **);
HAS_TYPE(&a_ecc99_curve_info.aliases, const char **);
HAS_TYPE(&a_ecc99_curve_info.oid, const uint8_t **);
HAS_TYPE(&a_ecc99_curve_info.oid_len, uint8_t *);
HAS_TYPE(&a_ecc99_curve_info.libecc_id, uint8_t *);
HAS_TYPE(&a_ecc99_curve_info.flags, uint8_t *);
HOLDS(offsetof(ecc99_curve_info, curve) < offsetof(ecc99_curve_info, name));
HOLDS(offsetof(ecc99_curve_info, name) < offsetof(ecc99_curve_info, aliases));
HOLDS(offsetof(ecc99_curve_info, aliases) < offsetof(ecc99_curve_info, oid));
HOLDS(offsetof(ecc99_curve_info, oid) < offsetof(ecc99_curve_info, oid_len));
HOLDS(offsetof(ecc99_curve_info, oid_len) < offsetof(ecc99_curve_info, libecc_id));
HOLDS(offsetof(ecc99_curve_info, libecc_id) < offsetof(ecc99_curve_info, flags));
LINKS(ecc99_curve_at, const ecc99_curve_info *(*)(size_t index));
LINKS(ecc99_curve_describe, const ecc99_curve_info *(*)(const ecc99_curve *curve));
LINKS(ecc99_curve_by_name, const ecc99_curve_info *(*)(const char *name));
LINKS(ecc99_curve_by_oid, const ecc99_curve_info *(*)(const uint8_t *oid, size_t oid_len));
LINKS(ecc99_curve_by_libecc_id, const ecc99_curve_info *(*)(unsigned id));
LINKS(ecc99_curve_named, const ecc99_curve *(*)(const char *name));
LINKS(ecc99_signature_to_der, ecc99_status (*)(uint8_t *der, size_t der_size, size_t *der_len, const ecc99_curve *curve, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_signature_from_der, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_curve *curve, const uint8_t *der, size_t der_len));
typedef ecc99_drbg still_ecc99_drbg;
LINKS(ecc99_drbg_init, ecc99_status (*)(ecc99_drbg *drbg, const ecc99_hash *hash, const uint8_t *entropy, size_t entropy_len, const uint8_t *nonce, size_t nonce_len, const uint8_t *personal, size_t personal_len));
LINKS(ecc99_drbg_reseed, ecc99_status (*)(ecc99_drbg *drbg, const uint8_t *entropy, size_t entropy_len, const uint8_t *additional, size_t additional_len));
LINKS(ecc99_drbg_generate, ecc99_status (*)(uint8_t *out, size_t len, ecc99_drbg *drbg, const uint8_t *additional, size_t additional_len));
LINKS(ecc99_ecdh, ecc99_status (*)(uint8_t *secret, size_t secret_size, size_t *secret_len, const ecc99_private_key *key, const ecc99_public_key *peer));
LINKS(ecc99_ecdsa_sign_digest, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_hash *hash, const uint8_t *digest, size_t digest_len));
LINKS(ecc99_ecdsa_sign_digest_deterministic, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_hash *hash, const uint8_t *digest, size_t digest_len));
LINKS(ecc99_ecdsa_verify_digest, ecc99_status (*)(const ecc99_public_key *key, const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_ecdsa_sign, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_hash *hash, const uint8_t *message, size_t message_len));
LINKS(ecc99_ecdsa_sign_deterministic, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_hash *hash, const uint8_t *message, size_t message_len));
LINKS(ecc99_ecdsa_verify, ecc99_status (*)(const ecc99_public_key *key, const ecc99_hash *hash, const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_ecdsa_make_low_s, ecc99_status (*)(uint8_t *sig, size_t sig_len, const ecc99_curve *curve));
LINKS(ecc99_ecdsa_sign_recoverable, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_hash *hash, const uint8_t *digest, size_t digest_len));
LINKS(ecc99_ecdsa_sign_recoverable_deterministic, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_hash *hash, const uint8_t *digest, size_t digest_len));
LINKS(ecc99_ecdsa_recover, ecc99_status (*)(ecc99_public_key *key, const ecc99_curve *curve, const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_ext_random, int (*)(uint8_t *out, size_t len));
LINKS(ecc99_ext_time, uint64_t (*)(void));
LINKS(ecc99_ext_print, void (*)(const char *text));
LINKS(ecc99_ext_watchdog, void (*)(void));
LINKS(ecc99_version, const char *(*)(void));
LINKS(ecc99_size_of, size_t (*)(const char *name));
typedef ecc99_field still_ecc99_field;
typedef ecc99_fp still_ecc99_fp;
LINKS(ecc99_field_init, ecc99_status (*)(ecc99_field *field, const ecc99_nn *prime));
LINKS(ecc99_fp_from_nn, ecc99_status (*)(ecc99_fp *r, const ecc99_nn *a, const ecc99_field *field));
LINKS(ecc99_fp_to_nn, void (*)(ecc99_nn *r, const ecc99_fp *a, const ecc99_field *field));
LINKS(ecc99_fp_set_word, ecc99_status (*)(ecc99_fp *r, uint64_t value, const ecc99_field *field));
LINKS(ecc99_fp_random, ecc99_status (*)(ecc99_fp *r, const ecc99_field *field));
LINKS(ecc99_fp_equal, int (*)(const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field));
LINKS(ecc99_fp_is_zero, int (*)(const ecc99_fp *a, const ecc99_field *field));
LINKS(ecc99_fp_add, void (*)(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field));
LINKS(ecc99_fp_sub, void (*)(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field));
LINKS(ecc99_fp_negate, void (*)(ecc99_fp *r, const ecc99_fp *a, const ecc99_field *field));
LINKS(ecc99_fp_mul, void (*)(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field));
LINKS(ecc99_fp_pow, void (*)(ecc99_fp *r, const ecc99_fp *a, const ecc99_nn *exponent, const ecc99_field *field));
LINKS(ecc99_fp_invert, ecc99_status (*)(ecc99_fp *r, const ecc99_fp *a, const ecc99_field *field));
LINKS(ecc99_fp_sqrt, ecc99_status (*)(ecc99_fp *r, const ecc99_fp *a, const ecc99_field *field));
LINKS(ecc99_fp_print, void (*)(const char *label, const ecc99_fp *a, const ecc99_field *field));
typedef ecc99_hash_info still_ecc99_hash_info;
static ecc99_hash_info a_ecc99_hash_info;
HAS_TYPE(&a_ecc99_hash_info.hash, const ecc99_hash **);
HAS_TYPE(&a_ecc99_hash_info.name, const char **);
HAS_TYPE(&a_ecc99_hash_info.aliases, const char **);
HAS_TYPE(&a_ecc99_hash_info.libecc_id, uint8_t *);
HAS_TYPE(&a_ecc99_hash_info.flags, uint8_t *);
HOLDS(offsetof(ecc99_hash_info, hash) < offsetof(ecc99_hash_info, name));
HOLDS(offsetof(ecc99_hash_info, name) < offsetof(ecc99_hash_info, aliases));
HOLDS(offsetof(ecc99_hash_info, aliases) < offsetof(ecc99_hash_info, libecc_id));
HOLDS(offsetof(ecc99_hash_info, libecc_id) < offsetof(ecc99_hash_info, flags));
LINKS(ecc99_hash_at, const ecc99_hash_info *(*)(size_t index));
LINKS(ecc99_hash_describe, const ecc99_hash_info *(*)(const ecc99_hash *hash));
LINKS(ecc99_hash_by_name, const ecc99_hash_info *(*)(const char *name));
LINKS(ecc99_hash_by_libecc_id, const ecc99_hash_info *(*)(unsigned id));
LINKS(ecc99_hash_named, const ecc99_hash *(*)(const char *name));
typedef ecc99_suite still_ecc99_suite;
LINKS(ecc99_suite_secp256k1_ro, const ecc99_suite *);
LINKS(ecc99_suite_secp256k1_nu, const ecc99_suite *);
LINKS(ecc99_suite_secp256r1_ro, const ecc99_suite *);
LINKS(ecc99_suite_secp256r1_nu, const ecc99_suite *);
LINKS(ecc99_suite_secp384r1_ro, const ecc99_suite *);
LINKS(ecc99_suite_secp384r1_nu, const ecc99_suite *);
LINKS(ecc99_suite_secp521r1_ro, const ecc99_suite *);
LINKS(ecc99_suite_secp521r1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p158_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p158_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p158_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p158_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p254_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p254_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p254_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p254_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p256_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p256_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p256_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p256_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p382_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p382_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p382_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p382_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p638_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p638_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn_p638_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn_p638_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_bls12_381_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bls12_381_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bls12_381_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bls12_381_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_b12_p455_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_b12_p455_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_b12_p455_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_b12_p455_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_b12_p638_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_b12_p638_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_b12_p638_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_b12_p638_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_b24_p477_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_b24_p477_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_b24_p477_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_b24_p477_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_kss_p508_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_kss_p508_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_kss_p508_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_kss_p508_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_miracl_kss18_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_miracl_kss18_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_miracl_kss18_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_miracl_kss18_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_miracl_cp2_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_miracl_cp2_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_miracl_cp2_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_miracl_cp2_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_miracl_mnt6_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_miracl_mnt6_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_miracl_mnt6_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_miracl_mnt6_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_ss_p1536_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_ss_p1536_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_ss_p1536_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_ss_p1536_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_curve25519_ro, const ecc99_suite *);
LINKS(ecc99_suite_curve25519_nu, const ecc99_suite *);
LINKS(ecc99_suite_edwards25519_ro, const ecc99_suite *);
LINKS(ecc99_suite_edwards25519_nu, const ecc99_suite *);
LINKS(ecc99_suite_curve448_ro, const ecc99_suite *);
LINKS(ecc99_suite_curve448_nu, const ecc99_suite *);
LINKS(ecc99_suite_edwards448_ro, const ecc99_suite *);
LINKS(ecc99_suite_edwards448_nu, const ecc99_suite *);
LINKS(ecc99_suite_bls12_383_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bls12_383_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bls12_383_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bls12_383_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_alt_bn128_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_alt_bn128_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_alt_bn128_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_alt_bn128_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_fp256bn_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_fp256bn_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_fp256bn_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_fp256bn_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn462_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn462_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bn462_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bn462_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_bls24_479_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bls24_479_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bls24_479_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bls24_479_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_bls48_581_g1_ro, const ecc99_suite *);
LINKS(ecc99_suite_bls48_581_g1_nu, const ecc99_suite *);
LINKS(ecc99_suite_bls48_581_g2_ro, const ecc99_suite *);
LINKS(ecc99_suite_bls48_581_g2_nu, const ecc99_suite *);
LINKS(ecc99_suite_id, const char *(*)(const ecc99_suite *suite));
LINKS(ecc99_suite_curve, const ecc99_curve *(*)(const ecc99_suite *suite));
LINKS(ecc99_suite_at, const ecc99_suite *(*)(size_t index));
LINKS(ecc99_suite_by_id, const ecc99_suite *(*)(const char *id));
LINKS(ecc99_hash_to_point, ecc99_status (*)(ecc99_point *r, const ecc99_suite *suite, const uint8_t *message, size_t message_len, const uint8_t *dst, size_t dst_len));
LINKS(ecc99_hash_to_g2, ecc99_status (*)(ecc99_g2 *r, const ecc99_suite *suite, const uint8_t *message, size_t message_len, const uint8_t *dst, size_t dst_len));
LINKS(ecc99_expand_message_xmd, ecc99_status (*)(uint8_t *out, size_t out_len, const ecc99_hash *hash, const uint8_t *message, size_t message_len, const uint8_t *dst, size_t dst_len));
LINKS(ecc99_expand_message_xof, ecc99_status (*)(uint8_t *out, size_t out_len, const ecc99_hash *hash, unsigned k, const uint8_t *message, size_t message_len, const uint8_t *dst, size_t dst_len));
LINKS(ecc99_hex_encode, ecc99_status (*)(char *text, size_t text_size, size_t *text_len, const uint8_t *bytes, size_t len));
LINKS(ecc99_hex_decode, ecc99_status (*)(uint8_t *bytes, size_t bytes_size, size_t *bytes_len, const char *text, size_t text_len));
LINKS(ecc99_hkdf, ecc99_status (*)(uint8_t *out, size_t out_len, const ecc99_hash *hash, const uint8_t *salt, size_t salt_len, const uint8_t *secret, size_t secret_len, const uint8_t *info, size_t info_len));
LINKS(ecc99_hkdf_extract, ecc99_status (*)(uint8_t *key, size_t key_size, size_t *key_len, const ecc99_hash *hash, const uint8_t *salt, size_t salt_len, const uint8_t *secret, size_t secret_len));
LINKS(ecc99_hkdf_expand, ecc99_status (*)(uint8_t *out, size_t out_len, const ecc99_hash *hash, const uint8_t *key, size_t key_len, const uint8_t *info, size_t info_len));
typedef ecc99_hmac_ctx still_ecc99_hmac_ctx;
LINKS(ecc99_hmac_init, ecc99_status (*)(ecc99_hmac_ctx *ctx, const ecc99_hash *hash, const uint8_t *key, size_t key_len));
LINKS(ecc99_hmac_update, ecc99_status (*)(ecc99_hmac_ctx *ctx, const uint8_t *data, size_t len));
LINKS(ecc99_hmac_final, ecc99_status (*)(uint8_t *mac, size_t mac_size, size_t *mac_len, ecc99_hmac_ctx *ctx));
LINKS(ecc99_hmac, ecc99_status (*)(uint8_t *mac, size_t mac_size, size_t *mac_len, const ecc99_hash *hash, const uint8_t *key, size_t key_len, const uint8_t *data, size_t len));
typedef ecc99_hpke_kem still_ecc99_hpke_kem;
static ecc99_hpke_kem a_ecc99_hpke_kem;
HAS_TYPE(&a_ecc99_hpke_kem.curve, const ecc99_curve **);
HAS_TYPE(&a_ecc99_hpke_kem.algorithm, ecc99_algorithm *);
HAS_TYPE(&a_ecc99_hpke_kem.enc_size, size_t *);
HOLDS(offsetof(ecc99_hpke_kem, curve) < offsetof(ecc99_hpke_kem, algorithm));
HOLDS(offsetof(ecc99_hpke_kem, algorithm) < offsetof(ecc99_hpke_kem, enc_size));
LINKS(ecc99_kem_p256, const ecc99_hpke_kem *);
LINKS(ecc99_kem_p384, const ecc99_hpke_kem *);
LINKS(ecc99_kem_p521, const ecc99_hpke_kem *);
LINKS(ecc99_kem_x25519, const ecc99_hpke_kem *);
LINKS(ecc99_kem_x448, const ecc99_hpke_kem *);
typedef ecc99_hpke_params still_ecc99_hpke_params;
static ecc99_hpke_params a_ecc99_hpke_params;
HAS_TYPE(&a_ecc99_hpke_params.kem, const ecc99_hpke_kem **);
HAS_TYPE(&a_ecc99_hpke_params.kdf, const ecc99_hash **);
HAS_TYPE(&a_ecc99_hpke_params.aead, const ecc99_aead **);
HAS_TYPE(&a_ecc99_hpke_params.info, const uint8_t **);
HAS_TYPE(&a_ecc99_hpke_params.info_len, size_t *);
HAS_TYPE(&a_ecc99_hpke_params.psk, const uint8_t **);
HAS_TYPE(&a_ecc99_hpke_params.psk_len, size_t *);
HAS_TYPE(&a_ecc99_hpke_params.psk_id, const uint8_t **);
HAS_TYPE(&a_ecc99_hpke_params.psk_id_len, size_t *);
HAS_TYPE(&a_ecc99_hpke_params.sender_key, const ecc99_private_key **);
HAS_TYPE(&a_ecc99_hpke_params.sender_public_key, const ecc99_public_key **);
HOLDS(offsetof(ecc99_hpke_params, kem) < offsetof(ecc99_hpke_params, kdf));
HOLDS(offsetof(ecc99_hpke_params, kdf) < offsetof(ecc99_hpke_params, aead));
HOLDS(offsetof(ecc99_hpke_params, aead) < offsetof(ecc99_hpke_params, info));
HOLDS(offsetof(ecc99_hpke_params, info) < offsetof(ecc99_hpke_params, info_len));
HOLDS(offsetof(ecc99_hpke_params, info_len) < offsetof(ecc99_hpke_params, psk));
HOLDS(offsetof(ecc99_hpke_params, psk) < offsetof(ecc99_hpke_params, psk_len));
HOLDS(offsetof(ecc99_hpke_params, psk_len) < offsetof(ecc99_hpke_params, psk_id));
HOLDS(offsetof(ecc99_hpke_params, psk_id) < offsetof(ecc99_hpke_params, psk_id_len));
HOLDS(offsetof(ecc99_hpke_params, psk_id_len) < offsetof(ecc99_hpke_params, sender_key));
HOLDS(offsetof(ecc99_hpke_params, sender_key) < offsetof(ecc99_hpke_params, sender_public_key));
LINKS(ecc99_hpke_seal, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_public_key *recipient, const ecc99_hpke_params *params, const uint8_t *aad, size_t aad_len, const uint8_t *plaintext, size_t plaintext_len));
LINKS(ecc99_hpke_open, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_private_key *key, const ecc99_hpke_params *params, const uint8_t *aad, size_t aad_len, const uint8_t *message, size_t message_len));
typedef ecc99_hpke_ctx still_ecc99_hpke_ctx;
LINKS(ecc99_hpke_sender_init, ecc99_status (*)(ecc99_hpke_ctx *ctx, uint8_t *enc, size_t enc_size, size_t *enc_len, const ecc99_public_key *recipient, const ecc99_hpke_params *params));
LINKS(ecc99_hpke_recipient_init, ecc99_status (*)(ecc99_hpke_ctx *ctx, const ecc99_private_key *key, const ecc99_hpke_params *params, const uint8_t *enc, size_t enc_len));
LINKS(ecc99_hpke_seal_next, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, ecc99_hpke_ctx *ctx, const uint8_t *aad, size_t aad_len, const uint8_t *plaintext, size_t plaintext_len));
LINKS(ecc99_hpke_open_next, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, ecc99_hpke_ctx *ctx, const uint8_t *aad, size_t aad_len, const uint8_t *message, size_t message_len));
LINKS(ecc99_hpke_export, ecc99_status (*)(uint8_t *out, size_t out_len, const ecc99_hpke_ctx *ctx, const uint8_t *purpose, size_t purpose_len));
LINKS(ecc99_hpke_derive_key, ecc99_status (*)(ecc99_private_key *key, const ecc99_hpke_kem *kem, const uint8_t *seed, size_t seed_len));
typedef ecc99_rsa_public_key still_ecc99_rsa_public_key;
static ecc99_rsa_public_key a_ecc99_rsa_public_key;
HAS_TYPE(&a_ecc99_rsa_public_key.modulus, const uint8_t **);
HAS_TYPE(&a_ecc99_rsa_public_key.modulus_len, size_t *);
HAS_TYPE(&a_ecc99_rsa_public_key.exponent, uint32_t *);
HAS_TYPE(&a_ecc99_rsa_public_key.is_pss_only, uint8_t *);
HOLDS(offsetof(ecc99_rsa_public_key, modulus) < offsetof(ecc99_rsa_public_key, modulus_len));
HOLDS(offsetof(ecc99_rsa_public_key, modulus_len) < offsetof(ecc99_rsa_public_key, exponent));
HOLDS(offsetof(ecc99_rsa_public_key, exponent) < offsetof(ecc99_rsa_public_key, is_pss_only));
LINKS(ecc99_rsa_public_key_import, ecc99_status (*)(ecc99_rsa_public_key *key, const uint8_t *modulus, size_t modulus_len, const uint8_t *exponent, size_t exponent_len));
LINKS(ecc99_rsa_public_key_read, ecc99_status (*)(ecc99_rsa_public_key *key, const uint8_t *der, size_t der_len));
typedef ecc99_rsa_key_form still_ecc99_rsa_key_form;
HOLDS(ECC99_RSA_KEY_SPKI == 0);
HOLDS(ECC99_RSA_KEY_PKCS1 == 1);
LINKS(ecc99_rsa_public_key_write, ecc99_status (*)(uint8_t *der, size_t der_size, size_t *der_len, const ecc99_rsa_public_key *key, ecc99_rsa_key_form form));
LINKS(ecc99_rsa_pkcs1_verify_digest, ecc99_status (*)(const ecc99_rsa_public_key *key, const ecc99_hash *hash, const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_rsa_pss_verify_digest, ecc99_status (*)(const ecc99_rsa_public_key *key, const ecc99_hash *hash, size_t salt_len, const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_ecdsa_verdict, ecc99_status (*)(uint32_t *verdict, const ecc99_public_key *key, const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len));
LINKS(ecc99_ed25519_verdict, ecc99_status (*)(uint32_t *verdict, const ecc99_public_key *key, const uint8_t *message, size_t message_len, const uint8_t *sig, size_t sig_len));
typedef ecc99_image_format still_ecc99_image_format;
HOLDS(ECC99_IMAGE_LIBECC == 1);
HOLDS(ECC99_IMAGE_MCUBOOT == 2);
typedef ecc99_image_info still_ecc99_image_info;
static ecc99_image_info a_ecc99_image_info;
HAS_TYPE(&a_ecc99_image_info.format, ecc99_image_format *);
HAS_TYPE(&a_ecc99_image_info.version, uint64_t *);
HAS_TYPE(&a_ecc99_image_info.payload_offset, uint32_t *);
HAS_TYPE(&a_ecc99_image_info.payload_len, uint32_t *);
HAS_TYPE(&a_ecc99_image_info.image_len, uint32_t *);
HAS_TYPE(&a_ecc99_image_info.type, uint32_t *);
HAS_TYPE(&a_ecc99_image_info.flags, uint32_t *);
HAS_TYPE(&a_ecc99_image_info.load_address, uint32_t *);
HAS_TYPE(&a_ecc99_image_info.security_counter, uint32_t *);
HAS_TYPE(&a_ecc99_image_info.has_security_counter, uint8_t *);
HAS_TYPE(&a_ecc99_image_info.algorithm_id, uint8_t *);
HAS_TYPE(&a_ecc99_image_info.hash_id, uint8_t *);
HAS_TYPE(&a_ecc99_image_info.curve_id, uint8_t *);
HAS_TYPE(&a_ecc99_image_info.is_pure, uint8_t *);
HAS_TYPE(&a_ecc99_image_info.conditions, uint8_t *);
HAS_TYPE(&a_ecc99_image_info.protected_len, uint16_t *);
HOLDS(offsetof(ecc99_image_info, format) < offsetof(ecc99_image_info, version));
HOLDS(offsetof(ecc99_image_info, version) < offsetof(ecc99_image_info, payload_offset));
HOLDS(offsetof(ecc99_image_info, payload_offset) < offsetof(ecc99_image_info, payload_len));
HOLDS(offsetof(ecc99_image_info, payload_len) < offsetof(ecc99_image_info, image_len));
HOLDS(offsetof(ecc99_image_info, image_len) < offsetof(ecc99_image_info, type));
HOLDS(offsetof(ecc99_image_info, type) < offsetof(ecc99_image_info, flags));
HOLDS(offsetof(ecc99_image_info, flags) < offsetof(ecc99_image_info, load_address));
HOLDS(offsetof(ecc99_image_info, load_address) < offsetof(ecc99_image_info, security_counter));
HOLDS(offsetof(ecc99_image_info, security_counter) < offsetof(ecc99_image_info, has_security_counter));
HOLDS(offsetof(ecc99_image_info, has_security_counter) < offsetof(ecc99_image_info, algorithm_id));
HOLDS(offsetof(ecc99_image_info, algorithm_id) < offsetof(ecc99_image_info, hash_id));
HOLDS(offsetof(ecc99_image_info, hash_id) < offsetof(ecc99_image_info, curve_id));
HOLDS(offsetof(ecc99_image_info, curve_id) < offsetof(ecc99_image_info, is_pure));
HOLDS(offsetof(ecc99_image_info, is_pure) < offsetof(ecc99_image_info, conditions));
HOLDS(offsetof(ecc99_image_info, conditions) < offsetof(ecc99_image_info, protected_len));
typedef ecc99_image_policy still_ecc99_image_policy;
static ecc99_image_policy a_ecc99_image_policy;
HAS_TYPE(&a_ecc99_image_policy.keys, const ecc99_public_key **);
HAS_TYPE(&a_ecc99_image_policy.key_count, size_t *);
HAS_TYPE(&a_ecc99_image_policy.params, ecc99_sig_params *);
HAS_TYPE(&a_ecc99_image_policy.algorithm_id, uint8_t *);
HAS_TYPE(&a_ecc99_image_policy.hash_id, uint8_t *);
HAS_TYPE(&a_ecc99_image_policy.options, unsigned *);
HAS_TYPE(&a_ecc99_image_policy.min_version, uint64_t *);
HAS_TYPE(&a_ecc99_image_policy.type, uint32_t *);
HAS_TYPE(&a_ecc99_image_policy.load_address, uint32_t *);
HAS_TYPE(&a_ecc99_image_policy.min_security_counter, uint32_t *);
HAS_TYPE(&a_ecc99_image_policy.allowed_flags, uint32_t *);
HAS_TYPE(&a_ecc99_image_policy.vendor_id, const uint8_t **);
HAS_TYPE(&a_ecc99_image_policy.class_id, const uint8_t **);
HAS_TYPE(&a_ecc99_image_policy.protected_area, uint8_t **);
HAS_TYPE(&a_ecc99_image_policy.protected_area_size, size_t *);
HAS_TYPE(&a_ecc99_image_policy.rsa_keys, const ecc99_rsa_public_key **);
HOLDS(offsetof(ecc99_image_policy, keys) < offsetof(ecc99_image_policy, key_count));
HOLDS(offsetof(ecc99_image_policy, key_count) < offsetof(ecc99_image_policy, params));
HOLDS(offsetof(ecc99_image_policy, params) < offsetof(ecc99_image_policy, algorithm_id));
HOLDS(offsetof(ecc99_image_policy, algorithm_id) < offsetof(ecc99_image_policy, hash_id));
HOLDS(offsetof(ecc99_image_policy, hash_id) < offsetof(ecc99_image_policy, options));
HOLDS(offsetof(ecc99_image_policy, options) < offsetof(ecc99_image_policy, min_version));
HOLDS(offsetof(ecc99_image_policy, min_version) < offsetof(ecc99_image_policy, type));
HOLDS(offsetof(ecc99_image_policy, type) < offsetof(ecc99_image_policy, load_address));
HOLDS(offsetof(ecc99_image_policy, load_address) < offsetof(ecc99_image_policy, min_security_counter));
HOLDS(offsetof(ecc99_image_policy, min_security_counter) < offsetof(ecc99_image_policy, allowed_flags));
HOLDS(offsetof(ecc99_image_policy, allowed_flags) < offsetof(ecc99_image_policy, vendor_id));
HOLDS(offsetof(ecc99_image_policy, vendor_id) < offsetof(ecc99_image_policy, class_id));
HOLDS(offsetof(ecc99_image_policy, class_id) < offsetof(ecc99_image_policy, protected_area));
HOLDS(offsetof(ecc99_image_policy, protected_area) < offsetof(ecc99_image_policy, protected_area_size));
HOLDS(offsetof(ecc99_image_policy, protected_area_size) < offsetof(ecc99_image_policy, rsa_keys));
typedef ecc99_image_result still_ecc99_image_result;
static ecc99_image_result a_ecc99_image_result;
HAS_TYPE(&a_ecc99_image_result.verdict, uint32_t *);
HAS_TYPE(&a_ecc99_image_result.key_index, size_t *);
HAS_TYPE(&a_ecc99_image_result.image, ecc99_image_info *);
HOLDS(offsetof(ecc99_image_result, verdict) < offsetof(ecc99_image_result, key_index));
HOLDS(offsetof(ecc99_image_result, key_index) < offsetof(ecc99_image_result, image));
typedef ecc99_image_source still_ecc99_image_source;
static ecc99_image_source a_ecc99_image_source;
HAS_TYPE(&a_ecc99_image_source.read, int (**)(void *context, uint8_t *out, uint32_t offset, size_t len));
HAS_TYPE(&a_ecc99_image_source.context, void **);
HAS_TYPE(&a_ecc99_image_source.size, uint32_t *);
HAS_TYPE(&a_ecc99_image_source.buffer, uint8_t **);
HAS_TYPE(&a_ecc99_image_source.buffer_size, size_t *);
HOLDS(offsetof(ecc99_image_source, read) < offsetof(ecc99_image_source, context));
HOLDS(offsetof(ecc99_image_source, context) < offsetof(ecc99_image_source, size));
HOLDS(offsetof(ecc99_image_source, size) < offsetof(ecc99_image_source, buffer));
HOLDS(offsetof(ecc99_image_source, buffer) < offsetof(ecc99_image_source, buffer_size));
LINKS(ecc99_mcuboot_verify, ecc99_status (*)(ecc99_image_result *result, const ecc99_image_policy *policy, const uint8_t *image, size_t image_len));
LINKS(ecc99_mcuboot_verify_stream, ecc99_status (*)(ecc99_image_result *result, const ecc99_image_policy *policy, const ecc99_image_source *source));
LINKS(ecc99_mcuboot_verify_ed25519, ecc99_status (*)(ecc99_image_result *result, const ecc99_image_policy *policy, const uint8_t *image, size_t image_len));
LINKS(ecc99_mcuboot_verify_ed25519_stream, ecc99_status (*)(ecc99_image_result *result, const ecc99_image_policy *policy, const ecc99_image_source *source));
LINKS(ecc99_mcuboot_verify_rsa, ecc99_status (*)(ecc99_image_result *result, const ecc99_image_policy *policy, const uint8_t *image, size_t image_len));
LINKS(ecc99_mcuboot_verify_rsa_stream, ecc99_status (*)(ecc99_image_result *result, const ecc99_image_policy *policy, const ecc99_image_source *source));
LINKS(ecc99_libecc_image_verify, ecc99_status (*)(ecc99_image_result *result, const ecc99_image_policy *policy, const uint8_t *image, size_t image_len));
LINKS(ecc99_libecc_image_verify_stream, ecc99_status (*)(ecc99_image_result *result, const ecc99_image_policy *policy, const ecc99_image_source *source));
typedef ecc99_mcuboot_entry still_ecc99_mcuboot_entry;
static ecc99_mcuboot_entry a_ecc99_mcuboot_entry;
HAS_TYPE(&a_ecc99_mcuboot_entry.type, uint16_t *);
HAS_TYPE(&a_ecc99_mcuboot_entry.len, uint16_t *);
HAS_TYPE(&a_ecc99_mcuboot_entry.value, const uint8_t **);
HAS_TYPE(&a_ecc99_mcuboot_entry.needed_image, uint8_t *);
HAS_TYPE(&a_ecc99_mcuboot_entry.needed_version, uint64_t *);
HOLDS(offsetof(ecc99_mcuboot_entry, type) < offsetof(ecc99_mcuboot_entry, len));
HOLDS(offsetof(ecc99_mcuboot_entry, len) < offsetof(ecc99_mcuboot_entry, value));
HOLDS(offsetof(ecc99_mcuboot_entry, value) < offsetof(ecc99_mcuboot_entry, needed_image));
HOLDS(offsetof(ecc99_mcuboot_entry, needed_image) < offsetof(ecc99_mcuboot_entry, needed_version));
LINKS(ecc99_mcuboot_next_entry, ecc99_status (*)(ecc99_mcuboot_entry *entry, const uint8_t *area, size_t area_len));
LINKS(ecc99_image_inspect_unverified, ecc99_status (*)(ecc99_image_info *claims, const ecc99_image_source *source));
LINKS(ecc99_mcuboot_write_header, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_image_info *image));
LINKS(ecc99_mcuboot_write_protected, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_image_info *image));
LINKS(ecc99_mcuboot_write_trailer, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_public_key *key, const ecc99_hash *hash, const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len, unsigned options));
LINKS(ecc99_libecc_image_write_header, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_image_info *image, size_t sig_len));
LINKS(ecc99_libecc_image_write_trailer, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_image_info *image, const uint8_t *sig, size_t sig_len));
typedef ecc99_mcuboot_cipher still_ecc99_mcuboot_cipher;
typedef ecc99_mcuboot_decryption still_ecc99_mcuboot_decryption;
static ecc99_mcuboot_decryption a_ecc99_mcuboot_decryption;
HAS_TYPE(&a_ecc99_mcuboot_decryption.key, const ecc99_private_key **);
HAS_TYPE(&a_ecc99_mcuboot_decryption.hash, const ecc99_hash **);
HAS_TYPE(&a_ecc99_mcuboot_decryption.init_aes, ecc99_status (**)(ecc99_aes_key *key, const uint8_t *bytes, size_t len));
HAS_TYPE(&a_ecc99_mcuboot_decryption.verify, ecc99_status (**)(ecc99_image_result *result, const ecc99_image_policy *policy, const ecc99_image_source *source));
HOLDS(offsetof(ecc99_mcuboot_decryption, key) < offsetof(ecc99_mcuboot_decryption, hash));
HOLDS(offsetof(ecc99_mcuboot_decryption, hash) < offsetof(ecc99_mcuboot_decryption, init_aes));
HOLDS(offsetof(ecc99_mcuboot_decryption, init_aes) < offsetof(ecc99_mcuboot_decryption, verify));
LINKS(ecc99_mcuboot_verify_encrypted, ecc99_status (*)(ecc99_image_result *result, ecc99_mcuboot_cipher *cipher, const ecc99_image_policy *policy, const ecc99_image_source *source, const ecc99_mcuboot_decryption *decryption));
LINKS(ecc99_mcuboot_crypt, ecc99_status (*)(uint8_t *data, size_t len, const ecc99_mcuboot_cipher *cipher, uint32_t offset));
LINKS(ecc99_mcuboot_unwrap_key, ecc99_status (*)(uint8_t *image_key, size_t len, const ecc99_private_key *device_key, const ecc99_hash *hash, const uint8_t *value, size_t value_len));
LINKS(ecc99_mcuboot_start_encryption, ecc99_status (*)(uint8_t *entry, size_t entry_size, size_t *entry_len, ecc99_mcuboot_cipher *cipher, const ecc99_public_key *recipient, const ecc99_hash *hash, const ecc99_image_info *image));
LINKS(ecc99_pbkdf2, ecc99_status (*)(uint8_t *out, size_t out_len, const ecc99_hash *hash, const uint8_t *password, size_t password_len, const uint8_t *salt, size_t salt_len, uint32_t iterations));
LINKS(ecc99_scrypt_scratch_size, size_t (*)(uint32_t n, uint32_t r, uint32_t p));
LINKS(ecc99_scrypt, ecc99_status (*)(uint8_t *out, size_t out_len, const uint8_t *password, size_t password_len, const uint8_t *salt, size_t salt_len, uint32_t n, uint32_t r, uint32_t p, void *scratch, size_t scratch_size));
LINKS(ecc99_x963_kdf, ecc99_status (*)(uint8_t *out, size_t out_len, const ecc99_hash *hash, const uint8_t *secret, size_t secret_len, const uint8_t *info, size_t info_len));
typedef ecc99_key_info still_ecc99_key_info;
static ecc99_key_info a_ecc99_key_info;
HAS_TYPE(&a_ecc99_key_info.curve, const ecc99_curve **);
HAS_TYPE(&a_ecc99_key_info.algorithm, ecc99_algorithm *);
HAS_TYPE(&a_ecc99_key_info.form, unsigned *);
HAS_TYPE(&a_ecc99_key_info.libecc_algorithm_id, uint8_t *);
HOLDS(offsetof(ecc99_key_info, curve) < offsetof(ecc99_key_info, algorithm));
HOLDS(offsetof(ecc99_key_info, algorithm) < offsetof(ecc99_key_info, form));
HOLDS(offsetof(ecc99_key_info, form) < offsetof(ecc99_key_info, libecc_algorithm_id));
LINKS(ecc99_key_inspect, ecc99_status (*)(ecc99_key_info *info, const uint8_t *file, size_t file_len));
LINKS(ecc99_private_key_read, ecc99_status (*)(ecc99_private_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *file, size_t file_len));
LINKS(ecc99_public_key_read, ecc99_status (*)(ecc99_public_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *file, size_t file_len));
LINKS(ecc99_public_key_read_der, ecc99_status (*)(ecc99_public_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const uint8_t *der, size_t der_len));
LINKS(ecc99_private_key_write, ecc99_status (*)(uint8_t *file, size_t file_size, size_t *file_len, const ecc99_private_key *key, unsigned form));
LINKS(ecc99_public_key_write, ecc99_status (*)(uint8_t *file, size_t file_size, size_t *file_len, const ecc99_public_key *key, unsigned form));
LINKS(ecc99_libecc_curve_id, uint8_t (*)(const ecc99_curve *curve, ecc99_algorithm algorithm));
LINKS(ecc99_private_key_read_libecc, ecc99_status (*)(ecc99_private_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, uint8_t algorithm_id, const uint8_t *file, size_t file_len));
LINKS(ecc99_public_key_read_libecc, ecc99_status (*)(ecc99_public_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, uint8_t algorithm_id, const uint8_t *file, size_t file_len));
LINKS(ecc99_private_key_write_libecc, ecc99_status (*)(uint8_t *file, size_t file_size, size_t *file_len, const ecc99_private_key *key, uint8_t algorithm_id));
LINKS(ecc99_public_key_write_libecc, ecc99_status (*)(uint8_t *file, size_t file_size, size_t *file_len, const ecc99_public_key *key, uint8_t algorithm_id));
LINKS(ecc99_key_decrypt_scratch_size, ecc99_status (*)(size_t *scratch_size, const uint8_t *file, size_t file_len));
LINKS(ecc99_key_decrypt, ecc99_status (*)(uint8_t *der, size_t der_size, size_t *der_len, const uint8_t *file, size_t file_len, const uint8_t *password, size_t password_len, void *scratch, size_t scratch_size));
LINKS(ecc99_key_encrypt, ecc99_status (*)(uint8_t *file, size_t file_size, size_t *file_len, const uint8_t *der, size_t der_len, const uint8_t *password, size_t password_len, uint32_t rounds, unsigned form));
LINKS(ecc99_public_key_table, ecc99_status (*)(uint8_t *table, size_t table_size, size_t *table_len, const ecc99_public_key *key, unsigned width));
LINKS(ecc99_public_key_prepare, ecc99_status (*)(ecc99_public_key *key, const uint8_t *table, size_t table_len));
LINKS(ecc99_self_test, ecc99_status (*)(void));
LINKS(ecc99_cipher_self_test, ecc99_status (*)(void));
typedef ecc99_shake_ctx still_ecc99_shake_ctx;
LINKS(ecc99_shake_init, ecc99_status (*)(ecc99_shake_ctx *ctx, const ecc99_hash *hash));
LINKS(ecc99_shake_update, ecc99_status (*)(ecc99_shake_ctx *ctx, const uint8_t *data, size_t len));
LINKS(ecc99_shake_squeeze, ecc99_status (*)(uint8_t *out, size_t len, ecc99_shake_ctx *ctx));
LINKS(ecc99_shake, ecc99_status (*)(uint8_t *out, size_t out_len, const ecc99_hash *hash, const uint8_t *data, size_t len));
LINKS(ecc99_sm2_digest_init, ecc99_status (*)(ecc99_hash_ctx *ctx, const ecc99_public_key *key, const ecc99_sig_params *params));
LINKS(ecc99_sm2_sign_digest, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_sig_params *params, const uint8_t *digest, size_t digest_len));
LINKS(ecc99_sm2_sign_digest_deterministic, ecc99_status (*)(uint8_t *sig, size_t sig_size, size_t *sig_len, const ecc99_private_key *key, const ecc99_sig_params *params, const uint8_t *digest, size_t digest_len));
LINKS(ecc99_sm2_verify_digest, ecc99_status (*)(const ecc99_public_key *key, const ecc99_sig_params *params, const uint8_t *digest, size_t digest_len, const uint8_t *sig, size_t sig_len));
typedef ecc99_span still_ecc99_span;
static ecc99_span a_ecc99_span;
HAS_TYPE(&a_ecc99_span.at, const uint8_t **);
HAS_TYPE(&a_ecc99_span.len, size_t *);
HOLDS(offsetof(ecc99_span, at) < offsetof(ecc99_span, len));
typedef ecc99_x509_signed still_ecc99_x509_signed;
static ecc99_x509_signed a_ecc99_x509_signed;
HAS_TYPE(&a_ecc99_x509_signed.encoded, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_signed.body, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_signed.algorithm, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_signed.signature, ecc99_span *);
HOLDS(offsetof(ecc99_x509_signed, encoded) < offsetof(ecc99_x509_signed, body));
HOLDS(offsetof(ecc99_x509_signed, body) < offsetof(ecc99_x509_signed, algorithm));
HOLDS(offsetof(ecc99_x509_signed, algorithm) < offsetof(ecc99_x509_signed, signature));
typedef ecc99_x509_certificate still_ecc99_x509_certificate;
static ecc99_x509_certificate a_ecc99_x509_certificate;
HAS_TYPE(&a_ecc99_x509_certificate.outer, ecc99_x509_signed *);
HAS_TYPE(&a_ecc99_x509_certificate.serial, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.issuer, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.subject, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.key, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.extensions, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.alt_names, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.purposes, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.key_id, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.issuer_key_id, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_certificate.not_before, int64_t *);
HAS_TYPE(&a_ecc99_x509_certificate.not_after, int64_t *);
HAS_TYPE(&a_ecc99_x509_certificate.key_usage, uint16_t *);
HAS_TYPE(&a_ecc99_x509_certificate.path_length, uint16_t *);
HAS_TYPE(&a_ecc99_x509_certificate.is_ca, uint8_t *);
HAS_TYPE(&a_ecc99_x509_certificate.has_path_length, uint8_t *);
HAS_TYPE(&a_ecc99_x509_certificate.has_constraints, uint8_t *);
HAS_TYPE(&a_ecc99_x509_certificate.version, uint8_t *);
HOLDS(offsetof(ecc99_x509_certificate, outer) < offsetof(ecc99_x509_certificate, serial));
HOLDS(offsetof(ecc99_x509_certificate, serial) < offsetof(ecc99_x509_certificate, issuer));
HOLDS(offsetof(ecc99_x509_certificate, issuer) < offsetof(ecc99_x509_certificate, subject));
HOLDS(offsetof(ecc99_x509_certificate, subject) < offsetof(ecc99_x509_certificate, key));
HOLDS(offsetof(ecc99_x509_certificate, key) < offsetof(ecc99_x509_certificate, extensions));
HOLDS(offsetof(ecc99_x509_certificate, extensions) < offsetof(ecc99_x509_certificate, alt_names));
HOLDS(offsetof(ecc99_x509_certificate, alt_names) < offsetof(ecc99_x509_certificate, purposes));
HOLDS(offsetof(ecc99_x509_certificate, purposes) < offsetof(ecc99_x509_certificate, key_id));
HOLDS(offsetof(ecc99_x509_certificate, key_id) < offsetof(ecc99_x509_certificate, issuer_key_id));
HOLDS(offsetof(ecc99_x509_certificate, issuer_key_id) < offsetof(ecc99_x509_certificate, not_before));
HOLDS(offsetof(ecc99_x509_certificate, not_before) < offsetof(ecc99_x509_certificate, not_after));
HOLDS(offsetof(ecc99_x509_certificate, not_after) < offsetof(ecc99_x509_certificate, key_usage));
HOLDS(offsetof(ecc99_x509_certificate, key_usage) < offsetof(ecc99_x509_certificate, path_length));
HOLDS(offsetof(ecc99_x509_certificate, path_length) < offsetof(ecc99_x509_certificate, is_ca));
HOLDS(offsetof(ecc99_x509_certificate, is_ca) < offsetof(ecc99_x509_certificate, has_path_length));
HOLDS(offsetof(ecc99_x509_certificate, has_path_length) < offsetof(ecc99_x509_certificate, has_constraints));
HOLDS(offsetof(ecc99_x509_certificate, has_constraints) < offsetof(ecc99_x509_certificate, version));
LINKS(ecc99_x509_parse, ecc99_status (*)(ecc99_x509_certificate *certificate, const uint8_t *der, size_t der_len));
typedef ecc99_x509_request still_ecc99_x509_request;
static ecc99_x509_request a_ecc99_x509_request;
HAS_TYPE(&a_ecc99_x509_request.outer, ecc99_x509_signed *);
HAS_TYPE(&a_ecc99_x509_request.subject, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_request.key, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_request.extensions, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_request.alt_names, ecc99_span *);
HOLDS(offsetof(ecc99_x509_request, outer) < offsetof(ecc99_x509_request, subject));
HOLDS(offsetof(ecc99_x509_request, subject) < offsetof(ecc99_x509_request, key));
HOLDS(offsetof(ecc99_x509_request, key) < offsetof(ecc99_x509_request, extensions));
HOLDS(offsetof(ecc99_x509_request, extensions) < offsetof(ecc99_x509_request, alt_names));
LINKS(ecc99_x509_parse_request, ecc99_status (*)(ecc99_x509_request *request, const uint8_t *der, size_t der_len));
typedef ecc99_x509_extension still_ecc99_x509_extension;
static ecc99_x509_extension a_ecc99_x509_extension;
HAS_TYPE(&a_ecc99_x509_extension.oid, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_extension.value, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_extension.is_critical, uint8_t *);
HOLDS(offsetof(ecc99_x509_extension, oid) < offsetof(ecc99_x509_extension, value));
HOLDS(offsetof(ecc99_x509_extension, value) < offsetof(ecc99_x509_extension, is_critical));
typedef ecc99_x509_attribute still_ecc99_x509_attribute;
static ecc99_x509_attribute a_ecc99_x509_attribute;
HAS_TYPE(&a_ecc99_x509_attribute.oid, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_attribute.value, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_attribute.tag, uint8_t *);
HAS_TYPE(&a_ecc99_x509_attribute.joins_former, uint8_t *);
HOLDS(offsetof(ecc99_x509_attribute, oid) < offsetof(ecc99_x509_attribute, value));
HOLDS(offsetof(ecc99_x509_attribute, value) < offsetof(ecc99_x509_attribute, tag));
HOLDS(offsetof(ecc99_x509_attribute, tag) < offsetof(ecc99_x509_attribute, joins_former));
typedef ecc99_x509_alt_name still_ecc99_x509_alt_name;
static ecc99_x509_alt_name a_ecc99_x509_alt_name;
HAS_TYPE(&a_ecc99_x509_alt_name.type, uint8_t *);
HAS_TYPE(&a_ecc99_x509_alt_name.value, ecc99_span *);
HOLDS(offsetof(ecc99_x509_alt_name, type) < offsetof(ecc99_x509_alt_name, value));
LINKS(ecc99_x509_next_extension, ecc99_status (*)(ecc99_x509_extension *extension, const ecc99_span *extensions));
LINKS(ecc99_x509_next_attribute, ecc99_status (*)(ecc99_x509_attribute *attribute, const ecc99_span *name));
LINKS(ecc99_x509_next_alt_name, ecc99_status (*)(ecc99_x509_alt_name *name, const ecc99_span *alt_names));
LINKS(ecc99_x509_public_key, ecc99_status (*)(ecc99_public_key *key, const ecc99_curve *curve, ecc99_algorithm algorithm, const ecc99_span *spki));
typedef ecc99_x509_scheme still_ecc99_x509_scheme;
LINKS(ecc99_x509_ecdsa, const ecc99_x509_scheme *);
LINKS(ecc99_x509_ecdsa_compressed, const ecc99_x509_scheme *);
LINKS(ecc99_x509_ed25519, const ecc99_x509_scheme *);
LINKS(ecc99_x509_ed448, const ecc99_x509_scheme *);
LINKS(ecc99_x509_rsa_pkcs1, const ecc99_x509_scheme *);
LINKS(ecc99_x509_rsa_pss, const ecc99_x509_scheme *);
typedef ecc99_x509_algorithms still_ecc99_x509_algorithms;
static ecc99_x509_algorithms a_ecc99_x509_algorithms;
HAS_TYPE(&a_ecc99_x509_algorithms.schemes, const ecc99_x509_scheme * const **);
HAS_TYPE(&a_ecc99_x509_algorithms.scheme_count, size_t *);
HAS_TYPE(&a_ecc99_x509_algorithms.curves, const ecc99_curve * const **);
HAS_TYPE(&a_ecc99_x509_algorithms.curve_count, size_t *);
HAS_TYPE(&a_ecc99_x509_algorithms.hashes, const ecc99_hash * const **);
HAS_TYPE(&a_ecc99_x509_algorithms.hash_count, size_t *);
HOLDS(offsetof(ecc99_x509_algorithms, schemes) < offsetof(ecc99_x509_algorithms, scheme_count));
HOLDS(offsetof(ecc99_x509_algorithms, scheme_count) < offsetof(ecc99_x509_algorithms, curves));
HOLDS(offsetof(ecc99_x509_algorithms, curves) < offsetof(ecc99_x509_algorithms, curve_count));
HOLDS(offsetof(ecc99_x509_algorithms, curve_count) < offsetof(ecc99_x509_algorithms, hashes));
HOLDS(offsetof(ecc99_x509_algorithms, hashes) < offsetof(ecc99_x509_algorithms, hash_count));
typedef ecc99_x509_purpose still_ecc99_x509_purpose;
static ecc99_x509_purpose a_ecc99_x509_purpose;
HAS_TYPE(&a_ecc99_x509_purpose.oid, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_purpose.key_usage, uint16_t *);
HOLDS(offsetof(ecc99_x509_purpose, oid) < offsetof(ecc99_x509_purpose, key_usage));
LINKS(ecc99_x509_code_signing, const ecc99_x509_purpose *);
LINKS(ecc99_x509_client_auth, const ecc99_x509_purpose *);
LINKS(ecc99_x509_server_auth, const ecc99_x509_purpose *);
LINKS(ecc99_x509_any_purpose, const ecc99_x509_purpose *);
typedef ecc99_x509_policy still_ecc99_x509_policy;
static ecc99_x509_policy a_ecc99_x509_policy;
HAS_TYPE(&a_ecc99_x509_policy.trusted, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_policy.allowed, ecc99_x509_algorithms *);
HAS_TYPE(&a_ecc99_x509_policy.purpose, const ecc99_x509_purpose **);
HAS_TYPE(&a_ecc99_x509_policy.time, int64_t *);
HAS_TYPE(&a_ecc99_x509_policy.has_no_clock, uint8_t *);
HAS_TYPE(&a_ecc99_x509_policy.handles_extension, int (**)(void *context, const ecc99_x509_certificate *certificate, size_t depth, const ecc99_x509_extension *extension));
HAS_TYPE(&a_ecc99_x509_policy.check, ecc99_status (**)(void *context, const ecc99_x509_certificate *certificate, size_t depth));
HAS_TYPE(&a_ecc99_x509_policy.context, void **);
HOLDS(offsetof(ecc99_x509_policy, trusted) < offsetof(ecc99_x509_policy, allowed));
HOLDS(offsetof(ecc99_x509_policy, allowed) < offsetof(ecc99_x509_policy, purpose));
HOLDS(offsetof(ecc99_x509_policy, purpose) < offsetof(ecc99_x509_policy, time));
HOLDS(offsetof(ecc99_x509_policy, time) < offsetof(ecc99_x509_policy, has_no_clock));
HOLDS(offsetof(ecc99_x509_policy, has_no_clock) < offsetof(ecc99_x509_policy, handles_extension));
HOLDS(offsetof(ecc99_x509_policy, handles_extension) < offsetof(ecc99_x509_policy, check));
HOLDS(offsetof(ecc99_x509_policy, check) < offsetof(ecc99_x509_policy, context));
typedef ecc99_x509_result still_ecc99_x509_result;
static ecc99_x509_result a_ecc99_x509_result;
HAS_TYPE(&a_ecc99_x509_result.leaf, ecc99_x509_certificate *);
HAS_TYPE(&a_ecc99_x509_result.path, ecc99_span (*)[8]);
HAS_TYPE(&a_ecc99_x509_result.path_len, size_t *);
HAS_TYPE(&a_ecc99_x509_result.anchor, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_result.culprit, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_result.signatures_tried, unsigned *);
HOLDS(offsetof(ecc99_x509_result, leaf) < offsetof(ecc99_x509_result, path));
HOLDS(offsetof(ecc99_x509_result, path) < offsetof(ecc99_x509_result, path_len));
HOLDS(offsetof(ecc99_x509_result, path_len) < offsetof(ecc99_x509_result, anchor));
HOLDS(offsetof(ecc99_x509_result, anchor) < offsetof(ecc99_x509_result, culprit));
HOLDS(offsetof(ecc99_x509_result, culprit) < offsetof(ecc99_x509_result, signatures_tried));
LINKS(ecc99_x509_verify, ecc99_status (*)(ecc99_x509_result *result, const ecc99_x509_policy *policy, const uint8_t *chain, size_t chain_len));
LINKS(ecc99_x509_verify_request, ecc99_status (*)(const ecc99_x509_request *request, const ecc99_x509_algorithms *allowed));
typedef ecc99_x509_attribute_type still_ecc99_x509_attribute_type;
static ecc99_x509_attribute_type a_ecc99_x509_attribute_type;
HAS_TYPE(&a_ecc99_x509_attribute_type.oid, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_attribute_type.tag, uint8_t *);
HAS_TYPE(&a_ecc99_x509_attribute_type.min_characters, uint8_t *);
HAS_TYPE(&a_ecc99_x509_attribute_type.max_characters, uint8_t *);
HOLDS(offsetof(ecc99_x509_attribute_type, oid) < offsetof(ecc99_x509_attribute_type, tag));
HOLDS(offsetof(ecc99_x509_attribute_type, tag) < offsetof(ecc99_x509_attribute_type, min_characters));
HOLDS(offsetof(ecc99_x509_attribute_type, min_characters) < offsetof(ecc99_x509_attribute_type, max_characters));
LINKS(ecc99_x509_common_name, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_serial_number, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_country, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_locality, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_state, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_organization, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_unit, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_title, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_surname, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_given_name, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_street, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_email_address, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_domain_component, const ecc99_x509_attribute_type *);
LINKS(ecc99_x509_user_id, const ecc99_x509_attribute_type *);
typedef ecc99_x509_name_part still_ecc99_x509_name_part;
static ecc99_x509_name_part a_ecc99_x509_name_part;
HAS_TYPE(&a_ecc99_x509_name_part.type, const ecc99_x509_attribute_type **);
HAS_TYPE(&a_ecc99_x509_name_part.text, const char **);
HOLDS(offsetof(ecc99_x509_name_part, type) < offsetof(ecc99_x509_name_part, text));
LINKS(ecc99_x509_write_name, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_x509_name_part *parts, size_t count));
LINKS(ecc99_x509_write_alt_names, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_x509_alt_name *names, size_t count));
typedef ecc99_x509_signer still_ecc99_x509_signer;
static ecc99_x509_signer a_ecc99_x509_signer;
HAS_TYPE(&a_ecc99_x509_signer.key, const ecc99_public_key **);
HAS_TYPE(&a_ecc99_x509_signer.hash, const ecc99_hash **);
HOLDS(offsetof(ecc99_x509_signer, key) < offsetof(ecc99_x509_signer, hash));
typedef ecc99_x509_subject still_ecc99_x509_subject;
static ecc99_x509_subject a_ecc99_x509_subject;
HAS_TYPE(&a_ecc99_x509_subject.name, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_subject.alt_names, ecc99_span *);
HOLDS(offsetof(ecc99_x509_subject, name) < offsetof(ecc99_x509_subject, alt_names));
LINKS(ecc99_x509_write_request_body, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_x509_signer *signer, const ecc99_x509_subject *subject));
typedef ecc99_x509_profile still_ecc99_x509_profile;
static ecc99_x509_profile a_ecc99_x509_profile;
HAS_TYPE(&a_ecc99_x509_profile.issuer, const ecc99_x509_certificate **);
HAS_TYPE(&a_ecc99_x509_profile.subject, ecc99_x509_subject *);
HAS_TYPE(&a_ecc99_x509_profile.key, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_profile.serial, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_profile.not_before, int64_t *);
HAS_TYPE(&a_ecc99_x509_profile.not_after, int64_t *);
HAS_TYPE(&a_ecc99_x509_profile.purposes, const ecc99_x509_purpose * const **);
HAS_TYPE(&a_ecc99_x509_profile.purpose_count, size_t *);
HAS_TYPE(&a_ecc99_x509_profile.more_extensions, ecc99_span *);
HAS_TYPE(&a_ecc99_x509_profile.key_usage, uint16_t *);
HAS_TYPE(&a_ecc99_x509_profile.path_length, uint16_t *);
HAS_TYPE(&a_ecc99_x509_profile.is_ca, uint8_t *);
HAS_TYPE(&a_ecc99_x509_profile.has_path_length, uint8_t *);
HOLDS(offsetof(ecc99_x509_profile, issuer) < offsetof(ecc99_x509_profile, subject));
HOLDS(offsetof(ecc99_x509_profile, subject) < offsetof(ecc99_x509_profile, key));
HOLDS(offsetof(ecc99_x509_profile, key) < offsetof(ecc99_x509_profile, serial));
HOLDS(offsetof(ecc99_x509_profile, serial) < offsetof(ecc99_x509_profile, not_before));
HOLDS(offsetof(ecc99_x509_profile, not_before) < offsetof(ecc99_x509_profile, not_after));
HOLDS(offsetof(ecc99_x509_profile, not_after) < offsetof(ecc99_x509_profile, purposes));
HOLDS(offsetof(ecc99_x509_profile, purposes) < offsetof(ecc99_x509_profile, purpose_count));
HOLDS(offsetof(ecc99_x509_profile, purpose_count) < offsetof(ecc99_x509_profile, more_extensions));
HOLDS(offsetof(ecc99_x509_profile, more_extensions) < offsetof(ecc99_x509_profile, key_usage));
HOLDS(offsetof(ecc99_x509_profile, key_usage) < offsetof(ecc99_x509_profile, path_length));
HOLDS(offsetof(ecc99_x509_profile, path_length) < offsetof(ecc99_x509_profile, is_ca));
HOLDS(offsetof(ecc99_x509_profile, is_ca) < offsetof(ecc99_x509_profile, has_path_length));
LINKS(ecc99_x509_write_certificate_body, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_x509_signer *signer, const ecc99_x509_profile *profile));
LINKS(ecc99_x509_write_signed, ecc99_status (*)(uint8_t *out, size_t out_size, size_t *out_len, const ecc99_x509_signer *signer, const uint8_t *body, size_t body_len, const uint8_t *sig, size_t sig_len));
