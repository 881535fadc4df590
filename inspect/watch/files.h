/* Whole files in memory. */
#ifndef KN_FILES_H
#define KN_FILES_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct Path {
    char text[4096];
} Path;

Path kn_path_in(const char *folder, const char *name);

/* The path of `name` in the folder that holds `file`. */
Path kn_path_beside(const char *file, const char *name);

/* Keeps a zero after the bytes. Free them even if it fails. */
bool kn_read_whole_file(const char *name, int most_megabytes, Buffer *content, Error *error);

bool kn_write_whole_file(const char *name, const void *bytes, size_t size, Error *error);

#endif
