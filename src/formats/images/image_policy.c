/* Checking a caller's policy, and applying it to an image whose signature has been checked. */
#include "formats/images/image_policy.h"

#include "formats/generated/libecc_ids.h"
#include "hash/hash_internal.h"
#include "keys/hardening.h"

/* The flags that say where an image must be placed. check_address judges them, whereas every other
 * flag must be in the policy's allowed_flags. */
#define PLACEMENT_FLAGS (ECC99_MCUBOOT_RAM_LOAD | ECC99_MCUBOOT_ROM_FIXED)

/* The options with which the caller promises to check protected entries itself. */
#define HANDLING_OPTIONS (ECC99_IMAGE_HANDLES_DEPENDENCIES | ECC99_IMAGE_HANDLES_ALL_ENTRIES)
#define KNOWN_OPTIONS                                                                              \
    (ECC99_IMAGE_REQUIRE_TYPE | ECC99_IMAGE_REQUIRE_LOAD_ADDRESS | ECC99_IMAGE_REQUIRE_COUNTER |   \
     ECC99_IMAGE_ALLOW_TRAILING | ECC99_IMAGE_PURE | ECC99_IMAGE_ALLOW_UNTARGETED |                \
     HANDLING_OPTIONS)

/* Not inlined, so that the array of regions is off the stack by the time the signature is
 * checked, which is when the stack is deepest. */
ECC99_NOINLINE ecc99_status ecc99_image_begin(ecc99_image_result *result,
                                              const ecc99_image_policy *policy,
                                              const ecc99_image_reader *reader)
{
    if (policy != NULL && ecc99_image_arguments_overlap(result, sizeof *result, policy, reader))
        return ecc99_image_withdraw(result, ECC99_ERR_OVERLAP);
    if (result != NULL)
        ecc99_wipe(result, sizeof *result);
    if (policy == NULL)
        return ECC99_ERR_ARGUMENT;
    if (policy->protected_area != NULL)
        ecc99_wipe(policy->protected_area, policy->protected_area_size);
    else if (policy->protected_area_size != 0 || (policy->options & HANDLING_OPTIONS))
        return ECC99_ERR_ARGUMENT;
    if (result == NULL || policy->key_count == 0)
        return ECC99_ERR_ARGUMENT;
    if (policy->options & ~KNOWN_OPTIONS)
        return ECC99_ERR_UNSUPPORTED;
    return ecc99_hash_check(policy->params.hash);
}

static ecc99_status check_address(const ecc99_image_policy *policy, const ecc99_image_info *image)
{
    uint32_t placement = image->flags & PLACEMENT_FLAGS;

    /* An image with an address but neither flag is treated as linked for that address. */
    if (placement == 0 && image->load_address != 0)
        placement = ECC99_MCUBOOT_ROM_FIXED;

    /* If the policy names no address, an image that has one needs its flag in allowed_flags. If the
     * policy names an address, the image must have the same one, or with
     * ECC99_IMAGE_ALLOW_UNTARGETED none at all. */
    if (!(policy->options & ECC99_IMAGE_REQUIRE_LOAD_ADDRESS)) {
        if (policy->load_address == 0) {
            placement &= ~policy->allowed_flags;
            if (placement & ECC99_MCUBOOT_RAM_LOAD)
                return ECC99_ERR_IMAGE_RAM_LOAD;
            return placement != 0 ? ECC99_ERR_IMAGE_ROM_FIXED : ECC99_OK;
        }
        if (placement == 0 && (policy->options & ECC99_IMAGE_ALLOW_UNTARGETED))
            return ECC99_OK;
    }
    if (image->format != ECC99_IMAGE_MCUBOOT || image->load_address != policy->load_address)
        return ECC99_ERR_IMAGE_LOAD_ADDRESS;
    return ECC99_OK;
}

/* Checks the vendor, class, dependencies and unknown entries. Each variable is a set of
 * ECC99_IMAGE_HAS_ bits: stated is what the image has, named is what the policy requires, and
 * matched is where the two have the same UUID. */
static ecc99_status check_conditions(const ecc99_image_policy *policy, unsigned stated,
                                     unsigned matched)
{
    unsigned named = (policy->vendor_id != NULL ? ECC99_IMAGE_HAS_VENDOR : 0) |
                     (policy->class_id != NULL ? ECC99_IMAGE_HAS_CLASS : 0);
    unsigned unmet = stated;

    if (!(policy->options & ECC99_IMAGE_ALLOW_UNTARGETED))
        unmet |= named;
    if (policy->options & ECC99_IMAGE_HANDLES_DEPENDENCIES)
        unmet &= ~ECC99_IMAGE_HAS_DEPENDENCY;
    if (policy->options & ECC99_IMAGE_HANDLES_ALL_ENTRIES)
        unmet &= named;
    unmet &= ~matched;

    if (unmet & ECC99_IMAGE_HAS_VENDOR)
        return ECC99_ERR_IMAGE_VENDOR;
    if (unmet & ECC99_IMAGE_HAS_CLASS)
        return ECC99_ERR_IMAGE_CLASS;
    if (unmet & ECC99_IMAGE_HAS_DEPENDENCY)
        return ECC99_ERR_IMAGE_DEPENDENCY;
    return unmet != 0 ? ECC99_ERR_IMAGE_UNKNOWN_ENTRY : ECC99_OK;
}

static ecc99_status check_requirements(const ecc99_image_policy *policy,
                                       const ecc99_image_info *image, unsigned matched)
{
    unsigned options = policy->options;
    ecc99_status status;

    if ((image->flags & ~(policy->allowed_flags | PLACEMENT_FLAGS)) != 0)
        return ECC99_ERR_IMAGE_FLAGS;
    if (((options & ECC99_IMAGE_REQUIRE_TYPE) || policy->type != 0) &&
        (image->format != ECC99_IMAGE_LIBECC || image->type != policy->type))
        return ECC99_ERR_IMAGE_TYPE;
    status = check_address(policy, image);
    if (status == ECC99_OK)
        status = check_conditions(policy, image->conditions, matched);
    if (status != ECC99_OK)
        return status;
    if (image->version < policy->min_version)
        return ECC99_ERR_IMAGE_VERSION;
    if (((options & ECC99_IMAGE_REQUIRE_COUNTER) || policy->min_security_counter != 0) &&
        !image->has_security_counter)
        return ECC99_ERR_IMAGE_NO_COUNTER;
    if (image->security_counter < policy->min_security_counter)
        return ECC99_ERR_IMAGE_COUNTER;
    return ECC99_OK;
}

/* libecc's id for each of the library's hashes, or 0 if libecc has none. */
static const uint8_t libecc_number_of_hash[ECC99_HASH_ID_COUNT] = {
    [ECC99_HASH_ID_sha224] = ECC99_LIBECC_SHA224,
    [ECC99_HASH_ID_sha256] = ECC99_LIBECC_SHA256,
    [ECC99_HASH_ID_sha384] = ECC99_LIBECC_SHA384,
    [ECC99_HASH_ID_sha512] = ECC99_LIBECC_SHA512,
    [ECC99_HASH_ID_sha512_224] = ECC99_LIBECC_SHA512_224,
    [ECC99_HASH_ID_sha512_256] = ECC99_LIBECC_SHA512_256,
    [ECC99_HASH_ID_sha3_224] = ECC99_LIBECC_SHA3_224,
    [ECC99_HASH_ID_sha3_256] = ECC99_LIBECC_SHA3_256,
    [ECC99_HASH_ID_sha3_384] = ECC99_LIBECC_SHA3_384,
    [ECC99_HASH_ID_sha3_512] = ECC99_LIBECC_SHA3_512,
    [ECC99_HASH_ID_shake256] = ECC99_LIBECC_SHAKE256,
    [ECC99_HASH_ID_sm3] = ECC99_LIBECC_SM3,
    [ECC99_HASH_ID_streebog256] = ECC99_LIBECC_STREEBOG256,
    [ECC99_HASH_ID_streebog512] = ECC99_LIBECC_STREEBOG512,
    [ECC99_HASH_ID_ripemd160] = ECC99_LIBECC_RIPEMD160,
#ifdef ECC99_WITH_BELT_HASH
    [ECC99_HASH_ID_belt_hash] = ECC99_LIBECC_BELT_HASH,
#endif
#ifdef ECC99_WITH_BASH224
    [ECC99_HASH_ID_bash224] = ECC99_LIBECC_BASH224,
#endif
#ifdef ECC99_WITH_BASH256
    [ECC99_HASH_ID_bash256] = ECC99_LIBECC_BASH256,
#endif
#ifdef ECC99_WITH_BASH384
    [ECC99_HASH_ID_bash384] = ECC99_LIBECC_BASH384,
#endif
#ifdef ECC99_WITH_BASH512
    [ECC99_HASH_ID_bash512] = ECC99_LIBECC_BASH512,
#endif
};

ecc99_status ecc99_image_conclude(ecc99_image_result *result, const ecc99_image_policy *policy,
                                  const ecc99_image_info *image, unsigned matched, size_t key_index,
                                  ecc99_status signature)
{
    volatile ecc99_status refusal = signature;

    if (refusal == ECC99_OK)
        refusal = check_requirements(policy, image, matched);
    if (refusal != ECC99_OK)
        return ecc99_fail(policy->protected_area, policy->protected_area_size, refusal);

    ecc99_copy(&result->image, image, sizeof *image);
    /* Report the hash that was really used. The image's own hash id is not signed, and in images
     * from release 0.1.0 it reflects only the digest's size. */
    if (!ecc99_is_engine(policy->params.hash))
        result->image.hash_id = libecc_number_of_hash[ecc99_hash_id(policy->params.hash)];
    result->key_index = key_index;
    /* The verdict is computed from the status rather than stored as a constant. If a glitch skips
     * the early return above, a refusal still does not produce the accepting word. */
    result->verdict = ECC99_PASS_ACCEPTED ^ (uint32_t)refusal;
    return refusal;
}
