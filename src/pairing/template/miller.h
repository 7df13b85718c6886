/* The Miller loop of the optimal ate pairing. It computes each line from the G2 point, or reads it
 * from the output of ecc99_g2_lines. Define FAMILY(pairing) first. */
#include "pairing/template/lines.h"

typedef enum {
    STEP_DOUBLE,
    STEP_ADD,
    STEP_SUBTRACT,
    STEP_ADD_PSI,     /* replace q by psi(q), then add it */
    STEP_SUBTRACT_PSI /* replace q by psi(q), then subtract it */
} step;

/* A position in the Miller loop. For each signed digit of the loop count after the first, the loop
 * doubles, and then adds or subtracts q unless the digit is zero. Two families have a tail:
 *
 *     BN      adds psi(q), and subtracts psi^2(q)
 *     KSS18   adds psi(q) three times
 *
 * The usual form of KSS18's tail is f(3, q)^p times the line through u * q and psi(3q). The three
 * chords have the same divisor, up to vertical lines. */
typedef struct {
    size_t digit;
    int doubled;
} schedule;

#define TAIL_STEPS(pairing)                                                                        \
    (FAMILY(pairing) == ECC99_BN ? 2 : FAMILY(pairing) == ECC99_KSS18 ? 3 : 0)

/* Sets *next and returns 1, or returns 0 at the end. */
static int next_step(step *next, schedule *at, const ecc99_pairing *pairing)
{
    const ecc99_digits *loop = &pairing->loop;

    if (at->doubled && loop->digit[at->digit] != 0) {
        *next = loop->digit[at->digit] > 0 ? STEP_ADD : STEP_SUBTRACT;
        at->doubled = 0;
        return 1;
    }
    at->doubled = ++at->digit < loop->count;
    if (at->doubled)
        *next = STEP_DOUBLE;
    else if (at->digit == loop->count)
        *next = STEP_ADD_PSI;
    else
        *next = FAMILY(pairing) == ECC99_BN ? STEP_SUBTRACT_PSI : STEP_ADD;
    return at->digit < loop->count + TAIL_STEPS(pairing);
}

static void walk_start(walk *t, const ecc99_g2_affine *q, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);

    fq_from_words(&t->qx, q->x, f);
    fq_from_words(&t->qy, q->y, f);
    t->x = t->qx;
    t->y = t->qy;
    fq_set_one(&t->z, f);
    if (pairing->loop.digit[0] < 0)
        fq_negate(&t->y, f);
}

static void load_three_b(fq *r, const ecc99_pairing *pairing)
{
    fq b;

    fq_from_words(&b, pairing->twist.b, FIELD_OF(pairing));
    fq_add(r, &b, &b, FIELD_OF(pairing));
    fq_add(r, r, &b, FIELD_OF(pairing));
}

/* Performs one step on the running point t, and sets l to that step's line. */
static void walk_on(line *l, walk *t, step next, const fq *three_b, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    ecc99_mask subtract =
        next == STEP_SUBTRACT || next == STEP_SUBTRACT_PSI ? ecc99_mask_not(0) : 0;

    if (next == STEP_DOUBLE) {
        tangent_step(l, t, three_b, f);
        return;
    }
    if (TAIL_STEPS(pairing) != 0 && next >= STEP_ADD_PSI)
        psi_affine(&t->qx, &t->qy, pairing);
    fq_negate_if(&t->qy, subtract, f);
    chord_step(l, t, f);
    fq_negate_if(&t->qy, subtract, f);
}

static void op_write_lines(uint8_t *lines, const ecc99_g2_affine *q, const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    schedule at = {0, 0};
    struct {
        walk t;
        line l;
        fq three_b;
    } s;
    step next;

    load_three_b(&s.three_b, pairing);
    walk_start(&s.t, q, pairing);
    while (next_step(&next, &at, pairing)) {
        walk_on(&s.l, &s.t, next, &s.three_b, pairing);
        lines = write_line(lines, &s.l, f);
    }
    ecc99_wipe(&s, sizeof s);
}

static ECC99_NOINLINE void miller_loop(fq6 *r, const ecc99_miller_term *terms, size_t count,
                                       const ecc99_pairing *pairing)
{
    const ecc99_modulus *f = FIELD_OF(pairing);
    const uint8_t *lines[ECC99_MILLER_TERMS];
    schedule at = {0, 0};
    struct {
        walk t[ECC99_MILLER_TERMS];
        fe px[ECC99_MILLER_TERMS], py[ECC99_MILLER_TERMS];
        line l;
        fq three_b;
    } s;
    step next;

    load_three_b(&s.three_b, pairing);
    for (size_t i = 0; i < count; i++) {
        fe_from_words(&s.px[i], terms[i].p.x, f);
        fe_from_words(&s.py[i], terms[i].p.y, f);
        lines[i] = terms[i].lines;
        if (lines[i] == NULL)
            walk_start(&s.t[i], &terms[i].q, pairing);
    }
    fq6_set_one(r, f);
    while (next_step(&next, &at, pairing)) {
        if (next == STEP_DOUBLE && at.digit > 1)
            fq6_square(r, pairing);
        for (size_t i = 0; i < count; i++) {
            if (lines[i] != NULL)
                lines[i] = read_line(&s.l, lines[i], f);
            else
                walk_on(&s.l, &s.t[i], next, &s.three_b, pairing);
            fq_scale(&s.l.by_x, &s.l.by_x, &s.px[i], f);
            fq_scale(&s.l.by_y, &s.l.by_y, &s.py[i], f);
            mul_by_line(r, &s.l, pairing);
        }
    }
    ecc99_wipe(&s, sizeof s);
}
