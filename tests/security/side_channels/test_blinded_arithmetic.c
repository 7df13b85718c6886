/* In a BLINDING=1 build, the public multiplications and the pairing give the back ends new operands
 * in every call, and compute nothing from their own operands if the random source fails. */
#include "spy.h"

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

/* Runs on fixed secrets. Returns ECC99_OK if the result is right, and ECC99_ERR_NO_VALUE or
 * ECC99_ERR_RANDOM if there is none. */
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

static void check_is_blinded(operation *work)
{
    static trace first;

    spy_start();
    CHECK_OK(work());
    first = spied;
    CHECK(first.operand_count >= 3 && first.draws != 0);
    spy_start();
    CHECK_OK(work());
    check_no_operand_repeats(&first, &spied);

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

int main(void)
{
    RUN_ON_EACH_GROUP(points_are_blinded);
    RUN_ON_EACH_PAIRING(pairings_are_blinded);
    return test_result();
}

#endif
