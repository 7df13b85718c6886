/* OpenSSL 3 through EVP contexts that are prepared once, as its own speed command does. */
#include "../library.h"

#include <openssl/core_names.h>
#include <openssl/dsa.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/objects.h>
#include <openssl/param_build.h>

#include <string.h>

static workload *work;
static EVP_PKEY_CTX *signer, *verifier, *deriver;
static EVP_MD_CTX *message_signer, *message_verifier, *hasher;
static EVP_MD *hash;
static byte_string made_der[SAMPLES], given_der[SAMPLES];
static int order_size;

static const char *version(void)
{
    return OpenSSL_version(OPENSSL_VERSION_STRING);
}

/* OpenSSL's name for the curve with this OID; null if it has none. */
static const char *group_name(const ecc99_curve_info *curve)
{
    EC_builtin_curve builtin[256];
    size_t count = EC_get_builtin_curves(builtin, COUNT(builtin));

    EXPECT(count <= COUNT(builtin));
    for (size_t i = 0; i < count && curve->oid != NULL; i++) {
        const ASN1_OBJECT *oid = OBJ_nid2obj(builtin[i].nid);

        if (OBJ_length(oid) == curve->oid_len &&
            memcmp(OBJ_get0_data(oid), curve->oid, curve->oid_len) == 0)
            return OBJ_nid2sn(builtin[i].nid);
    }
    return NULL;
}

static BIGNUM *number_from(const uint8_t *bytes, size_t len)
{
    BIGNUM *number = BN_bin2bn(bytes, (int)len, NULL);

    EXPECT(number);
    return number;
}

/* scalar is null for a public key. Returns null if the group is not one for ECDSA and ECDH. */
static EVP_PKEY *import_key(const char *group, const byte_string *point, const BIGNUM *scalar)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    OSSL_PARAM *params;
    EVP_PKEY *key = NULL;

    EXPECT(ctx && builder && EVP_PKEY_fromdata_init(ctx) == 1);
    EXPECT(OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, group, 0));
    EXPECT(OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point->data,
                                            point->len));
    EXPECT(!scalar || OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, scalar));
    params = OSSL_PARAM_BLD_to_param(builder);
    EXPECT(params);
    (void)EVP_PKEY_fromdata(ctx, &key, scalar ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY, params);
    OSSL_PARAM_free(params);
    OSSL_PARAM_BLD_free(builder);
    EVP_PKEY_CTX_free(ctx);
    return key;
}

static EVP_PKEY_CTX *prepare(EVP_PKEY *key, int (*init)(EVP_PKEY_CTX *))
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new(key, NULL);

    EXPECT(ctx && init(ctx) == 1);
    return ctx;
}

static int open_weierstrass(workload *next)
{
    const char *group = group_name(next->curve);
    EVP_PKEY *peer = group ? import_key(group, &next->peer_key, NULL) : NULL, *key;

    if (peer == NULL)
        return 0;
    work = next;
    order_size = (int)work->private_key.len;
    key = import_key(group, &work->public_key,
                     number_from(work->private_key.data, work->private_key.len));
    EXPECT(key);
    signer = prepare(key, EVP_PKEY_sign_init);
    verifier = prepare(key, EVP_PKEY_verify_init);
    deriver = prepare(key, EVP_PKEY_derive_init);
    EXPECT(EVP_PKEY_CTX_set_ecdh_cofactor_mode(deriver, 1) == 1);
    EXPECT(EVP_PKEY_derive_set_peer(deriver, peer) == 1);
    return 1;
}

/* The sizes that SP 800-57 sets beside P-224 and P-256. */
static int open_dsa(workload *next)
{
    EVP_PKEY_CTX *ctx = EVP_PKEY_CTX_new_from_name(NULL, "DSA", NULL);
    EVP_PKEY *group = NULL, *key = NULL;
    int smaller = is_subject(next, "DSA-2048");

    work = next;
    order_size = (smaller ? 224 : 256) / 8;
    EXPECT(ctx && EVP_PKEY_paramgen_init(ctx) == 1);
    EXPECT(EVP_PKEY_CTX_set_dsa_paramgen_bits(ctx, smaller ? 2048 : 3072) == 1);
    EXPECT(EVP_PKEY_CTX_set_dsa_paramgen_q_bits(ctx, 8 * order_size) == 1);
    EXPECT(EVP_PKEY_paramgen(ctx, &group) == 1);
    EXPECT(EVP_PKEY_keygen(prepare(group, EVP_PKEY_keygen_init), &key) == 1);
    signer = prepare(key, EVP_PKEY_sign_init);
    verifier = prepare(key, EVP_PKEY_verify_init);
    return 1;
}

static int sign_digest(size_t sample)
{
    byte_string *sig = &made_der[sample];

    sig->len = sizeof sig->data;
    return EVP_PKEY_sign(signer, sig->data, &sig->len, work->message[sample], DIGEST_SIZE) == 1;
}

static int verify_digest(size_t sample)
{
    const byte_string *sig = &given_der[sample];

    return EVP_PKEY_verify(verifier, sig->data, sig->len, work->message[sample], DIGEST_SIZE) == 1;
}

static int ecdh(size_t sample)
{
    (void)sample;
    work->output.len = sizeof work->output.data;
    return EVP_PKEY_derive(deriver, work->output.data, &work->output.len) == 1;
}

/* DSA's signatures have the same DER as ECDSA's. */
static void export_signature(size_t sample)
{
    const uint8_t *der = made_der[sample].data;
    ECDSA_SIG *pair = d2i_ECDSA_SIG(NULL, &der, (long)made_der[sample].len);
    byte_string *sig = &work->made[sample];

    EXPECT(pair);
    EXPECT(BN_bn2binpad(ECDSA_SIG_get0_r(pair), sig->data, order_size) == order_size);
    EXPECT(BN_bn2binpad(ECDSA_SIG_get0_s(pair), sig->data + order_size, order_size) == order_size);
    sig->len = 2 * (size_t)order_size;
    ECDSA_SIG_free(pair);
}

static void import_signature(size_t sample)
{
    const byte_string *sig = &work->given[sample];
    ECDSA_SIG *pair = ECDSA_SIG_new();
    uint8_t *der = given_der[sample].data;
    size_t half = sig->len / 2;

    EXPECT(pair);
    EXPECT(ECDSA_SIG_set0(pair, number_from(sig->data, half), number_from(sig->data + half, half)));
    EXPECT(i2d_ECDSA_SIG(pair, &der) > 0);
    given_der[sample].len = (size_t)(der - given_der[sample].data);
    ECDSA_SIG_free(pair);
}

static EVP_PKEY *raw_private_key(int type)
{
    return EVP_PKEY_new_raw_private_key(type, NULL, work->private_key.data, work->private_key.len);
}

static int open_eddsa(workload *next)
{
    EVP_PKEY *key;

    work = next;
    key = raw_private_key(is_subject(work, "edwards25519") ? EVP_PKEY_ED25519 : EVP_PKEY_ED448);
    message_signer = EVP_MD_CTX_new();
    message_verifier = EVP_MD_CTX_new();
    EXPECT(key && message_signer && message_verifier);
    EXPECT(EVP_DigestSignInit(message_signer, NULL, NULL, NULL, key) == 1);
    EXPECT(EVP_DigestVerifyInit(message_verifier, NULL, NULL, NULL, key) == 1);
    return 1;
}

static int sign_message(size_t sample)
{
    byte_string *sig = &work->made[sample];

    sig->len = sizeof sig->data;
    return EVP_DigestSign(message_signer, sig->data, &sig->len, work->message[sample],
                          DIGEST_SIZE) == 1;
}

static int verify_message(size_t sample)
{
    const byte_string *sig = &work->given[sample];

    return EVP_DigestVerify(message_verifier, sig->data, sig->len, work->message[sample],
                            DIGEST_SIZE) == 1;
}

static int open_montgomery(workload *next)
{
    int type = is_subject(next, "curve25519") ? EVP_PKEY_X25519 : EVP_PKEY_X448;
    EVP_PKEY *peer =
        EVP_PKEY_new_raw_public_key(type, NULL, next->peer_key.data, next->peer_key.len);

    work = next;
    deriver = prepare(raw_private_key(type), EVP_PKEY_derive_init);
    EXPECT(peer && EVP_PKEY_derive_set_peer(deriver, peer) == 1);
    return 1;
}

static int open_hash(workload *next)
{
    static const char *const names[] = {"SHA256",      "SHA512", "SHA3-256",
                                        "BLAKE2S-256", "SHA1",   "SM3"};

    work = next;
    hasher = EVP_MD_CTX_new();
    for (size_t i = 0; i < COUNT(names); i++) {
        if (is_subject(work, names[i]))
            hash = EVP_MD_fetch(NULL, names[i], NULL);
    }
    return hasher && hash;
}

static int digest(size_t sample)
{
    (void)sample;
    work->output.len = (size_t)EVP_MD_get_size(hash);
    return EVP_DigestInit_ex2(hasher, hash, NULL) &&
           EVP_DigestUpdate(hasher, work->hashed, HASHED_SIZE) &&
           EVP_DigestFinal_ex(hasher, work->output.data, NULL);
}

static const adapter weierstrass = {
    .open = open_weierstrass,
    .run = {[SIGN] = sign_digest, [VERIFY] = verify_digest, [ECDH] = ecdh},
    .export_signature = export_signature,
    .import_signature = import_signature,
};
static const adapter dsa = {
    .open = open_dsa,
    .run = {[SIGN] = sign_digest, [VERIFY] = verify_digest},
    .export_signature = export_signature,
    .import_signature = import_signature,
};
static const adapter eddsa = {
    .open = open_eddsa,
    .run = {[SIGN] = sign_message, [VERIFY] = verify_message},
};
static const adapter montgomery = {.open = open_montgomery, .run = {[ECDH] = ecdh}};
static const adapter hashing = {.open = open_hash, .run = {[DIGEST] = digest}};

const library library_openssl = {
    "OpenSSL",
    version,
    {[WEIERSTRASS] = &weierstrass,
     [EDDSA] = &eddsa,
     [MONTGOMERY] = &montgomery,
     [FINITE_FIELD] = &dsa,
     [HASH] = &hashing},
};
