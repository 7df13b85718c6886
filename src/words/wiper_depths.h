/* How many bytes of dead stack each wiper zeroes. words/stack.h says what a wiper is.
 *
 * A depth is an estimate from the types that the dead frames held. make footprint checks each depth
 * against the deepest chain of frames in the compiler's call graph, and make wipe-test looks for
 * what is left on a host. A chain ends at a function that calls a wiper of its own. In this file,
 * "X above Y" means a frame that holds X and calls Y, so their depths add up.
 *
 * The macros name types of higher layers. Each is expanded only in the file that defines its wiper,
 * where those types are known. */
#ifndef ECC99_WORDS_WIPER_DEPTHS_H
#define ECC99_WORDS_WIPER_DEPTHS_H

#include "words/arith.h"

/* The bytes that this many spilled or saved registers take. Thumb-1 has few registers and spills
 * more, and a narrow multiply keeps more partial products. */
#if defined(__thumb__) && !defined(__thumb2__)
#define ECC99_REGISTERS(count) ((count) * sizeof(size_t) * 3 / 2)
#elif ECC99_NARROW_MULTIPLY
#define ECC99_REGISTERS(count) ((count) * sizeof(size_t) * 4 / 3)
#else
#define ECC99_REGISTERS(count) ((count) * sizeof(size_t))
#endif

/* The bytes of this many numbers as wide as the widest field or order. */
#define ECC99_NUMBERS(count) ((count) * ECC99_CURVE_WORDS * sizeof(ecc99_word))

/* Added to every depth on a microcontroller. ecc99_ext_watchdog is called from deep inside the
 * arithmetic, and may save registers that hold secrets. */
#define ECC99_WATCHDOG_DEPTH (ECC99_WATCHDOG ? ECC99_REGISTERS(24) : 0)

/* Added likewise under Clang, whose frames are larger than the GCC frames that the estimates are
 * checked against. */
#ifdef __clang__
#define ECC99_COMPILER_DEPTH ECC99_REGISTERS(32)
#else
#define ECC99_COMPILER_DEPTH 0
#endif

/* A hash function: its state and its message schedule, which unrolled code holds in full.
 * SHA-256 may do so in PROFILE=small too, which matters unless a hash has larger blocks.
 * Streebog's bit-sliced workspace is larger than any of those. */
#if ECC99_UNROLLING && defined(__thumb__) && !defined(__thumb2__) /* the rounds also spill */
#define ECC99_SCHEDULE_DEPTH (9 * ECC99_MAX_BLOCK_SIZE)
#elif ECC99_UNROLLING
#define ECC99_SCHEDULE_DEPTH (6 * ECC99_MAX_BLOCK_SIZE)
#elif ECC99_QUICK_SMALL_SHA256 && ECC99_ANY_SHA256 && ECC99_MAX_BLOCK_SIZE == 64
#define ECC99_SCHEDULE_DEPTH (3 * ECC99_MAX_BLOCK_SIZE)
#else
#define ECC99_SCHEDULE_DEPTH (2 * ECC99_MAX_BLOCK_SIZE)
#endif
#define ECC99_HASH_DEPTH ((ECC99_ANY_STREEBOG ? 1152 : ECC99_SCHEDULE_DEPTH) + ECC99_REGISTERS(64))

/* A call that hashes its whole input, and so holds a context above the hash function. */
#define ECC99_DIGEST_DEPTH (sizeof(ecc99_hash_ctx) + ECC99_HASH_DEPTH)

/* HMAC, or a DRBG over it: a hash context, the padded key and the inner digest, above a hash. */
#define ECC99_HMAC_DEPTH                                                                           \
    (sizeof(ecc99_hash_ctx) + ECC99_MAX_BLOCK_SIZE + ECC99_MAX_DIGEST_SIZE + ECC99_REGISTERS(40) + \
     ECC99_HASH_DEPTH)

/* An RFC 6979 nonce: outside PROFILE=small, also HMAC's two keyed hash contexts. */
#define ECC99_NONCE_DEPTH (ECC99_HMAC_DEPTH + (ECC99_SMALL ? 0 : 2 * sizeof(ecc99_hash_ctx)))

/* In the next four, fe is the back end's type of field element, and entry its type of table entry.
 *
 * The array in which a tuned field keeps the columns of a product: Karatsuba's work array if its
 * limbs are short, and the double-width columns if it is wider than 256 bits. */
#define ECC99_COLUMNS_DEPTH(fe)                                                                    \
    (FE_SHORT                                           ? 8 * sizeof(fe)                           \
     : !ECC99_SMALL && FE_WORDS * ECC99_WORD_BITS > 256 ? 6 * FE_WORDS * sizeof(ecc99_word)        \
                                                        : 0)

/* A multiple of the generator by the comb: one point addition, or the inversion that follows
 * the last one. */
#define ECC99_COMB_DEPTH(fe) (12 * sizeof(fe) + ECC99_REGISTERS(76) + ECC99_COLUMNS_DEPTH(fe))

/* A multiple of any point by windows: the table of its multiples, above an addition. Making the
 * table takes two more entries, and one element of scratch space for each entry. Blinding adds the
 * factor that randomises the first point. */
#define ECC99_WINDOWS_DEPTH(fe, entry)                                                             \
    (SECRET_ENTRIES * sizeof(entry) + ECC99_COMB_DEPTH(fe) + ECC99_REGISTERS(8) +                  \
     ECC99_BLINDING * sizeof(fe) +                                                                 \
     (ECC99_SMALL ? 0 : 2 * sizeof(entry) + SECRET_ENTRIES * sizeof(fe)))

/* What a twist over the generic field adds to that. A multiplication in its field fq holds up to
 * four more elements. The prime field's inversion has arrays that are sized for the build's widest
 * curve, which may be far wider than the back end's. */
#define ECC99_GENERIC_TWIST_DEPTH(fq)                                                              \
    ((FQ_DEGREE > 2 ? 4 : 2) * sizeof(fq) +                                                        \
     (ECC99_CURVE_WORDS > FE_WORDS ? ECC99_NUMBERS(8) - 8 * FE_WORDS * sizeof(ecc99_word) : 0))

/* The Montgomery ladder: its two points and the temporaries of one step. */
#define ECC99_LADDER_DEPTH(fe)                                                                     \
    (18 * sizeof(fe) + ECC99_REGISTERS(92) + FE_SHORT * ECC99_COLUMNS_DEPTH(fe))

/* Mapping a hash to a curve over Fp, and to a twist over Fq: about 32 field elements. The
 * inversion below them is sized for the build's widest curve, which counts if that is wider than
 * Fq. */
#define ECC99_MAP_DEPTH (ECC99_NUMBERS(32) + ECC99_REGISTERS(64))
#define ECC99_G2_MAP_DEPTH                                                                         \
    (32 * ECC99_TWIST_WORDS * sizeof(ecc99_word) + ECC99_REGISTERS(64) +                           \
     (ECC99_CURVE_WORDS > ECC99_TWIST_WORDS ? ECC99_NUMBERS(4) : 0))

/* A call on a private key: arithmetic modulo the order, of which inversion goes deepest. Divsteps
 * need more room than Fermat's inversion, and the narrow multiply more than the long one. Blinding
 * adds a DRBG and the two shares of a point. */
#define ECC99_KEY_DEPTH                                                                            \
    (ECC99_NUMBERS((ECC99_SMALL ? 12 : 14) + (ECC99_NARROW_MULTIPLY ? 6 : 0)) +                    \
     ECC99_REGISTERS(64) + (ECC99_BLINDING ? ECC99_NUMBERS(12) + ECC99_HMAC_DEPTH : 0))

/* Signing a digest: the state of one signature, above the work on the key. */
#define ECC99_DIGEST_SIGNING_DEPTH (sizeof(ecc99_signing) + ECC99_KEY_DEPTH)

/* Signing a message: the state of one signature and a two-pass context, above the deeper of hashing
 * and the work on the key. With the narrow multiply, tuned fields have more limbs, which enlarges
 * the frame of the point multiplication that its own wiper cannot reach. */
#define ECC99_SIGNING_DEPTH                                                                        \
    ((ECC99_ANY_TWO_PASS ? sizeof(ecc99_two_pass_ctx) : 0) + sizeof(ecc99_signing) +               \
     ECC99_REGISTERS(16) + (ECC99_NARROW_MULTIPLY && !ECC99_SMALL ? ECC99_NUMBERS(12) : 0) +       \
     (ECC99_KEY_DEPTH > ECC99_HASH_DEPTH ? ECC99_KEY_DEPTH : ECC99_HASH_DEPTH))

/* A blinded multiplication in a group with this type of element: two elements and three scalars,
 * above the deeper of an addition and the inversion of a scalar. */
#define ECC99_BLINDED_DEPTH(element)                                                               \
    (10 * sizeof(element) + ECC99_NUMBERS(24) + ECC99_REGISTERS(96))

/* Splitting a BLS key: the dealer's secrets and an index, above the work on a key. */
#define ECC99_DEALER_DEPTH(secrets)                                                                \
    (sizeof(secrets) + ECC99_NUMBERS(2) + ECC99_REGISTERS(32) + ECC99_KEY_DEPTH)

/* Reading a secret point: two points, above an addition or a square root in the twist's field. */
#define ECC99_SECRET_IMPORT_DEPTH (14 * sizeof(ecc99_g2) + ECC99_NUMBERS(24) + ECC99_REGISTERS(128))

/* Compressing an element of GT, whose type in the tower is fq6: three times its size, above the
 * temporaries of an inversion. */
#define ECC99_TORUS_DEPTH(fq6) (5 * sizeof(fq6) + ECC99_NUMBERS(24) + ECC99_REGISTERS(128))

/* A power in GT: five elements in limbs, which are wider than words, above their multiplication. */
#define ECC99_GT_POWER_DEPTH (10 * sizeof(ecc99_gt) + ECC99_REGISTERS(128))

/* Hashing to a BLS group, and encoding a point that a private key has made. Blinding also adds
 * the products of the key's two shares. */
#define ECC99_BLS_POINT_DEPTH                                                                      \
    ((ECC99_BLINDING ? 13 : 6) * sizeof(ecc99_bls_point) + ECC99_REGISTERS(64))

/* A mode of AES: a few blocks, above the deeper of GHASH and the S-box, which spills many of its
 * gates. The engine's checks hold five blocks, and its own frames are the program's to wipe. */
#define ECC99_AES_DEPTH (10 * 16 + ECC99_REGISTERS(88))

/* ChaCha20-Poly1305: Poly1305's state, key and tag, above ChaCha20's three blocks, or the partial
 * products that an unrolled narrow multiply spills. */
#define ECC99_CHACHA_DEPTH                                                                         \
    (sizeof(ecc99_poly1305_state) + 48 + 3 * 64 +                                                  \
     ECC99_REGISTERS(ECC99_UNROLLING && ECC99_NARROW_MULTIPLY ? 76 : 52))

/* Encoding and decoding hex, which spill no more than a few digits. */
#define ECC99_HEX_DEPTH ECC99_REGISTERS(32)

#endif
