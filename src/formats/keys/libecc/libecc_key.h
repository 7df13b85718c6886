/* What libecc's private and public key files share: a three-byte prefix (kind of key, algorithm id,
 * curve id), and a form of their own for EdDSA keys. */
#ifndef ECC99_FORMATS_KEYS_LIBECC_KEY_H
#define ECC99_FORMATS_KEYS_LIBECC_KEY_H

#include "curves/affine.h"
#include "curves/montgomery_form.h"
#include "formats/encoding/asn1.h"
#include "formats/generated/libecc_ids.h"
#include "sig/eddsa/eddsa.h"

#include <ecc99/key_file.h>

enum {
    ECC99_LIBECC_KIND_AT,
    ECC99_LIBECC_ALGORITHM_AT,
    ECC99_LIBECC_CURVE_AT,
    ECC99_LIBECC_PREFIX_SIZE
};

#define ECC99_LIBECC_PUBLIC 0
#define ECC99_LIBECC_PRIVATE 1

/* libecc's ids for the Weierstrass curves on which it stores EdDSA keys. The build need not include
 * those curves. */
#define ECC99_LIBECC_WEI25519 14
#define ECC99_LIBECC_WEI448 15

/* Whether libecc stores the scheme's keys as it does EdDSA's: the private key as the hash of the
 * seed (the expanded key), and the public key as a point on WEI25519 or WEI448. */
static ECC99_INLINE int ecc99_libecc_has_eddsa_form(ecc99_algorithm algorithm)
{
    return ECC99_MAX_EDDSA_SIZE != 0 && algorithm->libecc_keys == ECC99_LIBECC_EXPANDED_KEYS;
}

/* Checks the prefix against the expected kind (ECC99_LIBECC_PUBLIC or _PRIVATE), curve and
 * algorithm id, and points rest at the bytes after it. */
ecc99_status ecc99_libecc_take_prefix(ecc99_span *rest, uint8_t kind, const ecc99_curve *curve,
                                      ecc99_algorithm algorithm, uint8_t algorithm_id,
                                      const uint8_t *file, size_t file_len);

/* Writes the prefix. Fails with ECC99_ERR_WRONG_ALGORITHM if algorithm is null, as in a zeroed key,
 * or with ECC99_ERR_UNSUPPORTED if libecc has no files for the scheme. */
ecc99_status ecc99_libecc_put_prefix(ecc99_writer *writer, uint8_t kind, const ecc99_curve *curve,
                                     ecc99_algorithm algorithm, uint8_t algorithm_id);

/* These convert in place between a point on WEI25519 or WEI448 and the corresponding point on the
 * Edwards curve. They take variable time, and fail with ECC99_ERR_POINT_NOT_ON_CURVE or
 * ECC99_ERR_POINT_SUBGROUP. */
ecc99_status ecc99_libecc_to_edwards(ecc99_affine *point, const ecc99_curve *curve);
ecc99_status ecc99_libecc_from_edwards(ecc99_affine *point, const ecc99_curve *curve);

#endif
