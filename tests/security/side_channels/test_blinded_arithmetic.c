/* In a BLINDING=1 build, the public multiplications and the pairing give the back ends new operands
 * in every call, and compute nothing from their own operands if the random source fails. So
 * do the identity-based examples, which are built on them. */
#include "spy.h"

#include "../../../examples/identity_based/eccsi/eccsi.h"
#include "../../../examples/identity_based/mpin/mpin.h"
#include "../../../examples/identity_based/sok/sok.h"
#include "../../unit/helpers/each_pairing.h"
#include "pairing/pairing_internal.h"

#if ECC99_BLINDING

static const ecc99_curve *curve;
static const ecc99_pairing *pairing;

/* The inputs, and the result of each operation on them without blinding. */
static ecc99_scalar k;
static ecc99_point p, k_p, k_g;
static ecc99_g2 q, k_q;
static ecc99_gt e, e_to_the_k;

/* Runs on fixed secrets. Returns ECC99_ERR_NO_VALUE or ECC99_ERR_RANDOM if it has no result. */
typedef ecc99_status operation(void);

#define VERDICT(result, is_right)                                                                  \
    ((is_right)                            ? ECC99_OK                                              \
     : all_zero(&(result), sizeof(result)) ? ECC99_ERR_NO_VALUE                                    \
                                           : ECC99_ERR_FAULT)

static ecc99_status point_mul(void)
{
    ecc99_point r;

    ecc99_point_mul(&r, &k, &p, curve);
    return VERDICT(r, ecc99_point_equal(&r, &k_p, curve));
}

static ecc99_status point_mul_base(void)
{
    ecc99_point r;

    ecc99_point_mul_base(&r, &k, curve);
    return VERDICT(r, ecc99_point_equal(&r, &k_g, curve));
}

static ecc99_status g2_mul(void)
{
    ecc99_g2 r;

    ecc99_g2_mul(&r, &k, &q, pairing);
    return VERDICT(r, ecc99_g2_equal(&r, &k_q, pairing));
}

static ecc99_status gt_pow(void)
{
    ecc99_gt r;

    ecc99_gt_pow(&r, &e, &k, pairing);
    return VERDICT(r, ecc99_gt_equal(&r, &e_to_the_k, pairing));
}

static ecc99_status pair(void)
{
    ecc99_gt r;

    ecc99_pair(&r, &p, &q, pairing);
    return VERDICT(r, ecc99_gt_equal(&r, &e, pairing));
}

static void check_no_operand_repeats(const trace *first, const trace *second)
{
    CHECK(second->operand_count <= COUNT_OF(second->operands));
    for (size_t i = 0; i < first->operand_count && !test_is_failing(); i++) {
        if (pairing != NULL && first->operands[i] == fingerprint(pairing->twist.gx))
            continue;
        for (size_t j = 0; j < second->operand_count; j++)
            CHECK(first->operands[i] != second->operands[j]);
    }
}

/* Ends with a run that succeeds, whose trace and outputs the caller may examine. */
static void check_is_blinded(operation *work)
{
    static trace first;

    spy_start();
    CHECK_OK(work());
    first = spied;
    CHECK(first.operand_count >= 3 && first.draws != 0);

    /* Falling back on unblinded arithmetic would give a result, and the same operands twice. */
    for (spy.failing_draw = first.draws; spy.failing_draw != 0; spy.failing_draw--) {
        ecc99_status status;

        spy_start();
        status = work();
        CHECK(status == ECC99_ERR_NO_VALUE || status == ECC99_ERR_RANDOM);
    }
    spy.stuck_random = 1;
    spy_start();
    CHECK(work() != ECC99_OK && spied.operand_count == 0);
    spy.stuck_random = 0;

    spy_start();
    CHECK_OK(work());
    check_no_operand_repeats(&first, &spied);
}

static void choose(const ecc99_curve *chosen)
{
    curve = chosen;
    pairing = ecc99_pairing_of(curve);
    seeded_scalar(&k, curve);
    ecc99_point_mul_base_unblinded(&p, &k, curve);
    seeded_scalar(&k, curve);
}

static void points_are_blinded(const ecc99_curve *chosen)
{
    choose(chosen);
    ecc99_point_mul_unblinded(&k_p, &k, &p, curve);
    ecc99_point_mul_base_unblinded(&k_g, &k, curve);
    check_is_blinded(point_mul);
    check_is_blinded(point_mul_base);
}

static void pairings_are_blinded(const ecc99_curve *chosen, const ecc99_pairing *its_pairing)
{
    const ecc99_pair_term term = {&p, &q, NULL, 0};
    ecc99_pair_product product;

    choose(chosen);
    ecc99_g2_generator(&q, its_pairing);
    ecc99_g2_double(&q, &q, pairing);
    ecc99_g2_mul_unblinded(&k_q, &k, &q, pairing);

    /* A verifier needs no random source. */
    spy_start();
    ecc99_pair_product_init(&product, pairing);
    CHECK_OK(ecc99_pair_product_add(&product, &term, 1, pairing));
    ecc99_pair_product_final(&e, &product, pairing);
    CHECK(spied.draws == 0);
    ecc99_gt_pow_unblinded(&e_to_the_k, &e, &k, pairing);

    check_is_blinded(g2_mul);
    check_is_blinded(gt_pow);
    check_is_blinded(pair);
}

#if defined(ECC99_WITH_SHA256) && (defined(ECC99_WITH_SECP256R1) || defined(ECC99_WITH_BLS12_381))
/* In the examples, k is the master secret. */
static const ecc99_span alice = {(const uint8_t *)"alice", 5}, bob = {(const uint8_t *)"bob", 3};
#endif

#if defined(ECC99_WITH_SHA256) && defined(ECC99_WITH_SECP256R1)
static uint8_t kpak[ECCSI_POINT_SIZE], signature[ECCSI_SIGNATURE_SIZE];
static eccsi_key issued;
static eccsi_signer signer;

static ecc99_status issue(void)
{
    return eccsi_issue(&issued, &k, &alice);
}

static ecc99_status validate(void)
{
    return eccsi_validate(&signer, &issued, kpak, &alice);
}

static ecc99_status sign(void)
{
    return eccsi_sign(signature, &signer, &bob);
}

static void eccsi_is_blinded(void)
{
    ecc99_scalar r;
    size_t products_with_r = 0;

    choose(&ecc99_secp256r1);
    CHECK_OK(eccsi_public_key(kpak, &k));
    check_is_blinded(issue);
    check_is_blinded(validate);
    check_is_blinded(sign);

    /* The public r must not meet the key itself. */
    ecc99_scalar_reduce(&r, signature, ECCSI_N, curve);
    for (size_t i = 0; i < spied.scalar_count; i++) {
        uint64_t a = fingerprint(&spied.scalars[i].a), b = fingerprint(&spied.scalars[i].b);

        if (a == fingerprint(&r) || b == fingerprint(&r)) {
            products_with_r++;
            CHECK(a != fingerprint(&signer.ssk) && b != fingerprint(&signer.ssk));
        }
    }
    CHECK(products_with_r == 1);
}
#endif

#if defined(ECC99_WITH_SHA256) && defined(ECC99_WITH_BLS12_381)
static mpin_server_secret server_secret;
static mpin_token token;

static ecc99_status extract_and_agree(void)
{
    uint8_t shared[SOK_SHARED_SIZE];
    sok_key key;
    ecc99_status status = sok_extract(&key, &k, &alice);

    if (status == ECC99_OK)
        status = sok_agree(shared, &key, &alice, &bob);
    return status != ECC99_OK ? status : sok_agree(shared, &key, &bob, &alice);
}

static ecc99_status enrol(void)
{
    mpin_client_secret client_secret;
    ecc99_status status = mpin_issue_to_server(&server_secret, &k);

    if (status == ECC99_OK)
        status = mpin_issue_to_client(&client_secret, &k, &alice);
    return status != ECC99_OK ? status : mpin_make_token(&token, &client_secret, &alice, 1234);
}

static ecc99_status log_in(void)
{
    uint8_t u[MPIN_POINT_SIZE], y[MPIN_CHALLENGE_SIZE], v[MPIN_POINT_SIZE];
    mpin_client client;
    mpin_server server;
    ecc99_status status = mpin_commit(u, &client, &alice);

    if (status == ECC99_OK)
        status = mpin_challenge(y, &server, &alice, u);
    if (status == ECC99_OK)
        status = mpin_respond(v, &client, &token, 1234, y);
    return status != ECC99_OK ? status : mpin_verify(&server, &server_secret, v);
}

static void sok_and_mpin_are_blinded(void)
{
    choose(&ecc99_bls12_381);
    check_is_blinded(extract_and_agree);
    CHECK(spied.pairing_count == 2);
    check_is_blinded(enrol);
    check_is_blinded(log_in);
    CHECK(spied.pairing_count == 2);
}
#endif

int main(void)
{
    RUN_ON_EACH_GROUP(points_are_blinded);
    RUN_ON_EACH_PAIRING(pairings_are_blinded);
#if defined(ECC99_WITH_SHA256) && defined(ECC99_WITH_SECP256R1)
    RUN(eccsi_is_blinded);
#endif
#if defined(ECC99_WITH_SHA256) && defined(ECC99_WITH_BLS12_381)
    RUN(sok_and_mpin_are_blinded);
#endif
    return test_result();
}

#endif
