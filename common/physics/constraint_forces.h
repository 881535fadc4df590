/* A mechanism's own forces, for arrows and readouts. */
#ifndef KN_CONSTRAINT_FORCES_H
#define KN_CONSTRAINT_FORCES_H

#include "physics/forces.h"
#include "physics/workspace.h"

/* Adds the forces of the rods, wires and contacts, by name, to each body's sum. */
void kn_name_constraint_forces(KnWorld *w, Workspace *work, KnForces *sums);

#endif
