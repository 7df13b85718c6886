/* The memory map. The first slot holds a 512-byte image header, then the application. The second
 * slot, of the same size, holds an update. */
MEMORY
{
    BOOT (rx) : ORIGIN = 0x00000000, LENGTH = 32K
    HEADER (r) : ORIGIN = 0x00008000, LENGTH = 512
    APPLICATION (rx) : ORIGIN = 0x00008200, LENGTH = 128K - 512
    UPDATE (r) : ORIGIN = 0x00028000, LENGTH = 128K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 32K
}
INCLUDE symbols.ld
update_start = ORIGIN(UPDATE);
update_end = ORIGIN(UPDATE) + LENGTH(UPDATE);
ASSERT(LENGTH(BOOT) == 1 << LOG2CEIL(LENGTH(BOOT)) && ORIGIN(BOOT) % LENGTH(BOOT) == 0,
       "BOOT is one region of the MPU: make its length a power of two that divides its origin")
