#include "ec_utils/files/pem_text.h"

#include <string.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/files/wiped_memory.h"
#include "formats/encoding/pem.h"

#define PEM_END "-----END"
#define DASHES "-----"

/* RFC 7468 lets any text stand ahead of a block, and readers skip it. */
#define SCHEME_RECORD "# ecc99 scheme:"

const char *after_pem_block(const char *begin)
{
    const char *text = begin + strlen(PEM_BEGIN);

    while (*text != '\0' && !begins_with(text, PEM_BEGIN) && !begins_with(text, PEM_END))
        text++;
    if (!begins_with(text, PEM_END))
        return text;
    text += strlen(PEM_END);
    text += strcspn(text, "-\n");
    return begins_with(text, DASHES) ? text + strlen(DASHES) : text;
}

/* The rest of a line in a label or a header, both of which are public. */
static const char *line_at(ecc99_text text)
{
    char *line = allocate(text.left + 1), *end = line;

    for (; text.left != 0 && !ecc99_text_skip_line_end(&text); ecc99_text_advance(&text))
        *end++ = (char)ecc99_text_peek(&text);
    return line;
}

pem_contents pem_open(span text)
{
    pem_contents found = {"", NULL, ECC99_ERR_NOT_A_KEY, {NULL, 0}};
    ecc99_text rest, value;
    ecc99_pem_block block;
    ecc99_writer body;

    if (!ecc99_text_start(&rest, text.bytes, text.len) || !ecc99_pem_next_block(&block, &rest))
        return found;
    found.label = line_at(block.label);
    if (ecc99_pem_find_header(&value, &block, "DEK-Info:"))
        found.dek_info = line_at(value);
    ecc99_writer_start(&body, allocate(text.len), text.len);
    found.status = ecc99_pem_decode(&body, &block);
    found.bytes = span_of(body.out, body.len);
    return found;
}

span pem_of(span der, const char *label)
{
    size_t size = 2 * (der.len + strlen(label)) + 64, len;
    ecc99_writer writer;

    ecc99_writer_start(&writer, allocate(size), size);
    ecc99_pem_put(&writer, label, der.bytes, der.len);
    require(ecc99_writer_finish(&len, &writer), "write PEM");
    return span_of(writer.out, len);
}

span with_scheme_record(span pem, const char *scheme_name)
{
    return span_of_text(
        format_text(SCHEME_RECORD " %s\n%.*s", scheme_name, (int)pem.len, (const char *)pem.bytes));
}

const char *next_scheme_record(const char **text)
{
    const char *name = NULL;

    for (const char *at = *text; !name && *at != '\0'; at++)
        name = after_phrase(at, SCHEME_RECORD " ");
    if (!name)
        return NULL;
    *text = after_word(name);
    return format_text("%.*s", (int)(*text - name), name);
}
