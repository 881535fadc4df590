/* What the files of the demo `lander` share. Start reading at demos/lander.c. */
#ifndef LANDER_H
#define LANDER_H

#include <kinema.h>

/* The settings, and the keys. */
enum { GRAVITY, DRY_MASS, FUEL, EXHAUST, THRUST, HEIGHT };
enum { FIRE, LEFT, RIGHT };

enum { SPACE = 0x090c16 };

/* In metres: from its centre to its feet, between corners of the ground, and half of the pad. */
enum { LEGS = 4, STRIDE = 8, PAD = 8 };

/* The most that the legs can take, in m/s and in degrees. */
enum { SAFE_SPEED = 3, SAFE_TILT = 15 };

typedef enum { FLYING, LANDED, CRASHED } Outcome;

typedef struct {
    double fuel; /* kg */
    double flow; /* kg/s of it that burn during this step */
    double tilt; /* radians, to the left of upright */
    Outcome outcome;
    double touched, touch_speed; /* the t and the speed of the touch that decided it */
} Lander;

/* ground.c */
KnVec ground_corner(const KnWorld *w, double number);
void constraints(const KnWorld *w, KnConstraints *all);
void touch_down(KnWorld *w, KnImpact hit);

/* scenery.c */
KnBox camera(const KnWorld *w);
void scenery(const KnWorld *w, KnCanvas *c);
void draw(const KnWorld *w, KnCanvas *c);

#endif
