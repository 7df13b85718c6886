/* The side of threshold BLS that works on public points. A share is f(x), and both its public key
 * and its partial signature are linear in it. So the polynomial can be evaluated on the
 * commitments, and interpolated on the partial signatures. */
#include "sig/threshold/threshold.h"

#include "words/bits.h"

#if ECC99_ANY_BLS && !ECC99_VERIFY_ONLY

ecc99_status ecc99_threshold_check_suite(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    ecc99_status status = ecc99_bls_check_suite(curve, algorithm);

    return status == ECC99_OK && algorithm->options & ECC99_BLS_AUGMENTS ? ECC99_ERR_WRONG_ALGORITHM
                                                                         : status;
}

void ecc99_threshold_index(ecc99_scalar *x, uint32_t index, const ecc99_curve *curve)
{
    uint8_t bytes[4];

    store_be32(bytes, index);
    ecc99_scalar_reduce(x, bytes, sizeof bytes, curve);
}

static ecc99_status check_list(const void *list, size_t count)
{
    if (count == 0)
        return ECC99_ERR_EMPTY_LIST;
    if (list == NULL)
        return ECC99_ERR_ARGUMENT;
    return count <= ECC99_MAX_SHARES ? ECC99_OK : ECC99_ERR_THRESHOLD;
}

static ecc99_status check_commitments(const ecc99_public_key *commitments, size_t threshold)
{
    ecc99_status status = check_list(commitments, threshold);

    for (size_t j = 0; j < threshold && status == ECC99_OK; j++)
        status = ecc99_bls_check_key(&commitments[j], commitments);
    return status != ECC99_OK
               ? status
               : ecc99_threshold_check_suite(commitments->curve, commitments->algorithm);
}

/* The sum of x^j * commitments[j], by Horner's rule. key is written last, so it may overlap the
 * commitments. */
static ecc99_status evaluate(ecc99_public_key *key, uint32_t index,
                             const ecc99_public_key *commitments, size_t threshold)
{
    const ecc99_curve *curve = commitments->curve;
    ecc99_algorithm algorithm = commitments->algorithm;
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    size_t group = ecc99_bls_key_group(algorithm);
    ecc99_bls_point sum, next;
    ecc99_scalar x;

    ecc99_threshold_index(&x, index, curve);
    ecc99_bls_key_point(&sum, &commitments[threshold - 1]);
    for (size_t j = threshold - 1; j-- != 0;) {
        ecc99_bls_mul_var(&sum, &x, group, pairing);
        ecc99_bls_key_point(&next, &commitments[j]);
        ecc99_group_add(&sum, &next, group, pairing);
    }
    return ecc99_public_key_bind(key, curve, algorithm,
                                 ecc99_bls_store_key(&key->point, &sum, group, pairing));
}

ecc99_status ecc99_bls_share_public_key(ecc99_public_key *key, uint32_t index,
                                        const ecc99_public_key *commitments, size_t threshold)
{
    ecc99_status status =
        key != NULL ? check_commitments(commitments, threshold) : ECC99_ERR_ARGUMENT;

    if (status == ECC99_OK && index == 0)
        status = ECC99_ERR_SHARE_INDEX;
    return status == ECC99_OK ? evaluate(key, index, commitments, threshold)
                              : ecc99_fail(key, sizeof *key, status);
}

static ecc99_status check_indexes(const ecc99_bls_partial *partials, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (partials[i].index == 0)
            return ECC99_ERR_SHARE_INDEX;
        for (size_t j = 0; j < i; j++)
            if (partials[j].index == partials[i].index)
                return ECC99_ERR_SHARE_INDEX;
    }
    return ECC99_OK;
}

/* Lagrange's coefficient of the share x in f(0): the product of m / (m - x) over the other
 * indexes m. */
static void lagrange(ecc99_scalar *lambda, uint32_t index, const ecc99_bls_partial *partials,
                     size_t count, const ecc99_curve *curve)
{
    ecc99_scalar x, m, denominator;

    ecc99_threshold_index(&x, index, curve);
    ecc99_threshold_index(lambda, 1, curve);
    denominator = *lambda;
    for (size_t i = 0; i < count; i++) {
        if (partials[i].index == index)
            continue;
        ecc99_threshold_index(&m, partials[i].index, curve);
        ecc99_scalar_mul(lambda, lambda, &m, curve);
        ecc99_scalar_sub(&m, &m, &x, curve);
        ecc99_scalar_mul(&denominator, &denominator, &m, curve);
    }
    ecc99_scalar_invert(&denominator, &denominator, curve);
    ecc99_scalar_mul(lambda, lambda, &denominator, curve);
}

/* The sum of each partial signature times its Lagrange coefficient. */
static ecc99_status interpolate(ecc99_bls_point *sum, const ecc99_curve *curve,
                                ecc99_algorithm algorithm, const ecc99_bls_partial *partials,
                                size_t count)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    size_t group = ecc99_bls_sig_group(algorithm);

    ecc99_bls_infinity(sum, group, pairing);
    for (size_t i = 0; i < count; i++) {
        ecc99_bls_point term;
        ecc99_scalar lambda;
        ecc99_status status =
            ecc99_bls_import(&term, partials[i].sig, partials[i].sig_len, group, pairing);

        if (status != ECC99_OK)
            return status;
        lagrange(&lambda, partials[i].index, partials, count, curve);
        ecc99_bls_mul_var(&term, &lambda, group, pairing);
        ecc99_group_add(sum, &term, group, pairing);
    }
    return ECC99_OK;
}

ecc99_status ecc99_bls_combine(uint8_t *sig, size_t sig_size, size_t *sig_len,
                               const ecc99_curve *curve, ecc99_algorithm algorithm,
                               const ecc99_bls_partial *partials, size_t count)
{
    uint8_t bytes[ECC99_MAX_SIGNATURE_SIZE];
    size_t len = 0;
    ecc99_bls_point sum;
    ecc99_status status = ecc99_threshold_check_suite(curve, algorithm);

    if (status == ECC99_OK)
        status = check_list(partials, count);
    if (status == ECC99_OK)
        status = check_indexes(partials, count);
    if (status == ECC99_OK)
        status = interpolate(&sum, curve, algorithm, partials, count);
    if (status == ECC99_OK)
        len =
            ecc99_bls_export(bytes, &sum, ecc99_bls_sig_group(algorithm), ecc99_pairing_of(curve));
    return ecc99_deliver(sig, sig_size, sig_len, bytes, len, status);
}

#endif
