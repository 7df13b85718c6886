/* The hardware functions that the bootloader and the application need. To use another
 * microcontroller, replace platform.c. */
#ifndef SECURE_BOOT_PLATFORM_H
#define SECURE_BOOT_PLATFORM_H

#include <stdint.h>

/* The flash that holds the signed image, and where its payload must lie: see memory.ld. */
extern const uint8_t slot_start[], slot_end[], application_start[];

void platform_print(const char *text);
__attribute__((noreturn)) void platform_halt(int status);

/* From now until platform_jump, a jump to anywhere but the bootloader's own flash is a fault. */
void platform_confine_execution(void);

/* Starts the program whose vector table is at this address, as a reset would. */
__attribute__((noreturn)) void platform_jump(const uint8_t *vectors);

#endif
