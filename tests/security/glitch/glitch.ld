/* The memory map of the glitch test's firmware, which glitch_builds.py repeats. The firmware's own
 * code comes first, so that the instructions to skip are those from skippable_start on. */
MEMORY
{
    CODE (rx) : ORIGIN = 0x00000000, LENGTH = 192K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 32K
}
scenario = ORIGIN(CODE) + LENGTH(CODE);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
call_stack_top = stack_top - 8K;

SECTIONS
{
    .text : {
        KEEP(*(.vectors))
        *glitch_start.o(.text)
        *glitch_firmware.o(.text)
        skippable_start = .;
        *(.text .text.*)
        *(.rodata .rodata.*)
    } >CODE
    .ARM.exidx : { *(.ARM.exidx*) } >CODE
    .bss (NOLOAD) : { *(.bss .bss.* COMMON) } >RAM
}
