/* What the files of the demo `beads` share. Start reading at demos/beads.c. */
#ifndef BEADS_H
#define BEADS_H

#include <kinema.h>

/* The settings, the choices of RACE, and the beads of the first race. */
enum { RACE, RADIUS, GRAVITY };
enum { BRACHISTOCHRONE, TAUTOCHRONE };
enum { LINE, ARC, CYCLOID };

enum { MOST_BEADS = 4, PAPER = 0xfbf6ea };

typedef struct {
    double started;          /* the t at which they were let go */
    KnVec from[MOST_BEADS];  /* where */
    double time[MOST_BEADS]; /* how long each took to the bottom; NaN until then */
} Race;

/* beads.c */
KnVec shape(const KnWorld *w, int bead, double u);

/* stopwatch.c */
void time_at_end(KnWorld *w, KnImpact hit);
void time_at_bottom(KnWorld *w);
void measure(const KnWorld *w, double *readout);

/* scenery.c */
void dress_beads(KnWorld *w);
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
