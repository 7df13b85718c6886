/* Greatest common divisors of public numbers, by Euclid's algorithm with Lehmer's improvement
 * (Knuth, TAOCP 4.5.2): many steps are found from the leading word of each number, and are then
 * applied to the whole numbers at once.
 *
 * The algorithm keeps two numbers x and y, which start as a and b, and subtracts multiples of each
 * from the other. Only y may reach zero, so it is always x that ends as the gcd. The extended
 * algorithm also keeps four cofactors, none of them negative, for which
 *
 *     x = u[X] * a - v[X] * b        y = v[Y] * b - u[Y] * a
 *
 * Subtracting a multiple of y from x adds that multiple of y's cofactors to x's, and the other way
 * round. So cofactors only grow. They end with u[Y] = b / gcd and v[Y] = a / gcd, and u[X] and v[X]
 * are no larger, so none needs more words than a and b have. */
#include "nn/nn_public.h"
#include "words/carries.h"

#if !ECC99_VERIFY_ONLY

#define WORDS ECC99_NN_WORDS

enum {
    X,
    Y
};

typedef struct {
    ecc99_nn of[2]; /* indexed by X and Y */
} number_pair;

typedef struct {
    number_pair numbers;
    number_pair *cofactors; /* u and v */
    size_t cofactor_pairs;  /* 2, or 0 if only the gcd is wanted */
    size_t cofactor_len;
} euclid_state;

/* The effect of several steps: each of x and y becomes own times itself, less other times the other
 * number. */
typedef struct {
    ecc99_word own[2], other[2];
} euclid_steps;

/* Subtracts divisor from *rest as often as it fits, and returns how often. It must fit at least
 * once. Most quotients have one or two bits, so shifting is quick, and it needs neither a divide
 * instruction nor the compiler's routine for one. */
static ECC99_INLINE ecc99_word take_multiples_var(ecc99_word *rest, ecc99_word divisor)
{
    ecc99_word quotient = 0, bit = 1;

    for (; divisor <= *rest >> 1; divisor = (ecc99_word)(divisor << 1))
        bit = (ecc99_word)(bit << 1);
    for (; bit != 0; bit >>= 1, divisor >>= 1) {
        if (*rest >= divisor) {
            *rest = (ecc99_word)(*rest - divisor);
            quotient |= bit;
        }
    }
    return quotient;
}

/* Subtracts the other word from word[side] as often as leaves it at least `least`, and records that
 * in steps. Returns 0 if it cannot subtract at all. */
static ECC99_INLINE int step_on_words_var(euclid_steps *steps, ecc99_word word[2], int side,
                                          ecc99_word least)
{
    ecc99_word rest = (ecc99_word)(word[side] - least), times;

    if (word[!side] == 0 || rest < word[!side])
        return 0;
    times = take_multiples_var(&rest, word[!side]);
    word[side] = (ecc99_word)(rest + least);
    steps->own[side] = (ecc99_word)(steps->own[side] + ecc99_mul_low(times, steps->other[!side]));
    steps->other[side] = (ecc99_word)(steps->other[side] + ecc99_mul_low(times, steps->own[!side]));
    return 1;
}

/* The word's worth of bits of a that starts at position. */
static ecc99_word word_at(const ecc99_nn *a, size_t position)
{
    const unsigned half = ECC99_WORD_BITS / 2;

    return (ecc99_word)(ecc99_words_bits(a->word, WORDS, position + half, half) << half |
                        ecc99_words_bits(a->word, WORDS, position, half));
}

/* Finds steps from the leading bits of the two numbers, of which the longer has `bits` bits.
 * Returns 0 if it finds none, as when one number is much shorter or the two are nearly equal.
 *
 * Numbers that fit in a word are exact, and the steps run to the end. Otherwise both words are kept
 * at or above h = 2^(ECC99_WORD_BITS / 2). Each original word is a sum of the two present ones,
 * each multiplied by a factor of the steps, so all four factors stay below h. The bits that were
 * dropped therefore change a result by less than h in its leading word, and it stays positive. */
static int find_steps_var(euclid_steps *steps, const number_pair *numbers, size_t bits)
{
    size_t dropped = bits > ECC99_WORD_BITS ? bits - ECC99_WORD_BITS : 0;
    ecc99_word least_y = dropped != 0 ? (ecc99_word)1 << ECC99_WORD_BITS / 2 : 0;
    ecc99_word least_x = dropped != 0 ? least_y : 1, word[2];
    euclid_steps found = {{1, 1}, {0, 0}};

    word[X] = word_at(&numbers->of[X], dropped);
    word[Y] = word_at(&numbers->of[Y], dropped);
    if (word[X] < least_x || word[Y] < least_y)
        return 0;
    (void)step_on_words_var(&found, word, Y, least_y);
    while (step_on_words_var(&found, word, X, least_x) &&
           step_on_words_var(&found, word, Y, least_y))
        ECC99_FEED_WATCHDOG();
    *steps = found;
    return (found.other[X] | found.other[Y]) != 0;
}

/* Applies steps to a pair whose results fit in len words. The numbers subtract the other member's
 * multiple, and cofactors add it. */
static void apply_steps(number_pair *pair, const euclid_steps *steps, int subtract, size_t len)
{
    ecc99_word own_carry[2] = {0, 0}, other_carry[2] = {0, 0}, carry[2] = {0, 0};

    for (size_t i = 0; i < len; i++) {
        ecc99_word old[2];

        old[X] = pair->of[X].word[i];
        old[Y] = pair->of[Y].word[i];
        for (int side = X; side <= Y; side++) {
            ecc99_word own = ecc99_mul_add(steps->own[side], old[side], 0, &own_carry[side]);
            ecc99_word other = ecc99_mul_add(steps->other[side], old[!side], 0, &other_carry[side]);

            pair->of[side].word[i] = subtract ? ecc99_sub_borrow(own, other, &carry[side])
                                              : ecc99_add_carry(own, other, &carry[side]);
        }
    }
}

/* One step by long division, on numbers of len words that are both positive. */
static void divide_larger_var(euclid_state *s, size_t len)
{
    int side = ecc99_words_less(s->numbers.of[Y].word, s->numbers.of[X].word, len) ? X : Y;
    ecc99_word *larger = s->numbers.of[side].word;
    const ecc99_word *smaller = s->numbers.of[!side].word;
    ecc99_word quotient[WORDS], product[2 * WORDS];
    size_t bits = ecc99_words_bit_length_var(smaller, len), smaller_len = ECC99_WORDS_FOR(bits);

    ecc99_words_divide(quotient, larger, larger, len, smaller, bits);
    ecc99_words_set(larger + smaller_len, 0, len - smaller_len);
    if (side == X && ecc99_words_is_zero(larger, smaller_len)) { /* x must stay positive */
        ecc99_words_copy(larger, smaller, smaller_len);
        ecc99_words_set(product, 1, len);
        ecc99_words_sub(quotient, quotient, product, len);
    }
    for (size_t i = 0; i < s->cofactor_pairs; i++) {
        ecc99_nn *cofactor = s->cofactors[i].of;

        ecc99_words_mul(product, cofactor[!side].word, s->cofactor_len, quotient,
                        ecc99_words_length_var(quotient, len));
        ecc99_words_add(cofactor[side].word, cofactor[side].word, product, s->cofactor_len);
    }
}

/* Runs the algorithm on a positive a. The caller has set the state's cofactors. */
static void run_euclid_var(euclid_state *s, const ecc99_nn *a, const ecc99_nn *b)
{
    size_t len =
        ecc99_nn_operand_words(a, ecc99_words_length_var(b->word, WORDS), ECC99_PUBLIC_INPUT);

    s->numbers.of[X] = *a;
    s->numbers.of[Y] = *b;
    s->cofactor_len = len;
    for (;;) {
        size_t y_bits = ecc99_words_bit_length_var(s->numbers.of[Y].word, len), bits;
        euclid_steps steps;

        if (y_bits == 0)
            return;
        bits = ecc99_words_bit_length_var(s->numbers.of[X].word, len);
        if (bits < y_bits)
            bits = y_bits;
        len = ECC99_WORDS_FOR(bits);

        ECC99_FEED_WATCHDOG();
        if (find_steps_var(&steps, &s->numbers, bits)) {
            apply_steps(&s->numbers, &steps, 1, len);
            for (size_t i = 0; i < s->cofactor_pairs; i++)
                apply_steps(&s->cofactors[i], &steps, 0, s->cofactor_len);
        } else {
            divide_larger_var(s, len);
        }
    }
}

void ecc99_nn_gcd_var(ecc99_nn *gcd, const ecc99_nn *a, const ecc99_nn *b)
{
    euclid_state s;

    s.cofactors = NULL;
    s.cofactor_pairs = 0;
    if (ecc99_words_length_var(a->word, WORDS) != 0)
        run_euclid_var(&s, a, b);
    else
        s.numbers.of[X] = *b;
    *gcd = s.numbers.of[X];
}

static ecc99_status fail_all(ecc99_nn *gcd, ecc99_nn *u, ecc99_nn *v, ecc99_status status)
{
    return ecc99_nn_fail(gcd, ecc99_nn_fail(u, ecc99_nn_fail(v, status)));
}

ecc99_status ecc99_nn_extended_gcd_var(ecc99_nn *gcd, ecc99_nn *u, ecc99_nn *v, const ecc99_nn *a,
                                       const ecc99_nn *b)
{
    number_pair cofactors[2];
    euclid_state s;

    if (ecc99_overlap(gcd, sizeof *gcd, u, sizeof *u) ||
        ecc99_overlap(gcd, sizeof *gcd, v, sizeof *v) || ecc99_overlap(u, sizeof *u, v, sizeof *v))
        return ECC99_ERR_OVERLAP;
    if (gcd == NULL || u == NULL || v == NULL || a == NULL || b == NULL)
        return fail_all(gcd, u, v, ECC99_ERR_ARGUMENT);
    if (ecc99_words_length_var(a->word, WORDS) == 0)
        return fail_all(gcd, u, v, ECC99_ERR_DIVIDE_BY_ZERO);

    ecc99_wipe(cofactors, sizeof cofactors);
    cofactors[0].of[X].word[0] = 1; /* u[X] */
    cofactors[1].of[Y].word[0] = 1; /* v[Y] */
    s.cofactors = cofactors;
    s.cofactor_pairs = ECC99_COUNT(cofactors);
    run_euclid_var(&s, a, b);
    *gcd = s.numbers.of[X];
    *u = cofactors[0].of[X];
    *v = cofactors[1].of[X];
    return ECC99_OK;
}

#endif
