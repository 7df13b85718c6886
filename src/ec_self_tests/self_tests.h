/* Declarations shared by the files of ec_self_tests. The program uses nothing from the platform but
 * the functions of <ecc99/external_deps.h>, so it also runs on bare metal. */
#ifndef ECC99_EC_SELF_TESTS_SELF_TESTS_H
#define ECC99_EC_SELF_TESTS_SELF_TESTS_H

#include <ecc99/ecc99.h>

/* The curve, scheme and hash that one test uses. Any of them may be null. */
typedef struct {
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;
    const ecc99_hash *hash;
} subject;

/* Which tests to run. `only` holds the curve, scheme and hash named on the command line. If neither
 * a curve nor a scheme is named and every_pair is 0, a sample runs: each curve with one signature
 * scheme and one key agreement scheme, and each scheme on one curve. */
typedef struct {
    subject only;
    int every_pair;
} scope;

/* The three modes. */
void run_vectors(const scope *limit);
void run_rand(const scope *limit);
void run_perf(const scope *limit);

/* encryption.c */

void check_encryption(void);

/* subjects.c */

/* Whether each non-null member of `members` equals the same member of `test`. */
int has_members(const subject *test, const subject *members);

/* Whether the test is in the scope. A test with an algorithm must also have a curve on which that
 * algorithm works. */
int within(const subject *test, const scope *limit);

typedef void visitor(const subject *test);

/* Calls visit for each configured hash in the scope. */
void each_hash(const scope *limit, visitor *visit);

/* Calls visit for each pair of a scheme and a curve in the scope. A signature scheme with no fixed
 * hash gets the hash that the scope names. Failing that, it gets SHA-256 (or the build's first
 * hash), and if vary_hash is set, the next hash after each visit. A hash that the scheme refuses
 * on that curve is passed over, and so is the pair if no other hash may take its place. */
void each_scheme(const scope *limit, int vary_hash, visitor *visit);

/* scheme_calls.c */

typedef struct {
    ecc99_private_key private_key;
    ecc99_public_key public_key;
} key_pair;

int signs(ecc99_algorithm algorithm);
ecc99_status make_key_pair(key_pair *pair, const subject *test);

/* Sets the hash, and a context if the scheme takes one. */
void choose_params(ecc99_sig_params *params, const subject *test);

/* Whether the scheme will not sign on this curve with this hash, as DBIGN with a short digest. */
int refuses_hash(const subject *test);

/* results.c */

void print_number(uint64_t value);
void print_bytes(const char *label, const uint8_t *bytes, size_t len);
void print_subject(const subject *test);

/* Returns ECC99_OK if the two byte strings are equal. Otherwise it prints both and returns
 * ECC99_ERR_SELF_TEST. */
ecc99_status compare(const uint8_t *got, size_t got_len, const uint8_t *expected,
                     size_t expected_len);

/* Counts a result and prints "ok ..." or "not ok ...". */
void report(const char *what, const subject *test, ecc99_status status);

/* Like report, but prints only failures. */
void report_quietly(const char *what, const subject *test, ecc99_status status);

/* Prints the totals, and returns the exit status. */
int summarise(void);

#endif
