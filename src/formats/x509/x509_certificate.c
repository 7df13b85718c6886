/* Parsing a certificate (RFC 5280 section 4.1). */
#include "formats/x509/x509_parts.h"

#ifdef ECC99_WITH_X509

/* [0] { INTEGER }, which holds the version less one, and is left out for version 1. */
static int take_version(uint8_t *version, ecc99_span *in)
{
    ecc99_span wrapped, number;

    *version = 1;
    if (!ecc99_der_next_is(in, ECC99_DER_EXPLICIT(0)))
        return 1;
    if (!ecc99_der_take(&wrapped, in, ECC99_DER_EXPLICIT(0)) ||
        !ecc99_x509_open_only(&number, &wrapped, ECC99_DER_INTEGER) || number.len != 1)
        return 0;
    *version = (uint8_t)(number.at[0] + 1);
    return *version >= 1 && *version <= 3;
}

static int take_validity(ecc99_x509_certificate *certificate, ecc99_span *in)
{
    ecc99_span times;

    return ecc99_der_take(&times, in, ECC99_DER_SEQUENCE) &&
           ecc99_x509_take_time(&certificate->not_before, &times) &&
           ecc99_x509_take_time(&certificate->not_after, &times) && times.len == 0;
}

/* The unique identifiers [1] and [2], which nothing uses, and then [3] { Extensions }. */
static int read_optional_fields(ecc99_x509_certificate *certificate, ecc99_span *in)
{
    ecc99_span field;

    for (uint8_t tag = ECC99_DER_IMPLICIT(1); tag <= ECC99_DER_IMPLICIT(2); tag++) {
        if (ecc99_der_next_is(in, tag) && !ecc99_der_take(&field, in, tag))
            return 0;
    }
    return in->len == 0 ||
           (certificate->version == 3 && ecc99_x509_open_only(&field, in, ECC99_DER_EXPLICIT(3)) &&
            ecc99_x509_open_only(&certificate->extensions, &field, ECC99_DER_SEQUENCE));
}

/* The serial number may be zero, negative or long, as in some real certificates. The body repeats
 * the signature's algorithm, so that the signature covers it. */
static int read_body(ecc99_x509_certificate *certificate, ecc99_span *in)
{
    ecc99_span algorithm;

    return take_version(&certificate->version, in) &&
           ecc99_der_take(&certificate->serial, in, ECC99_DER_INTEGER) &&
           certificate->serial.len != 0 && ecc99_x509_take_sequence(&algorithm, in) &&
           ecc99_same_span(&algorithm, &certificate->outer.algorithm) &&
           ecc99_x509_take_name(&certificate->issuer, in) && take_validity(certificate, in) &&
           ecc99_x509_take_name(&certificate->subject, in) &&
           ecc99_x509_take_key(&certificate->key, in) && read_optional_fields(certificate, in) &&
           ecc99_x509_read_extensions(certificate);
}

ecc99_status ecc99_x509_parse(ecc99_x509_certificate *certificate, const uint8_t *der,
                              size_t der_len)
{
    ecc99_span fields;
    ecc99_status status;

    if (certificate == NULL || der == NULL)
        return ecc99_fail(certificate, sizeof *certificate, ECC99_ERR_ARGUMENT);
    if (ecc99_overlap(certificate, sizeof *certificate, der, der_len))
        return ECC99_ERR_OVERLAP;
    ecc99_wipe(certificate, sizeof *certificate);
    status = ecc99_x509_open_signed(&certificate->outer, &fields, der, der_len);
    if (status == ECC99_OK && !read_body(certificate, &fields))
        status = ECC99_ERR_CERT_MALFORMED;
    return ecc99_zero_if_failed(certificate, sizeof *certificate, status);
}

#endif
