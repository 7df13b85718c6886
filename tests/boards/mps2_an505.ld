/* MPS2 with AN505 (Cortex-M33), at the secure addresses where the core starts. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 4M
    RAM (rw) : ORIGIN = 0x38000000, LENGTH = 256K
}
INCLUDE sections.ld
