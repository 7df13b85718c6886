/* Decodes one key in any format. key_choice.h finds the key in its file first. On any error, these
 * functions print a message that names the file, and end the program. */
#ifndef EC_UTILS_KEYS_KEY_DECODE_H
#define EC_UTILS_KEYS_KEY_DECODE_H

#include "ec_utils/cli/named_objects.h"
#include "ec_utils/cli/options.h"
#include "ec_utils/cli/typed_text.h"
#include "ec_utils/files/input.h"
#include "ec_utils/files/sharing_record.h"
#include "ec_utils/keys/key_search.h"

typedef struct {
    const char *name; /* the file's name, for messages */
    const char *form; /* its format, in words for inspect */
    const ecc99_curve_info *curve;
    const scheme *scheme;
    bool names_scheme;   /* the file names the scheme */
    bool has_record;     /* it does so in a scheme record (pem_text.h) */
    bool guesses_scheme; /* the default scheme does not fit the key, and this one does */
    bool is_gost_2001;   /* see ECC99_KEY_GOST_2001 */
    bool is_bign_file;   /* see ECC99_KEY_BIGN; such a file serves no other scheme */
    bool is_private;
    const span *password; /* that opened the file; null if it was not encrypted */
    ecc99_private_key private_key;
    ecc99_public_key public_key; /* always set, also for a private key */

    /* sharing is null unless the file is a share or the commitments of a threshold sharing. For the
     * latter, commitments has sharing->threshold keys, and public_key is the first. */
    const sharing_record *sharing;
    const ecc99_public_key *commitments;

    /* Null, except for an RSA key (key_request.takes_rsa). Then only name and form are also set. */
    const ecc99_rsa_public_key *rsa;
    bool is_rsa_private; /* the file has the private key too, which is never read */
} key;

typedef enum {
    WANT_PRIVATE,
    WANT_PUBLIC, /* a private key is accepted too, unless it is raw */
    WANT_EITHER
} key_want;

typedef struct {
    key_want want;
    unsigned use;                  /* signing, key agreement or ONLY_STORED (defaults.h) */
    const ecc99_curve_info *curve; /* null if any will do */
    const scheme *scheme;          /* likewise */
    const char *password_source;   /* --passin, or null */
    const char *text_encoding; /* "hex" or "base64" if the file was decoded from that, or null */
    bool for_libecc_command;
    bool ignores_curve_option; /* --curve describes another key, so this one cannot be raw */
    bool takes_rsa;            /* the caller handles a key whose member rsa is set */
    bool wants_commitments;    /* only changes the message for several keys with no record */

    /* These decide about raw bytes that could be either a private or a public key. */
    bool states_kind;     /* want comes from --kind */
    bool would_publish;   /* the command shows or stores a public key, and --force is absent */
    file_readers readers; /* of the key's file */
} key_request;

/* Builds a request from --curve, --scheme and --kind. libecc's commands accept no raw key, because
 * a truncated libecc key file could be mistaken for one. */
key_request key_request_from(const arguments *args, key_want want, unsigned use);

/* The same, for a command whose output contains the public key. */
key_request key_request_to_publish(const arguments *args, key_want want, unsigned use);

/* Whether the bytes could be a raw private key, or are a valid raw public key, on the requested
 * curve. */
bool is_raw_key(span bytes, const key_request *request);

/* Whether the bytes have the size of the raw key that the request wants, private or public. */
bool fits_wanted_raw_key(span bytes, const key_request *request);

/* Decodes a file in which find_key_candidates found nothing: DER, libecc's format or a raw key. */
key *key_from_bytes(const char *name, span file, const key_request *request);

/* Decodes one candidate. recorded is the scheme in the file's scheme record, or null. */
key *key_from_candidate(const char *name, const key_candidate *candidate, const scheme *recorded,
                        const key_request *request);

#endif
