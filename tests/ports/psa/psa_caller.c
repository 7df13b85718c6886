/* Calls the driver, its p256-m names, or Mbed TLS, once for each line of input:
 *
 *     ecc99|p256|mbedtls ENTRY RANDOM TYPE BITS ALG ROOM =KEY =INPUT =SIGNATURE
 *
 * RANDOM says how the driver's random source behaves: working, failing or stuck. The numbers are
 * decimal and the bytes hexadecimal. The answer is a line STATUS BITS =OUTPUT. */
#include "psa_p256m.h"
#include "psa_request.h"

#include <stdio.h>
#include <stdlib.h>

static const char *random_source;

/* NOLINTBEGIN(bugprone-reserved-identifier): the names that the linker's --wrap asks for */
psa_status_t __real_psa_generate_random(uint8_t *out, size_t length);
psa_status_t __wrap_psa_generate_random(uint8_t *out, size_t length);

psa_status_t __wrap_psa_generate_random(uint8_t *out, size_t length)
{
    if (strcmp(random_source, "working") == 0)
        return __real_psa_generate_random(out, length);
    memset(out, 7, length);
    return strcmp(random_source, "stuck") == 0 ? PSA_SUCCESS : PSA_ERROR_HARDWARE_FAILURE;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static psa_status_t ask_driver(request *r, int as_p256m)
{
    const psa_key_attributes_t *attributes = &r->attributes;

#define ENTRY(name) (as_p256m ? p256_transparent_##name : ecc99_transparent_##name)
    if (IS_ENTRY(r, "import_key"))
        return ENTRY(import_key)(attributes, IN(r->key), OUT(r), &r->bits);
    if (IS_ENTRY(r, "export_public_key"))
        return ENTRY(export_public_key)(attributes, IN(r->key), OUT(r));
    if (IS_ENTRY(r, "generate_key"))
        return ENTRY(generate_key)(attributes, OUT(r));
    if (IS_ENTRY(r, "sign_hash"))
        return ENTRY(sign_hash)(attributes, IN(r->key), r->alg, IN(r->input), OUT(r));
    if (IS_ENTRY(r, "verify_hash"))
        return ENTRY(verify_hash)(attributes, IN(r->key), r->alg, IN(r->input), IN(r->signature));
    if (IS_ENTRY(r, "key_agreement"))
        return ENTRY(key_agreement)(attributes, IN(r->key), r->alg, IN(r->input), OUT(r));
    if (IS_ENTRY(r, "sign_message"))
        return ecc99_transparent_sign_message(attributes, IN(r->key), r->alg, IN(r->input), OUT(r));
    return ecc99_transparent_verify_message(attributes, IN(r->key), r->alg, IN(r->input),
                                            IN(r->signature));
}

static const char *next_word(void)
{
    return strtok(NULL, " \n");
}

static unsigned long next_number(void)
{
    return strtoul(next_word(), NULL, 10);
}

static request_bytes allocate(size_t length)
{
    request_bytes made = {length != 0 ? malloc(length) : NULL, length};

    return made;
}

static request_bytes next_bytes(void)
{
    const char *hex = next_word() + 1;
    request_bytes made = allocate(strlen(hex) / 2);

    for (size_t i = 0; i < made.length; i++) {
        char pair[] = {hex[2 * i], hex[2 * i + 1], '\0'};

        made.bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return made;
}

static void answer(char *line)
{
    const char *who = strtok(line, " ");
    request r = {.entry = next_word(), .attributes = psa_key_attributes_init()};
    psa_status_t status;

    random_source = next_word();
    psa_set_key_type(&r.attributes, (psa_key_type_t)next_number());
    psa_set_key_bits(&r.attributes, next_number());
    r.alg = (psa_algorithm_t)next_number();
    r.room = allocate(next_number());
    r.key = next_bytes();
    r.input = next_bytes();
    r.signature = next_bytes();

    status =
        strcmp(who, "mbedtls") == 0 ? ask_mbedtls(&r) : ask_driver(&r, strcmp(who, "p256") == 0);
    printf("%d %zu =", (int)status, status == PSA_SUCCESS ? r.bits : 0);
    for (size_t i = 0; status == PSA_SUCCESS && i < r.written && i < r.room.length; i++)
        printf("%02x", r.room.bytes[i]);
    putchar('\n');
    free(r.room.bytes);
    free(r.key.bytes);
    free(r.input.bytes);
    free(r.signature.bytes);
}

int main(void)
{
    static char line[4096];

    if (psa_crypto_init() != PSA_SUCCESS)
        return 1;
    while (fgets(line, sizeof line, stdin) != NULL) {
        answer(line);
        if (fflush(stdout) != 0)
            return 1;
    }
    mbedtls_psa_crypto_free();
    return 0;
}
