/* Known-answer tests, for ecc99_self_test and the program ec_self_tests.
 *
 * Include self_test/generated/known_answers.h inside an array's initialiser to get the rows that
 * this build can check. If EVERY_ANSWER is defined as 0, the rows cover only one hash and one
 * curve, but still every scheme. */
#ifndef ECC99_SELF_TEST_KNOWN_ANSWER_H
#define ECC99_SELF_TEST_KNOWN_ANSWER_H

#include <ecc99/sign.h>

/* Room for any digest, point, signature or secret. */
#define ECC99_MAX_ANSWER_SIZE (ECC99_MAX_SIGNATURE_SIZE + ECC99_MAX_DIGEST_SIZE)

/* A context that every scheme with contexts takes, because it has the form of an OID in DER. */
#define ECC99_TEST_OID "\6\3ecc"

/* What a row checks. All rows use the same message. Its first bytes are also the context, unless
 * that must be an OID. */
typedef enum {
    ECC99_KNOWN_DIGEST,
    ECC99_KNOWN_MAC,
    ECC99_KNOWN_MULTIPLE,  /* the key times the generator, which needs no scheme */
    ECC99_KNOWN_SIGNATURE, /* a deterministic signature */
    ECC99_KNOWN_SECRET,    /* key agreement between the key and its own public key */
    ECC99_KNOWN_REFUSAL    /* a signature that the scheme verifies, but must refuse to make */
} ecc99_answer_kind;

/* Pointers that a row's kind does not need are null. key and expected are lower-case
 * hexadecimal. */
typedef struct {
    ecc99_answer_kind kind;
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;
    const ecc99_hash *hash;
    const char *key, *expected;
} ecc99_known_answer;

/* The key of a signature's row. A VERIFY_ONLY=1 build cannot sign, so there it is the public key,
 * and the expected signature is only verified. */
#if ECC99_VERIFY_ONLY
#define ECC99_KEY_OR(public_key) public_key
#else
#define ECC99_KEY_OR(public_key) KEY
#endif

/* A simple checksum, with no security, in the form of a hash. Signature rows use it so that one
 * expected value is right whichever real hashes the build has. */
extern const ecc99_hash ecc99_stand_in_hash;

/* Checks one row. got has room for ECC99_MAX_ANSWER_SIZE bytes, and receives what the library
 * computed. Fails with ECC99_ERR_SELF_TEST for a wrong result, or with the status of a call that
 * failed. */
ecc99_status ecc99_known_answer_check(uint8_t *got, size_t *got_len, const ecc99_known_answer *row);

#endif
