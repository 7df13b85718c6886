/* Runs Cortex-M firmware from reset, and skips single executions of its instructions.
 *
 *     glitch_driver MODE CORE BEGIN TRANSLATION [START PERMISSIONS FILE]...
 *
 * CORE is cortex-m0 or cortex-m4. Each triple is a region of memory, of which the first is the
 * code. Only instructions that execute once the address BEGIN is reached can be skipped.
 * TRANSLATION is the code as a shared library; see translated_code.h.
 *
 *     trace   prints "ADDRESS COUNT FIRST LAST" for each instruction. FIRST and LAST are the basic
 *             blocks that had run before its first and last execution.
 *     skip    reads a limit of basic blocks, and then lines "ADDRESS N COMPARE", in order. For each
 *             it runs with the N-th execution of that address skipped, and prints "ADDRESS N ENDING
 *             PC OUTPUT ENGINES". OUTPUT is the final value of the word that r0 pointed to at
 *             BEGIN. ENGINES is "translation", "unicorn" or, only if COMPARE is 1, "both".
 *     dump    writes the last region as the run leaves it, for a second boot.
 *     dump-translated   does the same with the translation.
 *
 * The first two end with "BLOCKS ENDING PC" for the run without a skip.
 *
 * One core, the leader, makes that run, under a hook on every instruction. At each skip a second
 * core, the follower, takes a copy of its state, and runs to the end with the translation. A third,
 * the referee, has only Unicorn. It makes the runs that the follower gives up, and repeats those
 * that are to be compared. */
#include "accelerator.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NO_LIMIT (UINT64_C(1) << 28) /* only for broken firmware */

typedef struct {
    uint32_t address, execution, is_compared;
} skip;

/* One for each halfword of the code. */
typedef struct {
    uint32_t count;
    uint64_t first, last;
    const skip *next_skip;
    uint8_t it_state; /* not 0 for an instruction in an IT block */
} place;

typedef struct {
    ending end;
    enum {
        TRANSLATION,
        UNICORN,
        BOTH
    } engines;
} outcome;

static const char *const engine_names[] = {"translation", "unicorn", "both"};
static const char *const ending_names[] = {"stopped", "crashed", "barred", "hung"};

static core leader, follower, referee;
static place *places;
static uint32_t begin, output_address;
static int has_begun;
static uint64_t block_limit, blocks_at_begin;
static ending unskipped; /* known only in the mode "skip" */

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);

    if (memory == NULL)
        fail("out of memory");
    return memory;
}

static unsigned halfword_at(uint32_t address)
{
    const uint8_t *bytes = leader.regions[0].bytes + address;

    return bytes[0] | (unsigned)bytes[1] << 8;
}

/* ITAdvance in the Armv7-M Architecture Reference Manual. */
static unsigned advance_it_state(unsigned state)
{
    return (state & 7u) == 0 ? 0 : (state & 0xe0u) | (state << 1 & 0x1fu);
}

/* Unicorn does not show a hook the state of an IT block, so it is worked out from the code. */
static void mark_it_block(uint32_t address)
{
    unsigned instruction = halfword_at(address);

    if ((instruction & 0xff00u) != 0xbf00u || (instruction & 0xfu) == 0)
        return;
    address += 2;
    for (unsigned state = instruction & 0xffu; state != 0; state = advance_it_state(state)) {
        places[address / 2].it_state = (uint8_t)state;
        address += halfword_at(address) >= 0xe800u ? 4 : 2;
    }
}

static bool is_same(ending a, ending b)
{
    return a.kind == b.kind && a.pc == b.pc;
}

static ending follow_with_unicorn(uint32_t pc, unsigned it_state, uint64_t limit)
{
    core_copy(&referee, &leader, it_state);
    return core_run(&referee, pc, limit);
}

/* Runs from the leader's state to the end. */
static outcome follow(uint32_t pc, unsigned it_state, bool is_compared)
{
    outcome run = {{CRASHED, 0}, TRANSLATION};
    ending expected;

    core_copy(&follower, &leader, it_state);
    if (!accelerator_run(&run.end, &follower, pc, block_limit)) {
        run.end = follow_with_unicorn(pc, it_state, block_limit);
        run.engines = UNICORN;
    } else if (is_compared) {
        /* Unicorn also ends a block at the end of a page, so it counts more for the same run. */
        expected = follow_with_unicorn(pc, it_state, 2 * block_limit);
        if (!core_equal(&follower, &referee) || !is_same(run.end, expected)) {
            (void)fprintf(stderr, "resumed at %#" PRIx32 ", in block %" PRIu64 "\n", pc,
                          leader.blocks);
            fail("the translation ended in another state than Unicorn");
        }
        run.engines = BOTH;
    }
    return run;
}

static void run_without_skip(uint32_t address)
{
    outcome run = follow(address, 0, true);

    if (run.engines != BOTH)
        fail("the translation gave up the run without a skip");
    unskipped = run.end;
}

static void run_with_skip(const place *at, uint32_t address, uint32_t size, bool is_compared)
{
    outcome run = follow(address + size, advance_it_state(at->it_state), is_compared);
    uint32_t output = core_word_at(run.engines == UNICORN ? &referee : &follower, output_address);

    printf("%" PRIu32 " %" PRIu32 " %s %" PRIu32 " %" PRIu32 " %s\n", address, at->count,
           ending_names[run.end.kind], run.end.pc, output, engine_names[run.engines]);

    /* A copy that lost state would crash, and so pass for a refusal. Where that is most likely, the
     * follower also runs without the skip, and must then end as the leader will. */
    if (at->it_state != 0 && at->count == 1 &&
        !is_same(follow(address, at->it_state, false).end, unskipped))
        fail("a copy of the state within an IT block ran differently");
}

static void before_instruction(uc_engine *engine, uint64_t pc, uint32_t size, void *context)
{
    uint32_t address = (uint32_t)pc;
    place *at = &places[address / 2];

    (void)engine, (void)context;
    if (!has_begun) {
        if (address != begin)
            return;
        has_begun = 1;
        blocks_at_begin = leader.blocks;
        output_address = core_get_state(&leader).registers[0];
        if (block_limit != 0)
            run_without_skip(address);
    }
    at->last = leader.blocks - blocks_at_begin;
    if (at->count++ == 0) {
        at->first = at->last;
        mark_it_block(address);
    }
    if (at->next_skip != NULL && at->next_skip->address == address &&
        at->next_skip->execution == at->count) {
        run_with_skip(at, address, size, at->next_skip->is_compared != 0);
        at->next_skip++;
    }
}

static uint32_t number(const char *text)
{
    return (uint32_t)strtoul(text, NULL, 0);
}

static uint32_t read_number(void)
{
    char word[16];

    return scanf("%15s", word) == 1 ? number(word) : 0;
}

static void read_skips(uint32_t code_size)
{
    size_t room = 4 * (size_t)code_size;
    skip *skips = allocate(room + 1, sizeof *skips);

    block_limit = read_number();
    for (skip *each = skips; (each->address = read_number()) != 0; each++) {
        each->execution = read_number();
        each->is_compared = read_number();
        if (each->address >= code_size || each == skips + room)
            fail("a skip lies outside the code, or there are too many");
        if (places[each->address / 2].next_skip == NULL)
            places[each->address / 2].next_skip = each;
    }
}

static region read_region(char *const words[3])
{
    region loaded = {number(words[0]), 0, UC_PROT_READ, NULL};
    FILE *file = fopen(words[2], "rb");

    if (file == NULL || fseek(file, 0, SEEK_END) != 0)
        fail("cannot open a region's file");
    loaded.size = (uint32_t)ftell(file);
    loaded.bytes = allocate(loaded.size, 1);
    if (fseek(file, 0, SEEK_SET) != 0 || fread(loaded.bytes, loaded.size, 1, file) != 1)
        fail("cannot read a region's file");
    (void)fclose(file);
    loaded.permissions |= strchr(words[1], 'w') != NULL ? UC_PROT_WRITE : 0u;
    loaded.permissions |= strchr(words[1], 'x') != NULL ? UC_PROT_EXEC : 0u;
    return loaded;
}

static void open_referee(int model, const region *regions, size_t count)
{
    region copies[MAX_REGIONS];

    for (size_t i = 0; i < count; i++) {
        copies[i] = regions[i];
        copies[i].bytes = memcpy(allocate(regions[i].size, 1), regions[i].bytes, regions[i].size);
    }
    (void)core_open(&referee, model, copies, count);
}

static void print_trace(uint32_t code_size)
{
    for (uint32_t address = 0; address < code_size; address += 2) {
        const place *at = &places[address / 2];

        if (at->count != 0)
            printf("%" PRIu32 " %" PRIu32 " %" PRIu64 " %" PRIu64 "\n", address, at->count,
                   at->first, at->last);
    }
}

static int dump_last_region(const core *self)
{
    const region *last = &self->regions[self->region_count - 1];

    return fwrite(last->bytes, last->size, 1, stdout) != 1;
}

int main(int argc, char **argv)
{
    static region regions[MAX_REGIONS];
    size_t count = argc > 5 ? (size_t)(argc - 5) / 3 : 0;
    uint32_t reset;
    uc_hook hook;
    ending end;
    int model;

    if (count == 0 || count > MAX_REGIONS)
        fail("usage: glitch_driver MODE CORE BEGIN TRANSLATION [START PERMISSIONS FILE]...");
    model = strcmp(argv[2], "cortex-m0") == 0 ? UC_CPU_ARM_CORTEX_M0 : UC_CPU_ARM_CORTEX_M4;
    begin = number(argv[3]);
    for (size_t i = 0; i < count; i++)
        regions[i] = read_region(argv + 5 + 3 * i);
    places = allocate(regions[0].size / 2, sizeof *places);
    if (strcmp(argv[1], "dump-translated") == 0) {
        reset = accelerator_open(&follower, model, regions, count, argv[4]);
        if (!accelerator_run(&end, &follower, reset, NO_LIMIT))
            fail("the translation gave up the run");
        return dump_last_region(&follower);
    }
    if (strcmp(argv[1], "skip") == 0) {
        read_skips(regions[0].size);
        (void)accelerator_open(&follower, model, regions, count, argv[4]);
        open_referee(model, regions, count);
    }
    reset = core_open(&leader, model, regions, count);
    require(
        uc_hook_add(leader.engine, &hook, UC_HOOK_CODE, (void *)before_instruction, NULL, 1, 0));
    end = core_run(&leader, reset, NO_LIMIT);

    if (strcmp(argv[1], "dump") == 0)
        return dump_last_region(&leader);
    if (block_limit != 0 && !is_same(end, unskipped))
        fail("a copy of the state ran differently");
    if (block_limit == 0)
        print_trace(regions[0].size);
    printf("%" PRIu64 " %s %" PRIu32 "\n", leader.blocks - blocks_at_begin, ending_names[end.kind],
           end.pc);
    return 0;
}
