/* Reading a SubjectPublicKeyInfo without a parser. DER has only one encoding of a key on a named
 * curve, so it is enough to compare the bytes before the key with the ones that must be there. */
#include "formats/keys/spki_prefix.h"

#include <ecc99/key_file.h>

/* The length of an uncompressed point, or of an RFC 8410 key. EdDSA's has one bit more than the
 * field, for the sign of x. */
static ECC99_INLINE size_t key_length(const ecc99_curve *curve)
{
    if (ecc99_is_weierstrass(curve))
        return 1 + 2 * ecc99_modulus_size(&curve->p);
    return ecc99_is_edwards(curve) ? curve->p.bits / 8u + 1 : ecc99_modulus_size(&curve->p);
}

/* Takes the prefix from the front of in, which must leave exactly one key. */
static ECC99_INLINE ecc99_status take_prefix(ecc99_span *in, const ecc99_curve *curve,
                                             ecc99_algorithm algorithm)
{
    uint8_t room[ECC99_MAX_SPKI_PREFIX_SIZE], *end = room + sizeof room;
    size_t key_len = key_length(curve);
    const uint8_t *expected;

    if (curve->oid_len == 0 || ecc99_key_oid_arc(algorithm) != 0 ||
        !ecc99_has_standard_file(curve, algorithm))
        return ECC99_ERR_UNSUPPORTED;
    expected = ecc99_prepend_spki_prefix(end, key_len, curve);
    if (in->len != (size_t)(end - expected) + key_len)
        return ECC99_ERR_ENCODING;
    while (expected != end) {
        if (*expected++ != *in->at++)
            return ECC99_ERR_ENCODING;
    }
    in->len = key_len;
    return ECC99_OK;
}

ecc99_status ecc99_public_key_read_der(ecc99_public_key *key, const ecc99_curve *curve,
                                       ecc99_algorithm algorithm, const uint8_t *der,
                                       size_t der_len)
{
    ecc99_span in = {der, der_len};
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (key != NULL && curve != NULL && algorithm != NULL && der != NULL)
        status = take_prefix(&in, curve, algorithm);
    if (status != ECC99_OK)
        return ecc99_fail(key, sizeof *key, status);
    return ecc99_public_key_import(key, curve, algorithm, in.at, in.len);
}
