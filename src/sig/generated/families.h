/* The families of schemes that share their code.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_SIG_GENERATED_FAMILIES_H
#define ECC99_SIG_GENERATED_FAMILIES_H

#if defined(ECC99_WITH_ECDSA)
#define ECC99_IF_ECDSA(X) X(ecdsa)
#else
#define ECC99_IF_ECDSA(X)
#endif
#if defined(ECC99_WITH_ECKCDSA)
#define ECC99_IF_ECKCDSA(X) X(eckcdsa)
#else
#define ECC99_IF_ECKCDSA(X)
#endif
#if defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA)
#define ECC99_IF_ECSDSA(X) X(ecsdsa)
#else
#define ECC99_IF_ECSDSA(X)
#endif
#if defined(ECC99_WITH_ECFSDSA)
#define ECC99_IF_ECFSDSA(X) X(ecfsdsa)
#else
#define ECC99_IF_ECFSDSA(X)
#endif
#if defined(ECC99_WITH_ECGDSA)
#define ECC99_IF_ECGDSA(X) X(ecgdsa)
#else
#define ECC99_IF_ECGDSA(X)
#endif
#if defined(ECC99_WITH_ECRDSA) || \
    defined(ECC99_WITH_ECRDSA_ISO)
#define ECC99_IF_ECRDSA(X) X(ecrdsa)
#else
#define ECC99_IF_ECRDSA(X)
#endif
#if defined(ECC99_WITH_SM2)
#define ECC99_IF_SM2(X) X(sm2)
#else
#define ECC99_IF_SM2(X)
#endif
#if defined(ECC99_WITH_BIP340)
#define ECC99_IF_BIP340(X) X(bip340)
#else
#define ECC99_IF_BIP340(X)
#endif
#if defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_IF_EDDSA(X) X(eddsa)
#else
#define ECC99_IF_EDDSA(X)
#endif
#if defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP)
#define ECC99_IF_BLS(X) X(bls)
#else
#define ECC99_IF_BLS(X)
#endif

/* Expands X(name) for each configured family of signatures. */
#define ECC99_FAMILIES(X) \
    ECC99_IF_ECDSA(X) \
    ECC99_IF_ECKCDSA(X) \
    ECC99_IF_ECSDSA(X) \
    ECC99_IF_ECFSDSA(X) \
    ECC99_IF_ECGDSA(X) \
    ECC99_IF_ECRDSA(X) \
    ECC99_IF_SM2(X) \
    ECC99_IF_BIP340(X) \
    ECC99_IF_EDDSA(X) \
    ECC99_IF_BLS(X)

/* Those that are not configured come after the count, and take no room in tables. */
#define ECC99_FAMILY_ID(name) ECC99_FAMILY_##name,
typedef enum {
    ECC99_FAMILY_agreement,
    ECC99_FAMILIES(ECC99_FAMILY_ID) ECC99_FAMILY_COUNT,
#if !(defined(ECC99_WITH_ECDSA))
    ECC99_FAMILY_ecdsa,
#endif
#if !(defined(ECC99_WITH_ECKCDSA))
    ECC99_FAMILY_eckcdsa,
#endif
#if !(defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA))
    ECC99_FAMILY_ecsdsa,
#endif
#if !(defined(ECC99_WITH_ECFSDSA))
    ECC99_FAMILY_ecfsdsa,
#endif
#if !(defined(ECC99_WITH_ECGDSA))
    ECC99_FAMILY_ecgdsa,
#endif
#if !(defined(ECC99_WITH_ECRDSA) || \
    defined(ECC99_WITH_ECRDSA_ISO))
    ECC99_FAMILY_ecrdsa,
#endif
#if !(defined(ECC99_WITH_SM2))
    ECC99_FAMILY_sm2,
#endif
#if !(defined(ECC99_WITH_BIP340))
    ECC99_FAMILY_bip340,
#endif
#if !(defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH))
    ECC99_FAMILY_eddsa,
#endif
#if !(defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP))
    ECC99_FAMILY_bls,
#endif
} ecc99_family;

#endif
