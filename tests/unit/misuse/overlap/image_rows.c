/* Rows for firmware images. */
#include "../../fixtures/image_samples.h"
#include "overlap_rows.h"

#if defined(HAVE_IMAGE_SAMPLES) || defined(HAVE_ED25519_IMAGE_SAMPLES)
static sample image;
static ecc99_image_policy policy;
static ecc99_image_source source;

static int read_image(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    (void)context;
    memcpy(out, image.bytes + offset, len);
    return 0;
}

static void use_image(const char *hex, ecc99_image_policy its_policy)
{
    static uint8_t piece[64];

    image = sample_of_hex(hex);
    policy = its_policy;
    source.read = read_image;
    source.size = (uint32_t)image.len;
    source.buffer = piece;
    source.buffer_size = sizeof piece;
}

/* These two functions make the memory that the policy and the source point to into arguments of the
 * row. */
static const ecc99_image_policy *policy_with_parts(void)
{
    static ecc99_image_policy laid;

    laid = policy;
    laid.keys = lay_out(READ_OBJECT, policy.key_count * sizeof *policy.keys, policy.keys, NULL);
    laid.protected_area_size = 40;
    laid.protected_area = lay_out(WRITTEN_BYTES, laid.protected_area_size, NULL, NULL);
    return &laid;
}

static const ecc99_image_source *source_with_parts(void)
{
    static ecc99_image_source laid;

    laid = source;
    laid.buffer = SCRATCH(laid.buffer_size);
    return &laid;
}

#define RESULT NEW(ecc99_image_result)
#define IMAGE BYTES(image.bytes, image.len)
#endif

#ifdef HAVE_IMAGE_SAMPLES
static void verifying_images(void)
{
    use_image(MCUBOOT_COUNTER, sample_policy());
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify(RESULT, OBJECT(policy), IMAGE));
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify(RESULT, policy_with_parts(), IMAGE));
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify_stream(RESULT, OBJECT(policy), OBJECT(source)));
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify_stream(RESULT, OBJECT(policy), source_with_parts()));
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify_stream(RESULT, policy_with_parts(), source_with_parts()));
    RIGHT_OR_REFUSED(ecc99_image_inspect_unverified(NEW(ecc99_image_info), OBJECT(source)));
    RIGHT_OR_REFUSED(ecc99_image_inspect_unverified(NEW(ecc99_image_info), source_with_parts()));

#ifdef HAVE_RSA_IMAGE_SAMPLES
    use_image(RELEASE_BY_RSA2048, release_rsa_policy());
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify_rsa(RESULT, OBJECT(policy), IMAGE));
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify_rsa_stream(RESULT, OBJECT(policy), source_with_parts()));
#endif

    use_image(LIBECC_IMAGE, sample_policy());
    RIGHT_OR_REFUSED(ecc99_libecc_image_verify(RESULT, OBJECT(policy), IMAGE));
    RIGHT_OR_REFUSED(ecc99_libecc_image_verify_stream(RESULT, OBJECT(policy), OBJECT(source)));
    RIGHT_OR_REFUSED(
        ecc99_libecc_image_verify_stream(RESULT, policy_with_parts(), source_with_parts()));
}

static void start_walk(void *entry)
{
    memset(entry, 0, sizeof(ecc99_mcuboot_entry));
}

static void walking_entries(void)
{
    ecc99_image_info info;
    const uint8_t *area;

    use_image(MCUBOOT_COUNTER, sample_policy());
    CHECK_OK(ecc99_image_inspect_unverified(&info, &source));
    area = image.bytes + info.payload_offset + info.payload_len;
    RIGHT_OR_REFUSED(ecc99_mcuboot_next_entry(LIVE_CONTEXT(ecc99_mcuboot_entry, start_walk),
                                              BYTES(area, info.protected_len)));
}

#define PART_ROOM ROOM(ECC99_MAX_IMAGE_PART_SIZE)

static void building_images(void)
{
    ecc99_image_info info;
    buffer sig;

    CHECK_OK(ecc99_ecdsa_sign_digest(OUT(sig), sample_signer(), &ecc99_sha256, long_text, 32));
    use_image(MCUBOOT_COUNTER, sample_policy());
    CHECK_OK(ecc99_image_inspect_unverified(&info, &source));
    RIGHT_OR_REFUSED(ecc99_mcuboot_write_header(PART_ROOM, OBJECT(info)));
    RIGHT_OR_REFUSED(ecc99_mcuboot_write_protected(PART_ROOM, OBJECT(info)));
    RIGHT_OR_REFUSED(ecc99_mcuboot_write_trailer(PART_ROOM, OBJECT(policy.keys[1]), &ecc99_sha256,
                                                 BYTES(long_text, 32), DATA(sig), 0));

    use_image(LIBECC_IMAGE, sample_policy());
    CHECK_OK(ecc99_image_inspect_unverified(&info, &source));
    RIGHT_OR_REFUSED(ecc99_libecc_image_write_header(PART_ROOM, OBJECT(info), 64));
    RIGHT_OR_REFUSED(
        ecc99_libecc_image_write_trailer(PART_ROOM, OBJECT(info), BYTES(long_text, 64)));
}
#endif

#ifdef HAVE_ENCRYPTED_IMAGE_SAMPLES
#define CIPHER NEW_CONTEXT(ecc99_mcuboot_cipher)

static ecc99_status show_keystream(void)
{
    sequel.len = 80;
    memset(sequel.data, 0, sequel.len);
    return ecc99_mcuboot_crypt(sequel.data, sequel.len, laid_context(), 0);
}

static void encrypted_images(void)
{
    ecc99_mcuboot_decryption decryption = release_decryption(), laid = decryption;
    ecc99_public_key signer = release_key(RELEASE_FIRST_KEY, &ecc99_secp256r1, ECC99_ALG_ECDSA),
                     device;
    ecc99_mcuboot_cipher cipher;
    ecc99_image_result result;

    use_image(RELEASE_P256_AES128, release_policy());
    policy.keys = &signer;
    policy.allowed_flags = ECC99_MCUBOOT_ENCRYPTED;
    RIGHT_OR_REFUSED(THEN(ecc99_mcuboot_verify_encrypted(RESULT, CIPHER, OBJECT(policy),
                                                         OBJECT(source), OBJECT(decryption)),
                          show_keystream()));
    RIGHT_OR_REFUSED(
        (laid.key = OBJECT(*decryption.key),
         THEN(ecc99_mcuboot_verify_encrypted(RESULT, CIPHER, &policy, source_with_parts(), &laid),
              show_keystream())));

    CHECK_OK(ecc99_mcuboot_verify_encrypted(&result, &cipher, &policy, &source, &decryption));
    CHECK_OK(ecc99_public_key_derive(&device, decryption.key));
    RIGHT(ecc99_mcuboot_unwrap_key(FILLED(16), OBJECT(*decryption.key), &ecc99_sha256,
                                   BYTES(image.bytes + image.len - 113, 113)));
    RIGHT_OR_REFUSED(ecc99_mcuboot_crypt(FILLED(20), OBJECT(cipher), 40));
    RIGHT_OR_REFUSED(
        THEN(ecc99_mcuboot_start_encryption(ROOM(ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE), CIPHER,
                                            OBJECT(device), &ecc99_sha256, OBJECT(result.image)),
             show_keystream()));
}
#endif

#ifdef HAVE_ED25519_IMAGE_SAMPLES
static void verifying_ed25519_images(void)
{
    use_image(ED25519_MCUBOOT_PLAIN, sample_ed25519_policy(&ecc99_sha256, 0));
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify_ed25519(RESULT, OBJECT(policy), IMAGE));
    RIGHT_OR_REFUSED(ecc99_mcuboot_verify_ed25519_stream(RESULT, OBJECT(policy), OBJECT(source)));
    RIGHT_OR_REFUSED(
        ecc99_mcuboot_verify_ed25519_stream(RESULT, policy_with_parts(), source_with_parts()));
}
#endif

void run_image_rows(void)
{
#ifdef HAVE_IMAGE_SAMPLES
    RUN(verifying_images);
    RUN(walking_entries);
    RUN(building_images);
#endif
#ifdef HAVE_ENCRYPTED_IMAGE_SAMPLES
    RUN(encrypted_images);
#endif
#ifdef HAVE_ED25519_IMAGE_SAMPLES
    RUN(verifying_ed25519_images);
#endif
}
