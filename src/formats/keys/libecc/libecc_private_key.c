/* libecc's private key file: the three-byte prefix, then the secret with any number of leading
 * zeros. */
#include "formats/keys/libecc/libecc_key.h"

#include "formats/keys/key_parts.h"
#include "keys/key_wipers.h"

#if !ECC99_VERIFY_ONLY

#if ECC99_MAX_EDDSA_SIZE != 0
static ecc99_status import_expanded(ecc99_private_key *key, const ecc99_curve *curve,
                                    ecc99_algorithm algorithm, ecc99_span *secret)
{
    size_t width = 2 * ecc99_eddsa_size(curve);
    ecc99_private_key found; /* a temporary, because key may overlap the secret */
    ecc99_status status;

    if (secret->len < width)
        return ECC99_ERR_TRUNCATED;
    if (!ecc99_drop_padding(secret, width))
        return ECC99_ERR_ENCODING;
    ecc99_wipe(&found, sizeof found);
    found.curve = curve;
    found.algorithm = algorithm;
    status = ecc99_eddsa_set_expanded(&found, secret->at);
    if (status == ECC99_OK)
        status = ecc99_private_key_complete(&found);
    return ecc99_deliver_private_key(key, &found, status);
}
#endif

static ecc99_status import_any(ecc99_private_key *key, const ecc99_curve *curve,
                               ecc99_algorithm algorithm, ecc99_span *secret)
{
#if ECC99_MAX_EDDSA_SIZE != 0
    if (ecc99_libecc_has_eddsa_form(algorithm))
        return ecc99_wipe_after_key_work(import_expanded(key, curve, algorithm, secret));
#endif
    if (secret->len < ecc99_curve_order_size(curve))
        return ECC99_ERR_TRUNCATED;
    return ecc99_import_secret(key, curve, algorithm, secret);
}

ecc99_status ecc99_private_key_read_libecc(ecc99_private_key *key, const ecc99_curve *curve,
                                           ecc99_algorithm algorithm, uint8_t algorithm_id,
                                           const uint8_t *file, size_t file_len)
{
    ecc99_span secret;
    ecc99_status status;

    if (key == NULL)
        return ECC99_ERR_ARGUMENT;
    status = ecc99_libecc_take_prefix(&secret, ECC99_LIBECC_PRIVATE, curve, algorithm, algorithm_id,
                                      file, file_len);
    if (status == ECC99_OK)
        status = import_any(key, curve, algorithm, &secret);
    return ecc99_zero_if_failed(key, sizeof *key, status);
}

static void put_secret(ecc99_writer *writer, const ecc99_private_key *key)
{
    uint8_t number[ECC99_MAX_CURVE_SIZE];

#if ECC99_MAX_EDDSA_SIZE != 0
    if (ecc99_libecc_has_eddsa_form(key->algorithm)) {
        ecc99_put_bytes(writer, key->expanded, 2 * ecc99_eddsa_size(key->curve));
        return;
    }
#endif
    ecc99_scalar_encode(number, &key->scalar, key->curve);
    ecc99_put_bytes(writer, number, ecc99_curve_order_size(key->curve));
    ecc99_wipe(number, sizeof number);
}

ecc99_status ecc99_private_key_write_libecc(uint8_t *file, size_t file_size, size_t *file_len,
                                            const ecc99_private_key *key, uint8_t algorithm_id)
{
    uint8_t bytes[ECC99_LIBECC_PREFIX_SIZE + 2 * ECC99_MAX_PRIVATE_KEY_SIZE];
    ecc99_writer writer;
    ecc99_status status;

    if (key == NULL)
        return ecc99_fail_output(file, file_size, file_len, ECC99_ERR_ARGUMENT);
    ecc99_writer_start(&writer, bytes, sizeof bytes);
    status = ecc99_libecc_put_prefix(&writer, ECC99_LIBECC_PRIVATE, key->curve, key->algorithm,
                                     algorithm_id);
    if (status == ECC99_OK)
        put_secret(&writer, key);
    return ecc99_wipe_after_key_work(
        ecc99_deliver(file, file_size, file_len, bytes, writer.len, status));
}

#endif
