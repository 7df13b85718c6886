/* Rows for hexadecimal, DER signatures and key files. */
#include "../../helpers/each_curve.h"
#include "../../helpers/each_scheme.h"
#include "overlap_rows.h"

static void hexadecimal(void)
{
    char text[2 * 48];
    size_t len;

    CHECK_OK(ecc99_hex_encode(text, sizeof text, &len, long_text, 48));
    RIGHT(ecc99_hex_encode(ROOM(sizeof text), SECRET));
    RIGHT(ecc99_hex_encode(ROOM(sizeof text + 70), SECRET));
    RIGHT(ecc99_hex_decode(ROOM(48), BYTES(text, len)));
    RIGHT(ecc99_hex_decode(ROOM(150), BYTES(text, len)));
}

static void der_signatures(const ecc99_curve *curve)
{
    size_t len = 2 * ecc99_curve_order_size(curve);
    buffer pair, der;

    seeded_bytes(pair.data, len);
    CHECK_OK(ecc99_signature_to_der(OUT(der), curve, pair.data, len));
    RIGHT(ecc99_signature_to_der(ROOM(der.len), curve, BYTES(pair.data, len)));
    RIGHT(ecc99_signature_from_der(ROOM(len), curve, DATA(der)));
}

static void key_files(party *p)
{
    uint8_t file[ECC99_MAX_KEY_FILE_SIZE];
    ecc99_public_key exact;
    size_t len;

    for (unsigned form = 0; form <= ECC99_KEY_PEM; form += ECC99_KEY_PEM) {
        ecc99_status status = ecc99_private_key_write(file, sizeof file, &len, &p->key, form);

        CHECK(status == ECC99_OK || status == ECC99_ERR_UNSUPPORTED);
        if (status != ECC99_OK)
            return; /* ECDH on an Edwards curve has no file */
        RIGHT(ecc99_private_key_write(ROOM(len), OBJECT(p->key), form));
        RIGHT(ecc99_private_key_read(NEW(ecc99_private_key), p->curve, p->algorithm,
                                     BYTES(file, len)));
        RIGHT(ecc99_key_inspect(NEW(ecc99_key_info), BYTES(file, len)));
        CHECK_OK(ecc99_public_key_write(file, sizeof file, &len, &p->public_key, form));
        RIGHT(ecc99_public_key_write(ROOM(len), OBJECT(p->public_key), form));
        RIGHT(
            ecc99_public_key_read(NEW(ecc99_public_key), p->curve, p->algorithm, BYTES(file, len)));
        if (ecc99_public_key_read_der(&exact, p->curve, p->algorithm, file, len) == ECC99_OK)
            RIGHT(ecc99_public_key_read_der(NEW(ecc99_public_key), p->curve, p->algorithm,
                                            BYTES(file, len)));
    }
}

static void libecc_key_files(party *p)
{
    uint8_t file[ECC99_MAX_KEY_FILE_SIZE];
    size_t len;

    if (is_named(p, "GOST")) {
        CHECK_STATUS(ecc99_private_key_write_libecc(file, sizeof file, &len, &p->key, 1),
                     ECC99_ERR_UNSUPPORTED);
        return;
    }
    CHECK_OK(ecc99_private_key_write_libecc(file, sizeof file, &len, &p->key, 1));
    RIGHT(ecc99_private_key_write_libecc(ROOM(len), OBJECT(p->key), 1));
    RIGHT(ecc99_private_key_read_libecc(NEW(ecc99_private_key), p->curve, p->algorithm, 1,
                                        BYTES(file, len)));
    CHECK_OK(ecc99_public_key_write_libecc(file, sizeof file, &len, &p->public_key, 1));
    RIGHT(ecc99_public_key_write_libecc(ROOM(len), OBJECT(p->public_key), 1));
    RIGHT(ecc99_public_key_read_libecc(NEW(ecc99_public_key), p->curve, p->algorithm, 1,
                                       BYTES(file, len)));
}

#if defined(ECC99_WITH_AES) && defined(ECC99_WITH_SHA256)
static void encrypted_key_files(void)
{
    uint8_t der[48], file[ECC99_MAX_ENCRYPTED_KEY_SIZE];
    size_t len = from_hex(der, sizeof der, "302e020100300506032b657004220420");

    memcpy(der + len, long_text, sizeof der - len);
    for (unsigned form = 0; form <= ECC99_KEY_PEM; form += ECC99_KEY_PEM) {
        CHECK_OK(ecc99_key_encrypt(file, sizeof file, &len, der, sizeof der, long_text + 200, 20, 1,
                                   form));
        RIGHT(ecc99_key_encrypt(ROOM(len), BYTES(der, sizeof der), LABEL, 1, form));
        RIGHT_OR_REFUSED(ecc99_key_decrypt(ROOM(64), BYTES(file, len), LABEL, SCRATCH(8), 8));
        RIGHT(ecc99_key_decrypt(ROOM(64), BYTES(file, len), LABEL, NULL, 0));
    }
}
#endif

void run_format_rows(void)
{
    RUN(hexadecimal);
#if defined(ECC99_WITH_AES) && defined(ECC99_WITH_SHA256)
    RUN(encrypted_key_files);
#endif
    RUN_ON_ONE_WEIERSTRASS(der_signatures);
    RUN_ON_SCHEMES(key_files, SIGNS | AGREES);
    RUN_ON_SCHEMES(libecc_key_files, SIGNS | BUT_NOT_BLS);
}
