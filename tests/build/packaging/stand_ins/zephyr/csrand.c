/* Stands in for Zephyr's generator, and shows that it was called. */
#include <stdio.h>
#include <zephyr/random/random.h>

int sys_csrand_get(void *dst, size_t len)
{
    for (size_t i = 0; i < len; i++)
        ((unsigned char *)dst)[i] = (unsigned char)i;
    return puts("sys_csrand_get") < 0;
}
