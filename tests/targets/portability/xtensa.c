/* Runs ec_self_tests on QEMU's Xtensa simulator, which loads the image into zeroed RAM. */
#include <ecc99/external_deps.h>

/* The simulator's system calls. */
#define SYS_EXIT 1
#define SYS_WRITE 4

int main(int argc, char **argv);
void xtensa_start(void);

/* The stack starts 1 MiB above the image. */
__asm__(".text\n"
        ".literal_position\n"
        ".global xtensa_reset\n"
        ".align 4\n"
        "xtensa_reset:\n"
        "    movi a1, _end + 0x100000\n"
        "    srli a1, a1, 4\n"
        "    slli a1, a1, 4\n"
        "    call0 xtensa_start");

static void system_call(uintptr_t number, uintptr_t first, const void *second, size_t third)
{
    register uintptr_t a2 __asm__("a2") = number, a3 __asm__("a3") = first;
    register const void *a4 __asm__("a4") = second;
    register size_t a5 __asm__("a5") = third;

    __asm__ volatile("simcall" : "+r"(a2), "+r"(a3) : "r"(a4), "r"(a5) : "memory");
}

void ecc99_ext_print(const char *text)
{
    for (; *text != '\0'; text++)
        system_call(SYS_WRITE, 1, text, 1);
}

/* Only "perf" reads the time. */
uint64_t ecc99_ext_time(void)
{
    return 0;
}

/* The compiler's routines that Debian's libgcc leaves out, because the ESP8266 has them in ROM. */
uint64_t multiply(uint64_t a, uint64_t b) __asm__("__muldi3");
uint64_t divide(uint64_t a, uint64_t b) __asm__("__udivdi3");
uint64_t modulo(uint64_t a, uint64_t b) __asm__("__umoddi3");
uint32_t divide_words(uint32_t a, uint32_t b) __asm__("__udivsi3");
uint32_t modulo_words(uint32_t a, uint32_t b) __asm__("__umodsi3");

uint64_t multiply(uint64_t a, uint64_t b)
{
    uint64_t product = 0;

    for (; b != 0; a <<= 1, b >>= 1)
        if (b & 1)
            product += a;
    return product;
}

/* b is below 2^63. */
uint64_t divide(uint64_t a, uint64_t b)
{
    uint64_t rest = 0;

    for (int i = 0; i < 64; i++) {
        rest = rest << 1 | a >> 63;
        a <<= 1;
        if (rest >= b) {
            rest -= b;
            a |= 1;
        }
    }
    return a;
}

uint64_t modulo(uint64_t a, uint64_t b)
{
    return a - multiply(divide(a, b), b);
}

uint32_t divide_words(uint32_t a, uint32_t b)
{
    return (uint32_t)divide(a, b);
}

uint32_t modulo_words(uint32_t a, uint32_t b)
{
    return (uint32_t)modulo(a, b);
}

void xtensa_start(void)
{
    static char name[] = "ec_self_tests", vectors[] = "vectors", rand[] = "rand";
    static char *arguments[] = {name, vectors, rand, NULL};

    system_call(SYS_EXIT, (uintptr_t)main(3, arguments), NULL, 0);
}
