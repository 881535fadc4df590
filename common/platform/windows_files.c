/* Files, on Windows. Every name is UTF-8, since windows.manifest asks for that. */
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

enum { SHARED_WITH_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
enum { LONGEST_PATH = 3 * 32768 }; /* bytes */

const char *kn_file_name(const char *path)
{
    const char *name = path[0] && path[1] == ':' ? path + 2 : path;
    while (strpbrk(name, "/\\"))
        name = strpbrk(name, "/\\") + 1;
    return name;
}

int64_t kn_file_size(FILE *file)
{
    struct _stat64 status;
    const bool is_plain = _fstat64(_fileno(file), &status) == 0 && (status.st_mode & _S_IFREG);
    return is_plain ? status.st_size : 0;
}

/* ---- Paths ------------------------------------------------------------------------------ */

/* NULL for a pipe or the like. */
static char *path_of(HANDLE file)
{
    char *path = kn_allocate(LONGEST_PATH, 1);
    if (GetFileType(file) == FILE_TYPE_DISK &&
        GetFinalPathNameByHandleA(file, path, LONGEST_PATH, 0))
        return path;
    free(path);
    return NULL;
}

/* The full name of NUL is \\.\NUL, and that of a pipe starts in the same way. */
static bool leads_to_device(const char *name)
{
    char *path = _fullpath(NULL, name, 0);
    const bool is_device = path && strncmp(path, "\\\\.\\", 4) == 0;
    free(path);
    return is_device;
}

/* Windows takes aux.csv for the device AUX too, but whoever types that wants a file. */
bool kn_is_device(const char *name)
{
    return leads_to_device(name) && (name[0] == '\\' || !strchr(kn_file_name(name), '.'));
}

static bool is_folder(const char *name)
{
    const DWORD attributes = GetFileAttributesA(name);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

const char *kn_why_not_opened(const char *name)
{
    const int reason = errno == EINVAL ? ENOENT : errno; /* no file can have such a name */
    if (_doserrno == ERROR_SHARING_VIOLATION)
        return "another program has it open, and lets no other read it";
    return strerror(is_folder(name) ? EISDIR : reason);
}

/* Only a file that exists can be asked where it really is. Asking a pipe would use it up. */
char *kn_full_path(const char *name)
{
    char *path = NULL;
    HANDLE file = leads_to_device(name)
                      ? INVALID_HANDLE_VALUE
                      : CreateFileA(name, 0, SHARED_WITH_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        path = path_of(file);
        CloseHandle(file);
    }
    errno = ENAMETOOLONG; /* there is no other way for _fullpath to fail */
    return path ? path : _fullpath(NULL, name, 0);
}

bool kn_is_same_path(const char *a, const char *b)
{
    return lstrcmpiA(a, b) == 0;
}

bool kn_is_standard_input_from(const char *name)
{
    char *input = path_of(GetStdHandle(STD_INPUT_HANDLE));
    const bool is_same = input && kn_would_replace(name, input);
    free(input);
    return is_same;
}

/* ---- Replacing a file ------------------------------------------------------------------- */

static int errno_for(DWORD error)
{
    switch (error) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return EBUSY;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_NOT_READY:
        return ENOENT;
    case ERROR_INVALID_NAME:
        return EILSEQ;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    default:
        return EACCES;
    }
}

const char *kn_why_not_written(void)
{
    if (errno == EBUSY)
        return "it is open in another program, such as a spreadsheet; close it there, or give "
               "another name";
    if (errno == ENODEV)
        return "Windows keeps that name for a device; give another";
    if (errno == EILSEQ)
        return "Windows allows none of < > : \" | ? * in a name";
    if (errno == EINVAL && _doserrno == ERROR_NO_DATA) /* nobody reads the pipe any more */
        return strerror(EPIPE);
    return strerror(errno ? errno : EIO);
}

/* Windows replaces no file that another program has open. So this asks to have it all to ourselves.
 * It returns a value for errno, or 0 if nothing is in the way. */
static int obstacle_to_replacing(const char *target)
{
    if (strpbrk(kn_file_name(target), "<>:\"|?*"))
        return EILSEQ;
    if (leads_to_device(target))
        return ENODEV;
    if (is_folder(target))
        return EISDIR;
    HANDLE file = CreateFileA(target, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : errno_for(GetLastError());
    CloseHandle(file);
    return 0;
}

/* A virus scanner opens each new file for a moment, so a refusal is believed only if it lasts. */
enum { TRIES = 10, MILLISECONDS_BETWEEN_TRIES = 50 };

static bool can_replace(const char *target)
{
    int obstacle = obstacle_to_replacing(target);
    for (int tries = 1; obstacle == EBUSY && tries < TRIES; tries++) {
        Sleep(MILLISECONDS_BETWEEN_TRIES);
        obstacle = obstacle_to_replacing(target);
    }
    errno = obstacle;
    return obstacle == 0;
}

/* The draft is shared so that kn_remove_drafts can delete it while it is still open. */
FILE *kn_create_draft(char *path, const char *target)
{
    if (!can_replace(target))
        return NULL;
    char *ending = path + strlen(path) - 6;
    DWORD number = GetCurrentProcessId() * 16;
    HANDLE file;
    do {
        snprintf(ending, 7, "%06lx", number++ & 0xffffff);
        file = CreateFileA(path, GENERIC_WRITE, SHARED_WITH_ALL, NULL, CREATE_NEW, 0, NULL);
    } while (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS);
    if (file != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle((intptr_t)file, _O_WRONLY | _O_BINARY), "wb");
    errno = errno_for(GetLastError());
    return NULL;
}

bool kn_put_in_place(FILE *draft, const char *path, const char *target)
{
    const bool is_saved = _commit(_fileno(draft)) == 0;
    if (fclose(draft) != 0 || !is_saved)
        return false;
    for (int tries = 0; tries < TRIES && can_replace(target); tries++) {
        if (MoveFileExA(path, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        const DWORD error = GetLastError();
        Sleep(MILLISECONDS_BETWEEN_TRIES);
        errno = errno_for(error);
    }
    return false;
}
