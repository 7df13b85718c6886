/* The schemes of this configuration and what follows from them.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_GENERATED_SCHEME_SELECTION_H
#define ECC99_GENERATED_SCHEME_SELECTION_H

/* Both SCHEMES=default and SCHEMES=all mean every scheme that the build can have. */
#if defined(ECC99_DEFAULT_SCHEMES) || defined(ECC99_ALL_SCHEMES)
#define ECC99_EVERY_SCHEME 1
#else
#define ECC99_EVERY_SCHEME 0
#endif

#if ECC99_ANY_WEIERSTRASS
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_ECDSA
#define ECC99_WITH_ECKCDSA
#define ECC99_WITH_ECSDSA
#define ECC99_WITH_ECOSDSA
#define ECC99_WITH_ECFSDSA
#define ECC99_WITH_ECGDSA
#define ECC99_WITH_ECRDSA
#define ECC99_WITH_ECRDSA_ISO
#define ECC99_WITH_GOST
#define ECC99_WITH_SM2
#endif
#elif defined(ECC99_WITH_ECDSA) || \
    defined(ECC99_WITH_ECKCDSA) || \
    defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA) || \
    defined(ECC99_WITH_ECFSDSA) || \
    defined(ECC99_WITH_ECGDSA) || \
    defined(ECC99_WITH_ECRDSA) || \
    defined(ECC99_WITH_ECRDSA_ISO) || \
    defined(ECC99_WITH_GOST) || \
    defined(ECC99_WITH_SM2)
#error "ecc99: ECDSA, SM2 and the ISO 14888-3 schemes need a Weierstrass curve in CURVES"
#endif

#if ECC99_ANY_WEIERSTRASS && defined(ECC99_WITH_BELT_HASH)
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_BIGN
#define ECC99_WITH_DBIGN
#endif
#elif defined(ECC99_WITH_BIGN) || \
    defined(ECC99_WITH_DBIGN)
#error "ecc99: BIGN and DBIGN need a Weierstrass curve in CURVES and belt_hash in HASHES"
#endif

#if defined(ECC99_WITH_SECP256K1) && defined(ECC99_WITH_SHA256)
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_BIP340
#endif
#elif defined(ECC99_WITH_BIP340)
#error "ecc99: BIP340 needs secp256k1 in CURVES and sha256 in HASHES"
#endif

#if defined(ECC99_WITH_EDWARDS25519) && defined(ECC99_WITH_SHA512)
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_ED25519
#define ECC99_WITH_ED25519CTX
#define ECC99_WITH_ED25519PH
#endif
#elif defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH)
#error "ecc99: Ed25519 needs edwards25519 in CURVES and sha512 in HASHES"
#endif

#if defined(ECC99_WITH_EDWARDS448) && defined(ECC99_WITH_SHAKE256)
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_ED448
#define ECC99_WITH_ED448PH
#endif
#elif defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#error "ecc99: Ed448 needs edwards448 in CURVES and shake256 in HASHES"
#endif

#if ECC99_ANY_PAIRING && defined(ECC99_WITH_SHA256)
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_BLS_MINPK_BASIC
#define ECC99_WITH_BLS_MINPK_AUG
#define ECC99_WITH_BLS_MINPK_POP
#define ECC99_WITH_BLS_MINSIG_BASIC
#define ECC99_WITH_BLS_MINSIG_AUG
#define ECC99_WITH_BLS_MINSIG_POP
#endif
#elif defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP)
#error "ecc99: BLS needs a curve with a pairing in CURVES and sha256 in HASHES"
#endif

#if ((ECC99_ANY_WEIERSTRASS || ECC99_ANY_EDWARDS)) && !ECC99_VERIFY_ONLY
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_ECDH
#endif
#elif defined(ECC99_WITH_ECDH)
#error "ecc99: ECDH needs a Weierstrass or Edwards curve in CURVES, and VERIFY_ONLY=0"
#endif

#if (defined(ECC99_WITH_CURVE25519)) && !ECC99_VERIFY_ONLY
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_X25519
#endif
#elif defined(ECC99_WITH_X25519)
#error "ecc99: X25519 needs curve25519 in CURVES, and VERIFY_ONLY=0"
#endif

#if (defined(ECC99_WITH_CURVE448)) && !ECC99_VERIFY_ONLY
#if ECC99_EVERY_SCHEME
#define ECC99_WITH_X448
#endif
#elif defined(ECC99_WITH_X448)
#error "ecc99: X448 needs curve448 in CURVES, and VERIFY_ONLY=0"
#endif

#if !(defined(ECC99_WITH_ECDSA) || \
    defined(ECC99_WITH_ECKCDSA) || \
    defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA) || \
    defined(ECC99_WITH_ECFSDSA) || \
    defined(ECC99_WITH_ECGDSA) || \
    defined(ECC99_WITH_ECRDSA) || \
    defined(ECC99_WITH_ECRDSA_ISO) || \
    defined(ECC99_WITH_GOST) || \
    defined(ECC99_WITH_SM2) || \
    defined(ECC99_WITH_BIGN) || \
    defined(ECC99_WITH_DBIGN) || \
    defined(ECC99_WITH_BIP340) || \
    defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH) || \
    defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP) || \
    defined(ECC99_WITH_ECDH) || \
    defined(ECC99_WITH_X25519) || \
    defined(ECC99_WITH_X448))
#error "ecc99: no scheme suits these CURVES and HASHES"
#endif

#if ECC99_EVERY_SCHEME
#define ECC99_WITH_RSA
#define ECC99_WITH_X509
#endif

#if defined(ECC99_WITH_GOST)
#define ECC99_ANY_GOST 1
#else
#define ECC99_ANY_GOST 0
#endif

#if defined(ECC99_WITH_BIGN) || \
    defined(ECC99_WITH_DBIGN)
#define ECC99_ANY_BIGN 1
#else
#define ECC99_ANY_BIGN 0
#endif

#if defined(ECC99_WITH_BIGN) || \
    defined(ECC99_WITH_DBIGN)
#define ECC99_ANY_OID_CONTEXT 1
#else
#define ECC99_ANY_OID_CONTEXT 0
#endif

#if defined(ECC99_WITH_BIGN) || \
    defined(ECC99_WITH_DBIGN)
#define ECC99_ANY_SETTING_CHECK 1
#else
#define ECC99_ANY_SETTING_CHECK 0
#endif

#if defined(ECC99_WITH_BIP340) || \
    defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_ANY_BATCH 1
#else
#define ECC99_ANY_BATCH 0
#endif

#if defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP)
#define ECC99_ANY_BLS 1
#else
#define ECC99_ANY_BLS 0
#endif

#if defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP)
#define ECC99_ANY_BLS_MINPK 1
#else
#define ECC99_ANY_BLS_MINPK 0
#endif

#if defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP)
#define ECC99_ANY_BLS_MINSIG 1
#else
#define ECC99_ANY_BLS_MINSIG 0
#endif

#if defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA) || \
    defined(ECC99_WITH_ECFSDSA) || \
    defined(ECC99_WITH_BIP340) || \
    defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_ANY_TWO_PASS 1
#else
#define ECC99_ANY_TWO_PASS 0
#endif

#if defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA) || \
    defined(ECC99_WITH_ECFSDSA)
#define ECC99_ANY_TWO_PASS_ENGINE 1
#else
#define ECC99_ANY_TWO_PASS_ENGINE 0
#endif

#if defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_ANY_PREHASH 1
#else
#define ECC99_ANY_PREHASH 0
#endif

#if defined(ECC99_WITH_ECKCDSA) || \
    defined(ECC99_WITH_SM2) || \
    defined(ECC99_WITH_BIP340) || \
    defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG)
#define ECC99_ANY_KEEPS_PUBLIC_KEY 1
#else
#define ECC99_ANY_KEEPS_PUBLIC_KEY 0
#endif

#if defined(ECC99_WITH_ECDH) || \
    defined(ECC99_WITH_X25519) || \
    defined(ECC99_WITH_X448)
#define ECC99_ANY_AGREEMENT 1
#else
#define ECC99_ANY_AGREEMENT 0
#endif

#if defined(ECC99_WITH_BIP340) || \
    defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH) || \
    defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP) || \
    defined(ECC99_WITH_X25519) || \
    defined(ECC99_WITH_X448)
#define ECC99_ANY_OWN_KEYS 1
#else
#define ECC99_ANY_OWN_KEYS 0
#endif

#if defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_MAX_EDDSA_SIZE 57
#elif defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH)
#define ECC99_MAX_EDDSA_SIZE 32
#elif 1
#define ECC99_MAX_EDDSA_SIZE 0
#endif

#if defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_MAX_TWO_PASS_CONTEXT 255
#elif 1
#define ECC99_MAX_TWO_PASS_CONTEXT 0
#endif

#if defined(ECC99_WITH_BIGN) || \
    defined(ECC99_WITH_DBIGN)
#define ECC99_MAX_OID_CONTEXT 128
#elif 1
#define ECC99_MAX_OID_CONTEXT 0
#endif


#endif
