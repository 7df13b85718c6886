/* A bootloader that starts the application in its flash slot only if the release key signed it and
 * its security counter is high enough. First it installs an encrypted update from the second slot,
 * if there is one that passes the same checks.
 *
 * The library is built with HARDENED=1, and this file takes care that no single skipped instruction
 * of its own decides for a bad image either. "make glitch-test" checks both, and docs/hardening.md
 * says what that leaves open. */
#include "platform.h"
#include "update.h"

/* Images with a lower security counter are refused, which prevents rollback. A real device keeps
 * this value in fuses, and raises it once a new release is known to work. */
#define MIN_SECURITY_COUNTER 2

#define REFUSED_STATUS 1

/* An application starts with its vector table: at least a stack pointer and a reset handler. */
#define MIN_VECTOR_TABLE_SIZE 8

/* Written by "ec_utils pubkey --format c": 04 || x || y. */
extern const uint8_t release_key[65];

static ecc99_public_key trusted_key;

/* A constant, so that there is no store for a glitch to skip. */
static const ecc99_image_policy policy = {
    .keys = &trusted_key,
    .key_count = 1,
    .params.hash = &ecc99_sha256,
    .min_security_counter = MIN_SECURITY_COUNTER,
    /* An installed update keeps this flag, although its payload is then plaintext. */
    .allowed_flags = ECC99_MCUBOOT_ENCRYPTED,
    /* An image need not state a load address. If it states one, that must be the first slot's. */
    .load_address = (uint32_t)(uintptr_t)slot_start,
    .options = ECC99_IMAGE_ALLOW_UNTARGETED,
};

/* An authentic image must also be built to execute in place, with its payload at the address that
 * the application was linked for. */
static ecc99_status check_placement(const volatile ecc99_image_info *image)
{
    if ((image->flags & ECC99_MCUBOOT_RAM_LOAD) != 0 ||
        slot_start + image->payload_offset != application_start ||
        image->payload_len < MIN_VECTOR_TABLE_SIZE)
        return ECC99_ERR_IMAGE_LOAD_ADDRESS;
    return ECC99_OK;
}

/* The first slot is erased only once the update has passed every check. */
static ecc99_status install_update(void)
{
    ecc99_image_result result;
    ecc99_mcuboot_cipher cipher;
    ecc99_status status = update_verify(&result, &cipher, &policy);

    if (status == ECC99_OK)
        status = check_placement(&result.image);
    if (status == ECC99_OK)
        status = update_copy(&cipher, result.image.image_len);
    ecc99_wipe(&cipher, sizeof cipher);
    return status;
}

/* A few phrases of our own take less flash than ecc99_status_text, which has one for every
 * status. */
static const char *reason_for(ecc99_status status)
{
    switch (status) {
    case ECC99_ERR_SIGNATURE:
        return "bad signature";
    case ECC99_ERR_IMAGE_KEY:
        return "untrusted key";
    case ECC99_ERR_IMAGE_COUNTER:
        return "rolled back";
    case ECC99_ERR_IMAGE_LOAD_ADDRESS:
        return "not made for this slot";
    case ECC99_ERR_IMAGE_DECRYPTION_KEY:
        return "for another device";
    default:
        return "unusable image";
    }
}

static void say(const char *what, const char *detail)
{
    platform_print("bootloader: ");
    platform_print(what);
    platform_print(detail);
    platform_print("\n");
}

__attribute__((noreturn)) static void refuse(const char *reason)
{
    say("refused: ", reason);
    platform_halt(REFUSED_STATUS);
}

static void say_accepted(const ecc99_image_info *image)
{
    unsigned major = (unsigned)(image->version >> 56);
    char digits[sizeof "255"] = "", *first = digits + sizeof digits - 1;

    do {
        *--first = (char)('0' + major % 10);
        major /= 10;
    } while (major != 0);
    say("accepted version ", first);
}

/* A glitch in the update's check can make a stray store, and the key is used again afterwards. An
 * attacker who knows how the key changes could sign for the changed one. */
static void try_update(void)
{
    ecc99_public_key key_before = trusted_key;
    ecc99_status status = install_update();

    if (!ecc99_equal(&key_before, &trusted_key, sizeof trusted_key))
        refuse("fault");
    if (status == ECC99_OK)
        say("update ", "installed");
    else
        say("update refused: ", reason_for(status));
}

/* Tests the verdict and the result's fields once more, and starts the application. The result is
 * volatile, so that the compiler cannot reuse the answers from main. */
__attribute__((noinline, noreturn)) static void start(const volatile ecc99_image_result *result)
{
    if (result->verdict != ECC99_IMAGE_ACCEPTED ||
        result->image.security_counter < MIN_SECURITY_COUNTER ||
        check_placement(&result->image) != ECC99_OK)
        refuse("fault");
    /* If a glitch skips a call of refuse, execution runs on into whatever follows, which may be
     * this jump. So its address also depends on the verdict. */
    platform_jump(application_start + (result->verdict - ECC99_IMAGE_ACCEPTED));
}

int main(void)
{
    /* Zeroed first: if a glitch skips the verification, the stack must not still hold the accepting
     * verdict of an earlier boot. */
    ecc99_image_result result = {0};
    volatile uint32_t *verdict = &result.verdict;
    ecc99_status status;
    int has_update;

    /* A skip can make a function return to an address that it takes from an image. */
    platform_confine_execution();

    /* Imported before any slot is read, so that no register can yet point to an attacker's bytes.
     */
    status = ecc99_public_key_import(&trusted_key, &ecc99_secp256r1, ECC99_ALG_ECDSA, release_key,
                                     sizeof release_key);
    if (status != ECC99_OK)
        refuse("bad release key");
    has_update = update_is_waiting();
    if (has_update)
        try_update();

    /* The first slot is verified on every boot, and so also just after an update was copied there.
     */
    status = ecc99_mcuboot_verify(&result, &policy, slot_start,
                                  (uintptr_t)slot_end - (uintptr_t)slot_start);
    if (status == ECC99_OK)
        status = check_placement(&result.image);
    if (status != ECC99_OK || *verdict != ECC99_IMAGE_ACCEPTED) {
        *verdict = 0;
        refuse(reason_for(status));
    }
    say_accepted(&result.image);

    /* The update stays until the first slot is good, so that a power cut only repeats the copy. */
    if (has_update)
        update_discard();
    start(&result);
}
