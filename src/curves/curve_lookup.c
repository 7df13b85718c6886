/* Finding curves at run time. */
#include "words/words.h"

#include <ecc99/curve_lookup.h>

#include "curves/generated/curve_table.h"

#define LOOKUP(name) ecc99_curve_##name
#define TABLE curve_table
#define OBJECT const ecc99_curve *
#define KIND curve
#define BY_LIBECC_ID 1
#include "words/lookup.h"

const ecc99_curve_info *ecc99_curve_by_oid(const uint8_t *oid, size_t oid_len)
{
    for (record *row = TABLE; oid != NULL && row != END; row++)
        if (row->oid != NULL && row->oid_len == oid_len && ecc99_equal(row->oid, oid, oid_len))
            return row;
    return NULL;
}
