/* An application's random source, in a file that nothing else in the application refers to. */
#include <ecc99/external_deps.h>

#include <stdio.h>

int ecc99_ext_random(uint8_t *out, size_t len)
{
    for (size_t i = 0; i < len; i++)
        out[i] = (uint8_t)i;
    return puts("own generator") < 0;
}
