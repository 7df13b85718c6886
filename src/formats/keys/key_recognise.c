/* Identifying a DER file from its first few elements, so that a file which is not a usable key is
 * refused with a status that says what it is. */
#include "formats/keys/key_parts.h"

#include "formats/encoding/oids.h"
#include "formats/keys/gost/gost_key.h"

/* A PKCS#1 RSA private key and OpenSSL's DSA private key are each a SEQUENCE of INTEGERs, and
 * differ in how many they have. */
#define RSA_PRIVATE_NUMBERS 9
#define DSA_PRIVATE_NUMBERS 6

#define PKCS12_VERSION 3

/* A PKCS#1 RSA public key is a SEQUENCE of two INTEGERs, and so is an ECDSA signature. The key is
 * recognised by a long modulus followed by a short exponent. */
#define MIN_RSA_MODULUS_SIZE 64
#define MAX_RSA_EXPONENT_SIZE 4

/* Whether oid is the prefix arc followed by one more number, in the range first to last. */
static int is_under(const ecc99_span *oid, const uint8_t *arc, size_t arc_len, uint8_t first,
                    uint8_t last)
{
    ecc99_span start = {oid->at, arc_len};

    return oid->len == arc_len + 1 && ecc99_span_is(&start, arc, arc_len) &&
           oid->at[arc_len] >= first && oid->at[arc_len] <= last;
}

static ecc99_status recognise_algorithm(unsigned *form, ecc99_span *identifier)
{
    ecc99_span oid;

    if (identifier->len == 0)
        return ECC99_OK; /* cut short or damaged; the parser will report which */
    switch (ecc99_der_open(&oid, identifier, ECC99_DER_OID)) {
    case ECC99_OK:
        break;
    case ECC99_ERR_TRUNCATED:
        return ECC99_OK;
    default:
        return ECC99_ERR_NOT_A_KEY;
    }

    if (ecc99_span_is(&oid, ECC99_OID(EC_PUBLIC_KEY)))
        return ECC99_OK;
    if (ECC99_ANY_BLS && is_under(&oid, ECC99_OID(BLS_ARC), 1, ECC99_LAST_BLS)) {
        *form |= ECC99_KEY_BLS;
        return ECC99_OK;
    }
    if (is_under(&oid, ECC99_OID(RFC8410_ARC), ECC99_FIRST_RFC8410, ECC99_LAST_RFC8410)) {
        *form |= ECC99_KEY_RFC8410;
        return ECC99_OK;
    }
    if (ECC99_ANY_GOST && ecc99_gost_recognise(form, &oid))
        return ECC99_OK;
    if (ECC99_ANY_BIGN && ecc99_span_is(&oid, ECC99_OID(BIGN_PUBLIC_KEY))) {
        *form |= ECC99_KEY_BIGN;
        return ECC99_OK;
    }
    if (ecc99_span_is(&oid, ECC99_OID(RSA)) || ecc99_span_is(&oid, ECC99_OID(RSA_PSS)))
        return ECC99_ERR_KEY_RSA;
    /* Explicit curve parameters begin like a PKCS#8 key: a version, then a SEQUENCE that starts
     * with an OID. There the OID is the field's type. */
    if (ecc99_span_is(&oid, ECC99_OID(PRIME_FIELD)))
        return ECC99_ERR_ONLY_PARAMETERS;
    return ECC99_ERR_KEY_TYPE;
}

/* Identifies a SEQUENCE that begins with two INTEGERs. first is the first, and rest what follows
 * it. */
static ecc99_status recognise_numbers(const ecc99_span *first, ecc99_span *rest)
{
    ecc99_span number;
    size_t count = 1, last_len = 0;

    for (; ecc99_der_take(&number, rest, ECC99_DER_INTEGER); count++)
        last_len = number.len;
    if (count == 2 && first->len >= MIN_RSA_MODULUS_SIZE && last_len <= MAX_RSA_EXPONENT_SIZE)
        return ECC99_ERR_KEY_RSA;
    if (count == RSA_PRIVATE_NUMBERS)
        return ECC99_ERR_KEY_RSA;
    return count == DSA_PRIVATE_NUMBERS ? ECC99_ERR_KEY_TYPE : ECC99_ERR_NOT_A_KEY;
}

/* A PKCS#12 file (PFX, RFC 7292) begins with version 3 and then a ContentInfo, which is a
 * SEQUENCE. */
static int is_pkcs12(const ecc99_span *version, const ecc99_span *rest)
{
    return version->len == 1 && version->at[0] == PKCS12_VERSION &&
           ecc99_der_next_is(rest, ECC99_DER_SEQUENCE);
}

/* Identifies a SEQUENCE that begins with an INTEGER. In a private key the INTEGER is version 0 or
 * 1, followed by a SEQUENCE in PKCS#8 and by an OCTET STRING in SEC1. */
static ecc99_status recognise_versioned(unsigned *form, const ecc99_span *version, ecc99_span *rest)
{
    ecc99_span algorithm;

    if (ecc99_der_next_is(rest, ECC99_DER_INTEGER))
        return recognise_numbers(version, rest);
    if (is_pkcs12(version, rest))
        return ECC99_ERR_KEY_PKCS12;
    if (version->len > 1 || (version->len == 1 && version->at[0] != 1))
        return ECC99_ERR_NOT_A_KEY;
    if (ecc99_der_open(&algorithm, rest, ECC99_DER_SEQUENCE) != ECC99_ERR_ENCODING) {
        *form = ECC99_KEY_PRIVATE;
        return recognise_algorithm(form, &algorithm);
    }
    *form = ECC99_KEY_PRIVATE | ECC99_KEY_SEC1;
    if (rest->len == 0 || ecc99_der_next_is(rest, ECC99_DER_OCTET_STRING))
        return ECC99_OK;
    return ECC99_ERR_NOT_A_KEY;
}

/* For a body that begins with an INTEGER and a SEQUENCE. In a certificate of version 1 those are
 * the serial number and an algorithm, which begins with an OID. In a request they are the version 0
 * and a name. */
static ecc99_status recognise_signed_body(ecc99_span *body)
{
    ecc99_span number, next;

    if (!ecc99_der_take(&number, body, ECC99_DER_INTEGER) ||
        ecc99_der_open(&next, body, ECC99_DER_SEQUENCE) == ECC99_ERR_ENCODING)
        return ECC99_ERR_NOT_A_KEY;
    return ecc99_der_next_is(&next, ECC99_DER_OID) ? ECC99_ERR_CERTIFICATE
                                                   : ECC99_ERR_CERTIFICATE_REQUEST;
}

ecc99_status ecc99_key_recognise(unsigned *form, const ecc99_span *contents)
{
    ecc99_span rest = {contents->at, contents->len}, first;

    *form = 0;
    if (ecc99_der_next_is(&rest, ECC99_DER_INTEGER)) {
        if (!ecc99_der_take_unsigned(&first, &rest))
            return ECC99_ERR_NOT_A_KEY;
        return recognise_versioned(form, &first, &rest);
    }
    if (ecc99_der_open(&first, &rest, ECC99_DER_SEQUENCE) == ECC99_ERR_ENCODING)
        return ECC99_ERR_NOT_A_KEY;

    /* The file begins with a nested SEQUENCE. In a certificate, that starts with a [0] version or
     * with a serial number; in a certificate request, with the INTEGER 0. If it starts with an OID,
     * it is an AlgorithmIdentifier, followed by an OCTET STRING in an encrypted key and by a BIT
     * STRING in a public key. */
    if (ecc99_der_next_is(&first, ECC99_DER_CONSTRUCTED_0))
        return ECC99_ERR_CERTIFICATE;
    if (!ecc99_der_next_is(&first, ECC99_DER_OID))
        return recognise_signed_body(&first);
    if (ecc99_der_next_is(&rest, ECC99_DER_OCTET_STRING))
        return ECC99_ERR_KEY_ENCRYPTED;
    return recognise_algorithm(form, &first);
}
