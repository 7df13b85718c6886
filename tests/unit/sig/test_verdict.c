/* The calls of <ecc99/verdict.h>. tests/security/glitch tests them under skipped instructions. */
#include "../helpers/nulls.h"

#if defined(ECC99_WITH_ECDSA) && defined(ECC99_WITH_SECP256R1)
#define HAS_P256 1
#endif

#if defined(HAS_P256) || defined(ECC99_WITH_ED25519)

typedef ecc99_status (*verdict_call)(uint32_t *verdict, const ecc99_public_key *key,
                                     const uint8_t *message, size_t message_len, const uint8_t *sig,
                                     size_t sig_len);

/* Each refusal starts from an accepting verdict, as after an earlier call. */
#define CHECK_VERDICT_REFUSED(call, status)                                                        \
    do {                                                                                           \
        verdict = ECC99_ACCEPTED;                                                                  \
        CHECK_STATUS(call, status);                                                                \
        CHECK(verdict == 0);                                                                       \
    } while (0)

static void accepts_only_this(verdict_call call, const ecc99_public_key *key, buffer message,
                              buffer sig)
{
    static const ecc99_public_key zeroed;
    uint32_t verdict = 0;

    CHECK_OK(call(&verdict, key, IN(message), IN(sig)));
    CHECK(verdict == UINT32_C(0x5ac3963c));
    CHECK_EACH_NULL(call(OUTPUT(verdict), INPUT(key), INPUT(message.data), message.len,
                         INPUT(sig.data), sig.len));
    CHECK_VERDICT_REFUSED(call(&verdict, &zeroed, IN(message), IN(sig)), ECC99_ERR_WRONG_ALGORITHM);
    CHECK_VERDICT_REFUSED(call(&verdict, key, IN(message), sig.data, sig.len - 1),
                          ECC99_ERR_LENGTH);
    message.data[0] ^= 1;
    CHECK_VERDICT_REFUSED(call(&verdict, key, IN(message), IN(sig)), ECC99_ERR_SIGNATURE);
    memset(sig.data, 0xff, sig.len);
    CHECK_VERDICT_REFUSED(call(&verdict, key, IN(message), IN(sig)), ECC99_ERR_SIGNATURE_RANGE);
}
#endif

#ifdef HAS_P256
/* RFC 6979 section A.2.5, with SHA-256 and the message "sample". */
static void ecdsa_gives_a_verdict(void)
{
    buffer point =
        buffer_from_hex("60fed4ba255a9d31c961eb74c6356d68c049b8923b61fa6ce669622e60f29fb6"
                        "7903fe1008b8bc99a41ae9e95628bc64f2f1b20c2d7e9f5177a3c294d4462299");
    ecc99_public_key key;

    CHECK_OK(ecc99_public_key_import(&key, &ecc99_secp256r1, ECC99_ALG_ECDSA, IN(point)));
    accepts_only_this(
        ecc99_ecdsa_verdict, &key,
        buffer_from_hex("af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf"),
        buffer_from_hex("efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716"
                        "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8"));
}
#endif

#ifdef ECC99_WITH_ED25519
/* RFC 8032 section 7.1, test 2. */
static void ed25519_gives_a_verdict(void)
{
    buffer point =
        buffer_from_hex("3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c");
    ecc99_public_key key;

    CHECK_OK(ecc99_public_key_import(&key, &ecc99_edwards25519, ECC99_ALG_ED25519, IN(point)));
    accepts_only_this(
        ecc99_ed25519_verdict, &key, buffer_from_hex("72"),
        buffer_from_hex("92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da"
                        "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00"));
}
#endif

int main(void)
{
#ifdef HAS_P256
    RUN(ecdsa_gives_a_verdict);
#else
    skip_tests("no ECDSA on P-256");
#endif
#ifdef ECC99_WITH_ED25519
    RUN(ed25519_gives_a_verdict);
#else
    skip_tests("no Ed25519");
#endif
    return test_result();
}
