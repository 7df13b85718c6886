/* Parsing a key file into its fields, which needs no curve, and the helpers that then turn those
 * fields into a key. */
#ifndef ECC99_FORMATS_KEYS_KEY_PARTS_H
#define ECC99_FORMATS_KEYS_KEY_PARTS_H

#include "formats/encoding/asn1.h"

#include <ecc99/key_file.h>

/* A PKCS#8 key can state the curve and the public key twice: in its own fields, and again in the
 * SEC1 key that it wraps. Both copies are checked. */
#define ECC99_KEY_COPIES 2

/* A curve as a key file states it: by an OID, or by a SEQUENCE of explicit parameters. */
typedef struct {
    uint8_t tag; /* ECC99_DER_OID or ECC99_DER_SEQUENCE */
    ecc99_span contents;
} ecc99_stated_curve;

/* The fields of a key, as views into its DER. */
typedef struct {
    unsigned form;      /* ECC99_KEY_ bits of <ecc99/key_file.h> */
    uint8_t oid_arc;    /* the last number of a BLS key's OID, which names the scheme; else 0 */
    size_t gost_size;   /* set only for a GOST key: the size of its secret or a coordinate */
    ecc99_span secret;  /* set only for a private key */
    size_t curve_count; /* at least 1 */
    size_t point_count; /* 1 for a public key; a private key may store none */
    ecc99_stated_curve curves[ECC99_KEY_COPIES];
    ecc99_span points[ECC99_KEY_COPIES]; /* encoded public keys, never empty */
} ecc99_key_parts;

/* Room for the longest key that is read: a secret, and two copies each of a curve's six numbers (p,
 * a, b, the generator's x and y, n) and of a point's two coordinates. */
#define ECC99_MAX_KEY_DER_SIZE (17 * ECC99_MAX_CURVE_SIZE + 2 * ECC99_KEY_EXCESS_SIZE + 256)

/* Room for the longest key that is written: a secret, a point's two coordinates, and a curve's
 * seven numbers, which include the cofactor. */
#define ECC99_MAX_WRITTEN_DER_SIZE (10 * ECC99_MAX_CURVE_SIZE + ECC99_KEY_EXCESS_SIZE + 128)

/* A parsed key file. For a PEM file, parts points into der, so wipe the whole object after use. */
typedef struct {
    ecc99_key_parts parts;
    uint8_t der[ECC99_MAX_KEY_DER_SIZE];
} ecc99_parsed_key;

/* Parses a SEC1, PKCS#8 or SubjectPublicKeyInfo key in DER, and needs no buffer. Fails with one of
 * the statuses that <ecc99/key_file.h> lists for a file that is not a usable key. */
ecc99_status ecc99_key_parse_der(ecc99_key_parts *parts, const uint8_t *der, size_t der_len);

/* Parses a key file in DER or PEM. Fails as ecc99_key_parse_der does, or with
 * ECC99_ERR_UNKNOWN_CURVE for a PEM key that is too long for any curve in the build. */
ecc99_status ecc99_key_parse(ecc99_parsed_key *parsed, const uint8_t *file, size_t file_len);

/* Imports a parsed SubjectPublicKeyInfo. Fails as ecc99_public_key_read does, but the caller must
 * then zero key. */
ecc99_status ecc99_public_key_from_parts(ecc99_public_key *key, const ecc99_curve *curve,
                                         ecc99_algorithm algorithm, const ecc99_key_parts *parts);

/* Identifies the format from the contents of the outer SEQUENCE, which may be cut short. For a
 * SEC1, PKCS#8 or SubjectPublicKeyInfo key it sets *form. For anything else it returns the status
 * that names what the file is. */
ecc99_status ecc99_key_recognise(unsigned *form, const ecc99_span *contents);

/* Whether each copy of the curve in the file is this curve, by its OID or by explicit
 * parameters. */
int ecc99_key_is_for_curve(const ecc99_key_parts *parts, const ecc99_curve *curve);

/* Whether encoded is the SEC 1 encoding of point, compressed or uncompressed. */
int ecc99_encodes_point(const ecc99_span *encoded, const ecc99_affine *point,
                        const ecc99_curve *curve);

/* Shortens a big-endian secret to at most width bytes by dropping leading bytes. Returns whether
 * the dropped bytes were all zero. */
int ecc99_drop_padding(ecc99_span *secret, size_t width);

/* The last step of reading a private key. The key was built in the temporary found, because key may
 * overlap the file. Copies found to key if status is ECC99_OK, and otherwise zeroes key. Wipes
 * found, and returns status. */
ecc99_status ecc99_deliver_private_key(ecc99_private_key *key, ecc99_private_key *found,
                                       ecc99_status status);

/* The last step of writing a key file. Copies the DER that der has written to file: as it is if
 * label is null, and otherwise as a PEM block. file may overlap anything but that DER. */
ecc99_status ecc99_deliver_key_file(uint8_t *file, size_t file_size, size_t *file_len,
                                    ecc99_writer *der, const char *label);

/* As ecc99_private_key_import, for a big-endian secret with any number of leading zeros. */
ecc99_status ecc99_import_secret(ecc99_private_key *key, const ecc99_curve *curve,
                                 ecc99_algorithm algorithm, const ecc99_span *secret);

#endif
