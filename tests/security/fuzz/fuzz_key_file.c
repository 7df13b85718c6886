/* The readers of DER, PEM and libecc keys: against each other, their writers and OpenSSL. Input: a
 * curve for files that name none, an algorithm, a place to cut, then the file. */
#include "fuzz.h"

#include <openssl/err.h>
#include <openssl/x509.h>

#include "formats/encoding/pem.h"
#include "formats/keys/little_endian_key.h"
#include "formats/passwords/pbes2.h"

typedef struct {
    const ecc99_curve *curve;
    ecc99_algorithm algorithm;
    unsigned form;
    uint8_t libecc_id;
    ecc99_private_key private_key;
    ecc99_public_key public_key; /* of a private key too */
} reading;

#define KIND (ECC99_KEY_PRIVATE | ECC99_KEY_LIBECC)
#define WRITABLE (ECC99_KEY_PEM | ECC99_KEY_SEC1 | ECC99_KEY_COMPRESSED)

/* Picks among the algorithms that suit the curve, wrapping around. If none suits it, any algorithm
 * serves to test the refusal. */
static ecc99_algorithm pick_algorithm(const ecc99_curve *curve, size_t choice)
{
    ecc99_algorithm suited[UINT8_MAX];
    size_t count = 0;

    for (size_t i = 0; ecc99_algorithm_at(i); i++) {
        suited[count] = ecc99_algorithm_at(i)->algorithm;
        count += ecc99_algorithm_suits(suited[count], curve) != 0;
    }
    return count != 0 ? suited[choice % count] : ecc99_algorithm_at(0)->algorithm;
}

static ecc99_status read_private(reading *r, span file)
{
    ecc99_private_key *key = &r->private_key;
    ecc99_status status =
        r->form & ECC99_KEY_LIBECC
            ? ecc99_private_key_read_libecc(key, r->curve, r->algorithm, r->libecc_id, IN(file))
            : ecc99_private_key_read(key, r->curve, r->algorithm, IN(file));

    if (status == ECC99_OK)
        REQUIRE_OK(ecc99_public_key_derive(&r->public_key, key));
    else
        REQUIRE(IS_ZEROED(*key));
    return status;
}

static ecc99_status read_public(reading *r, span file)
{
    ecc99_public_key *key = &r->public_key;
    ecc99_status status =
        r->form & ECC99_KEY_LIBECC
            ? ecc99_public_key_read_libecc(key, r->curve, r->algorithm, r->libecc_id, IN(file))
            : ecc99_public_key_read(key, r->curve, r->algorithm, IN(file));

    REQUIRE(status == ECC99_OK || IS_ZEROED(*key));
    return status;
}

static ecc99_status read_key(reading *r, span file)
{
    SOIL(r->private_key);
    SOIL(r->public_key);
    return (r->form & ECC99_KEY_PRIVATE ? read_private : read_public)(r, file);
}

static ecc99_status write_key(buffer *file, const reading *r)
{
    switch (r->form & KIND) {
    case ECC99_KEY_LIBECC | ECC99_KEY_PRIVATE:
        return ecc99_private_key_write_libecc(OUT(*file), &r->private_key, r->libecc_id);
    case ECC99_KEY_LIBECC:
        return ecc99_public_key_write_libecc(OUT(*file), &r->public_key, r->libecc_id);
    case ECC99_KEY_PRIVATE:
        return ecc99_private_key_write(OUT(*file), &r->private_key, r->form & WRITABLE);
    default:
        return ecc99_public_key_write(OUT(*file), &r->public_key, r->form & WRITABLE);
    }
}

static void require_same_key(const reading *first, span file)
{
    reading second = *first;

    REQUIRE_OK(read_key(&second, exact_copy(file)));
    REQUIRE(same_public_key(&second.public_key, &first->public_key));
}

/* A key that a reader accepted must also pass the import's validation. */
static void require_valid(const ecc99_public_key *key)
{
    ecc99_public_key imported;
    buffer raw;

    REQUIRE_OK(ecc99_public_key_export(OUT(raw), key));
    REQUIRE_OK(ecc99_public_key_import(&imported, key->curve, key->algorithm, IN(raw)));
}

/* OpenSSL refuses some files that the manual allows, but where both read a file they must agree.
 * OpenSSL's public key is x * G, as is that of the first algorithm that suits each curve. */
static void compare_with_openssl(const reading *r, span der)
{
    EVP_PKEY *theirs = r->form & ECC99_KEY_PRIVATE
                           ? d2i_AutoPrivateKey(NULL, &der.bytes, (long)der.len)
                           : d2i_PUBKEY(NULL, &der.bytes, (long)der.len);
    uint8_t *spki = NULL;
    int len = theirs ? i2d_PUBKEY(theirs, &spki) : 0;
    reading public_half = *r;

    public_half.form = 0;
    if (len > 0)
        require_same_key(&public_half, span_of(spki, (size_t)len));
    OPENSSL_free(spki);
    EVP_PKEY_free(theirs);
    ERR_clear_error();
}

static void check_der(const reading *r, span der, span rewritten, size_t cut)
{
    reading shortened = *r;
    ecc99_writer pem;
    size_t size = 2 * der.len + ECC99_MAX_KEY_FILE_SIZE;

    /* A public key on a named curve has only one DER, unless it may leave out its hash. */
    if (!(r->form & (ECC99_KEY_PRIVATE | ECC99_KEY_EXPLICIT | ECC99_KEY_GOST)) &&
        !ecc99_has_gost_file(r->curve, r->algorithm) &&
        ecc99_has_bign_file(r->curve, r->algorithm) == ECC99_IS_BIGN_FORM(r->form))
        REQUIRE(same_bytes(rewritten, der));
    REQUIRE(read_key(&shortened, exact_copy(span_of(der.bytes, cut % der.len))) != ECC99_OK);
    if (r->algorithm == pick_algorithm(r->curve, 0))
        compare_with_openssl(r, der);

    /* Longer ones, with attributes or padding, may exceed the room for decoded PEM. */
    if (der.len <= ECC99_MAX_KEY_FILE_SIZE) {
        ecc99_writer_start(&pem, allocate(size), size);
        ecc99_pem_put(&pem, r->form & ECC99_KEY_PRIVATE ? "PRIVATE KEY" : "PUBLIC KEY", IN(der));
        require_same_key(r, span_of(pem.out, pem.len));
    }
}

static void check_key(const reading *r, span file, size_t cut)
{
    reading writable = *r;
    buffer rewritten;

    if (ecc99_has_gost_file(r->curve, r->algorithm) || ecc99_has_bign_file(r->curve, r->algorithm))
        writable.form &= ~(ECC99_KEY_SEC1 | ECC99_KEY_COMPRESSED);
    require_valid(&r->public_key);
    REQUIRE_OK(write_key(&rewritten, &writable));
    require_same_key(r, SPAN(rewritten));
    if (!(r->form & (ECC99_KEY_PEM | ECC99_KEY_LIBECC)))
        check_der(r, file, SPAN(rewritten), cut);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the names that the linker's --wrap asks for */
ecc99_status __real_ecc99_pbes2_parse(ecc99_pbes2 *fields, const uint8_t *der, size_t der_len);
ecc99_status __wrap_ecc99_pbes2_parse(ecc99_pbes2 *fields, const uint8_t *der, size_t der_len);

/* Checks the promised limits, and then applies much lower ones, for every target. */
ecc99_status __wrap_ecc99_pbes2_parse(ecc99_pbes2 *fields, const uint8_t *der, size_t der_len)
{
    ecc99_status status = __real_ecc99_pbes2_parse(fields, der, der_len);
    uint64_t rounds;

    if (status != ECC99_OK)
        return status;
    rounds = fields->hmac_arc != 0 ? fields->rounds : (uint64_t)fields->n * fields->r * fields->p;
    REQUIRE(rounds >= 1 && rounds <= 10000000 && fields->scratch_size >> 20 <= 1024);
    return rounds <= 16 ? ECC99_OK : ECC99_ERR_KEY_COST;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* The password is that of the seeds. */
static void check_decrypting(span file)
{
    uint8_t *der = memset(allocate(file.len), 0xa5, file.len);
    size_t size, len;
    ecc99_status usable = ecc99_key_decrypt_scratch_size(&size, IN(file));
    ecc99_status status =
        ecc99_key_decrypt(der, file.len, &len, IN(file), (const uint8_t *)"example",
                          strlen("example"), allocate(size), size);

    REQUIRE(status == usable || (usable == ECC99_OK && status == ECC99_ERR_PASSWORD));
    REQUIRE(status == ECC99_OK ? len > 0 : len == 0 && is_all_zero(der, file.len));
}

/* The reader without a parser accepts just the plain DER files of the full reader. */
static void check_exact_reader(const reading *r, span file, unsigned form)
{
    ecc99_public_key exact, parsed;
    bool is_plain = (form & ~ECC99_KEY_RFC8410) == 0 &&
                    ecc99_public_key_read(&parsed, r->curve, r->algorithm, IN(file)) == ECC99_OK;

    SOIL(exact);
    if (ecc99_public_key_read_der(&exact, r->curve, r->algorithm, IN(file)) == ECC99_OK)
        REQUIRE(is_plain && same_public_key(&exact, &parsed));
    else
        REQUIRE(!is_plain && IS_ZEROED(exact));
}

void fuzz_key_file(span data)
{
    static const unsigned kinds[] = {0, ECC99_KEY_PRIVATE, ECC99_KEY_LIBECC, KIND};
    const ecc99_curve *fallback = take_curve(&data);
    size_t choice = take_byte(&data), cut = take_byte(&data);
    ecc99_key_info info;
    ecc99_status inspected;
    reading r;

    check_decrypting(data);
    SOIL(info);
    inspected = ecc99_key_inspect(&info, IN(data));
    REQUIRE(inspected == ECC99_OK ? info.curve != NULL : IS_ZEROED(info));
    r.curve = info.curve ? info.curve : fallback;
    r.algorithm = info.algorithm ? info.algorithm : pick_algorithm(r.curve, choice);
    r.libecc_id = data.len > 1 ? data.bytes[1] : 0;
    check_exact_reader(&r, data, info.form);

    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        bool is_as_inspected = inspected == ECC99_OK && (info.form & KIND) == kinds[i];

        r.form = is_as_inspected ? info.form : kinds[i];
        if (read_key(&r, data) != ECC99_OK)
            continue;

        /* The _libecc readers trust the caller's ids and accept any padding, so they can accept
         * files that ecc99_key_inspect refuses. */
        REQUIRE(is_as_inspected || kinds[i] & ECC99_KEY_LIBECC);
        check_key(&r, data, cut);
    }
}
