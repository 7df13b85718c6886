/* What sets GOST's key files (RFC 9215, and RFC 4491 for the keys of 2001) apart from other PKCS#8
 * and SubjectPublicKeyInfo files: the algorithm's OID and parameters, and little-endian numbers.
 *
 * Call these functions only under ecc99_is_gost_form or ecc99_has_gost_file, or with
 * ECC99_ANY_GOST as a condition, so that a build without the scheme links none of them. */
#ifndef ECC99_FORMATS_KEYS_GOST_GOST_KEY_H
#define ECC99_FORMATS_KEYS_GOST_GOST_KEY_H

#include "formats/keys/key_parts.h"
#include "formats/keys/spki_read.h"
#include "keys/scheme.h"

/* If oid is the algorithm of a GOST key, adds the key's flags to *form and returns 1. */
int ecc99_gost_recognise(unsigned *form, const ecc99_span *oid);

/* Each records one field in parts, and returns whether the field is well formed. The algorithm
 * comes first. The other two take the contents of the privateKey and of the subjectPublicKey. */
int ecc99_gost_add_algorithm(ecc99_key_parts *parts, ecc99_algorithm_identifier *identifier);
int ecc99_gost_add_secret(ecc99_key_parts *parts, const ecc99_span *field);
int ecc99_gost_add_point(ecc99_key_parts *parts, const ecc99_span *field);

/* The size of the numbers in a GOST file on this curve, 32 or 64. It is 0 for any other curve. */
size_t ecc99_gost_size(const ecc99_curve *curve);

/* Whether the curve is one of GOST R 34.10-2001, so that ECC99_KEY_GOST_2001 applies. */
int ecc99_is_gost_2001_curve(const ecc99_curve *curve);

/* These write the AlgorithmIdentifier, and the SubjectPublicKeyInfo around a point 04 || x || y.
 * form may have ECC99_KEY_GOST_2001. */
void ecc99_gost_put_algorithm(ecc99_writer *writer, const ecc99_curve *curve, unsigned form);
void ecc99_gost_put_spki(ecc99_writer *writer, const ecc99_curve *curve, unsigned form,
                         const ecc99_span *point);

static ECC99_INLINE int ecc99_is_gost_form(unsigned form)
{
    return ECC99_ANY_GOST && form & ECC99_KEY_GOST;
}

/* Whether a key of this curve and algorithm is written as a GOST file. */
static ECC99_INLINE int ecc99_has_gost_file(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    return ECC99_ANY_GOST && algorithm->has_gost_files && ecc99_gost_size(curve) != 0;
}

#endif
