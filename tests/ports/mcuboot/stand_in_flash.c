/* The functions that the stand-ins for MCUboot's headers declare. */
#include <bootutil_priv.h>

#include <string.h>

#define HEAD_SIZE 4

int flash_area_read(const struct flash_area *area, uint32_t offset, void *out, uint32_t len)
{
    if (offset > area->size || len > area->size - offset)
        return -1;
    memcpy(out, area->bytes + offset, len);
    return 0;
}

uint32_t boot_get_state_secondary_offset(struct boot_loader_state *state,
                                         const struct flash_area *area)
{
    (void)state;
    return area->start;
}

/* The trailer and each of its entries start with a type and a length, both little-endian. */
static bool take_head(struct image_tlv_iter *walk, uint16_t *type, uint16_t *len)
{
    uint8_t head[HEAD_SIZE];

    if (flash_area_read(walk->area, walk->at, head, sizeof head) != 0)
        return false;
    *type = (uint16_t)(head[0] | head[1] << 8);
    *len = (uint16_t)(head[2] | head[3] << 8);
    walk->at += HEAD_SIZE;
    return true;
}

int bootutil_tlv_iter_begin(struct image_tlv_iter *walk, const struct image_header *header,
                            const struct flash_area *area, uint16_t type, bool is_protected)
{
    uint16_t magic, len;

    walk->area = area;
    walk->type = type;
    walk->at = walk->start_off + header->signed_len;
    if (is_protected || !take_head(walk, &magic, &len) || magic != 0x6907)
        return -1;
    walk->end = walk->at - HEAD_SIZE + len;
    return 0;
}

int bootutil_tlv_iter_next(struct image_tlv_iter *walk, uint32_t *offset, uint16_t *len,
                           uint16_t *type)
{
    uint16_t found;

    while (walk->at < walk->end) {
        if (!take_head(walk, &found, len))
            return -1;
        *offset = walk->at;
        walk->at += *len;
        if (found == walk->type) {
            if (type != NULL)
                *type = found;
            return 0;
        }
    }
    return 1;
}
