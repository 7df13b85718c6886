/* The public API of <ecc99/fp.h>: arithmetic modulo a prime that is chosen at run time. */
#include "nn/nn_public.h"
#include "words/fault_checks.h"

#define FE_WORDS ECC99_NN_WORDS
#include "fp/template/generic.h"

#include <ecc99/fp.h>

#if !ECC99_VERIFY_ONLY

/* Ends the search for a quadratic non-residue. The least non-residue of a prime is far smaller; the
 * limit matters only if a composite number has passed the primality test. */
#define MAX_NON_RESIDUE 0xffffu

const uint8_t ECC99_CONFIG_TAG(fp) = 0;

/* Fills m with pointers into field, and returns m. An ecc99_field stores no pointers itself, so
 * that programs can copy it. */
static const ecc99_modulus *view(ecc99_modulus *m, const ecc99_field *field)
{
    m->value = field->prime.word;
    m->r_squared = field->r_squared.word;
    m->inverse = field->inverse;
    m->bits = field->bits;
    m->words = (uint16_t)ECC99_WORDS_FOR(field->bits);
    return m;
}

static int is_one(const ecc99_word *a, const ecc99_modulus *m)
{
    fe one;

    fe_set_one(&one, m);
    return ecc99_words_equal(a, one.word, m->words) != 0;
}

/* r = small^(p >> shift) */
static void power_of_small(fe *r, unsigned small, size_t shift, const ecc99_modulus *m)
{
    ecc99_words_set(r->word, (ecc99_word)small, m->words);
    fe_from_words(r, r->word, m);
    fe_pow_shifted_prime(r, r, shift, m);
}

/* One round of the Miller-Rabin test, for a base below p. With p - 1 = 2^s * q and q odd, base^q
 * must be 1, or reach -1 in fewer than s squarings. */
static int passes_strong_test(unsigned base, const ecc99_modulus *m)
{
    size_t s = fe_two_adicity(m);
    fe power, minus_one;

    power_of_small(&power, base, s, m);
    if (is_one(power.word, m))
        return 1;
    fe_set_one(&minus_one, m);
    fe_negate_if(&minus_one, ecc99_mask_not(0), m);
    for (; s != 0 && !ecc99_words_equal(power.word, minus_one.word, m->words); s--)
        fe_square(&power, &power, m);
    return s != 0;
}

/* Finds an element of order 2^s, where p - 1 = 2^s * q, as Tonelli-Shanks needs. z^q has that order
 * for any non-square z, and by Euler's criterion z is a square if z^((p - 1) / 2) = 1. */
static void find_root_of_unity(ecc99_word *root, const ecc99_modulus *m)
{
    unsigned z = 1;
    fe power;

    do
        power_of_small(&power, ++z, 1, m);
    while (is_one(power.word, m) && z < MAX_NON_RESIDUE);
    power_of_small(&power, z, fe_two_adicity(m), m);
    fe_to_words(root, &power, m);
}

ecc99_status ecc99_field_init(ecc99_field *field, const ecc99_nn *prime)
{
    ecc99_modulus m;

    if (field == NULL || prime == NULL)
        return ecc99_fail(field, sizeof *field, ECC99_ERR_ARGUMENT);
    if (prime->word[0] % 2 == 0 || ecc99_nn_bit_length(prime) == 1)
        return ecc99_fail(field, sizeof *field, ECC99_ERR_NOT_PRIME);

    ecc99_move(&field->prime, prime, sizeof *prime);
    prime = &field->prime; /* the caller's prime may have been inside *field */

    /* Every element records this mark to show which field it belongs to. The mark is never zero, so
     * a zeroed element belongs to no field. It is a checksum of the prime rather than an address,
     * so a copy of the field accepts the same elements. */
    field->mark = ecc99_checksum(0, prime, sizeof *prime) | 1u;
    field->bits = (uint16_t)ecc99_nn_bit_length(prime);
    field->inverse = (ecc99_word)(0u - ecc99_word_inverse(prime->word[0]));
    view(&m, field);
    ecc99_nn_set(&field->r_squared, 1);
    for (uint32_t i = 0; i < (uint32_t)m.words * 2 * ECC99_WORD_BITS; i++) {
        ECC99_FEED_WATCHDOG();
        ecc99_mod_add(field->r_squared.word, m.r_squared, m.r_squared, &m);
    }

    /* Base 2 alone would accept the composites 2^257 - 1 and 2^256 + 1. The only odd modulus of two
     * bits is 3, which is prime and too small for base 3. */
    if (m.bits > 2 && !(passes_strong_test(2, &m) && passes_strong_test(3, &m)))
        return ecc99_fail(field, sizeof *field, ECC99_ERR_NOT_PRIME);

    ecc99_nn_set(&field->root_of_unity, 0);
    if (fe_two_adicity(&m) > 1)
        find_root_of_unity(field->root_of_unity.word, &m);
    return ECC99_OK;
}

/* Branching on a mark is safe: marks depend on the prime and on earlier statuses, which are public,
 * and never on an element's value. */
static int belongs(const ecc99_fp *a, const ecc99_field *field)
{
    return field->mark != 0 && a->mark == field->mark;
}

/* Ends a public call: copies value to r, or zeroes r if status is a failure, and wipes value. Each
 * call computes into a local value and writes r only here, so r may overlap any input. */
static ecc99_status finish(ecc99_fp *r, fe *value, const ecc99_field *field, ecc99_status status)
{
    uint32_t mark = field->mark;
    size_t words = ECC99_WORDS_FOR((size_t)field->bits);

    ecc99_wipe(r, sizeof *r);
    if (status == ECC99_OK) {
        ecc99_words_copy(r->word, value->word, words);
        r->mark = mark;
    }
    ecc99_wipe(value, sizeof *value);
    return status;
}

/* ECC99_ERR_NO_VALUE unless both are elements of the field. */
static ecc99_status check_operands(const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field)
{
    return belongs(a, field) && belongs(b, field) ? ECC99_OK : ECC99_ERR_NO_VALUE;
}

ecc99_status ecc99_fp_from_nn(ecc99_fp *r, const ecc99_nn *a, const ecc99_field *field)
{
    ecc99_modulus m;
    fe value;

    if (r == NULL || a == NULL || field == NULL)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_ARGUMENT);
    if (field->mark == 0)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_NO_VALUE);
    /* The returned status makes it public whether a is in range. */
    if (!ecc99_reveal(ecc99_words_less(a->word, field->prime.word, FE_WORDS)))
        return ecc99_fail(r, sizeof *r, ECC99_ERR_RANGE);
    ecc99_mont_enter(value.word, a->word, view(&m, field));
    return finish(r, &value, field, ECC99_OK);
}

ecc99_status ecc99_fp_set_word(ecc99_fp *r, uint64_t value, const ecc99_field *field)
{
    ecc99_nn number;
    ecc99_status status;

    ecc99_nn_set_word(&number, value);
    status = ecc99_fp_from_nn(r, &number, field);
    ecc99_wipe(&number, sizeof number);
    return status;
}

void ecc99_fp_to_nn(ecc99_nn *r, const ecc99_fp *a, const ecc99_field *field)
{
    ecc99_modulus m;
    ecc99_nn value;

    ecc99_nn_set(&value, 0);
    if (belongs(a, field))
        ecc99_mont_leave(value.word, a->word, view(&m, field));
    else
        for (size_t i = 0; i < FE_WORDS; i++)
            value.word[i] = ecc99_mask_not(0);
    *r = value;
    ecc99_wipe(&value, sizeof value);
}

int ecc99_fp_equal(const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field)
{
    if (check_operands(a, b, field) != ECC99_OK)
        return 0;
    return (int)(ecc99_words_equal(a->word, b->word, FE_WORDS) & 1u);
}

int ecc99_fp_is_zero(const ecc99_fp *a, const ecc99_field *field)
{
    if (!belongs(a, field))
        return 0;
    return (int)(ecc99_words_is_zero(a->word, FE_WORDS) & 1u);
}

typedef void binary_operation(ecc99_word *r, const ecc99_word *a, const ecc99_word *b,
                              const ecc99_modulus *m);

static void apply(binary_operation *operation, ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b,
                  const ecc99_field *field)
{
    ecc99_status status = check_operands(a, b, field);
    ecc99_modulus m;
    fe value;

    if (status == ECC99_OK)
        operation(value.word, a->word, b->word, view(&m, field));
    (void)finish(r, &value, field, status);
}

void ecc99_fp_add(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field)
{
    apply(ecc99_mod_add, r, a, b, field);
}

void ecc99_fp_sub(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field)
{
    apply(ecc99_mod_sub, r, a, b, field);
}

void ecc99_fp_negate(ecc99_fp *r, const ecc99_fp *a, const ecc99_field *field)
{
    ecc99_fp zero;

    ecc99_wipe(&zero, sizeof zero);
    zero.mark = field->mark;
    ecc99_fp_sub(r, &zero, a, field);
}

void ecc99_fp_mul(ecc99_fp *r, const ecc99_fp *a, const ecc99_fp *b, const ecc99_field *field)
{
    apply(ecc99_mont_mul, r, a, b, field);
}

void ecc99_fp_pow(ecc99_fp *r, const ecc99_fp *a, const ecc99_nn *exponent,
                  const ecc99_field *field)
{
    ecc99_status status = check_operands(a, a, field);
    ecc99_modulus m;
    fe power;

    if (status == ECC99_OK)
        ecc99_mont_pow(power.word, a->word, exponent->word,
                       ecc99_nn_exponent_bits(exponent, field->bits), view(&m, field));
    (void)finish(r, &power, field, status);
}

ecc99_status ecc99_fp_invert(ecc99_fp *r, const ecc99_fp *a, const ecc99_field *field)
{
    ecc99_limb work[ECC99_INVERT_LIMBS(ECC99_NN_BITS)];
    ecc99_modulus m;
    fe value;

    if (r == NULL || a == NULL || field == NULL)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_ARGUMENT);
    if (!belongs(a, field))
        return ecc99_fail(r, sizeof *r, ECC99_ERR_NO_VALUE);
    ecc99_mont_leave(value.word, a->word, view(&m, field));
    /* The returned status makes it public whether a is zero. */
    if (!ecc99_reveal(ecc99_words_invert(value.word, value.word, m.value, m.bits, work)))
        return finish(r, &value, field, ECC99_ERR_NOT_INVERTIBLE);
    ecc99_mont_enter(value.word, value.word, &m);
    return finish(r, &value, field, ECC99_OK);
}

ecc99_status ecc99_fp_sqrt(ecc99_fp *r, const ecc99_fp *a, const ecc99_field *field)
{
    ecc99_word plain[FE_WORDS];
    ecc99_modulus m;
    ecc99_mask is_square;
    fe root;

    if (r == NULL || a == NULL || field == NULL)
        return ecc99_fail(r, sizeof *r, ECC99_ERR_ARGUMENT);
    if (!belongs(a, field))
        return ecc99_fail(r, sizeof *r, ECC99_ERR_NO_VALUE);
    ecc99_words_copy(root.word, a->word, view(&m, field)->words);
    is_square = fe_sqrt(&root, &root, field->root_of_unity.word, &m);
    fe_to_words(plain, &root, &m);
    fe_negate_if(&root, ecc99_mask_from_bit(plain[0] & 1u), &m);
    ecc99_wipe(plain, sizeof plain);
    /* The returned status makes it public whether a is a square. */
    return finish(r, &root, field, ecc99_reveal(is_square) ? ECC99_OK : ECC99_ERR_NOT_SQUARE);
}

#endif
