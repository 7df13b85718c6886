/* The commands. Each is defined in a cmd_*.c file, together with its options and its help. */
#ifndef EC_UTILS_COMMANDS_COMMANDS_H
#define EC_UTILS_COMMANDS_COMMANDS_H

#include "ec_utils/cli/options.h"

extern const command keygen_command, pubkey_command, convert_command, sign_command, verify_command,
    derive_command, image_sign_command, image_cosign_command, image_verify_command, prepare_command,
    inspect_command, list_command;

extern const command cert_request_command, cert_issue_command, cert_verify_command;

/* For BLS. */
extern const command aggregate_command, prove_command, check_proof_command, split_command,
    check_share_command, combine_command;

/* libecc's commands. Its sign and verify are reached through the libecc_twin member of sign_command
 * and verify_command. */
extern const command gen_keys_command, struct_sign_command, struct_verify_command,
    scalar_mult_command;

/* Options that mean the same to several commands. */
/* clang-format off */
#define USE_CURVE {OPT_CURVE, "C", "the curve: needed for a raw key, and checked for any other"}
#define USE_SCHEME {OPT_SCHEME, "S", "the scheme; default: the one the key names, else the curve's default"}
#define USE_HASH {OPT_HASH, "H", "the hash; default: set by the scheme, else SHA-2 of the curve's size"}
#define USE_CONTEXT {OPT_CONTEXT, "TEXT", "EdDSA's context, BIGN's hash OID, or SM2's identity (default: 1234567812345678)"}
#define USE_FORCE {OPT_FORCE, NULL, "replace the output file, whatever it holds"}
#define USE_KIND {OPT_KIND, "K", "private or public: which kind of raw key the input is"}
#define USE_FORCE_TO_PUBLISH {OPT_FORCE, NULL, "replace any file; publish a raw key from a file that others cannot read"}
#define USE_FORCE_FOR_SECRET {OPT_FORCE, NULL, "replace any file; write the secret even without file modes, as on FAT"}
#define USE_KEY_FORMAT {OPT_FORMAT, "F", "pem (default), der, raw, jwk, hex, base64, der-hex, raw-base64, libecc, c or mcuboot"}
#define USE_BLS_FORMAT {OPT_FORMAT, "F", "raw (default), hex, base64 or c"}
#define USE_SEC1 {OPT_SEC1, NULL, "write a private key as SEC1, not PKCS#8"}
#define USE_COMPRESSED {OPT_COMPRESSED, NULL, "write the public point compressed"}
#define USE_NAME {OPT_NAME, "NAME", "the array's name, for a --format that writes C source"}
#define USE_SHA {OPT_SHA, "BITS", "mcuboot: 256, 384 or 512, as in imgtool; the same as --hash SHA256 etc."}
#define USE_PURE {OPT_PURE, NULL, "mcuboot: Ed25519 signs the image itself, not its digest"}
#define USE_LOW_S {OPT_LOW_S, NULL, "make ECDSA's s the smaller of s and n - s"}
#define USE_JSON {OPT_JSON, NULL, "print one JSON object, for a failure too"}
#define USE_PASSIN {OPT_PASSIN, "SOURCE", "an encrypted key's password: env:VAR, file:PATH, fd:N or pass:TEXT"}
#define USE_PASSOUT {OPT_PASSOUT, "SOURCE", "encrypt the key; the password: env:VAR, file:PATH, fd:N, pass:TEXT or ask"}
#define USE_SIGNING_KEY {OPT_KEY, "KEY", "the private key, or the public key if an HSM signs"}, USE_PASSIN
#define USE_SIGNING                                                                                \
    {OPT_DETERMINISTIC, NULL, "use no randomness: the same input gives the same bytes"},           \
    USE_LOW_S,                                                                                     \
    {OPT_PRINT_DIGEST, NULL, "for an HSM: only print the digest to sign, in hex"},                 \
    {OPT_DIGEST_OUT, "FILE", "for an HSM: only write the digest to sign, as bytes"},               \
    {OPT_SIG, "SIG", "for an HSM: verify and use the signature that it made, DER or raw"}
#define USE_MESSAGE_OUT {OPT_MESSAGE_OUT, "FILE", "for an HSM: only write the whole message that it must sign"}
#define USE_HEX_ADDR {OPT_HEX_ADDR, "N", "the image's address in Intel HEX output; default: from HEX input"}
#define USE_KEY_ENTRY                                                                              \
    {OPT_PAD_SIG, NULL, "mcuboot: pad the signature to full length, for MCUboot before 1.5"},      \
    {OPT_FULL_KEY, NULL, "mcuboot: store the public key, not its hash"},                           \
    {OPT_PUBLIC_KEY_FORMAT, "F", "mcuboot: hash (default), or full, which is --full-key"}
#define USE_SLOT                                                                                   \
    {OPT_SLOT_SIZE, "N", "mcuboot: refuse an image that does not fit a slot of this size"},        \
    {OPT_ALIGN, "N", "mcuboot: the flash's write size: 1 (default), 2, 4, 8, 16 or 32"},           \
    {OPT_MAX_ALIGN, "N", "mcuboot: the largest write size of any slot; default: 8, or --align"},   \
    {OPT_MAX_SECTORS, "N", "mcuboot: the sectors that a swap must track; default: 128"},           \
    {OPT_OVERWRITE_ONLY, NULL, "mcuboot: leave no room in the slot for the swap status"},          \
    {OPT_SAVE_ENCTLV, NULL, "mcuboot: leave room for wrapped keys in the swap status"}
#define USE_ROOT {OPT_ROOT, "FILE", "trusted certificates or keys, against which a chain in --key must verify"}
#define USE_TIME {OPT_TIME, "UNIX|DATE|none", "the time at which the chain must be valid; default: now"}
#define USE_PURPOSE {OPT_PURPOSE, "P", "what the chain must be for: code-signing, client or server"}
#define USE_END {OPT_END, NULL, NULL}
/* clang-format on */

#endif
