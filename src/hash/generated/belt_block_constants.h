/* The constants of belt-block's S-box in STB 34.101.31.
 * Written by scripts/generate.py; do not edit. */
#ifndef ECC99_HASH_GENERATED_BELT_BLOCK_CONSTANTS_H
#define ECC99_HASH_GENERATED_BELT_BLOCK_CONSTANTS_H

static const uint32_t low_nibble_states[16] = {
    0x8e8e8e8e, 0x58585858, 0x4a4a4a4a, 0x5d5d5d5d, 0xe4e4e4e4, 0x85858585, 0x04040404, 0xfafafafa,
    0x9d9d9d9d, 0x1b1b1b1b, 0xb6b6b6b6, 0xc7c7c7c7, 0xacacacac, 0x25252525, 0x2e2e2e2e, 0x72727272,
};

static const uint32_t high_nibble_polynomials[16] = {
    0x01010101, 0xcfcfcfcf, 0x28282828, 0x76767676, 0xafafafaf, 0x41414141, 0x81818181, 0x53535353,
    0xdededede, 0x45454545, 0x18181818, 0xf3f3f3f3, 0x65656565, 0x3f3f3f3f, 0x7f7f7f7f, 0x31313131,
};

#endif
