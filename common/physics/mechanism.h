/* A mechanism is a world with rods, wires or segments. This is what the physics knows about one
 * while it takes a step. It is all made afresh from the world, so nothing in it needs to be saved.
 */
#ifndef KN_MECHANISM_H
#define KN_MECHANISM_H

#include "physics/joints.h"
#include "physics/parts.h"

typedef struct Mechanism {
    KnConstraints parts;
    Joints joints;                  /* the rods and wires */
    ConstraintList contacts;        /* those that are near enough to matter in this move */
    ConstraintList contacts_before; /* the same, as they were at its start */
    double *wire_places;            /* each bead's u; this array belongs to the world */
    KnVec *motion;                  /* one for each body; room to work in */
} Mechanism;

Mechanism *kn_mechanism_new(int body_count, double *wire_places, Effort *effort);
void kn_mechanism_free(Mechanism *m);

/* Asks the demo for its parts, and makes a joint of each rod and wire. False if there is a fault.
 */
bool kn_gather_mechanism(Mechanism *m, const KnWorld *w);

/* Adds the forces of the joints and the active contacts to `a`, where the bodies are now. */
void kn_add_constraint_forces(Mechanism *m, const KnWorld *w, KnVec *a);

/* The solvers work on an array. These copy the bodies' velocities to m->motion, and back. */
KnVec *kn_take_velocities(Mechanism *m, const KnWorld *w);
void kn_give_velocities(const Mechanism *m, KnWorld *w);

#endif
