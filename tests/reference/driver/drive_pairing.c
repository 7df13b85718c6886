/* Pairings. Points travel in the encodings of <ecc99/pairing.h>. */
#include "driver.h"

static const ecc99_curve *curve;
static const ecc99_pairing *pairing;
static ecc99_point p;
static ecc99_g2 q;

static void take_pairing(void)
{
    curve = take_curve();
    pairing = ecc99_pairing_of(curve);
    must(pairing != NULL ? ECC99_OK : ECC99_ERR_UNSUPPORTED);
}

static void take_g1(void)
{
    byte_string bytes = take_bytes();

    must(ecc99_g1_import(&p, bytes.data, bytes.len, pairing));
}

static void take_g2(void)
{
    byte_string bytes = take_bytes();

    must(ecc99_g2_import(&q, bytes.data, bytes.len, pairing));
}

static void take_factor(ecc99_scalar *k)
{
    byte_string bytes = take_bytes();

    ecc99_scalar_reduce(k, bytes.data, bytes.len, curve);
}

void put_g1(const ecc99_point *a, const ecc99_pairing *own_pairing)
{
    byte_string out = new_bytes(ECC99_MAX_G1_SIZE);
    size_t len;

    must(ecc99_g1_export_compressed(out.data, out.len, &len, a, own_pairing));
    put_bytes(out.data, len);
    must(ecc99_g1_export(out.data, out.len, &len, a, own_pairing));
    put_bytes(out.data, len);
}

void put_g2(const ecc99_g2 *a, const ecc99_pairing *own_pairing)
{
    byte_string out = new_bytes(ECC99_MAX_G2_SIZE);
    size_t len;

    must(ecc99_g2_export_compressed(out.data, out.len, &len, a, own_pairing));
    put_bytes(out.data, len);
    must(ecc99_g2_export(out.data, out.len, &len, a, own_pairing));
    put_bytes(out.data, len);
}

static void g1_import(void)
{
    take_pairing();
    take_g1();
    put_g1(&p, pairing);
}

static void g2_import(void)
{
    take_pairing();
    take_g2();
    put_g2(&q, pairing);
}

static void gt_import(void)
{
    byte_string bytes;
    ecc99_gt value;

    take_pairing();
    bytes = take_bytes();
    must(ecc99_gt_import(&value, bytes.data, bytes.len, pairing));
}

/* Takes an element of GT and a form. */
static void gt_compress(void)
{
    byte_string bytes, out = new_bytes(ECC99_MAX_GT_SIZE);
    ecc99_gt value;

    take_pairing();
    bytes = take_bytes();
    must(ecc99_gt_import(&value, bytes.data, bytes.len, pairing));
    must(ecc99_gt_export_compressed(out.data, out.len, &out.len, &value, (ecc99_gt_form)take_size(),
                                    pairing));
    put_bytes(out.data, out.len);
}

static void gt_decompress(void)
{
    byte_string bytes, out = new_bytes(ECC99_MAX_GT_SIZE);
    ecc99_gt value;

    take_pairing();
    bytes = take_bytes();
    must(ecc99_gt_import_compressed(&value, bytes.data, bytes.len, pairing));
    must(ecc99_gt_export(out.data, out.len, &out.len, &value, pairing));
    put_bytes(out.data, out.len);
}

static void g1_add(void)
{
    ecc99_point first;

    take_pairing();
    take_g1();
    first = p;
    take_g1();
    ecc99_point_add(&p, &first, &p, curve);
    put_g1(&p, pairing);
}

static void g1_mul(void)
{
    ecc99_scalar k;

    take_pairing();
    take_factor(&k);
    take_g1();
    ecc99_point_mul(&p, &k, &p, curve);
    put_g1(&p, pairing);
}

static void g2_mul(void)
{
    ecc99_scalar k;

    take_pairing();
    take_factor(&k);
    take_g2();
    ecc99_g2_mul(&q, &k, &q, pairing);
    put_g2(&q, pairing);
}

/* The product over any number of pairs. */
static void pair(void)
{
    const ecc99_pair_term term = {&p, &q, NULL, 0};
    byte_string out = new_bytes(ECC99_MAX_GT_SIZE);
    ecc99_pair_product product;
    ecc99_gt value;

    take_pairing();
    ecc99_pair_product_init(&product, pairing);
    while (more_words()) {
        take_g1();
        take_g2();
        must(ecc99_pair_product_add(&product, &term, 1, pairing));
    }
    ecc99_pair_product_final(&value, &product, pairing);
    must(ecc99_gt_export(out.data, out.len, &out.len, &value, pairing));
    put_bytes(out.data, out.len);
}

const command pairing_commands[] = {
    {"g1_import", g1_import},
    {"g2_import", g2_import},
    {"gt_import", gt_import},
    {"gt_compress", gt_compress},
    {"gt_decompress", gt_decompress},
    {"g1_add", g1_add},
    {"g1_mul", g1_mul},
    {"g2_mul", g2_mul},
    {"pair", pair},
    {NULL, NULL},
};
