/* GT as a subgroup of Fq6. */

static ECC99_INLINE void fq6_move_if(fq6 *r, fq6 *a, ecc99_mask mask, const ecc99_modulus *f)
{
    for (size_t i = 0; i < 6; i++)
        fq_move_if(coefficient(r, i), coefficient(a, i), mask, f);
}

typedef fq6 fqk;
#define fqk_load fq6_load
#define fqk_store fq6_store
#define fqk_set_one fq6_set_one
#define fqk_move_if fq6_move_if
#define fqk_mul fq6_mul
#define fqk_square_in_gt fq6_cyclotomic_square
#include "pairing/template/gt_operations.h"

/* Tests a^(q^2 - q + 1) = 1 in the form a^(q^2) * a = a^q, which needs no inversion. */
static int op_is_cyclotomic(const ecc99_gt *a, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    fq6 value, left;
    ecc99_mask equal = ecc99_mask_not(0);

    fq6_load(&value, a, f);
    left = value;
    fq6_frobenius_times(&left, (size_t)2 * FQ_DEGREE, pairing);
    fq6_mul(&left, &value, pairing);
    fq6_frobenius_times(&value, FQ_DEGREE, pairing);
    for (size_t i = 0; i < 6; i++)
        equal &= fq_equal(coefficient(&left, i), coefficient(&value, i), f);
    return (int)(equal & 1u);
}
