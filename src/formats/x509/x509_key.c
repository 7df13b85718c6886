/* The keys in certificates: their strength, and importing them (RFC 5480, RFC 8410). */
#include "formats/keys/spki_write.h"
#include "formats/x509/x509_signature.h"

#include <ecc99/rsa.h>

#ifdef ECC99_WITH_X509

/* 224 bits, which like RSA-2048 give 112 bits of security. */
#define MIN_COORDINATE_SIZE 28

static ecc99_status check_rsa_strength(const ecc99_span *key)
{
    ecc99_span fields, n, e;

    if (!ecc99_x509_open_only(&fields, key, ECC99_DER_SEQUENCE) ||
        !ecc99_der_take_unsigned(&n, &fields) || !ecc99_der_take_unsigned(&e, &fields))
        return ECC99_ERR_CERT_KEY;
    if (n.len < ECC99_MIN_RSA_BITS / 8 || (n.len == ECC99_MIN_RSA_BITS / 8 && n.at[0] < 0x80))
        return ECC99_ERR_WEAK_KEY;
    return e.len > 1 || (e.len == 1 && e.at[0] > 1) ? ECC99_OK : ECC99_ERR_WEAK_KEY;
}

ecc99_status ecc99_x509_check_strength(const ecc99_span *key)
{
    ecc99_span rest;
    ecc99_spki spki;
    const ecc99_span *oid = &spki.algorithm.oid;
    unsigned number;

    rest = *key;
    if (!ecc99_take_spki(&spki, &rest) || rest.len != 0)
        return ECC99_ERR_CERT_KEY;
    if (ecc99_span_is(oid, ECC99_OID(RSA)) || ecc99_span_is(oid, ECC99_OID(RSA_PSS)))
        return check_rsa_strength(&spki.key);
    if (ecc99_span_is(oid, ECC99_OID(EC_PUBLIC_KEY))) {
        size_t coordinates = ecc99_x509_is_compressed(&spki.key) ? 1 : 2;

        /* Explicit parameters could describe a curve of any strength. */
        if (!ecc99_der_next_is(&spki.algorithm.parameters, ECC99_DER_OID))
            return ECC99_ERR_CERT_KEY;
        return spki.key.len > coordinates * MIN_COORDINATE_SIZE ? ECC99_OK : ECC99_ERR_WEAK_KEY;
    }
    number = ecc99_oid_under(oid, ECC99_OID(RFC8410_ARC));
    return number >= ECC99_FIRST_RFC8410 && number <= ECC99_LAST_RFC8410 ? ECC99_OK
                                                                         : ECC99_ERR_CERT_KEY;
}

int ecc99_x509_is_on_curve(const ecc99_spki *spki, const ecc99_curve *curve)
{
    const ecc99_algorithm_identifier *algorithm = &spki->algorithm;
    ecc99_span name;

    name = algorithm->oid;
    if (ecc99_is_weierstrass(curve)
            ? !ecc99_span_is(&algorithm->oid, ECC99_OID(EC_PUBLIC_KEY)) ||
                  !ecc99_x509_open_only(&name, &algorithm->parameters, ECC99_DER_OID)
            : algorithm->parameters.len != 0)
        return 0;
    return curve->oid_len != 0 && ecc99_span_is(&name, curve->oid, curve->oid_len);
}

static ecc99_status find_point(ecc99_span *point, const ecc99_curve *curve,
                               ecc99_algorithm algorithm, const ecc99_span *key)
{
    ecc99_span rest;
    ecc99_spki spki;

    rest = *key;
    if (!ecc99_take_spki(&spki, &rest) || rest.len != 0)
        return ECC99_ERR_ENCODING;
    if (!ecc99_x509_is_on_curve(&spki, curve))
        return ECC99_ERR_WRONG_CURVE;
    if (ecc99_key_oid_arc(algorithm) != 0 || !ecc99_has_standard_file(curve, algorithm))
        return ECC99_ERR_WRONG_ALGORITHM;
    *point = spki.key;
    if (!ecc99_is_weierstrass(curve))
        return ECC99_OK;
    if (ecc99_x509_is_compressed(point))
        return ECC99_ERR_CERT_KEY;
    /* ecc99_public_key_import would also take a bare x || y, which has an even length. */
    return point->len % 2 != 0 ? ECC99_OK : ECC99_ERR_LENGTH;
}

ecc99_status ecc99_x509_public_key(ecc99_public_key *key, const ecc99_curve *curve,
                                   ecc99_algorithm algorithm, const ecc99_span *spki)
{
    ecc99_status status = ECC99_ERR_ARGUMENT;
    ecc99_span point;

    if (key != NULL && curve != NULL && algorithm != NULL && spki != NULL && spki->at != NULL)
        status = find_point(&point, curve, algorithm, spki);
    if (status != ECC99_OK)
        return ecc99_fail(key, sizeof *key, status);
    return ecc99_public_key_import(key, curve, algorithm, point.at, point.len);
}

#endif
