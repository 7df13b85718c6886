/* Applying a caller's policy to an image. */
#include "formats/image_policy.h"

#include "hash/hash_internal.h"

/* These say where an image goes, and leave its payload a plain program. */
#define PLACEMENT_FLAGS (ECC99_MCUBOOT_RAM_LOAD | ECC99_MCUBOOT_ROM_FIXED)

ecc99_status ecc99_image_begin(ecc99_image_result *result, const ecc99_image_policy *policy)
{
    if (result == NULL)
        return ECC99_ERR_ARGUMENT;
    ecc99_wipe(result, sizeof *result);
    if (policy == NULL || policy->keys == NULL || policy->key_count == 0)
        return ECC99_ERR_ARGUMENT;

    for (size_t i = 0; i < policy->key_count; i++) {
        ecc99_algorithm algorithm = policy->keys[i].algorithm;

        if (algorithm == NULL || algorithm != policy->keys[0].algorithm)
            return ECC99_ERR_WRONG_ALGORITHM;
    }
    return ecc99_hash_check(policy->params.hash);
}

static ecc99_status check_requirements(const ecc99_image_policy *policy,
                                       const ecc99_image_info *image)
{
    unsigned options = policy->options;

    if ((image->flags & ~(policy->allowed_flags | PLACEMENT_FLAGS)) != 0)
        return ECC99_ERR_IMAGE_FLAGS;
    if ((options & ECC99_IMAGE_REQUIRE_TYPE) &&
        (image->format != ECC99_IMAGE_LIBECC || image->type != policy->type))
        return ECC99_ERR_IMAGE_TYPE;
    if ((options & ECC99_IMAGE_REQUIRE_LOAD_ADDRESS) &&
        (image->format != ECC99_IMAGE_MCUBOOT || image->load_address != policy->load_address))
        return ECC99_ERR_IMAGE_LOAD_ADDRESS;
    if (image->version < policy->min_version)
        return ECC99_ERR_IMAGE_VERSION;
    if (((options & ECC99_IMAGE_REQUIRE_COUNTER) || policy->min_security_counter != 0) &&
        !image->has_security_counter)
        return ECC99_ERR_IMAGE_NO_COUNTER;
    if (image->security_counter < policy->min_security_counter)
        return ECC99_ERR_IMAGE_COUNTER;
    return ECC99_OK;
}

ecc99_status ecc99_image_conclude(ecc99_image_result *result, const ecc99_image_policy *policy,
                                  const ecc99_image_info *image, size_t key_index,
                                  ecc99_status signature)
{
    volatile ecc99_status refusal = signature;

    if (refusal == ECC99_OK)
        refusal = check_requirements(policy, image);
    if (refusal != ECC99_OK)
        return refusal;

    ecc99_copy(&result->image, image, sizeof *image);
    result->key_index = key_index;
    /* Computed from the status and not stored as a constant, so that falling through the return
     * above does not accept. */
    result->verdict = ECC99_IMAGE_ACCEPTED ^ (uint32_t)refusal;
    return refusal;
}
