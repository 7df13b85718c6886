/* The calls of <ecc99/nn.h> that take a machine integer as an operand. */
#include "nn/nn_public.h"

/* The words that hold 64 bits. The capacity is a multiple of 64 bits, so every number has them. */
#define LOW_WORDS (64 / ECC99_WORD_BITS)

/* A shift by a whole word is done in two halves, because C leaves a shift by 64 undefined. */
#define HALF_WORD (ECC99_WORD_BITS / 2)

void ecc99_nn_set_word(ecc99_nn *r, uint64_t value)
{
    ecc99_wipe(r, sizeof *r);
    for (size_t i = 0; i < LOW_WORDS; i++) {
        r->word[i] = (ecc99_word)value;
        value = value >> HALF_WORD >> HALF_WORD;
    }
}

int ecc99_nn_compare_word(const ecc99_nn *a, uint64_t b)
{
    ecc99_nn operand;
    int order;

    ecc99_nn_set_word(&operand, b);
    order = ecc99_nn_compare(a, &operand);
    ecc99_wipe(&operand, sizeof operand);
    return order;
}

typedef ecc99_status nn_operation(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b);

static ECC99_INLINE ecc99_status with_word(nn_operation *operation, ecc99_nn *r, const ecc99_nn *a,
                                           uint64_t b)
{
    ecc99_nn operand;
    ecc99_status status;

    ecc99_nn_set_word(&operand, b);
    status = operation(r, a, &operand);
    ecc99_wipe(&operand, sizeof operand);
    return status;
}

ecc99_status ecc99_nn_add_word(ecc99_nn *r, const ecc99_nn *a, uint64_t b)
{
    return with_word(ecc99_nn_add, r, a, b);
}

ecc99_status ecc99_nn_sub_word(ecc99_nn *r, const ecc99_nn *a, uint64_t b)
{
    return with_word(ecc99_nn_sub, r, a, b);
}

#if !ECC99_VERIFY_ONLY
ecc99_status ecc99_nn_mul_word(ecc99_nn *r, const ecc99_nn *a, uint64_t b)
{
    return with_word(ecc99_nn_mul, r, a, b);
}

ecc99_status ecc99_nn_divide_word(ecc99_nn *quotient, uint64_t *remainder, const ecc99_nn *a,
                                  uint64_t b)
{
    ecc99_nn operand; /* the divisor, and then the remainder, which a failure zeroes */
    ecc99_status status;

    if (ecc99_overlap(quotient, sizeof *quotient, remainder, sizeof *remainder))
        return ECC99_ERR_OVERLAP;
    ecc99_nn_set_word(&operand, b);
    status = ecc99_nn_divide(quotient, &operand, a, &operand);
    if (remainder != NULL) {
        *remainder = 0;
        for (size_t i = LOW_WORDS; i-- != 0;)
            *remainder = *remainder << HALF_WORD << HALF_WORD | operand.word[i];
    }
    ecc99_wipe(&operand, sizeof operand);
    return status;
}
#endif
