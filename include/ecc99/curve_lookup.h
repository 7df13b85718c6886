/* Finding curves at run time. Any of these calls links every configured curve. */
#ifndef ECC99_CURVE_LOOKUP_H
#define ECC99_CURVE_LOOKUP_H

#include <ecc99/curve.h>

ECC99_BEGIN_DECLS

#define ECC99_CURVE_WEAK 1u      /* under 112 bits of security */
#define ECC99_CURVE_TEST_ONLY 2u /* a standard's example, not meant for real keys */

/* A constant record, as the calls below return it. */
typedef struct {
    const ecc99_curve *curve;
    const char *name;
    const char *aliases; /* separated by spaces; may be empty */
    const uint8_t *oid;  /* the DER contents, without tag and length; null if there is none */
    uint8_t oid_len;
    uint8_t libecc_id; /* 0 if there is none */
    uint8_t flags;     /* ECC99_CURVE_WEAK, ECC99_CURVE_TEST_ONLY, both or 0 */
} ecc99_curve_info;

/* Each returns null if the build has no such curve. Indices run from 0 without gaps. Names ignore
 * case, '-' and '_'. */
const ecc99_curve_info *ecc99_curve_at(size_t index);
const ecc99_curve_info *ecc99_curve_describe(const ecc99_curve *curve);
const ecc99_curve_info *ecc99_curve_by_name(const char *name);
const ecc99_curve_info *ecc99_curve_by_oid(const uint8_t *oid, size_t oid_len);
const ecc99_curve_info *ecc99_curve_by_libecc_id(unsigned id);

/* The curve itself, as other calls take it, or null if the build has none of that name. The calls
 * above return a record about a curve, which must never be passed in its place. */
const ecc99_curve *ecc99_curve_named(const char *name);

ECC99_END_DECLS

#endif
