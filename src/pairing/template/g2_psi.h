/* The subgroup test and the clearing of the cofactor in the G2 of BN and BLS curves, both made fast
 * by the endomorphism psi. Include this file between g2_law.h and curves/template/backend.h. */

static const ecc99_pairing *pairing_of_twist(const ecc99_curve *twist)
{
    return (const ecc99_pairing *)(const void *)twist;
}

/* p = psi(p) in Jacobian coordinates. */
static void psi(point *p, const ecc99_pairing *pairing)
{
    psi_affine(&p->x, &p->y, pairing);
    fq_frobenius(&p->z, FIELD_OF(pairing));
}

static void point_negate(point *p, const ecc99_curve *twist)
{
    fq_negate(&p->y, &twist->p);
}

/* The subgroup test of Scott, "A note on group membership tests for G1, G2 and GT on BLS
 * pairing-friendly curves" (ePrint 2021/1130), used here for BN curves too: a point a of the twist
 * is in G2 if psi(a) = (t - 1) * a, where t is the trace of Frobenius.
 *
 * psi satisfies psi^2 - t * psi + p = 0, so the order of such a point divides p + 1 - t, the number
 * of points on the curve over Fp. The code generator checks that the greatest common divisor of
 * that number and the twist's order is n. */
static int is_in_g2(const ecc99_g2_affine *a, const ecc99_curve *twist)
{
    const ecc99_pairing *pairing = pairing_of_twist(twist);
    point p, multiple;

    fq_from_words(&p.x, a->x, &twist->p);
    fq_from_words(&p.y, a->y, &twist->p);
    fq_set_one(&p.z, &twist->p);
    mul_fixed(&multiple, &p, &pairing->psi_factor, twist);
    psi(&p, pairing);
    point_negate(&p, twist);
    point_add(&p, &multiple, twist);
    return point_is_neutral_var(&p, &twist->p);
}

/* r = h_eff * p, computed with psi. With m = t - 1, which is psi_factor, and d = FQ_DEGREE:
 *     BLS  (m - 1) * (the sum of m^(d - 1 - j) * psi^j(p) over j < d) - p + 2 * psi^d(p)
 *     BN   m * (p + psi(p)) + psi(p) - psi^2(p)
 * The first is 3 * (m^d - 1) times the cofactor; for d = 2 see RFC 9380 appendix G.3. The second is
 * exactly the twist's cofactor, (the field's prime) - 1 + t, rewritten with psi's characteristic
 * equation. */
static ECC99_NOINLINE void clear_cofactor(point *r, point *p, const ecc99_curve *twist)
{
    const ecc99_pairing *pairing = pairing_of_twist(twist);
    point t[2], *q = &t[0], *sum = &t[1];

    *q = *p;
    psi(q, pairing);
    if (FAMILY(pairing) != ECC99_BN)
        mul_fixed(sum, p, &pairing->psi_factor, twist);
    else
        *sum = *p;
    point_add(sum, q, twist);
    mul_fixed(r, sum, &pairing->psi_factor, twist);
    for (size_t j = 2; j < FQ_DEGREE; j++) { /* Horner's rule in m, with q = psi^j(p) */
        psi(q, pairing);
        *sum = *r;
        point_add(sum, q, twist);
        mul_fixed(r, sum, &pairing->psi_factor, twist);
    }

    if (FAMILY(pairing) != ECC99_BN) {
        point_add(sum, p, twist);
        point_negate(sum, twist);
        point_add(r, sum, twist);
        point_double(q, 1, twist);
    } else {
        point_add(r, q, twist);
        point_negate(q, twist);
    }
    psi(q, pairing);
    point_add(r, q, twist);
    ecc99_wipe(t, sizeof t);
}

#define IN_SUBGROUP is_in_g2
#define CLEAR_COFACTOR clear_cofactor
