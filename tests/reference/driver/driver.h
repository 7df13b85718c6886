/* The driver exposes library calls to the Python tests, one line for each request and answer.
 *
 * A request is a command and its arguments; an answer is the outputs and then the status in
 * decimal, or a name and "absent" if the build lacks that curve, hash or algorithm. Spaces separate
 * words. Byte strings and numbers are big-endian hex, "-" if empty. A bad request ends the program.
 *
 * To add a call, write a function that takes its arguments in order and puts its outputs, and list
 * it in its layer's table. */
#ifndef ECC99_TESTS_DRIVER_H
#define ECC99_TESTS_DRIVER_H

#include <ecc99/ecc99.h>

/* A table of commands ends with a null name. */
typedef struct {
    const char *name;
    void (*run)(void);
} command;

extern const command example_commands[];
extern const command nn_commands[], fp_commands[], curve_commands[], hash_commands[],
    pairing_commands[], hash_to_curve_commands[], key_commands[], sig_commands[], bls_commands[],
    bulk_commands[], cipher_commands[], hpke_commands[], rsa_commands[], x509_commands[];

/* The bytes stay valid until the request is answered. They are allocated at their exact size, so
 * ASan sees any overrun. */
typedef struct {
    uint8_t *data;
    size_t len;
} byte_string;

byte_string new_bytes(size_t len);

int more_words(void);
const char *take_word(void);
byte_string take_bytes(void);
size_t take_size(void);

/* Takes the index of the object that receives the result: 0 for a separate object, or 1 to operands
 * to overwrite that input. */
size_t take_target(size_t operands);

void put_word(const char *word);
void put_bytes(const uint8_t *data, size_t len);
void put_size(size_t value);

/* Answers at once, without returning, unless the status is ECC99_OK. */
void must(ecc99_status status);

/* Answers "absent", without returning, if what was looked up by this name is null. */
void must_exist(const void *found, const char *name);

/* Answers every request on standard input, from a list of tables that ends with null. */
void serve(const command *const *tables);

/* Helpers that one layer's commands share with those of higher layers. */
void take_nn(ecc99_nn *r);
void put_nn(const ecc99_nn *value);
const ecc99_curve *take_curve(void);
void put_affine(const ecc99_affine *a, const ecc99_curve *own_curve);
const ecc99_hash *take_hash(void);
const ecc99_aead *aead_by_name(const char *name);

/* Each puts the point twice: compressed, and then uncompressed. */
void put_g1(const ecc99_point *a, const ecc99_pairing *own_pairing);
void put_g2(const ecc99_g2 *a, const ecc99_pairing *own_pairing);

/* The algorithm and the curve of a request's keys. take_domain takes them in that order. */
typedef struct {
    ecc99_algorithm algorithm;
    const ecc99_curve *curve;
} key_domain;

extern key_domain domain;
void take_domain(void);
void take_private_key(ecc99_private_key *key);
void take_public_key(ecc99_public_key *key);
void put_private_key(const ecc99_private_key *key);
void put_public_key(const ecc99_public_key *key);

/* The hash, then the context. */
void take_params(ecc99_sig_params *params);

/* A key, message and signature for each item, to the end of the request. */
const ecc99_batch_item *take_batch(size_t *count);

/* A test hash and a test curve, which reach cases that real ones practically never do. "XOR" and a
 * size name a hash whose digest a test can choose. "defined" names the last curve that define_curve
 * was given. Each returns null for another name, or if the build cannot support it. */
const ecc99_hash *xor_hash_by_name(const char *name);
const ecc99_curve *defined_curve_by_name(const char *name);
void define_curve(void);

#endif
