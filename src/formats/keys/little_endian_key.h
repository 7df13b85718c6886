/* The numbers in GOST's and BIGN's key files, which are little-endian: a secret, and a point as x
 * and then y. The readers take the fields of a parsed file that is for the given curve, so each
 * number is as wide as that curve's field and order. */
#ifndef ECC99_FORMATS_KEYS_LITTLE_ENDIAN_KEY_H
#define ECC99_FORMATS_KEYS_LITTLE_ENDIAN_KEY_H

#include "formats/keys/bign/bign_key.h"
#include "formats/keys/gost/gost_key.h"

static ECC99_INLINE int ecc99_is_little_endian_form(unsigned form)
{
    return ecc99_is_gost_form(form) || ECC99_IS_BIGN_FORM(form);
}

ecc99_status ecc99_little_endian_import_secret(ecc99_private_key *key, const ecc99_curve *curve,
                                               ecc99_algorithm algorithm,
                                               const ecc99_key_parts *parts);
ecc99_status ecc99_little_endian_import_point(ecc99_public_key *key, const ecc99_curve *curve,
                                              ecc99_algorithm algorithm, const ecc99_span *point);

/* Whether encoded is this point. */
int ecc99_little_endian_encodes_point(const ecc99_span *encoded, const ecc99_affine *point,
                                      const ecc99_curve *curve);

void ecc99_put_reversed(ecc99_writer *writer, const uint8_t *bytes, size_t len);

/* Writes the privateKey field around a big-endian secret. */
void ecc99_little_endian_put_secret(ecc99_writer *writer, const ecc99_span *secret);

/* Writes the two coordinates of a point 04 || x || y. */
static ECC99_INLINE void ecc99_little_endian_put_point(ecc99_writer *writer,
                                                       const ecc99_span *point)
{
    const size_t size = point->len / 2;

    ecc99_put_reversed(writer, point->at + 1, size);
    ecc99_put_reversed(writer, point->at + 1 + size, size);
}

#endif
