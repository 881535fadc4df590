/* Putting bodies where their rods, wires and contacts allow them to be. */
#ifndef KN_ASSEMBLE_H
#define KN_ASSEMBLE_H

#include "physics/mechanism.h"

/* Makes positions and velocities fit the joints, from however far away, and leaves the joints
 * prepared. If no place fits, it notes a fault and returns false. */
bool kn_fit_joints(Mechanism *m, KnWorld *w);

/* Gathers the mechanism, fits its joints, and moves the bodies out of whatever they are inside.
 * This is for the start, and for when the user has moved something. */
bool kn_assemble(Mechanism *m, KnWorld *w);

/* The most that any rod is too long or too short, as a share of its length. */
double kn_misfit(Mechanism *m, const KnWorld *w);

/* Takes out the small errors that an integrator leaves. Each joint is closed again, and so is each
 * contact that still pushes. */
void kn_remove_drift(Mechanism *m, KnWorld *w);

/* Opens any of the listed contacts that a move has left a little below zero. */
void kn_remove_overlaps(Mechanism *m, KnWorld *w);

#endif
