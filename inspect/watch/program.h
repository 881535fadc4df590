/* A program that has been built. watch.h has the functions that make and free one. */
#ifndef KN_PROGRAM_H
#define KN_PROGRAM_H

#include "watch/sources.h"
#include "watch/watch.h"

struct Program {
    Sources sources;
    char *folder; /* the scratch folder, which holds all that follows */
    Path binary;
    Path run_folder;
    Path printed; /* what the compiler printed, and later what the last run did */
};

/* Empties the folder that it runs in, and puts fresh copies of its data files there. */
bool kn_prepare_run_folder(const Program *program, Error *error);

#endif
