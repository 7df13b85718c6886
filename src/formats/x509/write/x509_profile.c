/* The rules that a new certificate must meet. */
#include "formats/x509/write/x509_profile.h"

#include "curves/curve_internal.h"
#include "formats/keys/key_parts.h"
#include "formats/x509/x509_rules.h"
#include "formats/x509/x509_signature.h"

#ifdef ECC99_WITH_X509

#define MAX_SERIAL_SIZE 20 /* with its sign bit (RFC 5280 section 4.1.2.2) */

static ecc99_status check_pointers(const ecc99_x509_profile *profile, const void *out, size_t size)
{
    const ecc99_x509_certificate *issuer = profile->issuer;
    ecc99_status status = ecc99_x509_check_view(&profile->key, out, size);

    if (ecc99_overlap(out, size, issuer, sizeof *issuer) ||
        (issuer != NULL && ecc99_overlaps_span(out, size, &issuer->outer.encoded)))
        return ECC99_ERR_OVERLAP;
    if (status == ECC99_OK)
        status = ecc99_x509_check_view(&profile->serial, out, size);
    if (status == ECC99_OK)
        status = ecc99_x509_check_view(&profile->more_extensions, out, size);
    for (size_t i = 0; status == ECC99_OK && i < profile->purpose_count; i++) {
        if (profile->purposes == NULL || profile->purposes[i] == NULL)
            return ECC99_ERR_ARGUMENT;
        status = ecc99_x509_check_view(&profile->purposes[i]->oid, out, size);
        if (status == ECC99_OK && profile->purposes[i]->oid.len == 0)
            status = ECC99_ERR_CERT_PROFILE;
    }
    return status != ECC99_OK ? status : ecc99_x509_check_subject(&profile->subject, out, size);
}

static int is_serial(const ecc99_span *serial)
{
    ecc99_span number;

    number = *serial;
    ecc99_span_trim(&number);
    return number.len != 0 && number.len + (number.at[0] >= 0x80) <= MAX_SERIAL_SIZE;
}

static int is_period(int64_t not_before, int64_t not_after)
{
    return not_before >= ECC99_X509_START_OF_1950 && not_before <= not_after && not_after != 0 &&
           not_after <= ECC99_X509_NO_EXPIRY;
}

static int has_consistent_rights(const ecc99_x509_profile *profile)
{
    int signs_certificates = (profile->key_usage & ECC99_X509_KEY_CERT_SIGN) != 0;

    if ((profile->key_usage & (ECC99_X509_DECIPHER_ONLY - 1)) != 0 ||
        (profile->path_length != 0 && !profile->has_path_length))
        return 0;
    if (!profile->is_ca)
        return !profile->has_path_length && !signs_certificates;
    return profile->key_usage == 0 || signs_certificates;
}

static int are_other_extensions(const ecc99_span *extensions)
{
    ecc99_x509_extension extension;
    ecc99_status status;

    extension.next = 0;
    while ((status = ecc99_x509_next_extension(&extension, extensions)) == ECC99_OK) {
        if (ecc99_x509_is_understood(ecc99_oid_under(&extension.oid, ECC99_OID(EXTENSION_ARC))))
            return 0;
    }
    return status == ECC99_ERR_NO_MORE_ENTRIES;
}

/* The issuer's point may be compressed, so its bytes cannot simply be compared. */
static int is_key_of(const ecc99_x509_certificate *issuer, const ecc99_public_key *key)
{
    uint8_t bytes[ECC99_MAX_PUBLIC_KEY_SIZE];
    ecc99_span rest;
    ecc99_spki spki;
    size_t len;

    rest = issuer->key;
    if (!ecc99_take_spki(&spki, &rest) || !ecc99_x509_is_on_curve(&spki, key->curve))
        return 0;
    if (!ecc99_is_edwards(key->curve))
        return ecc99_encodes_point(&spki.key, &key->point, key->curve);
    return ecc99_public_key_export(bytes, sizeof bytes, &len, key) == ECC99_OK &&
           ecc99_span_is(&spki.key, bytes, len);
}

/* A new CA counts against the issuer's path length unless it is self-issued. A path length that is
 * used up would let the CA exist, but nothing that it signs would verify. */
static ecc99_status check_issuer(const ecc99_x509_profile *profile, const ecc99_x509_signer *signer)
{
    const ecc99_x509_certificate *issuer = profile->issuer;
    size_t cas = profile->is_ca && !ecc99_same_span(&profile->subject.name, &issuer->subject);
    ecc99_status status = ecc99_x509_check_issuer(issuer, 1, cas, &ecc99_x509_any_purpose);

    if (!is_key_of(issuer, signer->key))
        return ECC99_ERR_KEY_MISMATCH;
    for (size_t i = 0; status == ECC99_OK && i < profile->purpose_count; i++)
        status = ecc99_x509_check_issuer(issuer, 1, cas, profile->purposes[i]);
    return status != ECC99_OK ? status : ecc99_x509_check_strength(&profile->key);
}

ecc99_status ecc99_x509_check_profile(const ecc99_x509_profile *profile,
                                      const ecc99_x509_signer *signer, const void *out, size_t size)
{
    ecc99_status status;

    if (profile == NULL)
        return ECC99_ERR_ARGUMENT;
    if (ecc99_overlap(out, size, profile, sizeof *profile))
        return ECC99_ERR_OVERLAP;
    status = check_pointers(profile, out, size);
    if (status != ECC99_OK)
        return status;
    if (!is_serial(&profile->serial) || !is_period(profile->not_before, profile->not_after) ||
        !has_consistent_rights(profile) || !are_other_extensions(&profile->more_extensions) ||
        (profile->issuer == NULL && profile->key.len != 0))
        return ECC99_ERR_CERT_PROFILE;

    /* An issuer must have a name (RFC 5280 section 4.1.2.4). */
    if ((profile->is_ca || profile->issuer == NULL) &&
        ecc99_x509_name_is_empty(&profile->subject.name))
        return ECC99_ERR_CERT_NAME;
    return profile->issuer != NULL ? check_issuer(profile, signer) : ECC99_OK;
}

#endif
