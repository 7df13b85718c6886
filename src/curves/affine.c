/* Comparing affine points, and the generator as one. */
#include "curves/affine.h"

int ecc99_affine_equal(const ecc99_affine *a, const ecc99_affine *b, const ecc99_curve *curve)
{
    return (ecc99_words_equal(a->x, b->x, curve->p.words) &
            ecc99_words_equal(a->y, b->y, curve->p.words)) != 0;
}

void ecc99_affine_generator(ecc99_affine *r, const ecc99_curve *curve)
{
    ecc99_words_copy(r->x, curve->gx, curve->p.words);
    ecc99_words_copy(r->y, curve->gy, curve->p.words);
}
