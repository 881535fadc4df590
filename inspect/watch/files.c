#include "watch/files.h"

#include <errno.h>
#include <string.h>

#include "base/memory.h"
#include "platform/platform.h"

Path kn_path_in(const char *folder, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

Path kn_path_beside(const char *file, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s%s", (int)(kn_file_name(file) - file), file, name);
    return path;
}

bool kn_read_whole_file(const char *name, int most_megabytes, Buffer *content, Error *error)
{
    FILE *file = fopen(name, "rb");
    if (!file)
        return KN_FAIL(error, "cannot read '%s': %s", name, strerror(errno));
    const size_t most = (size_t)most_megabytes * 1000000;
    do {
        content->bytes = kn_grow(content->bytes, &content->capacity, content->size + BUFSIZ + 1, 1);
        content->size += fread(content->bytes + content->size, 1, BUFSIZ, file);
    } while (content->size <= most && !feof(file) && !ferror(file));
    content->bytes[content->size] = '\0';
    const bool ok = !ferror(file) || KN_FAIL(error, "cannot read '%s': %s", name, strerror(errno));
    fclose(file);
    return ok && (content->size <= most ||
                  KN_FAIL(error, "'%s' is larger than the limit of %d MB", name, most_megabytes));
}

bool kn_write_whole_file(const char *name, const void *bytes, size_t size, Error *error)
{
    kn_make_folders_for(name);
    FILE *file = fopen(name, "wb");
    const bool is_written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) == 0 && is_written)
        return true;
    return KN_FAIL(error, "cannot write '%s': %s", name, strerror(errno));
}
