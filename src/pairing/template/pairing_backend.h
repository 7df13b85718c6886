/* Assembles the back end of a pairing with a sextic twist. Its embedding degree is k = 6 *
 * FQ_DEGREE, and GT lies in the tower Fq, Fq3, Fq6. Include a field and then the twist's field Fq
 * (fp2.h or extension.h) first, and define:
 *
 *     PAIRING(name)        makes the exported names
 *     FAMILY(pairing)      the ecc99_pairing_family
 *     M_TWIST(pairing)     whether the twist is M-type
 *     COMPRESSES(pairing)  whether powers by u are worth compressed squarings
 *     MAP_KIND(map)        the ecc99_map_kind
 *
 * A tuned back end defines the last four as constants, so that the other cases compile to
 * nothing. */
#include "pairing/template/fq3.h"

#include "pairing/template/fq6.h"

#include "pairing/template/compressed_power.h"
#include "pairing/template/final_exponentiation.h"
#include "pairing/template/miller.h"

#include "pairing/template/gt.h"

const ecc99_pair_ops PAIRING(pair_ops) = {op_miller, op_final_exponentiation};
const ecc99_gt_ops PAIRING(gt_ops) = {op_gt_mul, op_gt_pow, op_is_cyclotomic, op_write_lines};

#define SHAPE(curve) ECC99_A_ZERO
#include "pairing/template/g2_law.h"

/* On a KSS18 curve the test by psi can pass points outside G2, so there the subgroup test and the
 * map multiply by n and by the cofactor. */
#if FQ_DEGREE != 3
#include "pairing/template/g2_psi.h"
#endif

#include "curves/template/backend.h"
#include "curves/template/map_weierstrass.h"
