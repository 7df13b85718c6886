/* Reading keys from DER and PEM. */
#include "formats/keys/key_parts.h"

#include "formats/keys/little_endian_key.h"
#include "formats/keys/spki_write.h"
#include "keys/key_wipers.h"

/* The first step of both readers. They know the caller's curve, so a key that is too long for every
 * curve in the build is reported as being for the wrong curve. */
static ecc99_status parse_file(ecc99_parsed_key *parsed, const ecc99_curve *curve,
                               ecc99_algorithm algorithm, const uint8_t *file, size_t file_len)
{
    ecc99_status status;

    if (curve == NULL || algorithm == NULL || file == NULL)
        return ECC99_ERR_ARGUMENT;
    status = ecc99_key_parse(parsed, file, file_len);
    return status == ECC99_ERR_UNKNOWN_CURVE ? ECC99_ERR_WRONG_CURVE : status;
}

/* Checks that the file has the kind of key (ECC99_KEY_PRIVATE, or 0 for public), the curve and the
 * algorithm that the caller expects. */
static ecc99_status check_expected(const ecc99_key_parts *parts, unsigned kind,
                                   const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    if ((parts->form & ECC99_KEY_PRIVATE) != kind)
        return kind == ECC99_KEY_PRIVATE ? ECC99_ERR_KEY_IS_PUBLIC : ECC99_ERR_KEY_IS_PRIVATE;
    if (!ecc99_key_is_for_curve(parts, curve))
        return ECC99_ERR_WRONG_CURVE;
    if (parts->oid_arc != ecc99_key_oid_arc(algorithm) ||
        (ecc99_is_gost_form(parts->form) && !algorithm->has_gost_files) ||
        (ECC99_IS_BIGN_FORM(parts->form) && !algorithm->has_bign_files))
        return ECC99_ERR_WRONG_ALGORITHM;
    return ecc99_has_standard_file(curve, algorithm) ? ECC99_OK : ECC99_ERR_WRONG_ALGORITHM;
}

#if !ECC99_VERIFY_ONLY
static int encodes_key(const ecc99_span *encoded, const ecc99_public_key *key)
{
    uint8_t expected[ECC99_MAX_PUBLIC_KEY_SIZE];
    size_t len;

    if (ecc99_has_sec1_point(key->curve, key->algorithm))
        return ecc99_encodes_point(encoded, &key->point, key->curve);
    return ecc99_public_key_export(expected, sizeof expected, &len, key) == ECC99_OK &&
           ecc99_span_is(encoded, expected, len);
}

static ECC99_NOINLINE ecc99_status check_stored_public_keys(const ecc99_private_key *key,
                                                            const ecc99_key_parts *parts)
{
    ecc99_public_key derived;
    ecc99_status status = ecc99_public_key_derive(&derived, key);

    for (size_t i = 0; status == ECC99_OK && i < parts->point_count; i++) {
        if (ecc99_is_little_endian_form(parts->form)
                ? !ecc99_little_endian_encodes_point(&parts->points[i], &derived.point, key->curve)
                : !encodes_key(&parts->points[i], &derived))
            status = ECC99_ERR_KEY_MISMATCH;
    }
    return status;
}

static ecc99_status import_stored_secret(ecc99_private_key *key, const ecc99_curve *curve,
                                         ecc99_algorithm algorithm, const ecc99_key_parts *parts)
{
    if (ecc99_is_little_endian_form(parts->form))
        return ecc99_little_endian_import_secret(key, curve, algorithm, parts);
    if (parts->form & ECC99_KEY_RFC8410)
        return ecc99_private_key_import(key, curve, algorithm, parts->secret.at, parts->secret.len);
    return ecc99_import_secret(key, curve, algorithm, &parts->secret);
}

ecc99_status ecc99_private_key_read(ecc99_private_key *key, const ecc99_curve *curve,
                                    ecc99_algorithm algorithm, const uint8_t *file, size_t file_len)
{
    ecc99_private_key found; /* a temporary, because key may overlap the file */
    ecc99_parsed_key parsed;
    const ecc99_key_parts *parts = &parsed.parts;
    ecc99_status status;

    if (key == NULL)
        return ECC99_ERR_ARGUMENT;
    status = parse_file(&parsed, curve, algorithm, file, file_len);
    if (status == ECC99_OK)
        status = check_expected(parts, ECC99_KEY_PRIVATE, curve, algorithm);
    if (status == ECC99_OK)
        status = import_stored_secret(&found, curve, algorithm, parts);
    if (status == ECC99_OK && parts->point_count != 0)
        status = check_stored_public_keys(&found, parts);

    ecc99_wipe(&parsed, sizeof parsed);
    return ecc99_wipe_after_key_work(ecc99_deliver_private_key(key, &found, status));
}
#endif

ecc99_status ecc99_public_key_from_parts(ecc99_public_key *key, const ecc99_curve *curve,
                                         ecc99_algorithm algorithm, const ecc99_key_parts *parts)
{
    const ecc99_span *point = &parts->points[0];
    ecc99_status status = check_expected(parts, 0, curve, algorithm);

    if (status != ECC99_OK)
        return status;
    if (ecc99_is_little_endian_form(parts->form))
        return ecc99_little_endian_import_point(key, curve, algorithm, point);
    if (parts->form & ECC99_KEY_COMPRESSED)
        return ecc99_public_key_import_compressed(key, curve, algorithm, point->at, point->len);
    /* A SEC 1 point has an odd length. ecc99_public_key_import would also accept a bare x || y,
     * which has an even length and is not allowed in a key file. */
    if (ecc99_has_sec1_point(curve, algorithm) && point->len % 2 == 0)
        return ECC99_ERR_LENGTH;
    return ecc99_public_key_import(key, curve, algorithm, point->at, point->len);
}

ecc99_status ecc99_public_key_read(ecc99_public_key *key, const ecc99_curve *curve,
                                   ecc99_algorithm algorithm, const uint8_t *file, size_t file_len)
{
    ecc99_parsed_key parsed;
    ecc99_status status;

    if (key == NULL)
        return ECC99_ERR_ARGUMENT;
    status = parse_file(&parsed, curve, algorithm, file, file_len);
    if (status == ECC99_OK)
        status = ecc99_public_key_from_parts(key, curve, algorithm, &parsed.parts);

    ecc99_wipe(&parsed, sizeof parsed); /* the file may have been a private key */
    return ecc99_wipe_after_key_work(ecc99_zero_if_failed(key, sizeof *key, status));
}
