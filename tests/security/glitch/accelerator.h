/* Runs a core with the firmware's translation to C wherever that exists, and with Unicorn in
 * between. The two share the core's memory. A process can have only one such core. */
#ifndef ECC99_TESTS_ACCELERATOR_H
#define ECC99_TESTS_ACCELERATOR_H

#include "emulated_core.h"

/* As core_open, with the path of the translation's shared library. */
uint32_t accelerator_open(core *self, int model, const region *regions, size_t region_count,
                          const char *translation_path);

/* As core_run, but never pauses. Returns false if the run is left to Unicorn alone, and the core's
 * state is then lost. That happens if the run hangs, or if the translation meets a bad memory
 * access, a jump out of the Thumb code, or flags that it cannot represent. */
bool accelerator_run(ending *end, core *self, uint32_t pc, uint64_t block_limit);

#endif
