#include "ec_utils/cli/named_objects.h"

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/files/wiped_memory.h"

NEVER_RETURNS static void fail_unknown(const char *what, const char *selection,
                                       const suggestions *list)
{
    fail("unknown %s '%s'; the nearest in this build: %s ('ec_utils list' shows all, and 'make "
         "%s=all' builds in every %s of the library)",
         what, list->typed, suggestions_text(list), selection, what);
}

const ecc99_curve_info *curve_named(const char *name)
{
    suggestions list = {.typed = name};

    if (!name || ecc99_curve_by_name(name))
        return name ? ecc99_curve_by_name(name) : NULL;
    for (size_t i = 0; ecc99_curve_at(i); i++)
        suggest(&list, ecc99_curve_at(i)->name, ecc99_curve_at(i)->aliases);
    fail_unknown("curve", "CURVES", &list);
}

const ecc99_hash_info *hash_named(const char *name)
{
    suggestions list = {.typed = name};

    if (!name || ecc99_hash_by_name(name))
        return name ? ecc99_hash_by_name(name) : NULL;
    for (size_t i = 0; ecc99_hash_at(i); i++)
        suggest(&list, ecc99_hash_at(i)->name, ecc99_hash_at(i)->aliases);
    fail_unknown("hash", "HASHES", &list);
}

const scheme *scheme_by_name(const char *name)
{
    const scheme *found = ecc99_algorithm_by_name(name);

    for (size_t i = 0; !found && scheme_at(i); i++) {
        if (same_name(name, scheme_at(i)->name))
            found = scheme_at(i);
    }
    return found;
}

const scheme *scheme_named(const char *name)
{
    suggestions list = {.typed = name};

    if (!name || scheme_by_name(name))
        return name ? scheme_by_name(name) : NULL;
    for (size_t i = 0; scheme_at(i); i++)
        suggest(&list, scheme_at(i)->name, scheme_at(i)->aliases);
    /* SCHEMES=all gives only the schemes that the curves and hashes allow. */
    fail_unknown("scheme", "CURVES=all HASHES=all SCHEMES", &list);
}

const char *curve_libecc_name(const ecc99_curve_info *curve, const scheme *which)
{
    if (ecc99_libecc_curve_id(curve->curve, which->algorithm) == curve->libecc_id)
        return curve->name;
    return same_name(curve->name, "edwards448") ? "wei448" : "wei25519";
}

const ecc99_curve_info *curve_for_scheme(const char *name, const scheme *which)
{
    const ecc99_curve_info *own = which ? scheme_curve(which) : NULL;

    if (own && (!name || same_name(name, curve_libecc_name(own, which))))
        return own;
    return curve_named(name);
}

static const char *id_text(unsigned id)
{
    return format_text("number %u (not in this build)", id);
}

const char *curve_id_text(unsigned id, unsigned scheme_id)
{
    const scheme *which = scheme_by_libecc_id(scheme_id);
    const ecc99_curve_info *found = which ? scheme_curve(which) : NULL;

    if (!found || ecc99_libecc_curve_id(found->curve, which->algorithm) != id)
        found = ecc99_curve_by_libecc_id(id);
    return found ? found->name : id_text(id);
}

const char *hash_id_text(unsigned id)
{
    return ecc99_hash_by_libecc_id(id) ? ecc99_hash_by_libecc_id(id)->name : id_text(id);
}

const char *scheme_id_text(unsigned id)
{
    return scheme_by_libecc_id(id) ? scheme_by_libecc_id(id)->name : id_text(id);
}
