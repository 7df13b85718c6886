/* Sakai, Ohgishi and Kasahara, "Cryptosystems based on pairing" (SCIS 2000), for a pairing with two
 * different groups. Of two identities, the one that sorts first is A and the other is B. Their
 * shared value is
 *
 *     e(s * H1(A), H2(B)) = e(H1(A), s * H2(B))
 *
 * A computes the left side and B the right. */
#include "sok.h"

#include <ecc99/hash_to_curve.h>
#include <ecc99/hkdf.h>

#include <string.h>

#define CURVE (&ecc99_bls12_381)
#define PAIRING ecc99_pairing_of(CURVE)

/* No standard defines these tags. Give your protocol its own. */
static ecc99_status h1(ecc99_point *r, const ecc99_span *id)
{
    static const uint8_t tag[] = "SOK_EXAMPLE_BLS12381G1_XMD:SHA-256_SSWU_RO_";

    return ecc99_hash_to_point(r, &ecc99_suite_bls12_381_g1_ro, id->at, id->len, tag,
                               sizeof tag - 1);
}

static ecc99_status h2(ecc99_g2 *r, const ecc99_span *id)
{
    static const uint8_t tag[] = "SOK_EXAMPLE_BLS12381G2_XMD:SHA-256_SSWU_RO_";

    return ecc99_hash_to_g2(r, &ecc99_suite_bls12_381_g2_ro, id->at, id->len, tag, sizeof tag - 1);
}

/* S1 = s * H1(ID) and S2 = s * H2(ID). */
ecc99_status sok_extract(sok_key *key, const ecc99_scalar *s, const ecc99_span *id)
{
    ecc99_point s1;
    ecc99_g2 s2;
    size_t len;
    ecc99_status status = ecc99_scalar_is_zero(s, CURVE) ? ECC99_ERR_KEY_ZERO : h1(&s1, id);

    if (status == ECC99_OK)
        status = h2(&s2, id);
    if (status == ECC99_OK) {
        ecc99_point_mul(&s1, s, &s1, CURVE);
        ecc99_g2_mul(&s2, s, &s2, PAIRING);
        status = ecc99_g1_export_compressed(key->s1, sizeof key->s1, &len, &s1, PAIRING);
    }
    if (status == ECC99_OK)
        status = ecc99_g2_export_compressed(key->s2, sizeof key->s2, &len, &s2, PAIRING);
    if (status != ECC99_OK)
        ecc99_wipe(key, sizeof *key);
    ecc99_wipe(&s1, sizeof s1);
    ecc99_wipe(&s2, sizeof s2);
    return status;
}

/* Compares bytes from the left. A prefix sorts first. */
static int sorts_before(const ecc99_span *a, const ecc99_span *b)
{
    size_t common = a->len < b->len ? a->len : b->len;
    int order = common != 0 ? memcmp(a->at, b->at, common) : 0;

    return order != 0 ? order < 0 : a->len < b->len;
}

/* HKDF of the shared value. Its info, SHA-256(A) || SHA-256(B), binds the key to both identities.
 */
static ecc99_status derive(uint8_t shared[SOK_SHARED_SIZE], const ecc99_gt *value,
                           const ecc99_span *a, const ecc99_span *b)
{
    uint8_t bytes[ECC99_MAX_GT_SIZE], info[64];
    size_t len;
    ecc99_status status = ecc99_hash_digest(info, 32, &len, &ecc99_sha256, a->at, a->len);

    if (status == ECC99_OK)
        status = ecc99_hash_digest(info + 32, 32, &len, &ecc99_sha256, b->at, b->len);
    if (status == ECC99_OK)
        status = ecc99_gt_export(bytes, sizeof bytes, &len, value, PAIRING);
    if (status == ECC99_OK)
        status = ecc99_hkdf(shared, SOK_SHARED_SIZE, &ecc99_sha256, NULL, 0, bytes, len, info,
                            sizeof info);
    ecc99_wipe(bytes, sizeof bytes);
    return status;
}

ecc99_status sok_agree(uint8_t shared[SOK_SHARED_SIZE], const sok_key *key, const ecc99_span *own,
                       const ecc99_span *peer)
{
    struct {
        ecc99_point p;
        ecc99_g2 q;
        ecc99_gt value;
    } secret;
    int is_a = sorts_before(own, peer);
    ecc99_status status = ECC99_ERR_ARGUMENT;

    if (is_a) {
        status = ecc99_g1_import_secret(&secret.p, key->s1, sizeof key->s1, PAIRING);
        if (status == ECC99_OK)
            status = h2(&secret.q, peer);
    } else if (sorts_before(peer, own)) {
        status = ecc99_g2_import_secret(&secret.q, key->s2, sizeof key->s2, PAIRING);
        if (status == ECC99_OK)
            status = h1(&secret.p, peer);
    }
    if (status == ECC99_OK) {
        ecc99_pair(&secret.value, &secret.p, &secret.q, PAIRING);
        status = derive(shared, &secret.value, is_a ? own : peer, is_a ? peer : own);
    }
    if (status != ECC99_OK)
        ecc99_wipe(shared, SOK_SHARED_SIZE);
    ecc99_wipe(&secret, sizeof secret);
    return status;
}
