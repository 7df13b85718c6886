/* A public key whose copy into zeroed memory was cut short: it has its curve and algorithm, but
 * only part of its point or none. The formulas would take that point for one of tiny order. */
#include "../helpers/each_pairing.h"
#include "../helpers/each_scheme.h"

#include <stdlib.h>

static const uint8_t message[] = "firmware";
static buffer sig;

/* The copy ends before the point or, if keeps_x, before its y. */
static ecc99_public_key cut_short(const ecc99_public_key *key, int keeps_x)
{
    ecc99_public_key copy = *key;

    memset(copy.point.y, 0, sizeof copy.point.y);
    if (!keeps_x)
        memset(copy.point.x, 0, sizeof copy.point.x);
    return copy;
}

static void sign(const party *p)
{
    CHECK_OK(ecc99_sign_deterministic(OUT(sig), &p->key, &p->params, message, sizeof message));
}

static void check_verifies_nothing(const party *p)
{
    for (int keeps_x = 0; keeps_x < 2; keeps_x++) {
        ecc99_public_key key = cut_short(&p->public_key, keeps_x);
        ecc99_verify_ctx ctx;

        CHECK_STATUS(ecc99_verify(&key, &p->params, message, sizeof message, IN(sig)),
                     ECC99_ERR_NO_VALUE);
        CHECK_REFUSED(ctx, ecc99_verify_init(&ctx, &key, &p->params, IN(sig)), ECC99_ERR_NO_VALUE);
    }
}

static void plain_and_prepared_keys(party *p)
{
    static uint8_t table[ECC99_KEY_TABLE_SIZE(ECC99_MAX_CURVE_SIZE, ECC99_MIN_TABLE_WIDTH)];
    size_t len;

    sign(p);
    check_verifies_nothing(p);
    CHECK_OK(
        ecc99_public_key_table(table, sizeof table, &len, &p->public_key, ECC99_MIN_TABLE_WIDTH));
    CHECK_OK(ecc99_public_key_prepare(&p->public_key, table, len));
    check_verifies_nothing(p);
}

#ifdef ECC99_WITH_ECDSA
/* With r = x(G) and s = e, the verifier computes G + v * key. Doubling a point with y = 0 gives
 * infinity, so about every second digest would be accepted. */
static void a_forged_ecdsa_signature(party *p)
{
    size_t size = ecc99_curve_order_size(p->curve), len;
    ecc99_public_key key = cut_short(&p->public_key, 0);
    uint8_t digest[ECC99_MAX_CURVE_SIZE + 32] = {0};
    ecc99_affine base;
    ecc99_point point;
    ecc99_scalar r;
    buffer encoded;

    ecc99_point_generator(&point, p->curve);
    CHECK_OK(ecc99_point_to_affine(&base, &point, p->curve));
    CHECK_OK(ecc99_affine_export_compressed(OUT(encoded), &base, p->curve));
    ecc99_scalar_reduce(&r, encoded.data + 1, encoded.len - 1, p->curve);
    CHECK_OK(ecc99_scalar_export(sig.data, size, &len, &r, p->curve));
    for (uint8_t e = 1; e <= 8; e++) {
        digest[size - 2] = e;
        memcpy(sig.data + size, digest, size);
        CHECK_STATUS(ecc99_ecdsa_verify_digest(&key, digest, sizeof digest, sig.data, 2 * size),
                     ECC99_ERR_NO_VALUE);
    }
}
#endif

#ifdef ECC99_WITH_SM2
static void an_sm2_digest(party *p)
{
    ecc99_public_key key = cut_short(&p->public_key, 1);
    uint8_t digest[ECC99_MAX_DIGEST_SIZE] = {1};
    size_t len = p->params.hash->digest_size;

    sign(p);
    CHECK_STATUS(ecc99_sm2_verify_digest(&key, &p->params, digest, len, IN(sig)),
                 ECC99_ERR_NO_VALUE);
}
#endif

#ifdef ECC99_WITH_ECDH
static void no_secret_is_shared(party *p)
{
    for (int keeps_x = 0; keeps_x < 2; keeps_x++) {
        ecc99_public_key peer = cut_short(&p->public_key, keeps_x);
        buffer secret;

        CHECK_NO_OUTPUT(secret, ecc99_ecdh(OUT(secret), &p->key, &peer), ECC99_ERR_NO_VALUE);
    }
}
#endif

#if ECC99_ANY_BATCH
static void a_batch(party *p)
{
    ecc99_public_key key = cut_short(&p->public_key, 0);
    size_t size = ecc99_batch_scratch_size(p->curve, 2);
    void *scratch = malloc(size);
    ecc99_batch_item items[2] = {{NULL, message, sizeof message, sig.data, 0}};

    sign(p);
    items[0].key = &p->public_key;
    items[0].sig_len = sig.len;
    items[1] = items[0];
    items[1].key = &key;
    CHECK_STATUS(ecc99_batch_verify(items, 2, &p->params, scratch, size), ECC99_ERR_NO_VALUE);
    free(scratch);
}
#endif

#if ECC99_ANY_BLS
static void make_sig_the_identity(const party *p)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(p->curve);
    ecc99_point g1;
    ecc99_g2 g2;

    ecc99_point_infinity(&g1, p->curve);
    ecc99_g2_infinity(&g2, pairing);
    CHECK_OK(signature_group(p) == 1 ? ecc99_g1_export_compressed(OUT(sig), &g1, pairing)
                                     : ecc99_g2_export_compressed(OUT(sig), &g2, pairing));
}

/* If the key were taken for the identity, the identity would be its signature of every message. */
static void bls_signatures(party *p)
{
    ecc99_public_key key = cut_short(&p->public_key, 0), sum;
    ecc99_batch_item item = {NULL, message, sizeof message, sig.data, 0};
    ecc99_bls_claim claim = {NULL, message, sizeof message};
    ecc99_bls_signer signers[2];

    make_sig_the_identity(p);
    CHECK_STATUS(ecc99_verify(&key, &p->params, message, sizeof message, IN(sig)),
                 ECC99_ERR_SIGNATURE);
    item.key = &key;
    item.sig_len = sig.len;
    CHECK_STATUS(ecc99_bls_batch_verify(&item, 1), ECC99_ERR_SIGNATURE);

    CHECK_OK(ecc99_bls_admit_already_proven(&signers[0], &key));
    CHECK_OK(ecc99_bls_admit_already_proven(&signers[1], &p->public_key));
    claim.signer = &signers[0];
    CHECK_STATUS(ecc99_bls_aggregate_verify(&claim, 1, IN(sig)), ECC99_ERR_SIGNATURE);
    if (is_named(p, "POP"))
        CHECK_REFUSED(sum, ecc99_bls_aggregate_keys(&sum, signers, 2), ECC99_ERR_NO_VALUE);
}
#endif

#ifdef ECC99_WITH_BLS_MINSIG_BASIC
/* A key in G2 is stored compressed. With only its first byte it can have x = 0, which is a point of
 * order 2 on a supersingular curve, and can be one of order 3 on a sextic twist. */
static void a_bls_key_with_only_its_flags(const ecc99_curve *curve, const ecc99_pairing *pairing)
{
    party p = party_on(curve, ECC99_ALG_BLS_MINSIG_BASIC);
    uint8_t *stored = (uint8_t *)&p.public_key + offsetof(ecc99_public_key, point);

    (void)pairing;
    memset(stored, 0, compressed_size(2, curve));
    stored[0] = FLAG_COMPRESSED;
    make_sig_the_identity(&p);
    CHECK_STATUS(ecc99_verify(&p.public_key, &p.params, message, sizeof message, IN(sig)),
                 ECC99_ERR_SIGNATURE);
}
#endif

int main(void)
{
    RUN_ON_SCHEMES(plain_and_prepared_keys, SIGNS | BUT_NOT_BLS);
#ifdef ECC99_WITH_ECDSA
    RUN_ON_SCHEMES_NAMED(a_forged_ecdsa_signature, "ECDSA");
#endif
#ifdef ECC99_WITH_SM2
    RUN_ON_SCHEMES_NAMED(an_sm2_digest, "SM2");
#endif
#ifdef ECC99_WITH_ECDH
    RUN_ON_SCHEMES_NAMED(no_secret_is_shared, "ECDH");
#endif
#if ECC99_ANY_BATCH
    RUN_ON_SCHEMES(a_batch, BATCHES);
#endif
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES(bls_signatures, BLS);
#endif
#ifdef ECC99_WITH_BLS_MINSIG_BASIC
    RUN_ON_EACH_PAIRING(a_bls_key_with_only_its_flags);
#endif
    return test_result();
}
