/* The parts of the X.509 parser that its files share. A take_ function consumes one element from
 * the front of in, and returns whether it is well formed. */
#ifndef ECC99_FORMATS_X509_X509_PARTS_H
#define ECC99_FORMATS_X509_X509_PARTS_H

#include "formats/encoding/oids.h"
#include "formats/keys/spki_read.h"

#include <ecc99/x509.h>

#define ECC99_DER_BOOLEAN 0x01
#define ECC99_DER_UTC_TIME 0x17
#define ECC99_DER_GENERALIZED_TIME 0x18
#define ECC99_DER_SET 0x31

/* Context-specific tags, [number] in ASN.1. */
#define ECC99_DER_IMPLICIT(number) (0x80 | (number))
#define ECC99_DER_EXPLICIT(number) (0xa0 | (number))

/* The last number of an extension's OID, under 2.5.29 (RFC 5280 section 4.2.1). */
typedef enum {
    ECC99_EXTENSION_KEY_ID = 14,
    ECC99_EXTENSION_KEY_USAGE = 15,
    ECC99_EXTENSION_ALT_NAMES = 17,
    ECC99_EXTENSION_BASIC_CONSTRAINTS = 19,
    ECC99_EXTENSION_NAME_CONSTRAINTS = 30,
    ECC99_EXTENSION_POLICY_MAPPINGS = 33,
    ECC99_EXTENSION_ISSUER_KEY_ID = 35,
    ECC99_EXTENSION_POLICY_CONSTRAINTS = 36,
    ECC99_EXTENSION_PURPOSES = 37,
    ECC99_EXTENSION_INHIBIT_ANY_POLICY = 54
} ecc99_extension_number;

/* Whether the parser decodes this extension into members of ecc99_x509_certificate. */
static inline int ecc99_x509_is_understood(unsigned number)
{
    return number == ECC99_EXTENSION_KEY_ID || number == ECC99_EXTENSION_KEY_USAGE ||
           number == ECC99_EXTENSION_ALT_NAMES || number == ECC99_EXTENSION_BASIC_CONSTRAINTS ||
           number == ECC99_EXTENSION_ISSUER_KEY_ID || number == ECC99_EXTENSION_PURPOSES;
}

static inline int ecc99_same_span(const ecc99_span *a, const ecc99_span *b)
{
    return ecc99_span_is(a, b->at, b->len);
}

static inline int ecc99_overlaps_span(const void *out, size_t size, const ecc99_span *view)
{
    return ecc99_overlap(out, size, view->at, view->len);
}

/* Takes a SEQUENCE, and gives it whole. */
int ecc99_x509_take_sequence(ecc99_span *element, ecc99_span *in);

/* Takes the next element of a list, or returns 0 at its end. If the element is damaged, it takes
 * all that is left, and parsing then names the fault. */
int ecc99_x509_take_item(ecc99_span *item, ecc99_span *list);

/* Opens the one element that in holds, which must have this tag. */
int ecc99_x509_open_only(ecc99_span *contents, const ecc99_span *in, uint8_t tag);

/* Takes an optional BOOLEAN whose default is FALSE. */
int ecc99_x509_take_flag(uint8_t *flag, ecc99_span *in);

int ecc99_x509_take_time(int64_t *time, ecc99_span *in);
int ecc99_x509_take_name(ecc99_span *name, ecc99_span *in);
int ecc99_x509_take_key(ecc99_span *key, ecc99_span *in);
int ecc99_x509_are_alt_names(const ecc99_span *alt_names);

/* A name without attributes is an empty SEQUENCE, which has two bytes. */
static inline int ecc99_x509_name_is_empty(const ecc99_span *name)
{
    return name->len <= 2;
}

/* Splits der into its signed parts, and points fields at the contents of the body. Fails as
 * ecc99_x509_parse does. */
ecc99_status ecc99_x509_open_signed(ecc99_x509_signed *outer, ecc99_span *fields,
                                    const uint8_t *der, size_t der_len);

/* Sets the members that come from certificate->extensions, which must be zero beforehand. Returns 0
 * if an extension is malformed, or if one that the library understands occurs twice. */
int ecc99_x509_read_extensions(ecc99_x509_certificate *certificate);

/* The number of days from the start of the year 0 to the start of this month. */
uint32_t ecc99_x509_days_before(unsigned year, unsigned month);

#define ECC99_SECONDS_BEFORE_1970 (INT64_C(719528) * 86400)

/* A day has 675 * 2^7 seconds. The count of days times 675 fits 32 bits up to the year 9999, so the
 * conversions need no 64-bit product or quotient, which would be a library call on small cores. */
#define ECC99_DAY_ODD_PART UINT32_C(675)
#define ECC99_DAY_SHIFT 7

#endif
