/* ecc99_key_inspect, which reports what a key file holds. It searches all configured curves and so
 * links them all. It has its own file so that programs which only read keys do not. */
#include "formats/keys/key_parts.h"

#include "formats/keys/gost/gost_key.h"
#include "formats/keys/key_pem.h"
#include "formats/keys/libecc/libecc_key.h"
#include "formats/keys/spki_write.h"
#include "keys/key_wipers.h"

#include <ecc99/algorithm_lookup.h>
#include <ecc99/curve_lookup.h>

/* The highest curve id that libecc has assigned, and the most bytes to which it pads a secret. */
#define LAST_LIBECC_CURVE 44
#define WIDEST_LIBECC_SECRET 114

/* Whether the file's ids are an EdDSA algorithm's and its curve's. libecc numbers the variants of
 * Ed25519 and then those of Ed448 consecutively. */
static int is_libecc_eddsa(const uint8_t *file)
{
    unsigned algorithm = file[ECC99_LIBECC_ALGORITHM_AT];

    return algorithm >= ECC99_LIBECC_ED25519 && algorithm <= ECC99_LIBECC_ED448PH &&
           file[ECC99_LIBECC_CURVE_AT] ==
               (algorithm < ECC99_LIBECC_ED448 ? ECC99_LIBECC_WEI25519 : ECC99_LIBECC_WEI448);
}

static const ecc99_curve_info *libecc_curve(const uint8_t *file)
{
    unsigned id = file[ECC99_LIBECC_CURVE_AT];

    if (!is_libecc_eddsa(file))
        return ecc99_curve_by_libecc_id(id);
    return ecc99_curve_by_name(id == ECC99_LIBECC_WEI448 ? "edwards448" : "edwards25519");
}

static ecc99_status inspect_libecc(ecc99_key_info *info, const uint8_t *file, size_t file_len)
{
    const ecc99_curve_info *found;
    size_t len, least, most;
    int is_private;

    if (file_len < ECC99_LIBECC_PREFIX_SIZE || file[ECC99_LIBECC_KIND_AT] > ECC99_LIBECC_PRIVATE ||
        file[ECC99_LIBECC_ALGORITHM_AT] == 0 ||
        file[ECC99_LIBECC_ALGORITHM_AT] > ECC99_LIBECC_LAST_SCHEME ||
        /* a user's own curve may have a higher id */
        (file[ECC99_LIBECC_CURVE_AT] > LAST_LIBECC_CURVE &&
         ecc99_curve_by_libecc_id(file[ECC99_LIBECC_CURVE_AT]) == NULL))
        return ECC99_ERR_NOT_A_KEY;
    found = libecc_curve(file);
    if (found == NULL)
        return ECC99_ERR_UNKNOWN_CURVE;

    is_private = file[ECC99_LIBECC_KIND_AT] == ECC99_LIBECC_PRIVATE;
    len = file_len - ECC99_LIBECC_PREFIX_SIZE;
    least = !is_private             ? 3 * ecc99_curve_field_size(found->curve)
            : is_libecc_eddsa(file) ? 2 * ecc99_eddsa_size(found->curve)
                                    : ecc99_curve_order_size(found->curve);
    most = is_private ? WIDEST_LIBECC_SECRET : least;
    if (len < least)
        return ECC99_ERR_TRUNCATED;
    if (len > most)
        return ECC99_ERR_NOT_A_KEY;

    info->curve = found->curve;
    info->form = ECC99_KEY_LIBECC | (is_private ? ECC99_KEY_PRIVATE : 0);
    info->libecc_algorithm_id = file[ECC99_LIBECC_ALGORITHM_AT];
    return ECC99_OK;
}

static ecc99_algorithm find_bls_scheme(uint8_t number)
{
#if ECC99_ANY_BLS
    const ecc99_algorithm_info *candidate;

    for (size_t i = 0; number != 0 && (candidate = ecc99_algorithm_at(i)) != NULL; i++) {
        if (ecc99_key_oid_arc(candidate->algorithm) == number)
            return candidate->algorithm;
    }
#endif
    (void)number;
    return NULL;
}

/* The scheme that the file is for, or null if it names none or one that the build lacks. */
static ecc99_algorithm stated_scheme(const ecc99_key_parts *parts)
{
#ifdef ECC99_WITH_GOST
    if (ecc99_is_gost_form(parts->form))
        return ECC99_ALG_GOST;
#endif
    return find_bls_scheme(parts->oid_arc);
}

static ecc99_status find_curve(ecc99_key_info *info, const ecc99_key_parts *parts)
{
    ecc99_algorithm stated = stated_scheme(parts);
    const ecc99_curve_info *candidate;

    if (parts->oid_arc != 0 && stated == NULL)
        return ECC99_ERR_KEY_TYPE;
    for (size_t i = 0; (candidate = ecc99_curve_at(i)) != NULL; i++) {
        if (ecc99_key_is_for_curve(parts, candidate->curve) &&
            (stated == NULL || ecc99_scheme_suits(stated, candidate->curve))) {
            info->algorithm = stated;
            info->curve = candidate->curve;
            info->form = parts->form;
            return ECC99_OK;
        }
    }
    return ECC99_ERR_UNKNOWN_CURVE;
}

ecc99_status ecc99_key_inspect(ecc99_key_info *info, const uint8_t *file, size_t file_len)
{
    ecc99_key_info found; /* info may overlap the file */
    ecc99_parsed_key parsed;
    ecc99_status status;

    if (info == NULL || file == NULL)
        return ecc99_fail(info, sizeof *info, ECC99_ERR_ARGUMENT);

    ecc99_wipe(&found, sizeof found);
    status = ecc99_key_parse(&parsed, file, file_len);
    if (status == ECC99_OK)
        status = find_curve(&found, &parsed.parts);
    else if (status == ECC99_ERR_NOT_A_KEY)
        status = inspect_libecc(&found, file, file_len);
    if (found.form & ECC99_KEY_PEM && ecc99_pem_has_several_keys(file, file_len))
        found.form |= ECC99_KEY_SEVERAL;
    ecc99_copy(info, &found, sizeof found);
    ecc99_wipe(&parsed, sizeof parsed);
    return ecc99_wipe_after_key_work(status);
}
