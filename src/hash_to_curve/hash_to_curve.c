/* hash_to_curve and encode_to_curve (RFC 9380 section 3). */
#include "hash_to_curve/suite.h"

#include "words/stack.h"

static void wipe_map_stack(void), wipe_g2_map_stack(void);
ECC99_DEFINE_WIPER(wipe_map_stack, ECC99_MAP_DEPTH)
ECC99_DEFINE_WIPER(wipe_g2_map_stack, ECC99_G2_MAP_DEPTH)

const char *ecc99_suite_id(const ecc99_suite *suite)
{
    return suite != NULL ? suite->id : NULL;
}

const ecc99_curve *ecc99_suite_curve(const ecc99_suite *suite)
{
    return suite != NULL ? suite->curve : NULL;
}

/* Checks the arguments, and expands the message into enough uniform bytes for the suite's field
 * elements. group is 2 for G2, and otherwise 1. */
static ecc99_status expand(uint8_t *uniform, size_t group, const void *result,
                           const ecc99_suite *suite, const uint8_t *message, size_t message_len,
                           const uint8_t *dst, size_t dst_len)
{
    size_t len;

    if (result == NULL || suite == NULL)
        return ECC99_ERR_ARGUMENT;
    if (group != (suite->to_point ? 1u : 2u))
        return ECC99_ERR_UNSUPPORTED;
    len = (size_t)suite->count * suite->map->element_size;
    if (group == 2)
        len *= ecc99_twist_degree(ecc99_pairing_of(suite->curve));
    if (suite->expand_xof != NULL)
        return suite->expand_xof(uniform, len, suite->hash, suite->k, message, message_len, dst,
                                 dst_len);
    return ecc99_expand_message_xmd(uniform, len, suite->hash, message, message_len, dst, dst_len);
}

ecc99_status ecc99_hash_to_point(ecc99_point *r, const ecc99_suite *suite, const uint8_t *message,
                                 size_t message_len, const uint8_t *dst, size_t dst_len)
{
    uint8_t uniform[2 * ECC99_MAX_ELEMENT_SIZE];
    ecc99_status status = expand(uniform, 1, r, suite, message, message_len, dst, dst_len);

    if (status != ECC99_OK)
        return ecc99_fail(r, sizeof *r, status);
    suite->to_point(r, uniform, suite->count, suite->map, suite->curve);
    r->curve = suite->curve;
    ecc99_wipe(uniform, sizeof uniform);
    wipe_map_stack();
    return ECC99_OK;
}

ecc99_status ecc99_hash_to_g2(ecc99_g2 *r, const ecc99_suite *suite, const uint8_t *message,
                              size_t message_len, const uint8_t *dst, size_t dst_len)
{
    uint8_t uniform[ECC99_MAX_UNIFORM];
    ecc99_status status = expand(uniform, 2, r, suite, message, message_len, dst, dst_len);
    const ecc99_pairing *pairing;

    if (status != ECC99_OK)
        return ecc99_fail(r, sizeof *r, status);
    pairing = ecc99_pairing_of(suite->curve);
    ecc99_g2_map_of(pairing)(r, uniform, suite->count, suite->map, &pairing->twist);
    r->pairing = pairing;
    ecc99_wipe(uniform, sizeof uniform);
    wipe_g2_map_stack();
    return ECC99_OK;
}
