#include "spy.h"

#include "../../unit/helpers/check.h"
#include "hash/hash_internal.h"
#include "pairing/pairing_internal.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
#define WRAP(name) __typeof__(name) __real_##name, __wrap_##name
WRAP(ecc99_secret_ops_of);
WRAP(ecc99_g2_secret_ops_of);
WRAP(ecc99_gt_ops_of);
WRAP(ecc99_scalar_mul);
WRAP(ecc99_mod_invert);
WRAP(ecc99_drbg_fill);
#if ECC99_BLINDING
WRAP(ecc99_pair_unblinded);
#endif
#if ECC99_SMALL
WRAP(ecc99_mont_invert);
#endif

trace spied;
struct spy_controls spy;

static field_number last_inverted;
static const ecc99_g2_secret_ops *g2_ops;

void spy_start(void)
{
    memset(&spied, 0, sizeof spied);
}

int ecc99_ext_random(uint8_t *out, size_t len)
{
    if (spy.stuck_random)
        memset(out, 0x55, len);
    else
        seeded_bytes(out, len);
    return ++spied.draws == spy.failing_draw;
}

uint64_t fingerprint(const void *number)
{
    uint64_t first;

    memcpy(&first, number, sizeof first);
    return first;
}

static void note_operand(const void *number)
{
    spied.operands[spied.operand_count++ % COUNT_OF(spied.operands)] = fingerprint(number);
}

#define keep(kept, number, m) keep_padded(kept, sizeof *(kept), number, m)
static void keep_padded(void *kept, size_t size, const ecc99_word *number, const ecc99_modulus *m)
{
    memset(kept, 0, size);
    if (number != NULL)
        memcpy(kept, number, m->words * sizeof *number);
}

static void maybe_fault(ecc99_word *result)
{
    if (spied.point_count + spied.scalar_count == spy.faulty_product)
        result[0] ^= 2;
}

static void note_point(ecc99_word *x, const ecc99_scalar *k, const ecc99_word *blind,
                       const ecc99_curve *curve)
{
    point_product *record = &spied.points[spied.point_count++ % MAX_RECORDS];

    note_operand(k->word);
    keep(&record->scalar, k->word, &curve->n);
    keep(&record->blind, blind, &curve->p);
    record->inverted = last_inverted;
    maybe_fault(x);
}

static void mul(ecc99_affine *r, const ecc99_scalar *k, const ecc99_affine *a,
                const ecc99_word *blind, const ecc99_curve *curve)
{
    note_operand(a->x);
    __real_ecc99_secret_ops_of(curve)->mul(r, k, a, blind, curve);
    note_point(r->x, k, blind, curve);
}

static void mul_base(ecc99_affine *r, const ecc99_scalar *k, const ecc99_word *blind,
                     const ecc99_curve *curve)
{
    __real_ecc99_secret_ops_of(curve)->mul_base(r, k, blind, curve);
    note_point(r->x, k, blind, curve);
}

static void mul_g2(ecc99_g2_affine *r, const ecc99_scalar *k, const ecc99_g2_affine *a,
                   const ecc99_word *blind, const ecc99_curve *twist)
{
    note_operand(a->x);
    g2_ops->mul(r, k, a, blind, twist);
    note_point(r->x, k, blind, twist);
}

const ecc99_secret_ops *__wrap_ecc99_secret_ops_of(const ecc99_curve *curve)
{
    static const ecc99_secret_ops ops = {mul, mul_base};

    (void)curve;
    return &ops;
}

const ecc99_g2_secret_ops *__wrap_ecc99_g2_secret_ops_of(const ecc99_pairing *pairing)
{
    static const ecc99_g2_secret_ops ops = {mul_g2, NULL};

    g2_ops = __real_ecc99_g2_secret_ops_of(pairing);
    return &ops;
}

static void gt_pow(ecc99_gt *r, const ecc99_gt *a, const ecc99_word *k,
                   const ecc99_pairing *pairing)
{
    note_operand(a->word);
    note_operand(k);
    __real_ecc99_gt_ops_of(pairing)->pow(r, a, k, pairing);
}

const ecc99_gt_ops *__wrap_ecc99_gt_ops_of(const ecc99_pairing *pairing)
{
    static ecc99_gt_ops ops;

    ops = *__real_ecc99_gt_ops_of(pairing);
    ops.pow = gt_pow;
    return &ops;
}

#if ECC99_BLINDING
void __wrap_ecc99_pair_unblinded(ecc99_gt *r, const ecc99_point *p, const ecc99_g2 *q,
                                 const ecc99_pairing *pairing)
{
    if (ecc99_g2_belongs(q, pairing) && ecc99_point_belongs(p, pairing->curve)) {
        note_operand(p->x);
        note_operand(q->x);
        spied.pairing_count++;
    }
    __real_ecc99_pair_unblinded(r, p, q, pairing);
}
#endif

void __wrap_ecc99_scalar_mul(ecc99_scalar *r, const ecc99_scalar *a, const ecc99_scalar *b,
                             const ecc99_curve *curve)
{
    scalar_product *record = &spied.scalars[spied.scalar_count++ % MAX_RECORDS];

    keep(&record->a, a->word, &curve->n);
    keep(&record->b, b->word, &curve->n);
    __real_ecc99_scalar_mul(r, a, b, curve);
    maybe_fault(r->word);
}

void __wrap_ecc99_mod_invert(ecc99_word *r, const ecc99_word *a, const ecc99_modulus *m)
{
    keep(&last_inverted, a, m);
    __real_ecc99_mod_invert(r, a, m);
}

#if ECC99_SMALL
void __wrap_ecc99_mont_invert(ecc99_word *r, const ecc99_word *a, const ecc99_modulus *m)
{
    keep(&last_inverted, a, m);
    __real_ecc99_mont_invert(r, a, m);
}
#endif

ecc99_status __wrap_ecc99_drbg_fill(uint8_t *out, size_t len, ecc99_drbg *drbg)
{
    ecc99_status status = __real_ecc99_drbg_fill(out, len, drbg);

    if (spy.zero_drbg)
        memset(out, 0, len);
    return status;
}
/* NOLINTEND(bugprone-reserved-identifier) */
