/* What the files of the demo `newton` share. Start reading at demos/newton.c. */
#ifndef NEWTON_H
#define NEWTON_H

#include <kinema.h>

/* The settings, and the choices of LAW and WALLS. */
enum {
    LAW,
    X1,
    Y1,
    VX1,
    VY1,
    MASS1,
    X2,
    Y2,
    VX2,
    VY2,
    MASS2,
    FX,
    FY,
    WALLS,
    RESTITUTION,
    CONTACTS
};
enum { PER_BALL = X2 - X1 }; /* from a setting of ball 1 to the same one of ball 2 */
enum { FIRST, SECOND, THIRD };
enum { ALL, LEFT, NONE };

enum { RADIUS = 20 };

typedef struct {
    KnImpact last_collision; /* between the two balls */
} State;

/* textbook.c */
bool uses_textbook_rule(const KnWorld *w);
void textbook_collision(KnWorld *w);

/* scenery.c */
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
