/* Comparing public keys, for HARDENED=1. */
#include "keys/hardening.h"

#include "curves/affine.h"
#include "words/fault_checks.h"

#if ECC99_HARDENED

/* Whether this is a BLS key. Its value may be a compressed point of G2, whose bytes run through x,
 * y and the tail without regard to the curve's width. */
static int is_packed(const ecc99_public_key *key)
{
    return ECC99_ANY_BLS_MINSIG && key->algorithm != NULL && ecc99_needs_pairing(key->algorithm);
}

/* The members are taken one by one, because words beyond the curve's width are never written. */
uint32_t ecc99_public_key_checksum(uint32_t sum, const ecc99_public_key *key)
{
    size_t size;

    if (key == NULL || key->curve == NULL)
        return sum;
    if (is_packed(key))
        return ecc99_checksum(sum, key, offsetof(ecc99_public_key, point) + ECC99_KEY_VALUE_SIZE);
    size = (size_t)key->curve->p.words * ECC99_WORD_BYTES;
    sum = ecc99_checksum(sum, key, offsetof(ecc99_public_key, point));
    return ecc99_checksum(ecc99_checksum(sum, key->point.x, size), key->point.y, size);
}

static int are_equal(const ecc99_public_key *a, const ecc99_public_key *b)
{
    if (a->curve != b->curve || a->algorithm != b->algorithm || a->table != b->table ||
        a->table_ops != b->table_ops)
        return 0;
    return is_packed(b) ? ecc99_equal(ECC99_KEY_VALUE(a), ECC99_KEY_VALUE(b), ECC99_KEY_VALUE_SIZE)
                        : ecc99_affine_equal(&a->point, &b->point, b->curve);
}

ECC99_NOINLINE ecc99_status ecc99_join_imports(ecc99_public_key *key, ecc99_status status,
                                               const ecc99_public_key *twin,
                                               ecc99_status twin_status)
{
    if (status == ECC99_OK && (twin_status != ECC99_OK || !are_equal(key, twin)))
        status = ECC99_ERR_FAULT;
    return ecc99_zero_if_failed(key, sizeof *key, status);
}

#endif
