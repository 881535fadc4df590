/* Files, on Linux and other POSIX systems. */
#include "platform/system.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The length of the folder at the start of a path, with its slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

const char *kn_file_name(const char *path)
{
    return path + folder_length(path);
}

int64_t kn_file_size(FILE *file)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 ? status.st_size : 0;
}

/* Follows links by hand, since the last one may point to a file that is not there yet. */
static void follow_links(char path[PATH_MAX])
{
    char link[PATH_MAX];
    for (int depth = 0; depth < 40; depth++) {
        const ssize_t length = readlink(path, link, sizeof link);
        const int keep = length > 0 && link[0] == '/' ? 0 : folder_length(path);
        if (length <= 0 || keep + length >= PATH_MAX)
            return;
        memcpy(path + keep, link, (size_t)length);
        path[keep + length] = '\0';
    }
}

char *kn_full_path(const char *name)
{
    char path[PATH_MAX];
    char folder[PATH_MAX + 2];
    snprintf(path, sizeof path, "%s", name);
    follow_links(path);
    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    char *real = realpath(folder, NULL);
    if (!real)
        return NULL;
    const size_t size = strlen(real) + strlen(path) + 2;
    char *full = kn_allocate(size, 1);
    snprintf(full, size, "%s/%s", real, path + folder_length(path));
    free(real);
    return full;
}

bool kn_is_same_path(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool kn_is_device(const char *name)
{
    struct stat status;
    return strcmp(name, "/dev/stderr") == 0 ||
           (stat(name, &status) == 0 && !S_ISREG(status.st_mode));
}

bool kn_is_standard_input_from(const char *name)
{
    struct stat in;
    struct stat file;
    return fstat(STDIN_FILENO, &in) == 0 && stat(name, &file) == 0 && in.st_dev == file.st_dev &&
           in.st_ino == file.st_ino;
}

FILE *kn_create_draft(char *path, const char *target)
{
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (exists ? access(target, W_OK) != 0 : errno != ENOENT)
        return NULL;
    const int descriptor = mkstemp(path);
    if (descriptor < 0)
        return NULL;
    /* It keeps the old file's permissions. The only way to read the umask is to set it. */
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, exists ? old.st_mode & 0777 : 0666 & ~mask);
    return fdopen(descriptor, "wb");
}

bool kn_put_in_place(FILE *draft, const char *path, const char *target)
{
    const bool is_saved = fsync(fileno(draft)) == 0;
    return fclose(draft) == 0 && is_saved && rename(path, target) == 0;
}

const char *kn_why_not_opened(const char *name)
{
    (void)name;
    return strerror(errno);
}

const char *kn_why_not_written(void)
{
    return strerror(errno ? errno : EIO);
}
