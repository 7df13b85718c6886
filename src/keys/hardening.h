/* What HARDENED=1 does to a public call. The call's ordinary body becomes a "pass", which runs
 * twice. One skipped instruction can spoil only one pass, so the other gives the true answer. For
 * that to hold, the passes must share nothing that one skip could change:
 *
 * - The call first stores its arguments twice, and each pass loads its own copy. Otherwise a
 *   skipped move between registers would give both passes the same wrong pointer. The copies are
 *   volatile, so no compiler can prove the passes equal and merge them, even with LTO.
 * - A pass is not inlined, and recomputes everything from its arguments.
 * - A spoilt pass may store through a wrong pointer, into inputs that the other pass has yet to
 *   read. So a verifier compares checksums of its inputs from before and after.
 * - A pass that accepts yields only half of ECC99_ACCEPTED, and the verdict is the sum of the two
 *   halves. So no branch, skipped or not, leads to code that stores the accepting word.
 *
 * Without HARDENED=1 the pass is inlined and runs once, which leaves no trace of this. */
#ifndef ECC99_KEYS_HARDENING_H
#define ECC99_KEYS_HARDENING_H

#include "keys/scheme.h"

#if ECC99_HARDENED
#define ECC99_PASSES 2u
#define ECC99_PASS ECC99_NOINLINE
#else
#define ECC99_PASSES 1u
#define ECC99_PASS ECC99_INLINE
#endif

/* The share of <ecc99/verdict.h>'s accepting word that one pass yields. */
#define ECC99_PASS_ACCEPTED (ECC99_ACCEPTED / ECC99_PASSES)

/* Stores an argument in the member of the same name of two volatile structs. Store the arguments in
 * their order, and before anything else: each then goes straight from the register in which it
 * arrived. With an initialiser, GCC fills both structs through shared temporaries.
 *
 * On Arm, a fifth or later argument arrives on the stack, and one load serves both copies. Those
 * are a length, a signature or a table of functions, with which a wrong value refuses or crashes.
 */
#define ECC99_STORE_TWICE(first, again, argument)                                                  \
    ((first).argument = (argument), (again).argument = (argument))

typedef ecc99_status (*ecc99_import_pass)(ecc99_public_key *key, const ecc99_curve *curve,
                                          ecc99_algorithm algorithm, const uint8_t *bytes,
                                          size_t len);

#if ECC99_HARDENED
/* Continues an ecc99_checksum over a key, which may be null or zeroed. */
uint32_t ecc99_public_key_checksum(uint32_t sum, const ecc99_public_key *key);

/* Ends an import whose passes wrote twin and key. Unless both succeeded with equal keys, it zeroes
 * key, and returns the status of key's pass or else ECC99_ERR_FAULT. */
ecc99_status ecc99_join_imports(ecc99_public_key *key, ecc99_status status,
                                const ecc99_public_key *twin, ecc99_status twin_status);
#endif

/* The body of a call that imports a public key. Every later verification uses that one key, so a
 * skip here would otherwise mislead both of its passes. */
static ECC99_INLINE ecc99_status ecc99_run_import(ecc99_import_pass pass, ecc99_public_key *key,
                                                  const ecc99_curve *curve,
                                                  ecc99_algorithm algorithm, const uint8_t *bytes,
                                                  size_t len)
{
#if ECC99_HARDENED
    volatile struct {
        ecc99_public_key *key;
        const ecc99_curve *curve;
        ecc99_algorithm algorithm;
        const uint8_t *bytes;
        size_t len;
    } first, again;
    ecc99_public_key twin; /* written first, because key may overlap bytes */
    ecc99_status status, twin_status;

    ECC99_STORE_TWICE(first, again, key);
    ECC99_STORE_TWICE(first, again, curve);
    ECC99_STORE_TWICE(first, again, algorithm);
    ECC99_STORE_TWICE(first, again, bytes);
    ECC99_STORE_TWICE(first, again, len);
    twin_status = pass(&twin, first.curve, first.algorithm, first.bytes, first.len);
    status = pass(again.key, again.curve, again.algorithm, again.bytes, again.len);
    return ecc99_join_imports(first.key, status, &twin, twin_status);
#else
    return pass(key, curve, algorithm, bytes, len);
#endif
}

#endif
