/* Stands in for MCUboot's image header, flash access and walk over the trailer's entries. */
#ifndef ECC99_TESTS_BOOTUTIL_IMAGE_H
#define ECC99_TESTS_BOOTUTIL_IMAGE_H

#include <stdbool.h>
#include <stdint.h>

struct image_header {
    uint32_t payload_at, payload_len, signed_len, flags;
};

/* The image begins at start, which only a bootloader that swaps using an offset allows. */
struct flash_area {
    const uint8_t *bytes;
    uint32_t size, start;
};

struct image_tlv_iter {
    const struct flash_area *area;
    uint32_t start_off, at, end;
    uint16_t type;
};

int flash_area_read(const struct flash_area *area, uint32_t offset, void *out, uint32_t len);

/* Both return 0 for success and -1 for a failure. The second returns 1 after the last entry. */
int bootutil_tlv_iter_begin(struct image_tlv_iter *walk, const struct image_header *header,
                            const struct flash_area *area, uint16_t type, bool is_protected);
int bootutil_tlv_iter_next(struct image_tlv_iter *walk, uint32_t *offset, uint16_t *len,
                           uint16_t *type);

#endif
