/* The cryptography that encrypting and decrypting an MCUboot image share. */
#include "formats/images/mcuboot/mcuboot_ecies.h"

#ifdef ECC99_WITH_AES

#include <ecc99/aes_unauthenticated.h>
#include <ecc99/ecdh.h>
#include <ecc99/hkdf.h>
#include <ecc99/hmac.h>

/* The curves are recognised by their OIDs, because naming their objects would link both. */
#define OID_P256 "\x2a\x86\x48\xce\x3d\x03\x01\x07"
#define OID_X25519 "\x2b\x65\x6e"
#define HAS_OID(curve, text) has_oid(curve, text, sizeof(text) - 1)

#define COORDINATE_SIZE 32

static int has_oid(const ecc99_curve *curve, const char *oid, size_t len)
{
    return curve->oid_len == len && ecc99_equal(curve->oid, oid, len);
}

static ecc99_status run_ctr(uint8_t *out, const ecc99_aes_key *key, uint32_t offset,
                            const uint8_t *in, size_t len)
{
    static const uint8_t first_counter[ECC99_AES_BLOCK_SIZE] = {0};

    return ecc99_aes_ctr(out, len, &len, key, first_counter, sizeof first_counter, offset, in, len);
}

ecc99_status ecc99_ecies_choose(ecc99_ecies *ecies, const ecc99_curve *curve,
                                ecc99_algorithm algorithm)
{
    ecc99_status status = ecc99_hash_check(ecies->hash);
    unsigned digest_type;

    if (status != ECC99_OK)
        return status;
    if (algorithm == NULL || !algorithm->agrees)
        return ECC99_ERR_WRONG_ALGORITHM;

    digest_type = ecc99_mcuboot_true_digest_type(ecies->hash);
    ecies->point_len = COORDINATE_SIZE;
    if (HAS_OID(curve, OID_P256) && digest_type == ECC99_TLV_SHA256) {
        ecies->type = ECC99_TLV_ECIES_P256;
        ecies->point_len = 1 + 2 * COORDINATE_SIZE;
    } else if (HAS_OID(curve, OID_X25519) && digest_type == ECC99_TLV_SHA256) {
        ecies->type = ECC99_TLV_ECIES_X25519;
    } else if (HAS_OID(curve, OID_X25519) && digest_type == ECC99_TLV_SHA512) {
        ecies->type = ECC99_TLV_ECIES_X25519_SHA512;
    } else {
        return ECC99_ERR_UNSUPPORTED;
    }
    return ECC99_OK;
}

ecc99_status ecc99_ecies_run(uint8_t *to, uint8_t *tag, ecc99_aes_key *scratch,
                             const ecc99_ecies *ecies, const ecc99_private_key *own,
                             const ecc99_public_key *peer, const uint8_t *from,
                             const uint8_t *wrapped)
{
    static const uint8_t info[] = "MCUBoot_ECIES_v1";
    uint8_t shared[COORDINATE_SIZE], keys[ECC99_MAX_IMAGE_KEY_SIZE + ECC99_MAX_DIGEST_SIZE];
    size_t key_len = ecies->key_len, tag_len = ecies->hash->digest_size, len;
    ecc99_status status = ecc99_ecdh(shared, sizeof shared, &len, own, peer);

    if (status == ECC99_OK)
        status = ecc99_hkdf(keys, key_len + tag_len, ecies->hash, NULL, 0, shared, sizeof shared,
                            info, sizeof info - 1);
    if (status == ECC99_OK)
        status = ecies->init_aes(scratch, keys, key_len);
    if (status == ECC99_OK)
        status = run_ctr(to, scratch, 0, from, key_len);
    if (status == ECC99_OK)
        status =
            ecc99_hmac(tag, tag_len, &len, ecies->hash, keys + key_len, tag_len, wrapped, key_len);
    ecc99_wipe(shared, sizeof shared);
    ecc99_wipe(keys, sizeof keys);
    return status;
}

ecc99_status ecc99_ecies_unwrap(uint8_t *key, ecc99_aes_key *scratch, const ecc99_ecies *ecies,
                                const ecc99_private_key *device_key, const uint8_t *value)
{
    const uint8_t *stated_tag = value + ecies->point_len;
    const uint8_t *wrapped = stated_tag + ecies->hash->digest_size;
    uint8_t tag[ECC99_MAX_DIGEST_SIZE];
    ecc99_public_key one_time;
    ecc99_status status;

    if (ecc99_public_key_import(&one_time, device_key->curve, device_key->algorithm, value,
                                ecies->point_len) != ECC99_OK)
        return ECC99_ERR_IMAGE_MALFORMED;
    status = ecc99_ecies_run(key, tag, scratch, ecies, device_key, &one_time, wrapped, wrapped);
    if (status == ECC99_OK) {
        int is_authentic = ecc99_equal(tag, stated_tag, ecies->hash->digest_size);

        ECC99_DECLASSIFY(&is_authentic, sizeof is_authentic); /* the call's status shows it */
        status = is_authentic ? ECC99_OK : ECC99_ERR_IMAGE_DECRYPTION_KEY;
    }
    ecc99_wipe(tag, sizeof tag);
    return status == ECC99_ERR_POINT_SUBGROUP ? ECC99_ERR_IMAGE_MALFORMED : status;
}

ecc99_status ecc99_mcuboot_crypt(uint8_t *data, size_t len, const ecc99_mcuboot_cipher *cipher,
                                 uint32_t offset)
{
    size_t before = 0, inside = 0;
    uint32_t position = 0; /* in the payload */

    if (data == NULL || cipher == NULL)
        return ecc99_fail(data, len, ECC99_ERR_ARGUMENT);
    if (ecc99_overlap(data, len, cipher, sizeof *cipher))
        return ECC99_ERR_OVERLAP;

    if (offset >= cipher->payload_offset)
        position = offset - cipher->payload_offset;
    else
        before =
            cipher->payload_offset - offset < len ? (size_t)(cipher->payload_offset - offset) : len;
    if (position < cipher->payload_len)
        inside = cipher->payload_len - position < len - before
                     ? (size_t)(cipher->payload_len - position)
                     : len - before;
    return ecc99_zero_if_failed(
        data, len, run_ctr(data + before, &cipher->key, position, data + before, inside));
}

#endif
