/* Comparing the two passes of a hardened image verifier. */
#include "formats/images/image_passes.h"

#include "words/fault_checks.h"

#if ECC99_HARDENED

static uint32_t checksum_unless_null(uint32_t sum, const void *bytes, size_t len)
{
    return bytes != NULL ? ecc99_checksum(sum, bytes, len) : sum;
}

static uint32_t trusted_checksum(const ecc99_image_policy *policy)
{
    uint32_t sum = checksum_unless_null(0, policy->params.context, policy->params.context_len);

    sum = checksum_unless_null(sum, policy->vendor_id, ECC99_MCUBOOT_UUID_SIZE);
    sum = checksum_unless_null(sum, policy->class_id, ECC99_MCUBOOT_UUID_SIZE);
    for (size_t i = 0; policy->keys != NULL && i < policy->key_count; i++)
        sum = ecc99_public_key_checksum(sum, &policy->keys[i]);
    for (size_t i = 0; policy->rsa_keys != NULL && i < policy->key_count; i++) {
        const ecc99_rsa_public_key *key = &policy->rsa_keys[i];

        sum = ecc99_checksum(sum, &key->exponent, sizeof key->exponent);
        sum = checksum_unless_null(sum, key->modulus, key->modulus_len);
    }
    return sum;
}

static uint32_t area_checksum(const ecc99_image_policy *policy)
{
    return checksum_unless_null(0, policy->protected_area, policy->protected_area_size);
}

/* ecc99_image_withdraw for a result that may be uninitialised, and so must decide no branch. A
 * first pass that zeroes the wrong memory would otherwise leave an earlier call's verdict in place.
 */
static void withdraw_earlier_verdict(ecc99_image_result *result)
{
    uint32_t difference = result->verdict ^ ECC99_IMAGE_ACCEPTED;
    ecc99_mask accepts = ecc99_mask_if_zero((ecc99_word)(difference | difference >> 16));

    result->verdict &= (uint32_t)(accepts & 1u) - 1u;
}

ECC99_NOINLINE void ecc99_before_passes(ecc99_image_result *result, ecc99_second_pass *second,
                                        const ecc99_image_policy *policy)
{
    if (result != NULL)
        withdraw_earlier_verdict(result);
    ecc99_wipe(second, sizeof *second);
    if (policy != NULL) {
        ecc99_copy(&second->policy, policy, sizeof *policy);
        second->trusted_checksum = trusted_checksum(policy);
    }
}

ECC99_NOINLINE void ecc99_between_passes(ecc99_second_pass *second)
{
    second->area_checksum = area_checksum(&second->policy);
}

/* A genuine image must not be misreported either: its caller acts on the fields and the protected
 * area. Results can be compared as bytes, because each is built in zeroed memory. */
static int passes_agree(const ecc99_image_result *result, const ecc99_second_pass *second)
{
    return second->result.verdict == ECC99_PASS_ACCEPTED &&
           ecc99_equal(result, &second->result, sizeof *result) &&
           area_checksum(&second->policy) == second->area_checksum &&
           trusted_checksum(&second->policy) == second->trusted_checksum;
}

ECC99_NOINLINE ecc99_status ecc99_join_passes(ecc99_image_result *result,
                                              const ecc99_second_pass *second, ecc99_status status)
{
    /* Volatile, or the compiler could turn the sum into a store of the constant. */
    const volatile uint32_t *share = &second->result.verdict;

    if (status == ECC99_OK && !passes_agree(result, second))
        status = ECC99_ERR_FAULT;
    if (status != ECC99_OK) {
        ecc99_wipe(result, sizeof *result);
        return ecc99_fail(second->policy.protected_area, second->policy.protected_area_size,
                          status);
    }
    result->verdict += *share;
    return ECC99_OK;
}

#endif
