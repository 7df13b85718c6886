/* Every operation on a secret, run under a probe that watches each call.
 *
 * A step is a function that makes one public call. It keeps its inputs and outputs in static
 * objects, so whatever lies on the stack afterwards is the library's. */
#ifndef ECC99_TESTS_PROBE_H
#define ECC99_TESTS_PROBE_H

#include "sig/sign_internal.h"

#include <ecc99/ecc99.h>

typedef ecc99_status step_function(void);

/* What a step may leave on the stack. */
typedef enum {
    NO_TRACE, /* nothing that depends on a secret */
    NO_COPY,  /* no part of a secret as it stands */
    SPILLS    /* whatever the compiler spills, as the building blocks of other calls do */
} leftovers;

typedef struct {
    /* The steps and secrets that follow belong together, under these two names. */
    void (*begin)(const char *first, const char *second);
    ecc99_status (*run)(step_function *step, const char *name, leftovers allowed);

    /* These fresh bytes are secret. */
    void (*classify)(void *bytes, size_t len);

    /* A step has used or made this secret. It is big-endian; m is its modulus, or null. */
    void (*note_secret)(const char *name, const uint8_t *bytes, size_t len, const ecc99_modulus *m);

    /* A step has made these bytes, which anyone may see. */
    void (*note_public)(const void *bytes, size_t len);

    int wants_nonces;
} probe_ops;

extern const probe_ops taint_probe, stack_probe;
extern const probe_ops *probe;

/* Each runs one step under the probe, and stops the program unless the step returns ECC99_OK. */
#define STEP(step) run_step(step, #step, NO_TRACE)
#define STEP_LEAVING(allowed, step) run_step(step, #step, allowed)
void run_step(step_function *step, const char *name, leftovers allowed);

#define REQUIRE(condition) require((condition) != 0, #condition)
void require(int holds, const char *condition);

/* draw_secret gives seeded secret bytes, as ecc99_ext_random does in this program. first_draw holds
 * the first such bytes that the last step drew. */
void draw_secret(uint8_t *bytes, size_t len);
extern uint8_t first_draw[ECC99_FRESH_SIZE];

void note_scalar(const char *name, const ecc99_scalar *k, const ecc99_curve *curve);

/* Room for any output, and the arguments that pass it. */
typedef struct {
    uint8_t data[ECC99_MAX_KEY_FILE_SIZE + ECC99_MAX_GT_SIZE];
    size_t len;
} buffer;

#define OUT(out) (out).data, sizeof(out).data, &(out).len
#define IN(in) (in).data, (in).len

/* The key that the steps of keys, files, signing and BLS work on. */
extern ecc99_private_key key;
extern ecc99_public_key public_key;

/* The configured curve with the fewest bits among those that pass the test, or null. */
const ecc99_curve *smallest_curve(int (*passes)(const ecc99_curve *curve));
int any_curve(const ecc99_curve *curve);

/* The lists of steps. thorough adds the calls that do the same work on every curve. */
void run_keys(void);
void run_key_files(void);
void run_key_forms(void);
void run_images(void);
void run_signing(int thorough);
void run_bls(int thorough);
void run_hashing(void);
void run_ciphers(void);
void run_arithmetic(void);

/* The steps of tests/ports/secrets, which a program built with PROBE_PORTS runs instead. */
void run_ports(void);

/* Leaks that each probe must find. */
void run_planted_leaks(void);

#endif
