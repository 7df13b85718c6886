#include "each_scheme.h"

#include <stdio.h>
#include <stdlib.h>

static const scheme_facts table[] = {
    {"ECDSA", ONE_PASS, 0, 0, NULL, NULL, 0},
    {"ECKCDSA", ONE_PASS, 0, 0, NULL, NULL, 0},
    {"ECSDSA", TWO_PASSES, 0, 0, NULL, NULL, 0},
    {"ECOSDSA", TWO_PASSES, 0, 0, NULL, NULL, 0},
    {"ECFSDSA", TWO_PASSES, 0, 0, NULL, NULL, 0},
    {"ECGDSA", ONE_PASS, 0, 0, NULL, NULL, 0},
    {"ECRDSA", ONE_PASS, 0, 0, NULL, NULL, 0},
    {"ECRDSA_ISO", ONE_PASS, 0, 0, NULL, NULL, 0},
    {"GOST", ONE_PASS, 0, 0, NULL, NULL, 0},
    {"SM2", ONE_PASS, 0, 8191, NULL, NULL, 0},
    {"BIGN", ONE_PASS | OID_CONTEXT, 3, 128, NULL, NULL, 0},
    {"DBIGN", ONE_PASS | OID_CONTEXT, 3, 128, NULL, NULL, 0},
    {"BIP340", TWO_PASSES | BATCHES, 0, 0, "secp256k1", "SHA256", 32},
    {"Ed25519", TWO_PASSES | BATCHES, 0, 0, "edwards25519", "SHA512", 32},
    {"Ed25519ctx", TWO_PASSES | BATCHES, 1, 255, "edwards25519", "SHA512", 32},
    {"Ed25519ph", ONE_PASS | BATCHES, 0, 255, "edwards25519", "SHA512", 32},
    {"Ed448", TWO_PASSES | BATCHES, 0, 255, "edwards448", "SHAKE256", 57},
    {"Ed448ph", ONE_PASS | BATCHES, 0, 255, "edwards448", "SHAKE256", 57},
    {"BLS_MINPK_BASIC", ONE_PASS | BLS, 0, 0, NULL, "SHA256", 0},
    {"BLS_MINPK_AUG", ONE_PASS | BLS, 0, 0, NULL, "SHA256", 0},
    {"BLS_MINPK_POP", ONE_PASS | BLS, 0, 0, NULL, "SHA256", 0},
    {"BLS_MINSIG_BASIC", ONE_PASS | BLS, 0, 0, NULL, "SHA256", 0},
    {"BLS_MINSIG_AUG", ONE_PASS | BLS, 0, 0, NULL, "SHA256", 0},
    {"BLS_MINSIG_POP", ONE_PASS | BLS, 0, 0, NULL, "SHA256", 0},
    {"ECDH", AGREES, 0, 0, NULL, NULL, 0},
    {"X25519", AGREES, 0, 0, "curve25519", NULL, 32},
    {"X448", AGREES, 0, 0, "curve448", NULL, 56},
};

static struct {
    void (*test)(party *p);
    unsigned kinds;
    const char *name_part;
    int two_bls_only;
} plan;

static const scheme_facts *facts_of(const ecc99_algorithm_info *info)
{
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (strcmp(table[i].name, info->name) == 0)
            return &table[i];
    }
    printf("%s needs a row in %s\n", info->name, __FILE__);
    exit(2);
}

void renew_keys(party *p)
{
    buffer bytes;

    if (p->facts->key_size == 0) {
        seeded_key_pair(&p->key, &p->public_key, p->curve, p->algorithm);
        return;
    }
    bytes.len = p->facts->key_size;
    seeded_bytes(IN(bytes));
    CHECK_OK(ecc99_private_key_import(&p->key, p->curve, p->algorithm, IN(bytes)));
    CHECK_OK(ecc99_public_key_derive(&p->public_key, &p->key));
}

int is_eddsa(const party *p)
{
    return strncmp(p->facts->name, "Ed", 2) == 0;
}

int is_bls(const party *p)
{
    return is_bls_algorithm(p->algorithm);
}

int is_deterministic(const party *p)
{
    return is_eddsa(p) || is_bls(p) || is_named(p, "DBIGN");
}

int is_named(const party *p, const char *part)
{
    return strstr(p->facts->name, part) != NULL;
}

int nonce_would_be_short(const party *p)
{
    size_t blocks = p->params.hash->digest_size / 16;

    return is_named(p, "DBIGN") &&
           ecc99_curve_order_size(p->curve) > 16 * (blocks < 2 ? 2 : blocks);
}

size_t signature_group(const party *p)
{
    return is_named(p, "MINSIG") ? 1 : 2;
}

party party_on(const ecc99_curve *curve, ecc99_algorithm algorithm)
{
    static const uint8_t context[] = {6, 1, 'c'}; /* an OID in DER, which BIGN needs */
    party p;

    p.facts = facts_of(ecc99_algorithm_describe(algorithm));
    p.algorithm = algorithm;
    p.curve = curve;
    p.params.hash = p.facts->hash != NULL ? ecc99_hash_by_name(p.facts->hash)->hash : any_hash();
    p.params.context = context;
    p.params.context_len = p.facts->most_context != 0 ? sizeof context : 0;
    for (size_t i = 0; nonce_would_be_short(&p) && ecc99_hash_at(i) != NULL; i++)
        p.params.hash = ecc99_hash_at(i)->hash;
    renew_keys(&p);
    return p;
}

static party party_on_first_curve(ecc99_algorithm algorithm)
{
    size_t i = 0;

    while (!ecc99_algorithm_suits(algorithm, ecc99_curve_at(i)->curve))
        i++;
    return party_on(ecc99_curve_at(i)->curve, algorithm);
}

void run_on_two_bls_schemes_only(void)
{
    plan.two_bls_only = 1;
}

static int is_left_out(const ecc99_algorithm_info *info)
{
    const ecc99_algorithm_info *first = ecc99_algorithm_by_name("BLS_MINPK_BASIC");
    const ecc99_algorithm_info *second = ecc99_algorithm_by_name("BLS_MINSIG_AUG");
    unsigned kind = facts_of(info)->kind;

    if (plan.two_bls_only && kind & BLS && first != NULL && second != NULL && info != first &&
        info != second)
        return 1;
    /* The tests sign deterministically, which a two-pass scheme refuses to do with SHA-1. */
    if (kind & TWO_PASSES && facts_of(info)->hash == NULL &&
        strcmp(ecc99_hash_describe(any_hash())->name, "SHA1") == 0)
        return 1;
    return !(kind & plan.kinds) || (kind & BLS && plan.kinds & BUT_NOT_BLS) ||
           strstr(info->name, plan.name_part) == NULL;
}

static void visit_schemes(void)
{
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL && !test_is_failing(); i++) {
        party p;

        if (is_left_out(ecc99_algorithm_at(i)))
            continue;
        p = party_on_first_curve(ecc99_algorithm_at(i)->algorithm);
        if (nonce_would_be_short(&p)) /* with every hash of the build */
            continue;
        begin_case();
        plan.test(&p);
        end_case(p.facts->name);
    }
}

void run_on_schemes(void (*test)(party *p), const char *name, unsigned kinds, const char *part)
{
    int any = 0;

    plan.test = test;
    plan.kinds = kinds;
    plan.name_part = part;
    for (size_t i = 0; ecc99_algorithm_at(i) != NULL; i++)
        any |= !is_left_out(ecc99_algorithm_at(i));
    if (any)
        run_test(visit_schemes, name);
    else
        skip_tests(name);
}
