/* Checks an image through the calls that MCUboot makes of its back end.
 *
 * usage: backend_caller SLOT OFFSET_OF_IMAGE PUBLIC_KEY_DER
 *
 * It prints lines of a name and hexadecimal bytes, and then its verdict. Unlike MCUboot it ignores
 * the entries with the digest and the key's hash, so that the back end alone has to refuse. */
#include <bootutil_priv.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECONDARY_SLOT 1
#define ENCRYPTED_FLAGS 0x0c
#define PIECE_SIZE 100 /* no multiple of the block size of AES or of a hash */

#if defined(MCUBOOT_SHA512)
#define DIGEST_SIZE 64
#elif defined(MCUBOOT_SIGN_EC384)
#define DIGEST_SIZE 48
#else
#define DIGEST_SIZE 32
#endif

#define REQUIRE(condition) ((condition) ? (void)0 : stop(#condition))

static uint8_t flash[8192], key[512], digest[DIGEST_SIZE];
static uint8_t *image;
static uint32_t key_len;
static struct flash_area area = {flash, 0, 0};
static struct image_header header;

static void stop(const char *condition)
{
    fprintf(stderr, "not so: %s\n", condition);
    exit(2);
}

static uint32_t load(uint8_t *out, size_t size, const char *path)
{
    FILE *file = fopen(path, "rb");
    size_t len;

    REQUIRE(file != NULL);
    len = fread(out, 1, size, file);
    REQUIRE(fclose(file) == 0 && len < size);
    return (uint32_t)len;
}

static void show(const char *name, const void *bytes, size_t len)
{
    printf("%s ", name);
    for (size_t i = 0; i < len; i++)
        printf("%02x", ((const uint8_t *)bytes)[i]);
    putchar('\n');
}

static uint32_t header_field(size_t at, size_t len)
{
    uint32_t value = 0;

    while (len-- != 0)
        value = value << 8 | image[at + len];
    return value;
}

static uint32_t piece_at(uint32_t at, uint32_t end)
{
    return end - at < PIECE_SIZE ? end - at : PIECE_SIZE;
}

#ifdef MCUBOOT_ENC_IMAGES
typedef void cipher_call(struct enc_key_data *, uint32_t, uint32_t, uint32_t, uint8_t *);

static void pass_payload(const char *name, cipher_call *call, struct enc_key_data *cipher)
{
    uint8_t *payload = image + header.payload_at;

    for (uint32_t at = 0; at < header.payload_len; at += PIECE_SIZE)
        call(cipher, at, piece_at(at, header.payload_len), at % BOOT_ENC_BLOCK_SIZE, payload + at);
    call(cipher, 0, 0, 0, payload);
    show(name, payload, header.payload_len);
}

static bool decrypt_payload(void)
{
    static struct boot_loader_state state;
    static struct boot_status status;
    struct enc_key_data *cipher = BOOT_CURR_ENC_SLOT(&state, SECONDARY_SLOT);
    uint8_t without_key[] = "plaintext";
    int loaded;

    memset(&state, 0xa5, sizeof state);
    REQUIRE(boot_enc_init(cipher) == 0 && !boot_enc_valid(cipher));
    loaded = boot_enc_load(&state, SECONDARY_SLOT, &header, &area, &status);
    show("image_key", status.enckey[SECONDARY_SLOT], BOOT_ENC_KEY_SIZE);
    show("saved_entry", status.enctlv[SECONDARY_SLOT], sizeof status.enctlv[0]);
    if (loaded < 0)
        return false;
    REQUIRE(loaded == 0 && boot_enc_set_key(cipher, status.enckey[SECONDARY_SLOT]) == 0);
    REQUIRE(boot_enc_valid(cipher));
    REQUIRE(boot_enc_load(&state, SECONDARY_SLOT, &header, &area, &status) == 1);

    /* A swap that is reverted encrypts the image again. */
    pass_payload("decrypted", boot_enc_decrypt, cipher);
    pass_payload("encrypted", boot_enc_encrypt, cipher);
    pass_payload("decrypted_again", boot_enc_decrypt, cipher);

    REQUIRE(boot_enc_drop(cipher) == 0 && !boot_enc_valid(cipher));
    show("dropped", cipher, sizeof *cipher);
    boot_enc_encrypt(cipher, 0, sizeof without_key, 0, without_key);
    show("without_key", without_key, sizeof without_key);
    REQUIRE(boot_enc_set_key(cipher, status.enckey[SECONDARY_SLOT]) == 0);
    boot_enc_zeroize(state.ciphers);
    show("zeroized", &state, sizeof state);
    return true;
}
#else
static bool decrypt_payload(void)
{
    return false;
}
#endif

static void hash_image(void)
{
    bootutil_sha_context ctx;

    REQUIRE(bootutil_sha_init(&ctx) == 0 && bootutil_sha_update(&ctx, image, 0) == 0);
    for (uint32_t at = 0; at < header.signed_len; at += PIECE_SIZE)
        REQUIRE(bootutil_sha_update(&ctx, image + at, piece_at(at, header.signed_len)) == 0);
    REQUIRE(bootutil_sha_finish(&ctx, digest) == 0 && bootutil_sha_drop(&ctx) == 0);
    show("digest", digest, sizeof digest);
    show("dropped_hash", &ctx, sizeof ctx);
}

#ifdef MCUBOOT_SIGN_ED25519
#define SIGNATURE_TYPE 0x24

/* The raw key ends its DER. */
static const char *verify(const uint8_t *sig, size_t sig_len)
{
    const uint8_t *raw_key = key + key_len - 32;
#ifdef MCUBOOT_SIGN_PURE
    int answer = ED25519_verify(image, header.signed_len, sig, raw_key);
#else
    int answer = ED25519_verify(digest, sizeof digest, sig, raw_key);
#endif

    REQUIRE(sig_len == 64 && (answer == 0 || answer == 1));
    return answer == 1 ? "accepted" : "bad_signature";
}
#else
#define SIGNATURE_TYPE 0x22

static const char *verify(const uint8_t *sig, size_t sig_len)
{
    bootutil_ecdsa_context ctx;
    uint8_t *at = key, *end = key + key_len;
    int failed;

    bootutil_ecdsa_init(&ctx);
    if (bootutil_ecdsa_parse_public_key(&ctx, &at, end) != 0) {
        REQUIRE(at == key);
        return "bad_key";
    }
    failed =
        bootutil_ecdsa_verify(&ctx, at, (size_t)(end - at), digest, sizeof digest, sig, sig_len);
    bootutil_ecdsa_drop(&ctx);
    return failed ? "bad_signature" : "accepted";
}
#endif

static const char *check_image(void)
{
    struct image_tlv_iter walk = {.start_off = area.start};
    uint32_t sig_at;
    uint16_t sig_len;

    header.payload_at = header_field(8, 2);
    header.payload_len = header_field(12, 4);
    header.signed_len = header.payload_at + header.payload_len + header_field(10, 2);
    header.flags = header_field(16, 4);
    REQUIRE(bootutil_tlv_iter_begin(&walk, &header, &area, SIGNATURE_TYPE, false) == 0);
    REQUIRE(bootutil_tlv_iter_next(&walk, &sig_at, &sig_len, NULL) == 0);
    if ((header.flags & ENCRYPTED_FLAGS) != 0 && !decrypt_payload())
        return "cannot_decrypt";
    hash_image();
    return verify(flash + sig_at, sig_len);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 4);
    area.size = load(flash, sizeof flash, argv[1]);
    area.start = (uint32_t)strtoul(argv[2], NULL, 10);
    image = flash + area.start;
    key_len = load(key, sizeof key, argv[3]);
    puts(check_image());
    return 0;
}
