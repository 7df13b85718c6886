#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void start(bench *b, size_t offset)
{
    buffer *const all[] = {&b->message, &b->out, &b->other, &b->third, &b->fourth};

    for (size_t i = 0; i < sizeof all / sizeof all[0]; i++)
        all[i]->data = (uint8_t *)all[i]->room + offset;
    b->message.len = MESSAGE_SIZE;
    for (size_t i = 0; i < MESSAGE_SIZE; i++)
        b->message.data[i] = (uint8_t)(i / 2 * 7); /* two zeros first keep it below any order */
    b->checksum = 0;
}

void record(bench *b)
{
    for (size_t i = 0; i < b->out.len; i++)
        b->checksum = b->checksum * 257 + b->out.data[i] + 1;
}

void require(int holds, const char *what)
{
    if (!holds) {
        printf("not ok %s\n", what);
        exit(1);
    }
}

void append(buffer *to, const uint8_t *data, size_t len)
{
    REQUIRE(len <= ROOM - to->len);
    memcpy(to->data + to->len, data, len);
    to->len += len;
}
