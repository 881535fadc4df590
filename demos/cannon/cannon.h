/* What the files of the demo `cannon` share. Start reading at demos/cannon.c. */
#ifndef CANNON_H
#define CANNON_H

#include <kinema.h>

/* The settings, and the choices of DRAG. */
enum { DRAG, LAUNCH_SPEED, ANGLE, HEIGHT, TERMINAL, WIND, GRAVITY, TARGET };
enum { NONE, LINEAR, QUADRATIC };

enum { SHOTS = 5, MARKS = 200, SKY = 0x8ec9f0 };

typedef struct {
    KnVec velocity;             /* at the muzzle */
    double fired;               /* the t at which it left */
    double range, apex, flight; /* so far */
    bool has_landed;
    int mark_count, steps_per_mark; /* its path, which is only for the picture */
    KnVec mark[MARKS];
} Shot;

typedef struct {
    KnVec aim;        /* the velocity of the next shot */
    KnVec set_aim;    /* the one that the settings last asked for */
    Shot shot[SHOTS]; /* the newest first */
} State;

/* cannon.c */
KnVec next_velocity(const KnWorld *w);

/* scenery.c */
void mark_path(const KnWorld *w, Shot *shot);
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
