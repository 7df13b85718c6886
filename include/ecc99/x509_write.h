/* Writing PKCS #10 requests and X.509 certificates in DER, in three steps:
 *
 *   1. Write the body, with ecc99_x509_write_request_body or ecc99_x509_write_certificate_body.
 *   2. Sign the body as a message: with ecc99_sign, or in a secure element or an HSM.
 *   3. Join the two with ecc99_x509_write_signed, which first verifies the signature.
 *
 * No call here sees a private key. The signer's key is bound to ECDSA on a curve that has an OID,
 * to Ed25519 or to Ed448.
 *
 * A failed call zeroes its outputs. Every call fails with ECC99_ERR_ARGUMENT for a null pointer,
 * with ECC99_ERR_BUFFER if out is too short, and with ECC99_ERR_LENGTH for a result of 64 KiB or
 * more. The calls that take a signer fail with ECC99_ERR_UNSUPPORTED for another scheme or hash,
 * and with ECC99_ERR_WEAK_KEY for a key that ecc99_x509_verify would refuse as weak. An output that
 * overlaps an input fails with ECC99_ERR_OVERLAP, except in ecc99_x509_write_signed. */
#ifndef ECC99_X509_WRITE_H
#define ECC99_X509_WRITE_H

#include <ecc99/x509.h>

/* The latest time that a certificate can state, at the end of the year 9999. It means "never
 * expires" (RFC 5280 section 4.1.2.5). */
#define ECC99_X509_NO_EXPIRY INT64_C(253402300799)

/* The most that ecc99_x509_write_signed adds to a body. */
#define ECC99_MAX_X509_OVERHEAD (2 * ECC99_MAX_CURVE_SIZE + 32)

/* The ASN.1 types of an attribute's text. */
#define ECC99_X509_UTF8_STRING 0x0c
#define ECC99_X509_PRINTABLE_STRING 0x13 /* letters, digits, space and '()+,-./:=? */
#define ECC99_X509_IA5_STRING 0x16       /* ASCII */

ECC99_BEGIN_DECLS

/* A kind of attribute in a name. A program may define its own. */
typedef struct {
    ecc99_span oid;
    uint8_t tag;
    uint8_t min_characters, max_characters;
} ecc99_x509_attribute_type;

/* With the limits of RFC 5280's appendix A, such as 64 characters for a common name. */
extern const ecc99_x509_attribute_type ecc99_x509_common_name, ecc99_x509_serial_number,
    ecc99_x509_country, ecc99_x509_locality, ecc99_x509_state, ecc99_x509_organization,
    ecc99_x509_unit, ecc99_x509_title, ecc99_x509_surname, ecc99_x509_given_name, ecc99_x509_street,
    ecc99_x509_email_address, ecc99_x509_domain_component, ecc99_x509_user_id;

/* One attribute of a name. */
typedef struct {
    const ecc99_x509_attribute_type *type;
    const char *text; /* UTF-8, ending in a zero byte */
} ecc99_x509_name_part;

/* Writes a name, with its parts in the order given: by custom the country first, and the common
 * name last. Fails with ECC99_ERR_CERT_NAME if a text does not suit its type, or has a control
 * character. */
ECC99_MUST_CHECK ecc99_status ecc99_x509_write_name(uint8_t *out, size_t out_size, size_t *out_len,
                                                    const ecc99_x509_name_part *parts,
                                                    size_t count);

/* Writes alternative names of the four types that <ecc99/x509.h> names. Fails with
 * ECC99_ERR_CERT_NAME for another type, for an address that has neither 4 nor 16 bytes, or for text
 * that is empty or is not visible ASCII. */
ECC99_MUST_CHECK ecc99_status ecc99_x509_write_alt_names(uint8_t *out, size_t out_size,
                                                         size_t *out_len,
                                                         const ecc99_x509_alt_name *names,
                                                         size_t count);

/* The public key and the hash with which a body is to be signed. */
typedef struct {
    const ecc99_public_key *key;
    const ecc99_hash *hash; /* for ECDSA: SHA-224, SHA-256, SHA-384 or SHA-512; else null */
} ecc99_x509_signer;

/* Who a request or a certificate is for. Each view comes from one of the two calls above, or from a
 * parsed request. One of the two may be empty. If both are, or if one is malformed, the call fails
 * with ECC99_ERR_CERT_NAME. */
typedef struct {
    ecc99_span name;
    ecc99_span alt_names;
} ecc99_x509_subject;

/* Writes the body of a request for the signer's own key. */
ECC99_MUST_CHECK ecc99_status ecc99_x509_write_request_body(uint8_t *out, size_t out_size,
                                                            size_t *out_len,
                                                            const ecc99_x509_signer *signer,
                                                            const ecc99_x509_subject *subject);

/* What a new certificate states. Zero it, then set what applies. */
typedef struct {
    const ecc99_x509_certificate *issuer; /* the signer's certificate; null for a self-signed one */
    ecc99_x509_subject subject;
    ecc99_span key;    /* the subject's SubjectPublicKeyInfo; empty for a self-signed one */
    ecc99_span serial; /* big-endian, not zero, and below 2^159; 16 random bytes are usual */
    int64_t not_before, not_after; /* from 1950 to ECC99_X509_NO_EXPIRY; not_after is not 0 */

    const ecc99_x509_purpose *const *purposes;
    size_t purpose_count;
    ecc99_span more_extensions; /* whole Extension elements, which follow the library's own */

    uint16_t key_usage; /* 0 gives keyCertSign and cRLSign to a CA, and else digitalSignature */
    uint16_t path_length;
    uint8_t is_ca, has_path_length;
} ecc99_x509_profile;

/* Writes the body of a certificate. It always states basic constraints and key usage, both
 * critical, and the identifiers of the subject's and the issuer's keys. Fails with
 *   ECC99_ERR_KEY_MISMATCH      the signer's key is not the issuer's
 *   ECC99_ERR_CERT_NOT_CA, ECC99_ERR_CERT_KEY_USAGE, ECC99_ERR_CERT_PATH_LENGTH,
 *   ECC99_ERR_CERT_PURPOSE      the issuer may not issue this certificate
 *   ECC99_ERR_CERT_KEY          the subject's key is malformed or of an unknown type
 *   ECC99_ERR_CERT_PROFILE      a member breaks the rule beside it; the period ends before it
 *                               begins; a certificate that is no CA has a path length or
 *                               keyCertSign; or more_extensions is malformed or repeats one that
 *                               the library understands */
ECC99_MUST_CHECK ecc99_status ecc99_x509_write_certificate_body(uint8_t *out, size_t out_size,
                                                                size_t *out_len,
                                                                const ecc99_x509_signer *signer,
                                                                const ecc99_x509_profile *profile);

/* Writes the finished request or certificate. sig is as ecc99_sign writes it; convert an HSM's DER
 * with ecc99_signature_from_der. out may overlap body and sig, so one buffer serves all three
 * steps. Fails as ecc99_verify does, with ECC99_ERR_CERT_MALFORMED if body is not one, or with
 * ECC99_ERR_WRONG_ALGORITHM if it was written for another kind of signer. */
ECC99_MUST_CHECK ecc99_status ecc99_x509_write_signed(uint8_t *out, size_t out_size,
                                                      size_t *out_len,
                                                      const ecc99_x509_signer *signer,
                                                      const uint8_t *body, size_t body_len,
                                                      const uint8_t *sig, size_t sig_len);

ECC99_END_DECLS

#endif
