/* Numbers, keys and schemes to test with, on any curve and in any build. */
#ifndef ECC99_TESTS_FIXTURES_H
#define ECC99_TESTS_FIXTURES_H

#include "buffer.h"
#include "each_curve.h"

/* Big-endian at the order's size: value, and n + offset. */
buffer small_scalar(unsigned value, const ecc99_curve *curve);
buffer order_plus(int offset, const ecc99_curve *curve);

/* Seeded, and never zero. */
void seeded_scalar(ecc99_scalar *r, const ecc99_curve *curve);
void seeded_key_pair(ecc99_private_key *private_key, ecc99_public_key *public_key,
                     const ecc99_curve *curve, ecc99_algorithm algorithm);

/* For tests that work with whichever the build has. The algorithm suits every Weierstrass curve,
 * and is null if none does. */
const ecc99_hash *any_hash(void);
ecc99_algorithm any_algorithm(void);

int is_bls_algorithm(ecc99_algorithm algorithm);

/* Of a pairing curve: how many numbers of Fp make a coordinate of G1 (group 1) or G2 (group 2),
 * and how many make an element of GT. */
size_t coordinate_numbers(size_t group, const ecc99_curve *curve);
size_t embedding_degree(const ecc99_curve *curve);

/* The size of a compressed point of G1 or G2. */
size_t compressed_size(size_t group, const ecc99_curve *curve);

#endif
