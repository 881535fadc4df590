/* The space between a body and a wall, or between two bodies. Every contact starts as a gap that
 * closes, so the rest of the physics can treat walls and bodies alike. */
#ifndef KN_GAP_H
#define KN_GAP_H

#include <kinema.h>

/* A double has 16 digits, so a position is good to about this fraction of its size. */
#define ROUNDING 1e-13

typedef struct Gap {
    int body, other; /* other is a body or KN_WALL */
    int side;        /* which wall, such as KN_MIN_Y */
    KnVec normal;    /* the unit vector along which the contact would push `body` */
    double width;    /* negative when they overlap */
    double slop;     /* a width smaller than this is only rounding error */
} Gap;

/* Visits every gap in the world: for (Gap gap = {0}; kn_next_gap(w, &gap);) */
bool kn_next_gap(const KnWorld *w, Gap *gap);

/* Brings a gap's normal and width up to date, after the bodies have moved. */
void kn_measure_gap(const KnWorld *w, Gap *gap);

/* How fast the gap opens. It is negative while the gap closes. */
double kn_separation_speed(const KnWorld *w, const Gap *gap);

/* The same for acceleration. `a` holds one acceleration for each body. */
double kn_separation_acceleration(const Gap *gap, const KnVec *a);

/* For a gap to a wall: puts the body exactly on the wall. */
void kn_put_on_wall(KnWorld *w, const Gap *gap);

#endif
