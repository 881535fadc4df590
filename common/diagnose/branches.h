/* A run that follows both sides of a tie. A tie is an impact that falls within rounding error of
 * the end of a step. One correct program then has it in this step, and another in the next. Both
 * must pass, so the run splits into branches there. */
#ifndef KN_BRANCHES_H
#define KN_BRANCHES_H

#include "sim/scene.h"

enum { MAX_BRANCHES = 16 };

typedef struct Branches {
    const Scene *scene; /* for its input */
    size_t next_event;
    int64_t budget; /* of work for each step; see sim/step.h */
    int count;      /* the first is our own run, for as long as that is kept */
    KnWorld *world[MAX_BRANCHES];
    bool forked[MAX_BRANCHES]; /* from another, since the last call of kn_branches_keep */
    KnWorld *before;           /* the branch being stepped, as it was before the step */
} Branches;

void kn_branches_open(Branches *branches, const Scene *scene, const double *set);
void kn_branches_close(Branches *branches);

/* False if none could take the step. */
bool kn_branches_step(Branches *branches);

/* Drops those that are not wanted. At least one must be. */
void kn_branches_keep(Branches *branches, const bool *wanted);

#endif
