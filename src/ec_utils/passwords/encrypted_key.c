#include "ec_utils/passwords/encrypted_key.h"

#include <ctype.h>
#include <string.h>

#include <ecc99/hex.h>

#include "formats/encoding/oids.h"
#include "formats/passwords/pbes2.h"

#include "ec_utils/cli/advice.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/files/pem_text.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/passwords/md5.h"
#include "ec_utils/passwords/password.h"

#ifdef ECC99_WITH_AES
#define HAS_AES true
#else
#define HAS_AES false
#endif

/* In OpenSSL's older form, the first bytes of the IV are also the salt. */
#define DEK_SALT_SIZE 8

typedef struct {
    const char *name;
    ecc99_pbes2 fields;
    const ecc99_hash *hash; /* null for the older form */
    uint8_t *scratch;
} lock;

NEVER_RETURNS static void fail_damaged(const char *name, ecc99_status status)
{
    fail("%s is an encrypted key, and is %s", name,
         status == ECC99_ERR_TRUNCATED ? "cut short" : "damaged");
}

/* The provider "legacy" has DES, RC2 and the others that OpenSSL 3 does not load by default. */
NEVER_RETURNS static void fail_cipher(const char *name, const char *cipher)
{
    fail_with_lines(
        format_text("  openssl pkey %s-aes256 -in %s -out %s",
                    strcmp(cipher, "3DES") == 0 ? "" : "-provider legacy -provider default ",
                    shell_word(name), unused_name("aes", ".pem")),
        "%s is encrypted with %s, which ecc99 does not have. To encrypt it with AES "
        "instead:",
        name, cipher);
}

static const char *cipher_named_by(const ecc99_span *oid)
{
    if (ecc99_span_is(oid, ECC99_OID(3DES_CBC)) || ecc99_span_is(oid, ECC99_OID(PKCS12_3DES)))
        return "3DES";
    return "an algorithm other than AES-CBC under PBKDF2 or scrypt";
}

static bool is_belarusian(const ecc99_span *oid)
{
    const size_t arc_len = sizeof ECC99_OID_STB_ARC - 1;

    return oid->len > arc_len && memcmp(oid->at, ECC99_OID_STB_ARC, arc_len) == 0;
}

static const char *hash_name_for(const ecc99_pbes2 *fields)
{
    static const char *const names[] = {"SHA1",   "SHA224",     "SHA256",    "SHA384",
                                        "SHA512", "SHA512_224", "SHA512_256"};

    return fields->hmac_arc == 0 ? "SHA256" : names[fields->hmac_arc - ECC99_HMAC_SHA1_ARC];
}

static void read_pbes2(lock *self, span der)
{
    ecc99_status status = ecc99_pbes2_parse(&self->fields, der.bytes, der.len);

    if (status == ECC99_ERR_KEY_CIPHER && is_belarusian(&self->fields.unknown))
        fail("%s is encrypted with BELT, as in STB 34.101.78, which neither ecc99 nor plain "
             "OpenSSL opens; have the program that made it export the key as PKCS#8, unencrypted "
             "or under AES",
             self->name);
    if (status == ECC99_ERR_KEY_CIPHER)
        fail_cipher(self->name, cipher_named_by(&self->fields.unknown));
    if (status == ECC99_ERR_KEY_COST)
        fail("%s asks for too much work to open: the limits are 10 million rounds and 1 GiB",
             self->name);
    if (status != ECC99_OK)
        fail_damaged(self->name, status);

    /* The tool has SHA-1 in every build: see uuid_sha1.c. */
    self->hash = self->fields.hmac_arc == ECC99_HMAC_SHA1_ARC ? &ecc99_sha1
                                                              : ecc99_pbes2_hash(&self->fields);
    if (!self->hash)
        fail("%s is encrypted, and its password needs the hash %s, which this build lacks",
             self->name, hash_name_for(&self->fields));
}

/* The header's value is the cipher's name, a comma and the IV in hex. */
static void read_dek_info(lock *self, const pem_contents *pem)
{
    static const char *const ciphers[] = {"AES-128-CBC", "AES-192-CBC", "AES-256-CBC"};
    const char *cipher = format_text("%.*s", (int)strcspn(pem->dek_info, ", "), pem->dek_info);
    const char *hex = pem->dek_info + strlen(cipher);
    uint8_t *iv = allocate(ECC99_AES_BLOCK_SIZE);
    ecc99_pbes2 *fields = &self->fields;

    for (size_t i = 0; i < COUNT_OF(ciphers); i++) {
        if (same_name(cipher, ciphers[i]))
            fields->key_len = 16 + 8 * i;
    }
    if (fields->key_len == 0)
        fail_cipher(self->name,
                    begins_with(cipher, "DES-EDE") ? "3DES" : format_text("%.32s", cipher));
    hex += strspn(hex, ", ");
    fields->iv.at = iv;
    fields->ciphertext.at = pem->bytes.bytes;
    fields->ciphertext.len = pem->bytes.len;
    if (ecc99_hex_decode(iv, ECC99_AES_BLOCK_SIZE, &fields->iv.len, hex, strspn(hex, HEX_DIGITS)) !=
            ECC99_OK ||
        fields->iv.len != ECC99_AES_BLOCK_SIZE || pem->bytes.len == 0 ||
        pem->bytes.len % ECC99_AES_BLOCK_SIZE != 0)
        fail_damaged(self->name, ECC99_ERR_ENCODING);
}

/* OpenSSL's EVP_BytesToKey with one round: each 16 bytes of the key are the MD5 of the 16 before,
 * the password and the salt. */
static void derive_by_md5(uint8_t *key, const ecc99_pbes2 *fields, span words)
{
    span parts[] = {{key, 0}, {words.bytes, words.len}, {fields->iv.at, DEK_SALT_SIZE}};

    for (size_t done = 0; done < ECC99_MAX_AES_KEY_SIZE; done += MD5_SIZE) {
        parts[0] = md5_of(parts, COUNT_OF(parts));
        memcpy(key + done, parts[0].bytes, MD5_SIZE);
    }
}

static bool try_password(opened_key *result, const lock *self, span words)
{
    size_t size = self->fields.ciphertext.len;
    uint8_t *key = allocate(ECC99_MAX_AES_KEY_SIZE), *der = allocate(size);
    ecc99_status status;

    if (self->hash)
        require(ecc99_pbes2_derive(key, &self->fields, self->hash, words.bytes, words.len,
                                   self->scratch),
                "open the key");
    else
        derive_by_md5(key, &self->fields, words);
    status = ecc99_decrypt_der_key(der, size, &result->der.len, &self->fields, key);
    if (status == ECC99_ERR_PASSWORD)
        return false;
    require(status, "open the key");
    result->der.bytes = der;
    result->password = words;
    return true;
}

static bool has_outer_space(span words)
{
    return words.len > 0 && (isblank(words.bytes[0]) || isblank(words.bytes[words.len - 1]));
}

opened_key open_encrypted_key(const char *name, span file, const char *source)
{
    pem_contents pem = pem_open(file);
    opened_key result = {.was_pem = pem.status != ECC99_ERR_NOT_A_KEY};
    lock self = {.name = name};
    password given;

    if (result.was_pem && pem.status != ECC99_OK)
        fail_damaged(name, pem.status);
    if (pem.dek_info)
        read_dek_info(&self, &pem);
    else
        read_pbes2(&self, result.was_pem ? pem.bytes : file);
    if (!HAS_AES)
        fail("%s is encrypted with AES, which this build lacks ('make CIPHERS=aes' builds it in)",
             name);

    given = password_to_open(source, name);
    self.scratch = allocate(self.fields.scratch_size);
    if (!try_password(&result, &self, given.bytes) &&
        (same_bytes(given.saved, given.bytes) || !try_password(&result, &self, given.saved)))
        fail("wrong password for %s%s", name,
             has_outer_space(given.bytes) ? "; spaces at its start and end count too" : "");
    return result;
}

span encrypt_key(span der, span words, bool as_pem)
{
    uint8_t *file = allocate(ECC99_MAX_ENCRYPTED_KEY_SIZE);
    size_t len;
    ecc99_status status =
        ecc99_key_encrypt(file, ECC99_MAX_ENCRYPTED_KEY_SIZE, &len, der.bytes, der.len, words.bytes,
                          words.len, ECC99_PASSWORD_ROUNDS, as_pem ? ECC99_KEY_PEM : 0);

    if (status == ECC99_ERR_KEY_CIPHER)
        fail("cannot encrypt the key: that needs AES and SHA256, and this build lacks %s",
             HAS_AES ? "SHA256" : "AES");
    require(status, "encrypt the key");
    return span_of(file, len);
}
