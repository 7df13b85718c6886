/* libecc's scalar_mult. A point file is a libecc public key without its three-byte prefix, so
 * points are read and written through the calls for keys. */
#include <string.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/named_objects.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/output.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/keys/raw_key.h"

#define ANY_ALGORITHM_ID 1

static size_t point_file_size(const ecc99_curve *curve)
{
    return 3 * ecc99_curve_field_size(curve);
}

/* Those calls need a scheme. Any will do whose public key is an ordinary point on the curve. */
static ecc99_algorithm algorithm_for_points(const ecc99_curve *curve)
{
    for (size_t i = 0; scheme_at(i); i++) {
        if (!scheme_curve(scheme_at(i)) && ecc99_algorithm_suits(scheme_at(i)->algorithm, curve))
            return scheme_at(i)->algorithm;
    }
    fail("this build has no scheme with points X || Y || Z on %s",
         ecc99_curve_describe(curve)->name);
}

static span encode_point(const ecc99_affine *point, const ecc99_curve *curve)
{
    ecc99_public_key *as_key = allocate(sizeof *as_key);
    uint8_t *bytes = allocate(ECC99_MAX_POINT_SIZE);
    uint8_t *key_file = allocate(ECC99_MAX_KEY_FILE_SIZE);
    const char *action = "write the point";
    size_t len;

    require(ecc99_affine_export(bytes, ECC99_MAX_POINT_SIZE, &len, point, curve), action);
    require(ecc99_public_key_import(as_key, curve, algorithm_for_points(curve), bytes, len),
            action);
    require(ecc99_public_key_write_libecc(key_file, ECC99_MAX_KEY_FILE_SIZE, &len, as_key,
                                          ANY_ALGORITHM_ID),
            action);
    return span_of(key_file + LIBECC_PREFIX_SIZE, len - LIBECC_PREFIX_SIZE);
}

static void read_point(ecc99_point *point, const char *path, const ecc99_curve_info *info)
{
    const ecc99_curve *curve = info->curve;
    input *in = input_open(path);
    span file = input_read_small(in, "a point");
    uint8_t key_file[ECC99_MAX_KEY_FILE_SIZE] = {0, ANY_ALGORITHM_ID, info->libecc_id};
    uint8_t bytes[ECC99_MAX_POINT_SIZE];
    ecc99_public_key as_key;
    ecc99_affine affine;
    ecc99_status status;
    size_t len;

    if (file.len != point_file_size(curve))
        fail("%s has the wrong length: %zu bytes, where X || Y || Z on %s has %zu", in->name,
             file.len, info->name, point_file_size(curve));
    memcpy(key_file + LIBECC_PREFIX_SIZE, file.bytes, file.len);
    status =
        ecc99_public_key_read_libecc(&as_key, curve, algorithm_for_points(curve), ANY_ALGORITHM_ID,
                                     key_file, LIBECC_PREFIX_SIZE + file.len);
    if (status != ECC99_OK)
        fail("%s: %s", in->name, ecc99_status_text(status));
    require(ecc99_public_key_export(bytes, sizeof bytes, &len, &as_key), "read the point");
    require(ecc99_affine_import(&affine, bytes, len, curve), "read the point");
    ecc99_point_from_affine(point, &affine, curve);
}

static void run_scalar_mult(const arguments *args)
{
    const ecc99_curve_info *info = curve_named(args->value[OPT_CURVE]);
    const ecc99_curve *curve = info->curve;
    input *in = input_open(args->value[OPT_KEY]);
    span number = input_read_small(in, "a scalar");
    ecc99_scalar *scalar = allocate(sizeof *scalar);
    ecc99_point *point = allocate(sizeof *point);
    ecc99_affine *product = allocate(sizeof *product);

    /* The product may be a shared secret. */
    output_rules rules = {
        .kind = OUTPUT_UNIQUE, .secret = true, .force = has_option(args, OPT_FORCE)};

    if (number.len == 0)
        fail("%s is empty", in->name);
    read_point(point, args->value[OPT_PEER], info);
    ecc99_scalar_reduce(scalar, number.bytes, number.len, curve);
    ecc99_point_mul(point, scalar, point, curve);
    if (ecc99_point_is_infinity(point, curve))
        fail("the result is at infinity: %s holds 0 or a multiple of the group's order", in->name);
    /* Both operands are valid, so only a failure to blind them leaves the product with no value. */
    if (ecc99_point_to_affine(product, point, curve) != ECC99_OK)
        require(ECC99_ERR_RANDOM, "multiply the point");
    output_save(args->value[OPT_OUT], rules, encode_point(product, curve));
}

const command scalar_mult_command = {
    .name = "scalar_mult",
    .summary = "multiply the point X || Y || Z by a big-endian number",
    .usage = "CURVE SCALAR_FILE POINT_FILE OUT_FILE",
    .options = (const option_use[]){USE_FORCE_FOR_SECRET, USE_END},
    .operands = (const option[]){OPT_CURVE, OPT_KEY, OPT_PEER, OPT_OUT, OPT_END},
    .examples = "  ec_utils scalar_mult SECP256R1 scalar.bin point.bin product.bin\n",
    .run = run_scalar_mult,
    .is_libecc = true,
};
