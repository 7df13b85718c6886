/* bash, the sponge hash of STB 34.101.77. Its state is 24 lanes of 64 bits, in three rows of eight.
 * Unlike in Keccak's sponge, a block of the message replaces the start of the state. */
#include "words/bits.h"

#include <ecc99/hash.h>

#if ECC99_ANY_BASH

#include "hash/generated/bash_constants.h"

#define LANES 24
#define PADDING 0x40

/* One round of bash-f: bash-s on each column, whose results go straight to the lanes that the
 * round's permutation moves them to, and then the constant. */
static ECC99_INLINE void run_round(uint64_t *out, const uint64_t *in, uint64_t constant)
{
    ECC99_UNROLL
    for (size_t j = 0; j < 8; j++) {
        const uint8_t *counts = rotations + 4 * j; /* the standard's m1, n1, m2 and n2 */
        const uint64_t a = in[j] ^ in[8 + j] ^ in[16 + j];
        const uint64_t t = in[8 + j] ^ rotate_left64(a, counts[1]);
        const uint64_t b = t ^ rotate_left64(in[j], counts[0]);
        const uint64_t c =
            in[16 + j] ^ rotate_left64(in[16 + j], counts[2]) ^ rotate_left64(t, counts[3]);

        out[destination[j]] = a ^ (b | ~c);
        out[destination[8 + j]] = b ^ (a | c);
        out[destination[16 + j]] = c ^ (a & b);
    }
    out[LANES - 1] ^= constant;
}

/* bash-f. A round cannot work in place, so the rounds alternate between the sponge's lanes and a
 * second array. */
static void permute(ecc99_sponge *sponge)
{
    uint64_t other[LANES];

    ECC99_FEED_WATCHDOG();
    for (unsigned round = 0; round < 24; round++) {
        reload_from_memory(other);
        run_round(round % 2 ? sponge->lanes : other, round % 2 ? other : sponge->lanes,
                  round_constants[round]);
    }
    ecc99_wipe(other, sizeof other);
    sponge->position = 0;
}

static void init(ecc99_hash_state *state, uint8_t digest_size, uint8_t rate)
{
    ecc99_wipe(&state->sponge, sizeof state->sponge);
    state->sponge.lanes[LANES - 1] = digest_size;
    state->sponge.rate = rate;
}

/* A lane's first byte clears the rest of it, so that the later ones need only be added. */
static void put_byte(ecc99_sponge *sponge, uint8_t byte)
{
    const unsigned position = sponge->position++;
    uint64_t *lane = &sponge->lanes[position / 8];

    *lane = (position % 8 != 0 ? *lane : 0) | (uint64_t)byte << (position % 8 * 8);
}

static void update(ecc99_hash_state *state, const uint8_t *data, size_t len)
{
    ecc99_sponge *sponge = &state->sponge;

    while (len != 0) {
        size_t taken = 1;

        if (sponge->position % 8 == 0 && len >= 8) {
            sponge->lanes[sponge->position / 8] = load_le64(data);
            sponge->position = (uint8_t)(sponge->position + 8);
            taken = 8;
        } else {
            put_byte(sponge, *data);
        }
        data += taken;
        len -= taken;
        if (sponge->position == sponge->rate)
            permute(sponge);
    }
}

static void final(uint8_t *digest, size_t digest_size, ecc99_hash_state *state)
{
    ecc99_sponge *sponge = &state->sponge;

    put_byte(sponge, PADDING);
    while (sponge->position != sponge->rate)
        put_byte(sponge, 0);
    permute(sponge);
    for (size_t i = 0; i < digest_size; i++)
        digest[i] = (uint8_t)(sponge->lanes[i / 8] >> (i % 8 * 8));
}

#include "hash/generated/bash_hashes.h"

#endif
