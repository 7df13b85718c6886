/* A suite is all that signer and verifier must agree on: the key with its curve and scheme, the
 * hash and the context. */
#ifndef EC_UTILS_SIGNING_SIGNING_SUITE_H
#define EC_UTILS_SIGNING_SIGNING_SUITE_H

#include "ec_utils/keys/key_choice.h"
#include "ec_utils/signing/signature.h"

typedef struct {
    const key *key;
    const ecc99_hash_info
        *hash; /* for MCUboot with Ed25519, the image's hash and not params.hash */
    ecc99_sig_params params;
    signature_shape shape;
    bool takes_digest;       /* a signature can be made and checked from the digest alone */
    bool digest_is_message;  /* the digest is signed as if it were the message */
    bool for_libecc_command; /* which has operands in place of options */
    bool oid_follows_hash;   /* the context is the hash's own OID, and not one that was typed */
    bool is_pure;            /* Ed25519 signs an MCUboot image itself, and not its digest */
} suite;

/* Reads the key at path, as --curve, --scheme and --kind ask. */
const key *signature_key(const arguments *args, const char *path, key_want want);

/* Returns the key, or fails if no image format has its scheme. */
const key *for_images(const key *loaded);

/* Each builds a suite from the key, --hash and --context. suite_for_mcuboot also reads --sha and
 * --pure. */
const suite *suite_for(const key *loaded, const arguments *args);
const suite *suite_for_mcuboot(const key *loaded, const arguments *args);

/* The suite that --hash with this other hash would have given. */
const suite *with_other_hash(const suite *agreed, const ecc99_hash_info *hash);

/* As suite_for_mcuboot, for an RSA key. Only key and hash are set. */
const suite *rsa_suite_for_mcuboot(const key *loaded, const arguments *args);

/* Whether it is the EdDSA scheme that MCUboot has. It cannot sign a digest as ECDSA does, so it
 * signs the image's digest as a message, or with --pure the image itself. */
bool is_mcuboot_eddsa(const scheme *which);

/* Warns of a weak or test-only curve, and of a weak hash. Commands that make a key or a signature
 * call it. hash may be null. */
void warn_if_weak(const ecc99_curve_info *curve, const ecc99_hash_info *hash);

/* The suite in words, such as "ECDSA, secp256r1, SHA256". */
const char *suite_text(const suite *agreed);

/* States the key's file, the curve, the scheme and the hash, for --json only. */
void report_suite(const suite *agreed);

/* Text to append to "the signature does not match", if the choice of scheme is a likely cause.
 * Otherwise an empty string. */
const char *mismatch_advice(const suite *agreed);

/* Text to append to an error if the key's scheme came from a default that the user may not expect,
 * as SM2 on its curve does. Otherwise an empty string. */
const char *default_scheme_advice(const key *used);

/* The bytes of --digest, which must have the hash's size. */
span parse_digest(const char *hex, const suite *agreed);
span parse_hex_digest(const char *hex, const ecc99_hash_info *hash);

#endif
