/* libecc's public key file: the three-byte prefix, then the projective coordinates X, Y and Z of
 * the point (X / Z, Y / Z). */
#include "formats/keys/libecc/libecc_key.h"

static ecc99_status divide_by_z(ecc99_affine *r, const uint8_t *projective,
                                const ecc99_curve *curve)
{
    const ecc99_modulus *p = &curve->p;
    ecc99_word z[ECC99_CURVE_WORDS];

    if (!ecc99_affine_decode(r, projective, curve) ||
        !ecc99_coordinate_decode(z, projective + 2 * ecc99_modulus_size(p), curve))
        return ECC99_ERR_POINT_RANGE;
    if (ecc99_words_is_zero(z, p->words))
        return ECC99_ERR_POINT_INFINITY;

    /* With only 1 / Z in Montgomery form, the Montgomery products come out as ordinary integers. */
    ecc99_mod_invert(z, z, p);
    ecc99_mont_enter(z, z, p);
    ecc99_mont_mul(r->x, r->x, z, p);
    ecc99_mont_mul(r->y, r->y, z, p);
    return ECC99_OK;
}

static ecc99_status take_point(ecc99_affine *point, const ecc99_span *projective,
                               const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    size_t len = 3 * ecc99_curve_field_size(curve);
    ecc99_status status;

    if (projective->len != len)
        return projective->len < len ? ECC99_ERR_TRUNCATED : ECC99_ERR_LENGTH;
    status = divide_by_z(point, projective->at, curve);
    if (status != ECC99_OK)
        return status;
    return ecc99_libecc_has_eddsa_form(algorithm) ? ecc99_libecc_to_edwards(point, curve)
                                                  : curve->ops->validate(point, curve);
}

ecc99_status ecc99_public_key_read_libecc(ecc99_public_key *key, const ecc99_curve *curve,
                                          ecc99_algorithm algorithm, uint8_t algorithm_id,
                                          const uint8_t *file, size_t file_len)
{
    ecc99_affine point; /* a temporary, because key may overlap the file */
    ecc99_span projective;
    ecc99_status status;

    if (key == NULL)
        return ECC99_ERR_ARGUMENT;
    status = ecc99_libecc_take_prefix(&projective, ECC99_LIBECC_PUBLIC, curve, algorithm,
                                      algorithm_id, file, file_len);
    if (status == ECC99_OK)
        status = take_point(&point, &projective, curve, algorithm);
    if (status == ECC99_OK)
        key->point = point;
    return ecc99_public_key_bind(key, curve, algorithm, status);
}

static void put_point(ecc99_writer *writer, const ecc99_affine *point, const ecc99_curve *curve)
{
    uint8_t bytes[2 * ECC99_MAX_CURVE_SIZE];
    size_t width = ecc99_curve_field_size(curve);

    ecc99_affine_encode(bytes, point, curve);
    ecc99_put_bytes(writer, bytes, 2 * width);
    for (size_t left = width; left != 0; left--)
        ecc99_put_byte(writer, left == 1); /* Z = 1 */
}

ecc99_status ecc99_public_key_write_libecc(uint8_t *file, size_t file_size, size_t *file_len,
                                           const ecc99_public_key *key, uint8_t algorithm_id)
{
    uint8_t bytes[ECC99_LIBECC_PREFIX_SIZE + 3 * ECC99_MAX_CURVE_SIZE];
    ecc99_affine point;
    ecc99_writer writer;
    ecc99_status status;

    if (key == NULL)
        return ecc99_fail_output(file, file_size, file_len, ECC99_ERR_ARGUMENT);
    ecc99_writer_start(&writer, bytes, sizeof bytes);
    status = ecc99_libecc_put_prefix(&writer, ECC99_LIBECC_PUBLIC, key->curve, key->algorithm,
                                     algorithm_id);
    point = key->point;
    if (status == ECC99_OK && ecc99_libecc_has_eddsa_form(key->algorithm))
        status = ecc99_libecc_from_edwards(&point, key->curve);
    if (status == ECC99_OK)
        put_point(&writer, &point, key->curve);
    return ecc99_deliver(file, file_size, file_len, bytes, writer.len, status);
}
