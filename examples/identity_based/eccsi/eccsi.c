/* ECCSI, in the notation of RFC 6507 section 5. */
#include "eccsi.h"

#include <ecc99/hash.h>

#include <string.h>

#define P256 (&ecc99_secp256r1)

static ecc99_status write_point(uint8_t out[ECCSI_POINT_SIZE], const ecc99_point *point)
{
    size_t len;

    return ecc99_point_export(out, ECCSI_POINT_SIZE, &len, point, P256);
}

static ecc99_status hash_parts(uint8_t digest[ECCSI_N], const ecc99_span *parts, size_t count)
{
    ecc99_hash_ctx ctx;
    size_t len;
    ecc99_status status = ecc99_hash_init(&ctx, &ecc99_sha256);

    for (size_t i = 0; i < count && status == ECC99_OK; i++)
        status = ecc99_hash_update(&ctx, parts[i].at, parts[i].len);
    return status != ECC99_OK ? status : ecc99_hash_final(digest, ECCSI_N, &len, &ctx);
}

/* HS = hash(G || KPAK || ID || PVT) */
static ecc99_status hash_identity(uint8_t hs[ECCSI_N], const uint8_t *kpak, const ecc99_span *id,
                                  const uint8_t *pvt)
{
    uint8_t g_bytes[ECCSI_POINT_SIZE];
    const ecc99_span parts[] = {{g_bytes, ECCSI_POINT_SIZE},
                                {kpak, ECCSI_POINT_SIZE},
                                {id->at, id->len},
                                {pvt, ECCSI_POINT_SIZE}};
    ecc99_point g;
    ecc99_status status;

    ecc99_point_generator(&g, P256);
    status = write_point(g_bytes, &g);
    return status != ECC99_OK ? status : hash_parts(hs, parts, 4);
}

/* HE = hash(HS || r || M) */
static ecc99_status hash_message(ecc99_scalar *he, const uint8_t *hs, const uint8_t *r,
                                 const ecc99_span *message)
{
    const ecc99_span parts[] = {{hs, ECCSI_N}, {r, ECCSI_N}, {message->at, message->len}};
    uint8_t digest[ECCSI_N] = {0};
    ecc99_status status = hash_parts(digest, parts, 3);

    ecc99_scalar_reduce(he, digest, ECCSI_N, P256);
    return status;
}

/* HS, and the user's public key Y = [HS]PVT + KPAK. Importing checks that both are on the curve. */
static ecc99_status user_public_key(ecc99_point *y, uint8_t hs[ECCSI_N], const uint8_t *kpak,
                                    const ecc99_span *id, const uint8_t *pvt)
{
    ecc99_point kpak_point;
    ecc99_scalar factor;
    ecc99_status status = ecc99_point_import(&kpak_point, kpak, ECCSI_POINT_SIZE, P256);

    if (status == ECC99_OK)
        status = ecc99_point_import(y, pvt, ECCSI_POINT_SIZE, P256);
    if (status == ECC99_OK)
        status = hash_identity(hs, kpak, id, pvt);
    if (status != ECC99_OK)
        return status;
    ecc99_scalar_reduce(&factor, hs, ECCSI_N, P256);
    ecc99_point_mul_var(y, &factor, y, P256);
    ecc99_point_add(y, y, &kpak_point, P256);
    return ECC99_OK;
}

/* Draws k, and writes [k]G. */
static ecc99_status draw_ephemeral(ecc99_scalar *k, uint8_t multiple[ECCSI_POINT_SIZE])
{
    ecc99_point point;
    ecc99_status status = ecc99_scalar_random(k, P256);

    ecc99_point_mul_base(&point, k, P256);
    return status != ECC99_OK ? status : write_point(multiple, &point);
}

/* KPAK = [KSAK]G */
ecc99_status eccsi_public_key(uint8_t kpak[ECCSI_POINT_SIZE], const ecc99_scalar *ksak)
{
    ecc99_point point;

    ecc99_point_mul_base(&point, ksak, P256);
    return write_point(kpak, &point);
}

/* PVT = [v]G for a random v, and SSK = KSAK + HS * v. */
ecc99_status eccsi_issue(eccsi_key *key, const ecc99_scalar *ksak, const ecc99_span *id)
{
    uint8_t kpak[ECCSI_POINT_SIZE], digest[ECCSI_N];
    ecc99_scalar v, hs, ssk;
    size_t len;
    ecc99_status status = eccsi_public_key(kpak, ksak);

    while (status == ECC99_OK) {
        status = draw_ephemeral(&v, key->pvt);
        if (status == ECC99_OK)
            status = hash_identity(digest, kpak, id, key->pvt);
        if (status != ECC99_OK)
            break;
        ecc99_scalar_reduce(&hs, digest, ECCSI_N, P256);
        ecc99_scalar_mul(&ssk, &hs, &v, P256);
        ecc99_scalar_add(&ssk, ksak, &ssk, P256);
        if (!ecc99_scalar_is_zero(&hs, P256) && !ecc99_scalar_is_zero(&ssk, P256))
            break;
    }
    if (status == ECC99_OK)
        status = ecc99_scalar_export(key->ssk, ECCSI_N, &len, &ssk, P256);
    if (status != ECC99_OK)
        ecc99_wipe(key, sizeof *key);
    ecc99_wipe(&v, sizeof v);
    ecc99_wipe(&ssk, sizeof ssk);
    return status;
}

/* The key is valid if [SSK]G = Y. */
ecc99_status eccsi_validate(eccsi_signer *signer, const eccsi_key *key,
                            const uint8_t kpak[ECCSI_POINT_SIZE], const ecc99_span *id)
{
    uint8_t multiple_bytes[ECCSI_POINT_SIZE];
    ecc99_point y, multiple;
    ecc99_status status = user_public_key(&y, signer->hs, kpak, id, key->pvt);

    memcpy(signer->pvt, key->pvt, ECCSI_POINT_SIZE);
    if (status == ECC99_OK)
        status = ecc99_scalar_import(&signer->ssk, key->ssk, ECCSI_N, P256);
    if (status == ECC99_OK) {
        ecc99_point_mul_base(&multiple, &signer->ssk, P256);
        status = write_point(multiple_bytes, &multiple); /* fails if blinding did */
    }
    if (status == ECC99_OK && !ecc99_point_equal(&multiple, &y, P256))
        status = ECC99_ERR_KEY_MISMATCH;
    if (status != ECC99_OK)
        ecc99_wipe(signer, sizeof *signer);
    return status;
}

/* r = x([j]G) for a random j, and s = j / (HE + r * SSK). */
ecc99_status eccsi_sign(uint8_t sig[ECCSI_SIGNATURE_SIZE], const eccsi_signer *signer,
                        const ecc99_span *message)
{
    struct {
        ecc99_scalar j, b, he, divisor;
    } secret;
    uint8_t point_j[ECCSI_POINT_SIZE];
    const uint8_t *r_bytes = point_j + 1;
    ecc99_scalar r, s;
    size_t len;
    ecc99_status status = ecc99_scalar_is_zero(&signer->ssk, P256) ? ECC99_ERR_KEY_ZERO : ECC99_OK;

    while (status == ECC99_OK) {
        status = draw_ephemeral(&secret.j, point_j);
        if (status == ECC99_OK)
            status = hash_message(&secret.he, signer->hs, r_bytes, message);
        if (status == ECC99_OK)
            status = ecc99_scalar_random(&secret.b, P256);
        if (status != ECC99_OK)
            break;

        /* Multiplying SSK by the public r would leak it to power analysis. So both parts of the
         * fraction are multiplied by a random b: s = (b * j) / (b * HE + r * (b * SSK)). */
        ecc99_scalar_reduce(&r, r_bytes, ECCSI_N, P256);
        ecc99_scalar_mul(&secret.j, &secret.b, &secret.j, P256);
        ecc99_scalar_mul(&secret.he, &secret.b, &secret.he, P256);
        ecc99_scalar_mul(&secret.divisor, &secret.b, &signer->ssk, P256);
        ecc99_scalar_mul(&secret.divisor, &r, &secret.divisor, P256);
        ecc99_scalar_add(&secret.divisor, &secret.he, &secret.divisor, P256);
        if (!ecc99_scalar_is_zero(&secret.divisor, P256))
            break;
    }
    if (status == ECC99_OK) {
        ecc99_scalar_invert(&s, &secret.divisor, P256);
        ecc99_scalar_mul(&s, &secret.j, &s, P256);
        memcpy(sig, r_bytes, ECCSI_N);
        memcpy(sig + 2 * ECCSI_N, signer->pvt, ECCSI_POINT_SIZE);
        status = ecc99_scalar_export(sig + ECCSI_N, ECCSI_N, &len, &s, P256);
    }
    if (status != ECC99_OK)
        ecc99_wipe(sig, ECCSI_SIGNATURE_SIZE);
    ecc99_wipe(&secret, sizeof secret);
    return status;
}

/* J = [s]([HE]G + [r]Y). The signature is valid if x(J) is r, and is not zero. */
ecc99_status eccsi_verify(const uint8_t kpak[ECCSI_POINT_SIZE], const ecc99_span *id,
                          const ecc99_span *message, const uint8_t sig[ECCSI_SIGNATURE_SIZE])
{
    uint8_t hs[ECCSI_N], point_j[ECCSI_POINT_SIZE];
    ecc99_scalar r, s, he;
    ecc99_point y, j;
    ecc99_status status = user_public_key(&y, hs, kpak, id, sig + 2 * ECCSI_N);

    if (status == ECC99_OK)
        status = ecc99_scalar_import(&s, sig + ECCSI_N, ECCSI_N, P256);
    if (status == ECC99_OK)
        status = hash_message(&he, hs, sig, message);
    if (status != ECC99_OK)
        return status;
    ecc99_scalar_reduce(&r, sig, ECCSI_N, P256);
    ecc99_point_mul2_var(&j, &he, &r, &y, P256);
    ecc99_point_mul_var(&j, &s, &j, P256);
    if (ecc99_scalar_is_zero(&r, P256) || write_point(point_j, &j) != ECC99_OK)
        return ECC99_ERR_SIGNATURE;
    return memcmp(point_j + 1, sig, ECCSI_N) == 0 ? ECC99_OK : ECC99_ERR_SIGNATURE;
}
