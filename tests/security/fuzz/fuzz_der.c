/* DER elements, DER signatures and hex against OpenSSL, and SubjectPublicKeyInfo against the DER
 * writer. Also recoverable signatures. Input: a curve, then the file. */
#include "fuzz.h"

#include <openssl/ec.h>
#include <openssl/err.h>

#include "formats/keys/spki_read.h"

#define ASN1_ERROR 0x80
#define ASN1_INDEFINITE 0x01

/* Whether the bytes begin with a whole element with a one-byte tag and the shortest length. */
static bool openssl_takes_element(span *contents, span bytes)
{
    long len;
    int tag, tag_class, kind;

    contents->bytes = bytes.bytes;
    kind = ASN1_get_object(&contents->bytes, &len, &tag, &tag_class, (long)bytes.len);
    contents->len = (size_t)len;
    return (kind & (ASN1_ERROR | ASN1_INDEFINITE)) == 0 &&
           contents->bytes - bytes.bytes + len == ASN1_object_size(0, (int)len, 0);
}

/* Walks through the file: into each constructed element, and over each other one. */
static void check_elements(span file)
{
    ecc99_span in = {file.bytes, file.len}, contents;

    while (in.len != 0 && (in.at[0] & V_ASN1_PRIMITIVE_TAG) != V_ASN1_PRIMITIVE_TAG) {
        span rest = span_of(in.at, in.len), expected;
        ecc99_status status = ecc99_der_open(&contents, &in, rest.bytes[0]);

        REQUIRE((status == ECC99_OK) == openssl_takes_element(&expected, rest));
        REQUIRE(in.at + in.len == rest.bytes + rest.len);
        REQUIRE(contents.at >= rest.bytes && contents.at + contents.len <= in.at);
        if (status != ECC99_OK) {
            REQUIRE(in.len == (status == ECC99_ERR_TRUNCATED ? 0 : rest.len));
            return;
        }
        REQUIRE(contents.at == expected.bytes && contents.len == expected.len);
        if (rest.bytes[0] & V_ASN1_CONSTRUCTED) {
            in.len += contents.len;
            in.at = contents.at;
        }
    }
}

/* The views of a SubjectPublicKeyInfo, written out again, must give the bytes that were read. */
static void check_spki(span file)
{
    ecc99_span in = {file.bytes, file.len};
    ecc99_writer again;
    ecc99_spki spki;
    size_t whole, field;

    if (!ecc99_take_spki(&spki, &in))
        return;
    ecc99_writer_start(&again, allocate(file.len), file.len);
    whole = ecc99_der_begin(&again, ECC99_DER_SEQUENCE);
    field = ecc99_der_begin(&again, ECC99_DER_SEQUENCE);
    ecc99_der_put(&again, ECC99_DER_OID, spki.algorithm.oid.at, spki.algorithm.oid.len);
    ecc99_put_bytes(&again, spki.algorithm.parameters.at, spki.algorithm.parameters.len);
    ecc99_der_end(&again, field);
    field = ecc99_der_begin(&again, ECC99_DER_BIT_STRING);
    ecc99_put_byte(&again, 0);
    ecc99_put_bytes(&again, spki.key.at, spki.key.len);
    ecc99_der_end(&again, field);
    ecc99_der_end(&again, whole);
    REQUIRE(spki.encoded.at == file.bytes && spki.encoded.len + in.len == file.len);
    REQUIRE(same_bytes(span_of(again.out, again.len), span_of(file.bytes, spki.encoded.len)));
}

/* Strict DER is what OpenSSL reads and then writes again unchanged. */
static ecc99_status openssl_signature(buffer *raw, span der, int width)
{
    const uint8_t *at = der.bytes;
    ECDSA_SIG *sig = d2i_ECDSA_SIG(NULL, &at, (long)der.len);
    uint8_t *again = NULL;
    int len = sig ? i2d_ECDSA_SIG(sig, &again) : 0;
    ecc99_status status = ECC99_OK;

    raw->len = 2 * (size_t)width;
    if (len <= 0 || !same_bytes(der, span_of(again, (size_t)len)))
        status = ECC99_ERR_SIGNATURE_ENCODING;
    else if (BN_bn2binpad(ECDSA_SIG_get0_r(sig), raw->bytes, width) < 0 ||
             BN_bn2binpad(ECDSA_SIG_get0_s(sig), raw->bytes + width, width) < 0)
        status = ECC99_ERR_SIGNATURE_RANGE;
    OPENSSL_free(again);
    ECDSA_SIG_free(sig);
    return status;
}

static void check_signature(span file, const ecc99_curve *curve)
{
    buffer raw, expected, der;
    ecc99_status status;

    SOIL(raw);
    status = ecc99_signature_from_der(OUT(raw), curve, IN(file));
    REQUIRE(status == openssl_signature(&expected, file, (int)ecc99_curve_order_size(curve)));
    if (status != ECC99_OK) {
        REQUIRE(IS_ZEROED(raw.bytes) && raw.len == 0);
        return;
    }
    REQUIRE(same_bytes(SPAN(raw), SPAN(expected)));
    REQUIRE_OK(ecc99_signature_to_der(OUT(der), curve, IN(raw)));
    REQUIRE(same_bytes(SPAN(der), file));
}

/* Any r || s has a DER form. */
static void check_raw_signature(span file, const ecc99_curve *curve)
{
    size_t width = ecc99_curve_order_size(curve);
    buffer raw, der, read_back;

    raw.len = 2 * width;
    take_bytes(IN(raw), &file);
    REQUIRE_OK(
        ecc99_signature_to_der(der.bytes, ECC99_MAX_DER_SIGNATURE_SIZE, &der.len, curve, IN(raw)));
    REQUIRE_OK(openssl_signature(&read_back, SPAN(der), (int)width));
    REQUIRE(same_bytes(SPAN(read_back), SPAN(raw)));
}

/* A signature is valid under any key that is recovered from it. */
static void check_recovery(span file, const ecc99_curve *curve)
{
#ifdef ECC99_WITH_ECDSA
    uint8_t digest[32];
    ecc99_public_key key;
    buffer sig;

    sig.len = 2 * ecc99_curve_order_size(curve) + 1;
    take_bytes(IN(sig), &file);
    take_bytes(digest, sizeof digest, &file);
    digest[0] ^= 1; /* so that an input which ends early has no digest of zeros */
    SOIL(key);
    if (ecc99_ecdsa_recover(&key, curve, digest, sizeof digest, IN(sig)) == ECC99_OK)
        REQUIRE_OK(ecc99_ecdsa_verify_digest(&key, digest, sizeof digest, sig.bytes, sig.len - 1));
    else
        REQUIRE(IS_ZEROED(key));
#endif
    (void)file;
    (void)curve;
}

static void check_hex(span text)
{
    size_t size = text.len / 2, len;
    uint8_t *bytes = memset(allocate(size), 0xa5, size);
    ecc99_status status = ecc99_hex_decode(bytes, size, &len, (const char *)text.bytes, text.len);
    bool is_hex = text.len % 2 == 0;

    for (size_t i = 0; is_hex && i < text.len; i++) {
        int digit = OPENSSL_hexchar2int(text.bytes[i]);

        is_hex = digit >= 0;
        REQUIRE(status != ECC99_OK ||
                digit == (i % 2 == 0 ? bytes[i / 2] >> 4 : bytes[i / 2] & 15));
    }
    REQUIRE(status == (is_hex ? ECC99_OK : ECC99_ERR_ENCODING));
    REQUIRE(is_hex ? len == size : len == 0 && is_all_zero(bytes, size));
}

void fuzz_der(span data)
{
    const ecc99_curve *curve = take_curve(&data);

    check_elements(data);
    check_spki(data);
    check_signature(data, curve);
    check_raw_signature(data, curve);
    check_recovery(data, curve);
    check_hex(data);
    ERR_clear_error();
}
