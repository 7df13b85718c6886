#include "image_checks.h"

#include "../unit/image_claims.h"

typedef struct {
    ecc99_image_source source;
    span image;
    uint8_t *times_read;
    size_t reads, failing_read;
} storage;

bool start_signer(image_signer *signer, const ecc99_algorithm_info *algorithm,
                  const ecc99_curve_info *curve, const ecc99_hash_info *hash)
{
    ecc99_private_key stranger;
    buffer secret;

    if (!algorithm || !curve || !hash)
        return false;
    memset(signer, 0, sizeof *signer);
    REQUIRE_OK(ecc99_private_key_generate(&signer->key, curve->curve, algorithm->algorithm));
    REQUIRE_OK(ecc99_public_key_derive(&signer->trusted[SIGNER_INDEX], &signer->key));
    REQUIRE_OK(ecc99_private_key_export(OUT(secret), &signer->key));
    secret.bytes[secret.len / 2] ^= 1;
    REQUIRE_OK(ecc99_private_key_import(&stranger, curve->curve, algorithm->algorithm, IN(secret)));
    REQUIRE_OK(ecc99_public_key_derive(&signer->trusted[0], &stranger));
    signer->policy.keys = signer->trusted;
    signer->policy.key_count = COUNT_OF(signer->trusted);
    signer->policy.params.hash = hash->hash;
    signer->policy.algorithm_id = algorithm->libecc_id;
    signer->policy.hash_id = hash->libecc_id;
    return true;
}

uint32_t little_endian(span bytes, size_t offset, size_t len)
{
    uint32_t value = 0;

    for (size_t i = 0; i < len; i++)
        value |= (uint32_t)bytes.bytes[offset + i] << 8 * i;
    return value;
}

span joined(span first, span second)
{
    uint8_t *both = memcpy(allocate(first.len + second.len), IN(first));

    memcpy(both + first.len, IN(second));
    return span_of(both, first.len + second.len);
}

static int read_storage(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    storage *flash = context;

    REQUIRE(len != 0 && len <= flash->source.buffer_size);
    REQUIRE(offset <= flash->image.len && len <= flash->image.len - offset);
    if (++flash->reads == flash->failing_read)
        return -1;
    memcpy(out, flash->image.bytes + offset, len);
    for (size_t i = 0; i < len; i++)
        flash->times_read[offset + i]++;
    return 0;
}

static void open_storage(storage *flash, span image, const image_choices *choices)
{
    size_t piece_size = choices->piece_size != 0 ? choices->piece_size : 256;
    ecc99_image_source source = {read_storage, flash, (uint32_t)image.len, allocate(piece_size),
                                 piece_size};

    flash->source = source;
    flash->image = image;
    flash->times_read = allocate(image.len);
    flash->reads = 0;
    flash->failing_read = choices->failing_read;
}

static bool has_failed(const storage *flash)
{
    return flash->failing_read != 0 && flash->reads >= flash->failing_read;
}

/* Requirements are the image's own values, or where a margin says so, one more. */
static ecc99_image_policy policy_near(const image_signer *signer, const ecc99_image_info *image,
                                      const image_choices *choices)
{
    ecc99_image_policy policy = signer->policy;
    unsigned margins = choices->margins;

    policy.options |= choices->options & ~ECC99_IMAGE_PURE;
    policy.min_version = image->version + (margins & 1);
    policy.type = image->type + (margins >> 1 & 1);
    policy.load_address = image->load_address + (margins >> 2 & 1);
    policy.min_security_counter = image->security_counter + (margins >> 3 & 1);
    policy.allowed_flags = margins & 16 ? image->flags & (image->flags - 1) : image->flags;
    return policy;
}

static bool meets_policy(const ecc99_image_info *image, size_t size,
                         const ecc99_image_policy *policy)
{
    uint32_t allowed = policy->allowed_flags | ECC99_MCUBOOT_RAM_LOAD | ECC99_MCUBOOT_ROM_FIXED;
    bool is_libecc = image->format == ECC99_IMAGE_LIBECC;
    unsigned options = policy->options;

    if (image->flags & ~allowed || image->version < policy->min_version ||
        image->security_counter < policy->min_security_counter)
        return false;
    if (options & ECC99_IMAGE_REQUIRE_COUNTER && !image->has_security_counter)
        return false;
    if (options & ECC99_IMAGE_REQUIRE_TYPE && !(is_libecc && image->type == policy->type))
        return false;
    if (options & ECC99_IMAGE_REQUIRE_LOAD_ADDRESS &&
        (is_libecc || image->load_address != policy->load_address))
        return false;
    return !is_libecc || options & ECC99_IMAGE_ALLOW_TRAILING || image->image_len == size;
}

static void check_result(ecc99_status status, const ecc99_image_result *result,
                         const image_verdict *expected)
{
    if (status != ECC99_OK) {
        REQUIRE(IS_ZEROED(*result));
        REQUIRE(status < ECC99_ERR_IMAGE_FLAGS || expected->is_authentic);
        return;
    }
    REQUIRE(result->verdict == ECC99_IMAGE_ACCEPTED && result->key_index == SIGNER_INDEX);
    REQUIRE(same_claims(&result->image, &expected->info));
}

/* Only a libecc image's payload is read again, for the second key. */
static void check_read_once(const storage *flash, const ecc99_image_info *image)
{
    for (size_t i = 0; i < flash->image.len; i++)
        REQUIRE(flash->times_read[i] <= 1 || (image->format == ECC99_IMAGE_LIBECC &&
                                              i - image->payload_offset < image->payload_len));
}

void check_verifier(const image_signer *signer, span image, const image_verdict *expected,
                    const image_choices *choices)
{
    ecc99_image_policy policy = policy_near(signer, &expected->info, choices);
    ecc99_image_result result;
    ecc99_status whole, streamed;
    storage flash;

    SOIL(result);
    whole = signer->calls->whole(&result, &policy, IN(image));
    check_result(whole, &result, expected);
    REQUIRE((whole == ECC99_OK) ==
            (expected->is_authentic && meets_policy(&expected->info, image.len, &policy)));

    SOIL(result);
    open_storage(&flash, image, choices);
    streamed = signer->calls->stream(&result, &policy, &flash.source);
    check_result(streamed, &result, expected);
    REQUIRE(streamed == (has_failed(&flash) ? ECC99_ERR_READ : whole));
    if (expected->is_well_formed) /* else parts may overlap, and it is refused whatever they hold */
        check_read_once(&flash, &expected->info);
}

void check_inspection(span image, const image_verdict *expected, ecc99_image_format format,
                      const image_choices *choices)
{
    ecc99_image_info claims;
    ecc99_status status;
    storage flash;

    SOIL(claims);
    open_storage(&flash, image, choices);
    status = ecc99_image_inspect_unverified(&claims, &flash.source);
    REQUIRE(status == ECC99_OK || IS_ZEROED(claims));
    if (has_failed(&flash))
        REQUIRE(status == ECC99_ERR_READ);
    else if (expected->is_well_formed)
        REQUIRE(status == ECC99_OK && same_claims(&claims, &expected->info));
    else
        REQUIRE(claims.format != format);
}
