/* The configured families of schemes, and the rows of all schemes.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_KEYS_GENERATED_FAMILIES_H
#define ECC99_KEYS_GENERATED_FAMILIES_H

#if defined(ECC99_WITH_ECDH)
#define ECC99_AGREEMENT_FAMILIES_ecdh(X) X(ecdh)
#else
#define ECC99_AGREEMENT_FAMILIES_ecdh(X)
#endif

#if defined(ECC99_WITH_X25519) || \
    defined(ECC99_WITH_X448)
#define ECC99_AGREEMENT_FAMILIES_xdh(X) X(xdh)
#else
#define ECC99_AGREEMENT_FAMILIES_xdh(X)
#endif

#define ECC99_AGREEMENT_FAMILIES(X) \
    ECC99_AGREEMENT_FAMILIES_ecdh(X) \
    ECC99_AGREEMENT_FAMILIES_xdh(X)

#if defined(ECC99_WITH_ECDSA)
#define ECC99_SIGNATURE_FAMILIES_ecdsa(X) X(ecdsa)
#else
#define ECC99_SIGNATURE_FAMILIES_ecdsa(X)
#endif

#if defined(ECC99_WITH_ECKCDSA)
#define ECC99_SIGNATURE_FAMILIES_eckcdsa(X) X(eckcdsa)
#else
#define ECC99_SIGNATURE_FAMILIES_eckcdsa(X)
#endif

#if defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA)
#define ECC99_SIGNATURE_FAMILIES_ecsdsa(X) X(ecsdsa)
#else
#define ECC99_SIGNATURE_FAMILIES_ecsdsa(X)
#endif

#if defined(ECC99_WITH_ECFSDSA)
#define ECC99_SIGNATURE_FAMILIES_ecfsdsa(X) X(ecfsdsa)
#else
#define ECC99_SIGNATURE_FAMILIES_ecfsdsa(X)
#endif

#if defined(ECC99_WITH_ECGDSA)
#define ECC99_SIGNATURE_FAMILIES_ecgdsa(X) X(ecgdsa)
#else
#define ECC99_SIGNATURE_FAMILIES_ecgdsa(X)
#endif

#if defined(ECC99_WITH_ECRDSA) || \
    defined(ECC99_WITH_ECRDSA_ISO) || \
    defined(ECC99_WITH_GOST)
#define ECC99_SIGNATURE_FAMILIES_ecrdsa(X) X(ecrdsa)
#else
#define ECC99_SIGNATURE_FAMILIES_ecrdsa(X)
#endif

#if defined(ECC99_WITH_SM2)
#define ECC99_SIGNATURE_FAMILIES_sm2(X) X(sm2)
#else
#define ECC99_SIGNATURE_FAMILIES_sm2(X)
#endif

#if defined(ECC99_WITH_BIGN)
#define ECC99_SIGNATURE_FAMILIES_bign(X) X(bign)
#else
#define ECC99_SIGNATURE_FAMILIES_bign(X)
#endif

#if defined(ECC99_WITH_DBIGN)
#define ECC99_SIGNATURE_FAMILIES_dbign(X) X(dbign)
#else
#define ECC99_SIGNATURE_FAMILIES_dbign(X)
#endif

#if defined(ECC99_WITH_BIP340)
#define ECC99_SIGNATURE_FAMILIES_bip340(X) X(bip340)
#else
#define ECC99_SIGNATURE_FAMILIES_bip340(X)
#endif

#if defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_SIGNATURE_FAMILIES_eddsa(X) X(eddsa)
#else
#define ECC99_SIGNATURE_FAMILIES_eddsa(X)
#endif

#if defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP)
#define ECC99_SIGNATURE_FAMILIES_bls(X) X(bls)
#else
#define ECC99_SIGNATURE_FAMILIES_bls(X)
#endif

#define ECC99_SIGNATURE_FAMILIES(X) \
    ECC99_SIGNATURE_FAMILIES_ecdsa(X) \
    ECC99_SIGNATURE_FAMILIES_eckcdsa(X) \
    ECC99_SIGNATURE_FAMILIES_ecsdsa(X) \
    ECC99_SIGNATURE_FAMILIES_ecfsdsa(X) \
    ECC99_SIGNATURE_FAMILIES_ecgdsa(X) \
    ECC99_SIGNATURE_FAMILIES_ecrdsa(X) \
    ECC99_SIGNATURE_FAMILIES_sm2(X) \
    ECC99_SIGNATURE_FAMILIES_bign(X) \
    ECC99_SIGNATURE_FAMILIES_dbign(X) \
    ECC99_SIGNATURE_FAMILIES_bip340(X) \
    ECC99_SIGNATURE_FAMILIES_eddsa(X) \
    ECC99_SIGNATURE_FAMILIES_bls(X)

#define ECC99_FAMILIES(X) ECC99_AGREEMENT_FAMILIES(X) ECC99_SIGNATURE_FAMILIES(X)

/* No scheme has ECC99_FAMILY_NONE. It keeps tables from being empty, which C forbids. */
#define ECC99_FAMILY_ID(name) ECC99_FAMILY_##name,
typedef enum {
    ECC99_FAMILY_NONE,
    ECC99_FAMILIES(ECC99_FAMILY_ID) ECC99_FAMILY_COUNT
} ecc99_family;

#if defined(ECC99_WITH_ECDH)
#define ECC99_HAS_FAMILY_ecdh 1
#else
#define ECC99_HAS_FAMILY_ecdh 0
#endif

#if defined(ECC99_WITH_X25519) || \
    defined(ECC99_WITH_X448)
#define ECC99_HAS_FAMILY_xdh 1
#else
#define ECC99_HAS_FAMILY_xdh 0
#endif

#if defined(ECC99_WITH_ECDSA)
#define ECC99_HAS_FAMILY_ecdsa 1
#else
#define ECC99_HAS_FAMILY_ecdsa 0
#endif

#if defined(ECC99_WITH_ECKCDSA)
#define ECC99_HAS_FAMILY_eckcdsa 1
#else
#define ECC99_HAS_FAMILY_eckcdsa 0
#endif

#if defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA)
#define ECC99_HAS_FAMILY_ecsdsa 1
#else
#define ECC99_HAS_FAMILY_ecsdsa 0
#endif

#if defined(ECC99_WITH_ECFSDSA)
#define ECC99_HAS_FAMILY_ecfsdsa 1
#else
#define ECC99_HAS_FAMILY_ecfsdsa 0
#endif

#if defined(ECC99_WITH_ECGDSA)
#define ECC99_HAS_FAMILY_ecgdsa 1
#else
#define ECC99_HAS_FAMILY_ecgdsa 0
#endif

#if defined(ECC99_WITH_ECRDSA) || \
    defined(ECC99_WITH_ECRDSA_ISO) || \
    defined(ECC99_WITH_GOST)
#define ECC99_HAS_FAMILY_ecrdsa 1
#else
#define ECC99_HAS_FAMILY_ecrdsa 0
#endif

#if defined(ECC99_WITH_SM2)
#define ECC99_HAS_FAMILY_sm2 1
#else
#define ECC99_HAS_FAMILY_sm2 0
#endif

#if defined(ECC99_WITH_BIGN)
#define ECC99_HAS_FAMILY_bign 1
#else
#define ECC99_HAS_FAMILY_bign 0
#endif

#if defined(ECC99_WITH_DBIGN)
#define ECC99_HAS_FAMILY_dbign 1
#else
#define ECC99_HAS_FAMILY_dbign 0
#endif

#if defined(ECC99_WITH_BIP340)
#define ECC99_HAS_FAMILY_bip340 1
#else
#define ECC99_HAS_FAMILY_bip340 0
#endif

#if defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_HAS_FAMILY_eddsa 1
#else
#define ECC99_HAS_FAMILY_eddsa 0
#endif

#if defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP)
#define ECC99_HAS_FAMILY_bls 1
#else
#define ECC99_HAS_FAMILY_bls 0
#endif

#if !(defined(ECC99_WITH_ECKCDSA) || \
    defined(ECC99_WITH_ECGDSA) || \
    defined(ECC99_WITH_SM2) || \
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
    defined(ECC99_WITH_X448))
#define ECC99_ONLY_NUMBER_KEYS 1
#else
#define ECC99_ONLY_NUMBER_KEYS 0
#endif

/* Initialisers for the members of each scheme's object that come from schemes.py. */
#define ECC99_ROW_ecdsa \
    .family = ECC99_FAMILY_ecdsa
#define ECC99_ROW_eckcdsa \
    .family = ECC99_FAMILY_eckcdsa, .nonce_id = {2, 0}, .keeps_public_key = 1
#define ECC99_ROW_ecsdsa \
    .family = ECC99_FAMILY_ecsdsa, .nonce_id = {3, 0}, .two_pass = 1
#define ECC99_ROW_ecosdsa \
    .family = ECC99_FAMILY_ecsdsa, .nonce_id = {4, 1}, .two_pass = 1
#define ECC99_ROW_ecfsdsa \
    .family = ECC99_FAMILY_ecfsdsa, .nonce_id = {5, 0}, .two_pass = 1
#define ECC99_ROW_ecgdsa \
    .family = ECC99_FAMILY_ecgdsa, .nonce_id = {6, 0}
#define ECC99_ROW_ecrdsa \
    .family = ECC99_FAMILY_ecrdsa, .nonce_id = {7, 0}
#define ECC99_ROW_ecrdsa_iso \
    .family = ECC99_FAMILY_ecrdsa, .nonce_id = {7, 1}
#define ECC99_ROW_gost \
    .family = ECC99_FAMILY_ecrdsa, .nonce_id = {7, 2}
#define ECC99_ROW_sm2 \
    .max_context = 8191, .family = ECC99_FAMILY_sm2, .nonce_id = {8, 0}, .keeps_public_key = 1
#define ECC99_ROW_bign \
    .max_context = 128, .family = ECC99_FAMILY_bign, .nonce_id = {18, 0}
#define ECC99_ROW_dbign \
    .max_context = 128, .family = ECC99_FAMILY_dbign
#define ECC99_ROW_bip340 \
    .family = ECC99_FAMILY_bip340, .two_pass = 1, .keeps_public_key = 1
#define ECC99_ROW_ed25519 \
    .family = ECC99_FAMILY_eddsa, .two_pass = 1, .keeps_public_key = 1
#define ECC99_ROW_ed25519ctx \
    .max_context = 255, .family = ECC99_FAMILY_eddsa, .two_pass = 1, .keeps_public_key = 1
#define ECC99_ROW_ed25519ph \
    .max_context = 255, .family = ECC99_FAMILY_eddsa, .prehashes = 1, .keeps_public_key = 1
#define ECC99_ROW_ed448 \
    .max_context = 255, .family = ECC99_FAMILY_eddsa, .two_pass = 1, .keeps_public_key = 1
#define ECC99_ROW_ed448ph \
    .max_context = 255, .family = ECC99_FAMILY_eddsa, .prehashes = 1, .keeps_public_key = 1
#define ECC99_ROW_bls_minpk_basic \
    .family = ECC99_FAMILY_bls
#define ECC99_ROW_bls_minpk_aug \
    .family = ECC99_FAMILY_bls, .keeps_public_key = 1
#define ECC99_ROW_bls_minpk_pop \
    .family = ECC99_FAMILY_bls
#define ECC99_ROW_bls_minsig_basic \
    .family = ECC99_FAMILY_bls
#define ECC99_ROW_bls_minsig_aug \
    .family = ECC99_FAMILY_bls, .keeps_public_key = 1
#define ECC99_ROW_bls_minsig_pop \
    .family = ECC99_FAMILY_bls
#define ECC99_ROW_ecdh \
    .family = ECC99_FAMILY_ecdh, .agrees = 1
#define ECC99_ROW_x25519 \
    .family = ECC99_FAMILY_xdh, .agrees = 1
#define ECC99_ROW_x448 \
    .family = ECC99_FAMILY_xdh, .agrees = 1

#endif
