/* What the files of the demo `fountain` share. Start reading at demos/fountain.c. */
#ifndef FOUNTAIN_H
#define FOUNTAIN_H

#include <kinema.h>

enum { COUNT, RATE, RADIUS, RESTITUTION, FRICTION, RECYCLE, SUBSTEPS };

enum { NIGHT = 0x0a1222, LEDGES = 3 };

#define GRAVITY 9.81 /* m/s^2 */

typedef struct State {
    double aim;    /* the jet's angle above the level, in radians */
    double due;    /* the discs that should have left the nozzle by now, and have not */
    int64_t fired; /* those that have */
    bool is_stirring;
    KnVec spoon, spoon_vel;
} State;

/* Systems differ in the last digit of a cosine or a cube root, and a heap magnifies any difference.
 * Cut to a float's seven digits, such a number gives the same heap on all of them. */
static inline double same_everywhere(double value)
{
    return (float)value;
}

/* basin.c */
double half_width(const KnWorld *w);
double rim_height(const KnWorld *w);
double spoon_radius(const KnWorld *w);
double jet_speed(const KnWorld *w);
double jet_width(const KnWorld *w);
KnVec nozzle(const KnWorld *w);
KnVec outlet(const KnWorld *w, int64_t disc); /* where that disc leaves the nozzle */
KnSegment ledge(const KnWorld *w, int index);

/* scenery.c */
KnColor color_of_disc(const KnWorld *w, int64_t disc);
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
