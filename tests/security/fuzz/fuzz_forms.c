/* The tool's parsers of hex, base64, JSON, OpenSSH's keys, loose signatures and dotted OIDs. It
 * does no curve arithmetic, and so runs far more inputs than the target "tool". Input: a style,
 * then the file. */
#include "fuzz.h"

#include <openssl/evp.h>
#include <openssl/objects.h>

#include "ec_utils/files/pem_text.h"
#include "ec_utils/forms/byte_text.h"
#include "ec_utils/forms/jwk.h"
#include "ec_utils/forms/loose_signature.h"
#include "ec_utils/forms/openssh.h"
#include "ec_utils/keys/key_detect.h"
#include "ec_utils/keys/key_text.h"
#include "ec_utils/signing/hash_oid.h"

/* Any bytes must be spelled as OpenSSL spells them, and be read back however that text is saved. */
static void check_spelling(span file, unsigned style)
{
    uint8_t *theirs = allocate(2 * file.len + 8);
    span decoded;

    EVP_EncodeBlock(theirs, file.bytes, (int)file.len);
    REQUIRE(strcmp(base64_of(file), (const char *)theirs) == 0);
    if (file.len < MIN_KEY_SIZE)
        return;
    REQUIRE(same_bytes(byte_text_in(saved_otherwise(spelled(file, AS_HEX), style)).bytes, file));
    REQUIRE(decode_base64(&decoded, span_of_text(base64_of(file))) && same_bytes(decoded, file));
}

static void check_decoding(span file, unsigned style)
{
    byte_text clean = byte_text_in(file), saved;

    if (!is_plain_text(file))
        return;
    saved = byte_text_in(saved_otherwise(file, style));
    REQUIRE(!clean.encoding == !saved.encoding && clean.is_odd_hex == saved.is_odd_hex);
    REQUIRE(!clean.encoding || same_bytes(clean.bytes, saved.bytes));
}

/* Each key has either a problem or its numbers. Those must survive being written as a JWK. */
static void check_keys(const stated_key *keys)
{
    for (; keys; keys = keys->next) {
        const stated_key *again;

        REQUIRE(keys->problem || keys->curve);
        if (keys->problem || strcmp(keys->form, "JWK") != 0)
            continue;
        again =
            take_jwks(format_text("%s", jwk_write(keys->curve, keys->point, keys->secret).bytes));
        REQUIRE(again && !again->problem && !again->next && again->curve == keys->curve);
        REQUIRE(same_bytes(again->point, keys->point) && same_bytes(again->secret, keys->secret));
    }
}

static void check_signature(span file)
{
    loose_signature loose;
    span raw;

    if (read_loose_signature(&loose, file))
        REQUIRE(!is_der_signature(file) && loose_signature_to_raw(&raw, &loose, file.len));
}

/* OpenSSL reads more spellings, but must agree on each that the tool reads. */
static void check_oid(const char *text)
{
    span ours = dotted_oid(text);
    ASN1_OBJECT *theirs;

    if (ours.len == 0)
        return;
    theirs = OBJ_txt2obj(text, 1);
    REQUIRE(theirs && same_bytes(ours, span_of(OBJ_get0_data(theirs), OBJ_length(theirs))));
    ASN1_OBJECT_free(theirs);
}

void fuzz_forms(span data)
{
    unsigned style = take_byte(&data);
    const char *text = narrow_text(data);

    check_spelling(data, style);
    check_decoding(data, style);
    check_keys(take_jwks(format_text("%s", text)));
    check_keys(find_openssh_public_keys(text));
    check_keys(read_openssh_private_key(data));
    check_keys(read_openssh_private_key(pem_of(data, "OPENSSH PRIVATE KEY")));
    check_signature(data);
    check_oid(text);
}
