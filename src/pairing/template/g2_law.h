/* The group law of G2: the Weierstrass template, bound to a pairing's twist as
 * curves/template/own_group.h binds it to the curve itself. Include the twist's field Fq first, and
 * define PAIRING(name) and what weierstrass.h needs. Every curve that the functions take is the
 * twist member of a pairing object. */

#define ON_TWIST

typedef ecc99_g2_affine plain_affine;
typedef ecc99_g2 plain_point;
typedef ecc99_g2_public_ops public_ops_table;
typedef ecc99_g2_secret_ops secret_ops_table;
typedef ecc99_g2_group_ops group_ops_table;

#define BACKEND(name) PAIRING(g2_##name)
#include "curves/template/weierstrass.h"

#include "curves/template/mul_fixed.h"
