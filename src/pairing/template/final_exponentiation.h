/* The final exponentiation, which raises the Miller loop's result to a fixed multiple of (q^6 -
 * 1) / n and so maps it into GT. q = p^FQ_DEGREE is the size of the twist's field. Define
 * COMPRESSES(pairing) first.
 *
 * The exponent is an easy part, (q^3 - 1) * (q + 1), times a hard part, (q^2 - q + 1) / n. After
 * the easy part the value is in the cyclotomic subgroup, where inversion is conjugation and
 * squaring is faster. */

/* r = a^u in the cyclotomic subgroup, for the curve's parameter u. r must not be a. a is modified,
 * but restored before the return. */
static void pow_u(fq6 *r, fq6 *a, const ecc99_pairing *pairing)
{
    const ecc99_digits *u = &pairing->u;

    if (!ECC99_SMALL && COMPRESSES(pairing)) {
        pow_u_compressed(r, a, pairing);
        return;
    }
    *r = *a;
    if (u->digit[0] < 0)
        fq6_conjugate(r, FIELD_OF(pairing));
    for (size_t i = 1; i < u->count; i++) {
        fq6_cyclotomic_square(r, pairing);
        fq6_mul_by_digit(r, a, u->digit[i], pairing);
    }
}

/* r = r^((q^3 - 1) * (q + 1)), which is in the cyclotomic subgroup. */
static ECC99_NOINLINE void easy_part(fq6 *r, const ecc99_pairing *pairing)
{
    fq6 t;

    fq6_conjugate_over_self(r, pairing);
    t = *r;
    fq6_frobenius_times(&t, FQ_DEGREE, pairing);
    fq6_mul(r, &t, pairing);
    ecc99_wipe(&t, sizeof t);
}

#include "pairing/template/hard_part.h"

static void op_final_exponentiation(ecc99_gt *r, const ecc99_gt *a, const ecc99_pairing *pairing)
{
    fq6 value;

    fq6_load(&value, a, FIELD_OF(pairing));
    easy_part(&value, pairing);
    hard_part(&value, pairing);
    fq6_store(r, &value, FIELD_OF(pairing));
    ecc99_wipe(&value, sizeof value);
}
