/* A notation for point formulas, so that one text is compiled either for speed or for size. A
 * formula names its operands, gives their addresses in the same order, and then lists field
 * operations, each with its result first:
 *
 *     OPERAND_NAMES(X, Z, T);
 *     const operand operands[] = {&p->x, &p->z, &t};
 *
 *     BEGIN_STEPS
 *     SQUARE(T, Z)     t = z^2
 *     SUB(X, X, T)     x = x - t
 *     END_STEPS
 *
 * The field's modulus must be in scope as f. There may be 16 operands. Each is a field element,
 * except that LOAD(r, number, r_squared) converts a plain number, and also takes f->r_squared.
 *
 * Normally each step is a call of the field interface, and the compiler removes the array. With
 * PROFILE=small each step is a 16-bit instruction in a table, where a call takes about 12 bytes.
 * An extension field keeps the calls, because the instructions work on the prime field only. */

/* clang-format off */
#define OPERAND_NAMES(...) enum { __VA_ARGS__ }
/* clang-format on */

/* An operand's address. It points to const so that a formula's inputs can be operands too, and so
 * the compiler cannot check that a step's result is writable. */
typedef const void *operand;

#if !ECC99_SMALL || FQ_DEGREE > 1

#define ELEMENT(name) ((fq *)operands[name])

#define ADD(r, a, b) fq_add(ELEMENT(r), ELEMENT(a), ELEMENT(b), f);
#define SUB(r, a, b) fq_sub(ELEMENT(r), ELEMENT(a), ELEMENT(b), f);
#define MUL(r, a, b) fq_mul(ELEMENT(r), ELEMENT(a), ELEMENT(b), f);
#define SQUARE(r, a) fq_square(ELEMENT(r), ELEMENT(a), f);
#define CARRY(r) fq_carry(ELEMENT(r));
#define CARRY_IF_CRAMPED(r) fq_carry_if_cramped(ELEMENT(r));
#define LOAD(r, number, r_squared) fq_from_words(ELEMENT(r), operands[number], f);

#define BEGIN_STEPS {
#define END_STEPS }

#else

/* An instruction has four fields of four bits: from the top, the two inputs, the result and the
 * operation. A table ends with a zero. */
enum {
    STEP_MUL = 1,
    STEP_ADD = 2,
    STEP_SUB = 4
};
#define INSTRUCTION(operation, r, a, b)                                                            \
    (uint16_t)((unsigned)(a) << 12 | (unsigned)(b) << 8 | (unsigned)(r) << 4 | (operation)),

#define ADD(r, a, b) INSTRUCTION(STEP_ADD, r, a, b)
#define SUB(r, a, b) INSTRUCTION(STEP_SUB, r, a, b)
#define MUL(r, a, b) INSTRUCTION(STEP_MUL, r, a, b)
#define SQUARE(r, a) MUL(r, a, a)
#define CARRY(r) /* the generic field needs none */
#define CARRY_IF_CRAMPED(r)
#define LOAD(r, number, r_squared) MUL(r, number, r_squared)

/* clang-format off */
#define BEGIN_STEPS { static const uint16_t steps[] = {
#define END_STEPS 0}; run_steps(steps, operands, f); }
/* clang-format on */

/* Branches and addresses depend on the table alone, and so on no secret. */
static ECC99_NOINLINE void run_steps(const uint16_t *steps, const operand *operands,
                                     const ecc99_modulus *f)
{
    for (unsigned step; (step = *steps++) != 0;) {
        ecc99_word *r = (ecc99_word *)operands[step >> 4 & 15];
        const ecc99_word *a = operands[step >> 12], *b = operands[step >> 8 & 15];

        if (step & STEP_MUL)
            ecc99_mont_mul(r, a, b, f);
        else if (step & STEP_ADD)
            ecc99_mod_add(r, a, b, f);
        else
            ecc99_mod_sub(r, a, b, f);
    }
}

#endif
