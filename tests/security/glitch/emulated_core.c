#include "emulated_core.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BREAKPOINT 0xbe00u
#define SEMIHOSTING_CALL 0xbeabu
#define SYS_WRITE0 4u
#define MPU_CTRL 0xe000ed94u
#define CPSR_THUMB 0x20u
#define CPSR_FLAGS 0xf80f0000u /* N, Z, C, V, Q and GE */
#define CPSR_IT 0x0600fc00u

void require(uc_err error)
{
    if (error != UC_ERR_OK) {
        (void)fprintf(stderr, "unicorn: %s\n", uc_strerror(error));
        exit(2);
    }
}

static uint32_t get_register(const core *self, int name)
{
    uint32_t value = 0;

    require(uc_reg_read(self->engine, name, &value));
    return value;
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

    (void)address, (void)size;
    if (++self->blocks > self->block_limit)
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
        region *copy = &self->regions[i];

        *copy = regions[i];
        copy->bytes = malloc(copy->size);
        require(copy->bytes != NULL ? UC_ERR_OK : UC_ERR_NOMEM);
        memcpy(copy->bytes, regions[i].bytes, copy->size);
        require(
            uc_mem_map_ptr(self->engine, copy->start, copy->size, copy->permissions, copy->bytes));
    }
    require(uc_hook_add(self->engine, &hook, UC_HOOK_TLB_FILL, (void *)map_page, self, 1, 0));
    require(uc_hook_add(self->engine, &hook, UC_HOOK_BLOCK, (void *)count_block, self, 1, 0));

    memcpy(vectors, regions[0].bytes, sizeof vectors);
    require(uc_reg_write(self->engine, UC_ARM_REG_SP, &vectors[0]));
    require(uc_context_alloc(self->engine, &self->at_reset));
    require(uc_context_save(self->engine, self->at_reset));
    return vectors[1];
}

static void copy_register(core *self, const core *other, int name)
{
    uint32_t value = get_register(other, name);

    require(uc_reg_write(self->engine, name, &value));
}

void core_copy(core *self, const core *other, unsigned it_state)
{
    uint32_t cpsr;

    /* An earlier run may have crashed in any state. */
    require(uc_context_restore(self->engine, self->at_reset));
    cpsr = get_register(self, UC_ARM_REG_CPSR) & ~(CPSR_FLAGS | CPSR_IT);
    cpsr |= get_register(other, UC_ARM_REG_CPSR) & CPSR_FLAGS;
    cpsr |= (it_state & 3u) << 25 | (it_state >> 2) << 10;
    require(uc_reg_write(self->engine, UC_ARM_REG_CPSR, &cpsr));
    for (int name = UC_ARM_REG_R0; name <= UC_ARM_REG_R12; name++)
        copy_register(self, other, name);
    copy_register(self, other, UC_ARM_REG_SP);
    copy_register(self, other, UC_ARM_REG_LR);
    for (size_t i = 0; i < self->region_count; i++) {
        if (self->regions[i].permissions & UC_PROT_WRITE)
            memcpy(self->regions[i].bytes, other->regions[i].bytes, self->regions[i].size);
    }
}

/* Unicorn's own MPU is not in use, so the register is plain memory, if it is mapped at all. */
static int is_mpu_on(const core *self)
{
    uint8_t control = 0;

    return uc_mem_read(self->engine, MPU_CTRL, &control, 1) == UC_ERR_OK && (control & 1u) != 0;
}

ending core_run(core *self, uint32_t pc, uint64_t block_limit)
{
    self->blocks = 0;
    self->block_limit = block_limit;
    for (;; pc += 2) {
        /* No instruction lies at an odd address, so only an exception or the limit ends this. */
        uc_err error = uc_emu_start(self->engine, pc | 1u, UINT32_MAX, 0, 0);
        uint16_t instruction = 0;
        ending end = {CRASHED, 0};

        pc = get_register(self, UC_ARM_REG_PC);
        end.pc = pc | ((get_register(self, UC_ARM_REG_CPSR) & CPSR_THUMB) != 0);
        if (self->blocks > block_limit)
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
