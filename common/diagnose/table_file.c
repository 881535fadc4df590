#include "diagnose/table_file.h"

#include <string.h>

#include "platform/platform.h"

bool kn_table_load(const char *names, const char *path, Table *table, Error *error)
{
    if (strcmp(path, "-") == 0)
        return kn_table_read(names, stdin, "standard input", table, error);
    FILE *file = fopen(path, "rb");
    if (!file)
        return KN_FAIL(error, "cannot read '%s': %s", path, kn_why_not_opened(path));
    const bool ok = kn_table_read(names, file, path, table, error);
    fclose(file);
    return ok;
}
