/* Joining a body and its signature. */
#include "formats/x509/write/x509_writing.h"

#include <ecc99/der.h>
#include <ecc99/sign.h>

#ifdef ECC99_WITH_X509

#define SHORTEST_HEADER 2
#define LONGEST_HEADER 4

/* What follows the body: the signature's AlgorithmIdentifier, and its BIT STRING. */
typedef struct {
    uint8_t bytes[ECC99_MAX_X509_OVERHEAD];
    size_t algorithm_len, len;
} ending;

/* The signature is verified from a copy, so that what is written is what was verified. */
static ecc99_status write_ending(ending *end, const ecc99_x509_signer *signer,
                                 const ecc99_span *body, const uint8_t *sig, size_t sig_len)
{
    uint8_t copy[ECC99_MAX_DER_SIGNATURE_SIZE];
    ecc99_sig_params params = {NULL, NULL, 0};
    ecc99_writer writer;
    ecc99_status status;
    size_t bits;

    if (sig_len > sizeof copy)
        return ECC99_ERR_LENGTH;
    ecc99_copy(copy, sig, sig_len);
    params.hash = signer->hash;
    status = ecc99_verify(signer->key, &params, body->at, body->len, copy, sig_len);
    if (status == ECC99_OK && ecc99_x509_signs_with_ecdsa(signer))
        status =
            ecc99_signature_to_der(copy, sizeof copy, &sig_len, signer->key->curve, copy, sig_len);
    if (status != ECC99_OK)
        return status;

    ecc99_writer_start(&writer, end->bytes, sizeof end->bytes);
    ecc99_x509_put_algorithm(&writer, signer);
    end->algorithm_len = writer.len;
    bits = ecc99_der_begin(&writer, ECC99_DER_BIT_STRING);
    ecc99_put_byte(&writer, 0); /* no unused bits */
    ecc99_put_bytes(&writer, copy, sig_len);
    ecc99_der_end(&writer, bits);
    return ecc99_writer_finish(&end->len, &writer);
}

/* A certificate's body states the algorithm too, after its version and serial number. A request's
 * body begins with an INTEGER instead. */
static ecc99_status check_body(const ecc99_span *body, const ending *end)
{
    ecc99_span fields, field;

    if (!ecc99_x509_open_only(&fields, body, ECC99_DER_SEQUENCE))
        return ECC99_ERR_CERT_MALFORMED;
    if (ecc99_der_next_is(&fields, ECC99_DER_INTEGER))
        return ECC99_OK;
    if (!ecc99_der_take(&field, &fields, ECC99_DER_EXPLICIT(0)) ||
        !ecc99_der_take(&field, &fields, ECC99_DER_INTEGER) ||
        !ecc99_x509_take_sequence(&field, &fields))
        return ECC99_ERR_CERT_MALFORMED;
    return ecc99_span_is(&field, end->bytes, end->algorithm_len) ? ECC99_OK
                                                                 : ECC99_ERR_WRONG_ALGORITHM;
}

ecc99_status ecc99_x509_write_signed(uint8_t *out, size_t out_size, size_t *out_len,
                                     const ecc99_x509_signer *signer, const uint8_t *body,
                                     size_t body_len, const uint8_t *sig, size_t sig_len)
{
    const ecc99_span view = {body, body_len};
    ecc99_status status = out != NULL && out_len != NULL && body != NULL && sig != NULL
                              ? ecc99_x509_check_signer(signer, NULL, 0)
                              : ECC99_ERR_ARGUMENT;
    ecc99_writer writer;
    ending end;
    size_t start;

    if (status == ECC99_OK)
        status = write_ending(&end, signer, &view, sig, sig_len);
    if (status == ECC99_OK)
        status = check_body(&view, &end);
    if (status == ECC99_OK && body_len > ECC99_X509_LONGEST_OUTPUT - LONGEST_HEADER - end.len)
        status = ECC99_ERR_LENGTH;
    if (status == ECC99_OK && ecc99_der_size(body_len + end.len) > out_size)
        status = ECC99_ERR_BUFFER;
    if (status != ECC99_OK)
        return ecc99_fail_output(out, out_size, out_len, status);

    /* The body may lie anywhere in out, so it is moved before anything else is written. Its place
     * is behind the header that ecc99_der_begin writes. */
    ecc99_move(out + SHORTEST_HEADER, body, body_len);
    ecc99_wipe(out + SHORTEST_HEADER + body_len, out_size - SHORTEST_HEADER - body_len);
    ecc99_writer_start(&writer, out, out_size);
    start = ecc99_der_begin(&writer, ECC99_DER_SEQUENCE);
    writer.len += body_len;
    ecc99_put_bytes(&writer, end.bytes, end.len);
    ecc99_der_end(&writer, start);
    return ecc99_writer_finish(out_len, &writer);
}

#endif
