#include "diagnose/table_file.h"

#include <errno.h>
#include <string.h>

bool kn_table_load(const char *names, const char *path, Table *table, Error *error)
{
    if (strcmp(path, "-") == 0)
        return kn_table_read(names, stdin, "standard input", table, error);
    FILE *file = fopen(path, "rb");
    if (!file)
        return KN_FAIL(error, "cannot read '%s': %s", path, strerror(errno));
    const bool ok = kn_table_read(names, file, path, table, error);
    fclose(file);
    return ok;
}
