/* Verifying many BLS signatures at once. Each signature gets a pseudorandom weight w. The product
 * of all e(key, H(message))^w must then equal e(generator, the sum of all w * signature). Raising a
 * pairing to the power w is done by multiplying its argument in G1, which is the cheaper group. */
#include "sig/bls/bls_internal.h"
#include "sig/bulk/batch_weights.h"

#if ECC99_ANY_BLS

/* Adds weight * signature to sum. Sets pair to the item's key and hashed message, with the one in
 * G1 multiplied by the weight. */
static ecc99_status take_item(ecc99_bls_point *sum, ecc99_bls_point pair[2],
                              const ecc99_batch_item *item, const ecc99_scalar *weight)
{
    const ecc99_public_key *key = item->key;
    const ecc99_pairing *pairing = ecc99_pairing_of(key->curve);
    size_t group = ecc99_bls_sig_group(key->algorithm);
    ecc99_status status = ecc99_bls_import(&pair[1], item->sig, item->sig_len, group, pairing);
    ecc99_hash_ctx ctx;

    if (status != ECC99_OK)
        return status;
    ecc99_bls_mul_var(&pair[1], weight, group, pairing);
    ecc99_group_add(sum, &pair[1], group, pairing);

    ecc99_bls_key_point(&pair[0], key);
    ecc99_bls_start_message(&ctx, key, ECC99_BLS_MESSAGE);
    ecc99_hash_absorb(&ctx, item->message, item->message_len);
    ecc99_bls_hash_point(&pair[1], &ctx, key, ECC99_BLS_MESSAGE);
    ecc99_bls_mul_var(&pair[group == 1 ? 1 : 0], weight, 1, pairing);
    return ECC99_OK;
}

ecc99_status ecc99_bls_batch_verify(const ecc99_batch_item *items, size_t count)
{
    ecc99_bls_point pairs[2][2], sum;
    ecc99_pair_product product;
    ecc99_batch_weights weights;
    ecc99_status status = ecc99_batch_weights_start(&weights, items, count);
    const ecc99_public_key *first;

    if (status == ECC99_OK)
        status = ecc99_bls_check_key(items[0].key, items[0].key);
    if (status != ECC99_OK)
        return status;
    first = items[0].key;
    ecc99_pair_product_init(&product, ecc99_pairing_of(first->curve));
    ecc99_bls_infinity(&sum, ecc99_bls_sig_group(first->algorithm), ecc99_pairing_of(first->curve));

    /* Two items share each Miller loop. If the count is odd, the last item shares its loop with the
     * sum of the signatures. */
    for (size_t i = 0; i < count; i++) {
        ecc99_scalar weight;

        ecc99_batch_weight(&weight, &weights, i, first->curve);
        status = take_item(&sum, pairs[1 - i % 2], &items[i], &weight);
        if (status != ECC99_OK)
            return status;
        if (i % 2 == 1)
            ecc99_bls_pair(&product, pairs, 2, first->curve, first->algorithm);
    }
    pairs[0][1] = sum;
    return ecc99_bls_check_pairings(&product, pairs, 1 + count % 2, first->curve, first->algorithm);
}

#endif
