/* BIGN and DBIGN: the examples of STB 34.101.45, and the rules for the context and the hash. */
#include "../helpers/each_scheme.h"

#include "sig/sign_internal.h"

#if ECC99_ANY_BIGN

/* The standard's key pair, here big-endian, and its two messages, which are 13 and 48 bytes of
 * belt's S-box. */
#define PRIVATE_KEY "69e273c25f23790c9e423207ed1f283418f2749c32f033456739734bb8b5661f"
#define MESSAGE                                                                                    \
    "b194bac80a08f53b366d008e584a5de48504fa9d1bb6c7ac252e72c202fdce0d5be3d61217b96181fe6786ad"     \
    "716b890b"
#define BELT_HASH_OID "06092a7000020022651f51"

static buffer sig, context;

static void set_context(party *p, const char *hex)
{
    context = buffer_from_hex(hex);
    p->params.context = context.data;
    p->params.context_len = context.len;
}

#ifdef ECC99_WITH_BIGN256V1
static buffer message;

static void take_the_standard_s_key(party *p)
{
    const ecc99_sig_params params = {&ecc99_belt_hash, ECC99_BIGN_OID_BELT_HASH};
    buffer key = buffer_from_hex(PRIVATE_KEY);

    CHECK_OK(ecc99_private_key_import(&p->key, &ecc99_bign256v1, p->algorithm, IN(key)));
    CHECK_OK(ecc99_public_key_derive(&p->public_key, &p->key));
    p->params = params;
    message = buffer_from_hex(MESSAGE);
}

static void the_standard_s_signatures_verify(party *p)
{
    take_the_standard_s_key(p);
    sig = buffer_from_hex("e36b7f0377ae4c524027c387fadf1b20ce72f1530b71f2b5fd3a8c584fe2e1ae"
                          "d20082e30c8af65011f4fb54649dfd3d");
    CHECK_OK(ecc99_verify(&p->public_key, &p->params, message.data, 13, IN(sig)));
    sig = buffer_from_hex("47a63c8b9c936e94b5fab3d9cbd78366290f3210e163eec8db4e921e8479d413"
                          "8f112cc23e6dce65ec5ff21df4231c28");
    CHECK_OK(ecc99_verify(&p->public_key, &p->params, IN(message), IN(sig)));
}

/* The standard gives the nonces, and libecc the signatures that they make. */
static void dbign_has_the_standard_s_nonces(party *p)
{
    take_the_standard_s_key(p);
    CHECK_OK(ecc99_sign(OUT(sig), &p->key, &p->params, message.data, 13));
    CHECK_HEX(sig.data, sig.len,
              "19d32b7e01e25bae4a70eb6bca42602cca6a13944451bcc5d4c54cfd8737619c"
              "328b8a58fb9c68fd17d569f7d06495fb");
    set_context(p, BELT_HASH_OID "be32971343fc9a48a02a885f194b09a17ecda4d01544af");
    CHECK_OK(ecc99_sign(OUT(sig), &p->key, &p->params, IN(message)));
    CHECK_HEX(sig.data, sig.len,
              "2a0ef24ba62d63a334103f470dc755eb2c51ba3d57aa4efed561761904f9399e"
              "0ff61804fb46eca174e1ddd9e55e2564");
    CHECK_OK(ecc99_verify(&p->public_key, &p->params, IN(message), IN(sig)));
    set_context(p, BELT_HASH_OID);
    CHECK_OK(ecc99_verify(&p->public_key, &p->params, IN(message), IN(sig)));
}
#endif

static void the_header_has_the_oids_of_bash(void)
{
    check_hex(ECC99_BIGN_OID_BASH256, "06092a7000020022654d0b", __FILE__, __LINE__);
    check_hex(ECC99_BIGN_OID_BASH384, "06092a7000020022654d0c", __FILE__, __LINE__);
    check_hex(ECC99_BIGN_OID_BASH512, "06092a7000020022654d0d", __FILE__, __LINE__);
}

static void check_context_is_refused(party *p, const char *hex)
{
    ecc99_sign_ctx signing;
    ecc99_verify_ctx verifying;
    buffer out;

    set_context(p, hex);
    CHECK_NO_OUTPUT(out, ecc99_sign(OUT(out), &p->key, &p->params, NULL, 0), ECC99_ERR_CONTEXT);
    CHECK_REFUSED(signing, ecc99_sign_init(&signing, &p->key, &p->params), ECC99_ERR_CONTEXT);
    CHECK_STATUS(ecc99_verify(&p->public_key, &p->params, NULL, 0, IN(sig)), ECC99_ERR_CONTEXT);
    CHECK_REFUSED(verifying, ecc99_verify_init(&verifying, &p->public_key, &p->params, IN(sig)),
                  ECC99_ERR_CONTEXT);
}

static void the_context_must_be_an_oid(party *p)
{
    CHECK_OK(ecc99_sign(OUT(sig), &p->key, &p->params, NULL, 0));
    check_context_is_refused(p, "");
    check_context_is_refused(p, "06");
    check_context_is_refused(p, "0600");
    check_context_is_refused(p, "06022a");
    check_context_is_refused(p, "04012a");
    check_context_is_refused(p, "2a7000020022651f51");     /* without its tag and length */
    check_context_is_refused(p, "000b0000" BELT_HASH_OID); /* libecc's additional data */
    if (!is_named(p, "DBIGN"))
        check_context_is_refused(p, BELT_HASH_OID "00");
}

/* A change that is undone before signing ends passes the checksum. It must not reach the
 * signature, whose nonce belongs to the first OID. */
static void the_oid_cannot_change_after_the_nonce_is_made(party *p)
{
    const ecc99_sign_ops *ops = ecc99_sign_ops_of(p->algorithm);
    ecc99_signing signing;
    size_t len;

    set_context(p, BELT_HASH_OID);
    CHECK_OK(ecc99_sign_deterministic(OUT(sig), &p->key, &p->params, NULL, 0));
    CHECK_OK(ecc99_signer_start(&signing.signer, &p->key, &p->params));
    CHECK_OK(
        ecc99_hash_digest(signing.digest, sizeof signing.digest, &len, p->params.hash, NULL, 0));
    signing.fresh = NULL;
    CHECK_OK(ecc99_signing_start(&signing, 0));
    CHECK_OK(ops->nonce(&signing));
    context.data[context.len - 1] ^= 1;
    CHECK_OK(ops->sign(&signing));
    CHECK(memcmp(signing.sig, IN(sig)) == 0);
}

/* belt-hash gives DBIGN a nonce of 256 bits. */
static void only_dbign_refuses_a_digest_shorter_than_the_order(party *p)
{
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *curve = ecc99_curve_at(i)->curve;
        int is_short = is_named(p, "DBIGN") && ecc99_curve_order_size(curve) > 32;
        ecc99_sign_ctx signing;

        if (!ecc99_algorithm_suits(p->algorithm, curve))
            continue;
        *p = party_on(curve, p->algorithm);
        p->params.hash = &ecc99_belt_hash;
        CHECK_STATUS(ecc99_sign_init(&signing, &p->key, &p->params),
                     is_short ? ECC99_ERR_UNSUPPORTED : ECC99_OK);
    }
}

int main(void)
{
#ifdef ECC99_WITH_BIGN256V1
    RUN_ON_SCHEMES_NAMED(the_standard_s_signatures_verify, "BIGN");
    RUN_ON_SCHEMES_NAMED(dbign_has_the_standard_s_nonces, "DBIGN");
#endif
    RUN(the_header_has_the_oids_of_bash);
    RUN_ON_SCHEMES_NAMED(the_context_must_be_an_oid, "BIGN");
    RUN_ON_SCHEMES_NAMED(the_oid_cannot_change_after_the_nonce_is_made, "BIGN");
    RUN_ON_SCHEMES_NAMED(only_dbign_refuses_a_digest_shorter_than_the_order, "BIGN");
    return test_result();
}

#else

int main(void)
{
    skip_tests("the build lacks BIGN and DBIGN");
    return test_result();
}

#endif
