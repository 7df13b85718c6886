/* Runs a core with the firmware's translation to C wherever that exists, and with Unicorn in
 * between. The two share the core's memory. A process can have only one such core. */
#ifndef ECC99_TESTS_ACCELERATOR_H
#define ECC99_TESTS_ACCELERATOR_H

#include "emulated_core.h"

/* As core_open, with the path of the translation's shared library. */
void accelerator_open(core *self, int model, const region *regions, size_t region_count,
                      const char *translation_path);

/* As core_run. Returns false, and leaves the core in no usable state, if only Unicorn can
 * make the run. That is so for one that crashes in the translation, which cannot tell where. */
bool accelerator_run(ending *end, core *self, uint32_t pc, uint64_t block_limit);

#endif
