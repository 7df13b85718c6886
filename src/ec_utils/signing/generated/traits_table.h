/* How ec_utils treats each scheme, whether or not this build has it.
 * Written by scripts/generate.py; do not edit. */
static const scheme_traits traits_table[] = {
    {
        .name = "ECDSA",
        .libecc_name = "ECDSA",
        .is_ecdsa = true,
        .is_general_default = true,
        .has_der = true,
    },
    {
        .name = "ECKCDSA",
        .libecc_name = "ECKCDSA",
        .has_inverse_key = true,
    },
    {
        .name = "ECSDSA",
        .libecc_name = "ECSDSA",
    },
    {
        .name = "ECOSDSA",
        .libecc_name = "ECOSDSA",
    },
    {
        .name = "ECFSDSA",
        .libecc_name = "ECFSDSA",
    },
    {
        .name = "ECGDSA",
        .libecc_name = "ECGDSA",
        .has_inverse_key = true,
    },
    {
        .name = "ECRDSA",
        .libecc_name = "ECRDSA",
        .mismatch_advice = "if libecc made it before August 2021, the scheme is ECRDSA_ISO; if OpenSSL's GOST engine did, it is GOST",
    },
    {
        .name = "ECRDSA_ISO",
        .libecc_name = "ECRDSA",
        .shares_libecc_id = true,
    },
    {
        .name = "GOST",
        .libecc_name = "GOST",
        .default_hashes = {"STREEBOG256", "STREEBOG512", "STREEBOG512"},
    },
    {
        .name = "SM2",
        .libecc_name = "SM2",
        .is_sm2 = true,
        .default_on_curves = {"sm2p256v1"},
        .default_hashes = {"SM3", "SM3", "SM3"},
        .default_context = "1234567812345678",
        .has_der = true,
    },
    {
        .name = "BIGN",
        .libecc_name = "BIGN",
        .default_on_curves = {"BIGN256V1", "BIGN384V1", "BIGN512V1"},
        .default_hashes = {"BELT_HASH", "BASH384", "BASH512"},
    },
    {
        .name = "DBIGN",
        .libecc_name = "DBIGN",
        .default_hashes = {"BELT_HASH", "BASH384", "BASH512"},
        .hash_advice = "its nonce would be shorter than the curve's order, which reveals the key; use a hash as long as the order, or the scheme BIGN",
    },
    {
        .name = "BIP340",
        .libecc_name = "BIP0340",
        .libecc_refuses_context = true,
    },
    {
        .name = "Ed25519",
        .libecc_name = "EDDSA25519",
        .default_on_curves = {"edwards25519"},
    },
    {
        .name = "Ed25519ctx",
        .libecc_name = "EDDSA25519CTX",
    },
    {
        .name = "Ed25519ph",
        .libecc_name = "EDDSA25519PH",
    },
    {
        .name = "Ed448",
        .libecc_name = "EDDSA448",
        .default_on_curves = {"edwards448"},
    },
    {
        .name = "Ed448ph",
        .libecc_name = "EDDSA448PH",
    },
    {
        .name = "BLS_MINPK_BASIC",
        .libecc_name = "BLS_MINPK_BASIC",
        .is_bls = true,
        .needs_distinct_messages = true,
    },
    {
        .name = "BLS_MINPK_AUG",
        .libecc_name = "BLS_MINPK_AUG",
        .is_bls = true,
    },
    {
        .name = "BLS_MINPK_POP",
        .libecc_name = "BLS_MINPK_POP",
        .is_bls = true,
        .needs_proofs = true,
    },
    {
        .name = "BLS_MINSIG_BASIC",
        .libecc_name = "BLS_MINSIG_BASIC",
        .is_bls = true,
        .needs_distinct_messages = true,
    },
    {
        .name = "BLS_MINSIG_AUG",
        .libecc_name = "BLS_MINSIG_AUG",
        .is_bls = true,
    },
    {
        .name = "BLS_MINSIG_POP",
        .libecc_name = "BLS_MINSIG_POP",
        .is_bls = true,
        .needs_proofs = true,
    },
    {
        .name = "ECDH",
        .libecc_name = "ECCCDH",
        .agrees = true,
        .is_general_default = true,
    },
    {
        .name = "X25519",
        .libecc_name = "X25519",
        .agrees = true,
        .default_on_curves = {"curve25519"},
    },
    {
        .name = "X448",
        .libecc_name = "X448",
        .agrees = true,
        .default_on_curves = {"curve448"},
    },
};
