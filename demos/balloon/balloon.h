/* What the files of the demo `balloon` share. Start reading at demos/balloon.c. */
#ifndef BALLOON_H
#define BALLOON_H

#include <kinema.h>

/* The settings, and the choices of ACCUMULATE, WALLS and CONTACTS. */
enum {
    ACCUMULATE,
    X,
    Y,
    MASS,
    LIFT,
    DRAG,
    BREATH,
    WIND,
    WIND_BIAS,
    WALLS,
    RESTITUTION,
    CONTACTS,
    CLOUDS
};
enum { SUM, OVERWRITE, KEEP };
enum { ALL, TOP };

enum { RADIUS = 30, MAX_CLOUDS = 100 };
enum { SKY = 0x64c8ff, RUBBER = 0xff3737 };

typedef struct {
    double x, y, shape;
} Cloud;

typedef struct {
    KnVec old_sum, new_sum; /* for `keep`: the sum of forces before this step, and after it */
    bool blowing;
    KnVec string_lean; /* this and the clouds are only for looks */
    Cloud cloud[MAX_CLOUDS];
} State;

/* scenery.c */
void place_clouds(KnWorld *w);
void lean_string(KnWorld *w, double wind);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
