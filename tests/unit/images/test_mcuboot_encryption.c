/* Encrypted MCUboot images, against imgtool's. */
#include "../fixtures/image_samples.h"
#include "../helpers/mock_aes.h"
#include "../helpers/nulls.h"

#ifdef HAVE_ENCRYPTED_IMAGE_SAMPLES

/* In RELEASE_P256_AES128. The wrapped key is its last entry. */
#define PAYLOAD_AT 32
#define FLAGS_AT 16
#define TRAILER_AT 112
#define WRAPPED_SIZE (65 + 32 + 16)

static sample flash;
static size_t reads, failing_read; /* counted from 1 */
static void (*before_read)(uint32_t offset);

static uint8_t scratch[23];
static ecc99_image_source source;
static ecc99_public_key signer;
static ecc99_image_policy policy;
static ecc99_mcuboot_decryption decryption;
static ecc99_image_result result;
static ecc99_mcuboot_cipher cipher;

static int read_flash(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    (void)context;
    CHECK(len != 0 && len <= sizeof scratch && offset + len <= flash.len);
    if (before_read != NULL)
        before_read(offset);
    memcpy(out, flash.bytes + offset, len);
    return ++reads == failing_read;
}

static void use_image(const char *fixture)
{
    ecc99_image_source fresh = {read_flash, NULL, 0, scratch, sizeof scratch};

    flash = sample_of_hex(fixture);
    failing_read = 0;
    before_read = NULL;
    source = fresh;
    source.size = (uint32_t)flash.len;
    signer = release_key(RELEASE_FIRST_KEY, &ecc99_secp256r1, ECC99_ALG_ECDSA);
    policy = release_policy();
    policy.keys = &signer;
    policy.allowed_flags = ECC99_MCUBOOT_ENCRYPTED;
    decryption = release_decryption();
}

/* Whatever the outcome, no plaintext may remain. After a refusal, no key may either. */
static ecc99_status open_image(void)
{
    ecc99_status status;

    reads = 0;
    SOIL(result);
    SOIL(cipher);
    status = ecc99_mcuboot_verify_encrypted(&result, &cipher, &policy, &source, &decryption);
    CHECK(all_zero(scratch, sizeof scratch));
    if (status == ECC99_OK)
        CHECK(result.verdict == ECC99_IMAGE_ACCEPTED && result.image.security_counter == 7);
    else
        CHECK(all_zero(&result, sizeof result) && all_zero(&cipher, sizeof cipher) &&
              all_zero(policy.protected_area, policy.protected_area_size));
    return status;
}

/* Decrypts the whole image in pieces of each size, from the end backwards. Only the payload may
 * change, and the result must verify as a plain image. */
static void check_plaintext(void)
{
    sample expected = flash, payload = sample_of_hex(RELEASE_PAYLOAD);

    memset(expected.bytes + result.image.payload_offset, 0, result.image.payload_len);
    memcpy(expected.bytes + result.image.payload_offset, payload.bytes, payload.len);
    for (size_t size = 1; size < 2 * flash.len; size += 1 + size / 4) {
        sample plain = flash;

        for (size_t end = plain.len; end != 0;) {
            size_t len = end < size ? end : size;

            end -= len;
            CHECK_OK(ecc99_mcuboot_crypt(plain.bytes + end, len, &cipher, (uint32_t)end));
        }
        CHECK(same_samples(&plain, &expected));
    }
    flash = expected;
    CHECK_OK(decryption.verify(&result, &policy, &source));
}

static void imgtools_p256_images_open(void)
{
    use_image(RELEASE_P256_AES128);
    CHECK_OK(open_image());
    check_plaintext();
    use_image(RELEASE_P256_AES256);
    CHECK_OK(open_image());
    check_plaintext();
}

#if defined(ECC99_WITH_X25519) && defined(HAVE_ED25519_IMAGE_SAMPLES)
static void use_x25519_image(const char *fixture, const ecc99_hash *hash)
{
    static ecc99_private_key device;
    sample der = sample_of_hex(RELEASE_DEVICE_X25519_KEY);

    use_image(fixture);
    CHECK_OK(
        ecc99_private_key_read(&device, &ecc99_curve25519, ECC99_ALG_X25519, der.bytes, der.len));
    signer = release_key(RELEASE_ED25519_KEY, &ecc99_edwards25519, ECC99_ALG_ED25519);
    decryption.key = &device;
    decryption.hash = hash;
    decryption.verify = ecc99_mcuboot_verify_ed25519_stream;
}

static void imgtools_x25519_images_open(void)
{
    use_x25519_image(RELEASE_X25519_AES128, &ecc99_sha256);
    CHECK_OK(open_image());
    check_plaintext();
    use_x25519_image(RELEASE_X25519_SHA512, &ecc99_sha512);
    CHECK_OK(open_image());
    check_plaintext();

    use_x25519_image(RELEASE_X25519_SHA512, &ecc99_sha256);
    CHECK_STATUS(open_image(), ECC99_ERR_IMAGE_DECRYPTION_KEY);
#ifdef ECC99_WITH_SHA384
    use_x25519_image(RELEASE_X25519_SHA512, &ecc99_sha384);
    CHECK_STATUS(open_image(), ECC99_ERR_UNSUPPORTED);
#endif
    use_x25519_image(RELEASE_P256_AES128, &ecc99_sha256);
    CHECK_STATUS(open_image(), ECC99_ERR_IMAGE_DECRYPTION_KEY);
    use_x25519_image(RELEASE_X25519_AES128, &ecc99_sha256);
    memset(flash.bytes + flash.len - 80, 0, 32); /* a one-time key of small order */
    CHECK_STATUS(open_image(), ECC99_ERR_IMAGE_MALFORMED);
}
#endif

#define UNWRAP(out, len, device_key, value_len)                                                    \
    ecc99_mcuboot_unwrap_key(out, len, device_key, &ecc99_sha256, value, value_len)

/* The wrapped key is the last entry of these images. */
static void check_unwrapped_key_decrypts(const char *fixture, size_t payload_at, size_t key_len)
{
    static const uint8_t first_counter[ECC99_AES_BLOCK_SIZE];
    size_t value_len = WRAPPED_SIZE - 16 + key_len, len;
    uint8_t key[32], plain[16], *value;
    ecc99_aes_key aes;

    use_image(fixture);
    value = flash.bytes + flash.len - value_len;
    CHECK_OK(UNWRAP(key, key_len, decryption.key, value_len));
    CHECK_OK(ecc99_aes_key_init(&aes, key, key_len));
    CHECK_OK(ecc99_aes_ctr(plain, sizeof plain, &len, &aes, first_counter, sizeof first_counter, 0,
                           flash.bytes + payload_at, sizeof plain));
    CHECK(memcmp(plain, sample_of_hex(RELEASE_PAYLOAD).bytes, sizeof plain) == 0);
}

static void an_entry_is_unwrapped_on_its_own(void)
{
    static const ecc99_private_key zeroed;
    uint8_t key[16], too_long[24], *value;

    check_unwrapped_key_decrypts(RELEASE_P256_AES256, PAYLOAD_AT + 8, 32);
    check_unwrapped_key_decrypts(RELEASE_P256_AES128, PAYLOAD_AT, 16);

    value = flash.bytes + flash.len - WRAPPED_SIZE;
    CHECK_EACH_NULL(ecc99_mcuboot_unwrap_key(OUTPUT(key), sizeof key, INPUT(decryption.key),
                                             INPUT(&ecc99_sha256), INPUT(value), 1));
    CHECK_REFUSED(too_long, UNWRAP(too_long, sizeof too_long, decryption.key, WRAPPED_SIZE + 8),
                  ECC99_ERR_KEY_LENGTH);
    CHECK_REFUSED(key, UNWRAP(key, sizeof key, &zeroed, WRAPPED_SIZE), ECC99_ERR_WRONG_ALGORITHM);
    CHECK_REFUSED(key, UNWRAP(key, sizeof key, decryption.key, WRAPPED_SIZE - 1),
                  ECC99_ERR_IMAGE_MALFORMED);
    value[WRAPPED_SIZE - 1] ^= 1;
    CHECK_REFUSED(key, UNWRAP(key, sizeof key, decryption.key, WRAPPED_SIZE),
                  ECC99_ERR_IMAGE_DECRYPTION_KEY);
}

/* One bit in each of a spread of bytes, which reaches every part of the image. */
static void a_changed_image_is_refused(void)
{
    use_image(RELEASE_P256_AES128);
    for (size_t at = 0; at < flash.len; at += 7) {
        sample_flip_bit(&flash, 8 * at + at % 8);
        CHECK(open_image() != ECC99_OK);
        sample_flip_bit(&flash, 8 * at + at % 8);
    }
}

static ecc99_status open_changed(size_t at, uint8_t difference)
{
    use_image(RELEASE_P256_AES128);
    flash.bytes[at] ^= difference;
    return open_image();
}

static void each_refusal_has_its_status(void)
{
    const size_t end = strlen(RELEASE_P256_AES128) / 2, wrapped_at = end - WRAPPED_SIZE;
    ecc99_private_key stranger;

    CHECK_STATUS(open_changed(PAYLOAD_AT, 1), ECC99_ERR_SIGNATURE);
    CHECK_STATUS(open_changed(FLAGS_AT, 0x04), ECC99_ERR_IMAGE_NOT_ENCRYPTED);
    CHECK_STATUS(open_changed(FLAGS_AT, 0x08), ECC99_ERR_IMAGE_MALFORMED);
    CHECK_STATUS(open_changed(FLAGS_AT, 0x0c), ECC99_ERR_IMAGE_MALFORMED);
    CHECK_STATUS(open_changed(wrapped_at + 1, 1), ECC99_ERR_IMAGE_MALFORMED);
    CHECK_STATUS(open_changed(end - 17, 1), ECC99_ERR_IMAGE_DECRYPTION_KEY);
    CHECK_STATUS(open_changed(end - 1, 1), ECC99_ERR_IMAGE_DECRYPTION_KEY);

    use_image(RELEASE_P256_CLEAR);
    CHECK_STATUS(open_image(), ECC99_ERR_SIGNATURE);
    CHECK_OK(ecc99_mcuboot_verify_stream(&result, &policy, &source));

    use_image(RELEASE_P256_AES128);
    policy.min_security_counter = 8;
    CHECK_STATUS(open_image(), ECC99_ERR_IMAGE_COUNTER);
    policy.allowed_flags = ECC99_MCUBOOT_AES256;
    CHECK_STATUS(open_image(), ECC99_ERR_IMAGE_ENCRYPTED);
    decryption.key = &stranger;
    CHECK_OK(ecc99_private_key_generate(&stranger, &ecc99_secp256r1, ECC99_ALG_ECDH));
    CHECK_STATUS(open_image(), ECC99_ERR_IMAGE_DECRYPTION_KEY);
    ecc99_wipe(&stranger, sizeof stranger);
    CHECK_STATUS(open_image(), ECC99_ERR_WRONG_ALGORITHM);
    decryption.key = sample_signer();
    CHECK_STATUS(open_image(), ECC99_ERR_WRONG_ALGORITHM);
#ifdef ECC99_WITH_SHA512
    decryption = release_decryption();
    decryption.hash = &ecc99_sha512;
    CHECK_STATUS(open_image(), ECC99_ERR_UNSUPPORTED);
#endif
}

static void other_curves_are_refused(void)
{
    ecc99_private_key other;

    use_image(RELEASE_P256_AES128);
    decryption.key = &other;
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *curve = ecc99_curve_at(i)->curve;

        if (ecc99_private_key_generate(&other, curve, ECC99_ALG_ECDH) == ECC99_OK)
            CHECK_STATUS(open_image(), curve == &ecc99_secp256r1 ? ECC99_ERR_IMAGE_DECRYPTION_KEY
                                                                 : ECC99_ERR_UNSUPPORTED);
    }
}

static void a_failed_read_is_reported(void)
{
    use_image(RELEASE_P256_AES128);
    CHECK_OK(open_image());
    for (failing_read = reads; failing_read > 2; failing_read -= 3)
        CHECK_STATUS(open_image(), ECC99_ERR_READ);
}

/* The flash changes just before the verifier reads the header, which is its second reading. */
static sample after_first_reading;

static void change_after_first_reading(uint32_t offset)
{
    if (offset == 0 && reads != 0)
        flash = after_first_reading;
}

/* The first reading sees the image as it is in flash, and so sets up the cipher wrongly. The
 * verifier then gets the genuine image, encrypted so that this wrong cipher gives its plaintext. */
static void check_change_to(sample plain, const ecc99_mcuboot_cipher *wrong)
{
    after_first_reading = plain;
    CHECK_OK(ecc99_mcuboot_crypt(after_first_reading.bytes, plain.len, wrong, 0));
    before_read = change_after_first_reading;
    CHECK_STATUS(open_image(), ECC99_ERR_MESSAGE_CHANGED);
}

static void a_header_that_changes_gives_no_cipher(void)
{
    sample plain = sample_of_hex(RELEASE_P256_AES128);
    ecc99_mcuboot_cipher right, wrong;
    ecc99_public_key device;
    struct {
        uint8_t data[ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE];
        size_t len;
    } entry;

    use_image(RELEASE_P256_AES128);
    CHECK_OK(open_image());
    right = cipher;
    CHECK_OK(ecc99_mcuboot_crypt(plain.bytes, plain.len, &right, 0));

    /* The payload starts 16 bytes later. */
    wrong = right;
    flash.bytes[8] = (uint8_t)(wrong.payload_offset += 16);
    flash.bytes[12] = (uint8_t)(wrong.payload_len -= 16);
    check_change_to(plain, &wrong);

    /* It ends 16 bytes sooner, and the protected area takes up the difference. */
    use_image(RELEASE_P256_AES128);
    wrong.payload_offset = right.payload_offset;
    flash.bytes[10] += 16;
    flash.bytes[12] -= 16;
    check_change_to(plain, &wrong);

    /* The key is longer. Anyone can wrap a key for the device. */
    use_image(RELEASE_P256_AES128);
    flash.bytes[FLAGS_AT] = ECC99_MCUBOOT_AES256;
    CHECK_OK(ecc99_image_inspect_unverified(&result.image, &source));
    CHECK_OK(ecc99_public_key_derive(&device, decryption.key));
    CHECK_OK(
        ecc99_mcuboot_start_encryption(OUT(entry), &wrong, &device, &ecc99_sha256, &result.image));
    flash.len -= 4 + WRAPPED_SIZE;
    sample_append(&flash, entry.data, entry.len);
    sample_append(&plain, entry.data, 16); /* the slot keeps its size */
    flash.bytes[TRAILER_AT + 2] = (uint8_t)(flash.len - TRAILER_AT);
    flash.bytes[TRAILER_AT + 3] = (uint8_t)((flash.len - TRAILER_AT) >> 8);
    source.size = (uint32_t)flash.len;
    check_change_to(plain, &wrong);
}

/* With a shorter payload in its header, the verifier would parse plaintext as the trailer. Its
 * status, and the offsets that it reads, would then show that plaintext. */
static void plaintext_is_never_parsed(void)
{
    use_image(RELEASE_P256_AES128);
    after_first_reading = flash;
    after_first_reading.bytes[10] = after_first_reading.bytes[12] = 0;
    before_read = change_after_first_reading;
    CHECK_STATUS(open_image(), ECC99_ERR_MESSAGE_CHANGED);
}

/* Anyone can shorten the payload and state the digest of a guess at its plaintext. The signature
 * must be judged alike for a right and a wrong guess. One with r = 0 has a status of its own, which
 * shows whether it was checked. */
static void a_guess_at_the_plaintext_is_not_confirmed(void)
{
    const size_t digest_at = TRAILER_AT + 8, signature_at = digest_at + 32 + 4 + 32 + 4;
    static const uint8_t zero_r[] = {0x30, 6, 2, 1, 0, 2, 1, 1};

    for (uint8_t error = 0; error < 2; error++) {
        use_image(RELEASE_P256_AES128);
        flash.bytes[digest_at] ^= error;
        memset(flash.bytes + signature_at, 0, flash.bytes[signature_at - 2]);
        memcpy(flash.bytes + signature_at, zero_r, sizeof zero_r);
        CHECK_STATUS(open_image(), ECC99_ERR_SIGNATURE_RANGE);
    }
}

static void no_output_may_lie_on_a_key_or_hash(void)
{
    ecc99_rsa_public_key rsa_key = {scratch, sizeof scratch, 3, 0};
    ecc99_hash engine = ecc99_sha256;

    use_image(RELEASE_P256_AES128);
    decryption.hash = &engine;
    CHECK_OK(open_image());
    policy.rsa_keys = &rsa_key;
    CHECK_STATUS(ecc99_mcuboot_verify_encrypted(&result, &cipher, &policy, &source, &decryption),
                 ECC99_ERR_OVERLAP);
    CHECK(result.verdict == 0);
    policy.rsa_keys = NULL;
    source.buffer = (uint8_t *)&engine;
    CHECK_STATUS(ecc99_mcuboot_verify_encrypted(NULL, &cipher, &policy, &source, &decryption),
                 ECC99_ERR_OVERLAP);
}

static ecc99_status init_with_engine(ecc99_aes_key *key, const uint8_t *bytes, size_t len)
{
    return ecc99_aes_key_init_engine(key, &mock_aes, bytes, len);
}

static void an_aes_engine_may_fail(void)
{
    size_t blocks;

    use_image(RELEASE_P256_AES128);
    decryption.init_aes = init_with_engine;
    reset_mock_aes(AES_WORKS, 0);
    CHECK_OK(open_image());
    blocks = mock_aes_now.blocks;
    CHECK(blocks > 3);
    for (size_t block = 0; block < blocks; block += 2) {
        reset_mock_aes(AES_REPORTS_FAILURE, block);
        CHECK_STATUS(open_image(), ECC99_ERR_AES_ENGINE);
    }
}

static void a_fresh_key_opens_as_imgtools_does(void)
{
    ecc99_mcuboot_cipher sealing;
    ecc99_image_info info;
    ecc99_public_key device;
    buffer entry;

    use_image(RELEASE_P256_CLEAR);
    CHECK_OK(ecc99_image_inspect_unverified(&info, &source));
    CHECK_OK(ecc99_public_key_derive(&device, decryption.key));
    CHECK_OK(ecc99_mcuboot_start_encryption(OUT(entry), &sealing, &device, &ecc99_sha256, &info));
    CHECK(entry.len == 4 + WRAPPED_SIZE);
    memcpy(flash.bytes + flash.len - entry.len, entry.data, entry.len);
    CHECK_OK(ecc99_mcuboot_crypt(flash.bytes, flash.len, &sealing, 0));
    CHECK_OK(open_image());
    check_plaintext();

    CHECK_EACH_NULL(ecc99_mcuboot_start_encryption(
        OUTPUT_BUFFER(entry), OUTPUT(sealing), INPUT(&device), INPUT(&ecc99_sha256), INPUT(&info)));
    CHECK_REFUSED(sealing,
                  ecc99_mcuboot_start_encryption(entry.data, 3 + WRAPPED_SIZE, &entry.len, &sealing,
                                                 &device, &ecc99_sha256, &info),
                  ECC99_ERR_BUFFER);
    CHECK_STATUS(
        ecc99_mcuboot_start_encryption(OUT(entry), &sealing, &signer, &ecc99_sha256, &info),
        ECC99_ERR_WRONG_ALGORITHM);
    info.payload_len++;
    CHECK_STATUS(
        ecc99_mcuboot_start_encryption(OUT(entry), &sealing, &device, &ecc99_sha256, &info),
        ECC99_ERR_LENGTH);
    info.flags = 0;
    CHECK_STATUS(
        ecc99_mcuboot_start_encryption(OUT(entry), &sealing, &device, &ecc99_sha256, &info),
        ECC99_ERR_IMAGE_NOT_ENCRYPTED);
}

static void missing_arguments_are_refused(void)
{
    uint8_t data[8];

    use_image(RELEASE_P256_AES128);
    CHECK_EACH_NULL(ecc99_mcuboot_verify_encrypted(OUTPUT(result), OUTPUT(cipher), INPUT(&policy),
                                                   INPUT(&source), INPUT(&decryption)));
    CHECK_OK(open_image());
    CHECK_EACH_NULL(ecc99_mcuboot_crypt(OUTPUT(data), sizeof data, INPUT(&cipher), 0));
    for (int member = 0; member < 4; member++) {
        decryption = release_decryption();
        decryption.key = member == 0 ? NULL : decryption.key;
        decryption.hash = member == 1 ? NULL : decryption.hash;
        decryption.init_aes = member == 2 ? NULL : decryption.init_aes;
        decryption.verify = member == 3 ? NULL : decryption.verify;
        CHECK_STATUS(open_image(), ECC99_ERR_ARGUMENT);
    }

    /* A refusal has zeroed the cipher, which must not pass ciphertext on as if it were plain. */
    CHECK_REFUSED(data, ecc99_mcuboot_crypt(data, sizeof data, &cipher, PAYLOAD_AT),
                  ECC99_ERR_STATE);
}

#endif

int main(void)
{
#ifdef HAVE_ENCRYPTED_IMAGE_SAMPLES
    RUN(imgtools_p256_images_open);
#if defined(ECC99_WITH_X25519) && defined(HAVE_ED25519_IMAGE_SAMPLES)
    RUN(imgtools_x25519_images_open);
#endif
    RUN(an_entry_is_unwrapped_on_its_own);
    RUN(a_changed_image_is_refused);
    RUN(each_refusal_has_its_status);
    RUN(other_curves_are_refused);
    RUN(a_failed_read_is_reported);
    RUN(a_header_that_changes_gives_no_cipher);
    RUN(plaintext_is_never_parsed);
    RUN(a_guess_at_the_plaintext_is_not_confirmed);
    RUN(no_output_may_lie_on_a_key_or_hash);
    RUN(an_aes_engine_may_fail);
    RUN(a_fresh_key_opens_as_imgtools_does);
    RUN(missing_arguments_are_refused);
#else
    skip_tests("encrypted images need P-256, SHA-256, ECDSA, ECDH and AES");
#endif
    return test_result();
}
