/* The key file and image calls must refuse null pointers, and unsuitable keys, policies and
 * options. */
#include "../fixtures/image_samples.h"
#include "../helpers/each_scheme.h"
#include "../helpers/nulls.h"

static struct {
    uint8_t data[ECC99_MAX_KEY_FILE_SIZE + ECC99_MAX_IMAGE_PART_SIZE];
    size_t len;
} out;
static const uint8_t bytes[ECC99_MAX_SIGNATURE_SIZE + ECC99_MAX_DIGEST_SIZE] = {1};

/* The call fails with this status, and zeroes out. */
#define CHECK_NOTHING_WRITTEN(call, status)                                                        \
    do {                                                                                           \
        SOIL(out);                                                                                 \
        CHECK_STATUS(call, status);                                                                \
        CHECK(all_zero(out.data, sizeof out.data) && out.len == 0);                                \
    } while (0)

static void hex_and_der(const ecc99_curve *curve)
{
    CHECK_EACH_NULL(ecc99_hex_encode(OUTPUT_BUFFER(out), INPUT(bytes), 1));
    CHECK_EACH_NULL(ecc99_hex_decode(OUTPUT_BUFFER(out), INPUT("00"), 2));
    CHECK_EACH_NULL(ecc99_signature_to_der(OUTPUT_BUFFER(out), INPUT(curve), INPUT(bytes), 1));
    CHECK_EACH_NULL(ecc99_signature_from_der(OUTPUT_BUFFER(out), INPUT(curve), INPUT(bytes), 1));
}

static void key_files(party *p)
{
    const ecc99_curve *curve = p->curve;
    ecc99_algorithm algorithm = p->algorithm;
    ecc99_private_key key;
    ecc99_public_key public_key;
    ecc99_key_info info;

    CHECK_EACH_NULL(ecc99_key_inspect(OUTPUT(info), INPUT(bytes), 1));
    CHECK_EACH_NULL(
        ecc99_private_key_read(OUTPUT(key), INPUT(curve), INPUT(algorithm), INPUT(bytes), 1));
    CHECK_EACH_NULL(
        ecc99_public_key_read(OUTPUT(public_key), INPUT(curve), INPUT(algorithm), INPUT(bytes), 1));
    CHECK_EACH_NULL(ecc99_public_key_read_der(OUTPUT(public_key), INPUT(curve), INPUT(algorithm),
                                              INPUT(bytes), 1));
    CHECK_EACH_NULL(ecc99_private_key_write(OUTPUT_BUFFER(out), INPUT(&p->key), 0));
    CHECK_EACH_NULL(ecc99_public_key_write(OUTPUT_BUFFER(out), INPUT(&p->public_key), 0));

    CHECK_EACH_NULL(ecc99_private_key_read_libecc(OUTPUT(key), INPUT(curve), INPUT(algorithm), 1,
                                                  INPUT(bytes), 1));
    CHECK_EACH_NULL(ecc99_public_key_read_libecc(OUTPUT(public_key), INPUT(curve), INPUT(algorithm),
                                                 1, INPUT(bytes), 1));
    CHECK_EACH_NULL(ecc99_private_key_write_libecc(OUTPUT_BUFFER(out), INPUT(&p->key), 1));
    CHECK_EACH_NULL(ecc99_public_key_write_libecc(OUTPUT_BUFFER(out), INPUT(&p->public_key), 1));
    CHECK(ecc99_libecc_curve_id(NULL, algorithm) == 0 && ecc99_libecc_curve_id(curve, NULL) == 0);
}

/* A zeroed object is what a failed call leaves. */
static void a_zeroed_key_is_not_written(void)
{
    static const ecc99_private_key key;
    static const ecc99_public_key public_key;

    CHECK_NOTHING_WRITTEN(ecc99_private_key_write(OUT(out), &key, 0), ECC99_ERR_WRONG_ALGORITHM);
    CHECK_NOTHING_WRITTEN(ecc99_public_key_write(OUT(out), &public_key, 0),
                          ECC99_ERR_WRONG_ALGORITHM);
    CHECK_NOTHING_WRITTEN(ecc99_private_key_write_libecc(OUT(out), &key, 1),
                          ECC99_ERR_WRONG_ALGORITHM);
    CHECK_NOTHING_WRITTEN(ecc99_public_key_write_libecc(OUT(out), &public_key, 1),
                          ECC99_ERR_WRONG_ALGORITHM);
}

static void libecc_has_no_file_for_some_keys(party *p)
{
    int lacking = is_bls(p) || is_named(p, "GOST") || is_montgomery(p->curve);
    ecc99_public_key key;

    CHECK_REFUSED(key, ecc99_public_key_read_libecc(&key, p->curve, p->algorithm, 1, bytes, 0),
                  lacking ? ECC99_ERR_UNSUPPORTED : ECC99_ERR_NOT_A_KEY);
    CHECK_STATUS(ecc99_public_key_write_libecc(OUT(out), &p->public_key, 1),
                 lacking ? ECC99_ERR_UNSUPPORTED : ECC99_OK);
    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *other = ecc99_curve_at(i)->curve;

        if (!ecc99_algorithm_suits(p->algorithm, other))
            CHECK_REFUSED(key, ecc99_public_key_read_libecc(&key, other, p->algorithm, 1, bytes, 9),
                          ECC99_ERR_UNSUPPORTED);
    }
}

static void image_parts(void)
{
    static const ecc99_image_info image;
    const size_t too_long = ECC99_MAX_SIGNATURE_SIZE + 1;

    CHECK_EACH_NULL(ecc99_mcuboot_write_header(OUTPUT_BUFFER(out), INPUT(&image)));
    CHECK_EACH_NULL(ecc99_mcuboot_write_protected(OUTPUT_BUFFER(out), INPUT(&image)));
    CHECK_EACH_NULL(ecc99_libecc_image_write_header(OUTPUT_BUFFER(out), INPUT(&image), 1));
    CHECK_EACH_NULL(
        ecc99_libecc_image_write_trailer(OUTPUT_BUFFER(out), INPUT(&image), INPUT(bytes), 1));
    CHECK_NOTHING_WRITTEN(ecc99_libecc_image_write_trailer(OUT(out), &image, bytes, too_long),
                          ECC99_ERR_LENGTH);
}

/* A program's own hash engine. Only its digest size matters here. */
static ecc99_status write_trailer(const ecc99_public_key *key, size_t digest_size,
                                  size_t digest_len, size_t sig_len, unsigned options)
{
    ecc99_hash hash = *any_hash();

    hash.digest_size = digest_size;
    return ecc99_mcuboot_write_trailer(OUT(out), key, &hash, bytes, digest_len, bytes, sig_len,
                                       options);
}

static void mcuboot_trailers(party *p)
{
    static const ecc99_public_key zeroed;
    const ecc99_public_key *key = &p->public_key;
    int is_ecdsa = strcmp(p->facts->name, "ECDSA") == 0;
    int has_id = is_ecdsa || strcmp(p->facts->name, "Ed25519") == 0;
    ecc99_status refusal =
        ecc99_curve_describe(p->curve)->oid != NULL ? ECC99_ERR_LENGTH : ECC99_ERR_UNSUPPORTED;

    CHECK_EACH_NULL(ecc99_mcuboot_write_trailer(OUTPUT_BUFFER(out), INPUT(key), INPUT(any_hash()),
                                                INPUT(bytes), 1, INPUT(bytes), 1, 0));
    CHECK_NOTHING_WRITTEN(write_trailer(key, 20, 20, 1, 0), ECC99_ERR_UNSUPPORTED);
    CHECK_NOTHING_WRITTEN(write_trailer(&zeroed, 32, 32, 1, 0), ECC99_ERR_WRONG_ALGORITHM);
    CHECK_NOTHING_WRITTEN(write_trailer(key, 32, 31, 1, 0),
                          has_id ? refusal : ECC99_ERR_WRONG_ALGORITHM);
    CHECK_NOTHING_WRITTEN(write_trailer(key, 32, 32, 1, 0),
                          has_id ? refusal : ECC99_ERR_WRONG_ALGORITHM);
    if (is_ecdsa && any_hash()->block_size >= 64 && ECC99_MAX_DIGEST_SIZE >= 64)
        CHECK_NOTHING_WRITTEN(write_trailer(key, 64, 64, 1, ECC99_MCUBOOT_PURE),
                              ECC99_ERR_UNSUPPORTED);
}

static int read_zeros(void *context, uint8_t *to, uint32_t offset, size_t len)
{
    (void)context;
    (void)offset;
    memset(to, 0, len);
    return 0;
}

static void image_sources(void)
{
    ecc99_image_source source = {read_zeros, NULL, 100, out.data, sizeof out.data};
    ecc99_image_info claims;

    CHECK_EACH_NULL(ecc99_image_inspect_unverified(OUTPUT(claims), INPUT(&source)));
    source.buffer_size = 0;
    CHECK_REFUSED(claims, ecc99_image_inspect_unverified(&claims, &source), ECC99_ERR_ARGUMENT);
    source.buffer_size = 1;
    source.buffer = NULL;
    CHECK_REFUSED(claims, ecc99_image_inspect_unverified(&claims, &source), ECC99_ERR_ARGUMENT);
}

#ifdef HAVE_IMAGE_SAMPLES
static void unusable_policies(void)
{
    sample libecc = sample_of_hex(LIBECC_IMAGE), mcuboot = sample_of_hex(MCUBOOT_PLAIN);
    ecc99_image_policy policy = sample_policy();
    ecc99_image_result result;
    ecc99_public_key keys[2];

    CHECK_EACH_NULL(
        ecc99_libecc_image_verify(OUTPUT(result), INPUT(&policy), INPUT(libecc.bytes), libecc.len));
    policy.params.context = bytes;
    policy.params.context_len = 1;
    CHECK_STATUS(verify_sample(&result, ECC99_IMAGE_LIBECC, &policy, &libecc), ECC99_ERR_CONTEXT);

    policy = sample_policy();
    keys[0] = keys[1] = policy.keys[1];
    policy.keys = NULL;
    CHECK_REFUSED(result, ecc99_mcuboot_verify(&result, &policy, mcuboot.bytes, mcuboot.len),
                  ECC99_ERR_ARGUMENT);
#ifdef ECC99_WITH_ECDH
    ecc99_private_key unused;

    seeded_key_pair(&unused, &keys[1], &ecc99_secp256r1, ECC99_ALG_ECDH);
    policy.keys = keys;
    CHECK_STATUS(verify_sample(&result, ECC99_IMAGE_MCUBOOT, &policy, &mcuboot),
                 ECC99_ERR_WRONG_ALGORITHM);
#endif
}

/* MCUboot names a key by its SubjectPublicKeyInfo, which names the curve. */
static void a_curve_without_an_oid_signs_no_mcuboot_image(const ecc99_curve *curve)
{
    sample image = sample_of_hex(MCUBOOT_PLAIN);
    ecc99_image_policy policy = sample_policy();
    ecc99_image_result result;
    ecc99_private_key unused;
    ecc99_public_key key;

    seeded_key_pair(&unused, &key, curve, ECC99_ALG_ECDSA);
    policy.keys = &key;
    policy.key_count = 1;
    CHECK_STATUS(ecc99_mcuboot_verify(&result, &policy, image.bytes, image.len),
                 ecc99_curve_describe(curve)->oid_len == 0 ? ECC99_ERR_UNSUPPORTED
                                                           : ECC99_ERR_IMAGE_KEY);
}

/* A length of 4 GiB or more must not be truncated to its low 32 bits. The test is safe because the
 * verifier reads only the image's own bytes. */
static void a_slot_may_exceed_4_gib(void)
{
    ecc99_image_policy policy = sample_policy();
    struct {
        ecc99_image_result result; /* below the slot, or it could count as inside it */
        sample image;
    } memory;

    memory.image = sample_of_hex(MCUBOOT_PLAIN);
    CHECK_OK(ecc99_mcuboot_verify(&memory.result, &policy, memory.image.bytes, SIZE_MAX / 2 + 2));
}
#endif

#ifdef HAVE_ED25519_IMAGE_SAMPLES
static void a_pure_image_needs_a_sha512_digest(void)
{
    const size_t trailer_at = 40, after_digest = trailer_at + 4 + 4 + 32;
    sample image = sample_of_hex(ED25519_MCUBOOT_PLAIN);
    ecc99_image_policy policy = sample_ed25519_policy(&ecc99_sha256, ECC99_IMAGE_PURE);
    ecc99_image_result result;

    sample_splice(&image, after_digest, 0, "2500010001");
    image.bytes[trailer_at + 2] += 5;
    CHECK_STATUS(verify_sample(&result, ECC99_IMAGE_MCUBOOT, &policy, &image),
                 ECC99_ERR_IMAGE_MALFORMED);
}
#endif

int main(void)
{
    RUN_ON_ONE_WEIERSTRASS(hex_and_der);
    RUN_ON_SCHEMES(key_files, AGREES | SIGNS);
    RUN(a_zeroed_key_is_not_written);
    RUN_ON_SCHEMES(libecc_has_no_file_for_some_keys, AGREES | SIGNS);
    RUN(image_parts);
    RUN_ON_SCHEMES(mcuboot_trailers, SIGNS);
    RUN(image_sources);
#ifdef HAVE_IMAGE_SAMPLES
    RUN(unusable_policies);
    RUN_ON_EACH_WEIERSTRASS(a_curve_without_an_oid_signs_no_mcuboot_image);
    RUN(a_slot_may_exceed_4_gib);
#else
    skip_tests("the image fixtures need P-256, SHA-256 and ECDSA");
#endif
#ifdef HAVE_ED25519_IMAGE_SAMPLES
    RUN(a_pure_image_needs_a_sha512_digest);
#else
    skip_tests("the image fixtures need Ed25519 and SHA-256");
#endif
    return test_result();
}
