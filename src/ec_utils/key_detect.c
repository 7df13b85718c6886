#include "ec_utils/key_detect.h"

#include "ec_utils/c_array.h"
#include "ec_utils/raw_key.h"

/* A binary file that is larger and only begins like a key is something else. */
#define MAX_DAMAGED_KEY_SIZE 4096

bool is_der_signature(span file)
{
    uint8_t raw[ECC99_MAX_SIGNATURE_SIZE];
    size_t len;
    ecc99_status status = ecc99_signature_from_der(raw, sizeof raw, &len, ecc99_curve_at(0)->curve,
                                                   file.bytes, file.len);

    return status == ECC99_OK || status == ECC99_ERR_SIGNATURE_RANGE;
}

bool is_usual_signature_size(size_t size)
{
    for (size_t i = 0; ecc99_curve_at(i); i++) {
        if (size == 2 * ecc99_curve_order_size(ecc99_curve_at(i)->curve))
            return size >= 2 * 192 / 8;
    }
    return false;
}

static bool could_be_raw_key(const ecc99_curve *curve, span raw)
{
    for (size_t i = 0; ecc99_algorithm_at(i); i++) {
        ecc99_algorithm algorithm = ecc99_algorithm_at(i)->algorithm;

        if (fits_raw_private(curve, algorithm, raw) || is_raw_public(curve, algorithm, raw))
            return true;
    }
    return false;
}

static key_evidence raw_evidence(span raw)
{
    if (raw.len > ECC99_MAX_PUBLIC_KEY_SIZE || is_der_signature(raw))
        return NOT_A_KEY;
    if (curve_of_raw_point(raw))
        return SURELY_A_KEY;
    if (begins_like_key_file(raw))
        return PERHAPS_A_KEY;
    for (size_t i = 0; ecc99_curve_at(i); i++) {
        if (could_be_raw_key(ecc99_curve_at(i)->curve, raw))
            return PERHAPS_A_KEY;
    }
    return NOT_A_KEY;
}

static key_evidence encoded_evidence(span file)
{
    ecc99_key_info info;
    bool is_text = is_text_file(file);

    switch (ecc99_key_inspect(&info, file.bytes, file.len)) {
    case ECC99_ERR_NOT_A_KEY:
    case ECC99_ERR_ONLY_PARAMETERS:
        return NOT_A_KEY;
    case ECC99_OK:
        return SURELY_A_KEY;
    case ECC99_ERR_UNKNOWN_CURVE:
    case ECC99_ERR_TRUNCATED:
    case ECC99_ERR_ENCODING:
        return is_text                            ? SURELY_A_KEY
               : file.len <= MAX_DAMAGED_KEY_SIZE ? PERHAPS_A_KEY
                                                  : NOT_A_KEY;
    default:
        return SURELY_A_KEY;
    }
}

static key_evidence stronger(key_evidence a, key_evidence b)
{
    return a > b ? a : b;
}

static key_evidence direct_evidence(span file)
{
    return stronger(encoded_evidence(file), raw_evidence(file));
}

key_evidence key_evidence_in(span file)
{
    c_array array = c_array_read(file);

    if (file.len == 0)
        return NOT_A_KEY;
    if (array.label.curve || (array.bytes.len > 0 && direct_evidence(array.bytes) != NOT_A_KEY))
        return SURELY_A_KEY;
    return direct_evidence(file);
}
