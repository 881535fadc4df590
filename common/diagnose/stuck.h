/* Spotting a body that has stuck in a wall, or in another body. */
#ifndef KN_STUCK_H
#define KN_STUCK_H

#include "diagnose/trial.h"

typedef struct Stuck {
    bool found;
    int64_t step; /* about where it starts to reverse at every step */
    int column;   /* the column that shows it */
} Stuck;

Stuck kn_find_stuck(const Evidence *evidence, const Theory *theory);

#endif
