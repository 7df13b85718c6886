/* scrypt (RFC 7914). The working memory is a row of chunks of 128 * r bytes: the p chunks of B, one
 * spare, and the n chunks of V. It is handled as bytes, so it needs no alignment. */
#include "hash/kdf/counted_blocks.h"

#if !ECC99_VERIFY_ONLY

#define WORDS 16
#define BLOCK 64
#define MOST_R_TIMES_P ((UINT32_C(1) << 30) - 1)

/* Not inlined, so that its division stays out of the functions that handle secrets. */
ECC99_NOINLINE size_t ecc99_scrypt_scratch_size(uint32_t n, uint32_t r, uint32_t p)
{
    uint64_t pairs;

    if (n < 2 || (n & (n - 1)) != 0 || r == 0 || p == 0 || r > MOST_R_TIMES_P / p)
        return 0;
    pairs = (uint64_t)r * (n + p + 1);
    return pairs > SIZE_MAX / (2 * BLOCK) ? 0 : (size_t)pairs * 2 * BLOCK;
}

#ifdef ECC99_WITH_SHA256

static ECC99_INLINE_IF_SPEED void quarter_round(uint32_t *x, size_t a, size_t b, size_t c, size_t d)
{
    x[b] ^= rotate_left32(x[a] + x[d], 7);
    x[c] ^= rotate_left32(x[b] + x[a], 9);
    x[d] ^= rotate_left32(x[c] + x[b], 13);
    x[a] ^= rotate_left32(x[d] + x[c], 18);
}

/* Section 3: the core of Salsa20/8. Each quarter round starts on the diagonal of a 4 by 4 matrix,
 * and goes down its column or, in every second round, along its row. */
static ECC99_INLINE void salsa(uint32_t *state)
{
    uint32_t x[WORDS];

    ECC99_UNROLL
    for (size_t i = 0; i < WORDS; i++)
        x[i] = state[i];
    for (size_t pair = 0; pair < 4; pair++) {
        ECC99_UNROLL
        for (size_t i = 0; i < 4; i++)
            quarter_round(x, 5 * i, (5 * i + 4) % 16, (5 * i + 8) % 16, (5 * i + 12) % 16);
        ECC99_UNROLL
        for (size_t i = 0; i < 4; i++)
            quarter_round(x, 5 * i, 4 * i + (i + 1) % 4, 4 * i + (i + 2) % 4, 4 * i + (i + 3) % 4);
    }
    ECC99_UNROLL
    for (size_t i = 0; i < WORDS; i++)
        state[i] += x[i];
}

/* state ^= the block at this offset of chunk, and of other unless that is null. */
static ECC99_INLINE_IF_SPEED void add_block(uint32_t *state, const uint8_t *chunk,
                                            const uint8_t *other, size_t offset)
{
    for (size_t i = 0; i < WORDS; i++)
        state[i] ^= load_le32(chunk + offset + 4 * i);
    for (size_t i = 0; other != NULL && i < WORDS; i++)
        state[i] ^= load_le32(other + offset + 4 * i);
}

/* Section 4: out = scryptBlockMix(in ^ other), for chunks of size bytes. other may be null. */
static ECC99_NOINLINE void mix_chunk(uint8_t *out, const uint8_t *in, const uint8_t *other,
                                     size_t size)
{
    uint32_t state[WORDS] = {0};

    add_block(state, in, other, size - BLOCK);
    for (size_t block = 0; block < size / BLOCK; block++) {
        uint8_t *target = out + block / 2 * BLOCK + block % 2 * (size / 2);

        ECC99_FEED_WATCHDOG();
        add_block(state, in, other, block * BLOCK);
        salsa(state);
        for (size_t i = 0; i < WORDS; i++)
            store_le32(target + 4 * i, state[i]);
    }
}

/* The chunk of V that Integerify picks. The index depends on the password, and is made public here:
 * the standard leaves no choice but to read at that address, and <ecc99/kdf.h> says so. */
static const uint8_t *pick_chunk(const uint8_t *v, uint32_t n, const uint8_t *chunk, size_t size)
{
    uint32_t index = load_le32(chunk + size - BLOCK) & (n - 1);

    ECC99_DECLASSIFY(&index, sizeof index);
    return v + (size_t)index * size;
}

/* Section 5: b = scryptROMix(b). n is even, so its second loop can go to the spare chunk and back.
 */
static ECC99_NOINLINE void mix_through_memory(uint8_t *b, uint8_t *spare, uint32_t n, size_t size)
{
    uint8_t *v = spare + size;

    ecc99_copy(v, b, size);
    for (size_t i = 1; i <= n; i++)
        mix_chunk(i < n ? v + i * size : b, v + (i - 1) * size, NULL, size);
    for (uint32_t i = 0; i < n; i += 2) {
        mix_chunk(spare, b, pick_chunk(v, n, b, size), size);
        mix_chunk(b, spare, pick_chunk(v, n, spare, size), size);
    }
}

/* Section 6. */
ecc99_status ecc99_scrypt(uint8_t *out, size_t out_len, const uint8_t *password,
                          size_t password_len, const uint8_t *salt, size_t salt_len, uint32_t n,
                          uint32_t r, uint32_t p, void *scratch, size_t scratch_size)
{
    size_t needed = ecc99_scrypt_scratch_size(n, r, p), size = (size_t)r * 2 * BLOCK;
    size_t b_len = (size_t)p * size;
    uint8_t *b = scratch;
    ecc99_status status;

    if (ecc99_overlap(scratch, scratch_size, out, out_len) ||
        ecc99_overlap(scratch, scratch_size, password, password_len) ||
        ecc99_overlap(scratch, scratch_size, salt, salt_len))
        return ECC99_ERR_OVERLAP;
    if (needed == 0)
        return ecc99_fail(out, out_len, ECC99_ERR_COST);
    if (ecc99_too_many_blocks(out_len, &ecc99_sha256))
        return ecc99_fail(out, out_len, ECC99_ERR_LENGTH);
    if (scratch == NULL || ecc99_missing(out, out_len))
        return ecc99_fail(out, out_len, ECC99_ERR_ARGUMENT);
    if (scratch_size < needed)
        return ecc99_fail(out, out_len, ECC99_ERR_BUFFER);

    status = ecc99_pbkdf2(b, b_len, &ecc99_sha256, password, password_len, salt, salt_len, 1);
    if (status == ECC99_OK) {
        for (size_t i = 0; i < p; i++)
            mix_through_memory(b + i * size, b + b_len, n, size);
        status = ecc99_pbkdf2(out, out_len, &ecc99_sha256, password, password_len, b, b_len, 1);
    }
    ecc99_wipe(scratch, needed);
    ecc99_wipe_hmac_stack();
    return ecc99_zero_if_failed(out, out_len, status);
}

#endif
#endif
