/* Where an MCUboot image may run: its address, vendor, class, dependencies and other protected
 * entries. imgtool made the TARGETED_ images, with the options in fixtures/make_fixtures.py. */
#include "../fixtures/image_samples.h"
#include "../fixtures/targeted.h"

#ifdef HAVE_IMAGE_SAMPLES

#define ROM_ADDRESS UINT32_C(0x80000)
#define RAM_ADDRESS UINT32_C(0x20000000)

static ecc99_image_result result;
static uint8_t area[256], vendor[ECC99_MCUBOOT_UUID_SIZE], toaster[ECC99_MCUBOOT_UUID_SIZE];

static ecc99_image_policy default_policy(void)
{
    from_hex(vendor, sizeof vendor, OTHER_EXAMPLE_UUID);
    from_hex(toaster, sizeof toaster, TOASTER_UUID);
    return policy_trusting(TARGETED_P256_PEM, &ecc99_secp256r1, ECC99_ALG_ECDSA, &ecc99_sha256);
}

static ecc99_image_policy with_area(ecc99_image_policy policy, unsigned options)
{
    policy.options |= options;
    policy.protected_area = area;
    policy.protected_area_size = sizeof area;
    return policy;
}

/* A policy that meets every condition of TARGETED_EVERYTHING. */
static ecc99_image_policy for_the_toaster(ecc99_image_policy policy)
{
    policy.load_address = ROM_ADDRESS;
    policy.vendor_id = vendor;
    policy.class_id = toaster;
    return with_area(policy, ECC99_IMAGE_HANDLES_DEPENDENCIES);
}

static ecc99_status verify(ecc99_image_policy policy, const char *fixture)
{
    sample image = sample_of_hex(fixture);

    return verify_sample(&result, ECC99_IMAGE_MCUBOOT, &policy, &image);
}

static void the_default_policy_meets_no_condition(void)
{
    ecc99_image_policy policy = default_policy();

    CHECK_STATUS(verify(policy, TARGETED_ROM_FIXED), ECC99_ERR_IMAGE_ROM_FIXED);
    CHECK_STATUS(verify(policy, TARGETED_RAM_LOAD), ECC99_ERR_IMAGE_RAM_LOAD);
    CHECK_STATUS(verify(policy, TARGETED_VENDOR), ECC99_ERR_IMAGE_VENDOR);
    CHECK_STATUS(verify(policy, TARGETED_CLASS), ECC99_ERR_IMAGE_CLASS);
    CHECK_STATUS(verify(policy, TARGETED_DEPENDENT), ECC99_ERR_IMAGE_DEPENDENCY);
    CHECK_STATUS(verify(with_area(policy, 0), TARGETED_DEPENDENT), ECC99_ERR_IMAGE_DEPENDENCY);
    CHECK_OK(verify(policy, TARGETED_NOTHING));
    CHECK_OK(verify(policy, TARGETED_INFORMATIVE));
    CHECK(result.image.conditions == 0);
}

static void an_address_must_be_named(void)
{
    static const unsigned ways[] = {0, ECC99_IMAGE_REQUIRE_LOAD_ADDRESS};
    ecc99_image_policy policy = default_policy();

    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        policy.options = ways[i];
        policy.load_address = ROM_ADDRESS;
        CHECK_OK(verify(policy, TARGETED_ROM_FIXED));
        CHECK_STATUS(verify(policy, TARGETED_RAM_LOAD), ECC99_ERR_IMAGE_LOAD_ADDRESS);
        CHECK_STATUS(verify(policy, TARGETED_NOTHING), ECC99_ERR_IMAGE_LOAD_ADDRESS);
        policy.load_address = RAM_ADDRESS;
        CHECK_OK(verify(policy, TARGETED_RAM_LOAD));
    }
}

static void a_flag_may_be_allowed_at_any_address(void)
{
    ecc99_image_policy policy = default_policy();

    policy.allowed_flags = ECC99_MCUBOOT_RAM_LOAD;
    CHECK_OK(verify(policy, TARGETED_RAM_LOAD));
    CHECK(result.image.load_address == RAM_ADDRESS);
    CHECK_STATUS(verify(policy, TARGETED_ROM_FIXED), ECC99_ERR_IMAGE_ROM_FIXED);
    policy.load_address = RAM_ADDRESS + 4;
    CHECK_STATUS(verify(policy, TARGETED_RAM_LOAD), ECC99_ERR_IMAGE_LOAD_ADDRESS);
}

static void vendor_and_class_must_be_the_devices(void)
{
    ecc99_image_policy policy = default_policy();

    policy.vendor_id = vendor;
    CHECK_OK(verify(policy, TARGETED_VENDOR));
    CHECK_STATUS(verify(policy, TARGETED_NOTHING), ECC99_ERR_IMAGE_VENDOR);
    CHECK_STATUS(verify(policy, TARGETED_DEVICE), ECC99_ERR_IMAGE_CLASS);
    policy.class_id = toaster;
    CHECK_STATUS(verify(policy, TARGETED_VENDOR), ECC99_ERR_IMAGE_CLASS);
    CHECK_OK(verify(policy, TARGETED_DEVICE));
    CHECK(result.image.conditions == (ECC99_IMAGE_HAS_VENDOR | ECC99_IMAGE_HAS_CLASS));
    for (size_t i = 0; i < sizeof vendor; i += sizeof vendor - 1) {
        toaster[i] ^= 1;
        CHECK_STATUS(verify(policy, TARGETED_DEVICE), ECC99_ERR_IMAGE_CLASS);
        toaster[i] ^= 1;
        vendor[i] ^= 1;
        CHECK_STATUS(verify(policy, TARGETED_DEVICE), ECC99_ERR_IMAGE_VENDOR);
        vendor[i] ^= 1;
    }
}

static void an_untargeted_image_may_be_allowed(void)
{
    ecc99_image_policy policy = for_the_toaster(default_policy());

    policy.options |= ECC99_IMAGE_ALLOW_UNTARGETED;
    CHECK_OK(verify(policy, TARGETED_NOTHING));
    CHECK_OK(verify(policy, TARGETED_EVERYTHING));
    CHECK_STATUS(verify(policy, TARGETED_RAM_LOAD), ECC99_ERR_IMAGE_LOAD_ADDRESS);
    CHECK_STATUS(verify(policy, TARGETED_CLASS), ECC99_ERR_IMAGE_CLASS);
    policy.options |= ECC99_IMAGE_REQUIRE_LOAD_ADDRESS;
    CHECK_STATUS(verify(policy, TARGETED_NOTHING), ECC99_ERR_IMAGE_LOAD_ADDRESS);
}

static void the_caller_may_judge_entries_itself(void)
{
    ecc99_image_policy policy = with_area(default_policy(), ECC99_IMAGE_HANDLES_DEPENDENCIES);

    CHECK_OK(verify(policy, TARGETED_DEPENDENT));
    CHECK(result.image.conditions == ECC99_IMAGE_HAS_DEPENDENCY);
    CHECK_STATUS(verify(policy, TARGETED_DEVICE), ECC99_ERR_IMAGE_VENDOR);
    policy.options = ECC99_IMAGE_HANDLES_ALL_ENTRIES;
    CHECK_OK(verify(policy, TARGETED_DEPENDENT));
    CHECK_OK(verify(policy, TARGETED_DEVICE));
    CHECK_STATUS(verify(policy, TARGETED_ROM_FIXED), ECC99_ERR_IMAGE_ROM_FIXED);
    policy.class_id = toaster;
    CHECK_STATUS(verify(policy, TARGETED_CLASS), ECC99_ERR_IMAGE_CLASS);
}

static void no_member_of_a_policy_is_ignored(void)
{
    ecc99_image_policy policy = default_policy();

    policy.options = ECC99_IMAGE_HANDLES_DEPENDENCIES; /* but there is no protected_area */
    CHECK_STATUS(verify(policy, TARGETED_DEPENDENT), ECC99_ERR_ARGUMENT);
    policy.options = ECC99_IMAGE_HANDLES_ALL_ENTRIES;
    CHECK_STATUS(verify(policy, TARGETED_DEPENDENT), ECC99_ERR_ARGUMENT);
    for (policy.options = 256; policy.options != 0; policy.options <<= 1)
        CHECK_STATUS(verify(policy, TARGETED_NOTHING), ECC99_ERR_UNSUPPORTED);
    policy.type = 1;
    CHECK_STATUS(verify(policy, TARGETED_NOTHING), ECC99_ERR_IMAGE_TYPE);
    policy.protected_area_size = sizeof area;
    CHECK_STATUS(verify(policy, TARGETED_NOTHING), ECC99_ERR_ARGUMENT);
}

static ecc99_status step(ecc99_mcuboot_entry *entry)
{
    return ecc99_mcuboot_next_entry(entry, area, result.image.protected_len);
}

static void check_next(ecc99_mcuboot_entry *entry, unsigned type, const char *value)
{
    CHECK_OK(step(entry));
    CHECK(entry->type == type);
    CHECK_HEX(entry->value, entry->len, value);
}

static void check_entries_of_everything(void)
{
    ecc99_mcuboot_entry entry = {0};

    check_next(&entry, ECC99_MCUBOOT_ENTRY_COUNTER, "07000000");
    check_next(&entry, ECC99_MCUBOOT_ENTRY_DEPENDENCY, "010000000900000000000000");
    check_next(&entry, ECC99_MCUBOOT_ENTRY_VENDOR, OTHER_EXAMPLE_UUID);
    CHECK(entry.needed_image == 0 && entry.needed_version == 0);
    check_next(&entry, ECC99_MCUBOOT_ENTRY_CLASS, TOASTER_UUID);
    check_next(&entry, 0xa0, "6e6f7465");
    CHECK_STATUS(step(&entry), ECC99_ERR_NO_MORE_ENTRIES);
    CHECK(all_zero(&entry, sizeof entry));
}

static void the_caller_gets_the_entries(void)
{
    ecc99_image_policy policy = with_area(default_policy(), ECC99_IMAGE_HANDLES_DEPENDENCIES);
    ecc99_mcuboot_entry entry = {0};

    CHECK_OK(verify(for_the_toaster(policy), TARGETED_EVERYTHING));
    check_entries_of_everything();

    CHECK_OK(verify(policy, TARGETED_DEPENDENT));
    CHECK_OK(step(&entry));
    CHECK(entry.needed_image == 1 && entry.needed_version == ECC99_MCUBOOT_VERSION(9, 0, 0, 0));
    CHECK_OK(step(&entry));
    CHECK(entry.needed_image == 200);
    CHECK(entry.needed_version == ECC99_MCUBOOT_VERSION(2, 3, 400, 70000));
    CHECK_STATUS(step(&entry), ECC99_ERR_NO_MORE_ENTRIES);

    CHECK_OK(verify(policy, TARGETED_NOTHING));
    CHECK_STATUS(step(&entry), ECC99_ERR_NO_MORE_ENTRIES);
}

static void the_area_must_have_room(void)
{
    ecc99_image_policy policy = with_area(default_policy(), 0);

    CHECK_OK(verify(policy, TARGETED_INFORMATIVE));
    policy.protected_area_size = result.image.protected_len;
    policy.protected_area = area + sizeof area - policy.protected_area_size;
    CHECK_OK(verify(policy, TARGETED_INFORMATIVE));
    policy.protected_area_size--;
    policy.protected_area++;
    CHECK_STATUS(verify(policy, TARGETED_INFORMATIVE), ECC99_ERR_BUFFER);
}

/* verify_sample checks that the area is zeroed. */
static void nothing_unauthenticated_comes_out(void)
{
    ecc99_image_policy policy = for_the_toaster(default_policy());
    sample image = sample_of_hex(TARGETED_EVERYTHING);

    image.bytes[ECC99_MCUBOOT_HEADER_SIZE] ^= 1;
    CHECK_STATUS(verify_sample(&result, ECC99_IMAGE_MCUBOOT, &policy, &image), ECC99_ERR_SIGNATURE);
    policy.min_security_counter = 8;
    CHECK_STATUS(verify(policy, TARGETED_EVERYTHING), ECC99_ERR_IMAGE_COUNTER);
}

static sample mapped_flash;

/* Simulates another bus master, such as DMA, that overwrites the protected area just before it is
 * hashed. */
static void update_and_rewrite(ecc99_hash_state *state, const uint8_t *data, size_t len)
{
    const size_t area_at = 40, area_len = mapped_flash.bytes[10];

    if (len == area_len && memcmp(data, mapped_flash.bytes + area_at, len) == 0)
        memset(mapped_flash.bytes + area_at, 0xee, area_len);
    ecc99_sha256.update(state, data, len);
}

static void the_entries_are_the_bytes_that_were_hashed(void)
{
    ecc99_image_policy policy = for_the_toaster(default_policy());
    ecc99_hash meddler = ecc99_sha256;

    mapped_flash = sample_of_hex(TARGETED_EVERYTHING);
    check_each_byte_is_read_once(ECC99_IMAGE_MCUBOOT, policy, &mapped_flash);

    meddler.update = update_and_rewrite;
    policy.params.hash = &meddler;
    /* A second pass reads the flash again, and finds it overwritten. */
    CHECK_STATUS(ecc99_mcuboot_verify(&result, &policy, mapped_flash.bytes, mapped_flash.len),
                 ECC99_HARDENED ? ECC99_ERR_IMAGE_MALFORMED : ECC99_OK);
    CHECK(!sample_is(&mapped_flash, TARGETED_EVERYTHING));
    if (ECC99_HARDENED)
        CHECK(all_zero(policy.protected_area, policy.protected_area_size));
    else
        check_entries_of_everything();
}

/* Verifies an authentic image with these protected entries, which imgtool would not write. */
static ecc99_status verify_made(ecc99_image_policy policy, uint32_t address, const char *entries)
{
    sample image = sample_of_hex(MCUBOOT_PLAIN), sig, trailer;
    uint8_t digest[32];
    size_t len;

    image.len = 40;
    sample_splice(&image, 40, 0, entries);
    sample_splice(&image, 40, 0, "08690000");
    image.bytes[10] = image.bytes[42] = (uint8_t)(image.len - 40);
    for (size_t i = 0; i < 4; i++)
        image.bytes[4 + i] = (uint8_t)(address >> 8 * i);
    policy.keys = sample_policy().keys + 1;
    CHECK_OK(ecc99_hash_digest(digest, 32, &len, &ecc99_sha256, image.bytes, image.len));
    CHECK_OK(ecc99_sign(sig.bytes, 64, &sig.len, sample_signer(), &policy.params, image.bytes,
                        image.len));
    CHECK_OK(ecc99_mcuboot_write_trailer(trailer.bytes, sizeof trailer.bytes, &trailer.len,
                                         policy.keys, &ecc99_sha256, digest, 32, sig.bytes, 64, 0));
    sample_append(&image, trailer.bytes, trailer.len);
    return verify_sample(&result, ECC99_IMAGE_MCUBOOT, &policy, &image);
}

static void only_known_entries_pass(void)
{
    static const char *const unknown[] = {"01000000", "41000000", "6f000000",
                                          "76000000", "9f000000", "ffff0000"};
    ecc99_image_policy policy = default_policy();

    CHECK_OK(verify_made(policy, 0, "600000007000000073000000a000000040010000feff0000"));
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        CHECK_STATUS(verify_made(policy, 0, unknown[i]), ECC99_ERR_IMAGE_UNKNOWN_ENTRY);
    CHECK_STATUS(verify_made(with_area(policy, ECC99_IMAGE_HANDLES_DEPENDENCIES), 0, "76000000"),
                 ECC99_ERR_IMAGE_UNKNOWN_ENTRY);
    CHECK_OK(verify_made(with_area(policy, ECC99_IMAGE_HANDLES_ALL_ENTRIES), 0, "76000000"));
    CHECK(result.image.conditions == ECC99_IMAGE_HAS_UNKNOWN_ENTRY);
}

static void an_address_counts_without_its_flag(void)
{
    ecc99_image_policy policy = default_policy();

    CHECK_STATUS(verify_made(policy, ROM_ADDRESS, ""), ECC99_ERR_IMAGE_ROM_FIXED);
    policy.load_address = ROM_ADDRESS;
    CHECK_OK(verify_made(policy, ROM_ADDRESS, ""));
}

static void misshapen_conditions_are_refused(void)
{
    static const char *const misshapen[] = {
        "74001000" OTHER_EXAMPLE_UUID "74001000" TOASTER_UUID,
        "75001000" TOASTER_UUID "75001000" TOASTER_UUID,
        "74001400" OTHER_EXAMPLE_UUID "a0000000",
        "75000000",
        "4000040001000000",
    };
    ecc99_image_policy policy = default_policy();

    for (size_t i = 0; i < COUNT_OF(misshapen); i++) {
        CHECK_STATUS(verify_made(policy, 0, misshapen[i]), ECC99_ERR_IMAGE_MALFORMED);
        CHECK_STATUS(
            verify_made(with_area(policy, ECC99_IMAGE_HANDLES_ALL_ENTRIES), 0, misshapen[i]),
            ECC99_ERR_IMAGE_MALFORMED);
    }
}

/* Anyone can add an entry to the trailer. */
static void an_unprotected_vendor_is_no_vendor(void)
{
    ecc99_image_policy policy = default_policy();
    sample image = sample_of_hex(TARGETED_NOTHING "74001000" OTHER_EXAMPLE_UUID);

    image.bytes[42] = (uint8_t)(image.len - 40);
    CHECK_OK(verify_sample(&result, ECC99_IMAGE_MCUBOOT, &policy, &image));
    policy.vendor_id = vendor;
    CHECK_STATUS(verify_sample(&result, ECC99_IMAGE_MCUBOOT, &policy, &image),
                 ECC99_ERR_IMAGE_VENDOR);
}

#ifdef HAVE_ED25519_IMAGE_SAMPLES
static void ed25519_images_have_conditions_too(void)
{
    ecc99_image_policy policy = for_the_toaster(policy_trusting(
        TARGETED_ED25519_PEM, &ecc99_edwards25519, ECC99_ALG_ED25519, &ecc99_sha512));

    from_hex(vendor, sizeof vendor, OTHER_EXAMPLE_UUID);
    from_hex(toaster, sizeof toaster, TOASTER_UUID);
    policy.options |= ECC99_IMAGE_PURE;
    CHECK_OK(verify(policy, TARGETED_PURE));
    check_entries_of_everything();
    policy.class_id = NULL;
    CHECK_STATUS(verify(policy, TARGETED_PURE), ECC99_ERR_IMAGE_CLASS);
}
#endif

#endif

static void a_walk_stays_inside_a_true_area(void)
{
    static const char *const damaged[] = {
        "0869",
        "0000000000000000",
        "07690800a0000000",
        "08690c00a0000000",
        "08690800a0000100",
        "08690600a000",
        "0869080040000000",
        "0869080074000000",
        "0869080075000000",
        "0869080000000000",
    };
    sample good = sample_of_hex("08690800a0000000");
    ecc99_mcuboot_entry entry = {0};

    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        sample bytes = sample_of_hex(damaged[i]);

        CHECK_STATUS(ecc99_mcuboot_next_entry(&entry, sample_exact(&bytes), bytes.len),
                     ECC99_ERR_IMAGE_MALFORMED);
        CHECK(all_zero(&entry, sizeof entry));
    }
    CHECK_STATUS(ecc99_mcuboot_next_entry(NULL, good.bytes, good.len), ECC99_ERR_ARGUMENT);
    CHECK_STATUS(ecc99_mcuboot_next_entry(&entry, NULL, good.len), ECC99_ERR_ARGUMENT);
    CHECK_REFUSED(entry, ecc99_mcuboot_next_entry(&entry, good.bytes, good.len), ECC99_ERR_STATE);
    CHECK_STATUS(ecc99_mcuboot_next_entry(&entry, (const uint8_t *)&entry, 8), ECC99_ERR_OVERLAP);
}

int main(void)
{
#ifdef HAVE_IMAGE_SAMPLES
    RUN(the_default_policy_meets_no_condition);
    RUN(an_address_must_be_named);
    RUN(a_flag_may_be_allowed_at_any_address);
    RUN(vendor_and_class_must_be_the_devices);
    RUN(an_untargeted_image_may_be_allowed);
    RUN(the_caller_may_judge_entries_itself);
    RUN(no_member_of_a_policy_is_ignored);
    RUN(the_caller_gets_the_entries);
    RUN(the_area_must_have_room);
    RUN(nothing_unauthenticated_comes_out);
    RUN(the_entries_are_the_bytes_that_were_hashed);
    RUN(only_known_entries_pass);
    RUN(an_address_counts_without_its_flag);
    RUN(misshapen_conditions_are_refused);
    RUN(an_unprotected_vendor_is_no_vendor);
#ifdef HAVE_ED25519_IMAGE_SAMPLES
    RUN(ed25519_images_have_conditions_too);
#else
    skip_tests("the build has no Ed25519");
#endif
#else
    skip_tests("the image fixtures need P-256, SHA-256 and ECDSA");
#endif
    RUN(a_walk_stays_inside_a_true_area);
    return test_result();
}
