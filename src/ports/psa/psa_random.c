/* The library's random source, taken from PSA's. Leave this file out if the program defines
 * ecc99_ext_random elsewhere. */
#include <ecc99/external_deps.h>

#include <psa/crypto.h>

int ecc99_ext_random(uint8_t *out, size_t len)
{
    return psa_generate_random(out, len) != PSA_SUCCESS;
}
