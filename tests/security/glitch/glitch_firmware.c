/* The firmware of the glitch test. It sets up one library call as a scenario in flash describes,
 * makes the call, and judges what comes back. No instruction of this file is skipped, apart from
 * read_flash, since a caller's own code is outside the library's guarantee. */
#include <ecc99/ecc99.h>

#define KEY_COUNT 2
#define PIECE_SIZE 48
#define DIGEST_SIZE 32

/* In the order of Call in glitch_scenarios.py. */
enum {
    IMPORT,
    IMPORT_COMPRESSED,
    VERDICT,
    MCUBOOT,
    MCUBOOT_STREAM,
    ENCRYPTED,
    LIBECC,
    LIBECC_STREAM
};
enum {
    ECDSA,
    ED25519,
    RSA
};

/* Scenario.flash in glitch_scenarios.py writes this. */
extern const struct {
    uint32_t call, scheme, expected_status;
    uint32_t saved_registers; /* what r4 to r11 hold when the call begins */
    uint32_t options, min_version_low, min_version_high, type, load_address, min_counter;
    uint32_t algorithm_id, hash_id;
    ecc99_span keys[KEY_COUNT], device_key, vendor, device_class;
    ecc99_span input;   /* an image; or a digest and its signature; or a key */
    ecc99_span earlier; /* a good input for an earlier call, which leaves its traces; or empty */
} scenario;

/* An import writes the first member, and the other calls write the rest. */
static struct {
    ecc99_public_key key;
    ecc99_image_result result;
    ecc99_mcuboot_cipher cipher;
    uint8_t protected_area[96];
} output, unglitched;

static ecc99_public_key keys[KEY_COUNT];
static ecc99_rsa_public_key rsa_keys[KEY_COUNT];
static ecc99_image_policy policy;
static ecc99_private_key device_key;
static ecc99_mcuboot_decryption decryption;
static ecc99_image_source sources[2];
static uint8_t piece[PIECE_SIZE];

/* The call that glitch_start.S makes. */
typedef void (*any_function)(void);
struct {
    uintptr_t arguments[6];
    any_function function;
} call;

/* In glitch_start.S. The driver knows the last three by their addresses. */
ecc99_status make_call(uint32_t saved_registers);
__attribute__((noreturn)) void make_glitched_call(uint32_t saved_registers);
__attribute__((noreturn)) void end_as_expected(void), end_refused(void), end_deceived(void);

void boot(void), judge(ecc99_status status);

__attribute__((section(".text.skippable"))) static int read_flash(void *context, uint8_t *out,
                                                                  uint32_t offset, size_t len)
{
    const uint8_t *flash = context;

    while (len-- != 0)
        *out++ = flash[offset++];
    return 0;
}

static void must(ecc99_status status)
{
    if (status != ECC99_OK)
        end_refused();
}

static const ecc99_curve *curve(void)
{
    return scenario.scheme == ED25519 ? &ecc99_edwards25519 : &ecc99_secp256r1;
}

static ecc99_algorithm algorithm(void)
{
    return scenario.scheme == ED25519 ? ECC99_ALG_ED25519 : ECC99_ALG_ECDSA;
}

static void import_keys(void)
{
    static const uint8_t exponent[] = {1, 0, 1};

    for (size_t i = 0; i < KEY_COUNT; i++) {
        const ecc99_span *key = &scenario.keys[i];

        if (scenario.scheme == RSA)
            must(ecc99_rsa_public_key_import(&rsa_keys[i], key->at, key->len, exponent,
                                             sizeof exponent));
        else
            must(ecc99_public_key_import(&keys[i], curve(), algorithm(), key->at, key->len));
    }
    policy.keys = scenario.scheme == RSA ? NULL : keys;
    policy.rsa_keys = scenario.scheme == RSA ? rsa_keys : NULL;
    policy.key_count = KEY_COUNT;
}

static void make_policy(void)
{
    int needs_sha512 = (scenario.options & ECC99_IMAGE_PURE) != 0 ||
                       (scenario.scheme == ED25519 && scenario.call >= LIBECC);

    policy.params.hash = needs_sha512 ? &ecc99_sha512 : &ecc99_sha256;
    policy.algorithm_id = (uint8_t)scenario.algorithm_id;
    policy.hash_id = (uint8_t)scenario.hash_id;
    policy.options = scenario.options;
    policy.min_version = (uint64_t)scenario.min_version_high << 32 | scenario.min_version_low;
    policy.type = scenario.type;
    policy.load_address = scenario.load_address;
    policy.min_security_counter = scenario.min_counter;
    policy.allowed_flags = ECC99_MCUBOOT_ENCRYPTED;
    policy.vendor_id = scenario.vendor.at;
    policy.class_id = scenario.device_class.at;
    if (scenario.call == MCUBOOT_STREAM) {
        policy.protected_area = output.protected_area;
        policy.protected_area_size = sizeof output.protected_area;
    }
}

#define SET_CALL(callee, ...)                                                                      \
    do {                                                                                           \
        const void *const pointers[6] = {__VA_ARGS__};                                             \
                                                                                                   \
        call.function = (any_function)(callee);                                                    \
        for (size_t i = 0; i < 6; i++)                                                             \
            call.arguments[i] = (uintptr_t)pointers[i];                                            \
    } while (0)
#define LENGTH(len) ((const void *)(uintptr_t)(len))
#define BY_SCHEME(ecdsa, ed25519, rsa)                                                             \
    (scenario.scheme == ECDSA ? (ecdsa) : scenario.scheme == ED25519 ? (ed25519) : (rsa))

static void set_call(const ecc99_span *input, ecc99_image_source *source)
{
    const ecc99_image_source flash = {read_flash, (void *)(uintptr_t)input->at, input->len, piece,
                                      sizeof piece};
    ecc99_image_result *result = &output.result;

    *source = flash;
    decryption.verify = BY_SCHEME(ecc99_mcuboot_verify_stream, ecc99_mcuboot_verify_ed25519_stream,
                                  ecc99_mcuboot_verify_rsa_stream);
    switch (scenario.call) {
    case IMPORT:
    case IMPORT_COMPRESSED:
        SET_CALL(scenario.call == IMPORT ? ecc99_public_key_import
                                         : ecc99_public_key_import_compressed,
                 &output.key, curve(), algorithm(), input->at, LENGTH(input->len));
        break;
    case VERDICT:
        SET_CALL(BY_SCHEME(ecc99_ecdsa_verdict, ecc99_ed25519_verdict, NULL), &result->verdict,
                 &keys[KEY_COUNT - 1], input->at, LENGTH(DIGEST_SIZE), input->at + DIGEST_SIZE,
                 LENGTH(input->len - DIGEST_SIZE));
        break;
    case MCUBOOT:
        SET_CALL(
            BY_SCHEME(ecc99_mcuboot_verify, ecc99_mcuboot_verify_ed25519, ecc99_mcuboot_verify_rsa),
            result, &policy, input->at, LENGTH(input->len));
        break;
    case MCUBOOT_STREAM:
        SET_CALL(decryption.verify, result, &policy, source);
        break;
    case ENCRYPTED:
        SET_CALL(ecc99_mcuboot_verify_encrypted, result, &output.cipher, &policy, source,
                 &decryption);
        break;
    case LIBECC:
        SET_CALL(ecc99_libecc_image_verify, result, &policy, input->at, LENGTH(input->len));
        break;
    default:
        SET_CALL(ecc99_libecc_image_verify_stream, result, &policy, source);
    }
}

void boot(void)
{
    if (scenario.call >= VERDICT) {
        import_keys();
        make_policy();
    }
    if (scenario.call == ENCRYPTED) {
        must(ecc99_private_key_import(&device_key, &ecc99_secp256r1, ECC99_ALG_ECDH,
                                      scenario.device_key.at, scenario.device_key.len));
        decryption.key = &device_key;
        decryption.hash = &ecc99_sha256;
        decryption.init_aes = ecc99_aes_key_init;
    }
    if (scenario.expected_status == ECC99_OK) {
        set_call(&scenario.input, &sources[0]);
        must(make_call(0));
        unglitched = output;
        ecc99_wipe(&output, sizeof output);
    }
    if (scenario.earlier.len != 0) {
        set_call(&scenario.earlier, &sources[0]);
        must(make_call(0));
    }
    set_call(&scenario.input, &sources[1]);
    make_glitched_call(scenario.saved_registers);
}

/* An import has no verdict word. Its caller tests the status, and verifiers refuse a key that is
 * not bound to their algorithm. */
static int is_accepted(ecc99_status status)
{
    if (scenario.call < VERDICT)
        return status == ECC99_OK && output.key.algorithm == algorithm();
    return output.result.verdict == ECC99_ACCEPTED;
}

/* Not ecc99_equal, whose instructions are being skipped. */
static int is_equal(const void *a, const void *b, size_t len)
{
    while (len != 0 && ((const uint8_t *)a)[len - 1] == ((const uint8_t *)b)[len - 1])
        len--;
    return len == 0;
}

#define IS_UNCHANGED(member) is_equal(&output.member, &unglitched.member, sizeof output.member)

/* A call is judged by its own outputs: a stray store beside them is outside the guarantee, as
 * docs/hardening.md says. */
static int is_unchanged(void)
{
    if (scenario.call < VERDICT)
        return IS_UNCHANGED(key);
    return IS_UNCHANGED(result) && IS_UNCHANGED(protected_area) &&
           (scenario.call != ENCRYPTED || IS_UNCHANGED(cipher));
}

/* A bad input must be refused. A good one may be refused, but never accepted with other outputs: a
 * wrong key, version or protected area is what an attacker would then build an image for. */
void judge(ecc99_status status)
{
    int is_good = scenario.expected_status == ECC99_OK;

    if (is_accepted(status) && !(is_good && is_unchanged()))
        end_deceived();
    if (status == scenario.expected_status && is_accepted(status) == is_good)
        end_as_expected();
    end_refused();
}
