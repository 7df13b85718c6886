/* usage: probe taint|stack real|planted RUNS
 *
 * Each run takes the same steps with other secrets. check.py reads the output. */
#include "probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const probe_ops *probe;
uint8_t first_draw[ECC99_FRESH_SIZE];

static uint64_t random_state = 1;
static int has_drawn;
static const char *last_step = "the start";

void require(int holds, const char *condition)
{
    if (!holds) {
        fprintf(stderr, "after %s: not so: %s\n", last_step, condition);
        exit(2);
    }
}

void draw_secret(uint8_t *bytes, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        random_state ^= random_state << 13;
        random_state ^= random_state >> 7;
        random_state ^= random_state << 17;
        bytes[i] = (uint8_t)(random_state >> 32);
    }
    probe->classify(bytes, len);
}

int ecc99_ext_random(uint8_t *out, size_t len)
{
    draw_secret(out, len);
    if (!has_drawn && len == sizeof first_draw)
        memcpy(first_draw, out, len);
    has_drawn = 1;
    return 0;
}

void run_step(step_function *step, const char *name, leftovers allowed)
{
    ecc99_status status;

    last_step = name;
    has_drawn = 0;
    status = probe->run(step, name, allowed);
    require(status == ECC99_OK, ecc99_status_text(status));
}

void note_scalar(const char *name, const ecc99_scalar *k, const ecc99_curve *curve)
{
    uint8_t bytes[ECC99_MAX_CURVE_SIZE];

    ecc99_scalar_encode(bytes, k, curve);
    probe->note_secret(name, bytes, ecc99_modulus_size(&curve->n), &curve->n);
}

int any_curve(const ecc99_curve *curve)
{
    (void)curve;
    return 1;
}

const ecc99_curve *smallest_curve(int (*passes)(const ecc99_curve *curve))
{
    const ecc99_curve *best = NULL;

    for (size_t i = 0; ecc99_curve_at(i) != NULL; i++) {
        const ecc99_curve *curve = ecc99_curve_at(i)->curve;

        if (passes(curve) && (best == NULL || curve->p.bits < best->p.bits))
            best = curve;
    }
    return best;
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 4);
    probe = strcmp(argv[1], "taint") == 0 ? &taint_probe : &stack_probe;
    for (long runs = strtol(argv[3], NULL, 10); runs > 0; runs--) {
        puts("run");
        if (strcmp(argv[2], "planted") == 0) {
            run_planted_leaks();
        } else {
#ifdef PROBE_PORTS
            run_ports();
#else
            run_keys();
            run_key_forms();
            run_hashing();
            run_ciphers();
            run_arithmetic();
#endif
        }
    }
    return 0;
}
