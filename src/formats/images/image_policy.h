/* The first and last steps of verifying an image of either format. */
#ifndef ECC99_FORMATS_IMAGES_IMAGE_POLICY_H
#define ECC99_FORMATS_IMAGES_IMAGE_POLICY_H

#include "formats/images/image_reader.h"
#include "formats/images/image_regions.h"

/* Whether output, the policy's protected_area or the source's buffer overlaps another argument. */
static ECC99_INLINE int ecc99_image_arguments_overlap(const void *output, size_t output_size,
                                                      const ecc99_image_policy *policy,
                                                      const ecc99_image_reader *reader)
{
    const ecc99_image_source *source = reader->source;
    const ecc99_region regions[] = {
        /* The three outputs */
        {output, output_size},
        {policy->protected_area, policy->protected_area_size},
        {source != NULL ? source->buffer : NULL, source != NULL ? source->buffer_size : 0},
        /* The inputs */
        {source, sizeof *source},
        {reader->memory, (size_t)reader->size},
        {policy, sizeof *policy},
        {policy->keys, policy->key_count * sizeof *policy->keys},
        {policy->params.hash, sizeof *policy->params.hash},
        {policy->params.context, policy->params.context_len},
        {policy->vendor_id, ECC99_MCUBOOT_UUID_SIZE},
        {policy->class_id, ECC99_MCUBOOT_UUID_SIZE},
    };

    return ecc99_regions_collide(regions, 3, ECC99_COUNT(regions));
}

/* Whether one of the same three outputs overlaps a further input. source may be null. */
static inline int ecc99_image_outputs_overlap(const void *output, size_t output_size,
                                              const ecc99_image_policy *policy,
                                              const ecc99_image_source *source, const void *input,
                                              size_t size)
{
    return ecc99_overlap(input, size, output, output_size) ||
           ecc99_overlap(input, size, policy->protected_area, policy->protected_area_size) ||
           (source != NULL && ecc99_overlap(input, size, source->buffer, source->buffer_size));
}

/* The same for the policy's RSA keys, which only calls that can take them need to check. */
static inline int ecc99_image_outputs_overlap_rsa_keys(const void *output, size_t output_size,
                                                       const ecc99_image_policy *policy,
                                                       const ecc99_image_source *source)
{
    for (size_t i = 0; policy->rsa_keys != NULL && i < policy->key_count; i++) {
        const ecc99_rsa_public_key *key = &policy->rsa_keys[i];

        if (ecc99_image_outputs_overlap(output, output_size, policy, source, key, sizeof *key) ||
            ecc99_image_outputs_overlap(output, output_size, policy, source, key->modulus,
                                        key->modulus_len))
            return 1;
    }
    return 0;
}

/* Refuses with this status where the result may overlap an input, which zeroing it would destroy. A
 * verdict left by an earlier call must not be mistaken for this call's, so this clears that one
 * word if it accepts. */
static ECC99_INLINE ecc99_status ecc99_image_withdraw(ecc99_image_result *result,
                                                      ecc99_status status)
{
    if (result != NULL && result->verdict == ECC99_IMAGE_ACCEPTED)
        result->verdict = 0;
    return status;
}

/* The first step. Checks that no output overlaps another argument, and zeroes the result and the
 * policy's protected_area. Then checks that the policy has a hash, a key_count other than 0, and
 * only known options. */
ecc99_status ecc99_image_begin(ecc99_image_result *result, const ecc99_image_policy *policy,
                               const ecc99_image_reader *reader);

/* The first step for keys on elliptic curves: ecc99_image_begin, and a check that the keys are all
 * of one scheme. */
static ECC99_INLINE ecc99_status ecc99_image_begin_with_keys(ecc99_image_result *result,
                                                             const ecc99_image_policy *policy,
                                                             const ecc99_image_reader *reader)
{
    ecc99_status status = ecc99_image_begin(result, policy, reader);

    if (status != ECC99_OK)
        return status;
    if (policy->keys == NULL)
        return ECC99_ERR_ARGUMENT;
    for (size_t i = 0; i < policy->key_count; i++) {
        ecc99_algorithm algorithm = policy->keys[i].algorithm;

        if (algorithm == NULL || algorithm != policy->keys[0].algorithm)
            return ECC99_ERR_WRONG_ALGORITHM;
    }
    return ECC99_OK;
}

/* The last step. signature is the status of the signature check. If that is ECC99_OK and the image
 * meets the policy, it fills the result; otherwise it zeroes the policy's protected_area. matched
 * has ECC99_IMAGE_HAS_VENDOR if the image's vendor equals the policy's, and ECC99_IMAGE_HAS_CLASS
 * likewise. */
ecc99_status ecc99_image_conclude(ecc99_image_result *result, const ecc99_image_policy *policy,
                                  const ecc99_image_info *image, unsigned matched, size_t key_index,
                                  ecc99_status signature);

#endif
