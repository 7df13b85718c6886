#include "ec_utils/c_array.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include <ecc99/hex.h>

#include "ec_utils/memory.h"
#include "ec_utils/report.h"

#define BYTES_PER_LINE 12
#define LABEL_START "/* ecc99 "
#define SPACES " \t\r\n"

static const char *kind_of(const c_array_label *label)
{
    return label->is_private ? "private" : "public";
}

static const char *as_identifier(const char *text, int (*change_case)(int))
{
    char *name = format_text("%s", text);

    for (char *c = name; *c != '\0'; c++)
        *c = (char)(isalnum((unsigned char)*c) ? change_case((unsigned char)*c) : '_');
    return name;
}

static bool is_identifier(const char *name)
{
    for (const char *c = name; *c != '\0'; c++) {
        if (!isalnum((unsigned char)*c) && *c != '_')
            return false;
    }
    return *name != '\0' && !isdigit((unsigned char)*name);
}

/* Each byte as "0x..,", after a space or, at the start of each line, after line_start. */
static const char *list_bytes(span bytes, const char *line_start)
{
    const char *hex = hex_of(bytes);
    size_t room = bytes.len * (strlen(line_start) + sizeof "0x..,") + 1, used = 0;
    char *list = allocate(room);

    for (size_t i = 0; i < bytes.len; i++) {
        used += (size_t)snprintf(list + used, room - used, "%s0x%.2s,",
                                 i % BYTES_PER_LINE == 0 ? line_start : " ", hex + 2 * i);
    }
    return list;
}

static span write_array(const c_array_label *label, const char *what, const char *name, span bytes)
{
    if (!name)
        name = as_identifier(format_text("%s_%s", label->curve, what), tolower);
    if (!is_identifier(name))
        fail("--name '%s' is not a C identifier", name);
    return span_of_text(format_text(LABEL_START "%s: %s %s */\n"
                                                "#include <stdint.h>\n\n"
                                                "const uint8_t %s[%zu] = {%s\n};\n",
                                    what, label->curve, label->scheme, name, bytes.len,
                                    list_bytes(bytes, "\n    ")));
}

span c_array_write(const c_array_label *label, const char *name, span bytes)
{
    return write_array(label, format_text("%s key", kind_of(label)), name, bytes);
}

span c_array_write_table(const c_array_label *label, const char *name, span bytes)
{
    return write_array(label, "key table", name, bytes);
}

span c_array_write_libecc(const c_array_label *label, span bytes)
{
    const char *prefix = as_identifier(format_text("%s_%s", label->curve, label->scheme), toupper);

    return span_of_text(format_text("const char %s_%s_key[] = {%s };\n", prefix, kind_of(label),
                                    list_bytes(bytes, " ")));
}

/* Returns where the label is, or text if there is none. */
static const char *read_label(c_array_label *label, const char *text)
{
    char kind[8], curve[64], scheme[64];
    const char *start = strstr(text, LABEL_START);

    memset(label, 0, sizeof *label);
    if (!start || sscanf(start, LABEL_START "%7s key: %63s %63s", kind, curve, scheme) != 3)
        return text;
    label->is_private = strcmp(kind, "private") == 0;
    if (strcmp(kind, kind_of(label)) != 0)
        return text;
    label->curve = format_text("%s", curve);
    label->scheme = format_text("%s", scheme);
    return start;
}

static const char *after_comment(const char *comment)
{
    const char *end;

    if (comment[1] == '/')
        return comment + strcspn(comment, "\r\n");
    end = strstr(comment + 2, "*/");
    return end ? end + 2 : comment + strlen(comment);
}

/* Moves past comments and any of these characters. */
static const char *skip(const char *text, const char *characters)
{
    for (;; text = after_comment(text)) {
        text += strspn(text, characters);
        if (text[0] != '/' || (text[1] != '/' && text[1] != '*'))
            return text;
    }
}

/* The first number that follows a brace, or the text's end. */
static const char *first_element(const char *text)
{
    do {
        text += strcspn(text, "{");
        if (*text != '\0')
            text = skip(text + 1, SPACES);
    } while (*text != '\0' && *text != '0');
    return text;
}

/* Reads the 0x.. bytes of the next array as far as they go, and returns what follows them. */
static const char *read_array(span *bytes, const char *text)
{
    const char *end = text + strlen(text), *next = first_element(text);
    uint8_t *list = allocate((size_t)(end - next));
    size_t count = 0, len;

    while (end - next >= 4 && begins_with_0x(next) &&
           ecc99_hex_decode(list + count, 1, &len, next + 2, 2) == ECC99_OK) {
        count++;
        next = skip(next + 4, SPACES ",");
    }
    *bytes = span_of(list, count);
    return next;
}

c_array c_array_read(span file)
{
    c_array found;
    const char *rest = read_array(&found.bytes, read_label(&found.label, narrow_text(file)));
    span second;

    found.is_whole = *rest == '}';
    read_array(&second, rest);
    found.has_rival = found.is_whole && second.len == found.bytes.len;
    return found;
}
