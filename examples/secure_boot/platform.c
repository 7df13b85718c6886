/* A Cortex-M4 under QEMU, which talks to the host through semihosting. */
#include "platform.h"

#define SYS_WRITE0 0x04
#define SYS_EXIT_EXTENDED 0x20
#define APPLICATION_EXIT 0x20026
#define FAULT_STATUS 70

/* The fields of MPU_CTRL and MPU_RASR, from Arm's Cortex-M4 Devices Generic User Guide. */
#define MPU_ENABLE 1u
#define MPU_ALSO_IN_FAULT_HANDLERS 2u
#define MPU_DEFAULT_MAP_ELSEWHERE 4u
#define REGION_OF_SIZE_LOG2(bits) (((bits) - 1u) << 1 | 1u)
#define REGION_WITHOUT_EIGHTHS(mask) ((mask) << 8)
#define REGION_CACHEABLE (1u << 17)
#define REGION_READ_WRITE (3u << 24)
#define REGION_READ_ONLY (6u << 24)
#define REGION_NEVER_EXECUTES (1u << 28)

/* The eighths of the address space that hold peripherals. The default map never executes them. */
#define PERIPHERAL_EIGHTHS 0xe4u

extern uint32_t data_load[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];
extern const uint8_t *volatile vector_table_offset;
extern const uint8_t boot_start[], boot_size_log2[];
extern volatile struct {
    uint32_t type, control, region, base, attributes;
} mpu;

int main(void);

static void semihost(uint32_t operation, const void *argument)
{
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;

    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void platform_print(const char *text)
{
    semihost(SYS_WRITE0, text);
}

void platform_halt(int status)
{
    const uint32_t block[2] = {APPLICATION_EXIT, (uint32_t)status};

    for (;;)
        semihost(SYS_EXIT_EXTENDED, block);
}

/* Where two regions overlap, the one with the higher number decides. */
void platform_confine_execution(void)
{
    mpu.region = 0;
    mpu.base = 0;
    mpu.attributes = REGION_OF_SIZE_LOG2(32u) | REGION_WITHOUT_EIGHTHS(PERIPHERAL_EIGHTHS) |
                     REGION_CACHEABLE | REGION_READ_WRITE | REGION_NEVER_EXECUTES;
    mpu.region = 1;
    mpu.base = (uintptr_t)boot_start;
    mpu.attributes =
        REGION_OF_SIZE_LOG2((uintptr_t)boot_size_log2) | REGION_CACHEABLE | REGION_READ_ONLY;
    mpu.control = MPU_ENABLE | MPU_ALSO_IN_FAULT_HANDLERS | MPU_DEFAULT_MAP_ELSEWHERE;
    __asm__ volatile("dsb\n isb" ::: "memory");
}

void platform_jump(const uint8_t *vectors)
{
    mpu.control = 0;
    /* An application that turns the MPU on must not inherit these regions. */
    for (uint32_t region = 0; region < 2; region++) {
        mpu.region = region;
        mpu.attributes = 0;
    }
    vector_table_offset = vectors;
    /* The table begins with the stack pointer and the reset handler. */
    __asm__ volatile("dsb\n isb\n"
                     "ldm %0, {r0, r1}\n"
                     "msr msp, r0\n"
                     "bx r1"
                     :
                     : "r"(vectors)
                     : "r0", "r1", "memory");
    __builtin_unreachable();
}

static void reset(void)
{
    const uint32_t *from = data_load;

    for (uint32_t *to = data_start; (uintptr_t)to < (uintptr_t)data_end; to++)
        *to = *from++;
    for (uint32_t *to = bss_start; (uintptr_t)to < (uintptr_t)bss_end; to++)
        *to = 0;
    platform_halt(main());
}

static void fault(void)
{
    platform_halt(FAULT_STATUS);
}

__attribute__((section(".vectors"), used)) static const struct {
    void *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vector_table = {stack_top, reset, fault, fault};
