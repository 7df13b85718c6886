#include "ec_utils/output.h"

#include <errno.h>
#include <string.h>

#include "ec_utils/key_detect.h"
#include "ec_utils/memory.h"
#include "ec_utils/report.h"

struct output {
    const char *path, *name;
    output_rules rules;
    bool exists;
    os_file_info info; /* of what is there now */

    /* A file is drafted beside its place and then moved there. */
    bool is_file;
    const char *target;
    os_draft draft;

    /* What goes to a pipe or a device is held back: in memory, so that no secret touches a disk,
     * and beyond PIECE_SIZE in a scratch file. */
    os_file stream, scratch;
    uint8_t *held;
    size_t held_len;

    output *next;
};

static output *outputs;

/* All of the regular file that is there, or nothing if it is larger than a key file can be. */
static int read_old(span *contents, const output *out)
{
    os_file file;
    uint8_t *bytes;
    int error;

    *contents = span_of(NULL, 0);
    if (out->info.size > SMALL_FILE_LIMIT)
        return 0;
    error = os_open_to_read(&file, out->path);
    if (error != 0)
        return error;
    contents->bytes = bytes = allocate((size_t)out->info.size);
    error = os_read(file, bytes, (size_t)out->info.size, &contents->len);
    (void)os_close(file);
    return error;
}

/* Random bytes could be a key or an earlier result. Only their size and permissions tell. Where
 * the umask closes every file to others, a signature of the same size is still replaced: few keys
 * are that long, whereas a digest has the size of its curve's. */
static bool looks_like_earlier_result(const output *out, size_t size)
{
    const ecc99_curve *curve = out->rules.signature_curve;
    bool is_open = (out->info.permissions & OS_OTHERS) != 0;

    if (size == out->rules.raw_size)
        return curve ? !out->info.made_private : is_open;
    return curve && is_open && size != ecc99_curve_order_size(curve) &&
           is_usual_signature_size(size);
}

static bool are_equal(span a, span b)
{
    return a.len == b.len && (a.len == 0 || ecc99_equal(a.bytes, b.bytes, a.len));
}

static void protect_old_contents(const output *out)
{
    const char *advice = "give --force to replace it";
    key_evidence evidence;
    span old;
    int error = read_old(&old, out);

    if (error != 0)
        fail("%s may hold a key, and cannot be read to tell (%s); %s", out->name, strerror(error),
             advice);
    evidence = are_equal(old, out->rules.contents) ? NOT_A_KEY : key_evidence_in(old);
    if (evidence == SURELY_A_KEY)
        fail("%s already holds a key; %s", out->name, advice);
    if (evidence == PERHAPS_A_KEY && !looks_like_earlier_result(out, old.len))
        fail("%s may hold a key, to judge by its %zu bytes; %s", out->name, old.len, advice);
    if (!os_is_writable(out->path))
        fail("%s is write-protected; %s", out->name, advice);
}

/* Looks at what is at the destination now, and fails unless it may be written over. */
static void check_destination(output *out)
{
    int error = out->stream != OS_NO_FILE ? os_describe_file(&out->info, out->stream)
                                          : os_describe_path(&out->info, out->path);
    const char *input_name;

    out->exists = error != ENOENT;
    if (!out->exists)
        return;
    require_os(error, "write", out->name);
    if (out->info.kind == OS_DIRECTORY)
        fail("%s is a directory", out->name);
    input_name = input_stored_in(&out->info);
    if (input_name)
        fail("%s is the same file as the input %s; choose another output", out->name, input_name);
    if (out->info.kind == OS_REGULAR && out->stream == OS_NO_FILE && !out->rules.force)
        protect_old_contents(out);
}

static void open_file(output *out)
{
    require_os(os_follow_links(&out->target, out->path), "write", out->name);
    for (const output *other = outputs; other != out; other = other->next) {
        if (other->is_file &&
            (strcmp(other->target, out->target) == 0 ||
             (other->exists && out->exists && same_file(&other->info, &out->info))))
            fail("%s and %s are the same file", other->name, out->name);
    }
    out->is_file = true;
    require_os(os_draft_open(&out->draft, out->target), "write", out->name);
}

output *output_open(const char *path, output_rules rules)
{
    output *out = allocate(sizeof *out), **end = &outputs;
    bool is_standard = strcmp(path, "-") == 0;

    if (*path == '\0')
        fail("an output's name is empty");
    out->path = path;
    out->name = is_standard ? "standard output" : path;
    out->rules = rules;
    out->stream = is_standard ? OS_STDOUT : os_inherited_file(path);
    out->scratch = OS_NO_FILE;
    while (*end)
        end = &(*end)->next;
    *end = out;

    check_destination(out);
    if (out->stream == OS_NO_FILE && (!out->exists || out->info.kind == OS_REGULAR))
        open_file(out);
    else
        out->held = allocate(PIECE_SIZE);
    return out;
}

void output_write(output *out, span data)
{
    const char *action = "make a temporary file for";

    if (out->is_file) {
        require_os(os_write(out->draft.file, data.bytes, data.len), "write", out->name);
    } else if (out->scratch == OS_NO_FILE && data.len <= PIECE_SIZE - out->held_len) {
        if (data.len > 0)
            memcpy(out->held + out->held_len, data.bytes, data.len);
        out->held_len += data.len;
    } else {
        if (out->scratch == OS_NO_FILE)
            require_os(os_open_scratch(&out->scratch), action, out->name);
        require_os(os_write(out->scratch, data.bytes, data.len), action, out->name);
    }
}

static void deliver_stream(output *out)
{
    bool inherited = out->stream != OS_NO_FILE;

    if (!inherited)
        require_os(os_open_to_write(&out->stream, out->path), "write", out->name);
    if (out->rules.secret && out->info.kind == OS_REGULAR) /* a file that the shell created */
        (void)os_make_private(out->stream);
    require_os(os_write(out->stream, out->held, out->held_len), "write", out->name);
    if (out->scratch != OS_NO_FILE) {
        require_os(os_seek(out->scratch, 0), "write", out->name);
        do {
            require_os(os_read(out->scratch, out->held, PIECE_SIZE, &out->held_len), "write",
                       out->name);
            require_os(os_write(out->stream, out->held, out->held_len), "write", out->name);
        } while (out->held_len > 0);
    }
    if (!inherited)
        require_os(os_close(out->stream), "write", out->name);
}

static void finish_file(output *out)
{
    unsigned permissions = os_default_permissions();

    check_destination(out); /* again, since reading the inputs may have taken long */
    if (out->exists)
        permissions = out->info.permissions;
    require_os(os_draft_finish(&out->draft, out->rules.secret ? OS_OWNER_ONLY : permissions),
               "write", out->name);
    if (out->exists && out->next)
        os_draft_keep_backup(&out->draft);
}

static void retract_files_before(const output *failed)
{
    for (output *out = outputs; out != failed; out = out->next) {
        if (out->is_file && os_draft_retract(&out->draft, out->exists) != 0)
            warn_user("%s was written, and could not be put back as it was", out->name);
    }
}

void output_commit(void)
{
    flush_standard_output();
    for (output *out = outputs; out; out = out->next) {
        if (out->is_file)
            finish_file(out);
    }
    for (output *out = outputs; out; out = out->next) {
        if (!out->is_file)
            deliver_stream(out);
    }
    os_hold_signals(true);
    for (output *out = outputs; out; out = out->next) {
        int error = out->is_file ? os_draft_publish(&out->draft, out->exists) : 0;

        if (error != 0)
            retract_files_before(out);
        require_os(error, "write", out->name);
    }
    output_discard();
    os_hold_signals(false);
}

void output_discard(void)
{
    for (output *out = outputs; out; out = out->next) {
        if (out->is_file)
            os_draft_discard(&out->draft);
    }
}

void output_save(const char *path, output_rules rules, span contents)
{
    output_write(output_open(path, rules), contents);
    output_commit();
}

bool output_takes_stdout(void)
{
    os_file_info standard;

    if (os_describe_file(&standard, OS_STDOUT) != 0)
        return false;
    for (const output *out = outputs; out; out = out->next) {
        if (!out->is_file && same_file(&out->info, &standard))
            return true;
    }
    return false;
}
