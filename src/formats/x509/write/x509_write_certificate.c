/* Writing the body of a certificate (RFC 5280 section 4.1). */
#include "formats/x509/write/x509_profile.h"

#include "formats/keys/spki_write.h"
#include "hash/hash_internal.h"

#ifdef ECC99_WITH_X509

#define KEY_ID_SIZE 20

typedef struct {
    uint8_t subject[ECC99_MAX_DIGEST_SIZE], issuer[ECC99_MAX_DIGEST_SIZE];
} key_digests;

/* A key's identifier is the start of the hash of its bytes (RFC 7093 section 2). The hash is the
 * signer's, so that no other is linked. An empty spki stands for the signer's own key. */
static ecc99_status hash_key(uint8_t *digest, const ecc99_span *spki,
                             const ecc99_x509_signer *signer)
{
    const ecc99_hash *hash =
        signer->hash != NULL ? signer->hash : ecc99_algorithm_hash(signer->key->algorithm);
    uint8_t own[ECC99_MAX_PUBLIC_KEY_SIZE];
    ecc99_hash_ctx ctx;
    ecc99_span rest;
    ecc99_spki parts;
    ecc99_status status;

    rest = *spki;
    parts.key.at = own;
    if (rest.len == 0)
        status = ecc99_public_key_export(own, sizeof own, &parts.key.len, signer->key);
    else
        status = ecc99_take_spki(&parts, &rest) ? ECC99_OK : ECC99_ERR_CERT_KEY;
    if (status != ECC99_OK)
        return status;
    return ecc99_hash_whole(digest, &ctx, hash, parts.key.at, parts.key.len);
}

static void put_basic_constraints(ecc99_writer *writer, const ecc99_x509_profile *profile)
{
    static const uint8_t true_byte = 0xff;
    ecc99_open_extension open;
    uint8_t path_length[2];
    size_t fields;

    path_length[0] = (uint8_t)(profile->path_length >> 8);
    path_length[1] = (uint8_t)profile->path_length;
    ecc99_x509_begin_extension(&open, writer, ECC99_EXTENSION_BASIC_CONSTRAINTS, 1);
    fields = ecc99_der_begin(writer, ECC99_DER_SEQUENCE);
    if (profile->is_ca)
        ecc99_der_put(writer, ECC99_DER_BOOLEAN, &true_byte, 1);
    if (profile->has_path_length)
        ecc99_der_put_unsigned(writer, path_length, sizeof path_length);
    ecc99_der_end(writer, fields);
    ecc99_x509_end_extension(writer, &open);
}

/* DER ends a list of named bits at the last one that is set, and counts the unused bits first. */
static void put_key_usage(ecc99_writer *writer, const ecc99_x509_profile *profile)
{
    unsigned usage = profile->key_usage, trailing_zeros = 0;
    ecc99_open_extension open;
    uint8_t bits[3];

    if (usage == 0)
        usage = profile->is_ca ? ECC99_X509_KEY_CERT_SIGN | ECC99_X509_CRL_SIGN
                               : ECC99_X509_DIGITAL_SIGNATURE;
    while ((usage >> trailing_zeros & 1) == 0)
        trailing_zeros++;
    bits[0] = (uint8_t)(trailing_zeros % 8);
    bits[1] = (uint8_t)(usage >> 8);
    bits[2] = (uint8_t)usage;
    ecc99_x509_begin_extension(&open, writer, ECC99_EXTENSION_KEY_USAGE, 1);
    ecc99_der_put(writer, ECC99_DER_BIT_STRING, bits, sizeof bits - trailing_zeros / 8);
    ecc99_x509_end_extension(writer, &open);
}

static void put_purposes(ecc99_writer *writer, const ecc99_x509_profile *profile)
{
    ecc99_open_extension open;
    size_t list;

    if (profile->purpose_count == 0)
        return;
    ecc99_x509_begin_extension(&open, writer, ECC99_EXTENSION_PURPOSES, 0);
    list = ecc99_der_begin(writer, ECC99_DER_SEQUENCE);
    for (size_t i = 0; i < profile->purpose_count; i++)
        ecc99_der_put(writer, ECC99_DER_OID, profile->purposes[i]->oid.at,
                      profile->purposes[i]->oid.len);
    ecc99_der_end(writer, list);
    ecc99_x509_end_extension(writer, &open);
}

/* An issuer that states its key's identifier must be named by that one, however it was made. */
static void put_key_ids(ecc99_writer *writer, const ecc99_x509_certificate *issuer,
                        const key_digests *digests)
{
    ecc99_open_extension open;
    size_t fields;

    ecc99_x509_begin_extension(&open, writer, ECC99_EXTENSION_KEY_ID, 0);
    ecc99_der_put(writer, ECC99_DER_OCTET_STRING, digests->subject, KEY_ID_SIZE);
    ecc99_x509_end_extension(writer, &open);

    ecc99_x509_begin_extension(&open, writer, ECC99_EXTENSION_ISSUER_KEY_ID, 0);
    fields = ecc99_der_begin(writer, ECC99_DER_SEQUENCE);
    if (issuer != NULL && issuer->key_id.len != 0)
        ecc99_der_put(writer, ECC99_DER_IMPLICIT(0), issuer->key_id.at, issuer->key_id.len);
    else
        ecc99_der_put(writer, ECC99_DER_IMPLICIT(0), digests->issuer, KEY_ID_SIZE);
    ecc99_der_end(writer, fields);
    ecc99_x509_end_extension(writer, &open);
}

static void put_extensions(ecc99_writer *writer, const ecc99_x509_profile *profile,
                           const key_digests *digests)
{
    size_t wrapper = ecc99_der_begin(writer, ECC99_DER_EXPLICIT(3));
    size_t list = ecc99_der_begin(writer, ECC99_DER_SEQUENCE);

    put_basic_constraints(writer, profile);
    put_key_usage(writer, profile);
    put_purposes(writer, profile);
    ecc99_x509_put_alt_names_extension(writer, &profile->subject);
    put_key_ids(writer, profile->issuer, digests);
    ecc99_put_bytes(writer, profile->more_extensions.at, profile->more_extensions.len);
    ecc99_der_end(writer, list);
    ecc99_der_end(writer, wrapper);
}

static void put_body(ecc99_writer *writer, const ecc99_x509_signer *signer,
                     const ecc99_x509_profile *profile, const key_digests *digests)
{
    static const uint8_t version_3[] = {ECC99_DER_INTEGER, 1, 2};
    const ecc99_span *issuer =
        profile->issuer != NULL ? &profile->issuer->subject : &profile->subject.name;
    size_t body = ecc99_der_begin(writer, ECC99_DER_SEQUENCE), validity;

    ecc99_der_put(writer, ECC99_DER_EXPLICIT(0), version_3, sizeof version_3);
    ecc99_der_put_unsigned(writer, profile->serial.at, profile->serial.len);
    ecc99_x509_put_algorithm(writer, signer);
    ecc99_put_bytes(writer, issuer->at, issuer->len);
    validity = ecc99_der_begin(writer, ECC99_DER_SEQUENCE);
    ecc99_x509_put_time(writer, profile->not_before);
    ecc99_x509_put_time(writer, profile->not_after);
    ecc99_der_end(writer, validity);
    ecc99_x509_put_subject_name(writer, &profile->subject);
    if (profile->issuer != NULL)
        ecc99_put_bytes(writer, profile->key.at, profile->key.len);
    else
        ecc99_x509_put_signer_key(writer, signer);
    put_extensions(writer, profile, digests);
    ecc99_der_end(writer, body);
}

ecc99_status ecc99_x509_write_certificate_body(uint8_t *out, size_t out_size, size_t *out_len,
                                               const ecc99_x509_signer *signer,
                                               const ecc99_x509_profile *profile)
{
    static const ecc99_span signers_own = {NULL, 0};
    ecc99_status status = ecc99_x509_check_signer(signer, out, out_size);
    ecc99_writer writer;
    key_digests digests;

    if (status == ECC99_OK)
        status = ecc99_x509_check_profile(profile, signer, out, out_size);
    if (status == ECC99_OK)
        status = hash_key(digests.subject, &profile->key, signer);
    if (status == ECC99_OK)
        status = hash_key(digests.issuer, &signers_own, signer);
    if (status != ECC99_OK || out == NULL || out_len == NULL)
        return ecc99_x509_refuse_writing(out, out_size, out_len, status);
    ecc99_x509_start_writing(&writer, out, out_size);
    put_body(&writer, signer, profile, &digests);
    return ecc99_x509_finish_writing(out_len, &writer);
}

#endif
