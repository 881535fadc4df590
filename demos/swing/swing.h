/* What the files of the demo `swing` share. Start reading at demos/swing.c. */
#ifndef SWING_H
#define SWING_H

#include <kinema.h>

/* The settings, and the choices of KIND. */
enum { KIND, ANGLE, ANGLE2, LENGTH, DAMPING, GRAVITY, LINKS, STIFFNESS };
enum { SINGLE, DOUBLE, CHAIN };

enum { MOST_BOBS = 12, NIGHT = 0x111a2e };

typedef struct {
    double angle;  /* of the first rod, one step ago */
    double passed; /* the t at which it last passed the bottom */
    double way;    /* which way it went then: 1, -1, or 0 for never */
    double period;
} Stopwatch;

/* swing.c */
KnVec top_of_rod(const KnWorld *w, int index);

/* stopwatch.c */
double angle_of_rod(const KnWorld *w, int index);
void reset_stopwatch(KnWorld *w);
void time_the_swing(KnWorld *w);
void measure(const KnWorld *w, double *readout);

/* scenery.c */
void dress_bobs(KnWorld *w);
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
