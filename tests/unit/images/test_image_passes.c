/* The two passes of HARDENED=1, with a read callback that changes things as a fault could.
 * tests/security/glitch tests them under skipped instructions. */
#include "../fixtures/image_samples.h"

#if defined(HAVE_IMAGE_SAMPLES) && ECC99_HARDENED

static sample flash;
static ecc99_public_key keys[2];
static ecc99_image_policy policy;
static uint8_t area[64];
static unsigned passes;
static int (*at_start_of_pass)(void); /* returns whether the read fails */

static int read_flash(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    (void)context;
    if (offset == 0) {
        passes++;
        if (at_start_of_pass())
            return 1;
    }
    memcpy(out, flash.bytes + offset, len);
    return 0;
}

static void check_outcome(int (*interference)(void), ecc99_status expected)
{
    uint8_t scratch[32];
    ecc99_image_source source = {read_flash, NULL, sizeof flash.bytes, scratch, sizeof scratch};
    ecc99_image_result result;

    flash = sample_of_hex(MCUBOOT_COUNTER);
    policy = sample_policy();
    memcpy(keys, policy.keys, sizeof keys);
    policy.keys = keys;
    policy.protected_area = area;
    policy.protected_area_size = sizeof area;
    if (expected == ECC99_ERR_IMAGE_VERSION)
        policy.min_version = UINT64_MAX;
    passes = 0;
    at_start_of_pass = interference;

    SOIL(result);
    CHECK_STATUS(ecc99_mcuboot_verify_stream(&result, &policy, &source), expected);
    CHECK(passes == 2);
    CHECK(result.verdict == (expected == ECC99_OK ? ECC99_IMAGE_ACCEPTED : 0));
    CHECK(all_zero(&result, sizeof result) == (expected != ECC99_OK));
    CHECK(all_zero(area, sizeof area) == (expected != ECC99_OK));
}

static int do_nothing(void)
{
    return 0;
}

static int fail_second_reading(void)
{
    return passes == 2;
}

static int change_second_payload(void)
{
    if (passes == 2)
        flash.bytes[flash.bytes[8] | flash.bytes[9] << 8] ^= 1;
    return 0;
}

static int swap_in_another_release(void)
{
    if (passes == 2)
        flash = sample_of_hex(MCUBOOT_PLAIN);
    return 0;
}

/* The image does not use this key, so both passes accept it. */
static int change_a_trusted_key(void)
{
    if (passes == 1)
        keys[0].point.x[0] ^= 1;
    return 0;
}

static int drop_the_requirement(void)
{
    policy.min_version = 0;
    return 0;
}

/* The first pass has not written these bytes, and the second zeroes them. */
static int soil_the_first_area(void)
{
    if (passes == 1)
        area[sizeof area - 1] = 1;
    return 0;
}

static void both_passes_must_accept(void)
{
    check_outcome(do_nothing, ECC99_OK);
    check_outcome(fail_second_reading, ECC99_ERR_READ);
    check_outcome(change_second_payload, ECC99_ERR_SIGNATURE);
}

static void both_passes_must_give_one_result(void)
{
    check_outcome(swap_in_another_release, ECC99_ERR_FAULT);
    check_outcome(soil_the_first_area, ECC99_ERR_FAULT);
}

static void the_first_pass_cannot_change_what_the_second_trusts(void)
{
    check_outcome(change_a_trusted_key, ECC99_ERR_FAULT);
    check_outcome(drop_the_requirement, ECC99_ERR_IMAGE_VERSION);
}

int main(void)
{
    RUN(both_passes_must_accept);
    RUN(both_passes_must_give_one_result);
    RUN(the_first_pass_cannot_change_what_the_second_trusts);
    return test_result();
}

#else
int main(void)
{
    skip_tests("the passes of HARDENED=1, with ECDSA on P-256");
    return test_result();
}
#endif
