/* The worlds that one picture shows. A window's clock usually stands between two steps, and in slow
 * motion it stays there for many frames. Showing the bodies part of the way keeps that smooth. */
#ifndef KN_MOMENT_H
#define KN_MOMENT_H

#include "sim/timeline.h"

/* They belong to the timeline, and are good until it next changes. */
typedef struct Moment {
    const KnWorld *world;
    const KnWorld *comparison[COMPARISON_COUNT]; /* NULL unless it is at the present step */
    const KnWorld *copy[MAX_SHOWN_RUNS];         /* likewise */
    KnBox view;                                  /* the part of the world that is in the picture */
} Moment;

/* `fraction` is how far the clock has gone toward the next step, from 0 to 1. */
Moment kn_moment(Timeline *timeline, double fraction);

#endif
