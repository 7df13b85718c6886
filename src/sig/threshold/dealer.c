/* Splitting a BLS key by Shamir's secret sharing, with Feldman's commitments. */
#include "sig/threshold/threshold.h"

#include "words/bits.h"
#include "words/checked_draw.h"
#include "words/stack.h"

#if ECC99_ANY_BLS && !ECC99_VERIFY_ONLY

/* The secrets of one sharing. */
typedef struct {
    ecc99_private_key key; /* a copy, so that every step sees the same key */
    ecc99_private_key coefficient;
    uint8_t seed[ECC99_FRESH_SIZE + ECC99_MAX_CURVE_SIZE]; /* fresh bytes, then the key */
    ecc99_blinder blinder;
} dealer;

static void wipe_dealer_stack(void);
ECC99_DEFINE_WIPER(wipe_dealer_stack, ECC99_DEALER_DEPTH(dealer))

/* Sets d->coefficient to that of x^j. The threshold is hashed too, so that sharings with different
 * thresholds are unrelated even if the random source repeats itself. */
static ecc99_status choose_coefficient(dealer *d, size_t j, size_t threshold)
{
    uint8_t info[8];

    if (j == 0) {
        d->coefficient = d->key;
        return ECC99_OK;
    }
    store_be32(info, (uint32_t)threshold);
    store_be32(info + 4, (uint32_t)j);
    return ecc99_bls_keygen(&d->coefficient, d->key.curve, d->key.algorithm, d->seed,
                            ECC99_FRESH_SIZE + ecc99_modulus_size(&d->key.curve->n), info,
                            sizeof info);
}

/* One step of Horner's rule for every share at once, so that only one coefficient is held at a
 * time. The indexes are known, so with BLINDING=1 the sums carry the blinding factor. */
static void add_coefficient(ecc99_private_key *shares, size_t count, dealer *d)
{
    const ecc99_curve *curve = d->key.curve;
    ecc99_scalar x;

    ecc99_blind(&d->coefficient.scalar, &d->blinder, curve);
    for (size_t i = 0; i < count; i++) {
        ecc99_scalar *sum = &shares[i].scalar;

        ecc99_threshold_index(&x, (uint32_t)i + 1, curve);
        ecc99_scalar_mul(sum, sum, &x, curve);
        ecc99_scalar_add(sum, sum, &d->coefficient.scalar, curve);
    }
}

/* Makes a key of the sum in share->scalar. The seed is no longer needed, and holds the bytes. */
static ecc99_status finish_share(ecc99_private_key *share, dealer *d)
{
    const ecc99_curve *curve = d->key.curve;

    ecc99_unblind(&share->scalar, &d->blinder, curve);
    ecc99_scalar_encode(d->seed, &share->scalar, curve);
    return ecc99_private_key_import(share, curve, d->key.algorithm, d->seed,
                                    ecc99_modulus_size(&curve->n));
}

static ECC99_NOINLINE ecc99_status deal(ecc99_private_key *shares, size_t count,
                                        ecc99_public_key *commitments, size_t threshold,
                                        const ecc99_private_key *key)
{
    dealer d;
    ecc99_status status = ecc99_draw_checked(d.seed, ECC99_FRESH_SIZE);

    d.key = *key;
    ecc99_scalar_encode(d.seed + ECC99_FRESH_SIZE, &d.key.scalar, d.key.curve);
    if (status == ECC99_OK)
        status = ecc99_blinder_start(&d.blinder, &d.key, NULL, 0);

    ecc99_wipe(shares, count * sizeof *shares);
    for (size_t j = threshold; status == ECC99_OK && j-- != 0;) {
        status = choose_coefficient(&d, j, threshold);
        if (status == ECC99_OK)
            status = ecc99_public_key_derive(&commitments[j], &d.coefficient);
        if (status == ECC99_OK)
            add_coefficient(shares, count, &d);
    }
    for (size_t i = 0; status == ECC99_OK && i < count; i++)
        status = finish_share(&shares[i], &d);
    ecc99_wipe(&d, sizeof d);
    return status;
}

ecc99_status ecc99_bls_split(ecc99_private_key *shares, size_t count, ecc99_public_key *commitments,
                             size_t threshold, const ecc99_private_key *key)
{
    size_t shares_size = count * sizeof *shares, commitments_size = threshold * sizeof *commitments;
    ecc99_status status;

    /* With a threshold of 1, every share would be the key itself. */
    if (threshold < 2 || threshold > count || count > ECC99_MAX_SHARES)
        return ECC99_ERR_THRESHOLD;
    if (ecc99_overlap(shares, shares_size, commitments, commitments_size) ||
        ecc99_overlap(shares, shares_size, key, sizeof *key) ||
        ecc99_overlap(commitments, commitments_size, key, sizeof *key))
        return ECC99_ERR_OVERLAP;

    if (shares == NULL || commitments == NULL || key == NULL)
        status = ECC99_ERR_ARGUMENT;
    else if (key->algorithm == NULL)
        status = ECC99_ERR_WRONG_ALGORITHM;
    else
        status = ecc99_threshold_check_suite(key->curve, key->algorithm);
    if (status == ECC99_OK) {
        status = deal(shares, count, commitments, threshold, key);
        wipe_dealer_stack();
    }
    (void)ecc99_zero_if_failed(commitments, commitments_size, status);
    return ecc99_zero_if_failed(shares, shares_size, status);
}

#endif
