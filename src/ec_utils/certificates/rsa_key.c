#include "ec_utils/certificates/rsa_key.h"

#include "ec_utils/certificates/der_blocks.h"
#include "ec_utils/certificates/der_output.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/keys/key_errors.h"
#include "formats/encoding/oids.h"
#include "formats/keys/spki_read.h"

/* Steps into a SEQUENCE and over its first element, which in a private key is version 0. */
static bool open_private_key(ecc99_span *fields, ecc99_span in)
{
    ecc99_span version;

    return ecc99_der_take(fields, &in, ECC99_DER_SEQUENCE) &&
           ecc99_der_take_unsigned(&version, fields) && version.len == 0;
}

/* PKCS #1's private key begins with the modulus and the public exponent. PKCS #8 wraps it, after an
 * AlgorithmIdentifier. */
static ecc99_status read_public_half(ecc99_rsa_public_key *rsa, ecc99_span fields)
{
    ecc99_algorithm_identifier algorithm;
    ecc99_span wrapped, n, e;
    bool is_pss_only = false;
    ecc99_status status;

    if (ecc99_der_next_is(&fields, ECC99_DER_SEQUENCE)) {
        if (!ecc99_take_algorithm_identifier(&algorithm, &fields) ||
            !ecc99_der_take(&wrapped, &fields, ECC99_DER_OCTET_STRING) ||
            !open_private_key(&fields, wrapped))
            return ECC99_ERR_ENCODING;
        if (!ecc99_has_no_parameters(&algorithm))
            return ECC99_ERR_KEY_TYPE;
        is_pss_only = ecc99_span_is(&algorithm.oid, ECC99_OID(RSA_PSS));
    }
    if (!ecc99_der_take_unsigned(&n, &fields) || !ecc99_der_take_unsigned(&e, &fields))
        return ECC99_ERR_ENCODING;
    status = RSA_CALL(ecc99_rsa_public_key_import(rsa, n.at, n.len, e.at, e.len));
    rsa->is_pss_only = is_pss_only;
    return status;
}

void parse_rsa_key(key *result, span file, const key_request *request)
{
    static const char *const labels[] = {"PUBLIC KEY", "RSA PUBLIC KEY", "PRIVATE KEY",
                                         "RSA PRIVATE KEY", NULL};
    ecc99_rsa_public_key *rsa = allocate(sizeof *rsa);
    span block;
    ecc99_span der = view_of_span(file), fields;
    bool is_private;
    ecc99_status status;

    if (!request->takes_rsa)
        require_key(ECC99_ERR_KEY_RSA, result->name);
    if (request->curve || request->scheme)
        fail("%s is an RSA key, so --curve and --scheme do not apply", result->name);
    block = der_of_blocks(result->name, file, labels, fail);
    if (block.len != 0)
        der = view_of_span(block);
    is_private = open_private_key(&fields, der);
    status = is_private ? read_public_half(rsa, fields)
                        : RSA_CALL(ecc99_rsa_public_key_read(rsa, der.at, der.len));
    if (status == ECC99_ERR_UNSUPPORTED)
        fail("%s is an RSA key, and this build lacks RSA", result->name);
    if (status == ECC99_ERR_WEAK_KEY || status == ECC99_ERR_KEY_TOO_LARGE)
        fail("%s is an RSA key that cannot be used: the modulus must be odd and have %d to %d "
             "bits, and the exponent must be odd, above 1 and below 2^32",
             result->name, ECC99_MIN_RSA_BITS, ECC99_MAX_RSA_BITS);
    require_key(status, result->name);
    result->rsa = rsa;
    result->is_rsa_private = is_private;
    result->form = format_text("RSA %s key, %s", is_private ? "private" : "public",
                               block.len != 0 ? "PEM" : "DER");
}

const char *rsa_key_text(const ecc99_rsa_public_key *rsa)
{
    size_t bits = 8 * rsa->modulus_len;

    for (unsigned bit = 0x80; bit > rsa->modulus[0]; bit >>= 1)
        bits--;
    return format_text("RSA-%zu", bits);
}

span rsa_key_der(const ecc99_rsa_public_key *rsa, ecc99_rsa_key_form form)
{
    uint8_t *der = allocate(ECC99_MAX_RSA_KEY_FILE_SIZE);
    size_t len = 0;

    require(RSA_CALL(ecc99_rsa_public_key_write(der, ECC99_MAX_RSA_KEY_FILE_SIZE, &len, rsa, form)),
            "encode the RSA key");
    return span_of(der, len);
}

void rsa_key_save(const char *path, const ecc99_rsa_public_key *rsa, const arguments *args)
{
    static const option for_curves[] = {OPT_COMPRESSED, OPT_NAME};

    for (size_t i = 0; i < COUNT_OF(for_curves); i++)
        option_only_for(args, for_curves[i], false, "elliptic-curve keys");
    der_save(path, rsa_key_der(rsa, ECC99_RSA_KEY_SPKI), "PUBLIC KEY", args);
}
