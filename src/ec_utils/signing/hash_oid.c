#include "ec_utils/signing/hash_oid.h"

#include <string.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/files/wiped_memory.h"
#include "formats/encoding/asn1.h"

typedef struct {
    const char *hash, *dotted;
} hash_oid;

#include "ec_utils/signing/generated/hash_oid_table.h"

/* Writes a number in base 128. Every digit but the last has its top bit set. */
static void put_arc(ecc99_writer *writer, uint32_t arc)
{
    for (unsigned shift = 28; shift != 0; shift -= 7) {
        if (arc >> shift != 0)
            ecc99_put_byte(writer, (uint8_t)(arc >> shift | 0x80));
    }
    ecc99_put_byte(writer, arc & 0x7f);
}

/* The first two numbers share one arc (X.690 section 8.19). */
static bool put_dotted(ecc99_writer *writer, const char *text)
{
    uint32_t first, arc;

    if (!scan_number(&first, &text, 10, 2) || *text++ != '.' ||
        !scan_number(&arc, &text, 10, first < 2 ? 39 : UINT32_MAX - 80))
        return false;
    put_arc(writer, 40 * first + arc);
    while (*text != '\0') {
        if (*text++ != '.' || !scan_number(&arc, &text, 10, UINT32_MAX))
            return false;
        put_arc(writer, arc);
    }
    return true;
}

span dotted_oid(const char *text)
{
    uint8_t *bytes = allocate(strlen(text) + 1); /* no number takes more bytes than digits */
    ecc99_writer writer;

    ecc99_writer_start(&writer, bytes, strlen(text));
    return put_dotted(&writer, text) ? span_of(bytes, writer.len) : span_of(bytes, 0);
}

span typed_oid_context(const scheme *which, const char *dotted)
{
    size_t room = ecc99_algorithm_max_context(which->algorithm), len;
    uint8_t *der = allocate(room);
    span contents = dotted_oid(dotted);
    ecc99_writer writer;

    if (contents.len == 0)
        fail("%s's context is the hash's OID in dotted form, with numbers below 2^32, and not "
             "'%s'; leave it out to use the hash's own",
             which->name, dotted);
    ecc99_writer_start(&writer, der, room);
    ecc99_der_put(&writer, ECC99_DER_OID, contents.bytes, contents.len);
    if (ecc99_writer_finish(&len, &writer) != ECC99_OK)
        fail("the OID takes more than %zu bytes in DER, which is %s's limit", room, which->name);
    return span_of(der, len);
}

span own_oid_context(const scheme *which, const ecc99_hash_info *hash)
{
    for (size_t i = 0; i < COUNT_OF(hash_oids); i++) {
        if (strcmp(hash_oids[i].hash, hash->name) == 0)
            return typed_oid_context(which, hash_oids[i].dotted);
    }
    fail("%s signs its hash's OID, and none is known for %s; give one in dotted form, as --context "
         "or as libecc's ADATA",
         which->name, hash->name);
}
