/* Byte strings, tests for text, and parsing numbers from the command line. */
#ifndef EC_UTILS_CLI_TYPED_TEXT_H
#define EC_UTILS_CLI_TYPED_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <ecc99/span.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define HEX_DIGITS "0123456789abcdefABCDEF"
#define SPACES " \t\r\n"

typedef struct {
    const uint8_t *bytes;
    size_t len;
} span;

span span_of(const uint8_t *bytes, size_t len);
span span_of_text(const char *text);

/* These convert from and to the library's type. */
static inline span span_of_view(ecc99_span view)
{
    return span_of(view.at, view.len);
}

static inline ecc99_span view_of_span(span bytes)
{
    return (ecc99_span){bytes.bytes, bytes.len};
}

/* Compares in constant time: only the lengths affect how long it takes. */
bool same_bytes(span a, span b);

const char *hex_of(span bytes);

/* 1 if low <= byte <= high, without a branch, since the byte may be part of a secret. */
uint32_t is_within(uint32_t byte, uint32_t low, uint32_t high);

/* Whether all the bytes are printable ASCII or white space. A raw key or signature practically
 * never is. */
bool is_plain_text(span bytes);

/* Returns the bytes as a string, without a byte order mark and without NUL bytes. That turns UTF-16
 * into ASCII, if it has only ASCII characters. */
const char *narrow_text(span bytes);

/* Whether the result of narrow_text is plain text. */
bool is_text_file(span file);

/* Whether the file has bytes that no text file would have, in any encoding. A short random file may
 * have none, so false does not prove that the file is text. */
bool is_surely_binary(span file);

/* These two are safe on text that holds a secret in hex or base64, provided that word does not
 * begin with a hex or base64 digit. No branch then depends on the secret's digits. */
bool begins_with(const char *text, const char *word);
const char *find_text(const char *text, const char *word);

/* If text begins with the phrase, returns what follows it, and otherwise null. A space in the
 * phrase matches any run of spaces, tabs and no-break spaces, even an empty one, since mail and
 * chat programs change those. Like begins_with, it stops at the first difference. */
const char *after_phrase(const char *text, const char *phrase);

/* Skips the letters, digits and underscores at the start of the text. */
const char *after_word(const char *text);

/* Appends an item to a comma-separated list, which may be empty. */
const char *append_item(const char *list, const char *item);

bool begins_with_0x(const char *text);

/* Reads the digits at *text and advances *text past them. Returns false if there are none, or if
 * the number exceeds limit. */
bool scan_number(uint32_t *value, const char **text, unsigned base, uint32_t limit);

/* Reads a decimal number, or a hexadecimal one after 0x. Otherwise it fails, and what names the
 * option in the message. A leading 0 means octal if allow_octal is set, and is an error if not. */
uint32_t parse_number(const char *text, const char *what, bool allow_octal);

#endif
