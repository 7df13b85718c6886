#include "../../../unit/fixtures/releases.h"
#include "workspace.h"

#include <string.h>

#if defined(ECC99_WITH_AES) && defined(ECC99_WITH_SHA256) && defined(ECC99_WITH_SECP256R1) &&      \
    defined(ECC99_WITH_ECDSA) && defined(ECC99_WITH_ECDH)

#define WRAPPED_SIZE (65 + 32 + 32) /* the value of the image's last entry */

static void open_and_seal(workspace *w)
{
    ecc99_image_source source = {read_piece, w->out.data, 0, w->third.data, MESSAGE_SIZE};
    ecc99_private_key device;
    ecc99_mcuboot_decryption decryption = {&device, &ecc99_sha256, ecc99_aes_key_init,
                                           ecc99_mcuboot_verify_stream};
    ecc99_public_key signer, recipient;
    ecc99_image_policy policy = {0};
    ecc99_image_result result;
    ecc99_mcuboot_cipher cipher;

    MUST(ecc99_hex_decode(OUT(w->other), RELEASE_FIRST_KEY, strlen(RELEASE_FIRST_KEY)));
    MUST(ecc99_public_key_read_der(&signer, &ecc99_secp256r1, ECC99_ALG_ECDSA, IN(w->other)));
    MUST(ecc99_hex_decode(OUT(w->other), RELEASE_DEVICE_P256_KEY, strlen(RELEASE_DEVICE_P256_KEY)));
    MUST(ecc99_private_key_read(&device, &ecc99_secp256r1, ECC99_ALG_ECDH, IN(w->other)));
    policy.keys = &signer;
    policy.key_count = 1;
    policy.params.hash = &ecc99_sha256;
    policy.allowed_flags = ECC99_MCUBOOT_ENCRYPTED;
    policy.options = ECC99_IMAGE_HANDLES_ALL_ENTRIES;
    policy.protected_area = w->fourth.data;
    policy.protected_area_size = MESSAGE_SIZE;

    MUST(ecc99_hex_decode(OUT(w->out), RELEASE_P256_AES256, strlen(RELEASE_P256_AES256)));
    source.size = (uint32_t)w->out.len;
    MUST(ecc99_mcuboot_verify_encrypted(&result, &cipher, &policy, &source, &decryption));
    MUST(ecc99_mcuboot_unwrap_key(w->other.data, 32, &device, &ecc99_sha256,
                                  w->out.data + w->out.len - WRAPPED_SIZE, WRAPPED_SIZE));
    RECORD(w, ecc99_mcuboot_crypt(IN(w->out), &cipher, 0));

    /* The entry is random, so it is not recorded. */
    MUST(ecc99_public_key_derive(&recipient, &device));
    MUST(ecc99_mcuboot_start_encryption(OUT(w->other), &cipher, &recipient, &ecc99_sha256,
                                        &result.image));
}

#else
#define open_and_seal(w) ((void)(w))
#endif

uint64_t use_encrypted_images(size_t offset)
{
    workspace w;

    start(&w, offset);
    open_and_seal(&w);
    return w.checksum;
}
