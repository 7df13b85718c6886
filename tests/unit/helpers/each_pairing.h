/* Running a test on each configured pairing, and encodings that none may accept. */
#ifndef ECC99_TESTS_EACH_PAIRING_H
#define ECC99_TESTS_EACH_PAIRING_H

#include "fixtures.h"

#define FLAG_COMPRESSED 0x80
#define FLAG_INFINITY 0x40
#define FLAG_LARGER_Y 0x20

/* A pairing's time grows about as the square of the words in an element of GT. A pairing is quick
 * if it has no more of them than BLS48-581 has with 64-bit words, or BN_P638 with 16-bit words. */
curve_filter has_pairing, has_quick_pairing;

/* Runs the test on each curve that suits, and stops at the first failure. Skips the test if there
 * is no such curve. The usual choice leaves out the largest pairings in a build with small words.
 */
#define RUN_ON_PAIRINGS(test, suits) run_on_pairings(test, #test, suits)
#define RUN_ON_EACH_PAIRING(test) RUN_ON_PAIRINGS(test, has_quick_pairing)
void run_on_pairings(void (*test)(const ecc99_curve *curve, const ecc99_pairing *pairing),
                     const char *name, curve_filter *suits);

/* The group is 1 for G1 and 2 for G2. */
buffer compressed_infinity(size_t group, const ecc99_curve *curve);

/* Calls check with each kind of bad compressed point, and the status that it deserves. */
void for_each_bad_point(void (*check)(const buffer *bytes, ecc99_status status), size_t group,
                        const ecc99_curve *curve);

#endif
