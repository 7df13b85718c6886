/* Deriving BLS keys, proving their possession, and what keys and signatures are refused. */
#include "../helpers/each_pairing.h"
#include "../helpers/each_scheme.h"
#include "keys/hardening.h"

#if ECC99_ANY_BLS

static const uint8_t secret[257] = {1};
static const party *current;
static ecc99_private_key key;
static ecc99_public_key public_key;
static ecc99_bls_signer signer;
static buffer out;

static buffer exported(const ecc99_private_key *private_key)
{
    buffer bytes;

    CHECK_OK(ecc99_private_key_export(OUT(bytes), private_key));
    return bytes;
}

static ecc99_status keygen(const party *p, size_t secret_len, size_t info_len)
{
    return ecc99_bls_keygen(&key, p->curve, p->algorithm, secret, secret_len,
                            info_len != 0 ? secret : NULL, info_len);
}

static void keygen_reads_secret_and_info(party *p)
{
    static const size_t lengths[][2] = {{32, 0}, {33, 0}, {32, 1}, {32, 256}};
    buffer keys[COUNT_OF(lengths)];

    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        CHECK_OK(keygen(p, lengths[i][0], lengths[i][1]));
        CHECK(key.curve == p->curve && key.algorithm == p->algorithm);
        keys[i] = exported(&key);
        for (size_t j = 0; j < i; j++)
            CHECK(!same_bytes(&keys[i], &keys[j]));
    }
    CHECK_REFUSED(key, keygen(p, 31, 0), ECC99_ERR_LENGTH);
    CHECK_REFUSED(key, keygen(p, 32, 257), ECC99_ERR_LENGTH);
}

/* Zeros are also what a failed call leaves in place of a secret. */
static void keygen_refuses_a_secret_from_a_stuck_source(party *p)
{
    uint8_t stuck[32];

    for (int value = 0; value <= 0xff; value += 0x55) {
        memset(stuck, value, sizeof stuck);
        CHECK_REFUSED(key, ecc99_bls_keygen(&key, p->curve, p->algorithm, stuck, 32, NULL, 0),
                      ECC99_ERR_RANDOM_STUCK);
    }
}

static int has_no_pairing(const ecc99_curve *curve)
{
    return ecc99_pairing_of(curve) == NULL;
}

static void keygen_needs_a_pairing(const ecc99_curve *curve)
{
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++) {
        ecc99_algorithm algorithm = ecc99_algorithm_at(i)->algorithm;

        if (is_bls_algorithm(algorithm))
            CHECK_REFUSED(key, ecc99_bls_keygen(&key, curve, algorithm, secret, 32, NULL, 0),
                          ECC99_ERR_UNSUPPORTED);
    }
}

static void check_children(const party *p)
{
    buffer parent = exported(&p->key), first, other;

    CHECK_OK(ecc99_bls_derive_child(&key, &p->key, 0));
    CHECK(key.curve == p->curve && key.algorithm == p->algorithm);
    first = exported(&key);
    CHECK_OK(ecc99_bls_derive_child(&key, &p->key, UINT32_C(1) << 31));
    other = exported(&key);
    CHECK(!same_bytes(&first, &parent) && !same_bytes(&first, &other));
    key = p->key;
    CHECK_OK(ecc99_bls_derive_child(&key, &key, 0));
    other = exported(&key);
    CHECK(same_bytes(&first, &other));
}

static void only_bls12_381_has_children(party *p)
{
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        p->curve = ecc99_curve_at(i)->curve;
        if (ecc99_pairing_of(p->curve) == NULL)
            continue;
        CHECK_OK(keygen(p, 32, 0));
        p->key = key;
        if (strcmp(ecc99_curve_at(i)->name, "BLS12-381") == 0)
            check_children(p);
        else
            CHECK_REFUSED(key, ecc99_bls_derive_child(&key, &p->key, 0), ECC99_ERR_UNSUPPORTED);
    }
    CHECK_REFUSED(key, ecc99_bls_derive_child(&key, NULL, 0), ECC99_ERR_ARGUMENT);
    CHECK_STATUS(ecc99_bls_derive_child(NULL, &p->key, 0), ECC99_ERR_ARGUMENT);
}

static void check_not_admitted(const party *p, const buffer *proof, ecc99_status status)
{
    CHECK_REFUSED(signer, ecc99_bls_admit(&signer, &p->public_key, IN(*proof)), status);
}

static void check_proofs(party *p)
{
    size_t size = ecc99_signature_size(p->curve, p->algorithm, NULL);
    buffer proof, key_bytes;

    CHECK_OK(ecc99_bls_prove_possession(OUT_SIZED(proof, size), &p->key));
    CHECK_OK(ecc99_bls_admit(&signer, &p->public_key, IN(proof)));
    CHECK_REFUSED(signer, ecc99_bls_admit(&signer, &p->public_key, NULL, 0),
                  ECC99_ERR_UNPROVEN_KEY);
    CHECK_REFUSED(signer, ecc99_bls_admit(&signer, &p->public_key, NULL, size), ECC99_ERR_ARGUMENT);
    CHECK_NO_OUTPUT_SIZED(out, size - 1,
                          ecc99_bls_prove_possession(OUT_SIZED(out, size - 1), &p->key),
                          ECC99_ERR_BUFFER);

    /* A proof is not a signature of the key's bytes, nor the other way round. */
    CHECK_OK(ecc99_public_key_export(OUT(key_bytes), &p->public_key));
    CHECK_STATUS(ecc99_verify(&p->public_key, &p->params, IN(key_bytes), IN(proof)),
                 ECC99_ERR_SIGNATURE);
    CHECK_OK(ecc99_sign(OUT(out), &p->key, &p->params, IN(key_bytes)));
    check_not_admitted(p, &out, ECC99_ERR_SIGNATURE);
    renew_keys(p);
    check_not_admitted(p, &proof, ECC99_ERR_SIGNATURE);
}

static void only_a_pop_key_has_and_needs_a_proof(party *p)
{
    buffer infinity = compressed_infinity(signature_group(p), p->curve);

    CHECK_REFUSED(signer, ecc99_bls_admit(&signer, NULL, NULL, 0), ECC99_ERR_ARGUMENT);
    CHECK_STATUS(ecc99_bls_admit(NULL, &p->public_key, NULL, 0), ECC99_ERR_ARGUMENT);
    if (is_named(p, "_POP")) {
        check_proofs(p);
        return;
    }
    CHECK_NO_OUTPUT(out, ecc99_bls_prove_possession(OUT(out), &p->key), ECC99_ERR_WRONG_ALGORITHM);
    CHECK_OK(ecc99_bls_admit(&signer, &p->public_key, NULL, 0));
    check_not_admitted(p, &infinity, ECC99_ERR_WRONG_ALGORITHM);
}

static void check_key_is_refused(const buffer *bytes, ecc99_status status)
{
    CHECK_REFUSED(
        public_key,
        ecc99_public_key_import(&public_key, current->curve, current->algorithm, IN(*bytes)),
        status);
}

static void bad_keys_are_refused(party *p)
{
    buffer bytes = compressed_infinity(3 - signature_group(p), p->curve);

    current = p;
    check_key_is_refused(&bytes, ECC99_ERR_POINT_INFINITY);
    for_each_bad_point(check_key_is_refused, 3 - signature_group(p), p->curve);
    bytes = small_scalar(0, p->curve);
    CHECK_REFUSED(key, ecc99_private_key_import(&key, p->curve, p->algorithm, IN(bytes)),
                  ECC99_ERR_KEY_ZERO);
}

static void check_signature_is_refused(const buffer *sig, ecc99_status status)
{
    const party *p = current;
    const ecc99_bls_claim claim = {&signer, NULL, 0};
    const ecc99_batch_item item = {&p->public_key, NULL, 0, sig->data, sig->len};

    CHECK_OK(ecc99_bls_admit_already_proven(&signer, &p->public_key));
    CHECK_STATUS(ecc99_verify(&p->public_key, &p->params, NULL, 0, IN(*sig)), status);
    CHECK_STATUS(ecc99_bls_aggregate_verify(&claim, 1, IN(*sig)), status);
    CHECK_STATUS(ecc99_bls_batch_verify(&item, 1), status);
    if (status != ECC99_ERR_SIGNATURE)
        CHECK_NO_OUTPUT(out, ecc99_bls_aggregate(OUT(out), p->curve, p->algorithm, IN(*sig)),
                        status);
    if (is_named(p, "_POP")) {
        CHECK_STATUS(ecc99_bls_fast_aggregate_verify(&signer, 1, NULL, 0, IN(*sig)), status);
        check_not_admitted(p, sig, status);
    }
}

static void bad_signatures_are_refused_by_every_call(party *p)
{
    buffer infinity = compressed_infinity(signature_group(p), p->curve);

    current = p;
    check_signature_is_refused(&infinity, ECC99_ERR_SIGNATURE);
    for_each_bad_point(check_signature_is_refused, signature_group(p), p->curve);
}

#if defined(ECC99_WITH_SS_P1536) && defined(ECC99_WITH_BLS_MINPK_BASIC) &&                         \
    defined(ECC99_WITH_BLS_MINSIG_BASIC)
/* Where G1 = G2, the two variants have the same keys, and signatures of the same size. Only the
 * tags keep a signature of one from passing in the other. */
static void variants_in_one_group_stay_apart(void)
{
    party p = party_on(&ecc99_ss_p1536, ECC99_ALG_BLS_MINSIG_BASIC);
    buffer bytes = exported(&p.key), same;

    CHECK_OK(ecc99_private_key_import(&key, p.curve, ECC99_ALG_BLS_MINPK_BASIC, IN(bytes)));
    CHECK_OK(ecc99_public_key_derive(&public_key, &key));
    CHECK_OK(ecc99_public_key_export(OUT(bytes), &p.public_key));
    CHECK_OK(ecc99_public_key_export(OUT(same), &public_key));
    CHECK(same_bytes(&bytes, &same));
    CHECK_OK(ecc99_sign(OUT(out), &key, &p.params, NULL, 0));
    CHECK_OK(ecc99_verify(&public_key, &p.params, NULL, 0, IN(out)));
    CHECK_STATUS(ecc99_verify(&p.public_key, &p.params, NULL, 0, IN(out)), ECC99_ERR_SIGNATURE);
}
#endif

static void other_keys_are_refused(party *p)
{
    const ecc99_status refused = ECC99_ERR_WRONG_ALGORITHM;
    const ecc99_batch_item item = {&p->public_key, NULL, 0, secret, 1};

    if (is_bls(p)) {
        ecc99_wipe(&p->key, sizeof p->key);
        ecc99_wipe(&p->public_key, sizeof p->public_key);
    } else {
        CHECK_REFUSED(key, keygen(p, 32, 0), refused);
        CHECK_NO_OUTPUT(out, ecc99_bls_aggregate(OUT(out), p->curve, p->algorithm, secret, 1),
                        refused);
    }
    CHECK_REFUSED(key, ecc99_bls_derive_child(&key, &p->key, 0), refused);
    CHECK_NO_OUTPUT(out, ecc99_bls_prove_possession(OUT(out), &p->key), refused);
    CHECK_REFUSED(signer, ecc99_bls_admit(&signer, &p->public_key, NULL, 0), refused);
    CHECK_REFUSED(signer, ecc99_bls_admit_already_proven(&signer, &p->public_key), refused);
    CHECK_STATUS(ecc99_bls_batch_verify(&item, 1), refused);
}

#if ECC99_HARDENED && ECC99_ANY_BLS_MINSIG
static void hardening_compares_every_byte_of_a_key(party *p)
{
    uint32_t checksum = ecc99_public_key_checksum(0, &p->public_key);

    for (size_t i = 0; i < ECC99_KEY_VALUE_SIZE; i++) {
        public_key = p->public_key;
        ((uint8_t *)&public_key)[offsetof(ecc99_public_key, point) + i] ^= 1;
        CHECK(ecc99_public_key_checksum(0, &public_key) != checksum);
        CHECK_STATUS(ecc99_join_imports(&public_key, ECC99_OK, &p->public_key, ECC99_OK),
                     ECC99_ERR_FAULT);
    }
}
#endif

#endif

int main(void)
{
#if ECC99_ANY_BLS
    RUN_ON_SCHEMES(keygen_reads_secret_and_info, BLS);
    RUN_ON_SCHEMES(keygen_refuses_a_secret_from_a_stuck_source, BLS);
    RUN_ON_CURVES(keygen_needs_a_pairing, has_no_pairing);
    RUN_ON_SCHEMES(only_bls12_381_has_children, BLS);
    RUN_ON_SCHEMES(only_a_pop_key_has_and_needs_a_proof, BLS);
    RUN_ON_SCHEMES(bad_keys_are_refused, BLS);
    RUN_ON_SCHEMES(bad_signatures_are_refused_by_every_call, BLS);
#if defined(ECC99_WITH_SS_P1536) && defined(ECC99_WITH_BLS_MINPK_BASIC) &&                         \
    defined(ECC99_WITH_BLS_MINSIG_BASIC)
    RUN(variants_in_one_group_stay_apart);
#endif
#if ECC99_HARDENED && ECC99_ANY_BLS_MINSIG
    RUN_ON_SCHEMES(hardening_compares_every_byte_of_a_key, BLS);
#endif
    RUN_ON_SCHEMES(other_keys_are_refused, SIGNS | AGREES);
#else
    skip_tests("BLS keys");
#endif
    return test_result();
}
