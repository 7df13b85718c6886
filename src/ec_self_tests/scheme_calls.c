/* Helpers that work for any scheme, by asking the library for the scheme's properties. */
#include "ec_self_tests/self_tests.h"

#include "self_test/known_answer.h"
#include "sig/setting.h"

int signs(ecc99_algorithm algorithm)
{
    return (ecc99_algorithm_describe(algorithm)->flags & ECC99_ALGORITHM_SIGNS) != 0;
}

#if !ECC99_VERIFY_ONLY
ecc99_status make_key_pair(key_pair *pair, const subject *test)
{
    ecc99_status status =
        ecc99_private_key_generate(&pair->private_key, test->curve, test->algorithm);

    if (status != ECC99_OK)
        return status;
    return ecc99_public_key_derive(&pair->public_key, &pair->private_key);
}
#endif

void choose_params(ecc99_sig_params *params, const subject *test)
{
    static const uint8_t context[] = ECC99_TEST_OID;

    params->hash = test->hash;
    params->context = context;
    params->context_len =
        ecc99_algorithm_max_context(test->algorithm) != 0 ? sizeof context - 1 : 0;
}

int refuses_hash(const subject *test)
{
    ecc99_sig_params params;
    ecc99_sig_setting setting;

    choose_params(&params, test);
    return ECC99_ANY_SETTING_CHECK &&
           ecc99_setting_start(&setting, test->curve, test->algorithm, &params) == ECC99_OK &&
           ecc99_check_signing_setting(&setting) == ECC99_ERR_UNSUPPORTED;
}
