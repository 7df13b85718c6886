/* The families of schemes that share their code.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_SIG_GENERATED_FAMILIES_H
#define ECC99_SIG_GENERATED_FAMILIES_H

#if defined(ECC99_WITH_ECDSA)
#define ECC99_FAMILIES_ecdsa(X) X(ecdsa)
#else
#define ECC99_FAMILIES_ecdsa(X)
#endif

#if defined(ECC99_WITH_ECKCDSA)
#define ECC99_FAMILIES_eckcdsa(X) X(eckcdsa)
#else
#define ECC99_FAMILIES_eckcdsa(X)
#endif

#if defined(ECC99_WITH_ECSDSA) || \
    defined(ECC99_WITH_ECOSDSA)
#define ECC99_FAMILIES_ecsdsa(X) X(ecsdsa)
#else
#define ECC99_FAMILIES_ecsdsa(X)
#endif

#if defined(ECC99_WITH_ECFSDSA)
#define ECC99_FAMILIES_ecfsdsa(X) X(ecfsdsa)
#else
#define ECC99_FAMILIES_ecfsdsa(X)
#endif

#if defined(ECC99_WITH_ECGDSA)
#define ECC99_FAMILIES_ecgdsa(X) X(ecgdsa)
#else
#define ECC99_FAMILIES_ecgdsa(X)
#endif

#if defined(ECC99_WITH_ECRDSA) || \
    defined(ECC99_WITH_ECRDSA_ISO)
#define ECC99_FAMILIES_ecrdsa(X) X(ecrdsa)
#else
#define ECC99_FAMILIES_ecrdsa(X)
#endif

#if defined(ECC99_WITH_SM2)
#define ECC99_FAMILIES_sm2(X) X(sm2)
#else
#define ECC99_FAMILIES_sm2(X)
#endif

#if defined(ECC99_WITH_BIP340)
#define ECC99_FAMILIES_bip340(X) X(bip340)
#else
#define ECC99_FAMILIES_bip340(X)
#endif

#if defined(ECC99_WITH_ED25519) || \
    defined(ECC99_WITH_ED25519CTX) || \
    defined(ECC99_WITH_ED25519PH) || \
    defined(ECC99_WITH_ED448) || \
    defined(ECC99_WITH_ED448PH)
#define ECC99_FAMILIES_eddsa(X) X(eddsa)
#else
#define ECC99_FAMILIES_eddsa(X)
#endif

#if defined(ECC99_WITH_BLS_MINPK_BASIC) || \
    defined(ECC99_WITH_BLS_MINPK_AUG) || \
    defined(ECC99_WITH_BLS_MINPK_POP) || \
    defined(ECC99_WITH_BLS_MINSIG_BASIC) || \
    defined(ECC99_WITH_BLS_MINSIG_AUG) || \
    defined(ECC99_WITH_BLS_MINSIG_POP)
#define ECC99_FAMILIES_bls(X) X(bls)
#else
#define ECC99_FAMILIES_bls(X)
#endif

#define ECC99_FAMILIES(X) \
    ECC99_FAMILIES_ecdsa(X) \
    ECC99_FAMILIES_eckcdsa(X) \
    ECC99_FAMILIES_ecsdsa(X) \
    ECC99_FAMILIES_ecfsdsa(X) \
    ECC99_FAMILIES_ecgdsa(X) \
    ECC99_FAMILIES_ecrdsa(X) \
    ECC99_FAMILIES_sm2(X) \
    ECC99_FAMILIES_bip340(X) \
    ECC99_FAMILIES_eddsa(X) \
    ECC99_FAMILIES_bls(X)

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
