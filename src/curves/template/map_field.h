/* Helpers that every map to a curve uses (RFC 9380). An element of Fq has FQ_DEGREE
 * components in Fp. */
#include "curves/map.h"

/* The words that hold an element as plain numbers, with each component padded to 64 bits. */
#define PLAIN_WORDS (FQ_DEGREE * (FE_WORDS + 64 / ECC99_WORD_BITS))

static const ecc99_word *constant_words(const ecc99_map *map, size_t index, const ecc99_modulus *f)
{
    return map->constants + index * FQ_DEGREE * ecc99_padded_words(f);
}

static void load_constant(fq *r, const ecc99_map *map, size_t index, const ecc99_modulus *f)
{
    fq_from_words(r, constant_words(map, index, f), f);
}

/* Sets r to u[index] of hash_to_field (RFC 9380 section 5.2), given the uniform bytes. */
static void load_uniform(fq *r, const uint8_t *uniform, size_t index, const ecc99_map *map,
                         const ecc99_modulus *f)
{
    ecc99_word plain[PLAIN_WORDS];

    for (size_t i = 0; i < FQ_DEGREE; i++)
        ecc99_mod_reduce(plain + i * ecc99_padded_words(f),
                         uniform + (index * FQ_DEGREE + i) * map->element_size, map->element_size,
                         f);
    fq_from_words(r, plain, f);
    ecc99_wipe(plain, sizeof plain);
}

/* sgn0 of RFC 9380 section 4.1, as a mask: whether the first non-zero component is odd. */
static ecc99_mask sgn0(const fq *a, const ecc99_modulus *f)
{
    ecc99_word plain[PLAIN_WORDS], sign = 0;

    fq_to_words(plain, a, f);
    for (size_t i = FQ_DEGREE; i-- != 0;) {
        const ecc99_word *part = plain + i * ecc99_padded_words(f);

        sign = ecc99_select(ecc99_words_is_zero(part, f->words), sign, part[0] & 1u);
    }
    ecc99_wipe(plain, sizeof plain);
    return ecc99_mask_from_bit(sign);
}
