#include "sample.h"

#include <stdlib.h>

void sample_append(sample *file, const void *bytes, size_t len)
{
    if (len > sizeof file->bytes - file->len)
        abort();
    memcpy(file->bytes + file->len, bytes, len);
    file->len += len;
}

sample sample_of_text(const char *text)
{
    sample file = {0};

    sample_append(&file, text, strlen(text));
    return file;
}

sample sample_of_hex(const char *hex)
{
    sample file = {0};

    file.len = from_hex(file.bytes, sizeof file.bytes, hex);
    return file;
}

sample sample_of_fixture(const char *fixture)
{
    return strchr(fixture, '\n') != NULL ? sample_of_text(fixture) : sample_of_hex(fixture);
}

void sample_splice(sample *file, size_t offset, size_t removed, const char *hex)
{
    sample before = *file, inserted = sample_of_hex(hex);

    file->len = offset;
    sample_append(file, inserted.bytes, inserted.len);
    sample_append(file, before.bytes + offset + removed, before.len - offset - removed);
}

void sample_flip_bit(sample *file, size_t bit)
{
    file->bytes[bit / 8] ^= (uint8_t)(1u << bit % 8);
}

int same_samples(const sample *a, const sample *b)
{
    return a->len == b->len && memcmp(a->bytes, b->bytes, a->len) == 0;
}

int sample_is(const sample *file, const char *fixture)
{
    sample expected = sample_of_fixture(fixture);

    return same_samples(file, &expected);
}

const uint8_t *sample_exact(const sample *file)
{
    static uint8_t *block;

    /* The spare byte comes first, so that an empty file has an address too. */
    free(block);
    block = malloc(1 + file->len);
    if (block == NULL)
        abort();
    return memcpy(block + 1, file->bytes, file->len);
}
