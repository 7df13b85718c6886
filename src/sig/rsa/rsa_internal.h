/* What RSA's two paddings share. Every value is public, so nothing is wiped. */
#ifndef ECC99_SIG_RSA_RSA_INTERNAL_H
#define ECC99_SIG_RSA_RSA_INTERNAL_H

#include "hash/hash_internal.h"

#include <ecc99/rsa.h>

#define ECC99_RSA_WORDS ECC99_WORDS_FOR(ECC99_MAX_RSA_BITS)

/* Checks a key as ecc99_rsa_public_key_import does. A key is only a view, whose bytes may have
 * changed since then, so each call checks it again. */
ecc99_status ecc99_rsa_check_key(const ecc99_rsa_public_key *key);

/* The checks of the arguments that both verification calls make first. */
ecc99_status ecc99_rsa_check_call(const ecc99_rsa_public_key *key, const ecc99_hash *hash,
                                  const uint8_t *digest, size_t digest_len, const uint8_t *sig,
                                  size_t sig_len);

/* The encoded message takes the place of the products that computed it, which saves its room on the
 * stack. */
typedef struct {
    union {
        ecc99_word product[2 * ECC99_RSA_WORDS];
        uint8_t bytes[ECC99_MAX_RSA_SIZE];
    } room;
    size_t modulus_bits;
} ecc99_rsa_message;

/* RSAVP1 (RFC 8017 section 5.2.2): writes sig^e mod n to message->room.bytes, big-endian in
 * key->modulus_len bytes. It reads the signature once. Fails with ECC99_ERR_SIGNATURE_RANGE. */
ecc99_status ecc99_rsa_recover(ecc99_rsa_message *message, const ecc99_rsa_public_key *key,
                               const uint8_t *sig);

#endif
