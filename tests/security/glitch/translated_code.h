/* What the driver and a firmware's translation to C agree on. glitch_translation.py writes the
 * translation, and the driver loads it as a shared library. */
#ifndef ECC99_TESTS_TRANSLATED_CODE_H
#define ECC99_TESTS_TRANSLATED_CODE_H

#include <stdint.h>

/* Where the firmware's address 0 lies in the host. A constant spares the translation a register. */
#define GUEST_MEMORY ((uint8_t *)0x10000000)

#define GUEST_REGISTERS 15 /* r0 to r12, sp and lr */
#define FLAG_N 0x80000000u
#define FLAG_Z 0x40000000u
#define FLAG_C 0x20000000u
#define FLAG_V 0x10000000u
#define FLAGS_Q_AND_GE 0x080f0000u

typedef struct {
    uint32_t registers[GUEST_REGISTERS];
    uint32_t flags;
    uint32_t pc; /* with bit 0 set in Thumb state */
} guest_state;

/* Runs from one address of the firmware, and returns the address at which execution goes on. */
typedef uint32_t entry_point(void);

typedef struct {
    entry_point *const *entries; /* for each halfword of the code; most are NULL */
    uint32_t code_size;

    /* Runs until the code has no translation, or more than block_limit basic blocks have run, and
     * returns their number. Gives the run up, with a signal, at a memory access that the processor
     * would refuse and at flags that it cannot represent. The state is then lost. */
    int64_t (*run)(guest_state *state, int64_t block_limit);
} translation;

#endif
