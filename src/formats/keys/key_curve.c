/* Checking that the curve or point in a key file is the expected one. All values here are public.
 *
 * Each take_ function consumes one field of the explicit parameters, and returns whether the field
 * is well formed and equals the curve's. */
#include "formats/keys/key_parts.h"

#include "curves/affine.h"
#include "formats/encoding/oids.h"
#include "formats/keys/bign/bign_key.h"
#include "formats/keys/gost/gost_key.h"
#include "formats/keys/spki_write.h"

int ecc99_encodes_point(const ecc99_span *encoded, const ecc99_affine *point,
                        const ecc99_curve *curve)
{
    uint8_t expected[ECC99_MAX_POINT_SIZE];
    size_t len;
    ecc99_status status =
        encoded->len == 1 + ecc99_curve_field_size(curve)
            ? ecc99_affine_export_compressed(expected, sizeof expected, &len, point, curve)
            : ecc99_affine_export(expected, sizeof expected, &len, point, curve);

    return status == ECC99_OK && ecc99_span_is(encoded, expected, len);
}

/* Whether a big-endian number equals value, ignoring leading zeros. The modulus only gives value's
 * width. */
static int is_number(ecc99_span *number, const ecc99_word *value, const ecc99_modulus *modulus)
{
    uint8_t bytes[ECC99_MAX_CURVE_SIZE];
    ecc99_span expected = {bytes, ecc99_modulus_size(modulus)};

    ecc99_words_to_bytes(bytes, expected.len, value);
    ecc99_span_trim(&expected);
    ecc99_span_trim(number);
    return ecc99_span_is(number, expected.at, expected.len);
}

static int take_modulus(ecc99_span *in, const ecc99_modulus *modulus)
{
    ecc99_span number;

    return ecc99_der_take_unsigned(&number, in) && is_number(&number, modulus->value, modulus);
}

static int take_field(ecc99_span *in, const ecc99_curve *curve)
{
    ecc99_span field, oid;

    return ecc99_der_take(&field, in, ECC99_DER_SEQUENCE) &&
           ecc99_der_take(&oid, &field, ECC99_DER_OID) &&
           ecc99_span_is(&oid, ECC99_OID(PRIME_FIELD)) && take_modulus(&field, &curve->p) &&
           field.len == 0;
}

/* SEQUENCE { a, b, seed OPTIONAL }. The seed only records how the curve was generated, so it is not
 * compared. */
static int take_coefficients(ecc99_span *in, const ecc99_curve *curve)
{
    ecc99_span list, a, b, seed;

    return ecc99_der_take(&list, in, ECC99_DER_SEQUENCE) &&
           ecc99_der_take(&a, &list, ECC99_DER_OCTET_STRING) &&
           is_number(&a, curve->a, &curve->p) &&
           ecc99_der_take(&b, &list, ECC99_DER_OCTET_STRING) &&
           is_number(&b, curve->b, &curve->p) &&
           (list.len == 0 || ecc99_der_take(&seed, &list, ECC99_DER_BIT_STRING)) && list.len == 0;
}

static int take_generator(ecc99_span *in, const ecc99_curve *curve)
{
    ecc99_affine generator;
    ecc99_span encoded;

    ecc99_affine_generator(&generator, curve);
    return ecc99_der_take(&encoded, in, ECC99_DER_OCTET_STRING) &&
           ecc99_encodes_point(&encoded, &generator, curve);
}

static int take_number(ecc99_span *in, const uint8_t *value, size_t len)
{
    ecc99_span number;

    return ecc99_der_take_unsigned(&number, in) && ecc99_span_is(&number, value, len);
}

/* The contents of SpecifiedECDomain (SEC 1): version 1, field, coefficients, generator, order, and
 * optionally the cofactor. */
static int take_explicit_parameters(ecc99_span *in, const ecc99_curve *curve)
{
    static const uint8_t one = 1;
    const uint8_t *cofactor = ecc99_has_cofactor(curve) ? curve->cofactor : &one;
    size_t cofactor_len = ecc99_has_cofactor(curve) ? curve->cofactor_len : 1;

    return take_number(in, &one, 1) && take_field(in, curve) && take_coefficients(in, curve) &&
           take_generator(in, curve) && take_modulus(in, &curve->n) &&
           (in->len == 0 || take_number(in, cofactor, cofactor_len)) && in->len == 0;
}

static int is_same_curve(const ecc99_stated_curve *stated, const ecc99_curve *curve)
{
    ecc99_span contents = {stated->contents.at, stated->contents.len};

    if (stated->tag == ECC99_DER_OID)
        return curve->oid_len != 0 && ecc99_span_is(&contents, curve->oid, curve->oid_len);
    return take_explicit_parameters(&contents, curve);
}

int ecc99_key_is_for_curve(const ecc99_key_parts *parts, const ecc99_curve *curve)
{
    /* RFC 8410's files are for Edwards and Montgomery curves, and all others for Weierstrass
     * curves. */
    if (ecc99_is_weierstrass(curve) == ((parts->form & ECC99_KEY_RFC8410) != 0))
        return 0;
    if (ecc99_is_gost_form(parts->form) && ecc99_gost_size(curve) != parts->gost_size)
        return 0;
    /* BIGN's explicit parameters are not SEC 1's, so only a named curve is read. */
    if (ECC99_IS_BIGN_FORM(parts->form) &&
        (parts->form & ECC99_KEY_EXPLICIT || !ecc99_is_bign_curve(curve)))
        return 0;
    for (size_t i = 0; i < parts->curve_count; i++) {
        if (!is_same_curve(&parts->curves[i], curve))
            return 0;
    }
    return 1;
}
