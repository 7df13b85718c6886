/* The rules of RFC 5280 section 6.1 that concern one certificate of a path. Each function returns
 * the status that <ecc99/x509.h> lists for the first rule that is broken. */
#ifndef ECC99_FORMATS_X509_X509_RULES_H
#define ECC99_FORMATS_X509_X509_RULES_H

#include "formats/x509/x509_parts.h"

static inline int ecc99_x509_is_self_issued(const ecc99_x509_certificate *certificate)
{
    return ecc99_same_span(&certificate->issuer, &certificate->subject);
}

/* The rules for every certificate: its dates, its key's strength, and its constraints. */
ecc99_status ecc99_x509_check_alone(const ecc99_x509_certificate *certificate,
                                    const ecc99_x509_policy *policy);

ecc99_status ecc99_x509_check_leaf(const ecc99_x509_certificate *leaf,
                                   const ecc99_x509_purpose *purpose);

/* cas_below counts the certificates between the issuer and the leaf that are not self-issued. */
ecc99_status ecc99_x509_check_issuer(const ecc99_x509_certificate *issuer, int is_trusted,
                                     size_t cas_below, const ecc99_x509_purpose *purpose);

/* Critical extensions, and the policy's callbacks. */
ecc99_status ecc99_x509_ask_program(const ecc99_x509_certificate *certificate, size_t depth,
                                    const ecc99_x509_policy *policy);

#endif
