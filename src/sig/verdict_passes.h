/* The body of the calls in <ecc99/verdict.h>. keys/hardening.h explains the two passes. */
#ifndef ECC99_SIG_VERDICT_PASSES_H
#define ECC99_SIG_VERDICT_PASSES_H

#include "keys/hardening.h"
#include "words/fault_checks.h"

#include <ecc99/verdict.h>

typedef ecc99_status (*ecc99_signature_pass)(const ecc99_public_key *key, const uint8_t *message,
                                             size_t message_len, const uint8_t *sig,
                                             size_t sig_len);

#if ECC99_HARDENED
typedef struct {
    uint32_t *verdict;
    const ecc99_public_key *key;
    const uint8_t *message, *sig;
    size_t message_len, sig_len;
    uint32_t share; /* of the verdict */
} ecc99_verdict_call;

/* The signature is left out: whatever it turns into, the second pass accepts it only if it is valid
 * for this key and message. */
static inline uint32_t ecc99_verdict_inputs_checksum(const volatile ecc99_verdict_call *call)
{
    const uint8_t *message = call->message;

    return ecc99_checksum(ecc99_public_key_checksum(0, call->key), message,
                          message != NULL ? call->message_len : 0);
}

/* A spoilt pass may return straight to the caller, past the stores at the end, and must not leave
 * an earlier call's verdict then. A verdict that overlaps an input has to wait for those stores. */
static inline void ecc99_clear_verdict_early(const volatile ecc99_verdict_call *call)
{
    uint32_t *verdict = call->verdict;

    if (!ecc99_overlap(verdict, sizeof *verdict, call->key, sizeof *call->key) &&
        !ecc99_overlap(verdict, sizeof *verdict, call->message, call->message_len) &&
        !ecc99_overlap(verdict, sizeof *verdict, call->sig, call->sig_len))
        *(volatile uint32_t *)verdict = 0;
}

static ECC99_INLINE ecc99_status ecc99_run_signature_pass(ecc99_signature_pass pass,
                                                          volatile ecc99_verdict_call *call)
{
    ecc99_status status =
        pass(call->key, call->message, call->message_len, call->sig, call->sig_len);

    call->share = ECC99_PASS_ACCEPTED - (uint32_t)status;
    return status;
}

static ECC99_INLINE uint32_t ecc99_sum_of_shares(const volatile ecc99_verdict_call *first,
                                                 const volatile ecc99_verdict_call *second)
{
    uint32_t share = first->share;

    return share + second->share;
}
#endif

static ECC99_INLINE ecc99_status ecc99_run_verdict(ecc99_signature_pass pass, uint32_t *verdict,
                                                   const ecc99_public_key *key,
                                                   const uint8_t *message, size_t message_len,
                                                   const uint8_t *sig, size_t sig_len)
{
#if ECC99_HARDENED
    volatile ecc99_verdict_call first, second;
    uint32_t checksum;
    ecc99_status status;

    ECC99_STORE_TWICE(first, second, verdict);
    ECC99_STORE_TWICE(first, second, key);
    ECC99_STORE_TWICE(first, second, message);
    ECC99_STORE_TWICE(first, second, message_len);
    ECC99_STORE_TWICE(first, second, sig);
    ECC99_STORE_TWICE(first, second, sig_len);
    second.share = 0; /* in case its pass never runs */

    /* This return leaves an earlier call's verdict in place, so one skip must not reach it. */
    if (first.verdict == NULL && second.verdict == NULL)
        return ECC99_ERR_ARGUMENT;
    ecc99_clear_verdict_early(&first);
    checksum = ecc99_verdict_inputs_checksum(&second);
    status = ecc99_run_signature_pass(pass, &first);
    if (status == ECC99_OK)
        status = ecc99_run_signature_pass(pass, &second);
    if (status == ECC99_OK && ecc99_verdict_inputs_checksum(&second) != checksum)
        status = ECC99_ERR_FAULT;
    if (status != ECC99_OK) {
        first.share = 0;
        second.share = 0;
    }

    /* Stored twice, so that one skipped store cannot leave an earlier call's verdict. */
    *(volatile uint32_t *)first.verdict = ecc99_sum_of_shares(&first, &second);
    *(volatile uint32_t *)second.verdict = ecc99_sum_of_shares(&first, &second);
    return status;
#else
    ecc99_status status;

    if (verdict == NULL)
        return ECC99_ERR_ARGUMENT;
    status = pass(key, message, message_len, sig, sig_len);
    *verdict = status == ECC99_OK ? ECC99_ACCEPTED : 0;
    return status;
#endif
}

#endif
