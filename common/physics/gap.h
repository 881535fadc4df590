/* The room between a body and a wall or another body, and when it will close. */
#ifndef KN_GAP_H
#define KN_GAP_H

#include <kinema.h>

typedef struct Gap {
    int body, other; /* other is a body or KN_WALL */
    int side;        /* which wall */
    KnVec normal;    /* the way that the contact would push `body` */
    double width;    /* negative when they overlap */
    double slop;     /* a width within this is rounding error */
} Gap;

/* Visits every gap in the world: for (Gap gap = {0}; kn_next_gap(w, &gap);) */
bool kn_next_gap(const KnWorld *w, Gap *gap);

/* Brings a gap's normal and width up to date. */
void kn_measure_gap(const KnWorld *w, Gap *gap);

/* The speed at which a gap opens, and the same for one acceleration a body. */
double kn_gap_speed(const KnWorld *w, const Gap *gap);
double kn_gap_acceleration(const Gap *gap, const KnVec *a);

/* When it first closes if bodies follow x + v t + bend a t^2. Above `limit` means never. */
double kn_closing_time(const KnWorld *w, const Gap *gap, const KnVec *a, double bend, double limit);

/* The first t >= 0 at which width + speed t + curve t^2 falls through zero, or infinity. */
double kn_falling_root(double width, double speed, double curve);

/* Where a body's centre may go. A side with no wall is at infinity. */
KnBox kn_room(const KnWorld *w, int index);

/* Moves a body out of the walls, and says whether it was in one. */
bool kn_keep_inside(KnWorld *w, int index);

#endif
