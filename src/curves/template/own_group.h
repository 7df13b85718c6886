/* Binds the templates of this folder to a curve's own group: its coordinate field, its points as
 * plain words, and its tables of operations. pairing/template/g2_law.h binds them to G2 instead. */
#include "curves/template/prime_field.h"

typedef ecc99_affine plain_affine;
typedef ecc99_point plain_point;
typedef ecc99_public_ops public_ops_table;
typedef ecc99_secret_ops secret_ops_table;
typedef ecc99_group_ops group_ops_table;
