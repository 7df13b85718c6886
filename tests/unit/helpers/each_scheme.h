/* Running a test on each configured scheme, with the facts that the scheme's standard states. */
#ifndef ECC99_TESTS_EACH_SCHEME_H
#define ECC99_TESTS_EACH_SCHEME_H

#include "fixtures.h"

#define AGREES 1u
#define ONE_PASS 2u
#define TWO_PASSES 4u
#define BLS 8u
#define BATCHES 16u /* through ecc99_batch_verify */
#define SIGNS (ONE_PASS | TWO_PASSES)
#define BUT_NOT_BLS 32u
#define OID_CONTEXT 64u /* the context is an OID in DER */

typedef struct {
    const char *name;
    unsigned kind;
    size_t least_context, most_context;
    const char *curve, *hash; /* null for any */
    size_t key_size;          /* of either key; 0 if it follows from the curve */
} scheme_facts;

/* Seeded keys on a curve that suits the scheme, and parameters that it takes. */
typedef struct {
    const scheme_facts *facts;
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;
    ecc99_private_key key;
    ecc99_public_key public_key;
    ecc99_sig_params params;
} party;

party party_on(const ecc99_curve *curve, ecc99_algorithm algorithm);

/* Runs the test for each scheme of these kinds, or with this part in its name, and stops at the
 * first failure. Skips the test if there is no such scheme. */
#define RUN_ON_SCHEMES(test, kinds) run_on_schemes(test, #test, kinds, "")
#define RUN_ON_SCHEMES_NAMED(test, part) run_on_schemes(test, #test, SIGNS | AGREES, part)
void run_on_schemes(void (*test)(party *p), const char *name, unsigned kinds, const char *part);

/* After this call, only two of the BLS schemes are tested, because pairings with 16-bit words are
 * slow. The two differ both in the group of their signatures and in the prefix of their
 * messages. */
void run_on_two_bls_schemes_only(void);

void renew_keys(party *p);
int is_eddsa(const party *p);
int is_bls(const party *p);
int is_deterministic(const party *p);

/* Whether the scheme is DBIGN, and the party's digest is too short for its curve. */
int nonce_would_be_short(const party *p);

/* Whether this is a part of the scheme's name. */
int is_named(const party *p, const char *part);

/* 1 if a BLS scheme's signatures are in G1 and its keys in G2, and else 2. */
size_t signature_group(const party *p);

#endif
