/* Signatures and key agreement. Each command takes the algorithm and the curve first, so a
 * new signature scheme needs nothing here but its own extra calls. */
#include "driver.h"

#include "sig/parts.h"
#include "sig/sign_internal.h"

static ecc99_private_key private_key;
static ecc99_public_key public_key;

void take_params(ecc99_sig_params *params)
{
    byte_string context;

    params->hash = take_hash();
    context = take_bytes();
    params->context = context.data;
    params->context_len = context.len;
}

typedef struct {
    ecc99_sig_params params;
    byte_string message, sig;
} signing_request;

static void take_signing_request(signing_request *r)
{
    take_domain();
    take_params(&r->params);
    take_private_key(&private_key);
    r->message = take_bytes();
    r->sig = new_bytes(ecc99_signature_size(domain.curve, domain.algorithm, r->params.hash));
}

static void sign_by(ecc99_status (*call)(uint8_t *, size_t, size_t *, const ecc99_private_key *,
                                         const ecc99_sig_params *, const uint8_t *, size_t))
{
    signing_request r;

    take_signing_request(&r);
    must(call(r.sig.data, r.sig.len, &r.sig.len, &private_key, &r.params, r.message.data,
              r.message.len));
    put_bytes(r.sig.data, r.sig.len);
}

static void sign(void)
{
    sign_by(ecc99_sign);
}

static void sign_deterministic(void)
{
    sign_by(ecc99_sign_deterministic);
}

/* Signs with fresh random bytes that the test chooses, such as BIP-340's aux. No public call takes
 * them. */
static void sign_with_fresh(void)
{
    signing_request r;
    byte_string fresh;

    take_signing_request(&r);
    fresh = take_bytes();
    must(fresh.len == ECC99_FRESH_SIZE ? ECC99_OK : ECC99_ERR_LENGTH);
    must(ecc99_sign_with(r.sig.data, r.sig.len, &r.sig.len, &private_key, &r.params, r.message.data,
                         r.message.len, fresh.data));
    put_bytes(r.sig.data, r.sig.len);
}

/* Vectors come with their nonce, which the library never takes from outside. So these commands set
 * it, and call the scheme's operations themselves. */
static void start_with_nonce(ecc99_signing *step, const ecc99_sig_params *params)
{
    byte_string nonce = take_bytes();

    ecc99_wipe(step, sizeof *step);
    must(ecc99_signer_start(&step->signer, &private_key, params));
    must(ecc99_signing_start(step, 0));
    must(ecc99_scalar_import(&step->k, nonce.data, nonce.len, domain.curve));
}

static void put_signature(ecc99_signing *step)
{
    must(ecc99_sign_ops_of(domain.algorithm)->sign(step));
    put_bytes(step->sig, ecc99_setting_size(&step->signer.setting));
}

static void sign_with_nonce(void)
{
    const ecc99_sign_ops *ops;
    signing_request r;
    ecc99_signing step;
    ecc99_hash_ctx hash;

    take_signing_request(&r);
    start_with_nonce(&step, &r.params);
    ops = ecc99_sign_ops_of(domain.algorithm);
    if (ops->challenge_prefix != NULL) {
        ecc99_compute_nonce_point(&step);
        ecc99_hash_start(&hash, step.signer.setting.hash);
        ops->challenge_prefix(&hash, &step.signer.setting, &step.point);
    } else {
        must(ecc99_start_message(&hash, &step.signer.setting, NULL));
    }
    ecc99_hash_absorb(&hash, r.message.data, r.message.len);
    must(ecc99_hash_finish(step.digest, &hash));
    put_signature(&step);
}

static void verify(void)
{
    ecc99_sig_params params;
    byte_string message, sig;

    take_domain();
    take_params(&params);
    take_public_key(&public_key);
    message = take_bytes();
    sig = take_bytes();
    must(ecc99_verify(&public_key, &params, message.data, message.len, sig.data, sig.len));
}

static void ecdh(void)
{
    byte_string out;

    take_domain();
    take_private_key(&private_key);
    take_public_key(&public_key);
    out = new_bytes(ecc99_curve_field_size(domain.curve));
    must(ecc99_ecdh(out.data, out.len, &out.len, &private_key, &public_key));
    put_bytes(out.data, out.len);
}

/* A build without this scheme answers "absent" in take_domain, so it never reaches the code that is
 * compiled out. */

static void ecdsa_verify_digest(void)
{
    take_domain();
#ifdef ECC99_WITH_ECDSA
    byte_string digest, sig;

    take_public_key(&public_key);
    digest = take_bytes();
    sig = take_bytes();
    must(ecc99_ecdsa_verify_digest(&public_key, digest.data, digest.len, sig.data, sig.len));
#endif
}

static void ecdsa_sign_digest_deterministic(void)
{
    take_domain();
#ifdef ECC99_WITH_ECDSA
    const ecc99_hash *hash = take_hash();
    byte_string digest, sig = new_bytes(2 * ecc99_curve_order_size(domain.curve));

    take_private_key(&private_key);
    digest = take_bytes();
    must(ecc99_ecdsa_sign_digest_deterministic(sig.data, sig.len, &sig.len, &private_key, hash,
                                               digest.data, digest.len));
    put_bytes(sig.data, sig.len);
#endif
}

static void ecdsa_sign_recoverable(void)
{
    take_domain();
#ifdef ECC99_WITH_ECDSA
    const ecc99_hash *hash = take_hash();
    byte_string digest, sig = new_bytes(2 * ecc99_curve_order_size(domain.curve) + 1);

    take_private_key(&private_key);
    digest = take_bytes();
    must(ecc99_ecdsa_sign_recoverable_deterministic(sig.data, sig.len, &sig.len, &private_key, hash,
                                                    digest.data, digest.len));
    put_bytes(sig.data, sig.len);
#endif
}

static void ecdsa_recover(void)
{
    take_domain();
#ifdef ECC99_WITH_ECDSA
    byte_string digest = take_bytes(), sig = take_bytes();

    must(
        ecc99_ecdsa_recover(&public_key, domain.curve, digest.data, digest.len, sig.data, sig.len));
    put_public_key(&public_key);
#endif
}

/* Signing a digest uses only the hash's digest size, so any hash serves once its size is
 * changed. */
static void ecdsa_sign_with_nonce(void)
{
    ecc99_hash sized = *ecc99_hash_at(0)->hash;
    ecc99_sig_params params = {&sized, NULL, 0};
    byte_string digest;
    ecc99_signing step;

    take_domain();
    take_private_key(&private_key);
    digest = take_bytes();
    sized.digest_size = digest.len < ECC99_MAX_DIGEST_SIZE ? digest.len : ECC99_MAX_DIGEST_SIZE;
    sized.block_size = sized.digest_size;
    start_with_nonce(&step, &params);
    ecc99_copy(step.digest, digest.data, sized.digest_size);
    put_signature(&step);
}

const command sig_commands[] = {
    {"sign", sign},
    {"sign_deterministic", sign_deterministic},
    {"sign_with_fresh", sign_with_fresh},
    {"sign_with_nonce", sign_with_nonce},
    {"verify", verify},
    {"ecdsa_verify_digest", ecdsa_verify_digest},
    {"ecdsa_sign_digest_deterministic", ecdsa_sign_digest_deterministic},
    {"ecdsa_sign_with_nonce", ecdsa_sign_with_nonce},
    {"ecdsa_sign_recoverable", ecdsa_sign_recoverable},
    {"ecdsa_recover", ecdsa_recover},
    {"ecdh", ecdh},
    {NULL, NULL},
};
