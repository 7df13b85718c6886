/* What sets BIGN's key files apart from other PKCS#8 and SubjectPublicKeyInfo files: the
 * algorithm's OID, and little-endian numbers with nothing around them. STB 34.101.45 appendix D
 * defines the public key, and STB 34.101.78 the private key.
 *
 * Call these functions only under ECC99_IS_BIGN_FORM or ecc99_has_bign_file, or with ECC99_ANY_BIGN
 * as a condition, so that a build without the schemes links none of them. */
#ifndef ECC99_FORMATS_KEYS_BIGN_BIGN_KEY_H
#define ECC99_FORMATS_KEYS_BIGN_BIGN_KEY_H

#include "formats/keys/key_parts.h"
#include "keys/scheme.h"

/* Each records the contents of one field in parts, the privateKey or the subjectPublicKey, and
 * returns whether its length is right. The curve has been recorded. If it is not one of the
 * standard's three, any length passes here, and ecc99_key_is_for_curve refuses the key. */
int ecc99_bign_add_secret(ecc99_key_parts *parts, const ecc99_span *field);
int ecc99_bign_add_point(ecc99_key_parts *parts, const ecc99_span *field);

/* Whether the curve is one of the standard's three. */
int ecc99_is_bign_curve(const ecc99_curve *curve);

/* These write the AlgorithmIdentifier, and the SubjectPublicKeyInfo around a point 04 || x || y. */
void ecc99_bign_put_algorithm(ecc99_writer *writer, const ecc99_curve *curve);
void ecc99_bign_put_spki(ecc99_writer *writer, const ecc99_curve *curve, const ecc99_span *point);

/* A macro, because at -O0 a compiler would not drop the calls that an inline function guards. */
#define ECC99_IS_BIGN_FORM(form) (ECC99_ANY_BIGN && ((form) & ECC99_KEY_BIGN) != 0)

/* Whether a key of this curve and algorithm is written as a BIGN file. */
static ECC99_INLINE int ecc99_has_bign_file(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    return ECC99_ANY_BIGN && algorithm->has_bign_files && ecc99_is_bign_curve(curve);
}

#endif
