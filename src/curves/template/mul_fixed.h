/* Multiplication by a constant of the curve, such as its cofactor. */
#include "curves/map.h"

/* r = k * p by double-and-add, for a public k and any point p of the curve. Time does not depend on
 * p. r must not be the same object as p. */
static void mul_fixed(point *r, const point *p, const ecc99_digits *k, const ecc99_curve *curve)
{
    point addend;

    for (size_t i = 0; i < k->count; i++) {
        if (i != 0)
            point_double(r, 1, curve);
        if (k->digit[i] == 0)
            continue;
        addend = *p;
        if (k->digit[i] < 0)
            fq_negate_if(&addend.y, ecc99_mask_not(0), &curve->p);
        if (i == 0)
            *r = addend;
        else
            point_add(r, &addend, curve);
    }
    ecc99_wipe(&addend, sizeof addend);
}
