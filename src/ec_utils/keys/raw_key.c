#include "ec_utils/keys/raw_key.h"

#include "ec_utils/cli/messages.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/signing/schemes.h"
#include "formats/encoding/asn1.h"
#include "formats/encoding/oids.h"
#include "formats/generated/libecc_ids.h"
#include "formats/keys/little_endian_key.h"

#define BLS_COMPRESSED 0x80

/* The bytes that identify a key file begin within this many bytes of its start. */
#define LATEST_MARK 12

/* STB 34.101.45 writes a public key as little-endian x and y. The two byte orders cannot be
 * confused, since a point read in the wrong one is not on the curve. */
static bool import_bign_order(ecc99_public_key *key, const ecc99_curve *curve,
                              ecc99_algorithm algorithm, span raw)
{
    ecc99_span point = view_of_span(raw);

    return ECC99_ANY_BIGN && ecc99_has_bign_file(curve, algorithm) &&
           raw.len == 2 * ecc99_curve_field_size(curve) &&
           ecc99_little_endian_import_point(key, curve, algorithm, &point) == ECC99_OK;
}

ecc99_status import_raw_public(ecc99_public_key *key, const ecc99_curve *curve,
                               ecc99_algorithm algorithm, span raw)
{
    ecc99_status status = ecc99_public_key_import(key, curve, algorithm, raw.bytes, raw.len);
    ecc99_status compressed;

    if (status == ECC99_OK || import_bign_order(key, curve, algorithm, raw))
        return ECC99_OK;
    if (raw.len != 1 + ecc99_curve_field_size(curve))
        return status;
    compressed = ecc99_public_key_import_compressed(key, curve, algorithm, raw.bytes, raw.len);
    return compressed == ECC99_ERR_UNSUPPORTED ? status : compressed;
}

span raw_public_key(const ecc99_public_key *key)
{
    uint8_t *bytes = allocate(ECC99_MAX_PUBLIC_KEY_SIZE);
    size_t len;

    require(ecc99_public_key_export(bytes, ECC99_MAX_PUBLIC_KEY_SIZE, &len, key), "write the key");
    return span_of(bytes, len);
}

const ecc99_curve_info *curve_of_raw_point(span raw)
{
    for (size_t i = 0; ecc99_curve_at(i); i++) {
        ecc99_affine point;

        if (ecc99_affine_import(&point, raw.bytes, raw.len, ecc99_curve_at(i)->curve) == ECC99_OK)
            return ecc99_curve_at(i);
    }
    return NULL;
}

/* The tests below return 1 or 0 and do not branch on the bytes, which may be a secret. */
static uint32_t is_byte(span raw, size_t offset, uint32_t low, uint32_t high)
{
    return offset < raw.len ? is_within(raw.bytes[offset], low, high) : 0;
}

/* Whether mark begins at an offset of at most LATEST_MARK. A step of 2 finds it in UTF-16. */
static uint32_t has_mark(span raw, const char *mark, size_t step)
{
    uint32_t found = 0;

    for (size_t start = 0; start <= LATEST_MARK; start++) {
        uint32_t all = 1;

        for (size_t i = 0; mark[i] != '\0'; i++)
            all &= is_byte(raw, start + step * i, (uint8_t)mark[i], (uint8_t)mark[i]);
        found |= all;
    }
    return found;
}

static uint32_t begins_like_der(span raw)
{
    /* The outer SEQUENCE's length takes one to three bytes, so SEC1's version ends within the first
     * eight. */
    span sec1_start = span_of(raw.bytes, raw.len < 8 ? raw.len : 8);
    /* Six bytes only, because the shortest raw keys would end before the whole OID does. */
    const char *ec_oid_start = format_text("%.6s", "\x06\x07" ECC99_OID_EC_PUBLIC_KEY);

    return is_byte(raw, 0, DER_SEQUENCE, DER_SEQUENCE) &
           (has_mark(sec1_start, "\x02\x01\x01\x04", 1) | /* version 1, and the secret's tag */
            has_mark(raw, ec_oid_start, 1) |
            has_mark(raw, "\x30\x05\x06\x03" ECC99_OID_RFC8410_ARC, 1));
}

static uint32_t begins_like_padded_libecc(span raw)
{
    uint32_t all = is_byte(raw, 0, 1, 1) & is_byte(raw, 1, 1, ECC99_LIBECC_LAST_SCHEME) &
                   is_byte(raw, 2, 1, UINT8_MAX);

    for (size_t i = LIBECC_PREFIX_SIZE; i < LATEST_MARK; i++)
        all &= is_byte(raw, i, 0, 0);
    return all;
}

bool begins_like_key_file(span raw)
{
    return (has_mark(raw, "-----BEG", 1) | has_mark(raw, "-----BEG", 2) | begins_like_der(raw) |
            begins_like_padded_libecc(raw)) != 0;
}

bool has_libecc_prefix(const ecc99_curve_info *curve, span raw)
{
    uint32_t has_curve = 0;

    for (size_t i = 0; scheme_at(i); i++) {
        uint8_t id = ecc99_libecc_curve_id(curve->curve, scheme_at(i)->algorithm);

        if (id != 0 && ecc99_algorithm_suits(scheme_at(i)->algorithm, curve->curve))
            has_curve |= is_byte(raw, 2, id, id);
    }
    for (size_t i = 0; ecc99_curve_at(i); i++) {
        const ecc99_curve_info *other = ecc99_curve_at(i);

        if (other->libecc_id != 0 &&
            raw.len == LIBECC_PREFIX_SIZE + ecc99_curve_order_size(other->curve))
            has_curve |= is_byte(raw, 2, other->libecc_id, other->libecc_id);
    }
    return (is_byte(raw, 0, 0, 1) & is_byte(raw, 1, 1, ECC99_LIBECC_LAST_SCHEME) & has_curve) != 0;
}

/* To learn whether a size is right without touching what may be a secret, import that many zeros
 * and look at the status. */
static const uint8_t zeros[ECC99_MAX_PUBLIC_KEY_SIZE];

static bool fits(span raw, ecc99_status zeros_give)
{
    return zeros_give != ECC99_ERR_LENGTH && zeros_give != ECC99_ERR_UNSUPPORTED &&
           !is_plain_text(raw) && !begins_like_key_file(raw);
}

bool fits_raw_private(const ecc99_curve *curve, ecc99_algorithm algorithm, span raw)
{
    ecc99_private_key key;

    return raw.len <= sizeof zeros &&
           fits(raw, ecc99_private_key_import(&key, curve, algorithm, zeros, raw.len));
}

bool fits_raw_public(const ecc99_curve *curve, ecc99_algorithm algorithm, span raw)
{
    static const uint8_t bls_zeros[sizeof zeros] = {BLS_COMPRESSED};
    const uint8_t *probe =
        traits_of(ecc99_algorithm_describe(algorithm))->is_bls ? bls_zeros : zeros;
    ecc99_public_key key;

    return raw.len <= sizeof zeros &&
           fits(raw, import_raw_public(&key, curve, algorithm, span_of(probe, raw.len)));
}

bool is_raw_public(const ecc99_curve *curve, ecc99_algorithm algorithm, span raw)
{
    ecc99_public_key key;

    return fits_raw_public(curve, algorithm, raw) &&
           import_raw_public(&key, curve, algorithm, raw) == ECC99_OK;
}

bool fits_seed_and_public(const ecc99_curve *curve, ecc99_algorithm algorithm, span raw)
{
    return raw.len == 2 * SEED_SIZE && ecc99_curve_form(curve) == ECC99_EDWARDS &&
           ecc99_algorithm_curve(algorithm) == curve &&
           fits_raw_private(curve, algorithm, span_of(raw.bytes, SEED_SIZE));
}

static bool halves_agree(const ecc99_curve *curve, ecc99_algorithm algorithm, span raw)
{
    ecc99_private_key *secret = allocate(sizeof *secret);
    ecc99_public_key derived;

    return ecc99_private_key_import(secret, curve, algorithm, raw.bytes, SEED_SIZE) == ECC99_OK &&
           ecc99_public_key_derive(&derived, secret) == ECC99_OK &&
           same_bytes(raw_public_key(&derived), span_of(raw.bytes + SEED_SIZE, SEED_SIZE));
}

bool is_seed_and_public(span raw)
{
    for (size_t i = 0; raw.len == 2 * SEED_SIZE && scheme_at(i); i++) {
        ecc99_algorithm algorithm = scheme_at(i)->algorithm;
        const ecc99_curve *curve = ecc99_algorithm_curve(algorithm);

        if (curve && fits_seed_and_public(curve, algorithm, raw))
            return halves_agree(curve, algorithm, raw);
    }
    return false;
}

span point_in_der_string(span file)
{
    ecc99_span in = view_of_span(file), contents;
    bool is_bit_string = ecc99_der_next_is(&in, ECC99_DER_BIT_STRING);
    bool is_whole = (is_bit_string ? ecc99_der_take_bit_string(&contents, &in, ECC99_DER_BIT_STRING)
                                   : ecc99_der_take(&contents, &in, ECC99_DER_OCTET_STRING)) &&
                    in.len == 0;

    if (is_whole && (is_bit_string || curve_of_raw_point(span_of_view(contents))))
        return span_of_view(contents);
    return span_of(file.bytes, 0);
}
