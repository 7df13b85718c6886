/* Multiplication by a secret scalar, in constant time.
 *
 * An odd k below 2^length is a sum of +-2^i over all i < length: the digit at i is +1 if bit i + 1
 * of k is set and -1 if not, and the top digit is +1. An even k is replaced by -(n - k), as n - k
 * is odd. No digit is zero, so every group of digits selects a table entry or its negative, and
 * every step does the same work. */
#include "curves/scalar_split.h"

static inline void make_odd(ecc99_signed_odd *r, const ecc99_scalar *k, const ecc99_modulus *n)
{
    r->negated = (k->word[0] & 1u) ^ 1u;
    ecc99_words_sub(r->odd, n->value, k->word, n->words);
    ecc99_words_move_if(r->odd, k->word, ecc99_mask_from_bit(r->negated ^ 1u), n->words);
}

/* r = table[index], where r is not in the table. Every entry is read, so that memory accesses do
 * not reveal the index. */
static void select_entry(entry *restrict r, const entry *restrict table, size_t count,
                         ecc99_word index, const ecc99_modulus *f)
{
#define CLEAR(member) fq_set_zero(&r->member, f);
#define GATHER(member) fq_gather(&r->member, &table[i].member, here, f);
#define SCAN(steps)                                                                                \
    for (size_t i = 0; i < count; i++) {                                                           \
        ecc99_mask here = ecc99_mask_if_zero((ecc99_word)(index ^ i));                             \
        steps                                                                                      \
    }
#define SCAN_ONE(member) CLEAR(member) SCAN(GATHER(member))
#if ECC99_MULTIPLY_ACCUMULATE /* the registers hold one coordinate, but not a whole entry */
    ENTRY_EACH(SCAN_ONE)
#else
    ENTRY_EACH(CLEAR)
    SCAN(ENTRY_EACH(GATHER))
#endif
#undef CLEAR
#undef GATHER
#undef SCAN
#undef SCAN_ONE
}

/* Reads the digits of k at first, first + spacing, ...: the teeth of a comb or, with a spacing of
 * 1, a window. Returns the index of the table entry for their sum, and sets *minus if that entry
 * must be negated. A table holds only the 2^(teeth - 1) sums whose top digit is +1, and bit t of
 * the index is set if digit t is +1. */
static ECC99_INLINE ecc99_word read_teeth(ecc99_mask *minus, const ecc99_signed_odd *k,
                                          size_t length, size_t first, size_t spacing,
                                          unsigned teeth, const ecc99_curve *curve)
{
    ecc99_word index = 0, plus = 0;

    for (unsigned t = 0; t < teeth; t++) {
        size_t bit = first + t * spacing + 1;

        plus = bit == length ? 1u : ecc99_words_bits(k->odd, curve->n.words, bit, 1);
        index |= (ecc99_word)(plus << t);
    }
    *minus = ecc99_mask_from_bit(plus ^ 1u ^ k->negated);
    return (ecc99_word)((index ^ ecc99_mask_from_bit(plus ^ 1u)) & ((1u << (teeth - 1)) - 1));
}

static void look_up(entry *r, const entry *table, const ecc99_signed_odd *k, size_t length,
                    size_t first, size_t spacing, unsigned teeth, const ecc99_curve *curve)
{
    ecc99_mask minus;
    ecc99_word index = read_teeth(&minus, k, length, first, spacing, teeth, curve);

    select_entry(r, table, (size_t)1 << (teeth - 1), index, &curve->p);
    entry_negate_if(r, minus, &curve->p);
}

/* Sets sum to the first entry and, if blind is given, randomises its projective coordinates. */
static void start_sum(point *sum, const entry *first, const ecc99_word *blind,
                      const ecc99_modulus *f)
{
    point_from_entry(sum, first, f);
    if (ECC99_BLINDING && blind != NULL) {
        fq factor;

        fq_from_words(&factor, blind, f);
        point_randomise(sum, &factor, f);
        ecc99_wipe(&factor, sizeof factor);
    }
}

/* sum = k * table[0] by fixed windows, where table holds the odd multiples below 2^window.
 *
 * Adding window i joins 2^window * k(i + 1) and a digit d into k(i) = (k >> (window * i)) | 1. The
 * two are equal or opposite points only if k(i) or k(i) - 2d, both odd, is a multiple of n. For i >
 * 0 both are below n / 2^window + 2^(window + 1) + 1, which is below n for every order above 2^7.
 * So only the last addition must be complete.
 *
 * A split scalar has two halves, which share their doublings. An addition then has equal or
 * opposite operands only if the two partial scalars, of which one is odd, form a point of the
 * lattice. The code generator checks that, before the last window, the partial scalars are too
 * small to form one. */
static void mul_windows(point *sum, const ecc99_scalar *k, const entry *table, unsigned window,
                        const ecc99_word *blind, const ecc99_curve *curve)
{
    struct {
        ecc99_signed_odd part[SCALAR_PARTS];
        entry addend;
    } s;
    size_t length = 0, position;

#ifdef SPLIT_BITS
    ecc99_scalar_split(s.part, k, &lattice, &curve->n);
#else
    make_odd(s.part, k, &curve->n);
#endif
    while (length < PART_BITS(curve))
        length += window;

    for (position = length; position != 0;) {
        int first = position == length;

        position -= window;
        if (!first)
            point_double(sum, window, curve);
        for (size_t i = 0; i < SCALAR_PARTS; i++) {
            look_up(&s.addend, table, &s.part[i], length, position, 1, window, curve);
            apply_endomorphism(&s.addend, i, &curve->p);
            if (first && i == 0)
                start_sum(sum, &s.addend, blind, &curve->p);
            else if (position != 0)
                /* NOLINTNEXTLINE(bugprone-branch-clone): an Edwards curve has one addition */
                point_add_distinct(sum, &s.addend, curve);
            else
                point_add_complete(sum, &s.addend, curve);
        }
    }
    ecc99_wipe(&s, sizeof s);
}

#ifdef COMB_OF
/* As look_up, for one block of a comb. */
static ECC99_INLINE void look_up_in_comb(entry *r, const ecc99_base_comb *comb, size_t block,
                                         const ecc99_signed_odd *k, size_t offset,
                                         const ecc99_curve *curve)
{
    size_t span = (size_t)comb->teeth * comb->spacing, length = span * comb->blocks;
    size_t first = block * span + offset, entries = (size_t)1 << (comb->teeth - 1);
#ifdef COMB_IS_PACKED
    const ecc99_modulus *f = &curve->p;
    size_t stride = ecc99_padded_words(f);
    const ecc99_word *x = (const ecc99_word *)comb->table + block * entries * 2 * stride;
    ecc99_mask minus;
    ecc99_word index = read_teeth(&minus, k, length, first, comb->spacing, comb->teeth, curve);

    fq_set_zero(&r->x, f);
    fq_set_zero(&r->y, f);
    for (size_t i = 0; i < entries; i++, x += 2 * stride) {
        ecc99_mask here = ecc99_mask_if_zero((ecc99_word)(index ^ i));

        ecc99_words_move_if(r->x.word, x, here, f->words);
        ecc99_words_move_if(r->y.word, x + stride, here, f->words);
    }
    entry_negate_if(r, minus, f);
#else
    look_up(r, (const entry *)comb->table + block * entries, k, length, first, comb->spacing,
            comb->teeth, curve);
#endif
}

/* sum = k * G, by the signed multi-comb of Hamburg, "Fast and compact elliptic-curve cryptography"
 * (ePrint 2012/309), section 3.3. Block b of the table holds the signed sums over the bit positions
 * (b * teeth + t) * spacing, for all teeth t. Each round adds one entry from every block, and a
 * doubling separates the rounds.
 *
 * An addition has equal or opposite operands only if a multiple of n is a sum of +-2^i over the
 * positions read so far. The code generator tries every multiple at every step, and finds that this
 * can happen only in the last comb->complete_steps additions. */
static void mul_comb(point *sum, const ecc99_scalar *k, const ecc99_word *blind,
                     const ecc99_curve *curve)
{
    const ecc99_base_comb *comb = COMB_OF(curve);
    struct {
        ecc99_signed_odd k;
        entry addend;
    } s;
    size_t steps = (size_t)comb->blocks * comb->spacing, left = steps;

    make_odd(&s.k, k, &curve->n);
    for (size_t offset = comb->spacing; offset-- != 0;) {
        for (size_t block = 0; block < comb->blocks; block++, left--) {
            look_up_in_comb(&s.addend, comb, block, &s.k, offset, curve);
            if (left == steps)
                start_sum(sum, &s.addend, blind, &curve->p);
            else if (left > comb->complete_steps)
                point_add_distinct(sum, &s.addend, curve);
            else
                point_add_complete(sum, &s.addend, curve);
        }
        if (offset != 0)
            point_double(sum, 1, curve);
    }
    ecc99_wipe(&s, sizeof s);
}
#endif
