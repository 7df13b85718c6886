/* The BLS commands, beyond those of drive_sig.c. Each takes the algorithm and the curve first. */
#include "driver.h"

#if ECC99_ANY_BLS

#define MAX_SIGNERS 32

static ecc99_private_key private_key;
static ecc99_public_key keys[MAX_SIGNERS];
static ecc99_bls_signer signers[MAX_SIGNERS];

static void take_signer(size_t index)
{
    must(index < MAX_SIGNERS ? ECC99_OK : ECC99_ERR_BUFFER);
    take_public_key(&keys[index]);
    must(ecc99_bls_admit_already_proven(&signers[index], &keys[index]));
}

static size_t take_signers(void)
{
    size_t count = 0;

    while (more_words())
        take_signer(count++);
    return count;
}

static void keygen(void)
{
    byte_string secret, info;

    take_domain();
    secret = take_bytes();
    info = take_bytes();
    must(ecc99_bls_keygen(&private_key, domain.curve, domain.algorithm, secret.data, secret.len,
                          info.data, info.len));
    put_private_key(&private_key);
}

static void keygen_with_salt(void)
{
    byte_string secret, salt, info;

    take_domain();
    secret = take_bytes();
    salt = take_bytes();
    info = take_bytes();
    must(ecc99_bls_keygen_with_salt(&private_key, domain.curve, domain.algorithm, secret.data,
                                    secret.len, salt.data, salt.len, info.data, info.len));
    put_private_key(&private_key);
}

static void derive_child(void)
{
    take_domain();
    take_private_key(&private_key);
    must(ecc99_bls_derive_child(&private_key, &private_key, (uint32_t)take_size()));
    put_private_key(&private_key);
}

static void prove(void)
{
    byte_string out = new_bytes(ECC99_MAX_SIGNATURE_SIZE);

    take_domain();
    take_private_key(&private_key);
    must(ecc99_bls_prove_possession(out.data, out.len, &out.len, &private_key));
    put_bytes(out.data, out.len);
}

static void admit(void)
{
    byte_string proof;

    take_domain();
    take_signer(0);
    proof = take_bytes();
    must(ecc99_bls_admit(signers, keys, proof.data, proof.len));
}

static void aggregate(void)
{
    byte_string sigs, out = new_bytes(ECC99_MAX_SIGNATURE_SIZE);

    take_domain();
    sigs = take_bytes();
    must(ecc99_bls_aggregate(out.data, out.len, &out.len, domain.curve, domain.algorithm, sigs.data,
                             sigs.len));
    put_bytes(out.data, out.len);
}

static void aggregate_keys(void)
{
    take_domain();
    must(ecc99_bls_aggregate_keys(keys, signers, take_signers()));
    put_public_key(keys);
}

/* Takes the signature, the message, and then the keys. */
static void fast_aggregate_verify(void)
{
    byte_string sig, message;

    take_domain();
    sig = take_bytes();
    message = take_bytes();
    must(ecc99_bls_fast_aggregate_verify(signers, take_signers(), message.data, message.len,
                                         sig.data, sig.len));
}

/* Takes the signature, and then each key with its message. */
static void aggregate_verify(void)
{
    ecc99_bls_claim claims[MAX_SIGNERS] = {{NULL, NULL, 0}};
    byte_string sig, message;
    size_t count;

    take_domain();
    sig = take_bytes();
    for (count = 0; more_words(); count++) {
        take_signer(count);
        message = take_bytes();
        claims[count].signer = &signers[count];
        claims[count].message = message.data;
        claims[count].message_len = message.len;
    }
    must(ecc99_bls_aggregate_verify(claims, count, sig.data, sig.len));
}

static void batch_verify(void)
{
    const ecc99_batch_item *items;
    size_t count;

    take_domain();
    items = take_batch(&count);
    must(ecc99_bls_batch_verify(items, count));
}

/* Takes the key, the threshold and the number of shares. Puts the shares, then the commitments. */
static void split(void)
{
    static ecc99_private_key shares[MAX_SIGNERS];
    size_t threshold, count;

    take_domain();
    take_private_key(&private_key);
    threshold = take_size();
    count = take_size();
    must(count <= MAX_SIGNERS ? ECC99_OK : ECC99_ERR_BUFFER);
    must(ecc99_bls_split(shares, count, keys, threshold, &private_key));
    for (size_t i = 0; i < count; i++)
        put_private_key(&shares[i]);
    for (size_t j = 0; j < threshold; j++)
        put_public_key(&keys[j]);
}

/* Takes the index, and then the commitments. */
static void share_public_key(void)
{
    uint32_t index;

    take_domain();
    index = (uint32_t)take_size();
    must(ecc99_bls_share_public_key(keys, index, keys, take_signers()));
    put_public_key(keys);
}

/* Takes the share, its index, and then the commitments. */
static void check_share(void)
{
    uint32_t index;

    take_domain();
    take_private_key(&private_key);
    index = (uint32_t)take_size();
    must(ecc99_bls_check_share(&private_key, index, keys, take_signers()));
}

/* Takes each index with its partial signature. */
static void combine(void)
{
    ecc99_bls_partial partials[MAX_SIGNERS] = {{0, NULL, 0}};
    byte_string sig, out = new_bytes(ECC99_MAX_SIGNATURE_SIZE);
    size_t count;

    take_domain();
    for (count = 0; more_words(); count++) {
        must(count < MAX_SIGNERS ? ECC99_OK : ECC99_ERR_BUFFER);
        partials[count].index = (uint32_t)take_size();
        sig = take_bytes();
        partials[count].sig = sig.data;
        partials[count].sig_len = sig.len;
    }
    must(ecc99_bls_combine(out.data, out.len, &out.len, domain.curve, domain.algorithm, partials,
                           count));
    put_bytes(out.data, out.len);
}

#define IF_BLS(run) run
#else
/* It answers "absent". */
#define IF_BLS(run) take_domain
#endif

const command bls_commands[] = {
    {"bls_keygen", IF_BLS(keygen)},
    {"bls_keygen_with_salt", IF_BLS(keygen_with_salt)},
    {"bls_derive_child", IF_BLS(derive_child)},
    {"bls_prove", IF_BLS(prove)},
    {"bls_admit", IF_BLS(admit)},
    {"bls_aggregate", IF_BLS(aggregate)},
    {"bls_aggregate_keys", IF_BLS(aggregate_keys)},
    {"bls_fast_aggregate_verify", IF_BLS(fast_aggregate_verify)},
    {"bls_aggregate_verify", IF_BLS(aggregate_verify)},
    {"bls_batch_verify", IF_BLS(batch_verify)},
    {"bls_split", IF_BLS(split)},
    {"bls_share_public_key", IF_BLS(share_public_key)},
    {"bls_check_share", IF_BLS(check_share)},
    {"bls_combine", IF_BLS(combine)},
    {NULL, NULL},
};
