/* The keys of each scheme: which curves they live on, and their bytes. */
#include "../helpers/each_scheme.h"

static ecc99_private_key key;
static ecc99_public_key public_key;
static buffer private_bytes, public_bytes, out;

static void export_both(const party *p)
{
    CHECK_OK(ecc99_private_key_export(OUT(private_bytes), &p->key));
    CHECK_OK(ecc99_public_key_export(OUT(public_bytes), &p->public_key));
}

static void check_public_key_is_the_exported_one(const party *p)
{
    CHECK(public_key.curve == p->curve && public_key.algorithm == p->algorithm);
    CHECK_OK(ecc99_public_key_export(OUT_SIZED(out, public_bytes.len), &public_key));
    CHECK(same_bytes(&out, &public_bytes));
    SOIL(public_key);
}

static void keys_survive_export_and_import(party *p)
{
    size_t own = p->facts->key_size, point_size = 1 + 2 * ecc99_curve_field_size(p->curve);

    if (is_bls(p))
        point_size = compressed_size(3 - signature_group(p), p->curve);
    export_both(p);
    CHECK(private_bytes.len == (own != 0 ? own : ecc99_curve_order_size(p->curve)));
    CHECK(public_bytes.len == (own != 0 ? own : point_size));
    CHECK(private_bytes.len <= ECC99_MAX_PRIVATE_KEY_SIZE);
    SOIL(key);
    CHECK_OK(ecc99_private_key_import(&key, p->curve, p->algorithm, IN(private_bytes)));
    CHECK_OK(ecc99_private_key_export(OUT_SIZED(out, private_bytes.len), &key));
    CHECK(same_bytes(&out, &private_bytes));
    CHECK_OK(ecc99_public_key_derive(&public_key, &key));
    check_public_key_is_the_exported_one(p);
    CHECK_OK(ecc99_public_key_import(&public_key, p->curve, p->algorithm, IN(public_bytes)));
    check_public_key_is_the_exported_one(p);
}

static void only_sec1_points_compress(party *p)
{
    export_both(p);
    if (is_eddsa(p) || is_bls(p) || is_montgomery(p->curve)) {
        CHECK_NO_OUTPUT(out, ecc99_public_key_export_compressed(OUT(out), &p->public_key),
                        ECC99_ERR_UNSUPPORTED);
        CHECK_REFUSED(public_key,
                      ecc99_public_key_import_compressed(&public_key, p->curve, p->algorithm,
                                                         IN(public_bytes)),
                      ECC99_ERR_UNSUPPORTED);
        return;
    }
    CHECK_OK(ecc99_public_key_export_compressed(OUT(out), &p->public_key));
    CHECK_OK(ecc99_public_key_import_compressed(&public_key, p->curve, p->algorithm, IN(out)));
    check_public_key_is_the_exported_one(p);
}

static void a_string_key_may_be_all_zeros_or_all_ones(party *p)
{
    int is_string = is_eddsa(p) || is_montgomery(p->curve);

    export_both(p);
    for (int ones = 0; ones < 2; ones++) {
        ecc99_status refusal = ones ? ECC99_ERR_KEY_RANGE : ECC99_ERR_KEY_ZERO;

        memset(private_bytes.data, ones ? 0xff : 0, private_bytes.len);
        SOIL(key);
        CHECK_STATUS(ecc99_private_key_import(&key, p->curve, p->algorithm, IN(private_bytes)),
                     is_string ? ECC99_OK : refusal);
        CHECK(all_zero(&key, sizeof key) == !is_string);
    }
}

static void check_import_is_refused(const ecc99_curve *curve, ecc99_algorithm algorithm,
                                    ecc99_status status)
{
    CHECK_REFUSED(key, ecc99_private_key_import(&key, curve, algorithm, IN(private_bytes)), status);
    CHECK_REFUSED(public_key,
                  ecc99_public_key_import(&public_key, curve, algorithm, IN(public_bytes)), status);
}

static void a_wrong_length_or_a_short_buffer_is_refused(party *p)
{
    size_t size;

    export_both(p);
    size = private_bytes.len - 1;
    CHECK_NO_OUTPUT_SIZED(out, size, ecc99_private_key_export(OUT_SIZED(out, size), &p->key),
                          ECC99_ERR_BUFFER);
    size = public_bytes.len - 1;
    CHECK_NO_OUTPUT_SIZED(out, size, ecc99_public_key_export(OUT_SIZED(out, size), &p->public_key),
                          ECC99_ERR_BUFFER);

    private_bytes.len++;
    public_bytes.len++;
    check_import_is_refused(p->curve, p->algorithm, ECC99_ERR_LENGTH);
    private_bytes.len -= 2;
    public_bytes.len -= p->facts->key_size != 0 ? 2 : 3; /* a point may come without its tag */
    check_import_is_refused(p->curve, p->algorithm, ECC99_ERR_LENGTH);
}

static void a_curve_that_does_not_suit_is_refused(party *p)
{
    const ecc99_curve *own = p->facts->curve ? ecc99_curve_by_name(p->facts->curve)->curve : NULL;

    export_both(p);
    CHECK(ecc99_algorithm_curve(p->algorithm) == own);
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *curve = ecc99_curve_at(i)->curve;
        ecc99_form last = p->facts->kind == AGREES ? ECC99_EDWARDS : ECC99_WEIERSTRASS;
        int suits = own != NULL ? curve == own : ecc99_curve_form(curve) <= last;

        if (is_bls(p))
            suits = ecc99_pairing_of(curve) != NULL;
        CHECK(ecc99_algorithm_suits(p->algorithm, curve) == suits);
        if (!suits) {
            check_import_is_refused(curve, p->algorithm, ECC99_ERR_UNSUPPORTED);
            CHECK(ecc99_signature_size(curve, p->algorithm, p->params.hash) == 0);
        }
    }
    CHECK(!ecc99_algorithm_suits(p->algorithm, NULL) && !ecc99_algorithm_suits(NULL, p->curve));
}

static void both_sides_agree(party *p)
{
    party other = *p;
    size_t size = ecc99_curve_field_size(p->curve);
    buffer secret;

    renew_keys(&other);
    CHECK_OK(ecc99_ecdh(OUT(secret), &p->key, &other.public_key));
    CHECK_OK(ecc99_ecdh(OUT_SIZED(out, size), &other.key, &p->public_key));
    CHECK(secret.len == size && same_bytes(&secret, &out));
    CHECK_NO_OUTPUT_SIZED(out, size - 1,
                          ecc99_ecdh(OUT_SIZED(out, size - 1), &p->key, &other.public_key),
                          ECC99_ERR_BUFFER);
    if (is_montgomery(p->curve)) {
        static const uint8_t order_four[ECC99_MAX_CURVE_SIZE] = {1};

        CHECK_OK(ecc99_public_key_import(&public_key, p->curve, p->algorithm, order_four, size));
        CHECK_NO_OUTPUT(out, ecc99_ecdh(OUT(out), &p->key, &public_key), ECC99_ERR_POINT_SUBGROUP);
    }
}

static void a_signature_key_does_not_agree(party *p)
{
    CHECK_NO_OUTPUT(out, ecc99_ecdh(OUT(out), &p->key, &p->public_key), ECC99_ERR_WRONG_ALGORITHM);
}

/* Each scheme's key is tried with the public key of the previous scheme. */
static void agreements_do_not_mix(party *p)
{
    static ecc99_public_key earlier;

    CHECK_NO_OUTPUT(out, ecc99_ecdh(OUT(out), &p->key, &earlier),
                    earlier.curve != NULL ? ECC99_ERR_WRONG_CURVE : ECC99_ERR_WRONG_ALGORITHM);
    earlier = p->public_key;
}

#ifdef ECC99_WITH_ED25519
/* Adding the point (0, -1), of order 2, negates both coordinates. The sum has order 2n. */
static void an_eddsa_key_of_mixed_order_imports(void)
{
    const ecc99_curve *curve = &ecc99_edwards25519;
    uint8_t *y, encoded[32];
    ecc99_public_key mixed;
    ecc99_affine affine;
    ecc99_point g;
    ecc99_nn p, number;
    buffer sum;

    ecc99_point_generator(&g, curve);
    CHECK_OK(ecc99_point_to_affine(&affine, &g, curve));
    CHECK_OK(ecc99_affine_export_compressed(OUT(sum), &affine, curve));
    y = sum.data + 1;
    ecc99_curve_prime(&p, curve);
    CHECK_OK(ecc99_nn_import(&number, y, 32));
    CHECK_OK(ecc99_nn_sub(&number, &p, &number));
    CHECK_OK(ecc99_nn_export(y, 32, &number));
    sum.data[0] ^= 1;
    CHECK_STATUS(ecc99_affine_import_compressed(&affine, IN(sum), curve), ECC99_ERR_POINT_SUBGROUP);

    for (size_t i = 0; i < 32; i++)
        encoded[i] = y[31 - i];
    encoded[31] |= (uint8_t)(sum.data[0] << 7);
    CHECK_OK(ecc99_public_key_import(&mixed, curve, ECC99_ALG_ED25519, encoded, sizeof encoded));
}
#endif

int main(void)
{
#ifdef ECC99_WITH_ED25519
    RUN(an_eddsa_key_of_mixed_order_imports);
#endif
    RUN_ON_SCHEMES(keys_survive_export_and_import, SIGNS | AGREES);
    RUN_ON_SCHEMES(only_sec1_points_compress, SIGNS | AGREES);
    RUN_ON_SCHEMES(a_string_key_may_be_all_zeros_or_all_ones, SIGNS | AGREES);
    RUN_ON_SCHEMES(a_wrong_length_or_a_short_buffer_is_refused, SIGNS | AGREES);
    RUN_ON_SCHEMES(a_curve_that_does_not_suit_is_refused, SIGNS | AGREES);
    RUN_ON_SCHEMES(both_sides_agree, AGREES);
    RUN_ON_SCHEMES(a_signature_key_does_not_agree, SIGNS);
    RUN_ON_SCHEMES(agreements_do_not_mix, AGREES);
    return test_result();
}
