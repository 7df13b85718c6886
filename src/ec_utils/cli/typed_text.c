#include "ec_utils/cli/typed_text.h"

#include <ctype.h>
#include <string.h>

#include <ecc99/base.h>
#include <ecc99/hex.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/files/wiped_memory.h"

span span_of(const uint8_t *bytes, size_t len)
{
    span result = {bytes, len};

    return result;
}

span span_of_text(const char *text)
{
    return span_of((const uint8_t *)text, strlen(text));
}

bool same_bytes(span a, span b)
{
    return a.len == b.len && (a.len == 0 || ecc99_equal(a.bytes, b.bytes, a.len));
}

const char *hex_of(span bytes)
{
    char *text = allocate(2 * bytes.len + 1);
    size_t len;

    require(ecc99_hex_encode(text, 2 * bytes.len, &len, bytes.bytes, bytes.len), "write hex");
    return text;
}

uint32_t is_within(uint32_t byte, uint32_t low, uint32_t high)
{
    return ((low - 1 - byte) & (byte - high - 1)) >> 31;
}

bool is_plain_text(span bytes)
{
    uint32_t all = 1;

    for (size_t i = 0; i < bytes.len; i++)
        all &= is_within(bytes.bytes[i], ' ', '~') | is_within(bytes.bytes[i], '\t', '\r');
    return all != 0;
}

const char *narrow_text(span bytes)
{
    static const char *const marks[] = {"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"};
    char *text = allocate(bytes.len + 1);
    size_t len = 0;

    for (size_t i = 0; i < bytes.len; i++) {
        text[len] = (char)bytes.bytes[i];
        len += is_within(bytes.bytes[i], 1, UINT8_MAX);
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (strncmp(text, marks[i], strlen(marks[i])) == 0)
            return text + strlen(marks[i]);
    }
    return text;
}

bool is_text_file(span file)
{
    return is_plain_text(span_of_text(narrow_text(file)));
}

bool is_surely_binary(span file)
{
    static const uint8_t zeros[8], erased[] = {0xff, 0xff, 0xff, 0xff};

    /* A byte order mark means UTF-16, in which either byte of a character can have any value. */
    if (file.len >= 2 &&
        (memcmp(file.bytes, "\xff\xfe", 2) == 0 || memcmp(file.bytes, "\xfe\xff", 2) == 0))
        return false;
    for (size_t i = 0; i < file.len; i++) {
        if (is_within(file.bytes[i], 1, '\a' - 1) ||
            (file.len - i >= sizeof zeros && (memcmp(file.bytes + i, zeros, sizeof zeros) == 0 ||
                                              memcmp(file.bytes + i, erased, sizeof erased) == 0)))
            return true;
    }
    return false;
}

bool begins_with(const char *text, const char *word)
{
    for (; *word != '\0'; text++, word++) {
        if (*text != *word)
            return false;
    }
    return true;
}

const char *find_text(const char *text, const char *word)
{
    for (; *text != '\0'; text++) {
        if (begins_with(text, word))
            return text;
    }
    return NULL;
}

const char *after_phrase(const char *text, const char *phrase)
{
    for (; *phrase != '\0'; phrase++) {
        if (*phrase == ' ')
            text += strspn(text, " \t\xc2\xa0"); /* U+00A0 is C2 A0 in UTF-8, and otherwise A0 */
        else if (*text++ != *phrase)
            return NULL;
    }
    return text;
}

const char *after_word(const char *text)
{
    while (is_within((uint8_t)*text, '0', '9') | is_within((uint8_t)*text | 0x20u, 'a', 'z') |
           is_within((uint8_t)*text, '_', '_'))
        text++;
    return text;
}

const char *append_item(const char *list, const char *item)
{
    return format_text("%s%s%s", list, *list ? ", " : "", item);
}

bool begins_with_0x(const char *text)
{
    return text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
}

bool scan_number(uint32_t *value, const char **text, unsigned base, uint32_t limit)
{
    static const char digits[] = HEX_DIGITS;
    const char *start = *text;
    uint64_t sum = 0;

    for (; sum <= limit; ++*text) {
        const char *digit = memchr(digits, tolower((unsigned char)**text), base);

        if (!digit)
            break;
        sum = sum * base + (uint64_t)(digit - digits);
    }
    *value = (uint32_t)sum;
    return *text != start && sum <= limit;
}

uint32_t parse_number(const char *text, const char *what, bool allow_octal)
{
    bool is_hex = begins_with_0x(text);
    bool is_octal = text[0] == '0' && isdigit((unsigned char)text[1]);
    const char *rest = is_hex ? text + 2 : text;
    uint32_t value;

    if (!scan_number(&value, &rest, is_hex ? 16 : is_octal ? 8 : 10, UINT32_MAX) || *rest != '\0')
        fail("%s must be a number from 0 to 0xffffffff, such as 512 or 0x200, not '%s'", what,
             text);
    if (is_octal && !allow_octal)
        fail("%s '%s' could be decimal or octal; leave out the leading 0", what, text);
    return value;
}
