/* What the tool must know about a scheme and the library's public calls do not say. The table is
 * generated from the rows in scripts/generator/schemes.py, so a new scheme needs no edit here. */
#ifndef EC_UTILS_SIGNING_SCHEME_TRAITS_H
#define EC_UTILS_SIGNING_SCHEME_TRAITS_H

#include <stdbool.h>

#include <ecc99/ecc99.h>

typedef struct {
    const char *name;

    /* The values for options that the user leaves out. Each is null if the scheme has none. */
    const char *default_on_curves[3]; /* keys on these curves get the scheme without --scheme */
    const char *default_hashes[3];    /* for an order of up to 256 bits, up to 384, and more */
    const char *default_context;

    const char *libecc_name;     /* in libecc's commands and headers */
    const char *mismatch_advice; /* a likely cause when a signature does not verify, or null */
    const char *hash_advice;     /* why the scheme may refuse to sign with a hash, or null */

    bool agrees;                 /* a key agreement scheme, not a signature scheme */
    bool is_general_default;     /* for curves that no default_on_curves names */
    bool shares_libecc_id;       /* in a libecc file, its id stands for another scheme */
    bool libecc_refuses_context; /* libecc fails to sign with ADATA, rather than ignoring it */
    bool has_der;                /* signatures have a DER form as well as the raw one */
    bool has_inverse_key;        /* the public key is G / x, not x * G */
    bool is_ecdsa;               /* <ecc99/ecdsa.h> applies: signing a digest, and low s */
    bool is_sm2;                 /* <ecc99/sm2.h> applies: signing a digest */
    bool is_bls;                 /* <ecc99/bls.h> applies: signatures can be aggregated */

    /* How a BLS scheme defends an aggregate against rogue keys. */
    bool needs_proofs;
    bool needs_distinct_messages;
} scheme_traits;

const scheme_traits *traits_of(const ecc99_algorithm_info *which);

/* The scheme that keys on this curve get without --scheme. for_agreement selects key agreement on
 * a curve that can also sign. The answer is the same in every build, so this build may lack it. */
const scheme_traits *default_traits(const ecc99_curve_info *curve, bool for_agreement);

/* The default on a curve that has no scheme of its own. */
const scheme_traits *general_default_traits(bool for_agreement);

/* These three are read from the scheme's object in the library. */
bool scheme_needs_context(const ecc99_algorithm_info *which);
bool scheme_context_is_oid(const ecc99_algorithm_info *which);
bool scheme_suits_mcuboot(const ecc99_algorithm_info *which);

/* Whether PEM and DER for these keys are GOST's own, which name the scheme. */
bool has_gost_files(const ecc99_algorithm_info *which, const ecc99_curve_info *curve);
bool is_gost_2001_curve(const ecc99_curve_info *curve);

/* Whether they are BIGN's own, which do not tell BIGN from DBIGN. */
bool has_bign_files(const ecc99_algorithm_info *which, const ecc99_curve_info *curve);

#endif
