/* A line of a Miller loop, and the bytes in which ecc99_g2_lines stores it. */

/* The line by_y * y + by_x * x + constant = 0 on the twist. In lines.h the members' magnitudes are
 * [2], [3] and [1]. */
typedef struct {
    fq by_y, by_x, constant;
} line;

/* The words of an element of Fq as plain numbers. */
#define PLAIN_FQ_WORDS (FQ_DEGREE * ECC99_PADDED_WORDS(FE_WORDS * ECC99_WORD_BITS))

/* Reads an element from big-endian numbers, and returns the address after them. */
static const uint8_t *read_element(fq *r, const uint8_t *bytes, const ecc99_modulus *f)
{
    ecc99_word plain[PLAIN_FQ_WORDS];

    for (size_t i = 0; i < FQ_DEGREE; i++, bytes += ecc99_modulus_size(f))
        ecc99_words_from_bytes(plain + i * ecc99_padded_words(f), f->words, bytes,
                               ecc99_modulus_size(f));
    fq_from_words(r, plain, f);
    return bytes;
}

/* Reads one stored line, and returns the address of the next. Stored lines are scaled so that by_y
 * is 1, and so hold only by_x and the constant. */
static const uint8_t *read_line(line *l, const uint8_t *bytes, const ecc99_modulus *f)
{
    fq_set_one(&l->by_y, f);
    return read_element(&l->constant, read_element(&l->by_x, bytes, f), f);
}

static uint8_t *write_quotient(uint8_t *bytes, fq *a, const fq *inverse, const ecc99_modulus *f)
{
    ecc99_word plain[PLAIN_FQ_WORDS];

    fq_mul(a, a, inverse, f);
    fq_to_words(plain, a, f);
    for (size_t i = 0; i < FQ_DEGREE; i++, bytes += ecc99_modulus_size(f))
        ecc99_mod_encode(bytes, plain + i * ecc99_padded_words(f), f);
    ecc99_wipe(plain, sizeof plain);
    return bytes;
}

/* Writes the line as read_line reads it, and returns the address after it. l is destroyed. */
static ECC99_INLINE uint8_t *write_line(uint8_t *bytes, line *l, const ecc99_modulus *f)
{
    fq_invert(&l->by_y, &l->by_y, f);
    bytes = write_quotient(bytes, &l->by_x, &l->by_y, f);
    return write_quotient(bytes, &l->constant, &l->by_y, f);
}
