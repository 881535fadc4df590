/* What --check takes from explain, which needs none of our numbers. */
#ifndef KN_SECOND_OPINION_H
#define KN_SECOND_OPINION_H

#include <stdio.h>

#include "diagnose/trial.h"

/* A body that has stuck in a wall, or in another body. */
typedef struct Stuck {
    bool found;
    int64_t step; /* about where it starts to reverse at every step */
    int column;   /* of the velocity that reverses */
} Stuck;

Stuck kn_find_stuck(const Evidence *evidence, const Theory *theory);

/* The laws and the faults that the table shows by itself. It prints nothing if there are none. */
void kn_print_second_opinion(FILE *out, const Evidence *evidence, const Theory *theory);

#endif
