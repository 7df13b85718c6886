/* Runs each step on a zeroed stack of its own, and prints what it left there, and the secrets. */
#include "probe.h"

#include <stdio.h>
#include <ucontext.h>

/* The calls on pairings go deepest, by an amount that grows with the size of GT. */
#define STACK_WORDS (128 * 1024 / 8 + 4 * sizeof(ecc99_gt))

static uint64_t stack[STACK_WORDS];
static step_function *current;
static ecc99_status result;

static void print_hex(const uint8_t *bytes, size_t len)
{
    putchar(' ');
    for (size_t i = 0; i < len; i++) {
        putchar("0123456789abcdef"[bytes[i] >> 4]);
        putchar("0123456789abcdef"[bytes[i] & 15]);
    }
}

static void begin(const char *first, const char *second)
{
    printf("subject %s/%s\n", first, second);
}

static void enter(void)
{
    result = current();
}

static ecc99_status run(step_function *step, const char *name, leftovers allowed)
{
    static const char *const names[] = {"no_trace", "no_copy", "spills"};
    /* Every step starts from the same registers, which the library may save on its stack. */
    static ucontext_t callee, caller;

    if (callee.uc_link == NULL)
        REQUIRE(getcontext(&callee) == 0);
    callee.uc_link = &caller;
    callee.uc_stack.ss_sp = stack;
    callee.uc_stack.ss_size = sizeof stack;
    current = step;
    makecontext(&callee, enter, 0);
    REQUIRE(swapcontext(&caller, &callee) == 0);

    printf("step %s %s", name, names[allowed]);
    for (size_t i = 0; i < STACK_WORDS; i++) {
        if (stack[i] != 0) {
            printf(" %zu", (STACK_WORDS - i) * sizeof stack[0]);
            print_hex((const uint8_t *)&stack[i], sizeof stack[0]);
            stack[i] = 0;
        }
    }
    putchar('\n');
    return result;
}

static void classify(void *bytes, size_t len)
{
    (void)bytes;
    (void)len;
}

static void note_secret(const char *name, const uint8_t *bytes, size_t len, const ecc99_modulus *m)
{
    uint8_t modulus[ECC99_MAX_CURVE_SIZE];

    printf("secret %s", name);
    print_hex(bytes, len);
    if (m != NULL) {
        ecc99_mod_encode(modulus, m->value, m);
        print_hex(modulus, ecc99_modulus_size(m));
    }
    putchar('\n');
}

static void note_public(const void *bytes, size_t len)
{
    (void)bytes;
    (void)len;
}

const probe_ops stack_probe = {begin, run, classify, note_secret, note_public, 1};
