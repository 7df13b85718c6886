/* Generating private keys. It has a file of its own so that only a program which generates keys
 * needs a random source. */
#include "keys/key_ops.h"
#include "keys/key_wipers.h"
#include "words/checked_draw.h"

#if !ECC99_VERIFY_ONLY

static ECC99_NOINLINE ecc99_status generate(ecc99_private_key *key, const ecc99_curve *curve,
                                            ecc99_algorithm algorithm)
{
    struct {
        uint8_t bytes[ECC99_MAX_PRIVATE_KEY_SIZE + ECC99_EXTRA_RANDOM_BYTES];
        ecc99_scalar scalar;
    } s;
    ecc99_status status = ecc99_check_binding(key, curve, algorithm);
    size_t size, extra;

    if (status != ECC99_OK)
        return ecc99_fail(key, sizeof *key, status);
    size = ecc99_key_ops_of(algorithm)->size(curve);
    extra = ecc99_key_ops_of(algorithm)->is_number ? ECC99_EXTRA_RANDOM_BYTES : 0;
    status = ecc99_draw_checked(s.bytes, size + extra);
    if (status == ECC99_OK && extra != 0) {
        ecc99_scalar_reduce(&s.scalar, s.bytes, size + extra, curve);
        ecc99_scalar_encode(s.bytes, &s.scalar, curve);
    }
    if (status == ECC99_OK)
        status = ecc99_private_key_import(key, curve, algorithm, s.bytes, size);
    if (status == ECC99_ERR_KEY_ZERO || status == ECC99_ERR_KEY_RANGE)
        status = ECC99_ERR_RANDOM_STUCK; /* no working source ever draws such a key */
    ecc99_wipe(&s, sizeof s);
    return ecc99_zero_if_failed(key, sizeof *key, status);
}

ecc99_status ecc99_private_key_generate(ecc99_private_key *key, const ecc99_curve *curve,
                                        ecc99_algorithm algorithm)
{
    return ecc99_wipe_after_key_work(generate(key, curve, algorithm));
}

#endif
