/* A key, a context or a message changes while a call or a stream is using it. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for anonymous mappings */

#include "../helpers/each_scheme.h"

#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

static uint8_t message[200], context[3] = {6, 1, 0}; /* an OID in DER, which BIGN needs */
static buffer sig, out;

typedef enum {
    WIPE_KEYS,
    REPLACE_KEYS,
    CLEAR_CURVES,
    CHANGE_CONTEXT,
    CHANGE_COUNT
} change;

/* A party with a context that can be written, where the scheme takes one. */
static party writable(const party *p)
{
    party copy = *p;

    copy.params.context = context;
    return copy;
}

static int applies(change what, const party *p)
{
    return what != CHANGE_CONTEXT || p->params.context_len != 0;
}

static void make(change what, party *p)
{
    if (what == WIPE_KEYS) {
        ecc99_wipe(&p->key, sizeof p->key);
        ecc99_wipe(&p->public_key, sizeof p->public_key);
    } else if (what == REPLACE_KEYS) {
        renew_keys(p);
    } else if (what == CLEAR_CURVES) {
        p->key.curve = p->public_key.curve = NULL;
    } else {
        context[sizeof context - 1]++;
    }
}

static void a_signing_stream_notices(party *original)
{
    for (unsigned i = 0; i < 2 * CHANGE_COUNT; i++) {
        party p = writable(original);
        ecc99_sign_ctx ctx;

        if (!applies((change)(i / 2), &p))
            continue;
        CHECK_OK(ecc99_sign_init(&ctx, &p.key, &p.params));
        make((change)(i / 2), &p);
        CHECK_OK(ecc99_sign_update(&ctx, message, sizeof message));
        CHECK_NO_OUTPUT(out,
                        (i % 2 ? ecc99_sign_final : ecc99_sign_final_deterministic)(OUT(out), &ctx),
                        ECC99_ERR_KEY_CHANGED);
        CHECK(all_zero(&ctx, sizeof ctx));
    }
}

static void a_two_pass_stream_notices_in_either_pass(party *original)
{
    for (unsigned i = 0; i < 2 * CHANGE_COUNT; i++) {
        party p = writable(original);
        unsigned in_second_pass = i % 2;
        ecc99_two_pass_ctx ctx;

        if (!applies((change)(i / 2), &p))
            continue;
        CHECK_OK(ecc99_two_pass_init(&ctx, &p.key, &p.params));
        if (in_second_pass) {
            CHECK_OK(ecc99_two_pass_update(&ctx, message, sizeof message));
            CHECK_OK(ecc99_two_pass_rewind(&ctx));
        }
        make((change)(i / 2), &p);
        CHECK_OK(ecc99_two_pass_update(&ctx, message, sizeof message));
        if (in_second_pass)
            CHECK_NO_OUTPUT(out, ecc99_two_pass_final(OUT(out), &ctx), ECC99_ERR_KEY_CHANGED);
        else
            CHECK_STATUS(ecc99_two_pass_rewind(&ctx), ECC99_ERR_KEY_CHANGED);
        CHECK(all_zero(&ctx, sizeof ctx));
    }
}

static void a_verifying_stream_notices(party *original)
{
    for (unsigned i = 0; i < CHANGE_COUNT; i++) {
        party p = writable(original);
        ecc99_verify_ctx ctx;

        if (!applies((change)i, &p))
            continue;
        CHECK_OK(ecc99_sign(OUT(sig), &p.key, &p.params, message, sizeof message));
        CHECK_OK(ecc99_verify_init(&ctx, &p.public_key, &p.params, IN(sig)));
        make((change)i, &p);
        CHECK_OK(ecc99_verify_update(&ctx, message, sizeof message));
        CHECK_STATUS(ecc99_verify_final(&ctx), ECC99_ERR_KEY_CHANGED);
        CHECK(all_zero(&ctx, sizeof ctx));
    }
}

#if ECC99_ANY_KEEPS_PUBLIC_KEY
static void check_refuses_to_sign(const party *p)
{
    ecc99_two_pass_ctx ctx;

    CHECK_NO_OUTPUT(out, ecc99_sign_deterministic(OUT(out), &p->key, &p->params, message, 1),
                    ECC99_ERR_KEY_CHANGED);
    if (p->facts->kind & TWO_PASSES)
        CHECK_REFUSED(ctx, ecc99_two_pass_init(&ctx, &p->key, &p->params), ECC99_ERR_KEY_CHANGED);
}

/* An import or a copy that is interrupted leaves parts of two keys in one object. With EdDSA, the
 * same nonce under a second public key, or a nonce from a zeroed prefix, reveals the private key.
 */
static void a_key_whose_parts_do_not_belong_together_signs_nothing(party *original)
{
    party p = *original, other = *original;

    CHECK_OK(ecc99_sign_deterministic(OUT(out), &p.key, &p.params, message, 1));
    if (original->key.public_half.algorithm == NULL)
        return; /* the scheme's key has only one part */
    renew_keys(&other);
    ecc99_wipe(&p.key.public_half, sizeof p.key.public_half);
    check_refuses_to_sign(&p);
    p.key.public_half = other.key.public_half;
    check_refuses_to_sign(&p);
    p = *original;
    p.key.scalar = other.key.scalar;
    check_refuses_to_sign(&p);
    ecc99_wipe(&p.key.scalar, sizeof p.key - offsetof(ecc99_private_key, scalar));
    check_refuses_to_sign(&p);
#if ECC99_MAX_EDDSA_SIZE != 0
    if (is_eddsa(original)) {
        p = *original;
        p.key.expanded[2 * p.facts->key_size - 1] ^= 1;
        check_refuses_to_sign(&p);
    }
#endif
}
#endif

/* Both copies must finish with the message of the first pass, so they give one signature. */
static void a_copied_two_pass_stream_signs_no_second_message(party *p)
{
    ecc99_two_pass_ctx ctx, copy;

    CHECK_OK(ecc99_two_pass_init(&ctx, &p->key, &p->params));
    CHECK_OK(ecc99_two_pass_update(&ctx, message, sizeof message));
    CHECK_OK(ecc99_two_pass_rewind(&ctx));
    copy = ctx;
    CHECK_OK(ecc99_two_pass_update(&ctx, message, 1));
    CHECK_NO_OUTPUT(out, ecc99_two_pass_final(OUT(out), &ctx), ECC99_ERR_MESSAGE_CHANGED);
    CHECK_OK(ecc99_two_pass_update(&copy, message, sizeof message));
    CHECK_OK(ecc99_two_pass_final(OUT(out), &copy));
    CHECK_OK(ecc99_verify(&p->public_key, &p->params, message, sizeof message, IN(out)));
}

#if ECC99_BLINDING
/* A blinded build hashes each pass of a deterministic stream twice, to notice a fault in either. */
static void a_deterministic_stream_notices_a_changed_hash(party *p)
{
    ecc99_two_pass_ctx ctx;

    CHECK_OK(ecc99_two_pass_init_deterministic(&ctx, &p->key, &p->params));
    CHECK_OK(ecc99_hash_update(&ctx.hash, message, 1));
    CHECK_STATUS(ecc99_two_pass_rewind(&ctx), ECC99_ERR_FAULT);
    CHECK(all_zero(&ctx, sizeof ctx));
}
#endif

/* To change memory in the middle of a call, the message is laid across two pages. The second page
 * is unreadable, so the call faults after reading the first. The fault handler then changes a byte
 * and makes the second page readable. */
static uint8_t *second_page, *volatile victim;
static size_t page_size;

static void change_and_go_on(int number)
{
    (void)number;
    *victim ^= 1;
    (void)mprotect(second_page, page_size, PROT_READ | PROT_WRITE);
}

static void change_when_the_second_page_is_read(void *byte)
{
    victim = byte;
    CHECK(mprotect(second_page, page_size, PROT_NONE) == 0);
}

static void set_up_pages(void)
{
    struct sigaction action;
    uint8_t *pages;

    page_size = (size_t)sysconf(_SC_PAGESIZE);
    pages = mmap(NULL, 2 * page_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    CHECK(pages != MAP_FAILED);
    second_page = pages + page_size;
    memset(&action, 0, sizeof action);
    action.sa_handler = change_and_go_on;
    CHECK(sigaction(SIGSEGV, &action, NULL) == 0 && sigaction(SIGBUS, &action, NULL) == 0);
}

static void one_call_notices_a_changed_message(party *p)
{
    uint8_t *text = second_page - 1000;

    change_when_the_second_page_is_read(text);
    CHECK_NO_OUTPUT(out, ecc99_sign_deterministic(OUT(out), &p->key, &p->params, text, 1001),
                    ECC99_ERR_MESSAGE_CHANGED);
}

/* A short message is read just once, so the signature is the ordinary signature of the bytes that
 * were read. */
static void one_call_reads_a_short_message_once(party *p)
{
    uint8_t *text = second_page - 64;
    buffer after;

    CHECK_OK(ecc99_sign_deterministic(OUT(sig), &p->key, &p->params, text, 128));
    change_when_the_second_page_is_read(text);
    CHECK_OK(ecc99_sign_deterministic(OUT(out), &p->key, &p->params, text, 128));
    CHECK_OK(ecc99_sign_deterministic(OUT(after), &p->key, &p->params, text, 128));
    CHECK(!same_bytes(&sig, &after) && (same_bytes(&out, &sig) || same_bytes(&out, &after)));
}

static void one_call_notices_a_changed_key_or_context(party *original)
{
    party p = writable(original);
    uint8_t *text = second_page - 1000;

    change_when_the_second_page_is_read(&p.key.scalar);
    CHECK_NO_OUTPUT(out, ecc99_sign(OUT(out), &p.key, &p.params, text, 1001),
                    ECC99_ERR_KEY_CHANGED);
    p = writable(original);
    if (applies(CHANGE_CONTEXT, &p)) {
        change_when_the_second_page_is_read(&context[sizeof context - 1]);
        CHECK_NO_OUTPUT(out, ecc99_sign(OUT(out), &p.key, &p.params, text, 1001),
                        ECC99_ERR_KEY_CHANGED);
    }
}

static void one_call_on_a_short_message_notices_a_changed_key(party *original)
{
    party p = *original;
    uint8_t *text = second_page - 64;

    CHECK_OK(ecc99_sign(OUT(sig), &p.key, &p.params, text, 128));
    change_when_the_second_page_is_read(&p.public_key.point);
    CHECK_STATUS(ecc99_verify(&p.public_key, &p.params, text, 128, IN(sig)), ECC99_ERR_KEY_CHANGED);
    change_when_the_second_page_is_read(&p.key.scalar);
    CHECK_NO_OUTPUT(out, ecc99_sign(OUT(out), &p.key, &p.params, text, 128), ECC99_ERR_KEY_CHANGED);
}

#if ECC99_ANY_CIPHER
/* A nonce often lies in a packet's buffer, or is a counter that an interrupt also uses. The call
 * must keep to the key and the nonce that it began with. */
static void check_key_and_nonce_are_read_once(const ecc99_aead *aead)
{
    static uint8_t key[32], nonce[12], *const changing[] = {key, nonce};
    uint8_t *across = second_page - 100, plaintext[sizeof message], sealed[sizeof message + 16];
    size_t len;

#define KEYED aead, key, aead->key_size, nonce, sizeof nonce
    for (size_t i = 0; i < COUNT_OF(changing); i++) {
        CHECK_OK(ecc99_aead_seal(sealed, sizeof sealed, &len, KEYED, NULL, 0, message, 200));
        memcpy(across, message, 200);
        change_when_the_second_page_is_read(changing[i]);
        CHECK_OK(ecc99_aead_seal(across, sizeof sealed, &len, KEYED, NULL, 0, across, 200));
        CHECK(*victim == 1 && memcmp(across, sealed, sizeof sealed) == 0);

        /* The associated data is read after the tag is begun, and before the text is decrypted. */
        CHECK_OK(ecc99_aead_seal(sealed, sizeof sealed, &len, KEYED, across, 200, message, 200));
        change_when_the_second_page_is_read(changing[i]);
        CHECK_OK(ecc99_aead_open(plaintext, 200, &len, KEYED, across, 200, sealed, sizeof sealed));
        CHECK(*victim == 0 && memcmp(plaintext, message, 200) == 0);
    }
}

static void an_aead_reads_its_key_and_nonce_once(void)
{
#ifdef ECC99_WITH_AES
    check_key_and_nonce_are_read_once(&ecc99_aes128_gcm);
    check_key_and_nonce_are_read_once(&ecc99_aes128_ccm);
#endif
#ifdef ECC99_WITH_CHACHA20_POLY1305
    check_key_and_nonce_are_read_once(&ecc99_chacha20_poly1305);
#endif
}
#endif

int main(void)
{
    run_on_two_bls_schemes_only();
    RUN_ON_SCHEMES(a_signing_stream_notices, ONE_PASS);
    RUN_ON_SCHEMES(a_two_pass_stream_notices_in_either_pass, TWO_PASSES);
    RUN_ON_SCHEMES(a_verifying_stream_notices, SIGNS);
    RUN_ON_SCHEMES(a_copied_two_pass_stream_signs_no_second_message, TWO_PASSES);
#if ECC99_ANY_KEEPS_PUBLIC_KEY
    RUN_ON_SCHEMES(a_key_whose_parts_do_not_belong_together_signs_nothing, SIGNS);
#endif
#if ECC99_BLINDING
    RUN_ON_SCHEMES(a_deterministic_stream_notices_a_changed_hash, TWO_PASSES);
#endif
    RUN(set_up_pages);
    RUN_ON_SCHEMES(one_call_notices_a_changed_message, TWO_PASSES);
    RUN_ON_SCHEMES(one_call_reads_a_short_message_once, TWO_PASSES);
    RUN_ON_SCHEMES(one_call_notices_a_changed_key_or_context, SIGNS);
    RUN_ON_SCHEMES(one_call_on_a_short_message_notices_a_changed_key, SIGNS);
#if ECC99_ANY_CIPHER
    RUN(an_aead_reads_its_key_and_nonce_once);
#endif
    return test_result();
}
