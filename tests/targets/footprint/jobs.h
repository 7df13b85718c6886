/* The jobs that make footprint measures. Each does its whole work from bytes, key import included,
 * and leaves its result for footprint.py to check. */
#ifndef ECC99_TESTS_FOOTPRINT_JOBS_H
#define ECC99_TESTS_FOOTPRINT_JOBS_H

#include <ecc99/ecc99.h>

/* From independent implementations, written by inputs.py. */
extern uint8_t input_peer[];
extern const uint8_t input_public[], input_digest[], input_sig[], input_image[], input_sealed[];
extern const uint8_t input_chain[], input_root[], input_spki[], input_der_sig[];
extern const size_t input_image_len, input_chain_len, input_root_len;
extern const uint8_t input_long_message[4096];

/* The private key, and the others that take its place in turn. */
extern uint8_t input_private[];
extern const uint8_t input_keys[];
extern size_t input_private_len;
extern const size_t input_keys_len;

/* Where a job leaves its result, for the runner to print. */
typedef struct {
    uint8_t data[132];
    size_t len;
} job_output;

typedef ecc99_status job(job_output *out);

job p256_keygen, p256_sign, p256_verify, p256_ecdh, mcuboot_verify, mcuboot_backend, der_key_verify;
job ed25519_sign, ed25519_sign_4k, ed25519_verify, x25519_agree, bls_sign, bls_verify;
job p384_sign, p384_verify, p521_sign, p521_verify, secp128r1_sign, secp128r1_ecdh;
job hash_sha256, hash_sha512, hash_sha3_256, hash_shake256, hash_blake2s_256, hash_sm3;
job hash_streebog512, hash_ripemd160, hash_sha1;
job ed25519_keygen, ed25519_import_and_sign, x25519_keygen, bls_keygen, planted_leak;
job aes128_ctr, aes128_gcm, aes128_ccm, aes128_cmac, aes128_cbc_decrypt, chacha20_poly1305;
job chain_verify, rsa_verify;
job every_mode, kdfs, hpke_open, hpke_export;

/* Prints the lowest hexadecimal digits of value, at most eight, and then the string end. */
void print_hex(uint32_t value, int digits, const char *end);

/* Ed25519's signing jobs start from this key, which the runner imports beforehand: importing it
 * derives the public key, and would double their cost. */
extern ecc99_private_key ed25519_key;

#endif
