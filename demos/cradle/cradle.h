/* What the files of the demo `cradle` share. Start reading at demos/cradle.c. */
#ifndef CRADLE_H
#define CRADLE_H

#include <kinema.h>

enum { LIFTED, BALLS, ANGLE, RESTITUTION, GRAVITY };

enum { MOST_BALLS = 12, WALL = 0xf3ece0 };

#define ROD 1.0      /* m */
#define RADIUS 0.125 /* m */

/* cradle.c */
KnVec hook_of(const KnWorld *w, int index);

/* scenery.c */
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
