#include "emulated_core.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BREAKPOINT 0xbe00u
#define SEMIHOSTING_CALL 0xbeabu
#define SYS_WRITE0 4u
#define MPU_CTRL 0xe000ed94u
#define CPSR_THUMB 0x20u
#define CPSR_FLAGS (FLAG_N | FLAG_Z | FLAG_C | FLAG_V | FLAGS_Q_AND_GE)
#define CPSR_IT 0x0600fc00u

static const int register_names[GUEST_REGISTERS] = {
    UC_ARM_REG_R0,  UC_ARM_REG_R1,  UC_ARM_REG_R2,  UC_ARM_REG_R3, UC_ARM_REG_R4,
    UC_ARM_REG_R5,  UC_ARM_REG_R6,  UC_ARM_REG_R7,  UC_ARM_REG_R8, UC_ARM_REG_R9,
    UC_ARM_REG_R10, UC_ARM_REG_R11, UC_ARM_REG_R12, UC_ARM_REG_SP, UC_ARM_REG_LR};

void fail(const char *message)
{
    (void)fprintf(stderr, "glitch_driver: %s\n", message);
    exit(2);
}

void require(uc_err error)
{
    if (error != UC_ERR_OK)
        fail(uc_strerror(error));
}

static uint32_t get_register(const core *self, int name)
{
    uint32_t value = 0;

    require(uc_reg_read(self->engine, name, &value));
    return value;
}

static uint32_t get_pc(const core *self)
{
    bool is_thumb = (get_register(self, UC_ARM_REG_CPSR) & CPSR_THUMB) != 0;

    return get_register(self, UC_ARM_REG_PC) | is_thumb;
}

/* Before it asks for a page of data, Unicorn writes the state of the current IT block into the
 * CPSR, and never clears it again. The next basic block would then run under a stale condition. */
static void clear_it_state(const core *self)
{
    uint32_t cpsr = get_register(self, UC_ARM_REG_CPSR);

    if ((cpsr & CPSR_IT) != 0) {
        cpsr &= ~CPSR_IT;
        require(uc_reg_write(self->engine, UC_ARM_REG_CPSR, &cpsr));
    }
}

/* Unicorn checks every store to an executable page for changed code, which makes a run five times
 * slower. Only this hook can tell it that RAM is not executable. */
static bool map_page(uc_engine *engine, uint64_t address, uc_mem_type type, uc_tlb_entry *entry,
                     void *context)
{
    const core *self = context;

    (void)engine;
    if (type != UC_MEM_FETCH)
        clear_it_state(self);
    for (const region *each = self->regions; each < self->regions + self->region_count; each++) {
        if (address - each->start < each->size) {
            entry->paddr = address;
            entry->perms = (uc_prot)each->permissions;
            return true;
        }
    }
    return false;
}

static void count_block(uc_engine *engine, uint64_t address, uint32_t size, void *context)
{
    core *self = context;
    const translation *code = self->pauses_at;

    (void)size;
    /* Not before the first block: the translation has just given that one up. */
    self->is_paused = code != NULL && self->blocks != 0 && address < code->code_size &&
                      code->entries[address / 2] != NULL;
    if (self->is_paused || ++self->blocks > self->block_limit)
        require(uc_emu_stop(engine));
}

uint32_t core_open(core *self, int model, const region *regions, size_t region_count)
{
    uint32_t vectors[2];
    uc_hook hook;

    require(uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &self->engine));
    require(uc_ctl_set_cpu_model(self->engine, model));
    require(uc_ctl_tlb_mode(self->engine, UC_TLB_VIRTUAL));
    self->region_count = region_count;
    for (size_t i = 0; i < region_count; i++) {
        const region *each = &regions[i];

        self->regions[i] = *each;
        require(
            uc_mem_map_ptr(self->engine, each->start, each->size, each->permissions, each->bytes));
    }
    require(uc_hook_add(self->engine, &hook, UC_HOOK_TLB_FILL, (void *)map_page, self, 1, 0));
    require(uc_hook_add(self->engine, &hook, UC_HOOK_BLOCK, (void *)count_block, self, 1, 0));

    memcpy(vectors, regions[0].bytes, sizeof vectors);
    require(uc_reg_write(self->engine, UC_ARM_REG_SP, &vectors[0]));
    require(uc_context_alloc(self->engine, &self->at_reset));
    require(uc_context_save(self->engine, self->at_reset));
    return vectors[1];
}

guest_state core_get_state(const core *self)
{
    guest_state state;

    for (size_t i = 0; i < GUEST_REGISTERS; i++)
        state.registers[i] = get_register(self, register_names[i]);
    state.flags = get_register(self, UC_ARM_REG_CPSR) & CPSR_FLAGS;
    state.pc = get_pc(self);
    return state;
}

void core_set_state(core *self, const guest_state *state)
{
    for (size_t i = 0; i < GUEST_REGISTERS; i++)
        require(uc_reg_write(self->engine, register_names[i], &state->registers[i]));
    require(uc_reg_write(self->engine, UC_ARM_REG_APSR_NZCV, &state->flags));
}

uint32_t core_word_at(const core *self, uint32_t address)
{
    uint32_t word;

    return uc_mem_read(self->engine, address, &word, sizeof word) == UC_ERR_OK ? word : 0;
}

static bool is_equal(const char *kind, size_t place, uint32_t own, uint32_t others)
{
    if (own != others)
        (void)fprintf(stderr, "%s %#zx: %#" PRIx32 ", not %#" PRIx32 "\n", kind, place, own,
                      others);
    return own == others;
}

bool core_equal(const core *self, const core *other)
{
    guest_state own = core_get_state(self), others = core_get_state(other);
    bool equal = is_equal("flags at", own.pc, own.flags, others.flags);

    for (size_t i = 0; i < GUEST_REGISTERS; i++)
        equal &= is_equal("register", i, own.registers[i], others.registers[i]);
    for (size_t i = 0; i < self->region_count; i++) {
        const region *each = &self->regions[i];
        const uint8_t *bytes = other->regions[i].bytes;

        for (size_t at = 0; equal && (each->permissions & UC_PROT_WRITE) && at < each->size; at++)
            equal = is_equal("address", each->start + at, each->bytes[at], bytes[at]);
    }
    return equal;
}

void core_copy(core *self, const core *other, unsigned it_state)
{
    guest_state state = core_get_state(other);
    uint32_t cpsr;

    /* An earlier run may have crashed in any state. */
    require(uc_context_restore(self->engine, self->at_reset));
    core_set_state(self, &state);
    cpsr = get_register(self, UC_ARM_REG_CPSR) & ~(CPSR_FLAGS | CPSR_IT);
    cpsr |= state.flags;
    cpsr |= (it_state & 3u) << 25 | (it_state >> 2) << 10;
    require(uc_reg_write(self->engine, UC_ARM_REG_CPSR, &cpsr));
    for (size_t i = 0; i < self->region_count; i++) {
        if (self->regions[i].permissions & UC_PROT_WRITE)
            memcpy(self->regions[i].bytes, other->regions[i].bytes, self->regions[i].size);
    }
}

/* Unicorn's own MPU is not in use, so the register is plain memory, if it is mapped at all. */
static int is_mpu_on(const core *self)
{
    return (core_word_at(self, MPU_CTRL) & 1u) != 0;
}

ending core_run(core *self, uint32_t pc, uint64_t block_limit)
{
    self->blocks = 0;
    self->is_paused = false;
    self->block_limit = block_limit;
    for (;; pc += 2) {
        /* No instruction lies at an odd address, so only an exception or the limit ends this. */
        uc_err error = uc_emu_start(self->engine, pc | 1u, UINT32_MAX, 0, 0);
        uint16_t instruction = 0;
        ending end = {CRASHED, get_pc(self)};

        pc = end.pc & ~1u;
        if (self->is_paused)
            end.kind = PAUSED;
        else if (self->blocks > block_limit)
            end.kind = HUNG;
        else if (pc >= self->regions[0].size && is_mpu_on(self))
            end.kind = BARRED;
        else if (error == UC_ERR_EXCEPTION && (end.pc & 1u) &&
                 uc_mem_read(self->engine, pc, &instruction, sizeof instruction) == UC_ERR_OK &&
                 (instruction & 0xff00u) == BREAKPOINT)
            end.kind = STOPPED;

        /* The example's messages are dropped. */
        if (instruction != SEMIHOSTING_CALL || get_register(self, UC_ARM_REG_R0) != SYS_WRITE0)
            return end;
    }
}
