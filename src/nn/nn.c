/* The public natural numbers: conversion, bits, sums and differences. */
#include "nn/nn_public.h"

#define WORDS ECC99_NN_WORDS
#define BYTES ((size_t)ECC99_NN_BITS / 8)

const uint8_t ECC99_CONFIG_TAG(nn) = 0;

void ecc99_nn_set(ecc99_nn *r, uint32_t value)
{
    ecc99_words_set(r->word, (ecc99_word)value, WORDS);
#if ECC99_WORD_BITS == 16
    r->word[1] = (ecc99_word)(value >> 16);
#endif
}

ecc99_status ecc99_nn_import(ecc99_nn *r, const uint8_t *bytes, size_t len)
{
    ecc99_word excess = 0;
    ecc99_nn value; /* r may overlap bytes */

    if (r == NULL || (bytes == NULL && len != 0))
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    for (; len > BYTES; len--)
        excess |= *bytes++;
    ecc99_words_from_bytes(value.word, WORDS, bytes, len);
    *r = value;
    ecc99_wipe(&value, sizeof value);
    return ecc99_nn_unless_overflow(r, ecc99_mask_if_zero(excess));
}

ecc99_status ecc99_nn_export(uint8_t *bytes, size_t len, const ecc99_nn *a)
{
    size_t used = len < BYTES ? len : BYTES;
    ecc99_word excess = 0;
    ecc99_nn value; /* bytes may overlap a */

    if (bytes == NULL || a == NULL)
        return ecc99_fail(bytes, len, ECC99_ERR_ARGUMENT);
    for (size_t i = used; i < BYTES; i++)
        excess |= ecc99_words_bits(a->word, WORDS, 8 * i, 8);
    if (!ecc99_reveal(ecc99_mask_if_zero(excess))) /* the returned status makes this public */
        return ecc99_fail(bytes, len, ECC99_ERR_BUFFER);
    value = *a;
    ecc99_wipe(bytes, len);
    ecc99_words_to_bytes(bytes + (len - used), used, value.word);
    ecc99_wipe(&value, sizeof value);
    return ECC99_OK;
}

int ecc99_nn_compare(const ecc99_nn *a, const ecc99_nn *b)
{
    return (int)(ecc99_words_less(b->word, a->word, WORDS) & 1u) -
           (int)(ecc99_words_less(a->word, b->word, WORDS) & 1u);
}

int ecc99_nn_is_zero(const ecc99_nn *a)
{
    return (int)(ecc99_words_is_zero(a->word, WORDS) & 1u);
}

size_t ecc99_nn_bit_length(const ecc99_nn *a)
{
    return ecc99_words_bit_length(a->word, WORDS);
}

int ecc99_nn_get_bit(const ecc99_nn *a, size_t position)
{
    return (int)ecc99_words_bits(a->word, WORDS, position, 1);
}

/* An int may be wider than a word, so its bytes are compared. */
static ECC99_INLINE ecc99_mask mask_if_false(const int *truth)
{
    static const int zero = 0;

    return ecc99_mask_from_bit((ecc99_word)ecc99_equal(truth, &zero, sizeof zero));
}

void ecc99_nn_select(ecc99_nn *r, int condition, const ecc99_nn *a, const ecc99_nn *b)
{
    ecc99_mask take_b = mask_if_false(&condition);

    for (size_t i = 0; i < WORDS; i++)
        r->word[i] = ecc99_select(take_b, b->word[i], a->word[i]);
}

ecc99_status ecc99_nn_set_bit(ecc99_nn *r, size_t position, int value)
{
    ecc99_word bit = (ecc99_word)((ecc99_word)1 << (position % ECC99_WORD_BITS));
    ecc99_mask clear = mask_if_false(&value);
    ecc99_word *word;

    if (r == NULL)
        return ECC99_ERR_ARGUMENT;
    if (position >= ECC99_NN_BITS)
        return ecc99_nn_fail(r, ECC99_ERR_OVERFLOW);
    word = &r->word[position / ECC99_WORD_BITS];
    *word = ecc99_select(bit, ecc99_mask_not(clear), *word);
    return ECC99_OK;
}

void ecc99_nn_and(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b)
{
    for (size_t i = 0; i < WORDS; i++)
        r->word[i] = a->word[i] & b->word[i];
}

void ecc99_nn_or(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b)
{
    for (size_t i = 0; i < WORDS; i++)
        r->word[i] = a->word[i] | b->word[i];
}

void ecc99_nn_xor(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b)
{
    for (size_t i = 0; i < WORDS; i++)
        r->word[i] = a->word[i] ^ b->word[i];
}

void ecc99_nn_shift_right(ecc99_nn *r, const ecc99_nn *a, size_t count)
{
    ecc99_words_shift_right(r->word, a->word, count, WORDS);
}

ecc99_status ecc99_nn_shift_left(ecc99_nn *r, const ecc99_nn *a, size_t count)
{
    ecc99_word room = count < ECC99_NN_BITS ? (ecc99_word)(ECC99_NN_BITS - count) : 0, length;

    if (r == NULL || a == NULL)
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    length = (ecc99_word)ecc99_nn_bit_length(a);
    ecc99_words_shift_left(r->word, a->word, count, WORDS);
    return ecc99_nn_unless_overflow(r, ecc99_mask_not(ecc99_words_less(&room, &length, 1)));
}

ecc99_status ecc99_nn_add(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b)
{
    if (r == NULL || a == NULL || b == NULL)
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    return ecc99_nn_unless_overflow(
        r, ecc99_mask_if_zero(ecc99_words_add(r->word, a->word, b->word, WORDS)));
}

ecc99_status ecc99_nn_sub(ecc99_nn *r, const ecc99_nn *a, const ecc99_nn *b)
{
    if (r == NULL || a == NULL || b == NULL)
        return ecc99_nn_fail(r, ECC99_ERR_ARGUMENT);
    return ecc99_nn_unless_overflow(
        r, ecc99_mask_if_zero(ecc99_words_sub(r->word, a->word, b->word, WORDS)));
}
