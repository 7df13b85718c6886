/* The addresses that platform.h and platform.c name, from the regions of memory.ld. */
boot_start = ORIGIN(BOOT);
boot_size_log2 = LOG2CEIL(LENGTH(BOOT));
slot_start = ORIGIN(HEADER);
application_start = ORIGIN(APPLICATION);
slot_end = ORIGIN(APPLICATION) + LENGTH(APPLICATION);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
vector_table_offset = 0xe000ed08; /* the processor's VTOR register */
mpu = 0xe000ed90; /* the registers of its memory protection unit */
