/* Making, importing and exporting keys, key agreement, and the choice of curves and schemes. */
#include "probe.h"

#include "formats/keys/little_endian_key.h"

#include "sig/bls/bls_internal.h"

#include "sig/eddsa/eddsa.h"

ecc99_private_key key;
ecc99_public_key public_key;

static const ecc99_curve *curve;
static ecc99_algorithm algorithm;
static buffer raw, text, shared;

static ecc99_status generate(void)
{
    return ecc99_private_key_generate(&key, curve, algorithm);
}

static ecc99_status export_raw(void)
{
    return ecc99_private_key_export(OUT(raw), &key);
}

static ecc99_status import_raw(void)
{
    return ecc99_private_key_import(&key, curve, algorithm, IN(raw));
}

static ecc99_status hex_encode(void)
{
    return ecc99_hex_encode((char *)text.data, sizeof text.data, &text.len, IN(raw));
}

static ecc99_status hex_decode(void)
{
    return ecc99_hex_decode(OUT(raw), (const char *)text.data, text.len);
}

static ecc99_status derive(void)
{
    return ecc99_public_key_derive(&public_key, &key);
}

static ecc99_status agree(void)
{
    return ecc99_ecdh(OUT(shared), &key, &public_key);
}

static void note_key(void)
{
    probe->note_secret("raw_key", IN(raw), NULL);
    if (!ecc99_is_montgomery(curve))
        note_scalar("key", &key.scalar, curve);
#if ECC99_MAX_EDDSA_SIZE != 0
    if (algorithm->libecc_keys == ECC99_LIBECC_EXPANDED_KEYS)
        probe->note_secret("expanded_key", key.expanded, 2 * ecc99_eddsa_size(curve), NULL);
#endif
}

static int has_own_files(void)
{
    return ecc99_has_gost_file(curve, algorithm) || ecc99_has_bign_file(curve, algorithm);
}

static void run_key(int thorough)
{
    probe->begin(ecc99_curve_describe(curve)->name, ecc99_algorithm_describe(algorithm)->name);
    STEP(generate);
    STEP(export_raw);
    if (thorough) {
        STEP(hex_encode);
        STEP(hex_decode);
        STEP(import_raw);
    }
    if (thorough || has_own_files())
        run_key_files();
    note_key();
    STEP(derive);
    probe->note_public(&public_key, sizeof public_key);

    if (!algorithm->agrees) {
        run_signing(thorough);
        run_bls(thorough);
        return;
    }
    STEP(agree);
    if (ecc99_is_montgomery(curve))
        ecc99_reverse(shared.data, IN(shared));
    probe->note_secret("shared_secret", IN(shared), &curve->p);
    run_images();
}

static int suits(const ecc99_curve *candidate)
{
    return ecc99_algorithm_suits(algorithm, candidate);
}

/* Schemes of one kind make the same calls to a curve's back end. */
enum {
    SIGNS,
    AGREES,
    SIGNS_IN_G1,
    SIGNS_IN_G2,
    KINDS
};

static int kind(void)
{
    if (algorithm->needs_pairing)
        return algorithm->options & ECC99_BLS_SIGNS_IN_G1 ? SIGNS_IN_G1 : SIGNS_IN_G2;
    return algorithm->agrees ? AGREES : SIGNS;
}

/* Each scheme runs on its smallest curve, and each curve with one scheme of each kind. The first
 * scheme of a family, on each form of curve, runs every call. */
void run_keys(void)
{
    uint8_t family_done[ECC99_FAMILY_COUNT][ECC99_MONTGOMERY + 1] = {{0}};

    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        uint8_t kind_done[KINDS] = {0};

        curve = ecc99_curve_at(i)->curve;
        for (size_t j = 0; ecc99_algorithm_at(j) != NULL; j++) {
            int is_smallest;

            algorithm = ecc99_algorithm_at(j)->algorithm;
            is_smallest = curve == smallest_curve(suits);
            if (!suits(curve) || (kind_done[kind()] && !is_smallest && !has_own_files()))
                continue;
            run_key(is_smallest && !family_done[algorithm->family][curve->form]);
            family_done[algorithm->family][curve->form] |= (uint8_t)is_smallest;
            kind_done[kind()] = 1;
        }
    }
}
