/* libecc images of every scheme, against a model of the format. Input: image_choices, then the
 * image. */
#include "image_checks.h"

#include "keys/scheme.h"

#define MAGIC UINT32_C(0x34215609)
#define HEADER_SIZE 20
#define IDS_SIZE 3

/* As in seeds.sh. */
#define CONTEXT "context"
#define OID_CONTEXT "\6\1\x2a" /* 1.2 */

static const image_calls calls = {ecc99_libecc_image_verify, ecc99_libecc_image_verify_stream};

static image_signer signers[32];
static size_t signer_count;

static void add_signer(const ecc99_algorithm_info *info)
{
    const ecc99_curve *curve = ecc99_algorithm_curve(info->algorithm);
    const ecc99_hash *hash = ecc99_algorithm_hash(info->algorithm);
    image_signer *signer = &signers[signer_count];

    REQUIRE(signer_count < COUNT_OF(signers));
    if (!start_signer(signer, info,
                      curve ? ecc99_curve_describe(curve) : ecc99_curve_by_name("secp256r1"),
                      hash ? ecc99_hash_describe(hash) : ecc99_hash_by_name("sha256")))
        return;
    signer->calls = &calls;
    if (ecc99_algorithm_max_context(info->algorithm) != 0) {
        const char *context = ecc99_context_is_oid(info->algorithm) ? OID_CONTEXT : CONTEXT;

        signer->policy.params.context = (const uint8_t *)context;
        signer->policy.params.context_len = strlen(context);
    }
    signer_count++;
}

static void add_signers(void)
{
    for (size_t i = 0; ecc99_algorithm_at(i); i++) {
        const ecc99_algorithm_info *info = ecc99_algorithm_at(i);

        if (info->flags & ECC99_ALGORITHM_SIGNS && info->libecc_id != 0)
            add_signer(info);
    }
    REQUIRE(signer_count != 0);
}

static uint8_t curve_id(const image_signer *signer)
{
    return ecc99_libecc_curve_id(signer->key.curve, signer->key.algorithm);
}

static bool model_layout(ecc99_image_info *info, span image)
{
    uint64_t ids_at, end;

    memset(info, 0, sizeof *info);
    if (image.len < HEADER_SIZE || little_endian(image, 0, 4) != MAGIC)
        return false;
    info->format = ECC99_IMAGE_LIBECC;
    info->type = little_endian(image, 4, 4);
    info->version = little_endian(image, 8, 4);
    info->payload_offset = HEADER_SIZE;
    info->payload_len = little_endian(image, 12, 4);
    ids_at = (uint64_t)HEADER_SIZE + info->payload_len;
    end = ids_at + little_endian(image, 16, 4);
    if (end > image.len || end <= ids_at + IDS_SIZE)
        return false;
    info->image_len = (uint32_t)end;
    info->algorithm_id = image.bytes[ids_at];
    info->hash_id = image.bytes[ids_at + 1];
    info->curve_id = image.bytes[ids_at + 2];
    return true;
}

static bool model_authentic(const ecc99_image_info *info, span image, const image_signer *signer)
{
    size_t signed_len = HEADER_SIZE + info->payload_len, sig_at = signed_len + IDS_SIZE;

    return info->algorithm_id == signer->policy.algorithm_id &&
           info->hash_id == signer->policy.hash_id && info->curve_id == curve_id(signer) &&
           ecc99_verify(&signer->trusted[SIGNER_INDEX], &signer->policy.params, image.bytes,
                        signed_len, image.bytes + sig_at, info->image_len - sig_at) == ECC99_OK;
}

/* The image's header fields and payload with a valid signature, followed by the original's trailing
 * bytes. */
static span resigned(span image, ecc99_image_info *info, const image_signer *signer)
{
    const ecc99_sig_params *params = &signer->policy.params;
    span rest = span_of(image.bytes + info->image_len, image.len - info->image_len);
    buffer part, sig;

    info->algorithm_id = signer->policy.algorithm_id;
    info->hash_id = signer->policy.hash_id;
    info->curve_id = curve_id(signer);
    sig.len = ecc99_signature_size(signer->key.curve, signer->key.algorithm, params->hash);
    REQUIRE_OK(ecc99_libecc_image_write_header(OUT(part), info, sig.len));
    image = joined(SPAN(part), span_of(image.bytes + HEADER_SIZE, info->payload_len));
    REQUIRE_OK(ecc99_sign_deterministic(OUT(sig), &signer->key, params, IN(image)));
    REQUIRE_OK(ecc99_libecc_image_write_trailer(OUT(part), info, IN(sig)));
    return joined(joined(image, SPAN(part)), rest);
}

void fuzz_libecc_image(span data)
{
    const image_signer *resigner = NULL;
    image_choices choices;
    image_verdict expected = {0};

    if (signer_count == 0)
        add_signers();
    take_bytes((uint8_t *)&choices, sizeof choices, &data);
    if (choices.resign - 1u < signer_count && model_layout(&expected.info, data)) {
        resigner = &signers[choices.resign - 1];
        data = resigned(data, &expected.info, resigner);
    }

    expected.is_well_formed = model_layout(&expected.info, data);
    check_inspection(data, &expected, ECC99_IMAGE_LIBECC, &choices);
    for (const image_signer *signer = signers; signer < signers + signer_count; signer++) {
        expected.is_authentic =
            expected.is_well_formed && model_authentic(&expected.info, data, signer);
        REQUIRE(expected.is_authentic || signer != resigner);
        check_verifier(signer, data, &expected, &choices);
    }
}
