/* Writing keys as DER and PEM. */
#include "formats/keys/spki_write.h"

#include "formats/encoding/pem.h"
#include "formats/keys/little_endian_key.h"
#include "keys/key_wipers.h"

#include <ecc99/key_file.h>

#define PUBLIC_FORMS (ECC99_KEY_PEM | ECC99_KEY_COMPRESSED)
#define PRIVATE_FORMS (PUBLIC_FORMS | ECC99_KEY_SEC1)

/* A key file while it is being assembled. It holds the secret, so wipe it after use. */
typedef struct {
    const ecc99_public_key *key;
    ecc99_curve_writer put_curve;
    unsigned form;
    ecc99_span secret, point;
    ecc99_writer der;
    uint8_t secret_bytes[ECC99_MAX_PRIVATE_KEY_SIZE], point_bytes[ECC99_MAX_PUBLIC_KEY_SIZE];
    uint8_t der_bytes[ECC99_MAX_WRITTEN_DER_SIZE];
} key_draft;

/* Encodes the public key for the file. On a Weierstrass curve that is a SEC 1 point, even for
 * BIP-340, whose raw public key is only the x coordinate. */
static ecc99_status encode_point(key_draft *draft, const ecc99_public_key *key, unsigned form)
{
    uint8_t *bytes = draft->point_bytes;
    size_t size = sizeof draft->point_bytes, *len = &draft->point.len;

    if (form & ECC99_KEY_COMPRESSED)
        return ecc99_public_key_export_compressed(bytes, size, len, key);
    if (ecc99_has_sec1_point(key->curve, key->algorithm))
        return ecc99_affine_export(bytes, size, len, &key->point, key->curve);
    return ecc99_public_key_export(bytes, size, len, key);
}

static ecc99_status start_draft(key_draft *draft, const ecc99_public_key *key, unsigned form,
                                unsigned allowed_forms)
{
    ecc99_status status;

    if (key == NULL)
        return ECC99_ERR_ARGUMENT;
    if (key->algorithm == NULL)
        return ECC99_ERR_WRONG_ALGORITHM;
    if (!ecc99_has_sec1_point(key->curve, key->algorithm))
        allowed_forms = ECC99_KEY_PEM;
    if (ecc99_has_gost_file(key->curve, key->algorithm)) {
        form |= ECC99_KEY_GOST;
        allowed_forms = ECC99_KEY_PEM | ECC99_KEY_GOST |
                        (ecc99_is_gost_2001_curve(key->curve) ? ECC99_KEY_GOST_2001 : 0);
    }
    if (ecc99_has_bign_file(key->curve, key->algorithm)) {
        form |= ECC99_KEY_BIGN;
        allowed_forms = ECC99_KEY_PEM | ECC99_KEY_BIGN;
    }
    if ((form & ~allowed_forms) != 0 || !ecc99_has_standard_file(key->curve, key->algorithm))
        return ECC99_ERR_UNSUPPORTED;
    status = encode_point(draft, key, form);
    if (status != ECC99_OK)
        return status;
    draft->key = key;
    draft->put_curve = key->curve->oid_len != 0 ? ecc99_put_curve_name : ecc99_put_curve_numbers;
    draft->form = form;
    draft->point.at = draft->point_bytes;
    draft->secret.at = draft->secret_bytes;
    ecc99_writer_start(&draft->der, draft->der_bytes, sizeof draft->der_bytes);
    return ECC99_OK;
}

ECC99_NOINLINE ecc99_status ecc99_deliver_key_file(uint8_t *file, size_t file_size,
                                                   size_t *file_len, ecc99_writer *der,
                                                   const char *label)
{
    ecc99_writer writer;
    size_t der_len;
    ecc99_status status = ecc99_writer_finish(&der_len, der);

    if (ecc99_clear_output(file, file_size, file_len) != ECC99_OK)
        return ECC99_ERR_ARGUMENT;
    if (status != ECC99_OK)
        return status;
    ecc99_writer_start(&writer, file, file_size);
    if (label != NULL)
        ecc99_pem_put(&writer, label, der->out, der_len);
    else
        ecc99_put_bytes(&writer, der->out, der_len);
    return ecc99_writer_finish(file_len, &writer);
}

/* The draft now holds all that is needed from the key, so file may overlap the key. */
static ECC99_INLINE ecc99_status finish_draft(uint8_t *file, size_t file_size, size_t *file_len,
                                              key_draft *draft, const char *label)
{
    return ecc99_deliver_key_file(file, file_size, file_len, &draft->der,
                                  draft->form & ECC99_KEY_PEM ? label : NULL);
}

#if !ECC99_VERIFY_ONLY
/* ECPrivateKey (RFC 5915). The curve is left out when the key is wrapped in PKCS#8, which already
 * states it. */
static void put_sec1(key_draft *draft)
{
    static const uint8_t version = 1;
    ecc99_writer *der = &draft->der;
    size_t start = ecc99_der_begin(der, ECC99_DER_SEQUENCE), field;

    ecc99_der_put_unsigned(der, &version, 1);
    ecc99_der_put(der, ECC99_DER_OCTET_STRING, draft->secret.at, draft->secret.len);
    if (draft->form & ECC99_KEY_SEC1) {
        field = ecc99_der_begin(der, ECC99_DER_CONSTRUCTED_0);
        draft->put_curve(der, draft->key->curve);
        ecc99_der_end(der, field);
    }
    field = ecc99_der_begin(der, ECC99_DER_CONSTRUCTED_1);
    ecc99_put_point(der, &draft->point);
    ecc99_der_end(der, field);
    ecc99_der_end(der, start);
}

static void put_algorithm_and_secret(key_draft *draft)
{
    ecc99_writer *der = &draft->der;
    size_t wrapped;

    ecc99_put_key_algorithm(der, draft->key, draft->put_curve);
    wrapped = ecc99_der_begin(der, ECC99_DER_OCTET_STRING);
    if (ecc99_is_weierstrass(draft->key->curve))
        put_sec1(draft);
    else
        ecc99_der_put(der, ECC99_DER_OCTET_STRING, draft->secret.at, draft->secret.len);
    ecc99_der_end(der, wrapped);
}

/* PrivateKeyInfo (RFC 5958, version 0). */
static void put_pkcs8(key_draft *draft)
{
    static const uint8_t version = 0;
    ecc99_writer *der = &draft->der;
    size_t start = ecc99_der_begin(der, ECC99_DER_SEQUENCE);

    ecc99_der_put_unsigned(der, &version, 1);
    if (ecc99_is_gost_form(draft->form)) {
        ecc99_gost_put_algorithm(der, draft->key->curve, draft->form);
        ecc99_little_endian_put_secret(der, &draft->secret);
    } else if (ECC99_IS_BIGN_FORM(draft->form)) {
        ecc99_bign_put_algorithm(der, draft->key->curve);
        ecc99_little_endian_put_secret(der, &draft->secret);
    } else {
        put_algorithm_and_secret(draft);
    }
    ecc99_der_end(der, start);
}

ecc99_status ecc99_private_key_write(uint8_t *file, size_t file_size, size_t *file_len,
                                     const ecc99_private_key *key, unsigned form)
{
    ecc99_public_key public_key;
    key_draft draft;
    ecc99_status status = ecc99_public_key_derive(&public_key, key);

    if (status == ECC99_OK)
        status = start_draft(&draft, &public_key, form, PRIVATE_FORMS);
    if (status == ECC99_OK)
        status = ecc99_private_key_export(draft.secret_bytes, sizeof draft.secret_bytes,
                                          &draft.secret.len, key);
    if (status != ECC99_OK)
        return ecc99_fail_output(file, file_size, file_len, status);

    if (form & ECC99_KEY_SEC1)
        put_sec1(&draft);
    else
        put_pkcs8(&draft);
    status = finish_draft(file, file_size, file_len, &draft,
                          form & ECC99_KEY_SEC1 ? "EC PRIVATE KEY" : "PRIVATE KEY");
    ecc99_wipe(&draft, sizeof draft);
    ecc99_wipe(&public_key, sizeof public_key);
    return ecc99_wipe_after_key_work(status);
}
#endif

ecc99_status ecc99_public_key_write(uint8_t *file, size_t file_size, size_t *file_len,
                                    const ecc99_public_key *key, unsigned form)
{
    key_draft draft;
    ecc99_status status = start_draft(&draft, key, form, PUBLIC_FORMS);

    if (status != ECC99_OK)
        return ecc99_fail_output(file, file_size, file_len, status);
    if (ecc99_is_gost_form(draft.form))
        ecc99_gost_put_spki(&draft.der, key->curve, form, &draft.point);
    else if (ECC99_IS_BIGN_FORM(draft.form))
        ecc99_bign_put_spki(&draft.der, key->curve, &draft.point);
    else
        ecc99_put_spki(&draft.der, key, draft.put_curve, &draft.point);
    return finish_draft(file, file_size, file_len, &draft, "PUBLIC KEY");
}
