/* Decrypting a key file (RFC 8018 section 6.2.2). */
#include "formats/encoding/pem.h"
#include "formats/keys/key_parts.h"
#include "formats/passwords/pbes2.h"
#include "keys/key_wipers.h"

#if !ECC99_VERIFY_ONLY

#ifdef ECC99_WITH_AES
#define HAS_AES 1
#else
#define HAS_AES 0
#endif

/* For a PEM file, fields points into der. */
typedef struct {
    ecc99_pbes2 fields;
    uint8_t der[ECC99_MAX_KEY_DER_SIZE + ECC99_PBES2_OVERHEAD];
} encrypted_key;

const ecc99_hash *ecc99_pbes2_hash(const ecc99_pbes2 *fields)
{
    static const struct {
        uint8_t hmac_arc;
        const ecc99_hash *hash;
    } rows[] = {
#ifdef ECC99_WITH_SHA1
        {ECC99_HMAC_SHA1_ARC, &ecc99_sha1},
#endif
#ifdef ECC99_WITH_SHA224
        {ECC99_HMAC_SHA224_ARC, &ecc99_sha224},
#endif
#ifdef ECC99_WITH_SHA256
        {ECC99_HMAC_SHA256_ARC, &ecc99_sha256},
        {0, &ecc99_sha256}, /* scrypt */
#endif
#ifdef ECC99_WITH_SHA384
        {ECC99_HMAC_SHA384_ARC, &ecc99_sha384},
#endif
#ifdef ECC99_WITH_SHA512
        {ECC99_HMAC_SHA512_ARC, &ecc99_sha512},
#endif
#ifdef ECC99_WITH_SHA512_224
        {ECC99_HMAC_SHA512_224_ARC, &ecc99_sha512_224},
#endif
#ifdef ECC99_WITH_SHA512_256
        {ECC99_HMAC_SHA512_256_ARC, &ecc99_sha512_256},
#endif
        {0, NULL},
    };
    size_t i = 0;

    while (rows[i].hash != NULL && rows[i].hmac_arc != fields->hmac_arc)
        i++;
    return rows[i].hash;
}

ecc99_status ecc99_pbes2_derive(uint8_t *key, const ecc99_pbes2 *fields, const ecc99_hash *hash,
                                const uint8_t *password, size_t password_len, uint8_t *scratch)
{
#ifdef ECC99_WITH_SHA256
    if (fields->hmac_arc == 0)
        return ecc99_scrypt(key, fields->key_len, password, password_len, fields->salt.at,
                            fields->salt.len, fields->n, fields->r, fields->p, scratch,
                            fields->scratch_size);
#endif
    (void)scratch;
    return ecc99_pbkdf2(key, fields->key_len, hash, password, password_len, fields->salt.at,
                        fields->salt.len, fields->rounds);
}

#ifdef ECC99_WITH_AES
/* Every private key is one SEQUENCE that begins with an INTEGER. Together with the padding, that
 * lets a wrong password pass with a chance of about 2^-32. */
static int has_outline_of_key(const uint8_t *der, size_t len)
{
    ecc99_span in = {der, len}, contents;

    return ecc99_der_take(&contents, &in, ECC99_DER_SEQUENCE) && in.len == 0 &&
           ecc99_der_next_is(&contents, ECC99_DER_INTEGER);
}
#endif

ECC99_NOINLINE ecc99_status ecc99_decrypt_der_key(uint8_t *der, size_t der_size, size_t *der_len,
                                                  const ecc99_pbes2 *fields, const uint8_t *key)
{
    ecc99_status status = ECC99_ERR_KEY_CIPHER;
    size_t len = 0;
#ifdef ECC99_WITH_AES
    ecc99_aes_key aes;

    status = ecc99_aes_key_init(&aes, key, fields->key_len);
    if (status == ECC99_OK)
        status = ecc99_aes_cbc_decrypt(der, der_size, &len, &aes, fields->iv.at, fields->iv.len,
                                       fields->ciphertext.at, fields->ciphertext.len);
    ecc99_wipe(&aes, sizeof aes);
    if (status == ECC99_ERR_PADDING || (status == ECC99_OK && !has_outline_of_key(der, len)))
        status = ECC99_ERR_PASSWORD;
    if (status == ECC99_OK) {
        *der_len = len;
        return ECC99_OK;
    }
#endif
    (void)fields, (void)key, (void)len;
    return ecc99_fail_output(der, der_size, der_len, status);
}

/* Decodes the first block with an encrypted key, and otherwise takes the file for DER. */
static ecc99_status parse_der_or_pem(encrypted_key *parsed, const uint8_t *file, size_t file_len)
{
    ecc99_text text;
    ecc99_pem_block block;
    ecc99_writer der;
    ecc99_status status;

    if (!ecc99_text_start(&text, file, file_len))
        return ecc99_pbes2_parse(&parsed->fields, file, file_len);
    do {
        if (!ecc99_pem_next_block(&block, &text))
            return ECC99_ERR_NOT_A_KEY;
    } while (!ecc99_pem_label_is(&block, ECC99_ENCRYPTED_KEY_LABEL));
    ecc99_writer_start(&der, parsed->der, sizeof parsed->der);
    status = ecc99_pem_decode(&der, &block);
    if (status != ECC99_OK)
        return status;
    return der.overflow ? ECC99_ERR_KEY_TYPE : ecc99_pbes2_parse(&parsed->fields, der.out, der.len);
}

static ecc99_status parse_file(encrypted_key *parsed, const uint8_t *file, size_t file_len)
{
    ecc99_status status =
        file != NULL ? parse_der_or_pem(parsed, file, file_len) : ECC99_ERR_ARGUMENT;

    if (status == ECC99_OK && (!HAS_AES || ecc99_pbes2_hash(&parsed->fields) == NULL))
        return ECC99_ERR_KEY_CIPHER;
    return status;
}

ecc99_status ecc99_key_decrypt_scratch_size(size_t *scratch_size, const uint8_t *file,
                                            size_t file_len)
{
    encrypted_key parsed;
    ecc99_status status;

    if (scratch_size == NULL)
        return ECC99_ERR_ARGUMENT;
    status = parse_file(&parsed, file, file_len);
    *scratch_size = status == ECC99_OK ? parsed.fields.scratch_size : 0;
    ecc99_wipe(&parsed, sizeof parsed); /* a mislabelled block may have been a key in the clear */
    return ecc99_wipe_after_key_work(status);
}

ecc99_status ecc99_key_decrypt(uint8_t *der, size_t der_size, size_t *der_len, const uint8_t *file,
                               size_t file_len, const uint8_t *password, size_t password_len,
                               void *scratch, size_t scratch_size)
{
    uint8_t key[ECC99_MAX_AES_KEY_SIZE];
    encrypted_key parsed;
    const ecc99_pbes2 *fields = &parsed.fields;
    ecc99_status status;

    if (der == NULL || der_len == NULL || ecc99_missing(password, password_len) ||
        ecc99_missing(scratch, scratch_size))
        return ecc99_fail_output(der, der_size, der_len, ECC99_ERR_ARGUMENT);
    if (ecc99_overlap(scratch, scratch_size, file, file_len) ||
        ecc99_overlap(scratch, scratch_size, password, password_len) ||
        ecc99_overlap(scratch, scratch_size, der, der_size)) {
        *der_len = 0;
        return ECC99_ERR_OVERLAP;
    }

    status = parse_file(&parsed, file, file_len);
    if (status == ECC99_OK &&
        (der_size < fields->ciphertext.len || scratch_size < fields->scratch_size))
        status = ECC99_ERR_BUFFER;
    if (status == ECC99_OK)
        status = ecc99_pbes2_derive(key, fields, ecc99_pbes2_hash(fields), password, password_len,
                                    scratch);
    status = status == ECC99_OK ? ecc99_decrypt_der_key(der, der_size, der_len, fields, key)
                                : ecc99_fail_output(der, der_size, der_len, status);
    ecc99_wipe(key, sizeof key);
    ecc99_wipe(&parsed, sizeof parsed);
    return ecc99_wipe_after_key_work(status);
}

#endif
