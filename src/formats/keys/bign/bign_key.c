/* Reading and writing the fields of BIGN's key files. */
#include "formats/keys/bign/bign_key.h"

#include "formats/encoding/oids.h"
#include "formats/keys/little_endian_key.h"

#if ECC99_ANY_BIGN

/* The size of the numbers on the curve with this OID. The last number of the OID is 1, 2 or 3, for
 * 32, 48 or 64 bytes. The size is 0 for any other OID. */
static size_t size_for_oid(const uint8_t *oid, size_t len)
{
    const size_t arc_len = sizeof ECC99_OID_BIGN_CURVE_ARC - 1;

    if (len != arc_len + 1 || !ecc99_equal(oid, ECC99_OID(BIGN_CURVE_ARC)))
        return 0;
    return oid[arc_len] >= 1 && oid[arc_len] <= 3 ? 16 * ((size_t)oid[arc_len] + 1) : 0;
}

static int holds_numbers(const ecc99_key_parts *parts, const ecc99_span *field, size_t count)
{
    const ecc99_span *curve = &parts->curves[0].contents;
    const size_t size = size_for_oid(curve->at, curve->len);

    return size == 0 || field->len == count * size;
}

int ecc99_bign_add_secret(ecc99_key_parts *parts, const ecc99_span *field)
{
    parts->secret = *field;
    return holds_numbers(parts, field, 1);
}

int ecc99_bign_add_point(ecc99_key_parts *parts, const ecc99_span *field)
{
    parts->points[parts->point_count++] = *field;
    return holds_numbers(parts, field, 2);
}

int ecc99_is_bign_curve(const ecc99_curve *curve)
{
    return size_for_oid(curve->oid, curve->oid_len) != 0;
}

void ecc99_bign_put_algorithm(ecc99_writer *writer, const ecc99_curve *curve)
{
    size_t start = ecc99_der_begin(writer, ECC99_DER_SEQUENCE);

    ecc99_der_put(writer, ECC99_DER_OID, ECC99_OID(BIGN_PUBLIC_KEY));
    ecc99_der_put(writer, ECC99_DER_OID, curve->oid, curve->oid_len);
    ecc99_der_end(writer, start);
}

void ecc99_bign_put_spki(ecc99_writer *writer, const ecc99_curve *curve, const ecc99_span *point)
{
    size_t start = ecc99_der_begin(writer, ECC99_DER_SEQUENCE), bits;

    ecc99_bign_put_algorithm(writer, curve);
    bits = ecc99_der_begin(writer, ECC99_DER_BIT_STRING);
    ecc99_put_byte(writer, 0); /* no unused bits */
    ecc99_little_endian_put_point(writer, point);
    ecc99_der_end(writer, bits);
    ecc99_der_end(writer, start);
}

#endif
