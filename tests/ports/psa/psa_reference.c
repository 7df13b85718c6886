#include "psa_request.h"

#define EVERY_USE                                                                                  \
    (PSA_KEY_USAGE_EXPORT | PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_VERIFY_HASH |                  \
     PSA_KEY_USAGE_DERIVE)

static psa_status_t use_key(request *r, psa_key_id_t id)
{
    if (IS_ENTRY(r, "export_public_key"))
        return psa_export_public_key(id, OUT(r));
    if (IS_ENTRY(r, "sign_hash"))
        return psa_sign_hash(id, r->alg, IN(r->input), OUT(r));
    if (IS_ENTRY(r, "sign_message"))
        return psa_sign_message(id, r->alg, IN(r->input), OUT(r));
    if (IS_ENTRY(r, "verify_hash"))
        return psa_verify_hash(id, r->alg, IN(r->input), IN(r->signature));
    if (IS_ENTRY(r, "verify_message"))
        return psa_verify_message(id, r->alg, IN(r->input), IN(r->signature));
    if (IS_ENTRY(r, "key_agreement"))
        return psa_raw_key_agreement(r->alg, id, IN(r->input), OUT(r));
    return psa_export_key(id, OUT(r));
}

psa_status_t ask_mbedtls(request *r)
{
    psa_key_id_t id;
    psa_status_t status;

    psa_set_key_usage_flags(&r->attributes, EVERY_USE);
    psa_set_key_algorithm(&r->attributes, r->alg);
    status = IS_ENTRY(r, "generate_key") ? psa_generate_key(&r->attributes, &id)
                                         : psa_import_key(&r->attributes, IN(r->key), &id);
    if (status != PSA_SUCCESS)
        return status;
    status = use_key(r, id);
    if (IS_ENTRY(r, "import_key") && psa_get_key_attributes(id, &r->attributes) == PSA_SUCCESS)
        r->bits = psa_get_key_bits(&r->attributes);
    (void)psa_destroy_key(id);
    return status;
}
