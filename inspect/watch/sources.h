/* The learner's files, read into memory. Only copies are ever changed or compiled. */
#ifndef KN_SOURCES_H
#define KN_SOURCES_H

#include "base/memory.h"
#include "base/text.h"
#include "watch/files.h"

typedef struct SourceFile {
    Path path;
    Buffer content;
    Name data_name; /* for a data file, as the program spells it */
} SourceFile;

typedef struct Sources {
    /* Those that were given come first, and then the headers that they include. Each #include now
     * names a copy, one of our own headers, or one of the system's. */
    KN_LIST(SourceFile) code;
    int given_count;
    KN_LIST(SourceFile) data;  /* files beside the sources that a string names, such as textures */
    const char *other_library; /* one that it includes and that cannot be followed, or NULL */
} Sources;

/* Free them even if this fails. */
bool kn_read_sources(const char *const *names, int count, Sources *sources, Error *error);
void kn_free_sources(Sources *sources);

/* What the copy of a file of code is called. */
Name kn_copy_name(int index);

#endif
