/* BLS keys and signatures as points, whichever group they are in. */
#include "sig/bls/bls_internal.h"

#if ECC99_ANY_BLS

/* A key's tail follows its point without a gap, since both consist of words. */
typedef char key_holds_a_compressed_point
    [!ECC99_ANY_BLS_MINSIG || ECC99_KEY_VALUE_SIZE >= ECC99_MAX_COMPRESSED_G2 ? 1 : -1];

void ecc99_bls_infinity(ecc99_bls_point *r, size_t group, const ecc99_pairing *pairing)
{
    if (group == 1)
        ecc99_point_infinity(&r->g1, pairing->curve);
    else
        ecc99_g2_infinity(&r->g2, pairing);
}

ecc99_status ecc99_bls_import(ecc99_bls_point *r, const uint8_t *bytes, size_t len, size_t group,
                              const ecc99_pairing *pairing)
{
    if (bytes == NULL)
        return ECC99_ERR_ARGUMENT;
    if (len != ecc99_compressed_size(group, pairing))
        return ECC99_ERR_LENGTH;
    if (group == 1)
        return ecc99_g1_import(&r->g1, bytes, len, pairing);
    return ecc99_g2_import(&r->g2, bytes, len, pairing);
}

size_t ecc99_bls_export(uint8_t *bytes, const ecc99_bls_point *a, size_t group,
                        const ecc99_pairing *pairing)
{
    size_t size = ecc99_compressed_size(group, pairing), len;
    ecc99_status status = group == 1
                              ? ecc99_g1_export_compressed(bytes, size, &len, &a->g1, pairing)
                              : ecc99_g2_export_compressed(bytes, size, &len, &a->g2, pairing);

    return status == ECC99_OK ? len : 0;
}

ecc99_status ecc99_bls_store_key(ecc99_affine *stored, const ecc99_bls_point *a, size_t group,
                                 const ecc99_pairing *pairing)
{
    ecc99_wipe(stored, ECC99_KEY_VALUE_SIZE);
    if (group == 1)
        return ecc99_point_to_affine(stored, &a->g1, pairing->curve);
    if (ecc99_g2_is_infinite_public(&a->g2, pairing))
        return ECC99_ERR_POINT_INFINITY;
    if (ecc99_bls_export((uint8_t *)stored, a, group, pairing) == 0)
        return ECC99_ERR_NO_VALUE;
    return ECC99_OK;
}

void ecc99_bls_key_point(ecc99_bls_point *r, const ecc99_public_key *key)
{
    if (ecc99_bls_key_group(key->algorithm) == 2)
        ecc99_g2_import_trusted(&r->g2, ECC99_KEY_VALUE(key), ecc99_pairing_of(key->curve));
    else if (ecc99_key_is_cut_short(&key->point, key->curve))
        ecc99_wipe(&r->g1, sizeof r->g1);
    else
        ecc99_point_from_trusted(&r->g1, &key->point, key->curve);
}

void ecc99_bls_pair(ecc99_pair_product *product, ecc99_bls_point (*pairs)[2], size_t count,
                    const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    size_t in_g1 = ecc99_bls_key_group(algorithm) == 1 ? 0 : 1;
    ecc99_pair_term terms[2];

    ecc99_wipe(terms, sizeof terms);
    for (size_t i = 0; i < count; i++) {
        terms[i].p = &pairs[i][in_g1].g1;
        terms[i].q = &pairs[i][1 - in_g1].g2;
    }
    /* A damaged key's point has no value, and is refused here. The product then has no value
     * either, so verification fails. */
    if (ecc99_pair_product_add(product, terms, count, ecc99_pairing_of(curve)) != ECC99_OK)
        ECC99_ASSERT(!ecc99_gt_is_one(&product->value, ecc99_pairing_of(curve)));
}

ecc99_status ecc99_bls_check_pairings(ecc99_pair_product *product, ecc99_bls_point (*pairs)[2],
                                      size_t count, const ecc99_curve *curve,
                                      ecc99_algorithm algorithm)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    ecc99_bls_point *generator = &pairs[0][0];

    /* Negating the generator turns the comparison of two pairings into one product that must be
     * 1. */
    if (ecc99_bls_key_group(algorithm) == 1) {
        ecc99_point_generator(&generator->g1, curve);
        ecc99_point_negate(&generator->g1, &generator->g1, curve);
    } else {
        ecc99_g2_generator(&generator->g2, pairing);
        ecc99_g2_negate(&generator->g2, &generator->g2, pairing);
    }
    ecc99_bls_pair(product, pairs, count, curve, algorithm);
    ecc99_pair_product_final(&product->value, product, pairing);
    return ecc99_gt_is_one(&product->value, pairing) ? ECC99_OK : ECC99_ERR_SIGNATURE;
}

#endif
