/* The signature and key agreement algorithms. Every key is bound to one of them. A program links
 * only the algorithms that it names. */
#ifndef ECC99_ALGORITHM_H
#define ECC99_ALGORITHM_H

#include <ecc99/curve.h>
#include <ecc99/hash.h>

ECC99_BEGIN_DECLS

/* An algorithm is the address of a constant object, so two can be compared with ==. */
typedef const struct ecc99_scheme *ecc99_algorithm;

/* Signatures on any Weierstrass curve, with any hash. */
#define ECC99_ALG_ECDSA (&ecc99_scheme_ecdsa)
#define ECC99_ALG_ECKCDSA (&ecc99_scheme_eckcdsa)
#define ECC99_ALG_ECGDSA (&ecc99_scheme_ecgdsa)
#define ECC99_ALG_ECRDSA (&ecc99_scheme_ecrdsa)         /* RFC 7091: a little-endian digest */
#define ECC99_ALG_ECRDSA_ISO (&ecc99_scheme_ecrdsa_iso) /* ISO 14888-3: a big-endian digest */
#define ECC99_ALG_GOST (&ecc99_scheme_gost)             /* RFC 9215: ECRDSA, written s || r */
#define ECC99_ALG_ECSDSA (&ecc99_scheme_ecsdsa)
#define ECC99_ALG_ECOSDSA (&ecc99_scheme_ecosdsa)
#define ECC99_ALG_ECFSDSA (&ecc99_scheme_ecfsdsa)
#define ECC99_ALG_SM2 (&ecc99_scheme_sm2)     /* the context is the identity: 0 to 8,191 bytes */
#define ECC99_ALG_BIGN (&ecc99_scheme_bign)   /* the context is an OID: see <ecc99/bign.h> */
#define ECC99_ALG_DBIGN (&ecc99_scheme_dbign) /* BIGN with its standard's deterministic nonce */

/* Signatures that fix both the curve and the hash. */
#define ECC99_ALG_BIP340 (&ecc99_scheme_bip340)
#define ECC99_ALG_ED25519 (&ecc99_scheme_ed25519)
#define ECC99_ALG_ED25519CTX (&ecc99_scheme_ed25519ctx) /* a context of 1 to 255 bytes */
#define ECC99_ALG_ED25519PH (&ecc99_scheme_ed25519ph)   /* a context of 0 to 255 bytes */
#define ECC99_ALG_ED448 (&ecc99_scheme_ed448)           /* a context of 0 to 255 bytes */
#define ECC99_ALG_ED448PH (&ecc99_scheme_ed448ph)       /* a context of 0 to 255 bytes */

/* BLS signatures on any pairing curve, with SHA-256. MINPK has its public keys in G1, and MINSIG
 * has its signatures there. The three endings are the three defences against rogue keys: BASIC
 * needs distinct messages, AUG signs the public key with the message, and POP needs proofs of
 * possession. */
#define ECC99_ALG_BLS_MINPK_BASIC (&ecc99_scheme_bls_minpk_basic)
#define ECC99_ALG_BLS_MINPK_AUG (&ecc99_scheme_bls_minpk_aug)
#define ECC99_ALG_BLS_MINPK_POP (&ecc99_scheme_bls_minpk_pop)
#define ECC99_ALG_BLS_MINSIG_BASIC (&ecc99_scheme_bls_minsig_basic)
#define ECC99_ALG_BLS_MINSIG_AUG (&ecc99_scheme_bls_minsig_aug)
#define ECC99_ALG_BLS_MINSIG_POP (&ecc99_scheme_bls_minsig_pop)

/* Key agreement. ECDH works on any Weierstrass or Edwards curve, X25519 on curve25519, and X448 on
 * curve448. */
#define ECC99_ALG_ECDH (&ecc99_scheme_ecdh)
#define ECC99_ALG_X25519 (&ecc99_scheme_x25519)
#define ECC99_ALG_X448 (&ecc99_scheme_x448)

extern const struct ecc99_scheme ecc99_scheme_ecdsa, ecc99_scheme_eckcdsa, ecc99_scheme_ecgdsa,
    ecc99_scheme_ecrdsa, ecc99_scheme_ecrdsa_iso, ecc99_scheme_gost, ecc99_scheme_ecsdsa,
    ecc99_scheme_ecosdsa, ecc99_scheme_ecfsdsa, ecc99_scheme_sm2, ecc99_scheme_bign,
    ecc99_scheme_dbign, ecc99_scheme_bip340, ecc99_scheme_ed25519, ecc99_scheme_ed25519ctx,
    ecc99_scheme_ed25519ph, ecc99_scheme_ed448, ecc99_scheme_ed448ph, ecc99_scheme_ecdh,
    ecc99_scheme_x25519, ecc99_scheme_x448, ecc99_scheme_bls_minpk_basic,
    ecc99_scheme_bls_minpk_aug, ecc99_scheme_bls_minpk_pop, ecc99_scheme_bls_minsig_basic,
    ecc99_scheme_bls_minsig_aug, ecc99_scheme_bls_minsig_pop;

/* Returns 1 if the algorithm works on the curve, and 0 if it does not or if either is null. */
int ecc99_algorithm_suits(ecc99_algorithm algorithm, const ecc99_curve *curve);

/* The curve and the hash that the algorithm fixes. Each returns null if the caller may choose. */
const ecc99_curve *ecc99_algorithm_curve(ecc99_algorithm algorithm);
const ecc99_hash *ecc99_algorithm_hash(ecc99_algorithm algorithm);

/* The longest context string that the algorithm's signatures take, in bytes; 0 if they take
 * none. */
size_t ecc99_algorithm_max_context(ecc99_algorithm algorithm);

ECC99_END_DECLS

#endif
