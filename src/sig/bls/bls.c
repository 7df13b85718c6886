/* BLS signatures. Sections and steps are those of draft-irtf-cfrg-bls-signature-04.
 *
 * For the private key x and a generator P, the public key is x * P and the signature is x *
 * H(message). Verification checks that e(public key, H(message)) = e(P, signature). */
#include "sig/bls/bls_internal.h"

#include "words/stack.h"

#if ECC99_ANY_BLS

/* KeyValidate (section 2.5). The import does steps 1, 2 and 4: decoding and the subgroup check.
 * Storing the key does step 3, which refuses the identity. */
static ecc99_status decode_key(ecc99_public_key *key, const uint8_t *bytes, size_t len)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(key->curve);
    size_t group = ecc99_bls_key_group(key->algorithm);
    ecc99_bls_point point;
    ecc99_status status = ecc99_bls_import(&point, bytes, len, group, pairing);

    return status != ECC99_OK ? status : ecc99_bls_store_key(&key->point, &point, group, pairing);
}

size_t ecc99_bls_encode_key(uint8_t *bytes, const ecc99_public_key *key)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(key->curve);
    size_t len = ecc99_compressed_size(ecc99_bls_key_group(key->algorithm), pairing);
    ecc99_point point; /* an ecc99_bls_point could reach deeper than the callers wipe */

    if (ecc99_bls_key_group(key->algorithm) == 2) {
        ecc99_copy(bytes, ECC99_KEY_VALUE(key), len);
        return len;
    }
    ecc99_point_from_trusted(&point, &key->point, key->curve);
    return ecc99_g1_export_compressed(bytes, len, &len, &point, pairing) == ECC99_OK ? len : 0;
}

#if !ECC99_VERIFY_ONLY
/* Wipes the stack frames in which a point that depends on the private key was mapped or encoded. */
static void wipe_point_stack(void);
ECC99_DEFINE_WIPER(wipe_point_stack, ECC99_BLS_POINT_DEPTH)

/* SkToPk (section 2.4). Step 1 multiplies the generator by the private key. Step 2, the encoding,
 * is ecc99_bls_encode_key. */
static void derive_key(ecc99_affine *stored, const ecc99_private_key *key, ecc99_blinder *blinder)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(key->curve);
    ecc99_bls_point point;

    if (!ECC99_ANY_BLS_MINSIG ||
        (ECC99_ANY_BLS_MINPK && ecc99_bls_key_group(key->algorithm) == 1)) {
        ecc99_blinded_mul(stored, &key->scalar, NULL, blinder, key->curve);
        return;
    }
    ecc99_g2_generator(&point.g2, pairing);
    ecc99_bls_blinded_g2_mul(&point.g2, &key->scalar, blinder, pairing);
    (void)ecc99_bls_store_key(stored, &point, 2, pairing); /* cannot fail: the key is not zero */
    ecc99_wipe(&point, sizeof point);
    wipe_point_stack();
}

/* CoreSign (section 2.6). For a proof of possession, its steps 1 to 3 are steps 2 to 4 of PopProve
 * (section 3.3.2). */
void ecc99_bls_sign(uint8_t *sig, const ecc99_private_key *key, const uint8_t *digest,
                    ecc99_bls_purpose purpose, ecc99_blinder *blinder)
{
    const ecc99_curve *curve = key->curve;
    size_t group = ecc99_bls_sig_group(key->algorithm), len;
    ecc99_bls_point point;
    ecc99_affine affine;

    /* Step 1: Q = hash_to_point(message). */
    ecc99_bls_map(&point, digest, curve, key->algorithm, purpose);

    /* Step 2: R = x * Q. Q is the identity for about one message in n, which nobody can find; R
     * then stays the identity. */
    if (ECC99_ANY_BLS_MINPK && group == 2) {
        ecc99_bls_blinded_g2_mul(&point.g2, &key->scalar, blinder, ecc99_pairing_of(curve));
    } else if (ecc99_point_to_affine(&affine, &point.g1, curve) == ECC99_OK) {
        ecc99_blinded_mul(&affine, &key->scalar, &affine, blinder, curve);
        ecc99_point_from_trusted(&point.g1, &affine, curve);
    }

    /* Step 3: the signature is the encoding of R. */
    len = ecc99_bls_export(sig, &point, group, ecc99_pairing_of(curve));
    ECC99_DECLASSIFY(sig, len); /* it is the signature */
    (void)len;
    ecc99_wipe(&point, sizeof point);
    wipe_point_stack();
}
#endif

/* CoreVerify (section 2.7), and PopVerify (section 3.3.3), which has the same steps. Steps 1 to 3
 * decode the signature and check its subgroup. Step 4 was done when the key was imported. */
ecc99_status ecc99_bls_check(const ecc99_public_key *key, const uint8_t *digest, const uint8_t *sig,
                             size_t sig_len, ecc99_bls_purpose purpose)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(key->curve);
    ecc99_bls_point pairs[2][2];
    ecc99_pair_product product;
    ecc99_status status =
        ecc99_bls_import(&pairs[0][1], sig, sig_len, ecc99_bls_sig_group(key->algorithm), pairing);

    if (status != ECC99_OK)
        return status;

    /* Steps 5 and 6: the key's point, and Q = hash_to_point(message). */
    ecc99_bls_key_point(&pairs[1][0], key);
    ecc99_bls_map(&pairs[1][1], digest, key->curve, key->algorithm, purpose);

    /* Steps 7 to 9: the two pairings must be equal. */
    ecc99_pair_product_init(&product, pairing);
    return ecc99_bls_check_pairings(&product, pairs, 2, key->curve, key->algorithm);
}

static size_t size(const ecc99_sig_setting *setting)
{
    return ecc99_compressed_size(ecc99_bls_sig_group(setting->algorithm),
                                 ecc99_pairing_of(setting->curve));
}

/* With message augmentation (sections 3.2.1 and 3.2.2), the public key precedes the message. */
static ecc99_status prefix(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting,
                           const uint8_t *sig)
{
    int augmented = (setting->algorithm->options & ECC99_BLS_AUGMENTS) != 0;

    (void)sig;
    ecc99_bls_start_message(ctx, augmented ? setting->public_key : NULL, ECC99_BLS_MESSAGE);
    return ECC99_OK;
}

static void suffix(ecc99_hash_ctx *ctx, const ecc99_sig_setting *setting)
{
    ecc99_bls_end_message(ctx, setting->curve, setting->algorithm, ECC99_BLS_MESSAGE);
}

static ecc99_status check(const ecc99_sig_setting *setting, const uint8_t *digest,
                          const uint8_t *sig)
{
    return ecc99_bls_check(setting->public_key, digest, sig, size(setting), ECC99_BLS_MESSAGE);
}

#if !ECC99_VERIFY_ONLY
static ecc99_status sign(ecc99_signing *signing)
{
    ecc99_bls_sign(signing->sig, signing->signer.key, signing->digest, ECC99_BLS_MESSAGE,
                   &signing->blinder);
    return ECC99_OK;
}
#endif

const ecc99_verify_ops ecc99_bls_verify_ops = {
    .size = size, .prefix = prefix, .suffix = suffix, .check = check};
#if !ECC99_VERIFY_ONLY
const ecc99_sign_ops ecc99_bls_sign_ops = {.sign = sign};
const ecc99_key_ops ecc99_bls_key_ops = ECC99_NUMBER_KEY_OPS;
const ecc99_derive_ops ecc99_bls_derive_ops = {derive_key};
#endif
const ecc99_public_key_ops ecc99_bls_public_key_ops = {.decode = decode_key,
                                                       .encode = ecc99_bls_encode_key};

#endif
