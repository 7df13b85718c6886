/* Encrypted MCUboot images. The verifier for plain images, which has its own target, judges what an
 * accepted one decrypts to. Input: the size of the source's buffer, then the image. */
#include "image_checks.h"

#if defined(ECC99_WITH_AES) && defined(ECC99_WITH_SECP256R1) && defined(ECC99_WITH_SHA256) &&      \
    defined(ECC99_WITH_ECDSA) && defined(ECC99_WITH_ECDH)

static int read_span(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    const span *image = context;

    REQUIRE(len != 0 && offset <= image->len && len <= image->len - offset);
    memcpy(out, image->bytes + offset, len);
    return 0;
}

/* imgtool's layout puts the wrapped key last. */
static void check_unwrapping(const ecc99_private_key *device, span image)
{
    uint8_t key[16];
    size_t len = image.len < 65 + 32 + sizeof key ? image.len : 65 + 32 + sizeof key;
    span value = exact_copy(span_of(image.bytes + image.len - len, len));

    SOIL(key);
    if (ecc99_mcuboot_unwrap_key(key, sizeof key, device, &ecc99_sha256, IN(value)) != ECC99_OK)
        REQUIRE(IS_ZEROED(key));
}

void fuzz_encrypted(span data)
{
    static image_signer signer;
    static ecc99_private_key device;
    ecc99_mcuboot_decryption decryption = {&device, &ecc99_sha256, ecc99_aes_key_init,
                                           ecc99_mcuboot_verify_stream};
    size_t piece_size = 1u + take_byte(&data);
    ecc99_image_source source = {read_span, &data, (uint32_t)data.len, allocate(piece_size),
                                 piece_size};
    ecc99_image_result result, installed;
    ecc99_mcuboot_cipher cipher;
    ecc99_status status;
    uint8_t *plain;

    if (!device.curve) {
        REQUIRE(start_signer(&signer, ecc99_algorithm_by_name("ECDSA"),
                             ecc99_curve_by_name("secp256r1"), ecc99_hash_by_name("sha256")));
        signer.policy.allowed_flags = ECC99_MCUBOOT_ENCRYPTED;
        REQUIRE_OK(ecc99_private_key_generate(&device, &ecc99_secp256r1, ECC99_ALG_ECDH));
    }
    check_unwrapping(&device, data);
    SOIL(result);
    SOIL(cipher);
    status = ecc99_mcuboot_verify_encrypted(&result, &cipher, &signer.policy, &source, &decryption);
    REQUIRE(is_all_zero(source.buffer, source.buffer_size));
    if (status != ECC99_OK) {
        REQUIRE(IS_ZEROED(result) && IS_ZEROED(cipher));
        return;
    }

    plain = memcpy(allocate(data.len), data.bytes, data.len);
    REQUIRE_OK(ecc99_mcuboot_crypt(plain, data.len, &cipher, 0));
    REQUIRE_OK(ecc99_mcuboot_verify(&installed, &signer.policy, plain, data.len));
    REQUIRE(installed.image.image_len == result.image.image_len);
    REQUIRE(memcmp(plain + result.image.payload_offset, "payload!", 8) ==
            0); /* all that was signed */
}

#else
void fuzz_encrypted(span data)
{
    (void)data;
}
#endif
