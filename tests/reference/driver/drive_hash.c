/* Hashes and what is built on them. Each command but the DRBG's later steps takes the hash first.
 */
#include "driver.h"

#include "cipher/poly1305.h"
#include "hash/functions/belt_block.h"

static ecc99_drbg drbg;

const ecc99_hash *take_hash(void)
{
    const char *name = take_word();
    const ecc99_hash_info *info = ecc99_hash_by_name(name);
    const ecc99_hash *hash = info != NULL ? info->hash : xor_hash_by_name(name);

    must_exist(hash, name);
    return hash;
}

static void hashes(void)
{
    for (size_t i = 0; ecc99_hash_at(i) != NULL; i++)
        put_word(ecc99_hash_at(i)->name);
}

static void digest(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string data = take_bytes(), out = new_bytes(hash->digest_size);

    must(ecc99_hash_digest(out.data, out.len, &out.len, hash, data.data, data.len));
    put_bytes(out.data, out.len);
}

static void take_pieces_and_put_digest(ecc99_hash_ctx *ctx, const ecc99_hash *hash)
{
    byte_string out = new_bytes(hash->digest_size);

    while (more_words()) {
        byte_string piece = take_bytes();

        must(ecc99_hash_update(ctx, piece.data, piece.len));
    }
    must(ecc99_hash_final(out.data, out.len, &out.len, ctx));
    put_bytes(out.data, out.len);
}

static void digest_pieces(void)
{
    const ecc99_hash *hash = take_hash();
    ecc99_hash_ctx ctx;

    must(ecc99_hash_init(&ctx, hash));
    take_pieces_and_put_digest(&ctx, hash);
}

static void blake2s_keyed(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string key = take_bytes();
    ecc99_hash_ctx ctx;

#if ECC99_ANY_BLAKE2S
    must(ecc99_blake2s_init_keyed(&ctx, hash, key.data, key.len));
#else
    (void)key;
    must(ECC99_ERR_UNSUPPORTED);
#endif
    take_pieces_and_put_digest(&ctx, hash);
}

/* One step of SHAVS's Monte Carlo test: 1,000 times, hash the last three digests. */
static void digest_monte_carlo(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string seed = take_bytes(), last[3];
    ecc99_hash_ctx ctx;

    last[0] = last[1] = last[2] = seed;
    for (int round = 0; round < 1000; round++) {
        byte_string next = round < 3 ? new_bytes(hash->digest_size) : last[0];

        must(ecc99_hash_init(&ctx, hash));
        for (int i = 0; i < 3; i++)
            must(ecc99_hash_update(&ctx, last[i].data, last[i].len));
        must(ecc99_hash_final(next.data, next.len, &next.len, &ctx));
        last[0] = last[1];
        last[1] = last[2];
        last[2] = next;
    }
    put_bytes(last[2].data, last[2].len);
}

static void shake(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string data = take_bytes();
    byte_string out = new_bytes(take_size());

#if ECC99_ANY_SHAKE
    must(ecc99_shake(out.data, out.len, hash, data.data, data.len));
#else
    (void)hash;
    (void)data;
    must(ECC99_ERR_UNSUPPORTED);
#endif
    put_bytes(out.data, out.len);
}

static void hmac(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string key = take_bytes();
    byte_string data = take_bytes(), out = new_bytes(hash->digest_size);

    must(ecc99_hmac(out.data, out.len, &out.len, hash, key.data, key.len, data.data, data.len));
    put_bytes(out.data, out.len);
}

static void hmac_pieces(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string key = take_bytes(), out = new_bytes(hash->digest_size);
    ecc99_hmac_ctx ctx;

    must(ecc99_hmac_init(&ctx, hash, key.data, key.len));
    while (more_words()) {
        byte_string piece = take_bytes();

        must(ecc99_hmac_update(&ctx, piece.data, piece.len));
    }
    must(ecc99_hmac_final(out.data, out.len, &out.len, &ctx));
    put_bytes(out.data, out.len);
}

static void hkdf_extract(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string salt = take_bytes();
    byte_string secret = take_bytes(), out = new_bytes(hash->digest_size);

    must(ecc99_hkdf_extract(out.data, out.len, &out.len, hash, salt.data, salt.len, secret.data,
                            secret.len));
    put_bytes(out.data, out.len);
}

static void hkdf(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string salt = take_bytes();
    byte_string secret = take_bytes();
    byte_string info = take_bytes();
    byte_string out = new_bytes(take_size());

    must(ecc99_hkdf(out.data, out.len, hash, salt.data, salt.len, secret.data, secret.len,
                    info.data, info.len));
    put_bytes(out.data, out.len);
}

static void drbg_init(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string entropy = take_bytes();
    byte_string nonce = take_bytes();
    byte_string personal = take_bytes();

    must(ecc99_drbg_init(&drbg, hash, entropy.data, entropy.len, nonce.data, nonce.len,
                         personal.data, personal.len));
}

static void drbg_reseed(void)
{
    byte_string entropy = take_bytes();
    byte_string additional = take_bytes();

    must(ecc99_drbg_reseed(&drbg, entropy.data, entropy.len, additional.data, additional.len));
}

static void drbg_generate(void)
{
    byte_string out = new_bytes(take_size());
    byte_string additional = take_bytes();

    must(ecc99_drbg_generate(out.data, out.len, &drbg, additional.data, additional.len));
    put_bytes(out.data, out.len);
}

static void pbkdf2(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string out = new_bytes(take_size()), password = take_bytes(), salt = take_bytes();

    must(ecc99_pbkdf2(out.data, out.len, hash, password.data, password.len, salt.data, salt.len,
                      (uint32_t)take_size()));
    put_bytes(out.data, out.len);
}

static void scrypt(void)
{
#ifdef ECC99_WITH_SHA256
    byte_string out = new_bytes(take_size()), password = take_bytes(), salt = take_bytes();
    uint32_t n = (uint32_t)take_size(), r = (uint32_t)take_size(), p = (uint32_t)take_size();
    byte_string scratch = new_bytes(ecc99_scrypt_scratch_size(n, r, p));

    must(ecc99_scrypt(out.data, out.len, password.data, password.len, salt.data, salt.len, n, r, p,
                      scratch.data, scratch.len));
    put_bytes(out.data, out.len);
#else
    must_exist(NULL, "SHA256");
#endif
}

static void x963_kdf(void)
{
    const ecc99_hash *hash = take_hash();
    byte_string out = new_bytes(take_size()), secret = take_bytes(), info = take_bytes();

    must(ecc99_x963_kdf(out.data, out.len, hash, secret.data, secret.len, info.data, info.len));
    put_bytes(out.data, out.len);
}

/* Takes the key, and then the message in any number of pieces. */
static void poly1305(void)
{
    byte_string key = take_bytes();
    uint8_t tag[ECC99_POLY1305_TAG_SIZE];
    ecc99_poly1305_state state;

    must(key.len == ECC99_POLY1305_KEY_SIZE ? ECC99_OK : ECC99_ERR_LENGTH);
    ecc99_poly1305_start(&state, key.data);
    while (more_words()) {
        byte_string piece = take_bytes();

        ecc99_poly1305_absorb(&state, piece.data, piece.len);
    }
    ecc99_poly1305_finish(tag, &state, key.data);
    put_bytes(tag, sizeof tag);
}

/* A build without belt-hash answers "absent" in take_hash. */
static void belt_block(void)
{
    (void)take_hash();
#if ECC99_ANY_BELT
    byte_string key = take_bytes(), block = take_bytes();
    uint32_t key_words[ECC99_BELT_KEY_WORDS], words[ECC99_BELT_BLOCK_WORDS];

    must(key.len == sizeof key_words && block.len == sizeof words ? ECC99_OK : ECC99_ERR_LENGTH);
    for (size_t i = 0; i < ECC99_BELT_KEY_WORDS; i++)
        key_words[i] = load_le32(key.data + 4 * i);
    for (size_t i = 0; i < ECC99_BELT_BLOCK_WORDS; i++)
        words[i] = load_le32(block.data + 4 * i);
    ecc99_belt_encrypt(words, key_words);
    for (size_t i = 0; i < ECC99_BELT_BLOCK_WORDS; i++)
        store_le32(block.data + 4 * i, words[i]);
    put_bytes(block.data, block.len);
#endif
}

const command hash_commands[] = {
    {"hashes", hashes},
    {"digest", digest},
    {"digest_pieces", digest_pieces},
    {"digest_monte_carlo", digest_monte_carlo},
    {"blake2s_keyed", blake2s_keyed},
    {"shake", shake},
    {"hmac", hmac},
    {"hmac_pieces", hmac_pieces},
    {"hkdf_extract", hkdf_extract},
    {"hkdf", hkdf},
    {"pbkdf2", pbkdf2},
    {"scrypt", scrypt},
    {"x963_kdf", x963_kdf},
    {"drbg_init", drbg_init},
    {"drbg_reseed", drbg_reseed},
    {"drbg_generate", drbg_generate},
    {"belt_block", belt_block},
    {"poly1305", poly1305},
    {NULL, NULL},
};
