/* Verifying a bare digest, for a bootloader that has an image format of its own. These calls write
 * a verdict word, which is harder to fake with a glitch than a status: any register that a
 * skipped instruction leaves at zero reads as ECC99_OK.
 *
 * With HARDENED=1 they verify twice, and no single skipped instruction inside them turns a refusal
 * into ECC99_ACCEPTED. ecc99_public_key_import is then hardened too. The caller's own code is not:
 * docs/hardening.md says how to compute the digest and test the verdict.
 *
 * A failed call sets the verdict to 0. Both calls fail with ECC99_ERR_ARGUMENT for a null pointer,
 * with ECC99_ERR_WRONG_ALGORITHM for a key of another scheme, and with ECC99_ERR_FAULT if a
 * hardened build sees the key or the digest change during the call. */
#ifndef ECC99_VERDICT_H
#define ECC99_VERDICT_H

#include <ecc99/keys.h>

/* The only verdict that means "accepted". It mixes zero and one bits, so that cleared or erased
 * memory, or a half-written word, never equals it. */
#define ECC99_ACCEPTED UINT32_C(0x5ac3963c)

ECC99_BEGIN_DECLS

/* ecc99_ecdsa_verify_digest with a verdict, and with the same statuses. sig is r || s. */
ECC99_MUST_CHECK ecc99_status ecc99_ecdsa_verdict(uint32_t *verdict, const ecc99_public_key *key,
                                                  const uint8_t *digest, size_t digest_len,
                                                  const uint8_t *sig, size_t sig_len);

/* ecc99_verify with a verdict, for a key that is bound to ECC99_ALG_ED25519. MCUboot's message is
 * the image's digest. Any other message will do too, and an empty one may be null. */
ECC99_MUST_CHECK ecc99_status ecc99_ed25519_verdict(uint32_t *verdict, const ecc99_public_key *key,
                                                    const uint8_t *message, size_t message_len,
                                                    const uint8_t *sig, size_t sig_len);

ECC99_END_DECLS

#endif
