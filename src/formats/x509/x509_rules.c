/* The rules for one certificate of a path, and the purposes that the library names. */
#include "formats/x509/x509_rules.h"

#include "formats/x509/x509_signature.h"

#ifdef ECC99_WITH_X509

#define PURPOSE(name, oid, key_usage)                                                              \
    static const uint8_t name##_oid[] = ECC99_OID_##oid;                                           \
    const ecc99_x509_purpose ecc99_x509_##name = {{name##_oid, sizeof name##_oid - 1}, key_usage};

/* The key usages are those of RFC 5280 section 4.2.1.12. */
PURPOSE(code_signing, CODE_SIGNING, ECC99_X509_DIGITAL_SIGNATURE)
PURPOSE(client_auth, CLIENT_AUTH, ECC99_X509_DIGITAL_SIGNATURE | ECC99_X509_KEY_AGREEMENT)
PURPOSE(server_auth, SERVER_AUTH,
        ECC99_X509_DIGITAL_SIGNATURE | ECC99_X509_KEY_AGREEMENT | ECC99_X509_KEY_ENCIPHERMENT)

const ecc99_x509_purpose ecc99_x509_any_purpose = {{NULL, 0}, ECC99_X509_ANY_USAGE};

ecc99_status ecc99_x509_check_alone(const ecc99_x509_certificate *certificate,
                                    const ecc99_x509_policy *policy)
{
    if (!policy->has_no_clock && policy->time < certificate->not_before)
        return ECC99_ERR_CERT_NOT_YET_VALID;
    if (!policy->has_no_clock && policy->time > certificate->not_after)
        return ECC99_ERR_CERT_EXPIRED;
    if (certificate->has_constraints)
        return ECC99_ERR_CERT_CONSTRAINTS;
    return ecc99_x509_check_strength(&certificate->key);
}

/* anyExtendedKeyUsage does not count: a purpose must be granted by name. */
static int lists_purpose(const ecc99_x509_certificate *certificate,
                         const ecc99_x509_purpose *purpose)
{
    ecc99_span rest, oid;

    for (rest = certificate->purposes; ecc99_der_take(&oid, &rest, ECC99_DER_OID);) {
        if (ecc99_same_span(&oid, &purpose->oid))
            return 1;
    }
    return purpose->oid.len == 0;
}

ecc99_status ecc99_x509_check_leaf(const ecc99_x509_certificate *leaf,
                                   const ecc99_x509_purpose *purpose)
{
    if (!lists_purpose(leaf, purpose))
        return ECC99_ERR_CERT_PURPOSE;
    return (leaf->key_usage & purpose->key_usage) != 0 ? ECC99_OK : ECC99_ERR_CERT_KEY_USAGE;
}

ecc99_status ecc99_x509_check_issuer(const ecc99_x509_certificate *issuer, int is_trusted,
                                     size_t cas_below, const ecc99_x509_purpose *purpose)
{
    /* Version 1 has no extensions, so a root of that version cannot say that it is a CA. */
    int is_old_root = is_trusted && issuer->version == 1 && ecc99_x509_is_self_issued(issuer);

    if (!issuer->is_ca && !is_old_root)
        return ECC99_ERR_CERT_NOT_CA;
    if ((issuer->key_usage & ECC99_X509_KEY_CERT_SIGN) == 0)
        return ECC99_ERR_CERT_KEY_USAGE;
    if (issuer->has_path_length && cas_below > issuer->path_length)
        return ECC99_ERR_CERT_PATH_LENGTH;
    if (issuer->purposes.len != 0 && !lists_purpose(issuer, purpose))
        return ECC99_ERR_CERT_PURPOSE;
    return ECC99_OK;
}

/* The key identifiers are read too, but RFC 5280 forbids marking them critical. */
static int may_be_critical(const ecc99_x509_extension *extension)
{
    unsigned number = ecc99_oid_under(&extension->oid, ECC99_OID(EXTENSION_ARC));

    return number == ECC99_EXTENSION_BASIC_CONSTRAINTS || number == ECC99_EXTENSION_KEY_USAGE ||
           number == ECC99_EXTENSION_PURPOSES || number == ECC99_EXTENSION_ALT_NAMES;
}

ecc99_status ecc99_x509_ask_program(const ecc99_x509_certificate *certificate, size_t depth,
                                    const ecc99_x509_policy *policy)
{
    ecc99_x509_extension extension;
    ecc99_status status;

    extension.next = 0;
    while ((status = ecc99_x509_next_extension(&extension, &certificate->extensions)) == ECC99_OK) {
        if (extension.is_critical && !may_be_critical(&extension) &&
            (policy->handles_extension == NULL ||
             policy->handles_extension(policy->context, certificate, depth, &extension) != 1))
            return ECC99_ERR_CERT_EXTENSION;
    }
    if (status != ECC99_ERR_NO_MORE_ENTRIES)
        return status;
    return policy->check != NULL ? policy->check(policy->context, certificate, depth) : ECC99_OK;
}

#endif
