/* Before each move of a mechanism: what is near, what rests on what, and what slides. */
#ifndef KN_STEPPER_H
#define KN_STEPPER_H

#include "physics/workspace.h"

typedef struct Stepper {
    KnWorld *w;
    Workspace *work;
    Mechanism *m;
    double fastest; /* the largest speed of any body */
    double gain;    /* the largest speed that the demo's forces add in one step */
    double moves;   /* how many there have been in this step */
} Stepper;

/* Finds the accelerations that the joints alone would allow, and the contacts that matter in the
 * next `seconds`. */
void kn_look_around(Stepper *s, double seconds);

/* A gap that changes more slowly than this is not moving at all. */
double kn_slowest_speed(const Stepper *s, const Constraint *c);

/* Changes the velocities so that no active contact is closing. */
void kn_share_dead_impact(const Stepper *s);

bool kn_has_active_contact(const ConstraintList *contacts);

/* Finds which resting contacts slide, and the accelerations with the forces of them all. */
void kn_find_support(const Stepper *s);

#endif
