#include "ec_utils/signing/defaults.h"

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/spelling.h"

static const char *default_scheme_name(const ecc99_curve_info *curve, unsigned use)
{
    return default_traits(curve, use == ECC99_ALGORITHM_AGREES)->name;
}

bool is_default_scheme(const scheme *which, const ecc99_curve_info *curve)
{
    return same_name(which->name, default_scheme_name(curve, ONLY_STORED));
}

const scheme *likely_scheme(const ecc99_curve_info *curve)
{
    const scheme *found = ecc99_algorithm_by_name(default_scheme_name(curve, ONLY_STORED));

    for (size_t i = 0; !found && scheme_at(i); i++) {
        if (ecc99_algorithm_suits(scheme_at(i)->algorithm, curve->curve))
            found = scheme_at(i);
    }
    return found;
}

static bool has_scheme_for(const ecc99_curve_info *curve, unsigned use)
{
    for (size_t i = 0; scheme_at(i); i++) {
        if ((scheme_at(i)->flags & use) == use &&
            ecc99_algorithm_suits(scheme_at(i)->algorithm, curve->curve))
            return true;
    }
    return false;
}

static const scheme *default_scheme(const ecc99_curve_info *curve, unsigned use)
{
    const char *name = default_scheme_name(curve, use);
    const scheme *found = use == ONLY_STORED ? likely_scheme(curve) : ecc99_algorithm_by_name(name);

    if (!likely_scheme(curve))
        fail("this build has no scheme for %s ('ec_utils list' shows all)", curve->name);
    if (!found && !has_scheme_for(curve, use))
        fail("this build lacks the default scheme, %s, and has no other for %s on %s; rebuild with "
             "it in SCHEMES",
             name, use_text(use), curve->name);
    if (!found)
        fail("this build lacks the default scheme, %s; give --scheme ('ec_utils list' shows all)",
             name);
    return found;
}

const char *use_text(unsigned use)
{
    return use == ECC99_ALGORITHM_SIGNS ? "signatures" : "key agreement";
}

const scheme *choose_scheme(const scheme *named, const ecc99_curve_info *curve, unsigned use)
{
    const scheme *chosen = named ? named : default_scheme(curve, use);
    const ecc99_curve_info *own = scheme_curve(chosen);

    if (own && own != curve)
        fail("%s works on %s only, not on %s", chosen->name, own->name, curve->name);
    if (traits_of(chosen)->is_bls && !bls_scheme_for(curve))
        fail("%s needs a curve with a pairing, such as BLS12-381, and %s has none", chosen->name,
             curve->name);
    if (!ecc99_algorithm_suits(chosen->algorithm, curve->curve))
        fail("%s does not work on %s, whose keys are for %s", chosen->name, curve->name,
             default_scheme_name(curve, ONLY_STORED));
    if ((chosen->flags & use) != use && named)
        fail("%s is not a scheme for %s", chosen->name, use_text(use));
    if ((chosen->flags & use) != use)
        fail("a key on %s is for %s, which is not a scheme for %s", curve->name, chosen->name,
             use_text(use));
    return chosen;
}

const ecc99_hash_info *hash_or_default(const char *name, const char *usual, const char *what)
{
    if (!name && !ecc99_hash_by_name(usual))
        fail(
            "this build lacks the default hash for %s, %s; give --hash ('ec_utils list' shows all)",
            what, usual);
    return hash_named(name ? name : usual);
}

const ecc99_hash_info *choose_hash(const char *name, const scheme *which,
                                   const ecc99_curve_info *curve)
{
    static const char *const sha2[] = {"SHA256", "SHA384", "SHA512"};
    const ecc99_hash_info *own = scheme_hash(which);
    size_t size = ecc99_curve_order_size(curve->curve), width = size <= 32 ? 0 : size <= 48 ? 1 : 2;

    if (own && name && hash_named(name) != own)
        fail("%s works with %s only, not with %s", which->name, own->name, hash_named(name)->name);
    if (own)
        return own;
    if (traits_of(which)->default_hashes[width])
        return hash_or_default(name, traits_of(which)->default_hashes[width], which->name);
    return hash_or_default(name, sha2[width], curve->name);
}
