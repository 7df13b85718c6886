/* Every configured hash, and HMAC over it, against other implementations: Python's hashlib and
 * hmac, Nettle for Streebog, and the generator's models of belt-hash and bash. Many results are
 * hashed into one, to keep the table short. */
#include "../helpers/check.h"

#define ANSWER_SIZE 16

/* Each test below ends with one digest. These are the first bytes expected of each. */
typedef struct {
    const char *name, *every_length, *long_message, *every_key_length;
} answers;

static const answers table[] = {
    {"SHA224", "5f04c03faf8d920e16b4291fb95f62ec", "918ac44732639af44e28176e748093d4",
     "492441af724c79f88ffaad42166b2704"},
    {"SHA256", "17f3578eb1647fcbe0186d1e1f02c99b", "54c0575c5fafcb092053ea4381b06206",
     "db42d282ffa924d6f68dcdf76f3bac43"},
    {"SHA384", "44559d632c62de770d59d7825a343a25", "341c02046c68cf74aa749cb65c8875b3",
     "add303fe8758facc9df6bbc676711213"},
    {"SHA512", "44e1381e7da63fccdbdaa5b887612132", "cc61e8531d24c0869fef088ed5c71dee",
     "652db08994c0ffdac5c3199f65e05502"},
    {"SHA512_224", "aab4ea4b91f03b4df8a360aa053aaf9c", "008b8bd1e243a7de7e44d4b36ac6d5aa",
     "4ffa1e610155566a5f3297dacdabdb74"},
    {"SHA512_256", "3c73e7328d7b949af2dab51c78f8c06e", "c2dfeb1e912f5d6d4d1bb52de94adc98",
     "9cd3725dc09c5ff37b7673b48e064cfe"},
    {"SHA3_224", "940547c1b403ac4746a95996daadc3f7", "b59e244d60248d6c0b47017a691533f7",
     "09d3c87e3e6ee936266b717f2dedd2b1"},
    {"SHA3_256", "4b59089c17542d633fc1b2d3bc7d9699", "43db3237fcbb71a61dc8b1c06cf2f253",
     "73daeb5e256bf897760f7732bf10cec8"},
    {"SHA3_384", "9d8e3175c7fc01f84561384c6f988c7b", "701a62064ef48179efdc2184d874ca73",
     "a9dc16353b4ce63c798d1e5eb5bcd74a"},
    {"SHA3_512", "76325cfbfc3ecde05b6adfaf05a4338a", "174f52e533144f3126a7d030e8984e23",
     "820d3cb6b6cbb29a21e85bcf3df35cfe"},
    {"SHAKE128", "33c3387f5bb536d82628bce9492c223d", "5a4b7207daa826893245f54fbb1a143c",
     "132fe11e44f3b659b9a8248e38ba986c"},
    {"SHAKE256", "ceaae21c8375bd4e3c6cc6888fab1a70", "1167e7e83e40127034c133191ad81953",
     "36753bb63048388c8636f1d521dd27e6"},
    {"BLAKE2S_256", "910965afa8a70b56a7f606a366511bd8", "c05a5691642e3a8b0b6dd56a04e11278",
     "137641ec8e7ca0a4d4910977f2a9992c"},
    {"BLAKE2S_160", "0fb7816dca71dcfe62c0a109c8811bfb", "934215615985fa8c5ab38a5b2b08cf84",
     "325e4bab48bc48ff56c21d0d43f76ae1"},
    {"SM3", "cb34f117ef03d5b0040fc233a0011081", "d3cb5e83d2179f663b57647d40974ae5",
     "253d1640a87d13feebe4bffbbf091d12"},
    {"STREEBOG256", "908106fdf319711549fc692bd4c7af26", "85e6f361fe573db67747b313da2f9191",
     "094c0517b4851dfc0b511b687087670e"},
    {"STREEBOG512", "0bcfa5cdc24f769b30809ec81b7b91e7", "bfd003432ba36e320959a3f3747d6d8e",
     "a47dacbd816ac7a3482eab737c306661"},
    {"RIPEMD160", "3ca8094bb81b2b3b51d48b380d700cbd", "ac0d536b1bae0b3af4a3ed9373d8a363",
     "b275f3751bc71c4362b079c7b228de0d"},
    {"SHA1", "2c21d45e41ee81dd4c55f8f0f11c798c", "921ae57e641e2db0ae9f4b3606877899",
     "e2b1ccc51ccbe57eb12664a07ff2b430"},
    {"BELT_HASH", "fa3da5e3c2bf9e83f862bd3a41b7943a", "ef7bde08c1748944c830e241fc2a92e1",
     "8e42b56e055016ed54ec70ae497122c4"},
    {"BASH224", "e9f2c8bff9537d374133dc64cf6f916c", "be4f02c1346fadf71dee2c654c0cb045",
     "78ebfbc93ece41010f425473d3fbafc8"},
    {"BASH256", "5de640fbc05f884035c0f832291a19e0", "fd8b69b827b824349117e87b3cd0af68",
     "8f6f5af3986c6074d4704e7b3e8be23e"},
    {"BASH384", "10870b3d806532e83fdcd451c59ae601", "a4e6b44ee4411d6dd41ce2f408dc4f70",
     "229cafb7a95e59a05bbd11b9129607ca"},
    {"BASH512", "3708b18ad4ac698dd3eef518692ffb58", "539c6329f9f3ce63326aa7b13c7efecd",
     "ce923a5f3053bc82230cabebfa0399f7"},
};

static uint8_t pattern[400];

static void for_each_hash(void (*check)(const ecc99_hash *hash, const answers *expected))
{
    size_t checked = 0;

    for (size_t i = 0; i < COUNT_OF(table); i++) {
        const ecc99_hash_info *info = ecc99_hash_by_name(table[i].name);

        if (info != NULL) {
            check(info->hash, &table[i]);
            checked++;
        }
    }
    CHECK(ecc99_hash_at(checked) == NULL);
}

static void check_final(ecc99_hash_ctx *ctx, const char *expected)
{
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    size_t len;

    CHECK_OK(ecc99_hash_final(digest, sizeof digest, &len, ctx));
    CHECK_HEX(digest, ANSWER_SIZE, expected);
}

/* The lengths go past two of the longest blocks, so every case of padding occurs. */
static void check_every_length(const ecc99_hash *hash, const answers *expected)
{
    uint8_t digest[ECC99_MAX_DIGEST_SIZE];
    size_t digest_len;
    ecc99_hash_ctx all;

    CHECK_OK(ecc99_hash_init(&all, hash));
    for (size_t len = 0; len <= 340; len++) {
        CHECK_OK(ecc99_hash_digest(digest, sizeof digest, &digest_len, hash, pattern, len));
        CHECK_OK(ecc99_hash_update(&all, digest, digest_len));
    }
    check_final(&all, expected->every_length);
}

/* 70,000 bytes of ff overflow a 16-bit counter, and carry through all of Streebog's checksum. They
 * are hashed in pieces of every size and alignment. */
static void check_long_message(const ecc99_hash *hash, const answers *expected)
{
    uint8_t ones[400];
    ecc99_hash_ctx ctx;
    uint32_t left = 70000;

    memset(ones, 0xff, sizeof ones);
    CHECK_OK(ecc99_hash_init(&ctx, hash));
    for (size_t len = 0; left != 0; len++) {
        len = len < left ? len : (size_t)left;
        CHECK_OK(ecc99_hash_update(&ctx, ones + len % 8, len));
        left -= (uint32_t)len;
    }
    check_final(&ctx, expected->long_message);
}

static void check_every_key_length(const ecc99_hash *hash, const answers *expected)
{
    uint8_t mac[ECC99_MAX_DIGEST_SIZE];
    size_t mac_len;
    ecc99_hash_ctx all;

    CHECK_OK(ecc99_hash_init(&all, hash));
    for (size_t len = 0; len <= 200; len++) {
        CHECK_OK(ecc99_hmac(mac, sizeof mac, &mac_len, hash, pattern, len, pattern + 1, 200 - len));
        CHECK_OK(ecc99_hash_update(&all, mac, mac_len));
    }
    check_final(&all, expected->every_key_length);
}

static void digests_of_every_length(void)
{
    for_each_hash(check_every_length);
}

static void digest_of_a_long_message(void)
{
    for_each_hash(check_long_message);
}

static void macs_with_every_key_length(void)
{
    for_each_hash(check_every_key_length);
}

int main(void)
{
    for (size_t i = 0; i < sizeof pattern; i++)
        pattern[i] = (uint8_t)(i % 251);
    RUN(digests_of_every_length);
    RUN(digest_of_a_long_message);
    RUN(macs_with_every_key_length);
    return test_result();
}
