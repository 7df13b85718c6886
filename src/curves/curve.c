/* The public calls that report a curve's parameters. */
#include "curves/curve_internal.h"

void ecc99_curve_prime(ecc99_nn *p, const ecc99_curve *curve)
{
    ecc99_nn_set(p, 0);
    if (curve != NULL)
        ecc99_words_copy(p->word, curve->p.value, curve->p.words);
}

void ecc99_curve_order(ecc99_nn *n, const ecc99_curve *curve)
{
    ecc99_nn_set(n, 0);
    if (curve != NULL)
        ecc99_words_copy(n->word, curve->n.value, curve->n.words);
}

void ecc99_curve_a(ecc99_nn *a, const ecc99_curve *curve)
{
    ecc99_nn_set(a, 0);
    if (curve != NULL)
        ecc99_words_copy(a->word, curve->a, curve->p.words);
}

void ecc99_curve_b(ecc99_nn *b, const ecc99_curve *curve)
{
    ecc99_nn_set(b, 0);
    if (curve == NULL)
        return;
    if (ecc99_is_montgomery(curve)) /* whose member b holds the ladder's constant instead */
        ecc99_nn_set(b, 1);
    else
        ecc99_words_copy(b->word, curve->b, curve->p.words);
}

void ecc99_curve_cofactor(ecc99_nn *h, const ecc99_curve *curve)
{
    if (curve != NULL && ecc99_has_cofactor(curve))
        ecc99_words_from_bytes(h->word, ECC99_NN_WORDS, curve->cofactor, curve->cofactor_len);
    else
        ecc99_nn_set(h, curve != NULL);
}

size_t ecc99_curve_field_size(const ecc99_curve *curve)
{
    return curve != NULL ? ecc99_modulus_size(&curve->p) : 0;
}

size_t ecc99_curve_order_size(const ecc99_curve *curve)
{
    return curve != NULL ? ecc99_modulus_size(&curve->n) : 0;
}

ecc99_form ecc99_curve_form(const ecc99_curve *curve)
{
    return (ecc99_form)curve->form;
}
