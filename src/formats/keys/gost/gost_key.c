/* Reading and writing the fields of GOST's key files. */
#include "formats/keys/gost/gost_key.h"

#include "formats/encoding/oids.h"
#include "formats/keys/little_endian_key.h"

#define NARROW_SIZE 32
#define WIDE_SIZE 64

/* The last number in the OID of the 512-bit curve paramSetC. */
#define WIDE_CURVE_C 3

int ecc99_gost_recognise(unsigned *form, const ecc99_span *oid)
{
    if (ecc99_span_is(oid, ECC99_OID(GOST_2001)))
        *form |= ECC99_KEY_GOST | ECC99_KEY_GOST_2001;
    if (ecc99_span_is(oid, ECC99_OID(GOST_256)) || ecc99_span_is(oid, ECC99_OID(GOST_512)))
        *form |= ECC99_KEY_GOST;
    return (*form & ECC99_KEY_GOST) != 0;
}

/* The parameters are SEQUENCE { curve OID, hash OID OPTIONAL }. A key of 2001 must name its hash's
 * parameters, and may go on to name a cipher's. */
int ecc99_gost_add_algorithm(ecc99_key_parts *parts, ecc99_algorithm_identifier *identifier)
{
    ecc99_stated_curve *curve = &parts->curves[parts->curve_count++];
    int is_wide = ecc99_span_is(&identifier->oid, ECC99_OID(GOST_512));
    ecc99_span fields, oid;

    parts->gost_size = is_wide ? WIDE_SIZE : NARROW_SIZE;
    curve->tag = ECC99_DER_OID;
    if (!ecc99_der_take(&fields, &identifier->parameters, ECC99_DER_SEQUENCE) ||
        !ecc99_der_take(&curve->contents, &fields, ECC99_DER_OID))
        return 0;
    if (parts->form & ECC99_KEY_GOST_2001)
        return ecc99_der_take(&oid, &fields, ECC99_DER_OID) &&
               (fields.len == 0 || ecc99_der_take(&oid, &fields, ECC99_DER_OID)) && fields.len == 0;
    if (fields.len == 0)
        return 1;
    return ecc99_der_take(&oid, &fields, ECC99_DER_OID) && fields.len == 0 &&
           (is_wide ? ecc99_span_is(&oid, ECC99_OID(STREEBOG512))
                    : ecc99_span_is(&oid, ECC99_OID(STREEBOG256)));
}

static int is_one_string(ecc99_span *contents, const ecc99_span *field, size_t len)
{
    ecc99_span in = {field->at, field->len};

    return ecc99_der_take(contents, &in, ECC99_DER_OCTET_STRING) && in.len == 0 &&
           contents->len == len;
}

/* The field is the secret itself. Older software wraps that in another OCTET STRING. The length
 * tells the two apart, so no byte of a secret is ever read as a tag. */
int ecc99_gost_add_secret(ecc99_key_parts *parts, const ecc99_span *field)
{
    parts->secret = *field;
    return field->len == parts->gost_size ||
           (field->len == ecc99_der_size(parts->gost_size) &&
            is_one_string(&parts->secret, field, parts->gost_size));
}

/* The field is an OCTET STRING of x and then y. */
int ecc99_gost_add_point(ecc99_key_parts *parts, const ecc99_span *field)
{
    return is_one_string(&parts->points[parts->point_count++], field, 2 * parts->gost_size);
}

static int is_under(const ecc99_curve *curve, const uint8_t *arc, size_t arc_len)
{
    return curve->oid_len > arc_len && ecc99_equal(curve->oid, arc, arc_len);
}

size_t ecc99_gost_size(const ecc99_curve *curve)
{
    size_t size = ecc99_curve_field_size(curve);

    return is_under(curve, ECC99_OID(GOST_ARC)) && (size == NARROW_SIZE || size == WIDE_SIZE) &&
                   size == ecc99_curve_order_size(curve)
               ? size
               : 0;
}

int ecc99_is_gost_2001_curve(const ecc99_curve *curve)
{
    return is_under(curve, ECC99_OID(CRYPTOPRO_ARC));
}

/* The hash is named where OpenSSL's GOST engine names it: with the curves of 2001, and with the
 * 512-bit curves that are older than paramSetC. */
void ecc99_gost_put_algorithm(ecc99_writer *writer, const ecc99_curve *curve, unsigned form)
{
    size_t start = ecc99_der_begin(writer, ECC99_DER_SEQUENCE), parameters;
    int is_wide = ecc99_gost_size(curve) == WIDE_SIZE;

    if (form & ECC99_KEY_GOST_2001)
        ecc99_der_put(writer, ECC99_DER_OID, ECC99_OID(GOST_2001));
    else if (is_wide)
        ecc99_der_put(writer, ECC99_DER_OID, ECC99_OID(GOST_512));
    else
        ecc99_der_put(writer, ECC99_DER_OID, ECC99_OID(GOST_256));

    parameters = ecc99_der_begin(writer, ECC99_DER_SEQUENCE);
    ecc99_der_put(writer, ECC99_DER_OID, curve->oid, curve->oid_len);
    if (form & ECC99_KEY_GOST_2001)
        ecc99_der_put(writer, ECC99_DER_OID, ECC99_OID(GOST_94_HASH));
    else if (ecc99_is_gost_2001_curve(curve))
        ecc99_der_put(writer, ECC99_DER_OID, ECC99_OID(STREEBOG256));
    else if (is_wide && curve->oid[curve->oid_len - 1] < WIDE_CURVE_C)
        ecc99_der_put(writer, ECC99_DER_OID, ECC99_OID(STREEBOG512));
    ecc99_der_end(writer, parameters);
    ecc99_der_end(writer, start);
}

void ecc99_gost_put_spki(ecc99_writer *writer, const ecc99_curve *curve, unsigned form,
                         const ecc99_span *point)
{
    size_t start = ecc99_der_begin(writer, ECC99_DER_SEQUENCE), bits, bytes;

    ecc99_gost_put_algorithm(writer, curve, form);
    bits = ecc99_der_begin(writer, ECC99_DER_BIT_STRING);
    ecc99_put_byte(writer, 0); /* no unused bits */
    bytes = ecc99_der_begin(writer, ECC99_DER_OCTET_STRING);
    ecc99_little_endian_put_point(writer, point);
    ecc99_der_end(writer, bytes);
    ecc99_der_end(writer, bits);
    ecc99_der_end(writer, start);
}
