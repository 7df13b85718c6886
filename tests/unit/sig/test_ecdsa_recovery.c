/* Recoverable ECDSA signatures: that they give the signer's key, and what is refused. */
#include "../helpers/each_scheme.h"
#include "../helpers/nulls.h"

#ifdef ECC99_WITH_ECDSA

static uint8_t digest[ECC99_MAX_DIGEST_SIZE];
static ecc99_public_key recovered;
static buffer sig;
static int source_fails;

#define DIGEST(p) digest, (p).params.hash->digest_size

int ecc99_ext_random(uint8_t *bytes, size_t len)
{
    seeded_bytes(bytes, len);
    return source_fails;
}

static int has_ids(const ecc99_curve *curve)
{
    ecc99_nn p, n;

    ecc99_curve_prime(&p, curve);
    ecc99_curve_order(&n, curve);
    return is_weierstrass(curve) && ecc99_nn_bit_length(&p) <= ecc99_nn_bit_length(&n) + 6;
}

static int has_a_large_cofactor(const ecc99_curve *curve)
{
    return is_weierstrass(curve) && !has_ids(curve);
}

static int has_256_bits(const ecc99_curve *curve)
{
    ecc99_nn n;

    ecc99_curve_order(&n, curve);
    return has_ids(curve) && ecc99_nn_bit_length(&n) == 256 && ecc99_curve_field_size(curve) == 32;
}

static int has_no_ecdsa(const ecc99_curve *curve)
{
    return !is_weierstrass(curve);
}

static party signer_on(const ecc99_curve *curve)
{
    seeded_bytes(digest, sizeof digest);
    return party_on(curve, ECC99_ALG_ECDSA);
}

static ecc99_status sign(const party *p)
{
    return ecc99_ecdsa_sign_recoverable(OUT(sig), &p->key, p->params.hash, DIGEST(*p));
}

static ecc99_status recover(const party *p)
{
    return ecc99_ecdsa_recover(&recovered, p->curve, DIGEST(*p), IN(sig));
}

static int recovers_signer(const party *p)
{
    buffer expected, actual;

    SOIL(recovered);
    CHECK_OK(recover(p));
    CHECK_OK(ecc99_public_key_export(OUT(expected), &p->public_key));
    CHECK_OK(ecc99_public_key_export(OUT(actual), &recovered));
    return same_bytes(&expected, &actual);
}

static void the_id_tells_the_signers_key(const ecc99_curve *curve)
{
    party p = signer_on(curve);

    CHECK_OK(sign(&p));
    CHECK(sig.len == 2 * ecc99_curve_order_size(curve) + 1);
    CHECK(recovers_signer(&p));
    sig.data[sig.len - 1] ^= 1;
    CHECK(!recovers_signer(&p));
    CHECK_OK(ecc99_ecdsa_verify_digest(&recovered, DIGEST(p), sig.data, sig.len - 1));
}

static void it_is_the_ordinary_signature_with_low_s(const ecc99_curve *curve)
{
    size_t negated = 0;

    for (size_t round = 0; round < 12; round++) {
        party p = signer_on(curve);
        buffer plain, low;

        CHECK_OK(
            ecc99_ecdsa_sign_digest_deterministic(OUT(plain), &p.key, p.params.hash, DIGEST(p)));
        low = plain;
        CHECK_OK(ecc99_ecdsa_make_low_s(IN(low), curve));
        negated += !same_bytes(&low, &plain);
        CHECK_OK(
            ecc99_ecdsa_sign_recoverable_deterministic(OUT(sig), &p.key, p.params.hash, DIGEST(p)));
        CHECK(memcmp(sig.data, IN(low)) == 0 && recovers_signer(&p));
    }
    CHECK(negated != 0 && negated != 12);
}

static void signing_refuses_bad_arguments(const ecc99_curve *curve)
{
    party p = signer_on(curve);
    const ecc99_hash *hash = p.params.hash;
    size_t size = 2 * ecc99_curve_order_size(curve), len = hash->digest_size;

    CHECK_EACH_NULL(ecc99_ecdsa_sign_recoverable(OUTPUT_BUFFER(sig), INPUT(&p.key), INPUT(hash),
                                                 INPUT(digest), len));
    CHECK_EACH_NULL(ecc99_ecdsa_sign_recoverable_deterministic(OUTPUT_BUFFER(sig), INPUT(&p.key),
                                                               INPUT(hash), INPUT(digest), len));
    CHECK_NO_OUTPUT_SIZED(
        sig, size, ecc99_ecdsa_sign_recoverable(OUT_SIZED(sig, size), &p.key, hash, digest, len),
        ECC99_ERR_BUFFER);
    CHECK_OK(ecc99_ecdsa_sign_recoverable(OUT_SIZED(sig, size + 1), &p.key, hash, digest, len));
    source_fails = 1;
    CHECK_NO_OUTPUT(sig, sign(&p), ECC99_ERR_RANDOM);
    source_fails = 0;
    memset(digest, 0, sizeof digest);
    CHECK_NO_OUTPUT(sig, sign(&p), ECC99_ERR_ZERO_DIGEST);
}

static void recovery_refuses_bad_arguments(const ecc99_curve *curve)
{
    party p = signer_on(curve);

    CHECK_OK(sign(&p));
    CHECK_EACH_NULL(ecc99_ecdsa_recover(OUTPUT(recovered), INPUT(curve), INPUT(digest), 20,
                                        INPUT(sig.data), sig.len));
    CHECK_REFUSED(recovered, ecc99_ecdsa_recover(&recovered, curve, digest, 19, IN(sig)),
                  ECC99_ERR_LENGTH);
    CHECK_REFUSED(recovered, ecc99_ecdsa_recover(&recovered, curve, digest, 20, IN(sig) - 1),
                  ECC99_ERR_LENGTH);
    memset(digest, 0, sizeof digest);
    CHECK_REFUSED(recovered, recover(&p), ECC99_ERR_ZERO_DIGEST);
    memset(sig.data, 0, sig.len / 2);
    CHECK_REFUSED(recovered, recover(&p), ECC99_ERR_SIGNATURE_RANGE);
}

/* With the id 0, r is the x of the nonce's point, which must be one that a key could have. */
static void r_must_name_a_point_of_the_group(const ecc99_curve *curve)
{
    size_t order_size = ecc99_curve_order_size(curve), field_size = ecc99_curve_field_size(curve);
    uint8_t point[1 + ECC99_MAX_CURVE_SIZE] = {2};
    party p = signer_on(curve);
    size_t refused = 0;
    ecc99_public_key key;

    CHECK_OK(sign(&p));
    memset(sig.data, 0, order_size);
    sig.data[sig.len - 1] = 0;
    for (uint8_t x = 1; refused < 4 && x != 0; x++) {
        sig.data[order_size - 1] = point[field_size] = x;
        if (ecc99_public_key_import_compressed(&key, curve, ECC99_ALG_ECDSA, point,
                                               1 + field_size) == ECC99_OK) {
            CHECK_OK(recover(&p));
        } else {
            CHECK_REFUSED(recovered, recover(&p), ECC99_ERR_SIGNATURE);
            refused++;
        }
    }
    CHECK(refused == 4);

    /* x = r + 127 * n is above p, and on the largest curves it overflows. */
    sig.data[sig.len - 1] = 255;
    CHECK_REFUSED(recovered, recover(&p), ECC99_ERR_RECOVERY_ID);
}

/* The key is (s * R - e * G) / r, so R = G and s = e give the point at infinity. */
static void infinity_is_not_recovered(const ecc99_curve *curve)
{
    static const uint8_t one[32] = {[31] = 1};
    ecc99_private_key secret;
    ecc99_public_key generator;
    buffer point;

    CHECK_OK(ecc99_private_key_import(&secret, curve, ECC99_ALG_ECDSA, one, sizeof one));
    CHECK_OK(ecc99_public_key_derive(&generator, &secret));
    CHECK_OK(ecc99_public_key_export_compressed(OUT(point), &generator));
    memcpy(sig.data, point.data + 1, 32);
    memcpy(sig.data + 32, one, 32);
    sig.data[64] = point.data[0] % 2;
    CHECK_REFUSED(recovered, ecc99_ecdsa_recover(&recovered, curve, one, 32, sig.data, 65),
                  ECC99_ERR_SIGNATURE);
    sig.data[64] ^= 1;
    CHECK_OK(ecc99_ecdsa_recover(&recovered, curve, one, 32, sig.data, 65));
}

static void signing_is_unsupported(const ecc99_curve *curve)
{
    party p = signer_on(curve);

    CHECK_NO_OUTPUT(sig, sign(&p), ECC99_ERR_UNSUPPORTED);
}

static void recovery_is_unsupported(const ecc99_curve *curve)
{
    CHECK_REFUSED(recovered, ecc99_ecdsa_recover(&recovered, curve, digest, 20, IN(sig)),
                  ECC99_ERR_UNSUPPORTED);
}

#define RUN_ON_ONE(test, suits) run_on_curves(test, #test, suits, 1)

#endif

int main(void)
{
#ifdef ECC99_WITH_ECDSA
    RUN_ON_CURVES(the_id_tells_the_signers_key, has_ids);
    RUN_ON_ONE(it_is_the_ordinary_signature_with_low_s, has_ids);
    RUN_ON_ONE(signing_refuses_bad_arguments, has_ids);
    RUN_ON_ONE(recovery_refuses_bad_arguments, has_ids);
    RUN_ON_CURVES(r_must_name_a_point_of_the_group, has_ids);
    RUN_ON_ONE(infinity_is_not_recovered, has_256_bits);
    RUN_ON_ONE(signing_is_unsupported, has_a_large_cofactor);
    RUN_ON_ONE(recovery_is_unsupported, has_a_large_cofactor);
    RUN_ON_ONE(recovery_is_unsupported, has_no_ecdsa);
#else
    skip_tests("the build has no ECDSA");
#endif
    return test_result();
}
