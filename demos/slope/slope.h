/* What the files of the demo `slope` share. Start reading at demos/slope.c. */
#ifndef SLOPE_H
#define SLOPE_H

#include <kinema.h>

/* The settings, and the choices of FOOT. */
enum { ANGLE, FRICTION, STATIC_FRICTION, GRAVITY, FOOT };
enum { SMOOTH, SHARP };

enum { SKY = 0xa9d8f5 };

#define RAMP 10.0 /* m, along the path of the block's centre, which reaches the foot at (0, 0) */
#define HALF 0.6  /* m, from that centre to the surface */

/* slope.c */
KnVec down_the_ramp(const KnWorld *w);
KnVec on_surface(const KnWorld *w, double metres);
double travelled(const KnWorld *w);

/* scenery.c */
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
