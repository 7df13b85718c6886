/* Addition for code that serves G1 and G2 alike. */
#include "pairing/pairing_internal.h"

void ecc99_group_add(ecc99_group_point *r, const ecc99_group_point *a, size_t group,
                     const ecc99_pairing *pairing)
{
    if (group == 1)
        ecc99_point_add(&r->g1, &r->g1, &a->g1, pairing->curve);
    else
        ecc99_g2_add(&r->g2, &r->g2, &a->g2, pairing);
}
