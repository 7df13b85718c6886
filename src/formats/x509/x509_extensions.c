/* Decoding the extensions that the library understands (RFC 5280 section 4.2.1). */
#include "formats/x509/x509_parts.h"

#ifdef ECC99_WITH_X509

/* SEQUENCE { cA BOOLEAN DEFAULT FALSE, pathLenConstraint INTEGER OPTIONAL } */
static int read_basic_constraints(ecc99_x509_certificate *certificate, const ecc99_span *value)
{
    ecc99_span fields, number;

    if (!ecc99_x509_open_only(&fields, value, ECC99_DER_SEQUENCE) ||
        !ecc99_x509_take_flag(&certificate->is_ca, &fields))
        return 0;
    if (fields.len == 0)
        return 1;
    if (!ecc99_der_take_unsigned(&number, &fields))
        return 0;
    certificate->has_path_length = 1;
    for (size_t i = 0; i < number.len; i++)
        certificate->path_length =
            i < 2 ? (uint16_t)((unsigned)certificate->path_length << 8 | number.at[i]) : UINT16_MAX;
    return fields.len == 0;
}

/* DER drops trailing zero bits, but some roots keep them. Only the nine defined bits are kept, so
 * the result is never ECC99_X509_ANY_USAGE. */
static int read_key_usage(ecc99_x509_certificate *certificate, const ecc99_span *value)
{
    ecc99_span bits;
    unsigned usage = 0;

    if (!ecc99_x509_open_only(&bits, value, ECC99_DER_BIT_STRING) || bits.len == 0 ||
        bits.at[0] > 7)
        return 0;
    for (size_t i = 1; i <= 2; i++) {
        unsigned unused = i + 1 == bits.len ? bits.at[0] & 7u : 0;

        usage = usage << 8 | (i < bits.len ? (unsigned)bits.at[i] >> unused << unused : 0);
    }
    certificate->key_usage = (uint16_t)(usage & ~(ECC99_X509_DECIPHER_ONLY - 1));
    return 1;
}

/* An empty list is malformed. It must not pass for an absent one, which would restrict nothing. */
static int read_purposes(ecc99_x509_certificate *certificate, const ecc99_span *value)
{
    ecc99_span rest, oid;

    if (!ecc99_x509_open_only(&rest, value, ECC99_DER_SEQUENCE))
        return 0;
    certificate->purposes = rest;
    do {
        if (!ecc99_der_take(&oid, &rest, ECC99_DER_OID))
            return 0;
    } while (rest.len != 0);
    return 1;
}

/* SEQUENCE { keyIdentifier [0] OPTIONAL, ... }. The other fields only help to find the issuer. */
static int read_issuer_key_id(ecc99_x509_certificate *certificate, const ecc99_span *value)
{
    ecc99_span fields;

    return ecc99_x509_open_only(&fields, value, ECC99_DER_SEQUENCE) &&
           (!ecc99_der_next_is(&fields, ECC99_DER_IMPLICIT(0)) ||
            ecc99_der_take(&certificate->issuer_key_id, &fields, ECC99_DER_IMPLICIT(0)));
}

/* seen has a bit for each extension that has been read. */
static int read_extension(ecc99_x509_certificate *certificate, uint32_t *seen,
                          const ecc99_x509_extension *extension)
{
    const ecc99_span *value = &extension->value;
    unsigned number = ecc99_oid_under(&extension->oid, ECC99_OID(EXTENSION_ARC));
    uint32_t bit;
    int is_valid;

    switch (number) {
    case ECC99_EXTENSION_KEY_ID:
        is_valid = ecc99_x509_open_only(&certificate->key_id, value, ECC99_DER_OCTET_STRING);
        break;
    case ECC99_EXTENSION_KEY_USAGE:
        is_valid = read_key_usage(certificate, value);
        break;
    case ECC99_EXTENSION_ALT_NAMES:
        is_valid = ecc99_x509_open_only(&certificate->alt_names, value, ECC99_DER_SEQUENCE) &&
                   ecc99_x509_are_alt_names(&certificate->alt_names);
        break;
    case ECC99_EXTENSION_BASIC_CONSTRAINTS:
        is_valid = read_basic_constraints(certificate, value);
        break;
    case ECC99_EXTENSION_ISSUER_KEY_ID:
        is_valid = read_issuer_key_id(certificate, value);
        break;
    case ECC99_EXTENSION_PURPOSES:
        is_valid = read_purposes(certificate, value);
        break;
    case ECC99_EXTENSION_NAME_CONSTRAINTS:
    case ECC99_EXTENSION_POLICY_MAPPINGS:
    case ECC99_EXTENSION_POLICY_CONSTRAINTS:
    case ECC99_EXTENSION_INHIBIT_ANY_POLICY:
        certificate->has_constraints = 1;
        return 1;
    default:
        return 1;
    }
    bit = UINT32_C(1) << (number - ECC99_EXTENSION_KEY_ID);
    is_valid = is_valid && (*seen & bit) == 0;
    *seen |= bit;
    return is_valid;
}

int ecc99_x509_read_extensions(ecc99_x509_certificate *certificate)
{
    ecc99_x509_extension extension;
    uint32_t seen = 0;
    ecc99_status status;

    certificate->key_usage = ECC99_X509_ANY_USAGE;
    extension.next = 0;
    while ((status = ecc99_x509_next_extension(&extension, &certificate->extensions)) == ECC99_OK) {
        if (!read_extension(certificate, &seen, &extension))
            return 0;
    }
    return status == ECC99_ERR_NO_MORE_ENTRIES;
}

#endif
