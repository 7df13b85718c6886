/* The tables behind psa_names.h. They have a row for whatever the library was built with, so
 * CURVES, HASHES and SCHEMES decide what the driver links. */
#include "psa_names.h"

/* A row without an object ends each table. */
static const ecc99_psa_curve curves[] = {
#ifdef ECC99_WITH_SECP192R1
    {PSA_ECC_FAMILY_SECP_R1, 192, 24, &ecc99_secp192r1},
#endif
#ifdef ECC99_WITH_SECP224R1
    {PSA_ECC_FAMILY_SECP_R1, 224, 28, &ecc99_secp224r1},
#endif
#ifdef ECC99_WITH_SECP256R1
    {PSA_ECC_FAMILY_SECP_R1, 256, 32, &ecc99_secp256r1},
#endif
#ifdef ECC99_WITH_SECP384R1
    {PSA_ECC_FAMILY_SECP_R1, 384, 48, &ecc99_secp384r1},
#endif
#ifdef ECC99_WITH_SECP521R1
    {PSA_ECC_FAMILY_SECP_R1, 521, 66, &ecc99_secp521r1},
#endif
#ifdef ECC99_WITH_SECP192K1
    {PSA_ECC_FAMILY_SECP_K1, 192, 24, &ecc99_secp192k1},
#endif
#ifdef ECC99_WITH_SECP256K1
    {PSA_ECC_FAMILY_SECP_K1, 256, 32, &ecc99_secp256k1},
#endif
#ifdef ECC99_WITH_BRAINPOOLP192R1
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 192, 24, &ecc99_brainpoolp192r1},
#endif
#ifdef ECC99_WITH_BRAINPOOLP224R1
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 224, 28, &ecc99_brainpoolp224r1},
#endif
#ifdef ECC99_WITH_BRAINPOOLP256R1
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 256, 32, &ecc99_brainpoolp256r1},
#endif
#ifdef ECC99_WITH_BRAINPOOLP320R1
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 320, 40, &ecc99_brainpoolp320r1},
#endif
#ifdef ECC99_WITH_BRAINPOOLP384R1
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 384, 48, &ecc99_brainpoolp384r1},
#endif
#ifdef ECC99_WITH_BRAINPOOLP512R1
    {PSA_ECC_FAMILY_BRAINPOOL_P_R1, 512, 64, &ecc99_brainpoolp512r1},
#endif
#ifdef ECC99_WITH_CURVE25519
    {PSA_ECC_FAMILY_MONTGOMERY, 255, 32, &ecc99_curve25519},
#endif
#ifdef ECC99_WITH_CURVE448
    {PSA_ECC_FAMILY_MONTGOMERY, 448, 56, &ecc99_curve448},
#endif
#ifdef ECC99_WITH_EDWARDS25519
    {PSA_ECC_FAMILY_TWISTED_EDWARDS, 255, 32, &ecc99_edwards25519},
#endif
#ifdef ECC99_WITH_EDWARDS448
    {PSA_ECC_FAMILY_TWISTED_EDWARDS, 448, 57, &ecc99_edwards448},
#endif
    {0, 0, 0, NULL}};

/* The strong hashes come first, because ecc99_psa_hash_at_least takes the first that will do. */
static const struct {
    psa_algorithm_t alg;
    const ecc99_hash *hash;
} hashes[] = {
#ifdef ECC99_WITH_SHA256
    {PSA_ALG_SHA_256, &ecc99_sha256},
#endif
#ifdef ECC99_WITH_SHA384
    {PSA_ALG_SHA_384, &ecc99_sha384},
#endif
#ifdef ECC99_WITH_SHA512
    {PSA_ALG_SHA_512, &ecc99_sha512},
#endif
#ifdef ECC99_WITH_SHA224
    {PSA_ALG_SHA_224, &ecc99_sha224},
#endif
#ifdef ECC99_WITH_SHA512_256
    {PSA_ALG_SHA_512_256, &ecc99_sha512_256},
#endif
#ifdef ECC99_WITH_SHA512_224
    {PSA_ALG_SHA_512_224, &ecc99_sha512_224},
#endif
#ifdef ECC99_WITH_SHA3_256
    {PSA_ALG_SHA3_256, &ecc99_sha3_256},
#endif
#ifdef ECC99_WITH_SHA3_384
    {PSA_ALG_SHA3_384, &ecc99_sha3_384},
#endif
#ifdef ECC99_WITH_SHA3_512
    {PSA_ALG_SHA3_512, &ecc99_sha3_512},
#endif
#ifdef ECC99_WITH_SHA3_224
    {PSA_ALG_SHA3_224, &ecc99_sha3_224},
#endif
#ifdef ECC99_WITH_RIPEMD160
    {PSA_ALG_RIPEMD160, &ecc99_ripemd160},
#endif
#ifdef ECC99_WITH_SHA1
    {PSA_ALG_SHA_1, &ecc99_sha1},
#endif
    {PSA_ALG_NONE, NULL}};

static const struct {
    psa_algorithm_t alg;
    ecc99_algorithm scheme;
} fixed_curve_schemes[] = {
#ifdef ECC99_WITH_X25519
    {PSA_ALG_ECDH, ECC99_ALG_X25519},
#endif
#ifdef ECC99_WITH_X448
    {PSA_ALG_ECDH, ECC99_ALG_X448},
#endif
#ifdef ECC99_WITH_ED25519
    {PSA_ALG_PURE_EDDSA, ECC99_ALG_ED25519},
#endif
#ifdef ECC99_WITH_ED448
    {PSA_ALG_PURE_EDDSA, ECC99_ALG_ED448},
#endif
#ifdef ECC99_WITH_ED25519PH
    {PSA_ALG_ED25519PH, ECC99_ALG_ED25519PH},
#endif
#ifdef ECC99_WITH_ED448PH
    {PSA_ALG_ED448PH, ECC99_ALG_ED448PH},
#endif
    {PSA_ALG_NONE, NULL}};

size_t ecc99_psa_key_length(const ecc99_psa_curve *curve, psa_key_type_t type)
{
    if (PSA_KEY_TYPE_IS_PUBLIC_KEY(type) && PSA_ECC_FAMILY_IS_WEIERSTRASS(curve->family))
        return 1 + 2 * (size_t)curve->key_size;
    return curve->key_size;
}

const ecc99_psa_curve *ecc99_psa_find_curve(const psa_key_attributes_t *attributes,
                                            size_t key_length)
{
    psa_key_type_t type = psa_get_key_type(attributes);
    size_t bits = psa_get_key_bits(attributes);

    if (!PSA_KEY_TYPE_IS_ECC(type))
        return NULL;
    for (const ecc99_psa_curve *row = curves; row->curve != NULL; row++) {
        if (row->family == PSA_KEY_TYPE_ECC_GET_FAMILY(type) &&
            (bits != 0 ? row->bits == bits : ecc99_psa_key_length(row, type) == key_length))
            return row;
    }
    return NULL;
}

static ecc99_algorithm weierstrass_scheme(psa_algorithm_t alg)
{
#ifdef ECC99_WITH_ECDSA
    if (PSA_ALG_IS_ECDSA(alg))
        return ECC99_ALG_ECDSA;
#endif
#ifdef ECC99_WITH_ECDH
    if (alg == PSA_ALG_ECDH)
        return ECC99_ALG_ECDH;
#endif
    (void)alg;
    return NULL;
}

ecc99_algorithm ecc99_psa_scheme(const ecc99_psa_curve *curve, psa_algorithm_t alg)
{
    if (curve == NULL)
        return NULL;
    if (PSA_ECC_FAMILY_IS_WEIERSTRASS(curve->family))
        return weierstrass_scheme(alg);
    for (size_t i = 0; fixed_curve_schemes[i].scheme != NULL; i++) {
        ecc99_algorithm scheme = fixed_curve_schemes[i].scheme;

        if (fixed_curve_schemes[i].alg == alg && ecc99_algorithm_suits(scheme, curve->curve))
            return scheme;
    }
    return NULL;
}

ecc99_algorithm ecc99_psa_any_scheme(const ecc99_psa_curve *curve)
{
    static const psa_algorithm_t algs[] = {PSA_ALG_ECDSA_ANY, PSA_ALG_ECDH, PSA_ALG_PURE_EDDSA,
                                           PSA_ALG_ED25519PH, PSA_ALG_ED448PH};
    ecc99_algorithm scheme = NULL;

    for (size_t i = 0; scheme == NULL && i < sizeof algs / sizeof algs[0]; i++)
        scheme = ecc99_psa_scheme(curve, algs[i]);
    return scheme;
}

const ecc99_hash *ecc99_psa_hash_of(psa_algorithm_t alg)
{
    size_t i = 0;

    while (hashes[i].hash != NULL && hashes[i].alg != PSA_ALG_SIGN_GET_HASH(alg))
        i++;
    return hashes[i].hash;
}

const ecc99_hash *ecc99_psa_hash_at_least(size_t digest_size)
{
    size_t i = 0;

    while (hashes[i].hash != NULL && hashes[i].hash->digest_size < digest_size)
        i++;
    return hashes[i].hash;
}

psa_status_t ecc99_psa_status(ecc99_status status)
{
    switch (status) {
    case ECC99_OK:
        return PSA_SUCCESS;
    case ECC99_ERR_UNSUPPORTED:
    case ECC99_ERR_ZERO_DIGEST:
        return PSA_ERROR_NOT_SUPPORTED;
    case ECC99_ERR_BUFFER:
        return PSA_ERROR_BUFFER_TOO_SMALL;
    case ECC99_ERR_SIGNATURE:
    case ECC99_ERR_SIGNATURE_RANGE:
        return PSA_ERROR_INVALID_SIGNATURE;
    case ECC99_ERR_RANDOM:
    case ECC99_ERR_RANDOM_STUCK:
        return PSA_ERROR_INSUFFICIENT_ENTROPY;
    case ECC99_ERR_FAULT:
    case ECC99_ERR_KEY_CHANGED:
    case ECC99_ERR_MESSAGE_CHANGED:
    case ECC99_ERR_NONCE:
        return PSA_ERROR_CORRUPTION_DETECTED;
    default:
        return PSA_ERROR_INVALID_ARGUMENT;
    }
}
