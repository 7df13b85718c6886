/* A Cortex-M core under Unicorn, which can continue from a copy of another core's state. */
#ifndef ECC99_TESTS_EMULATED_CORE_H
#define ECC99_TESTS_EMULATED_CORE_H

#include "translated_code.h"

#include <unicorn/unicorn.h>

#define MAX_REGIONS 6

typedef struct {
    uint32_t start, size, permissions; /* UC_PROT_ bits */
    uint8_t *bytes;
} region;

typedef struct {
    uc_engine *engine;
    uc_context *at_reset;
    region regions[MAX_REGIONS];
    size_t region_count;
    uint64_t blocks, block_limit; /* the basic blocks of this run, and when it counts as hung */
    const translation *pauses_at; /* if not NULL, a run pauses when it reaches an entry point */
    bool is_paused;
} core;

typedef enum {
    STOPPED,
    CRASHED,
    BARRED,
    HUNG,
    PAUSED
} ending_kind;

/* How a run ended, and at which instruction. STOPPED means a breakpoint. Only the first region can
 * execute here, so a jump out of it ends the run: as BARRED if the firmware has its MPU on, and
 * otherwise as CRASHED, although a real processor might go on. PAUSED is no end: the
 * translation takes over there. */
typedef struct {
    ending_kind kind;
    uint32_t pc; /* with bit 0 set in Thumb state, which is the only one that can execute */
} ending;

__attribute__((noreturn)) void fail(const char *message);

/* Fails unless the call succeeded. */
void require(uc_err error);

/* model is a UC_CPU_ARM_ value. The core works on the regions' own bytes, and takes its stack
 * pointer from the vector table at the start of the first. Returns the reset handler's address. */
uint32_t core_open(core *self, int model, const region *regions, size_t region_count);

guest_state core_get_state(const core *self);

/* Sets the registers and N, Z, C and V. The pc is an argument of core_run. */
void core_set_state(core *self, const guest_state *state);

/* 0 where nothing is mapped. */
uint32_t core_word_at(const core *self, uint32_t address);

/* Compares the flags, the registers and the writable memory, and prints where self differs. */
bool core_equal(const core *self, const core *other);

/* Gives self the registers and the writable memory of other, and this state of an IT block. */
void core_copy(core *self, const core *other, unsigned it_state);

ending core_run(core *self, uint32_t pc, uint64_t block_limit);

#endif
