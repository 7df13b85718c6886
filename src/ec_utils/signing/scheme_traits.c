#include "ec_utils/signing/scheme_traits.h"

#include <string.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/typed_text.h"
#include "ec_utils/signing/generated/traits_table.h"
#include "formats/keys/bign/bign_key.h"
#include "formats/keys/gost/gost_key.h"
#include "keys/scheme.h"

const scheme_traits *traits_of(const ecc99_algorithm_info *which)
{
    /* Going through the algorithm gives DECDSA, which has no row, the traits of ECDSA. */
    const char *name = ecc99_algorithm_describe(which->algorithm)->name;

    for (size_t i = 0; i < COUNT_OF(traits_table); i++) {
        if (strcmp(traits_table[i].name, name) == 0)
            return &traits_table[i];
    }
    fail("%s is missing from the tool's table of schemes; run 'make generate'", name);
}

const scheme_traits *general_default_traits(bool for_agreement)
{
    const scheme_traits *row = traits_table;

    /* The generator checks that there is one such row for each use. */
    while (!row->is_general_default || row->agrees != for_agreement)
        row++;
    return row;
}

const scheme_traits *default_traits(const ecc99_curve_info *curve, bool for_agreement)
{
    bool is_weierstrass = ecc99_curve_form(curve->curve) == ECC99_WEIERSTRASS;

    if (is_weierstrass && for_agreement)
        return general_default_traits(true);
    for (size_t i = 0; i < COUNT_OF(traits_table); i++) {
        for (size_t j = 0; j < COUNT_OF(traits_table[i].default_on_curves); j++) {
            const char *named = traits_table[i].default_on_curves[j];

            if (named && strcmp(named, curve->name) == 0)
                return &traits_table[i];
        }
    }
    /* The general signature schemes need a Weierstrass curve, so other curves can only agree. */
    return general_default_traits(!is_weierstrass);
}

bool scheme_needs_context(const ecc99_algorithm_info *which)
{
    return which->algorithm->needs_context;
}

bool scheme_context_is_oid(const ecc99_algorithm_info *which)
{
    return ecc99_context_is_oid(which->algorithm) != 0;
}

bool scheme_suits_mcuboot(const ecc99_algorithm_info *which)
{
    return which->algorithm->mcuboot_type != 0;
}

bool has_gost_files(const ecc99_algorithm_info *which, const ecc99_curve_info *curve)
{
    return ecc99_has_gost_file(curve->curve, which->algorithm) != 0;
}

bool has_bign_files(const ecc99_algorithm_info *which, const ecc99_curve_info *curve)
{
    return ecc99_has_bign_file(curve->curve, which->algorithm) != 0;
}

bool is_gost_2001_curve(const ecc99_curve_info *curve)
{
    return ECC99_ANY_GOST && ecc99_is_gost_2001_curve(curve->curve);
}
