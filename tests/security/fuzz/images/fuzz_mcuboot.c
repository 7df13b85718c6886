/* MCUboot images of both schemes, against a model of the format. Input: image_choices, then the
 * image. */
#include "image_checks.h"

#define MAGIC UINT32_C(0x96f3b83d)
#define HEADER_SIZE 32
#define HEAD_SIZE 4 /* of an area, and of an entry */
#define MAX_PAIRS 8

enum {
    KEY_HASH = 0x01,
    FULL_KEY = 0x02,
    SHA256 = 0x10,
    SHA512 = 0x12,
    FIRST_SIGNATURE = 0x20,
    ECDSA = 0x22,
    ED25519 = 0x24,
    PURE = 0x25,
    DEPENDENCY = 0x40,
    COUNTER = 0x50,
    BOOT_RECORD = 0x60,
    FIRST_COMPRESSION = 0x70,
    VENDOR = 0x74,
    CLASS = 0x75,
    FIRST_CUSTOM = 0xa0,
    TRAILER = 0x6907,
    PROTECTED = 0x6908
};

typedef struct {
    uint32_t type; /* 0 if there is no such entry */
    span value;
} entry;

typedef struct {
    span signed_part; /* empty if the image is too short for it */
    entry counter, vendor, class_id, digest, pure;
    entry keys[MAX_PAIRS + 1], signatures[MAX_PAIRS + 1]; /* the last only shows an excess */
    size_t key_count, signature_count;
    uint8_t conditions;
} layout;

static const image_calls ecdsa_calls = {ecc99_mcuboot_verify, ecc99_mcuboot_verify_stream},
                         ed25519_calls = {ecc99_mcuboot_verify_ed25519,
                                          ecc99_mcuboot_verify_ed25519_stream};

static const struct {
    const char *scheme, *curve, *hash;
    const image_calls *calls;
    unsigned options;
} variants[] = {
    {"ECDSA", "secp256r1", "sha256", &ecdsa_calls, 0},
    {"ECDSA", "secp384r1", "sha384", &ecdsa_calls, 0},
    {"Ed25519", "edwards25519", "sha256", &ed25519_calls, 0},
    {"Ed25519", "edwards25519", "sha512", &ed25519_calls, 0},
    {"Ed25519", "edwards25519", "sha512", &ed25519_calls, ECC99_IMAGE_PURE},
};

static image_signer signers[COUNT_OF(variants)];
static size_t signer_count;

static void add_signers(void)
{
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        image_signer *signer = &signers[signer_count];

        if (start_signer(signer, ecc99_algorithm_by_name(variants[i].scheme),
                         ecc99_curve_by_name(variants[i].curve),
                         ecc99_hash_by_name(variants[i].hash))) {
            signer->calls = variants[i].calls;
            signer->policy.options = variants[i].options;
            signer_count++;
        }
    }
    REQUIRE(signer_count != 0);
}

/* An entry of the counter's type with 8 bytes is no counter, but an unknown entry. */
static uint32_t meaning_of(const entry *found)
{
    return found->type == COUNTER && found->value.len == 8 ? 0xffff : found->type;
}

static entry *place_of(layout *parts, uint32_t area, uint32_t type)
{
    if (area == PROTECTED)
        return type == COUNTER  ? &parts->counter
               : type == VENDOR ? &parts->vendor
               : type == CLASS  ? &parts->class_id
                                : NULL;
    if (type == KEY_HASH || type == FULL_KEY)
        return &parts->keys[parts->key_count++];
    if (type >= FIRST_SIGNATURE && type <= ED25519)
        return &parts->signatures[parts->signature_count++];
    return type >= SHA256 && type <= SHA512 ? &parts->digest : type == PURE ? &parts->pure : NULL;
}

static uint8_t condition_of(uint32_t type)
{
    if (type == VENDOR || type == CLASS)
        return type == VENDOR ? ECC99_IMAGE_HAS_VENDOR : ECC99_IMAGE_HAS_CLASS;
    if (type == DEPENDENCY)
        return ECC99_IMAGE_HAS_DEPENDENCY;
    if (type == COUNTER || type == BOOT_RECORD || (type >= FIRST_COMPRESSION && type < VENDOR))
        return 0;
    return type < FIRST_CUSTOM || type == 0xffff ? ECC99_IMAGE_HAS_UNKNOWN_ENTRY : 0;
}

static bool is_misshapen(const entry *found)
{
    return found->type == DEPENDENCY
               ? found->value.len != 12
               : (found->type == VENDOR || found->type == CLASS) && found->value.len != 16;
}

/* Returns where the area at this offset ends, or 0 if it is not well formed. */
static size_t model_area(layout *parts, span image, size_t at, uint32_t area)
{
    size_t end;

    if (at + HEAD_SIZE > image.len || little_endian(image, at, 2) != area)
        return 0;
    end = at + little_endian(image, at + 2, 2);
    if (end > image.len)
        return 0;
    for (at += HEAD_SIZE; at + HEAD_SIZE <= end;) {
        entry found = {little_endian(image, at, 2),
                       {image.bytes + at + HEAD_SIZE, little_endian(image, at + 2, 2)}};
        entry *place = place_of(parts, area, meaning_of(&found));

        if (found.value.len > end - at - HEAD_SIZE)
            return 0;
        if (found.type == 0 || (place && place->type != 0))
            return 0;
        if (parts->key_count > MAX_PAIRS || parts->signature_count > MAX_PAIRS)
            return 0;
        if (area == PROTECTED && is_misshapen(&found))
            return 0;
        if (area == PROTECTED)
            parts->conditions |= condition_of(meaning_of(&found));
        if (place)
            *place = found;
        at += HEAD_SIZE + found.value.len;
    }
    return at == end ? end : 0;
}

static bool model_signed_part(layout *parts, ecc99_image_info *info, span image)
{
    uint64_t payload_end, end;

    if (image.len < HEADER_SIZE || little_endian(image, 0, 4) != MAGIC)
        return false;
    info->format = ECC99_IMAGE_MCUBOOT;
    info->load_address = little_endian(image, 4, 4);
    info->payload_offset = little_endian(image, 8, 2);
    info->payload_len = little_endian(image, 12, 4);
    info->flags = little_endian(image, 16, 4);
    info->version = ECC99_MCUBOOT_VERSION(image.bytes[20], image.bytes[21],
                                          little_endian(image, 22, 2), little_endian(image, 24, 4));
    payload_end = (uint64_t)info->payload_offset + info->payload_len;
    info->protected_len = (uint16_t)little_endian(image, 10, 2);
    end = payload_end + info->protected_len;
    if (info->payload_offset < HEADER_SIZE || end > image.len)
        return false;
    parts->signed_part = span_of(image.bytes, end);
    if (end != payload_end && model_area(parts, image, payload_end, PROTECTED) != end)
        return false;

    info->conditions = parts->conditions;
    info->has_security_counter = parts->counter.type != 0;
    if (info->has_security_counter && parts->counter.value.len != 4)
        return false;
    info->security_counter = little_endian(parts->counter.value, 0, parts->counter.value.len);
    return true;
}

static bool model_layout(layout *parts, ecc99_image_info *info, span image)
{
    uint32_t scheme;

    memset(parts, 0, sizeof *parts);
    memset(info, 0, sizeof *info);
    if (!model_signed_part(parts, info, image))
        return false;
    info->image_len = (uint32_t)model_area(parts, image, parts->signed_part.len, TRAILER);
    scheme = parts->signatures[0].type;
    info->algorithm_id = scheme == ECDSA ? 1 : scheme == ED25519 ? 9 : 0;
    info->hash_id = (uint8_t)(parts->digest.type - SHA256 + 2);
    info->is_pure = scheme == ED25519 && parts->pure.type != 0;
    return info->image_len != 0 && parts->digest.type != 0 &&
           (parts->key_count == parts->signature_count ||
            parts->key_count + parts->signature_count == 1);
}

static span digest_of(span bytes, const image_signer *signer)
{
    buffer digest;

    REQUIRE_OK(ecc99_hash_digest(digest.bytes, ECC99_MAX_DIGEST_SIZE, &digest.len,
                                 signer->policy.params.hash, IN(bytes)));
    return exact_copy(SPAN(digest));
}

static bool names_signer(const entry *key, const image_signer *signer)
{
    buffer spki;

    REQUIRE_OK(ecc99_public_key_write(OUT(spki), &signer->trusted[SIGNER_INDEX], 0));
    return same_bytes(key->value,
                      key->type == FULL_KEY ? SPAN(spki) : digest_of(SPAN(spki), signer));
}

/* On these curves, DER's length is one byte. */
static bool take_padded_der(buffer *sig, span value, const ecc99_curve *curve)
{
    size_t longest = 2 + 2 * (3 + ecc99_curve_order_size(curve));
    size_t len = value.len >= 2 ? 2u + value.bytes[1] : SIZE_MAX;

    return len <= value.len && value.len <= longest &&
           is_all_zero(value.bytes + len, value.len - len) &&
           ecc99_signature_from_der(OUT(*sig), curve, value.bytes, len) == ECC99_OK;
}

static bool is_pure(const image_signer *signer)
{
    return signer->policy.options & ECC99_IMAGE_PURE;
}

/* What the scheme signs, and with which parameters. */
static span message_of(ecc99_sig_params *params, span signed_part, const image_signer *signer)
{
    *params = signer->policy.params;
    if (signer->calls == &ecdsa_calls)
        return signed_part;
    params->hash = NULL;
    return is_pure(signer) ? signed_part : digest_of(signed_part, signer);
}

static bool is_valid_signature(span sig, span signed_part, const image_signer *signer)
{
    ecc99_sig_params params;
    span message = message_of(&params, signed_part, signer);
    buffer raw;

    if (signer->calls == &ecdsa_calls) {
        if (!take_padded_der(&raw, sig, signer->key.curve))
            return false;
        sig = SPAN(raw);
    }
    return ecc99_verify(&signer->trusted[SIGNER_INDEX], &params, IN(message), IN(sig)) == ECC99_OK;
}

/* Also makes info describe the signature that verification reports. */
static bool model_authentic(const layout *parts, ecc99_image_info *info, const image_signer *signer)
{
    uint32_t scheme = signer->calls == &ecdsa_calls ? ECDSA : ED25519;

    info->algorithm_id = signer->policy.algorithm_id;
    info->is_pure = scheme == ED25519 && parts->pure.type != 0;
    if (info->hash_id != signer->policy.hash_id || info->is_pure != is_pure(signer) ||
        (info->is_pure && !same_bytes(parts->pure.value, span_of_text("\1"))) ||
        !same_bytes(parts->digest.value, digest_of(parts->signed_part, signer)))
        return false;
    for (size_t i = 0; i < parts->signature_count; i++) {
        if (parts->signatures[i].type == scheme && names_signer(&parts->keys[i], signer) &&
            is_valid_signature(parts->signatures[i].value, parts->signed_part, signer))
            return true;
    }
    return false;
}

/* The image's signed part, well formed or not, followed by a valid trailer. */
static span resigned(span signed_part, const image_signer *signer)
{
    ecc99_sig_params params;
    span message = message_of(&params, signed_part, signer),
         digest = digest_of(signed_part, signer);
    buffer sig, trailer;

    REQUIRE_OK(ecc99_sign_deterministic(OUT(sig), &signer->key, &params, IN(message)));
    REQUIRE_OK(ecc99_mcuboot_write_trailer(OUT(trailer), &signer->trusted[SIGNER_INDEX],
                                           signer->policy.params.hash, IN(digest), IN(sig),
                                           is_pure(signer) ? ECC99_MCUBOOT_PURE : 0));
    return joined(signed_part, SPAN(trailer));
}

/* Walks any bytes. The entries must follow each other, and fill an area that is well formed. */
static void check_walk(span bytes)
{
    span area = exact_copy(bytes);
    ecc99_mcuboot_entry found = {0};
    size_t at = HEAD_SIZE;
    ecc99_status status;
    layout parts = {0};

    while ((status = ecc99_mcuboot_next_entry(&found, IN(area))) == ECC99_OK) {
        entry stated = {little_endian(area, at, 2),
                        {area.bytes + at + HEAD_SIZE, little_endian(area, at + 2, 2)}};

        REQUIRE(found.type == stated.type && found.len == stated.value.len);
        REQUIRE(found.value == stated.value.bytes && !is_misshapen(&stated));
        at += HEAD_SIZE + found.len;
        REQUIRE(at <= area.len);
    }
    REQUIRE(IS_ZEROED(found));
    if (status == ECC99_ERR_NO_MORE_ENTRIES)
        REQUIRE(at == area.len || area.len == 0);
    else
        REQUIRE(status == ECC99_ERR_IMAGE_MALFORMED &&
                model_area(&parts, area, 0, PROTECTED) != area.len);
}

void fuzz_mcuboot(span data)
{
    const image_signer *resigner = NULL;
    image_choices choices;
    image_verdict expected;
    layout parts;

    if (signer_count == 0)
        add_signers();
    take_bytes((uint8_t *)&choices, sizeof choices, &data);
    expected.is_well_formed = model_layout(&parts, &expected.info, data);
    if (choices.resign - 1u < signer_count && parts.signed_part.len != 0) {
        resigner = &signers[choices.resign - 1];
        data = resigned(parts.signed_part, resigner);
        expected.is_well_formed = model_layout(&parts, &expected.info, data);
    }

    expected.vendor = parts.vendor.value;
    expected.class_id = parts.class_id.value;
    if (parts.signed_part.len != 0)
        check_walk(span_of(data.bytes + parts.signed_part.len - expected.info.protected_len,
                           expected.info.protected_len));

    check_inspection(data, &expected, ECC99_IMAGE_MCUBOOT, &choices);
    for (const image_signer *signer = signers; signer < signers + signer_count; signer++) {
        expected.is_authentic =
            expected.is_well_formed && model_authentic(&parts, &expected.info, signer);
        REQUIRE(expected.is_authentic == expected.is_well_formed || signer != resigner);
        check_verifier(signer, data, &expected, &choices);
    }
}
