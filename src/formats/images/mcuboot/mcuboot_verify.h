/* The steps of MCUboot verification that its signature schemes share. Each scheme has its own file
 * and its own public calls, so that a bootloader links only the one that it uses. The steps are
 * inline functions, which the scheme's file instantiates: passing the scheme as a table of
 * functions would cost every bootloader more flash.
 *
 * A failure that ends the verification, such as a failed read, is recorded in the reader. A failure
 * that concerns only one pair of key and signature is returned, and the next pair is tried. */
#ifndef ECC99_FORMATS_IMAGES_MCUBOOT_VERIFY_H
#define ECC99_FORMATS_IMAGES_MCUBOOT_VERIFY_H

#include "formats/images/image_passes.h"
#include "formats/images/mcuboot/mcuboot_key_id.h"

/* Whether a key entry, whose value is stated, identifies the key with this DER. If a hash
 * engine fails, it records that and returns 0. */
static ECC99_INLINE int ecc99_mcuboot_names_key(ecc99_mcuboot_image *image, const ecc99_tlv *entry,
                                                const uint8_t *stated, const ecc99_span *der)
{
    uint8_t room[2 * ECC99_MAX_DIGEST_SIZE];
    ecc99_span id = {der->at, der->len};

    if (ecc99_mcuboot_identify_key(&id, room, image->policy->params.hash, entry->type))
        return id.len == entry->len && ecc99_equal(id.at, stated, id.len);
    return ecc99_image_record(&image->reader, ECC99_ERR_HASH);
}

/* Returns the index of the trusted key that a key entry identifies, or the policy's key_count. */
typedef size_t (*ecc99_mcuboot_key_finder)(ecc99_mcuboot_image *image, const ecc99_tlv *entry);

/* The finder for keys on elliptic curves. It records ECC99_ERR_UNSUPPORTED for a curve without an
 * OID. */
size_t ecc99_mcuboot_find_key(ecc99_mcuboot_image *image, const ecc99_tlv *entry);

/* Calls ecc99_mcuboot_hash_signed, and verifies one signature entry with the policy's key at
 * key_index. It must not return ECC99_OK if the reader has failed. */
typedef ecc99_status (*ecc99_mcuboot_checker)(ecc99_mcuboot_image *image,
                                              const ecc99_tlv *signature, size_t key_index);

/* Hashes the signed bytes, sets has_stated_digest, and stores the digest that the signature must be
 * checked against. The header is hashed into ctx here. The bytes after it go to absorb(state, ...),
 * which must hash them into ctx and may also use them otherwise.
 *
 * Normally the stored digest is the computed one. For an encrypted image it is the stated one,
 * because nothing may depend on the plaintext until the signature holds. Otherwise an attacker
 * could shorten the payload, state the digest of a guess at it, and learn from the status or the
 * time whether the guess was right. */
static ECC99_INLINE void ecc99_mcuboot_hash_signed(uint8_t digest[ECC99_MAX_DIGEST_SIZE],
                                                   ecc99_mcuboot_image *image, ecc99_hash_ctx *ctx,
                                                   ecc99_absorber absorb, void *state)
{
    const ecc99_hash *hash = image->policy->params.hash;
    ecc99_image_reader *reader = &image->reader;
    uint8_t other[ECC99_MAX_DIGEST_SIZE];
    int is_encrypted = (image->info.flags & ECC99_MCUBOOT_ENCRYPTED) != 0;
    uint8_t *stated = is_encrypted ? digest : other, *computed = is_encrypted ? other : digest;

    if (image->digest.len != hash->digest_size) {
        ecc99_image_record(reader, ECC99_ERR_IMAGE_MALFORMED);
        return;
    }
    ecc99_mcuboot_take_value(stated, reader, &image->digest);

    ecc99_hash_start(ctx, hash);
    ecc99_hash_absorb(ctx, image->header, sizeof image->header);
    ecc99_image_absorb_with(reader, absorb, state);
    ecc99_mcuboot_read_signed(image);
    reader->absorb = NULL;
    ecc99_image_record(reader, ecc99_hash_finish(computed, ctx));
    image->has_stated_digest = ecc99_equal(digest, other, hash->digest_size);
}

/* ecc99_mcuboot_hash_signed, for a scheme that needs only the digest. */
void ecc99_mcuboot_digest_signed(uint8_t digest[ECC99_MAX_DIGEST_SIZE], ecc99_mcuboot_image *image);

/* The whole verification, after the policy has passed ecc99_image_begin: parses the image, tries
 * each pair whose signature has one of the two types, and applies the policy. */
static ECC99_INLINE ecc99_status ecc99_mcuboot_verify_pairs(ecc99_image_result *result,
                                                            const ecc99_image_policy *policy,
                                                            ecc99_mcuboot_image *image,
                                                            unsigned type, unsigned other_type,
                                                            ecc99_mcuboot_key_finder find_key,
                                                            ecc99_mcuboot_checker check)
{
    ecc99_image_reader *reader = &image->reader;
    unsigned digest_type = ecc99_mcuboot_digest_type(policy->params.hash);
    ecc99_status status = ECC99_ERR_IMAGE_SCHEME;
    size_t key_index = 0;

    if (policy->params.context_len != 0)
        return ECC99_ERR_CONTEXT;
    if (digest_type == 0)
        return ECC99_ERR_UNSUPPORTED;

    image->policy = policy;
    ecc99_mcuboot_read_layout(image);
    image->info.algorithm_id = ecc99_mcuboot_algorithm_id(type);
    if (reader->status != ECC99_OK)
        return reader->status;
    if (image->pair_count == 0)
        return ECC99_ERR_IMAGE_UNSIGNED;
    if (image->info.flags & ~policy->allowed_flags & ECC99_MCUBOOT_ENCRYPTED)
        return ECC99_ERR_IMAGE_ENCRYPTED;

    for (size_t i = 0; i < image->pair_count && status != ECC99_OK; i++) {
        if (image->signatures[i].type != type && image->signatures[i].type != other_type)
            continue;
        if (image->digest.type != digest_type)
            return ECC99_ERR_IMAGE_HASH;
        key_index = find_key(image, &image->keys[i]);
        if (key_index < policy->key_count)
            status = check(image, &image->signatures[i], key_index);
        else if (status == ECC99_ERR_IMAGE_SCHEME)
            status = ECC99_ERR_IMAGE_KEY;
    }
    if (reader->status != ECC99_OK)
        status = reader->status;
    /* Refuse a valid signature if the digests differ. One test of both values takes less flash. */
    if (((unsigned)status | (unsigned)image->has_stated_digest) == 0)
        status = ECC99_ERR_SIGNATURE;
    return ecc99_image_conclude(result, policy, &image->info, image->matched, key_index, status);
}

/* The whole verification for keys on elliptic curves. The caller has opened image->reader. */
static ECC99_INLINE ecc99_status ecc99_mcuboot_verify_with(ecc99_image_result *result,
                                                           const ecc99_image_policy *policy,
                                                           ecc99_mcuboot_image *image,
                                                           unsigned type,
                                                           ecc99_mcuboot_checker check)
{
    ecc99_status status = ecc99_image_begin_with_keys(result, policy, &image->reader);

    if (status != ECC99_OK)
        return status;
    if (ecc99_mcuboot_signature_type(policy->keys[0].algorithm) != type)
        return ECC99_ERR_WRONG_ALGORITHM;
    return ecc99_mcuboot_verify_pairs(result, policy, image, type, type, ecc99_mcuboot_find_key,
                                      check);
}

#endif
