/* The coordinate field Fq for q = p. Include a field first.
 *
 * The Weierstrass group law, the scalar multiplications and the maps are written over Fq: the type
 * fq and the fq_ functions, each with the contract of the fe_ function of the same name. For a
 * curve's own group Fq is the prime field. For the G2 of a pairing it is usually an extension,
 * which pairing/template/fp2.h or extension.h implements over fe. */

/* The degree of Fq over Fp. */
#define FQ_DEGREE 1

typedef fe fq;

#define fq_from_words fe_from_words
#define fq_to_words fe_to_words
#define fq_set_zero fe_set_zero
#define fq_set_one fe_set_one
#define fq_add fe_add
#define fq_sub fe_sub
#define fq_mul fe_mul
#define fq_square fe_square
#define fq_carry fe_carry
#define fq_carry_if_cramped fe_carry_if_cramped
#define fq_negate_if fe_negate_if
#define fq_move_if fe_move_if
#define fq_gather fe_gather
#define fq_is_zero fe_is_zero
#define fq_is_zero_var fe_is_zero_var
#define fq_equal fe_equal
#define fq_invert fe_invert
#define fq_invert_as fe_invert_as
#define fq_sqrt fe_sqrt
#define fq_sqrt_either fe_sqrt_either
