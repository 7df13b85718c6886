/* Parsing SEC1, PKCS#8 and SubjectPublicKeyInfo keys into their fields. Each take_ function
 * consumes its structure from in, records the fields in parts, and returns whether the structure is
 * well formed. */
#include "formats/keys/key_parts.h"

#include "curves/point_encoding.h"
#include "formats/keys/bign/bign_key.h"
#include "formats/keys/gost/gost_key.h"
#include "formats/keys/key_pem.h"
#include "formats/keys/spki_read.h"

/* ECParameters (RFC 5480): a curve's OID, or a SEQUENCE of explicit parameters. Nothing may follow.
 */
static int take_curve(ecc99_key_parts *parts, ecc99_span *in)
{
    ecc99_stated_curve *curve = &parts->curves[parts->curve_count++];

    curve->tag = ECC99_DER_OID;
    if (ecc99_der_next_is(in, ECC99_DER_SEQUENCE)) {
        parts->form |= ECC99_KEY_EXPLICIT;
        curve->tag = ECC99_DER_SEQUENCE;
    }
    return ecc99_der_take(&curve->contents, in, curve->tag) && in->len == 0;
}

/* Records the bytes of a public key. A SEC 1 point must begin with the byte for a compressed point,
 * an uncompressed one or infinity (which the import refuses by name). RFC 5480 forbids the hybrid
 * form. RFC 8410 and BLS keys have no such byte. */
static int add_point(ecc99_key_parts *parts, const ecc99_span *point)
{
    if (ecc99_is_gost_form(parts->form))
        return ecc99_gost_add_point(parts, point);
    if (ECC99_IS_BIGN_FORM(parts->form))
        return ecc99_bign_add_point(parts, point);
    parts->points[parts->point_count++] = *point;
    if (point->len == 0)
        return 0;
    if (parts->form & (ECC99_KEY_RFC8410 | ECC99_KEY_BLS))
        return 1;
    if (point->at[0] == 0x02 || point->at[0] == 0x03) {
        parts->form |= ECC99_KEY_COMPRESSED;
        return 1;
    }
    return point->at[0] == ECC99_TAG_UNCOMPRESSED || point->at[0] == 0;
}

/* A public key in a BIT STRING with this tag. Nothing may follow. */
static int take_point(ecc99_key_parts *parts, ecc99_span *in, uint8_t tag)
{
    ecc99_span point;

    return ecc99_der_take_bit_string(&point, in, tag) && in->len == 0 && add_point(parts, &point);
}

/* Records the curve of an AlgorithmIdentifier whose OID ecc99_key_recognise has accepted. The
 * curve is in the parameters, except in RFC 8410, where the algorithm's OID also names the curve
 * and the parameters must be absent. */
static int add_algorithm(ecc99_key_parts *parts, ecc99_algorithm_identifier *identifier)
{
    if (ecc99_is_gost_form(parts->form))
        return ecc99_gost_add_algorithm(parts, identifier);
    if (parts->form & ECC99_KEY_RFC8410) {
        ecc99_stated_curve *curve = &parts->curves[parts->curve_count++];

        curve->tag = ECC99_DER_OID;
        curve->contents = identifier->oid;
        return identifier->parameters.len == 0;
    }
    if (parts->form & ECC99_KEY_BLS)
        parts->oid_arc = identifier->oid.at[identifier->oid.len - 1];
    return take_curve(parts, &identifier->parameters);
}

static int take_algorithm(ecc99_key_parts *parts, ecc99_span *in)
{
    ecc99_algorithm_identifier identifier;

    return ecc99_take_algorithm_identifier(&identifier, in) && add_algorithm(parts, &identifier);
}

static int parse_spki(ecc99_key_parts *parts, const uint8_t *der, size_t der_len)
{
    ecc99_span in = {der, der_len};
    ecc99_spki spki;

    return ecc99_take_spki(&spki, &in) && add_algorithm(parts, &spki.algorithm) &&
           add_point(parts, &spki.key);
}

/* The contents of ECPrivateKey (RFC 5915): version 1, the secret, and optionally [0] the curve and
 * [1] the public key. The curve must be stated here or in an enclosing PKCS#8 key. */
static int take_sec1(ecc99_key_parts *parts, ecc99_span *in)
{
    ecc99_span version, field;

    if (!ecc99_der_take_unsigned(&version, in) || version.len != 1 || version.at[0] != 1 ||
        !ecc99_der_take(&parts->secret, in, ECC99_DER_OCTET_STRING))
        return 0;
    if (ecc99_der_next_is(in, ECC99_DER_CONSTRUCTED_0) &&
        !(ecc99_der_take(&field, in, ECC99_DER_CONSTRUCTED_0) && take_curve(parts, &field)))
        return 0;
    if (ecc99_der_next_is(in, ECC99_DER_CONSTRUCTED_1) &&
        !(ecc99_der_take(&field, in, ECC99_DER_CONSTRUCTED_1) &&
          take_point(parts, &field, ECC99_DER_BIT_STRING)))
        return 0;
    return in->len == 0 && parts->curve_count != 0;
}

/* The contents of PKCS#8's privateKey field: an ECPrivateKey, or for RFC 8410 an OCTET STRING with
 * the secret. Nothing may follow. */
static int take_wrapped_key(ecc99_key_parts *parts, ecc99_span *in)
{
    ecc99_span sec1;

    if (ecc99_is_gost_form(parts->form))
        return ecc99_gost_add_secret(parts, in);
    if (ECC99_IS_BIGN_FORM(parts->form))
        return ecc99_bign_add_secret(parts, in);
    if (parts->form & ECC99_KEY_RFC8410)
        return ecc99_der_take(&parts->secret, in, ECC99_DER_OCTET_STRING) && in->len == 0;
    return ecc99_der_take(&sec1, in, ECC99_DER_SEQUENCE) && in->len == 0 && take_sec1(parts, &sec1);
}

/* The contents of OneAsymmetricKey (PKCS#8, RFC 5958): version 0 or 1, the algorithm, the private
 * key, and optionally [0] attributes and [1] the public key. Only version 1 may have the public
 * key. */
static int take_pkcs8(ecc99_key_parts *parts, ecc99_span *in)
{
    ecc99_span version, wrapped, attributes;

    /* ecc99_key_recognise has checked that the version is 0 or 1. */
    (void)ecc99_der_take_unsigned(&version, in);
    if (!take_algorithm(parts, in) || !ecc99_der_take(&wrapped, in, ECC99_DER_OCTET_STRING) ||
        !take_wrapped_key(parts, &wrapped))
        return 0;
    if (ecc99_der_next_is(in, ECC99_DER_CONSTRUCTED_0) &&
        !ecc99_der_take(&attributes, in, ECC99_DER_CONSTRUCTED_0))
        return 0;
    return in->len == 0 || (version.len != 0 && take_point(parts, in, ECC99_DER_PRIMITIVE_1));
}

ecc99_status ecc99_key_parse_der(ecc99_key_parts *parts, const uint8_t *der, size_t der_len)
{
    ecc99_span in = {der, der_len}, contents;
    ecc99_status outer = ecc99_der_open(&contents, &in, ECC99_DER_SEQUENCE), status;
    int valid;

    parts->form = 0;
    parts->oid_arc = 0;
    parts->curve_count = parts->point_count = 0;
    if (outer == ECC99_ERR_ENCODING) {
        int lone_oid = ecc99_der_take(&contents, &in, ECC99_DER_OID) && in.len == 0;

        return lone_oid ? ECC99_ERR_ONLY_PARAMETERS : ECC99_ERR_NOT_A_KEY;
    }
    status = ecc99_key_recognise(&parts->form, &contents);
    if (status != ECC99_OK)
        return status;
    if (outer != ECC99_OK)
        return outer;

    if (parts->form & ECC99_KEY_SEC1)
        valid = take_sec1(parts, &contents);
    else if (parts->form & ECC99_KEY_PRIVATE)
        valid = take_pkcs8(parts, &contents);
    else
        valid = parse_spki(parts, der, der_len);
    return valid && in.len == 0 ? ECC99_OK : ECC99_ERR_ENCODING;
}

ECC99_NOINLINE ecc99_status ecc99_key_parse(ecc99_parsed_key *parsed, const uint8_t *file,
                                            size_t file_len)
{
    ecc99_writer der;
    ecc99_status status;

    ecc99_writer_start(&der, parsed->der, sizeof parsed->der);
    status = ecc99_pem_find_key(&der, file, file_len);
    if (status == ECC99_ERR_NOT_A_KEY)
        return ecc99_key_parse_der(&parsed->parts, file, file_len);
    if (status != ECC99_OK)
        return status;

    /* A block that overflowed the buffer, as RSA keys do, is still parsed, because its first bytes
     * tell its type. If it is an EC key, it is for a larger curve than any in this build. */
    status = ecc99_key_parse_der(&parsed->parts, der.out, der.len);
    parsed->parts.form |= ECC99_KEY_PEM;
    if (der.overflow && status == ECC99_ERR_TRUNCATED)
        return ECC99_ERR_UNKNOWN_CURVE;
    if (status == ECC99_ERR_NOT_A_KEY || (der.overflow && status == ECC99_OK))
        return ECC99_ERR_ENCODING;
    return status;
}
