/* BLS's hash_to_point: hashes a message to the group of the signatures, by RFC 9380. The domain
 * separation tags are those of draft-irtf-cfrg-bls-signature-04, sections 4.1 and 4.2. */
#include "hash_to_curve/expand.h"
#include "sig/bls/bls_internal.h"

#if ECC99_ANY_BLS

#define MAX_TAG 64

typedef struct {
    uint8_t text[MAX_TAG];
    size_t len;
} tag;

static void append(tag *t, const char *text)
{
    while (*text != '\0' && t->len < MAX_TAG)
        t->text[t->len++] = (uint8_t)*text++;
}

/* Writes the domain separation tag, and returns how many bytes expand_message_xmd must produce. */
static size_t make_tag(tag *t, const ecc99_pairing *pairing, ecc99_algorithm algorithm,
                       ecc99_bls_purpose purpose)
{
    size_t group = ecc99_bls_sig_group(algorithm);

    t->len = 0;
    append(t, purpose == ECC99_BLS_PROOF ? "BLS_POP_" : "BLS_SIG_");
    append(t, pairing->suite[group - 1]);
    if (algorithm->options & ECC99_BLS_NEEDS_PROOF)
        append(t, "RO_POP_");
    else
        append(t, algorithm->options & ECC99_BLS_AUGMENTS ? "RO_AUG_" : "RO_NUL_");
    return 2 * ecc99_group_degree(group, pairing) * pairing->map[group - 1]->element_size;
}

void ecc99_bls_start_message(ecc99_hash_ctx *ctx, const ecc99_public_key *key,
                             ecc99_bls_purpose purpose)
{
    uint8_t bytes[ECC99_MAX_COMPRESSED_G2];

    ecc99_hash_start(ctx, &ecc99_sha256);
    ecc99_xmd_prefix(ctx);
    if (key != NULL && (purpose == ECC99_BLS_PROOF || key->algorithm->options & ECC99_BLS_AUGMENTS))
        ecc99_hash_absorb(ctx, bytes, ecc99_bls_encode_key(bytes, key));
}

void ecc99_bls_end_message(ecc99_hash_ctx *ctx, const ecc99_curve *curve, ecc99_algorithm algorithm,
                           ecc99_bls_purpose purpose)
{
    tag t;
    size_t len = make_tag(&t, ecc99_pairing_of(curve), algorithm, purpose);

    ecc99_xmd_suffix(ctx, len, t.text, t.len);
}

ECC99_NOINLINE void ecc99_bls_map(ecc99_bls_point *r, const uint8_t *digest,
                                  const ecc99_curve *curve, ecc99_algorithm algorithm,
                                  ecc99_bls_purpose purpose)
{
    const ecc99_pairing *pairing = ecc99_pairing_of(curve);
    uint8_t uniform[ECC99_MAX_UNIFORM];
    tag t;
    size_t len = make_tag(&t, pairing, algorithm, purpose);

    ecc99_xmd_output(uniform, len, &ecc99_sha256, digest, t.text, t.len);
    if (!ECC99_ANY_BLS_MINPK || (ECC99_ANY_BLS_MINSIG && ecc99_bls_sig_group(algorithm) == 1)) {
        pairing->g1_map(&r->g1, uniform, 2, pairing->map[0], curve);
        r->g1.curve = curve;
    } else {
        ecc99_g2_map_of(pairing)(&r->g2, uniform, 2, pairing->map[1], &pairing->twist);
        r->g2.pairing = pairing;
    }
    ecc99_wipe(uniform, sizeof uniform);
}

void ecc99_bls_hash_point(ecc99_bls_point *r, ecc99_hash_ctx *ctx, const ecc99_public_key *key,
                          ecc99_bls_purpose purpose)
{
    uint8_t digest[ECC99_BLS_DIGEST_SIZE];

    ecc99_bls_end_message(ctx, key->curve, key->algorithm, purpose);
    ecc99_hash_finish(digest, ctx);
    ecc99_bls_map(r, digest, key->curve, key->algorithm, purpose);
}

#endif
