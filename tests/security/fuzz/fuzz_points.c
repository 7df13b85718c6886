/* Every decoder of points, against point_model.c; G2 and GT against their group laws. Input: a
 * curve, a base, then the encoding. */
#include "models/point_model.h"

/* Random input almost never forms a valid element of these groups. So an input may choose a base, a
 * valid encoding, and then give changes to it. */
enum {
    NO_BASE,
    G1_BASE,
    G2_BASE,
    SHORT_G1_BASE, /* compressed */
    SHORT_G2_BASE,
    GT_BASE,
    T2_BASE,
    T6_BASE,
    BASES
};

#define COMPRESSED 0x80u
#define INFINITE 0x40u
#define LARGER_Y 0x20u
#define FLAGS (COMPRESSED | INFINITE | LARGER_Y)

static void require_point(const ecc99_affine *point, span expected, const ecc99_curve *curve)
{
    buffer encoded;

    REQUIRE_OK(ecc99_affine_export(OUT(encoded), point, curve));
    REQUIRE(same_bytes(span_of(encoded.bytes + 1, encoded.len - 1), expected));
}

static ecc99_status wrong_length(span bytes)
{
    return bytes.len == 1 && bytes.bytes[0] == 0 ? ECC99_ERR_POINT_INFINITY : ECC99_ERR_LENGTH;
}

static void check_uncompressed(span bytes, const ecc99_curve *curve)
{
    size_t len = 2 * ecc99_curve_field_size(curve);
    ecc99_affine point;
    ecc99_point projective;
    ecc99_status status;

    SOIL(point);
    status = ecc99_affine_import(&point, IN(bytes), curve);
    REQUIRE(ecc99_point_import(&projective, IN(bytes), curve) == status);
    if (bytes.len != len && bytes.len != 1 + len)
        REQUIRE(status == wrong_length(bytes));
    else if (bytes.len != len && take_byte(&bytes) != 0x04)
        REQUIRE(status == ECC99_ERR_ENCODING);
    else
        REQUIRE(status == model_validate(bytes.bytes, curve));
    if (status == ECC99_OK)
        require_point(&point, bytes, curve);
    else
        REQUIRE(IS_ZEROED(point));
}

static ecc99_status model_compressed(buffer *point, span bytes, const ecc99_curve *curve)
{
    ecc99_status status;

    if (bytes.len != 1 + ecc99_curve_field_size(curve))
        return wrong_length(bytes);
    if (bytes.bytes[0] != 0x02 && bytes.bytes[0] != 0x03)
        return ECC99_ERR_ENCODING;
    status =
        model_lift(point, bytes.bytes + 1, bytes.bytes[0] == 0x03 ? ODD_ROOT : EVEN_ROOT, curve);
    return status != ECC99_OK ? status : model_validate(point->bytes, curve);
}

static void check_compressed(span bytes, const ecc99_curve *curve)
{
    buffer expected, again;
    ecc99_affine point;
    ecc99_status status;

    SOIL(point);
    status = ecc99_affine_import_compressed(&point, IN(bytes), curve);
    REQUIRE(status == model_compressed(&expected, bytes, curve));
    if (status != ECC99_OK) {
        REQUIRE(IS_ZEROED(point));
        return;
    }
    require_point(&point, SPAN(expected), curve);
    REQUIRE_OK(ecc99_affine_export_compressed(OUT(again), &point, curve));
    REQUIRE(same_bytes(SPAN(again), bytes));
}

/* RFC 8032: little-endian y, with the parity of x in the top bit of a string that has room for it.
 */
static ecc99_status model_eddsa(span bytes, const ecc99_curve *curve)
{
    size_t size = ecc99_curve_field_size(curve), len = size == 32 ? 32 : 57;
    uint8_t y[57];
    buffer point;
    ecc99_status status;

    if (bytes.len != len)
        return ECC99_ERR_LENGTH;
    for (size_t i = 0; i < len; i++)
        y[i] = bytes.bytes[len - 1 - i];
    y[0] &= 0x7f;
    if (!is_all_zero(y, len - size))
        return ECC99_ERR_POINT_RANGE;
    status = model_lift(&point, y + len - size, bytes.bytes[len - 1] & 0x80 ? ODD_ROOT : EVEN_ROOT,
                        curve);
    if (status == ECC99_OK && model_has_small_order(point.bytes, curve))
        return ECC99_ERR_POINT_SUBGROUP;
    return status;
}

/* EdDSA, X25519, X448, and BIP-340's bare x. */
static void check_own_key(span bytes, const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    bool has_field_size = bytes.len == ecc99_curve_field_size(curve);
    ecc99_public_key key;
    ecc99_status status;
    buffer point, again;

    SOIL(key);
    status = ecc99_public_key_import(&key, curve, algorithm, IN(bytes));
    REQUIRE(status == ECC99_OK || IS_ZEROED(key));
    if (ecc99_curve_form(curve) == ECC99_EDWARDS)
        REQUIRE(status == model_eddsa(bytes, curve));
    else if (ecc99_curve_form(curve) == ECC99_MONTGOMERY)
        REQUIRE(status == (has_field_size ? ECC99_OK : ECC99_ERR_LENGTH));
    else if (has_field_size)
        REQUIRE(status == model_lift(&point, bytes.bytes, EVEN_ROOT, curve));
    else
        return;
    if (status == ECC99_OK) {
        REQUIRE_OK(ecc99_public_key_export(OUT(again), &key));
        REQUIRE(same_bytes(SPAN(again), bytes));
    }
}

static ecc99_status model_g1(span bytes, const ecc99_curve *curve)
{
    size_t size = ecc99_curve_field_size(curve), own_byte;
    unsigned flags;
    buffer numbers, point;
    ecc99_status status;
    ecc99_nn p;

    ecc99_curve_prime(&p, curve);
    own_byte = 8 * size - ecc99_nn_bit_length(&p) < 3;
    if (bytes.len != own_byte + size && bytes.len != own_byte + 2 * size)
        return ECC99_ERR_LENGTH;
    memcpy(numbers.bytes, IN(bytes));
    numbers.bytes[0] &= (uint8_t)~FLAGS;
    flags = bytes.bytes[0] & FLAGS;
    if (!(flags & COMPRESSED) != (bytes.len == own_byte + 2 * size) ||
        !is_all_zero(numbers.bytes, flags & INFINITE ? bytes.len : own_byte) ||
        (flags & LARGER_Y && (flags & INFINITE || !(flags & COMPRESSED))))
        return ECC99_ERR_ENCODING;
    if (flags & INFINITE)
        return ECC99_OK;
    if (!(flags & COMPRESSED))
        return model_validate(numbers.bytes + own_byte, curve);
    status = model_lift(&point, numbers.bytes + own_byte,
                        flags & LARGER_Y ? LARGER_ROOT : SMALLER_ROOT, curve);
    return status != ECC99_OK ? status : model_validate(point.bytes, curve);
}

static void check_g1(span bytes, const ecc99_curve *curve)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    ecc99_point point;
    ecc99_status status;
    buffer again;

    SOIL(point);
    status = ecc99_g1_import(&point, IN(bytes), pairing);
    REQUIRE(status == model_g1(bytes, curve));
    if (status != ECC99_OK) {
        REQUIRE(IS_ZEROED(point));
        return;
    }
    REQUIRE_OK((bytes.bytes[0] & COMPRESSED ? ecc99_g1_export_compressed
                                            : ecc99_g1_export)(OUT(again), &point, pairing));
    REQUIRE(same_bytes(SPAN(again), bytes));
}

static bool order_has_bit(size_t bit, const ecc99_curve *curve)
{
    ecc99_nn n;

    ecc99_curve_order(&n, curve);
    return ecc99_nn_get_bit(&n, bit);
}

/* Import finds the order through an endomorphism. This multiplies by n, bit by bit. */
static void check_g2(span bytes, const ecc99_curve *curve)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    ecc99_g2 point, multiple;
    buffer again;

    SOIL(point);
    if (ecc99_g2_import(&point, IN(bytes), pairing) != ECC99_OK) {
        REQUIRE(IS_ZEROED(point));
        return;
    }
    REQUIRE_OK((bytes.bytes[0] & COMPRESSED ? ecc99_g2_export_compressed
                                            : ecc99_g2_export)(OUT(again), &point, pairing));
    REQUIRE(same_bytes(SPAN(again), bytes));
    ecc99_g2_infinity(&multiple, pairing);
    for (size_t bit = 8 * ecc99_curve_order_size(curve); bit-- != 0;) {
        ecc99_g2_double(&multiple, &multiple, pairing);
        if (order_has_bit(bit, curve))
            ecc99_g2_add(&multiple, &multiple, &point, pairing);
    }
    REQUIRE(ecc99_g2_is_infinity(&multiple, pairing));
}

#ifdef ECC99_WITH_BLS_MINSIG_POP
/* Such a key is a compressed point of G2 other than infinity. It can be longer than any point of a
 * curve. */
static void check_key_in_g2(span bytes, const ecc99_curve *curve)
{
    ecc99_public_key key;
    ecc99_g2 point;
    buffer again;
    bool is_key = ecc99_g2_import(&point, IN(bytes), ecc99_pairing_of(curve)) == ECC99_OK &&
                  (bytes.bytes[0] & (COMPRESSED | INFINITE)) == COMPRESSED;

    SOIL(key);
    REQUIRE(is_key == (ecc99_public_key_import(&key, curve, ECC99_ALG_BLS_MINSIG_POP, IN(bytes)) ==
                       ECC99_OK));
    if (!is_key) {
        REQUIRE(IS_ZEROED(key));
        return;
    }
    REQUIRE_OK(ecc99_public_key_export(OUT(again), &key));
    REQUIRE(same_bytes(SPAN(again), bytes));
}
#endif

static void check_gt(span bytes, const ecc99_curve *curve)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    ecc99_gt element, power;
    buffer again;

    SOIL(element);
    if (ecc99_gt_import(&element, IN(bytes), pairing) != ECC99_OK) {
        REQUIRE(IS_ZEROED(element));
        return;
    }
    REQUIRE_OK(ecc99_gt_export(OUT(again), &element, pairing));
    REQUIRE(same_bytes(SPAN(again), bytes));
    ecc99_gt_one(&power, pairing);
    for (size_t bit = 8 * ecc99_curve_order_size(curve); bit-- != 0;) {
        ecc99_gt_mul(&power, &power, &power, pairing);
        if (order_has_bit(bit, curve))
            ecc99_gt_mul(&power, &power, &element, pairing);
    }
    REQUIRE(ecc99_gt_is_one(&power, pairing));
}

/* The secret imports test the subgroup in another way than the public ones, and must agree. */
static void check_secret_imports(span bytes, const ecc99_curve *curve)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    bool is_finite_and_compressed = bytes.len != 0 && bytes.bytes[0] >> 6 == 2;
    ecc99_point p, secret_p;
    ecc99_g2 q, secret_q;
    bool in_g1 = is_finite_and_compressed && ecc99_g1_import(&p, IN(bytes), pairing) == ECC99_OK;
    bool in_g2 = is_finite_and_compressed && ecc99_g2_import(&q, IN(bytes), pairing) == ECC99_OK;

    REQUIRE((ecc99_g1_import_secret(&secret_p, IN(bytes), pairing) == ECC99_OK) == in_g1);
    REQUIRE(in_g1 ? ecc99_point_equal(&p, &secret_p, curve) : IS_ZEROED(secret_p));
    REQUIRE((ecc99_g2_import_secret(&secret_q, IN(bytes), pairing) == ECC99_OK) == in_g2);
    REQUIRE(in_g2 ? ecc99_g2_equal(&q, &secret_q, pairing) : IS_ZEROED(secret_q));
}

static void check_compressed_gt(span bytes, const ecc99_curve *curve)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    ecc99_gt_form form = (ecc99_gt_form)(bytes.len / ecc99_curve_field_size(curve));
    ecc99_gt element;
    buffer again;

    SOIL(element);
    if (ecc99_gt_import_compressed(&element, IN(bytes), pairing) != ECC99_OK) {
        REQUIRE(IS_ZEROED(element));
        return;
    }
    REQUIRE_OK(ecc99_gt_export_compressed(OUT(again), &element, form, pairing));
    REQUIRE(same_bytes(SPAN(again), bytes));
    REQUIRE_OK(ecc99_gt_export(OUT(again), &element, pairing));
    REQUIRE_OK(ecc99_gt_import(&element, again.bytes, again.len, pairing));
    check_gt(SPAN(again), curve);
}

/* The encoding of the group's generator, with each byte of changes added to it modulo 256. */
static span changed_generator(unsigned base, span changes, const ecc99_curve *curve)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    ecc99_point p;
    ecc99_g2 q;
    ecc99_gt e;
    buffer encoded;

    ecc99_point_generator(&p, curve);
    ecc99_g2_generator(&q, pairing);
    if (base >= GT_BASE)
        ecc99_pair(&e, &p, &q, pairing);
    if (base == G1_BASE || base == SHORT_G1_BASE)
        REQUIRE_OK((base == G1_BASE ? ecc99_g1_export : ecc99_g1_export_compressed)(OUT(encoded),
                                                                                    &p, pairing));
    else if (base == G2_BASE || base == SHORT_G2_BASE)
        REQUIRE_OK((base == G2_BASE ? ecc99_g2_export : ecc99_g2_export_compressed)(OUT(encoded),
                                                                                    &q, pairing));
    else
        REQUIRE_OK(ecc99_gt_export(OUT(encoded), &e, pairing));
    if (base > GT_BASE && encoded.len == 12 * ecc99_curve_field_size(curve))
        REQUIRE_OK(ecc99_gt_export_compressed(
            OUT(encoded), &e, base == T2_BASE ? ECC99_GT_TORUS_T2 : ECC99_GT_TORUS_T6, pairing));
    for (size_t i = 0; i < encoded.len; i++)
        encoded.bytes[i] ^= take_byte(&changes);
    return exact_copy(SPAN(encoded));
}

void fuzz_points(span data)
{
    const ecc99_curve *curve = take_curve(&data);
    unsigned base = take_byte(&data);

    if (ecc99_pairing_of(curve)) {
        if (base != NO_BASE && base < BASES)
            data = changed_generator(base, data, curve);
        check_g1(data, curve);
        check_g2(data, curve);
        check_gt(data, curve);
        check_compressed_gt(data, curve);
        check_secret_imports(data, curve);
#ifdef ECC99_WITH_BLS_MINSIG_POP
        check_key_in_g2(data, curve);
#endif
    }
    if (ecc99_curve_form(curve) != ECC99_MONTGOMERY) {
        check_uncompressed(data, curve);
        check_compressed(data, curve);
    }
    for (size_t i = 0; ecc99_algorithm_at(i); i++) {
        if (ecc99_algorithm_curve(ecc99_algorithm_at(i)->algorithm) == curve) {
            check_own_key(data, curve, ecc99_algorithm_at(i)->algorithm);
            break;
        }
    }
}
