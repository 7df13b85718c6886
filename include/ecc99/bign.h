/* The parameters of BIGN and DBIGN (STB 34.101.45), which sign and verify with the calls of
 * <ecc99/sign.h>. A build has them only if HASHES includes belt_hash.
 *
 * A signature covers the OID of the message's hash, so the context is that OID in DER, with its tag
 * and length. Any other context fails with ECC99_ERR_CONTEXT. The OID is not compared with the
 * hash. For example, on the curve BIGN256V1:
 *
 *     const ecc99_sig_params params = {&ecc99_belt_hash, ECC99_BIGN_OID_BELT_HASH};
 *
 * In DBIGN's context, the standard's extra input t may follow the OID, up to 128 bytes in all. It
 * only changes the nonce: the signature does not cover t, and a verifier need not know it.
 *
 * DBIGN's nonce has as many bits as the digest has in whole 16-byte blocks, and at least 256. If
 * the order is longer, such nonces would reveal the key, and signing fails with
 * ECC99_ERR_UNSUPPORTED. Verifying still works, and BIGN signs with any curve and hash. */
#ifndef ECC99_BIGN_H
#define ECC99_BIGN_H

#include <ecc99/sign.h>

/* Each expands to two values: a context and its length. The standard uses belt-hash or bash256 on
 * BIGN256V1, bash384 on BIGN384V1, and bash512 on BIGN512V1. */
#define ECC99_BIGN_OID_BELT_HASH (const uint8_t *)"\x06\x09\x2a\x70\x00\x02\x00\x22\x65\x1f\x51", 11
#define ECC99_BIGN_OID_BASH256 (const uint8_t *)"\x06\x09\x2a\x70\x00\x02\x00\x22\x65\x4d\x0b", 11
#define ECC99_BIGN_OID_BASH384 (const uint8_t *)"\x06\x09\x2a\x70\x00\x02\x00\x22\x65\x4d\x0c", 11
#define ECC99_BIGN_OID_BASH512 (const uint8_t *)"\x06\x09\x2a\x70\x00\x02\x00\x22\x65\x4d\x0d", 11

#endif
