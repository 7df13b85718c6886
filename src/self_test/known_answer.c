/* Checking one known answer. The test keys are public, so nothing here needs wiping. */
#include "curves/curve_internal.h"

#include "keys/scheme.h"
#include "self_test/known_answer.h"

#include <ecc99/ecdh.h>
#include <ecc99/hmac.h>

static const uint8_t message[] = "012345678901234567890123456789012345678901234567890123456789012";

#define MESSAGE_SIZE (sizeof message - 1)
#define CONTEXT_SIZE 8
#define MAC_KEY_SIZE 20
#define STAND_IN_SIZE 32

static void stand_in_init(ecc99_hash_state *state)
{
    state->md.chain.u32[0] = 1;
}

static uint8_t stand_in_step(ecc99_hash_state *state, uint8_t byte)
{
    uint32_t sum = (state->md.chain.u32[0] ^ byte) * UINT32_C(0x2f0b4c47);

    state->md.chain.u32[0] = sum ^ sum >> 15;
    return (uint8_t)(sum >> 24);
}

static void stand_in_update(ecc99_hash_state *state, const uint8_t *data, size_t len)
{
    for (size_t i = 0; i < len; i++)
        (void)stand_in_step(state, data[i]);
}

static void stand_in_final(uint8_t *digest, ecc99_hash_state *state)
{
    for (size_t i = 0; i < STAND_IN_SIZE; i++)
        digest[i] = stand_in_step(state, 0);
}

const ecc99_hash ecc99_stand_in_hash = {
    .digest_size = STAND_IN_SIZE,
    .block_size = 64,
    .init = stand_in_init,
    .update = stand_in_update,
    .final = stand_in_final,
    .self = &ecc99_stand_in_hash,
};

static unsigned digit_value(char digit)
{
    return (unsigned)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
}

static uint8_t byte_at(const char *hex, size_t index)
{
    return (uint8_t)(digit_value(hex[2 * index]) << 4 | digit_value(hex[2 * index + 1]));
}

/* Decodes at most size bytes, and returns how many. */
static size_t decode_hex(uint8_t *bytes, size_t size, const char *hex)
{
    size_t len;

    for (len = 0; len < size && hex[2 * len] != '\0'; len++)
        bytes[len] = byte_at(hex, len);
    return len;
}

static int equals_hex(const char *hex, const uint8_t *bytes, size_t len)
{
    size_t i = 0;

    while (i < len && hex[2 * i] != '\0' && byte_at(hex, i) == bytes[i])
        i++;
    return i == len && hex[2 * i] == '\0';
}

/* Computes key * G with both the fixed-base and the general multiplication, which must agree. */
static ecc99_status multiple(uint8_t *got, size_t *got_len, const uint8_t *key, size_t key_len,
                             const ecc99_curve *curve)
{
    ecc99_scalar k;
    ecc99_point fixed, general;
    ecc99_affine affine;
    ecc99_status status = ecc99_scalar_import(&k, key, key_len, curve);

    if (status != ECC99_OK)
        return status;
    ecc99_point_generator(&general, curve);
#if ECC99_VERIFY_ONLY
    static const ecc99_scalar zero = {{0}};

    ecc99_point_mul2_var(&fixed, &k, &zero, &general, curve);
    ecc99_point_mul2_var(&general, &zero, &k, &general, curve);
#else
    /* k is public, so this needs no random source. */
    ECC99_UNBLINDED(ecc99_point_mul_base)(&fixed, &k, curve);
    ECC99_UNBLINDED(ecc99_point_mul)(&general, &k, &general, curve);
#endif
    if (!ecc99_point_equal(&fixed, &general, curve))
        return ECC99_ERR_SELF_TEST;
    status = ecc99_point_to_affine(&affine, &fixed, curve);
    if (status != ECC99_OK)
        return status;
    return ecc99_affine_export(got, ECC99_MAX_ANSWER_SIZE, got_len, &affine, curve);
}

static void choose_params(ecc99_sig_params *params, const ecc99_known_answer *row)
{
    params->hash = row->hash;
    params->context = message;
    params->context_len = ecc99_algorithm_max_context(row->algorithm) != 0 ? CONTEXT_SIZE : 0;
    if (ecc99_context_is_oid(row->algorithm)) {
        params->context = (const uint8_t *)ECC99_TEST_OID;
        params->context_len = sizeof ECC99_TEST_OID - 1;
    }
}

/* The signature must verify, and must be refused for the message without its last byte. */
static ecc99_status check_verdicts(const ecc99_public_key *key, const ecc99_sig_params *params,
                                   const uint8_t *sig, size_t sig_len)
{
    ecc99_status status = ecc99_verify(key, params, message, MESSAGE_SIZE, sig, sig_len);

    if (status == ECC99_OK &&
        ecc99_verify(key, params, message, MESSAGE_SIZE - 1, sig, sig_len) != ECC99_ERR_SIGNATURE)
        return ECC99_ERR_SELF_TEST;
    return status;
}

#if ECC99_VERIFY_ONLY
#define KEY_SIZE (ECC99_MAX_PUBLIC_KEY_SIZE + MAC_KEY_SIZE)

/* Verifies the row's signature with its public key. */
static ecc99_status use_key(uint8_t *got, size_t *got_len, const uint8_t *bytes, size_t len,
                            const ecc99_known_answer *row)
{
    ecc99_public_key key;
    ecc99_sig_params params;
    ecc99_status status = ecc99_public_key_import(&key, row->curve, row->algorithm, bytes, len);

    choose_params(&params, row);
    *got_len = decode_hex(got, ECC99_MAX_ANSWER_SIZE, row->expected);
    return status != ECC99_OK ? status : check_verdicts(&key, &params, got, *got_len);
}
#else
#define KEY_SIZE (ECC99_MAX_PRIVATE_KEY_SIZE + MAC_KEY_SIZE)

/* Agrees on a secret, or signs and verifies, with the row's private key. */
static ecc99_status use_key(uint8_t *got, size_t *got_len, const uint8_t *bytes, size_t len,
                            const ecc99_known_answer *row)
{
    ecc99_private_key key;
    ecc99_public_key public_key;
    ecc99_sig_params params;
    ecc99_status status = ecc99_private_key_import(&key, row->curve, row->algorithm, bytes, len);

    if (status == ECC99_OK)
        status = ecc99_public_key_derive(&public_key, &key);
    if (status != ECC99_OK)
        return status;
    if (row->kind == ECC99_KNOWN_SECRET)
        return ecc99_ecdh(got, ECC99_MAX_ANSWER_SIZE, got_len, &key, &public_key);
    choose_params(&params, row);
    status = ecc99_sign_deterministic(got, ECC99_MAX_ANSWER_SIZE, got_len, &key, &params, message,
                                      MESSAGE_SIZE);
    if (ECC99_ANY_SETTING_CHECK && row->kind == ECC99_KNOWN_REFUSAL) {
        status = status == ECC99_ERR_UNSUPPORTED ? ECC99_OK : ECC99_ERR_SELF_TEST;
        *got_len = decode_hex(got, ECC99_MAX_ANSWER_SIZE, row->expected);
    }
    return status != ECC99_OK ? status : check_verdicts(&public_key, &params, got, *got_len);
}
#endif

static ecc99_status compute(uint8_t *got, size_t *got_len, const ecc99_known_answer *row)
{
    uint8_t key[KEY_SIZE];
    size_t len = decode_hex(key, sizeof key, row->key);

    if (row->kind == ECC99_KNOWN_DIGEST)
        return ecc99_hash_digest(got, ECC99_MAX_ANSWER_SIZE, got_len, row->hash, message,
                                 MESSAGE_SIZE);
#if !ECC99_VERIFY_ONLY
    if (row->kind == ECC99_KNOWN_MAC)
        return ecc99_hmac(got, ECC99_MAX_ANSWER_SIZE, got_len, row->hash, key, len, message,
                          MESSAGE_SIZE);
#endif
    if (row->kind == ECC99_KNOWN_MULTIPLE)
        return multiple(got, got_len, key, len, row->curve);
    return use_key(got, got_len, key, len, row);
}

ecc99_status ecc99_known_answer_check(uint8_t *got, size_t *got_len, const ecc99_known_answer *row)
{
    ecc99_status status;

    *got_len = 0;
    status = compute(got, got_len, row);
    if (status == ECC99_OK && !equals_hex(row->expected, got, *got_len))
        return ECC99_ERR_SELF_TEST;
    return status;
}
