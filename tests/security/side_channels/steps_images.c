/* Encrypting an MCUboot image for a device's key, and opening it with that key. */
#include "probe.h"

#include <string.h>

#if defined(ECC99_WITH_AES) && defined(ECC99_WITH_SHA256)

#define PAYLOAD_AT ECC99_MCUBOOT_HEADER_SIZE
#define PAYLOAD_SIZE 48
#define TRAILER_AT (PAYLOAD_AT + PAYLOAD_SIZE)
#define IMAGE_KEY_SIZE 16

/* The trailer's head, and an empty digest. The wrapped key follows. */
static const uint8_t trailer_start[] = {0x07, 0x69, 0, 0, 0x10, 0, 0, 0};
#define ENTRY_AT (TRAILER_AT + sizeof trailer_start)

static uint8_t image[ENTRY_AT + ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE], scratch[PAYLOAD_SIZE];
static size_t entry_len;
static ecc99_image_info info;
static ecc99_mcuboot_cipher cipher;

static ecc99_status start_encryption(void)
{
    return ecc99_mcuboot_start_encryption(image + ENTRY_AT, sizeof image - ENTRY_AT, &entry_len,
                                          &cipher, &public_key, &ecc99_sha256, &info);
}

static ecc99_status crypt_payload(void)
{
    return ecc99_mcuboot_crypt(image + PAYLOAD_AT, PAYLOAD_SIZE, &cipher, PAYLOAD_AT);
}

static int read_image(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    (void)context;
    memcpy(out, image + offset, len);
    return 0;
}

/* Stands in for the check of the signature, which has no secret and would take long. */
static ecc99_status read_payload(ecc99_image_result *result, const ecc99_image_policy *policy,
                                 const ecc99_image_source *plaintext)
{
    (void)policy;
    REQUIRE(plaintext->read(plaintext->context, plaintext->buffer, PAYLOAD_AT, PAYLOAD_SIZE) == 0);
    result->verdict = ECC99_IMAGE_ACCEPTED;
    return ecc99_image_inspect_unverified(&result->image, plaintext);
}

static ecc99_status open_image(void)
{
    static const ecc99_image_source source = {read_image, NULL, sizeof image, scratch,
                                              sizeof scratch};
    static const ecc99_image_policy policy = {.key_count = 1, .params.hash = &ecc99_sha256};
    static const ecc99_mcuboot_decryption decryption = {&key, &ecc99_sha256, ecc99_aes_key_init,
                                                        read_payload};
    static ecc99_image_result result;

    return ecc99_mcuboot_verify_encrypted(&result, &cipher, &policy, &source, &decryption);
}

static ecc99_status unwrap_key(void)
{
    return ecc99_mcuboot_unwrap_key(scratch, IMAGE_KEY_SIZE, &key, &ecc99_sha256,
                                    image + ENTRY_AT + 4, entry_len - 4);
}

/* The secrets between the device's key and the image's. */
static void note_wrapping_secrets(void)
{
    static buffer shared;
    static uint8_t derived[IMAGE_KEY_SIZE + 32];
    ecc99_public_key one_time;

    REQUIRE(ecc99_public_key_import(&one_time, key.curve, key.algorithm, image + ENTRY_AT + 4,
                                    entry_len - 4 - sizeof derived) == ECC99_OK);
    REQUIRE(ecc99_ecdh(OUT(shared), &key, &one_time) == ECC99_OK);
    REQUIRE(ecc99_hkdf(derived, sizeof derived, &ecc99_sha256, NULL, 0, IN(shared),
                       (const uint8_t *)"MCUBoot_ECIES_v1", 16) == ECC99_OK);
    probe->note_secret("wrapping_secret", IN(shared), NULL);
    probe->note_secret("wrapping_keys", derived, sizeof derived, NULL);
}

/* The one-time public key and the wrapped key stay on the stack. They differ from run to run, but
 * the image publishes them. */
void run_images(void)
{
    const char *curve = ecc99_curve_describe(key.curve)->name;
    size_t len;

    if (strcmp(curve, "secp256r1") != 0 && strcmp(curve, "curve25519") != 0)
        return;
    memset(image, 0, sizeof image);
    info.payload_offset = PAYLOAD_AT;
    info.payload_len = PAYLOAD_SIZE;
    info.flags = ECC99_MCUBOOT_AES128;
    REQUIRE(ecc99_mcuboot_write_header(image, PAYLOAD_AT, &len, &info) == ECC99_OK);

    STEP_LEAVING(NO_COPY, start_encryption);
    probe->note_secret("image_key", first_draw, IMAGE_KEY_SIZE, NULL);
    note_wrapping_secrets();
    STEP(crypt_payload);
    probe->note_public(image + ENTRY_AT, entry_len);
    memcpy(image + TRAILER_AT, trailer_start, sizeof trailer_start);
    image[TRAILER_AT + 2] = (uint8_t)(sizeof trailer_start + entry_len);
    STEP_LEAVING(NO_COPY, open_image);
    STEP_LEAVING(NO_COPY, unwrap_key);
}

#else
void run_images(void)
{
}
#endif
