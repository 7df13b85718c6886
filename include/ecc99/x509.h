/* Reading X.509 certificates and PKCS #10 requests, and verifying chains (RFC 5280). The calls need
 * "x509" in SCHEMES, which the default has. docs/certificates.md lists what is not checked;
 * revocation is the first item.
 *
 * All input is DER. Results are views into it, so it must stay in place while they are in use. It
 * is read more than once, so copy it first from any memory that an attacker can change meanwhile,
 * such as external flash. Everything here is public, and takes a variable time.
 *
 * A failed call zeroes its outputs. Every call fails with ECC99_ERR_ARGUMENT for a null pointer,
 * and with ECC99_ERR_OVERLAP if its output overlaps an input. */
#ifndef ECC99_X509_H
#define ECC99_X509_H

#include <ecc99/keys.h>
#include <ecc99/span.h>

/* The most certificates in a path, with the leaf and a trusted certificate. */
#define ECC99_X509_MAX_DEPTH 8

/* The most signatures that ecc99_x509_verify tries, whatever it is given. */
#define ECC99_X509_MAX_SIGNATURES 32

/* The bits of key usage (RFC 5280 section 4.2.1.3). */
#define ECC99_X509_DIGITAL_SIGNATURE 0x8000u
#define ECC99_X509_NON_REPUDIATION 0x4000u
#define ECC99_X509_KEY_ENCIPHERMENT 0x2000u
#define ECC99_X509_DATA_ENCIPHERMENT 0x1000u
#define ECC99_X509_KEY_AGREEMENT 0x0800u
#define ECC99_X509_KEY_CERT_SIGN 0x0400u
#define ECC99_X509_CRL_SIGN 0x0200u
#define ECC99_X509_ENCIPHER_ONLY 0x0100u
#define ECC99_X509_DECIPHER_ONLY 0x0080u

/* The key usage of a certificate that states none, and so restricts none. */
#define ECC99_X509_ANY_USAGE 0xffffu

ECC99_BEGIN_DECLS

/* Parsing */

/* The outer structure of a certificate or a request. */
typedef struct {
    ecc99_span encoded;   /* the whole certificate or request */
    ecc99_span body;      /* the part that is signed */
    ecc99_span algorithm; /* the signature's AlgorithmIdentifier */
    ecc99_span signature; /* empty if it is not a whole number of bytes */
} ecc99_x509_signed;

/* A parsed certificate. A view is empty if the certificate lacks that part. */
typedef struct {
    ecc99_x509_signed outer;
    ecc99_span serial;          /* big-endian, in two's complement */
    ecc99_span issuer, subject; /* for ecc99_x509_next_attribute */
    ecc99_span key;             /* a SubjectPublicKeyInfo, of any algorithm */
    ecc99_span extensions;      /* all of them, for ecc99_x509_next_extension */

    /* The extensions that the library understands. */
    ecc99_span alt_names; /* for ecc99_x509_next_alt_name */
    ecc99_span purposes;  /* extended key usage: a row of OBJECT IDENTIFIER elements */
    ecc99_span key_id, issuer_key_id;

    int64_t not_before, not_after; /* seconds since 1970 in UTC; the period includes both */
    uint16_t key_usage;
    uint16_t path_length; /* 0 unless has_path_length; a larger number reads as 65535 */
    uint8_t is_ca, has_path_length;
    uint8_t has_constraints; /* on names or policies, which ecc99_x509_verify refuses */
    uint8_t version;         /* 1 to 3 */
} ecc99_x509_certificate;

/* Parses exactly one certificate, whatever its algorithms, and verifies nothing. Fails with
 *   ECC99_ERR_TRUNCATED       the input ends before the certificate does
 *   ECC99_ERR_LENGTH          the certificate has more than 65,539 bytes
 *   ECC99_ERR_CERT_MALFORMED  anything else, including bytes after the certificate */
ECC99_MUST_CHECK ecc99_status ecc99_x509_parse(ecc99_x509_certificate *certificate,
                                               const uint8_t *der, size_t der_len);

/* A parsed request. */
typedef struct {
    ecc99_x509_signed outer;
    ecc99_span subject, key;
    ecc99_span extensions, alt_names; /* those that the request asks for */
} ecc99_x509_request;

/* As ecc99_x509_parse, for a request. */
ECC99_MUST_CHECK ecc99_status ecc99_x509_parse_request(ecc99_x509_request *request,
                                                       const uint8_t *der, size_t der_len);

/* In the next three types, an OID is the contents of its element, and the members from next on are
 * private. */
typedef struct {
    ecc99_span oid;
    ecc99_span value; /* the contents of the OCTET STRING */
    uint8_t is_critical;
    size_t next;
} ecc99_x509_extension;

typedef struct {
    ecc99_span oid;
    ecc99_span value;     /* not terminated, and it may hold any bytes, even zeros */
    uint8_t tag;          /* the value's ASN.1 type, such as 0x0c for UTF8String */
    uint8_t joins_former; /* it is in one relative name with the attribute before it */
    size_t next, set_end;
} ecc99_x509_attribute;

/* The numbers of GeneralName's choices. Other numbers, from 0 to 8, occur too. */
#define ECC99_X509_EMAIL 1
#define ECC99_X509_DNS 2
#define ECC99_X509_URI 6
#define ECC99_X509_IP 7 /* 4 or 16 bytes, not text */

typedef struct {
    uint8_t type;
    ecc99_span value;
    size_t next;
} ecc99_x509_alt_name;

/* Each call steps to the next item of a list. Zero the item before the first call. After the last
 * item they fail with ECC99_ERR_NO_MORE_ENTRIES. They fail with ECC99_ERR_CERT_MALFORMED only for a
 * list that did not come from one of the parsers. */
ECC99_MUST_CHECK ecc99_status ecc99_x509_next_extension(ecc99_x509_extension *extension,
                                                        const ecc99_span *extensions);
ECC99_MUST_CHECK ecc99_status ecc99_x509_next_attribute(ecc99_x509_attribute *attribute,
                                                        const ecc99_span *name);
ECC99_MUST_CHECK ecc99_status ecc99_x509_next_alt_name(ecc99_x509_alt_name *name,
                                                       const ecc99_span *alt_names);

/* Imports the member key of a certificate or a request. It links less than ecc99_public_key_read,
 * which also takes compressed points and explicit curves. For RSA use ecc99_rsa_public_key_read.
 * Fails with ECC99_ERR_ENCODING, ECC99_ERR_WRONG_CURVE, ECC99_ERR_WRONG_ALGORITHM, with
 * ECC99_ERR_CERT_KEY for a compressed point, or as ecc99_public_key_import does. */
ECC99_MUST_CHECK ecc99_status ecc99_x509_public_key(ecc99_public_key *key, const ecc99_curve *curve,
                                                    ecc99_algorithm algorithm,
                                                    const ecc99_span *spki);

/* Verifying */

/* The signature schemes. Naming one that the library was built without is a link error.
 * ecc99_x509_ecdsa takes an issuer's key only as an uncompressed point, and
 * ecc99_x509_ecdsa_compressed only as a compressed one. */
typedef struct ecc99_x509_scheme ecc99_x509_scheme;
extern const ecc99_x509_scheme ecc99_x509_ecdsa, ecc99_x509_ecdsa_compressed, ecc99_x509_ed25519,
    ecc99_x509_ed448, ecc99_x509_rsa_pkcs1, ecc99_x509_rsa_pss;

/* What signatures may be made with. A program links only what it lists here. SHA-1, RSA keys of
 * under 2,048 bits and curves of under 224 bits are refused even if they are listed. */
typedef struct {
    const ecc99_x509_scheme *const *schemes;
    size_t scheme_count;
    const ecc99_curve *const *curves; /* for ECDSA */
    size_t curve_count;
    const ecc99_hash *const *hashes; /* for ECDSA and RSA; an engine stands for SHA-2 of its size */
    size_t hash_count;
} ecc99_x509_algorithms;

/* What the leaf is to be used for. The leaf must list the OID in its extended key usage, and so
 * must each CA that has such a list. The leaf's key usage must have one of the bits. A program may
 * define a purpose of its own. */
typedef struct {
    ecc99_span oid;
    uint16_t key_usage;
} ecc99_x509_purpose;

/* ecc99_x509_any_purpose has no OID, and asks for nothing. */
extern const ecc99_x509_purpose ecc99_x509_code_signing, ecc99_x509_client_auth,
    ecc99_x509_server_auth, ecc99_x509_any_purpose;

/* What a chain must meet. Zero it, then set what applies. It needs trusted, allowed and purpose,
 * and either time or has_no_clock. */
typedef struct {
    /* Certificates and bare keys (SubjectPublicKeyInfo), one after another. A trusted certificate
     * need not be self-signed, and its own signature is not checked. All its other rules apply. */
    ecc99_span trusted;
    ecc99_x509_algorithms allowed;
    const ecc99_x509_purpose *purpose;

    int64_t time;         /* seconds since 1970 in UTC */
    uint8_t has_no_clock; /* 1 leaves every date unchecked; time must then be 0 */

    /* Both are optional. They are called only for a path whose signatures all verify, for each
     * certificate from the trusted end down to the leaf. If one refuses, another path is sought,
     * so they may see a certificate again. depth is 0 for the leaf.
     *
     * handles_extension gets each critical extension that the library does not understand. It
     * returns 1 if the program understands the extension and its demands are met.
     *
     * check is the place for revocation and for the program's own rules. It returns ECC99_OK, or
     * the status with which to refuse the path, such as ECC99_ERR_CERT_REVOKED. */
    int (*handles_extension)(void *context, const ecc99_x509_certificate *certificate, size_t depth,
                             const ecc99_x509_extension *extension);
    ecc99_status (*check)(void *context, const ecc99_x509_certificate *certificate, size_t depth);
    void *context;
} ecc99_x509_policy;

/* The outcome of a verification. */
typedef struct {
    /* These four are set by a success, and zeroed by a failure. */
    ecc99_x509_certificate leaf;
    ecc99_span path[ECC99_X509_MAX_DEPTH]; /* the certificates, from the leaf up */
    size_t path_len;
    ecc99_span anchor; /* the part of policy.trusted that vouches for the path */

    /* After a failure: the certificate that the status is about, within the chain or within
     * policy.trusted. It is empty if the fault is in the arguments. */
    ecc99_span culprit;
    unsigned signatures_tried;
} ecc99_x509_result;

/* Verifies a chain: certificates one after another, of which the first is the leaf. The others may
 * be in any order, and may include spare ones. Time is linear in the sizes of the chain and of
 * policy.trusted. If no path is valid, the status is that of the path which came furthest:
 *
 *   ECC99_ERR_CERT_UNTRUSTED      no issuer is given for the culprit, and it is not trusted
 *   ECC99_ERR_SIGNATURE           its signature does not match its issuer's key
 *   ECC99_ERR_CERT_ALGORITHM      it is signed with a scheme or hash that is not allowed
 *   ECC99_ERR_WEAK_HASH           it is signed with SHA-1, MD5 or MD2
 *   ECC99_ERR_WEAK_KEY            its key is too weak
 *   ECC99_ERR_CERT_KEY            its key is invalid, of an unknown type, or not allowed to sign
 *   ECC99_ERR_CERT_NOT_YET_VALID, ECC99_ERR_CERT_EXPIRED
 *   ECC99_ERR_CERT_NOT_CA         it issued a certificate, but is not a CA
 *   ECC99_ERR_CERT_PATH_LENGTH    it has more CAs below it than it allows
 *   ECC99_ERR_CERT_KEY_USAGE      its key usage lacks keyCertSign, or the purpose's bits
 *   ECC99_ERR_CERT_PURPOSE        its extended key usage lacks the purpose
 *   ECC99_ERR_CERT_EXTENSION      it has a critical extension that nothing handles
 *   ECC99_ERR_CERT_CONSTRAINTS    it has name or policy constraints, critical or not
 *   ECC99_ERR_CHAIN_TOO_LONG      it would be certificate number ECC99_X509_MAX_DEPTH + 1
 *
 * These end the search at once:
 *
 *   ECC99_ERR_CHAIN_TOO_COMPLEX   ECC99_X509_MAX_SIGNATURES were not enough
 *   ECC99_ERR_NO_TIME             the policy needs either a time above 0 or has_no_clock
 *   ECC99_ERR_HASH                the program's hash engine failed
 *   those of ecc99_x509_parse     for any part of the chain or of policy.trusted, even a spare one
 */
ECC99_MUST_CHECK ecc99_status ecc99_x509_verify(ecc99_x509_result *result,
                                                const ecc99_x509_policy *policy,
                                                const uint8_t *chain, size_t chain_len);

/* Verifies that a parsed request is signed with its own key. Fails with the statuses above that
 * concern signatures and keys. */
ECC99_MUST_CHECK ecc99_status ecc99_x509_verify_request(const ecc99_x509_request *request,
                                                        const ecc99_x509_algorithms *allowed);

#ifndef ECC99_INTERNAL
#define ecc99_x509_public_key(key, ...) ecc99_x509_public_key(ECC99_TAGGED(sig, key), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
