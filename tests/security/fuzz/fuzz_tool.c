/* How ec_utils tells what a file is: inspect, the readers of keys, C source and signatures, the
 * rule for replacing a file, and what it shows of outside text. Input: --curve and --scheme (0 for
 * none, else counted from 1), a form to convert to, then the file. */
#define _POSIX_C_SOURCE 200809L

#include "fuzz.h"

#include <ctype.h>
#include <setjmp.h>
#include <stdlib.h>
#include <unistd.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/printable.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/c_array.h"
#include "ec_utils/files/input.h"
#include "ec_utils/files/pem_text.h"
#include "ec_utils/files/replace_rule.h"
#include "ec_utils/forms/loose_signature.h"
#include "ec_utils/images/mcuboot/protected_options.h"
#include "ec_utils/keys/key_choice.h"
#include "ec_utils/keys/key_detect.h"
#include "ec_utils/keys/key_output.h"
#include "ec_utils/keys/key_search.h"
#include "ec_utils/keys/key_text.h"
#include "ec_utils/signing/defaults.h"
#include "ec_utils/signing/signature.h"

#define MESSAGE_START "ec_utils: "
#define SEEDS_PASSWORD "pass:example"

/* One step of the tool: what it takes, and what it gives unless it fails. */
typedef struct {
    span file;
    key_request request;
    key_format format;
    key *found;
    const char *out, *errors;
} job;

static jmp_buf way_out;
static bool is_in_step;

/* NOLINTBEGIN(bugprone-reserved-identifier): the names that the linker's --wrap asks for */
NEVER_RETURNS void __real_exit(int status);
NEVER_RETURNS void __wrap_exit(int status);

void __wrap_exit(int status)
{
    if (is_in_step)
        longjmp(way_out, status);
    __real_exit(status);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static int exit_status_of(void (*step)(job *), job *j)
{
    switch (setjmp(way_out)) {
    case 0:
        step(j);
        return EXIT_OK;
    case EXIT_REFUSED:
        return EXIT_REFUSED;
    default:
        return EXIT_TROUBLE;
    }
}

/* stream is stdout or stderr, which the C libraries that have libFuzzer let a program set. */
typedef struct {
    FILE **stream, *former;
    char *text;
    size_t len;
} capture;

static void start_capture(capture *c, FILE **stream)
{
    c->stream = stream;
    c->former = *stream;
    *stream = open_memstream(&c->text, &c->len);
}

static const char *end_capture(capture *c)
{
    const char *text;

    REQUIRE(fclose(*c->stream) == 0);
    *c->stream = c->former;
    text = format_text("%s", c->text);
    free(c->text);
    return text;
}

static bool has_control(const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text != '\n' && iscntrl((unsigned char)*text))
            return true;
    }
    return false;
}

/* Runs the step as the tool would, and gives its exit status. A failure must say why. */
static int attempt(void (*step)(job *), job *j)
{
    capture out, errors;
    int status;

    start_capture(&out, &stdout);
    start_capture(&errors, &stderr);
    is_in_step = true;
    status = exit_status_of(step, j);
    is_in_step = false;
    j->errors = end_capture(&errors);
    j->out = end_capture(&out);
    input_close_all();
    REQUIRE(!has_control(j->out) && !has_control(j->errors));
    REQUIRE(status == EXIT_OK || (strncmp(j->errors, MESSAGE_START, strlen(MESSAGE_START)) == 0 &&
                                  strlen(j->errors) > strlen(MESSAGE_START "\n")));
    return status;
}

/* The name of a file with these contents. */
static const char *stored(span contents)
{
    static FILE *scratch;
    int descriptor;

    if (!scratch)
        scratch = tmpfile();
    REQUIRE(scratch != NULL);
    descriptor = fileno(scratch);
    REQUIRE(pwrite(descriptor, IN(contents), 0) == (ssize_t)contents.len);
    REQUIRE(ftruncate(descriptor, (off_t)contents.len) == 0 && lseek(descriptor, 0, SEEK_SET) == 0);
    return format_text("/dev/fd/%d", descriptor);
}

static void inspect(job *j)
{
    arguments args = {.command = &inspect_command};

    args.value[OPT_FILE] = stored(j->file);
    args.value[OPT_PASSIN] = SEEDS_PASSWORD;
    args.value[OPT_CURVE] = j->request.curve ? j->request.curve->name : NULL;
    args.value[OPT_SCHEME] = j->request.scheme ? j->request.scheme->name : NULL;
    inspect_command.run(&args);
}

static void read_key(job *j)
{
    if (j->request.curve && j->request.scheme)
        choose_scheme(j->request.scheme, j->request.curve, 0); /* as key_request_from does */
    j->found = key_parse("file", j->file, j->request);
}

static void write_key(job *j)
{
    c_array_label label = {j->found->curve->name, j->found->scheme->name, j->found->is_private};

    j->file = key_encode(j->found, j->found->is_private, j->format, 0);
    if (j->format == KEY_C)
        j->file = c_array_write(&label, NULL, j->file);
    if (j->format == KEY_PEM && j->found->names_scheme)
        j->file = with_scheme_record(j->file, j->found->scheme->name);
}

/* Each reading of a signature is the file, in one form or the other. */
static void read_signature(job *j)
{
    signature_shape shape = {j->request.curve, NULL, 0};
    span bytes = signature_bytes(j->file);
    loose_signature loose;
    signature sig;

    shape.scheme = choose_scheme(j->request.scheme, shape.curve, ECC99_ALGORITHM_SIGNS);
    shape.size = ecc99_signature_size(shape.curve->curve, shape.scheme->algorithm,
                                      choose_hash(NULL, shape.scheme, shape.curve)->hash);
    if (read_loose_signature(&loose, bytes)) {
        REQUIRE(signature_repair("file", j->file, &shape).reading[0].len == shape.size);
    }
    sig = signature_parse("file", j->file, &shape, SIGNATURE_ANY);
    for (size_t i = 0; i < sig.count; i++)
        REQUIRE(sig.reading[i].len == shape.size &&
                (same_bytes(sig.reading[i], bytes) ||
                 same_bytes(signature_encode(sig.reading[i], &shape, SIGNATURE_DER), bytes)));
}

static bool same_key(const key *a, const key *b)
{
    return a->is_private == b->is_private && same_public_key(&a->public_key, &b->public_key);
}

/* A key that the tool writes must read back as the same key. Raw keys are left out, since their
 * bytes may fit several kinds of file. */
static void check_conversion(job j)
{
    const key *source = j.found;

    if (j.format == KEY_RAW || attempt(write_key, &j) != EXIT_OK)
        return;
    j.request.curve = source->curve;
    j.request.scheme = j.format == KEY_PEM && source->names_scheme ? NULL : source->scheme;
    REQUIRE(attempt(read_key, &j) == EXIT_OK && same_key(j.found, source));
    REQUIRE(j.found->scheme == source->scheme);
}

/* Those can begin like an image or a program, which is then what inspect reports. */
static bool may_follow_other_bytes(const key *found, span file)
{
    return (strstr(found->form, "PEM") && file.bytes[0] != '-') ||
           (strstr(found->form, "C array") && file.bytes[0] != '/') ||
           (strstr(found->form, "JWK") && file.bytes[0] != '{') || strstr(found->form, "OpenSSH") ||
           (strstr(found->form, "hex") && file.bytes[0] == ':');
}

static void check_secrecy(const key *found, const job *inspection)
{
    buffer secret;

    if (found->is_private && ecc99_private_key_export(OUT(secret), &found->private_key) == ECC99_OK)
        REQUIRE(!strstr(inspection->out, hex_of(SPAN(secret))) &&
                !strstr(inspection->errors, hex_of(SPAN(secret))));
}

/* Saving a text file in another style must not change which key it holds, or whether it holds
 * one. */
static void check_resaving(job j, unsigned style)
{
    const key *clean = j.found;

    j.file = saved_otherwise(j.file, style);
    REQUIRE((attempt(read_key, &j) == EXIT_OK) == (clean != NULL));
    REQUIRE(!clean || (same_key(j.found, clean) && holds_key(j.file)));
}

/* An output must never replace a usable key. A raw key is recognised only by its file's name. */
static void check_replacing(span file, bool is_usable_key, bool may_be_raw)
{
    old_file old = {may_be_raw ? "key.sig" : "app.sig", os_inherited_file(stored(file)), file.len};

    for (int kind = OUTPUT_UNIQUE; file.len > 0 && kind <= OUTPUT_NEW_KEY; kind++) {
        const char *reason = reason_to_keep(&old, (output_kind)kind, file.len);

        REQUIRE(reason || !is_usable_key || may_be_raw);
        REQUIRE(reason || kind != OUTPUT_BARE || !may_be_raw);
    }
}

/* Text that is commented out with //, or within #if 0, must give no array. */
static void check_hiding(span file)
{
    const char *text = narrow_text(file);
    char *commented = allocate(3 * strlen(text) + sizeof "//"), *end = commented;

    for (bool is_line_start = true; *text != '\0'; is_line_start = strchr("\r\n", *text++)) {
        if (is_line_start) {
            *end++ = '/';
            *end++ = '/';
        }
        *end++ = *text;
    }
    for (key_candidate *each = find_key_candidates(span_of_text(commented)); each;
         each = each->next)
        REQUIRE(!each->is_array);

    text = narrow_text(file);
    if (!strstr(text, "el") && !strstr(text, "endif") && !strchr(text, '\\'))
        REQUIRE(!find_key_candidates(span_of_text(format_text("};\n#if 0\n%s", text))));
}

/* Whatever text is given for the entries, the result is an error or an area that the library reads.
 */
static void make_entries(job *j)
{
    const char *text = narrow_text(j->file), *pair[] = {"0xa0", text};
    arguments args = {.command = &image_sign_command};
    ecc99_mcuboot_entry entry = {0};
    ecc99_status status;
    span area;

    if (*text == '(')
        args.value[OPT_DEPENDENCIES] = text;
    args.every[OPT_CUSTOM_TLV] = pair;
    args.count[OPT_CUSTOM_TLV] = COUNT_OF(pair);
    area = protected_area_from(&args, 0, NULL);
    while ((status = ecc99_mcuboot_next_entry(&entry, IN(area))) == ECC99_OK)
        REQUIRE(entry.type == ECC99_MCUBOOT_ENTRY_DEPENDENCY || entry.type == 0xa0);
    REQUIRE(status == ECC99_ERR_NO_MORE_ENTRIES);
}

/* The record of a share or of commitments is in range, and reads back as it is written. */
static void check_sharing(const key *found)
{
    const sharing_record *record = found->sharing, *again;

    REQUIRE((found->commitments != NULL) == (record && record->index == 0));
    if (!record)
        return;
    REQUIRE(record->threshold >= 1 && record->threshold <= record->shares &&
            record->index <= record->shares && record->shares <= MAX_SHARES);
    again = sharing_record_in("file", with_sharing_record(span_of_text(""), record));
    REQUIRE(again && memcmp(again, record, sizeof *record) == 0);
    REQUIRE(!found->commitments || same_public_key(found->commitments, &found->public_key));
}

static void check_printing(span file)
{
    const char *text = narrow_text(file), *shown = printable(text);

    REQUIRE(!has_control(shown) && !strchr(shown, '\n') && count_unprintable(shown) == 0);
    REQUIRE(strlen(shown) == strlen(text) + 3 * count_unprintable(text));
}

void fuzz_tool(span data)
{
    size_t curve = take_byte(&data), scheme_number = take_byte(&data);
    unsigned form = take_byte(&data);
    job j = {.file = data, .request = {.want = WANT_EITHER, .password_source = SEEDS_PASSWORD}},
        inspection;
    int status;

    j.request.curve = curve != 0 ? ecc99_curve_at(curve - 1) : NULL;
    j.request.scheme = scheme_number != 0 ? scheme_at(scheme_number - 1) : NULL;
    j.format = (key_format)(form % (KEY_C + 1));
    inspection = j;
    status = attempt(inspect, &inspection);
    REQUIRE(status == (*inspection.out != '\0' ? EXIT_OK : EXIT_TROUBLE));

    /* A key with a PEM label is judged by that label, never by the guess at hex and base64. */
    REQUIRE(!is_bare_text_key(data) || !find_text(narrow_text(data), PEM_BEGIN));
    if (j.request.curve)
        (void)attempt(read_signature, &j);
    if (attempt(read_key, &j) == EXIT_OK) {
        /* No image takes a private key as its payload. */
        REQUIRE(!j.found->is_private || j.request.curve || is_surely_binary(data) ||
                holds_private_key(data));
        REQUIRE(status == EXIT_OK || may_follow_other_bytes(j.found, data));
        check_secrecy(j.found, &inspection);
        check_sharing(j.found);
        check_conversion(j);
    }
    check_replacing(data, j.found != NULL, j.request.curve != NULL);
    check_hiding(data);
    check_printing(data);
    inspection.file = data;
    (void)attempt(make_entries, &inspection);
    if (!j.request.curve && is_plain_text(data))
        check_resaving(j, form);
}
