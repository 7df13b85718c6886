/* belt-hash, the hash of STB 34.101.31. It is constant-time, as the block cipher under it is. */
#include "hash/functions/belt_block.h"

#include <ecc99/hash.h>

#if ECC99_ANY_BELT

#include "hash/generated/belt_constants.h"

#define BLOCK_SIZE 32

/* A message block and the chaining value each have two halves, as long as the cipher's block. */
#define HALF ECC99_BELT_BLOCK_WORDS

/* The state's buffer has room for two blocks. The first collects the message. The second is the
 * block that ends the hash: the message's length in bits, and then the sum of every block's t. */
#define LENGTH_AT BLOCK_SIZE
#define SUM_AT (BLOCK_SIZE + BLOCK_SIZE / 2)

/* out = E(in, key) ^ in, for arrays that do not overlap. */
static void encrypt_and_add(uint32_t *out, const uint32_t *in, const uint32_t *key)
{
    copy_apart(out, in, HALF * sizeof *in);
    ecc99_belt_encrypt(out, key);
    for (unsigned i = 0; i < HALF; i++)
        out[i] ^= in[i];
}

/* For the block x = x1 || x2 and the chaining value h = h1 || h2:
 *
 *     t = E(h1 ^ h2, x) ^ h1 ^ h2
 *     h = (E(x1, t || h2) ^ x1) || (E(x2, ~t || h1) ^ x2) */
static void compress(ecc99_md_state *state, const uint8_t *block)
{
    uint32_t *h = state->chain.u32;
    struct {
        uint32_t x[2 * HALF], first_key[2 * HALF], second_key[2 * HALF], h1_xor_h2[HALF];
    } w;

    for (size_t i = 0; i < 2 * HALF; i++)
        w.x[i] = load_le32(block + 4 * i);
    for (size_t i = 0; i < HALF; i++)
        w.h1_xor_h2[i] = h[i] ^ h[HALF + i];
    encrypt_and_add(w.first_key, w.h1_xor_h2, w.x);
    for (size_t i = 0; i < HALF; i++) {
        const uint32_t t = w.first_key[i];
        uint8_t *sum = state->block + SUM_AT + 4 * i;

        store_le32(sum, load_le32(sum) ^ t);
        w.first_key[HALF + i] = h[HALF + i];
        w.second_key[i] = ~t;
        w.second_key[HALF + i] = h[i];
    }
    encrypt_and_add(h, w.x, w.first_key);
    encrypt_and_add(h + HALF, w.x + HALF, w.second_key);
    ecc99_wipe(&w, sizeof w);
}

static void init(ecc99_hash_state *state, const uint32_t *start, size_t start_size)
{
    ecc99_wipe(&state->md, sizeof state->md);
    copy_apart(state->md.chain.u32, start, start_size);
}

static size_t waiting(const ecc99_md_state *state)
{
    return (size_t)state->length % BLOCK_SIZE;
}

static void update(ecc99_hash_state *any_state, const uint8_t *data, size_t len)
{
    ecc99_md_state *state = &any_state->md;

    while (len != 0) {
        const size_t taken = shorter_of(len, BLOCK_SIZE - waiting(state));

        copy_apart(state->block + waiting(state), data, taken);
        state->length += taken;
        data += taken;
        len -= taken;
        if (waiting(state) == 0)
            compress(state, state->block);
    }
}

/* An incomplete last block is filled with zeros, and a complete one gets no padding. */
static void final(uint8_t *digest, size_t digest_size, ecc99_hash_state *any_state)
{
    ecc99_md_state *state = &any_state->md;

    if (waiting(state) != 0) {
        ecc99_wipe(state->block + waiting(state), BLOCK_SIZE - waiting(state));
        compress(state, state->block);
    }
    store_le64(state->block + LENGTH_AT, state->length << 3);
    compress(state, state->block + LENGTH_AT);
    for (size_t i = 0; i < digest_size / 4; i++)
        store_le32(digest + 4 * i, state->chain.u32[i]);
}

#include "hash/generated/belt_hashes.h"

#endif
