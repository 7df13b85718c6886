/* What the one-pass and two-pass signing calls share. fresh is ECC99_FRESH_SIZE random bytes, or
 * null for a deterministic signature. */
#ifndef ECC99_SIG_SIGNER_H
#define ECC99_SIG_SIGNER_H

#include "sig/nonce.h"
#include "sig/sign.h"

/* Checks the arguments, and fills in all of ctx but its hash. */
ecc99_status ecc99_signer_start(ecc99_sign_ctx *ctx, const ecc99_private_key *key,
                                const ecc99_sig_params *params);

/* Zeroes the output, and checks that ctx is live and that its signature fits. */
ecc99_status ecc99_signer_check_output(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                       const ecc99_sign_ctx *ctx);

/* Prepares a step, which the caller wipes. Fails with ECC99_ERR_RANDOM. */
ecc99_status ecc99_signing_start(ecc99_signing *step, const ecc99_sign_ctx *ctx,
                                 const uint8_t *digest, ecc99_scalar *k);

/* RFC 6979 over the step's digest. Every scheme but ECDSA adds extra input that no other use of the
 * key shares. */
void ecc99_signing_nonces(ecc99_nonce_source *source, const ecc99_signing *step,
                          const uint8_t *fresh);

/* With BLINDING=1, verifies a deterministic one-pass signature: a fault in one of two runs
 * with the same nonce gives the key away. Fails with ECC99_ERR_FAULT or ECC99_ERR_RANDOM. */
ecc99_status ecc99_signer_check_faults(const ecc99_sign_ctx *ctx, const uint8_t *digest,
                                       const uint8_t *sig);

/* ecc99_sign_final and ecc99_two_pass_init, and both passes over a message in memory. */
ecc99_status ecc99_sign_final_with(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                   ecc99_sign_ctx *ctx, const uint8_t *fresh,
                                   const ecc99_scalar *nonce);
ecc99_status ecc99_two_pass_init_with(ecc99_two_pass_ctx *ctx, const ecc99_private_key *key,
                                      const ecc99_sig_params *params, const uint8_t *fresh);
ecc99_status ecc99_two_pass_in_memory(uint8_t *sig, size_t sig_size, size_t *sig_len,
                                      const ecc99_private_key *key, const ecc99_sig_params *params,
                                      const uint8_t *message, size_t message_len,
                                      const uint8_t *fresh, const ecc99_scalar *nonce);

#endif
