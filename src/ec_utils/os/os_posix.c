/* The implementation of os.h for POSIX. */
#define _GNU_SOURCE          /* NOLINT: O_TMPFILE, where there is one */
#define _FILE_OFFSET_BITS 64 /* NOLINT: large files on 32-bit hosts */

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ecc99/config.h>

#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/os/os_system.h"

#define MAX_LINKS 40
#define MAX_LINK_SIZE 4096
#define COPY_BUFFER_SIZE 65536

static const int ending_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                     SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
#define ENDING_SIGNAL_COUNT (sizeof ending_signals / sizeof *ending_signals)

static int outcome(int result)
{
    return result < 0 ? errno : 0;
}

static void end_by_signal(int number)
{
    os_remove_all_drafts(); /* NOLINT: of the system, it calls only unlink */
    os_terminal_restore();  /* NOLINT: and this only tcsetattr */
    signal(number, SIG_DFL);
    raise(number);
}

void os_hold_signals(bool hold)
{
    static int depth;
    sigset_t set;

    depth += hold ? 1 : -1;
    sigemptyset(&set);
    for (size_t i = 0; i < ENDING_SIGNAL_COUNT; i++)
        sigaddset(&set, ending_signals[i]);
    sigprocmask(depth > 0 ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}

void os_start(void)
{
    /* If a standard stream is closed, the next file opened would get its descriptor. So /dev/null
     * fills the gap, opened in the wrong direction so that using the stream still fails. */
    for (os_file file = OS_STDIN; file <= OS_STDERR; file++) {
        if (fcntl(file, F_GETFD) < 0)
            open("/dev/null", file == OS_STDIN ? O_WRONLY : O_RDONLY);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (size_t i = 0; i < ENDING_SIGNAL_COUNT; i++) {
        if (signal(ending_signals[i], end_by_signal) == SIG_IGN)
            signal(ending_signals[i],
                   SIG_IGN); /* an ignored signal stays ignored, as under nohup */
    }
}

unsigned os_default_permissions(void)
{
    mode_t mask = umask(0);

    umask(mask);
    return 0666u & ~(unsigned)mask;
}

static int describe(os_file_info *info, int result, const struct stat *status)
{
    if (result < 0)
        return errno;
    info->kind = S_ISREG(status->st_mode)                                ? OS_REGULAR
                 : S_ISDIR(status->st_mode)                              ? OS_DIRECTORY
                 : S_ISCHR(status->st_mode) || S_ISSOCK(status->st_mode) ? OS_DUPLEX
                 : S_ISBLK(status->st_mode)                              ? OS_DISK
                                                                         : OS_PIPE;
    info->device = (uint64_t)status->st_dev;
    info->number = (uint64_t)status->st_ino;
    info->size = (uint64_t)status->st_size;
    info->permissions = status->st_mode & 0777u;
    return 0;
}

int os_describe_path(os_file_info *info, const char *path)
{
    struct stat status;

    return describe(info, stat(path, &status), &status);
}

int os_describe_file(os_file_info *info, os_file file)
{
    struct stat status;

    return describe(info, fstat(file, &status), &status);
}

const char *os_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

int os_follow_links(const char **target, const char *path)
{
    for (int links = 0; links < MAX_LINKS; links++) {
        char *next = allocate(MAX_LINK_SIZE + 1);
        ssize_t len = readlink(path, next, MAX_LINK_SIZE);

        if (len < 0) {
            *target = path;
            return errno == EINVAL || errno == ENOENT ? 0 : errno;
        }
        if (len == MAX_LINK_SIZE)
            return ENAMETOOLONG;
        path = next[0] == '/' ? next : os_beside(path, next);
    }
    return ELOOP;
}

os_file os_inherited_file(const char *path)
{
    static const char *const streams[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};

    for (os_file file = OS_STDIN; file <= OS_STDERR; file++) {
        if (strcmp(path, streams[file]) == 0)
            return file;
    }
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        const char *number;
        char *end;
        long file;

        if (strncmp(path, folders[i], strlen(folders[i])) != 0)
            continue;
        number = path + strlen(folders[i]);
        file = strtol(number, &end, 10);
        if (end != number && *end == '\0' && file >= 0 && file == (os_file)file)
            return (os_file)file;
    }
    return OS_NO_FILE;
}

bool os_is_terminal(os_file file)
{
    return isatty(file) == 1;
}

bool os_is_writable(const char *path)
{
    return access(path, W_OK) == 0;
}

int os_open_to_read(os_file *file, const char *path)
{
    *file = open(path, O_RDONLY | O_NOCTTY);
    return outcome(*file);
}

int os_open_to_write(os_file *file, const char *path)
{
    *file = open(path, O_WRONLY | O_NOCTTY);
    return outcome(*file);
}

int os_open_scratch(os_file *file)
{
    const char *folder = getenv("TMPDIR");
    char *name = format_text("%s/ec_utils.XXXXXX", folder && *folder ? folder : "/tmp");
    int error;

    os_hold_signals(true);
    *file = mkstemp(name);
    error = outcome(*file < 0 ? -1 : unlink(name));
    os_hold_signals(false);
    return error;
}

long os_read_some(os_file file, void *buffer, size_t size)
{
    return (long)read(file, buffer, size);
}

long os_write_some(os_file file, const void *data, size_t len)
{
    return (long)write(file, data, len);
}

int os_tell(os_file file, uint64_t *position)
{
    off_t offset = lseek(file, 0, SEEK_CUR);

    *position = (uint64_t)offset;
    return offset < 0 ? errno : 0;
}

int os_seek(os_file file, uint64_t position)
{
    return lseek(file, (off_t)position, SEEK_SET) < 0 ? errno : 0;
}

int os_make_private(os_file file)
{
    return outcome(fchmod(file, OS_OWNER_ONLY));
}

int os_close(os_file file)
{
    return outcome(close(file));
}

unsigned long os_process_id(void)
{
    return (unsigned long)getpid();
}

int os_remove(const char *path)
{
    return outcome(unlink(path));
}

int os_link(const char *existing, const char *path)
{
    return outcome(linkat(AT_FDCWD, existing, AT_FDCWD, path, AT_SYMLINK_FOLLOW));
}

int os_replace(const char *from, const char *to)
{
    return outcome(rename(from, to));
}

/* Linux can write a file before it has a name, so that even SIGKILL leaves nothing behind. */
static char *path_of_unnamed(os_file file)
{
    return format_text("/proc/self/fd/%d", file);
}

static os_file open_unnamed(const char *folder)
{
#if defined(O_TMPFILE) && !ECC99_STRICT
    os_file file = open(folder, O_TMPFILE | O_RDWR, OS_OWNER_ONLY);

    if (file < 0 || access(path_of_unnamed(file), F_OK) == 0)
        return file;
    close(file);
#endif
    (void)folder;
    return OS_NO_FILE;
}

static int create_private(const char *path, void *context)
{
    os_file *file = context;

    *file = open(path, O_RDWR | O_CREAT | O_EXCL, OS_OWNER_ONLY);
    return outcome(*file);
}

int os_draft_create(os_draft *draft)
{
    draft->file = open_unnamed(os_beside(draft->target, "."));
    if (draft->file != OS_NO_FILE)
        return 0;
    return os_claim_name(&draft->name, draft->target, create_private, &draft->file);
}

/* As fsync. On macOS that call leaves the data in the drive's cache, and only F_FULLFSYNC, which
 * some file systems lack, empties the cache. */
static int flush_to_disk(os_file file)
{
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) == 0)
        return 0;
#endif
    return fsync(file);
}

static int settle(os_file file, unsigned permissions)
{
    (void)fchmod(file, (mode_t)permissions); /* FAT has no modes to set */
    return flush_to_disk(file) < 0 && errno != EINVAL ? errno : 0;
}

/* For a system that makes unnamed files but refuses to link them, as some sandboxes do. */
static int copy_to_named_file(os_draft *draft)
{
    os_file unnamed = draft->file;
    char *buffer = allocate(COPY_BUFFER_SIZE);
    size_t len = COPY_BUFFER_SIZE;
    int error = os_seek(unnamed, 0);

    if (error == 0)
        error = os_claim_name(&draft->name, draft->target, create_private, &draft->file);
    while (error == 0 && len > 0) {
        error = os_read(unnamed, buffer, COPY_BUFFER_SIZE, &len);
        if (error == 0)
            error = os_write(draft->file, buffer, len);
    }
    close(unnamed);
    return error;
}

int os_draft_finish(os_draft *draft, unsigned permissions)
{
    int error = settle(draft->file, permissions);

    if (error == 0 && !draft->name &&
        os_claim_link(&draft->name, draft->target, path_of_unnamed(draft->file)) != 0) {
        error = copy_to_named_file(draft);
        if (error == 0)
            error = settle(draft->file, permissions);
    }
    return error != 0 ? error : os_close(draft->file);
}

/* Publishes the draft only if the target does not exist. A hard link does that atomically. Where
 * links are unavailable, an empty file is created exclusively and then replaced, so that only one
 * of two concurrent runs succeeds. */
static int publish_as_new(const os_draft *draft)
{
    int error = os_link(draft->name, draft->target);
    os_file claim;

    if (error == 0 || error == EEXIST)
        return error;
    error = create_private(draft->target, &claim);
    if (error != 0)
        return error;
    close(claim);
    error = os_replace(draft->name, draft->target);
    if (error != 0)
        (void)os_remove(draft->target);
    return error;
}

int os_draft_publish(os_draft *draft, bool replace)
{
    int error = replace ? os_replace(draft->name, draft->target) : publish_as_new(draft);
    os_file folder;

    /* Sync the folder where the system allows it, so that the new name survives a power cut. */
    if (error == 0 && os_open_to_read(&folder, os_beside(draft->target, ".")) == 0) {
        (void)flush_to_disk(folder);
        close(folder);
    }
    return error;
}
