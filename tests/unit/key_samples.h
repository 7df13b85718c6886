/* Reading the key fixtures, with checks that hold for every call. */
#ifndef ECC99_TESTS_KEY_SAMPLES_H
#define ECC99_TESTS_KEY_SAMPLES_H

#include "fixtures/keys.h"
#include "sample.h"

/* Key files do not depend on the algorithm, so any that the build has for P-256 will do. */
#if defined(ECC99_WITH_SECP256R1) && defined(ECC99_WITH_ECDSA)
#define KEY_ALGORITHM ECC99_ALG_ECDSA
#elif defined(ECC99_WITH_SECP256R1) && defined(ECC99_WITH_ECDH)
#define KEY_ALGORITHM ECC99_ALG_ECDH
#endif

#ifdef KEY_ALGORITHM

#define P256 (&ecc99_secp256r1)

/* A key that is read must be the fixtures' P-256 key, and one that is not must be zeroed. */
static inline ecc99_status checked_private(ecc99_status status, const ecc99_private_key *key)
{
    sample raw;

    if (status != ECC99_OK) {
        CHECK(all_zero(key, sizeof *key));
        return status;
    }
    CHECK_OK(ecc99_private_key_export(raw.bytes, sizeof raw.bytes, &raw.len, key));
    CHECK(sample_is(&raw, P256_SECRET) && key->algorithm == KEY_ALGORITHM);
    return status;
}

static inline ecc99_status checked_public(ecc99_status status, const ecc99_public_key *key)
{
    sample raw;

    if (status != ECC99_OK) {
        CHECK(all_zero(key, sizeof *key));
        return status;
    }
    CHECK_OK(ecc99_public_key_export(raw.bytes, sizeof raw.bytes, &raw.len, key));
    CHECK(sample_is(&raw, P256_POINT) && key->algorithm == KEY_ALGORITHM);
    return status;
}

static inline ecc99_status read_private(sample file)
{
    ecc99_private_key key;

    SOIL(key);
    return checked_private(
        ecc99_private_key_read(&key, P256, KEY_ALGORITHM, sample_exact(&file), file.len), &key);
}

static inline ecc99_status read_public(sample file)
{
    ecc99_public_key key;

    SOIL(key);
    return checked_public(
        ecc99_public_key_read(&key, P256, KEY_ALGORITHM, sample_exact(&file), file.len), &key);
}

static inline ecc99_status inspect(ecc99_key_info *info, sample file)
{
    ecc99_status status;

    SOIL(*info);
    status = ecc99_key_inspect(info, sample_exact(&file), file.len);
    CHECK(status == ECC99_OK || all_zero(info, sizeof *info));
    return status;
}

static inline void import_fixture_keys(ecc99_private_key *private_key, ecc99_public_key *public_key)
{
    sample secret = sample_of_hex(P256_SECRET), point = sample_of_hex(P256_POINT);

    CHECK_OK(ecc99_private_key_import(private_key, P256, KEY_ALGORITHM, secret.bytes, secret.len));
    CHECK_OK(ecc99_public_key_import(public_key, P256, KEY_ALGORITHM, point.bytes, point.len));
}

#endif
#endif
