/* The body of every public call that verifies an image. With HARDENED=1 the whole verification runs
 * twice, from opening the image to applying the policy: see keys/hardening.h. Even the reading and
 * the hashing are repeated, because a digest that both passes shared could be made to match by one
 * skip. */
#ifndef ECC99_FORMATS_IMAGES_IMAGE_PASSES_H
#define ECC99_FORMATS_IMAGES_IMAGE_PASSES_H

#include "formats/images/image_policy.h"
#include "keys/hardening.h"

/* One whole verification, whose accepting verdict is ECC99_PASS_ACCEPTED. image is either len bytes
 * or an ecc99_image_source; each pass knows which it takes. */
typedef ecc99_status (*ecc99_verifier_pass)(ecc99_image_result *result,
                                            const ecc99_image_policy *policy, const void *image,
                                            size_t len);

#if ECC99_HARDENED
/* The first pass uses the caller's result and policy, and the second pass these. */
typedef struct {
    ecc99_image_result result;
    ecc99_image_policy policy;
    uint32_t trusted_checksum; /* of all that the policy points to, before the first pass */
    uint32_t area_checksum;    /* of the protected area that the first pass returned */
} ecc99_second_pass;

/* Call these before the first pass and between the two. At the first call the arguments are still
 * unchecked, and result and policy may be null. */
void ecc99_before_passes(ecc99_image_result *result, ecc99_second_pass *second,
                         const ecc99_image_policy *policy);
void ecc99_between_passes(ecc99_second_pass *second);

/* The last step, after a first pass that accepted. status is the second pass's. If both passes gave
 * the same result, this completes the verdict. Otherwise it zeroes the result and the protected
 * area, and returns status or ECC99_ERR_FAULT. */
ecc99_status ecc99_join_passes(ecc99_image_result *result, const ecc99_second_pass *second,
                               ecc99_status status);
#endif

static ECC99_INLINE ecc99_status ecc99_run_verifier(ecc99_verifier_pass pass,
                                                    ecc99_image_result *result,
                                                    const ecc99_image_policy *policy,
                                                    const void *image, size_t len)
{
#if ECC99_HARDENED
    volatile struct {
        ecc99_image_result *result;
        const ecc99_image_policy *policy;
        const void *image;
        size_t len;
    } first, again;
    ecc99_second_pass second;
    ecc99_status status;

    ECC99_STORE_TWICE(first, again, result);
    ECC99_STORE_TWICE(first, again, policy);
    ECC99_STORE_TWICE(first, again, image);
    ECC99_STORE_TWICE(first, again, len);
    ecc99_before_passes(again.result, &second, again.policy);
    status = pass(first.result, first.policy, first.image, first.len);
    if (status != ECC99_OK)
        return ecc99_image_withdraw(again.result, status);
    ecc99_between_passes(&second);
    status = pass(&second.result, &second.policy, again.image, again.len);
    return ecc99_join_passes(again.result, &second, status);
#else
    return pass(result, policy, image, len);
#endif
}

#endif
