/* Explaining a program that is given as source: it is watched, and its table is explained. */
#ifndef EXPLAIN_FROM_SOURCE_H
#define EXPLAIN_FROM_SOURCE_H

#include "infer/explanation.h"
#include "watch/watch.h"

typedef struct Watched {
    Recording recording;
    Explanation explanation;
    bool is_slowed; /* its clock was slowed, so that each frame has at most one step */
} Watched;

/* False if it could not be run at all. */
bool explain_program(Program *program, WatchOptions options, Watched *watched, Error *error);
void watched_free(Watched *watched);

#endif
