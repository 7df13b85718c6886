/* Stands in for MCUboot's private state. */
#ifndef ECC99_TESTS_BOOTUTIL_PRIV_H
#define ECC99_TESTS_BOOTUTIL_PRIV_H

#include <bootutil/enc_key.h>

#define BOOT_NUM_SLOTS 2

struct boot_loader_state {
    struct enc_key_data ciphers[BOOT_NUM_SLOTS];
};

#define BOOT_CURR_ENC_SLOT(state, slot) (&(state)->ciphers[slot])

struct boot_status {
    uint8_t enckey[BOOT_NUM_SLOTS][BOOT_ENC_KEY_SIZE];
    uint8_t enctlv[BOOT_NUM_SLOTS][(BOOT_ENC_TLV_SIZE + 7) / 8 * 8];
};

uint32_t boot_get_state_secondary_offset(struct boot_loader_state *state,
                                         const struct flash_area *area);

#endif
