#include "ec_utils/files/replace_rule.h"

#include <string.h>

#include <ecc99/prepared.h>

#include "ec_utils/certificates/certificates.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/files/c_array.h"
#include "ec_utils/files/input.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/forms/byte_text.h"
#include "ec_utils/images/image_input.h"
#include "ec_utils/keys/key_detect.h"

/* The largest binary key that has no recognisable structure. Larger keys, such as RSA's, are in
 * DER, which holds_key recognises. */
#define MAX_UNMARKED_KEY_SIZE 1024

static bool name_has_word(const char *path, const char *const *words, size_t count)
{
    const char *name = os_file_name(path);

    while (*name != '\0') {
        size_t len = strcspn(name, "._-");
        const char *word = format_text("%.*s", (int)len, name);

        for (size_t i = 0; i < count; i++) {
            if (same_name(word, words[i]))
                return true;
        }
        name += len + (name[len] != '\0');
    }
    return false;
}

/* A proof of possession is kept as a key is: once its key is split and destroyed, ec_utils cannot
 * make the proof again. */
static bool is_named_like_result(const char *path)
{
    static const char *const results[] = {"sig", "signature", "digest"};
    static const char *const kept[] = {"key", "private", "secret", "pop", "proof"};

    return name_has_word(path, results, COUNT_OF(results)) &&
           !name_has_word(path, kept, COUNT_OF(kept));
}

/* The contents of a raw signature or digest cannot be told from a raw key or a proof, so only the
 * file's size and name can show what it is. */
static bool is_earlier_bare_output(const old_file *old, span start, size_t raw_size)
{
    return old->size == raw_size && !is_text_file(start) && is_named_like_result(old->path);
}

static bool is_earlier_text_signature(const old_file *old, span start, size_t raw_size)
{
    byte_text text = byte_text_in(start);

    if (start.len != old->size)
        return false;
    if (!text.encoding)
        return c_array_is_signature(start);
    return is_der_signature(text.bytes) ||
           (text.bytes.len == raw_size && is_named_like_result(old->path));
}

static int read_part(void *context, uint8_t *out, uint32_t offset, size_t len)
{
    const os_file *file = context;
    size_t got;

    return os_seek(*file, offset) != 0 || os_read(*file, out, len, &got) != 0 || got != len;
}

static ecc99_status image_status(const old_file *old)
{
    os_file file = old->file;
    uint8_t scratch[64];
    ecc99_image_source source = {read_part, &file,
                                 old->size < UINT32_MAX ? (uint32_t)old->size : UINT32_MAX, scratch,
                                 sizeof scratch};
    ecc99_image_info claims;

    return old->size < sizeof(uint32_t) ? ECC99_ERR_NOT_AN_IMAGE
                                        : ecc99_image_inspect_unverified(&claims, &source);
}

/* A table's first byte is its width. The width and the curve determine the table's size. */
static bool is_raw_table(span file)
{
    unsigned width = file.bytes[0];

    if (width < ECC99_MIN_TABLE_WIDTH || width > ECC99_MAX_TABLE_WIDTH)
        return false;
    for (size_t i = 0; ecc99_curve_at(i); i++) {
        if (file.len ==
            ECC99_KEY_TABLE_SIZE(ecc99_curve_field_size(ecc99_curve_at(i)->curve), width))
            return true;
    }
    return false;
}

/* Returns null if the file is an earlier output of this kind, and otherwise the reason to keep
 * it. */
static const char *unless_earlier_output(const old_file *old, span start, output_kind kind,
                                         size_t raw_size)
{
    switch (kind) {
    case OUTPUT_BARE:
        return is_earlier_bare_output(old, start, raw_size)
                   ? NULL
                   : format_text("may be a key or other data: a raw signature or digest replaces "
                                 "only a binary file of the same size (%zu bytes) whose name has "
                                 "the word sig, signature or digest, and not key, private, secret, "
                                 "pop or proof",
                                 raw_size);
    case OUTPUT_DER_SIGNATURE:
        return is_der_signature(start) || is_earlier_bare_output(old, start, raw_size)
                   ? NULL
                   : "exists, and is not an earlier signature";
    case OUTPUT_TEXT_SIGNATURE:
        return is_earlier_text_signature(old, start, raw_size)
                   ? NULL
                   : "exists, and is not an earlier signature in hex, base64 or C";
    case OUTPUT_IMAGE:
        return (begins_like_hex(start) ? is_hex_image(old->file) : image_status(old) == ECC99_OK)
                   ? NULL
                   : "exists, and is not an earlier image";
    case OUTPUT_MESSAGE: /* an image that stops short of its signature */
        return image_status(old) == ECC99_ERR_TRUNCATED
                   ? NULL
                   : "exists, and is not an earlier message for an HSM";
    case OUTPUT_TABLE:
        return start.len == old->size && (is_raw_table(start) || c_array_is_table(start))
                   ? NULL
                   : "exists, and is not an earlier table";
    case OUTPUT_PAYLOAD:
        return old->size > MAX_UNMARKED_KEY_SIZE && is_surely_binary(start)
                   ? NULL
                   : "may be a key or other data: a payload replaces only a binary file of more "
                     "than 1 KiB";
    case OUTPUT_UNIQUE:
    case OUTPUT_NEW_KEY:
        break;
    }
    return "exists, and has other contents";
}

const char *reason_to_keep(const old_file *old, output_kind kind, size_t raw_size)
{
    size_t size = old->size < SMALL_FILE_LIMIT ? (size_t)old->size : SMALL_FILE_LIMIT;
    uint8_t *bytes = allocate(size);
    span start = {bytes, 0};

    if (os_seek(old->file, 0) != 0 || os_read(old->file, bytes, size, &start.len) != 0 ||
        start.len == 0)
        return "exists, and cannot be read to tell what it is";
    if (holds_certificates(start) || holds_request(start))
        return "already holds a certificate or a request";
    if (holds_key(start))
        return "already holds a key";
    return unless_earlier_output(old, start, kind, raw_size);
}
