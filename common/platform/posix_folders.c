/* Folders, on Linux and other POSIX systems. */
#include "platform/platform.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

char *kn_make_scratch_folder(Error *error)
{
    const char *chosen = getenv("TMPDIR");
    const char *parent = chosen && *chosen ? chosen : "/tmp";
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/kinema-XXXXXX", parent);
    char *path = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
    if (!path)
        kn_set_error(error, "cannot make a scratch folder in '%s': %s", parent, strerror(errno));
    return path;
}

void kn_make_folders_for(const char *path)
{
    char folder[PATH_MAX];
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0700);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void kn_remove_folder(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

/* `name` is the last part of `path`. */
static void correct_case(const char *path, char *name)
{
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%.*s.", (int)(name - path), path);
    DIR *folder = kn_file_exists(path) ? NULL : opendir(parent);
    if (!folder)
        return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (strcasecmp(entry->d_name, name) == 0)
            memcpy(name, entry->d_name, strlen(name));
    closedir(folder);
}

bool kn_find_in_any_case(char *path)
{
    char *name = path;
    for (char *slash = strchr(name, '/'); slash; slash = strchr(name, '/')) {
        *slash = '\0';
        correct_case(path, name);
        *slash = '/';
        name = slash + 1;
    }
    correct_case(path, name);
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}
