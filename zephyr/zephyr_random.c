/* The library's random source under Zephyr. */
#include <ecc99/external_deps.h>

#include <zephyr/random/random.h>

int ecc99_ext_random(uint8_t *out, size_t len)
{
    return sys_csrand_get(out, len);
}
