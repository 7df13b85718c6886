/* Parsing and verifying a certificate request (RFC 2986 section 4). */
#include "formats/x509/x509_signature.h"

#ifdef ECC99_WITH_X509

/* Each attribute is SEQUENCE { OID, SET OF value }. Only extensionRequest (RFC 2985) is read. */
static int read_attributes(ecc99_x509_request *request, ecc99_span *attributes)
{
    while (attributes->len != 0) {
        ecc99_span fields, oid, values;

        if (!ecc99_der_take(&fields, attributes, ECC99_DER_SEQUENCE) ||
            !ecc99_der_take(&oid, &fields, ECC99_DER_OID) ||
            !ecc99_x509_open_only(&values, &fields, ECC99_DER_SET))
            return 0;
        if (ecc99_span_is(&oid, ECC99_OID(EXTENSION_REQUEST)) &&
            (request->extensions.at != NULL ||
             !ecc99_x509_open_only(&request->extensions, &values, ECC99_DER_SEQUENCE)))
            return 0;
    }
    return 1;
}

static int read_alt_names(ecc99_x509_request *request)
{
    ecc99_x509_certificate wanted;
    int is_valid;

    ecc99_wipe(&wanted, sizeof wanted);
    wanted.extensions = request->extensions;
    is_valid = ecc99_x509_read_extensions(&wanted);
    request->alt_names = wanted.alt_names;
    return is_valid;
}

/* Some writers leave out the attributes if there are none. */
static int read_body(ecc99_x509_request *request, ecc99_span *in)
{
    ecc99_span version, attributes = {NULL, 0};

    return ecc99_der_take_unsigned(&version, in) && version.len == 0 &&
           ecc99_x509_take_name(&request->subject, in) && ecc99_x509_take_key(&request->key, in) &&
           (in->len == 0 || ecc99_x509_open_only(&attributes, in, ECC99_DER_EXPLICIT(0))) &&
           read_attributes(request, &attributes) && read_alt_names(request);
}

ecc99_status ecc99_x509_parse_request(ecc99_x509_request *request, const uint8_t *der,
                                      size_t der_len)
{
    ecc99_span fields;
    ecc99_status status;

    if (request == NULL || der == NULL)
        return ecc99_fail(request, sizeof *request, ECC99_ERR_ARGUMENT);
    if (ecc99_overlap(request, sizeof *request, der, der_len))
        return ECC99_ERR_OVERLAP;
    ecc99_wipe(request, sizeof *request);
    status = ecc99_x509_open_signed(&request->outer, &fields, der, der_len);
    if (status == ECC99_OK && !read_body(request, &fields))
        status = ECC99_ERR_CERT_MALFORMED;
    return ecc99_zero_if_failed(request, sizeof *request, status);
}

ecc99_status ecc99_x509_verify_request(const ecc99_x509_request *request,
                                       const ecc99_x509_algorithms *allowed)
{
    if (request == NULL || allowed == NULL || !ecc99_x509_lists_are_whole(allowed))
        return ECC99_ERR_ARGUMENT;
    return ecc99_x509_check_signature(&request->outer, &request->key, allowed);
}

#endif
