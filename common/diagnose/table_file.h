/* The table that a command line names. */
#ifndef KN_TABLE_FILE_H
#define KN_TABLE_FILE_H

#include "formats/table.h"

/* kn_table_read for the file with this name, or for standard input if the name is "-". */
bool kn_table_load(const char *names, const char *path, Table *table, Error *error);

#endif
