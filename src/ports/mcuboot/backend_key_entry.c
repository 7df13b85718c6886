/* Fetching an image's wrapped key from flash. This is the one function of the back end that works
 * on MCUboot's internal state, so it is the one to check when MCUboot changes. */
#include "backend_choices.h"

#ifdef MCUBOOT_ENC_IMAGES

#include <bootutil/enc_key.h>
#include <bootutil/image.h>
#include <bootutil_priv.h>

static bool read_key_entry(uint8_t entry[BOOT_ENC_TLV_SIZE], struct boot_loader_state *state,
                           const struct image_header *header, const struct flash_area *area)
{
    struct image_tlv_iter walk = {0};
    uint32_t offset;
    uint16_t len;

#ifdef MCUBOOT_SWAP_USING_OFFSET
    walk.start_off = boot_get_state_secondary_offset(state, area);
#else
    (void)state;
#endif
    return bootutil_tlv_iter_begin(&walk, header, area, BOOT_ENC_TLV, false) == 0 &&
           bootutil_tlv_iter_next(&walk, &offset, &len, NULL) == 0 && len == BOOT_ENC_TLV_SIZE &&
           flash_area_read(area, offset, entry, len) == 0;
}

/* Returns 0 with the image key in status, for MCUboot to pass to boot_enc_set_key. Returns 1 if the
 * slot already has its key, and a negative number for a failure. */
int boot_enc_load(struct boot_loader_state *state, int slot, const struct image_header *header,
                  const struct flash_area *area, struct boot_status *status)
{
    uint8_t entry[BOOT_ENC_TLV_SIZE];

    if (boot_enc_valid(BOOT_CURR_ENC_SLOT(state, slot)))
        return 1;
    if (!read_key_entry(entry, state, header, area))
        return -1;
#if defined(MCUBOOT_SWAP_SAVE_ENCTLV) && MCUBOOT_SWAP_SAVE_ENCTLV
    /* MCUboot saves this copy in the trailer, padded as erased flash, to resume a swap with. */
    for (size_t i = 0; i < sizeof status->enctlv[slot]; i++)
        status->enctlv[slot][i] = i < sizeof entry ? entry[i] : 0xff;
#endif
    return boot_decrypt_key(entry, status->enckey[slot]);
}

#endif
