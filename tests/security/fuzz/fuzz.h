/* What the fuzz targets share. An input starts with a few bytes that choose options, such as the
 * curve. The rest is the file under test. */
#ifndef ECC99_TESTS_FUZZ_H
#define ECC99_TESTS_FUZZ_H

#include <string.h>

#include <ecc99/ecc99.h>

#include "ec_utils/cli/typed_text.h"
#include "ec_utils/files/wiped_memory.h"

void fuzz_der(span data);
void fuzz_pem(span data);
void fuzz_key_file(span data);
void fuzz_mcuboot(span data);
void fuzz_encrypted(span data);
void fuzz_intel_hex(span data);
void fuzz_libecc_image(span data);
void fuzz_points(span data);
void fuzz_ciphers(span data);
void fuzz_x509(span data);
void fuzz_tool(span data);
void fuzz_forms(span data);
void fuzz_arithmetic(span data);

/* Ends the run, and libFuzzer saves the input. */
#define REQUIRE(condition) ((condition) ? (void)0 : report_finding(#condition, __FILE__, __LINE__))
#define REQUIRE_OK(call) REQUIRE((call) == ECC99_OK)
NEVER_RETURNS void report_finding(const char *condition, const char *file, int line);

/* Fills an output with non-zero bytes before a call, so that any zero in it was written by the
 * call. */
#define SOIL(object) memset(&(object), 0xa5, sizeof(object))
#define IS_ZEROED(object) is_all_zero(&(object), sizeof(object))
bool is_all_zero(const void *memory, size_t len);

/* Room for any key file, signature or element of a group. */
typedef struct {
    uint8_t bytes[ECC99_MAX_KEY_FILE_SIZE + ECC99_MAX_GT_SIZE];
    size_t len;
} buffer;

#define OUT(out) (out).bytes, sizeof(out).bytes, &(out).len
#define IN(in) (in).bytes, (in).len
#define SPAN(in) span_of(IN(in))

bool same_public_key(const ecc99_public_key *a, const ecc99_public_key *b);

/* Each consumes bytes from the input, and gives zeros once the input has ended. */
uint8_t take_byte(span *data);
void take_bytes(uint8_t *out, size_t len, span *data);

size_t curve_count(void);

/* One byte picks among the build's curves, in the order of 'ec_utils list'. */
const ecc99_curve *take_curve(span *data);

/* A copy that ASan guards at both ends. Like all memory from allocate, it is freed before the next
 * input. */
span exact_copy(span bytes);

/* Plain text as some editor would save it: with CRLF, a byte order mark, or in UTF-16. */
span saved_otherwise(span text, unsigned style);

#endif
