/* The multiplications of <ecc99/curve.h> with BLINDING=1. This is a separate file so that programs
 * which only add points do not need ecc99_ext_random. */
#include "curves/curve_internal.h"

#if ECC99_BLINDING

typedef ecc99_point element;
typedef ecc99_curve group;

#define add ecc99_point_add
#define mul_unblinded ECC99_UNBLINDED(ecc99_point_mul)
#define mul_generator ECC99_UNBLINDED(ecc99_point_mul_base)
#include "curves/template/mul_blinded.h"

void ecc99_point_mul(ecc99_point *r, const ecc99_scalar *k, const ecc99_point *a,
                     const ecc99_curve *curve)
{
    mul_blinded(r, k, a, curve, curve);
    wipe_blinded_stack();
}

/* G is public and needs no mask: k * G = b * ((k / b) * G). */
static ECC99_NOINLINE void mul_base_blinded(ecc99_point *r, const ecc99_scalar *k,
                                            const ecc99_curve *curve)
{
    struct {
        ecc99_scalar b, quotient;
        ecc99_point part;
    } s;

    if (split_scalar(&s.quotient, &s.b, k, curve)) {
        mul_generator(&s.part, &s.quotient, curve);
        mul_unblinded(r, &s.b, &s.part, curve);
    } else {
        ecc99_wipe(r, sizeof *r);
    }
    ecc99_wipe(&s, sizeof s);
}

void ecc99_point_mul_base(ecc99_point *r, const ecc99_scalar *k, const ecc99_curve *curve)
{
    mul_base_blinded(r, k, curve);
    wipe_blinded_stack();
}

#endif
