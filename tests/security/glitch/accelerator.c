#define _DEFAULT_SOURCE /* NOLINT: for sigaltstack and MAP_ANONYMOUS */

#include "accelerator.h"

#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>

#define GUEST_MEMORY_SIZE ((size_t)1 << 32)
#define MARGIN ((size_t)1 << 16) /* more than any offset in an instruction */
#define SIGNAL_STACK_SIZE (1 << 16)

static const translation *code;
static sigjmp_buf at_crash;
static volatile sig_atomic_t is_in_translation;

static void on_crash(int number)
{
    if (is_in_translation)
        siglongjmp(at_crash, 1);
    (void)signal(number, SIG_DFL); /* the driver's own fault, which recurs on return */
}

/* The handler has a stack of its own, because firmware that calls without ever returning overflows
 * the host's. */
static void catch_crashes(void)
{
    static char memory[SIGNAL_STACK_SIZE];
    stack_t stack = {.ss_sp = memory, .ss_size = sizeof memory};
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_NODEFER};

    if (sigaltstack(&stack, NULL) != 0 || sigaction(SIGSEGV, &action, NULL) != 0 ||
        sigaction(SIGILL, &action, NULL) != 0 || sigaction(SIGTRAP, &action, NULL) != 0)
        fail("cannot catch signals");
}

static void protect(const region *each, int protection)
{
    if (mprotect(each->bytes, each->size, protection) != 0)
        fail("a region is not made of whole pages of this host");
}

uint32_t accelerator_open(core *self, int model, const region *regions, size_t region_count,
                          const char *translation_path)
{
    uint8_t *start = GUEST_MEMORY - MARGIN;
    region placed[MAX_REGIONS];
    void *library;

    /* The host's own memory protection checks the translation's loads and stores. */
    if (mmap(start, GUEST_MEMORY_SIZE + 2 * MARGIN, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1,
             0) != start)
        fail("cannot reserve the firmware's address space");
    for (size_t i = 0; i < region_count; i++) {
        placed[i] = regions[i];
        placed[i].bytes = GUEST_MEMORY + regions[i].start;
        protect(&placed[i], PROT_READ | PROT_WRITE);
        memcpy(placed[i].bytes, regions[i].bytes, regions[i].size);
        if ((regions[i].permissions & UC_PROT_WRITE) == 0)
            protect(&placed[i], PROT_READ);
    }
    library = dlopen(translation_path, RTLD_NOW);
    code = library != NULL ? dlsym(library, "translated") : NULL;
    if (code == NULL)
        fail("cannot load the translation");
    catch_crashes();
    self->pauses_at = code;
    return core_open(self, model, placed, region_count);
}

static bool run_translation(guest_state *state, uint64_t *blocks, uint64_t block_limit)
{
    if (sigsetjmp(at_crash, 0) != 0) {
        is_in_translation = 0;
        return false;
    }
    is_in_translation = 1;
    *blocks += (uint64_t)code->run(state, (int64_t)(block_limit - *blocks));
    is_in_translation = 0;
    return true;
}

bool accelerator_run(ending *end, core *self, uint32_t pc, uint64_t block_limit)
{
    for (uint64_t blocks = 0; blocks <= block_limit;) {
        guest_state state;

        *end = core_run(self, pc, block_limit - blocks);
        if (end->kind != PAUSED)
            return end->kind != HUNG;
        blocks += self->blocks;
        state = core_get_state(self);
        if (!run_translation(&state, &blocks, block_limit) || state.pc % 2 == 0 ||
            state.pc >= code->code_size)
            return false;
        core_set_state(self, &state);
        pc = state.pc;
    }
    return false;
}
