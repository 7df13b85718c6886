#include "ec_utils/images/mcuboot/image_cipher.h"

#include <string.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/keys/key_choice.h"
#include "ec_utils/keys/key_output.h"
#include "ec_utils/signing/defaults.h"

/* In a build without AES, device_key_from fails before any such call is reached. */
#ifdef ECC99_WITH_AES
#define HAS_AES true
#define AES_CALL(call) (call)
#define INIT_AES ecc99_aes_key_init
#else
#define HAS_AES false
#define AES_CALL(call) ((void)sizeof(call), (ecc99_status)ECC99_ERR_UNSUPPORTED)
#define INIT_AES NULL
#endif

struct image_cipher {
    ecc99_mcuboot_cipher key;
    uint8_t piece[PIECE_SIZE];
};

static bool is_x25519(const key *device)
{
    return same_name(device->curve->name, "curve25519");
}

bool is_device_key(const key *candidate)
{
    return is_x25519(candidate) || same_name(candidate->curve->name, "secp256r1");
}

/* --curve, --scheme and --kind describe the signing key, so they do not apply. */
const key *device_key_from(const arguments *args, option id)
{
    key_request request = {.want = id == OPT_ENCRYPT ? WANT_PUBLIC : WANT_PRIVATE,
                           .use = ECC99_ALGORITHM_AGREES,
                           .password_source = args->value[OPT_PASSIN],
                           .ignores_curve_option = true,
                           .takes_rsa = true};
    const key *device;

    if (!has_option(args, id))
        return NULL;
    if (!HAS_AES)
        fail("%s needs AES, which this build lacks; add aes to CIPHERS", option_name(id));
    device = key_read(args->value[id], request);
    if (device->rsa)
        fail("%s is an RSA key, and ec_utils does not %s with RSA; use a P-256 or X25519 key, or "
             "imgtool",
             device->name, id == OPT_ENCRYPT ? "encrypt" : "decrypt");
    if (!is_device_key(device))
        fail("%s is a key on %s, but MCUboot images are encrypted for a P-256 or X25519 key",
             device->name, device->curve->name);
    return device;
}

void warn_if_device_can_sign(const key *device, const key *signing)
{
    if (same_bytes(key_encode(device, false, KEY_RAW, 0), key_encode(signing, false, KEY_RAW, 0)))
        warn_user("the image is encrypted for the key that signs it, so every device that can "
                  "decrypt it can also sign firmware; use a key of its own for each job");
}

uint32_t encryption_flag(const arguments *args)
{
    uint32_t bits = number_option(args, OPT_ENCRYPT_KEYLEN, 128);

    option_needs(args, OPT_ENCRYPT_KEYLEN, OPT_ENCRYPT);
    option_needs(args, OPT_HMAC_SHA, OPT_ENCRYPT);
    if (bits != 128 && bits != 256)
        fail("--encrypt-keylen must be 128 or 256, not %s", args->value[OPT_ENCRYPT_KEYLEN]);
    if (!has_option(args, OPT_ENCRYPT))
        return 0;
    return bits == 128 ? ECC99_MCUBOOT_AES128 : ECC99_MCUBOOT_AES256;
}

static const ecc99_hash *wrapping_hash(bool is_sha512)
{
    const char *name = is_sha512 ? "SHA512" : "SHA256";
    const ecc99_hash_info *info = ecc99_hash_by_name(name);

    if (!info)
        fail("the image's key is wrapped with %s, which this build lacks", name);
    return info->hash;
}

image_cipher *start_encryption(image_entry *wrapped, const key *device,
                               const ecc99_image_info *image, const arguments *args)
{
    static const char *const sizes[] = {"auto", "256", "512"};
    const char *size = has_option(args, OPT_HMAC_SHA) ? args->value[OPT_HMAC_SHA] : sizes[0];
    bool is_sha512 = choose_word(size, sizes, COUNT_OF(sizes), "--hmac-sha") == 2;
    image_cipher *cipher = allocate(sizeof *cipher);
    uint8_t *entry = allocate(ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE);
    size_t len = 0;
    ecc99_status status;

    if (is_sha512 && !is_x25519(device))
        fail("--hmac-sha 512 is only for an X25519 key, and %s is on P-256", device->name);
    status = AES_CALL(ecc99_mcuboot_start_encryption(entry, ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE, &len,
                                                     &cipher->key, &device->public_key,
                                                     wrapping_hash(is_sha512), image));
    if (status == ECC99_ERR_POINT_SUBGROUP)
        fail("%s is a point of small order, so anyone could decrypt the image", device->name);
    require(status, "encrypt the image");
    wrapped->type = get_le(entry, 2);
    wrapped->value = span_of(entry + ECC99_TLV_HEAD_SIZE, len - ECC99_TLV_HEAD_SIZE);
    return cipher;
}

ecc99_status verify_plaintext(ecc99_image_result *result, image_cipher **cipher,
                              const ecc99_image_policy *policy, const ecc99_image_source *source,
                              image_verifier *verify, const key *device, span trailer)
{
    ecc99_mcuboot_decryption decryption = {.init_aes = INIT_AES, .verify = verify};
    image_cipher *opened;
    ecc99_status status;

    *cipher = NULL;
    if (!device)
        return verify(result, policy, source);
    opened = allocate(sizeof *opened);
    decryption.key = &device->private_key;
    decryption.hash = wrapping_hash(
        is_x25519(device) && entry_of_type(trailer, ECC99_TLV_ECIES_X25519_SHA512).type != 0);
    status =
        AES_CALL(ecc99_mcuboot_verify_encrypted(result, &opened->key, policy, source, &decryption));
    if (status == ECC99_OK)
        *cipher = opened;
    /* Only the digest tells an image made with --clear from an encrypted one. */
    if (status == ECC99_ERR_IMAGE_NOT_ENCRYPTED || status == ECC99_ERR_SIGNATURE)
        return verify(result, policy, source);
    return status;
}

span apply_cipher(image_cipher *cipher, span bytes, uint32_t offset)
{
    if (!cipher)
        return bytes;
    memcpy(cipher->piece, bytes.bytes, bytes.len);
    require(AES_CALL(ecc99_mcuboot_crypt(cipher->piece, bytes.len, &cipher->key, offset)),
            "run AES");
    return span_of(cipher->piece, bytes.len);
}

const char *decryption_advice(span trailer, const key *device)
{
    unsigned type = entry_in_role(trailer, ROLE_WRAPPED_KEY).type;
    const char *kind = type == ECC99_TLV_ECIES_P256 ? "P-256" : "X25519";

    if (type == 0)
        return ", and holds no wrapped key";
    if (type == ECC99_TLV_WRAPPED_BY_RSA || type == ECC99_TLV_WRAPPED_BY_AES)
        return format_text("; its key is wrapped with %s, which ec_utils does not decrypt",
                           type == ECC99_TLV_WRAPPED_BY_RSA ? "RSA" : "AES key wrap");
    if (device)
        return format_text(
            ": it needs %s %s key",
            is_x25519(device) == (type == ECC99_TLV_ECIES_P256) ? "the device's" : "another", kind);
    return format_text("; give --decrypt with the device's private %s key. If it was made with "
                       "--clear, it has been changed",
                       kind);
}
